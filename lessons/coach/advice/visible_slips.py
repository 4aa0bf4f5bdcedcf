"""Slips that Python accepts, but that show in the code without knowing the task."""

import ast
import re

from coach.advice.suggestions import Code, Suggestion, Suggestions, all_of, tree_of
from coach.source.blocks import blocks
from coach.source.starters import WRITE_HERE

IN_PLACE = "append add insert remove sort reverse extend update clear discard shuffle"
UNUSED = "This line works out a value and throws it away."


class Reader(Code):
    """Looks through one function of a file."""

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

    def thrown_away(self, node: ast.expr) -> Suggestions:
        text = self.text(node)
        match node:
            case ast.Compare(_, [ast.Eq()]):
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
    reader = Reader(source)
    for function in all_of(ast.FunctionDef, tree_of(source).body):
        numbers = range(function.lineno, (function.end_lineno or 0) + 1)
        if function.name != name and line not in numbers:
            continue
        for number in numbers:
            text = source.split("\n")[number - 1]
            margin, _, code = text.partition(WRITE_HERE)
            if code.strip():
                advice = (
                    "Your code is in a comment, so it never runs: Python skips all "
                    "that follows `#`. Put it on a line of its own."
                )
                found.append(Suggestion(number, advice, margin + code.strip()))
        for node in ast.walk(function):
            found += reader.slips(node)
    return found
