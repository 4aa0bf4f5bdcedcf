"""Slips that Python accepts, but that show in the code without knowing the task."""

import ast
import itertools
import re
from collections import deque

from coach.advice.suggestions import (
    Code,
    Suggestion,
    Suggestions,
    all_of,
    line_of,
    tree_of,
)
from coach.source.blocks import blocks
from coach.source.starters import WRITE_HERE

IN_PLACE = "append add insert remove sort reverse extend update clear discard shuffle"
METHODS = {*dir(list), *dir(set), *dir(dict), *dir(deque), *dir(str)}
ONLY_A_VALUE = "replace strip lower upper split union".split()
# What a lesson's stub may be. It does no harm if it is left below an answer.
STUB = re.compile(r"pass|return ?([\w.]*|\[]|{}|set\(\))")
UNUSED = "This line works out a value and throws it away."


class Reader(Code):
    """Looks through one function of a file."""

    def __init__(self, source: str, function: ast.FunctionDef) -> None:
        super().__init__(source)
        nodes = list(ast.walk(function))
        names = all_of(ast.Name, nodes)
        self.read = {name.id for name in names if isinstance(name.ctx, ast.Load)}
        self.called = [call.func for call in all_of(ast.Call, nodes)]
        self.parameters = [each.arg for each in function.args.args]

    def is_function(self, name: str) -> bool:
        return f"\ndef {name}(" in self.source

    def slips(self, node: ast.AST) -> Suggestions:
        match node:
            case ast.Expr(value):
                yield from self.thrown_away(value)
            case ast.Assign([ast.Name(name)], ast.Tuple() as given):
                if self.is_function(name):
                    advice = f"`{name}` is a function. To call it, leave out the `=`."
                    yield self.swap(node, name + self.text(given), advice)
            case ast.Assign([target], ast.UnaryOp(ast.UAdd(), more)):
                advice = "`=+` only stores a value. To add to it, write `+=`."
                text = f"{self.text(target)} += {self.text(more)}"
                yield self.swap(node, text, advice)
            case ast.Assign(value=call) | ast.Return(call):
                match call:
                    case ast.Call(ast.Attribute(_, name)) if name in IN_PLACE.split():
                        advice = (
                            f"`{name}` makes its change by itself, and gives back "
                            "None. Call it on a line of its own."
                        )
                        found = self.swap(node, self.text(call), advice)
                        yield found._replace(explains_none=True)
                    case ast.Call(ast.Attribute(_, "pack" | "grid" | "place" as name)):
                        advice = (
                            f"`{name}` gives back None, so that is what this keeps. "
                            f"Store the widget first, then call its `{name}`."
                        )
                        yield Suggestion(node.lineno, advice, explains_none=True)
            case ast.If(test) | ast.While(test) | ast.UnaryOp(ast.Not(), test):
                yield from self.always_true(test, is_beside_a_comparison=False)
            case ast.BoolOp(_, sides):
                for side in sides:
                    yield from self.always_true(side, bool(all_of(ast.Compare, sides)))
            case ast.Compare(comparators=[ast.Constant(str(word))]):
                if word.isupper() and word in blocks(self.source):
                    advice = f'"{word}" is only text. The variable has no quotes.'
                    yield Suggestion(node.lineno, advice)

    def guesses(self, node: ast.expr) -> Suggestions:
        """Yield what may have been meant. Only passing proves one right."""
        match node:
            case ast.Name(name, ast.Store()) if name not in self.read:
                for owner in self.parameters:
                    meant = f"{owner}.{name.removeprefix(owner).lstrip('_')}"
                    if meant in self.source:
                        advice = (
                            f"This makes a new variable, `{name}`, that nothing uses. "
                            f"Did you mean `{meant}`?"
                        )
                        yield self.swap(node, meant, advice, sure=False)
            case ast.Constant(str(word)) if re.fullmatch(r"\d+|True|False", word):
                advice = f'"{word}" is only text. The value `{word}` has no quotes.'
                yield self.swap(node, word, advice, sure=False)
            case ast.Attribute(_, name, ast.Load()) if name in METHODS:
                if node not in self.called:
                    text = self.text(node)
                    advice = f"`{text}` is a function. To call it, add `()`."
                    yield self.swap(node, f"{text}()", advice, sure=False)

    def thrown_away(self, node: ast.expr) -> Suggestions:
        text = self.text(node)
        match node:
            case ast.Compare() | ast.Tuple() if "==" in text:
                why = f"{UNUSED} `==` only compares: to store, use a single `=`."
                yield self.swap(node, text.replace("==", "=", 1), why, sure=False)
            case ast.BinOp():
                kept = re.sub(r" *([-+*/]+) *", r" \1= ", text, count=1)
                why = f"{UNUSED} To keep it, write `{kept}`."
                yield self.swap(node, kept, why, sure=False)
            case ast.Name() | ast.Attribute():
                why = f"`{text}` alone does nothing. A call needs round brackets."
                yield self.swap(node, f"{text}()", why, sure=False)
                yield Suggestion(node.lineno, why)
                return
            case ast.Call(ast.Attribute(_, name)) if name in ONLY_A_VALUE:
                pass
            case _:
                return
        yield Suggestion(node.lineno, f"{UNUSED} Store it with `=`, or `return` it.")

    def always_true(self, test: ast.expr, is_beside_a_comparison: bool) -> Suggestions:
        text = self.text(test)
        if self.is_function(text):
            yield Suggestion(
                test.lineno,
                f"`{text}` is a function, and without brackets it always counts as "
                "True. To call it, give it what it needs in round brackets.",
            )
        elif is_beside_a_comparison:
            is_a_number = re.search(rf"\b{re.escape(text)}: int\b", self.source)
            if isinstance(test, ast.Constant) or text.isupper() or is_a_number:
                yield Suggestion(
                    test.lineno,
                    f"Each side of `and` or `or` needs a whole comparison. `{text}` "
                    "alone always counts as True, unless it is 0 or empty.",
                )


def slips_in(source: str, name: str, line: int) -> list[Suggestion]:
    """Return the slips in the function called `name`, and in the one round `line`."""
    found: list[Suggestion] = []
    for function in all_of(ast.FunctionDef, tree_of(source).body):
        last = function.end_lineno or 0
        while line_of(source, last + 1).startswith(" "):  # a comment may end it
            last += 1
        numbers = range(function.lineno, last + 1)
        if function.name != name and line not in numbers:
            continue
        for number in numbers:
            text = line_of(source, number)
            margin, _, code = text.partition(WRITE_HERE)
            if code.strip():
                advice = (
                    "Your code is in a comment, so it never runs: Python skips all "
                    "that follows `#`. Put it on a line of its own."
                )
                found.append(Suggestion(number, advice, margin + code.strip()))
        for step, after in itertools.pairwise(function.body):
            if isinstance(step, ast.Return) and not STUB.fullmatch(ast.unparse(after)):
                advice = f"Line {after.lineno} never runs, because this `return` comes"
                found.append(Suggestion(step.lineno, f"{advice} first."))
        reader = Reader(source, function)
        nodes = list(ast.walk(function))
        for node in nodes:
            found += reader.slips(node)
        for value in all_of(ast.expr, nodes):
            found += reader.guesses(value)
    return found
