"""The first screen: a card for each course, with how far the student has got."""

from functools import partial
from tkinter import ttk

from coach.classroom.room.edition import IS_TEACHERS_KIT
from coach.course import COURSES, GAMES, about
from coach.source.program import Program
from coach.window.drawing.boards import Board
from coach.window.frame.progress import Progress
from coach.window.frame.shell import Shell
from coach.window.frame.widgets import (
    Choice,
    badge,
    button,
    button_row,
    clear,
    paragraph,
    pop_up,
)
from coach.window.lesson.learner import tell_what_is_recorded
from coach.window.screens.change_folder import change_folder
from coach.window.screens.class_bar import ClassBar
from coach.window.screens.lesson_list import list_lessons
from coach.window.screens.overview import Overview
from coach.window.screens.shelf import open_shelf
from words import plural

LEAST_CARD = 220  # pixels across, for a large title and a badge for each lesson


def summary(progress: Progress) -> str:
    program = progress.program
    standing = progress.standing
    if standing.won:
        return "Finished!"
    words = f"You are on lesson {program.number}: {program.lesson.title}."
    if standing.filled:
        words += f" The kit filled in {plural(len(standing.filled), 'task')}."
    return words


class Home(Overview):
    def __init__(
        self, shell: Shell, programs: dict[str, Program], today: str = ""
    ) -> None:
        """`today` is the course that their class is doing, if any."""
        super().__init__(shell, programs)
        self.suggested = today or next(iter(programs or COURSES))
        self.signs: dict[str, ttk.Frame] = {}  # for each course, its lessons' badges
        self.words: dict[str, ttk.Label] = {}
        self.starts: dict[str, ttk.Button] = {}
        self.actions["F10"] = self.open_menu
        self.look.follow(self, self.build)

    @property
    def is_crowded(self) -> bool:
        """Whether the screen has too little room for the cards at their usual size."""
        wanted = len(COURSES) * self.look.control_px(LEAST_CARD)
        return self.winfo_screenwidth() < wanted

    def build(self) -> None:
        clear(self)
        px = self.look.control_px
        footer = ttk.Frame(self, padding=(px(16), px(6)))
        footer.pack(side="bottom", fill="x")
        middle = ttk.Frame(self, style="Gap.TFrame")
        middle.pack(expand=True, pady=px(10))
        bar = ClassBar(self, lambda bar: bar.pack(fill="x", before=middle))
        bar.bind("<<Notices>>", lambda _: self.follow_today(bar))
        footer.lift()
        ttk.Label(middle, text="Gridcade", style="Gap.Banner.TLabel").pack()
        tagline = "Build a real game in Python, one small lesson at a time."
        ttk.Label(middle, text=tagline, style="Gap.TLabel").pack(pady=(0, px(20)))
        row = ttk.Frame(middle, style="Gap.TFrame")
        row.pack()
        for game in COURSES:
            self.fill_card(self.add_card(row), game)
        row.rowconfigure(0, weight=1)
        choices: list[Choice] = [
            ("Projects and remixes", partial(open_shelf, self.shell)),
        ]
        if IS_TEACHERS_KIT:
            choices.append(("Teach a class", self.shell.open_classes))
            choices.append(("Class report", self.shell.ask_what_to_mark))
        choices += [("Change folder", self.change_folder), ("Menu", self.open_menu)]
        *_, self.menu = button_row(footer, self.look, choices)
        where = f"Your work is saved in {self.shell.folder}"
        paragraph(footer, where, "Muted.TLabel").pack(fill="both", expand=True)
        if self.winfo_ismapped():
            self.focus_to.focus_set()

    def follow_today(self, bar: ClassBar) -> None:
        """The bright button is for today's course, which may be set at any time."""
        today = bar.notices.plan.lesson
        if today and today.game != self.suggested:
            self.starts[self.suggested]["style"] = "TButton"
            self.suggested = today.game
            self.focus_to = self.starts[today.game]
            self.focus_to["style"] = "Accent.TButton"
            if self.shell.screens[-1] is self:
                self.focus_to.focus_set()

    def fill_card(self, card: ttk.Frame, game: str) -> None:
        look = self.look
        px = look.control_px
        suggested = game == self.suggested
        course = about(game)
        font = "Caption" if self.is_crowded else "Name"
        title = ttk.Label(card, text=game.title(), style=f"{font}.TLabel")
        title.configure(foreground=getattr(look.colours, course.colour))
        poster = Board(card, game, ground=look.colours.panel, numbers="")
        poster.configure(width=px(267), height=px(180))
        poster.show("\n".join(course.cover.split()))
        signs = self.signs[game] = ttk.Frame(card)
        words = self.words[game] = paragraph(card, course.blurb, "Control.TLabel")
        self.draw_progress(game)
        label = "Carry on" if game in self.programs else "Start"
        begin = partial(self.shell.open_course, game)
        start = button(card, label, begin, "Accent" if suggested else "")
        self.starts[game] = start
        poster.bind("<Button-1>", lambda _: begin())
        if suggested:
            self.focus_to = start
        more = ttk.Frame(card)
        choices: list[Choice] = [
            ("Lessons", lambda: list_lessons(self.shell, self.progress_in(game), begin))
        ]
        if game in GAMES:
            choices.append(("Play it", partial(self.shell.play, game)))
        for label, action in choices:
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

    def draw_progress(self, name: str) -> None:
        progress = self.progress_in(name)
        clear(self.signs[name])
        for state in progress.lesson_badges():
            sign = badge(self.look, state, 13 if self.is_crowded else 16)
            ttk.Label(self.signs[name], image=sign).pack(side="left")
        if progress.program.number:
            self.words[name]["text"] = summary(progress)

    def change_folder(self) -> None:
        change_folder(self.shell, self.shell.go_home)

    def open_menu(self) -> None:
        recorded = "What is recorded", "", partial(tell_what_is_recorded, self.shell)
        pop_up(self.menu, self.look, [recorded, None, *self.shell.look_items()])
