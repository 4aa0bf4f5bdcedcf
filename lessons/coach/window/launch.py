"""The process in which the window runs a game.

The first line of input says what to run, in JSON, and the rest is for `input()`.
Whatever is printed goes to stdout. News for the window goes to stderr, in JSON.
"""

import builtins
import io
import json
import linecache
import os
import sys
import tkinter
import types
from pathlib import Path
from typing import Any

from coach import KIT
from coach.checking import guard
from coach.checking.confine import limit_self
from coach.checking.explain.errors import explain
from coach.checking.results import Failure
from coach.checking.scratch import Scratch
from coach.checking.stand_ins import Patches, keep_quiet
from coach.source.program import Program, Refusal
from coach.work.play import play_game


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


def put_on_guard(path: str, source: str, folder: str) -> str:
    """Guard this process as the report does. Return the path of the file's copy."""
    limit_self()
    guard.guard_tcl()
    (scratch := Scratch(folder, Program(Path(path), source, "", 0))).enter()
    keep_quiet(Patches())
    guard.install(folder)
    return str(scratch.file)


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        assert isinstance(stream, io.TextIOWrapper)
        stream.reconfigure(encoding="utf-8", errors="replace")
    job = json.loads(sys.stdin.readline())
    news, sys.stderr, plain_input = sys.stderr, sys.stdout, input
    errors: list[BaseException] = []

    def send(kind: str, value: object = None) -> None:
        print(f"\n{json.dumps([kind, value])}", file=news, flush=True)

    def ask(prompt: object = "") -> str:
        send("asking")
        return plain_input(prompt)

    def report(error: BaseException) -> None:
        errors.append(error)
        if len(errors) > 1:  # the later ones may only follow from the first
            return
        if isinstance(error, Refusal | SystemExit):
            send("failure", vars(Failure(str(error))))
        else:
            send("failure", vars(explain(error, job["path"], job["source"])))

    tk: Any = tkinter.Tk
    tk.report_callback_exception = lambda _root, _kind, error, _trace: report(error)
    vars(builtins)["input"] = ask
    if job["scratch"]:
        job["path"] = put_on_guard(job["path"], job["source"], job["scratch"])
    try:
        if job["game"]:
            play_game(job["game"], [], Path(job["path"]) if job["mine"] else None)
        else:
            run_file(job["path"], job["source"])
    except SystemExit as leaving:
        if isinstance(leaving.code, str):
            report(leaving)
    except Exception as error:
        report(error)


if __name__ == "__main__":
    main()
