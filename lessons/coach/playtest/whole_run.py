"""Run the student's whole file as `__main__`, in a hidden window, and judge it."""

import operator
import re
import sys
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from coach.checks.session import Session, slip_in_checks
from coach.playtest import causes
from coach.playtest.player import PATIENCE, RUNNING, Player
from coach.sandbox.hidden.clock import exists
from coach.sandbox.hidden.program import Closed, Crashed
from coach.sandbox.hidden.snapshot import items_of
from coach.sandbox.inside.limits import Stopped
from coach.sandbox.inside.person import ANSWERS
from coach.sandbox.patches import Patches
from coach.source.definitions import DOCSTRING, replace, same_code, texts
from coach.source.given import as_given
from coach.source.starters import tasks_up_to
from coach.verdict.results import DONE, FAILED, Failure, Run

MAX_SUSPECTS = 4
UNFILLED = r'(?<![f"])"([^"\n]*\{[\w.()]+\}[^"\n]*)"'
TIMER_CALLS = (
    "This timer cannot make its call. `after` takes the wait, a function's name with "
    "no brackets, and then each of its arguments."
)
NOT_AS_BUILT = (
    "The checks could not play your game. They look for a part that the lesson gave "
    "it, and that part has gone or changed."
)
Script = Callable[[Player], None]


class Finished(BaseException):
    """The player has seen enough."""


def why_blank(player: Player) -> Failure | None:
    """Return why a player would see no picture."""
    if not player.canvases:
        return Failure("The window opens with no Canvas in it.")
    player.window.update_idletasks()
    for canvas in player.canvases:
        part: tk.Misc = canvas
        while part.winfo_manager() not in ("", "wm") and part.master:
            part = part.master
        if not part.winfo_manager():
            advice = f"A {part.winfo_class()} does not show, for it is not in place."
            failure = causes.unbracketed(player.limits.source, "pack", advice)
            advice += " Call its `pack()`, which puts it in the window."
            return failure or Failure(advice, line=player.lines[canvas])
    canvas = player.canvas
    if player.window.state() == "withdrawn":
        return Failure("The window is hidden by `withdraw`, and never shown again.")
    if not canvas.find_all():
        if line := player.wiped.get(canvas):
            advice = "The window stays blank: this line wipes what has just been drawn."
            return Failure(f"{advice} Wipe first, and then draw.", line=line)
        advice = "The window opens, but nothing is drawn in it."
        failure = causes.unbracketed(player.limits.source, "tick", advice)
        advice += " `main` must draw, or start the timer that does, before `mainloop`."
        return failure or Failure(advice)
    return None


def require_filled_in(player: Player) -> None:
    """Fail if the window shows a name in curly brackets, in place of its value."""
    for found in re.finditer(UNFILLED, source := player.limits.source):
        words = [i.options.get("text") for c in player.canvases for i in items_of(c)]
        if found[1] in words:
            line = source.count("\n", 0, found.start()) + 1
            raise Failure(
                f"The window shows {found[0]}, curly brackets and all. To fill in the "
                "value, put an `f` before the first quote.",
                line=line,
                fix=source.split("\n")[line - 1].replace(found[0], f"f{found[0]}"),
            )


class WholeRun:
    """One run. With no `script`, the program need only start and meet no error."""

    def __init__(
        self, session: Session, script: Script | None, patience: float, picture: bool
    ) -> None:
        self.session, self.script, self.patches = session, script, Patches()
        self.student = session.new_module("__main__")
        self.player = Player(self.student, session.limits, self.patches, patience)
        self.player.wants_picture = picture
        self.failure: Failure | None = None
        self.script_error: Exception | None = None
        self.playing = self.played = False
        self.updates = 0
        self.patches.put(tk, "_default_root", None)
        self.patches.put(tk, "mainloop", self.mainloop)
        self.patches.put(tk.Misc, "mainloop", lambda _, n=0: self.mainloop(n))
        self.patches.after(tk.Misc, "update", self.note_update)

    def note_update(self, _: object) -> None:
        """A program may turn its own loop, with `update`. Then it is only watched."""
        self.updates += 1
        if not self.playing and self.player.clock.now > 10 and self.updates > 10:
            self.finish()

    def mainloop(self, n: int = 0) -> None:
        operator.index(n)  # as the real one does
        if self.played:  # and they have opened another window
            raise Finished
        if self.playing:
            return
        player, self.playing = self.player, True
        player.closed, player.doing = False, RUNNING
        player.note_timer(line=0)
        line = self.session.limits.line()
        try:
            self.play()
        except Failure as failure:
            self.failure = causes.too_late(self.session.program.source, line, failure)
        except Closed:
            if player.status not in ("lost", "won"):
                advice = f"The window closes by itself {player.doing}."
                self.failure = player.complaint or Failure(advice, line=player.line)
                self.playing = False
                return  # it may have been a menu, with the game still to come
        except Crashed:
            pass
        except Exception as error:
            self.script_error = error
        if self.failure or self.script_error or player.errors:
            self.finish()
        self.close_window()

    def close_window(self) -> None:
        """Close it as a player would, for the rest of their program must work too."""
        player, self.played = self.player, True
        if not player.picture:
            player.take_picture()
        player.doing, player.line = "after its window has closed", 0
        self.session.limits.begin()
        for window in list(player.lines):
            if isinstance(window, tk.Tk) and exists(window):
                window.destroy()

    def finish(self) -> NoReturn:
        """End the run, while their images are still held."""
        self.played = True
        if not self.player.picture:
            self.player.take_picture()
        raise Finished

    def play(self) -> None:
        player, self.failure = self.player, None
        player.do(lambda: None)
        self.require_callbacks()
        if not self.script:
            with suppress(Closed):
                player.wait()
            return
        if blank := why_blank(player):
            player.get_going(lambda: not why_blank(player), blank)
        require_filled_in(player)
        self.script(player)
        self.require_callbacks()

    def require_callbacks(self) -> None:
        """Look at each, since no script knows of a student's own buttons and keys."""
        for line, callback in self.player.callbacks.items():
            source = self.player.limits.source
            if line and (failure := causes.never_called(source, line, callback)):
                raise failure

    def verdict(self) -> Run:
        session, player = self.session, self.player
        session.limits.begin()
        with self.patches:
            try:
                session.execute(session.program.source, self.student)
            except (Finished, Stopped):
                pass
            except SystemExit as leaving:
                if isinstance(leaving.code, str) and not self.played:
                    self.failure = Failure(
                        f"Your game stops at once, and says: {leaving.code}"
                    )
            except BaseException as error:
                if not self.failure:
                    player.errors.append(error)
            broken = session.limits.broken
            if not player.picture:
                player.take_picture()
        failure = broken or self.crash() or self.failure or self.unplayable()
        session.slow |= player.slow
        return Run(FAILED if failure else DONE, failure, player.picture)

    def crash(self) -> Failure | None:
        player, source = self.player, self.session.program.source
        if not player.errors:
            return None
        error = player.errors[0]
        failure = causes.below_guard(source, error) or self.session.explain(error)
        if not failure.line and isinstance(error, TypeError):  # it was never entered
            is_a_timer = player.doing == RUNNING
            failure.advice = TIMER_CALLS if is_a_timer else causes.EVENT_CALLS
        failure.setting = f"Your game meets an error {player.doing}. "
        failure.advice = failure.setting + failure.advice
        failure.line = failure.line or player.line
        return failure

    def unplayable(self) -> Failure | None:
        if error := self.script_error:
            return Failure(NOT_AS_BUILT, error=f"{type(error).__name__}: {error}")
        if self.played:
            return None
        source = self.session.program.source
        if self.player.lines:
            return causes.no_mainloop(source)
        return causes.no_window(source) if self.script else None


