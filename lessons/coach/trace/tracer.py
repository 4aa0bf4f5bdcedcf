"""Record a check, or some lines typed for a board. This runs in the child process."""

import ast
from contextlib import suppress
from types import FrameType, ModuleType
from typing import Any

from coach.checks.finding import Check
from coach.checks.session import Session
from coach.checks.trial import NotChecked, Trial
from coach.course import COURSES, positions_of
from coach.sandbox.inside.context import Context
from coach.sandbox.messages import Done
from coach.source.program import Program
from coach.trace.canvas_now import CanvasNow
from coach.trace.reading import Reading
from coach.trace.recorder import watch
from coach.trace.recording import (
    CELL,
    CELL_SIZE,
    END,
    ERROR,
    LINE,
    MAX_STEPS,
    RETURN,
    RETURNED,
    YIELD,
    Call,
    Case,
    Step,
    Trace,
    Value,
)
from coach.trace.stepping import stepping_of
from coach.trace.values import Scope, is_a, is_canvas, short
from coach.verdict.results import Failure

SCOPES = 3  # how many of the calls in progress show their variables
PRELUDE = 300  # the most steps that are kept from before the call that fails
NO_STEPS = "This check runs none of the functions that you are working on."
NO_CALL = "Type a call above, and press Enter to step through it."
NO_DISPLAY = "This draws, and no window can open here."
# Loaded before any student's code runs, whose modules may hide the games' own.
STEPPINGS = {game: stepping_of(game) for game in COURSES}


class Enough(BaseException):
    """The run is ended, as there is no room for more steps."""


