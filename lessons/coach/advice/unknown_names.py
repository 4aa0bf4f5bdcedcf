"""Say what was meant by a name that Python does not know, before a dot or after one."""

import ast
import builtins
import keyword
import re
import sys
from collections import deque
from collections.abc import Iterator

from coach.advice.scene import UNKNOWN, Scene, kind_of, parts_of, quoted
from coach.advice.suggestions import (
    Suggestion,
    halves,
    line_of,
    near,
    with_line,
)
from coach.source.definitions import compiles

OTHER_NAMES = {"null": "None", "nil": "None", "length": "len", "size": "len"}
OTHER_SHAPES = {
    shape: f"create_{meant}"
    for meant, shapes in {
        "oval": "circle ellipse oval",
        "rectangle": "square rect box rectangle",
        "polygon": "triangle",
    }.items()
    for shape in shapes.split()
}
OTHER_METHODS: dict[type, dict[str, str]] = {
    list: {"add": "append", "push": "append", "discard": "remove"},
    deque: {"add": "append", "push": "append"},
    set: {"append": "add", "push": "add", "insert": "add", "extend": "update"},
}


def within_reach(scene: Scene) -> dict[str, object]:
    """Return the function's variables and their parts, by how each is written."""
    found = dict(scene.own)
    for _ in range(2):
        for text, value in list(found.items()):
            if not isinstance(value, type):
                found |= {f"{text}.{n}": getattr(value, n) for n in parts_of(value)}
    return found


def owners_of(name: str, scene: Scene) -> list[str]:
    """Return whatever is within reach and has a part called `name`."""
    return [
        text
        for text, value in within_reach(scene).items()
        if hasattr(value, name) and not isinstance(value, int | str | tuple)
    ]


def is_colour(name: str, scene: Scene) -> bool:
    """Return True if `name` stands where a call takes a colour, and may be one."""
    for call in (node for node in scene.nodes if isinstance(node, ast.Call)):
        code = getattr(scene.value(call.func), "__code__", None)
        given = [*zip(code.co_varnames if code else [], call.args)]
        for parameter, value in given + [(k.arg, k.value) for k in call.keywords]:
            if parameter in ("colour", "color", "fill") and scene.text(value) == name:
                return name.isalpha() and name.islower() and "colo" not in name
    return False


def for_name(name: str, scene: Scene) -> Iterator[Suggestion]:
    line = line_of(scene.source, scene.line)

    def write(text: str, why: str, old: str = name, sure: bool = True) -> Suggestion:
        word = rf"""("[^"]*"|#.*)|(?<![\w.]){re.escape(old)}\b(?!=\w)"""
        fix = re.sub(word, lambda found: found[1] or text, line)
        advice = f"Python does not know `{name}` here. {why}"
        return Suggestion(scene.line, advice, fix, sure)

    if name in scene.top:  # the function gives it a value, so it has its own
        if callable(scene.top[name]):
            yield scene.say(
                f"This function has a variable with the same name as the function "
                f"`{name}`, and that hides it. Give the variable another name."
            )
        else:
            yield scene.say(
                f"This function sets `{name}`, so Python makes it a new variable with "
                f"no value yet. To change the one at the top of your file, start the "
                f"function with `global {name}`."
            )
        return
    for node in scene.nodes:
        match node:
            case ast.Attribute(ast.Name(base), part) if base == name:
                old = f"{name}.{part}"
                if part in scene.own:
                    yield write(part, f"Use `{part}` alone: this function has it.", old)
                if not near(name, scene.own) and not owners_of(name, scene):
                    for owner in owners_of(part, scene):
                        yield write(owner, f"Did you mean `{owner}.{part}`?")
            case ast.Assign([target], value) if scene.value(target) is not UNKNOWN:
                text = f"{scene.text(value)} = {scene.text(target)}"
                why = "The names that get a value go on the left of `=`."
                if all(
                    isinstance(n, ast.Name) for n in getattr(value, "elts", [value])
                ):
                    found = scene.swap(node, text, why)
                    yield found._replace(sure=isinstance(value, ast.Tuple))
    for owner in owners_of(name, scene):
        meant = f"{owner}.{name}"
        yield write(meant, f"Did you mean `{meant}`?", sure="." not in owner)
    if name in sys.stdlib_module_names and f"{name}." in line:
        yield scene.say(
            f"To use `{name}`, put `import {name}` at the top of your file."
        )
    for head, tail in halves(name):
        if hasattr(scene.own.get(head), tail):
            yield write(f"{head}.{tail}", f"Did you mean `{head}.{tail}`, with a dot?")
    names = [node for node in ast.walk(scene.around) if isinstance(node, ast.Name)]
    set_at = {n.id: n for n in reversed(names) if isinstance(n.ctx, ast.Store)}
    grown = [n.target for n in ast.walk(scene.around) if isinstance(n, ast.AugAssign)]
    if set_at.get(name) in grown and not near(name, scene.own):
        yield scene.say(
            f"`{name}` has no value yet, so there is nothing to change. Start it "
            f"higher up, before any loop, with a line such as `{name} = 0`."
        )
    elif name in set_at and set_at[name].lineno != scene.line:
        yield scene.say(
            f"`{name}` has no value yet when this line runs. Line "
            f"{set_at[name].lineno} gives it one, but that line has not run."
        )
    everywhere = re.findall(r"\w+", scene.source)
    words = [*scene.own, *scene.top, *keyword.kwlist, *dir(builtins)]
    for meant in [*filter(None, [OTHER_NAMES.get(name)]), *near(name, words)]:
        capitals = " Capital letters matter." * (meant.lower() == name.lower())
        # `cell` is no slip for the type `Cell`, nor `row` for `rows`.
        is_type = meant[0].isupper() and callable(scene.top.get(meant))
        sure = meant.lower() != f"{name.lower()}s" and f'"{name}"' not in scene.source
        sure &= not is_type or f"{name}(" in line
        if meant in set_at and everywhere.count(meant) == 1 < everywhere.count(name):
            advice = f"This line says `{meant}`, but line {scene.line} needs `{name}`."
            yield scene.swap(set_at[meant], name, advice + capitals)
        found = write(meant, f"Did you mean `{meant}`?{capitals}", sure=sure)
        if compiles(with_line(scene.source, scene.line, found.fix)):
            yield found
    why = f'For the word itself, put it in quotes: "{name}".'
    yield write(
        f'"{name}"', why, sure=f'"{name}"' in scene.source or is_colour(name, scene)
    )
    pairs = [n for n, v in scene.own.items() if isinstance(v, tuple) and len(v) == 2]
    advice = f"`{name}` has no value yet when this line runs. Give it one first."
    if scene.own:
        advice += f" So far, this function has {quoted(scene.own)}."
    if pairs and name in ("row", "column"):
        advice += f" To unpack a cell, write `row, column = {pairs[0]}`."
    yield scene.say(advice)


