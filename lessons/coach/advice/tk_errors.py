"""Explain what a Canvas or a timer would not take."""

import ast
import re
from collections.abc import Iterator

from coach.advice.scene import Scene
from coach.advice.suggestions import Suggestion, near

CANVAS_OPTIONS = "fill outline width text font anchor tags capstyle smooth".split()


def for_tk(said: str, scene: Scene) -> Iterator[Suggestion]:
    """Explain one of Tk's complaints, which quotes the value that it did not like."""
    value = "".join(re.findall(r'"-?(.*?)"', said)[:1])
    calls = [node for node in scene.nodes if isinstance(node, ast.Call)]
    given = [
        each
        for call in calls
        for each in [*call.args, *(k.value for k in call.keywords)]
    ]
    culprit = next((each for each in given if str(scene.value(each)) == value), None)
    if said.startswith("unknown option"):
        for option in (k for call in calls for k in call.keywords if k.arg == value):
            for meant in [*near(value, CANVAS_OPTIONS), "fill", "font"]:
                text = f"{meant}={scene.text(option.value)}"
                yield scene.swap(
                    option,
                    text,
                    f"This has no option called `{value}`. Did you mean `{meant}`?",
                )
    elif "color name" in said:
        if culprit and value in scene.own | scene.top:
            advice = f"To use what is in the variable `{value}`, leave out the quotes."
            yield scene.swap(culprit, value, advice)
        if culprit and re.fullmatch(r"[0-9a-fA-F]{6}", value):
            yield scene.swap(culprit, f'"#{value}"', "A colour's code starts with `#`.")
        lines = enumerate(scene.source.split("\n"), start=1)
        typed = [n for n, line in lines if f'"{value}"' in line.replace("'", '"')]
        yield Suggestion(
            typed[0] if len(typed) == 1 else scene.line,
            f'The Canvas knows no colour called "{value}". Check its spelling, or try '
            '"gold", "tomato" or "sky blue".',
        )
    elif re.search(r"bad argument \"\d*\.\d", said):
        name = f"`{scene.text(culprit)}` is {value}. " if culprit else ""
        yield scene.say(
            f"{name}`after` needs a whole number of milliseconds. Divide with `//`, "
            "not `/`."
        )
    elif said.startswith("bad argument"):
        for wait, then, *_ in (call.args for call in calls if len(call.args) > 1):
            if callable(scene.value(wait)) and callable(scene.value(then)):
                yield scene.say(
                    f"`{scene.text(wait)}` is a function. To get the wait from it, "
                    "call "
                    "it, with what it needs in round brackets."
                )
        yield scene.say(
            "`after` takes the wait first, as a whole number, and then the function."
        )
    elif "coordinates" in said or "screen distance" in said:
        for last in (call.args[-1] for call in calls if call.args):
            if isinstance(scene.value(last), str):
                for meant in "fill", "text":
                    yield scene.swap(
                        last,
                        f"{meant}={scene.text(last)}",
                        f"The Canvas took `{scene.text(last)}` for a place. Put "
                        f"`{meant}=` before it.",
                    )
        yield scene.say(
            "The Canvas needs an x and a y for each corner or point: four numbers for "
            "a rectangle or an oval, and two for text."
        )
