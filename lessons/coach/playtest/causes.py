"""Where to look in a file, once a run of the whole program has gone wrong."""

import ast
import inspect
import itertools

from coach.advice.suggestions import Code, all_of, tree_of
from coach.checks.diagnose import GUARD, guards, lines_defining
from coach.sandbox.hidden.program import Callback
from coach.verdict.results import Failure

EVENT_CALLS = (
    "Tk calls what is bound here with one value, the event. Bind a `lambda event:` "
    "that makes the call you want."
)
BUTTON_CALLS = (
    "A click calls this `command` with no values, and it needs some. Write `lambda:`, "
    "and then the whole call."
)


def unbracketed(source: str, name: str, advice: str) -> Failure | None:
    """Return a failure if the function `name` stands on a line without being called."""
    for node in ast.walk(tree_of(source)):
        if isinstance(node, ast.Expr) and ast.unparse(node).split(".")[-1] == name:
            text, call = source.split("\n")[node.lineno - 1], ast.unparse(node)
            return Failure(
                f"{advice} This line names `{name}` but does not call it: that takes "
                f"brackets, `{name}()`.",
                line=node.lineno,
                column=len(text.partition(call)[0] + call) + 1,
                fix=text.replace(call, f"{call}()", 1),
            )
    return None


def called_at_once(source: str, line: int, cause: str) -> Failure | None:
    """Return a failure if `line` gives Tk a call, in place of a function."""
    code = Code(source)
    for call in all_of(ast.Call, ast.walk(tree_of(source))):
        if not call.lineno <= line <= (call.end_lineno or 0):
            continue
        given = [option.value for option in call.keywords if option.arg == "command"]
        if ast.unparse(call.func).endswith((".bind", ".bind_all", ".after")):
            given = call.args[1:2]
        for made in all_of(ast.Call, given):
            text = code.text(made)
            start = "lambda event:" if cause == "event" else "lambda:"
            advice = (
                f"`{text}` runs once, as soon as this line does, so the {cause} will "
                f"do nothing. Put `{start}` before it, so that it waits."
            )
            found = code.swap(made, f"{start} {text}", advice)
            return Failure(advice, line=found.line, fix=found.fix)
    return None


def never_called(source: str, line: int, callback: Callback) -> Failure | None:
    """Return a failure if Tk could not call what it was given on `line`."""
    function, cause = callback
    if function is None:
        return called_at_once(source, line, cause)
    if isinstance(function, str) and f"\ndef {function}(" in source:
        advice = f'"{function}" is only text. A function\'s name has no quotes.'
        return Failure(advice, line=line)
    if inspect.isfunction(function):
        try:
            inspect.signature(function).bind(*(["event"] if cause == "event" else []))
        except TypeError:
            advice = EVENT_CALLS if cause == "event" else BUTTON_CALLS
            return Failure(advice, line=line)
    return None


def no_window(source: str) -> Failure:
    advice = "Nothing happens when your file is run: no window opens."
    tree = tree_of(source)
    if failure := unbracketed(source, "main", advice):
        return failure
    if at_the_margin := guards(tree.body):
        guard = at_the_margin[-1]
        if ast.unparse(guard.test) != "__name__ == '__main__'":
            advice += (
                " This test is false, so `main()` is not called. Copy it exactly: "
                "`__name__` and `__main__` have two underscores on each side."
            )
            return Failure(advice, line=guard.lineno, fix=GUARD)
        called = [node.id for node in ast.walk(guard) if isinstance(node, ast.Name)]
        if "main" not in called:
            return Failure(
                f"{advice} Call `main()` under this line.", line=guard.lineno
            )
        advice += " `main` ends before it has opened one."
        return Failure(advice, line=max(lines_defining(source, "main"), default=0))
    if indented := guards(ast.walk(tree)):
        advice += " This line is inside a function. It must start at the very left."
        return Failure(advice, line=indented[-1].lineno, fix=GUARD)
    return Failure(f"{advice} End the file with `{GUARD}` and, under it, `main()`.")


def no_mainloop(source: str) -> Failure:
    advice = "The window opens and closes again at once."
    nodes = ast.walk(tree_of(source))
    lines = [
        n.lineno for n in nodes if isinstance(n, ast.Attribute) and n.attr == "mainloop"
    ]
    if lines:
        rest = "The program never reaches this `mainloop()`, which keeps it open."
    else:
        rest = "End `main` with `canvas.mainloop()`, which keeps it open."
    line = max(lines or lines_defining(source, "main"), default=0)
    return unbracketed(source, "mainloop", advice) or Failure(
        f"{advice} {rest}", line=line
    )


def too_late(source: str, line: int, failure: Failure) -> Failure:
    """Add to `failure` any statement that waits behind the `mainloop` on `line`."""
    for node in ast.walk(tree_of(source)):
        body = node.body if isinstance(node, ast.FunctionDef | ast.If) else []
        for statement, following in itertools.pairwise(body):
            if statement.lineno == statement.end_lineno == line:
                failure.advice += (
                    f" Line {following.lineno} does not run until the window has "
                    "closed, for it comes after `mainloop()`."
                )
    failure.line = failure.line or max(lines_defining(source, "main"), default=0)
    return failure


def below_guard(source: str, error: BaseException) -> Failure | None:
    """Return a failure if `error` is about a name that Python had yet to read."""
    if isinstance(error, NameError) and error.name:
        starts = [guard.lineno for guard in guards(tree_of(source).body)]
        line = min(lines_defining(source, error.name), default=0)
        if starts and line > starts[0]:
            return Failure(
                f"Move `{error.name}` above line {starts[0]}. Your game starts "
                "there, before Python has read the lines below.",
                line=line,
            )
    return None
