"""What a file's code says about it, whatever its comment and its name claim.

The file is only searched, never parsed: it may be broken, and this is the
teacher's own process.
"""

import functools
import re

from coach.course import GAMES, Lesson, lessons
from coach.program import Program

DEFINED = re.compile(r"^(?:def +|class +|(?=\w+ *[=:]))(\w+)", re.MULTILINE)
FUNCTION = re.compile(r"^def +(\w+)(.*(?:\n(?:[ \t)#].*)?)*)", re.MULTILINE)
REMARK = re.compile(r'""".*?"""|(?:^|\s)# [^\n]*', re.DOTALL)
ENOUGH = 6  # names from a course, by which a file is known to belong to it


def defined(source: str) -> set[str]:
    return set(DEFINED.findall(source))


def squeezed(code: str) -> str:
    """Return `code` without docstrings, comments or blank lines."""
    lines = REMARK.sub("", code).split("\n")
    return "\n".join(line.rstrip() for line in lines if line.strip())


def functions(source: str) -> dict[str, str]:
    return {name: squeezed(code) for name, code in FUNCTION.findall(source)}


@functools.cache
def new_names(game: str) -> list[set[str]]:
    """Return, for each lesson, the names that first appear in it."""
    seen: set[str] = set()
    found = []
    for lesson in lessons(game):
        found.append(set(lesson.names) - seen)
        seen.update(lesson.names)
    return found


@functools.cache
def answers(game: str) -> set[tuple[str, str]]:
    """Return every version of every function in a course's stages."""
    return {pair for each in lessons(game) for pair in functions(each.source()).items()}


@functools.cache
def starter(game: str, number: int) -> str:
    return lessons(game)[number - 1].starter()


@functools.cache
def stubs(game: str) -> set[tuple[str, str]]:
    """Return every function in a course's starters."""
    starters = [starter(game, lesson.number) for lesson in lessons(game)]
    return {pair for source in starters for pair in functions(source).items()}


def game_of(source: str, claimed: str) -> str:
    """Return the claimed game, unless the code is plainly another's. It may be ""."""
    theirs = defined(source)
    names = {game: theirs & set().union(*new_names(game)) for game in GAMES}
    best = max(GAMES, key=lambda game: len(names[game]))
    if not claimed:
        return best if len(names[best]) >= ENOUGH else ""
    lead = len(names[best]) - len(names[claimed])
    return best if lead >= 2 and len(names[best]) >= ENOUGH else claimed


def lesson_reached(program: Program) -> int:
    """Return the last lesson whose code is in the file. The comment breaks a tie."""
    theirs, new = defined(program.source), new_names(program.game)
    number = program.number if program.labelled else 1
    gone = {name for each in lessons(program.game) for name in each.removed.split()}
    # One function of their own that has a later lesson's name proves nothing.
    while number < len(new):
        needed = new[number] - gone
        if len(needed & theirs) * 2 <= len(needed):
            break
        number += 1
    while number > 1 and not new[number - 1] & theirs:
        number -= 1
    return number


def has_our_answers(theirs: dict[str, str], lesson: Lesson) -> bool:
    """Return True if every task of the lesson is the kit's code, word for word."""
    ours = answers(lesson.game)
    return all((task.name, theirs.get(task.name)) in ours for task in lesson.tasks)


@functools.lru_cache(maxsize=1000)
def own_answers(program: Program) -> dict[str, str]:
    """Return the tasks that the student has written in a way of their own."""
    theirs, game = functions(program.source), program.game
    ours = answers(game) | stubs(game)
    return {
        task.name: code
        for lesson in lessons(program.game)
        for task in lesson.tasks
        if (code := theirs.get(task.name)) and (task.name, code) not in ours
    }


def is_untouched(theirs: dict[str, str], lesson: Lesson, task: str) -> bool:
    """Return True if a task is still as the lesson's starter has it."""
    return theirs.get(task) == functions(starter(lesson.game, lesson.number))[task]


def is_stage(program: Program) -> bool:
    return squeezed(program.source) == squeezed(program.lesson.source())


def is_starter(program: Program) -> bool:
    return squeezed(program.source) == squeezed(starter(program.game, program.number))
