"""A student's program as it runs in a hidden window: what it shows, and its errors."""

import sys
import tkinter as tk
from collections.abc import Callable
from tkinter import ttk
from types import FrameType, ModuleType
from typing import Any, NamedTuple

from coach.sandbox.hidden.bindings import Bindings
from coach.sandbox.hidden.clock import Clock, exists
from coach.sandbox.hidden.fonts import keep_font
from coach.sandbox.hidden.snapshot import glance_at, items_of, picture_of
from coach.sandbox.inside.limits import Limits, Stopped
from coach.sandbox.patches import Patches
from coach.sandbox.timers import names_of
from coach.verdict.results import Failure, Picture

NOT_KEPT = (
    "This picture does not show, because nothing keeps it: Python throws it away when "
    "its function ends. Load it once, in `main`, and keep it in a dictionary."
)


class Closed(Exception):
    """The program has closed its window."""


class Crashed(Exception):
    """The program has met an error, which is in its `errors`."""


class Callback(NamedTuple):
    """What Tk was given to call later, which may not be a function at all."""

    function: Any
    cause: str  # "click", "event" or "timer"


def widgets_in(parent: tk.Misc) -> list[tk.Misc]:
    inner = [each for child in parent.winfo_children() for each in widgets_in(child)]
    return [parent, *inner]


