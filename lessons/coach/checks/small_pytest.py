"""The little of pytest that a first test file uses, for computers that lack it.

What it knows, it does as pytest does. It refuses everything else by name, so that a
test never has one verdict here and another under pytest.
"""

import inspect
import math
import numbers
import re
from collections.abc import Callable, Generator, Iterator
from functools import partial
from types import TracebackType
from typing import Any, NamedTuple, NoReturn

Function = Callable[..., Any]
# Ends the run, given the name of what is not known. Their code cannot undo that.
Refuse = Callable[[str], NoReturn]

# How a test can end without failing, in pytest's words.
PASSED, SKIPPED, XFAILED, XPASSED = "passed", "skipped", "xfailed", "xpassed"

BUILT_IN_FIXTURES = """
    cache capfd capfdbinary caplog capsys capsysbinary capteesys doctest_namespace
    monkeypatch pytestconfig record_property record_testsuite_property
    record_xml_attribute recwarn request subtests tmp_path tmp_path_factory tmpdir
    tmpdir_factory
""".split()
# Names to which pytest gives a meaning, in a file or a class.
SPECIAL_NAMES = """
    setup_class teardown_class setup_module teardown_module setUpModule tearDownModule
    pytest_generate_tests pytest_plugins __test__
""".split()

NO_FIXTURE = (
    "`{function}` has the parameter `{name}`, but nothing gives it a value, for you "
    "do not call a test yourself. Take `{name}` out of the brackets and make it inside "
    "the function, or write a function `{name}` with `@pytest.fixture` above it."
)
NOT_MARKED = (
    "`{function}` has the parameter `{name}`, but the function `{name}` is no fixture. "
    "Put `@pytest.fixture` on the line above `def {name}`."
)
CALLED = (
    "`{name}` is a fixture, so do not call it. Make `{name}` a parameter of the test, "
    "and it will hold the fixture's value."
)
NO_SELF = "`{}` is in a class, so its first parameter must be `self`."
HAS_INIT = (
    "The tests in `{}` are not run, because the class has an `__init__` or a "
    "`__new__`. To set things up, write `setup_method`."
)


# As under pytest, `except Exception` catches neither of these.


class Failed(BaseException):
    """A test has failed, or is wrongly written. The message says which."""


class Ended(BaseException):
    """A test has ended early, by `pytest.skip` or `pytest.xfail`."""

    def __init__(self, outcome: str) -> None:
        self.outcome = outcome


# What a student's file can touch


class Part:
    """A part of pytest, which refuses any attribute that it was not given."""

    def __init__(self, refuse: Refuse, title: str, **known: object) -> None:
        self._refuse, self._title = refuse, title
        vars(self).update(known)

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            self._refuse("`from pytest import *`")
        if name.startswith("__"):  # Python itself asks for these
            raise AttributeError(name)
        self._refuse(f"`{self._title}.{name}`")


class Feature(Part):
    """A function of pytest, which refuses any argument that `function` lacks."""

    def __init__(self, refuse: Refuse, title: str, function: Function) -> None:
        super().__init__(refuse, title)
        self._function = function

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        signature = inspect.signature(self._function)
        for option in options:
            if option not in signature.parameters:
                self._refuse(f"the option `{option}` of `{self._title}`")
        try:
            signature.bind(*arguments, **options)
        except TypeError as error:
            self._refuse(f"`{self._title}` used in this way ({error})")
        return self._function(*arguments, **options)


class Mark(Part):
    """A `pytest.mark.X`. Calling it gives it its arguments, or puts it on a test."""

    def __init__(self, refuse: Refuse, title: str, read: Function) -> None:
        super().__init__(refuse, title)
        self._read = read  # returns what the mark means: a Skip, an XFail or a Table

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        if len(arguments) != 1 or options or not callable(arguments[0]):
            read = partial(self._read, *arguments, **options)
            read()  # to refuse it now, while their line is the one that is running
            return Mark(self._refuse, self._title, read)
        target = arguments[0]
        if not (inspect.isfunction(target) or inspect.isclass(target)):
            self._refuse(f"`{self._title}` on what is not a plain function or class")
        self._read()
        target.pytestmark = [*own_marks(target), self]  # type: ignore[union-attr]
        return target


class Skip(NamedTuple):
    applies: bool


class XFail:
    """The test is expected to fail."""


class Table(NamedTuple):
    """The arguments of one `parametrize`."""

    names: list[str]
    rows: Any
    is_bare: bool  # whether each row is one value, with no tuple round it
    ids: int  # how many were given


