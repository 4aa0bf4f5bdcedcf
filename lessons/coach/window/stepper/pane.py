"""Step through a run, forwards and back: a check's, or one on a lesson's board."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from coach.page.questions import Question
from coach.source.program import Program
from coach.trace import starts
from coach.trace.cases import first_check, trace_of
from coach.trace.recording import END, Step, Trace
from coach.trace.stepping import stepping_of
from coach.verdict.results import Result, TaskResult
from coach.window.drawing.boards import Cell
from coach.window.drawing.picker import ARROWS, moved
from coach.window.frame.checks import Checks
from coach.window.frame.look import Look
from coach.window.frame.widgets import Action, bind_enter
from coach.window.stepper.body import Body
from coach.window.stepper.controls import Controls
from coach.window.stepper.subject import Start, Subject
from ui.keyboard import latin_letter

PACE = 450  # milliseconds to a step, when it plays
LONGEST_PLAY = 60_000  # a long run plays faster, so as to take about this long
NOTHING = Trace([Step(END, 0, -1, (), "", note="Recording...")], [], "", "")
SHORTCUT = 0x4  # in an event's state: Control is down, so the key is the window's


class Stepper(ttk.Frame):
    """`mark_line` marks a line in the editor, or none for 0.

    The `checks` must be its own, as it cancels them whenever it records again.
    """

    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        mark_line: Callable[[int], object],
        on_close: Action,
        checks: Checks,
    ) -> None:
        super().__init__(parent, takefocus=True, padding=look.control_px(8))
        self.mark_line, self.on_close = mark_line, on_close
        self.checks = checks
        self.playing = ""  # a timer
        self.over: tuple[str, ...] = ()  # the finished and the given functions
        self.actions: dict[str, Action] = {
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
        self.body = Body(self, look)
        self.body.pack(fill="both", expand=True, pady=look.control_px(3))
        self.bind_input()
        self.reset(Subject(None))
        look.follow(self, self.show)

    def bind_input(self) -> None:
        board, entry = self.body.scene.board, self.controls.entry
        widgets: list[tk.Misc] = [self]
        for widget in widgets:  # the list grows as it is read
            widgets += widget.winfo_children()
            if widget is not entry:
                widget.bind("<KeyPress>", self.on_key)
        board.bind("<Button-1>", self.click)
        for other in "<<ContextMenu>>", "<Shift-Button-1>":
            board.bind(other, partial(self.click, pick=True))
        bind_enter(entry, self.run_typed)
        entry.bind("<Escape>", self.leave_entry)
        self.body.bind("<Configure>", lambda _: self.show())
        self.bind("<Destroy>", lambda _: self.stop())

    # What to run

    def open_check(self, program: Program, result: Result, task: TaskResult) -> None:
        """Step through a task's failing check, or else its first."""
        check = first_check(task)
        place = task.checks.index(check) if check else 0
        self.open(Subject(program, result, task, place))

    def open_board(self, question: Question, program: Program | None = None) -> None:
        """Step through a lesson's board on the kit's code, or at a key on `program`."""
        if program and program.game != question.lesson.game:
            program = None
        self.open(Subject(program, question=question, own=False))

    def reset(self, subject: Subject) -> None:
        self.subject = subject
        self.into = False  # whether it steps into the functions in `over` too
        self.cursor: Cell | None = None  # while the keys are changing the board
        self.trace = NOTHING
        self.number = 0  # the step on show
        self.body.scene.prepare(NOTHING)

    def open(self, subject: Subject) -> None:
        self.reset(subject)
        self.record()
        self.focus_set()
        self.show()

    def follow(self, program: Program, result: Result) -> None:
        """Record again if their code has changed."""
        old = self.subject.program
        if not old or program.game != old.game:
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
        trace = self.trace
        call = trace.outermost(self.number)
        if not call or not call.repeatable:
            return None
        return Start(trace.steps[call.start].board if trace.game else "", call.text)

    def click(self, event: "tk.Event[tk.Canvas]", pick: bool = False) -> None:
        self.focus_set()
        if cell := self.body.scene.board.cell_at(event.x, event.y):
            self.touch(cell, pick)

    def touch(self, cell: Cell, pick: bool) -> None:
        """Change a cell of the starting board, or `pick` it for the call."""
        if start := self.beginning():
            picture, lines = start
            if pick or not picture:
                lines = starts.picked(lines, cell)
            else:
                picture = starts.clicked(self.trace.game, picture, cell)
            if (picture, lines) != start:
                self.restart(picture, lines)

    def run_typed(self) -> None:
        if start := self.beginning():
            self.restart(start.picture, self.controls.entry.get())

    def restart(self, picture: str, lines: str) -> None:
        self.subject.changed = Start(picture, lines)
        self.focus_set()
        self.record()

    def undo(self) -> None:
        self.subject.changed = self.cursor = None
        self.record()

    def record(self, keep_place: bool = False) -> None:
        """Have a child record the run. The last one stays in view meanwhile."""
        self.stop()
        program, case, verdict = self.subject.job()
        self.over = case.over
        if self.into:
            case = case._replace(over=())
        job = partial(trace_of, self.checks.checker, program, case, verdict)
        self.checks.do(job, partial(self.begin, keep_place))

    def begin(self, keep_place: bool, trace: Trace) -> None:
        """Show a new recording: from where they were, or else from the failing call."""
        passed = sum(each <= self.number for each in self.own_steps())
        self.trace = trace
        self.number = 0
        last_call = trace.outermost(len(trace.steps))
        if keep_place:
            self.number = max(self.own_steps()[:passed], default=0)
        elif self.subject.moment and not self.subject.changed:
            self.number = self.subject.moment.step_in(trace)
        elif last_call and trace.failure and not self.subject.start:
            self.number = last_call.start
        self.body.scene.prepare(trace)
        self.show()

    def own_steps(self) -> list[int]:
        """Return the steps that are there whether or not it steps into everything."""
        return [
            number
            for number, step in enumerate(self.trace.steps)
            if step.call < 0 or self.trace.calls[step.call].function not in self.over
        ]

    def pause(self) -> None:
        if self.playing:
            self.after_cancel(self.playing)
        self.playing = ""

    def stop(self) -> None:
        self.pause()
        self.checks.cancel()

    def close(self) -> None:
        self.stop()
        self.reset(Subject(None))
        self.mark_line(0)
        self.on_close()

    # Moving through it

    def on_key(self, event: "tk.Event[tk.Misc]") -> str | None:
        key = latin_letter(event) or event.keysym
        presses_a_button = key == "space" and isinstance(event.widget, ttk.Button)
        if int(event.state) & SHORTCUT or presses_a_button:
            return None
        if self.cursor and key in (*ARROWS, "space", "Return", "Escape"):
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
        """Begin or end changing the board with the keys."""
        if self.cursor or not self.beginning() or not self.trace.steps[0].board:
            self.go(self.number)
            return
        call = self.trace.outermost(self.number)
        self.focus_set()
        self.go(call.start if call and not self.subject.start else 0, cursor=(0, 0))

    def move_cursor(self, cursor: Cell, key: str) -> None:
        if key in ARROWS:
            picture = self.trace.steps[self.number].board
            self.cursor = moved(cursor, ARROWS[key], picture)
        elif key != "Escape":
            self.touch(cursor, pick=key == "Return")
        if key in ("Escape", "Return"):
            self.cursor = None
        self.show()

    def go(self, number: int, play: bool = False, cursor: Cell | None = None) -> None:
        """Show a step, or the nearest that there is, and perhaps play on from it."""
        self.pause()
        count = len(self.trace.steps)
        self.number = max(0, min(number, count - 1))
        self.cursor = cursor
        if play and number + 1 < count:
            pace = max(60, min(PACE, LONGEST_PLAY // count))
            self.playing = self.after(pace, self.go, number + 1, True)
        self.show()

    def go_wrong(self) -> None:
        self.go(self.trace.wrong.step if self.trace.wrong else len(self.trace.steps))

    def play(self) -> None:
        if self.playing:
            self.go(self.number)
        else:
            self.go((self.number + 1) % len(self.trace.steps), play=True)

    # Showing it

    def show(self) -> None:
        trace, number, subject = self.trace, self.number, self.subject
        has_listing = bool(subject.question or subject.moment)
        self.body.show(trace, number, self.cursor, has_listing)
        # Marking a line scrolls the editor, which must not happen as they type in it.
        has_focus = str(self.tk.call("focus", "-lastfor", self)).startswith(str(self))
        self.mark_line(trace.steps[number].line if subject.own and has_focus else 0)
        start = self.beginning()
        lines = advice = ""
        if start:
            lines = start.lines
            advice = self.how_to_change(start)
        elif call := trace.outermost(number):
            lines = call.text
        elif trace.failure:
            lines = trace.failure.call
        has_room = self.cursor or not self.body.look.is_tight
        shown = advice if has_room else ""
        self.controls.show_run(subject.title, lines, shown, editable=bool(start))
        self.controls.show_step(trace, number)
        self.controls.show_buttons(
            labels={
                "space": "Pause (Space)" if self.playing else "Play (Space)",
                "i": "Step over (I)" if self.into else "Step into (I)",
                "k": "Use the kit's (K)" if subject.own else "Use mine (K)",
                "c": "Done (C)" if self.cursor else "Change (C)",
            },
            wanted={
                "w": trace.wrong or trace.failure or trace.expected,
                "k": subject.question and subject.program,
                "c": advice,
                "u": subject.changed,
                "Prior": subject.check,
                "Next": subject.check,
            },
        )

    def how_to_change(self, start: Start) -> str:
        words = []
        pick = "Click"
        does = stepping_of(self.trace.game).click_is_to
        if start.picture and does:
            how = (
                "Choose with the arrows. Press Space" if self.cursor else "Click a cell"
            )
            words.append(f"{how} to {does}.")
            pick = "Right-click"
        if self.cursor:
            pick = "Press Enter on"
        if starts.A_CELL.search(start.lines) and self.trace.steps[self.number].board:
            words.append(f"{pick} a cell to use it in the call.")
        return " ".join(words)
