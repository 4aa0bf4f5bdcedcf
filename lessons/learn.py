"""Gridcade's courses. Run this file to open the course window, or add --help."""

import errno
import importlib
import io
import os
import sys


def main(room: "os.PathLike[str] | None" = None) -> int:
    """Do what the command line asks, and return the exit status.

    A class's start file gives its folder, as `room`.
    """
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a Windows pipe is not UTF-8
            stream.reconfigure(errors="backslashreplace")
    words = sys.argv[1:]
    if not words:  # only the window needs tkinter, so each front end is loaded by name
        importlib.import_module("coach.window").main()
        return 0
    if words[0] == "check":
        importlib.import_module("coach.sandbox.system").start_child_early()
    try:
        status: int = importlib.import_module("coach.cli").run(words, room)
        print(end="", flush=True)
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # The reader, such as `head`, has seen enough. On Windows that is EINVAL.
        if error.errno in (errno.EPIPE, errno.EINVAL) and not error.filename:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        else:
            print(error, file=sys.stderr)
        return 1
    return status


if __name__ == "__main__":
    if status := main():  # IDLE and Thonny would report even a plain exit
        sys.exit(status)
