"""Two ways to flood the same board."""

from collections.abc import Iterator
from random import Random

from boards import Cell, board
from coach.course import lessons
from coach.trial import adopt
from diagrams.frames import Frame, panel
from diagrams.recorder import record
from positions import minesweeper as positions
from rules import minesweeper as rules
from stages import stage

START = """
....*
.....
.....
*..*.
"""
CLICK = (0, 1)
QUEUE = "The queue, `waiting`: the front comes first"
STACK = "Calls under way, newest last. Dashed ones are waiting."


def picture(opened: set[Cell], waiting: list[Cell], now: Cell | None) -> str:
    game = positions.read(START, Random(0))
    game.opened = opened
    marks = dict.fromkeys(waiting, "wait") | ({now: "mark"} if now else {})
    return board("minesweeper", positions.show(game), marks)


def touches(count: int) -> str:
    return {0: "touches no mine", 1: "touches 1 mine"}.get(
        count, f"touches {count} mines"
    )


def queued() -> Iterator[Frame]:
    game = positions.read(START, Random(0))
    moments = record(
        lambda: rules.flood_fill(game, CLICK), rules.flood_fill, rules.mines_around
    )
    counts = [moment for moment in moments if moment.is_("return", "mines_around")]
    yield Frame(
        f"You click {CLICK}. It opens and joins the queue. A dashed ring means that a "
        "cell is waiting its turn.",
        picture({CLICK}, [CLICK], None),
        [panel(QUEUE, [CLICK], dashed=[0])],
    )
    for counted, later in zip(counts, [*counts[1:], moments[-1]]):
        cell, left = counted.stack[0]["cell"], len(counted.stack[0]["waiting"])
        names = later.stack[0]
        # By the next count, the next cell has already left the queue.
        waiting = [names["cell"]] * (later is not moments[-1]) + list(names["waiting"])
        joined = len(waiting) - left
        if counted.value:
            result = "so the flood stops here."
        elif joined:
            result = f"so its closed neighbours open. The queue gains {joined}."
        else:
            result = "but all its neighbours are open already. Nothing joins."
        yield Frame(
            f"Take {cell} from the front. It {touches(counted.value)}, {result}",
            picture(names["game"].opened, waiting, cell),
            [
                panel("`cell`", [cell], lit=[0]),
                panel(QUEUE, waiting, dashed=range(len(waiting))),
            ],
        )
    yield Frame(
        f"The queue is empty, so the loop ends. {len(game.opened)} cells opened, and "
        "each went through the queue just once.",
        picture(game.opened, [], None),
        [panel(QUEUE, [])],
    )


def recursive() -> Iterator[Frame]:
    lesson = next(each for each in lessons("minesweeper") if each.topic == "recursion")
    program = stage(lesson)
    game = adopt(program, positions.read(START, Random(0)))
    moments = record(
        lambda: program.flood_fill(game, CLICK),
        program.flood_fill,
        program.mines_around,
    )
    finished: list[Cell] = []  # calls that ran out of neighbours since the last frame
    for moment in moments:
        calls = [names["start"] for names in moment.stack if "start" in names]
        if moment.is_("return", "flood_fill"):
            if rules.mines_around(game, calls[-1]) == 0:
                finished.append(calls[-1])
        elif moment.is_("return", "mines_around"):
            *waiting, cell = calls
            cause = f"{waiting[-1]} calls" if waiting else "Your click calls"
            result = (
                "so this call ends" if moment.value else "so it tries each neighbour"
            )
            shown = [f"flood_fill(game, {start})" for start in calls]
            yield Frame(
                f"{ended(finished)}{cause} `flood_fill` for {cell}, which opens. "
                f"It {touches(moment.value)}, {result}.",
                picture(moment.names["game"].opened, waiting, cell),
                [panel(STACK, shown, [len(waiting)], range(len(waiting)), "stack")],
            )
            finished = []
    yield Frame(
        f"{ended(finished)}No call is left, so the flood is over.",
        picture(game.opened, [], None),
        [panel(STACK, [])],
    )


def ended(calls: list[Cell]) -> str:
    """Return a sentence about the calls that have run out of neighbours, if any."""
    if not calls:
        return ""
    cells = ", then ".join(map(str, calls))
    return f"With no closed neighbour left, the call for {cells} ends. "
