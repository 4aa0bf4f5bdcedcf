"""Choose what the verdict says about a result, and the one thing to do next."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from coach.course import COURSES, GAMES, lessons
from coach.source.blocks import blocks
from coach.source.program import Program
from coach.source.starters import filled_in, is_untouched
from coach.verdict.results import DONE, FAILED, NOT_CHECKED, Result, TaskResult, worst
from coach.window.file_commands import FileCommands
from coach.window.verdict_pane import Verdict
from coach.window.widgets import BROKEN, FILLED, NOW, TO_DO, Action, Choice
from coach.work.progress import Checked, ending

HEADINGS = {
    DONE: "{} works!",
    FILLED: "The kit filled in {}",
    NOT_CHECKED: "{} could not be checked",
}


class Ways(NamedTuple):
    """What a verdict's button can do."""

    choose_task: Callable[[str], object]
    next_lesson: Action
    file: FileCommands


def results_of(result: Result, task: str) -> list[TaskResult]:
    """Return a task's result in each lesson that sets it."""
    return [each for each in result.tasks if each.task.name == task]


def failing(result: Result, task: str) -> TaskResult | None:
    failed = (each for each in results_of(result, task) if each.state == FAILED)
    return next((t for t in failed if t.lesson.number > result.knock_on), None)


def unfinished_helper(program: Program, result: Result, mine: TaskResult) -> str:
    """Return an earlier task that fails, if this one calls it, however indirectly."""
    code, reached = blocks(program.source), [mine.task.name]
    for name in reached:
        called = (
            re.findall(r"(?<![\w.])(\w+)\(", code[name].text) if name in code else []
        )
        reached += (code.keys() & called) - set(reached)
    earlier = [each.task.name for each in result.tasks[: result.tasks.index(mine)]]
    return next((n for n in earlier if n in reached[1:] and failing(result, n)), "")


def state_of(program: Program, result: Result | None, task: str) -> str:
    """Return a task's badge."""
    if not result:
        return TO_DO
    own = results_of(result, task)
    if (state := worst([each.state for each in own])) == FAILED:
        return TO_DO if own[-1].lesson.number == program.number else BROKEN
    return FILLED if task in filled_in(program) else state


def judge(
    program: Program, result: Result, task: str, whole: bool, ways: Ways
) -> Verdict:
    """Return the verdict for somebody who is working on `task`."""
    verdict = verdict_on(program, result, task, whole, ways)
    if program.game and program.lesson.is_test_it:  # whose checks are the student's own
        return verdict._replace(steps=None)
    return verdict


def verdict_on(
    program: Program, result: Result, task: str, whole: bool, ways: Ways
) -> Verdict:
    if not result.was_checked:
        return Verdict(BROKEN, "It could not be checked", failure=result.problem)
    if problem := result.problem:
        heading = f"Look at line {problem.line}" if problem.line else "It cannot run"
        return Verdict(BROKEN, heading, failure=problem)
    if mine := failing(result, task):
        is_new = is_untouched(program.source, program.lesson, mine.task)
        heading = f"Your task: {mine.task.goal}" if is_new else f"Not yet: {task}"
        heading = f"Not yet: {mine.task.goal}" if mine.lesson.project else heading
        if not (skipped := unfinished_helper(program, result, mine)):
            return Verdict(NOW, heading, failure=mine.failure, steps=mine)
        words = [f"`{task}` needs `{skipped}`, which does not work yet. Do that first."]
        back: Choice = f"Go to {skipped}", partial(ways.choose_task, skipped)
        return Verdict(NOW, heading, words, mine.failure, back, mine)
    stuck, onward = result.stuck, None
    if stuck:
        name, is_old = stuck.task.name, stuck.lesson.number < program.number
        label = f"Go to {name}" if is_old else f"Next task: {name}"
        onward = label, partial(ways.choose_task, name)
        if is_old:
            heading = f"{name}, from lesson {stuck.lesson.number}, fails now"
            return Verdict(BROKEN, heading, (), stuck.failure, onward, stuck)
    elif result.run.failure:
        return Verdict(
            BROKEN, "Your game does not work yet", failure=result.run.failure
        )
    if not (own := results_of(result, task)):
        return Verdict(DONE, "It runs", ["Press F5 to play it.", *result.tips])
    if whole and not stuck:
        return lesson_done(Checked(program, result, []), ways)._replace(steps=own[-1])
    state, tasks = state_of(program, result, task), result.tasks_of(program.lesson)
    kind = "project" if program.lesson.project else "lesson"
    done = sum(each.state != FAILED for each in tasks)
    words = [f"You have done {done} of the {len(tasks)} tasks in this {kind}."]
    if own[-1].lesson.project and state == DONE:
        return Verdict(
            state, f"Done: {own[-1].task.goal}", words, None, onward, own[-1]
        )
    return Verdict(
        state, HEADINGS.get(state, "{}").format(task), words, None, onward, own[-1]
    )


def lesson_done(checked: Checked, ways: Ways) -> Verdict:
    program, words = (
        checked.program,
        ["Press F5 to see what you have made. The page has more to try."],
    )
    if program.lesson.project:
        words = [ending(checked), *checked.result.tips]
        more: Choice = "More projects", ways.file.open_projects
        return Verdict(DONE, "The project is done!", words, None, more)
    heading = f"Lesson {program.number} is done!"
    onward: Choice | None = None
    if checked.finished and ways.file.in_course:
        words = [ending(checked)]
        if program.game in GAMES:
            onward = "Play my rules", ways.file.play_mine
        elif program.game == COURSES[0]:
            onward = f"Start {GAMES[0].title()}", ways.file.start_first_game
    if ways.file.in_course and (rest := lessons(program.game)[program.number :]):
        kind = "Bonus" if rest[0].bonus else "Next"
        onward = f"{kind} lesson: {rest[0].title}", ways.next_lesson
    if checked.filled:
        words.append(f"Filled in by the kit: {', '.join(checked.filled)}.")
    if checked.result.unchecked:
        words.append("Some drawing could not be checked.")
    return Verdict(DONE, heading, [*words, *checked.result.tips], None, onward)
