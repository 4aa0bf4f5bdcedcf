"""Explain a call that was given the wrong values, or that calls what is no function."""

import ast
import builtins
import inspect
import re
import typing
from collections.abc import Collection
from types import FrameType

from coach.advice.crashes.scene import UNKNOWN, Scene, kind_of, parts_of, type_in_words
from coach.advice.suggestions import Suggestions
from words import plural

ONE_VALUE = "A cell is one value, in its own brackets: `(row, column)`."
WHOLE = "This needs a whole number, and `/` never gives one. Divide with `//`."


def for_argument(called: FrameType, scene: Scene) -> Suggestions:
    """Blame a line that gave a function what its type hints do not ask for."""
    name = called.f_code.co_name
    hints = getattr(called.f_globals.get(name), "__annotations__", {})
    parameters = inspect.getargs(called.f_code).args
    for call in scene.calls:
        if scene.text(call.func) != name:
            continue
        for parameter, given in zip(parameters, call.args):
            hint = hints.get(parameter)
            wanted = typing.get_origin(hint) or hint
            value = scene.value(given)
            if value is UNKNOWN:
                value = called.f_locals.get(parameter)
            # Other hints are loose: a set will often do for a list.
            is_strict = (
                wanted in (int, str, tuple) or parts_of(wanted) or parameter == "canvas"
            )
            if not (is_strict and isinstance(wanted, type)) or isinstance(
                value, wanted
            ):
                continue
            text = scene.text(given)
            advice = (
                f"`{text}` is {kind_of(value)}, but `{name}` needs "
                f"{type_in_words(wanted)} as its `{parameter}`, as in "
                f"`{name}({', '.join(parameters)})`."
            )
            for other in call.args:
                if isinstance(scene.value(other), wanted):
                    swap = {given: other, other: given}
                    order = [scene.text(swap.get(each, each)) for each in call.args]
                    why = f"{advice} The order of the values matters."
                    yield scene.swap(call, f"{name}({', '.join(order)})", why, False)
            for part in parts_of(value):
                if isinstance(getattr(value, part, None), wanted):
                    yield scene.swap(given, f"{text}.{part}", advice, part == parameter)
            if isinstance(scene.own.get(text.lower()), wanted):
                yield scene.swap(given, text.lower(), f"{advice} Capitals matter.")
            yield scene.say(advice)
            return


def for_no_function(call: ast.Call, scene: Scene) -> Suggestions:
    """Explain round brackets after a value that cannot be called."""
    name = scene.text(call.func)
    given = ", ".join(map(scene.text, call.args))
    fact = f"{scene.describe(call.func)}, and round brackets call a function."
    if isinstance(call.func, ast.Tuple) or (
        len(call.args) == 2 and scene.text(call).startswith(f"{name} (")
    ):
        advice = f"A comma is missing after `{name}`."
        yield scene.swap(call, f"{name}, ({given})", advice)
    elif not given:
        yield scene.swap(call, name, f"{fact} Leave them out.")
    elif hasattr(scene.value(call.func), "__getitem__"):
        advice = f"{fact} To pick an item, use square ones."
        yield scene.swap(call, f"{name}[{given}]", advice)
    elif name in scene.own and name in scene.top | vars(builtins):
        yield scene.say(
            f"{fact} Your variable hides the function of the same name. Rename it."
        )
    else:
        advice = f"{fact} To multiply, write `*`."
        yield scene.swap(call, f"{name} * ({given})", advice)


def about_the_count(call: ast.Call, name: str, signature: inspect.Signature) -> str:
    wanted = [
        name
        for name, each in signature.parameters.items()
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    ]
    count = len(call.args + call.keywords)
    advice = (
        f"`{name}` takes {plural(len(wanted), 'value')}: "
        f"`{name}({', '.join(wanted)})`. This call gives it {count}."
    )
    if count > len(wanted) and "cell" in str(signature).lower():
        advice += f" {ONE_VALUE}"
    return advice


def for_whole_number(given: ast.expr, function: str, scene: Scene) -> Suggestions:
    value, text = scene.value(given), scene.text(given)
    fact = f"{scene.describe(given)}, but `{function}` needs a whole number there."
    if isinstance(value, list | set | dict) and function == "range":
        advice = f"{fact} Use `len({text})`, or loop over `{text}` itself."
        yield scene.swap(given, f"len({text})", advice)
    elif isinstance(value, float):
        yield scene.say(f"{fact} {WHOLE}")
    elif value is not UNKNOWN and not isinstance(value, int):
        yield scene.say(fact)


def for_call(call: ast.Call, said: str, scene: Scene) -> Suggestions:
    """Explain a call, if it is the one of which Python `said` this."""
    function, name = scene.value(call.func), scene.text(call.func)
    owner, _, short = name.rpartition(".")
    given = ", ".join(map(scene.text, call.args))
    if function is UNKNOWN:
        return
    if not callable(function):
        yield from for_no_function(call, scene)
    elif "argument" in said and re.search(rf"\b{short}\b", said):
        if len(call.args) == 2 and "one argument" in said:
            advice = f"`{short}` takes one value. {ONE_VALUE}"
            yield scene.swap(call, f"{name}(({given}))", advice)
        if inspect.isfunction(function) or parts_of(function):
            yield scene.say(about_the_count(call, name, inspect.signature(function)))
        elif short == "insert":
            yield scene.say("`insert` takes two values: the place, and then the item.")
    elif "as an integer" in said:
        for each in call.args:
            yield from for_whole_number(each, short, scene)
    elif "larger than population" in said and len(call.args) == 2:
        many, wanted = map(scene.describe, call.args)
        yield scene.say(f"{wanted}, but {many}: too few to pick so many from.")
    elif "empty" in said and short in ("pop", "popleft", "choice", "max", "min"):
        holder = owner if short.startswith("pop") else given
        yield scene.say(
            f"`{holder}` is empty, so there is nothing to take. Look at its `len` "
            "first."
        )
    elif short in ("remove", "index") and given:
        items = getattr(function, "__self__", None)
        if isinstance(items, Collection) and scene.value(call.args[0]) not in [*items]:
            yield scene.say(
                f"{scene.describe(call.args[0])}, and that is not in `{owner}`. Ask "
                "with `in` first."
            )
