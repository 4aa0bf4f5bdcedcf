"""Send keys and clicks to a hidden window, by way of the program's own bindings."""

import re
import tkinter as tk
from collections.abc import Callable
from typing import Any, NamedTuple

from coach.sandbox.hidden.clock import exists
from coach.sandbox.patches import Patches

CHARACTERS = {"Return": "\r", "space": " ", "Escape": "\x1b"}


class Binding(NamedTuple):
    """One call of `bind`, `bind_all` or the like."""

    widget: tk.Misc
    sequence: str
    function: object
    line: int

    @property
    def is_for_mouse(self) -> bool:
        return bool(re.search(r"Button|ContextMenu|<[1-3]>", self.sequence))

    @property
    def needs_the_focus(self) -> bool:
        """True for a key that is bound on a widget inside a window."""
        is_a_key = re.match(r"<(Key|Up|Down|Left|Right|Return|space)|.$", self.sequence)
        if not is_a_key or not exists(self.widget):
            return False
        is_inside = self.widget is not self.widget.winfo_toplevel()
        return is_inside and bool(self.widget.bind(self.sequence))


class Bindings:
    def __init__(self, patches: Patches, line: Callable[[], int]) -> None:
        self.made: list[Binding] = []
        self.focus: tk.Misc | None = None  # Tk gives none to a hidden window

        def note(
            widget: tk.Misc, _: object, sequence: str, function: object, *__: object
        ) -> None:
            if sequence:
                self.made.append(Binding(widget, sequence, function, line()))

        patches.after(tk.Misc, "_bind", note)
        for name in ("focus", "focus_set", "focus_force"):
            patches.after(tk.Misc, name, self.note_focus)

    def note_focus(self, widget: tk.Misc) -> None:
        self.focus = widget

    def focused(self, window: tk.Misc) -> tk.Misc:
        return self.focus if self.focus and exists(self.focus) else window

    def scripts(self, window: tk.Misc, keysym: str, kind: str) -> list[str]:
        """Return the Tcl of each binding that a KeyPress or KeyRelease would reach."""
        widget, bound = self.focused(window), window.tk.eval
        found = [
            bound(f"bind {tag} <{kind}-{keysym}>") or bound(f"bind {tag} <{kind}>")
            for tag in widget.bindtags()
            if tag != widget.winfo_class()
        ]
        return [script for script in found if script]

    def send_key(self, window: tk.Misc, keysym: str, kind: str) -> None:
        """Do as Tk does with a key, for it drops one sent to a hidden window."""
        char = CHARACTERS.get(keysym, keysym if len(keysym) == 1 else "")
        values = {
            "K": keysym,
            "A": f'"{char}"',
            "k": str(sum(keysym.encode())),
            "T": "2" if kind == "KeyPress" else "3",
            "W": str(self.focused(window)),
        }
        for script in self.scripts(window, keysym, kind):
            script = re.sub("%(.)", lambda found: values.get(found[1], "0"), script)
            if window.tk.call("catch", script) == 3:  # it returned "break"
                break

    def send_click(self, canvas: tk.Canvas, x: int, y: int, right: bool) -> None:
        button = 1
        if right:
            button = 3 if "<Button-3>" in canvas.event_info("<<ContextMenu>>") else 2
        place: Any = {"x": x, "y": y, "rootx": x + 200, "rooty": y + 100}
        for event in (
            "<Enter>",
            "<Motion>",
            f"<Button-{button}>",
            f"<ButtonRelease-{button}>",
        ):
            if exists(canvas):
                canvas.event_generate(event, **place)

    def why_unheard(self, clicked: tk.Misc | None) -> tuple[str, int]:
        """Say why a click, or else a key, reached no binding, and on which line."""
        mouse = clicked is not None
        made = [each for each in self.made if each.is_for_mouse == mouse]
        made = [each for each in made if each.widget is clicked] or made
        for each in made:
            if each.function is None:
                return (
                    "This line binds it to None. A call there runs once, at the start: "
                    "put `lambda event:` before it, so that it runs each time."
                ), each.line
            if not mouse and each.needs_the_focus:
                return (
                    f"This line binds it on a {each.widget.winfo_class()}, which gets "
                    "no keys unless it has the focus. Use `bind_all`."
                ), each.line
        how = "`canvas.bind`" if mouse else "`canvas.bind_all`"
        if not made:
            return f"Nothing is bound to it. `main` does that, with {how}.", 0
        listed = ", ".join(dict.fromkeys(f'"{each.sequence}"' for each in made))
        return f"It reaches no binding. What is bound is {listed}.", made[0].line
