"""The commands of learn.py. Each prints, and returns the exit status."""

import importlib
import os
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from coach.course import COURSES, GAMES, KIT_PROJECTS, PROJECTS, last_lesson, lessons
from coach.judge.checker import once
from coach.page.place import REMIX_PAGE, page_file
from coach.play.finished import play_game
from coach.source.program import REMIX, Refusal, read_program, stem_of
from coach.source.starters import filled_in
from coach.trace.printout import printout
from coach.verdict.as_text import failure_text, heading, indented, task_list, wrap
from coach.verdict.results import FAILED, NOT_CHECKED
from coach.work import hints, history, moves, projects
from coach.work.folder import (
    file_of,
    folder,
    has_existed,
    is_work_file,
    program_of,
    remixes,
    started,
)
from coach.work.history import Version
from coach.work.progress import OWN_RULE, Checked, check_game, check_program, ending
from coach.work.pytest_setup import set_up_pytest
from coach.work.remix import make_remix, slug
from coach.work.saving import CannotSave, FileInUse, require_folder
from words import plural

USAGE = """\
Build Snake, Minesweeper and Tetris, one checked lesson at a time.

With no command, the course window opens. The commands are:

  start GAME [LESSON]    begin a course, or jump to a lesson
  check [GAME | FILE]    run the checks up to your lesson
  hint [GAME] [1|2|3]    a nudge, a plan, then the answer's lines, shuffled
  trace [GAME | FILE]    print the failing check's run, step by step
  next [GAME]            move your file on to the next lesson
  history GAME [N]       list the versions of your file, or bring back number N
  status                 show your progress in every course
  remix GAME NAME        copy your game, to change it with no checks in the way
  project [NAME | FOLDER]
                         list the projects, or begin the kit's or a teacher's
  play GAME [--mine]     play the finished game; with --mine, on your own rules
  report FOLDER [--roster FILE] [--feedback FOLDER] [--csv FILE] [--html FILE]
         [--project FOLDER]
                         mark a class's files
  check FILE --json OUT  mark one file, as Gradescope's results.json

GAME is snake, minesweeper or tetris, or sketch: three lessons for those new to
functions. If left out, it is the one you saved last. For check, hint, trace,
history and remix, it may also be a project or a remix."""
REOPEN = "If an editor still shows the old text, open the file again."
ELSEWHERE = (
    "To work in another folder, set the environment variable GRIDCADE_WORK to its "
    "path, or use Change folder in the course window."
)


class WrongCall(Exception):
    """The command line makes no sense."""


def typed(command: str) -> str:
    """Return a command as this student would type it."""
    script = sys.argv[0]
    if not script.endswith(".py"):
        return f"gridcade {command}"
    python = "py" if sys.platform == "win32" else Path(sys.executable).name
    return (
        f'{python} "{script}" {command}'
        if " " in script
        else f"{python} {script} {command}"
    )


def named(word: str) -> str:
    """Return the course, project or remix that a word names, or ""."""
    word = word[:-3] if word.lower().endswith(".py") else word
    for game in [*COURSES, *PROJECTS, *remixes()]:
        names = game.casefold(), stem_of(game)
        if {word.casefold(), f"{REMIX}{slug(word)}".casefold()}.intersection(names):
            return game
    # A remix that has been deleted still has its history.
    return word if word.startswith(REMIX) and word == slug(word) else ""


def take_course(words: list[str], needed: bool = False) -> str:
    """As `take_game`, for a command that works on lessons."""
    game = take_game(words, needed) if words else "".join(started()[:1])
    if (game := game or take_game(words, needed)) not in COURSES:
        how = f" To begin it: {typed(f'project {game}')}" * (game in PROJECTS)
        raise WrongCall(f"{game} has no lessons to move through.{how}")
    return game


def take_game(words: list[str], needed: bool = False) -> str:
    """Take the game from the front of `words`, or else find the one last saved."""
    if words and (game := named(words[0])):
        del words[0]
        return game
    if needed or words and not words[0].isdecimal():
        said = f"There is no game called {words[0]}" if words else "Name a game"
        raise WrongCall(f"{said}: choose from {', '.join(COURSES)}.")
    if not (games := started(everything=True)):
        require_not_gone()
        raise WrongCall(
            f"There is no game in {folder()} yet. To begin: {typed('start snake')}"
        )
    return games[0]


def take_number(words: list[str], what: str, highest: int) -> int | None:
    if not words:
        return None
    word = words.pop(0)
    if not (word.isdecimal() and len(word) < 9 and 1 <= int(word) <= highest):
        raise WrongCall(f"{what} is a number from 1 to {highest}, not {word}.")
    return int(word)


