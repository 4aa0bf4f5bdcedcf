"""The card that lists a course's lessons, to read one or to take the file there."""

from collections.abc import Callable
from tkinter import ttk

from coach.course import Lesson
from coach.verdict.standing import FILLED
from coach.window.frame.progress import Progress
from coach.window.frame.shell import Card, Shell
from coach.window.frame.widgets import Choice, badge, paragraph
from coach.window.screens.picker import Picker
from coach.window.screens.reader import LessonScreen


def about(lesson: Lesson, progress: Progress) -> str:
    words = f"What you learn: {lesson.ideas}. "
    tasks = progress.standing.tasks_of(lesson)
    if filled := [each.task.name for each in tasks if each.state == FILLED]:
        words += f"The kit filled in {', '.join(filled)}. "
    if lesson.number < progress.program.number:
        words += "If you jump back, your later work returns when you go on again."
    elif lesson.number > max(progress.program.number, 1):
        words += "If you jump here, the kit fills in the tasks that you skip."
    return words.replace("`", "")


def list_lessons(
    shell: Shell, progress: Progress, jump: Callable[[int], object]
) -> None:
    kind = progress.program.kind
    now = progress.program.number
    px = shell.look.control_px

    def describe() -> None:
        preview["text"] = about(kind.lessons[rows.number - 1], progress)

    def read() -> None:
        shell.cover(LessonScreen(shell, kind.lessons[rows.number - 1]))

    def go() -> None:
        number = rows.number
        shell.uncover()
        jump(number)

    choices: list[Choice] = [
        ("Read it", read),
        ("Jump here" if now else "Start here", go),
        ("Close", shell.uncover),
    ]
    card = Card(shell, f"{kind.title}: the lessons", [], choices)
    card.body.pack(pady=(px(12), 0))
    line = shell.look.fonts["aside"].metrics("linespace")
    below = ttk.Frame(card.body, height=px(10) + 3 * line)
    below.pack(side="bottom", fill="x")
    preview = paragraph(below, style="Aside.TLabel")
    preview.place(y=px(10), relwidth=1)
    card.focus_to = rows = Picker(card.body, describe, read)
    rows["height"] = len(kind.lessons)
    for lesson, state in zip(kind.lessons, progress.lesson_badges()):
        title = f"  {lesson.number}. {lesson.title}"
        if lesson.bonus:
            title += " (bonus)"
        if state == FILLED:
            title += " (filled in by the kit)"
        rows.insert(
            "", "end", lesson.number, text=title, image=badge(shell.look, state)
        )
    rows.select(now or 1)
    shell.cover(card)
