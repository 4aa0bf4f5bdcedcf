"""Mend a line that Python cannot read, by trying small edits to it."""

import builtins
import itertools
import keyword
import re
import unicodedata
import warnings
from collections.abc import Iterator

from coach.advice.suggestions import Suggestion, halves, near, with_line
from coach.source.blocks import blocks
from coach.source.definitions import indent_of
from coach.source.merge import is_code

MAX_TOKENS = 120
TOKEN = re.compile(r"""#.*|"[^"]*"|'[^']*'|\d+\.\d+|\w+|\s+|[-+*/<>=!&|]+|.""")
VALUE = re.compile(r"""\w|["'].""")  # the start of a name, a number or some text
PASTED = {
    "‘’`´": ("'", "curly quotes"),
    "“”„": ('"', "curly quotes"),
    "–—−": ("-", "a long dash, not a minus sign"),
    "\u200b\ufeff": ("", "a special space that you cannot see"),
    "\u00a0\u2002\u2003\u2009\u202f\u3000": (
        " ",
        "a special space that you cannot see",
    ),
    "×": ("*", "a times sign, which Python writes as `*`"),
    "÷": ("/", "a division sign, which Python writes as `/`"),
    "≥": (">=", "a sign that Python writes as `>=`"),
    "≤": ("<=", "a sign that Python writes as `<=`"),
    "≠": ("!=", "a sign that Python writes as `!=`"),
}
# What is written in maths, English or another language, and Python's way to say it.
FOREIGN = {
    "elif": "else if, elseif, elsif, else, el if",
    "==": "=, ===, = =, equals, is equal to",
    "!=": "!==, <>, =!, =/=, ! =, not =, not ==, is not =",
    ">=": "=>, > =",
    "<=": "=<, < =",
    "+=": "+ =",
    "-=": "- =",
    " += 1": "++",
    " -= 1": "--",
    "and": "&&",
    "or": "||",
    "not ": "!",
    "#": "//, /*, --",
    ":": ";, {, then, do",
    "in": "is in, =, of, from, not",
    "not in": "is not in, in not, !in, not, isnt in",
    "def": "function, func, define",
    "else": "elif, otherwise",
    "for": "foreach, for each",
    "=": "==, :=, <-, :",
    "if": "elif",
}
QUOTES_MATCH = "use the same kind of quote mark at both ends."
PHRASES = [
    (
        r"([=,(] ?)(#[0-9a-fA-F]{3,6})\b",
        r'\1"\2"',
        "put the colour in quotes. Without them, `#` starts a comment.",
    ),
    (
        r"""(["'])(#[0-9a-fA-F]{3,6})(?![\w"'])""",
        r"\1\2\1",
        "close the colour's quotes.",
    ),
    (r"([\w)]) x ([\w(])", r"\1 * \2", "write `*` to multiply."),
    (r"\b(\d+)(?!b[01])([a-zA-Z]\w)", r"\1 * \2", "write `*` to multiply."),
    (r"^( *\w+)-(\w+ *=)", r"\1_\2", "join the name with `_`. A dash means minus."),
    (r"(?<=[ (])0([1-9])\b", r"\1", "leave out the 0 in front of the number."),
    (r"^(\w+\([\w, ]*\):)", r"def \1", "put `def` in front, to define a function."),
    (r"""^([^"']*)"([^"']*)'([^"']*)$""", r'\1"\2"\3', QUOTES_MATCH),
    (r"""^([^"']*)'([^"']*)"([^"']*)$""", r'\1"\2"\3', QUOTES_MATCH),
    (
        r"\w+: (True|False)|(\w+): (?:[A-Z][a-z]\w+|int|str|bool|tk\.\w+)",
        r"\1\2",
        "leave out the types. They belong only in a `def` line.",
    ),
    (r"^( *for )\((.*)\):", r"\1\2:", "take away the outer brackets."),
    (
        r"((?:if|while|return|and|or|=) +([\w.]+)[^:]*? (?:and|or) )(?=[<>=!]|in )",
        r"\1\2 ",
        "give each side of `and` or `or` a whole comparison.",
    ),
]
NOISE = "var let const int new then do end is".split()
MARKS = {
    ":": "a colon",
    ",": "a comma",
    ")": "a closing bracket",
    "]": "a closing square bracket",
    "(": "an opening bracket",
    "[": "an opening square bracket",
    "}": "a closing curly bracket",
    '"': "a quote mark",
    "'": "a quote mark",
    '""': "two more quote marks",
    "()": "a pair of brackets",
    ".": "a dot",
    " =": "an equals sign",
}
GUESSES = {" in": "the word", " *": "a times sign", " ==": "a comparison"}
ALIKE = (")]}", "([{", "\"'", ".,;:")  # marks that are taken for each other
REASONS = {
    "elif": "`else` takes no test. For another test, Python's word is `elif`.",
    "else": "`elif` needs a test. For everything that is left, use `else`.",
    "==": "A single `=` stores a value, and two compare.",
    "#": "A comment starts with `#`.",
    ":": "A line that opens a block ends with a colon.",
}
TWO_WORDS = "A name cannot have a space in it, and two values need a comma."
CANNOT_READ = "Python cannot read this line. It can if you "
BLOCKS = "A block is indented four spaces more than the line with the colon above it."

