"""The cards that ask more than a button can: the lessons, Hand in, a folder."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from tkinter import filedialog, ttk
from typing import TypeVar

from coach.course import COURSES, lessons
from coach.source.program import Program, Refusal
from coach.source.starters import filled_in
from coach.verdict.results import DONE
from coach.window.editor.open_file import OpenFile
from coach.window.frame.desktop import open_path
from coach.window.frame.shell import Card, Shell
from coach.window.frame.widgets import (
    FILLED,
    NOW,
    TO_DO,
    Choice,
    badge,
    paragraph,
    scrollbar,
)
from coach.window.screens.reader import LessonScreen
from coach.work.hand_in import companions, furthest, hand_in
from coach.work.saving import require_folder

Answer = TypeVar("Answer")
MOST_NAMED = 8  # of the files that a game needs


def lesson_states(game: str, program: Program | None, passed: list[str]) -> list[str]:
    """Return each lesson's badge, given the tasks that passed at the last check."""
    now, filled = (program.number, filled_in(program)) if program else (0, [])
    states = []
    for lesson in lessons(game):
        names = {task.name for task in lesson.tasks}
        if lesson.number <= now and names & set(filled):
            states.append(FILLED)
        elif lesson.number <= now and names <= set(passed):
            states.append(DONE)
        else:
            states.append(NOW if lesson.number == now else TO_DO)
    return states


def choose_lesson(
    shell: Shell,
    game: str,
    program: Program | None,
    passed: list[str],
    jump: Callable[[int], object],
) -> None:
    """List a course's lessons, to read one or to take the file there."""
    course, now = lessons(game), program.number if program else 0
    filled = filled_in(program) if program else []

    def chosen() -> int:
        return int(rows.focus())

    def describe(_: object) -> None:
        lesson = course[chosen() - 1]
        words = f"What you learn: {lesson.ideas}. "
        if names := [task.name for task in lesson.tasks if task.name in filled]:
            words += f"The kit filled in {', '.join(names)}. "
        if lesson.number < now:
            words += "If you jump back, your later work returns when you go on again."
        elif lesson.number > max(now, 1):
            words += "If you jump here, the kit fills in the tasks that you skip."
        about["text"] = words.replace("`", "")

    def go() -> None:
        number = chosen()
        shell.uncover()
        jump(number)

    choices: list[Choice] = [
        ("Read it", lambda: shell.cover(LessonScreen(shell, course[chosen() - 1]))),
        ("Jump here" if program else "Start here", go),
        ("Close", shell.uncover),
    ]
    card, px = Card(shell, f"{game.title()}: the lessons", [], choices), shell.look.px
    below = ttk.Frame(card.body, height=px(66))
    below.pack(side="bottom", fill="x")
    (about := paragraph(below)).place(y=px(10), relwidth=1)
    card.focus_to = rows = ttk.Treeview(card.body, show="tree", height=len(course))
    rows.configure(selectmode="browse")
    scrollbar(rows).pack(side="right", fill="y", pady=(px(12), 0))
    rows.pack(fill="both", pady=(px(12), 0))
    for lesson, state in zip(course, lesson_states(game, program, passed)):
        title = f"  {lesson.number}. {lesson.title}{' (bonus)' * lesson.bonus}"
        title += " (filled in by the kit)" * (state == FILLED)
        sign = badge(shell.look, state)
        rows.insert("", "end", str(lesson.number), text=title, image=sign)
    rows.bind("<<TreeviewSelect>>", describe)
    rows.bind("<Return>", lambda _: card.buttons[0].invoke())
    rows.focus(str(now or 1))
    rows.selection_set(str(now or 1))
    shell.cover(card)


def browse(shell: Shell, start: Path) -> Path | None:
    name = filedialog.askdirectory(parent=shell.root, initialdir=start)
    return Path(name) if name else None


def offer_hand_in(file: OpenFile, program: Program) -> None:
    """Ask which lesson to hand in, if they once got further than this one."""
    shell = file.shell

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
            ("Cancel", lambda: None),
        )

    shell.disk.do(look, ask, shell.failed, owner=file)


def ask_name(file: OpenFile, program: Program) -> None:
    shell = file.shell
    tray = shell.tray or file.path.parent / "hand-in"
    what = program.remix or program.path.stem
    if program.game:
        what = program.lesson.course + f", {program.lesson.place}" * (
            program.game in COURSES
        )

    def save() -> None:
        shell.name = card.entry.get()
        shell.disk.do(copy, saved, card.refuse, owner=card)

    def copy() -> tuple[Path, list[str]]:
        file.document.require_folder()
        if shell.tray:
            require_folder(shell.tray)
        return hand_in(program, shell.name, tray), companions(program)

    def saved(made: tuple[Path, list[str]]) -> None:
        path, others = made
        how = "If your teacher collects work somewhere else, send or upload it."
        if others:
            names = ", ".join(others[:MOST_NAMED]) + ", …" * (len(others) > MOST_NAMED)
            how = (
                f"Your game may also need {names}, from {program.path.parent}. Make a "
                f"folder with your name on it. Copy {path.name} into it, with what it "
                "needs beside it. Then hand in that folder, or a zip of it."
            )
        shell.ask(
            "Your copy is saved",
            [f"{what} is in {path.parent}, as {path.name}.", how],
            ("OK", lambda: None),
            ("Open its folder", partial(open_path, path.parent)),
        ).actions["Escape"] = shell.uncover

    def elsewhere() -> None:
        shell.name = card.entry.get()
        shell.tray = browse(shell, tray) or shell.tray
        if card.winfo_exists():
            ask_name(file, program)

    words = [f"This saves a copy with your name on it, in {tray}. You keep your own."]
    if filled := filled_in(program):
        words.append(f"It shows that the kit filled in {', '.join(filled)}.")
    choices: list[Choice] = [("Save copy", save), ("Other folder…", elsewhere)]
    card = Card(shell, f"Hand in {what}", words, [*choices, ("Cancel", shell.uncover)])
    card.add_entry("Your name", shell.name or program.name)
    shell.cover(card)


def typed_folder(text: str) -> Path:
    """Return the folder that `text` names. Windows copies a path with quotes."""
    name = text.strip().strip('"')
    path = Path(os.path.expanduser(name))
    if not path.is_absolute() or not name.isprintable():
        raise Refusal("Type the whole path of a folder, or use Browse.")
    return path


def ask_for_folder(
    shell: Shell,
    heading: str,
    words: str,
    job: Callable[[Path], Answer],
    then: Callable[[Answer], object],
    start: str = "",
) -> None:
    """Ask until `job` accepts a folder, and give its answer to `then`."""

    def use() -> None:
        typed = card.entry.get()
        shell.disk.do(lambda: job(typed_folder(typed)), done, card.refuse, owner=card)

    def done(answer: Answer) -> None:
        shell.uncover()
        then(answer)

    def pick() -> None:
        picked = browse(shell, shell.folder)
        if picked and card.winfo_exists():
            card.entry.delete(0, "end")
            card.entry.insert(0, str(picked))

    choices: list[Choice] = [("Use this folder", use), ("Browse…", pick)]
    card = Card(shell, heading, [words], [*choices, ("Cancel", shell.uncover)])
    card.add_entry("Folder", start)
    shell.cover(card)