class Row:
    """One row of a table, as `pytest.param` makes it."""

    def __init__(self, values: Any, marks: list[Any]) -> None:
        self.values, self.marks = values, marks


class Fixture:
    def __init__(self, function: Function, name: str, autouse: bool) -> None:
        self._function, self._name, self._autouse = function, name, autouse

    def __call__(self, *arguments: object, **options: object) -> NoReturn:
        raise Failed(CALLED.format(name=self._name))


class Caught(Part):
    """The `info` of `with pytest.raises(...) as info`."""

    def __getattr__(self, name: str) -> Any:
        if name in ("value", "type"):  # they are set when the block ends
            raise AssertionError(f"Use `.{name}` after the `with` block, not in it.")
        return super().__getattr__(name)

    def match(self, regexp: Any) -> bool:
        notes = getattr(self.value, "__notes__", [])
        said = "\n".join([str(self.value), *notes])
        if not re.search(regexp, said):
            raise AssertionError(f"The error says {said!r}: no match for {regexp!r}.")
        return True


class Raises(Part):
    def __init__(self, refuse: Refuse, kinds: tuple[type, ...], match: Any) -> None:
        super().__init__(refuse, "pytest.raises(...)")
        self._kinds, self._match = kinds, match
        self._caught = Caught(refuse, "ExceptionInfo")

    def __enter__(self) -> Caught:
        return self._caught

    def __exit__(
        self, kind: type | None, error: object, trace: TracebackType | None
    ) -> bool:
        if kind is None:
            names = " or ".join(each.__name__ for each in self._kinds)
            raise Failed(f"The `with` block should raise {names}, but it did not.")
        if not issubclass(kind, self._kinds):
            return False
        vars(self._caught).update(value=error, type=kind)
        if self._match is not None:
            self._caught.match(self._match)
        return True


class Approx(Part):
    """A number, or a list of them, that equals any within a tolerance of it."""

    def __init__(
        self, refuse: Refuse, expected: Any, relative: float, absolute: float
    ) -> None:
        super().__init__(refuse, "pytest.approx(...)")
        self._expected, self._relative, self._absolute = expected, relative, absolute

    def __repr__(self) -> str:
        return f"approx({self._expected!r})"

    def __bool__(self) -> NoReturn:
        raise AssertionError("Compare `approx` with something, using `==`.")

    def __eq__(self, actual: Any) -> bool:
        if is_number(self._expected):
            return self._is_near(actual, self._expected)
        if not hasattr(actual, "__len__") or len(actual) != len(self._expected):
            return False
        return all(map(self._is_near, actual, self._expected))

    def _is_near(self, actual: Any, expected: float) -> bool:
        if not is_number(actual) and isinstance(actual, numbers.Number):
            self._refuse(f"`pytest.approx` compared with a {type(actual).__name__}")
        if actual == expected:
            return True
        if not is_number(actual) or math.isinf(expected):
            return False
        tolerance = max(self._relative * abs(expected), self._absolute)
        return bool(abs(actual - expected) <= tolerance)


def is_number(value: object) -> bool:
    return type(value) in (int, float)


def is_async(function: object) -> bool:
    return inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function)


def as_list(marks: object) -> list[Any]:
    return list(marks) if isinstance(marks, list | tuple) else [marks]


def own_marks(holder: object) -> list[Any]:
    """Return the marks on a function, class or file, without any that it inherits."""
    return as_list(vars(holder).get("pytestmark", []))


