"""Give a student's function the docstring of the lesson that reworks it."""

import ast

from coach.source.definitions import indent_of, split_function


def docstring_of(text: str) -> str:
    node = ast.parse(text).body[0] if text else None
    return (ast.get_docstring(node) or "") if isinstance(node, ast.FunctionDef) else ""


def with_docstring(theirs: str, ours: str, ours_before: str) -> str:
    """Return their function with our docstring. Their own becomes comments."""
    if not isinstance(ast.parse(theirs).body[0], ast.FunctionDef):
        return theirs
    head, body = split_function(theirs)
    their_def, indent, _, remark = take_docstring(head, body)
    _, _, docstring, _ = take_docstring(*split_function(ours))
    lines = f"    {docstring}".split("\n")
    lines = [line and indent + line.removeprefix("    ") for line in lines]
    lines[-1] += remark
    if docstring_of(theirs) not in (docstring_of(ours), docstring_of(ours_before)):
        lines += [f"{indent}# {line}" for line in docstring_of(theirs).splitlines()]
    return "\n".join([their_def, *lines, body]).rstrip("\n")


def take_docstring(head: str, body: str) -> tuple[str, str, str, str]:
    """Return a function's `def`, its indent, its docstring and the comment after it."""
    text = f"{head}\n{body}"
    node = ast.parse(text).body[0]
    assert isinstance(node, ast.FunctionDef)
    first, lines = node.body[0], text.split("\n")
    indent = indent_of(lines[first.lineno - 1])
    if ast.get_docstring(node) is None:
        return head, indent, "", ""
    docstring = ast.get_source_segment(text, first) or ""
    remark = head.split("\n")[-1].encode()[first.end_col_offset :].decode()
    return "\n".join(lines[: first.lineno - 1]), indent, docstring, remark.lstrip(";")
