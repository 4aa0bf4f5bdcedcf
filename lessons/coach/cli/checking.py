"""The commands that check a file: check, hint, trace and status."""

import os
import sys
from collections import Counter
from pathlib import Path

from coach.classroom.room.plan import plan_for
from coach.cli.challenging import mention, scorecard
from coach.cli.naming import (
    WrongCall,
    game_and_number,
    game_or_latest,
    named,
    number_in,
    require_not_gone,
    require_started,
    typed,
)
from coach.cli.showing import show_checked, show_notes
from coach.course import COURSES, PROJECTS, Refusal, last_lesson
from coach.judge.checker import once
from coach.source.kinds import kind_called
from coach.source.program import read_program
from coach.trace.printout import printout
from coach.verdict.as_text import failure_text, indented, wrap
from coach.verdict.meaning import Do, State, ending, ending_the_day
from coach.verdict.results import FAILED, NOT_CHECKED, Failure
from coach.work import hints, projects
from coach.work.facts import latest
from coach.work.folder import file_of, folder, is_work_file, program_of, remixes
from coach.work.progress import Checked, check_program
from coach.work.pytest_setup import set_up_pytest
from words import plural

# The words and the command for each step that may come after a lesson.
WAYS_ON = {
    Do.PLAY_MINE: ("To play", "play {} --mine"),
    Do.START_COURSE: ("To go on to it", "start {}"),
    Do.PROJECTS: ("For a project", "project"),
}
NEEDS_MENDING = {
    State.COULD_NOT_CHECK: "the checks could not run: run check",
    State.FILE_BROKEN: "something needs mending: run check",
    State.GAME_FAILS: "something needs mending: run check",
    State.OLD_TASK_FAILS: "an earlier task needs mending: run check",
}


def checked_game(game: str) -> Checked:
    require_started(game)
    set_up_pytest(folder())
    return check_program(program_of(game))


def checked_game_or_file(word: str) -> Checked:
    if word.lower() not in COURSES and os.path.isfile(word):
        program = read_program(Path(word).absolute())
        projects.require_readable(program.unknown)
        return check_program(program, is_work_file(program, folder()))
    if word and not named(word):
        projects.require_readable(word.lower())
        raise WrongCall(f"{word} is not a file, nor one of {', '.join(COURSES)}.")
    return checked_game(game_or_latest(word))


def mend_first(checked: Checked, failure: Failure) -> str:
    return f"Mend this first.\n\n{failure_text(failure, checked.program.path.name)}"


def what_next(checked: Checked) -> str:
    """Return the verdict's next steps, as commands to type."""
    program, verdict, game = checked.program, checked.verdict, checked.program.game
    is_theirs = (
        is_work_file(program, folder()) and program.path.stem == program.kind.stem
    )
    if not program.kind.has_checks or not is_theirs:
        return "" if verdict.failure else "Nothing failed."
    if verdict.failure:
        return f"For a hint: {typed(f'hint {game}')}" if verdict.task else ""
    standing, lines = verdict.standing, []
    lead = "Well done! To go on"
    if standing.finished:
        lines.append(wrap(ending(program, standing)))
        lead = "For a bonus lesson"
    elif standing.unchecked:
        lead = "Some drawing was not checked. To go on"
    ways = WAYS_ON | {Do.NEXT_LESSON: (lead, f"next {game}")}
    plan = plan_for(folder())
    if plan and plan.ends_with(program):
        verdict = ending_the_day(verdict)
    for step in verdict.next_steps:
        if step.do is Do.MORE:
            page = program.lesson.page_file
            lines.append(f"That was today's last task. Its challenges are in {page}")
            continue
        words, command = ways[step.do]
        lines.append(f"{words}: {typed(command.format(step.target))}")
    if program.kind.has_lessons and is_work_file(program, folder()):
        lines.insert(0, f"For three questions on your code: {typed(f'quiz {game}')}")
    if challenges := mention(program):
        lines.insert(0, f"{challenges}\n")
    return "\n".join(lines)


def show_line_at_fault(checked: Checked) -> None:
    """Look for it only once the verdict is on the screen."""
    program, task = checked.program, checked.verdict.task
    if not task or checked.result.problem:
        return
    sys.stdout.flush()
    for clue in once().clues(program, checked.result._replace(tasks=[task])):
        found = Failure(clue.words, line=clue.line)
        found.quote_from(program.source)
        print(f"\n{failure_text(found, program.path.name)}")


def check(game: str) -> int:
    checked = checked_game_or_file(game)
    show_checked(checked)
    if is_work_file(checked.program, folder()):
        latest.keep(checked.program, checked.verdict, checked.result.run.picture)
    show_line_at_fault(checked)
    if steps := what_next(checked):
        print(f"\n{steps}")
    return 1 if checked.verdict.failure else 0


def trace(game: str) -> int:
    checked = checked_game_or_file(game)
    if checked.result.problem:
        print(mend_first(checked, checked.result.problem))
        return 1
    if not checked.program.kind.can_step:
        raise Refusal("This file has no check to step through. Use check, or print.")
    print(printout(once(), checked.program, checked.result))
    return 0


def hint(game: str, level: str) -> int:
    game, level = game_and_number(game, level)
    wanted = number_in(level, "The hint", 3)
    checked = checked_game(game)
    if found := hints.hint(checked, wanted):
        task = found.task
        print(f"Hint {found.level} of {found.out_of} for {task.name}: {task.goal}\n")
        print(wrap(found.text))
        if found.code:
            print(f"\n{indented(found.code)}")
        if found.level < found.out_of:
            print(f"\nFor more: {typed(f'hint {game}')}")
    elif failure := checked.verdict.failure:
        print(mend_first(checked, failure))
    else:
        print(f"No task is failing, so you need no hint.\n{what_next(checked)}")
    show_notes(checked.notes, checked.offer, checked.program.path)
    return 0


def status() -> int:
    require_not_gone()
    print(f"Your work folder is {folder()}\n")
    for game in [*COURSES, *(name for name in PROJECTS if file_of(name).exists())]:
        try:
            words = progress(checked_game(game))
        except WrongCall:
            words = "not started"
        except Refusal as refusal:
            words = str(refusal)
        print(f"{game.title():12} {words}")
    if names := [kind_called(each).name for each in remixes()]:
        print(f"{'Remixes':12} {', '.join(names)}")
    return 0


def progress(checked: Checked) -> str:
    """Return where a file is, and how it stands, in one line."""
    lesson, verdict = checked.program.lesson, checked.verdict
    if not checked.program.kind.has_lessons:
        where = f"{lesson.game.title()} project"
    elif lesson.bonus:
        where = f"bonus {lesson.place}"
    else:
        where = f"{lesson.place} of {last_lesson(lesson.game).number}"
    counts = Counter(each.state for each in checked.result.tasks_of(lesson))
    how = ", ".join(
        f"{count} {'to do' if state == FAILED else state}"
        for state, count in sorted(counts.items())
    )
    if checked.offer:
        how = "some work has gone from the file: run check"
    elif verdict.state in NEEDS_MENDING:
        how = NEEDS_MENDING[verdict.state]
    elif verdict.standing.unchecked and NOT_CHECKED not in counts:
        how += "; earlier drawing not checked"
    if filled := verdict.standing.filled:
        how += f"; {plural(len(filled), 'task')} filled in by the kit"
    card = scorecard(checked.program)
    if done := len(card.all) - len(card.to_do):
        how += f"; {plural(done, 'challenge')} done"
    if verdict.standing.won:
        where = f"finished; {where}"
    return f"{where}, {lesson.title}: {how}"