class Features:
    """Each method is pytest's function of that name, with the options that we know."""

    def __init__(self, refuse: Refuse) -> None:
        self.refuse = refuse

    def raises(self, expected_exception: Any, *, match: Any = None) -> Raises:
        kinds = expected_exception
        if not isinstance(kinds, tuple) or not kinds:
            kinds = (kinds,)
        for kind in kinds:
            if not (inspect.isclass(kind) and issubclass(kind, BaseException)):
                self.refuse("`pytest.raises` with what is not a class of error")
        return Raises(self.refuse, kinds, match)

    def approx(self, expected: Any, rel: Any = None, abs: Any = None) -> Approx:
        if not all(map(is_number, as_list(expected))):
            self.refuse("`pytest.approx` of anything but a number, or a list of them")
        for tolerance in (rel, abs):
            if tolerance is not None and not (is_number(tolerance) and tolerance >= 0):
                self.refuse(f"`pytest.approx` with the tolerance {tolerance!r}")
        if rel is None:
            rel = 1e-6 if abs is None else 0
        return Approx(self.refuse, expected, rel, 1e-12 if abs is None else abs)

    def fail(self, reason: str = "") -> NoReturn:
        raise Failed(f"The test called `pytest.fail`. {reason}")

    def skip(self, reason: str = "") -> NoReturn:
        raise Ended(SKIPPED)

    def xfail(self, reason: str = "") -> NoReturn:
        raise Ended(XFAILED)

    def param(self, *values: object, marks: object = (), id: object = None) -> Row:
        if not isinstance(id, str | None):
            self.refuse("`pytest.param` with an `id` that is not a string")
        return Row(values, as_list(marks))

    def fixture(
        self,
        function: Any = None,
        /,
        *,
        scope: str = "function",
        autouse: bool = False,
        name: str | None = None,
    ) -> Any:
        if scope != "function":
            self.refuse(f"`pytest.fixture` with `scope={scope!r}`")
        if function is None:
            return partial(self.fixture, autouse=autouse, name=name)
        if not inspect.isfunction(function) or own_marks(function):
            self.refuse("`pytest.fixture` on what is not a plain function")
        if is_async(function):
            self.refuse("an `async` fixture")
        name = name or function.__name__
        if name == "request":
            self.refuse("a fixture called `request`")
        return Fixture(function, name, autouse)

    def mark_skip(self, reason: str = "") -> Skip:
        return Skip(applies=True)

    def mark_skipif(self, condition: object, *, reason: str) -> Skip:
        if isinstance(condition, str):
            self.refuse("`pytest.mark.skipif` with its condition in quotes")
        return Skip(applies=bool(condition))

    def mark_xfail(self, *, reason: str = "") -> XFail:
        return XFail()

    def mark_parametrize(
        self, argnames: Any, argvalues: Any, *, ids: Any = ()
    ) -> Table:
        ids = () if ids is None else ids
        if not is_list_of_strings(ids):
            self.refuse("`ids` that are not a list of strings")
        if isinstance(argnames, str):
            names = [name.strip() for name in argnames.split(",")]
        else:
            names = argnames
        # Versions of pytest differ over "cell,", which leaves an empty name here.
        if not is_list_of_strings(names) or not all(names) or "request" in names:
            self.refuse(f"`pytest.mark.parametrize` with the names {argnames!r}")
        if not hasattr(argvalues, "__iter__"):
            raise Failed("After its names, `parametrize` needs a list of values.")
        is_bare = isinstance(argnames, str) and len(names) == 1
        return Table(list(names), argvalues, is_bare, len(ids))


def is_list_of_strings(value: object) -> bool:
    return isinstance(value, list | tuple) and all(isinstance(x, str) for x in value)


def new_pytest(refuse: Refuse) -> Any:
    """Return what `import pytest` is to give."""
    features = Features(refuse)
    known: dict[str, object] = {"__name__": "pytest"}
    for name in ("raises", "approx", "fail", "skip", "xfail", "param", "fixture"):
        known[name] = Feature(refuse, f"pytest.{name}", getattr(features, name))
    marks = {}
    for name in ("skip", "skipif", "xfail", "parametrize"):
        title = f"pytest.mark.{name}"
        read = Feature(refuse, title, getattr(features, f"mark_{name}"))
        marks[name] = Mark(refuse, title, read)
    return Part(refuse, "pytest", mark=Part(refuse, "pytest.mark", **marks), **known)


# Finding the tests


class Case(NamedTuple):
    """One run of a test. `parametrize` makes several."""

    name: str  # as "test_walls" or "TestBody.test_tail"
    function: Function
    file: object
    owner: type | None  # the class that it is in
    values: dict[str, object]  # from `parametrize`
    marks: list[object]  # what each of its marks means


