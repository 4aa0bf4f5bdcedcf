"""Change a function in one small way at a time."""

import ast
import re

from coach.source.variants import Change, Variant, altered, variants

# Any word in a group may be typed for any other.
MIXED_UP = [
    group.split()
    for group in """
    rows columns | rows ROWS | columns COLUMNS | ROWS COLUMNS | row column | x y
    down across | top left | other_row other_column | row other_row
    column other_column | UP DOWN LEFT RIGHT | min max | cell start other
    cell head | piece target | game fresh | heading last | index other | best place
    mines opened flags | mine_count MINE_COUNT | score lines pieces | mask kind
    append remove | add discard | popleft pop | started seconds | hits_wall hits_body
    OPEN_COLOUR CLOSED_COLOUR DANGER_COLOUR | playing paused lost won title
    """.replace("\n", "|").split("|")
]


def mixed_up_with(word):
    return sorted({w for group in MIXED_UP if word in group for w in group} - {word})


def mix_ups(node, numbers):
    """Yield the wrong words that might be typed. `numbers` are the constants."""
    match node:
        case ast.Constant(str(text)):
            yield from map(ast.Constant, [f"{text}x", *mixed_up_with(text)])
        case ast.Constant(value) if not isinstance(value, int | float):
            yield ast.Constant(False)
        case ast.Name():
            yield from (altered(node, id=word) for word in mixed_up_with(node.id))
            if node.id in numbers:
                yield ast.Constant(numbers[node.id])
        case ast.Attribute():
            for word in mixed_up_with(node.attr):
                yield ast.Name(word) if word.isupper() else altered(node, attr=word)


def change(old, new):
    """Return the lines of `new` that differ from `old`, as one line of text."""
    old, new = old.splitlines(), new.splitlines()
    while old and new and old[0] == new[0]:
        old, new = old[1:], new[1:]
    while old and new and old[-1] == new[-1]:
        old, new = old[:-1], new[:-1]
    was, now = (re.sub(r"\s+", " ", "; ".join(lines)).strip() for lines in (old, new))
    if not now:
        return f"without {was}"
    if sorted(map(str.strip, old)) == sorted(map(str.strip, new)):
        return f"moved {now}"
    return now if was else f"added {now}"


def mutants(answer, numbers):
    """Return each changed version of a function, with a description of the change."""
    function = ast.parse(answer).body[0]
    function.body = function.body[bool(ast.get_docstring(function)) :]
    plain = ast.unparse(function)

    def more(node):
        return (Variant(new, Change.NAME) for new in mix_ups(node, numbers))

    texts = dict.fromkeys(ast.unparse(each.new) for each in variants(function, more))
    return {text: change(plain, text) for text in texts if text != plain}
