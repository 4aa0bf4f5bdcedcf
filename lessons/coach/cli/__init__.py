"""The commands of learn.py. Each prints, and returns the exit status."""

import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from types import ModuleType

from coach.classroom.room.edition import IS_TEACHERS_KIT
from coach.cli import challenging, checking, moving, starting
from coach.cli.naming import Parser, WrongCall, typed
from coach.course import COURSES, Refusal
from coach.verdict.as_text import wrap
from coach.work import projects
from coach.work.folder import folder
from coach.work.saving import CannotSave, FileInUse

USAGE = """\
Build a real game in Python, one checked lesson at a time.

With no command, the course window opens. The commands are:

  start GAME [LESSON]    begin a course, or jump to a lesson
  check [GAME | FILE]    run the checks up to your lesson
  hint [GAME] [1|2|3]    a nudge, a plan, then lines to put in order
  trace [GAME | FILE]    print the failing check's run, step by step
  challenges [GAME] [N]  check your challenges, or tick one that has no check
  quiz [GAME] [--seed N] [--practise]
                         answer questions about your own code
  next [GAME]            move your file on to the next lesson
  history GAME [N]       list the versions of your file, or bring back number N
  status                 show your progress in every course
  remix GAME NAME        copy your game, to change it with no checks in the way
  project [NAME | FOLDER]
                         list the projects, or begin the kit's or a teacher's
  play GAME [--mine]     play the finished game; with --mine, on your own rules
  class join FOLDER [--name NAME]
                         work in a class from now on
{teachers}
GAME is one of: {courses}.
If left out, it is the one you saved last. For check, hint, trace, history and
remix, it may also be a project or a remix."""
TEACHERS_USAGE = """\
  class new FOLDER [--open | --shared-login] [--group NAME]
                         make a class
  class FOLDER           print where each student is
  paper GAME [--up-to LESSON] [--copies N] --html FILE
                         write a test to print, different for each student
  report FOLDER [--roster FILE] [--feedback FOLDER] [--csv FILE] [--html FILE]
         [--project FOLDER]
                         mark a class's files
  check FILE --json OUT  mark one file, as Gradescope's results.json
"""
ELSEWHERE = (
    "To work in another folder, set the environment variable GRIDCADE_WORK to its "
    "path, or use Change folder in the course window."
)
# Each command, and the words that may follow it. Those with dashes are switches.
COMMANDS: dict[str, tuple[Callable[..., int], list[str]]] = {
    "start": (moving.start, ["game", "lesson", "--anyway"]),
    "next": (moving.go_on, ["game", "--anyway"]),
    "history": (moving.show_history, ["game", "version"]),
    "check": (checking.check, ["game"]),
    "hint": (checking.hint, ["game", "level"]),
    "trace": (checking.trace, ["game"]),
    "challenges": (challenging.challenges, ["game", "number"]),
    "status": (checking.status, []),
    "remix": (starting.remix, ["game"]),
    "project": (starting.project, ["name", "--anyway"]),
    "play": (starting.play, ["game", "--mine"]),
}
TAKE_THE_REST = ("remix", "play")  # as the remix's name, or the game's own flags


def usage() -> str:
    teachers = TEACHERS_USAGE if IS_TEACHERS_KIT else ""
    return USAGE.format(courses=", ".join(COURSES), teachers=teachers)


def perform(name: str, words: list[str]) -> int:
    if name not in COMMANDS:
        raise WrongCall(f"There is no command called {name}.\n\n{usage()}")
    command, parameters = COMMANDS[name]
    parser = Parser()
    for parameter in parameters:
        if parameter.startswith("--"):
            parser.add_argument(parameter, action="store_true")
        else:
            parser.add_argument(parameter, nargs="?", default="")
    options, rest = parser.parse_known_intermixed_args(words)
    projects.recall(folder())
    if name in TAKE_THE_REST:
        return command(rest=rest, **vars(options))
    if rest:
        raise WrongCall(f"This command does not take {rest[0]}. See --help.")
    return command(**vars(options))


def for_teachers(module: str) -> ModuleType:
    if not IS_TEACHERS_KIT:
        raise WrongCall("That needs the teacher's copy of Gridcade. See --help.")
    return import_module(module)


def hand_over(name: str, words: list[str]) -> int:
    """Some commands have options of their own, and are loaded only when wanted."""
    status: int
    if name == "class" and words and words[0].lower() == "join":
        status = import_module("coach.cli.joining").run(words[1:])
    elif name == "quiz":
        status = import_module("coach.cli.asking").quiz(words)
    elif name == "class":
        status = for_teachers("coach.cli.teaching").run_class(words)
    elif name == "paper":
        status = for_teachers("coach.cli.teaching").paper(words)
    elif name == "report":
        status = for_teachers("coach.report").run(words, typed(name))
    elif name == "check" and any(word.startswith("--json") for word in words):
        status = for_teachers("coach.report.gradescope").run(words, typed(name))
    else:
        status = perform(name, words)
    return status


def run(words: list[str], room: Path | None = None) -> int:
    """Do one command. Return 0 for success, 1 for not yet, 2 for a wrong call.

    `room` is the class whose start file it was given to.
    """
    name, rest = words[0].lower(), words[1:]
    wants_help = name == "help" or "-h" in words or "--help" in words
    if wants_help and name not in ("play", "report"):
        print(usage())
        return 0
    try:
        if room and name != "class":
            import_module("coach.cli.joining").sign_in(room)
        return hand_over(name, rest)
    except CannotSave as error:
        print(f"{error} Your work is as it was.", file=sys.stderr)
        if not isinstance(error, FileInUse):
            print(wrap(ELSEWHERE), file=sys.stderr)
        return 1
    except WrongCall as error:
        print(error, file=sys.stderr)
        return 2
    except Refusal as error:
        print(error, file=sys.stderr)
        return 1
