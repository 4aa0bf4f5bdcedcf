"""Explain an error by the values that the student's line really had."""

import ast
import builtins
import inspect
import re
import reprlib
import typing
from collections import deque
from collections.abc import Collection, Iterator, Sized
from types import FrameType

from coach.advice.scene import (
    KINDS,
    UNKNOWN,
    Scene,
    kind_of,
    parts_of,
    quoted,
)
from coach.advice.suggestions import Suggestion, line_of
from words import plural

NO_LIST = "A set or a dictionary cannot hold a list. A cell has round brackets."
ONE_VALUE = "A cell is one value, in its own brackets: `(row, column)`."
WHOLE = "This needs a whole number, and `/` never gives one. Divide with `//`."


def for_argument(call: FrameType, scene: Scene) -> Iterator[Suggestion]:
    """Blame a line that gave a function what its type hints do not ask for."""
    name = call.f_code.co_name
    hints = getattr(call.f_globals.get(name), "__annotations__", {})
    names = call.f_code.co_varnames[: call.f_code.co_argcount]
    calls = [n for n in scene.nodes if isinstance(n, ast.Call)]
    for node in (each for each in calls if ast.unparse(each.func) == name):
        for parameter, given in zip(names, node.args):
            wanted = typing.get_origin(hints.get(parameter)) or hints.get(parameter)
            value = scene.value(given)
            value = call.f_locals.get(parameter) if value is UNKNOWN else value
            strict = (
                wanted in (int, str, tuple) or parts_of(wanted) or parameter == "canvas"
            )
            if strict and isinstance(wanted, type) and not isinstance(value, wanted):
                text, kind = (
                    scene.text(given),
                    KINDS.get(wanted, f"a {wanted.__name__}"),
                )
                advice = (
                    f"`{text}` is {kind_of(value)}, but `{name}` needs {kind} as its "
                    f"`{parameter}`, as in `{name}({', '.join(names)})`."
                )
                for other in node.args:
                    if isinstance(scene.value(other), wanted):
                        swap = {given: other, other: given}
                        order = [scene.text(swap.get(each, each)) for each in node.args]
                        call_text = f"{name}({', '.join(order)})"
                        words = f"{advice} The order of the values matters."
                        yield scene.swap(node, call_text, words)._replace(sure=False)
                for part in parts_of(value):
                    if isinstance(getattr(value, part, None), wanted):
                        found = scene.swap(given, f"{text}.{part}", advice)
                        yield found._replace(sure=part == parameter)
                if isinstance(scene.own.get(text.lower()), wanted):
                    yield scene.swap(given, text.lower(), f"{advice} Capitals matter.")
                yield scene.say(advice)
                return


def for_operands(
    sides: list[ast.expr], said: str, scene: Scene
) -> Iterator[Suggestion]:
    """Explain two values that cannot be added, compared or the like."""
    known = [side for side in sides if scene.value(side) is not UNKNOWN]
    facts = ", and ".join(scene.describe(side) for side in known)
    values = [scene.value(side) for side in sides]
    numbers = any(isinstance(value, int | float) for value in values)
    for side, value in zip(sides, values):
        text = scene.text(side)
        if isinstance(value, list | set | dict) and numbers:
            how = f"`{text}` is {kind_of(value)}, so for how many it holds, use"
            yield scene.swap(side, f"len({text})", f"{how} `len({text})`.")
        elif isinstance(value, int | float) and str in map(type, values):
            how = f"To join it to text, write `str({text})`, or use an f-string."
            yield scene.swap(side, f"str({text})", f"{facts}. {how}")._replace(
                sure=False
            )
            yield scene.say(f"{facts}. Text has quotes, and a number has none. {how}")
        elif isinstance(value, tuple) and "list" in said:
            advice = f"{facts}, and `+` joins a list only to a list. Write `[{text}]`."
            yield scene.swap(side, f"[{text}]", advice)
        elif isinstance(value, tuple):
            yield scene.say(f"{facts}. Unpack a tuple, and work on each number in it.")
    if known:
        yield scene.say(f"{facts}. Python cannot put those together in this way.")