def take_flag(words: list[str], flag: str) -> bool:
    found = flag in words
    words[:] = [word for word in words if word != flag]
    return found


def require_no_more(words: list[str]) -> None:
    if words:
        raise WrongCall(f"This command does not take {words[0]}. See --help.")


def checked_game(game: str) -> Checked:
    require_started(game)
    set_up_pytest(folder())
    return check_game(game)


def require_not_gone() -> None:
    """Say so if the work folder has gone, or they may think that their work has."""
    if has_existed(folder()):
        require_folder(folder())


def require_started(game: str) -> None:
    require_not_gone()
    if not (path := file_of(game)).exists():
        command = "project" if game in PROJECTS else "start"
        ways = f"To begin: {typed(f'{command} {game}')}" * (not game.startswith(REMIX))
        if history.versions(path):
            ways += f"\nTo bring your file back: {typed(f'history {game}')}"
        raise WrongCall(f"There is no {path}. {ways}")


def show_checked(checked: Checked) -> None:
    program, result = checked.program, checked.result
    if program.game:
        print(f"{heading(program.lesson)}\nChecked {program.path}\n")
        print(task_list(result, program.lesson))
    else:
        print(f"{program.remix} is a remix, so it has no checks.\nRan {program.path}")
    if checked.filled:
        print(f"\n{wrap('Filled in by the kit: ' + ', '.join(checked.filled))}")
    if result.failure:
        print(f"\n{failure_text(result.failure, program.path.name)}")
    tips = [f"Tip: {tip}" for tip in result.tips]
    show_notes([*tips, *checked.notes], checked.offer, program.path)
    if checked.passed_last:
        print(f"\nThis passed in version {checked.passed_last.number}. {OWN_RULE}")
        print(f"To do that: {typed(f'remix {program.game} NAME')}")


def show_notes(notes: list[str], offer: Version | None, path: Path) -> None:
    for note in notes:
        print(f"\n{note if '# Gridcade' in note else wrap(note)}")
    if offer:
        print(f"To bring it back: {typed(f'history {path.stem} {offer.number}')}")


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
    lesson = move.lesson
    print(f"{heading(lesson)}\nYour file is {move.path}")
    if move.changed:
        print("", *(f"  - {task.name}: {task.goal}" for task in lesson.tasks), sep="\n")
    show_notes(move.notes, move.offer, move.path)
    if move.changed:
        print(f"\n{REOPEN}")
    print(f"To see how you are doing: {typed(f'check {lesson.game}')}")
    return 0


def start(words: list[str]) -> int:
    anyway, game = take_flag(words, "--anyway"), take_course(words, needed=True)
    number = take_number(words, "The lesson", len(lessons(game)))
    require_no_more(words)
    move = partial(moves.start, game, number, anyway)
    return make_move(f"start {game} {number}", move)


def go_on(words: list[str]) -> int:
    anyway, game = take_flag(words, "--anyway"), take_course(words)
    require_no_more(words)
    require_started(game)
    return make_move(f"next {game}", partial(moves.go_on, game, anyway))


def take_checked(words: list[str]) -> Checked:
    """Check the game or file that `words` name, or else the game last saved."""
    require_no_more(words[1:])
    if words and words[0].lower() not in COURSES and os.path.isfile(words[0]):
        program = read_program(Path(words[0]).absolute())
        projects.require_readable(program.unknown)
        return check_program(program, is_work_file(program, folder()))
    if words and not named(words[0]):
        projects.require_readable(words[0].lower())
        raise WrongCall(f"{words[0]} is not a file, nor one of {', '.join(COURSES)}.")
    return checked_game(take_game(words))


def check(words: list[str]) -> int:
    if any(word.startswith("--json") for word in words):
        return launch("coach.report.gradescope", words, "check")
    show_checked(checked := take_checked(words))
    if step := next_step(checked):
        print(f"\n{step}")
    return 0 if checked.result.passed else 1


def trace(words: list[str]) -> int:
    checked = take_checked(words)
    if problem := checked.result.problem:
        print(f"Mend this first.\n\n{failure_text(problem, checked.program.path.name)}")
        return 1
    if not checked.program.game or checked.program.lesson.is_test_it:
        raise Refusal("This file has no check to step through. Use check, or print.")
    print(printout(once(), checked.program, checked.result))
    return 0


