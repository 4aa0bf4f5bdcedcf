"""What the checks of Basics share: run a task, and note each thing that it adds."""

import dis
import inspect
import random
from functools import partial
from types import CodeType
from typing import NamedTuple

from coach.verdict.results import Failure

ROWS, COLUMNS = range(16), range(21)
NEEDS = {
    "add_fish": ["canvas", "row", "column", "colour"],
    "add_words": ["canvas", "row", "column", "words"],
    "add_weed": ["canvas", "column", "colour"],
    "add_bubble": ["canvas", "row", "column"],
    "add_lamp": ["canvas", "column", "colour"],
    "add_jelly": ["canvas", "row", "column", "colour"],
    "add_flake": ["canvas", "row", "column", "colour"],
}


class Thing(NamedTuple):
    """One thing that was added to the tank, and the code that added it."""

    instruction: str
    code: CodeType
    offset: int  # of the call, in that code
    line: int
    variables: dict[str, object]  # as they were then
    row: float = 0
    column: float = 0
    colour: str = ""
    words: object = ""

    @property
    def place(self):
        return self.row, self.column

    @property
    def is_in_sight(self):
        return round(self.row) in ROWS and round(self.column) in COLUMNS


def no_quotes(value):
    kind = "A number" if value.isdigit() else "A variable"
    return f'{kind} has no quotes round it. Write {value}, not "{value}".'


def complaint(screen, variables, part, value, order):
    """Return what is wrong with one of an instruction's values, or ""."""
    is_text = isinstance(value, str)
    is_a_name = is_text and variables.get(value, value) != value
    if part == "words":
        return no_quotes(value) if is_a_name else ""
    if part == "colour" and is_text and screen.knows_colour(value):
        return ""
    if is_a_name or (is_text and value.isdigit() and part != "colour"):
        return no_quotes(value)
    if part == "canvas":
        return "" if value is screen.canvas else f"`canvas` comes first. {order}"
    if isinstance(value, list):
        return (
            f"This gives a whole list as the {part}. Give just one of its items, such "
            "as the loop's variable, which comes after `for`."
        )
    if part == "colour" and is_text:
        return (
            f'There is no colour called "{value}". Check its spelling, or try "gold", '
            '"tomato" or "sky blue".'
        )
    if part == "colour":
        return f"This gives {value!r} as the colour. {order}"
    if not isinstance(value, int | float):
        return f"This gives {value!r} as the {part}, which must be a number. {order}"
    return ""


def added(trial, call, instruction, **names):
    """Run `call`, and return what it added with one instruction.

    A bad value, in any instruction, is blamed on the line that gave it.
    """
    things, student = [], trial.student
    real = {name: getattr(student, name) for name in NEEDS if hasattr(student, name)}

    def watched(name, *given, **named):
        frame = inspect.currentframe().f_back
        variables = dict(frame.f_locals)
        values = dict(zip(NEEDS[name], given))
        values.update({part: named[part] for part in NEEDS[name] if part in named})
        if len(values) < len(NEEDS[name]) or len(given) > len(NEEDS[name]):
            return real[name](*given, **named)  # Python says best what is wrong
        order = f"The order is: {name}({', '.join(NEEDS[name])})."
        for part, value in values.items():
            if advice := complaint(trial.screen, variables, part, value, order):
                raise Failure(advice, call, line=frame.f_lineno)
        del values["canvas"]
        where = frame.f_code, frame.f_lasti, frame.f_lineno
        things.append(Thing(name, *where, variables, **values))
        return real[name](*given, **named)

    trial.screen.canvas.delete("all")
    random.seed(1)  # so that a picture with chance in it comes out the same each time
    vars(student).update({name: partial(watched, name) for name in real})
    try:
        trial.run(call, **names)
    finally:
        vars(student).update(real)
    return [thing for thing in things if thing.instruction == instruction]


def blame(trial, thing, advice):
    """Fail on the line that added a thing. Many values would do, so none is sought."""
    raise Failure(advice, trial.call, line=thing.line)


def require_apart(trial, things, how_many, advice):
    """Fail unless things are in so many places. Blame the first that hides another."""
    places = [thing.place for thing in things]
    if len(set(places)) < how_many:
        for index, thing in enumerate(things):
            if thing.place in places[:index]:
                blame(trial, thing, advice)
        trial.fail(advice)


def require_in_sight(trial, things, how_many):
    """Fail if so many things were added, but too few of them show."""
    lost = [thing for thing in things if not thing.is_in_sight]
    if lost and len(things) - len(lost) < how_many:
        blame(
            trial,
            lost[0],
            f"Row {lost[0].row}, column {lost[0].column} is outside the tank. The "
            "water's rows go from 0 to 14, and its columns from 0 to 20.",
        )


def came_from_a_loop(things):
    """Return True if one instruction in the code added more than one of them."""
    return len({(thing.code, thing.offset) for thing in things}) < len(things)


def variables_named_for(trial, thing):
    """Return the variables in the brackets of a thing's instruction, by name."""
    names = []
    for step in dis.get_instructions(thing.code):
        if step.offset > thing.offset:
            break
        if step.argval == thing.instruction:
            names = []
        elif "LOAD" in step.opname and "CONST" not in step.opname:
            is_pair = isinstance(step.argval, tuple)  # Python 3.13 loads two at once
            names += step.argval if is_pair else [step.argval]
    known = vars(trial.student) | thing.variables
    return {name: known[name] for name in names if name in known}
