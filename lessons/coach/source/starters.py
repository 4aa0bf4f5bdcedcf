"""What the kit writes in a student's file: a task's stub, or its answer filled in.

A task that was filled in has a comment in it, for the student to read. It is also
listed under the lesson comment, where no edit to the function can reach:

    # The kit filled in: draw_cell, draw_badge, draw_wall

Either one is enough, as release 0.2.0 wrote no list. Neither matters while the code
differs from the kit's.
"""

import ast
import functools
import re
import textwrap

from coach.course import Lesson, Task, lessons
from coach.source.blocks import blocks
from coach.source.definitions import (
    compiles,
    indent_of,
    replace,
    split_function,
    steps_of,
    texts,
)
from coach.source.given import editions
from coach.source.program import COMMENT, Program, labelled

WRITE_HERE = "# Write your code here."
DEFINE_HERE = "None  # Delete this line, and write your def here."
FILLED_IN = "# Filled in by the kit. It is yours once you rewrite it."
LIST_START = "# The kit filled in: "
LIST_LINE = re.compile(rf"^[ \t]*{LIST_START}(.*)\n", re.MULTILINE)
MARK_LINE = re.compile(rf"\n[ \t]*{re.escape(FILLED_IN)}[ \t]*$", re.MULTILINE)
LIST_WIDTH = 80


def placeholder(task: Task) -> str:
    """Return the line that keeps the place of a function that they will define."""
    return f"{task.name} = {DEFINE_HERE}"


def starter_of(lesson: Lesson) -> str:
    """Return the stage with this lesson's tasks left to do."""
    source = lesson.source()
    new, old = texts(source), texts(lesson.source_before())
    undone = []
    for task in lesson.tasks:
        body = f"    {WRITE_HERE}\n    {task.stub}"
        if task.name in old:
            body = split_function(old[task.name])[1]
        begun = f"{split_function(new[task.name])[0]}\n{body}"
        undone.append(begun if task.stub else placeholder(task))
    return replace(source, "\n".join(undone), [task.name for task in lesson.tasks])


def tasks_up_to(game: str, number: int) -> list[str]:
    """Return the name of every task in the first `number` lessons, once each."""
    so_far = lessons(game)[:number]
    return list(dict.fromkeys(task.name for each in so_far for task in each.tasks))


def marked(source: str, tasks: list[str]) -> str:
    """Return `source` with a line in each of `tasks` to say that it was filled in."""
    answers = texts(source)
    functions = []
    for name in tasks:
        head, body = split_function(answers[name])
        indent = indent_of(body.lstrip("\n").partition("\n")[0]) or "    "
        functions.append(f"{head}\n{indent}{FILLED_IN}\n{body}")
    return replace(source, "\n".join(functions), tasks)


def with_list(source: str, tasks: list[str]) -> str:
    """Return `source` with `tasks`, and no others, listed as filled in."""
    source = LIST_LINE.sub("", source)
    lines = textwrap.wrap(", ".join(tasks), LIST_WIDTH - len(LIST_START))
    listing = "".join(f"\n{LIST_START}{line}" for line in lines)
    return COMMENT.sub(lambda comment: comment[0] + listing, source, count=1)


def fresh_file(lesson: Lesson) -> str:
    """Return the file of a student who begins the course at `lesson`."""
    earlier = tasks_up_to(lesson.game, lesson.number - 1)
    return with_list(labelled(marked(starter_of(lesson), earlier), lesson), earlier)


@functools.lru_cache(maxsize=500)
def code_in(function: str) -> str:
    """Return what a function does, without its layout, comments or docstring."""
    try:
        node = ast.parse(function).body[0]  # its block may end in a stray line
    except (SyntaxError, ValueError, IndexError):
        return function
    if not isinstance(node, ast.FunctionDef):
        return function
    return "\n".join(map(ast.dump, steps_of(node)))


def code_of(source: str, name: str) -> str | None:
    """Return `code_in` one function of a file, or None if it has no such function."""
    block = blocks(source).get(name)
    return code_in(block.text) if block else None


def is_untouched(source: str, lesson: Lesson, task: Task) -> bool:
    """Return True if a task is still as the lesson's starter has it."""
    stub = code_in(f"def task():\n    {task.stub}" if task.stub else placeholder(task))
    start = code_of(lesson.source_before(), task.name) or stub
    return code_of(source, task.name) == start


def kits_answers(program: Program, name: str) -> set[str | None]:
    """Return the code that the kit may have filled in for a task."""
    setting = [
        lesson.number
        for lesson in program.so_far
        if name in [task.name for task in lesson.tasks]
    ]
    if len(setting) > 1 and setting[-1] == program.number:
        setting.pop()  # this lesson reworks it, so that answer is the student's doing
    stages = [stage for number in setting for stage in editions(program.game, number)]
    return {code_of(stage, name) for stage in stages} - {None}


def filled_in(program: Program) -> list[str]:
    """Return the tasks that the kit filled in, and whose code is still the kit's."""
    if not program.kind.has_lessons:
        return []
    listed = re.findall(r"\w+", " ".join(LIST_LINE.findall(program.source)))
    theirs, found = blocks(program.source), []
    for name in tasks_up_to(program.game, program.number):
        if name in theirs and (name in listed or FILLED_IN in theirs[name].text):
            if code_in(theirs[name].text) in kits_answers(program, name):
                found.append(name)
    return found


def ready_to_move(program: Program) -> Program:
    """Return a program with no list, and a comment in just what is still filled in.

    A move takes functions from several versions, and a comment goes with its function.
    The list is written again afterwards.
    """
    if not compiles(program.source):
        return program
    filled, source = filled_in(program), with_list(program.source, [])
    theirs = texts(source)
    for name in tasks_up_to(program.game, program.number):
        has_comment = FILLED_IN in theirs.get(name, "")
        if has_comment and name not in filled:
            source = replace(source, MARK_LINE.sub("", theirs[name]), [name])
        elif name in filled and name in theirs and not has_comment:
            source = marked(source, [name])
    return program._replace(source=source)
