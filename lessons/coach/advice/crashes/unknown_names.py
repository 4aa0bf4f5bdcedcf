"""Say what was meant by a name that Python does not know."""

import ast
import builtins
import keyword
import re
import sys
from importlib.util import find_spec
from types import ModuleType

from coach.advice.crashes.scene import UNKNOWN, Scene, quoted
from coach.advice.crashes.unknown_parts import owners_of
from coach.advice.keys import is_one_slip
from coach.advice.suggestions import (
    Suggestion,
    Suggestions,
    all_of,
    halves,
    line_of,
    near,
)
from coach.source.definitions import compiles, with_lines

OTHER_NAMES = {"null": "None", "nil": "None", "length": "len", "size": "len"}
OFTEN_IMPORTED = {
    "random": "randint randrange choice shuffle",
    "math": "sqrt sin cos floor ceil",
    "tkinter.simpledialog": "askstring askinteger",
    "tkinter.messagebox": "showinfo askyesno",
}


def is_colour(name: str, scene: Scene) -> bool:
    """Return True if `name` stands where a call takes a colour, and may be one."""
    for call in scene.calls:
        given = [(option.arg, option.value) for option in call.keywords]
        if code := getattr(scene.value(call.func), "__code__", None):
            given += zip(code.co_varnames, call.args)
        for parameter, value in given:
            if parameter in ("colour", "color", "fill") and scene.text(value) == name:
                return name.isalpha() and name.islower() and "colo" not in name
    return False


def why_hidden(name: str, value: object) -> str:
    """Explain one of the file's names that a function has made its own."""
    if callable(value):
        return (
            "This function has a variable with the same name as the function "
            f"`{name}`, and that hides it. Give the variable another name."
        )
    return (
        f"This function sets `{name}`, so Python makes it a new variable with no value "
        "yet. To change the one at the top of your file, start the function with "
        f"`global {name}`."
    )


def in_general(name: str, scene: Scene) -> str:
    if any(scene.text(call.func) == name for call in scene.calls):
        return (
            f"No function called `{name}` has been defined when this line runs. A "
            "file can call only those that it defines or imports."
        )
    advice = f"`{name}` has no value yet when this line runs. Give it one first."
    if scene.own:
        advice += f" So far, this function has {quoted(scene.own)}."
    if name in ("row", "column"):
        for other, value in scene.own.items():
            if isinstance(value, tuple) and len(value) == 2:
                return f"{advice} To unpack a cell, write `row, column = {other}`."
    return advice


