# ruff: noqa: E501 (a case is easier to read on one line)
"""The kit's runner for Test it does as pytest does, or says what it does not know.

Each small file goes through real pytest, and through the kit's child process.
"""

import json
import os
import re
import subprocess
import sys
from contextlib import closing

import pytest

from coach.checks.small_pytest.running import BUILT_IN_FIXTURES
from coach.judge.checker import Checker
from coach.sandbox.children import KeptChild
from coach.sandbox.messages import Prepare
from project_answers import as_program, starter

FIX = "@pytest.fixture\n"
AUTO = "@pytest.fixture(autouse=True)\n"
EACH = "@pytest.mark.parametrize"
GAME = f"{FIX}def game(): return [1]\n"


def bodies(*lines):
    """Return a file with one test for each of these bodies."""
    indented = [line.replace("\n", "\n    ") for line in lines]
    return "".join(f"def test_{n}():\n    {x}\n" for n, x in enumerate(indented))


# fmt: off
# Files on which the two must agree. `log` records what ran, and in which order.
KNOWN = {
    "asserts": bodies("assert 1 == 1", "assert 1 == 2", "assert []", "1 / 0", "raise SystemExit", "pass", "assert 1 == 1 == 2"),
    "own_equality": "class A:\n    def __eq__(self, o): log('eq'); return True\n    def __ne__(self, o): log('ne'); return True\n" + bodies("assert A() == 1"),
    "names": "def testing(): assert 0\ndef Test_a(): assert 0\ndef a_test(): assert 0\ntest_list = [1]\ntest_b = lambda: 1 / 0\nclass test_c:\n    def test_d(self): assert 0\n",
    "twice": "def test_a(): assert 0\ndef test_b(): log('b')\ndef test_a(): log('a')",
    "no_tests": "x = 1",
    "broken_file": "def test_a(): pass\n1 / 0",
    "main_guard": "def test_a(): pass\nif __name__ == '__main__':\n    code = pytest.main()",
    "returns": bodies("return False", "return 1 == 1"),
    "yields": "def test_a(): pass\ndef test_b(): yield 1",
    "async": "async def test_a(): pass\nasync def test_b(): yield\ndef test_c(): pass",
    "decorated": "import functools\n" + GAME + "def twice(f):\n    @functools.wraps(f)\n    def both(*a, **k): f(*a, **k); f(*a, **k)\n    return both\n@twice\ndef test_a(game): log(game)",
    "from_import": "from pytest import fixture, mark, raises\n@fixture\ndef x(): return 1\n@mark.parametrize('y', [0, 1])\ndef test_a(x, y):\n    with raises(ZeroDivisionError): x / y",
    "raises": bodies(
        "with pytest.raises(Exception): pass",
        "with pytest.raises(AssertionError): pass",
        "with pytest.raises(BaseException): pass",
        "with pytest.raises(AssertionError): assert 1 == 2",
        "with pytest.raises(LookupError): [][0]",
        "with pytest.raises(KeyError): [][0]",
        "with pytest.raises((KeyError, IndexError)): [][0]",
        "with pytest.raises(SystemExit): raise SystemExit",
        "with pytest.raises(Exception): pytest.fail('no')",
        "with pytest.raises(Exception):\n    with pytest.raises(KeyError): pass",
        "pytest.raises(KeyError)",
    ),
    "match": bodies(*(f"with pytest.raises(ValueError, match={m!r}): raise ValueError('a big one')" for m in ("big", "^big", "b.g", "small", "(", "", None))),
    "info": bodies(
        "with pytest.raises(LookupError) as info: [][0]\nlog(str(info.value), info.type.__name__, info.match('range'))",
        "with pytest.raises(LookupError) as info: [][0]\ninfo.match('nothing')",
        "with pytest.raises(LookupError) as info:\n    info.value\n    [][0]",
    ),
    "endings": bodies("pytest.fail('no')", "pytest.fail()", "try: pytest.fail()\nexcept Exception: pass"),
    "rows": f"{EACH}('a, b', [(1, 1), [1, 2], 'xx'])\ndef test_a(a, b): assert a == b\n{EACH}(('a', 'b'), zip([1, 2], [1, 3]))\ndef test_b(a, b): assert a == b\n{EACH}(argnames='a', argvalues=range(2))\ndef test_c(a): assert a",
    "tuples_of_one": f"{EACH}('a', [(1,), (1, 2)])\ndef test_a(a): log(a)\n{EACH}(['a'], [(1,), (2,)])\ndef test_b(a): log(a)",
    "stacked": f"{EACH}('a', [1, 2])\n{EACH}('b', [3, 4])\ndef test_a(a, b): log(a, b); assert a + b != 5",
    "rows_on_class": f"{EACH}('a', [0, 1])\nclass TestA:\n    def test_a(self, a): assert a\n    {EACH}('b', [2, 3])\n    def test_b(self, a, b): log(a, b)\n{EACH}('c', [4, 5])\nclass TestB(TestA):\n    test_a = test_b = None\n    def test_c(self, a, c): log(a, c)",
    "ids": f"{EACH}('a', [1, 0], ids=['x', 'y'])\ndef test_a(a): assert a",
    "too_few_ids": f"{EACH}('a', [1, 0], ids=['x'])\ndef test_a(a): pass",
    "long_row": f"{EACH}('a, b', [(1, 2, 3)])\ndef test_a(a, b): pass",
    "bare_row": f"{EACH}('a, b', [1, 2])\ndef test_a(a, b): pass",
    "bare_row_of_one": f"{EACH}(['a'], [1, 2])\ndef test_a(a): pass",
    "no_list": f"{EACH}('a', 5)\ndef test_a(a): pass",
    "no_comma": f"{EACH}('a b', [(1, 2)])\ndef test_a(a, b): pass",
    "unused_name": f"{EACH}('a', [1])\ndef test_a(): pass",
    "name_with_default": f"{EACH}('a', [1])\ndef test_a(a=2): pass",
    "name_twice": f"{EACH}('a', [1])\n{EACH}('a', [1])\ndef test_a(a): pass",
    "rows_for_fixture": f"{GAME}{FIX}def big(size): return size * 2\n{EACH}('size, game', [(1, 2)])\ndef test_a(big, game): log(big, game)",
    "fixtures": f"{GAME}@pytest.fixture()\ndef same(game): return game\ndef test_a(game, same): assert game is same; game.append(2)\ndef test_b(*, game): assert game == [1]",
    "defaults": f"{GAME}def test_a(game=5, *rest, **more): log(game, rest, more)",
    "no_fixture": "def game(): return 1\ndef test_a(game): pass\ndef test_b(cell): pass\ndef test_c(self): pass",
    "called": GAME + bodies("game()", "with pytest.raises(Exception): game()", "game[0]"),
    "called_at_top": f"{GAME}game()\ndef test_a(): pass",
    "fixture_named_test": f"{FIX}def test_game(): return 1\ndef test_a(test_game): assert test_game",
    "renamed": "@pytest.fixture(name='game', scope='function')\ndef make(): return 1\ndef test_a(game): pass\ndef test_b(make): pass",
    "teardown": f"{FIX}def a(): log('a'); yield 1; log('/a')\n{FIX}def b(a): log('b'); yield 2; log('/b')\n{FIX}def c(a): 1 / 0\ndef test_a(b, a): log(a, b)\ndef test_b(b): assert 0\ndef test_c(c): log('c')\ndef test_d(a): pytest.fail()",
    "bad_teardown": f"{FIX}def a(): yield; log('/a')\n{FIX}def b(): yield; assert 0\n{FIX}def c(): yield; yield\n{FIX}def d():\n    if 0: yield\ndef test_b(a, b): pass\ndef test_c(c): pass\ndef test_d(d): pass\ndef test_e(b): pytest.fail()",
    "returned_generator": f"{FIX}def cells(): return (x for x in [1, 2])\ndef test_a(cells): log(list(cells))",
    "autouse": f"{AUTO}def z(): log('z')\n{AUTO}def a(): log('a'); yield; log('/a')\n{FIX}def b(): log('b')\ndef setup_function(): log('setup')\ndef test_a(b): log('test')\nclass TestA:\n    {AUTO}    def c(self): log('c'); self.x = 1\n    def setup_method(self): log('method')\n    def test_b(self): assert self.x",
    "class_fixtures": f"{GAME}class TestA:\n    {FIX}    def game(self): return 2\n    {FIX}    def own(self): pass\n    def test_a(self, game): log(game)\nclass TestB(TestA): pass\ndef test_b(game): log(game)\ndef test_c(own): pass",
    "setup_method": "class TestA:\n    def setup_method(self): self.x = [1]\n    def teardown_method(self, method): log(method.__name__)\n    def test_a(self): self.x.append(2); self.y = 1\n    def test_b(self): assert self.x == [1]\n    def test_c(self): assert self.y",
    "bad_setup": "class TestA:\n    def setup_method(self): 1 / 0\n    def teardown_method(self): log('no')\n    def test_a(self): pass\nclass TestB:\n    def setup_method(): pass\n    def test_a(self): pass\nclass TestC:\n    def setup_method(self, a, b): pass\n    def test_a(self): pass",
    "setup_as_fixture": f"class TestA:\n    {AUTO}    def setup_method(self): log('once')\n    def test_a(self): pass",
    "other_setups": "class TestA:\n    def setup(self): log('no')\n    def setUp(self): log('no')\n    def test_a(self): pass",
    "setup_function": "def setup_function(function): log(function.__name__)\ndef teardown_function(): log('down')\n" + bodies("pass", "assert 0"),
    "init": "class TestA:\n    def __init__(self): pass\n    def test_a(self): assert 0\nclass TestB(TestA): pass\ndef test_b(): pass",
    "inheritance": "class Base:\n    def test_a(self): log('a', self.x)\n    def test_b(self): assert 0\n    def test_c(self): log('c')\nclass TestA(Base):\n    x = 1\n    def test_d(self): log('d')\n    def test_b(self): log('b')",
    "static": f"{GAME}class TestA:\n    @staticmethod\n    def test_a(game): log(game)\n    @classmethod\n    def test_b(cls, game): log(game)",
    "no_self": f"{GAME}class TestA:\n    def test_a(): pass\n    def test_b(game): assert game == [1]",
}
# Files that the kit must refuse, and what its message must name.
UNKNOWN = {
    "pytest.warns": bodies("with pytest.warns(Warning): pass"),
    "pytest.importorskip": "from pytest import importorskip",
    "pytest.hidden": bodies("try: pytest.hidden\nexcept: pass"),
    "pytest.exit": "def test_a(): pytest.exit",
    "pytest.fail.Exception": bodies("pytest.fail.Exception"),
    "pytest.skip": bodies("pytest.skip('later')"),
    "pytest.mark.skip": "@pytest.mark.skip\ndef test_a(): pass",
    "pytest.param": f"{EACH}('a', [pytest.param(1)])\ndef test_a(a): pass",
    "no rows": f"{EACH}('a', [])\ndef test_a(a): pass",
    "import *": "from pytest import *",
    "pytest.mark.slow": "@pytest.mark.slow\ndef test_a(): pass",
    "pytest.mark.parameterize": "@pytest.mark.parameterize('a', [1])\ndef test_a(a): pass",
    "pytest.mark.usefixtures": f"{GAME}@pytest.mark.usefixtures('game')\ndef test_a(): pass",
    "pytest.mark.xfail": "@pytest.mark.xfail(False, reason='x')\ndef test_a(): assert 0",
    "`indirect`": f"{GAME}{EACH}('game', [1], indirect=True)\ndef test_a(game): pass",
    "`ids`": f"{EACH}('a', [1], ids=str)\ndef test_a(a): pass",
    "'a,'": f"{EACH}('a,', [(1,)])\ndef test_a(a): pass",
    "`check`": bodies("with pytest.raises(KeyError, check=bool): {}[0]"),
    "pytest.raises": bodies("pytest.raises(ValueError, int, 'x')"),
    "class of error": bodies("with pytest.raises(ValueError()): int('x')"),
    "traceback": bodies("with pytest.raises(KeyError) as info: {}[0]\ninfo.traceback"),
    "pytest.approx": bodies("assert {1: 1} == pytest.approx({1: 1})"),
    "scope='module'": "@pytest.fixture(scope='module')\ndef a(): pass",
    "`params`": "@pytest.fixture(params=[1])\ndef a(request): pass",
    "`async` fixture": f"{FIX}async def a(): pass",
    "asks for itself": f"{GAME}class TestA:\n    {FIX}    def game(self, game): pass\n    def test_a(self, game): pass",
    "`monkeypatch`": "def test_a(monkeypatch): pass",
    "`capsys`": f"{FIX}def out(capsys): pass\ndef test_a(out): pass",
    "`setup_class`": "class TestA:\n    def setup_class(cls): pass\n    def test_a(self): pass",
    "`setup_module`": "def setup_module(): pass\ndef test_a(): pass",
    "`pytest_generate_tests`": "def pytest_generate_tests(metafunc): pass",
    "`__test__`": "def test_a(): pass\ntest_a.__test__ = False",
    "inside another": "class TestA:\n    class TestB:\n        def test_a(self): pass",
    "unittest.TestCase": "import unittest\nclass Walls(unittest.TestCase):\n    def test_a(self): pass",
    "unittest.SkipTest": "import unittest\n@unittest.skip('x')\ndef test_a(): pass",
    "mock.patch": "from unittest import mock\n@mock.patch('random.random')\ndef test_a(fake): pass",
    "plain function": "import functools\ntest_a = functools.partial(int, 'x')",
}
# fmt: on

