"""Find the checks of a lesson or a project, and the bugs that Test it plants."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from coach.course import Lesson, TestItLesson, import_file, lessons, mistake_in
from coach.source.blocks import blocks


class Bug(NamedTuple):
    task: str
    name: str
    source: str  # the whole game, with the bug in it
    nudge: str


class Check(NamedTuple):
    lesson: Lesson
    task: str
    name: str
    function: Callable[[Any], None]  # it is given a Trial

    def shares_task_with(self, other: "Check") -> bool:
        return (self.lesson.number, self.task) == (other.lesson.number, other.task)


# A kept child puts this back after each job, with any list that a check has lent out.
LOADED: dict[Path, dict[str, Any]] = {}


def functions_in(path: Path) -> dict[str, Any]:
    if path not in LOADED:
        LOADED[path] = vars(import_file(path))
    return LOADED[path]


def checks_of(lesson: Lesson, kind: str = "test") -> list[Check]:
    """Return the lesson's checks. Each is named KIND_TASK_what_it_checks.

    One of the kind "speed" gives a task big work, and can only lead to a tip.
    """
    checks, path = [], lesson.checks_file
    for name, function in functions_in(path).items():
        if name.startswith(f"{kind}_"):
            rest = name.removeprefix(f"{kind}_") + "_"
            if any(x == name or rest.startswith(f"{x}_") for x in lesson.set_aside):
                continue
            tasks = [t.name for t in lesson.tasks if rest.startswith(f"{t.name}_")]
            if not tasks:
                advice = f"{name} is named after no task. Call it {kind}_TASK_what."
                raise mistake_in(path, name, advice)
            checks.append(Check(lesson, max(tasks, key=len), name, function))
    needs_checks = kind == "test" and not isinstance(lesson, TestItLesson)
    for task in lesson.tasks:
        if needs_checks and not any(check.task == task.name for check in checks):
            advice = f"No function test_{task.name}_... is there to check this task."
            raise mistake_in(path, task.name, advice)
    return checks


def bugs_of(lesson: Lesson) -> list[Bug]:
    """Return the bugs that a Test it project plants."""
    bugs, game = [], lesson.source()
    for task in lesson.tasks:
        right = block.text if (block := blocks(game).get(task.name)) else ""
        if not task.mistakes or any(each.right not in right for each in task.mistakes):
            advice = f"{task.name} needs mistakes that fit the function of that name."
            raise mistake_in(lesson.checks_file, task.name, advice)
        for number, each in enumerate(task.mistakes, start=1):
            source = game.replace(right, right.replace(each.right, each.wrong))
            bugs.append(Bug(task.name, f"{task.name} {number}", source, each.says))
    return bugs


def require_sound(name: str) -> None:
    """Raise a Refusal, with a file and line, if a project's parts do not fit."""
    *earlier, project = lessons(name)
    path = project.checks_file
    LOADED.pop(path, None)  # the teacher may have changed it
    if isinstance(project, TestItLesson):
        bugs_of(project)
        if not isinstance(functions_in(path).get("STARTER"), str):
            raise mistake_in(path, "STARTER", "STARTER must be the text to start from.")
    for check in checks_of(project):
        if check.function.__code__.co_argcount != 1:
            raise mistake_in(path, check.name, "A check has one parameter, `trial`.")
    aside = earlier[0].set_aside if earlier else []
    course = all_checks(lessons(project.game))
    for each in aside:
        if not (meant := [c for c in course if each in (c.name, c.task)]):
            raise mistake_in(path, each, f"The course has no task or check {each}.")
        lesson, task = meant[0][:2]
        own = {c.name for c in course if (c.lesson, c.task) == (lesson, task)}
        if own <= set(aside):
            raise mistake_in(path, each, f"This leaves {task} no check. Set it aside.")


def all_checks(course: list[Lesson]) -> list[Check]:
    return [check for lesson in course for check in checks_of(lesson)]
