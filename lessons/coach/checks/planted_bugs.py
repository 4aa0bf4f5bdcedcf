"""Test it: run a student's tests on the right code, and then on code with a bug."""

import ast
import inspect
import sys
import traceback
from collections.abc import Callable, Iterator
from functools import partial
from types import ModuleType
from typing import NamedTuple, NoReturn

from coach.checks import small_pytest
from coach.checks.finding import Bug, Check, bugs_of
from coach.checks.loading import interruptible, load
from coach.checks.session import Session
from coach.checks.small_pytest.collecting import Collection
from coach.checks.small_pytest.features import Failed, new_pytest
from coach.checks.small_pytest.running import Case, Run
from coach.checks.trial import shown
from coach.verdict.news import Plan, Planned, Problem, StepOver
from coach.verdict.results import DONE, FAILED, CannotCheck, Failure

RIGHT = "`{}` fails on code that is right, so the test itself needs mending."
NO_TESTS = "There is no test here. A test is a function whose name starts with `test_`."
UNKNOWN = (
    "The kit runs your tests with a small pytest of its own, which does not know {}. "
    "Check the spelling, or write the test without it."
)
THE_FILE = "The file"  # in place of a test's name, if the tests cannot even be found


class Outcome(NamedTuple):
    """How one run of one test ended."""

    name: str
    failure: Failure | None


class Tests:
    """A student's file of tests, in which a failed `==` can say what its sides were."""

    def __init__(self, session: Session) -> None:
        self.session, self.lesson = session, session.program.lesson
        self.cases: list[Case] = []
        self.warnings: list[str] = []
        self.sides = ""  # of the last `assert` with `==`, if they differed
        sys.modules["pytest"] = new_pytest(self.refuse)
        self.use(self.lesson.source())
        source = session.program.source
        try:
            session.load(source)  # which says why not, if it cannot
        except Failure as failure:
            # Running it again puts the small pytest's own errors into plain words.
            if not failure.error.startswith(Failed.__name__):
                raise
        tree = interruptible(source, session.path)
        for node in ast.walk(tree):
            if isinstance(node, ast.Assert) and isinstance(node.test, ast.Compare):
                if list(map(type, node.test.ops)) == [ast.Eq]:
                    sides = [node.test.left, *node.test.comparators]
                    node.test = ast.Call(ast.Name("__same__", ast.Load()), sides, [])
        self.code = compile(ast.fix_missing_locations(tree), session.path, "exec")

    def refuse(self, feature: str) -> NoReturn:
        self.session.limits.stop_with(CannotCheck(UNKNOWN.format(feature)))

    def use(self, game: str) -> None:
        sys.modules[self.lesson.game] = load(game, str(self.lesson.stage_file))

    def same(self, left: object, right: object) -> object:
        if is_same := left == right:
            self.sides = ""
        else:
            self.sides = (
                f"The left side is {shown(left)}, and the right {shown(right)}."
            )
        return is_same

    def failure_for(self, error: BaseException) -> Failure | None:
        """Put an error into words, unless it is an ordinary slip in their code."""
        steps = traceback.walk_tb(error.__traceback__)
        files = [frame.f_code.co_filename for frame, _ in steps]
        is_raised_by_kit = files[-1].startswith(small_pytest.__path__[0])
        if isinstance(error, Failed):
            return Failure(str(error).strip())
        if isinstance(error, AssertionError):
            if is_raised_by_kit:
                return Failure(str(error))
            why = self.sides or "This `assert` is false."
            return Failure(f"{why} {error}".strip())
        if isinstance(error, MemoryError | RecursionError):  # these strike anywhere
            return None
        if is_raised_by_kit or self.session.path not in files:
            return CannotCheck(f"Tell your teacher: {error!r}.")
        return None

    def attempt(
        self, action: Callable[[], object], file: ModuleType, line: int = 0
    ) -> Failure | None:
        """Return why `action` fails. Raise the Failure if that is no fault of theirs.

        `line` is the one to show if none of their lines was running.
        """

        def run(_: object) -> None:
            self.sides = ""
            try:
                action()
            except (Exception, Failed) as error:
                if failure := self.failure_for(error):
                    raise failure from error
                raise

        failure = self.session.run_check(Check(self.lesson, "", "", run), file)
        if failure:
            failure.line = failure.line or line
            if isinstance(failure, CannotCheck):
                raise failure
        return failure

    def collect(self, file: ModuleType) -> None:
        exec(self.code, vars(file))
        found = Collection(file, self.refuse)
        self.cases, self.warnings = found.cases, found.warnings

    def run(self, case: Case) -> None:
        Run(case, self.refuse).perform()

    def outcomes(self, game: str) -> Iterator[Outcome]:
        """Run each test on this text of the game."""
        self.use(game)
        self.session.context.start_afresh()
        file = self.session.new_module()
        vars(file)["__same__"] = self.same
        if failure := self.attempt(partial(self.collect, file), file):
            yield Outcome(THE_FILE, failure)
            return
        for case in self.cases:
            code = inspect.unwrap(case.function).__code__
            line = code.co_firstlineno if code.co_filename == self.session.path else 0
            failure = self.attempt(partial(self.run, case), file, line)
            yield Outcome(case.name, failure)

    def catch(self, bug: Bug, trusted: set[str]) -> bool:
        """Return True if one of the `trusted` tests fails on a bug."""
        outcomes = self.outcomes(bug.source)
        return any(each.failure and each.name in trusted for each in outcomes)


def require_fair(bug: Bug, right: str) -> None:
    """Raise a Failure if the project has planted a bug that no test could catch."""
    advice = f"Tell your teacher: the project's bug `{bug.name}`"
    if bug.source == right:
        raise CannotCheck(f"{advice} changes nothing.")
    try:
        game = load(bug.source, bug.name)
    except Exception as error:
        raise CannotCheck(f"{advice} stops the game from loading: {error!r}.") from None
    if not hasattr(game, bug.task):
        raise CannotCheck(f"{advice} leaves the game with no `{bug.task}`.")


def judge_tests(session: Session) -> None:
    """Send a verdict on each bug. Only a test that passes on right code catches one."""
    lesson, send = session.program.lesson, session.context.send
    bugs = bugs_of(lesson)
    for bug in bugs:
        require_fair(bug, lesson.source())
    tests = Tests(session)
    on_right_code = list(tests.outcomes(lesson.source()))
    if not on_right_code:
        raise Failure(" ".join(tests.warnings) or NO_TESTS)
    failing = {each.name for each in on_right_code if each.failure}
    trusted = {THE_FILE, *(each.name for each in on_right_code)} - failing
    # Nothing is sent until every run is over, since any of them may be refused.
    caught = [tests.catch(bug, trusted) for bug in bugs]
    for each in on_right_code:
        if each.failure:
            if each.name != THE_FILE:
                each.failure.advice = f"{RIGHT.format(each.name)} {each.failure.advice}"
            send(Problem(each.failure))
            break
    plan = [Planned(lesson.number, bug.task, bug.name) for bug in bugs]
    send(Plan(plan))
    score = f"You caught {sum(caught)} of {len(bugs)}."
    for bug, planned, is_caught in zip(bugs, plan, caught):
        advice = [
            score,
            f"A bug in `{bug.task}` got away.",
            bug.nudge,
            *tests.warnings[:1],
        ]
        if is_caught:
            send(StepOver(planned.step, DONE))
        else:
            send(StepOver(planned.step, FAILED, Failure(" ".join(advice))))
