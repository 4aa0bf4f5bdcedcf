"""The course window. Importing this does not import tkinter."""

import sys
from contextlib import suppress
from typing import Any

from command import show_window

NO_DISPLAY = (
    "There is no display to open the course window on. Run this on a desktop, or "
    "use the commands, which need no window: add --help to see them."
)


def open_window() -> Any:
    from tkinter import TclError

    from coach.window.frame import Frame

    try:
        return Frame()
    except TclError as error:
        if "display" not in str(error):
            raise
        sys.exit(NO_DISPLAY)


def main() -> None:
    """Run the window until it closes, or say in one line why there cannot be one."""
    with suppress(KeyboardInterrupt):
        show_window(open_window)
