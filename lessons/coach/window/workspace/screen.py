"""The screen where the work is done: the lesson, the editor, the verdict, the game.

It tells its WorkState what happens, and has the panes draw that.
"""

import tkinter as tk
from contextlib import suppress
from functools import partial
from tkinter import ttk

from coach.page.place import page_file
from coach.page.questions import Question
from coach.play.running import Game
from coach.questions.quiz import is_due
from coach.source.kinds import HELP
from coach.source.program import Program, Refusal
from coach.source.starters import ready_to_move
from coach.verdict.challenges import HEADING, Challenge, line_for
from coach.verdict.meaning import Do
from coach.verdict.results import DONE, Failure
from coach.verdict.standing import FILLED
from coach.window.editor.document import Document
from coach.window.frame.panes import Panes
from coach.window.frame.progress import Progress
from coach.window.frame.shell import Screen, Shell
from coach.window.frame.shortcuts import CTRL, REPLACE_KEY
from coach.window.frame.widgets import (
    Action,
    Choice,
    MenuItem,
    button,
    button_row,
    pop_up,
)
from coach.window.frame.worker import nothing
from coach.window.lesson.learner import Bench, Learner, tell_what_is_recorded
from coach.window.questions.screen import QuestionScreen
from coach.window.screens.class_bar import ClassBar
from coach.window.screens.hand_in import offer_hand_in
from coach.window.screens.history_screen import open_history
from coach.window.screens.lesson_list import list_lessons
from coach.window.screens.reader import BoardScreen
from coach.window.workspace.challenges import ChallengeCheck
from coach.window.workspace.code_pane import CodePane
from coach.window.workspace.file_commands import FileCommands
from coach.window.workspace.for_class import Witness, offer_more
from coach.window.workspace.game_pane import GamePane
from coach.window.workspace.guide_pane import GuidePane
from coach.window.workspace.live_check import LiveCheck
from coach.window.workspace.state import CHECKING, WorkState, blames_whole_function
from coach.window.workspace.verdict_pane import VerdictPane
from coach.work import history
from coach.work.facts import Fact, kept
from coach.work.progress import Checked, review
from coach.work.steps import step_on

ONCE_DRAWN = 100  # milliseconds after a verdict, for what must not hold it up
DATA_PAUSE = 1200  # milliseconds from the saving of a data file to a check


