"""Gather all that a reader needs beside a function, to work out what it does."""

import ast
import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from types import FunctionType
from typing import Any

from coach.course import extra, positions_of
from coach.questions.bench import Bench, Outcome, plain
from coach.questions.ideas import BREAK_IT, TRACE, Ask, Idea, Setup, caption_of
from coach.questions.question import Key, Question
from coach.source.blocks import blocks
from coach.source.definitions import steps_of
from coach.source.docstrings import docstring_of
from coach.trace.values import is_cell, short

LONGEST_FACT = 70  # characters
LONGEST_LIST = 4  # items
A_CONSTANT = re.compile(r"\b[A-Z][A-Z_]+\b")
A_NAME = re.compile(r"(?<![.\w])[A-Za-z]\w*")
A_CALL = re.compile(r"(?<![.\w])([a-z_]\w*)\(")


def is_numbers(value: Any) -> bool:
    if type(value) in (list, tuple):
        return all(map(is_numbers, value))
    return type(value) in (int, float)


def constants_of(bench: Bench) -> dict[str, Any]:
    return {
        name: plain(value)
        for name, value in vars(bench.module).items()
        if A_CONSTANT.fullmatch(name) and (is_cell(value) or type(value) is int)
    }


def own_helpers(bench: Bench, text: str) -> list[str]:
    """Return the functions of their own that `text` calls, or that those call."""
    own = blocks(bench.source).keys() - blocks(bench.lesson.source()).keys()
    found: list[str] = []
    texts = [text]
    for each in texts:
        for name in A_CALL.findall(each):
            if name in own and name not in found:
                found.append(name)
                texts.append(blocks(bench.source)[name].text)
    return texts[1:]


def helpers_in(bench: Bench, text: str) -> Iterator[str]:
    """Yield a line about each of the course's other functions that `text` calls."""
    kit = blocks(bench.lesson.source())
    for name in dict.fromkeys(A_CALL.findall(text)):
        helper = vars(bench.module).get(name)
        if name in (bench.task, "draw") or name not in kit:
            continue
        if not isinstance(helper, FunctionType):
            continue
        code = helper.__code__
        parameters = ", ".join(code.co_varnames[: code.co_argcount])
        about = docstring_of(kit[name].text)
        if about:
            yield f"`{name}({parameters})`: {about.splitlines()[0]}"
        elif name in blocks(bench.source):  # its design is theirs
            yield from as_code(blocks(bench.source)[name].text)


def as_code(text: str) -> list[str]:
    return [f"`{line}`" for line in text.split("\n") if line.strip()]


def is_worth_telling(value: Any) -> bool:
    """Return False for what the board shows better, or is no use to a reader."""
    if type(value) in (list, deque):
        return all(map(is_numbers, value))
    if hasattr(value, "__dataclass_fields__"):
        return all(map(is_numbers, vars(value).values()))
    return is_numbers(value) or type(value) is str


def is_table(value: Any) -> bool:
    """Return True for a list that is too long to be read."""
    return type(value) is list and len(value) > LONGEST_LIST


def assigned_in(function: ast.FunctionDef) -> set[str]:
    names = [node for node in ast.walk(function) if isinstance(node, ast.Name)]
    return {node.id for node in names if isinstance(node.ctx, ast.Store)}


def parts_in(text: str, game: str) -> list[str]:
    """Return the parts of the game that some code uses, such as `game.score`."""
    holders = "|".join(map(re.escape, extra(game, "questions", "HOLDERS", ["game"])))
    return re.findall(rf"\b(?:{holders})\.\w+\b(?!\()", text)


def facts_for(bench: Bench, setup: Setup, text: str, kind: str) -> Iterator[str]:
    """Yield what the names in `text`, and those that the setup sets, start as."""
    names = bench.start(setup)
    given = [line.partition(" =")[0] for line in setup.given]
    kit = blocks(bench.lesson.source())
    local = {node.arg for node in bench.tree().args.args} | assigned_in(bench.tree())
    for name in dict.fromkeys(A_NAME.findall(text)):
        if name in local:
            continue
        value = vars(bench.module).get(name)
        is_own = name not in kit and type(value) in (str, list, tuple, dict)
        if is_own or is_numbers(value) and len(short(value)) < LONGEST_FACT:
            yield f"`{name}` is `{short(value)}`"
    # What the board decides would stop being true, as they changed the board.
    parts = [] if kind == BREAK_IT else parts_in(text, bench.lesson.game)
    for path in dict.fromkeys(given + parts):
        with suppress(NameError, AttributeError):  # it is a name inside the function
            value = eval(path, names)
            is_told = path in given and not is_table(value)
            spelt = bench.spelt(path, value)
            if is_told or is_worth_telling(value) and len(spelt) < LONGEST_FACT:
                yield f"`{path}` is `{spelt}`"
    for words, expression in setup.shows.items():
        yield f"{words} `{short(eval(expression, names))}`"


def frame(bench: Bench, idea: Idea, kind: str, setup: Setup) -> Question:
    """Return a question that lacks only its own words and its key."""
    if kind == TRACE and not positions_of(bench.lesson.game):
        setup = setup._replace(picture="")  # it is blank, and only there to click on
    text = "\n".join([*map(ast.unparse, steps_of(bench.tree())), *setup.calls])
    # Only its code tells what a function of their own does.
    own = "\n".join(own_helpers(bench, text))
    text = f"{text}\n{own}"
    asked = " ".join(re.findall(r"`(.*?)`", idea.ask.words))
    then, timers = "", 0
    if setup.wait:
        then = f"Then {eval(setup.wait, bench.start(setup))} milliseconds go by."
        bench.run(setup, idea.ask)
        timers = bench.easel.fired
    return Question(
        kind,
        bench.lesson.game,
        idea.lesson,
        idea.task,
        idea.name,
        idea.why,
        setup,
        bench.code,
        bench.first_line,
        [*as_code(own), *helpers_in(bench, text)],
        list(dict.fromkeys(facts_for(bench, setup, f"{text} {asked}", kind))),
        constants_of(bench),
        then,
        caption_of(bench.lesson.game, setup.picture, kind),
        idea.ask.on_blank,
        timers,
    )


def cells_text(cells: Any) -> str:
    return " ".join(map(str, sorted(cells))) or "none"


def key_of(bench: Bench, ask: Ask, outcome: Outcome) -> Key:
    if ask.cells:
        return Key(outcome.answer, cells_text(outcome.answer))
    expressions = list(ask.expressions)
    if len(expressions) == 1:  # it was worked out for each call
        expressions *= len(outcome.values)
    texts = map(bench.spelt, expressions, outcome.values)
    return Key(outcome.answer, ", ".join(texts))
