"""Small parts that several screens share."""

import math
import tkinter as tk
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import cycle
from tkinter import ttk

from coach.verdict.results import DONE, FAILED, NOT_CHECKED
from coach.verdict.standing import FILLED
from coach.window.frame.look import Colours, Look
from coach.window.frame.progress import HAND, NOW
from coach.window.frame.shortcuts import MODIFIER
from coach.window.frame.worker import nothing, while_alive
from ui.pen import arc
from ui.sprite import Sprite
from ui.wheel import bind_wheel

Action = Callable[[], object]
Choice = tuple[str, Action]  # a button's label, and what it does
MenuItem = tuple[str, str, Action] | None  # a label, its key and its action; or a rule
Pieces = list[tuple[str, str]]  # bits of text, each with its tags
CANCEL: Choice = "Cancel", nothing
TICK = [29, 52, 44, 67, 72, 35.0]  # points on a badge, which is 100 wide


def badge(look: Look, state: str, size: int = 18) -> tk.PhotoImage:
    """Return a state's sign. Each has its own shape, as well as its colour."""
    return drawn_badge(look.root, look.colours, state, look.control_px(size))


@lru_cache(maxsize=100)  # Tk drops a picture once Python forgets it
def drawn_badge(root: tk.Tk, colours: Colours, state: str, side: int) -> tk.PhotoImage:
    sprite = Sprite(side, colours.panel)
    if state == DONE:
        sprite.disc(50, 50, 48, colours.green)
        sprite.line(TICK, 13, colours.field)
    elif state == FAILED:
        sprite.disc(50, 50, 48, colours.red)
        sprite.line([50, 24, 50, 52], 14, colours.field)
        sprite.disc(50, 75, 9, colours.field)
    elif state == NOW:
        sprite.disc(50, 50, 48, colours.yellow)
        sprite.polygon([38, 26, 76, 50, 38, 74], colours.field)
    elif state == HAND:
        sprite.disc(50, 50, 48, colours.yellow)
        sprite.disc(54, 62, 20, colours.field)
        sprite.line([22, 50, 42, 72], 10, colours.field)
        for x, tip in (38, 26), (54, 18), (70, 28):
            sprite.line([x, tip, x, 60], 9, colours.field)
    else:
        sprite.line(arc(50, 50, 42, 0, 360), 9, colours.muted)
        if state == FILLED:
            sprite.line(TICK, 11, colours.muted)
        elif state == NOT_CHECKED:
            sprite.line([33, 50, 67, 50], 11, colours.muted)
    image = tk.PhotoImage(master=root)
    image.put(sprite.pixels())
    middle = (side - 1) / 2
    for x in range(side):
        for y in range(side):
            if math.hypot(x - middle, y - middle) > side / 2:
                image.transparency_set(x, y, True)
    return image


def button(parent: tk.Misc, label: str, action: Action, style: str = "") -> ttk.Button:
    """Return a plain button, or one in the style "Accent" or "Quiet"."""
    name = f"{style}.TButton" if style else "TButton"
    return ttk.Button(parent, text=label, command=action, style=name)


def button_row(
    parent: tk.Misc, look: Look, choices: Sequence[Choice], style: str = ""
) -> list[ttk.Button]:
    """Put some buttons side by side, at the right of `parent`."""
    row = ttk.Frame(parent)
    row.pack(side="right")
    buttons = [button(row, label, action, style) for label, action in choices]
    for each in buttons:
        each.pack(side="left", padx=(look.control_px(6), 0))
    return buttons


def paragraph(parent: tk.Misc, words: str = "", style: str = "TLabel") -> ttk.Label:
    """Return a label that wraps to whatever width it is given."""
    label = ttk.Label(parent, text=words.replace("`", ""), style=style, width=1)
    label.bind("<Configure>", lambda event: label.configure(wraplength=event.width - 4))
    return label


def shorten(widget: ttk.Button, words: str) -> None:
    """Give a button as much of its words as it has room for."""
    widget["text"] = words
    while words and widget.winfo_reqwidth() > widget.winfo_width():
        words = words[:-1].rstrip()
        widget["text"] = f"{words}…"


def scrollbar(
    widget: tk.Text | ttk.Treeview | tk.Canvas, on_field: bool = True
) -> ttk.Scrollbar:
    style = "Field.Vertical.TScrollbar" if on_field else "Vertical.TScrollbar"
    bar = ttk.Scrollbar(widget.master, command=widget.yview, style=style, takefocus=0)
    widget.configure(yscrollcommand=bar.set)
    return bar


def pack_with_scrollbar(widget: tk.Text | ttk.Treeview, on_field: bool = True) -> None:
    scrollbar(widget, on_field).pack(side="right", fill="y")
    widget.pack(fill="both", expand=True)


def bind_enter(widget: tk.Misc, action: Action) -> None:
    """Have both Enter keys do `action`. With Ctrl, they are the bright button's."""
    for key in "Return", "KP_Enter":
        widget.bind(f"<{key}>", lambda _: action())
        widget.bind(f"<{MODIFIER}-{key}>", nothing)


def let_tab_leave(text: tk.Text) -> None:
    """Have Tab move on from a box for prose, as it does from any other control."""
    text.bind("<Tab>", "tk::TabToWindow [tk_focusNext %W]; break")
    text.bind("<<PrevWindow>>", "tk::TabToWindow [tk_focusPrev %W]; break")


def show_if(widget: tk.Widget, is_wanted: object) -> None:
    """Show or hide a widget that has its place in a grid."""
    if is_wanted:
        widget.grid()
    else:
        widget.grid_remove()


def clear(frame: tk.Misc) -> None:
    for child in frame.winfo_children():
        child.destroy()


