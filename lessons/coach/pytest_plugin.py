"""The lesson checks as pytest tests. They run in the same child process as ever.

This is the only module of the coach that needs pytest, and only pytest imports it.
"""

import sys
from collections.abc import Generator, Iterator
from functools import cached_property
from pathlib import Path
from textwrap import shorten
from typing import Any

import pytest

from coach import KIT
from coach.checks.finding import checks_of
from coach.checks.loading import load
from coach.course import COURSES, PROJECTS, Lesson, last_lesson
from coach.judge.checker import check
from coach.source.blocks import blocks
from coach.source.kinds import kind_called
from coach.source.program import Program, Refusal, read_program, stem_of
from coach.source.recognise import lesson_reached, new_names
from coach.verdict.as_text import failure_text
from coach.verdict.results import NOT_CHECKED, Failure, Result
from coach.work.folder import folder as remembered_folder
from coach.work.folder import is_work_file
from coach.work.progress import review
from coach.work.projects import recall

WHOLE_PROGRAM = "test_the_whole_program_runs"


class Checks(pytest.File):
    """Some lessons' checks, to be run on one program."""

    def __init__(
        self, program: Program, course: list[Lesson], work: Path, **options: Any
    ) -> None:
        super().__init__(**options)
        self.program, self.course = program, course
        self.work = work  # only a file in this folder has a history
        self.problem_shown = False

    def collect(self) -> Iterator["Check"]:
        for lesson in self.course:
            for each in checks_of(lesson):
                yield Check.from_parent(
                    self, name=each.name, lesson=lesson, task=each.task
                )
        if self.program.number in [lesson.number for lesson in self.course]:
            lesson = self.program.lesson
            yield Check.from_parent(self, name=WHOLE_PROGRAM, lesson=lesson, task="")

    @cached_property
    def result(self) -> Result:
        result = check(self.program, self.course)
        if is_work_file(self.program, self.work):
            review(self.program, result)
        return result


class Check(pytest.Item):
    def __init__(
        self, lesson: Lesson, task: str, parent: Checks, **options: Any
    ) -> None:
        super().__init__(parent=parent, **options)
        self.lesson, self.task, self.checks = lesson, task, parent
        self.failure: Failure | None = None

    def runtest(self) -> None:
        result = self.checks.result
        if result.problem and not self.checks.problem_shown:
            self.checks.problem_shown = True
            raise result.problem
        if self.name == WHOLE_PROGRAM:
            if result.run.failure:
                raise result.run.failure
            if result.run.state == NOT_CHECKED:
                pytest.skip("it is run once the tasks are done, and needs a display")
            return
        verdicts = [c for task in result.tasks_of(self.lesson) for c in task.checks]
        verdict = next((each for each in verdicts if each.name == self.name), None)
        if verdict is None:
            self.session.shouldfail = "no check can run until the file is mended"
            pytest.skip("the file would not load")
        if verdict.failure:
            raise self.too_early() or verdict.failure
        if verdict.state == NOT_CHECKED:
            pytest.skip("not checked: drawing needs a display")

    def too_early(self) -> Failure | None:
        """Return a failure if the file has yet to reach this check's lesson."""
        program, number = self.checks.program, self.lesson.number
        if not 0 < program.number < number:
            return None
        reached = lesson_reached(program.source, program.game, program.number)
        ahead = set(blocks(program.source)) & new_names(program.game)[number - 1]
        if reached >= number or self.task in ahead:
            return None
        return Failure(
            f"Your file is at lesson {reached}, and this check is for lesson "
            f"{number}. Once lesson {reached} is done, `learn.py next` moves your "
            "file on."
        )

    def repr_failure(self, excinfo: Any, style: Any = None) -> Any:
        if isinstance(excinfo.value, Failure):
            self.failure = excinfo.value
            return failure_text(excinfo.value, self.checks.program.path.name)
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"lesson {self.lesson.number}: {self.name}"


def read(path: Path, game: str = "") -> Program:
    try:
        return read_program(path, game)
    except Refusal as refusal:
        raise pytest.UsageError(refusal) from None


