"""Slips that Python accepts, but that show in the code without knowing the task."""

import ast
import re
from collections.abc import Iterator

from coach.advice.suggestions import (
    Suggestion,
    line_of,
    near,
    swapped,
    tree_of,
)
from coach.advice.wrong_order import in_order

IN_PLACE = "append add insert remove sort reverse extend update clear discard shuffle"
ONLY_A_VALUE = "sorted max min len abs set list int str replace strip lower split union"
METHODS = "pop popleft items values copy lower upper strip split"
UNUSED = "This line works out a value and throws it away."
# Signs that mean something else in Python: what was meant, and why.
SIGNS = {
    r" is (?!not|None)": (" == ", "To compare values, use `==`, not `is`."),
    r" is not (?!None)": (" != ", "To compare values, use `!=`, not `is not`."),
    r" & ": (" and ", "Join two tests with `and`. `&` works on bits."),
    r" \| ": (" or ", "Join two tests with `or`. `|` works on bits."),
    r"=- ?": ("-= ", "`=-` stores a negative number. To take away, write `-=`."),
    r",\s*$": ("", "The comma at the end makes this a tuple. Take it out."),
    rf"(\.(?:{METHODS.replace(' ', '|')}))\b(?!\()": (r"\1()", "To call it, add `()`."),
}


