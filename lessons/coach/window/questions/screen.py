"""A round of questions. It covers the editor, which would give a bug away."""

import secrets
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from coach.page.typed_answers import NO_ANSWER
from coach.questions.framing import cells_text
from coach.questions.ideas import BREAK_IT, FIND_THE_BUG
from coach.questions.moment import moment_of
from coach.questions.question import BOARD, CELLS, LINE, VALUE, Marked, Question
from coach.questions.quiz import Quiz
from coach.source.program import Program
from coach.trace.stepping import stepping_of
from coach.verdict.results import DONE, FAILED, Failure, Result
from coach.verdict.standing import NOT_STARTED
from coach.window.frame.checks import Checks
from coach.window.frame.progress import NOW
from coach.window.frame.shell import Screen
from coach.window.frame.shortcuts import CTRL
from coach.window.frame.widgets import Action, button
from coach.window.frame.worker import nothing
from coach.window.lesson.learner import Learner, tell_what_is_recorded
from coach.window.questions.ending import Ending, Pips, states_of
from coach.window.questions.foot import Foot
from coach.window.questions.scene import Scene
from coach.window.questions.texts import Function
from coach.window.stepper.pane import Stepper
from coach.window.stepper.subject import Subject

CODE_SHARE = 0.58  # of the width
LONGEST_QUOTE = 60  # letters of a wrong answer that are said back
HOW = {
    CELLS: "Click a cell to mark it, or use the arrows and Space.",
    LINE: "Click the line, or use the arrows.",
    VALUE: "Type your answer. Brackets and quotes do not matter.",
}
PRAISE = {FIND_THE_BUG: "You found it!", BREAK_IT: "You broke it!"}
RECORDED = "Your first try is recorded for your teacher. It costs no points."


