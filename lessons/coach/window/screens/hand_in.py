"""The cards that hand in a copy of a program, with the student's name on it."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from coach.classroom.room import class_of
from coach.source.program import Program
from coach.source.starters import filled_in
from coach.window.editor.open_file import OpenFile
from coach.window.frame.desktop import open_path
from coach.window.frame.widgets import CANCEL, Choice
from coach.window.screens.form import Form
from coach.work.hand_in import companions, furthest, hand_in
from coach.work.saving import require_folder

MOST_NAMED = 8  # of the files that a game needs


def offer_hand_in(file: OpenFile) -> None:
    def ask(room: Path | None) -> None:
        if not room:
            ask_lesson(file)
            return
        words = f"You are in {room.name}, so your teacher has your work as it is saved."
        copy: Choice = "Save a copy anyway", partial(ask_lesson, file)
        file.shell.tell("You need not hand in", words, offers=[copy])

    file.shell.disk.do(partial(class_of, file.path.parent), ask, owner=file)


def ask_lesson(file: OpenFile) -> None:
    """Ask which lesson to hand in, if they once got further than this one."""
    shell = file.shell
    program = file.program

    def look() -> Program | None:
        file.document.require_folder()
        with suppress(OSError):  # a history that cannot be read must not stop them
            return furthest(program)
        return None

    def ask(later: Program | None) -> None:
        if not later:
            ask_name(file, program)
            return
        shell.ask(
            "Which lesson?",
            [
                f"Your file is at lesson {program.number}, but you have reached "
                f"lesson {later.number}."
            ],
            (f"Hand in lesson {later.number}", partial(ask_name, file, later)),
            (f"Hand in lesson {program.number}", partial(ask_name, file, program)),
            CANCEL,
        )

    shell.disk.do(look, ask, owner=file)


def description(program: Program) -> str:
    if program.kind.has_lessons:
        return f"{program.lesson.course}, {program.lesson.place}"
    if program.kind.has_checks:
        return program.lesson.course
    return program.kind.name or program.path.stem


def how_to_send(program: Program, copy: Path) -> str:
    names = companions(program)
    if not names:
        return "If your teacher collects work somewhere else, send or upload it."
    if len(names) > MOST_NAMED:
        names = [*names[:MOST_NAMED], "…"]
    return (
        f"Your game may also need {', '.join(names)}, from {program.path.parent}. Make "
        f"a folder with your name on it. Copy {copy.name} into it, with what it needs "
        "beside it. Then hand in that folder, or a zip of it."
    )


def ask_name(file: OpenFile, program: Program) -> None:
    shell = file.shell
    tray = shell.tray or file.path.parent / "hand-in"
    what = description(program)

    def save(name: str) -> list[str]:
        shell.name = name
        file.document.require_folder()
        if shell.tray:
            require_folder(shell.tray)
        copy = hand_in(program, name, tray)
        return [f"{what} is in {tray}, as {copy.name}.", how_to_send(program, copy)]

    def saved(words: list[str]) -> None:
        show: Choice = "Open its folder", partial(open_path, tray)
        shell.tell("Your copy is saved", *words, offers=[show])

    def use_tray(name: str) -> None:
        shell.name = form.entry.get()
        shell.tray = Path(name)
        ask_name(file, program)

    words = [f"This saves a copy with your name on it, in {tray}. You keep your own."]
    if program.kind.has_checks:
        words.append("It carries the record of your hints, answers and pastes.")
    if filled := filled_in(program):
        words.append(f"It shows that the kit filled in {', '.join(filled)}.")
    form: Form = Form(
        shell,
        f"Hand in {what}",
        words,
        "Your name",
        ("Save copy", lambda: form.submit_entry(save, saved)),
        ("Other folder…", lambda: form.browse(tray, use_tray)),
    )
    form.suggest(shell.name or program.name)
