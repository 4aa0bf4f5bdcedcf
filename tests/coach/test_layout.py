"""The coach's imports run one way, and stand at the top of each file."""

import ast
import graphlib
from collections import Counter

from coach import KIT
from coach.classroom.room.edition import is_teachers_code

COACH = KIT / "lessons" / "coach"
LAYERS = """
    course source verdict sandbox advice checks playtest judge trace
    work classroom page questions play report
""".split()  # then the front ends
FILES = {
    ".".join(path.relative_to(COACH.parent).with_suffix("").parts).removesuffix(
        ".__init__"
    ): path
    for path in COACH.rglob("*.py")
}
TREES = {name: ast.parse(path.read_bytes()) for name, path in FILES.items()}


def imports(module):
    """Return the modules of the coach that one of them imports."""
    found = set()
    for node in ast.walk(TREES[module]):
        if isinstance(node, ast.Import):
            found.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                found.add(inner if inner in FILES else node.module)
    return found & FILES.keys() - {"coach"}


def test_a_layer_imports_only_the_layers_before_it():
    wrong = []
    for module in FILES.keys() - {"coach"}:
        layer = module.split(".")[1]
        allowed = [layer, *LAYERS[: LAYERS.index(layer) if layer in LAYERS else None]]
        wrong += [
            (module, m) for m in imports(module) if m.split(".")[1] not in allowed
        ]
    assert wrong == []


def test_imports_form_no_circle():
    order = graphlib.TopologicalSorter({module: imports(module) for module in FILES})
    assert set(order.static_order()) == set(FILES)


def test_no_import_hides_in_a_function():
    hidden = [
        (module, node.lineno)
        for module, tree in TREES.items()
        for function in ast.walk(tree)
        if isinstance(function, ast.FunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.Import | ast.ImportFrom)
    ]
    assert hidden == []


def reached_from(module):
    found = [module]
    for each in found:
        found += imports(each) - set(found)
    return set(found)


def test_no_parent_imports_what_changes_a_process_for_good():
    parents = ["coach.cli", "coach.window.app", "coach.report", "coach.pytest_plugin"]
    for parent in parents:
        assert not [m for m in reached_from(parent) if ".inside" in m], parent
    assert "coach.sandbox.inside.limits" in reached_from("coach.judge.judging")


def test_the_students_kit_has_all_that_it_imports():
    names = {module: path.relative_to(KIT).as_posix() for module, path in FILES.items()}
    teachers = {module for module in FILES if is_teachers_code(names[module])}
    needed = {(a, b) for a in FILES.keys() - teachers for b in imports(a) & teachers}
    assert needed == {  # for type checking alone
        ("coach.window.app", "coach.classroom.markbook"),
        ("coach.window.frame.shell", "coach.classroom.markbook"),
    }


def test_no_folder_is_a_heap():
    sizes = Counter(path.parent for path in FILES.values() if path.stem != "__init__")
    assert [folder for folder, size in sizes.items() if size > 15] == []


def is_a_truth_value(node):
    is_a_test = isinstance(node, ast.Compare | ast.BoolOp)
    return is_a_test or ast.unparse(node).startswith(("not ", "bool("))


def test_nothing_is_multiplied_by_a_truth_value():
    found = [
        (module, node.lineno)
        for module, tree in TREES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult)
        if is_a_truth_value(node.left) or is_a_truth_value(node.right)
    ]
    assert found == []


def test_no_loop_hides_an_if_in_what_it_goes_through():
    found = [
        (module, node.lineno)
        for module, tree in TREES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.For) and isinstance(node.iter, ast.IfExp)
    ]
    assert found == []
