"""Make a class, and set its work."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from coach.classroom.markbook import Choices, recent
from coach.classroom.room import is_class
from coach.classroom.room.making import make_class, set_privacy
from coach.classroom.room.permissions import NotPrivate
from coach.classroom.room.plan import (
    AFTER_HINTS,
    AFTER_PASSING,
    ALWAYS,
    NEVER,
    OPEN,
    PRIVATE,
    SHARED_LOGIN,
    Plan,
    read_plan,
    write_plan,
)
from coach.classroom.room.sharing import WHAT_IS_COPIED, share_project
from coach.course import KIT_PROJECTS, PROJECTS, Refusal, last_lesson, lessons
from coach.page.briefs import check_brief, pictures_in
from coach.window.frame.shell import Shell
from coach.window.frame.widgets import show_if
from coach.window.teacher.forms.fields import (
    FOLDER,
    Chooser,
    Fields,
    course_names,
    typed_path,
)
from coach.work import projects

NOT_IN_A_NAME = set('\\/:*?"<>|')
PRIVACY = {
    PRIVATE: "Only you and each student can open their work. Their windows test that.",
    OPEN: "For a drive with no permissions. Students may be able to read and change "
    "each other's work, and are told so.",
    SHARED_LOGIN: "For students who use one login. They type their names each time, "
    "and can read and change each other's work.",
}
ANSWERS = {
    ALWAYS: "Are always open",
    AFTER_HINTS: "Open after the last hint, or once it works",
    AFTER_PASSING: "Open once the task works",
    NEVER: "Stay shut",
}
OWN = "/"  # stands for a project of the teacher's own, as no project has this name


def make(name: str, place: str, privacy: str) -> Choices:
    name = name.strip()
    if not name.strip(".") or NOT_IN_A_NAME & set(name) or not name.isprintable():
        raise Refusal("Give the class a name that a folder can have, such as 9B.")
    parent = typed_path(place, "a folder that students can reach")
    if not parent.is_dir():
        raise Refusal(f"There is no folder called {parent}.")
    room = parent / name
    if is_class(room):
        raise Refusal(f"{room} is a class already. Open it, or choose another name.")
    try:
        make_class(room, privacy)
    except NotPrivate as error:
        advice = "Choose another drive, or else set Privacy to Open."
        raise Refusal(f"{error} {advice}") from None
    return Choices(str(room))


def last_place() -> str:
    """Return the folder that the latest class is in, or "" if there is none."""
    paths = [Path(each.work) for each in recent()]
    return next((str(path.parent) for path in paths if is_class(path)), "")


def add_privacy(form: Fields, value: str) -> Chooser:
    privacy = form.add_chooser("Privacy", {x: x.capitalize() for x in PRIVACY}, value)
    note = form.add_note(PRIVACY[value])
    privacy.bind("<<Chosen>>", lambda _: note.configure(text=PRIVACY[privacy.value]))
    return privacy


def ask_for_privacy(
    shell: Shell, room: Path, plan: Plan, then: Callable[[Plan], object]
) -> None:
    words = (
        "This holds from each student's next start. They keep their work, if their "
        "name and their login stay the same. If students share a login, only Shared "
        "login gives each a folder."
    )
    form = Fields(shell, "Privacy", words, "Set it")
    privacy = form.focus_to = add_privacy(form, plan.privacy)
    form.open(lambda: form.submit(partial(set_privacy, room, privacy.value), then))


def ask_for_new_class(shell: Shell) -> None:
    shell.disk.do(last_place, partial(show_new_class, shell))


def show_new_class(shell: Shell, usual_place: str) -> None:
    words = "This makes a folder, with one file in it for your students to open."
    form = Fields(shell, "New class", words, "Make the class")
    name = form.add_entry("Name", "")
    place = form.add_entry("Make it in", usual_place, FOLDER)
    form.add_note("A shared drive that your students can reach.")
    privacy = add_privacy(form, PRIVATE)

    def accept() -> None:
        job = partial(make, name.get(), place.get(), privacy.value)
        form.submit(job, shell.open_class)

    form.open(accept)


def own_project(shell: Shell, room: Path, typed: str) -> str:
    """Give the class a copy of a teacher's project. Return that, for class.ini.

    Marking goes by the teacher's own folder.
    """
    folder = room / os.path.expanduser(typed.strip().strip('"'))
    if not (folder / "project.py").is_file():
        raise Refusal(f"There is no project.py in {folder}.")
    name = projects.open_folder(folder, check_brief, shell.folder)
    return share_project(room, name, pictures_in(last_lesson(name)))


def ask_for_plan(
    shell: Shell, room: Path, plan: Plan, then: Callable[[Plan], object]
) -> None:
    words = "Students' windows follow this within a few seconds. It locks nothing."
    form = Fields(shell, "Today", words, "Set it")
    game, number = (plan.lesson.game, plan.lesson.number) if plan.lesson else ("", 0)
    courses = {"": "None"} | course_names()
    course, lesson = form.add_lesson("Lesson", courses, game, number, "")
    answers = form.add_chooser("Answers", ANSWERS, plan.answers)
    options = {name: last_lesson(name).heading for name in KIT_PROJECTS}
    options = {"": "None"} | options | {OWN: "One of your own"}
    is_own = plan.project not in options
    project = form.add_chooser("Project", options, OWN if is_own else plan.project)
    original = str(PROJECTS.get(Path(plan.project).name, plan.project))
    always_shown = set(form.body.grid_slaves())
    folder = form.add_entry("", original if is_own else "", FOLDER)
    form.add_note(f"{WHAT_IS_COPIED} To send a correction, set it again.")
    about_folder = set(form.body.grid_slaves()) - always_shown

    def show_folder() -> None:
        for each in about_folder:
            show_if(each, project.value == OWN)

    project.bind("<<Chosen>>", lambda _: show_folder())
    show_folder()

    def save(new: Plan, typed: str) -> Plan:
        if new.project == OWN:
            new = new._replace(project=own_project(shell, room, typed))
        new = new._replace(privacy=read_plan(room).privacy)
        write_plan(room, new)
        return new

    def accept() -> None:
        today = lessons(course.value)[int(lesson.value) - 1] if course.value else None
        new = Plan(today, answers.value, project.value)
        form.submit(partial(save, new, folder.get()), then)

    form.focus_to = lesson if plan.lesson else course
    form.open(accept)
