"""The commands that begin something beside the course: remix, project and play."""

import importlib
import os
from pathlib import Path

from coach.cli.naming import WrongCall, game_called, named, require_started, typed
from coach.cli.showing import show_tasks_and_notes
from coach.course import GAMES, KIT_PROJECTS, PROJECTS, last_lesson
from coach.page.place import REMIX_PAGE, page_file
from coach.play.finished import play_game
from coach.verdict.as_text import wrap
from coach.work import projects
from coach.work.folder import file_of, program_of
from coach.work.remix import make_remix


def remix(game: str, rest: list[str]) -> int:
    game = game_called(game)
    if not rest:
        raise WrongCall(f"Give your remix a name: {typed(f'remix {game} Lasers')}")
    require_started(game)
    made = make_remix(program_of(game), " ".join(rest))
    print(f"Your remix is {made.path}\nNo check holds it back. Run it as it is.")
    print(f"For lives, a best score, pictures and sound, read {REMIX_PAGE}")
    print(f"For help with an error: {typed(f'check {made.path.stem}')}")
    print(f"\n{file_of(game).name} is as it was. To take a rule of your own out of it,")
    print(f"bring back a version that passed: {typed(f'history {game}')}")
    return 0


def list_projects() -> None:
    for name in PROJECTS:
        lesson = last_lesson(name)
        about = lesson.ideas or lesson.title
        if file_of(name).exists():
            about += " (begun)"
        print(f"{name:17} {lesson.subject:12} {about}")
    print(f"\nTo begin one: {typed(f'project {next(iter(PROJECTS))}')}")


def project_called(word: str) -> str:
    """Return the name of a project, which may be given as a teacher's folder."""
    name = named(word)
    if name not in KIT_PROJECTS and os.path.exists(word):
        briefs = importlib.import_module(
            "coach.page.briefs"
        )  # no other command needs it
        return projects.open_folder(Path(word), briefs.check_brief)
    if name not in PROJECTS:
        projects.require_readable(word.lower())
        raise WrongCall(f"{word} is not a folder, nor one of {', '.join(PROJECTS)}.")
    return name


def project(name: str, anyway: bool) -> int:
    if not name:
        list_projects()
        return 0
    name = project_called(name)
    try:
        move = projects.begin(name, anyway)
    except projects.Unfinished as refusal:
        again = typed(f"project {name} --anyway")
        print(f"{wrap(str(refusal))}\nTo start from the kit's game instead: {again}")
        return 1
    print(f"{move.lesson.heading}\nYour file is {move.path}")
    print(f"Its brief is in the course window, and in {page_file(move.lesson)}")
    show_tasks_and_notes(move)
    print(f"\nTo see how you are doing: {typed(f'check {name}')}")
    return 0


def play(game: str, mine: bool, rest: list[str]) -> int:
    game = named(game)
    if game not in GAMES:
        raise WrongCall(f"The games to play are {', '.join(GAMES)}.")
    play_game(game, rest, file_of(game) if mine else None)
    return 0