def require_sound_script(session: Session, script: Script | None) -> None:
    """Raise CannotCheck if the script meets an error on the kit's own game too."""
    with session.trying_text(session.program.lesson.source()):
        session.context.start_afresh()
        whole = WholeRun(session, script, PATIENCE, picture=False)
        whole.verdict()
    if whole.script_error:
        raise slip_in_checks(whole.script_error, session.program.lesson)


def run_whole(
    session: Session, script: Script | None, patience: float, picture: bool
) -> Run:
    """Run the program. If it asks questions and then fails, try other answers."""
    runs: list[Run] = []
    progress: list[tuple[bool, int]] = []
    for attempt in range(len(ANSWERS) + 1):
        session.context.start_afresh(attempt)
        whole = WholeRun(session, script, patience, picture)
        run = whole.verdict()
        if whole.script_error and patience == PATIENCE:
            require_sound_script(session, script)
        if not run.failure or not session.typist.asked:
            return run
        runs.append(run)
        progress.append((whole.played, len(whole.player.lines)))
    return runs[progress.index(max(progress))]  # the one that got furthest


def change_to_blame(session: Session, script: Script, failure: Failure) -> str:
    """Return words on a change to given code without which the game does play."""
    if failure.fix:
        return ""
    program = session.program
    tasks = tasks_up_to(program.game, program.number)
    changed = [
        (name, mine, given)
        for name, mine in texts(program.source).items()
        if name not in [DOCSTRING, *tasks]
        and (given := as_given(name, mine, program.game, program.number))
        and not same_code(given, mine)
    ]
    for name, mine, given in changed[:MAX_SUSPECTS]:
        with session.trying_text(replace(program.source, given, [name])):
            plays = not run_whole(session, script, PATIENCE, False).failure
        if plays:
            own = [line.strip() for line in mine.split("\n")]
            gone = [n for line in given.split("\n") if (n := line.strip()) not in own]
            had = f", with `{gone[0]}`" if len(gone) == 1 else ""
            return f" It plays if `{name}` is as the lesson gave it{had}."
    return ""


def run_among_neighbours(session: Session, script: Script | None, run: Run) -> Run:
    """Run it again if a file beside it has the name of one of Python's modules.

    This process has those loaded already, where a fresh Python would find the file.
    """
    loaded = list(sys.modules)
    later = loaded[loaded.index("site") + 1 :]  # the rest come before any file
    ours = {path.stem for path in session.context.scratch.folder.glob("*.py")}
    names = sorted(ours & sys.stdlib_module_names & set(later))
    if not names or run.failure:
        return run
    kept = dict(sys.modules)
    for name in names:
        session.context.start_afresh()
        for other in set(names) - {name}:  # one at a time, to know which is to blame
            (session.context.scratch.folder / f"{other}.py").unlink()
        for other in later:
            if name == "tkinter" or "tkinter" not in other:  # it must stay hidden
                sys.modules.pop(other, None)
        failure = session.attempt(session.program.source)
        sys.modules.update(kept)
        del sys.modules[name]
        failure = failure or run_whole(session, script, PATIENCE, False).failure
        sys.modules.update(kept)
        if failure:
            advice = (
                f"There is a file called {name}.py in your game's folder. Python loads "
                f"it in place of its own `{name}`, and that breaks your game. Rename "
                f"it, perhaps to my_{name}.py."
            )
            return Run(FAILED, Failure(advice), run.picture)
    return run
