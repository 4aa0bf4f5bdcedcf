"""Masks, collisions, the table of turns and line clearing."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from coach.page.boards import Board, Cell
from coach.page.diagrams import Diagram, Frame, Panel, Slot
from coach.trace.recorder import changes, record
from positions import draw
from positions import tetris as positions
from rules import tetris as rules
from rules.tetris import BOX, Game, Well

GAME = Path(__file__).parent.name
STEPS = {"left": (0, -1), "right": (0, 1), "down": (1, 0)}
MASK = ".@.. @@@. .... ...."
NEAR_A_BLOCK = """
......
.@@@..
..@...
...XX.
X.XXXX
"""
READY_TO_TURN = """
......
..@...
..@...
..@@..
......
"""
TWO_FULL_ROWS = """
.X....
XXX..X
XXXXXX
XXXXXX
X.XXXX
"""


def box(cells: list[Cell], marks: dict[Cell, str]) -> Board:
    picture = draw(BOX, BOX, dict.fromkeys(cells, "@"))
    return Board(GAME, picture, marks, walls=False)


def mask() -> Iterator[Frame]:
    number = rules.to_mask("".join(MASK.split()))
    moments = record(lambda: rules.mask_cells(number, 0, 0), rules.mask_cells)
    shifts = changes(moments, lambda moment: moment.names.get("bit"))

    def panels(bit: int, cells: list[Cell]) -> list[Panel]:
        place = [BOX * BOX - bit.bit_length()]
        return [
            Panel("`mask`", f"{number:016b}", lit=place, kind="bits"),
            Panel("`bit`", f"{bit:016b}", lit=place, kind="bits"),
            Panel("`cells`", cells),
        ]

    yield Frame(
        f"The mask is {number}: four bits for each row. `bit` has a single 1, which "
        "starts at the far left.",
        box([], {}),
        panels(shifts[0].names["bit"], []),
    )
    for before, after in zip(shifts, shifts[1:]):
        bit, cells = before.names["bit"], after.names["cells"]
        cell = (after.names["row"], after.names["column"])
        if cell in cells:
            caption = f"Both have a 1 here, so `mask & bit` is not 0. Keep {cell}."
        else:
            caption = f"The mask has a 0 here, so `mask & bit` is 0. Skip {cell}."
        if after is shifts[-1]:
            caption += " That was the last bit, so `cells` is the whole shape."
        else:
            caption += " Then slide the 1 to the right."
        yield Frame(caption, box(cells, {cell: "mark"}), panels(bit, cells))


def well_with(game: Game, marks: dict[Cell, str]) -> Board:
    left_wall = [(0, -1)]  # always on show, so that the frames line up
    return Board(GAME, positions.show(game), marks, beyond=left_wall)


def try_move(game: Game, way: str) -> Iterator[Frame]:
    moments = record(lambda: rules.move(game, *STEPS[way]), rules.fits)
    before, end = moments[0].names["game"], moments[-1]
    cells, label = rules.piece_cells(before, end.names["piece"]), "The target's cells"
    target = dict.fromkeys(cells, "wait")
    yield Frame(
        f"Can the piece go {way}? Make a target, shown dashed. The piece stays put.",
        well_with(before, target),
        [Panel(label, cells)],
    )
    if end.value:
        yield Frame(
            "None of those cells is in `blocks`, so `fits` returns True. The target "
            "becomes the piece.",
            well_with(game, {}),
            [Panel(label, cells), Panel("`fits` returns", [end.value], lit=[0])],
        )
        return
    hit = end.names["cell"]
    wall = before.well.blocks[hit] == rules.WALL
    yield Frame(
        f"{hit} is in `blocks`, so `fits` returns False. "
        + (
            "The wall is made of blocks too, so it needs no test of its own."
            if wall
            else "The piece never moved, so there is nothing to undo."
        ),
        well_with(game, target | {hit: "hit"}),
        [
            Panel(label, cells, lit=[cells.index(hit)]),
            Panel("`fits` returns", [end.value], lit=[0]),
        ],
    )


def collision() -> Iterator[Frame]:
    game = positions.read(NEAR_A_BLOCK, Random(0))
    for way in ("left", "left", "down", "right", "down"):
        yield from try_move(game, way)


def table(game: Game, lit: int) -> Panel:
    """Return the first two rings of the table."""
    slots = [
        Slot(
            f"[{index}]",
            box(rules.mask_cells(shape.mask, 0, 0), {}),
            f"→ {shape.next_index}",
        )
        for index, shape in enumerate(game.shapes)
        if shape.kind < 2
    ]
    label = "The start of the table: [index], shape, → next_index"
    return Panel(label, slots, [lit], kind="table")


def next_index() -> Iterator[Frame]:
    game = positions.read(READY_TO_TURN, Random(0))
    for kind in (0, 1):
        first = game.piece.index = [shape.kind for shape in game.shapes].index(kind)
        opening = "A different piece has a ring of its own. " if kind else ""
        yield Frame(
            f"{opening}The piece's index is {first}, so it has the shape in slot "
            f"{first}.",
            Board(GAME, positions.show(game)),
            [table(game, first)],
        )
        for _ in range(sum(shape.kind == kind for shape in game.shapes)):
            old = game.piece.index
            rules.turn(game, True)
            new = game.piece.index
            if new == first:
                news = f"not {old + 1}. The ring closes, and the piece is as it began."
            else:
                news = f"so the piece's index becomes {new}."
            yield Frame(
                f"Turn. The `next_index` in slot {old} is {new}, {news}",
                Board(GAME, positions.show(game)),
                [table(game, new)],
            )


def rows_frame(caption: str, well: Well, row: int, mark: str, cleared: int) -> Frame:
    picture = draw(well.rows, well.columns, dict.fromkeys(well.blocks, "X"))
    marks = {(row, column): mark for column in range(well.columns) if mark}
    panels = [Panel("`row`", [row], lit=[0]), Panel("`cleared`", [cleared])]
    return Frame(caption, Board(GAME, picture, marks), panels)


def line_clearing() -> Iterator[Frame]:
    well = positions.read(TWO_FULL_ROWS, Random(0)).well
    watched = (rules.clear_lines, rules.is_full, rules.remove_row)
    for moment in record(lambda: rules.clear_lines(well), *watched):
        if moment.event != "return":
            continue
        names = moment.stack[0]
        row, cleared, mark = names["row"], names["cleared"], ""
        if moment.function == "clear_lines":
            caption = f"Every row has been tested once. Return {moment.value}."
        elif moment.function == "remove_row":
            caption = (
                f"Row {row} goes, and the rows above it drop by one. They have all "
                "been tested already. The rows still to be tested have not moved."
            )
            cleared += 1  # as the next line is about to
        elif moment.value:
            caption = f"Row {row} has a block in every column. It is full."
            mark = "mark"
        else:
            caption = f"Row {row} has a gap, so it stays."
            mark = "wait"
        yield rows_frame(caption, names["well"], row, mark, cleared)


DIAGRAMS = {
    "mask": Diagram("Reading a mask, bit by bit", mask),
    "collision": Diagram("Test first, then move", collision),
    "next_index": Diagram("Turning by following next_index", next_index),
    "line_clearing": Diagram("Clearing rows from the top down", line_clearing),
}