class Plugin:
    """Collect files as Checks, and say at the end which programs they were run on."""

    def __init__(self) -> None:
        self.folder = remembered_folder()
        self.checked: list[Program] = []
        self.brief: list[Check] = []  # those whose failures this plugin shows

    def plan(self, path: Path) -> tuple[Program, list[Lesson]] | None:
        """Return the program and lessons that `path` stands for, if any."""
        raise NotImplementedError

    def summary(self) -> list[str]:
        raise NotImplementedError

    @pytest.hookimpl(hookwrapper=True)
    def pytest_collect_file(
        self, file_path: Path, parent: pytest.Collector
    ) -> Generator[None, Any, None]:
        outcome = yield
        if plan := self.plan(file_path):  # pytest itself must not import it
            checks = Checks.from_parent(
                parent,
                path=file_path,
                program=plan[0],
                course=plan[1],
                work=self.folder,
            )
            outcome.force_result([checks])

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        """Take over showing the failures, if nothing but checks is to run."""
        config = session.config
        checks = [i for i in session.items if isinstance(i, Check)]
        reporter = config.pluginmanager.get_plugin("terminalreporter")
        if reporter and checks == session.items and config.option.tbstyle == "auto":
            self.brief = checks
            config.option.tbstyle, reporter.reportchars = "no", ""

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        """Show the first failure in full, and the rest in a line each."""
        reports = terminalreporter.getreports("failed")
        checks = {check.nodeid: check for check in self.brief}
        for index, report in enumerate(reports if checks else []):
            check = checks[report.nodeid]
            if index == 0 or not check.failure:
                terminalreporter.write_sep("_", report.head_line, red=True, bold=True)
                terminalreporter.write_line(report.longreprtext)
                continue
            if index == 1:
                terminalreporter.write_sep("_", "Mend that one first. These fail too")
            line = f"{check.name}: {check.failure.advice}"
            terminalreporter.write_line(shorten(line, 120, placeholder=" ..."))

    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        if isinstance(item, Check) and self.plan(item.path):
            if item.checks.program not in self.checked:
                self.checked.append(item.checks.program)

    @pytest.hookimpl(trylast=True)
    def pytest_unconfigure(self, config: pytest.Config) -> None:
        reporter = config.pluginmanager.get_plugin("terminalreporter")
        if reporter and self.checked:
            for line in self.summary():
                reporter.write_line(line)


class WorkFolder(Plugin):
    """In the student's folder, GAME.py stands for the checks up to its lesson."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder.resolve()
        recall(self.folder)

    def plan(self, path: Path) -> tuple[Program, list[Lesson]] | None:
        games = {f"{stem_of(game)}.py": game for game in [*COURSES, *PROJECTS]}
        if path.name not in games or path.parent.resolve() != self.folder:
            return None
        program = read(path, games[path.name])
        if not program.kind.is_a_game:  # pytest runs a file of tests itself
            self.supply(program.lesson)
        elif program.kind.has_checks:
            return program, program.so_far
        return None

    def supply(self, lesson: Lesson) -> None:
        """Let a student's tests import the kit's game, if theirs is not there yet."""
        path, last = self.folder / f"{lesson.game}.py", last_lesson(lesson.game)
        if not path.exists() or read(path, lesson.game).number < last.number:
            sys.modules[lesson.game] = load(lesson.source(), str(lesson.stage_file))

    def summary(self) -> list[str]:
        return [
            f"Checked {each.path}, up to lesson {each.number}."
            if each.kind.has_lessons
            else f"Checked {each.path}."
            for each in self.checked
        ]


class KitChecks(Plugin):
    """In the kit, a checks file runs on `--file`, or else on its own stage."""

    def __init__(self, file: Path | None) -> None:
        super().__init__()
        self.mine = read(file) if file else None

    def plan(self, path: Path) -> tuple[Program, list[Lesson]] | None:
        game = path.parent.name
        for lesson in kind_called(game).lessons:
            if lesson.checks_file == path.resolve():
                stage = Program(lesson.stage_file, lesson.source(), game, lesson.number)
                return (self.mine or stage)._replace(game=game), [lesson]
        return None

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        """With --file, run nothing but the checks of that file's own game."""
        if self.mine:
            games = [self.mine.game] if self.mine.game else COURSES
            checks = [item for item in items if isinstance(item, Check)]
            items[:] = [item for item in checks if item.lesson.game in games]
            if not items:
                raise pytest.UsageError(
                    f"None of these checks is for {self.mine.path}. Name a file in "
                    f"{KIT / 'tests' / 'lessons' / self.mine.game}."
                )

    def summary(self) -> list[str]:
        if self.mine:
            return [f"Checked {self.mine.path}."]
        stages = f"{len(self.checked)} stage files"
        if len(self.checked) == 1:
            stages = self.checked[0].path.relative_to(KIT).as_posix()
        return [
            f"Checked the kit's own {stages}, not a file of yours. "
            "To check yours, add: --file YOUR_FILE.py"
        ]