class QuestionScreen(Screen):
    """`result` is that of `program`, or None if that has yet to be checked."""

    def __init__(
        self, learner: Learner, program: Program, result: Result | None, practise: bool
    ) -> None:
        super().__init__(learner.shell)
        self.learner, self.program, self.result = learner, program, result
        self.onward: Action = nothing  # what the bright button does
        self.fill_header()
        gap = self.look.control_px(6)
        self.body = ttk.Frame(self, style="Gap.TFrame")
        self.page = ttk.Frame(self.body, style="Gap.TFrame")
        self.function = Function(self.page, self.look, self.go_onward)
        self.function.place(relwidth=CODE_SHARE, relheight=1, width=-gap)
        self.scene = Scene(self.page, self.look, self.go_onward)
        self.scene.place(relx=CODE_SHARE, relwidth=1 - CODE_SHARE, relheight=1)
        checks = Checks(self.shell.checks, self.shell.checker)
        self.stepper = Stepper(self.body, self.look, nothing, self.show_page, checks)
        self.foot = Foot(self, self.look, self.go_onward)
        self.foot.pack(side="bottom", fill="x", pady=(gap, 0))
        self.body.pack(fill="both", expand=True)
        for key in "Return", "KP_Enter":
            self.actions[f"{CTRL}+{key}"] = self.go_onward
        self.start_round(practise)

    def fill_header(self) -> None:
        self.header = header = self.add_way_back("")
        self.back = header.pack_slaves()[0]
        self.title = ttk.Label(header, style="Caption.TLabel")
        self.title.pack(side="left")
        self.pips = Pips(header, self.look)
        self.pips.pack(side="left", padx=self.look.control_px(12))
        tell = partial(tell_what_is_recorded, self.shell)
        button(header, "What is recorded", tell, "Link.Quiet").pack(side="right")

    def fill_body(self, pane: ttk.Frame) -> None:
        for each in self.body.place_slaves():
            each.place_forget()
            if isinstance(each, Ending):
                each.destroy()
        pane.place(relwidth=1, relheight=1)
        is_stepping = pane is self.stepper  # and then Esc is on its own button
        self.back["text"] = "Back" if is_stepping else "Back  Esc"
        self.actions["Escape"] = self.show_page if is_stepping else self.shell.uncover
        # On a small screen the stepper needs the room, and has its own way back.
        if is_stepping and self.look.is_tight:
            self.header.pack_forget()
        else:
            gap = self.look.control_px(6)
            self.header.pack(fill="x", pady=(0, gap), before=self.foot)

    def go_onward(self) -> None:
        self.onward()

    def wait_for(self, job: Callable[[], object], then: Callable[..., object]) -> None:
        """Have the child do a job. Meanwhile the bright button does nothing."""

        def attempt() -> object:
            try:
                return job()
            except Failure as failure:
                return failure

        def heard(answer: object) -> None:
            if isinstance(answer, Failure):
                self.give_up("That question could not be made", answer.advice)
            else:
                then(answer)

        self.onward = nothing
        self.actions.pop("F7", None)
        self.checks.do(attempt, heard)

    def give_up(self, heading: str, words: str) -> None:
        self.shell.uncover()
        self.shell.tell(heading, words)

    # Asking

    def start_round(self, practise: bool) -> None:
        def first() -> Question | None:
            checker, program = self.checks.checker, self.program
            self.result = self.result or checker.check(program, picture=False)
            seed = secrets.randbits(32)
            self.quiz = Quiz(checker, program, self.result, seed, practise)
            # The document keeps a fact until its own folder is there to take it.
            record = partial(self.learner.record, program.lesson)
            self.quiz.keep = lambda fact: self.shell.checks.post(partial(record, fact))
            return self.quiz.next()

        self.foot.say(NOW, "Thinking of a question…", "")
        self.wait_for(first, self.ask)

    def show_place(self, title: str) -> None:
        quiz = self.quiz
        states = states_of(quiz)
        if len(states) < len(quiz.asked):
            states.append(NOW)
        self.pips.show(states + [NOT_STARTED] * (quiz.length - len(states)))
        self.title["text"] = title

    def ask(self, question: Question | None) -> None:
        self.stepper.stop()
        if not question:
            self.end_round()
            return
        self.question = question
        lesson = f", from lesson {question.lesson}"
        if question.lesson == self.program.number:
            lesson = ""
        self.show_place(f"{question.kind.capitalize()}{lesson}")
        self.function.show_question(question, can_pick=question.answer_by == LINE)
        self.scene.show_question(question)
        self.fill_body(self.page)
        self.prompt()

    def prompt(self) -> None:
        question, foot = self.question, self.foot
        how = HOW.get(question.answer_by)
        if question.answer_by == VALUE and len(question.key.value) > 1:
            how = "Type your answers in order, with commas between them."
        elif not how:
            does = stepping_of(question.game).click_is_to
            how = f"Click a cell to {does}, or use the arrows and Space."
        words = [question.lead, how, RECORDED if len(self.quiz.asked) == 1 else ""]
        foot.say(NOW, question.words, " ".join(filter(None, words)), "Check")
        if self.scene.picker:
            foot.offer(("Start again", self.scene.start_again))
            self.scene.picker.take_keys()
        elif question.answer_by == LINE:
            self.function.text.focus_set()
        else:
            foot.take_typing()
        self.onward = self.submit

    # Answering

    def answer_given(self) -> str:
        """Return their answer as it would be typed, or "" if there is none yet."""
        scene, by = self.scene, self.question.answer_by
        if by == BOARD:
            return scene.picture if scene.picture != self.question.setup.picture else ""
        if scene.picker:
            return cells_text(scene.picker.picked) if scene.picker.picked else ""
        if by == LINE:
            return f"line {self.function.picked}" if self.function.picked else ""
        return self.foot.entry.get().strip()

    def submit(self) -> None:
        if given := self.answer_given():
            self.wait_for(partial(self.quiz.answer, given), partial(self.tell, given))
        else:
            self.foot.nudge(NO_ANSWER)

    def tell(self, given: str, marked: Marked) -> None:
        if not marked.is_an_answer:
            self.foot.nudge(marked.says)
            self.onward = self.submit
            return
        question = self.question
        self.show_place(str(self.title["text"]))
        self.scene.show_answer(marked.right)
        self.function.let_pick(False)
        if question.answer_by == LINE and question.stop and not marked.right:
            self.function.point_at(question.stop.line)
        bright = "Next question" if self.quiz.kinds else "See how you did"
        if marked.right:
            praise = PRAISE.get(question.kind, "Right!")
            self.foot.say(DONE, praise, marked.says or question.why, bright)
        else:
            said = ""
            if question.answer_by in (VALUE, LINE):
                said = f"You said `{given[:LONGEST_QUOTE].replace('`', '')}`. "
            if self.quiz.missed:
                bright = "Try another"
            self.foot.say(FAILED, "Not quite", said + marked.says, bright)
        self.moment = moment_of(self.program, question, marked)
        self.onward = lambda: self.wait_for(self.quiz.next, self.ask)
        if marked.right:
            self.show_page()
        else:
            self.show_stepper()

    def show_page(self) -> None:
        self.stepper.stop()
        self.fill_body(self.page)
        self.foot.offer(("Step through  F7", self.show_stepper))
        self.actions["F7"] = self.show_stepper
        self.foot.bright.focus_set()

    def show_stepper(self) -> None:
        self.fill_body(self.stepper)
        self.stepper.open(Subject(None, moment=self.moment, own=False))
        self.foot.offer(("See the question  F7", self.show_page))
        self.actions["F7"] = self.show_page

    def end_round(self) -> None:
        quiz = self.quiz
        if not quiz.marks:
            words = "Questions are about your tasks that pass, in a file that runs."
            self.give_up("There is nothing to ask yet", words)
            return
        right = sum(marked.right for marked in quiz.marks)
        state, words = DONE, "You can read your own code, and that is the hard part."
        if quiz.to_practise:
            state, words = NOW, "Practise asks most about the ideas that you missed."
        self.show_place("How you did")
        self.fill_body(Ending(self.body, self.look, quiz))
        heading = f"You got {right} of {len(quiz.marks)}"
        self.foot.say(state, heading, words, "Back to my code")
        self.foot.offer(("Practise", partial(self.start_round, practise=True)))
        self.foot.bright.focus_set()
        self.onward = self.shell.uncover
