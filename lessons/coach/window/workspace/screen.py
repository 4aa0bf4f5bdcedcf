"""The screen where the work is done: the lesson, the editor, the verdict, the game."""

import tkinter as tk
from contextlib import suppress
from functools import partial
from itertools import pairwise
from tkinter import ttk

from coach.course import COURSES, GAMES, lessons
from coach.judge.checker import Cancelled
from coach.page.place import DOCS, REMIX_PAGE, page_file
from coach.page.questions import Question
from coach.source.program import Program, Refusal, program_in
from coach.source.starters import is_untouched, ready_to_move
from coach.verdict.results import DONE, Failure, Result
from coach.window.editor.document import Document, State
from coach.window.frame.panes import Panes
from coach.window.frame.shell import Screen, Shell
from coach.window.frame.shortcuts import CTRL
from coach.window.frame.widgets import (
    BROKEN,
    NOW,
    TO_DO,
    Action,
    Choice,
    MenuItem,
    button,
    pop_up,
)
from coach.window.frame.worker import while_alive
from coach.window.screens.reader import BoardScreen
from coach.window.workspace.code_pane import CodePane
from coach.window.workspace.file_commands import FileCommands
from coach.window.workspace.game_pane import GamePane
from coach.window.workspace.guide_pane import GuidePane
from coach.window.workspace.live_check import LiveCheck
from coach.window.workspace.verdict_pane import Verdict, VerdictPane
from coach.window.workspace.verdicts import Ways, judge, results_of, state_of
from coach.work import history
from coach.work.progress import Checked, review
from coach.work.steps import step_on

STOPPED = "Your game stopped"
HELP = "reference/window.md"