TOP = "import pytest\nLOG = []\ndef log(*values): LOG.append(repr(values))\n"
# Writes down what real pytest made of each file.
CONFTEST = """
import collections, json, pytest

tests, files, broken = collections.defaultdict(dict), {}, set()

def pytest_collectreport(report):
    if report.failed:
        broken.add(report.nodeid.partition("::")[0])

@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item):
    report = (yield).get_result()
    state = report.outcome
    file, *names = item.nodeid.split("::")
    files[file] = item.module
    name = ".".join(names).partition("[")[0]
    entry = tests[file].setdefault(item.nodeid, [name, "passed"])
    if state != "passed" and entry[1] != "failed":
        entry[1] = state

def pytest_sessionfinish():
    found = {
        file: {"tests": list(tests[file].values()), "log": files[file].LOG}
        for file in files
    }
    found.update(dict.fromkeys(broken, "broken"))
    with open("found.json", "w") as out:
        json.dump(found, out)
"""
# A job for the kit's child, which runs every file there as Test it does.
JOB = """
from coach.checks.planted_bugs import THE_FILE, Tests
from coach.checks.session import Session
from coach.verdict.results import CannotCheck, Failure

def run(context, _):
    session = Session(context)
    try:
        tests = Tests(session)
        outcomes = list(tests.outcomes(session.program.lesson.source()))
    except Failure as failure:
        return failure.advice if isinstance(failure, CannotCheck) else "broken"
    if outcomes and outcomes[0].name == THE_FILE:
        return "broken"
    log = tests.cases[0].file.LOG if outcomes else []
    return {"tests": [[x.name, "failed" if x.failure else "passed"] for x in outcomes], "log": log}
"""