def for_lookup(
    node: ast.Subscript, error: BaseException, scene: Scene
) -> Iterator[Suggestion]:
    holder, key = scene.value(node.value), scene.value(node.slice)
    name, place = scene.text(node.value), scene.text(node.slice)
    if isinstance(error, KeyError):
        yield scene.say(
            f"`{name}` has no key `{key!r}`. Ask with `in` before you look."
        )
    elif isinstance(error, IndexError) and isinstance(holder, Sized):
        places = f"so its places go from 0 to {len(holder) - 1}"
        has = f"has {plural(len(holder), 'item')}, {places}" if holder else "is empty"
        yield scene.say(f"`{name}` {has}. This line asks for place {key}.")
    elif callable(holder):
        advice = f"`{name}` is a function. Call it with round brackets, not square."
        yield scene.swap(node, f"{name}({place})", advice)
    elif isinstance(holder, list | tuple | str) and not isinstance(key, int):
        for step in ast.walk(scene.around) if isinstance(key, tuple) else []:
            if isinstance(step, ast.Assign) and ast.unparse(step) == f"{name} = []":
                advice = (
                    "`[]` makes a list. To look things up by cell, use a dictionary."
                )
                yield scene.swap(step.value, "{}", advice)
        whole = f" {WHOLE}" * isinstance(key, float)
        yield scene.say(
            f"{scene.describe(node.slice)}, but a place in `{name}` is a whole "
            f"number.{whole}"
        )
    elif isinstance(holder, tuple):
        yield scene.say(
            f"`{name}` is a tuple, so it cannot be changed. Make a new one, as in "
            "`(row + 1, column)`."
        )
    elif not isinstance(holder, dict):
        yield scene.say(
            f"{scene.describe(node.value)}, so it has no places to pick with square "
            f"brackets.{its_parts(holder)}"
        )


def its_parts(value: object) -> str:
    parts = parts_of(value)
    return f" Use one of its parts, after a dot: {quoted(parts)}." * bool(parts)


def for_loop(
    source: ast.expr, target: ast.expr | None, scene: Scene
) -> Iterator[Suggestion]:
    """Explain a value that cannot be looped over, or searched."""
    value, text = scene.value(source), scene.text(source)
    if isinstance(value, int) and target:
        advice = f"{scene.describe(source)}. To count up to it, use `range({text})`."
        yield scene.swap(source, f"range({text})", advice)
    elif isinstance(value, dict) and isinstance(target, ast.Tuple):
        advice = (
            f"`{text}` is a dictionary, so a loop gets only its keys. To get each key "
            "with its value, use `.items()`."
        )
        yield scene.swap(source, f"{text}.items()", advice)
    elif value is not UNKNOWN and not hasattr(value, "__iter__"):
        yield scene.say(
            f"{scene.describe(source)}, not a list, a set or a "
            f"dictionary.{its_parts(value)}"
        )
    if isinstance(target, ast.Tuple) and isinstance(value, Collection) and value:
        first = reprlib.repr(next(iter(value)))
        yield scene.say(
            f"The first item of `{text}` is `{first}`, which cannot be unpacked into "
            f"`{scene.text(target)}`."
        )


def is_absent(call: ast.Call, scene: Scene) -> bool:
    """Return True if `call` asks a collection for an item that it does not hold."""
    holder = scene.value(getattr(call.func, "value", call.func))
    if not call.args or not isinstance(holder, list | set | tuple | deque):
        return False
    return scene.value(call.args[0]) not in list(holder)


