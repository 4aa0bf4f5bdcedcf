"""The course window. Importing this does not import tkinter."""

from contextlib import suppress
from importlib import import_module


def main() -> None:
    """Run the window until it closes, or say in one line why there cannot be one."""
    with suppress(KeyboardInterrupt):
        import_module("command").show_window(
            lambda: import_module("coach.window.app").App(),
            otherwise="use the commands, which need no window (see --help)",
        )