class Workspace(Screen):
    """Opens any program, and keeps its panes in step with its checks."""

    def __init__(self, shell: Shell, document: Document, text: str, game: str) -> None:
        super().__init__(shell)
        self.path = document.path
        self.program = program_in(text, self.path, game)  # as it was last checked
        self.result: Result | None = None  # the last whole one
        self.result_source = ""  # the text that it is about
        self.latest: tuple[Result, bool] | None = None  # on show, and if it is whole
        self.is_guess = True  # until the student, or the first check, settles the task
        self.states: dict[str, str] = {}  # of this lesson's tasks
        header = self.add_header()
        self.build_panes(document, text)
        self.commands = FileCommands(self.code, game)
        self.fill_header(header)
        self.live = LiveCheck(
            shell, self.editor, self.path, game, self.found, self.is_setback
        )
        self.code.bind("<<DataSaved>>", lambda _: self.live.later(1200, self.live.now))
        self.file.bind("<<Typed>>", lambda _: self.typed())
        self.file.bind("<<Replaced>>", lambda _: self.replaced())
        self.file.bind("<<Synced>>", lambda _: self.show_saving())
        self.actions = {
            "F1": self.hint,
            "F4": self.commands.open_history,
            "F5": self.run,
            "F6": self.next_pane,
            "F7": self.step_through,
            "F10": self.open_menu,
            f"{CTRL}+Return": self.verdict.go_onward,
            f"{CTRL}+KP_Enter": self.verdict.go_onward,
            f"{CTRL}+b": self.columns.next_share,
            f"{CTRL}+e": self.code.toggle_fold,
            f"{CTRL}+f": lambda: self.code.in_sight.find_bar.open(),
            f"{CTRL}+l": self.open_lessons,
            f"{CTRL}+n": self.next_lesson,
            f"{CTRL}+r": self.run,
            f"{CTRL}+s": self.save_and_check,
        } | {f"{CTRL}+{n + 1}": partial(self.choose_place, n) for n in range(9)}
        self.live.now()
        self.open_lesson()

    # Laying it out

    def fill_header(self, header: ttk.Frame) -> None:
        px = self.look.px
        home = button(header, "‹ Courses", self.commands.go_home, "Quiet")
        self.title = button(header, "", self.open_lessons, "Title.Quiet")
        self.saving = ttk.Label(header, style="Muted.TLabel", text="Saved")
        self.hinter = button(header, "Hint  F1", self.hint)
        run = button(header, "Run  F5", self.run)
        self.next = button(header, "Next lesson", self.next_lesson, "Accent")
        self.menu = button(header, "Menu", self.open_menu)
        for each in (
            self.menu,
            *[self.next] * self.commands.in_course,
            run,
            self.hinter,
        ):
            each.pack(side="right", padx=(px(6), 0))
        corner = self.game.stopper, *self.game.tabs.values()
        for each in (self.title, self.hinter, run, self.next, self.menu, *corner):
            # After a click they will type on, and a space must not press it again.
            each.bind("<ButtonRelease-1>", lambda _: self.code.focus_set())
        home.pack(side="left")
        self.title.pack(side="left")
        self.saving.pack(side="right", padx=px(8))

    def build_panes(self, document: Document, text: str) -> None:
        look = self.look
        self.columns = Panes(self, look, "horizontal", 0.34, 0.33)
        self.columns.pack(fill="both", expand=True)
        rows = Panes(self.columns, look, "vertical", 0.56, 0.5)
        remedy: Choice = "Change folder", lambda: self.commands.change_folder()
        self.code = CodePane(rows, self.shell, document, text, self.choose, [remedy])
        self.file, self.editor = self.code.file, self.code.editor
        self.focus_to = self.code
        self.guide = GuidePane(self.columns, self.code, self.open_board)
        self.guide.lower()  # so that Tab comes to it first
        lower = Panes(rows, look, "horizontal", 0.64, 0.76)
        self.verdict = VerdictPane(lower, look, self.step_through)
        name = "Your picture" if self.program.game == COURSES[0] else "Your game"
        self.game = GamePane(lower, look, self.crashed, name)
        self.game.picture.bind("<Button-1>", lambda _: self.run())
        self.game.bind("<<Answered>>", lambda _: self.code.focus_set())
        lower.hold(self.verdict, self.game)
        rows.hold(self.code, lower)
        self.columns.hold(self.guide, rows)

    def next_pane(self) -> None:
        """Move the focus on, as Tab cannot from the editor."""
        stops: list[tk.Misc] = [self.code.in_sight.editor.text, self.verdict.text]
        stops += [self.hinter, self.guide.stepper or self.guide.page.text]
        focus = self.focus_get()
        place = stops.index(focus) + 1 if focus and focus in stops else 0
        stops[place % len(stops)].focus_set()

    def open_menu(self) -> None:
        shell, game, read = self.shell, self.program.game, self.guide.page.open
        commands = self.commands
        items: list[MenuItem] = [
            ("All courses", "", commands.go_home),
            *[("Lessons…", f"{CTRL}+L", self.open_lessons)] * commands.in_course,
            ("History…", "F4", commands.open_history),
            ("Find…", f"{CTRL}+F", self.code.in_sight.find_bar.open),
            ("Hand in…", "", commands.hand_in),
            ("Remix…", "", commands.remix),
            ("Projects and remixes", "", commands.open_projects),
            ("Change folder…", "", commands.change_folder),
            None,
        ]
        if game in GAMES:
            items.append(("Play the full game", "", partial(shell.play, game)))
            items += [("Play my rules", "", commands.play_mine), None]
        items.append(("Common errors", "", partial(read, "errors.md")))
        items.append(("Glossary", "", partial(read, "glossary.md")))
        if game and (notes := page_file(self.program.lesson, "notes")).exists():
            items.append(("Teacher's notes", "", partial(read, notes)))
        items += [("Keys and help", "", partial(read, HELP)), None]
        items.append(("Widen or hide the lesson", f"{CTRL}+B", self.columns.next_share))
        x = self.menu.winfo_rootx() - self.look.px(160)
        y = self.menu.winfo_rooty() + self.menu.winfo_height()
        pop_up(self, self.look, x, y, items + shell.look_items())

    # The lesson, and the task in hand

    @property
    def task(self) -> str:
        return self.code.task

    @property
    def task_names(self) -> list[str]:
        return [t.name for t in self.program.lesson.tasks] if self.program.game else []

    def open_lesson(self) -> None:
        """Show the file's lesson, at the first task that has not been begun."""
        program, self.code.task = self.program, ""
        self.result = self.latest = None
        self.is_guess = True
        self.states = dict.fromkeys(self.task_names, TO_DO)
        self.guide.close_stepper()
        self.next.state(["disabled"])
        self.verdict.show(Verdict(TO_DO, "Checking…"))
        if not program.game:
            self.title["text"] = program.remix.replace("-", " ") or self.path.name
            self.guide.page.show(REMIX_PAGE if program.remix else DOCS / HELP)
            return
        lesson = program.lesson
        self.title["text"] = lesson.short_heading
        if not program.kind.is_a_game:
            self.game.picture.words = "Tests open no window, so there is no picture."
        fresh = [
            t.name for t in lesson.tasks if is_untouched(program.source, lesson, t)
        ]
        self.code.open_task((fresh or self.task_names)[0])
        self.show_tabs()
        from_the_top = fresh == self.task_names or lesson.project
        self.guide.page.show(lesson, "" if from_the_top else self.task)

    def choose(self, name: str) -> None:
        """Turn to a task or a data file."""
        if name.endswith(".txt"):
            self.code.open_data_file(name)
            return
        self.is_guess = False
        self.code.open_task(name)
        self.guide.show_task(self.program, name)
        self.show_tabs()
        if self.latest:
            self.show_verdict(*self.latest)

    def next_task(self, name: str) -> None:
        """Turn to a task. If it is the next, the page goes on from the last one."""
        last = self.task
        self.choose(name)
        if (last, name) in pairwise(self.task_names):
            self.guide.page.scroll_past(last)

    def choose_place(self, place: int) -> None:
        for name in list(self.code.tabs.states)[place : place + 1]:
            self.choose(name)

    def show_tabs(self) -> None:
        states = dict(self.states)
        if self.task and self.task not in states:  # an earlier lesson's, which fails
            states = {
                self.task: state_of(self.program, self.result, self.task)
            } | states
        if states.get(self.task) == TO_DO:
            states[self.task] = NOW
        self.code.show_tabs(states, self.program.source)

    def hint(self) -> None:
        self.guide.hint(self.program, self.task)

    # Typing and checking

    def typed(self) -> None:
        self.is_guess = False
        self.live.typed()
        if self.file.report.state is State.SAVED:
            self.saving["text"] = ""

    def replaced(self) -> None:
        """Follow a text that has come from the file, which may be another lesson."""
        self.live.now()
        self.follow_lesson(self.commands.program)
        self.show_saving()

    def follow_lesson(self, program: Program) -> None:
        before, self.program = self.program, program
        if (before.game, before.number) != (program.game, program.number):
            self.open_lesson()

    def save_and_check(self) -> None:
        self.code.in_sight.sync()
        self.live.now()

    def show_saving(self) -> None:
        fine = self.file.report.state is State.SAVED
        self.saving["text"] = "Saved" if fine else "Not saved"

    def is_setback(self, result: Result) -> bool:
        """Return True for the kind of result that half a line gives."""
        mine = result.failing(self.task)
        failure = result.problem or (mine.failure if mine else result.failure)
        if result.problem or (failure and failure.line == self.editor.line):
            return True
        return bool(failure) and self.verdict.verdict.state == DONE

    def found(self, program: Program, result: Result, whole: bool) -> None:
        self.follow_lesson(program)
        if not self.editor.folded and self.editor.edited_at:
            at = self.editor.function_at(self.editor.edited_line)
            self.code.task = at if at in self.task_names else self.task
        was, now = self.states.get(self.task), state_of(program, result, self.task)
        if not whole and (was == now == DONE or not results_of(result, self.task)):
            return
        is_first = self.latest is None
        if not result.problem:
            self.states = {
                name: state_of(program, result, name) for name in self.task_names
            }
            waiting = [name for name, state in self.states.items() if state == TO_DO]
            if self.is_guess and waiting[:1] not in ([], [self.task]):
                self.choose(waiting[0])
            self.is_guess = False
        self.show_verdict(result, whole)
        if was == TO_DO and now == DONE and not is_first:
            self.verdict.cheer.burst()
            if self.task_names[-1:] == [self.task]:
                self.soon(partial(self.guide.page.scroll_past, self.task))
        if whole:
            self.keep(program, result)

    def keep(self, program: Program, result: Result) -> None:
        """Do what follows from a whole result, besides showing its verdict."""

        def reviewed() -> Checked:
            if not (self.file.document.has_folder() and self.path.exists()):
                return Checked(program, result, [])
            return review(program, result, history.TYPED)

        def show_notes(checked: Checked) -> None:
            remix, projects = self.commands.remix, self.commands.open_projects
            self.code.notes.checked(checked, self.file.bring_back, remix, projects)

        def rehearse() -> None:
            """Work out the next lesson now, so that the button is quick."""
            with suppress(Refusal, Cancelled):
                if program.source == self.live.wanted:
                    step_on(ready_to_move(program), self.shell.checker.check)
                    self.guide.page.prepare(lessons(program.game)[program.number])

        self.result, self.result_source = result, program.source
        self.show_tabs()
        if result.run.picture:
            if result.run.picture != self.game.picture.picture and not self.game.game:
                self.game.turn_to(self.game.picture)
            self.game.picture.show(result.run.picture)
        if self.guide.stepper:
            self.guide.stepper.follow(program, result)
        self.shell.disk.do(reviewed, show_notes, lambda _: None, owner=self)
        ready = self.has_next and result.passed
        was_ready = self.next.instate(["!disabled"])
        self.next.state(["!disabled" if ready else "disabled"])
        if ready and not was_ready:
            self.soon(partial(self.shell.checks.do, rehearse))

    def soon(self, action: Action) -> None:
        """Act once the verdict has been drawn, unless the lesson has changed."""
        number = self.program.number

        def act() -> None:
            if self.program.number == number:
                action()

        self.shell.root.after(100, while_alive(self, act))

    # The verdict

    @property
    def has_next(self) -> bool:
        program = self.program
        return self.commands.in_course and program.number < len(lessons(program.game))

    def show_verdict(self, result: Result, whole: bool) -> None:
        self.latest = result, whole
        ways = Ways(self.next_task, self.next_lesson, self.commands)
        self.show(judge(self.program, result, self.task, whole, ways))
        self.show_tabs()

    def show(self, verdict: Verdict) -> None:
        """Show a verdict, mark its line, and offer its correction."""
        failure, line = verdict.failure, 0
        if failure and failure.line and not failure.text.startswith("def "):
            line = failure.line
        if failure and failure.fix:
            line = failure.line
            verdict = verdict._replace(
                onward=("Correct it", partial(self.correct, failure))
            )
        elif (
            failure
            and failure.line
            and not verdict.onward
            and not self.editor.shows(failure.line)
        ):
            go = partial(self.go_to, failure.line)
            verdict = verdict._replace(onward=(f"Go to line {failure.line}", go))
        column = failure.column - 1 if failure and failure.column else None
        self.editor.mark("error", line, column)
        self.verdict.show(verdict, self.program.game and self.program.lesson.game)

    def go_to(self, line: int) -> None:
        self.code.show()
        self.editor.go_to(line)
        self.show(self.verdict.verdict._replace(onward=None))

    def correct(self, failure: Failure) -> None:
        lines = self.editor.source.split("\n")[failure.line - 1 : failure.line]
        if lines and lines[0].strip() == failure.text:  # they may have typed since
            self.code.show()
            self.editor.correct(failure.line, failure.fix)
        self.live.now()

    # Running and stepping

    def run(self) -> None:
        """Run the text on screen, once any data files beside it have been saved."""
        if not self.program.kind.is_a_game:
            self.save_and_check()
            return
        if self.verdict.verdict.heading == STOPPED:
            self.live.now()
        self.code.save_data(partial(self.game.run, self.path, self.editor.source))

    def crashed(self, failure: Failure, source: str) -> None:
        lines = source.split("\n")[failure.line - 1 : failure.line]
        failure.text = "".join(lines).strip()
        if source != self.editor.source:  # its line may have moved
            where = f"Line {failure.line} of the text that you ran: " if lines else ""
            failure = Failure(where + failure.advice, error=failure.error)
        else:
            self.live.stop()  # or a check that is under way would hide this
        self.show(Verdict(BROKEN, STOPPED, (), failure))

    def step_through(self) -> None:
        task = self.verdict.verdict.steps
        if self.latest and task and not self.guide.stepper:
            self.guide.step_through(
                self.program, self.latest[0], task, self.shell.checker
            )
        else:
            self.guide.close_stepper()

    def open_board(self, question: Question) -> None:
        program = self.program._replace(source=self.editor.source)
        self.shell.cover(BoardScreen(self.shell, question, program))

    # Moving the file

    def next_lesson(self) -> None:
        if self.commands.in_course:
            self.live.later()
            is_fresh = self.result_source == self.editor.source
            self.commands.moves.go_on(self.result if is_fresh else None)

    def open_lessons(self) -> None:
        self.commands.open_lessons(self.result)

    def leave(self, then: Action) -> None:
        self.code.leave(then)

    def destroy(self) -> None:
        self.live.stop()
        super().destroy()
