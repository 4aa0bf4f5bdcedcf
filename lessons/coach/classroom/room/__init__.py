"""A class, which is a folder of work folders. There is no server and no account.

Start Gridcade.py     what a student opens
class.ini             what the teacher has set
.kit                  a zip of the kit, which each computer unpacks for itself
students/LOGIN/       a work folder, which only its owner and the teacher can open
projects/NAME/        the students' copy of a teacher's own project
students/.test/       as shut as a classmate's, for the first student to try
"""

import os
from pathlib import Path

START, PLAN, PACKED_KIT = "Start Gridcade.py", "class.ini", ".kit"
STUDENTS, TEST, OWN_PROJECTS = "students", ".test", "projects"
BY_NAME = ".by-name"  # is in a student's folder that is called after no login


def is_class(folder: Path) -> bool:
    return os.path.isfile(folder / PLAN)


def class_of(work: Path) -> Path | None:
    """Return the class that a work folder is in, if it is in one."""
    if work.parent.name == STUDENTS and is_class(work.parent.parent):
        return work.parent.parent
    return None
