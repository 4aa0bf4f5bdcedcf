"""A board as plain data, and how each course's cells look."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from coach.course import extra
from coach.page.shapes import Letter, Polygon, Shape, Tile
from ui import theme

Cell = tuple[int, int]
Look = tuple[Shape, ...]  # of one cell, lowest shape first

SOME_CELL = "#"  # in a check's picture of some cells, where a dot is no cell at all


class Board(NamedTuple):
    """A picture to draw. Each mark is "mark", "wait" or "hit"."""

    game: str
    picture: str
    marks: Mapping[Cell, str] = {}
    walls: bool = True  # if its game has any
    beyond: Sequence[Cell] = ()  # cells off the board to leave room for
    colours: Mapping[Cell, str] = {}  # of cells that were painted, on the site only


class Pieces(NamedTuple):
    """How a course's boards look. Its cells.py calls this PIECES."""

    looks: Mapping[str, Look] = {}  # by a picture's characters; with none, it is pixels
    lettered: Mapping[str, Look] = {}  # used instead where HTML has numbered rows
    # The shapes that run from cell to cell, given the cells and whether it is numbered.
    across: Callable[[Mapping[Cell, str], bool], Sequence[Shape]] = lambda *_: ()
    walls: bool = False  # at the sides and the bottom

    def look(self, character: str) -> Look:
        if character in self.looks:
            return self.looks[character]
        if character == ".":
            return ()
        if character == SOME_CELL:
            return (Tile((18, 18, 82, 82), theme.PURPLE, "#888"),)
        if self.looks:
            return (Letter(character, 70, theme.TEXT),)
        colour = theme.PIECES[ord(character) % len(theme.PIECES)]
        return (Polygon((0, 0, 100, 0, 100, 100, 0, 100), colour, colour),)


def pieces_of(game: str) -> Pieces:
    return extra(game, "cells", "PIECES", Pieces())


def cells_of(picture: str) -> dict[Cell, str]:
    return {
        (row, column): character
        for row, line in enumerate(picture.split("\n"))
        for column, character in enumerate(line)
    }


def shape_of(picture: str) -> tuple[int, int]:
    """Return a picture's rows and columns."""
    lines = picture.split("\n")
    return len(lines), max(1, *map(len, lines))


def compared(game: str, picture: str, other: str) -> Board:
    """Return a board with a mark on each cell in which `other` differs."""
    unlike = cells_of(picture).items() ^ cells_of(other).items()
    marks = {cell: "mark" for cell, _ in sorted(unlike)}
    return Board("" if SOME_CELL in picture + other else game, picture, marks)
