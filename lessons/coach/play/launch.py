"""The process in which the window runs a game.

Its input is a `Launch`, and then whatever is typed for `input()`. What it prints goes
to stdout. News for the window goes down the pipe that was stderr.
"""

import builtins
import io
import linecache
import os
import sys
import threading
import time
import tkinter
import types
from collections.abc import Callable
from pathlib import Path
from typing import Any

from coach import KIT
from coach.advice.errors import explain
from coach.course import Refusal
from coach.play.finished import play_game
from coach.play.running import Asking, Launch
from coach.sandbox import messages, system
from coach.sandbox.inside.confinement import FULL, Confinement
from coach.sandbox.inside.interpreters import Interpreters
from coach.sandbox.inside.other_programs import OtherPrograms
from coach.sandbox.inside.scratch import Scratch
from coach.sandbox.messages import Job
from coach.sandbox.patches import Patches
from coach.source.program import Program
from coach.verdict.results import Failure


def run_file(path: str, source: str) -> None:
    """Run `source` as Python would if it were saved at `path`."""
    if os.path.isdir(folder := os.path.dirname(path)):
        os.chdir(folder)
    games = str(KIT / "games")  # whose modules must not hide the student's own
    sys.argv, sys.path = [path], [folder, *(p for p in sys.path[1:] if p != games)]
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__file__", "")).startswith(games + os.sep):
            del sys.modules[name]
    linecache.cache[path] = len(source), None, source.splitlines(True), path
    program = sys.modules["__main__"] = types.ModuleType("__main__")
    program.__file__ = path
    exec(compile(source, path, "exec"), vars(program))


def confine(launch: Launch, send: Callable[[object], None]) -> str:
    """Confine this process as marking does. Return the path of the file's copy."""
    confinement, for_good = Confinement(), Patches()

    def watch_the_disk() -> None:
        while not confinement.is_full():
            time.sleep(0.05)
        send(Failure(FULL))
        os._exit(1)

    program = Program(Path(launch.path), launch.source, "", 0)
    job = Job("", program, None, project="", marking=True, scratch=launch.scratch)
    sys.dont_write_bytecode = True
    system.limit_self()
    Interpreters(confinement, hidden=False)
    OtherPrograms(marking=True).stand_in(for_good)
    scratch = Scratch(job, confinement)
    scratch.enter(for_good)
    threading.Thread(target=watch_the_disk, daemon=True).start()
    return str(scratch.file)


def main() -> None:
    news = os.fdopen(os.dup(2), "wb")
    os.dup2(1, 2)  # Tk's own complaints are printed like the rest
    system.end_with_parent()
    launch: Launch = messages.from_parent(sys.stdin.buffer)
    for stream in (sys.stdin, sys.stdout):
        assert isinstance(stream, io.TextIOWrapper)
        stream.reconfigure(encoding="utf-8", errors="replace")
    sys.stderr, plain_input = sys.stdout, input
    errors: list[BaseException] = []

    def send(message: object) -> None:
        messages.send(news, message)

    def ask(*prompt: object) -> str:
        send(Asking())
        return plain_input(*prompt)

    def report(error: BaseException) -> None:
        errors.append(error)
        if len(errors) > 1:  # the later ones may only follow from the first
            return
        if isinstance(error, Refusal | SystemExit):
            send(Failure(str(error)))
        else:
            send(explain(error, path, launch.source))

    tk: Any = tkinter.Tk
    tk.report_callback_exception = lambda _root, _kind, error, _trace: report(error)
    vars(builtins)["input"] = ask
    path = confine(launch, send) if launch.scratch else launch.path
    try:
        if launch.game:
            play_game(launch.game, [], Path(path) if path else None)
        else:
            run_file(path, launch.source)
    except SystemExit as leaving:
        if isinstance(leaving.code, str):
            report(leaving)
    except Exception as error:
        report(error)
