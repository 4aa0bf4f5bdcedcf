"""Trace questions: what a variable holds at a line, or how often a line runs."""

import ast
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from types import FrameType
from typing import Any, NamedTuple

from coach.page.atoms import atoms_in, atoms_of
from coach.questions.bench import RERUNS, Bench, plain
from coach.questions.ideas import Ask, Setup
from coach.questions.question import LINE, Key, Question, Stop
from coach.trace.values import is_cell

ORDINALS = "first second third fourth fifth sixth".split()
MOST_LINES = 24  # that a reader must follow to reach the moment
MOST_TIMES = 16  # that they must count to
MOST_ITEMS = 5  # that they must type
NOTHING = Ask("", [])
COMPOUND = ast.If, ast.For, ast.While, ast.With, ast.Try, ast.Match, ast.FunctionDef
LOOPS_INSIDE = ast.Lambda, ast.comprehension


class Point(NamedTuple):
    """Something that can be asked. With no name, it is how often the line runs."""

    line: int
    visit: int = 0
    name: str = ""  # of a variable or a parameter, or a coordinate's place in a call
    callee: str = ""  # the function that is given it, if it is an argument


class Seen(NamedTuple):
    value: Any
    text: str


def statements_of(function: ast.FunctionDef) -> dict[int, ast.stmt]:
    """Return the statement that each line belongs to. An inner one comes first."""
    found: dict[int, ast.stmt] = {}
    for node in ast.walk(function):
        if isinstance(node, ast.stmt) and node is not function:
            for line in range(node.lineno, (node.end_lineno or 0) + 1):
                if line not in found or found[line].lineno < node.lineno:
                    found[line] = node
    return found


def is_dotted_name(node: ast.AST) -> bool:
    if isinstance(node, ast.Attribute):
        return is_dotted_name(node.value)
    return isinstance(node, ast.Name)


def names_to_ask(statement: ast.stmt, counters: set[str]) -> Iterator[str]:
    """Yield what a statement changes, and the loops' `counters` that it uses."""
    inner = [n for n in ast.walk(statement) if isinstance(n, LOOPS_INSIDE)]
    own = {n.id for c in inner for n in ast.walk(c) if isinstance(n, ast.Name)}
    for node in ast.walk(statement):
        if isinstance(node, ast.Name | ast.Attribute) and is_dotted_name(node):
            name = ast.unparse(node)
            if name not in own and (
                isinstance(node.ctx, ast.Store) or name in counters
            ):
                yield name
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(owner))) if is_dotted_name(owner):
            yield ast.unparse(owner)  # as in cells.append(...)


def is_fit_to_type(value: Any) -> bool:
    """Return False for what is too easy to guess, or too long to work out by hand."""
    if type(value) in (tuple, frozenset):
        flat = all(is_cell(item) or type(item) is int for item in value)
        return flat and 0 < len(value) <= MOST_ITEMS
    if type(value) is str:
        return 1 < len(value) <= 16 and not re.fullmatch(r"#\w+", value)
    return type(value) in (int, float) and round(value, 2) == value


def shows_its_points(statement: ast.stmt, method: str) -> bool:
    """Return True if a statement draws once, at points that no helper works out."""
    calls = [node for node in ast.walk(statement) if isinstance(node, ast.Call)]
    drawing = [call for call in calls if getattr(call.func, "attr", "") == method]
    if len(drawing) != 1:
        return False
    parts = [part for given in drawing[0].args for part in ast.walk(given)]
    return not any(part in calls for part in parts)


def places_of(count: int) -> list[str]:
    """Return a name for each of the first few of a shape's `count` coordinates."""
    if count == 2:
        return ["x", "y"]
    return [f"{ordinal} {axis}" for ordinal in ORDINALS[:3] for axis in "xy"]


