"""Read a student's file for what is wrong with it as a whole."""

import ast
import dis
import functools
import inspect
import itertools
from collections.abc import Iterable, Sequence
from types import CodeType, ModuleType

from coach.advice.suggestions import near, tree_of
from coach.checks.finding import Check
from coach.course import Lesson
from coach.source.blocks import blocks
from coach.source.program import has_code
from coach.source.starters import is_untouched
from coach.verdict.results import Failure

GUARD = 'if __name__ == "__main__":'


def require_code(source: str) -> None:
    """Raise a Failure if the file holds no code."""
    if not has_code(source):
        raise Failure(
            "The file is empty. If you have typed code, save it. If not, the history "
            "command brings back a version that was checked."
        )


def untouched(source: str, check: Check) -> Failure | None:
    """Return a failure if a task has not been begun, which needs no display to see."""
    task = next(each for each in check.lesson.tasks if each.name == check.task)
    if is_untouched(source, check.lesson, task):
        return Failure(
            f"`{task.name}` is still as the lesson gave it to you. Write your code in "
            "it, and save."
        )
    return None


def lines_defining(source: str, name: str) -> list[int]:
    """Return each line at the margin that defines `name`."""
    return [
        node.lineno
        for node in tree_of(source).body
        for part in [node, *getattr(node, "targets", []), getattr(node, "target", None)]
        if name in (getattr(part, "name", ""), getattr(part, "id", ""))
    ]


def line_of_use(code: CodeType, name: str) -> int:
    """Return a line that needs the global `name`, or 0."""
    for step in dis.get_instructions(code) if name in code.co_names else []:
        if step.opname in ("LOAD_GLOBAL", "LOAD_NAME") and step.argval == name:
            return next(
                line or 0 for _, end, line in code.co_lines() if step.offset < end
            )
    inner = (line_of_use(part, name) for part in code.co_consts if inspect.iscode(part))
    return next(filter(None, inner), 0)


@functools.cache
def parameters(stage: str, name: str) -> list[str]:
    (function,) = ast.parse(blocks(stage)[name].text).body
    assert isinstance(function, ast.FunctionDef)
    return [each.arg for each in function.args.args]


class Faults:
    """The definitions that are missing, misspelt, or take the wrong parameters."""

    def __init__(
        self,
        source: str,
        code: CodeType,
        student: ModuleType,
        lessons: Sequence[Lesson],
    ) -> None:
        self.source, self.code, self.theirs = source, code, vars(student)
        self.known = {name for lesson in lessons for name in lesson.names}
        self.faults: dict[str, Failure] = {}
        self.urgent: list[Failure] = []  # those that break other code too
        tasks = {task.name for lesson in lessons for task in lesson.tasks}
        stage = lessons[-1].source() if lessons else ""
        for name in dict.fromkeys(n for lesson in lessons for n in lesson.names):
            if name not in self.theirs:
                self.note_missing(name, name in tasks)
            elif self.theirs[name] is None:
                continue  # it keeps the place of a `def`, as its check will say
            elif name in tasks and name in blocks(stage):
                self.compare_parameters(name, parameters(stage, name))

    def of(self, task: str) -> Failure | None:
        return self.faults.get(task)

    def first(self) -> Failure | None:
        return self.urgent[0] if self.urgent else None

    def note(self, name: str, failure: Failure) -> None:
        self.faults[name] = failure
        self.urgent.append(failure)

    def note_missing(self, name: str, is_task: bool) -> None:
        used = line_of_use(self.code, name)
        if not used and not is_task:
            return
        failure = Failure(f"Your file has no `{name}`.", line=used)
        nodes = ast.walk(tree_of(self.source))
        if inner := [
            n for n in nodes if isinstance(n, ast.FunctionDef) and n.name == name
        ]:
            failure.advice = f"`def {name}` must start at the very left of its line."
            failure.line = inner[0].lineno
        elif slip := "".join(near(name, set(self.theirs) - self.known)[:1]):
            failure.advice += f" It has `{slip}`: is that a slip? Spell it `{name}`."
            for line in lines_defining(self.source, slip)[:1]:
                text = self.source.split("\n")[line - 1]
                failure.line, failure.column = line, text.find(slip) + 1
                failure.fix = text.replace(slip, name, 1)
        else:
            failure.advice += (
                " Write it, starting with its `def` line. The lesson's page shows how."
                if is_task
                else " Put it back: the lesson's page has the whole file."
            )
        self.faults[name] = failure
        if used:
            self.urgent.append(failure)

    def compare_parameters(self, name: str, ours: list[str]) -> None:
        wanted = f"{name}({', '.join(ours)})"
        try:
            signature = inspect.signature(self.theirs[name])
            signature.bind(*ours)
        except (TypeError, ValueError):
            advice = f"`{name}` must be a function with these parameters: {wanted}."
        else:
            theirs = list(signature.parameters)
            if theirs == ours or sorted(theirs) != sorted(ours):
                return  # they may call them what they like
            advice = f"The parameters are in the wrong order. It must be {wanted}."
        line = max(lines_defining(self.source, name), default=0)
        self.note(name, Failure(advice, line=line))

    def locate(self, failure: Failure, task: str) -> None:
        """Point a failure that has no line at its task, and mention a second copy."""
        lines = lines_defining(self.source, task)
        if lines and not failure.line and (self.theirs.get(task) or len(lines) > 1):
            failure.line = lines[-1]
        if len(lines) > 1:
            failure.advice = (
                f"`{task}` is defined on line {lines[-2]} and again on line "
                f"{lines[-1]}. Python uses only the last, so delete one of them. "
                f"{failure.advice}"
            )


# Where to look, once a run of the whole program has gone wrong


def guards(nodes: Iterable[ast.AST]) -> list[ast.If]:
    """Return the `if`s that are meant to test `__name__`."""
    tests = [node for node in nodes if isinstance(node, ast.If)]
    return [node for node in tests if "__name__" in ast.unparse(node.test)]


def starting_sets_globals(source: str) -> bool:
    """Return True if there are top-level names that only starting the game may set."""
    if "global" not in source and source.rstrip().endswith(f"{GUARD}\n    main()"):
        return False  # as with most files, which need not be parsed for this
    top = tree_of(source).body
    functions = {node.name: node for node in top if isinstance(node, ast.FunctionDef)}
    nodes = [part for guard in guards(top) for part in ast.walk(guard)]
    if any(isinstance(node, ast.Assign) for node in nodes):
        return True
    for node in nodes:  # the list grows by the functions that it calls
        if isinstance(node, ast.Name) and node.id not in ("tick", "draw"):
            nodes += ast.walk(functions.pop(node.id, ast.Pass()))
    return any(isinstance(node, ast.Global) for node in nodes)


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


def no_window(source: str) -> Failure:
    advice, tree = (
        "Nothing happens when your file is run: no window opens.",
        tree_of(source),
    )
    if failure := unbracketed(source, "main", advice):
        return failure
    for guard in guards(tree.body)[-1:]:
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
    for guard in guards(ast.walk(tree))[-1:]:
        advice += " This line is inside a function. It must start at the very left."
        return Failure(advice, line=guard.lineno, fix=GUARD)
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
        for guard in guards(tree_of(source).body)[:1]:
            line = min(lines_defining(source, error.name), default=0)
            if line > guard.lineno:
                return Failure(
                    f"Move `{error.name}` above line {guard.lineno}. Your game starts "
                    "there, before Python has read the lines below.",
                    line=line,
                )
    return None
