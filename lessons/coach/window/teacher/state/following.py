"""The seats of a class during the hour, from what their windows last saved."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from coach.classroom.file_types import is_work_folder
from coach.classroom.markbook import Choices, remember
from coach.classroom.room import is_class
from coach.classroom.room.live import LiveClass
from coach.classroom.room.plan import Plan, read_plan
from coach.classroom.room.rows import AT_REST, Group, Row, grouped
from coach.classroom.understanding import how_done
from coach.course import Refusal
from coach.source.kinds import kind_called
from coach.verdict.challenges import summary
from coach.verdict.meaning import State
from coach.verdict.results import DONE, FAILED
from coach.verdict.standing import NOT_STARTED
from coach.window.frame.progress import HAND
from coach.window.teacher.state.seats import Seat, Section, titled
from coach.work.folder import file_of
from coach.work.projects import recall
from words import plural

COLUMNS = {"Student": 140, "Task": 165, "Progress": 62, "Hints": 40, "Last message": 0}


class Glance(NamedTuple):
    """A class at one moment."""

    sections: list[Section]
    plan: Plan | None = None  # only a class that the kit made has one
    problems: tuple[str, ...] = ()


class Follower:
    """Making one and asking it both read the disk. Raises Refusal."""

    def __init__(self, choices: Choices) -> None:
        self.folder = Path(choices.work).resolve()
        if not self.folder.exists():
            raise Refusal(f"There is no {choices.work}. Is its drive connected?")
        recall(None)
        self.is_class = is_class(self.folder)
        self.live = LiveClass(self.folder)
        self.can_follow = self.is_class or self.has_work_folders()
        remember(choices)

    def has_work_folders(self) -> bool:
        with suppress(Refusal, OSError):  # a zip has none
            rows = self.live.rows()
            return any(row.course and is_work_folder(row.work) for row in rows)
        return False

    def glance(self, now: float) -> Glance:
        sections = sections_of(self.live.rows(), now) if self.can_follow else []
        if not self.is_class:
            return Glance(sections)
        try:
            plan = read_plan(self.folder)
        except Refusal as refusal:
            return Glance(sections, Plan(), (str(refusal),))
        return Glance(sections, plan, plan.problems)


def sections_of(rows: list[Row], now: float) -> list[Section]:
    groups = grouped(rows, now)
    sections: dict[str, Section] = {}
    for group in groups:
        heading = heading_of(group)
        if not groups[0].needs_help:
            heading = f"{plural(len(rows), 'student')}. Nobody is waiting for help."
        # Those who are alone in their trouble share a heading, to keep the list short.
        key = heading if len(group.rows) == 1 else f"{len(sections)} {heading}"
        section = sections.setdefault(key, Section(heading, [], group.needs_help))
        section.seats.extend(seat_of(row, now) for row in group.rows)
    return list(sections.values())


def heading_of(group: Group) -> str:
    """Two groups may be at one task, so name the check that tells them apart."""
    if group.needs_help and len(group.rows) == 1:
        return "Hand up" if group.rows[0].hand else "Stuck on their own"
    trouble = group.trouble
    if not trouble or not trouble.check:
        return group.heading
    check = trouble.check.removeprefix(f"test_{trouble.task}_").replace("_", " ")
    return f"{group.heading}, at the check “{check}”"


def place_of(row: Row) -> str:
    if not row.course:
        return "" if row.problem else "Not started"
    kind = kind_called(row.course)
    is_known = kind.has_lessons and row.lesson
    return f"{kind.title} {row.lesson}" if is_known else kind.title


def sign_of(row: Row, now: float) -> str:
    if row.hand:
        return HAND
    if row.problem or row.needs_help(now):
        return FAILED
    if row.state in AT_REST:
        return DONE
    return NOT_STARTED if row.course and row.is_here(now) else ""


def how_it_went(row: Row) -> list[str]:
    """Return what the record says of each task of their lesson."""
    lines = []
    for task in tasks_of(row):
        here = [x for x in row.facts if (x.lesson, x.task) == (row.lesson, task)]
        if words := how_done(here):
            lines.append(f"{task}: {words}")
    return lines


def tasks_of(row: Row) -> tuple[str, ...]:
    in_hand = [x for x in kind_called(row.course).lessons if x.number == row.lesson]
    return tuple(task.name for lesson in in_hand for task in lesson.tasks)


def seat_of(row: Row, now: float) -> Seat:
    kind = kind_called(row.course)
    task = "" if row.state == State.LESSON_DONE.name else row.task
    where = " · ".join(filter(None, [place_of(row), task]))
    short = row.message
    if row.advice and row.state == State.TASK_FAILS.name:  # the task has its own column
        short = row.advice
    short = row.problem or short.replace("`", "")
    about = [where]
    if row.hand:
        about.append(f"hand up for {int(max(0, now - row.hand) // 60)} min")
    if row.course and row.is_here(now):
        about.append(f"{row.progress(now)} since progress")
    if row.hints:
        about.append(plural(row.hints, "hint"))
    record = titled("Cannot be read", [row.problem])
    record += titled("Last message", [row.message.replace("`", "")])
    record += titled("In this lesson", how_it_went(row))
    record += titled("Challenges", [summary(row.challenges)])
    record += titled("Login", [row.login] if row.name else [])
    return Seat(
        key=str(row.work),
        name=row.name or row.login,
        cells=(where, row.progress(now), str(row.hints or ""), short),
        sign=sign_of(row, now),
        summary=" · ".join(filter(None, about)),
        title="" if kind.has_lessons else kind.title,
        record=tuple(record),
        path=file_of(row.course, row.work),
        source=row.source,
        task=task,
        tasks=tasks_of(row),
        line=row.line,
        picture=row.picture,
        is_a_game=bool(row.source) and kind.is_a_game,
        work=row.work,
        names=(row.name, row.login),
        seen=row,
    )