def next_step(checked: Checked) -> str:
    program, result, game = checked.program, checked.result, checked.program.game
    is_theirs = is_work_file(program, folder())
    if not game or not is_theirs or program.path.name != file_of(game).name:
        return "Nothing failed." if result.passed else ""
    if not result.passed:
        asks = result.stuck and not result.problem
        return f"For a hint: {typed(f'hint {game}')}" if asks else ""
    steps = [wrap(ending(checked))] if checked.finished else []
    if checked.finished and game in GAMES:
        steps.append(f"To play: {typed(f'play {game} --mine')}")
    if checked.finished and game == COURSES[0]:
        steps.append(f"To build a game: {typed(f'start {GAMES[0]}')}")
    if checked.finished and program.lesson.game in GAMES:
        steps.append(f"For a project: {typed('project')}")
    if program.number < len(lessons(game)):
        verdict = "Some drawing was not checked." if result.unchecked else "Well done!"
        lead = "For a bonus lesson" if checked.finished else f"{verdict} To go on"
        steps.append(f"{lead}: {typed(f'next {game}')}")
    return "\n".join(steps)


def hint(words: list[str]) -> int:
    game = take_game(words)
    level = take_number(words, "The hint", 3)
    require_no_more(words)
    checked = checked_game(game)
    if found := hints.hint(checked, level):
        task, level, text, count = found
        print(f"Hint {level} of {count} for {task.name}: {task.goal}\n")
        if level < 3:
            more = f"\n\nFor more: {typed(f'hint {game}')}" * (level < count)
            print(wrap(text) + more)
        else:
            print(f"Put these lines in order, and indent them:\n\n{indented(text)}")
    elif failure := checked.result.failure:
        print(f"Mend this first.\n\n{failure_text(failure, checked.program.path.name)}")
    else:
        print(f"No task is failing, so you need no hint.\n{next_step(checked)}")
    show_notes(checked.notes, checked.offer, checked.program.path)
    return 0


def passes(version: Version, path: Path) -> str:
    """Return what passed in a version, naming the tasks of its own lesson."""
    if version.passed is None or not version.lesson:
        return "not checked"
    program = version.program(path)
    if not program.game:
        return "not checked"
    filled = filled_in(program)
    own = [name for name in version.passed if name not in filled]
    parts = [task.name for task in program.lesson.tasks if task.name in own]
    if earlier := len(own) - len(parts):
        parts.append(plural(earlier, "earlier task"))
    kits = f"; {len(filled)} filled in by the kit" * bool(filled)
    return (", ".join(parts) or "nothing") + kits


def show_history(words: list[str]) -> int:
    game = take_game(words)
    require_not_gone()
    path = file_of(game)
    if not (found := history.versions(path)):
        print(f"{path} has no history yet. Each version that is checked joins it.")
        return 1 if words else 0
    number = take_number(words, "The version", len(found))
    require_no_more(words)
    if number:
        program = history.bring_back(path, number)
        where = f", at lesson {program.number}" * (program.game in COURSES)
        print(f"Version {number} is back in {path}{where}.")
        print(f"What the file held before is in its history.\n{REOPEN}")
        return 0
    print(f"{'Version':>7}  {'Time':16}  Lesson  {'Kept because':15}  Passed")
    for each in reversed(found):
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(each.time))
        signed = f" (signed with code {each.signer})" * bool(each.signer)
        lesson = each.lesson if each.game in COURSES else "-"
        about = f"{lesson:>6}  {each.why:15}  {passes(each, path)}{signed}"
        print(f"{each.number:7}  {when}  {about}")
    print(f"\nTo bring one back, add its number: {typed(f'history {game} 1')}")
    return 0


def status(words: list[str]) -> int:
    require_no_more(words)
    require_not_gone()
    print(f"Your work folder is {folder()}\n")
    for game in [*COURSES, *(name for name in PROJECTS if file_of(name).exists())]:
        try:
            words_on = progress(checked_game(game))
        except WrongCall:
            words_on = "not started"
        except Refusal as refusal:
            words_on = str(refusal)
        print(f"{game.title():12} {words_on}")
    if names := [each.removeprefix(REMIX) for each in remixes()]:
        print(f"{'Remixes':12} {', '.join(names)}")
    return 0


