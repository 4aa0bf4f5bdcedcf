"""The child's job of trying challenges. Each gets a hidden run of the whole program."""

import builtins
from collections.abc import Callable

from coach.checks.finding import functions_in
from coach.checks.session import Session
from coach.playtest.player import PATIENCE, Player
from coach.playtest.probe import NotYet, Probe
from coach.playtest.whole_run import run_whole
from coach.sandbox.hidden.canvas import hidden_root
from coach.sandbox.inside.context import Context
from coach.sandbox.messages import Alive
from coach.sandbox.patches import Patches
from coach.verdict.challenges import checks_file
from coach.verdict.results import CannotCheck

NO_DISPLAY = "It could not be checked, because no window can open here."
NOT_REACHED = "It could not be checked, because `mainloop` is never called."


def try_challenges(context: Context, names: list[str]) -> list[str]:
    """Return what each of these checks says: "" if it passes, or else why not."""
    if not hidden_root():
        return [NO_DISPLAY] * len(names)
    session = Session(context)
    checks = functions_in(checks_file(context.program.lesson))
    said = []
    for name in names:
        context.send(Alive())  # which ends the job if it has been cancelled
        said.append(outcome(session, checks[name]))
    return said


def outcome(session: Session, check: Callable[[Probe], None]) -> str:
    printed: list[str] = []
    said = NOT_REACHED

    def note(*values: object, **_: object) -> None:
        printed.extend(" ".join(map(str, values)).splitlines())

    def script(player: Player) -> None:
        nonlocal said
        try:
            check(Probe(player, printed))
        except NotYet as why:
            said = f"Not yet. {why}"
        else:
            said = ""

    with Patches() as patches:
        patches.after(builtins, "print", note)
        try:
            failure = run_whole(session, script, PATIENCE, picture=False).failure
        except CannotCheck as trouble:
            return trouble.advice
    return failure.advice_with_line if failure else said