class Follower:
    """Watches one run, and notes all that could be asked about it."""

    def __init__(self, bench: Bench, code: str = "") -> None:
        self.bench, self.code = bench, code
        self.rolled = False
        function = bench.tree(code)
        self.statements = statements_of(function)
        self.counters = {
            name.id
            for loop in ast.walk(function)
            if isinstance(loop, ast.For)
            for name in ast.walk(loop.target)
            if isinstance(name, ast.Name)
        }
        self.visits: Counter[int] = Counter()
        self.path: list[Stop] = []
        self.seen: dict[Point, Seen] = {}
        self.twice: set[Point] = set()  # a line may call the same function twice
        self.running: dict[FrameType, Stop] = {}

    def follow(self, setup: Setup, rerun: int = 0) -> "Follower":
        outcome = self.bench.run(setup, NOTHING, self.code, rerun, note=self.note)
        if not outcome:
            self.seen.clear()
            return self
        self.rolled = outcome.rolled
        for line, count in self.visits.items():
            if not isinstance(self.statements[line], COMPOUND):
                self.seen[Point(line)] = Seen(count, str(count))
        for point in self.twice:
            del self.seen[point]
        return self

    def note(self, event: str, frames: list[FrameType], value: Any) -> None:
        frame = frames[-1]
        if event == "call" and len(frames) > 1 and frames[-2] in self.running:
            self.note_arguments(self.running[frames[-2]], frame)
        if frame.f_code.co_name != self.bench.task or event not in ("line", "return"):
            return
        statement = self.statements.get(frame.f_lineno)
        stop = self.running.get(frame)
        if event == "line" and stop and statement and statement.lineno == stop.line:
            return  # it is a long statement, and goes on
        if stop:
            self.note_variables(self.running.pop(frame), frame)
        if event == "line" and statement:
            self.visits[statement.lineno] += 1
            self.running[frame] = Stop(statement.lineno, self.visits[statement.lineno])
            self.path.append(self.running[frame])

    def is_within_reach(self, stop: Stop) -> bool:
        return len(self.path) <= MOST_LINES and stop.visit <= len(ORDINALS)

    def keep(self, point: Point, value: Any) -> None:
        if point in self.seen:
            self.twice.add(point)
        # A helper may list cells in any order, but a part of the game has its own.
        is_cells = type(value) is list and all(map(is_cell, value))
        with suppress(TypeError):  # it is nothing that could be typed
            data = plain(value, any_order=is_cells and "." not in point.name)
            self.seen[point] = Seen(data, self.bench.spelt(point.name, value))

    def note_arguments(self, stop: Stop, callee: FrameType) -> None:
        code = callee.f_code
        statement = self.statements[stop.line]
        is_looped = any(isinstance(n, LOOPS_INSIDE) for n in ast.walk(statement))
        if isinstance(statement, ast.For) and stop.visit > 1:
            return  # nobody counts a `for` line's visits as Python does
        if self.is_within_reach(stop) and not is_looped and code.co_name[0] != "<":
            for name in code.co_varnames[: code.co_argcount]:
                self.keep(Point(*stop, name, code.co_name), callee.f_locals[name])

    def note_variables(self, stop: Stop, frame: FrameType) -> None:
        statement = self.statements[stop.line]
        if isinstance(statement, COMPOUND) or not self.is_within_reach(stop):
            return
        text = ast.unparse(statement)
        for name in dict.fromkeys(names_to_ask(statement, self.counters)):
            with suppress(NameError, AttributeError):
                value = eval(name, frame.f_globals, dict(frame.f_locals))
                self.keep(Point(*stop, name), value)
                if f"= {type(value).__name__}(" in text:  # its parts are on this line
                    for part, inner in getattr(value, "__dict__", {}).items():
                        self.keep(Point(*stop, f"{name}.{part}"), inner)
        drawn = self.bench.easel.drawn
        if drawn and shows_its_points(statement, drawn[-1].method):
            numbers = drawn[-1].numbers
            for place, number in zip(places_of(len(numbers)), numbers):
                self.keep(Point(*stop, place, f"canvas.{drawn[-1].method}"), number)


def words_for(point: Point, times: int) -> str:
    """Return the question for a point, whose line runs so many `times`."""
    line = f"line {point.line}"
    if not point.name:
        return f"How many times does {line} run, in all?"
    when = f" for the {ORDINALS[point.visit - 1]} time" if times > 1 else ""
    if not point.callee:
        return f"What does `{point.name}` hold just after {line} has run{when}?"
    start = f"When {line} runs{when}, what"
    if "." in point.callee:
        return f"{start} is the {point.name} that it gives to `{point.callee}`?"
    return f"{start} does `{point.callee}` get as its `{point.name}`?"


def working_for(point: Point, follower: Follower) -> str:
    """Return what the run did on its way to a point."""
    if not point.name:
        return ""
    earlier = [point._replace(visit=visit) for visit in range(1, point.visit + 1)]
    texts = [f"`{follower.seen[p].text}`" for p in earlier if p in follower.seen]
    if len(texts) == point.visit > 1:
        return f"Time by time, it is {', then '.join(texts)}."
    others = [
        f"`{other.name}` is `{seen.text}`"
        for other, seen in follower.seen.items()
        if other.name and other != point and "." not in other.callee
        if (other.line, other.visit, other.callee)
        == (point.line, point.visit, point.callee)
    ]
    return f"At that moment, {' and '.join(others)}." if others else ""


