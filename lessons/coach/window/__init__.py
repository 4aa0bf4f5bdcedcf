"""The course window. Importing this does not import tkinter."""

from contextlib import suppress
from importlib import import_module
from pathlib import Path


def main(room: Path | None = None) -> None:
    """Run the window until it closes, or say in one line why there cannot be one.

    `room` is the folder of a class to work in.
    """
    with suppress(KeyboardInterrupt):
        import_module("command").show_window(
            lambda: import_module("coach.window.app").App(room),
            otherwise="use the commands, which need no window (see --help)",
        )
