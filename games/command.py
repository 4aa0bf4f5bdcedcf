"""The command line that the games share. Importing this does not import tkinter.

A game's script has three functions, and hands them to `run`:

    read_options(arguments)   adds its flags to a `Parser` and returns `parser.read()`
    play_moves(options)       plays `options.moves`, then calls `print_game`
    open_window(options)      imports its view and returns `Window(view, options)`

Any of them may raise ValueError, which becomes one line and exit status 2.
"""

import os
import sys
from collections.abc import Callable, Sequence
from types import SimpleNamespace as Options

from files import TextFile

TYPE_CHECKING = False  # mypy reads this as True; importing typing slows the start
if TYPE_CHECKING:
    from typing import Any, NoReturn

    from ui.window import Window

GET_TK = (
    "On Debian or Ubuntu, run: sudo apt install python3-tk. "
    "On Windows or macOS, install Python from python.org."
)


class Parser:
    """A game's flags, with those that every game has. `moves` is for --help."""

    def __init__(self, description: str, moves: str) -> None:
        self.description = description
        self.flags: dict[str, dict[str, Any]] = {}
        add = self.add_argument
        add("--seed", type=int, metavar="N", help="play the same game every time")
        add("--board", metavar="FILE", help="start from the position in FILE")
        add("--moves", help=f'open no window: play moves like "{moves}" and print')
        add("--practice", action="store_true", help="set no record")
        add("--watch", action="store_true", help="watch the computer play")

    def add_argument(self, flag: str, **settings: "Any") -> None:
        """Note a flag, in argparse's terms."""
        self.flags[flag] = settings

    def error(self, message: str) -> "NoReturn":
        raise ValueError(f"{message} (see --help)")

    def parse(self, arguments: Sequence[str]) -> Options:
        options = Options()
        for flag, settings in self.flags.items():
            default = settings.get("default", False if "action" in settings else None)
            setattr(options, flag[2:].replace("-", "_"), default)
        if arguments:  # most games start with none, and argparse is slow to load
            import argparse

            parser = argparse.ArgumentParser(description=self.description)
            vars(parser)["error"] = self.error
            for flag, settings in self.flags.items():
                parser.add_argument(flag, **settings)
            parser.parse_args(arguments, options)
        return options

    def read(self, arguments: Sequence[str]) -> Options:
        """Return the options. `board` is a TextFile or None."""
        options = self.parse(arguments)
        if options.watch and options.moves is not None:
            self.error("--watch needs a window, so leave out --moves")
        if options.board is not None:
            options.board = TextFile(options.board)
        if options.board or options.seed is not None:
            options.practice = True
        return options


def read_size(text: str, smallest: int, largest: int) -> tuple[int, int]:
    """Return the rows and columns in a size like "15x20"."""
    sides = text.lower().replace("\N{MULTIPLICATION SIGN}", "x").split("x")
    try:
        rows, columns = map(int, sides)
    except ValueError:
        raise ValueError(f"--size is ROWSxCOLS, like 15x20, not {text!a}") from None
    if min(rows, columns) < smallest or max(rows, columns) > largest:
        raise ValueError(
            f"--size goes from {smallest}x{smallest} to {largest}x{largest}"
        )
    return rows, columns


def check_fits(board: TextFile, rows: int, columns: int, largest: int) -> None:
    """Refuse a position whose cells would be too small to see in a window."""
    if max(rows, columns) > largest:
        raise ValueError(f"{board.name}: the limit in a window is {largest}x{largest}")


def print_game(picture: str, **facts: object) -> None:
    """Print a picture, then a `name: value` line for each fact."""
    lines = [picture] + [f"{name}: {value}" for name, value in facts.items()]
    print("\n".join(lines), flush=True)


def show_window(open_window: Callable[[], "Window"]) -> None:
    """Run the window until it closes, or say in one line why there cannot be one."""
    try:
        import tkinter
    except ImportError:
        sys.exit(f"This Python has no tkinter. {GET_TK}")
    if tkinter.TkVersion < 8.6:
        sys.exit(f"This Python has Tk {tkinter.TkVersion}; 8.6 is needed. {GET_TK}")
    try:
        window = open_window()
    except tkinter.TclError as error:
        if "display" not in str(error):
            raise
        sys.exit(
            "There is no display to open a window on. Run this on a desktop "
            "(or with ssh -X), or use --moves, which needs no window."
        )
    window.run()


def run(
    read_options: Callable[[Sequence[str]], Options],
    play_moves: Callable[[Options], None],
    open_window: Callable[[Options], "Window"],
) -> None:
    """Do what the command line asks."""
    try:
        options = read_options(sys.argv[1:])
        if options.moves is None:
            show_window(lambda: open_window(options))
        else:
            play_moves(options)
    except ValueError as error:
        print(" ".join(str(error).splitlines()), file=sys.stderr)
        sys.exit(2)
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
