"""The screen that lists the projects and the student's remixes."""

from functools import partial
from pathlib import Path
from tkinter import ttk

from coach.classroom.room.edition import IS_TEACHERS_KIT
from coach.course import KIT_PROJECTS, PROJECTS, Lesson, last_lesson
from coach.page.briefs import check_brief
from coach.source.program import Program
from coach.window.frame.shell import Screen, Shell
from coach.window.frame.widgets import (
    CANCEL,
    Choice,
    Scrolled,
    badge,
    button,
    button_row,
    paragraph,
    shorten,
)
from coach.window.screens.form import ask_for_folder
from coach.window.screens.overview import Overview, read_started
from coach.window.screens.wall import Tile, Wall
from coach.work import projects

NO_REMIX = "You have none yet. To make one, choose Remix from the menu in any lesson."


def open_shelf(shell: Shell) -> None:
    def look() -> dict[str, Program]:
        projects.recall(shell.folder)
        return read_started(shell.folder, everything=True)

    shell.disk.do(look, lambda programs: shell.replace(Shelf(shell, programs)))


def begin_project(screen: Screen, name: str, anyway: bool = False) -> None:
    shell = screen.shell

    def failed(error: Exception) -> None:
        if isinstance(error, projects.Unfinished):
            instead: Choice = (
                "Use the kit's game",
                partial(begin_project, screen, name, True),
            )
            words = [str(error), "You can start from the kit's own game instead."]
            shell.ask("Finish your game first?", words, instead, CANCEL)
        else:
            shell.failed(error)

    def make_file() -> Path:
        shell.need_folder()
        return projects.begin(name, anyway, shell.checker.check, shell.folder).path

    shell.disk.do(make_file, shell.open_file, failed, owner=screen)


def fit_title(start: ttk.Button, lesson: Lesson, _event: object) -> None:
    shorten(start, f" {lesson.title}")


class Shelf(Overview):
    def __init__(self, shell: Shell, programs: dict[str, Program]) -> None:
        super().__init__(shell, programs)
        px = self.look.control_px
        header = self.add_way_back("Projects", ("‹ Courses", shell.go_home))
        choices: list[Choice] = [("Open a teacher's project…", self.ask_for_project)]
        if IS_TEACHERS_KIT:
            choices.append(("Show a class's games…", shell.ask_for_games))
        button_row(header, self.look, choices)
        row = ttk.Frame(self, style="Gap.TFrame")
        row.pack(fill="x", padx=px(7), pady=px(6))
        self.buttons: dict[str, ttk.Button] = {}
        if own := [last_lesson(name) for name in PROJECTS if name not in KIT_PROJECTS]:
            self.fill_teachers_card(self.add_card(row), own)
        by_subject: dict[str, list[Lesson]] = {}
        for lesson in map(last_lesson, KIT_PROJECTS):
            by_subject.setdefault(lesson.subject, []).append(lesson)
        for subject, lessons in by_subject.items():
            self.fill_card(self.add_card(row), subject, lessons)
        mine = [programs[name] for name in sorted(programs) if programs[name].remix]
        words = "Your remixes" if mine else f"Your remixes. {NO_REMIX}"
        paragraph(self, words, "Gap.TLabel").pack(
            fill="x", padx=px(16), pady=(px(8), 0)
        )
        wall = Wall(self, shell, 4, 1)
        wall.pack(fill="both", expand=True, padx=px(8), pady=(0, px(8)))
        tiles = [Tile(each.kind.title, program=each) for each in mine]
        wall.show(tiles, lambda place: shell.open_file(mine[place].path))

    def fill_card(self, card: ttk.Frame, subject: str, lessons: list[Lesson]) -> None:
        ttk.Label(card, text=subject, style="Name.TLabel").pack(anchor="w")
        for lesson in lessons:
            self.add_project(card, lesson)

    def fill_teachers_card(self, card: ttk.Frame, lessons: list[Lesson]) -> None:
        """A year may bring any number of these, so they scroll in the room there is."""
        ttk.Label(card, text="Your teacher's", style="Name.TLabel").pack(anchor="w")
        room = ttk.Frame(card)
        room.pack(fill="both", expand=True)
        scrolled = Scrolled(room, self.look)
        scrolled.place(relwidth=1, relheight=1)
        for lesson in sorted(lessons, key=lambda lesson: lesson.title.casefold()):
            start = self.add_project(scrolled.inside, lesson)
            start.bind("<Configure>", partial(fit_title, start, lesson))

    def add_project(self, parent: ttk.Frame, lesson: Lesson) -> ttk.Button:
        px, name = self.look.control_px, lesson.project
        start = button(parent, f" {lesson.title}", partial(begin_project, self, name))
        start.pack(fill="x", pady=(px(8), px(2)))
        self.buttons[name] = start
        self.look.follow(self, partial(self.draw_progress, name))
        if lesson.ideas and self.look.taste.size <= 100:  # or no remix would fit
            paragraph(parent, lesson.ideas, "Muted.TLabel").pack(fill="x")
        return start

    def draw_progress(self, name: str) -> None:
        state = self.progress_in(name).lesson_badges()[-1]
        self.buttons[name].configure(image=badge(self.look, state), compound="left")

    def ask_for_project(self) -> None:
        def job(path: Path) -> str:
            self.shell.need_folder()
            return projects.open_folder(path, check_brief, self.shell.folder)

        words = (
            "Choose the folder that has the project's project.py and brief.md in it."
        )
        ask_for_folder(
            self.shell, "A teacher's project", words, job, partial(begin_project, self)
        )
