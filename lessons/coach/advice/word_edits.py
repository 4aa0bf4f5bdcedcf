"""Edits to the words of a line: what is pasted, misspelt or in another language."""

import keyword
import re
import unicodedata

from coach.advice.edits import REASONS, TOKEN, Edit, Edits

KEYWORD = "|".join(keyword.kwlist)
# Characters that come with pasted text: Python's own, and what to call them.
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
    "elif": "else if, elseif, elsif, else",
    "==": "=, ===, equals, is equal to",
    "!=": "!==, <>, =!, =/=, not =, not ==, is not =",
    ">=": "=>, > =",
    "<=": "=<, < =",
    "+=": "+ =",
    "-=": "- =",
    " += 1": "++",
    " -= 1": "--",
    "and": "&&",
    "or": "||",
    "not ": "!",
    ":": ";, {, then, do",
    "in": "is in, =, of, from, not",
    "not in": "is not in, in not, !in, not, isnt in",
    "def": "function, func, define",
    "else": "elif, otherwise",
    "for": "foreach, for each",
    "=": "==, :=, <-, :",
    "if": "elif",
}
LONG_SHOTS = ("if", "in", "=")  # what they replace is good Python elsewhere
QUOTES_MATCH = "use the same kind of quote mark at both ends"
# A pattern, what to put for it, what that does, and perhaps why.
PHRASES = [
    (
        r"([=,(] ?)(#[0-9a-fA-F]{3,6})\b",
        r'\1"\2"',
        "put the colour in quotes",
        "Without them, `#` starts a comment.",
    ),
    (
        r"(?:^|(?<= ))(//|/\*|--)(?= *[a-zA-Z]+ [a-zA-Z])|(?:^|(?<=  ))(//)",
        "#",
        r"write `#` in place of `\1\2`",
        "A comment starts with `#`.",
    ),
    (r"\b(var|let|const|new) (?=\w)| (then|do)(?=:)", "", r"take out the word `\1\2`"),
    (r"\b(range|len) ([\w.]+)", r"\1(\2)", r"put brackets round what `\1` is given"),
    (
        r"""'([\w ]+'\w[^'"]*)'(?!\w)""",
        r'"\1"',
        "put double quotes round the text",
        "Python takes the apostrophe for the end of it.",
    ),
    (r"(for [\w, ]+?) (range\()", r"\1 in \2", "add the word `in`"),
    (
        rf"^(?! *(?:{KEYWORD}) )( *\w+) (\w+ =(?!=))",
        r"\1_\2",
        "join the words with `_`",
        "A name cannot have a space in it.",
    ),
    (r"""(?<=[\w"]) (?=[\d"])""", ", ", "put commas between the things in brackets"),
    (r"([\w)]) x ([\w(])", r"\1 * \2", "write `*` to multiply"),
    (r"\b(\d+)(?!b[01])([a-zA-Z]\w)", r"\1 * \2", "write `*` to multiply"),
    (r"^( *\w+)-(\w+ *=)", r"\1_\2", "join the name with `_`", "A dash means minus."),
    (r"(?<=[ (])0([1-9])\b", r"\1", "leave out the 0 in front of the number"),
    (r"^(\w+\([\w, ]*\):)", r"def \1", "put `def` in front, to define a function"),
    (r"""^([^"']*)"([^"']*)'([^"']*)$""", r'\1"\2"\3', QUOTES_MATCH),
    (r"""^([^"']*)'([^"']*)"([^"']*)$""", r'\1"\2"\3', QUOTES_MATCH),
    (
        r"\w+: (True|False)|(\w+): (?:[A-Z][a-z]\w+|int|str|bool|tk\.\w+)",
        r"\1\2",
        "leave out the types",
        "They belong only in a `def` line.",
    ),
    (r"^( *for )\((.*)\):", r"\1\2:", "take away the outer brackets"),
    (
        r"((?:if|while|return|and|or| =) +([\w.]+) "
        r"(?:(?! or | and )[^:])*? (?:and|or) )(?=[<>=!]|in )",
        r"\1\2 ",
        "give each side of `and` or `or` a whole comparison",
    ),
    (
        rf"""^(\s*)(?!return|(?:{KEYWORD}) )([\w.]+) +([\w"'][^#=]*?)\s*$""",
        r"\1\2(\3)",
        r"put brackets round what `\2` is given",
    ),
    (
        rf"^(\s*)(?!return)({KEYWORD})(?= *=[^=]|,.*=)",
        r"\1my_\2",
        "use another name",
        r"`\2` is a keyword: Python's own word.",
    ),
    (
        r"^(\s*)([^=]+?) = ([\w., ]+?)\s*$",
        r"\1\3 = \2",
        "swap the sides",
        "The name that gets the value goes on the left of `=`.",
    ),
]


def pasted(line: str) -> Edits:
    """Yield the line with its look-alike characters typed plainly."""
    fix = line
    names = []
    for odd in line:
        plain = unicodedata.normalize("NFKC", odd)
        name = f"a {unicodedata.name(odd, '').lower()}, not `{plain}`"
        for characters, meaning in PASTED.items():
            if odd in characters:
                plain, name = meaning
        if plain != odd:
            fix = fix.replace(odd, plain)
            names.append(name)
    if names:
        yield Edit(fix, "type it plainly", f"It has {names[0]}.")


def replaced(tokens: list[str], old: str, new: str) -> Edits:
    """Yield the line with `new` for each `old` in turn, and then for all of them."""
    size = len(TOKEN.findall(old))
    places = [n for n in range(len(tokens)) if "".join(tokens[n : n + size]) == old]
    choices = [[place] for place in places]
    if len(places) > 1:
        choices.append(places)
    why = REASONS.get(new, "")
    if old.lower() == new.lower():
        why = "Capital letters matter."
    for chosen in choices:
        parts = tokens.copy()
        for place in reversed(chosen):
            start = place
            if new[0] in " :" and tokens[place - 1].isspace():
                start -= 1
            parts[start : place + size] = [new]
        what = f"write `{new.strip()}` in place of `{old}`"
        yield Edit("".join(parts), what, why, sure=new not in LONG_SHOTS)


def reworded(line: str) -> Edits:
    """Yield the line with a foreign or misspelt word put into Python."""
    tokens = TOKEN.findall(line)
    for new, olds in FOREIGN.items():
        for old in olds.split(", "):
            yield from replaced(tokens, old, new)
    for old in tokens:
        if old != old.lower() and keyword.iskeyword(old.lower()):
            yield from replaced(tokens, old, old.lower())


def reshaped(line: str) -> Edits:
    """Yield the line with a whole phrase put in Python's order."""
    for pattern, meant, what, *why in PHRASES:
        if found := re.search(pattern, line):
            fix = re.sub(pattern, meant, line)
            yield Edit(fix, found.expand(what), found.expand(" ".join(why)))


def unquoted(line: str, lines: list[str]) -> Edits:
    """Yield the line with quotes round some words that mean nothing to Python."""
    others = "\n".join(each for each in lines if each != line)
    known = {*TOKEN.findall(others), *keyword.kwlist}
    for words in re.findall(r"(?<=[(,=]) *([a-zA-Z]+(?: [a-zA-Z]+)+) *[,)]", line):
        if known.isdisjoint(words.split()) and not line.startswith("def "):
            text = f'"{words}"'
            yield Edit(line.replace(words, text), f"put the text in quotes: {text}")
