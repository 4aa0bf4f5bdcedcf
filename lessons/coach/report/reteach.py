"""Who needs help with what: everybody who is held up, and every cause."""

from typing import NamedTuple

from coach.classroom.grouping import grouped
from coach.classroom.rows import Row
from coach.report.wording import failure_to_show, status, stuck_on


class Topic(NamedTuple):
    title: str
    is_bonus: bool = False
    is_untried: bool = False
    lesson: int = 0


class Cause(NamedTuple):
    advice: str = ""  # what the students were told, if they have tried
    belief: str = ""  # what they may be thinking, if that is known


def topic_of(row: Row) -> Topic:
    stuck = stuck_on(row.file.verdict)
    if not stuck:
        return Topic(status(row.file).capitalize())
    lesson = stuck.lesson
    is_untried = not failure_to_show(row.file.verdict)
    place = f"Bonus {lesson.place}" if lesson.bonus else lesson.place.title()
    about = "not begun yet" if is_untried else stuck.task.goal
    title = f"{place}, `{stuck.task.name}`: {about}"
    return Topic(title, lesson.bonus, is_untried, lesson.number)


def cause_of(row: Row) -> Cause:
    failure = failure_to_show(row.file.verdict)
    stuck = row.file.verdict.task
    if not failure:
        return Cause()
    # The mistakes in Test it are the kit's planted bugs, and not the student's own.
    if stuck and row.file.program.kind.is_a_game:
        beliefs = [m.belief for m in stuck.task.mistakes if m.says in failure.advice]
        if belief := " Or: ".join(dict.fromkeys(beliefs)):
            return Cause(failure.advice, f"They may think: {belief}")
    return Cause(failure.advice)


def topics(rows: list[Row]) -> dict[Topic, list[Row]]:
    """Return what holds students up in one course, with each student once.

    Only their first failure counts, for it often causes the rest. Wrong answers come
    before tasks that nobody has tried, and bonus lessons come last.
    """
    groups = grouped((row for row in rows if row.file.verdict.failure), topic_of)
    order = sorted(
        groups, key=lambda t: (t.is_bonus, t.is_untried, -len(groups[t]), t.lesson)
    )
    return {topic: groups[topic] for topic in order}


def names_in(rows: list[Row]) -> str:
    return ", ".join(row.student.name for row in rows)
