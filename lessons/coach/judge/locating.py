"""The child's job after a verdict: find the line at fault in code that runs.

It tries changes to one line at a time, until one makes the task pass.
"""

import ast
import itertools
from collections.abc import Iterable
from contextlib import suppress
from types import ModuleType

from coach.advice.suggestions import all_of, tree_of
from coach.checks.finding import all_checks
from coach.checks.session import Session
from coach.judge.grafts import Grafter, variables_of
from coach.judge.rethinking import Rethinker
from coach.sandbox.hidden.canvas import NotChecked
from coach.sandbox.inside.context import Context
from coach.source.definitions import steps_of
from coach.source.variants import Change, Variant, altered, placed, variants
from coach.verdict.clues import LOOK_AT, Clue

MOST_TRIES = 900
MOST_SECONDS = 2.0  # of work, for each task
EACH_CHECK = 0.12  # seconds, as many a change makes a loop endless
MOST_LINES = 60  # a longer function has too many variants to make
# These move or drop a line, which may be at fault though it is spelt as in the answer.
OF_PLACE = (Change.INDENT, Change.MOVED, Change.BRANCH, Change.RETURN)


def locate(context: Context, tasks: list[str]) -> list[Clue]:
    session = Session(context)
    found = [clue_for(session, task) for task in tasks]
    return [clue for clue in found if clue]


def function_called(name: str, source: str) -> ast.FunctionDef | None:
    """Return one of a file's functions, without its docstring."""
    defined = all_of(ast.FunctionDef, tree_of(source).body)
    function = {each.name: each for each in defined}.get(name)
    if function and steps_of(function):
        function = altered(function, body=steps_of(function))
    return function


def unused_in(text: str) -> set[str]:
    """Return the variables that a function sets and never reads."""
    (function,) = all_of(ast.FunctionDef, ast.parse(text).body)
    names = all_of(ast.Name, ast.walk(function))
    read = {name.id for name in names if isinstance(name.ctx, ast.Load)}
    return set(variables_of(function)) - read


def idle_steps(text: str) -> int:
    """Return how many steps follow a `return`, or store what the next step replaces."""
    count = 0
    for node in ast.walk(ast.parse(text)):
        body = getattr(node, "body", None)
        for step, after in itertools.pairwise(body if isinstance(body, list) else []):
            if isinstance(step, ast.Return):
                count += 1
            elif isinstance(step, ast.Assign) and isinstance(after, ast.Assign):
                target = ast.unparse(step.targets[0])
                is_read = target in ast.unparse(after.value)
                count += target == ast.unparse(after.targets[0]) and not is_read
    return count


class Search:
    """Tries changes to one task's function, in a file that has been loaded."""

    def __init__(
        self, session: Session, student: ModuleType, function: ast.FunctionDef
    ) -> None:
        self.session, self.student, self.function = session, student, function
        checks = all_checks(session.program.so_far)
        self.checks = [check for check in checks if check.task == function.name]
        self.may_go_on = session.allowance(MOST_TRIES, MOST_SECONDS)
        self.tried: dict[str, bool] = {}  # whether each text did any good

    def goes_round_the_fault(self, text: str) -> bool:
        """Return True for a change that leaves another line with nothing to do."""
        theirs = ast.unparse(self.function)
        is_unused = not unused_in(text) <= unused_in(theirs)
        return is_unused or idle_steps(text) > idle_steps(theirs)

    def passes(self, text: str) -> bool:
        """Only the function is made anew, which is far quicker than the whole file."""
        self.session.limits.begin(EACH_CHECK)
        try:
            self.session.execute(text, self.student)
        except Exception:
            return False
        for check in self.checks:
            if self.session.run_check(check, self.student, seconds=EACH_CHECK):
                self.checks.remove(check)
                self.checks.insert(0, check)  # the next change may fail it too
                return False
        return True

    def first_to_pass(self, changes: Iterable[Variant]) -> Variant | None:
        for variant in changes:
            text = ast.unparse(variant.new)
            if text not in self.tried:
                if not self.may_go_on():
                    break
                is_good = self.passes(text) and not self.goes_round_the_fault(text)
                self.tried[text] = is_good
            if self.tried[text]:
                return variant
        return None

    def best_change(self, answer: ast.FunctionDef) -> Variant | None:
        """Return the smallest change that passes, of those to the likeliest line."""
        function = self.function
        grafter = Grafter(function, answer)
        rethinker = Rethinker(function, answer, self.session.program.source)
        small = [v for v in variants(function, rethinker) if v.change in LOOK_AT]
        small.sort(key=lambda variant: variant.change)
        suspect = [each for each in small if each.line in grafter.suspects]
        likeliest_first = itertools.chain(
            (each for each in suspect if each.change < Change.NAME),
            placed(function, grafter.of_lines),
            suspect,
            (each for each in small if each.change in OF_PLACE),
            placed(function, grafter.of_parts),
            small,
        )
        found = self.first_to_pass(likeliest_first)
        if found and found.change >= Change.MISSING:  # which says little
            on_its_line = [each for each in small if each.line == found.line]
            return self.first_to_pass(on_its_line) or found
        return found


def clue_for(session: Session, task: str) -> Clue | None:
    """Return where one change to a task's function makes it pass."""
    program = session.program
    function = function_called(task, program.source)
    answer = function_called(task, program.lesson.source()) or function
    if not function or not answer:
        return None
    if (function.end_lineno or 0) > function.lineno + MOST_LINES:
        return None
    with session.trying_text(program.source), suppress(NotChecked):
        search = Search(session, session.load(program.source), function)
        if found := search.best_change(answer):
            return Clue(task, found.line, LOOK_AT[found.change])
    return None
