"""class.ini: what a teacher has set. It guides a class, and locks nothing."""

import re
from pathlib import Path
from typing import NamedTuple

from coach.classroom.room import PLAN, class_of
from coach.course import COURSES, KIT_PROJECTS, Lesson, Refusal, lessons
from coach.source.program import Program, typed_text
from coach.work import facts, history
from coach.work.facts import Fact
from coach.work.hints import hint_count
from coach.work.saving import write

# The choices for `answers`, and for `privacy`. These words are stored.
ALWAYS, AFTER_HINTS, AFTER_PASSING = "always", "after hints", "after passing"
NEVER = "never"
PRIVATE, OPEN, SHARED_LOGIN = "private", "open", "shared login"
CHOICES = {
    "answers": (ALWAYS, AFTER_HINTS, AFTER_PASSING, NEVER),
    "privacy": (PRIVATE, OPEN, SHARED_LOGIN),
}
SETTING = re.compile(r"([^=:]*)[=:](.*)")
LESSON = re.compile(r"([a-z]+?)\W*(?:lesson)?\W*(\d{1,3})")
TEXT = """\
# Students' windows follow this file within a few seconds. It locks nothing.
[class]

# Today's lesson, such as: {course} 3
lesson = {lesson}

# When a task's answer opens: always, after hints, after passing or never
answers = {answers}

# A project: the name of one of the kit's, or a folder in this class
project = {project}

# private, or else open (classmates can read each other's work) or shared login
privacy = {privacy}
"""


class Plan(NamedTuple):
    lesson: Lesson | None = None  # today's
    answers: str = AFTER_HINTS
    project: str = ""  # one of the kit's, or a path from the class's folder
    privacy: str = PRIVATE
    problems: tuple[str, ...] = ()  # with lines of the file, which were passed over

    def is_reached_by(self, program: Program) -> bool:
        """Return True if a file is at today's lesson, or beyond it."""
        today = self.lesson
        return bool(
            today and today.game == program.game and today.number <= program.number
        )

    def ends_with(self, program: Program) -> bool:
        """Return True if a file is at today's lesson."""
        today = self.lesson
        return bool(
            today and (today.game, today.number) == (program.game, program.number)
        )


def lesson_called(words: str) -> Lesson:
    """Return the lesson in words such as "Snake, lesson 3". Raises ValueError."""
    found = LESSON.fullmatch(words.lower())
    if not found or found[1] not in COURSES:
        raise ValueError(f"a lesson is one of {', '.join(COURSES)}, and then a number")
    course = lessons(found[1])
    if not 1 <= int(found[2]) <= len(course):
        raise ValueError(f"{found[1].title()} has lessons 1 to {len(course)}")
    return course[int(found[2]) - 1]


def project_called(words: str, room: Path) -> str:
    name = "-".join(words.lower().split())
    if name in KIT_PROJECTS:
        return name
    if not (room / words / "project.py").is_file():
        known = ", ".join(KIT_PROJECTS)
        raise ValueError(f"a project is a folder with a project.py, or one of {known}")
    if not (room / words).resolve().is_relative_to(room.resolve()):
        raise ValueError(
            "students may not reach a project outside the class, so set it in the "
            "window, which copies it"
        )
    return words


def with_line(plan: Plan, line: str, room: Path) -> Plan:
    """Return `plan` with the setting in one line. Raises ValueError."""
    found = SETTING.fullmatch(line)
    key = found[1].strip().lower() if found else ""
    if not found or key not in ("lesson", "project", *CHOICES):
        raise ValueError("a line sets lesson, answers, project or privacy, with =")
    value = re.split(r"\s[#;]", found[2])[0].strip().strip("\"'“”‘’")
    words = " ".join(value.lower().replace("-", " ").split())
    if not value:
        return plan
    if key == "lesson":
        return plan._replace(lesson=lesson_called(words))
    if key == "project":
        return plan._replace(project=project_called(value, room))
    if words not in CHOICES[key]:
        raise ValueError(f"{key} is one of: {', '.join(CHOICES[key])}")
    if key == "answers":
        return plan._replace(answers=words)
    return plan._replace(privacy=words)


def read_plan(room: Path) -> Plan:
    """Return a class's plan. A slip costs only its line, and no lesson is held up.

    Raise Refusal if the file cannot be read at all.
    """
    text = typed_text(room / PLAN)
    plan, problems = Plan(), []
    for number, line in enumerate(map(str.strip, text.splitlines()), start=1):
        if line and not line.startswith(("#", ";", "[")):
            try:
                plan = with_line(plan, line, room)
            except (ValueError, OSError) as error:
                problems.append(f"{PLAN}, line {number}, is passed over: {error}.")
    return plan._replace(problems=tuple(problems))


def write_plan(room: Path, plan: Plan) -> None:
    """Save a class's plan, whole or not at all. Raises Refusal."""
    today = f"{plan.lesson.game} {plan.lesson.number}" if plan.lesson else ""
    if plan.project and not plan.project.isprintable():
        raise Refusal("A project's name must be on one line.")
    fields = plan._asdict() | {"lesson": today, "course": COURSES[-1]}
    write(room / PLAN, TEXT.format(**fields))


def plan_for(work: Path) -> Plan | None:
    """Return the plan that a work folder follows, if it is in a class and has one."""
    try:
        room = class_of(work)
        return read_plan(room) if room else None
    except Refusal:
        return None


def why_shut(path: Path, lesson: Lesson, task: str) -> str:
    """Return why a class's plan keeps an answer from the owner of a file, or "".

    With no `task`, it is the whole lesson's answer.
    """
    plan = plan_for(path.parent)
    if not plan or plan.answers == ALWAYS:
        return ""
    if plan.answers == NEVER:
        return "Your teacher is keeping the answers shut for now."
    waiting = {task} if task else {each.name for each in lesson.tasks}
    for version in history.versions(path):
        if version.lesson >= lesson.number:
            waiting -= set(version.passed or [])
    when = "the task works" if task else "each task works"
    if plan.answers == AFTER_HINTS:
        when += ", or you have read its last hint"
        last_hint = Fact(facts.HINT, lesson.number, level=hint_count(lesson))
        for fact in facts.kept(path):
            if fact._replace(task="", time=0) == last_hint:
                waiting.discard(fact.task)
    return f"In your class, this opens once {when}." if waiting else ""