def for_name(name: str, scene: Scene) -> Suggestions:
    source, own = scene.source, scene.own
    line = line_of(source, scene.line)

    def write(
        text: str, why: str = "", sure: bool = True, old: str = name
    ) -> Suggestion:
        """Suggest `text` for each `old` that is not in quotes or a comment."""
        word = rf"""("[^"]*"|#.*)|(?<![\w.]){re.escape(old)}\b(?!=\w)"""
        fix = re.sub(word, lambda found: found[1] or text, line)
        why = why or f"Did you mean `{text}`?"
        advice = f"Python does not know `{name}` here. {why}"
        return Suggestion(scene.line, advice, fix, sure)

    if name in scene.top:
        yield scene.say(why_hidden(name, scene.top[name]))
        return

    # Is it a part of something else, or on the wrong side of `=`?
    owners = owners_of(name, scene)
    for node in scene.nodes:
        match node:
            case ast.Attribute(ast.Name(base), part) if base == name:
                if (joined := f"{name}_{part}") in own:
                    yield write(joined, old=f"{name}.{part}")
                elif part in own:
                    why = f"Use `{part}` alone: this function has it."
                    yield write(part, why, old=f"{name}.{part}")
                if not near(name, own) and not owners:
                    for owner in owners_of(part, scene):
                        # They may only have forgotten to make their own list.
                        why = f"Did you mean `{owner}.{part}`?"
                        yield write(owner, why, sure=False)
            case ast.Assign([target], value) if scene.value(target) is not UNKNOWN:
                names = scene.text(value)
                if re.fullmatch(r"\(?[\w, ]+\)?", names):
                    why = "The names that get a value go on the left of `=`."
                    text = f"{names} = {scene.text(target)}"
                    yield scene.swap(node, text, why, sure="," in names)
    nearest = [owner for owner in owners if owner in own]
    for owner in owners:
        yield write(f"{owner}.{name}", sure=nearest == [owner])
    if len(nearest) > 1:
        choices = " or ".join(f"`{owner}.{name}`" for owner in nearest)
        yield scene.say(f"Python does not know `{name}` here. Did you mean {choices}?")
    for owner, part in halves(name):
        part = part.removeprefix("_")
        if owner in own and hasattr(own[owner], part):
            yield write(f"{owner}.{part}", f"To use a part of `{owner}`, add a dot.")
    if f"{name}(" in line and not near(name, scene.top):
        for module, names in OFTEN_IMPORTED.items():
            if name in names.split():
                yield scene.say(f"Put `from {module} import {name}` at the top.")
        for text, value in scene.top.items():
            if isinstance(value, ModuleType) and hasattr(value, name):
                yield write(f"{text}.{name}")
    if f"{name}." in line and find_spec(f"tkinter.{name}"):
        yield scene.say(f"Put `from tkinter import {name}` at the top of your file.")
    if name in sys.stdlib_module_names and f"{name}." in line:
        yield scene.say(
            f"To use `{name}`, put `import {name}` at the top of your file."
        )

    # Does another line give it a value?
    first_set: dict[str, ast.Name] = {}
    names_here = all_of(ast.Name, scene.around)
    for each in names_here:
        if isinstance(each.ctx, ast.Store):
            first_set.setdefault(each.id, each)
    if setter := first_set.get(name):
        changed = [step.target for step in all_of(ast.AugAssign, scene.around)]
        if setter in changed and not near(name, own):
            yield scene.say(
                f"`{name}` has no value yet, so there is nothing to change. Start it "
                f"higher up, before any loop, with a line such as `{name} = 0`."
            )
        elif setter.lineno != scene.line:
            yield scene.say(
                f"`{name}` has no value yet when this line runs. Line {setter.lineno} "
                "gives it one, but that line has not run."
            )

    # Is it misspelt, here or where it is set?
    if name in OTHER_NAMES:
        yield write(OTHER_NAMES[name])
    is_text = f'"{name}"' in source
    uses = re.findall(r"\w+", re.sub(r"  # .*", "", source)).count
    # A word that the file uses elsewhere is spelt as they meant it.
    is_a_real_word = uses(name) > [each.id for each in names_here].count(name)
    for meant in near(name, [*own, *scene.top, *keyword.kwlist, *dir(builtins)]):
        capitals = " Capital letters matter." if meant.lower() == name.lower() else ""
        is_plural = meant.lower() == f"{name.lower()}s"
        if meant in first_set and uses(meant) == 1 and not is_plural:
            advice = f"This line says `{meant}`, but line {scene.line} needs `{name}`."
            yield scene.swap(first_set[meant], name, advice + capitals)
        # `row` is seldom a slip for `rows`, or `cell` for the type `Cell`.
        is_type = meant[0].isupper() and callable(scene.top.get(meant))
        doubt = is_text or is_plural or (is_type and f"{name}(" not in line)
        doubt = doubt or (is_a_real_word and not capitals)
        if meant not in own | scene.top and not is_one_slip(name, meant):
            doubt = True
            # `print` takes anything, so passing with it proves nothing.
            if meant == "print" and not re.search(rf"""{name}\(f?["']""", line):
                continue
        found = write(meant, f"Did you mean `{meant}`?{capitals}", sure=not doubt)
        if compiles(with_lines(source, scene.line, found.fix)):
            yield found
    why = f'For the word itself, put it in quotes: "{name}".'
    # It stands alone as a value, and no line of the file has it as a variable.
    is_alone = re.search(rf"[=(,[] *{name} *([],):#]|$)", line)
    is_a_word = is_alone and uses(name) == 1
    is_sure = is_text or is_colour(name, scene) or (is_a_word and name.istitle())
    yield write(f'"{name}"', why, sure=bool(is_sure))
    advice = in_general(name, scene)
    yield scene.say(f"{advice} {why}" if is_a_word else advice)