def for_part(name: str, value: object, scene: Scene) -> Iterator[Suggestion]:
    """Yield what was meant, where `value` has no part called `name`."""
    nodes = [n for n in scene.nodes if isinstance(n, ast.Attribute) and n.attr == name]
    if not nodes:
        return
    node = next((n for n in nodes if scene.value(n.value) is value), nodes[0])
    owner = scene.text(node.value)
    calls = [n for n in scene.nodes if isinstance(n, ast.Call) and n.func is node]
    given = [scene.text(each) for call in calls for each in call.args]
    lacks = f"`{owner}` is {kind_of(value)}, which has no `{name}`."

    def write(text: str, whole: bool = False) -> Suggestion:
        place = calls[0] if whole and calls else node
        return scene.swap(place, text, f"{lacks} Did you mean `{text}`?")

    for step in ast.walk(scene.around):  # was it made with the wrong brackets?
        if isinstance(step, ast.Assign) and scene.text(step.targets[0]) == owner:
            made = scene.text(step.value)
            for empty, kind in ("set()", set), ("[]", list):
                if made in ("{}", "()") and hasattr(kind, name):
                    advice = f"`{made}` makes {kind_of(value)}, which has no `{name}`."
                    yield scene.swap(step.value, empty, f"{advice} Write `{empty}`.")
    if hasattr(value, shape := OTHER_SHAPES.get(name.rpartition("_")[2], "none")):
        yield write(f"{owner}.{shape}")
    if meant := OTHER_METHODS.get(type(value), {}).get(name):
        yield scene.swap(node, f"{owner}.{meant}", f"{lacks} Use `{meant}`.")
    if name in ("len", *OTHER_NAMES) and hasattr(value, "__len__"):
        yield write(f"len({owner})", whole=True)
    if name in ("contains", "includes", "has") and given:
        yield write(f"{given[0]} in {owner}", whole=True)
    if name == "popleft" and isinstance(value, list):
        yield write(f"{owner}.pop(0)", whole=True)
    if calls and callable(scene.top.get(name)):
        yield write(f"{name}({', '.join([owner, *given])})", whole=True)
        yield write(name)
    elif name in scene.top | scene.own:
        yield write(name)
    for head, tail in halves(name):
        if head in dir(value) and hasattr(getattr(value, head), tail):
            yield write(f"{owner}.{head}.{tail}")
    if isinstance(value, type) and isinstance(scene.own.get(owner.lower()), value):
        yield write(f"{owner.lower()}.{name}")
    for meant in near(name, dir(value)):
        yield write(f"{owner}.{meant}")
    for other in owners_of(name, scene):
        sure = other.startswith(f"{owner}.") or name in parts_of(scene.own.get(other))
        yield write(f"{other}.{name}")._replace(sure=sure)
    if isinstance(value, tuple):
        yield scene.say(f"{lacks} Unpack it into names: `row, column = {owner}`.")
    if isinstance(value, type) and name in parts_of(value):
        yield scene.say(f"`{owner}` is the class. Use a variable that holds one.")
    if parts := parts_of(value):
        yield scene.say(f"{lacks} Its parts are {quoted(parts)}.")
    yield scene.say(lacks)
