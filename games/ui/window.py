"""The window that every game runs in. `ui/view.py` says how a game plugs in.

It is always in one state: "title", "ready" (a game waiting for its first input),
"playing", "paused", "over", "closing" or "error". The clock runs only in "playing".
"""

import os
import sys
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from types import SimpleNamespace as Options
from types import TracebackType

from ui import theme
from ui.choices import Number
from ui.controls import IN_PLAY, Controls
from ui.keyboard import Keyboard
from ui.menu import Button
from ui.pen import font, new_canvas
from ui.record import Record
from ui.screens import HEIGHT, WIDTH, Screens
from ui.ticker import Ticker
from ui.view import View
from ui.watch import Watch


def new_root(name: str) -> tuple[tk.Tk, int, int]:
    """Return a window that suits the screen, with its width and height."""
    if sys.platform == "win32":
        import ctypes

        with suppress(OSError):  # without this, a HiDPI screen blurs the window
            ctypes.windll.shcore.SetProcessDpiAwareness(1)
    root = tk.Tk()
    across, down = root.winfo_screenwidth(), root.winfo_screenheight()
    scale = min(0.95 * across / WIDTH, 0.85 * down / HEIGHT)
    width, height = round(WIDTH * scale), round(HEIGHT * scale)
    root.title(f"{name} - Gridcade")
    root.configure(background=theme.BACKGROUND)
    root.geometry(f"{width}x{height}")
    root.minsize(WIDTH // 2, HEIGHT // 2)
    return root, width, height


class Window:
    """Opens on the title screen or, with --board or --watch, on a game."""

    def __init__(self, view: View, options: Options) -> None:
        self.view, self.options = view, options
        self.root, width, height = new_root(view.name)
        self.canvas = new_canvas(self.root)
        self.screens = Screens(self.root, view)
        self.note = tk.Label(self.root, background=theme.YELLOW, foreground=theme.FIELD)
        self.keyboard = Keyboard()
        self.watch = Watch(options.watch)
        between = view.draw if view.glides else None
        self.ticker = Ticker(self.root, view.interval, self.tick, between)
        self.state = "title"
        self.problem = ""  # why a game could not start, or the error that stopped it
        self.size = (0, 0)
        view.attach(self)
        self.record = Record(view, counts=False)
        self.bind_events()
        self.resize(width, height)
        if options.board or options.watch:
            self.start()

    def bind_events(self) -> None:
        root = self.root
        root.report_callback_exception = self.show_error
        root.protocol("WM_DELETE_WINDOW", self.close)
        root.bind("<Configure>", self.configured)
        self.controls = Controls(self)

    def run(self) -> None:
        self.root.focus_force()
        try:
            self.root.mainloop()
        except KeyboardInterrupt:
            self.close()

    # Changes of state

    def enter(self, state: str) -> None:
        self.state, self.entered = state, monotonic()
        self.screens.menu.chosen = 0
        if state == "playing":
            self.ticker.run()
        else:
            self.ticker.stop()
        self.draw_screen()

    def leave_game(self) -> None:
        """Keep the score of a game that is given up, and clear the note."""
        self.say("" if self.record.save() else self.record.news)
        self.problem = ""

    def start(self) -> None:
        """Begin a new game with the chosen settings."""
        self.leave_game()
        self.ticker.reset()
        try:
            for choice in self.view.choices():
                if isinstance(choice, Number):
                    choice.check()
            self.record = Record(self.view, counts=not self.options.practice)
            self.view.new_game()
        except ValueError as error:
            self.problem, self.state = str(error), "title"
            self.record.counts = self.watch.on = False
            self.draw_screen()
            return
        except Exception:
            self.record.counts = False  # the view still holds the game before
            raise
        self.hand_over(waits=self.view.waits or bool(self.options.board))
        self.layout()
        self.refresh()

    def hand_over(self, waits: bool) -> None:
        """Give the game to whoever is to play it. The computer never waits."""
        self.watch.plan.clear()
        if self.watch.on:
            self.record.forfeit("No record: the computer played.")
        self.enter("ready" if waits and not self.watch.on else "playing")

    def swap_player(self) -> None:
        """Let the computer play, or take over from it. With no game on, begin one."""
        self.watch.on = not self.watch.on
        if self.state not in (*IN_PLAY, "paused"):
            return self.start()
        self.view.let_go()
        self.hand_over(waits=True)
        self.refresh()

    def show_title(self) -> None:
        self.leave_game()
        self.record = Record(self.view, counts=False)
        self.watch.on = False
        self.enter("title")

    def say_goodbye(self) -> None:
        self.leave_game()
        self.watch.on = False
        self.enter("closing")

    def pause(self) -> None:
        if self.state in IN_PLAY:
            self.view.let_go()
            self.enter("paused")
            self.view.draw()

    def resume(self) -> None:
        self.enter("playing")

    def close(self) -> None:
        self.ticker.stop()
        try:
            self.record.save()
        finally:
            self.state = "closed"
            self.root.destroy()

    def show_error(
        self, _: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """Stop the game and say what went wrong, and on which line."""
        import traceback

        if isinstance(error, KeyboardInterrupt):
            return self.close()
        if sys.stderr:  # pythonw has none
            traceback.print_exception(error)
        self.problem = f"{type(error).__name__}: {error}"[:300]
        for place in traceback.extract_tb(trace)[-1:]:
            file = os.path.basename(place.filename)
            self.problem += f"\nin {place.name} ({file}, line {place.lineno})"
        self.enter("error")

    # Input

    def tick(self) -> None:
        self.view.tick()
        self.refresh()

    def act(self, action: Callable[[], object]) -> None:
        """Pass an input to the game. The first one starts a game that is waiting."""
        if self.state == "ready":
            self.enter("playing")
        action()
        self.refresh()

    def on(self, event: str, action: Callable[["tk.Event[tk.Canvas]"], object]) -> None:
        """Call `action` for a mouse event on a game that is in play or over."""

        def handle(event: "tk.Event[tk.Canvas]") -> None:
            if self.state == "over" or self.state in IN_PLAY and not self.watch.on:
                self.act(lambda: action(event))

        self.canvas.bind(event, handle)

    def configured(self, event: "tk.Event[tk.Misc]") -> None:
        if event.widget is self.root and (event.width, event.height) != self.size:
            self.resize(event.width, event.height)

    # Drawing

    @property
    def scale(self) -> float:
        return self.screens.scale

    def resize(self, width: int, height: int) -> None:
        self.size = (width, height)
        self.screens.resize(max(width, WIDTH // 2), max(height, HEIGHT // 2))
        self.note.configure(font=font(theme.SMALL * self.scale))
        self.draw_screen()
        if self.state not in ("title", "error"):
            self.layout()
            self.view.draw()

    def layout(self) -> None:
        self.canvas.delete("all")
        self.canvas.place(width=self.screens.width, height=self.screens.height)
        self.view.layout(self.screens.width, self.screens.height)

    def refresh(self) -> None:
        """Draw the game, and notice if it has ended."""
        if self.state not in (*IN_PLAY, "over"):
            return
        self.view.draw()
        if self.state != "over" and self.view.status() != "playing":
            self.record.save()
            self.enter("over")
        elif self.state == "playing":
            self.ticker.run()

    def say(self, words: str) -> None:
        self.note.configure(text=words, padx=12, pady=3)
        if words:
            self.note.place(relx=0.5, anchor="n")
        else:
            self.note.place_forget()

    def draw_screen(self) -> None:
        """Draw whatever this state puts in front of the game."""
        if self.state == "closed":
            return
        screens, view, fill = self.screens, self.view, self.screens.menu.fill
        menu = Button("Menu", "M", self.show_title)
        again = Button(
            "Watch again" if self.watch.on else "Play again", "R", self.start
        )
        ended = self.state == "closing" or self.state == "over" and self.watch.on
        screens.draw_keys(self.watch, shown=not ended)
        if self.state == "title":
            fill([*view.choices(), Button("Play", "", self.start)])
            best = f"Best  {Record(view, counts=False).text()}"
            screens.title(best, self.problem)
        elif self.state == "paused":
            restart = Button("Restart", "R", self.start)
            fill([Button("Resume", "P", self.resume), restart, menu])
            if view.pause_covers:
                screens.card("Paused", "", "", hides=view.pause_hides)
            else:
                screens.banner("Paused", "Press P to go on.", "")
        elif self.state == "over":
            fill([again, menu])
            covers = view.end_covers and view.status() != "won"  # a win is worth seeing
            show = screens.card if covers else screens.banner
            show(*view.ending(), self.record.news)
        elif self.state == "closing":
            fill([Button("Close", "Esc", self.close), menu])
            whose = "Final" if self.record.excuse else "Your"
            score = f"{whose} score: {view.result_text(view.result() or 0)}"
            screens.card("Thanks for playing", score, self.record.news, hides=True)
        elif self.state == "error":
            fill([again, menu])
            screens.card("Something went wrong", self.problem, "")
        else:
            fill([])
            screens.hide()
