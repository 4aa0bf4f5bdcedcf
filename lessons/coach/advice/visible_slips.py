"""Slips that Python accepts, but that show in the code without knowing the task."""

import ast
import re

from coach.advice.suggestions import (
    Code,
    Suggestion,
    Suggestions,
    all_of,
    line_of,
    near,
    tree_of,
)
from coach.advice.wrong_order import in_order, names_read

IN_PLACE = "append add insert remove sort reverse extend update clear discard shuffle"
ONLY_A_VALUE = "sorted max min len abs set list int str replace strip lower split union"
UNUSED = "This line works out a value and throws it away."
KEEP_IT = f"{UNUSED} Store it with `=`, or `return` it."
# Signs that mean something else in Python: a pattern, what was meant, and why.
SURE_SIGNS = [
    (
        r"^( *[\w.\[\], ]+?) *= ?\+ ?",
        r"\1 += ",
        "`=+` only stores a value. To add to what is there, write `+=`.",
    ),
    (r"^( *\w+\.[\w.]+) ?: ?(?=[^=]+$)", r"\1 = ", "A colon stores nothing. Use `=`."),
]
SIGNS = SURE_SIGNS + [
    (r" is (?!not|None)", " == ", "To compare values, use `==`, not `is`."),
    (r" is not (?!None)", " != ", "To compare values, use `!=`, not `is not`."),
    (r" & ", " and ", "Join two tests with `and`. `&` works on bits."),
    (r" \| ", " or ", "Join two tests with `or`. `|` works on bits."),
    (r"=- ?", "-= ", "`=-` stores a negative number. To take away, write `-=`."),
    (r",\s*$", "", "The comma at the end makes this a tuple. Take it out."),
    (
        r"(\.(?:pop|popleft|items|values|copy|lower|upper|strip|split))\b(?!\()",
        r"\1()",
        "To call it, add `()`.",
    ),
]


