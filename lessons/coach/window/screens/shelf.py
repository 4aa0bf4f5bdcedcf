"""The screen that lists the projects and the student's remixes, and its cards."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from tkinter import ttk

from coach.course import GAMES, PROJECTS, Lesson, last_lesson
from coach.page.briefs import check_brief
from coach.source.program import Program, Refusal
from coach.verdict.results import DONE
from coach.window.editor.document import Document
from coach.window.frame.shell import Card, Screen, Shell
from coach.window.frame.widgets import (
    NOW,
    TO_DO,
    Action,
    Choice,
    badge,
    button,
    paragraph,
)
from coach.window.screens.cards import ask_for_folder
from coach.window.screens.gallery import Gallery, Tiles, games_in
from coach.work import history, projects
from coach.work.folder import file_of, program_of, remixes
from coach.work.remix import make_remix

NO_REMIX = "You have none yet. To make one, choose Remix from the menu in any lesson."


def state_of(lesson: Lesson, work: Path) -> str:
    if not (path := file_of(lesson.project, work)).exists():
        return TO_DO
    checked = [
        each.passed for each in history.versions(path) if each.passed is not None
    ]
    waiting = {task.name for task in lesson.tasks}.difference(*checked[-1:])
    return NOW if waiting else DONE


def open_shelf(shell: Shell) -> None:
    def look() -> tuple[list[tuple[Lesson, str]], list[Program]]:
        work = shell.folder
        projects.recall(work)
        mine = []
        for name in remixes(work):
            with suppress(Refusal):
                mine.append(program_of(name, work))
        known = map(last_lesson, PROJECTS)
        return [(each, state_of(each, work)) for each in known], mine

    def show(found: tuple[list[tuple[Lesson, str]], list[Program]]) -> None:
        shell.replace(partial(Shelf, shell, *found))
        shell.root.title("Gridcade")

    shell.disk.do(look, show, shell.failed)


class Shelf(Screen):
    def __init__(
        self, shell: Shell, states: list[tuple[Lesson, str]], mine: list[Program]
    ) -> None:
        super().__init__(shell)
        header, px = self.add_header(), self.look.control_px
        button(header, "‹ Courses", shell.go_home, "Quiet").pack(side="left")
        ttk.Label(header, text="  Projects", style="Caption.TLabel").pack(side="left")
        self.actions["Escape"] = shell.go_home
        for label, action in [
            ("Show a class's games…", self.ask_for_class),
            ("Open a teacher's project…", self.ask_for_project),
        ]:
            button(header, label, action).pack(side="right", padx=(px(6), 0))
        row = ttk.Frame(self, style="Gap.TFrame")
        row.pack(fill="x", padx=px(8))
        for column, game in enumerate(GAMES):
            card = self.game_card(row, [x for x in states if x[0].game == game])
            card.grid(row=0, column=column, sticky="nsew", padx=px(6), pady=px(6))
            row.columnconfigure(column, weight=1, uniform="games")
        words = "Your remixes" if mine else f"Your remixes. {NO_REMIX}"
        paragraph(self, words, "Gap.TLabel").pack(
            fill="x", padx=px(16), pady=(px(8), 0)
        )
        tiles = Tiles(self, shell, mine, 1, lambda each: shell.open_file(each.path))
        tiles.pack(fill="both", expand=True, padx=px(8), pady=(0, px(8)))

    def game_card(self, row: ttk.Frame, states: list[tuple[Lesson, str]]) -> ttk.Frame:
        px = self.look.control_px
        card = ttk.Frame(row, padding=px(14), style="Card.TFrame")
        title = ttk.Label(card, text=states[0][0].game.title(), style="Title.TLabel")
        title.pack(anchor="w")
        for lesson, state in states:
            begin = partial(self.begin, lesson.project)
            choice = button(card, f" {lesson.title}", begin)
            self.look.follow(choice, partial(self.add_badge, choice, state))
            choice.pack(fill="x", pady=(px(8), px(2)))
            if self.look.size <= 100 and len(states) <= 4:  # or no remix would fit
                paragraph(card, lesson.ideas, "Muted.TLabel").pack(fill="x")
        return card

    def add_badge(self, choice: ttk.Button, state: str) -> None:
        choice.configure(image=badge(self.look, state), compound="left")

    def begin(self, name: str, anyway: bool = False) -> None:
        def failed(error: Exception) -> None:
            if not isinstance(error, projects.Unfinished):
                return shell.failed(error)
            instead: Choice = "Use the kit's game", partial(self.begin, name, True)
            words = [str(error), "You can start from the kit's own game instead."]
            shell.ask(
                "Finish your game first?", words, instead, ("Cancel", lambda: None)
            )
            return None

        def make_file() -> Path:
            shell.need_folder()
            return projects.begin(name, anyway, shell.checker.check, shell.folder).path

        shell = self.shell
        shell.disk.do(make_file, shell.open_file, failed, owner=self)

    def ask_for_project(self) -> None:
        def job(path: Path) -> str:
            self.shell.need_folder()
            return projects.open_folder(path, check_brief, self.shell.folder)

        words = (
            "Choose the folder that has the project's project.py and brief.md in it."
        )
        ask_for_folder(self.shell, "A teacher's project", words, job, self.begin)

    def ask_for_class(self) -> None:
        def look(path: Path) -> tuple[Path, list[Program]]:
            if not (games := games_in(path)):
                raise Refusal(f"There is no game in {path}.")
            return path, games

        def show(found: tuple[Path, list[Program]]) -> None:
            self.shell.cover(Gallery(self.shell, *found))

        words = (
            "Choose a folder of handed-in games, to show them by name and play them."
        )
        ask_for_folder(self.shell, "A class's games", words, look, show)


def ask_remix_name(
    shell: Shell, document: Document, program: Program, leave: Callable[[Action], None]
) -> None:
    """Make a remix of `program` and open it, once its own screen has let us `leave`."""

    def save(name: str) -> Program:
        document.require_folder()
        return make_remix(program, name)

    def make() -> None:
        shell.disk.do(partial(save, card.entry.get()), made, card.refuse, owner=card)

    def made(remix: Program) -> None:
        shell.uncover()
        leave(partial(shell.open_file, remix.path))

    words = [
        "A remix is a copy of your game that has no checks, so the rules are yours.",
        f"{program.path.name} stays as it is. If its checks fail, take your rule out "
        "of it afterwards, or bring back an earlier version from History.",
    ]
    choices: list[Choice] = [("Make the remix", make), ("Cancel", shell.uncover)]
    card = Card(shell, "Remix your game", words, choices)
    card.add_entry("A name for it", "")
    shell.cover(card)
