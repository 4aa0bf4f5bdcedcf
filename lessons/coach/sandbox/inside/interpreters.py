"""Confine every Tcl interpreter as it is made, and delete them all after a job.

Each `tk.Tk()` makes one. It holds that window's widgets, images, fonts and timers.
"""

import _tkinter
import os
import sys
import tkinter as tk
from contextlib import suppress
from pathlib import Path
from typing import Any

from coach.sandbox.hidden import canvas, sizes
from coach.sandbox.hidden.fonts import fonts_kept, keep_font
from coach.sandbox.inside.confinement import Confinement, real
from coach.sandbox.patches import Patches

MAX_FONTS = 8
HERE = Path(__file__).parent
CONFINE = (HERE / "confinement.tcl").read_text(encoding="utf-8")
HIDE = (HERE.parent / "hidden" / "windows.tcl").read_text(encoding="utf-8")


def commands_in(interpreter: Any) -> set[str]:
    return set(interpreter.eval("info commands").split())


class Interpreters:
    def __init__(self, confinement: Confinement, hidden: bool) -> None:
        """If they are not `hidden`, their windows show."""
        self.confinement, self.hidden = confinement, hidden
        self.made: list[tuple[Any, set[str]]] = []  # each with its first commands
        self.wanted: tuple[Any, ...] = ()  # how the last one was asked for
        self.spares: dict[tuple[Any, ...], Any] = {}  # by how they would be asked for
        self.fonts: list[str] = []  # of the last job, which the next may well use
        self.scaling = ""
        self.display = os.environ.get("DISPLAY")
        self.real_create = _tkinter.create
        for_good = Patches()
        for_good.put(_tkinter, "create", self.create)
        if hidden and sys.platform == "win32":
            sizes.keep_fitted(for_good)

    def create(self, screen: Any, script: Any, *options: Any) -> Any:
        """This is what `tk.Tk` calls. Tk makes no use of the name of the script."""
        self.wanted = screen, "", *options
        if os.environ.get("DISPLAY") != self.display:  # the spare is on another screen
            self.spares.clear()
        return self.spares.pop(self.wanted, None) or self.new(self.wanted)

    def new(self, arguments: tuple[Any, ...]) -> Any:
        interpreter = self.real_create(*arguments)
        interpreter.eval("namespace eval ::gridcade {}")
        interpreter.createcommand("::gridcade::ask", self.confinement.answer_tcl)
        if self.hidden and interpreter.eval("info commands wm"):  # tk.Tcl() has none
            interpreter.eval(HIDE)
            # This one setting belongs to the screen, and so outlasts an interpreter.
            self.scaling = self.scaling or interpreter.eval("tk scaling")
            interpreter.call("tk", "scaling", self.scaling)
        interpreter.eval(CONFINE)
        for name in ("tcl_library", "tk_library"):
            with suppress(tk.TclError):
                self.confinement.libraries.add(real(interpreter.eval(f"set {name}")))
        self.made.append((interpreter, commands_in(interpreter)))
        return interpreter

    def open_ahead(self) -> None:
        """Start Tk for a job's checks, and for its whole run, while nobody waits."""
        unused, self.spares = self.spares, {}  # so that the checks do not take it
        if canvas.hidden_root():
            self.spares[self.wanted] = unused.get(self.wanted) or self.new(self.wanted)
        for interpreter, _ in self.made:
            for font in list(dict.fromkeys(self.fonts))[:MAX_FONTS]:
                keep_font(interpreter, font)

    def close_all(self) -> None:
        """Delete all but a spare that the job has not asked for."""
        canvas.hidden_root.cache_clear()
        self.fonts = [font for each, _ in self.made for font in fonts_kept(each)]
        vars(tk)["_default_root"] = None
        unused = [each for each in self.made if each[0] in self.spares.values()]
        for interpreter, first_commands in self.made:
            if interpreter in self.spares.values():
                continue
            # Those that call Python go first, so that no code of theirs can run.
            added = commands_in(interpreter) - first_commands
            for name in [*added, "exit", "tkerror", "::gridcade::ask"]:
                if not name.startswith("."):  # which is a widget
                    with suppress(tk.TclError):
                        interpreter.deletecommand(name)
            for script in ("foreach t [after info] {after cancel $t}", "destroy ."):
                with suppress(tk.TclError):  # they have destroyed it themselves
                    interpreter.eval(script)
        self.made = unused
