"""Run one test, with its fixtures."""

import inspect
from collections.abc import Callable, Generator, Iterator
from functools import partial
from typing import Any, NamedTuple

from coach.checks.small_pytest.features import (
    Failed,
    Fixture,
    Function,
    Refuse,
)

BUILT_IN_FIXTURES = """
    cache capfd capfdbinary caplog capsys capsysbinary capteesys doctest_namespace
    monkeypatch pytestconfig record_property record_testsuite_property
    record_xml_attribute recwarn request subtests tmp_path tmp_path_factory tmpdir
    tmpdir_factory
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
NO_SELF = "`{}` is in a class, so its first parameter must be `self`."


class Case(NamedTuple):
    """One run of a test. `parametrize` makes several."""

    name: str  # as "test_walls" or "TestBody.test_tail"
    function: Function
    file: object
    owner: type | None  # the class that it is in
    values: dict[str, object]  # from `parametrize`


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

    def perform(self) -> None:
        """Run the test, and tidy up. Then raise its first error, if it met one."""
        errors: list[BaseException] = []
        for step in self.steps():
            try:
                step()
            except (Exception, Failed, SystemExit) as error:
                if is_from_unittest(type(error)):
                    self.refuse(f"`unittest.{type(error).__name__}`")
                errors.append(error)
        if errors:
            raise errors[0]