Edit = tuple[str, str, bool]  # the new line, what was done to it, and if it is sure


def pasted(line: str) -> Iterator[Edit]:
    """Yield the line with its look-alike characters typed plainly."""
    table = {c: each for characters, each in PASTED.items() for c in characters}
    for odd in set(line) - set(table):
        if (plain := unicodedata.normalize("NFKC", odd)) != odd:
            table[odd] = plain, f"a {unicodedata.name(odd).lower()}, not `{plain}`"
    if found := [table[character][1] for character in line if character in table]:
        plain = "".join(table.get(character, [character])[0] for character in line)
        yield plain, f"type it plainly. It has {found[0]}.", True


def reworded(line: str) -> Iterator[Edit]:
    """Yield the line with a foreign or misspelt word put into Python."""
    tokens = TOKEN.findall(line)
    swaps = [(old, new) for new, olds in FOREIGN.items() for old in olds.split(", ")]
    swaps += [(word, new) for word in tokens for new in near(word, keyword.kwlist)]
    for old, new in swaps:
        size = len(TOKEN.findall(old))
        places = [n for n in range(len(tokens)) if "".join(tokens[n : n + size]) == old]
        reason = REASONS.get(new, "")
        if old.lower() == new.lower():
            reason = "Capital letters matter."
        for chosen in [[n] for n in places] + [places] * (len(places) > 1):
            parts = tokens.copy()
            for n in reversed(chosen):
                start = n - (new[0] in " :" and tokens[n - 1].isspace())
                parts[start : n + size] = [new]
            words = f"write `{new.strip()}` in place of `{old}`. {reason}"
            yield "".join(parts), words, True


def reshaped(line: str) -> Iterator[Edit]:
    """Yield the line with a whole phrase put in Python's order."""
    for pattern, meant, words in PHRASES:
        if (mended := re.sub(pattern, meant, line)) != line:
            yield mended, words, True
    if found := re.fullmatch(r"(\s*(?!return)[\w.]+) +([\w\"'][^#=]*?)\s*", line):
        words = f"put brackets round what `{found[1].strip()}` is given."
        yield f"{found[1]}({found[2]})", words, not keyword.iskeyword(found[1].strip())
    if found := re.fullmatch(r"(\s*)(\w+)( *=[^=].*|,.*=.*)", line):
        if keyword.iskeyword(found[2]) and found[2] != "return":
            words = f"use another name. `{found[2]}` is a keyword: Python's own word."
            yield f"{found[1]}my_{found[2]}{found[3]}", words, True
    if found := re.fullmatch(r"(\s*)([^=]+?) = ([\w., ]+?)\s*", line):
        words = "swap the sides. The name that gets the value goes on the left of `=`."
        yield f"{found[1]}{found[3]} = {found[2]}", words, True


def unquoted(line: str, lines: list[str]) -> Iterator[Edit]:
    """Yield the line with quotes round some words that mean nothing to Python."""
    others = [each for each in lines if each != line]
    names = {*TOKEN.findall("\n".join(others)), *keyword.kwlist}
    for found in re.finditer(r"(?<=[(,=]) *([a-zA-Z]+(?: [a-zA-Z]+)+) *[,)]", line):
        if names.isdisjoint(found[1].split()) and not line.startswith("def "):
            text = f'"{found[1]}"'
            yield line.replace(found[1], text), f"put the text in quotes: {text}.", True


def separated(line: str) -> Iterator[Edit]:
    """Yield the line with its commas put in, if it lacks several."""
    tokens = TOKEN.findall(line)
    values = [
        bool(VALUE.match(each)) and not keyword.iskeyword(each) for each in tokens
    ]
    inside = range(tokens.index("(") + 1, len(tokens) - 2) if "(" in tokens else []
    gaps = [n for n in inside if values[n] and tokens[n + 1] == " " and values[n + 2]]
    if len(gaps) > 1:
        parts = [token + "," * (n in gaps) for n, token in enumerate(tokens)]
        yield "".join(parts), "put commas between the things in the brackets.", True


