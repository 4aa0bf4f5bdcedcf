"""What the checks of Sketch share: call a function, and see what it painted."""

import inspect
import random

from coach.verdict.results import Failure

GRID = range(21)
ORDER = "The order is: paint(canvas, row, column, colour)."


def complaint(screen, variables, canvas, row, column, colour):
    """Return what is wrong with the arguments of a call to paint, or ""."""
    known = isinstance(colour, str) and screen.knows_colour(colour)
    for value in [canvas, row, column, *[colour] * (not known)]:
        if isinstance(value, str) and (value in variables or value.isdigit()):
            kind = "A number" if value.isdigit() else "A variable"
            return f'{kind} has no quotes round it. Write {value}, not "{value}".'
    if not hasattr(canvas, "create_rectangle"):
        return f"`canvas` comes first. {ORDER}"
    for name, value in [("row", row), ("column", column)]:
        if isinstance(value, tuple | list):
            return f"paint needs one number as its {name}, but it was given {value}."
        if not isinstance(value, int | float):
            return f"paint was given {value!r} as its {name}, not a number. {ORDER}"
    if not isinstance(colour, str):
        return f"paint was given {colour!r} as its colour. {ORDER}"
    if not known:
        return (
            f'There is no colour called "{colour}". Check its spelling, or try "gold", '
            '"tomato" or "sky blue".'
        )
    return ""


def run_with_care(trial, call):
    """Run `call`. A bad argument is blamed on the task's line, not on one in paint."""
    student, paint = trial.student, trial.student.paint

    def careful_paint(*given, **named):
        frames, frame = [], inspect.currentframe()
        while frame := frame.f_back:
            frames += [frame] * (frame.f_globals is vars(student))
        variables = {name for frame in frames for name in frame.f_locals}
        if len(given) == 4 and (advice := complaint(trial.screen, variables, *given)):
            raise Failure(advice, call, line=frames[-1].f_lineno)
        return paint(*given, **named)

    student.paint = careful_paint
    try:
        trial.run(call)
    finally:
        student.paint = paint


def painted(trial, call):
    """Run `call` on a clean Canvas. Return the colour of each cell that it drew on."""
    screen, size = trial.screen, trial.student.CELL_SIZE
    screen.canvas.delete("all")
    random.seed(1)  # so that a picture with chance in it comes out the same each time
    run_with_care(trial, call)
    cells = {}
    for item in screen.canvas.find_all():
        left, top, right, bottom = screen.canvas.bbox(item) or (0, 0, 0, 0)
        cell = (top + bottom) // 2 // size, (left + right) // 2 // size
        is_image = screen.canvas.type(item) == "image"
        cells[cell] = "" if is_image else screen.option(item, "fill")
    return cells


def in_sight(trial, cells):
    """Return those of the cells that the window shows. Fail if it shows none."""
    seen = {c: colour for c, colour in cells.items() if c[0] in GRID and c[1] in GRID}
    trial.require(
        seen or not cells,
        "You painted outside the window. The rows and the columns go from 0 to 20.",
    )
    if hidden := cells.keys() - seen.keys():
        row, column = min(hidden)
        trial.tips.append(
            f"`{trial.call}` paints row {row}, column {column}, which is outside the "
            "window. The rows and the columns go from 0 to 20."
        )
    return seen
