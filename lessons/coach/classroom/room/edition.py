"""The code that students are not given, in a class's kit or in the students' zip."""

from coach import KIT

COACH = "lessons/coach/"
TEACHERS_CODE = (
    "classroom/",
    "cli/teaching.py",
    "questions/paper/",
    "report/",
    "window/teacher/",
)
# Of that, a student's own window needs these.
SHARED_CODE = (
    "classroom/__init__.py",
    "classroom/rubric.py",
    "classroom/room/__init__.py",
    "classroom/room/desk.py",
    "classroom/room/edition.py",
    "classroom/room/guarded.py",
    "classroom/room/joining.py",
    "classroom/room/permissions.py",
    "classroom/room/plan.py",
)
IS_TEACHERS_KIT = all((KIT / COACH / part).exists() for part in TEACHERS_CODE)


def is_teachers_code(name: str) -> bool:
    """`name` is a file's path from the top of the kit."""
    part = name.removeprefix(COACH)
    return part.startswith(TEACHERS_CODE) and part not in SHARED_CODE