class Workspace(Screen):
    work: WorkState

    def __init__(self, shell: Shell, document: Document, text: str) -> None:
        super().__init__(shell)
        program = document.program(text)
        header = self.add_header()
        self.build_panes(document, program)
        self.commands = FileCommands(self.code)
        self.fill_header(header)
        self.live = LiveCheck(self.checks, self.file, self.found)
        self.challenges = ChallengeCheck(
            self.file, self.redraw, self.verdict.cheer.burst
        )
        self.code.bind("<<DataSaved>>", lambda _: self.live.after_pause(DATA_PAUSE))
        self.file.bind("<<Typed>>", lambda _: self.typed())
        self.file.bind("<<Replaced>>", lambda _: self.replaced())
        self.file.bind("<<Synced>>", lambda _: self.show_saving())
        self.editor.bind("<<Jumped>>", lambda _: self.follow_cursor())
        self.editor.bind("<<Scrolled>>", lambda _: self.scrolled())
        self.guide.bind("<<Puzzle>>", lambda _: self.redraw())
        self.offered = ""  # the label of the verdict's button
        self.actions = {
            "Escape": self.guide.put_away,
            "F1": self.hint,
            "F4": self.open_history,
            "F5": self.run,
            "F6": self.next_pane,
            "F7": self.step_through,
            "F8": self.game.toggle_large,
            "F10": self.open_menu,
            f"{CTRL}+Return": self.verdict.onward.invoke,
            f"{CTRL}+KP_Enter": self.verdict.onward.invoke,
            f"{CTRL}+b": self.columns.next_share,
            f"{CTRL}+e": self.code.toggle_fold,
            f"{CTRL}+f": self.code.find,
            f"{CTRL}+g": self.code.go_to,
            f"{CTRL}+{REPLACE_KEY}": self.code.replace,
            f"{CTRL}+l": self.open_lessons,
            f"{CTRL}+n": self.next_lesson,
            f"{CTRL}+p": self.practise,
            f"{CTRL}+r": self.run,
            f"{CTRL}+s": self.save_and_check,
        } | {f"{CTRL}+{n + 1}": partial(self.code.tabs.press, n) for n in range(9)}
        self.witness = Witness(self.file)
        self.class_bar = ClassBar(self, self.place_class_bar, lambda: self.work.program)
        self.class_bar.lower(self.columns)  # so that Tab comes to it after the header
        self.class_bar.bind("<<Notices>>", lambda _: self.follow_class())
        self.live.now()
        self.open_lesson(program)

    # Laying it out

    def fill_header(self, header: ttk.Frame) -> None:
        button(header, "‹ Courses", self.commands.go_home, "Quiet").pack(side="left")
        self.title = button(header, "", self.open_lessons, "Title.Quiet")
        choices: list[Choice] = [
            ("Hint  F1", self.hint),
            ("Run  F5", self.run),
            ("Next lesson", self.next_lesson),
            ("Menu", self.open_menu),
        ]
        buttons = button_row(header, self.look, choices)
        self.hinter, _, self.next, self.menu = buttons
        if not self.commands.course:
            self.next.pack_forget()
        self.title.pack(side="left")
        self.saving = ttk.Label(header, style="Muted.TLabel", text="Saved")
        self.saving.pack(side="right", padx=self.look.px(8))
        for each in (self.title, *buttons, self.game.stopper, *self.game.tabs.values()):
            # After a click they will type on, and a space must not press it again.
            each.bind("<ButtonRelease-1>", lambda _: self.code.focus_set())

    def place_class_bar(self, bar: ClassBar) -> None:
        bar.pack(fill="x", before=self.columns, pady=(0, self.look.control_px(6)))

    def build_panes(self, document: Document, program: Program) -> None:
        look = self.look
        self.columns = Panes(self, look, "horizontal", 0.34, 0.33)
        self.columns.pack(fill="both", expand=True)
        share = 0.56 if program.kind.has_checks else 0.68  # with no boards to show
        rows = Panes(self.columns, look, "vertical", share, share - 0.06)
        remedy: Choice = "Change folder", lambda: self.commands.change_folder()
        self.code = CodePane(
            rows, self.shell, document, program.source, self.choose, [remedy]
        )
        self.file = self.code.file
        self.editor = self.file.editor
        self.focus_to = self.code
        self.guide = GuidePane(self.columns, rows, self.code, self.open_board)
        self.guide.lower()  # so that Tab comes to it first
        lower = Panes(rows, look, "horizontal", 0.64, 0.76)
        self.verdict = VerdictPane(lower, look, self.go_onward, self.step_through)
        self.game = GamePane(lower, look, self.crashed, program.kind, self.guide)
        self.game.picture.bind("<Button-1>", lambda _: self.run())
        self.game.bind("<<Answered>>", lambda _: self.code.focus_set())
        lower.limit = self.verdict.take_room
        lower.hold(self.verdict, self.game)
        rows.hold(self.code, lower)
        self.columns.hold(self.guide, rows)

    def next_pane(self) -> None:
        """Move the focus on, as Tab cannot from the editor."""
        stops: list[tk.Misc] = [self.code.in_sight.editor.text, self.verdict.text]
        stops += [self.hinter, self.guide.focus_to]
        stops = [each for each in stops if each.winfo_viewable()]
        focus = self.focus_get()
        place = stops.index(focus) + 1 if focus and focus in stops else 0
        stops[place % len(stops)].focus_set()

    def open_menu(self) -> None:
        commands = self.commands
        program = self.work.program
        read = self.guide.page.open
        items: list[MenuItem] = [("All courses", "", commands.go_home)]
        if commands.course:
            items.append(("Lessons…", f"{CTRL}+L", self.open_lessons))
        replace_keys = "Shift+H" if REPLACE_KEY.isupper() else "H"
        items += [
            ("Find…", f"{CTRL}+F", self.code.find),
            ("Replace…", f"{CTRL}+{replace_keys}", self.code.replace),
            ("Go to a function or line…", f"{CTRL}+G", self.code.go_to),
        ]
        if program.kind.has_lessons:  # a project's tasks are not functions
            items.append(("Start this task again…", "", self.restart_task))
        if self.work.can_ask:
            items.append(("Practise", f"{CTRL}+P", self.practise))
        items += [
            ("History…", "F4", self.open_history),
            ("Hand in…", "", partial(offer_hand_in, self.file)),
            ("Remix…", "", commands.remix),
            ("Projects and remixes", "", commands.open_projects),
            ("Change folder…", "", commands.change_folder),
            None,
        ]
        if program.kind.has_full_game:
            items += [
                ("Play the full game", "", partial(self.shell.play, program.game)),
                ("Play my rules", "", partial(commands.play_mine, program.game)),
                None,
            ]
        pages = {"Common errors": "errors.md", "Glossary": "glossary.md"}
        items += [(label, "", partial(read, page)) for label, page in pages.items()]
        if program.kind.has_checks:
            notes = page_file(program.lesson, "notes")
            if notes.exists():
                items.append(("Teacher's notes", "", partial(read, notes)))
        items += [
            ("What is recorded", "", partial(tell_what_is_recorded, self.shell)),
            ("Keys and help", "", partial(read, HELP)),
            None,
            ("Large picture", "F8", self.game.toggle_large),
            ("Widen or hide the lesson", f"{CTRL}+B", self.columns.next_share),
        ]
        pop_up(self.menu, self.look, items + self.shell.look_items())

    # From the text to the state

    def open_lesson(self, program: Program) -> None:
        self.work = WorkState(program, can_move=bool(self.commands.course))
        if program.kind.has_checks:
            self.title["text"] = program.lesson.short_heading
            self.code.open_task(self.work.task)
        else:
            self.title["text"] = program.kind.title or program.path.name
        self.show_bench()
        self.guide.open_lesson(self.work)
        self.challenges.recall(self.work)
        self.recall_questions(self.work)
        self.class_bar.draw()
        self.follow_class()

    def recall_questions(self, work: WorkState) -> None:
        def take(record: list[Fact]) -> None:
            if work.has_questions and not is_due(work.program, record):
                work.has_questions = False
                self.redraw()

        self.shell.disk.do(partial(kept, self.file.path), take, nothing, owner=self)

    def follow_class(self) -> None:
        plan, program = self.class_bar.notices.plan, self.work.program
        ends_the_day = plan.ends_with(program)
        self.work.follow_class(ends_the_day, is_ahead=plan.is_reached_by(program))
        self.next["style"] = "TButton" if ends_the_day else "Accent.TButton"
        self.draw()

    def typed(self) -> None:
        self.challenges.stop()
        self.work.typed()
        if self.guide.puzzle:
            self.guide.puzzle.follow()
        self.live.after_pause()
        self.show_saving()

    def replaced(self) -> None:
        """Follow a text that has come from the file, which may be another lesson."""
        self.challenges.stop()
        self.work.replaced()
        if self.guide.puzzle:
            self.guide.puzzle.follow()
        self.live.now()
        self.follow_lesson(self.file.program)

    def follow_lesson(self, program: Program) -> None:
        if not self.work.is_about(program):
            self.open_lesson(program)

    def follow_cursor(self) -> None:
        """Make the tab and the verdict those of the code that they have gone to."""
        editor = self.editor
        if self.work.is_explained_at(editor.line):
            return
        function = editor.function or editor.function_at(editor.line)
        if function != self.work.task and self.work.is_a_task(function, editor.folded):
            self.work.choose(function)
            self.draw()

    def turn_to_error(self, line: int) -> None:
        function = self.editor.function_at(line)
        if function in self.work.tasks:
            self.choose(function)
        if function:
            self.editor.go_to(line)

    def catch_up(self) -> None:
        """Check at once if the verdict is out of date: they have stopped typing."""
        if self.work.is_stale:
            self.live.now()

    def save_and_check(self) -> None:
        self.code.in_sight.sync()
        self.live.now()

    def found(self, progress: Progress, is_whole: bool) -> None:
        if self.work.holds_back(progress.result, self.live.typing_line):
            if is_whole:
                self.checks.later(50, partial(self.found, progress, is_whole))
            return
        self.follow_lesson(progress.program)
        typed_in = ""
        if self.editor.edited_at and not self.editor.folded:
            typed_in = self.editor.function_at(self.editor.edited_line)
        self.work.puzzle = self.guide.puzzle.puzzle if self.guide.puzzle else None
        news = self.work.hear(progress, is_whole, typed_in)
        if not news:
            return
        task = self.work.task
        if news.turns_to_task:
            self.choose(task)
        if news.turns_to_line and not self.editor.has_in_sight(news.turns_to_line):
            self.turn_to_error(news.turns_to_line)
        self.draw()
        if news.cheers:
            self.verdict.cheer.burst()
            if task == self.work.tasks[-1]:
                self.checks.later(
                    ONCE_DRAWN, partial(self.guide.page.scroll_past, task)
                )
        if news.opens_next:
            self.checks.later(ONCE_DRAWN, partial(self.rehearse, progress.program))
        if is_whole:
            self.show_picture(progress)
            if self.guide.stepper:
                self.guide.stepper.follow(*progress)
            self.keep(progress)
            self.challenges.start(self.work)
            self.live.seek_clues(progress, self.show_clues)

    def show_picture(self, progress: Progress) -> None:
        """The last picture stays through an error, but not once its code has gone."""
        picture = progress.result.run.picture
        if self.work.is_wiped:
            self.game.forget_picture()
        else:
            self.game.show_picture(picture, progress.program.source)
            self.witness.saw_picture(picture)

    def show_clues(self, progress: Progress) -> None:
        self.work.hear_clues(progress)
        self.draw()

    def pick_challenge(self, challenge: Challenge) -> None:
        """A challenge may be anywhere in the file, so all of that is shown."""
        self.work.challenge = challenge
        if not self.work.is_stale:  # or the next verdict will do this
            self.challenges.start(self.work)
        self.code.show()
        self.editor.unfold()
        if line := line_for(challenge, self.editor.source):
            self.editor.go_to(line)
        self.redraw()
        self.guide.page.open_challenge(challenge)

    def choose(self, task: str) -> None:
        card = self.work.card
        if task == HEADING:
            self.pick_challenge([*card.to_do, *card.own][0])
            return
        self.work.challenge = None
        self.work.choose(task)
        self.code.open_task(task)
        self.guide.show_task(self.work)
        self.draw()

    def crashed(self, game: Game, failure: Failure) -> None:
        if game.source == self.editor.source:
            self.checks.cancel()  # or a check that is under way would hide this
            failure.quote_from(game.source)
            if failure.error and not failure.fix:
                self.live.correct(failure, self.show_crash)
        else:  # its line may have moved
            where = (
                f"Line {failure.line} of the text that you ran: "
                if failure.line
                else ""
            )
            failure = Failure(where + failure.advice, error=failure.error)
        self.show_crash(failure)

    def show_crash(self, failure: Failure) -> None:
        self.work.crashed(failure)
        self.draw()

    # From the state to the panes

    @property
    def onward_label(self) -> str:
        """What the verdict's button should say, or "" if there is nothing to do."""
        failure = self.work.verdict.failure
        if self.work.next_step:
            return self.work.next_step.label
        if self.guide.puzzle and self.guide.puzzle.sheet.at_fault is not None:
            return ""  # as the line is marked there
        if not failure or not failure.line or self.editor.has_in_sight(failure.line):
            return ""
        is_open = self.editor.folded and self.editor.shows(failure.line)
        if is_open and blames_whole_function(failure):
            return ""
        return f"Go to line {failure.line}"

    def scrolled(self) -> None:
        if self.onward_label != self.offered and not self.work.is_stale:
            self.offered = self.onward_label
            self.verdict.show(self.work, self.offered)

    def draw(self) -> None:
        work = self.work
        line, column = work.place_at_fault
        if (puzzle := self.guide.puzzle) and not work.is_stale:
            works = work.badge_of(puzzle.task, work.shown.standing) in (DONE, FILLED)
            puzzle.mark(line, works)
        self.offered = self.onward_label
        self.editor.mark("error", line, column)
        self.verdict.show(work, self.offered)
        self.code.show_tabs(work.tabs, HEADING if work.is_at_challenge else work.task)
        self.show_bench()
        self.next.state(["!disabled" if work.is_next_open else "disabled"])
        if work.verdict is not CHECKING:
            self.witness.saw_verdict(work)

    def redraw(self) -> None:
        self.work.puzzle = self.guide.puzzle.puzzle if self.guide.puzzle else None
        self.work.judge_again()
        self.draw()

    def show_bench(self) -> None:
        work = self.work
        flip = partial(self.challenges.flip, work)
        bench = Bench(work.card, work.challenge, self.pick_challenge, flip)
        self.guide.page.show_bench(bench)

    def show_saving(self) -> None:
        self.saving["text"] = self.file.status

    # What a whole result sets going

    def keep(self, progress: Progress) -> None:
        """Put it in the history, and show what that brings to light."""

        def reviewed() -> Checked:
            self.file.document.catch_up_record()  # or a paste would seem their own
            if self.file.document.has_folder() and self.file.path.exists():
                self.file.document.keep_erased()  # which it may offer back
                return review(*progress, history.TYPED)
            return Checked(*progress, notes=[])

        def show_notes(checked: Checked) -> None:
            commands = self.commands
            self.code.notes.checked(
                checked, self.file.bring_back, commands.remix, commands.open_projects
            )

        if not self.file.locked:  # or the file is about to have another text
            self.shell.disk.do(reviewed, show_notes, nothing, owner=self)

    def rehearse(self, program: Program) -> None:
        """Work out the next lesson now, so that the button is quick."""

        def job() -> None:
            with suppress(Refusal):
                step_on(ready_to_move(program), self.shell.checker.check)
                self.guide.page.prepare(program.kind.lessons[program.number])

        self.checks.do(job, nothing)

    # Buttons and keys

    def go_onward(self) -> None:
        """Do what the verdict's button says."""
        self.catch_up()
        step = self.work.next_step
        failure = self.work.verdict.failure
        if failure and not step:
            self.code.show()
            self.editor.go_to(failure.line)
            self.draw()
        elif step:
            open_course = partial(self.shell.open_course, step.target)
            named = {each.name: each for each in self.work.card.all}
            actions: dict[Do, Action] = {
                Do.CHALLENGE: lambda: self.pick_challenge(named[step.target]),
                Do.TICK: lambda: self.challenges.flip(self.work, named[step.target]),
                Do.QUESTIONS: self.ask_questions,
                Do.CORRECT: self.correct,
                Do.GO_TO_TASK: partial(self.choose, step.target),
                Do.NEXT_LESSON: self.next_lesson,
                Do.PLAY_MINE: partial(self.commands.play_mine, step.target),
                Do.START_COURSE: partial(self.leave, open_course),
                Do.MORE: partial(
                    offer_more,
                    self.work,
                    self.commands,
                    self.practise,
                    self.pick_challenge,
                ),
                Do.PROJECTS: self.commands.open_projects,
            }
            actions[step.do]()

    def correct(self) -> None:
        failure = self.work.verdict.failure
        if failure and not self.work.is_stale:
            self.code.show()
            self.editor.correct(failure.line, failure.fix)
            if self.guide.puzzle:
                self.guide.focus_to.focus_set()
        self.live.now()

    def restart_task(self) -> None:
        self.commands.restart(self.work.task, partial(self.choose, self.work.task))

    def hint(self) -> None:
        if self.work.challenge and self.work.is_at_challenge:
            self.guide.page.open_challenge(self.work.challenge)
            advice = "Read its words again, and the message under your code."
            self.shell.tell("A challenge has no hints", advice)
        else:
            self.guide.hint(self.work)

    def run(self) -> None:
        """Run the text on screen, once any data files beside it have been saved."""
        if not self.work.program.kind.is_a_game:
            self.save_and_check()
            return
        if self.work.has_crashed:
            self.live.now()
        self.code.save_data(partial(self.game.run, self.file.path, self.editor.source))

    def step_through(self) -> None:
        work = self.work
        if self.guide.stepper or work.task_to_step:
            self.guide.toggle_stepper(work)
        else:
            self.shell.tell("Nothing to step through", work.why_no_steps)

    def open_board(self, question: Question) -> None:
        self.shell.cover(BoardScreen(self.shell, question, self.file.program))

    def ask_questions(self, practise: bool = False) -> None:
        """They are offered once. To leave them is a way of saying no."""
        program = self.file.program
        checked, result = self.work.whole
        known = result if result.tasks and checked.source == program.source else None
        if not practise:
            self.work.has_questions = False
            self.redraw()
        learner = Learner(self.shell, self.file.document)
        self.shell.cover(QuestionScreen(learner, program, known, practise))

    def practise(self) -> None:
        if self.work.can_ask:
            self.ask_questions(practise=True)

    def open_history(self) -> None:
        open_history(self.code.in_sight)

    def next_lesson(self) -> None:
        self.challenges.stop()
        self.catch_up()
        self.commands.go_on(self.work.whole)

    def open_lessons(self) -> None:
        if self.commands.course:
            list_lessons(self.shell, self.work.whole, self.commands.jump)

    def leave(self, then: Action) -> None:
        self.code.leave(then)
