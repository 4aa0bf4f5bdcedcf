"""Who needs help with what: who is held up, and which ideas were missed."""

from collections import defaultdict
from typing import NamedTuple

from coach.classroom.grouping import grouped
from coach.classroom.rows import Row
from coach.classroom.understanding import Tally
from coach.report.wording import failure_to_show, status, stuck_on
from coach.verdict.trouble import known_mistake, trouble_of


class Topic(NamedTuple):
    title: str
    is_bonus: bool = False
    is_untried: bool = False
    lesson: int = 0


class Cause(NamedTuple):
    """Students who fail the same check in the same way."""

    rows: list[Row]
    advice: str  # what the first of them was told, if they have tried
    belief: str  # behind their code, if that is one of the typical wrong answers


class Idea(NamedTuple):
    name: str
    tally: Tally
    missed_by: list[Row]


def needs_help(row: Row) -> bool:
    file = row.file
    return file.is_behind or (bool(file.verdict.failure) and not file.is_ahead)


def topic_of(row: Row) -> Topic:
    file = row.file
    stuck = stuck_on(file.verdict)
    if not file.verdict.failure:
        title = f"Behind: {status(file)}"
        return Topic(title, is_untried=True, lesson=file.lesson.number + 1)
    if not stuck:
        return Topic(status(file).capitalize())
    lesson = stuck.lesson
    is_untried = not failure_to_show(file.verdict)
    place = f"Bonus {lesson.place}" if lesson.bonus else lesson.place.title()
    about = "not begun yet" if is_untried else stuck.task.goal
    title = f"{place}, `{stuck.task.name}`: {about}"
    return Topic(title, lesson.bonus, is_untried, lesson.number)


def topics(rows: list[Row]) -> dict[Topic, list[Row]]:
    """Return what holds students up in one course, with each student once.

    Only their first failure counts, for it often causes the rest. If the teacher has
    said how far to go, the furthest behind come first. If not, wrong answers come
    before tasks that nobody has tried, and bonus lessons come last.
    """
    groups = grouped(filter(needs_help, rows), topic_of)
    order = sorted(
        groups, key=lambda t: (t.is_bonus, t.is_untried, -len(groups[t]), t.lesson)
    )
    if rows[0].file.up_to:
        order.sort(key=lambda topic: topic.lesson)
    return {topic: groups[topic] for topic in order}


def belief_of(row: Row) -> str:
    mistake = known_mistake(row.file.verdict, row.file.program.source)
    if not mistake:
        return ""
    return f"This is a typical wrong answer. They may think: {mistake.belief}"


def causes(rows: list[Row]) -> list[Cause]:
    found = []
    groups = grouped(rows, lambda row: (trouble_of(row.file.verdict), belief_of(row)))
    for (_, belief), alike in groups.items():
        told = [failure_to_show(row.file.verdict) for row in alike]
        advice = [failure.advice for failure in told if failure]
        if len(set(advice)) > 1:
            advice[0] = f"{alike[0].student.name}, for one, was told: {advice[0]}"
        found.append(Cause(alike, advice[0] if advice else "", belief))
    return found


def ideas(rows: list[Row]) -> list[Idea]:
    """Return the ideas that the class was asked about, the least understood first."""
    tallies: dict[str, Tally] = defaultdict(Tally)
    missed_by = defaultdict(list)
    for row in rows:
        for name, tally in row.record.ideas.items():
            tallies[name] = tallies[name].plus(tally)
            if tally.right < tally.asked:
                missed_by[name].append(row)
    found = [Idea(name, tally, missed_by[name]) for name, tally in tallies.items()]
    return sorted(found, key=lambda idea: idea.tally.right / idea.tally.asked)


def names_in(rows: list[Row]) -> str:
    """A name may have a comma in it."""
    return "; ".join(row.student.name for row in rows)
