"""What `import pytest` gives to a student's file."""

import inspect
import re
from collections.abc import Callable
from functools import partial
from types import TracebackType
from typing import Any, NoReturn

Function = Callable[..., Any]
# Ends the run, given the name of what is not known. Their code cannot undo that.
Refuse = Callable[[str], NoReturn]

CALLED = (
    "`{name}` is a fixture, so do not call it. Make `{name}` a parameter of the test, "
    "and it will hold the fixture's value."
)


class Failed(BaseException):
    """A test has failed, or is wrongly written. `except Exception` lets it by."""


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


class Table(Part):
    """One `pytest.mark.parametrize(...)`. Calling it puts it on a test or a class."""

    def __init__(
        self, refuse: Refuse, names: list[str], rows: list[Any], ids: int
    ) -> None:
        super().__init__(refuse, "pytest.mark.parametrize(...)")
        self.names, self.rows = names, rows
        self.ids = ids  # how many were given

    def __call__(self, target: Any) -> Any:
        if not (inspect.isfunction(target) or inspect.isclass(target)):
            self._refuse("`parametrize` on what is not a plain function or class")
        target.pytestmark = [*own_tables(target), self]  # type: ignore[union-attr]
        return target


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


def is_async(function: object) -> bool:
    return inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function)


def own_tables(holder: object) -> list[Table]:
    """Return the tables on a function or a class, without any that it inherits."""
    return list(vars(holder).get("pytestmark", []))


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

    def fail(self, reason: str = "") -> NoReturn:
        raise Failed(f"The test called `pytest.fail`. {reason}")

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
        if not inspect.isfunction(function) or own_tables(function):
            self.refuse("`pytest.fixture` on what is not a plain function")
        if is_async(function):
            self.refuse("an `async` fixture")
        name = name or function.__name__
        if name == "request":
            self.refuse("a fixture called `request`")
        return Fixture(function, name, autouse)

    def parametrize(self, argnames: Any, argvalues: Any, *, ids: Any = ()) -> Table:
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
        if not (rows := list(argvalues)):
            self.refuse("`pytest.mark.parametrize` with no rows")
        if isinstance(argnames, str) and len(names) == 1:
            rows = [[value] for value in rows]
        return Table(self.refuse, list(names), rows, len(ids))


def is_list_of_strings(value: object) -> bool:
    return isinstance(value, list | tuple) and all(isinstance(x, str) for x in value)


def new_pytest(refuse: Refuse) -> Any:
    """Return what `import pytest` is to give."""
    features = Features(refuse)
    known: dict[str, object] = {"__name__": "pytest"}
    for name in ("raises", "fail", "fixture"):
        known[name] = Feature(refuse, f"pytest.{name}", getattr(features, name))
    parametrize = Feature(refuse, "pytest.mark.parametrize", features.parametrize)
    known["mark"] = Part(refuse, "pytest.mark", parametrize=parametrize)
    return Part(refuse, "pytest", **known)
