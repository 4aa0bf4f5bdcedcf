"""Turn a program's text into a module, in this process."""

import ast
import functools
import itertools
import sys
from types import CodeType, ModuleType

_serial = itertools.count()


def interruptible(source: str, filename: str) -> ast.Module:
    """Return `source` with an idle step at the top of each `while` loop.

    Python 3.10 cannot interrupt a `while True:` whose first statement is `try:`.
    """
    tree = ast.parse(source, filename)
    for loop in ast.walk(tree):
        if isinstance(loop, ast.While):
            step = ast.Expr(ast.Name("__name__", ast.Load()))
            loop.body.insert(0, ast.copy_location(step, loop))
    return ast.fix_missing_locations(tree)


@functools.lru_cache(maxsize=4)
def compiled(source: str, filename: str) -> CodeType:
    code = interruptible(source, filename) if sys.version_info < (3, 11) else source
    return compile(code, filename, "exec")


def new_module(filename: str, name: str = "") -> ModuleType:
    module = ModuleType(name or f"gridcade_loaded_{next(_serial)}")
    module.__file__ = filename
    sys.modules[module.__name__] = module  # data classes look for it there
    return module


def load(source: str, filename: str) -> ModuleType:
    """Run `source` as a new module, so that no other file or old bytecode is used."""
    module = new_module(filename)
    exec(compiled(source, filename), vars(module))
    return module