def second_column(items: Sequence[MenuItem]) -> int:
    """Return where to cut a long menu in two: after the rule nearest to its middle."""
    middle = len(items) // 2
    starts = [place + 1 for place, item in enumerate(items) if not item]
    return min(starts, key=lambda start: abs(start - middle), default=middle)


def pop_up(
    owner: tk.Misc,
    look: Look,
    items: Sequence[MenuItem],
    place: tuple[int, int] | None = None,
) -> None:
    """Show a menu, whose items work for as long as their `owner` exists.

    Unless it is given a place on the screen, it hangs from the owner's right corner.
    """
    colours = look.colours
    if old := look.root.children.get("menu"):
        old.destroy()
    menu = tk.Menu(
        look.root, name="menu", tearoff=False, font=look.fonts["control"],
        background=colours.raised, foreground=colours.text, relief="flat",
        activebackground=colours.accent, activeforeground=colours.field,
        activeborderwidth=0, borderwidth=look.control_px(6),
    )  # fmt: skip
    for item in items:
        if item:
            label, key, action = item
            command = while_alive(owner, action)
            menu.add_command(label=label, accelerator=key, command=command)
        else:
            menu.add_separator()
    menu.update_idletasks()  # so that its size is known
    if menu.winfo_reqheight() > look.root.winfo_height():
        menu.entryconfigure(second_column(items), columnbreak=True)
        menu.update_idletasks()
    left = owner.winfo_rootx() + owner.winfo_width() - menu.winfo_reqwidth()
    x, y = place or (left, owner.winfo_rooty() + owner.winfo_height())
    menu.tk_popup(x, y)


def prose(words: str, tag: str = "") -> Pieces:
    """Return a paragraph, in which backticks mark code. No words make none."""
    tags = cycle([f"prose {tag}", f"prose {tag} code"])
    return list(zip(f"{words}\n".split("`"), tags)) if words else []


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

    def show_lines(self, pieces: Pieces) -> None:
        """Show pieces that make whole lines, with no blank line after the last."""
        if pieces:
            words, tags = pieces[-1]
            pieces = [*pieces[:-1], (words.removesuffix("\n"), tags)]
        self.show(pieces)

    def height_to(self, index: str) -> int:
        """Return the pixels from the top of the text down to `index`."""
        return int(self.tk.call(self, "count", "-update", "-ypixels", 1.0, index))

    def line_under(self, event: "tk.Event[tk.Text]") -> int:
        """Return the number of the line that the mouse is on."""
        return int(self.index(f"@0,{event.y}").partition(".")[0])


class Scrolled(ttk.Frame):
    """It asks for the height of `inside`, and scrolls that if it is given less."""

    def __init__(self, parent: tk.Misc, look: Look) -> None:
        super().__init__(parent)
        self.view = view = tk.Canvas(self, width=1, height=1, highlightthickness=0)
        self.inside = ttk.Frame(view)
        # Words wrapped to the width of one letter could be too tall for X to draw.
        self.window = view.create_window(0, 0, window=self.inside, anchor="nw", width=1)
        self.bar = scrollbar(view, on_field=False)
        view.grid(row=0, column=0, sticky="nsew")
        self.bar.grid(row=0, column=1, sticky="ns")
        self.rowconfigure(0, weight=1)
        self.columnconfigure(0, weight=1)
        for each in view, self.inside:
            each.bind("<Configure>", lambda _: self.fit())
        look.follow(self, lambda: view.configure(background=look.colours.panel))

    def fit(self) -> None:
        height = self.inside.winfo_reqheight()
        self.view.itemconfigure(self.window, width=self.view.winfo_width())
        self.view.configure(height=height, scrollregion=(0, 0, 1, height))
        parts: list[tk.Misc] = [self.inside]
        for part in parts:  # the list grows as it is read
            parts += part.winfo_children()
            if not part.bind("<MouseWheel>"):
                bind_wheel(part, lambda _, down, __: self.scroll(down))
                if not isinstance(part, ttk.Frame):  # or Tab would stop at it, unseen
                    part.bind("<FocusIn>", lambda e: self.reveal(e.widget), add=True)

    def scroll(self, tenths: int) -> None:
        if self.inside.winfo_height() > self.view.winfo_height():
            self.view.yview_scroll(tenths, "units")

    def reveal(self, part: tk.Misc) -> None:
        """Scroll to the part that has the focus, if it is out of sight."""
        top = part.winfo_rooty() - self.view.winfo_rooty()
        is_hidden = top < 0 or top + part.winfo_height() > self.view.winfo_height()
        if is_hidden and not part.winfo_children():
            above = part.winfo_rooty() - self.inside.winfo_rooty() - part.winfo_height()
            self.view.yview_moveto(above / self.inside.winfo_height())


class Notice(ttk.Frame):
    """A strip of news above the editor. It takes no room while there is none."""

    def __init__(self, parent: tk.Misc, look: Look, row: int) -> None:
        super().__init__(parent)
        self.look = look
        self.words = ""
        self.grid(row=row, sticky="ew")
        self.grid_remove()

    def show(self, words: str = "", *choices: Choice, state: str = FAILED) -> None:
        if words == self.words:
            return
        self.words = words
        px = self.look.control_px
        clear(self)
        self.configure(padding=(px(12), px(6)))
        sign = ttk.Label(self)
        self.look.follow(sign, lambda: sign.configure(image=badge(self.look, state)))
        sign.pack(side="left", padx=(0, px(10)))
        button_row(self, self.look, choices)
        paragraph(self, words, "Note.TLabel").pack(fill="both", expand=True)
        show_if(self, words)