def wanted_by(function: Function) -> list[str]:
    """Return the parameters that pytest fills in. One with a default keeps that."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:  # a method with no parameters at all
        raise Failed(NO_SELF.format(function.__name__)) from None
    return [
        each.name
        for each in parameters
        if each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY)
        and each.default is each.empty
    ]


def members_of(owner: type) -> dict[str, Any]:
    """Return what a class holds, with what it inherits coming first."""
    members: dict[str, Any] = {}
    for each in reversed(owner.__mro__):
        for name, value in vars(each).items():
            members.pop(name, None)
            members[name] = value
    return members


def fixtures_in(holder: object) -> list[Fixture]:
    """Return the fixtures of a file, or of a class, in alphabetical order."""
    members = members_of(holder) if inspect.isclass(holder) else vars(holder)
    values = [members[name] for name in sorted(members)]
    return [value for value in values if isinstance(value, Fixture)]


def is_from_unittest(kind: type) -> bool:
    return any(each.__module__ == "unittest.case" for each in kind.__mro__)


class Collection:
    """The tests of a file that has been run. Making one may raise Failed."""

    def __init__(self, file: object, refuse: Refuse) -> None:
        self.file, self.refuse = file, refuse
        self.cases: list[Case] = []
        self.warnings: list[str] = []
        self.search(dict(vars(file)), None)

    def search(self, members: dict[str, Any], owner: type | None) -> None:
        for name, value in members.items():
            if isinstance(value, staticmethod | classmethod):
                value = value.__func__
                if isinstance(value, Fixture):
                    self.refuse("a fixture that is a static method or a class method")
            if name in SPECIAL_NAMES:
                self.refuse(f"`{name}`")
            elif isinstance(value, Part | Fixture):
                continue
            elif inspect.isclass(value):
                self.add_class(name, value, owner)
            elif inspect.isfunction(value) and "__test__" in vars(value):
                self.refuse("`__test__`")
            elif name.startswith("test") and callable(value):
                self.add_test(name, value, owner)

    def add_class(self, name: str, found: Any, owner: type | None) -> None:
        if is_from_unittest(found):
            self.refuse("`unittest.TestCase`")
        if hasattr(found, "__test__"):
            self.refuse("`__test__`")
        if not name.startswith("Test") or inspect.isabstract(found):
            return
        if owner:
            self.refuse(f"a class of tests inside another, as `{name}` is")
        if found.__init__ is object.__init__ and found.__new__ is object.__new__:
            self.search(members_of(found), found)
        else:
            self.warnings.append(HAS_INIT.format(name))

    def add_test(self, name: str, function: Function, owner: type | None) -> None:
        if not inspect.isfunction(function):
            self.refuse(f"a test that is not a plain function, as `{name}` is")
        if hasattr(function, "patchings"):
            self.refuse("`unittest.mock.patch` above a test")
        if inspect.isgeneratorfunction(function):
            raise Failed(f"`{name}` has a `yield`, which a test may not. Use `assert`.")
        marks = own_marks(function)
        if owner:
            name = f"{owner.__name__}.{name}"
            for each in reversed(owner.__mro__):
                marks += own_marks(each)
        meanings = self.meanings(marks + own_marks(self.file))
        cases = [Case(name, function, self.file, owner, {}, meanings)]
        for table in meanings:
            if isinstance(table, Table):
                self.require_names_fit(table, cases[0])
                rows = self.rows_of(table, name)
                cases = [
                    case._replace(
                        values=case.values | dict(zip(table.names, row.values)),
                        marks=case.marks + self.meanings(row.marks),
                    )
                    for case in cases
                    for row in rows
                ]
        self.cases += cases

    def meanings(self, marks: list[Any]) -> list[object]:
        if not all(isinstance(mark, Mark) for mark in marks):
            self.refuse("a mark that does not come from `pytest.mark`")
        return [mark._read() for mark in marks]

    def require_names_fit(self, table: Table, case: Case) -> None:
        """Raise Failed unless each name is new, and the test or a fixture takes it."""
        run = Run(case, self.refuse)
        wanted = run.autouse + wanted_by(run.test)
        for name in wanted:  # the list grows by what each fixture wants
            if name in run.fixtures and name not in [*table.names, *case.values]:
                wanted += [x for x in wanted_by(run.fixtures[name]) if x not in wanted]
        for name in table.names:
            if name in case.values or table.names.count(name) > 1:
                raise Failed(f"`parametrize` gives `{case.name}` its `{name}` twice.")
            if name not in wanted:
                raise Failed(
                    f"`parametrize` names `{name}`, so `{case.name}` needs a parameter "
                    "of that name, with no default. Put commas between the names."
                )

    def rows_of(self, table: Table, test: str) -> list[Row]:
        rows = []
        for row in table.rows:
            if not isinstance(row, Row):
                row = Row([row] if table.is_bare else row, [])
            count = len(table.names)
            if not hasattr(row.values, "__len__") or len(row.values) != count:
                raise Failed(
                    f"Each row of `parametrize` for `{test}` must be a tuple with one "
                    f"value for each of {table.names}. This is not: {row.values!r}."
                )
            rows.append(row)
        if not rows:  # the test is then skipped, once
            skip = Mark(self.refuse, "pytest.mark.skip", partial(Skip, applies=True))
            return [Row([None] * len(table.names), [skip])]
        if table.ids not in (0, len(rows)):
            raise Failed(f"`parametrize` for `{test}` needs as many `ids` as rows.")
        return rows


# Running one


class Run:
    """One case, with a new instance of its class and new values of its fixtures."""

    def __init__(self, case: Case, refuse: Refuse) -> None:
        self.case, self.refuse = case, refuse
        self.values = dict(case.values)
        self.begun: set[str] = set()
        self.teardowns: list[Callable[[], object]] = []
        self.fixtures: dict[str, Function] = {}
        self.autouse: list[str] = []
        self.test = case.function
        self.add_holder(case.file, "" if case.owner else "function")
        if case.owner:
            instance = case.owner()
            self.test = getattr(instance, case.name.partition(".")[2])
            self.add_holder(instance, "method")

    def add_holder(self, holder: object, kind: str) -> None:
        """Add the fixtures of the file or the instance, and its `setup_KIND`."""
        if kind:
            self.fixtures[f"setup {kind}"] = partial(self.set_up, holder, kind)
            self.autouse.append(f"setup {kind}")
        is_file = holder is self.case.file
        for fixture in fixtures_in(holder if is_file else type(holder)):
            function = fixture._function
            if not is_file:
                function = function.__get__(holder)  # which gives it its `self`
            self.fixtures[fixture._name] = function
            if fixture._autouse:
                self.autouse.append(fixture._name)

    def set_up(self, holder: object, kind: str) -> None:
        self.call_if_there(holder, f"setup_{kind}")
        self.teardowns.append(partial(self.call_if_there, holder, f"teardown_{kind}"))

    def call_if_there(self, holder: object, name: str) -> None:
        """Call a setup or teardown function. It may take the test as its argument."""
        function = getattr(holder, name, None)
        if function is None or isinstance(function, Fixture):
            return
        if len(wanted_by(function)) > 1:
            raise Failed(f"`{name}` has too many parameters. It cannot take fixtures.")
        count = function.__code__.co_argcount
        if count > (1 if inspect.ismethod(function) else 0):
            function(self.test)
        else:
            function()

    def call(self, function: Function) -> Any:
        values = {name: self.value_of(name, function) for name in wanted_by(function)}
        return function(**values)

    def value_of(self, name: str, asker: Function) -> object:
        """Return the value of a parameter, and run its fixture if that is still due."""
        if name in self.values:
            return self.values[name]
        if name not in self.fixtures:
            if name in BUILT_IN_FIXTURES:
                self.refuse(f"the fixture `{name}`")
            is_function = inspect.isfunction(vars(self.case.file).get(name))
            advice = NOT_MARKED if is_function else NO_FIXTURE
            raise Failed(advice.format(function=asker.__name__, name=name))
        if name in self.begun:
            self.refuse(f"a fixture that asks for itself, as `{name}` does")
        self.begun.add(name)
        value = self.call(self.fixtures[name])
        if inspect.isgeneratorfunction(self.fixtures[name]):
            value = self.start(name, value)
        self.values[name] = value
        return value

    def start(self, name: str, steps: Generator[object, None, None]) -> object:
        """Run a fixture up to its `yield`, and leave the rest for after the test."""

        def finish() -> None:
            for _ in steps:
                raise Failed(f"The fixture `{name}` may `yield` only once.")

        for value in steps:
            self.teardowns.append(finish)
            return value
        raise Failed(f"The fixture `{name}` ended before it reached its `yield`.")

    def call_test(self) -> None:
        for name in self.autouse:
            self.value_of(name, self.test)
        result = self.call(self.test)
        if hasattr(result, "__await__") or hasattr(result, "__aiter__"):
            if inspect.iscoroutine(result):
                result.close()  # or Python warns that it was never awaited
            raise Failed("pytest cannot run an `async` test. Take out the `async`.")

    def steps(self) -> Iterator[Callable[[], object]]:
        yield self.call_test
        yield from reversed(self.teardowns)

    def outcome(self) -> str:
        """Run the test, and tidy up. Return how it ended, or raise its first error."""
        marks = self.case.marks
        if any(isinstance(mark, Skip) and mark.applies for mark in marks):
            return SKIPPED
        may_fail = any(isinstance(mark, XFail) for mark in marks)
        outcome = XPASSED if may_fail else PASSED
        errors: list[BaseException] = []
        for step in self.steps():
            try:
                step()
            except Ended as ended:
                outcome = ended.outcome
            except (Exception, Failed, SystemExit) as error:
                if is_from_unittest(type(error)):
                    self.refuse(f"`unittest.{type(error).__name__}`")
                errors.append(error)
        if errors and not may_fail:
            raise errors[0]
        return XFAILED if errors else outcome
