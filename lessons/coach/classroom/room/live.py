"""Follow a folder of work folders. It only reads, and runs nobody's code."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from coach.classroom.room import STUDENTS, desk, guarded, is_class
from coach.classroom.room.rows import AWAY_SECONDS, Row
from coach.classroom.room.timeline import Timeline, read_timeline
from coach.course import COURSES, PROJECTS, Refusal, lessons
from coach.source.program import COMMENT, REMIX, stem_of
from coach.verdict.meaning import State
from coach.work import history
from coach.work.facts import latest
from coach.work.facts.latest import Latest, one_line
from coach.work.folder import USUAL_NAME
from files import MAX_BYTES

Parsed = TypeVar("Parsed")
LARGEST_HISTORY, LARGEST_PICTURE = 20_000_000, 4_000_000  # bytes
MOST_FOLDERS = 5000
TEACHERS_PROJECT = "project_"  # starts its file's name
DAMAGE = (TypeError, LookupError, AttributeError, OverflowError, RecursionError)


def as_text(data: bytes) -> str:
    return data.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")


def files_in(work: Path) -> dict[Path, str]:
    """Return the files that Gridcade made in a folder, each with its course."""
    known = {stem_of(name): name for name in (*COURSES, *PROJECTS)}
    found = {}
    for name in os.listdir(work):
        stem = name.removesuffix(".py")
        if stem != name and (
            stem in known or stem.startswith((REMIX, TEACHERS_PROJECT))
        ):
            found[work / name] = known.get(stem, stem)
    return found


def sat_down(times: list[float]) -> float:
    """Return when the last spell of work began, given the times of its events."""
    began = max(times)
    for earlier in sorted(times, reverse=True):
        if began - earlier < AWAY_SECONDS:
            began = earlier
    return began


def as_history_has_it(course: str, lesson: int, timeline: Timeline) -> Latest:
    """Return where a file stands if no message was saved for its lesson."""
    if course not in COURSES or not 1 <= lesson <= len(lessons(course)):
        return Latest(lesson)
    passed = timeline.passed if timeline.lesson == lesson else frozenset()
    for task in lessons(course)[lesson - 1].tasks:
        if task.name not in passed:
            return Latest(lesson, task.name)
    return Latest(lesson, state=State.LESSON_DONE.name)


class LiveClass:
    """`folder` is a class, or any other folder of students' folders.

    Keep one of these and ask it for `rows` again: it reads only what has changed.
    """

    def __init__(self, folder: Path) -> None:
        self.top = folder / STUDENTS if is_class(folder) else folder
        # For each file: how it stood, what it held, and what was wrong with it.
        self.known: dict[Path, tuple[object, Any, str]] = {}

    def rows(self, course: str = "") -> list[Row]:
        """Return each student's row: for one `course`, or for what they saved last."""
        try:
            with os.scandir(self.top) as entries:
                names = [
                    each.name
                    for each in entries
                    if each.is_symlink() or each.is_dir()
                    if not each.name.startswith(".")
                ]
        except OSError as error:
            raise Refusal(f"{self.top} cannot be opened: {error.strerror}.") from None
        if len(names) > MOST_FOLDERS:
            raise Refusal(f"{self.top} has more than {MOST_FOLDERS:,} folders in it.")
        return [self.row(self.top / name, course) for name in sorted(names)]

    def row(self, work: Path, course: str) -> Row:
        row = Row(one_line(work.name), work)
        try:
            inner = work / USUAL_NAME  # where a home drive has its work
            if (
                not guarded.is_link(work)
                and os.path.lexists(inner)
                and not files_in(work)
            ):
                work = inner
            if guarded.is_link(work):
                return row._replace(
                    problem="The folder is a link, which is not followed."
                )
            files = files_in(work)
        except OSError as error:
            return row._replace(
                problem=f"The folder cannot be opened: {error.strerror}."
            )
        problems: list[str] = []
        name = self.read(work / desk.NAME, desk.SMALL_FILE, desk.as_name, problems)
        row = row._replace(work=work, name=name or "", hand=desk.hand_raised(work))
        if wanted := [path for path in files if course in ("", files[path])]:
            path = max(wanted, key=self.last_touched)
            row = row._replace(course=one_line(files[path]))
            row = self.with_file(row, path, problems)
        return row._replace(problem=one_line(" ".join(problems)))

    def last_touched(self, path: Path) -> tuple[float, float]:
        """Opening a file counts as well as saving it."""
        saved = desk.changed_at(path)
        return max(saved, desk.changed_at(latest.latest_file(path))), saved

    def with_file(self, row: Row, path: Path, problems: list[str]) -> Row:
        source = self.read(path, MAX_BYTES, as_text, problems) or ""
        log, seen_file = history.log_of(path), latest.latest_file(path)
        timeline = (
            self.read(log, LARGEST_HISTORY, read_timeline, problems) or Timeline()
        )
        seen = self.read(seen_file, desk.SMALL_FILE, latest.read_latest, problems)
        picture = self.read(
            latest.picture_file(path), LARGEST_PICTURE, latest.read_picture, problems
        )
        comment = COMMENT.search(source[:2000])
        lesson = int(comment[2]) if comment and comment[2] else timeline.lesson
        if not seen or seen.lesson != lesson:
            seen = as_history_has_it(row.course, lesson, timeline)
        times = [*timeline.times, *self.last_touched(path)]
        return row._replace(
            lesson=lesson,
            task=seen.task,
            state=seen.state,
            message=seen.message,
            advice=seen.advice,
            trouble=seen.trouble,
            line=seen.line,
            progressed=timeline.progressed,
            arrived=sat_down(times),
            active=max(times),
            facts=timeline.facts,
            source=source,
            picture=picture,
        )

    def read(
        self,
        path: Path,
        limit: int,
        parse: Callable[[bytes], Parsed],
        problems: list[str],
    ) -> Parsed | None:
        """Return what a file holds, if it is there. Add to `problems` if it is bad."""
        value, wrong = None, ""
        try:
            found = path.lstat()
            stamp = found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino
            known_stamp, value, wrong = self.known.get(path, (None, None, ""))
            if stamp != known_stamp:
                value, wrong = self.parsed(path, limit, parse)
                self.known[path] = stamp, value, wrong
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:  # which may pass, so it is tried again next time
            value, wrong = None, str(error.strerror)
        if wrong:
            problems.append(f"{path.name} cannot be read: {wrong}.")
        return value

    def parsed(
        self, path: Path, limit: int, parse: Callable[[bytes], Parsed]
    ) -> tuple[Parsed | None, str]:
        try:
            data = guarded.read(self.top, path, limit)
        except ValueError as error:
            return None, str(error)
        try:
            return parse(data), ""
        except (ValueError, *DAMAGE):
            return None, "it is damaged, or has too much in it"
