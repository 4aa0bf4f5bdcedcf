"""Changes to Python's own modules, which can be undone."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import Any


class Patches(ExitStack):
    """The changes last until `close`, or until the end of a `with` block."""

    def put(self, owner: object, name: str, value: object) -> None:
        if name in vars(owner):
            self.callback(setattr, owner, name, vars(owner)[name])
        else:
            self.callback(delattr, owner, name)
        setattr(owner, name, value)

    def after(self, owner: object, name: str, note: Callable[..., object]) -> None:
        """Call `note` after each call of a function, with the same arguments."""
        real = getattr(owner, name)

        def noted(*arguments: Any, **options: Any) -> Any:
            value = real(*arguments, **options)
            note(*arguments, **options)
            return value

        self.put(owner, name, noted)
