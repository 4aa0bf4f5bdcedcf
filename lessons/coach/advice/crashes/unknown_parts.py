"""Say what was meant by a name after a dot, when the value has no such part."""

import ast
from collections.abc import Sized
from importlib.util import find_spec

from coach.advice.crashes.scene import Scene, kind_of, parts_of, quoted
from coach.advice.suggestions import Suggestion, Suggestions, all_of, near

# A method, and what a beginner may call it.
OTHER_WORDS = {
    "append": "add push",
    "add": "append push insert",
    "remove": "discard",
    "update": "extend",
    "create_oval": "circle ellipse oval",
    "create_rectangle": "square rect box rectangle",
    "create_polygon": "triangle",
}


def owners_of(name: str, scene: Scene) -> list[str]:
    """Return the function's variables, and parts of them, that have a part `name`."""
    within_reach = dict(scene.own)
    for _ in range(2):
        for text, value in list(within_reach.items()):
            if not isinstance(value, type):
                for part in parts_of(value):
                    within_reach[f"{text}.{part}"] = getattr(value, part)
    return [
        text
        for text, value in within_reach.items()
        if hasattr(value, name) and not isinstance(value, int | str | tuple)
    ]


def for_part(name: str, value: object, scene: Scene) -> Suggestions:
    if getattr(value, "__name__", "") == "tkinter" and find_spec(f"tkinter.{name}"):
        yield scene.say(
            f"`{name}` needs an import of its own. Put `import tkinter.{name}` at the "
            "top of your file."
        )
        return
    nodes = [each for each in all_of(ast.Attribute, scene.nodes) if each.attr == name]
    if not nodes:
        return
    node = next((each for each in nodes if scene.value(each.value) is value), nodes[0])
    call = next((each for each in scene.calls if each.func is node), None)
    given = [scene.text(each) for each in call.args] if call else []
    owner = scene.text(node.value)
    lack = f"{kind_of(value)}, which has no `{name}`."
    fact = f"`{owner}` is {lack}"

    def write(
        text: str, place: ast.expr | None = None, sure: bool = True
    ) -> Suggestion:
        return scene.swap(place or node, text, f"{fact} Did you mean `{text}`?", sure)

    for made in scene.assigned_to(owner):
        brackets = scene.text(made)
        for empty, kind in ("set()", set), ("[]", list):
            if brackets in ("{}", "()") and hasattr(kind, name):
                advice = f"`{brackets}` makes {lack} Write `{empty}`."
                yield scene.swap(made, empty, advice)
    last_word = name.split("_")[-1]
    for meant, words in OTHER_WORDS.items():
        if last_word in words.split() and hasattr(value, meant):
            yield scene.swap(node, f"{owner}.{meant}", f"{fact} Use `{meant}`.")
            yield scene.say(f"{fact} Use `{meant}`.")
    if hasattr(getattr(value, "master", None), name):  # the window round a Canvas
        yield write(f"{owner}.master.{name}")
    if name in ("len", "length", "size") and isinstance(value, Sized):
        yield write(f"len({owner})", call)
    if name in ("contains", "includes", "has") and given:
        yield write(f"{given[0]} in {owner}", call)
    if name == "popleft" and isinstance(value, list):
        yield write(f"{owner}.pop(0)", call)
    if call and callable(scene.top.get(name)):
        yield write(f"{name}({', '.join([owner, *given])})", call)
    if isinstance(value, type) and owner.lower() in scene.own:
        yield write(f"{owner.lower()}.{name}")
    for meant in near(name, dir(value)):
        yield write(f"{owner}.{meant}")
    if name in scene.top | scene.own:
        yield write(name)
    for other in owners_of(name, scene):
        sure = other.startswith(f"{owner}.") or name in parts_of(scene.own.get(other))
        yield write(f"{other}.{name}", sure=sure)

    parts = parts_of(value)
    if isinstance(value, tuple):
        yield scene.say(f"{fact} Unpack it into names: `row, column = {owner}`.")
    elif isinstance(value, type) and name in parts:
        yield scene.say(f"`{owner}` is the class. Use a variable that holds one.")
    elif parts:
        yield scene.say(f"{fact} Its parts are {quoted(parts)}.")
    else:
        yield scene.say(fact)
