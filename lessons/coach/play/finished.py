"""Run a finished game, on its own rules or on the student's."""

import importlib
import runpy
import sys
from collections.abc import Sequence
from pathlib import Path

from coach import KIT
from coach.checks.loading import load
from coach.course import about, last_lesson
from coach.source.program import Program, Refusal
from coach.verdict.standing import Standing
from coach.work.folder import program_of
from coach.work.progress import check_program


def why_unfinished(program: Program, standing: Standing) -> str:
    """Return why a file cannot run the full game yet, or "" if it can."""
    last = last_lesson(program.game).number
    if program.number < last:
        return (
            f"The full game needs the rules from all {last} lessons, and you are on "
            f"lesson {program.number}. Until then, run {program.path.name} itself."
        )
    if not standing.finished:
        return "Nearly there: the full game needs all of your checks to pass."
    return ""


def finished_program(game: str, work: Path) -> Program:
    """Return the student's file, or raise Refusal if it cannot run the game yet."""
    checked = check_program(program_of(game, work))
    if reason := why_unfinished(checked.program, checked.verdict.standing):
        raise Refusal(reason)
    return checked.program


def play_game(game: str, flags: Sequence[str], mine: Path | None = None) -> None:
    """Become the game: this process runs it, so a window starts another for it.

    `mine` is the student's file, if the game is to run on their rules.
    """
    if mine:
        program = finished_program(game, mine.parent)
        rules = load(program.source, str(program.path))
        course = about(game)
        sys.modules[f"rules.{course.rules}"] = rules
        setattr(importlib.import_module("rules"), course.rules, rules)
        flags = [*flags, "--practice", *course.flags]
    script = str(KIT / "games" / f"{game}.py")
    sys.argv = [script, *flags]
    runpy.run_path(script, run_name="__main__")