def for_call(node: ast.Call, said: str, scene: Scene) -> Iterator[Suggestion]:
    function, name = scene.value(node.func), scene.text(node.func)
    given, short = ", ".join(map(scene.text, node.args)), name.rpartition(".")[2]
    if function is UNKNOWN:
        return
    if not callable(function):
        fact = f"{scene.describe(node.func)}, and round brackets call a function."
        if isinstance(node.func, ast.Tuple):
            yield scene.swap(
                node, f"{name}, ({given})", "A comma is missing between two cells."
            )
        elif not node.args:
            yield scene.swap(node, name, f"{fact} Leave them out.")
        elif hasattr(function, "__getitem__"):
            yield scene.swap(
                node, f"{name}[{given}]", f"{fact} To pick an item, use square ones."
            )
        elif (
            isinstance(node.func, ast.Name)
            and name in scene.own
            and name in scene.top | vars(builtins)
        ):
            yield scene.say(
                f"{fact} Your variable hides the function of the same name. Rename it."
            )
        else:
            yield scene.swap(
                node, f"{name} * ({given})", f"{fact} To multiply, write `*`."
            )
    elif "argument" in said and re.search(rf"\b{short}\b", said):
        if len(node.args) == 2 and "one argument" in said:
            yield scene.swap(
                node, f"{name}(({given}))", f"`{short}` takes one value. {ONE_VALUE}"
            )
        if (
            inspect.isfunction(function)
            or isinstance(function, type)
            and parts_of(function)
        ):
            wanted = list(inspect.signature(function).parameters)
            count = len(node.args) + len(node.keywords)
            cell = f" {ONE_VALUE}" * (
                count > len(wanted)
                and "cell" in str(inspect.signature(function)).lower()
            )
            yield scene.say(
                f"`{name}` takes {plural(len(wanted), 'value')}: "
                f"`{name}({', '.join(wanted)})`. "
                f"This call gives it {count}.{cell}"
            )
        elif short == "insert":
            yield scene.say("`insert` takes two values: the place, and then the item.")
    elif "as an integer" in said:
        for argument in node.args[: 1 if short == "insert" else None]:
            value, text = scene.value(argument), scene.text(argument)
            fact = (
                f"{scene.describe(argument)}, but `{short}` needs a whole number there."
            )
            if isinstance(value, list | set | dict) and short == "range":
                yield scene.swap(
                    argument,
                    f"len({text})",
                    f"{fact} Use `len({text})`, or loop over `{text}` itself.",
                )
            elif value is not UNKNOWN and not isinstance(value, int):
                yield scene.say(fact + f" {WHOLE}" * isinstance(value, float))
    elif "larger than population" in said and len(node.args) == 2:
        many, wanted_count = map(scene.describe, node.args)
        yield scene.say(f"{wanted_count}, but {many}: too few to pick so many from.")
    elif "empty" in said and short in ("pop", "popleft", "choice", "max", "min"):
        holder = given if short in ("choice", "max", "min") else name.rpartition(".")[0]
        yield scene.say(
            f"`{holder}` is empty, so there is nothing to take. Look at its `len` "
            "first."
        )
    elif short in ("remove", "index") and is_absent(node, scene):
        holder = name.rpartition(".")[0]
        yield scene.say(
            f"{scene.describe(node.args[0])}, and that is not in `{holder}`. Ask with "
            "`in` first."
        )
    elif short in ("len", "set", "list", "deque", "sum") and node.args:
        yield from for_loop(node.args[0], None, scene)


