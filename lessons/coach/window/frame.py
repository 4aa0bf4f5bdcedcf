"""The Tk window itself: it takes input, and redraws the page when anything changes."""

import os
import signal
import tkinter as tk
from contextlib import suppress
from pathlib import Path
from tkinter import filedialog

from coach.window.controls import ARROWS, Controls
from coach.window.desk import Desk
from coach.window.forms import Forms
from coach.window.pages import Pages
from coach.window.panel import Panel
from ui import theme
from ui.keyboard import Keyboard, key_name
from ui.pen import Box, Pen, font, new_canvas
from ui.screens import HEIGHT, WIDTH
from ui.window import new_root

POLL = 50  # milliseconds between looks for news
SCROLLS = {"prior": -0.8, "next": 0.8}  # Page Up and Page Down
SHIFT, CONTROL = 1, 4  # bits of an event's state


class Frame:
    def __init__(self) -> None:
        self.root, width, height = new_root("Courses")
        self.size = (width, height)
        self.desk = Desk()
        self.forms = Forms(self.desk, self.browse)
        self.controls, self.keyboard = Controls(), Keyboard()
        self.canvas = new_canvas(self.root)
        self.canvas.place(relwidth=1, relheight=1)
        self.panel = Panel(self.root)
        self.entry = tk.Entry(
            self.root,
            background=theme.FIELD,
            foreground=theme.TEXT,
            insertbackground=theme.TEXT,
            selectbackground=theme.LINE,
            selectforeground=theme.TEXT,
            borderwidth=0,
            highlightthickness=0,
        )
        self.heard: object = None  # from the running game, as last drawn
        self.pressed = ""  # the button that the mouse went down on
        self.closed = False
        self.bind_events()
        self.timer = self.root.after(0, self.begin)
        self.draw()

    def bind_events(self) -> None:
        root = self.root
        root.report_callback_exception = lambda _, error, __: self.show_error(error)
        root.protocol("WM_DELETE_WINDOW", self.close)
        root.bind("<KeyPress>", self.key_down)
        root.bind("<KeyRelease>", self.keyboard.release)
        root.bind("<FocusOut>", lambda _: self.keyboard.held.clear())
        root.bind("<Configure>", self.configured)
        root.bind("<MouseWheel>", lambda event: self.wheel(event.delta > 0))
        root.bind("<Button-4>", lambda _: self.wheel(up=True))
        root.bind("<Button-5>", lambda _: self.wheel(up=False))
        self.canvas.bind("<Button-1>", self.mouse_down)
        self.canvas.bind("<ButtonRelease-1>", self.mouse_up)
        self.canvas.bind("<Motion>", self.point)

    def run(self) -> None:
        self.root.focus_force()
        handlers = {}
        for name in ("SIGTERM", "SIGHUP"):  # or a running game would be left behind
            with suppress(AttributeError, ValueError):
                number = getattr(signal, name)
                handlers[number] = signal.signal(number, lambda *_: self.close())
        try:
            self.root.mainloop()
        finally:
            self.close()
            for number, handler in handlers.items():  # under IDLE, Python lives on
                signal.signal(number, handler or signal.SIG_DFL)

    def begin(self) -> None:
        """Start checking, now that closing can be relied on to stop it."""
        self.desk.watcher.start()
        self.poll()

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            with suppress(tk.TclError):  # something else may have destroyed it
                self.root.after_cancel(self.timer)
                self.root.destroy()
            self.desk.close()

    def show_error(self, error: BaseException) -> None:
        if isinstance(error, KeyboardInterrupt):
            self.close()
        elif not self.closed:
            self.desk.failed(error)
            self.draw()

    def browse(self, start: Path) -> Path | None:
        """Ask for a folder with the system's own dialog."""
        there = next((p for p in (start, *start.parents) if os.path.isdir(p)), None)
        chosen = filedialog.askdirectory(parent=self.root, initialdir=there)
        return Path(chosen) if chosen else None

    # Input

    def poll(self) -> None:
        self.timer = self.root.after(POLL, self.poll)
        run = self.desk.runs.get(self.desk.game)
        heard = run and (run.crash, run.printed)
        self.note_typing()
        if self.desk.take_news() or heard != self.heard:
            self.heard = heard
            self.draw()

    def note_typing(self) -> None:
        if self.desk.card and self.entry.winfo_manager():
            self.desk.card.typed = self.entry.get()

    def work(self, name: str) -> None:
        self.note_typing()
        if not self.desk.busy:
            self.controls.work(name)

    def key_down(self, event: "tk.Event[tk.Misc]") -> str | None:
        key, new = key_name(event), self.keyboard.press(event)
        state, controls = int(event.state), self.controls
        typing = bool(self.entry.winfo_manager())
        self.note_typing()
        if key == "tab":
            controls.step(-1 if state & SHIFT else 1)
        elif typing and key in ("up", "down"):
            controls.step(-1 if key == "up" else 1)
        elif typing and key not in ("return", "escape") or state & CONTROL:
            return None
        elif key in ARROWS:
            controls.move(key)
        elif key in SCROLLS:
            self.panel.scroll(SCROLLS[key])
        elif new:
            enter = key in ("return", "space")
            self.work(controls.chosen if enter else controls.with_key(key))
        self.draw()
        return "break"

    def mouse_down(self, event: "tk.Event[tk.Canvas]") -> None:
        self.pressed = self.controls.at(event.x, event.y)

    def mouse_up(self, event: "tk.Event[tk.Canvas]") -> None:
        if self.pressed and self.pressed == self.controls.at(event.x, event.y):
            self.work(self.pressed)
            self.draw()

    def point(self, event: "tk.Event[tk.Canvas]") -> None:
        over = self.controls.at(event.x, event.y)
        self.canvas.configure(cursor="hand2" if over else "")

    def wheel(self, up: bool) -> None:
        self.panel.scroll(-0.15 if up else 0.15)

    def configured(self, event: "tk.Event[tk.Misc]") -> None:
        if event.widget is self.root and (event.width, event.height) != self.size:
            self.size = (event.width, event.height)
            self.note_typing()
            self.draw()

    # Drawing

    def draw(self) -> None:
        if self.closed:
            return
        desk, (width, height) = self.desk, self.size
        scale = max(0.5, min(width / WIDTH, height / HEIGHT))
        pen = Pen(self.canvas, scale)
        self.canvas.delete("all")
        self.controls.clear()
        pages = Pages(pen, (width / scale, height / scale), self.forms, self.controls)
        if desk.card or not desk.game:
            self.panel.hide()
        if desk.card:
            box = pages.card(desk.card)
        elif desk.game:
            self.panel.draw(pen, pages.course(), desk)
        else:
            pages.front()
        if desk.toast:
            pages.toast()
        if desk.card and desk.card.asks:
            self.show_entry(pen, box, desk.card.typed)
        elif self.entry.winfo_manager():
            self.entry.place_forget()
            self.root.focus_set()

    def show_entry(self, pen: Pen, box: Box, typed: str) -> None:
        left, top, right, bottom = pen.at(*box)
        if typed != self.entry.get() or not self.entry.winfo_manager():
            self.entry.delete(0, "end")
            self.entry.insert(0, typed)
            self.entry.select_range(0, "end")
            self.entry.focus_set()
        self.entry.configure(font=font(theme.BODY * pen.scale))
        self.entry.place(x=left, y=top, width=right - left, height=bottom - top)