def progress(checked: Checked) -> str:
    lesson, result = checked.program.lesson, checked.result
    where = f"lesson {lesson.number} of {last_lesson(lesson.game).number}"
    if lesson.bonus:
        where = f"bonus lesson {lesson.number}"
    if lesson.project:
        where = f"{lesson.game.title()} project"
    states = [each.state for each in result.tasks_of(lesson)]
    how = ", ".join(
        f"{states.count(state)} {'to do' if state == FAILED else state}"
        for state in sorted(set(states))
    )
    if checked.offer:
        how = "some work has gone from the file: run check"
    elif result.problem or not result.passed and FAILED not in states:
        how = "something needs mending: run check"
    elif result.stuck and result.stuck.lesson != lesson:
        how = "an earlier task needs mending: run check"
    elif result.unchecked and NOT_CHECKED not in states:
        how += "; earlier drawing not checked"
    if checked.filled:
        how += f"; {plural(len(checked.filled), 'task')} filled in by the kit"
    return f"{'finished; ' if checked.won else ''}{where}, {lesson.title}: {how}"


def remix(words: list[str]) -> int:
    game = take_game(words, needed=True)
    if not words:
        raise WrongCall(f"Give your remix a name: {typed(f'remix {game} Lasers')}")
    require_started(game)
    made = make_remix(program_of(game), " ".join(words))
    print(f"Your remix is {made.path}\nNo check holds it back. Run it as it is.")
    print(f"For lives, a best score, pictures and sound, read {REMIX_PAGE}")
    print(f"For help with an error: {typed(f'check {made.path.stem}')}")
    print(f"\n{file_of(game).name} is as it was. To take a rule of your own out of it,")
    print(f"bring back a version that passed: {typed(f'history {game}')}")
    return 0


def project(words: list[str]) -> int:
    anyway = take_flag(words, "--anyway")
    require_no_more(words[1:])
    if not words:
        for name in PROJECTS:
            lesson, begun = last_lesson(name), " (begun)" * file_of(name).exists()
            about = lesson.ideas or lesson.title
            print(f"{name:17} {lesson.game.title():12} {about}{begun}")
        print(f"\nTo begin one: {typed('project rocks')}")
        return 0
    name = named(words[0])
    if name not in KIT_PROJECTS and os.path.exists(words[0]):
        briefs = importlib.import_module("coach.page.briefs")  # as for `launch`
        name = projects.open_folder(Path(words[0]), briefs.check_brief)
    elif name not in PROJECTS:
        projects.require_readable(words[0].lower())
        raise WrongCall(
            f"{words[0]} is not a folder, nor one of {', '.join(PROJECTS)}."
        )
    try:
        move = projects.begin(name, anyway)
    except projects.Unfinished as refusal:
        again = typed(f"project {name} --anyway")
        print(f"{wrap(str(refusal))}\nTo start from the kit's game instead: {again}")
        return 1
    print(f"{heading(move.lesson)}\nYour file is {move.path}")
    print(f"Its brief is in the course window, and in {page_file(move.lesson)}\n")
    print(*(f"  - {task.name}: {task.goal}" for task in move.lesson.tasks), sep="\n")
    show_notes(move.notes, move.offer, move.path)
    print(f"\nTo see how you are doing: {typed(f'check {name}')}")
    return 0


def play(words: list[str]) -> int:
    mine, game = take_flag(words, "--mine"), take_game(words, needed=True)
    if game not in GAMES:
        raise WrongCall(f"The games to play are {', '.join(GAMES)}.")
    play_game(game, words, file_of(game) if mine else None)
    return 0


def report(words: list[str]) -> int:
    return launch("coach.report", words, "report")


def launch(front_end: str, words: list[str], command: str) -> int:
    """Hand a command to another front end, which no other command need load."""
    status: int = importlib.import_module(front_end).run(words, typed(command))
    return status


COMMANDS = {each.__name__: each for each in (start, check, hint, status, play, report)}
COMMANDS |= {"next": go_on, "history": show_history, "trace": trace}
COMMANDS |= {"remix": remix, "project": project}


def run(words: list[str]) -> int:
    """Do one command. Return 0 for success, 1 for not yet, 2 for a wrong call."""
    name = words[0].lower()
    if (
        name == "help"
        or name not in ("play", "report")
        and {"-h", "--help"}.intersection(words)
    ):
        print(USAGE)
        return 0
    try:
        if name not in COMMANDS:
            raise WrongCall(f"There is no command called {words[0]}.\n\n{USAGE}")
        if name != "report" and not any(word.startswith("--json") for word in words):
            projects.recall(folder())
        return COMMANDS[name](words[1:])
    except CannotSave as error:
        print(f"{error} Your work is as it was.", file=sys.stderr)
        if not isinstance(error, FileInUse):
            print(wrap(ELSEWHERE), file=sys.stderr)
        return 1
    except (WrongCall, Refusal) as error:
        print(error, file=sys.stderr)
        return 2 if isinstance(error, WrongCall) else 1