def for_values(error: BaseException, scene: Scene) -> Iterator[Suggestion]:
    """Look for a value of a kind that Python's message complains of."""
    said, line = str(error), line_of(scene.source, scene.line)
    if "float" in said and re.search(r"(?<!/)/(?!/)", line):
        yield Suggestion(scene.line, WHOLE, re.sub(r"(?<!/)/(?!/)", "//", line))
    for made in ast.walk(scene.around) if "unhashable type: 'list'" in said else []:
        if isinstance(made, ast.List) and len(made.elts) == 2:
            yield scene.swap(made, f"({scene.text(made)[1:-1]})", NO_LIST)
    for node in (each for each in scene.nodes if isinstance(each, ast.expr)):
        value, text = scene.value(node), scene.text(node)
        is_called = any(getattr(each, "func", None) is node for each in scene.nodes)
        if (
            re.search("function|method", said)
            and inspect.isroutine(value)
            and not is_called
        ):
            advice = (
                f"`{text}` is a function. To get its value, call it: add round "
                "brackets, with what it needs inside."
            )
            yield scene.swap(node, f"{text}()", advice)._replace(sure=False)
            if not any(
                isinstance(n, ast.Subscript) and n.value is node for n in scene.nodes
            ):
                yield scene.say(advice)
        elif (
            "NoneType" in said
            and value is None
            and isinstance(getattr(node, "ctx", None), ast.Load)
        ):
            yield scene.say(
                f"`{text}` is None here. Did it come from a function that has no "
                "`return`, or do you need to test for None first?"
            )
        elif (
            "NoneType" in said
            and isinstance(node, ast.Call)
            and inspect.isfunction(scene.value(node.func))
        ):
            yield scene.say(
                f"A value here is None. Does `{scene.text(node.func)}` reach a "
                "`return`?"
            )
        elif "unhashable" in said and isinstance(value, list) and len(value) == 2:
            yield scene.say(f"`{text}` is a list. {NO_LIST}")


def for_operation(error: BaseException, scene: Scene) -> Iterator[Suggestion]:
    """Find the part of the line that went wrong, and explain that."""
    said = str(error)
    for node in scene.nodes:
        outcome = scene.outcome(node) if isinstance(node, ast.expr) else UNKNOWN
        raised = type(outcome) is type(error) and str(outcome) == said
        if isinstance(node, ast.expr) and not raised and outcome is not UNKNOWN:
            if not isinstance(getattr(node, "ctx", None), ast.Store):
                continue  # this part works
        match node:
            case ast.Call():
                yield from for_call(node, said, scene)
            case ast.Subscript() if raised or "item assignment" in said:
                yield from for_lookup(node, error, scene)
            case ast.Compare(_, [ast.In() | ast.NotIn()], [holder]) if (
                "iterable" in said
            ):
                yield from for_loop(holder, None, scene)
            case ast.BinOp(right=right) if (
                isinstance(error, ZeroDivisionError) and raised
            ):
                yield scene.say(
                    f"`{scene.text(right)}` is 0 here, and nothing can be divided by 0."
                )
            case ast.BinOp(a, _, b) | ast.Compare(a, _, [b]) | ast.AugAssign(a, _, b):
                if re.search("operand|concatenate|not supported|multiply", said):
                    yield from for_operands([a, b], said, scene)
            case ast.UnaryOp(operand=operand) if raised:
                yield from for_operands([operand], said, scene)
            case ast.For(target, items) if "changed size" in said or "mutated" in said:
                text = scene.text(items)
                yield scene.swap(
                    items,
                    f"list({text})",
                    f"The loop changes `{text}` while it goes through it. Loop over a "
                    f"copy: `list({text})`.",
                )
            case ast.For(target, items) if "iterable" in said or "unpack" in said:
                yield from for_loop(items, target, scene)
            case ast.Assign([ast.Tuple(names)], value) if "unpack" in said:
                held = scene.value(value)
                size = (
                    f"{plural(len(held), 'value')}"
                    if isinstance(held, Sized)
                    else "one value"
                )
                if held is not UNKNOWN:
                    yield scene.say(
                        f"There are {len(names)} names on the left to unpack into, but "
                        f"{scene.describe(value)}: that is {size}."
                    )


def in_values(scene: Scene) -> Iterator[Suggestion]:
    """When nothing more can be said, say what the line had to work with."""
    owners = [node.value for node in scene.nodes if isinstance(node, ast.Attribute)]
    facts = {
        scene.describe(node)
        for node in scene.nodes
        if isinstance(node, ast.Name | ast.Attribute) and node not in owners
        if isinstance(node.ctx, ast.Load) and type(scene.value(node)) in KINDS
    }
    if facts:
        yield scene.say(
            f"This line cannot work with its values: {'; '.join(sorted(facts))}."
        )