def is_spelt_in(texts: Sequence[str], seen: Seen, question: Question) -> bool:
    wanted = list(atoms_of(seen.value))
    for text in texts:
        shown = list(atoms_in(text.replace("=", " "), question.constants))
        if any(shown[at : at + len(wanted)] == wanted for at in range(len(shown))):
            return True
    return False


def is_good(point: Point, follower: Follower, question: Question, fussy: bool) -> bool:
    seen = follower.seen[point]
    if point.name:
        if not is_fit_to_type(seen.value):
            return False
        if is_spelt_in([dict(question.listing)[point.line]], seen, question):
            # To pick out a number takes knowing the order. A colour gives itself away.
            is_in_loop = follower.visits[point.line] > 1
            return not (fussy or is_in_loop or type(seen.value) is str)
        given = [*question.setup.calls, *question.facts]
        return not (fussy and is_spelt_in(given, seen, question))
    # Without reading the function, anyone would guess once for each call, or nearly.
    calls = sum(call.count(f"{question.task}(") for call in question.setup.calls)
    is_obvious = calls - 1 <= seen.value <= calls
    return 2 <= seen.value <= MOST_TIMES and not is_obvious


def always_so(others: Sequence[Follower]) -> set[tuple[str, str, Any]]:
    """Return the names, with their callees and values, that all these runs have."""
    each_run = [
        {(point.name, point.callee, seen.value) for point, seen in run.seen.items()}
        for run in others
    ]
    return set.intersection(*each_run) if each_run else set()


def number_beside(point: Point, follower: Follower, again: Follower) -> Point | None:
    """Return a number to ask for with a string, which alone is soon guessed."""
    if not point.callee or type(follower.seen[point].value) is not str:
        return None
    for other, seen in reversed(follower.seen.items()):
        is_same_call = other._replace(name=point.name) == point
        if is_same_call and type(seen.value) is int and again.seen.get(other) == seen:
            return other
    return None


def branch_question(
    follower: Follower, others: Sequence[Follower], question: Question
) -> Question | None:
    """Ask which way a function goes, if that depends on the run."""
    statements = follower.statements
    has_loop = any(isinstance(s, ast.For | ast.While) for s in statements.values())
    ends = {run.path[-1].line for run in [follower, *others] if run.path}
    if has_loop or follower.rolled or len(ends) < 3 or not follower.seen:
        return None
    last = follower.path[-1]
    if isinstance(statements[last.line], COMPOUND):
        return None
    lines = [line for line, each in statements.items() if each is statements[last.line]]
    return question._replace(
        words=f"Which line of `{question.task}` is the last to run?",
        answer_by=LINE,
        key=Key(frozenset(lines), f"line {last.line}"),
        stop=last,
    )


def trace_question(
    bench: Bench, question: Question, unlike: Sequence[Setup], dice: Random, fussy: bool
) -> Question | None:
    """Return a question on this run, whose answer is not that of all `unlike` runs.

    If `fussy`, the answer must take some working out.
    """
    follower = Follower(bench).follow(question.setup)
    others = [Follower(bench).follow(setup) for setup in unlike]
    usual = always_so(others)
    points = [
        point
        for point, seen in follower.seen.items()
        if (point.name, point.callee, seen.value) not in usual
        if is_good(point, follower, question, fussy)
    ]
    if not points:
        return branch_question(follower, others, question)
    for rerun in range(1, RERUNS + 1):
        if not points:
            return None
        again = Follower(bench).follow(question.setup, rerun=rerun)
        points = [
            point
            for point in points
            if point in again.seen
            if again.seen[point].value == follower.seen[point].value
        ]
        if not again.rolled:
            break
    if not points:
        return None
    # Choose the line first, or a line in a loop would crowd out the others.
    line = dice.choice(sorted({point.line for point in points}))
    point = dice.choice([point for point in points if point.line == line])
    seen, times = follower.seen[point], follower.visits[line]
    words = words_for(point, times)
    key = Key((seen.value,), seen.text, working_for(point, follower))
    if number := number_beside(point, follower, again):
        extra = follower.seen[number]
        words = f"{words[:-1]} and its `{number.name}`?"
        key = Key((seen.value, extra.value), f"{seen.text}, {extra.text}")
    return question._replace(
        words=words,
        marked=line,
        key=key,
        stop=Stop(line, point.visit or times),
    )