class Running:
    """What is known of one call in progress."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.place = -1  # among the calls, once it has a step
        self.statement = 0
        self.values: dict[str, Value] | None = None  # its variables, as last shown


class Tracer:
    def __init__(
        self, program: Program, student: ModuleType, path: str, source: str, case: Case
    ) -> None:
        """`student` is the module made from `source`, whose file is called `path`."""
        self.program = program
        self.student = student
        self.path = path
        self.case = case
        self.stepping = STEPPINGS[program.lesson.game]
        self.reading = Reading(source, program.lesson.source(), self.stepping.meanings)
        self.board = self.stepping.board(positions_of(program.lesson.game))
        self.awaited = case.failing
        self.running: list[Running] = []
        self.error: BaseException | None = None  # that is on its way out
        self.canvas: Any = None
        self.rolled = False
        self.forget()

    def forget(self) -> None:
        self.steps: list[Step] = []
        self.calls: list[Call] = []
        # Steps that show the same value share one copy, so it is sent only once.
        self.values: dict[Value, Value] = {}
        self.drawn = CanvasNow()
        self.cut = False

    def follow(self, check: Check, trial: Trial) -> None:
        self.trial = trial
        with suppress(Enough):
            watch(lambda: check.function(trial), self.wanted, self.note)

    def wanted(self, frame: FrameType) -> bool:
        code = frame.f_code
        if code.co_filename == self.path:
            frame.f_trace_lines = code.co_name not in self.case.over
            return not code.co_name.startswith("<")  # such as a comprehension
        if frame.f_back and frame.f_back.f_code.co_filename == self.path:
            module = frame.f_globals.get("__name__")
            self.rolled |= module == "random" and code.co_name != "__init__"
            if module == "tkinter":
                self.drawn.calls.add(code.co_name)
        return False

    def note(self, event: str, frames: list[FrameType], value: Any) -> None:
        frame = frames[-1]
        if event == "call":
            scope = self.stepping.scope(self.reading, frame.f_code.co_name)
            self.running.append(Running(scope))
            if len(frames) == 1:
                self.begin(frame)
        elif event == "line":
            self.error = None
            running = self.running[-1]
            line = frame.f_lineno
            statement = running.scope.uses.statements.get(line, 0)
            if not statement or statement != running.statement:
                self.add(LINE, frames, statement or line)
            running.statement = statement
        elif event == "exception":
            _, error, _ = value
            if isinstance(error, GeneratorExit):  # Python is only tidying up
                self.error = error
            elif error is not self.error and not isinstance(error, StopIteration):
                note = f"Line {frame.f_lineno} raises {type(error).__name__}."
                if type(error).__module__.startswith("coach"):
                    note = "The check stops it here."
                self.add(ERROR, frames, frame.f_lineno, note)
                self.error = error
        else:
            shown = frame.f_trace_lines or self.running[-1].place >= 0
            if shown and not self.error:
                line = self.running[-1].statement or frame.f_lineno
                waits = frame.f_lineno in self.running[-1].scope.uses.yields
                self.add(YIELD if waits else RETURN, frames, line, returned=value)
            self.running.pop()

    def begin(self, frame: FrameType) -> None:
        """Get ready for a call that the check makes."""
        self.error = None
        self.canvas = next(filter(is_canvas, frame.f_locals.values()), None)
        self.drawn.calls.add("delete")  # the check may have wiped it
        if self.awaited == (self.trial.call, self.trial.before):
            self.awaited = None
            if len(self.steps) > PRELUDE:
                self.forget()

    def game(self, frames: list[FrameType]) -> Any:
        """Return the game that is being played, or else a part of one, or None."""
        given = [*frames[0].f_locals.values()] if frames else []
        for name in self.stepping.scope.boards:
            for value in [*given, self.trial.game]:
                if is_a(value, name):
                    return value
        return None

    def add(
        self,
        event: str,
        frames: list[FrameType],
        line: int,
        note: str = "",
        returned: Any = None,
    ) -> None:
        if len(self.steps) >= MAX_STEPS:
            self.cut = True
            if self.awaited:
                return
            raise Enough
        game = self.game(frames)
        board = self.board.picture(game, self.trial.before)
        call = -1
        scopes = []
        drawing = None
        table = self.steps[-1].table if self.steps and event == END else None
        if frames:
            call = self.place_calls(frames, game)
            for depth in range(1, min(SCOPES, len(frames)) + 1):
                scope = self.running[-depth].scope
                scope.names = dict(frames[-depth].f_locals)
                scope.game = game
                if returned is not None and depth == 1:
                    scope.names[RETURNED] = returned
                    note = scope.argument(RETURNED)
                scopes.append(self.values_in(self.running[-depth], depth == 1))
                table = table or scope.table()
        if self.canvas:
            with suppress(Exception):  # their code may have destroyed the Canvas
                drawing = self.drawn.drawing(self.canvas)
        side = vars(self.student).get(CELL_SIZE)  # which a check may have changed
        if type(side) is not int or side < 1:
            side = 0
        self.steps.append(
            Step(event, line, call, scopes, board, drawing, note, table, side)
        )

    def place_calls(self, frames: list[FrameType], game: Any) -> int:
        """List the calls in progress that are not yet listed. Return the newest."""
        first = len(frames)
        while first and self.running[first - 1].place < 0:
            first -= 1
        for depth in range(first, len(frames)):
            code = frames[depth].f_code
            names = dict(frames[depth].f_locals)
            scope = self.running[depth].scope
            scope.names = names
            scope.game = game
            given = code.co_varnames[: code.co_argcount]
            text = f"{code.co_name}({', '.join(map(scope.argument, given))})"
            values = [scope.describe(n, names.get(n), scope.kind_of(n)) for n in given]
            cell = next((v.cells[0] for v in values if v.kind == CELL), None)
            caller = self.running[depth - 1].place if depth else -1
            self.running[depth].place = len(self.calls)
            again = not depth and self.can_run(text)
            self.calls.append(
                Call(text, code.co_name, caller, len(self.steps), cell, again)
            )
        return self.running[-1].place

    def can_run(self, text: str) -> bool:
        try:
            parts = list(ast.walk(ast.parse(text)))
        except SyntaxError:  # an argument was cut short, or cannot be written out
            return False
        names = {part.id for part in parts if isinstance(part, ast.Name)}
        cut = any(
            isinstance(part, ast.Constant) and part.value is ... for part in parts
        )
        return not cut and names <= {*vars(self.student), "game", "canvas", "set"}

    def values_in(self, running: Running, newest: bool) -> list[Value]:
        values = list(running.scope.values(with_game=newest))
        old = running.values
        if newest:
            running.values = {value.name: value for value in values}
            if old is not None:
                values = [
                    v if old.get(v.name) == v else v._replace(changed=True)
                    for v in values
                ]
        return [self.values.setdefault(value, value) for value in values]

    def trace(self, failure: Failure | None) -> Trace:
        """Return what has been recorded, with a last step that is an END."""
        steps = self.steps or [Step(END, 0, -1, (), "", note=NO_STEPS)]
        last = steps[-1]
        if last.event != END:
            line = last.line if last.event == ERROR or self.cut else 0
            steps = [*steps, last._replace(event=END, line=line, note="")]
        if failure:
            failure = Failure(
                failure.advice, line=failure.line, fix=failure.fix, error=failure.error
            )
        return Trace(
            steps,
            self.calls,
            self.program.lesson.game,
            self.program.source,
            cut=self.cut,
            rolled=self.rolled,
            failure=failure,
        )

    def run_lines(self, trial: Trial) -> None:
        """Run a case's own lines, as a check would."""
        if self.case.picture:
            trial.board(self.case.picture)
        names = {**vars(self.student), "game": trial.game}
        answers = []
        for statement in ast.parse(self.case.lines, "<typed>").body:
            text = ast.unparse(statement)
            if "canvas" in text:
                names["canvas"] = self.canvas = trial.screen.canvas
            trial.call = text
            if not self.steps or not isinstance(statement, ast.Expr):
                self.add(LINE, [], 0, f"Next is `{text}`")
            if not isinstance(statement, ast.Expr):
                exec(text, names)
            elif (value := eval(text, names)) is not None:
                answers.append(f"`{text}` is `{short(value)}`.")
            trial.game = names["game"]
        self.add(END, [], 0, " ".join(answers) if self.case.lines else NO_CALL)


def record(context: Context, case: Case) -> list[Trace]:
    """Return a trace of the student's code, and then any of the kit's."""
    session = Session(context)
    program = context.program
    traces: list[Trace] = []

    def run(source: str) -> None:
        context.start_afresh()
        student = session.load(source)
        tracer = Tracer(program, student, session.path, source, case)
        check = Check(program.lesson, "", "", tracer.run_lines)
        if case.check:
            check = session.check_named(case.lesson, case.check)
        context.last_words = lambda why: Done([*traces, tracer.trace(why)])
        traced = check._replace(
            task="", function=lambda trial: tracer.follow(check, trial)
        )
        try:
            failure = session.run_check(traced, student)
        except NotChecked:
            failure = Failure(NO_DISPLAY)
        traces.append(tracer.trace(failure))

    run(program.source)
    if case.compare and not traces[0].cut:
        run(program.lesson.source())
    return traces
