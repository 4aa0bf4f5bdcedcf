"""The command line that the games share.

A game's script has three functions, and hands them to `run`:

    read_options(arguments)   adds its flags to a `Parser` and returns `parser.read()`
    play_moves(options)       plays `options.moves`, then calls `print_game`
    open_window(options)      returns a `Window`

Any of them may raise ValueError, which becomes one line and exit status 2.
"""

import errno
import os
import sys
from argparse import ArgumentParser, HelpFormatter, Namespace
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NoReturn

from files import TextFile

try:
    import tkinter

    TK_VERSION = tkinter.TkVersion
except ImportError:
    TK_VERSION = 0

HAS_TKINTER = TK_VERSION >= 8.6
GET_TK = (
    "On Debian or Ubuntu, run: sudo apt install python3-tk. "
    "On Windows or macOS, install Python from python.org."
)


class Parser(ArgumentParser):
    """Starts with the flags that every game has. `moves` is an example, for --help."""

    def __init__(self, description: str, moves: str) -> None:
        # With no width, argparse slows every start by importing a way to find one.
        layout = partial(HelpFormatter, width=78)
        super().__init__(description=description, formatter_class=layout)
        add = self.add_argument
        add("--seed", type=int, metavar="N", help="play the same game every time")
        add("--board", metavar="FILE", help="start from the position in FILE")
        add("--moves", help=f'open no window: play moves like "{moves}" and print')
        add("--practice", action="store_true", help="set no record")
        add("--watch", action="store_true", help="watch the computer play")

    def error(self, message: str) -> NoReturn:
        raise ValueError(f"{message} (see --help)")

    def print_help(self, file: object = None) -> None:
        print_out(self.format_help().rstrip())

    def read(self, arguments: Sequence[str]) -> Namespace:
        """Return the options. `board` is a TextFile or None.

        `given` names the flags that were typed, which outrank remembered settings.
        """
        options = self.parse_args(arguments)
        options.given = {
            name
            for name, value in vars(options).items()
            if value is not None and value is not False
        }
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


def print_out(text: str) -> None:
    """Print `text`, and never mind if its reader, such as `head`, has seen enough."""
    try:
        print(text, flush=True)
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # the second is Windows's
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def print_game(picture: str, **facts: object) -> None:
    """Print a picture, then a `name: value` line for each fact."""
    lines = [picture] + [f"{name}: {value}" for name, value in facts.items()]
    print_out("\n".join(lines))


def require_empty_window(otherwise: str) -> None:
    """Stop, and say why, if not even an empty window can open."""
    try:
        tkinter.Tk().destroy()
    except tkinter.TclError as error:
        reason = str(error).strip().split("\n")[0].rstrip(":. ")
        if "display" not in reason:
            sys.exit(f"This Python's Tk is broken: {reason}. {GET_TK}")
        sys.exit(
            "There is no display to open a window on. Run this on a desktop "
            f"(or with ssh -X), or {otherwise}."
        )


def show_window(
    open_window: Callable[[], Any],
    otherwise: str = "use --moves, which needs no window",
) -> None:
    """Open a window and `run` it, or say in one line why there cannot be one."""
    if not HAS_TKINTER:
        has = f"Tk {TK_VERSION}; 8.6 is needed" if TK_VERSION else "no tkinter"
        sys.exit(f"This Python has {has}. {GET_TK}")
    try:
        window = open_window()
    except tkinter.TclError:
        require_empty_window(otherwise)
        raise
    window.run()


def run(
    read_options: Callable[[Sequence[str]], Namespace],
    play_moves: Callable[[Namespace], None],
    open_window: Callable[[Namespace], object],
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
