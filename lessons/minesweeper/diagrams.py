"""Two ways to flood the same board."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from coach.checks.adopting import adopt
from coach.course import lessons
from coach.page.boards import Board, Cell
from coach.page.diagrams import Diagram, Frame, Panel
from coach.page.stages import stage
from coach.trace.recorder import changes, record
from positions import minesweeper as positions
from rules import minesweeper as rules

GAME = Path(__file__).parent.name
START = """
....*
.....
.....
*..*.
"""
CLICK = (0, 1)
QUEUE = "The queue, `waiting`: the front comes first"
STACK = "Calls under way, newest last. Dashed ones are waiting."


def picture(opened: set[Cell], waiting: list[Cell], now: Cell | None) -> Board:
    game = positions.read(START, Random(0))
    game.opened = opened
    marks = dict.fromkeys(waiting, "wait") | ({now: "mark"} if now else {})
    return Board(GAME, positions.show(game), marks)


def touches(count: int) -> str:
    return {0: "touches no mine", 1: "touches 1 mine"}.get(
        count, f"touches {count} mines"
    )


def queued() -> Iterator[Frame]:
    game = positions.read(START, Random(0))
    moments = record(lambda: rules.flood_fill(game, CLICK), rules.flood_fill)
    turns = changes(moments, lambda moment: moment.names.get("cell"))
    yield Frame(
        f"You click {CLICK}. It opens and joins the queue. A dashed ring means that a "
        "cell is waiting its turn.",
        picture({CLICK}, [CLICK], None),
        [Panel(QUEUE, [CLICK], dashed=[0])],
    )
    for turn, later in zip(turns, [*turns[1:], moments[-1]]):
        cell, left = turn.stack[0]["cell"], len(turn.stack[0]["waiting"])
        count, names = rules.mines_around(game, cell), later.stack[0]
        # By the next turn, the next cell has already left the queue.
        waiting = list(names["waiting"])
        if later is not moments[-1]:
            waiting.insert(0, names["cell"])
        joined = len(waiting) - left
        if count:
            result = "so it opens none of its neighbours."
        elif joined:
            result = f"so its closed neighbours open. The queue gains {joined}."
        else:
            result = "but all its neighbours are open already. Nothing joins."
        yield Frame(
            f"Take {cell} from the front. It {touches(count)}, {result}",
            picture(names["game"].opened, waiting, cell),
            [
                Panel("`cell`", [cell], lit=[0]),
                Panel(QUEUE, waiting, dashed=range(len(waiting))),
            ],
        )
    yield Frame(
        f"The queue is empty, so the loop ends. {len(game.opened)} cells opened, and "
        "each went through the queue just once.",
        picture(game.opened, [], None),
        [Panel(QUEUE, [])],
    )


def recursive() -> Iterator[Frame]:
    lesson = next(each for each in lessons(GAME) if each.topic == "recursion")
    program = stage(lesson)
    game = adopt(program, positions.read(START, Random(0)))
    moments = record(
        lambda: program.flood_fill(game, CLICK),
        program.flood_fill,
        program.mines_around,
    )
    for moment in moments:
        calls = [names["start"] for names in moment.stack if "start" in names]
        *waiting, cell = calls
        count = rules.mines_around(game, cell)
        if moment.is_("return", "mines_around"):
            cause = f"{waiting[-1]} calls" if waiting else "Your click calls"
            result = "so this call ends" if count else "so it tries each neighbour"
            caption = (
                f"{cause} `flood_fill` for {cell}, which opens. "
                f"It {touches(count)}, {result}."
            )
        elif moment.is_("return", "flood_fill") and count == 0:
            caption = (
                f"Back in the call for {cell}. No neighbour is closed, so it ends."
            )
        else:
            continue
        shown = [f"flood_fill(game, {start})" for start in calls]
        yield Frame(
            caption,
            picture(moment.names["game"].opened, waiting, cell),
            [Panel(STACK, shown, [len(waiting)], range(len(waiting)), "stack")],
        )
    yield Frame(
        "No call is left, so the flood is over.",
        picture(game.opened, [], None),
        [Panel(STACK, [])],
    )


DIAGRAMS = {
    "flood_recursive": Diagram("Flood fill by recursion", recursive),
    "flood_queue": Diagram("Flood fill with a queue", queued),
}
