"""Remake a game from a program's own classes. The site does so with no tkinter."""

import dataclasses
from collections import deque
from types import ModuleType
from typing import Any


def adopt(student: ModuleType, value: Any) -> Any:
    """Return `value` made again from the student's own data classes."""
    if isinstance(value, list):
        return [adopt(student, item) for item in value]
    if not hasattr(value, "__dataclass_fields__"):
        return value
    theirs: Any = getattr(student, type(value).__name__, None)
    if not dataclasses.is_dataclass(theirs) or not isinstance(theirs, type):
        return value
    ours = vars(value)
    parts = {}
    for field in dataclasses.fields(theirs):
        if field.name not in ours:
            if field.default is field.default_factory:  # their own, with no default
                parts[field.name] = field.type() if callable(field.type) else None
        elif type(ours[field.name]) is int:  # as most are, in a table of shapes
            parts[field.name] = ours[field.name]
        elif getattr(field.type, "__origin__", field.type) is deque:
            parts[field.name] = deque(ours[field.name])
        else:
            parts[field.name] = adopt(student, ours[field.name])
    return theirs(**parts)