def run_pytest(folder, *options):
    return subprocess.run(
        [sys.executable, "-m", "pytest", "--color=no", *options],
        cwd=folder,
        env=os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": ""},
        capture_output=True,
        text=True,
        timeout=100,
    ).stdout


@pytest.fixture(scope="module")
def real(tmp_path_factory):
    if pytest.version_tuple[0] < 9:
        pytest.skip("the kit follows pytest 9")
    folder = tmp_path_factory.mktemp("real")
    (folder / "conftest.py").write_text(CONFTEST, encoding="utf-8")
    for name, source in KNOWN.items():
        (folder / f"test_{name}.py").write_text(TOP + source, encoding="utf-8")
    run_pytest(folder, "--continue-on-collection-errors", "--tb=no")
    return json.loads((folder / "found.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    """All the files go through one child, so none may leave anything for the next."""
    folder = tmp_path_factory.mktemp("kit")
    (folder / "small_pytest_job.py").write_text(JOB, encoding="utf-8")
    files = {name: TOP + source for name, source in (UNKNOWN | KNOWN).items()}
    program = as_program("test-snake", starter("test-snake"))
    child = KeptChild(Prepare("sys.path.extend", (str(folder),), (), keep=True))
    with closing(Checker(child)) as checker:
        return {
            name: checker.ask(
                "small_pytest_job.run", program._replace(source=text), None
            )
            for name, text in files.items()
        }


@pytest.mark.parametrize("name", KNOWN)
def test_it_does_as_pytest_does(name, real, kit):
    assert kit[name] == real.get(f"test_{name}.py", {"tests": [], "log": []})


@pytest.mark.parametrize("name", UNKNOWN)
def test_it_names_what_it_does_not_know(name, kit):
    assert name in kit[name].partition("does not know")[2]


def test_it_can_name_every_built_in_fixture(tmp_path):
    names = set(
        re.findall(r"(?m)^(\w+) (?:\[.*\] )?-- ", run_pytest(tmp_path, "--fixtures"))
    )
    assert "monkeypatch" in names and names <= set(BUILT_IN_FIXTURES)
