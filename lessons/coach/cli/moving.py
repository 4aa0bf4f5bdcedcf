"""The commands that change which lesson or version a file is at."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from coach.cli.naming import (
    WrongCall,
    game_and_number,
    game_called,
    game_or_latest,
    how_to_begin,
    number_in,
    require_not_gone,
    require_started,
    typed,
)
from coach.cli.showing import show_checked, show_tasks_and_notes
from coach.course import lessons
from coach.source.kinds import kind_called
from coach.source.starters import filled_in
from coach.verdict.as_text import wrap
from coach.work import facts, history, moves
from coach.work.folder import file_of, started
from coach.work.history import Version
from words import plural

REOPEN = "If an editor still shows the old text, open the file again."


def require_lessons(game: str) -> None:
    if not kind_called(game).has_lessons:
        words = f"{game} has no lessons to move through. {how_to_begin(game)}"
        raise WrongCall(words.strip())


def make_move(command: str, make: Callable[[], moves.Move]) -> int:
    try:
        move = make()
    except moves.NotYet as refusal:
        show_checked(refusal.checked)
        print(f"\n{refusal}")
        return 1
    except moves.Clash as clash:
        print("Your file has not been changed.", *map(wrap, clash.costs), sep="\n\n")
        print("\nYour history keeps the file as it is now, whichever you choose.")
        print(f"To go on all the same: {typed(f'{command} --anyway')}")
        return 1
    print(f"{move.lesson.heading}\nYour file is {move.path}")
    show_tasks_and_notes(move)
    if move.changed:
        print(f"\n{REOPEN}")
    print(f"To see how you are doing: {typed(f'check {move.lesson.game}')}")
    return 0


def start(game: str, lesson: str, anyway: bool) -> int:
    game = game_called(game)
    require_lessons(game)
    number = number_in(lesson, "The lesson", len(lessons(game)))
    move = partial(moves.start, game, number, anyway)
    if not file_of(game).exists():
        print(wrap(facts.FOR_COMMANDS), end="\n\n")
    return make_move(f"start {game} {number}", move)


def go_on(game: str, anyway: bool) -> int:
    latest_course = next(iter(started()), "")
    game = game_or_latest(game or latest_course)
    require_lessons(game)
    require_started(game)
    return make_move(f"next {game}", partial(moves.go_on, game, anyway))


def what_passed(version: Version, path: Path) -> str:
    """Return what passed in a version, naming the tasks of its own lesson."""
    program = version.program(path)
    if version.passed is None or not program.kind.has_checks:
        return "not checked"
    filled = filled_in(program)
    own = [name for name in version.passed if name not in filled]
    parts = [task.name for task in program.lesson.tasks if task.name in own]
    if earlier := len(own) - len(parts):
        parts.append(plural(earlier, "earlier task"))
    words = ", ".join(parts) or "nothing"
    if filled:
        words += f"; {len(filled)} filled in by the kit"
    return words


def show_history(game: str, version: str) -> int:
    game, version = game_and_number(game, version)
    require_not_gone()
    path, has_lessons = file_of(game), kind_called(game).has_lessons
    if not (found := history.versions(path)):
        print(f"{path} has no history yet. Each version that is checked joins it.")
        return 1 if version else 0
    if number := number_in(version, "The version", len(found)):
        program = history.bring_back(path, number)
        where = f", at lesson {program.number}" if has_lessons else ""
        print(f"Version {number} is back in {path}{where}.")
        print(f"What the file held before is in its history.\n{REOPEN}")
        return 0
    print(f"{'Version':>7}  {'Time':16}  Lesson  {'Kept because':15}  Passed")
    for each in reversed(found):
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(each.time))
        lesson, passed = each.lesson if has_lessons else "-", what_passed(each, path)
        if each.signer:
            passed += f" (signed with code {each.signer})"
        print(f"{each.number:7}  {when}  {lesson:>6}  {each.why:15}  {passed}")
    print(f"\nTo bring one back, add its number: {typed(f'history {game} 1')}")
    return 0
