"""Let a student's code import what it could in a real run, and nothing more.

This process has the kit's modules loaded, and parts of tkinter that a program would
have to import for itself.
"""

import builtins
import sys
import tkinter
from pathlib import Path
from types import ModuleType
from typing import Any

from coach import KIT
from coach.sandbox.patches import Patches

KIT_MODULES = str(KIT / "games"), str(KIT / "lessons" / "coach")


def file_of(module: object) -> str:
    return str(getattr(module, "__dict__", {}).get("__file__"))


def forget(scratch: Path, own: set[str]) -> None:
    """Forget what has been imported. `own` names the modules beside their file."""
    for name, module in list(sys.modules.items()):
        file = file_of(module)
        hides_theirs = name in own and file.startswith(KIT_MODULES)
        if hides_theirs or file.startswith(str(scratch)):
            del sys.modules[name]
        elif name.startswith("tkinter."):
            vars(tkinter).pop(name.removeprefix("tkinter."), None)


def attach(name: str) -> None:
    """Give tkinter one of its parts, and those it uses, as a first import does."""
    package, _, part = name.partition(".")
    if package == "tkinter" and part and name in sys.modules:
        vars(tkinter)[part] = sys.modules[name]
        for used in list(vars(sys.modules[name]).values()):
            if isinstance(used, ModuleType):
                attach(used.__name__)


def stand_in(patches: Patches, scratch: Path) -> None:
    real_import = builtins.__import__

    def import_module(
        name: str,
        globals: Any = None,
        locals: Any = None,
        fromlist: Any = (),
        level: int = 0,
    ) -> Any:
        module = real_import(name, globals, locals, fromlist, level)
        is_theirs = str((globals or {}).get("__file__")).startswith(str(scratch))
        if is_theirs and file_of(module).startswith(KIT_MODULES):
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        attach(name)
        for part in fromlist or ():
            attach(f"{name}.{part}")
        return module

    patches.put(builtins, "__import__", import_module)
