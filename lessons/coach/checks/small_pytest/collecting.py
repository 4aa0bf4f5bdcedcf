"""Find the tests in a file."""

import inspect
from typing import Any

from coach.checks.small_pytest.features import (
    Failed,
    Fixture,
    Function,
    Part,
    Refuse,
    Table,
    own_tables,
)
from coach.checks.small_pytest.running import (
    Case,
    Run,
    is_from_unittest,
    members_of,
    wanted_by,
)

# Names to which pytest gives a meaning, in a file or a class.
SPECIAL_NAMES = """
    setup_class teardown_class setup_module teardown_module setUpModule tearDownModule
    pytest_generate_tests pytest_plugins __test__
""".split()

HAS_INIT = (
    "The tests in `{}` are not run, because the class has an `__init__` or a "
    "`__new__`. To set things up, write `setup_method`."
)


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
            if name in SPECIAL_NAMES or (name == "pytestmark" and not owner):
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
        tables = own_tables(function)
        if owner:
            name = f"{owner.__name__}.{name}"
            for each in reversed(owner.__mro__):
                tables += own_tables(each)
        cases = [Case(name, function, self.file, owner, {})]
        for table in tables:
            if not isinstance(table, Table):
                self.refuse("a `pytestmark` of your own")
            self.require_names_fit(table, cases[0])
            require_whole_rows(table, name)
            cases = [
                case._replace(values=case.values | dict(zip(table.names, row)))
                for case in cases
                for row in table.rows
            ]
        self.cases += cases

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


def require_whole_rows(table: Table, test: str) -> None:
    for row in table.rows:
        if not hasattr(row, "__len__") or len(row) != len(table.names):
            raise Failed(
                f"Each row of `parametrize` for `{test}` must be a tuple with one "
                f"value for each of {table.names}. This is not: {row!r}."
            )
    if table.ids not in (0, len(table.rows)):
        raise Failed(f"`parametrize` for `{test}` needs as many `ids` as rows.")
