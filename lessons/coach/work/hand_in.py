"""Save a signed copy of a student's file, for their teacher."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path

from coach.sandbox.neighbours import needed
from coach.source.program import Program, Refusal, label_of, labelled, read_program
from coach.work import facts, history
from coach.work.facts.latest import one_line
from coach.work.folder import code_file, known_code
from coach.work.saving import CannotSave, write

MAX_NAME = 60


def own_code(work: Path) -> str:
    """Return this folder's hand-in code, which is made up on first use."""
    if not (code := known_code(work)):
        code = os.urandom(3).hex()
        with suppress(CannotSave):  # a full folder must not stop them handing in
            write(code_file(work), code, under=work)
    return code


def furthest(program: Program) -> Program | None:
    """Return their best version from a later lesson than this file's, to offer."""
    later = [v for v in history.own_versions(program) if v.lesson > program.number]
    return history.best(later).program(program.path) if later else None


def companions(program: Program) -> list[str]:
    """Return the files and folders beside a program that it might use."""
    paths = map(Path, needed(program))
    return [path.name for path in paths if path.parent == program.path.parent]


def hand_in(program: Program, name: str, folder: Path) -> Path:
    """Save a copy of `program` in `folder`, under the student's name. Return it."""
    name = one_line(name, len(name))
    in_path = re.sub(r'[\s<>:"/\\|?*.]+', "_", name).strip("_")
    if not in_path or len(name) > MAX_NAME:
        raise Refusal(f"Type your name, in up to {MAX_NAME} letters.")
    code, stem = own_code(program.path.parent), f"{in_path}_{program.path.stem}"
    source = labelled(program.source, label_of(program), name, code)
    source = facts.with_record(source, facts.facts_of(program))
    path, count, last = folder / f"{stem}.py", 1, None
    while path.exists():  # it may be a classmate's, in a shared folder
        with suppress(Refusal):
            if (earlier := read_program(path)).code == code:
                last = earlier
        count += 1
        path = folder / f"{stem}_{count}.py"
    if last and labelled(last.source, label_of(last), last.name, code) == source:
        return last.path
    # Downloads reset a file's own date, so the time goes in the lesson comment.
    when = time.strftime("%Y-%m-%d %H:%M:%S UTC", time.gmtime())
    dated = source.replace(f"(code {code})", f"(code {code}) at {when}", 1)
    write(path, dated, under=folder.parent)
    return path
