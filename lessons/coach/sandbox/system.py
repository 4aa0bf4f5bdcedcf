"""What the operating system is asked to do about a child. Each does it differently."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from subprocess import PIPE
from typing import Any

from coach import KIT

MAX_MEMORY = 512 * 2**20
MAX_DISK = 50_000_000  # bytes that one job may save
MAX_WORK = 600  # seconds of processor time in a child's whole life
# macOS makes a process the active application when it first starts Tk.
NEW_CHILD_TAKES_FOCUS = sys.platform == "darwin"
CHILD = "coach.sandbox.inside.child"

started_early: list[subprocess.Popen[bytes]] = []


def start_python(
    module: str, *options: str, first: str = "pass"
) -> subprocess.Popen[bytes]:
    """Run the `main` of one of the coach's modules, with three pipes to it.

    The line `first` is run before the module is imported.
    """
    command = [sys.executable, "-E", *options]
    if sys.pycache_prefix:  # which -E would forget
        command += ["-X", f"pycache_prefix={sys.pycache_prefix}"]
    # The folder that the parent was started in may hold a student's `random.py`.
    find_the_coach = "import sys; sys.path[0] = sys.argv[1]"
    code = f"{find_the_coach}; {first}; import {module} as m; m.main()"
    command += ["-c", code, str(KIT / "lessons")]
    return subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, **QUIETLY)


def new_child() -> subprocess.Popen[bytes]:
    """It collects no garbage until it has loaded, which saves a tenth of the time."""
    return start_python(CHILD, first="import gc; gc.disable()")


def start_child() -> subprocess.Popen[bytes]:
    return started_early.pop() if started_early else new_child()


def start_child_early() -> None:
    """Start the next child now, while this process has more to import."""
    started_early.append(new_child())


if sys.platform == "win32":
    import ctypes
    from ctypes import c_int64, c_size_t, c_uint32, c_void_p

    PROCESS_MEMORY, KILL_ON_JOB_CLOSE = 0x100, 0x2000
    EXTENDED_LIMIT_INFORMATION = 9
    SET_QUOTA_AND_TERMINATE = 0x101
    NO_BUSY_CURSOR = 0x80  # STARTF_FORCEOFFFEEDBACK
    GENERIC_ALL = 0x10000000
    THIS_PROCESS = c_void_p(-1)
    QUIETLY: dict[str, Any] = {
        "creationflags": subprocess.CREATE_NO_WINDOW,
        "startupinfo": subprocess.STARTUPINFO(dwFlags=NO_BUSY_CURSOR),
    }

    class JobLimits(ctypes.Structure):
        """Windows's JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

        _fields_ = [
            ("times", c_int64 * 2),
            ("flags", c_uint32),
            ("working_set", c_size_t * 2),
            ("processes", c_uint32),
            ("affinity", c_size_t),
            ("classes", c_uint32 * 2),
            ("io_counters", c_int64 * 6),
            ("process_memory", c_size_t),
            ("other_memory", c_size_t * 3),
        ]

    class Memory(ctypes.Structure):
        """Windows's PROCESS_MEMORY_COUNTERS."""

        _fields_ = [
            ("counts", c_uint32 * 2),
            ("other_sizes", c_size_t * 6),
            ("in_use", c_size_t),
            ("peak", c_size_t),
        ]

    kernel = ctypes.WinDLL("kernel32")
    kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = c_void_p
    # This is looked up now, since a child that is confined may look up nothing.
    read_memory = kernel.K32GetProcessMemoryInfo

    def put_in_job(pid: int, limits: JobLimits) -> c_void_p:
        job = c_void_p(kernel.CreateJobObjectW(None, None))
        process = c_void_p(kernel.OpenProcess(SET_QUOTA_AND_TERMINATE, False, pid))
        kernel.SetInformationJobObject(
            job, EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits)
        )
        kernel.AssignProcessToJobObject(job, process)
        kernel.CloseHandle(process)
        return job

    def hold(pid: int) -> Callable[[], None]:
        """In the parent: tie a child's life to this one. Return what lets it go."""
        handles = [put_in_job(pid, JobLimits(flags=KILL_ON_JOB_CLOSE))]

        def let_go() -> None:
            with suppress(IndexError):  # a handle must not be closed twice
                kernel.CloseHandle(handles.pop())

        return let_go

    def end_with_parent() -> None:
        """In the child: nothing is needed, for the parent holds it."""

    def end_with_pipe(pipe: int) -> None:
        """In the child: nothing is needed, for the parent holds it."""

    def limit_self() -> None:
        """In the child, which a virtual environment starts by way of a launcher."""
        limits = JobLimits(flags=PROCESS_MEMORY, process_memory=MAX_MEMORY)
        put_in_job(os.getpid(), limits)

    def memory_used() -> int:
        memory = Memory()
        read_memory(THIS_PROCESS, ctypes.byref(memory), ctypes.sizeof(memory))
        return int(memory.in_use)

    def leave_the_desktop() -> None:
        """Move to a desktop that nobody sees, where Tk cannot take the keyboard."""
        user = ctypes.WinDLL("user32")
        user.CreateDesktopW.restype = c_void_p
        if desktop := user.CreateDesktopW("gridcade", None, None, 0, GENERIC_ALL, None):
            user.SetThreadDesktop(c_void_p(desktop))

else:
    import fcntl
    import resource

    QUIETLY: dict[str, Any] = {}

    def hold(pid: int) -> Callable[[], None]:
        """In the parent: nothing is needed, for the child watches it."""
        return lambda: None

    def end_with_parent() -> None:
        """In the child: end this process soon after its parent has gone."""
        parent = os.getppid()

        def watch() -> None:
            while os.getppid() == parent:
                time.sleep(0.2)
            os._exit(1)

        threading.Thread(target=watch, daemon=True).start()

    def end_with_pipe(pipe: int) -> None:
        """In the child: end as soon as a pipe that the parent never reads is closed.

        Linux does this with SIGIO, even during one long sum that lets no thread run.
        """
        with suppress(OSError):
            fcntl.fcntl(pipe, fcntl.F_SETOWN, os.getpid())
            fcntl.fcntl(pipe, fcntl.F_SETFL, os.O_ASYNC)

    def limit_self() -> None:
        for limit, most in (
            (resource.RLIMIT_CORE, 0),
            (resource.RLIMIT_CPU, MAX_WORK),
            (resource.RLIMIT_DATA, MAX_MEMORY),
            (resource.RLIMIT_FSIZE, MAX_DISK),
        ):
            with suppress(ValueError, OSError):  # macOS takes no limit on memory
                resource.setrlimit(limit, (most, most))

    def memory_used() -> int:
        """Return the most that this process has ever held, in bytes."""
        most = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        return most if sys.platform == "darwin" else most * 1024

    def leave_the_desktop() -> None:
        """On X11 a hidden window takes no focus. On macOS the parent takes it back."""
        # Nobody types in it, so X11 need not read its long table of accented letters.
        os.environ["XCOMPOSEFILE"] = os.devnull
