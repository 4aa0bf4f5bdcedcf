"""Step through a run, forwards and back: a check's, or one on a lesson's board."""

import threading
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from tkinter import ttk

from coach.judge.checker import Cancelled, Checker
from coach.page.questions import Question
from coach.source.program import Program
from coach.trace import starts
from coach.trace.cases import first_check, trace_of
from coach.trace.recording import END, Step, Trace
from coach.trace.stepping import stepping_of
from coach.verdict.results import Result, TaskResult
from coach.window.drawing.boards import Cell, shape_of
from coach.window.frame.look import Look
from coach.window.stepper.controls import Controls
from coach.window.stepper.scene import Scene, comparison
from coach.window.stepper.subject import Start, Subject
from coach.window.stepper.text import Listing, Variables
from ui.keyboard import latin_letter

PACE = 450  # milliseconds to a step, when it plays
LONGEST_PLAY = 60_000  # a long run plays faster, so as to take about this long
NOTHING = Trace([Step(END, 0, -1, (), "", note="Recording...")], [], "", "")
WAYS = {"Up": (-1, 0), "Down": (1, 0), "Left": (0, -1), "Right": (0, 1)}
SHORTCUT = 0x4  # in an event's state: Control is down, so the key is the window's


class Stepper(ttk.Frame):
    """`mark_line` marks a line in the editor, or none for 0."""

    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        mark_line: Callable[[int], object],
        on_close: Callable[[], object],
        checker: Checker,
    ) -> None:
        super().__init__(parent, takefocus=True, padding=look.px(10))
        self.look, self.mark_line, self.on_close = look, mark_line, on_close
        self.checker = checker.branch()
        self.answers: SimpleQueue[tuple[int, Trace]] = SimpleQueue()
        self.asked = 0  # how many recordings have been asked for
        self.waiting = self.playing = ""  # timers
        self.trace, self.number = NOTHING, 0
        self.subject, self.is_open = Subject(None), False
        self.into = False  # whether it steps into finished and given functions too
        self.over: set[str] = set()  # which those are
        self.cursor: Cell | None = None  # while the keys are changing the board

        self.actions: dict[str, Callable[[], object]] = {
            "Left": lambda: self.go(self.number - 1),
            "Right": lambda: self.go(self.number + 1),
            "Up": lambda: self.go(self.trace.next_change(self.number, -1)),
            "Down": lambda: self.go(self.trace.next_change(self.number)),
            "Home": lambda: self.go(0),
            "End": lambda: self.go(len(self.trace.steps)),
            "Prior": lambda: self.other_check(-1),
            "Next": lambda: self.other_check(1),
            "space": self.play,
            "Escape": self.close,
            "w": self.go_wrong,
            "i": self.switch_into,
            "k": self.switch_code,
            "c": self.take_cursor,
            "u": self.undo,
        }
        self.controls = Controls(self, look, self.actions, self.go)
        self.body = ttk.Frame(self)
        self.body.pack(fill="both", expand=True, pady=look.px(6))
        self.scene = Scene(self.body, look)
        self.listing = Listing(self.body, look)
        self.variables = Variables(self.body, look)
        self.bind_input()
        look.follow(self, lambda: self.show() if self.is_open else None)

    def bind_input(self) -> None:
        board, entry = self.scene.board, self.controls.entry
        widgets: list[tk.Misc] = [self]
        for widget in widgets:
            widgets += widget.winfo_children()
            if widget is not entry:
                widget.bind("<KeyPress>", self.on_key)
        board.bind("<Button-1>", lambda e: self.touch(board.cell_at(e.x, e.y), False))
        for other in ("<<ContextMenu>>", "<Shift-Button-1>"):
            board.bind(other, lambda e: self.touch(board.cell_at(e.x, e.y), True))
        for enter in ("<Return>", "<KP_Enter>"):
            entry.bind(enter, lambda _: self.run_typed())
        entry.bind("<Escape>", self.leave_entry)
        self.body.bind("<Configure>", lambda _: self.arrange())
        self.bind("<Destroy>", lambda _: self.stop())

    # What to run

    def open_check(self, program: Program, result: Result, task: TaskResult) -> None:
        """Step through a task's failing check, or else its first."""
        check = first_check(task)
        self.open(
            Subject(program, result, task, task.checks.index(check) if check else 0)
        )

    def open_board(self, question: Question, program: Program | None = None) -> None:
        """Step through a lesson's board on the kit's code, or at a key on `program`."""
        program = program if program and program.game == question.lesson.game else None
        self.open(Subject(program, question=question, own=False))

    def open(self, subject: Subject) -> None:
        self.subject, self.is_open = subject, True
        self.trace, self.number, self.into, self.cursor = NOTHING, 0, False, None
        self.record()
        self.focus_set()
        self.show()

    def follow(self, program: Program, result: Result) -> None:
        """Record again if their code has changed."""
        old = self.subject.program
        if not self.is_open or not old or program.game != old.game:
            return
        if not self.subject.follow(program, result):
            self.close()
        elif self.subject.own and program.source != old.source:
            self.record(keep_place=True)

    def other_check(self, way: int) -> None:
        if self.subject.check:
            self.subject.move_on(way)
            self.undo()

    def switch_into(self) -> None:
        self.into = not self.into
        self.record(keep_place=True)

    def switch_code(self) -> None:
        if self.subject.question and self.subject.program:
            self.subject.own = not self.subject.own
            self.record()

    def beginning(self) -> Start | None:
        """Return the board and the call of this step, if they can be run again."""
        if start := self.subject.start:
            return start
        call = self.trace.outermost(self.number)
        if not call or not call.repeatable:
            return None
        return self.trace.steps[call.start].board * bool(self.trace.game), call.text

    def touch(self, cell: Cell | None, pick: bool) -> None:
        """Change a cell of the starting board, or `pick` it for the call."""
        self.focus_set()
        if not cell or not (start := self.beginning()):
            return
        picture, lines = start
        if pick or not picture:
            after = picture, starts.picked(lines, cell)
        else:
            after = starts.clicked(self.trace.game, picture, cell), lines
        if after != start:
            self.restart(*after)

    def run_typed(self) -> None:
        if start := self.beginning():
            self.restart(start[0], self.controls.entry.get())

    def restart(self, picture: str, lines: str) -> None:
        self.subject.changed = picture, lines
        self.focus_set()
        self.record()

    def undo(self) -> None:
        self.subject.changed = self.cursor = None
        self.record()

    def record(self, keep_place: bool = False) -> None:
        """Have a child record the run. The last one stays in view meanwhile."""
        self.stop()
        program, case, verdict = self.subject.job()
        self.over = set(case.over)
        case = case._replace(over=()) if self.into else case
        number = self.asked = self.asked + 1

        checker, answers = self.checker, self.answers  # the thread must hold no widget

        def ask() -> None:
            with suppress(Cancelled):
                answers.put((number, trace_of(checker, program, case, verdict)))

        threading.Thread(target=ask, daemon=True).start()
        self.receive(keep_place)

    def receive(self, keep_place: bool) -> None:
        while not self.answers.empty():
            number, trace = self.answers.get()
            if number == self.asked:
                self.waiting = ""
                return self.begin(trace, keep_place)
        self.waiting = self.after(5, self.receive, keep_place)

    def begin(self, trace: Trace, keep_place: bool) -> None:
        """Show a new recording: from where they were, or else from the failing call."""
        passed = sum(each <= self.number for each in self.own_steps())
        self.trace, self.number = trace, 0
        if keep_place:
            self.number = [0, *self.own_steps()][: passed + 1][-1]
        elif not self.subject.start and trace.failure:
            last = trace.outermost(len(trace.steps))
            self.number = last.start if last else 0
        self.scene.prepare(trace)
        self.show()

    def own_steps(self) -> list[int]:
        """Return the steps that are there whether or not it steps into everything."""
        calls, steps = self.trace.calls, enumerate(self.trace.steps)
        return [
            n for n, s in steps if s.call < 0 or calls[s.call].function not in self.over
        ]

    def stop(self) -> None:
        for timer in filter(None, (self.waiting, self.playing)):
            self.after_cancel(timer)
        self.waiting = self.playing = ""
        self.checker.cancel()

    def close(self) -> None:
        self.stop()
        self.is_open = False
        self.mark_line(0)
        self.on_close()

    # Moving through it

    def on_key(self, event: "tk.Event[tk.Misc]") -> str | None:
        key = latin_letter(event) or event.keysym
        pressing = key == "space" and isinstance(event.widget, ttk.Button)
        if int(event.state) & SHORTCUT or pressing:
            return None
        if self.cursor and key in (*WAYS, "space", "Return", "Escape"):
            self.move_cursor(self.cursor, key)
        elif key in self.actions:
            self.actions[key]()
        else:
            return None
        return "break"

    def leave_entry(self, _: object) -> str:
        self.focus_set()
        return "break"

    def take_cursor(self) -> None:
        call = self.trace.outermost(self.number)
        if self.cursor or not self.beginning() or not self.trace.steps[0].board:
            return self.go(self.number)
        self.go(call.start if call and not self.subject.start else 0)
        self.cursor = 0, 0
        self.focus_set()
        self.show()

    def move_cursor(self, cursor: Cell, key: str) -> None:
        if key in WAYS:
            rows, columns = shape_of(self.trace.steps[self.number].board)
            down, across = WAYS[key]
            self.cursor = (cursor[0] + down) % rows, (cursor[1] + across) % columns
        elif key != "Escape":
            self.touch(cursor, pick=key == "Return")
        if key in ("Escape", "Return"):
            self.cursor = None
        self.show()

    def go(self, number: int) -> None:
        if self.playing:
            self.after_cancel(self.playing)
        self.playing, self.cursor = "", None
        self.number = max(0, min(number, len(self.trace.steps) - 1))
        self.show()

    def go_wrong(self) -> None:
        self.go(self.trace.wrong[0] if self.trace.wrong else len(self.trace.steps))

    def play(self) -> None:
        if self.playing:
            self.go(self.number)
        else:
            self.play_from((self.number + 1) % len(self.trace.steps))

    def play_from(self, number: int) -> None:
        count, self.playing, self.cursor = len(self.trace.steps), "", None
        if number + 1 < count:
            pace = max(60, min(PACE, LONGEST_PLAY // count))
            self.playing = self.after(pace, self.play_from, number + 1)
        self.number = number
        self.show()

    # Showing it

    def arrange(self) -> None:
        """Put the words beside the pictures, or under them if that suits better."""
        width, listed = self.body.winfo_width() / self.look.scale, self.subject.question
        rows, columns = shape_of(self.trace.steps[-1].board)
        compared = comparison(self.trace, self.number)
        scene, listing, variables = self.scene, self.listing, self.variables
        places: dict[tk.Widget, tuple[float, float, float, float]]
        if listed and compared:
            places = {scene: (0, 0, 1, 1)}
        elif listed and width > 1100:
            places = {
                listing: (0, 0, 0.4, 1),
                scene: (0.405, 0, 0.34, 1),
                variables: (0.75, 0, 0.25, 1),
            }
        elif listed:
            places = {
                scene: (0, 0, 0.42, 1),
                listing: (0.43, 0, 0.57, 0.5),
                variables: (0.43, 0.515, 0.57, 0.485),
            }
        elif width < 560 or compared or (columns > 2 * rows and columns > 6):
            share = 0.66 if compared else 0.48
            places = {
                scene: (0, 0, 1, share),
                variables: (0, share + 0.015, 1, 0.985 - share),
            }
        else:
            places = {scene: (0, 0, 0.545, 1), variables: (0.56, 0, 0.44, 1)}
        for pane in {listing, variables} - places.keys():
            pane.place_forget()
        for widget, (x, y, width, height) in places.items():
            widget.place(relx=x, rely=y, relwidth=width, relheight=height)

    def show(self) -> None:
        trace, step, subject = self.trace, self.trace.steps[self.number], self.subject
        self.arrange()
        self.scene.show(trace, self.number, self.cursor)
        self.variables.show(trace, step, self.scene.colours)
        if subject.question:
            near = [*trace.steps[self.number :], *trace.steps[::-1]]
            line = next((each.line for each in near if each.line), 0)
            self.listing.show(trace.source, line, marked=line == step.line)
        # Marking a line scrolls the editor, which must not happen as they type in it.
        ours = str(self.tk.call("focus", "-lastfor", self)).startswith(str(self))
        self.mark_line(step.line if subject.own and ours else 0)
        start, call = self.beginning(), trace.outermost(self.number)
        lines = start[1] if start else call.text if call else ""
        advice = self.advice(*start) if start else ""
        self.controls.show_run(subject.title, lines, editable=bool(start))
        self.controls.show_step(trace, self.number, advice)
        self.controls.show_buttons(
            {
                "space": "Pause" if self.playing else "Play",
                "w": "Goes wrong" * bool(trace.failure or trace.expected),
                "i": "Step over" if self.into else "Step into",
                "k": ("Use the kit's" if subject.own else "Use mine")
                * bool(subject.question and subject.program),
                "c": ("Done" if self.cursor else "Change") * bool(start and advice),
                "u": "Undo" * bool(subject.changed),
                "Prior": "\N{SINGLE LEFT-POINTING ANGLE QUOTATION MARK}"
                * bool(subject.check),
                "Next": "\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}"
                * bool(subject.check),
            }
        )

    def advice(self, picture: str, lines: str) -> str:
        """Return a line on how to change the start."""
        does = stepping_of(self.trace.game).click_is_to if picture else ""
        picks = starts.A_CELL.search(lines) and self.trace.steps[self.number].board
        change, pick = "Click a cell to", "Right-click" if does else "Click"
        if self.cursor:
            change, pick = "Choose with the arrows. Press Space to", "Press Enter on"
        words = [f"{change} {does}."] if does else []
        return " ".join(words + [f"{pick} a cell to use it in the call."] * bool(picks))
