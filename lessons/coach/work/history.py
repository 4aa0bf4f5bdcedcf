"""Every version of a file that was checked, arrived from outside or was replaced.

The history is a line of JSON for each version, and is only ever added to. A line
holds either the whole text, or its changes from one that does, so that a damaged
line costs little. The backups of release 0.1.0, which are whole files, come first.
"""

import json
import time
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from coach.source.blocks import blocks
from coach.source.merge import Change, changed, changes
from coach.source.program import Program, Refusal, program_in, read_program
from coach.verdict.results import DONE, Result
from coach.work.folder import backups_of, signer
from coach.work.saving import append, write

# Why a version was kept. These words are stored, and shown.
CHECKED, TYPED, OUTSIDE, REPLACED = "checked", "typed", "saved elsewhere", "replaced"
STARTED, MOVED_ON, WENT_BACK, CHOSEN = "started", "moved on", "went back", "chosen"
BACKUP = "backup"
MOVES = (STARTED, MOVED_ON, WENT_BACK, CHOSEN)  # the student asked for these

TYPING_SECONDS = 30  # between typed versions that hold no new answer
MAX_CHANGES = 800  # characters, beyond which the whole text is stored again
# The fields of a Version that each line of the history holds, under the same names.
STORED = ("time", "why", "game", "lesson", "signer", "passed")


class Version(NamedTuple):
    number: int  # 1 is the oldest, and a version's number never changes
    time: float
    why: str
    game: str
    lesson: int
    signer: str  # the code of the other folder that it came from, if any
    passed: list[str] | None  # its tasks whose checks all passed; None if unchecked
    base: str
    changes: list[Change]

    @property
    def source(self) -> str:
        return "\n".join(changed(self.base.split("\n"), self.changes))

    def program(self, path: Path) -> Program:
        return program_in(self.source, path, self.game)


def log_of(path: Path) -> Path:
    return backups_of(path) / "history.jsonl"


def fingerprint(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))


def as_version(program: Program, why: str, number: int, work: Path) -> Version:
    """Return a program in the folder `work` as a version that is kept just now."""
    return Version(
        number,
        round(time.time()),
        why,
        program.game,
        program.number,
        signer(program, work),
        passed=None,
        base=program.source,
        changes=[],
    )


def serial_number(backup: Path) -> str:
    """Return the 12 of lesson03-12.py, in a form that sorts."""
    return backup.stem.partition("-")[2].zfill(9)


def old_backups(path: Path) -> list[Version]:
    """Return the files that release 0.1.0 kept, oldest first."""
    now, found = backups_of(path), list[Version]()
    for folder in [*sorted(now.parent.glob(f"{now.name}-earlier-*")), now]:
        files = sorted(folder.glob("lesson*-*.py"), key=serial_number)
        why = STARTED if found else BACKUP
        furthest = 0
        for file in [*files, folder / "latest.py", folder / "unfinished.py"]:
            with suppress(Refusal):
                old = read_program(file)
                if file.stem == "latest" and old.number < furthest:
                    why = WENT_BACK
                version = as_version(old, why, len(found) + 1, path.parent)
                found.append(version._replace(time=file.stat().st_mtime))
                why, furthest = BACKUP, max(furthest, old.number)
    return found


def versions(path: Path) -> list[Version]:
    """Return the history of the file at `path`, oldest first."""
    log = log_of(path).read_bytes() if log_of(path).exists() else b""
    return versions_in(log, old_backups(path))


def versions_in(log: bytes, older: list[Version]) -> list[Version]:
    """Return the `older` versions, and then those in the contents of a history."""
    found, whole = older.copy(), dict[int, str]()
    for line in log.split(b"\n"):
        with suppress(ValueError, KeyError, TypeError):  # a crash cut it short
            entry = json.loads(line)
            if "text" in entry:
                whole[entry["base"]] = entry["text"]
            version = Version(
                number=len(found) + 1,
                base=whole[entry["base"]],
                changes=entry.get("changes", []),
                **{name: entry[name] for name in STORED},
            )
            if entry.get("again") and found and found[-1].source == version.source:
                found[-1] = found[-1]._replace(passed=version.passed)
            else:
                found.append(version)
    return found


def passed_in(result: Result) -> list[str]:
    """Return the tasks that pass in every lesson that has them."""
    waiting = {each.task.name for each in result.tasks if each.state != DONE}
    names = dict.fromkeys(each.task.name for each in result.tasks)
    return [name for name in names if name not in waiting]


def holds_new_answer(program: Program, passed: list[str], last: Version) -> bool:
    """Return True if a task passes, with code that did not pass in `last`."""
    now, then = blocks(program.source), blocks(last.source)
    known = {then[name].text for name in last.passed or [] if name in then}
    return any(now[name].text not in known for name in passed if name in now)


def keep(program: Program, why: str, result: Result | None = None) -> Version:
    """Add a version to its file's history, and return it. Raises CannotSave.

    Typing is thinned: a TYPED version is left out, and the last one returned, if that
    is recent and holds every answer that passes in this one.
    """
    earlier = versions(program.path)
    new = as_version(program, why, len(earlier) + 1, program.path.parent)
    if result and result.was_checked:
        new = new._replace(passed=passed_in(result))
    entry: dict[str, Any] = {name: getattr(new, name) for name in STORED}
    text = {"base": fingerprint(program.source), "text": program.source}
    entry["again"] = False  # whether it only says what passed in the last version
    if earlier:
        last = earlier[-1]
        if last.source == program.source and why not in MOVES:
            if new.passed in (None, last.passed):
                return last
            entry["again"] = True
            new = last._replace(passed=new.passed)
        elif why == TYPED and 0 <= time.time() - last.time < TYPING_SECONDS:
            if not holds_new_answer(program, new.passed or [], last):
                return last
        steps = changes(last.base.split("\n"), program.source.split("\n"))
        is_in_the_log = last.number > len(old_backups(program.path))
        if is_in_the_log and len(str(steps)) <= MAX_CHANGES:
            text = {"base": fingerprint(last.base), "changes": steps}
    line = json.dumps(entry | text, separators=(",", ":"))
    append(log_of(program.path), line, under=program.path.parent)
    return new


def own_versions(program: Program) -> list[Version]:
    """Return the versions by the program's own author, since the course last began."""
    found, code = versions(program.path), signer(program, program.path.parent)
    began = max((each.number for each in found if each.why == STARTED), default=1)
    return [v for v in found[began - 1 :] if (v.signer, v.game) == (code, program.game)]


def best(found: list[Version]) -> Version:
    """Return the version that is furthest on: the newest, if several are."""
    return max(
        found, key=lambda each: (each.lesson, len(each.passed or []), each.number)
    )


def bring_back(path: Path, number: int) -> Program:
    """Put a version back in its file, once what the file holds now has been kept."""
    found = versions(path)
    if not 1 <= number <= len(found):
        raise Refusal(f"The history of {path.name} has no version {number}.")
    program = found[number - 1].program(path)
    if path.exists():
        try:
            present = read_program(path, program.game)
        except Refusal:  # it is not text, so it is kept as it is
            spare = backups_of(path) / f"unreadable-{time.time_ns()}.py"
            write(spare, path.read_bytes(), under=path.parent)
        else:
            keep(present, REPLACED)
    write(path, program.source)
    with suppress(Refusal):  # it is in the history already
        keep(program, CHOSEN)
    return program