def punctuated(line: str, known: set[str]) -> Iterator[Edit]:
    """Yield the line with one mark added, changed or taken away, from the right."""
    tokens = TOKEN.findall(line)
    places = [n for n in reversed(range(len(tokens))) if is_code(tokens[n])]

    def put(n: int, text: str, size: int = 1) -> str:
        return "".join([*tokens[:n], text, *tokens[n + size :]])

    for n in places:
        token, after = tokens[n], "".join(tokens[n + 1 : n + 3])
        if token in "()[]" and after[:1] == token:
            yield put(n, ""), f"take out the extra bracket `{token}`.", False
        for head, tail in halves(token) if token.isidentifier() else []:
            for mark in "([" if head in known and token not in known else "":
                words = f"add {MARKS[mark]}, `{mark}`, after `{head}`."
                yield put(n, head + mark + tail), words, True
        if token in NOISE:
            cut = put(n, "", 2) if after.startswith(" ") else put(n - 1, "", 2)
            yield cut, f"take out the word `{token}`.", True
        pair = token.isidentifier() and re.fullmatch(r" [^\W\d]\w*", after)
        if pair and not any(map(keyword.iskeyword, [token, after[1:]])):
            for joint in ",", "_", "":
                text = token + joint + after[joint != "," :]
                yield put(n, text, 3), f"write `{text}`. {TWO_WORDS}", True
            for text in token, after[1:]:
                yield put(n, text, 3), f"write just `{text}`. {TWO_WORDS}", False
    for mark, name in (MARKS | GUESSES).items():
        sure = mark in MARKS or mark == " in" and "for" in tokens
        for n in places:
            where = "at the end" if n == places[0] else f"after `{tokens[n]}`"
            words = f"add {name}, `{mark.strip()}`, {where}."
            yield put(n, tokens[n] + mark), f"{words} {REASONS.get(mark, '')}", sure
            if mark in "([" or mark in "\"'" and n != places[-1]:
                words = f"add {name}, `{mark}`, before `{tokens[n]}`."
                yield put(n, mark + tokens[n]), words, True
        for n in places if mark == ")" else []:  # before rarer marks are tried
            if re.fullmatch(r"[^\w\"']+|[\"']", tokens[n]):
                name = "bracket " * (tokens[n] in "()[]{}")
                size = 1 + ("".join(tokens[n - 1 : n + 2 : 2]) == "  ")
                yield put(n, "", size), f"take out the extra {name}`{tokens[n]}`.", True
    for n in places:
        for mark in ":,)]([.\"'" if re.fullmatch(r"\W", tokens[n]) else "":
            words = f"write {MARKS[mark]}, `{mark}`, in place of `{tokens[n]}`."
            alike = any(tokens[n] in kind and mark in kind for kind in ALIKE)
            yield put(n, mark), words, alike
        if keyword.iskeyword(tokens[n]):
            yield put(n, "", 2), f"take out the word `{tokens[n]}`.", False


def reindented(line: str, lines: list[str]) -> Iterator[Edit]:
    """Yield the line at each indent that its neighbours suggest, nearest first."""
    own = indent_of(line)
    indents = {indent_of(each) for each in lines if is_code(each)}
    indents |= {each + "    " for each in indents}
    width = len(own.expandtabs(4))
    for indent in sorted(indents - {own}, key=lambda n: (abs(len(n) - width), -len(n))):
        way = "more" if len(indent) > width else "less"
        words = (
            f"indent it {way}, so that it starts with {len(indent)} spaces. {BLOCKS}"
        )
        if "\t" in own + indent:
            words = "indent it like its neighbours. It mixes tabs with spaces."
        yield indent + line.lstrip(), words, True


def first_error(source: str) -> SyntaxError | None:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compile(source, "", "exec")
    except SyntaxError as error:
        return error
    return None


def odd_steps(source: str) -> int:
    """Return how many times the indent grows by anything but four spaces."""
    widths = [len(indent_of(line)) for line in source.split("\n") if is_code(line)]
    return sum(b > a and b != a + 4 for a, b in itertools.pairwise(widths))


def edits_of(
    line: str, lines: list[str], known: set[str], indent_first: bool
) -> list[Edit]:
    if len(TOKEN.findall(line)) > MAX_TOKENS:
        return [*pasted(line)]
    words = [*reworded(line), *reshaped(line), *unquoted(line, lines)]
    words += [*separated(line), *punctuated(line, known)]
    indents = [*reindented(line, lines)]
    return [*pasted(line), *(indents if indent_first else words + indents)]


