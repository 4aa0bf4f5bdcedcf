"""Small parts that several screens share."""

import math
import tkinter as tk
from collections.abc import Callable, Sequence
from functools import lru_cache
from tkinter import ttk

from coach.verdict.results import DONE, NOT_CHECKED
from coach.window.frame.look import Colours, Look
from coach.window.frame.worker import while_alive
from ui.pen import arc
from ui.sprite import Sprite

Action = Callable[[], object]
Choice = tuple[str, Action]  # a button's label, and what it does
MenuItem = tuple[str, str, Action] | None  # a label, its key and its action; or a rule
NOW, TO_DO, BROKEN, FILLED = "now", "to do", "broken", "filled in"  # more badges


def badge(look: Look, state: str, size: int = 18) -> tk.PhotoImage:
    """Return a state's sign. Each has its own shape, as well as its colour."""
    return drawn_badge(look.root, look.colours, state, look.control_px(size))


@lru_cache(maxsize=100)  # Tk drops a picture once Python forgets it
def drawn_badge(root: tk.Tk, colours: Colours, state: str, side: int) -> tk.PhotoImage:
    sprite, tick = Sprite(side, colours.panel), [29, 52, 44, 67, 72, 35.0]
    if state == DONE:
        sprite.disc(50, 50, 48, colours.green)
        sprite.line(tick, 13, colours.field)
    elif state == BROKEN:
        sprite.disc(50, 50, 48, colours.red)
        sprite.line([50, 24, 50, 52], 14, colours.field)
        sprite.disc(50, 75, 9, colours.field)
    elif state == NOW:
        sprite.disc(50, 50, 48, colours.yellow)
        sprite.polygon([38, 26, 76, 50, 38, 74], colours.field)
    else:
        sprite.line(arc(50, 50, 42, 0, 360), 9, colours.muted)
        if state in (NOT_CHECKED, FILLED):
            sprite.line(
                tick if state == FILLED else [33, 50, 67, 50], 11, colours.muted
            )
    image, middle = tk.PhotoImage(master=root), (side - 1) / 2
    image.put(sprite.pixels())
    for x in range(side):
        for y in range(side):
            if math.hypot(x - middle, y - middle) > side / 2:
                image.transparency_set(x, y, True)
    return image


def button(parent: tk.Misc, label: str, action: Action, style: str = "") -> ttk.Button:
    """Return a plain button, or one in the style "Accent" or "Quiet"."""
    name = f"{style}.TButton" if style else "TButton"
    return ttk.Button(parent, text=label, command=action, style=name)


def paragraph(parent: tk.Misc, words: str = "", style: str = "TLabel") -> ttk.Label:
    """Return a label that wraps to whatever width it is given."""
    label = ttk.Label(parent, text=words.replace("`", ""), style=style, width=1)
    label.bind("<Configure>", lambda event: label.configure(wraplength=event.width - 4))
    return label


def scrollbar(widget: tk.Text | ttk.Treeview, on_field: bool = True) -> ttk.Scrollbar:
    style = "Field." * on_field + "Vertical.TScrollbar"
    bar = ttk.Scrollbar(widget.master, command=widget.yview, style=style, takefocus=0)
    widget.configure(yscrollcommand=bar.set)
    return bar


def clear(frame: tk.Misc) -> None:
    for child in frame.winfo_children():
        child.destroy()


def pop_up(
    owner: tk.Misc, look: Look, x: int, y: int, items: Sequence[MenuItem]
) -> None:
    """Show a menu, whose items work for as long as their `owner` exists."""
    colours = look.colours
    if old := look.root.children.get("menu"):
        old.destroy()
    menu = tk.Menu(look.root, name="menu", tearoff=False, font=look.fonts["control"])
    menu.configure(background=colours.raised, foreground=colours.text, relief="flat")
    menu.configure(activebackground=colours.accent, activeforeground=colours.field)
    menu.configure(activeborderwidth=0, borderwidth=look.control_px(6))
    for item in items:
        if item:
            label, key, action = item
            command = while_alive(owner, action)
            menu.add_command(label=label, accelerator=key, command=command)
        else:
            menu.add_separator()
    menu.tk_popup(x, y)


class ReadOnlyText(tk.Text):
    """Words that can be scrolled and copied, and that Tab passes through."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, wrap="word", width=1, height=1, state="disabled")
        self.configure(cursor="arrow", takefocus=True)
        self.bind("<Up>", lambda _: self.yview_scroll(-1, "units") or "break")
        self.bind("<Down>", lambda _: self.yview_scroll(1, "units") or "break")

    def show(self, pieces: Sequence[tuple[str, str]]) -> None:
        """Hold these pieces of text, each with its tags, and nothing else."""
        self.configure(state="normal")
        self.delete("1.0", "end")
        for words, tags in pieces:
            self.insert("end", words, tags)
        self.configure(state="disabled")


class Notice(ttk.Frame):
    """A strip of news above the editor. It takes no room while there is none."""

    def __init__(self, parent: tk.Misc, look: Look) -> None:
        super().__init__(parent)
        self.look, self.words = look, ""

    def show(self, words: str = "", *choices: Choice, state: str = BROKEN) -> None:
        if words == self.words:
            return
        self.words, px = words, self.look.control_px
        clear(self)
        if not words:
            return self.grid_remove()
        self.configure(padding=(px(12), px(6)))
        sign = ttk.Label(self)
        self.look.follow(sign, lambda: sign.configure(image=badge(self.look, state)))
        sign.pack(side="left", padx=(0, px(10)))
        row = ttk.Frame(self)
        row.pack(side="right")
        for label, action in choices:
            button(row, label, action).pack(side="left", padx=(px(6), 0))
        paragraph(self, words, "Small.TLabel").pack(fill="both", expand=True)
        self.grid()
