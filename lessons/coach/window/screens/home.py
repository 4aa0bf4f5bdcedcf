"""The first screen: a card for each course, with how far the student has got."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from tkinter import ttk
from typing import NamedTuple

from coach.course import COURSES, GAMES, about, lessons
from coach.source.program import Program, Refusal
from coach.source.starters import filled_in
from coach.verdict.results import DONE
from coach.window.drawing.boards import Board
from coach.window.frame.shell import Screen, Shell
from coach.window.frame.widgets import Choice, badge, button, clear, paragraph, pop_up
from coach.window.screens import cards
from coach.window.screens.change_folder import change_folder
from coach.window.screens.shelf import open_shelf
from coach.window.teacher.report_dialog import ReportDialog
from coach.work import history
from coach.work.folder import program_of, started
from words import plural


class Standing(NamedTuple):
    program: Program | None = None
    passed: list[str] = []  # at its last check


def standings(work: Path) -> dict[str, Standing]:
    """Return how each course stands that has been started, the last saved first."""
    found = dict.fromkeys(started(work=work), Standing())
    for game in found:
        with suppress(Refusal, OSError):
            program = program_of(game, work)
            known = [v.passed for v in history.own_versions(program) if v.passed]
            found[game] = Standing(program, known[-1] if known else [])
    return found


def summary(game: str, standing: Standing) -> str:
    if not standing.program:
        return ""
    program, states = standing.program, cards.lesson_states(game, *standing)
    if all(state == DONE or each.bonus for state, each in zip(states, lessons(game))):
        return "Finished!"
    words = f"You are on lesson {program.number}: {program.lesson.title}."
    if filled := filled_in(program):
        words += f" The kit filled in {plural(len(filled), 'task')}."
    return words


class Home(Screen):
    def __init__(self, shell: Shell, found: dict[str, Standing]) -> None:
        super().__init__(shell)
        self.found = found
        self.actions["F10"] = self.open_menu
        self.look.follow(self, self.build)

    def build(self) -> None:
        clear(self)
        px = self.look.control_px
        footer = ttk.Frame(self, padding=(px(16), px(6)))
        footer.pack(side="bottom", fill="x")
        middle = ttk.Frame(self, style="Gap.TFrame")
        middle.pack(expand=True, pady=px(10))
        footer.lift()
        ttk.Label(middle, text="Gridcade", style="Gap.Banner.TLabel").pack()
        tagline = "Build a real game in Python, one small lesson at a time."
        ttk.Label(middle, text=tagline, style="Gap.TLabel").pack(pady=(0, px(20)))
        row = ttk.Frame(middle, style="Gap.TFrame")
        row.pack()
        for column, game in enumerate(COURSES):
            self.course_card(row, game).grid(
                row=0, column=column, sticky="nsew", padx=px(7)
            )
            row.columnconfigure(column, weight=1, uniform="cards")
        row.rowconfigure(0, weight=1)
        choices: list[Choice] = [
            ("Projects and remixes", partial(open_shelf, self.shell)),
            ("Class report", partial(ReportDialog, self.shell.root, self.look)),
            ("Change folder", self.change_folder),
            ("Menu", self.open_menu),
        ]
        buttons = [button(footer, label, action) for label, action in choices]
        for each in reversed(buttons):
            each.pack(side="right", padx=(px(8), 0))
        self.menu = buttons[-1]
        where = f"Your work is saved in {self.shell.folder}"
        paragraph(footer, where, "Muted.TLabel").pack(fill="both", expand=True)
        if self.winfo_ismapped():
            self.focus_to.focus_set()

    def course_card(self, parent: ttk.Frame, game: str) -> ttk.Frame:
        look, px, shell = self.look, self.look.control_px, self.shell
        standing, is_started = self.found.get(game, Standing()), game in self.found
        suggested = game == next(iter(self.found), COURSES[0])
        course = about(game)
        card = ttk.Frame(parent, padding=px(14), style="Card.TFrame")
        title = ttk.Label(card, text=game.title(), style="Title.TLabel")
        title.configure(foreground=getattr(look.colours, course.colour))
        poster = Board(card, game, ground=look.colours.panel, numbers="")
        poster.configure(width=px(267), height=px(180))
        poster.show("\n".join(course.cover.split()))
        signs = ttk.Frame(card)
        for state in cards.lesson_states(game, *standing):
            ttk.Label(signs, image=badge(look, state, 16)).pack(side="left")
        words = paragraph(
            card, summary(game, standing) or course.blurb, "Control.TLabel"
        )
        label = "Carry on" if is_started else "Start"
        begin = partial(shell.open_course, game)
        start = button(card, label, begin, "Accent" if suggested else "")
        poster.bind("<Button-1>", lambda _: begin())
        self.focus_to = start if suggested else self.focus_to
        more = ttk.Frame(card)
        listing = partial(cards.choose_lesson, shell, game, *standing, begin)
        choices: list[Choice] = [
            ("Lessons", listing),
            ("Play it", partial(shell.play, game)),
        ]
        for label, action in choices[: 1 + (game in GAMES)]:
            button(more, label, action, "Link.Quiet").pack(
                side="left", fill="x", expand=True
            )
        for row, part in enumerate((title, poster, signs, words, start, more)):
            part.grid(row=row, sticky="nsew", pady=px(4))
        card.rowconfigure(1, weight=1)
        card.rowconfigure(
            3, minsize=2 * look.fonts["control"].metrics("linespace") + px(12)
        )
        card.columnconfigure(0, weight=1)
        return card

    def change_folder(self) -> None:
        change_folder(self.shell, self.shell.go_home)

    def open_menu(self) -> None:
        x, y = self.menu.winfo_rootx(), self.menu.winfo_rooty()
        pop_up(self, self.look, x, y, self.shell.look_items())
