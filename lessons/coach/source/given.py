"""The code that the kit gave a student, in this release or an earlier one."""

import functools
import zipfile
from collections.abc import Set
from contextlib import suppress

from coach import KIT
from coach.course import lessons
from coach.source.blocks import blocks
from coach.source.definitions import replace, texts
from coach.source.merge import changes
from coach.source.program import Program
from coach.source.renaming import bound_names, used_names


@functools.cache
def editions(game: str, number: int) -> list[str]:
    """Return a stage as it is now, and as each release put it in students' files."""
    found = [lessons(game)[number - 1].source()]
    for path in sorted((KIT / "lessons" / "released").glob("*.zip")):
        with zipfile.ZipFile(path) as release, suppress(KeyError):  # a newer course
            found.append(release.read(f"{game}/{number:02}.py").decode())
    return found


def names_given(theirs: set[str], game: str, number: int) -> set[str]:
    """Return the names in that edition of a stage which has most nearly their names."""
    known = [bound_names(stage) for stage in editions(game, number)]
    return min(known, key=lambda names: len(names ^ theirs))


def their_stage(program: Program) -> str:
    """Return the stage of a file's lesson, with the given code that suits that file.

    Today's may call functions which a file from an earlier release does not have.
    """
    today, theirs = program.lesson.source(), blocks(program.source).keys()
    if not program.kind.has_lessons or blocks(today).keys() <= theirs:
        return today
    known = editions(program.game, program.number)
    nearest = min(known, key=lambda stage: len(blocks(stage).keys() ^ theirs))
    return today if nearest == today else replace(nearest, today, program.task_names)


def is_wiped(program: Program) -> bool:
    """Return True if a game has under half the functions that the kit gave it."""
    if not (program.kind.has_checks and program.kind.is_a_game):
        return False
    return 2 * program.source.count("def ") < their_stage(program).count("def ")


def ever_given(program: Program) -> set[str]:
    """Return the text of each definition that any release may have put in a file."""
    stages = [program.lesson.source()]
    for lesson in program.so_far:
        if not lesson.project:
            stages += editions(lesson.game, lesson.number)
    return {block.text for stage in stages for block in blocks(stage).values()}


def as_given(
    name: str, theirs: str, game: str, number: int, has: Set[str] = frozenset()
) -> str:
    """Return a definition as the kit gave it in a lesson, before their changes.

    `has` is the names in their file. If today's definition calls one that a release
    did not give, theirs is not from that release, however like it they have made it.
    """
    today, *earlier = (texts(stage) for stage in editions(game, number))
    if theirs == today.get(name):
        return theirs
    calls = used_names(today.get(name, "")) & today.keys() & has
    known = [stage.get(name) for stage in [today, *earlier] if calls <= stage.keys()]

    def distance(given: str) -> int:
        steps = changes(given.split(), theirs.split())
        return sum(end - start + len(words) for start, end, words in steps)

    if theirs in known:
        return theirs
    return min(filter(None, known), key=distance, default="")
