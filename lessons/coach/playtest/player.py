"""Play a program in its hidden window, and say what a player would see go wrong.

A course's tests/lessons/GAME/whole_program.py says how, in `play(player, lesson)`:

    player.press("Left")
    player.expect(lambda: player.game.piece.column == 2, "Left does nothing.")
"""

import builtins
import copy
import re
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from tkinter import ttk
from types import ModuleType
from typing import Any

from coach.checks.diagnose import lines_defining
from coach.sandbox.hidden.program import Closed, HiddenProgram, widgets_in
from coach.sandbox.hidden.snapshot import size_of
from coach.sandbox.inside.limits import Limits
from coach.sandbox.patches import Patches
from coach.sandbox.timers import Timer
from coach.verdict.results import Failure

AT_ONCE = 0.1  # seconds in which a key or a click must be answered
PATIENCE = 10  # seconds for which a player waits for something to happen
MAX_TIMERS = 1000  # fired in one wait
RUNNING = "as it runs"  # what a game is doing when no key or click has set it off
FREEZES = (
    "The game keeps freezing in the middle of play, for input() waits until somebody "
    "types in the terminal."
)


class Player(HiddenProgram):
    def __init__(
        self, student: ModuleType, limits: Limits, patches: Patches, patience: float
    ) -> None:
        super().__init__(student, limits, patches)
        self.patience = patience
        self.clicked: tk.Misc | None = None  # unless the last thing done was a key
        self.keysym = ""  # the last key
        self.place = 0, 0  # of the last click
        self.least_wait = 0.01  # seconds between steps; a bot can do with less
        self.typed: list[int] = []  # the lines on which play has stopped for input()
        self.timer_line = 0  # on which the timer that last fired was set
        self.status_after_timer = ""
        self.complaint: Failure | None = None  # unless another window takes over
        patches.after(tk.Misc, "wait_window", self.note_waiting)
        patches.after(builtins, "input", self.note_input)

    def note_waiting(self, widget: tk.Misc, window: tk.Misc | None = None) -> None:
        self.dismiss(window or widget)

    def note_input(self, *_: object) -> None:
        """Stop a game that keeps waiting for typing. It may ask between games."""
        is_playing = self.game and self.status in ("", "playing")
        is_answering_a_key = self.keysym and not self.clicked and self.doing != RUNNING
        if is_playing and not is_answering_a_key:
            self.typed.append(self.limits.line())
            if self.typed.count(self.typed[-1]) > 1:
                self.limits.stop(FREEZES)

    @property
    def status(self) -> str:
        return getattr(self.game, "status", "")

    def note_timer(self, line: int) -> None:
        self.timer_line, self.status_after_timer = line, self.status

    def line_of(self, function: str) -> int:
        return max(lines_defining(self.limits.source, function), default=0)

    # What a player can do

    def press(self, keysym: str) -> None:
        """Press a key and let it go."""
        name = {"Return": "Enter"}.get(keysym, keysym.title())
        self.act(f"when {name} is pressed", None)
        self.keysym = keysym
        self.do(partial(self.bindings.send_key, self.window, keysym, "KeyPress"))
        earlier = set(self.clock.timers)
        self.do(partial(self.bindings.send_key, self.window, keysym, "KeyRelease"))
        for name, timer in self.clock.waiting().items():
            if name not in earlier and timer.due < self.clock.now + AT_ONCE:
                self.fire(self.clock.timers.pop(name))  # to be sure of the release

    def click(
        self, x: float, y: float, right: bool = False, canvas: tk.Canvas | None = None
    ) -> None:
        """Click on what is drawn at x, y."""
        on: Any = canvas or self.canvas
        x, y = x - on.canvasx(0), y - on.canvasy(0)
        self.act("at a right-click" if right else "at a click", on)
        self.place = round(x), round(y)
        self.do(lambda: self.bindings.send_click(on, round(x), round(y), right))

    def act(self, doing: str, clicked: tk.Misc | None) -> None:
        self.doing, self.clicked = doing, clicked
        self.heard, self.lead, self.line = False, "", 0
        self.drawn_on.clear()

    def dismiss(self, window: tk.Misc) -> None:
        """Fill in a window's empty boxes, and press its first Button."""
        widgets = widgets_in(window)
        for box in [w for w in widgets if isinstance(w, tk.Entry) and not w.get()]:
            box.insert(0, "15")
        if buttons := [w for w in widgets if isinstance(w, tk.Button | ttk.Button)]:
            buttons[0].invoke()

    def wait_for(self, condition: Callable[[], object], seconds: float) -> bool:
        """Fire timers until `condition` holds. Return False if the time runs out."""
        until = self.clock.now + seconds
        for _ in range(MAX_TIMERS):
            if condition():
                return True
            if not (timer := self.clock.next_timer(until)):
                break
            self.fire(timer)
            self.note_timer(timer.line)
        return False

    def fire(self, timer: Timer) -> None:
        event = self.doing, self.line
        self.doing, self.line = RUNNING, timer.line
        self.do(partial(self.call, timer.action))
        self.doing, self.line = event

    def wait(self) -> None:
        """Let a moment go by, in which each timer that is soon due fires."""
        dues = [timer.due - self.clock.now for timer in self.clock.waiting().values()]
        last = max([due for due in dues if due < 2], default=0)
        self.wait_for(lambda: False, last + 1e-6)

    def skip(self, rule: Callable[[Any], object], doing: str) -> None:
        """Move the game on by one of its own rules, with no time spent on drawing."""
        self.doing = doing
        self.do(partial(self.call, partial(rule, self.game)))

    def ignore(self, *functions: str) -> None:
        """Let no timer or binding call these functions, which would do too much."""
        self.clock.ignored.update(functions)

    def get_going(self, condition: Callable[[], object], complaint: Failure) -> None:
        """Get past a countdown or a start screen of their own, or raise `complaint`."""
        self.complaint = complaint
        nudges: list[Callable[[], object]] = [lambda: None]
        drawn = self.canvases and self.canvas.find_all()
        if self.patience == PATIENCE and (drawn or self.words()):
            nudges += [partial(self.press, "Return"), partial(self.press, "space")]
            if drawn:
                nudges.append(partial(self.click, 100, 100))
            root = self.window.nametowidget(".")
            nudges += [partial(self.do, partial(self.dismiss, root))]
        for nudge in nudges:
            nudge()
            if self.wait_for(condition, self.patience):
                self.complaint = None
                return
        raise complaint

    # What a player expects

    def find_game(self) -> None:
        """Fail unless a Game gets drawn. From then on it is `player.game`."""
        if self.game is None:
            advice = "The game is never drawn. `main` must draw it, or start its timer."
            self.get_going(lambda: self.game is not None, Failure(advice))

    def expect_in_view(self, rows: range, columns: range) -> None:
        """Fail unless the middle of each of these cells can be seen."""
        canvas: Any = self.canvas
        canvas.update_idletasks()
        width, height = map(min, size_of(canvas), size_of(self.window))
        size = self.student.CELL_SIZE
        for axis, cells, start, length in (
            ("x", columns, canvas.canvasx(0), width),
            ("y", rows, canvas.canvasy(0), height),
        ):
            first, last = cells.start * size, cells.stop * size
            if start > first + size / 2 or start + length < last - size / 2:
                raise Failure(
                    f"Part of the game is out of sight. It is drawn from {axis} = "
                    f"{first} to {last}, but this Canvas shows only {start:.0f} to "
                    f"{start + length:.0f}. Look at its size, and at the window's.",
                    line=self.lines[canvas],
                )

    def require(self, condition: object, otherwise: str, function: str) -> None:
        """Fail unless `condition` holds, and point to the function that sees to it."""
        if not condition:
            advice = f"{otherwise} It is `{function}` that must see to that."
            raise Failure(advice, line=self.line_of(function))

    def expect_visible(self, *colours: str) -> None:
        """Fail if any of these constants is the colour of the Canvas itself."""
        for name in colours:
            if vars(self.student).get(name) == self.canvas["bg"]:
                advice = f"What is drawn in {name} cannot be seen on this background."
                raise Failure(advice, line=self.line_of(name))

    def expect_binding(self, keysym: str, otherwise: str) -> None:
        """Fail unless a key has a binding, for one that would do too much to press."""
        if not self.bindings.scripts(self.window, keysym, "KeyPress"):
            why, line = self.bindings.why_unheard(None)
            raise Failure(f"{otherwise} {why}", line=line)

    def wanted(self) -> str:
        """Return words on what the last key's or click's binding should pass on."""
        if self.clicked:
            x, y = self.place
            return f" The click was at x = {x}, y = {y}."
        test = rf"(?i)(?:==|in) *[\[(]?[\"']({self.keysym})[\"']"
        if found := re.search(test, self.limits.source):
            return f" Your code looks for this key as {found[1]!r}."
        return ""

    def expect(self, condition: Callable[[], object], otherwise: str) -> None:
        """Fail unless the last key or click has brought about `condition`."""
        if self.wait_for(condition, AT_ONCE):
            return
        if not self.heard:
            why, line = self.bindings.why_unheard(self.clicked)
            raise Failure(f"{otherwise} {why}", line=line)
        lead = self.lead or "none of your functions"
        why = f"It reaches this binding, which calls {lead}.{self.wanted()}"
        raise Failure(f"{otherwise} {why}", line=self.line)

    def expect_shown(self, before: object, otherwise: str) -> None:
        """Fail unless the last key or click has changed how the window `looks`."""
        if not self.wait_for(lambda: self.looks() != before, AT_ONCE):
            what = "draws the same picture" if self.drawn_on else "draws nothing"
            why = f"This binding calls {self.lead}, which {what}."
            raise Failure(f"{otherwise} {why}", line=self.line)

    def expect_drawn(self, what: str, **parts: object) -> None:
        """Fail unless `draw` shows a change to these parts of the game."""
        game, draw = self.game, partial(self.student.draw, self.canvas)
        other = copy.copy(game)
        vars(other).update(parts)
        looks = []
        for each in (other, game):
            self.do(partial(self.call, partial(draw, each)))
            looks.append(self.looks())
        self.game = game
        self.require(looks[0] != looks[1], f"{what} does not show.", "draw")

    def expect_to_leave(self, keysym: str, otherwise: str) -> None:
        """Fail unless a key closes the window."""
        with suppress(Closed):
            self.press(keysym)
            self.expect(lambda: False, otherwise)

    def expect_motion(self, place: Callable[[], object], otherwise: str) -> None:
        """Fail unless `place()` changes with no key pressed, by just one timer."""
        before = place()
        if not self.wait_for(lambda: place() != before, self.patience):
            raise self.why_still(otherwise)
        self.expect_one_tick()

    def expect_one_tick(self) -> None:
        ticks = [t for t in self.clock.waiting().values() if "tick" in t.names]
        if ticks and ticks[0].wait < self.least_wait:
            raise Failure(
                "The game runs too fast to play. This timer counts in thousandths of a "
                f"second, and it waits for only {ticks[0].wait * 1000:.0f}.",
                line=ticks[0].line,
            )
        if len(ticks) > 1:
            raise Failure(
                f"The game runs too fast, for {len(ticks)} timers are each calling "
                "`tick`. Call it once, in `main`: after that it sets its own timer.",
                line=ticks[-1].line,
            )

    def expect_first_motion(self, place: Callable[[], object], otherwise: str) -> None:
        """Get the game going, and fail unless the picture then follows `place()`."""
        before, looked, items = place(), self.looks(), self.canvas.find_all()
        if not self.wait_for(lambda: place() != before, self.patience):
            self.get_going(lambda: place() != before, self.why_still(otherwise))
        if not self.wait_for(lambda: self.looks() != looked, self.patience):
            raise Failure(
                "The game moves on each time that this timer runs, but the picture "
                "stays the same.",
                line=self.timer_line,
            )
        now = self.canvas.find_all()
        if len(now) > len(items) + 20 and set(now) > set(items):
            raise Failure(
                "Each picture is drawn on top of the last, and nothing is wiped, so "
                'the game gets ever slower. Begin `draw` with `canvas.delete("all")`.',
                line=self.line_of("draw"),
            )
        self.expect_one_tick()

    def why_still(self, seen: str) -> Failure:
        """Add to what a player has seen the reason why time changes nothing."""
        status, line = self.status_after_timer, self.timer_line
        when = f' while the status was "{status}"' if status else ""
        if waiting := list(self.clock.waiting().values()):
            timer = next((t for t in waiting if "tick" in t.names), waiting[0])
            line, wait = timer.line, timer.due - self.clock.now
            why = "This timer runs, but does not move the game on show."
            if wait > 2:
                why = (
                    f"After {self.patience:.0f} seconds, this timer has {wait:.0f} "
                    "more to wait. It counts in thousandths of a second."
                )
        elif line:
            why = (
                f"The timer stopped{when}. `tick` must reach its `after` every time, "
                "or nothing calls it again."
            )
        else:
            line = self.line_of("tick")
            why = (
                f"No timer was set{when}. `main` must call `tick` once, "
                "and `tick` must reach its `after` every time."
            )
        return Failure(f"{seen} {why}", line=line)
