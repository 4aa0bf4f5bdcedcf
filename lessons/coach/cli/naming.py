"""Which file a command's words name, and how a student would type a command."""

import argparse
import os
import sys
from pathlib import Path
from typing import NoReturn

from coach.course import COURSES, GAMES, KIT_PROJECTS, PROJECTS, project_name
from coach.source.kinds import REMIX, kind_called
from coach.work import history
from coach.work.folder import file_of, folder, has_existed, remixes, started
from coach.work.remix import slug
from coach.work.saving import require_folder


class WrongCall(Exception):
    """The command line makes no sense."""


class Parser(argparse.ArgumentParser):
    def __init__(self) -> None:
        super().__init__(add_help=False, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise WrongCall(f"{message}. See --help.")


def typed(command: str) -> str:
    """Return a command as this student would type it."""
    script = sys.argv[0]
    if not script.endswith(".py"):
        return f"gridcade {command}"
    python = "py" if sys.platform == "win32" else Path(sys.executable).name
    if " " in script:
        script = f'"{script}"'
    return f"{python} {script} {command}"


def named(word: str) -> str:
    """Return the course, project or remix that a word names, or ""."""
    if word.lower().endswith(".py"):
        word = word[:-3]
    readings = word.casefold(), f"{REMIX}{slug(word)}".casefold()
    for game in [*COURSES, *PROJECTS, *remixes()]:
        if game.casefold() in readings or kind_called(game).stem in readings:
            return game
    project = project_name(Path(word))  # a teacher may give the folder of their own
    if project in PROJECTS and project not in KIT_PROJECTS:
        return project
    # A remix that has been deleted still has its history.
    return word if word.startswith(REMIX) and word == slug(word) else ""


def game_called(word: str) -> str:
    if game := named(word):
        return game
    said = f"There is no game called {word}" if word else "Name a game"
    raise WrongCall(f"{said}: choose from {', '.join(COURSES)}.")


def game_or_latest(word: str) -> str:
    """Return the game that a word names. With no word, it is the one saved last."""
    if word:
        return game_called(word)
    for game in started(everything=True):
        return game
    require_not_gone()
    begin = typed(f"start {GAMES[0]}")
    raise WrongCall(f"There is no game in {folder()} yet. To begin: {begin}")


def game_and_number(first: str, second: str) -> tuple[str, str]:
    """Read `[GAME] [NUMBER]`, of which either may be left out."""
    if first.isdecimal() and not second and not named(first):
        first, second = "", first
    return game_or_latest(first), second


def class_called(word: str) -> Path:
    if not word:
        raise WrongCall("Name the class's folder. See --help.")
    return Path(os.path.abspath(os.path.expanduser(word)))


def number_in(word: str, what: str, highest: int) -> int | None:
    if not word:
        return None
    if not (word.isdecimal() and len(word) < 9 and 1 <= int(word) <= highest):
        raise WrongCall(f"{what} is a number from 1 to {highest}, not {word}.")
    return int(word)


def how_to_begin(game: str) -> str:
    command = kind_called(game).command
    return f"To begin: {typed(f'{command} {game}')}" if command else ""


def require_not_gone() -> None:
    """Say so if the work folder has gone, or they may think that their work has."""
    if has_existed(folder()):
        require_folder(folder())


def require_started(game: str) -> None:
    require_not_gone()
    if not (path := file_of(game)).exists():
        ways = how_to_begin(game)
        if history.versions(path):
            ways += f"\nTo bring your file back: {typed(f'history {game}')}"
        raise WrongCall(f"There is no {path}. {ways}")
