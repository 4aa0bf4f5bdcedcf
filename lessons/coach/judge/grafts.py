"""Changes that put a piece of the kit's answer in place of a piece of a student's.

They find the line at fault when it needs more than one small change. Nothing of the
answer is ever shown.
"""

import ast
import heapq
import itertools
import re
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any

from coach.advice.suggestions import all_of
from coach.source.definitions import nodes_in
from coach.source.variants import Change, Variant, Variants, altered

MOST_RENAMINGS = 6  # of each piece
MOST_TO_A_PIECE = 4
LEAST_LIKENESS = 0.55
WORD = re.compile(r"(?<![\w.\"'])[^\W\d]\w*")
# What a change is called if it touches only such tokens.
KINDS = {
    r"==|!=|[<>]=?|in|is": Change.COMPARISON,
    r"[-+*/%&|=]+|and\b|or\b|not\b": Change.OPERATOR,
    r"\d+": Change.VALUE,
    r"[-+1]": Change.BOUND,
    r"return|print": Change.RETURN,
}
Step = ast.Assign | ast.AugAssign | ast.Return | ast.Expr


def variables_of(function: ast.FunctionDef) -> list[str]:
    """Return the names that a function stores in, in the order of its text."""
    names = all_of(ast.Name, ast.walk(function))
    names.sort(key=lambda name: (name.lineno, name.col_offset))
    stored = [name.id for name in names if isinstance(name.ctx, ast.Store)]
    return list(dict.fromkeys(stored))


def lines_of(function: ast.FunctionDef) -> dict[int, str]:
    """Return the first line of each of a function's statements, by its number."""
    steps = all_of(ast.stmt, nodes_in(function))
    return {step.lineno: ast.unparse(step).partition("\n")[0] for step in steps}


def is_a_value(node: object) -> bool:
    """Return True for an expression that is more than a name, and can stand alone."""
    is_a_target = isinstance(getattr(node, "ctx", None), ast.Store)
    is_too_little = isinstance(node, ast.Name | ast.FormattedValue | ast.Slice)
    return isinstance(node, ast.expr) and not is_a_target and not is_too_little


def renamed(text: str, names: dict[str, str]) -> str:
    return WORD.sub(lambda word: names.get(word[0], word[0]), text)


def tokens(text: str) -> list[str]:
    return re.findall(r"\w+|[\"']|[-+*/%&|<>=!]+", text)


def kind_of_change(old: str, new: str) -> Change:
    if tokens(old) == tokens(new):
        return Change.BRACKETS
    before, after = Counter(tokens(old)), Counter(tokens(new))
    gone, come = before - after, after - before
    changed = " ".join(gone + come)
    if not changed:
        return Change.ORDER
    for pattern, kind in KINDS.items():
        if re.fullmatch(rf"(({pattern}) ?)+", changed):
            return kind
    if not gone:
        return Change.MISSING
    if not come:
        return Change.PART
    return Change.NAME if len(gone) == len(come) == 1 else Change.IDEA


def head_of(node: object) -> str:
    """Return the field that holds what the first line of a block works out."""
    if isinstance(node, ast.If | ast.While):
        return "test"
    return "iter" if isinstance(node, ast.For) else ""


class Grafter:
    """Gives the answer's pieces that are most like a piece of their function."""

    def __init__(self, theirs: ast.FunctionDef, answer: ast.FunctionDef) -> None:
        ours, their = variables_of(answer), variables_of(theirs)
        self.only_ours = [name for name in ours if name not in their]
        self.only_theirs = [name for name in their if name not in ours]
        pairs = zip(answer.args.args, theirs.args.args)
        self.parameters = {our.arg: own.arg for our, own in pairs}
        self.values: dict[str, str] = {}  # of the variables that only the answer has
        for step in all_of(ast.Assign, ast.walk(answer)):
            if (name := ast.unparse(step.targets[0])) in self.only_ours:
                value = renamed(ast.unparse(step.value), self.values | self.parameters)
                self.values[name] = f"({value})"
        nodes = nodes_in(answer)
        heads = [getattr(node, head_of(node)) for node in nodes if head_of(node)]
        self.suspects = self.lines_unlike(theirs, answer)
        self.steps = self.texts([node for node in nodes if isinstance(node, Step)])
        self.heads = self.texts(heads)
        self.parts = self.texts([node for node in nodes if is_a_value(node)])

    def lines_unlike(
        self, theirs: ast.FunctionDef, answer: ast.FunctionDef
    ) -> set[int]:
        """Return those of their lines that the answer does not have."""
        ours = [next(self.in_their_words(text)) for text in lines_of(answer).values()]
        lines = lines_of(theirs)
        extra = Counter(lines.values()) - Counter(ours)
        return {number for number, text in lines.items() if text in extra}

    def texts(self, nodes: list[Any]) -> list[str]:
        found = [self.in_their_words(ast.unparse(node)) for node in nodes]
        return list(dict.fromkeys(itertools.chain(*found)))

    def in_their_words(self, text: str) -> Iterator[str]:
        """Yield some of the answer's text, with their variables in place of its own."""
        used = [name for name in self.only_ours if name in WORD.findall(text)]
        alike = dict(zip(self.only_ours, self.only_theirs))
        yield renamed(text, self.parameters | alike)
        yield renamed(text, self.parameters | self.values)
        choices = itertools.permutations(self.only_theirs, len(used))
        for choice in itertools.islice(choices, MOST_RENAMINGS):
            yield renamed(text, self.parameters | dict(zip(used, choice)))

    def of_lines(self, node: Any) -> Variants:
        if isinstance(node, Step):
            for new, change in self.most_like(node, self.steps):
                yield Variant(ast.Expr(new), change)
        elif field := head_of(node):
            for new, change in self.most_like(getattr(node, field), self.heads):
                yield Variant(altered(node, **{field: new}), change)

    def of_parts(self, node: Any) -> Variants:
        if is_a_value(node):
            for new, change in self.most_like(node, self.parts):
                yield Variant(ast.Name(f"({new.id})"), change)
        elif isinstance(node, ast.If) and node.orelse:
            line = node.orelse[0].lineno - 1  # of an `else`, which may need a test
            if line > (node.body[-1].end_lineno or 0):
                for test in self.heads:
                    branch = ast.If(ast.Name(test), node.orelse, [])
                    yield Variant(altered(node, orelse=[branch]), Change.BRANCH, line)

    def most_like(self, node: Any, texts: list[str]) -> list[tuple[ast.Name, Change]]:
        """Return the texts most like a node, as Names, which are unparsed unchanged."""
        if node.lineno not in self.suspects:
            return []
        old = ast.unparse(node)

        def likeness(text: str) -> float:
            return SequenceMatcher(None, tokens(old), tokens(text)).ratio()

        best = heapq.nlargest(MOST_TO_A_PIECE, texts, key=likeness)
        if len(self.suspects) > 1:  # a quite different line could do another's work
            best = [text for text in best if likeness(text) >= LEAST_LIKENESS]
        return [(ast.Name(new), kind_of_change(old, new)) for new in best]
