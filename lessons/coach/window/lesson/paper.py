"""A Text that is written on by the program, and read with the mouse or the keys."""

import itertools
import tkinter as tk
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from coach.window.frame import colouring
from coach.window.frame.look import Look
from coach.window.frame.widgets import Action

SCROLLS = {
    "<Up>": ("scroll", -2, "units"),
    "<Down>": ("scroll", 2, "units"),
    "<Prior>": ("scroll", -1, "pages"),
    "<Next>": ("scroll", 1, "pages"),
    "<Home>": ("moveto", 0),
    "<End>": ("moveto", 1),
}


class Paper(tk.Text):
    """Writing goes in at the mark "here". Tags say what a run of text is:

    - a *part*, such as a fold, has a name, and can be written again in its place;
    - a *stop*, such as a link, has an action, and Tab reaches it while it is in view;
    - "extra" is there only for the look of the thing, so it is not copied.
    """

    def __init__(self, parent: tk.Misc, look: Look) -> None:
        super().__init__(parent, wrap="word", width=1, height=1, takefocus=True)
        self.look, self.width = look, 0
        self.parts: dict[str, tuple[tuple[str, ...], Action]] = {}
        self.within: tuple[str, ...] = ()  # the parts that are being written
        self.actions: dict[str, Action] = {}
        self.styles: dict[object, str] = {}
        self.chosen = ""  # the stop that Enter would press
        self.pressed = ""  # the stop that the mouse went down on
        self.serial = itertools.count()
        self.configure(state="disabled", cursor="arrow", insertwidth=0)
        keys: dict[str, Action] = {
            **{key: partial(self.yview, *how) for key, how in SCROLLS.items()},
            **dict.fromkeys(("<Return>", "<KP_Enter>", "<space>"), self.press),
            "<Tab>": partial(self.tab, 1),
            "<Shift-Tab>": partial(self.tab, -1),
        }
        for key, action in keys.items():
            self.on(key, action)
        self.on("<<PrevWindow>>", keys["<Shift-Tab>"])
        self.on("<<Copy>>", self.copy)
        # Any other key is left to the window. Tk's own bindings would scroll to the
        # cursor, which nobody can see, so it is put where that does nothing.
        for key in ["<Key>", *(f"<Control-{key[1:]}" for key in keys)]:
            self.bind(key, lambda _: self.mark_set("insert", "@0,100"))
        self.bind("<Button-1>", self.mouse_down)
        self.bind("<ButtonRelease-1>", self.click)
        self.bind("<Motion>", self.hover)
        self.bind("<FocusOut>", lambda _: self.choose(""))

    def on(self, key: str, action: Action) -> None:
        """Make `key` do `action`, and nothing else."""
        self.bind(key, lambda _: (action(), "break")[1])

    # Writing

    def room(self) -> int:
        """Return the width to write in, or a likely one until the window is open."""
        width = self.winfo_width() if self.winfo_width() > 1 else self.look.px(420)
        return max(self.look.px(80), width - 2 * self.look.px(14) - 2)

    def clear(self) -> None:
        look, colours = self.look, self.look.colours
        with self.writing("1.0"):
            self.erase("1.0", "end")
        self.tag_delete(*self.tag_names())
        self.parts, self.actions, self.styles, self.chosen = {}, {}, {}, ""
        self.width = self.room()
        look.style_text(self, colours.panel)
        self.configure(padx=look.px(14), highlightthickness=1)
        self.configure(highlightbackground=colours.panel, highlightcolor=colours.muted)
        colouring.style_tags(self, look)
        self.tag_configure(
            "chosen", background=colours.accent, foreground=colours.field
        )

    @contextmanager
    def writing(self, index: str) -> Iterator[None]:
        self.configure(state="normal")
        self.mark_set("here", index)
        try:
            yield
        finally:
            self.configure(state="disabled")
            self.tag_raise("sel")

    def erase(self, start: str, end: str) -> None:
        for _, name, _ in self.dump(start, end, window=True):
            self.nametowidget(name).destroy()
        self.delete(start, end)

    def style(self, **options: Any) -> str:
        """Return a tag with these options. One for whole lines yields to the rest."""
        key = tuple(options.items())
        if key not in self.styles:
            self.styles[key] = tag = f"style_{len(self.styles)}"
            self.tag_configure(tag, **options)
            if "lmargin1" in options:
                self.tag_lower(tag)
        return self.styles[key]

    def write(self, words: str, *tags: str) -> None:
        self.insert("here", words, (*self.within, *tags))

    def embed(self, widget: tk.Widget, *tags: str) -> None:
        self.window_create("here", window=widget, align="bottom")
        for tag in (*self.within, *tags):
            self.tag_add(tag, "here -1 indices")
        wheels = ["<MouseWheel>"] + ["<TouchpadScroll>"] * (tk.TkVersion >= 9)
        for wheel in wheels:
            widget.bind(wheel, f"event generate {self} {wheel} -delta %D")
        for button in ("<Button-4>", "<Button-5>"):
            widget.bind(button, f"event generate {self} {button}")

    def part(self, name: str, write: Action) -> None:
        outside = self.within
        self.parts[name] = outside, write
        self.within = (*outside, name)
        try:
            write()
        finally:
            self.within = outside

    def rewrite(self, name: str) -> None:
        """Write a part again, and leave the view where it was."""
        top, (self.within, write) = self.index("@0,0"), self.parts[name]
        line = self.dlineinfo(top)
        with self.writing(f"{name}.first"):
            self.erase(f"{name}.first", f"{name}.last")
            self.part(name, write)
        self.within = ()
        self.yview(top)
        self.yview_scroll(1 - line[1] if line else 0, "pixels")
        self.choose(self.chosen)

    def stop(self, action: Action, name: str = "") -> str:
        """Return a tag that does `action`. With a `name`, it outlasts a rewrite."""
        tag = f"stop_{name or next(self.serial)}"
        self.actions[tag] = action
        return tag

    # Reading

    def top(self) -> str:
        """Return an index for the top of the view that holds at another width."""
        top = self.index("@0,0")
        for tag in self.tag_names(top):
            if tag in self.parts and not self.parts[tag][0]:
                first = self.index(f"{tag}.first")
                lines = int(top.split(".")[0]) - int(first.split(".")[0])
                return f"{tag}.first +{lines} lines"
        return "1.0"

    def reveal(self, name: str) -> None:
        """Scroll just enough to show a part, or as much of it as there is room for."""
        over = self.tk.call(
            self, "count", "-update", "-ypixels", "@0,0", f"{name}.last"
        )
        above = self.tk.call(self, "count", "-ypixels", "@0,0", f"{name}.first")
        line = self.dlineinfo("@0,0")
        move = min(above, over - self.winfo_height()) + (line[1] if line else 0)
        if move > 0:
            self.yview_scroll(move, "pixels")

    def stops_in_view(self) -> list[str]:
        last = f"@{self.winfo_width()},{self.winfo_height()}"
        starts = [tag for key, tag, _ in self.dump("@0,0", last, tag=True)]
        return list(dict.fromkeys(tag for tag in starts if tag in self.actions))

    def choose(self, stop: str) -> None:
        self.tag_remove("chosen", "1.0", "end")
        self.chosen = stop if stop and self.tag_ranges(stop) else ""
        if self.chosen:
            self.tag_add("chosen", f"{stop}.first", f"{stop}.last")
            self.tag_raise("chosen")

    def tab(self, way: int) -> None:
        """Choose the next stop in view. After the last, leave for the next widget."""
        stops = self.stops_in_view()[::way]
        place = stops.index(self.chosen) + 1 if self.chosen in stops else 0
        self.choose(stops[place] if place < len(stops) else "")
        if not self.chosen:
            other = self.tk_focusNext() if way > 0 else self.tk_focusPrev()
            (other or self).focus_set()

    def press(self) -> None:
        if self.chosen in self.stops_in_view():
            self.actions[self.chosen]()
        else:
            self.yview_scroll(1, "pages")

    def stop_at(self, event: "tk.Event[Any]") -> str:
        tags = self.tag_names(f"@{event.x},{event.y}")
        return next((tag for tag in tags if tag in self.actions), "")

    def hover(self, event: "tk.Event[Any]") -> None:
        self.configure(cursor="hand2" if self.stop_at(event) else "arrow")

    def mouse_down(self, event: "tk.Event[Any]") -> str:
        self.focus_set()
        self.pressed = self.stop_at(event)
        return "break" if self.pressed else ""  # or two clicks would select a word

    def click(self, event: "tk.Event[Any]") -> None:
        if self.pressed and self.pressed == self.stop_at(event):
            self.choose("")
            self.actions[self.pressed]()

    def copy(self) -> None:
        """Copy what is selected. A line of code that was wrapped is whole again."""
        if self.tag_ranges("sel"):
            runs = self.dump("sel.first", "sel.last", text=True)
            kept = [run for _, run, at in runs if "extra" not in self.tag_names(at)]
            self.clipboard_clear()
            self.clipboard_append("".join(kept).replace("\N{NO-BREAK SPACE}", " "))
