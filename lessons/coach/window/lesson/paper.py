"""A Text that is written on by the program, and read with the mouse or the keys."""

import tkinter as tk
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

from coach.window.frame import colouring
from coach.window.frame.look import Look
from coach.window.frame.widgets import Action, ReadOnlyText, clear

SPECK = "speck"  # the name of an image too small to see
NO_BREAK = "\N{NO-BREAK SPACE}"
SCROLLS = {
    "Up": ("scroll", -2, "units"),
    "Down": ("scroll", 2, "units"),
    "Prior": ("scroll", -1, "pages"),
    "Next": ("scroll", 1, "pages"),
    "Home": ("moveto", 0),
    "End": ("moveto", 1),
}


class Part(NamedTuple):
    within: tuple[str, ...]  # the names of the parts round it
    write: Action


class Paper(ReadOnlyText):
    """Writing goes in at the mark "here". Tags say what a run of text is:

    - a *part*, such as a fold, has a name, and can be written again in its place;
    - a *stop*, such as a link, has an action, and Tab reaches it while it is in view;
    - "extra" is there only for the look of the thing, so it is not copied.
    """

    def __init__(
        self, parent: tk.Misc, look: Look, action_for: Callable[[str], Action | None]
    ) -> None:
        """`action_for` says what a link does, if anything."""
        super().__init__(parent)
        self.look, self.action_for = look, action_for
        self.width = 0  # that the page was written to fit
        # Tk alone holds this image, so no worker's garbage collection can touch it.
        self.tk.call("image", "create", "photo", SPECK, "-width", 1, "-height", 1)
        self.parts: dict[str, Part] = {}
        self.within: tuple[str, ...] = ()  # the parts that are being written
        self.actions: dict[str, Action] = {}  # of the stops
        self.styles: dict[str, str] = {}
        self.chosen = ""  # the stop that Enter would press
        self.pressed = ""  # the stop that the mouse went down on
        self.configure(insertwidth=0)
        keys: dict[str, Action] = {
            "Return": self.press,
            "KP_Enter": self.press,
            "space": self.press,
            "Tab": partial(self.tab, 1),
            "Shift-Tab": partial(self.tab, -1),
        }
        for key, how in SCROLLS.items():
            keys[key] = partial(self.yview, *how)
        for key, action in keys.items():
            self.on(f"<{key}>", action)
        self.on("<<PrevWindow>>", keys["Shift-Tab"])
        self.on("<<Copy>>", self.copy)
        # Any other key is left to the window. Tk's own bindings would scroll to the
        # cursor, which nobody can see, so it is put where that does nothing.
        for key in ["<Key>", *(f"<Control-{key}>" for key in keys)]:
            self.bind(key, lambda _: self.mark_set("insert", "@0,100"))
        self.bind("<Button-1>", self.mouse_down)
        self.bind("<ButtonRelease-1>", self.click)
        self.bind("<Motion>", self.hover)
        self.bind("<FocusOut>", lambda _: self.choose(""))

    def on(self, key: str, action: Action) -> None:
        """Make `key` do `action`, and nothing else."""

        def act(_: object) -> str:
            action()
            return "break"

        self.bind(key, act)

    # Writing

    def room(self) -> int:
        """Return the width to write in, or a likely one until the window is open."""
        px, width = self.look.px, self.winfo_width()
        if width <= 1:
            width = px(420)
        return max(px(80), width - 2 * px(14) - 2)

    def clear(self) -> None:
        look, colours = self.look, self.look.colours
        clear(self)
        self.show([])
        self.tag_delete(*self.tag_names())
        self.parts = {}
        self.actions = {}
        self.styles = {}
        self.chosen = ""
        self.width = self.room()
        look.style_text(self, colours.panel)
        self.configure(
            padx=look.px(14),
            highlightthickness=1,
            highlightbackground=colours.panel,
            highlightcolor=colours.muted,
        )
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

    def style(self, **options: Any) -> str:
        """Return a tag with these options. One for whole lines yields to the rest."""
        key = repr(options)
        if key not in self.styles:
            self.styles[key] = tag = f"style_{len(self.styles)}"
            self.tag_configure(tag, **options)
            if "lmargin1" in options:
                self.tag_lower(tag)
        return self.styles[key]

    def write(self, words: str, *tags: str) -> None:
        self.insert("here", words, (*self.within, *tags))

    def write_image(self, image: str | tk.PhotoImage, *tags: str) -> None:
        self.image_create("here", image=image)
        for tag in (*self.within, *tags):
            self.tag_add(tag, "here -1 indices")

    def embed(self, widget: tk.Widget, *tags: str) -> None:
        self.window_create("here", window=widget, align="bottom")
        for tag in (*self.within, *tags):
            self.tag_add(tag, "here -1 indices")
        self.take_wheel_from(widget)

    def take_wheel_from(self, widget: tk.Misc) -> None:
        """Have the wheel scroll the page, over a widget and over all that it holds."""
        pass_on = f"event generate {self}"
        widget.bind("<MouseWheel>", f"{pass_on} <MouseWheel> -delta %D")
        if tk.TkVersion >= 9:
            widget.bind("<TouchpadScroll>", f"{pass_on} <TouchpadScroll> -delta %D")
        for button in "<Button-4>", "<Button-5>":
            widget.bind(button, f"{pass_on} {button}")
        for child in widget.winfo_children():
            self.take_wheel_from(child)

    def part(self, name: str, write: Action) -> None:
        outside = self.within
        self.parts[name] = Part(outside, write)
        self.within = (*outside, name)
        try:
            write()
        finally:
            self.within = outside

    def rewrite(self, name: str) -> None:
        """Write a part again, and leave the view where it was."""
        top, hidden = self.index("@0,0"), self.hidden()
        first, last = f"{name}.first", f"{name}.last"
        self.within, write = self.parts[name]
        with self.writing(first):
            for _, widget, _ in self.dump(first, last, window=True):
                self.nametowidget(widget).destroy()
            self.delete(first, last)
            self.part(name, write)
        self.within = ()
        self.yview(top)
        self.yview_scroll(hidden + 1, "pixels")
        self.choose(self.chosen)

    def stop(self, action: Action, name: str = "") -> str:
        """Return a tag that does `action`. With a `name`, it outlasts a rewrite."""
        tag = f"stop_{name or len(self.actions)}"
        self.actions[tag] = action
        return tag

    # Reading

    def top(self) -> str:
        """Return an index for the top of the view that holds at another width."""
        for tag in self.tag_names("@0,0"):
            if tag in self.parts and not self.parts[tag].within:
                lines = self.get(f"{tag}.first", "@0,0").count("\n")
                return f"{tag}.first +{lines} lines"
        return "1.0"

    def hidden(self) -> int:
        """Return how many pixels of the top line are above the view."""
        _, y, *_ = self.dlineinfo("@0,0") or (0, 1)
        return -y

    def reveal(self, name: str) -> None:
        """Scroll just enough to show a part, or as much of it as there is room for."""
        down_to = partial(self.tk.call, self, "count", "-update", "-ypixels", "@0,0")
        overhang = down_to(f"{name}.last") - self.winfo_height()
        move = min(down_to(f"{name}.first"), overhang) - self.hidden()
        if move > 0:
            self.yview_scroll(move, "pixels")

    def stops_in_view(self) -> list[str]:
        tags = self.dump("@0,0", "@99999,99999", tag=True)
        return list(dict.fromkeys(tag for _, tag, _ in tags if tag in self.actions))

    def choose(self, stop: str) -> None:
        self.tag_remove("chosen", "1.0", "end")
        self.chosen = stop if stop and self.tag_ranges(stop) else ""
        if self.chosen:
            self.tag_add("chosen", f"{stop}.first", f"{stop}.last")
            self.tag_raise("chosen")

    def tab(self, way: int) -> None:
        """Choose the next stop in view. After the last, leave for the next widget."""
        stops = self.stops_in_view()[::way]
        if self.chosen in stops:
            del stops[: stops.index(self.chosen) + 1]
        self.choose(stops[0] if stops else "")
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
            self.clipboard_append("".join(kept).replace(NO_BREAK, " "))
