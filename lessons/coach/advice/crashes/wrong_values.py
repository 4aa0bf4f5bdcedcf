"""Explain an error by the values that the student's line really had."""

import ast
import inspect
import re
import reprlib
from collections.abc import Collection, Iterable, Sized

from coach.advice.crashes.scene import KINDS, UNKNOWN, Scene, kind_of, parts_of, quoted
from coach.advice.crashes.wrong_calls import WHOLE, for_call
from coach.advice.suggestions import Suggestion, Suggestions, all_of, line_of
from words import plural

NO_LIST = "A set or a dictionary cannot hold a list. A cell has round brackets."
TAKE_A_COLLECTION = ("len", "set", "list", "deque", "sum")


def for_operands(sides: list[ast.expr], said: str, scene: Scene) -> Suggestions:
    """Explain values that cannot be added, compared or the like."""
    values = {side: scene.value(side) for side in sides}
    known = [side for side in sides if values[side] is not UNKNOWN]
    facts = ", and ".join(map(scene.describe, known))
    kinds = {type(value) for value in values.values()}
    for side, value in values.items():
        text = scene.text(side)
        if isinstance(value, list | set | dict) and kinds & {int, float}:
            advice = (
                f"`{text}` is {kind_of(value)}, so for how many it holds, use "
                f"`len({text})`."
            )
            yield scene.swap(side, f"len({text})", advice)
        elif isinstance(value, int | float) and str in kinds:
            how = f"To join it to text, write `str({text})`, or use an f-string."
            yield scene.swap(side, f"str({text})", f"{facts}. {how}", sure=False)
            yield scene.say(f"{facts}. Text has quotes, and a number has none. {how}")
        elif isinstance(value, tuple) and "list" in said:
            advice = f"{facts}, and `+` joins a list only to a list. Write `[{text}]`."
            yield scene.swap(side, f"[{text}]", advice)
        elif parts_of(value):
            yield scene.say(f"{facts}.{its_parts(value)}")
        elif isinstance(value, tuple):
            yield scene.say(f"{facts}. Unpack a tuple, and work on each number in it.")
    if known:
        yield scene.say(f"{facts}. Python cannot put those together in this way.")


def its_parts(value: object) -> str:
    if parts := parts_of(value):
        return f" Use one of its parts, after a dot: {quoted(parts)}."
    return ""


def for_lookup(node: ast.Subscript, error: BaseException, scene: Scene) -> Suggestions:
    holder, key = scene.value(node.value), scene.value(node.slice)
    name = scene.text(node.value)
    if isinstance(error, KeyError):
        yield scene.say(
            f"`{name}` has no key `{key!r}`. Ask with `in` before you look."
        )
    elif isinstance(error, IndexError) and isinstance(holder, Sized):
        fact = "is empty"
        if size := len(holder):
            fact = f"has {plural(size, 'item')}, so its places go from 0 to {size - 1}"
        yield scene.say(f"`{name}` {fact}. This line asks for place {key}.")
    elif callable(holder):
        advice = f"`{name}` is a function. Call it with round brackets, not square."
        yield scene.swap(node, f"{name}({scene.text(node.slice)})", advice)
    elif isinstance(holder, list | tuple | str) and not isinstance(key, int):
        for made in scene.assigned_to(name):
            if isinstance(key, tuple) and scene.text(made) == "[]":
                why = "`[]` makes a list. To look things up by cell, use a dictionary."
                yield scene.swap(made, "{}", why)
        fact = (
            f"{scene.describe(node.slice)}, but a place in `{name}` is a whole number."
        )
        yield scene.say(f"{fact} {WHOLE}" if isinstance(key, float) else fact)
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


def for_no_collection(items: ast.expr, scene: Scene) -> Suggestions:
    value = scene.value(items)
    if value is not UNKNOWN and not isinstance(value, Iterable):
        yield scene.say(
            f"{scene.describe(items)}, not a list, a set or a "
            f"dictionary.{its_parts(value)}"
        )


def for_loop(target: ast.expr, items: ast.expr, said: str, scene: Scene) -> Suggestions:
    value, text = scene.value(items), scene.text(items)
    if "changed size" in said or "mutated" in said:
        advice = (
            f"The loop changes `{text}` while it goes through it. Loop over a copy: "
            f"`list({text})`."
        )
        yield scene.swap(items, f"list({text})", advice)
    elif "unpack" in said and isinstance(value, Collection) and value:
        if isinstance(value, dict):
            advice = (
                f"`{text}` is a dictionary, so a loop gets only its keys. To get each "
                "key with its value, use `.items()`."
            )
            yield scene.swap(items, f"{text}.items()", advice)
        yield scene.say(
            f"The first item of `{text}` is `{reprlib.repr(next(iter(value)))}`, which "
            f"cannot be unpacked into `{scene.text(target)}`."
        )
    elif "iterable" in said:
        if isinstance(value, int):
            advice = f"{scene.describe(items)}. To count up to it, use `range({text})`."
            yield scene.swap(items, f"range({text})", advice)
        yield from for_no_collection(items, scene)


