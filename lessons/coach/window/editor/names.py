"""Which names fit at the cursor, and what a call takes. No Tk here.

It only reads the student's text, which need not compile, and never runs any of it.
A name's kind is known from its type hint, or from the call that gave it its value.
"""

import builtins
import collections
import inspect
import keyword
import math
import random
import re
import time
import tkinter
from contextlib import suppress
from typing import NamedTuple

MODULES = {"tk": tkinter, "tkinter": tkinter, "math": math, "random": random}
KNOWN = vars(builtins) | MODULES | {"time": time, "deque": collections.deque}
EVERYDAY = """
    abs all any bool dict divmod enumerate float input int isinstance len list max min
    print range reversed round set sorted str sum tuple zip
""".split()
# Python cannot say what these take, or says only `*args`.
PARAMETERS = {
    "create_arc": "x1, y1, x2, y2, start=, extent=, fill=",
    "create_image": "x, y, image=",
    "create_line": "x1, y1, x2, y2, fill=, width=",
    "create_oval": "x1, y1, x2, y2, fill=, outline=, width=",
    "create_polygon": "*points, fill=, outline=",
    "create_rectangle": "x1, y1, x2, y2, fill=, outline=, width=",
    "create_text": "x, y, text=, fill=, font=, anchor=",
    "delete": "tag_or_id",
    "move": "tag_or_id, across, down",
    "range": "start, stop, step",
}
REACH = 4000  # characters of a definition that are read, each way from the cursor
MOST_STEPS = 5  # from one name to another, as `a = b` and `b = a` would never end
LEAST_TYPED = 2  # letters of a name, before any are offered unasked

NAME = r"[^\W\d]\w*"
DOTTED = rf"{NAME}(?:\.{NAME})*"
PROSE = re.compile(
    r'''\#.* | """[\s\S]*?(?:"""|\Z) | "(?:\\.|[^"\\\n])*"? | '(?:\\.|[^'\\\n])*'?''',
    re.VERBOSE,
)
TOP_LINE = re.compile(r"\n\w")
TOP_NAME = re.compile(r"\n(?:def |class |(?:from \S+ )?import (?:\S+ as )?)?(\w+)")
OWN_NAME = re.compile(rf"(?<![\w.]){NAME}")
FIELD = re.compile(r"^\s+(\w+): *\w", re.MULTILINE)
METHOD = re.compile(r"(?:\bdef |\bself\.)(\w+)")


class Definition(NamedTuple):
    """One of the student's own functions or classes."""

    text: str  # without its strings and comments


class Call(NamedTuple):
    name: str
    parameters: list[str]
    current: str  # the one that is being typed, if that is known


def without_prose(code: str) -> str:
    return PROSE.sub('""', code)


def ending(pattern: str, code: str) -> str:
    """Return the longest run of `pattern` at the end of `code`."""
    backwards = re.match(f"{pattern}*", code[::-1])
    return backwards[0][::-1] if backwards else ""


def open_brackets(code: str) -> list[list[str]]:
    """Return the pieces between commas in each bracket that is still open.

    The first list is for what stands outside them all. Closed brackets are left out.
    """
    levels = [[""]]
    for piece in re.split(r"([][(){},])", code):
        if piece in ("(", "[", "{"):
            levels[-1][-1] += piece
            levels.append([""])
        elif piece in (")", "]", "}") and len(levels) > 1:
            levels.pop()
            levels[-1][-1] += piece
        elif piece == ",":
            levels[-1].append("")
        else:
            levels[-1][-1] += piece
    return levels


def parameters_of(thing: object, name: str) -> list[str] | None:
    """Return what a function or class takes, or None if that is not known."""
    if isinstance(thing, Definition):
        if thing.text.startswith("class ") and "def __init__" not in thing.text:
            return FIELD.findall(thing.text)
        header = re.search(r"(?s)def \w+(\(.*?)\)\s*(->[^:]*)?:", thing.text)
        if not header:
            return None
        pieces = open_brackets(header[1])[-1]
        names = [re.split("[:=]", piece)[0].strip() for piece in pieces]
        return [each for each in names if each not in ("", "self", "*", "/")]
    if not callable(thing):
        return None
    if name in PARAMETERS:
        return PARAMETERS[name].split(", ")
    with suppress(ValueError, TypeError):
        listed = []
        for each in inspect.signature(thing).parameters.values():
            if each.kind is each.KEYWORD_ONLY:
                listed.append(f"{each.name}=")
            elif each.name != "self":
                listed.append(str(each.replace(default=each.empty)))
        return listed
    return None


