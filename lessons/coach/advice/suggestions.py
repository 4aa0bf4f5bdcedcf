"""A suggested correction to one line, and how the right one is chosen: by trying it."""

import ast
import functools
from collections.abc import Callable, Iterable
from difflib import SequenceMatcher
from typing import NamedTuple

from coach.verdict.results import Failure

MAX_TRIES = 12

Attempt = Callable[[str], Failure | None]  # runs what failed again, on another text


class Suggestion(NamedTuple):
    line: int
    advice: str
    fix: str = ""  # the whole line, corrected
    sure: bool = True  # if not, it is believed only when the fix makes the check pass


@functools.lru_cache(maxsize=4)  # one slip may fail many checks
def tree_of(source: str) -> ast.Module:
    return ast.parse(source)


def line_of(source: str, number: int) -> str:
    return "".join(source.split("\n")[number - 1 : number])


def with_line(source: str, number: int, text: str) -> str:
    lines = source.split("\n")
    lines[number - 1] = text
    return "\n".join(lines)


def swapped(source: str, node: ast.expr | ast.stmt | ast.keyword, text: str) -> str:
    """Return a node's line with `text` in its place, or "" if it has several lines."""
    if node.lineno != node.end_lineno:
        return ""
    line = line_of(source, node.lineno).encode()  # ast counts columns in bytes
    return (
        line[: node.col_offset].decode() + text + line[node.end_col_offset :].decode()
    )


def near(word: str, words: Iterable[str]) -> list[str]:
    """Return the few of `words` that `word` could be a slip for, likeliest first."""

    def likeness(other: str) -> float:
        one, two = word.lower(), other.lower()
        if sorted(one) == sorted(two):  # capitals, or letters out of order
            return 1 if one == two else 0.9
        return SequenceMatcher(None, one, two).ratio()

    scores = {
        each: likeness(each) for each in words if each != word and each[:1] != "_"
    }
    return sorted((w for w in scores if scores[w] >= 0.72), key=lambda w: -scores[w])[
        :3
    ]


def halves(word: str) -> list[tuple[str, str]]:
    """Return each way in which `word` could be two words run together."""
    return [(word[:cut], word[cut:]) for cut in range(1, len(word))]


def choose(
    suggestions: Iterable[Suggestion], source: str, attempt: Attempt | None, error: str
) -> Suggestion | None:
    """Return the first whose fix passes, or else the first sure one that gets further.

    `error` is Python's complaint about the text as it stands, if it has one.
    """
    usable: list[tuple[bool, Suggestion]] = []
    tries = MAX_TRIES if attempt else 0
    for each in suggestions:
        stumbles = False
        if each.fix and attempt and tries:
            tries -= 1
            after = attempt(with_line(source, each.line, each.fix))
            if after is None:
                return each
            stumbles = bool(after.error) and after.line == each.line
            if stumbles and after.error == error:
                continue
        if each.sure:
            usable.append((stumbles and "SyntaxError" in error, each))
    return min(usable, key=lambda pair: pair[0])[1] if usable else None
