"""Stand in for sounds and for other programs, so that none plays and none starts.

Each stand-in refuses what this computer would refuse. Only in marking, where the
student's computer may be of another kind, is something that is missing allowed for.
"""

import errno
import inspect
import io
import operator
import os
import shlex
import shutil
import subprocess
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from coach.sandbox.patches import Patches

REAL_POPEN = subprocess.Popen
ON_WINDOWS = sys.platform == "win32"
SOUND_FLAGS = {
    "SND_SYNC": 0,
    "SND_ASYNC": 0x1,
    "SND_NODEFAULT": 0x2,
    "SND_MEMORY": 0x4,
    "SND_LOOP": 0x8,
    "SND_NOSTOP": 0x10,
    "SND_PURGE": 0x40,
    "SND_APPLICATION": 0x80,
    "SND_NOWAIT": 0x2000,
    "SND_ALIAS": 0x10000,
    "SND_FILENAME": 0x20000,
    "MB_OK": 0,
    "MB_ICONHAND": 0x10,
    "MB_ICONQUESTION": 0x20,
    "MB_ICONEXCLAMATION": 0x30,
    "MB_ICONASTERISK": 0x40,
}


# The names of the parameters are those of the real `winsound`.


def beep(frequency: int, duration: int) -> None:
    operator.index(duration)
    if not 37 <= operator.index(frequency) <= 32767:
        raise ValueError("frequency must be in 37 thru 32767")


def play_sound(sound: Any, flags: int) -> None:
    is_in_memory = operator.index(flags) & SOUND_FLAGS["SND_MEMORY"]
    if sound is None:
        return
    if is_in_memory:
        memoryview(sound)
    elif isinstance(os.fspath(sound), bytes):
        raise TypeError("'sound' must be str, os.PathLike, or None, not 'bytes'")
    elif sys.version_info < (3, 12) and not isinstance(sound, str):
        raise TypeError(f"'sound' must be str or None, not '{type(sound).__name__}'")


def message_beep(type: int = 0) -> None:
    operator.index(type)


def silent_winsound() -> ModuleType:
    module = ModuleType("winsound")
    vars(module).update(SOUND_FLAGS)
    vars(module).update(Beep=beep, PlaySound=play_sound, MessageBeep=message_beep)
    return module


def system(command: Any) -> int:
    os.fspath(command)
    return 0


def program_in(command: Any) -> str:
    """Return the name of the program that a Popen with no shell would start."""
    if isinstance(command, str) and ON_WINDOWS:
        return shlex.split(command, posix=False)[0].strip('"')
    if isinstance(command, str | bytes | os.PathLike):
        return os.fsdecode(command)
    return [os.fsdecode(word) for word in command][0]


class EndedProgram:
    """What is given in place of a Popen: a program that has ended, and said nothing."""

    returncode = pid = 0

    def __init__(self, args: object, is_text: bool) -> None:
        self.args = args
        self.stdin = io.StringIO() if is_text else io.BytesIO()
        self.stdout = self.stderr = type(self.stdin)()

    def __enter__(self) -> "EndedProgram":
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def __class_getitem__(cls, _: object) -> type:
        return cls

    def poll(self) -> int:
        return 0

    def wait(self, timeout: object = None) -> int:
        return 0

    def communicate(self, input: object = None, timeout: object = None) -> object:
        return self.stdout.read(), self.stderr.read()

    def send_signal(self, sig: int) -> None:
        pass

    def kill(self) -> None:
        pass

    terminate = kill


class OtherPrograms:
    def __init__(self, marking: bool) -> None:
        self.marking = marking
        self.allowed: set[str] = set()  # what was asked for, and this computer lacks

    def allow_for(self, name: str) -> None:
        """Note something that is missing, or fail as the real program would."""
        if not self.marking:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), name)
        self.allowed.add(os.path.basename(name)[:40])

    def start_file(self, filepath: Any, operation: str = "open", **_: object) -> None:
        path = os.fsdecode(filepath)
        if not ON_WINDOWS:
            self.allow_for("os.startfile")
        elif "://" not in path and not os.path.exists(path) and not shutil.which(path):
            self.allow_for(path)

    def stand_in(self, patches: Patches) -> None:
        allow_for = self.allow_for

        class Popen(EndedProgram):
            def __init__(self, *arguments: Any, **options: Any) -> None:
                call = inspect.signature(REAL_POPEN).bind(*arguments, **options)
                given = call.arguments
                operator.index(given.get("bufsize") or 0)
                name = given.get("executable") or program_in(given["args"])
                if not given.get("shell") and not shutil.which(name):
                    allow_for(name)
                as_text = ("text", "encoding", "errors", "universal_newlines")
                super().__init__(given["args"], any(map(given.get, as_text)))

        patches.put(subprocess, "Popen", Popen)
        patches.put(os, "system", system)
        if ON_WINDOWS or self.marking:
            patches.put(os, "startfile", self.start_file)
        if ON_WINDOWS:
            sys.modules["winsound"] = silent_winsound()
        elif self.marking:
            patches.put(sys, "meta_path", [*sys.meta_path, WinsoundFinder(self)])


class WinsoundFinder:
    """Lets `import winsound` work on another system, and notes that it was needed."""

    def __init__(self, others: OtherPrograms) -> None:
        self.others = others

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        loader: Any = self
        return ModuleSpec(name, loader) if name == "winsound" else None

    def create_module(self, _: ModuleSpec) -> ModuleType:
        return silent_winsound()

    def exec_module(self, _: ModuleType) -> None:
        self.others.allow_for("winsound")
