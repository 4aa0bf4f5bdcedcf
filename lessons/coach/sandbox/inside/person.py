"""Stand in for the person at the computer: every question gets a likely answer.

The real `input` and the real dialogs still take the arguments, so a call that would
fail for a player fails here too.
"""

import builtins
import io
import re
import sys
import tkinter as tk
from collections import Counter
from collections.abc import Callable
from tkinter import commondialog, simpledialog
from typing import Any

from coach.sandbox.patches import Patches

ANSWERS = ["Sam", "1", "15", "y", ""]
LIKELY_NUMBER = 15
# The buttons of each type of message box. The first is the one that gets pressed.
BUTTONS = {
    "ok": ["ok"],
    "okcancel": ["ok", "cancel"],
    "yesno": ["yes", "no"],
    "yesnocancel": ["yes", "no", "cancel"],
    "retrycancel": ["cancel", "retry"],
    "abortretryignore": ["ignore", "abort", "retry"],
}
NONSENSE = "gridcade"


class Typist:
    """Answers `input`. Asked again on the same line, it tries something else."""

    def __init__(self, source: str, line: Callable[[], int]) -> None:
        self.source, self.line = source, line
        self.begin(0)

    def begin(self, attempt: int) -> None:
        self.attempt = attempt
        self.asked: Counter[int] = Counter()

    def answer(self, *prompts: object) -> str:
        words: list[str] = re.findall(r"\w+", " ".join(map(str, prompts)))
        choices = [
            word
            for word in words
            if word.isdigit() or re.search(rf"[\"']{word}[\"']", self.source)
        ]
        answers, line = choices[:1] + ANSWERS, self.line()
        self.asked[line] += 1
        return answers[(self.attempt + self.asked[line] - 1) % len(answers)]

    def fill_in(self, dialog: Any, _window: object) -> None:
        """Type in one of `simpledialog`'s boxes, and press OK."""
        answer: object = LIKELY_NUMBER
        if type(dialog).__name__ == "_QueryString":
            answer = self.answer(dialog.prompt)
        elif dialog.maxvalue is not None and dialog.maxvalue < LIKELY_NUMBER:
            answer = dialog.maxvalue
        elif dialog.minvalue is not None and dialog.minvalue > LIKELY_NUMBER:
            answer = dialog.minvalue
        dialog.entry.delete(0, "end")
        dialog.entry.insert(0, str(answer))
        dialog.ok()
        if dialog.winfo_exists():
            dialog.cancel()

    def stand_in(self, patches: Patches) -> None:
        real_input, real_show = input, commondialog.Dialog.show

        def typed_input(*arguments: object, **options: object) -> str:
            with Patches() as terminal:
                terminal.put(sys, "stdin", io.StringIO("\n"))
                terminal.put(sys, "stdout", io.StringIO())
                real_input(*arguments, **options)
            return self.answer(*arguments)

        def show(dialog: Any, **options: Any) -> object:
            return dismissed(real_show, dialog, dialog.options | options)

        def wait_window(dialog: Any, window: object) -> None:
            self.fill_in(dialog, window)

        patches.put(builtins, "input", typed_input)
        patches.put(sys, "stdin", io.StringIO(f"{ANSWERS[0]}\n" * 100))
        patches.put(commondialog.Dialog, "show", show)
        patches.put(vars(simpledialog)["_QueryDialog"], "wait_window", wait_window)


def dismissed(real_show: Any, dialog: Any, options: dict[str, Any]) -> object:
    """Return the answer to one of Tk's own dialogs, once Tk has read its options.

    One more option is put last, which Tk is sure to refuse, so nothing ever shows.
    If it refuses another first, that error is the student's.
    """
    answer = ""  # no file was chosen
    if dialog.command == "tk_messageBox":
        buttons = BUTTONS.get(options.get("type", "ok"), [""])
        answer, default = buttons[0], options.pop("default", None)
        options["default"] = NONSENSE if default in (None, *buttons) else default
    else:
        options[NONSENSE] = ""
    dialog.options = options
    try:
        real_show(dialog)
    except tk.TclError as error:
        if NONSENSE not in str(error):
            raise
    return (None, None) if dialog.command == "tk_chooseColor" else answer
