"""A screen that says how several files stand. It shows at once, and then fills in."""

from functools import partial
from pathlib import Path
from tkinter import ttk

from coach.source.program import Program, Refusal
from coach.verdict.results import Result
from coach.window.frame.progress import Progress
from coach.window.frame.shell import Screen, Shell
from coach.work.folder import file_of, program_of, started


def unbegun(name: str, work: Path) -> Program:
    return Program(file_of(name, work), source="", game=name, number=0)


def read_started(work: Path, everything: bool = False) -> dict[str, Program]:
    """Return the started files by name, the last saved first."""
    programs = {}
    for name in started(everything, work):
        try:
            programs[name] = program_of(name, work)
        except (Refusal, OSError):  # opening it will say why
            programs[name] = unbegun(name, work)
    return programs


class Overview(Screen):
    """`programs` are those that have been started."""

    def __init__(self, shell: Shell, programs: dict[str, Program]) -> None:
        super().__init__(shell)
        self.programs = programs
        self.known: dict[str, Progress] = {}

    def progress_in(self, name: str) -> Progress:
        """Return what is known of a course or a project. The first call checks it."""
        if name not in self.known:
            program = self.programs.get(name) or unbegun(name, self.shell.folder)
            self.known[name] = Progress(program)
            if program.number:
                job = partial(self.checks.checker.check, program, picture=False)
                self.checks.do(job, partial(self.hear, name))
        return self.known[name]

    def hear(self, name: str, result: Result) -> None:
        self.known[name] = Progress(self.programs[name], result)
        self.draw_progress(name)

    def draw_progress(self, name: str) -> None:
        raise NotImplementedError

    def add_card(self, row: ttk.Frame) -> ttk.Frame:
        """Add a card to a row in which all are equally wide."""
        px = self.look.control_px
        column = len(row.winfo_children())
        card = ttk.Frame(row, padding=px(14), style="Card.TFrame")
        card.grid(row=0, column=column, sticky="nsew", padx=px(7))
        row.columnconfigure(column, weight=1, uniform="cards")
        return card