class HiddenProgram:
    def __init__(self, student: ModuleType, limits: Limits, patches: Patches) -> None:
        self.student, self.limits = student, limits
        self.clock = Clock(patches, limits.line)
        self.clock.replace_time(patches)
        self.bindings = Bindings(patches, limits.line)
        self.lines: dict[tk.Misc, int] = {}  # on which each window and Canvas was made
        self.game: Any = None  # the one that was last drawn
        self.game_known = False  # since the last timer or event
        self.drawn_on: set[tk.Canvas] = set()  # since the last key or click
        self.wiped: dict[tk.Canvas, int] = {}  # on which line, after being drawn on
        self.images: dict[str, int] = {}  # the line on which each was put on a Canvas
        self.commands: dict[int, Callback] = {}  # by the line that gave each to Tk
        self.wants_picture = True
        self.picture: Picture | None = None
        self.errors: list[BaseException] = []
        self.slow: set[str] = set()
        self.closed = False
        self.doing = "as it starts"
        self.line = 0  # of the binding or timer that was last reached
        self.heard = False  # whether the last key or click reached a binding
        self.lead = ""  # and the call that it led to
        for kind in (tk.Tk, tk.Toplevel, tk.Canvas):
            patches.after(kind, "__init__", self.note_widget)
        patches.after(tk.Misc, "_options", self.note_command)
        patches.after(tk.Misc, "after", self.note_wait)
        patches.after(tk.Canvas, "_create", self.note_game)
        patches.after(tk.Canvas, "create_image", self.note_image)
        patches.after(tk.Canvas, "delete", self.note_wipe)
        patches.after(tk.Canvas, "create_text", self.note_font)
        patches.put(tk.CallWrapper, "__call__", lambda *given: self.on_event(*given))
        patches.put(tk.Misc, "quit", lambda _: setattr(self, "closed", True))

    def note_widget(self, widget: tk.Misc, *_: object, **__: object) -> None:
        self.lines[widget] = self.limits.line()
        widget.winfo_id()  # or no event could arrive at it while it is hidden
        widget.update_idletasks()  # nor would anything in it be laid out

    def note_command(self, widget: tk.Misc, *options: dict[str, Any] | None) -> None:
        if not isinstance(widget, tk.Button | ttk.Button | tk.Menu):
            return
        for each in options:
            if each and "command" in each:
                self.commands[self.limits.line()] = Callback(each["command"], "click")

    def note_wait(self, _: tk.Misc, *given: object, **__: object) -> None:
        if len(given) > 1 and given[1] is None:
            self.commands[self.limits.line()] = Callback(None, "timer")

    @property
    def callbacks(self) -> dict[int, Callback]:
        """All that their lines have given Tk to call, by the line."""
        made = self.bindings.made
        bound = {each.line: Callback(each.function, "event") for each in made}
        return bound | self.commands

    def note_font(self, canvas: tk.Canvas, *_: object, **options: object) -> None:
        if font := options.get("font"):
            keep_font(canvas.tk, font)

    def note_image(self, _: tk.Canvas, *place: object, **options: object) -> None:
        if image := options.get("image"):
            self.images[str(image)] = self.limits.line()

    def require_images_kept(self) -> None:
        """Fail if a Canvas holds an image that Python has thrown away."""
        if not self.images:
            return
        for canvas in self.canvases:
            gone = self.images.keys() - set(map(str, canvas.image_names()))
            if gone:
                shown = {item.options.get("image") for item in items_of(canvas)}
                if lines := [self.images[name] for name in gone & shown]:
                    raise Failure(NOT_KEPT, line=min(lines))

    def note_wipe(self, canvas: tk.Canvas, *_: object) -> None:
        if canvas in self.drawn_on:
            self.wiped[canvas] = self.limits.line()

    def note_game(self, canvas: tk.Canvas, *_: object) -> None:
        """Find the Game that is being drawn, among the running calls' variables."""
        self.drawn_on.add(canvas)
        if self.game_known:
            return
        if isinstance(kind := getattr(self.student, "Game", None), type):
            scopes = [*(f.f_locals for f in self.limits.frames()), vars(self.student)]
            for value in (value for scope in scopes for value in scope.values()):
                if isinstance(value, kind):
                    self.game, self.game_known = value, True
                    break

    def note_lead(self, frame: FrameType, event: str, _: object) -> None:
        """Note the first of their functions that an event leads to, and its values."""
        name, path = frame.f_code.co_name, frame.f_code.co_filename
        if event == "call" and path == self.limits.path and name[0] != "<":
            sys.setprofile(None)
            values = " and ".join(
                f"`{parameter}` as {'a function' if callable(value) else repr(value)}"
                for parameter, value in frame.f_locals.items()
                if type(value) in (str, int) or callable(value)
            )
            self.lead = f"`{name}` with {values}" if values else f"`{name}`"

    def on_event(self, wrapper: Any, *arguments: Any) -> Any:
        """Run a binding or a Button's command, as tkinter does."""
        if names_of(wrapper.func) & self.clock.ignored:
            return None
        made = [each for each in self.bindings.made if each.function is wrapper.func]
        arguments = wrapper.subst(*arguments) if wrapper.subst else arguments
        if made and not self.heard:
            self.heard, self.line = True, made[0].line
            sys.setprofile(self.note_lead)
        try:
            return self.call(lambda: wrapper.func(*arguments))
        finally:
            sys.setprofile(None)

    def call(self, action: Callable[[], object]) -> object:
        self.game_known = False
        try:
            return action()
        except SystemExit:
            self.closed = True
        except BaseException as error:
            if self.is_open:  # drawing on a window that has just closed harms nobody
                self.errors.append(error)
        return None

    def do(self, action: Callable[[], object]) -> None:
        """Let the program act, and raise Crashed or Closed if that is the end of it."""
        self.limits.begin()
        action()
        if self.limits.broken:
            raise Stopped
        if self.errors:
            raise Crashed
        if not self.is_open:
            raise Closed
        self.slow |= self.limits.slow_functions()
        self.limits.samples.clear()  # they hold the variables of calls that are over
        self.require_images_kept()

    @property
    def is_open(self) -> bool:
        return not self.closed and any(map(exists, self.lines))

    @property
    def canvases(self) -> list[tk.Canvas]:
        """Those that are in a window or are drawn on, the biggest first."""
        every = [w for w in self.lines if isinstance(w, tk.Canvas) and exists(w)]
        used = [w for w in every if w.winfo_manager() or w.find_all()] or every
        return sorted(used, key=lambda w: -w.winfo_reqwidth() * w.winfo_reqheight())

    @property
    def canvas(self) -> tk.Canvas:
        if not self.canvases:
            raise Closed
        return self.canvases[0]

    @property
    def window(self) -> tk.Tk | tk.Toplevel:
        """The one that holds the game, or else the newest."""
        widgets = [*self.canvases, *reversed(self.lines)]
        return next(filter(exists, widgets)).winfo_toplevel()

    def words(self) -> list[str]:
        """Return what is written on the window's Labels and Buttons."""
        kinds = tk.Label | ttk.Label | tk.Button | ttk.Button
        return [w["text"] for w in widgets_in(self.window) if isinstance(w, kinds)]

    def looks(self) -> object:
        """Return something that changes whenever what the window shows does."""
        return [*map(glance_at, self.canvases), *self.words()]

    def take_picture(self) -> None:
        """Keep the window as it is now, to show to the student."""
        if self.wants_picture and any(map(exists, self.lines)):
            self.picture = picture_of(self.window)
