"""A suggested correction, and the tools for making one."""

import ast
import functools
import itertools
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from typing import NamedTuple, TypeVar

Node = TypeVar("Node")
LEAST_LIKENESS = 0.72  # of a slip to the word that was meant


class Suggestion(NamedTuple):
    line: int
    advice: str
    fix: str = ""  # the lines that replace as many from `line`
    sure: bool = True  # if not, it is believed only when the fix makes the check pass
    explains_none: bool = False  # it is about a line that gives None by mistake
    only_moves: bool = False  # their lines into a block, so any other error is theirs

    @property
    def lines(self) -> range:
        return range(self.line, self.line + self.fix.count("\n") + 1)


Suggestions = Iterator[Suggestion]  # the likeliest first


class Code:
    """A file that Python can read."""

    def __init__(self, source: str) -> None:
        self.source = source

    def text(self, node: ast.AST) -> str:
        if isinstance(node, ast.expr) and node.lineno == node.end_lineno:
            # Before Python 3.12, get_source_segment goes through the file by letters.
            line = line_of(self.source, node.lineno).encode()
            return line[node.col_offset : node.end_col_offset].decode()
        return ast.get_source_segment(self.source, node) or ast.unparse(node)

    def swap(
        self, node: ast.expr | ast.stmt, text: str, advice: str, sure: bool = True
    ) -> Suggestion:
        """Suggest `text` in place of a node. One of several lines gets no fix."""
        fix = ""
        if node.lineno == node.end_lineno:
            line = line_of(self.source, node.lineno).encode()  # ast counts in bytes
            fix = line[: node.col_offset].decode() + text
            fix += line[node.end_col_offset :].decode()
        return Suggestion(node.lineno, advice, fix, sure)


@functools.lru_cache(maxsize=4)  # one slip may fail many checks
def tree_of(source: str) -> ast.Module:
    return ast.parse(source)


def all_of(kind: type[Node], nodes: Iterable[ast.AST]) -> list[Node]:
    return [node for node in nodes if isinstance(node, kind)]


def line_of(source: str, number: int) -> str:
    lines = source.split("\n")
    return lines[number - 1] if number <= len(lines) else ""


def making_room(source: str, last: int, new: list[str]) -> str:
    """Return a fix that has one line more than it replaces, down to `last`.

    What follows moves down into the next blank line.
    """
    below = itertools.takewhile(str.strip, source.split("\n")[last:])
    return "\n".join([*new, *below])


def near(word: str, words: Iterable[str]) -> list[str]:
    """Return the few of `words` that `word` could be a slip for, likeliest first."""
    scores = {}
    for other in words:
        typed, meant = word.lower(), other.lower()
        score = SequenceMatcher(None, typed, meant).ratio()
        if typed != meant and sorted(typed) == sorted(meant):
            score = 0.9  # the letters are only out of order
        if score >= LEAST_LIKENESS and other != word and not other.startswith("_"):
            scores[other] = score
    return sorted(scores, key=lambda other: -scores[other])[:3]


def halves(word: str) -> list[tuple[str, str]]:
    """Return each way in which `word` could be two words run together."""
    return [(word[:cut], word[cut:]) for cut in range(1, len(word))]