def for_syntax(error: SyntaxError, source: str) -> list[Suggestion]:
    """Return the edits that let Python read past the error, likeliest first."""
    lines = source.split("\n")
    number = min(error.lineno or 1, len(lines))
    above = [n for n in range(number - 1, 0, -1) if is_code(lines[n - 1])]
    # Only the definitions round the error are compiled, for there are many edits.
    starts = [each.start for each in blocks(source).values()]
    start = max((n for n in starts if above and n < above[0]), default=0)
    end = min((n for n in starts if n >= number), default=len(lines))
    part = "\n".join(lines[start:end])
    suspects = [number, *(n for n in above[:4] if n > start)]
    indented = isinstance(error, IndentationError) or "outside" in error.msg
    known = {*re.findall(r"\w+", with_line(source, number, "")), *keyword.kwlist}
    known |= set(dir(builtins))
    found = []
    for suspect in suspects:
        text = lines[suspect - 1]
        near_by = suspect in suspects[:2]
        for fix, words, sure in edits_of(
            text, lines[start:end], known, indented or not near_by
        ):
            left = first_error(mended := with_line(part, suspect - start, fix))
            # A line that opens a block must still open one.
            reach = number + (indented or "unexpected indent" in str(left))
            if left and ((left.lineno or 0) + start <= reach or suspect != number):
                continue
            names = re.findall(r"(?<![\w.])[^\W\d]\w*", re.sub(r"\".*?\"|#.*", "", fix))
            strangers = len(set(names) - known)
            advice = (CANNOT_READ + words).strip()
            odd = odd_steps(mended) * ("plainly" not in words)
            rank = bool(left), odd, suspect != number, strangers
            found.append((rank, Suggestion(suspect, advice, fix.rstrip(), sure)))
    best: dict[str, Suggestion] = {}
    for _, each in sorted(found, key=lambda pair: pair[0]):
        best.setdefault(each.fix, each)
    return list(best.values())


def for_two_slips(number: int, source: str) -> list[Suggestion]:
    """Return the edits that mend a line once its indent or a word has been mended."""
    lines = source.split("\n")
    line, found = "".join(lines[number - 1 : number]), list[Suggestion]()
    if not line or len(TOKEN.findall(line)) > MAX_TOKENS:
        return []
    near_by = lines[max(0, number - 4) : number - 1]
    indents = [*reindented(line, near_by)][:2] * bool(len(indent_of(line)) % 4)
    words = [edit for edit in reworded(line) if edit[0].lower() == line.lower()]
    for fix, first, _ in [*pasted(line), *indents, *words]:
        error = first_error(mended := with_line(source, number, fix))
        for each in for_syntax(error, mended) if error else []:
            if each.line == number and each.sure:
                second = each.advice.removeprefix(CANNOT_READ)
                advice = f"{CANNOT_READ}{first.partition('. ')[0]}, and {second}"
                found.append(each._replace(advice=advice))
    return found


def in_general(error: SyntaxError, source: str) -> str:
    """Return what can be said when no one edit mends the line."""
    said = error.msg.partition(" (detected")[0].rstrip(".")
    if "expected an indented block" in said:
        return f"This line opens a block, which has nothing in it yet. {BLOCKS}"
    if isinstance(error, IndentationError):
        return f"This line's indent does not fit the lines above it. {BLOCKS}"
    if "outside" in said or "not properly in loop" in said:
        return f"Python says: {said}. Is it indented far enough, and is it in a loop?"
    if "positional argument follows" in said:
        return "In a call, plain values come before those with a name and `=`."
    if "cannot assign" in said:
        return "What stands on the left of `=` must be a name, a part or an item."
    line = source.split("\n")[(error.lineno or 1) - 1]
    if re.match(r"""def \w+\(([^=]*, *)?[\d"']""", line):
        return (
            "The brackets of a `def` line hold names, such as `row`. Numbers and text "
            "go in a call to the function."
        )
    if re.search(r"(\b(and|or|not|in)|[-+*/<>=])\s*$", line):
        return (
            "This line stops part of the way through. Finish it, or, to carry on "
            "below, "
            "put the whole test or sum in round brackets."
        )
    if re.match(r"\s*(elif|else)\b", line):
        return (
            "Python cannot read this line. An `elif` or `else` lines up with its `if`, "
            "with only that `if`'s indented lines between them, and `else` comes last."
        )
    return (
        "Python cannot read this line, or else the one above it. Look near the mark "
        "for a missing bracket, comma or sign."
    )