def for_uncalled(scene: Scene) -> Suggestions:
    """Look for a function that is used as if it were its answer."""
    called = [call.func for call in scene.calls]
    indexed = [each.value for each in all_of(ast.Subscript, scene.nodes)]
    for node in all_of(ast.expr, scene.nodes):
        if inspect.isroutine(scene.value(node)) and node not in called:
            text = scene.text(node)
            advice = (
                f"`{text}` is a function. To get its value, call it: add round "
                "brackets, with what it needs inside."
            )
            yield scene.swap(node, f"{text}()", advice, sure=False)
            if node not in indexed:  # or else `for_lookup` says more
                yield scene.say(advice)


def for_none(scene: Scene) -> Suggestions:
    for node in all_of(ast.expr, scene.nodes):
        match node:
            case ast.Call(function) if inspect.isfunction(scene.value(function)):
                yield scene.say(
                    f"A value here is None. Does `{scene.text(function)}` reach a "
                    "`return`?"
                )
            case ast.Name() | ast.Attribute() | ast.Subscript() if (
                isinstance(node.ctx, ast.Load) and scene.value(node) is None
            ):
                yield scene.say(
                    f"`{scene.text(node)}` is None here. Did it come from a function "
                    "that has no `return`, or do you need to test for None first?"
                )


def for_values(said: str, scene: Scene) -> Suggestions:
    """Look for a value of a kind that Python's message complains of."""
    line = line_of(scene.source, scene.line)
    whole = re.sub(r"/+", "//", line)
    if "float" in said and whole != line:
        yield Suggestion(scene.line, WHOLE, whole)
    if "unhashable type: 'list'" in said:
        for made in all_of(ast.List, scene.around):
            if len(made.elts) == 2:
                yield scene.swap(made, f"({scene.text(made)[1:-1]})", NO_LIST)
        for node in all_of(ast.expr, scene.nodes):
            match scene.value(node):
                case list([_, _]):
                    yield scene.say(f"`{scene.text(node)}` is a list. {NO_LIST}")
    if "function" in said or "method" in said:
        yield from for_uncalled(scene)
    if "NoneType" in said:
        yield from for_none(scene)


def for_operation(error: BaseException, scene: Scene) -> Suggestions:
    """Find the part of the line that went wrong, and explain that."""
    said = str(error)
    for node in scene.nodes:
        outcome = scene.outcome(node) if isinstance(node, ast.expr) else UNKNOWN
        raised = type(outcome) is type(error) and str(outcome) == said
        match node:
            case ast.Subscript(ctx=ast.Store()) if "item assignment" in said:
                yield from for_lookup(node, error, scene)
            case _ if outcome is not UNKNOWN and not raised:
                pass  # this part works
            case ast.Subscript() if raised:
                yield from for_lookup(node, error, scene)
            case ast.Call(function, given):
                yield from for_call(node, said, scene)
                if given and scene.text(function) in TAKE_A_COLLECTION:
                    yield from for_no_collection(given[0], scene)
            case ast.Compare(_, [ast.In() | ast.NotIn()], [items]):
                yield from for_no_collection(items, scene)
            case ast.BinOp(right=right) if raised and type(error) is ZeroDivisionError:
                yield scene.say(
                    f"`{scene.text(right)}` is 0 here, and nothing can be divided by 0."
                )
            case ast.BinOp(a, _, b) | ast.Compare(a, _, [b]) | ast.AugAssign(a, _, b):
                if re.search("operand|concatenate|not supported|multiply", said):
                    yield from for_operands([a, b], said, scene)
            case ast.UnaryOp(_, operand) if raised:
                yield from for_operands([operand], said, scene)
            case ast.For(target, items):
                yield from for_loop(target, items, said, scene)
            case ast.Assign([ast.Tuple(names)], value) if "unpack" in said:
                held = scene.value(value)
                size = "one value"
                if isinstance(held, Sized):
                    size = plural(len(held), "value")
                if held is not UNKNOWN:
                    yield scene.say(
                        f"There are {len(names)} names on the left to unpack into, but "
                        f"{scene.describe(value)}: that is {size}."
                    )


def in_values(scene: Scene) -> Suggestions:
    """When nothing more can be said, say what the line had to work with."""
    owners = [each.value for each in all_of(ast.Attribute, scene.nodes)]
    facts = set()
    for node in scene.nodes:
        match node:
            case ast.Name(ctx=ast.Load()) | ast.Attribute(ctx=ast.Load()):
                if node not in owners and type(scene.value(node)) in KINDS:
                    facts.add(scene.describe(node))
    if facts:
        yield scene.say(
            f"This line cannot work with its values: {'; '.join(sorted(facts))}."
        )
