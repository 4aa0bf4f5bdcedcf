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


def old_backups(path: Path) -> list[Version]:
    """Return the files that release 0.1.0 kept, oldest first."""
    now, found = backups_of(path), list[Version]()
    for folder in [*sorted(now.parent.glob(f"{now.name}-earlier-*")), now]:
        files = sorted(folder.glob("lesson*-*.py"), key=lambda f: f.stem[9:].zfill(9))
        why, furthest = STARTED if found else BACKUP, 0
        for file in [*files, folder / "latest.py", folder / "unfinished.py"]:
            with suppress(Refusal):
                old = read_program(file)
                if file.stem == "latest" and old.number < furthest:
                    why = WENT_BACK
                code = signer(old, path.parent)
                about = file.stat().st_mtime, why, old.game, old.number, code
                found.append(Version(len(found) + 1, *about, None, old.source, []))
                why, furthest = BACKUP, max(furthest, old.number)
    return found


def versions(path: Path) -> list[Version]:
    """Return the history of the file at `path`, oldest first."""
    found, whole = old_backups(path), dict[int, str]()
    for line in log_of(path).read_bytes().split(b"\n") if log_of(path).exists() else []:
        with suppress(ValueError, KeyError, TypeError):  # a crash cut it short
            entry = json.loads(line)
            if "text" in entry:
                whole[entry["base"]] = entry["text"]
            about = [entry[name] for name in Version._fields[1:-2]]
            text = whole[entry["base"]], entry.get("changes", [])
            version = Version(len(found) + 1, *about, *text)  # type: ignore[call-arg]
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
    last, passed = earlier[-1] if earlier else None, None
    if result and result.was_checked:
        passed = passed_in(result)
    again = bool(last and last.source == program.source and why not in MOVES)
    if last and again and passed in (None, last.passed):
        return last
    if last and why == TYPED and 0 <= time.time() - last.time < TYPING_SECONDS:
        if not again and not holds_new_answer(program, passed or [], last):
            return last
    code = signer(program, program.path.parent)
    about = round(time.time()), why, program.game, program.number, code
    entry: dict[str, Any] = dict(zip(Version._fields[1:], [*about, passed]))
    entry |= {"again": again, "base": fingerprint(program.source)}
    text: dict[str, Any] = {"text": program.source}
    if last and last.number > len(old_backups(program.path)):
        steps = changes(last.base.split("\n"), program.source.split("\n"))
        if len(str(steps)) <= MAX_CHANGES:
            text = {"base": fingerprint(last.base), "changes": steps}
    line = json.dumps(entry | text, separators=(",", ":"))
    append(log_of(program.path), line, under=program.path.parent)
    if last and again:
        return last._replace(passed=passed)
    return Version(len(earlier) + 1, *about, passed, program.source, [])


def own_versions(program: Program) -> list[Version]:
    """Return the versions by the program's own author, since the course last began."""
    found, code = versions(program.path), signer(program, program.path.parent)
    began = max((each.number for each in found if each.why == STARTED), default=1)
    return [v for v in found[began - 1 :] if (v.signer, v.game) == (code, program.game)]


def best(found: list[Version]) -> Version:
    """Return the version that is furthest on: the newest, if several are."""
    return max(found, key=lambda each: (each.lesson, len(each.passed or []), each[0]))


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