class Reader(Code):
    """Looks through one function of a file."""

    def __init__(self, function: ast.FunctionDef, source: str) -> None:
        super().__init__(source)
        self.function = function
        self.names = all_of(ast.Name, ast.walk(function))
        self.parameters = [each.arg for each in function.args.args]
        defined = all_of(ast.FunctionDef, tree_of(source).body)
        self.functions = {each.name: each for each in defined}

    def slips(self) -> Suggestions:
        for node in ast.walk(self.function):
            match node:
                case ast.Expr(value):
                    yield from self.thrown_away(value)
                case ast.Assign() | ast.AnnAssign() | ast.AugAssign() | ast.Return():
                    yield from self.stored(node, node.value)
                case ast.If(test, _, [ast.If(again)]) if self.text(test) == self.text(
                    again
                ):
                    yield Suggestion(
                        again.lineno,
                        f"This is the same test as on line {test.lineno}, so its block "
                        "never runs.",
                    )
                case ast.If(test) | ast.While(test) | ast.UnaryOp(ast.Not(), test):
                    yield from self.uncalled(test)
                case ast.BoolOp(join, sides):
                    neighbours = [sides[1], *sides]
                    for side, other in zip(sides, neighbours):
                        yield from self.uncalled(side)
                        yield from self.half_test(side, other, join)
                case ast.Compare():
                    yield from self.compared(node)
                case ast.Attribute(ast.Name(owner), part, ast.Store()):
                    yield from self.new_part(node, owner, part)
                case ast.Name(name, ast.Store()):
                    yield from self.new_variable(node, name)
                case ast.Constant(str(text)):
                    yield from self.quoted(node, text)
        for number in sorted({name.lineno for name in self.names}):
            line = line_of(self.source, number)
            for sign in SIGNS:
                pattern, meant, advice = sign
                if re.search(pattern, line.partition("#")[0]):
                    fix = re.sub(pattern, meant, line)
                    yield Suggestion(number, advice, fix, sure=sign in SURE_SIGNS)

    def gives_only_a_value(self, name: str) -> bool:
        match self.functions.get(name):
            case ast.FunctionDef(returns=ast.expr() as kind):
                return self.text(kind) not in ("None", "bool", "int")
        return name in ONLY_A_VALUE.split()

    def thrown_away(self, node: ast.expr) -> Suggestions:
        text = self.text(node)
        advice = KEEP_IT
        match node:
            case ast.Compare(_, [ast.Eq()]):
                kind = self.function.returns
                if not kind or self.text(kind) != "bool":
                    why = f"{UNUSED} `==` only compares: to store, use a single `=`."
                    yield self.swap(node, text.replace("==", "=", 1), why)
                    return
            case ast.BinOp(ast.Name() | ast.Attribute() as left, _, right):
                name = self.text(left)
                sign = re.findall(r"[^\w\s(]+", text.removeprefix(name))[0]
                why = f"{UNUSED} To keep it, use `{sign}=`."
                yield self.swap(node, f"{name} {sign}= {self.text(right)}", why, False)
            case ast.Name() | ast.Attribute():
                advice = (
                    f"`{text}` alone does nothing. To call a function, add round "
                    "brackets."
                )
                yield self.swap(node, f"{text}()", advice, sure=False)
                advice += " To hand a value back, use `return`."
            case ast.Call(ast.Name(name) | ast.Attribute(_, name)):
                if not self.gives_only_a_value(name):
                    return
                if owner := re.match(rf"(\w+)\.{name}\(", text):
                    advice = f"{UNUSED} To keep it, write `{owner[1]} = {text}`."
            case ast.Tuple([ast.Call(), *_]):
                return  # calls with commas between them still do their work
            case _:
                kinds = ast.Compare, ast.BinOp, ast.UnaryOp, ast.List, ast.Tuple
                if not isinstance(node, kinds):
                    return
        yield Suggestion(node.lineno, advice)

    def stored(self, step: ast.stmt, value: ast.expr | None) -> Suggestions:
        match value:
            case ast.Call(ast.Attribute(_, method)) if method in IN_PLACE.split():
                advice = (
                    f"`{method}` makes its change by itself, and gives back None. Call "
                    "it on a line of its own."
                )
                found = self.swap(step, self.text(value), advice)
                yield found._replace(explains_none=True)

    def uncalled(self, test: ast.expr) -> Suggestions:
        if isinstance(test, ast.Name) and test.id in self.functions:
            needs = ", ".join(each.arg for each in self.functions[test.id].args.args)
            yield Suggestion(
                test.lineno,
                f"`{test.id}` is a function, and without brackets it always counts as "
                f"True. To call it, give it what it needs, as in `{test.id}({needs})`.",
            )

    def compared(self, node: ast.Compare) -> Suggestions:
        left = self.text(node.left)
        match node.ops, node.comparators:
            case [ast.Eq()], [ast.BoolOp(ast.Or(), sides)]:
                new = " or ".join(f"{left} == {self.text(side)}" for side in sides)
                advice = "Each side of `or` needs a whole comparison."
                yield self.swap(node, new, advice)
            case [ast.Eq() | ast.NotEq() as sign], [ast.Attribute(_, part) as right]:
                if re.search(rf"\b{part}: (set|list|dict)", self.source):
                    many = self.text(right)
                    word = "in" if isinstance(sign, ast.Eq) else "not in"
                    advice = f"`{many}` holds many things, so ask with `{word}`."
                    yield self.swap(node, f"{left} {word} {many}", advice, sure=False)

    def half_test(self, side: ast.expr, other: ast.expr, join: ast.AST) -> Suggestions:
        """Spot one side of `and` or `or` that leans on the comparison beside it."""
        text = self.text(side)
        is_one_value = re.fullmatch(r"""-?[\w.]+|".*"|'.*'""", text)
        if is_one_value and isinstance(other, ast.Compare):
            replaced = other.left
            if side.col_offset > other.col_offset:
                replaced = other.comparators[-1]
            head, _, tail = self.text(other).rpartition(self.text(replaced))
            advice = (
                f"Each side of `{type(join).__name__.lower()}` needs a whole "
                f"comparison. `{text}` alone is not compared with anything."
            )
            sure = isinstance(side, ast.Constant) or text.isupper()
            yield self.swap(side, head + text + tail, advice, sure)

    def new_part(self, node: ast.expr, owner: str, part: str) -> Suggestions:
        parts = re.findall(r"(?m)^    (\w+): ", self.source)
        if part not in parts:
            is_alone = self.source.count(f".{part}") == 1
            for other in near(part, parts):
                meant = f"{owner}.{other}"
                advice = (
                    f"This makes a new part called `{part}`. Did you mean `{meant}`?"
                )
                yield self.swap(node, meant, advice, sure=is_alone)

    def new_variable(self, node: ast.expr, name: str) -> Suggestions:
        read = names_read(self.function)
        if name not in read:
            stored = {each.id for each in self.names if isinstance(each.ctx, ast.Store)}
            parts = [f"{owner}.{name}" for owner in self.parameters]
            for meant in parts + near(name, stored & read):
                if meant in self.source:
                    advice = (
                        f"This makes a new variable, `{name}`, that nothing uses. Did "
                        f"you mean `{meant}`?"
                    )
                    yield self.swap(node, meant, advice, sure=False)

    def quoted(self, node: ast.expr, word: str) -> Suggestions:
        """Spot text that should be a value, or is nearly other text in the file."""
        if re.fullmatch(r".*\{[\w.()]+\}.*", word):
            advice = (
                "To fill in what is in curly brackets, put an `f` before the first "
                "quote."
            )
            yield self.swap(node, f"f{self.text(node)}", advice)
        if not re.fullmatch(r" ?[\w.]+ ?", word):
            return
        sure = word in ("True", "False", "None")
        is_set = re.search(rf"(?m)^ *{word} =", self.source)
        if sure or is_set or word.isdecimal() or word.split(".")[0] in self.parameters:
            advice = (
                f'"{word}" is only text. For the value `{word}`, write it with no '
                "quotes."
            )
            yield self.swap(node, word, advice, sure)
        if self.source.count(f'"{word}"') <= 1 or word != word.lower():
            others = near(word, sorted(re.findall(r'"(\w+)"', self.source)))
            for meant in {word.lower().strip(), *others[:1]} - {word}:
                advice = (
                    "Python matches words letter for letter, capitals too. Did you "
                    f'mean "{meant}"?'
                )
                yield self.swap(node, f'"{meant}"', advice, sure=False)


def slips_in(source: str, name: str, line: int) -> list[Suggestion]:
    """Return the slips in the function called `name`, and in the one round `line`."""
    found: list[Suggestion] = []
    for node in all_of(ast.FunctionDef, tree_of(source).body):
        if node.name == name or node.lineno <= line <= (node.end_lineno or 0):
            found += Reader(node, source).slips()
            found += in_order(node, source)
    return found
