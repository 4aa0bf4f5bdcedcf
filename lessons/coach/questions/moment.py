"""Where the stepper opens after a wrong answer: on what run, and at what step."""

from typing import NamedTuple

from coach.course import positions_of
from coach.page.boards import cells_of
from coach.questions.ideas import BREAK_IT, FIND_THE_BUG
from coach.questions.question import BOARD, Marked, Question
from coach.source.definitions import with_lines
from coach.source.program import Program
from coach.trace.cases import finished
from coach.trace.recording import LINE, Case, Trace


class Moment(NamedTuple):
    """Record `case` of `program` with `trace_of`, and go to `step_in` that trace."""

    program: Program  # with any planted bug, so it must never be saved
    case: Case
    question: Question
    marked: Marked

    @property
    def title(self) -> str:
        has_bug = self.question.kind in (FIND_THE_BUG, BREAK_IT)
        return "The version with the bug" if has_bug else "Your code, step by step"

    def shows_a_cell_left_out(self, start: str, board: str) -> bool:
        before, now = cells_of(start), cells_of(board)
        return any(now.get(cell) != before.get(cell) for cell in self.marked.left_out)

    def step_in(self, trace: Trace) -> int:
        """Return the step just after the line that matters.

        If no line does, it is where a cell that they left out first changes, or else
        where the call that they were wrong about ends.
        """
        steps = list(enumerate(trace.steps))
        if stop := self.question.stop:
            visits = [n for n, s in steps if (s.event, s.line) == (LINE, stop.line)]
            if visits:
                visit = visits[min(stop.visit, len(visits)) - 1]
                call = trace.steps[visit].call
                return next(
                    n
                    for n, s in steps[visit + 1 :]
                    if s.call <= call or n == len(steps) - 1
                )
        task = self.question.task
        for number, step in steps:
            if step.call >= 0 and trace.calls[step.call].function == task:
                if self.shows_a_cell_left_out(trace.steps[0].board, step.board):
                    return number
        calls = [
            place
            for place, call in enumerate(trace.calls)
            if call.function == task
            if call.caller < 0 or trace.calls[call.caller].function != task
        ]
        if not calls:
            return len(steps) - 1
        wanted = calls[min(self.marked.call + self.question.timers, len(calls) - 1)]
        return max(number for number, step in steps if step.call == wanted)


def moment_of(program: Program, question: Question, marked: Marked) -> Moment:
    """Return the moment for a question that was made from `program`."""
    source = with_lines(program.source, question.first_line, question.code)
    setup = question.setup
    picture = question.key.value if question.answer_by == BOARD else setup.picture
    calls = [*setup.calls] * (1 + question.timers)  # as the stepper fires no timer
    case = Case(
        picture=picture if positions_of(question.game) else "",
        lines="; ".join([*setup.given, *calls]),
        over=tuple(finished(program) - {question.task}),
    )
    return Moment(program._replace(source=source), case, question, marked)