def parameter_for(arguments: list[str], parameters: list[str]) -> str:
    """Return the parameter that takes the last of the arguments so far."""
    if named := re.match(r"\s*(\w+) *=(?!=)", arguments[-1]):
        return next((each for each in parameters if each.strip("=") == named[1]), "")
    for place, each in enumerate(parameters, start=1):
        if each.startswith("*") or place == len(arguments):
            return "" if each.endswith("=") else each
    return ""


class Surroundings:
    """A file's text, as it looks from a cursor that stands between its two parts."""

    def __init__(self, before: str, after: str) -> None:
        self.word = ending(r"\w", before[-REACH:])  # as far as it has been typed
        before = "\n" + before.removesuffix(self.word)
        self.source = f"{before} {after}"
        near = before[-REACH:]
        start = max(near.rfind("\ndef "), near.rfind("\nclass "), 0)
        # A string or a comment that is still open would swallow this last sign.
        code = without_prose(near[start:] + "$")
        self.is_in_prose = not code.endswith("$")
        self.code = code.removesuffix("$")  # this definition, up to the word
        rest, *_ = TOP_LINE.split(after[:REACH], maxsplit=1)
        self.definition = f"{self.code} {without_prose(rest)}"

    def meaning(self, dotted: str, steps: int = MOST_STEPS) -> object:
        """Return the Definition, or the part of Python, that tells about a name."""
        first, *parts = dotted.split(".")
        if not steps or not first:
            return None
        thing = self.own_definition(first)
        if thing is None:
            thing = self.kind_of(first, self.definition, steps)
        if thing is None:
            thing = KNOWN.get(first)
        if thing is None:
            thing = self.kind_of(first, self.source, steps)
        for part in parts:
            if isinstance(thing, Definition):
                thing = self.kind_of(part, thing.text, steps)
            else:
                thing = getattr(thing, part, None)
        return thing

    def own_definition(self, name: str) -> object:
        found = re.search(rf"\n(?:def|class) {name}\b", self.source)
        if not found:
            return None
        code = self.source[found.start() + 1 :][:REACH]
        text, *_ = TOP_LINE.split(without_prose(code), maxsplit=1)
        return Definition(text)

    def kind_of(self, name: str, code: str, steps: int) -> object:
        """Return what `code` says that a name holds."""
        whole = rf"{name}(?<!\w{name})"  # far quicker to find than with \b in front
        if hint := re.search(rf"{whole}: ({DOTTED})", code):
            return self.meaning(hint[1], steps - 1)
        if value := re.search(rf"{whole} = (?:({DOTTED})(?:\(|\n)|\[)", code):
            maker = self.meaning(value[1], steps - 1) if value[1] else list
            if isinstance(maker, Definition) and maker.text.startswith("def "):
                result = re.search(rf"-> ({DOTTED})", maker.text)
                return self.meaning(result[1], steps - 1) if result else None
            return maker
        return None

    def members(self, owner: str) -> list[str]:
        """Return what may follow `owner` and a dot, with the likeliest first."""
        thing = self.meaning(owner)
        if isinstance(thing, Definition):
            if not thing.text.startswith("class "):
                return []
            return FIELD.findall(thing.text) + METHOD.findall(thing.text)
        names = dir(thing)
        used = set(re.findall(rf"{re.escape(owner)}\.(\w+)", self.source))
        not_inherited = getattr(thing, "__dict__", names)
        return sorted(names, key=lambda n: (n not in used, n not in not_inherited))

    def completions(self, is_asked: bool = False) -> list[str]:
        """Return the names that begin with the word. Unasked, a whole word has none."""
        word = self.word
        if self.is_in_prose or self.code.endswith(("def ", "class ")):
            return []
        if self.code.endswith("."):
            names = self.members(ending(r"[\w.]", self.code).removesuffix("."))
        elif is_asked or len(word) >= LEAST_TYPED:
            names = OWN_NAME.findall(self.definition) + TOP_NAME.findall(self.source)
            names = [name for name in names if not keyword.iskeyword(name)]
            names += EVERYDAY + ["True", "False", "None"]
        else:
            return []
        if not is_asked and (word in names or keyword.iskeyword(word)):
            return []
        start = word.lower()
        fitting = [name for name in names if name.lower().startswith(start)]
        fitting.sort(key=lambda name: not name.startswith(word))
        return [name for name in dict.fromkeys(fitting) if not name.startswith("_")]

    def call(self) -> Call | None:
        """Return the innermost call that the cursor is in, and whose name is known."""
        levels = open_brackets(self.code)
        while len(levels) > 1:
            arguments = levels.pop()
            before = levels[-1][-1].removesuffix("(")
            dotted = ending(r"[\w.]", before)
            if before.endswith(f"def {dotted}"):
                return None
            name = dotted.rpartition(".")[2]
            parameters = parameters_of(self.meaning(dotted), name)
            if parameters is not None:
                return Call(name, parameters, parameter_for(arguments, parameters))
        return None