class Reader:
    """Looks through one function of a file."""

    def __init__(self, function: ast.FunctionDef, source: str) -> None:
        self.function, self.source = function, source
        self.nodes = list(ast.walk(function))
        top = tree_of(source).body
        self.functions = {n.name: n for n in top if isinstance(n, ast.FunctionDef)}
        self.parameters = [each.arg for each in function.args.args]

    def text(self, node: ast.expr) -> str:
        return ast.get_source_segment(self.source, node) or ""

    def surely(self, node: ast.expr | ast.stmt, new: str, advice: str) -> Suggestion:
        return Suggestion(node.lineno, advice, new and swapped(self.source, node, new))

    def perhaps(self, node: ast.expr | ast.stmt, new: str, advice: str) -> Suggestion:
        return self.surely(node, new, advice)._replace(sure=False)

    def slips(self) -> Iterator[Suggestion]:
        for node in self.nodes:
            if isinstance(node, ast.Expr):
                yield from self.thrown_away(node.value)
            elif isinstance(node, ast.stmt):
                yield from self.stored(node)
            elif isinstance(node, ast.expr):
                yield from self.tested(node)
                yield from self.spelt(node)
            if isinstance(node, ast.If | ast.While):
                yield from self.uncalled(node.test)
        for number in sorted({n.lineno for n in self.nodes if isinstance(n, ast.Name)}):
            line = line_of(self.source, number)
            for sign, (meant, advice) in SIGNS.items():
                if re.search(sign, line.partition("#")[0]):
                    yield Suggestion(number, advice, re.sub(sign, meant, line), False)

    def gives_only_a_value(self, name: str) -> bool:
        returns = self.functions[name].returns if name in self.functions else None
        if returns:
            return ast.unparse(returns) not in ("None", "bool", "int")
        return name in ONLY_A_VALUE.split()

    def thrown_away(self, node: ast.expr) -> Iterator[Suggestion]:
        text, keep = self.text(node), f"{UNUSED} Store it with `=`, or `return` it."
        answers = self.function.returns and ast.unparse(self.function.returns) == "bool"
        match node:
            case ast.Compare(_, [ast.Eq()]) if not answers:
                advice = f"{UNUSED} `==` only compares: to store, use a single `=`."
                yield self.surely(node, text.replace("==", "=", 1), advice)
            case ast.BinOp(ast.Name() | ast.Attribute() as left, _, right):
                sign = re.findall(r"[^\w\s(]+", text.removeprefix(self.text(left)))[0]
                new = f"{self.text(left)} {sign}= {self.text(right)}"
                yield self.perhaps(node, new, f"{UNUSED} To keep it, use `{sign}=`.")
                yield self.surely(node, "", keep)
            case ast.Name() | ast.Attribute():
                advice = (
                    f"`{text}` alone does nothing. To call a function, add round "
                    "brackets."
                )
                yield self.perhaps(node, f"{text}()", advice)
                yield self.surely(
                    node, "", f"{advice} To hand a value back, use `return`."
                )
            case ast.Compare() | ast.BinOp() | ast.UnaryOp() | ast.List():
                yield self.surely(node, "", keep)
            case ast.Tuple([first, *_]) if not isinstance(first, ast.Call):
                yield self.surely(node, "", keep)
            case ast.Call(ast.Name(name) | ast.Attribute(_, name)):
                if self.gives_only_a_value(name):
                    if owner := re.match(rf"(\w+)\.{name}\(", text):
                        keep = f"{UNUSED} To keep it, write `{owner[1]} = {text}`."
                    yield self.surely(node, "", keep)

    def stored(self, node: ast.stmt) -> Iterator[Suggestion]:
        match getattr(node, "value", None):
            case ast.Call(ast.Attribute(_, method)) as call if (
                method in IN_PLACE.split()
            ):
                advice = (
                    f"`{method}` makes its change by itself, and gives back None. Call "
                    "it on a line of its own."
                )
                yield self.surely(node, self.text(call), advice)
        match node:
            case ast.Assign([left], ast.UnaryOp(ast.UAdd(), right)):
                advice = (
                    "`=+` only stores a value. To add to what is there, write `+=`."
                )
                yield self.surely(
                    node, f"{self.text(left)} += {self.text(right)}", advice
                )
            case ast.AnnAssign(ast.Attribute() as left, right, None):
                advice = "A colon stores nothing. Use `=`."
                yield self.surely(
                    node, f"{self.text(left)} = {self.text(right)}", advice
                )
            case ast.If(test, _, [ast.If(again)]) if ast.dump(test) == ast.dump(again):
                advice = (
                    f"This is the same test as on line {test.lineno}, so its block "
                    "never runs."
                )
                yield self.surely(again, "", advice)

    def uncalled(self, test: ast.expr) -> Iterator[Suggestion]:
        if isinstance(test, ast.Name) and test.id in self.functions:
            needs = ", ".join(each.arg for each in self.functions[test.id].args.args)
            advice = (
                f"`{test.id}` is a function, and without brackets it always counts as "
                f"True. To call it, give it what it needs, as in `{test.id}({needs})`."
            )
            yield self.surely(test, "", advice)

    def tested(self, node: ast.expr) -> Iterator[Suggestion]:
        match node:
            case ast.UnaryOp(ast.Not(), operand):
                yield from self.uncalled(operand)
            case ast.Compare(left, [ast.Eq()], [ast.BoolOp(ast.Or(), sides)]):
                new = " or ".join(f"{self.text(left)} == {self.text(s)}" for s in sides)
                yield self.surely(
                    node, new, "Each side of `or` needs a whole comparison."
                )
            case ast.Compare(
                left, [ast.Eq() | ast.NotEq() as sign], [ast.Attribute() as many]
            ):
                if re.search(rf"\b{many.attr}: (set|list|dict)", self.source):
                    word = "in" if isinstance(sign, ast.Eq) else "not in"
                    new = f"{self.text(left)} {word} {self.text(many)}"
                    advice = (
                        f"`{self.text(many)}` holds many things, so ask with `{word}`."
                    )
                    yield self.perhaps(node, new, advice)
            case ast.BoolOp(join, sides):
                word = type(join).__name__.lower()
                for side, other in zip(sides, [sides[1], *sides]):
                    yield from self.uncalled(side)
                    yield from self.half_test(side, other, word)

    def half_test(
        self, side: ast.expr, other: ast.expr, word: str
    ) -> Iterator[Suggestion]:
        """Spot one side of `and` or `or` that leans on the comparison beside it."""
        text = self.text(side)
        if isinstance(other, ast.Compare) and re.fullmatch(
            r'-?[\w.]+|".*"|\'.*\'', text
        ):
            lent = (
                other.comparators[-1]
                if side.col_offset > other.col_offset
                else other.left
            )
            head, _, tail = self.text(other).rpartition(self.text(lent))
            advice = (
                f"Each side of `{word}` needs a whole comparison. `{text}` alone is "
                "not compared with anything."
            )
            sure = isinstance(side, ast.Constant) or text.isupper()
            yield self.surely(side, head + text + tail, advice)._replace(sure=sure)

    def spelt(self, node: ast.expr) -> Iterator[Suggestion]:
        """Spot a name or word that is nearly one that the rest of the file uses."""
        match node:
            case ast.Attribute(ast.Name(owner), part, ast.Store()):
                parts = re.findall(r"(?m)^    (\w+): ", self.source)
                for meant in near(part, parts) if part not in parts else []:
                    advice = (
                        f"This makes a new part called `{part}`. Did you mean "
                        f"`{owner}.{meant}`?"
                    )
                    lone = self.source.count(f".{part}") == 1
                    yield self.surely(node, f"{owner}.{meant}", advice)._replace(
                        sure=lone
                    )
            case ast.Name(name, ast.Store()):
                names = [n for n in self.nodes if isinstance(n, ast.Name)]
                read = {n.id for n in names if isinstance(n.ctx, ast.Load)}
                own = {n.id for n in names if isinstance(n.ctx, ast.Store)}
                parts = [f"{owner}.{name}" for owner in self.parameters]
                known = [part for part in parts if part in self.source]
                for meant in [] if name in read else known + near(name, own & read):
                    advice = f"This makes a new variable, `{name}`, that nothing uses."
                    yield self.perhaps(node, meant, f"{advice} Did you mean `{meant}`?")
            case ast.Constant(str(word)) if re.fullmatch(r".*\{[\w.()]+\}.*", word):
                advice = (
                    "To fill in what is in curly brackets, put an `f` before the "
                    "first quote."
                )
                yield self.surely(node, f"f{self.text(node)}", advice)
            case ast.Constant(str(word)) if re.fullmatch(r" ?[\w.]+ ?", word):
                yield from self.quoted(node, word)

    def quoted(self, node: ast.expr, word: str) -> Iterator[Suggestion]:
        advice = (
            f'"{word}" is only text. For the value `{word}`, write it with no quotes.'
        )
        if word in ("True", "False", "None"):
            yield self.surely(node, word, advice)
        elif word.isdecimal() or word.partition(".")[0] in self.parameters:
            yield self.perhaps(node, word, advice)
        elif re.search(rf"(?m)^ *{word} =", self.source):
            yield self.perhaps(node, word, advice)
        if self.source.count(f'"{word}"') <= 1 or word != word.lower():
            known = near(word, sorted(set(re.findall(r'"(\w+)"', self.source))))
            for meant in dict.fromkeys([word.lower().strip(), *known[:1]]).keys() - {
                word
            }:
                advice = "Python matches words letter for letter, capitals too."
                yield self.perhaps(
                    node, f'"{meant}"', f'{advice} Did you mean "{meant}"?'
                )


def slips_in(source: str, name: str, line: int) -> list[Suggestion]:
    """Return the slips in the function called `name`, and in the one round `line`."""
    found: list[Suggestion] = []
    for node in tree_of(source).body:
        if isinstance(node, ast.FunctionDef):
            if node.name == name or node.lineno <= line <= (node.end_lineno or 0):
                found += [*Reader(node, source).slips(), *in_order(node, source)]
    return found
