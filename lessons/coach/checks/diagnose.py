"""Read a student's file for what is wrong with it as a whole."""

import ast
import dis
import functools
import inspect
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
        raise Failure("The file is empty. Is your code in another editor, unsaved?")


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
    if name in code.co_names:
        for step in dis.get_instructions(code):
            if step.opname in ("LOAD_GLOBAL", "LOAD_NAME") and step.argval == name:
                lines = (line for _, end, line in code.co_lines() if step.offset < end)
                return next(lines) or 0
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
        elif alike := near(name, set(self.theirs) - self.known):
            slip = alike[0]
            failure.advice += f" It has `{slip}`: is that a slip? Spell it `{name}`."
            if lines := lines_defining(self.source, slip):
                text = self.source.split("\n")[lines[0] - 1]
                failure.line, failure.column = lines[0], text.find(slip) + 1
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
