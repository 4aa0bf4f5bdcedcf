"""The words of a question: its function, in which a line can be picked, and its run."""

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk

from coach.questions.question import Question
from coach.window.frame import colouring
from coach.window.frame.look import Look
from coach.window.frame.widgets import (
    Action,
    Pieces,
    ReadOnlyText,
    bind_enter,
    pack_with_scrollbar,
    prose,
)


def listed(label: str, lines: Sequence[str], tag: str = "") -> Pieces:
    pieces = [piece for line in lines for piece in prose(line, tag)]
    return prose(label, "label") + pieces if lines else []


def run_of(question: Question, has_result_boards: bool) -> Pieces:
    """Return what happens in a question's run."""
    pieces = prose("This runs", "label")
    for call in question.setup.calls:
        for text, tag in colouring.coloured(f"{call}\n"):
            pieces.append((text, f"call {tag}"))
    pieces += prose(question.then)
    if not has_result_boards:
        for title, key in question.compared:
            pieces += prose(f"{title}: `{key.text}`", "strong")
    if not question.setup.picture:  # or else the board needs the room
        pieces += listed("At the start", question.facts)
    return pieces + prose(question.caption, "note")


class Words(ttk.Frame):
    """Prose and code. It scrolls, and Tab stops at it, only if it does not all fit."""

    def __init__(self, parent: tk.Misc, look: Look, on_field: bool = False) -> None:
        super().__init__(parent)
        self.look, self.on_field = look, on_field
        self.text = ReadOnlyText(self)
        self.wants_keys = False  # even if it all fits
        pack_with_scrollbar(self.text, on_field)
        self.text.bind("<Configure>", lambda _: self.fit())
        look.follow(self, self.restyle)

    def restyle(self) -> None:
        look, text, px = self.look, self.text, self.look.control_px
        colours, fonts = look.colours, look.fonts
        ground = colours.field if self.on_field else colours.panel
        look.style_text(text, ground, "aside")
        colouring.style_tags(text, look)
        text.tag_configure("prose", spacing1=px(3))
        text.tag_configure("plain", font=fonts["aside"])
        text.tag_configure("strong", foreground=colours.yellow)
        text.tag_configure("note", foreground=colours.muted, font=fonts["small"])
        text.tag_configure("code", font=fonts["code_aside"])
        text.tag_configure("call", font=fonts["code_aside"], lmargin2=px(24))
        text.tag_configure(
            "label", font=fonts["note_bold"], foreground=colours.muted, spacing1=px(14)
        )

    def show(self, pieces: Pieces) -> None:
        self.text.show_lines(pieces)
        self.fit()

    def needs(self) -> int:
        """Return the height that shows it all."""
        padding = 2 * self.text.winfo_pixels(self.text["pady"])
        return self.text.height_to("end") + padding + 2

    def fit(self) -> None:
        is_cut = self.needs() > self.text.winfo_height() + 2
        self.text.configure(takefocus=is_cut or self.wants_keys)


class Function(Words):
    """The function, with its line numbers, and under it what its helpers do."""

    def __init__(self, parent: tk.Misc, look: Look, submit: Action) -> None:
        super().__init__(parent, look, on_field=True)
        self.numbers = range(0)  # of its lines, in the file
        self.picked = 0
        self.text.bind("<Button-1>", self.click)
        self.text.bind("<Up>", lambda _: self.move(-1))
        self.text.bind("<Down>", lambda _: self.move(1))
        bind_enter(self.text, submit)

    def restyle(self) -> None:
        super().restyle()
        look, text, px = self.look, self.text, self.look.control_px
        font = look.fonts["code_aside"]
        text.configure(font=font, padx=px(10), pady=px(10))
        text.tag_configure("line", spacing1=px(2), spacing3=px(2) + look.leading)
        text.tag_configure("margin", foreground=look.colours.muted)
        text.tag_configure("now", background=look.colours.raised)
        text.tag_configure("arrow", foreground=look.colours.yellow)
        for indent in range(0, 24, 4):  # a line that wraps stays inside its own block
            margin = font.measure(" " * (6 if look.is_tight else indent + 8))
            text.tag_configure(f"indent{indent}", lmargin2=margin)

    def show_question(self, question: Question, can_pick: bool) -> None:
        pieces: Pieces = []
        quotes = ""
        for number, line in question.listing:
            indent = min(20, (len(line) - len(line.lstrip())) // 4 * 4)
            tags = f"line indent{indent}"
            parts, quotes = colouring.coloured_line(f"{line}\n", quotes)
            pieces.append((f" {number:3} ", f"{tags} margin"))
            pieces += [(text, f"{tags} {tag}") for text, tag in parts]
        if question.setup.picture:
            pieces += listed("At the start", question.facts, "plain")
        pieces += listed("It uses", question.helpers, "note")
        first = question.first_line
        self.numbers = range(first, first + len(question.listing))
        self.picked = 0
        self.let_pick(can_pick)
        self.show(pieces)
        self.point_at(question.marked)

    def let_pick(self, can_pick: bool) -> None:
        self.wants_keys = can_pick
        self.text.configure(cursor="hand2" if can_pick else "arrow")

    def point_at(self, number: int) -> None:
        """Put the arrow and the band on one line, or on none for 0."""
        text = self.text
        text.configure(state="normal")
        text.tag_remove("now", "1.0", "end")
        for row, each in enumerate(self.numbers, start=1):
            start = f"{row}.0"
            tags = (*text.tag_names(f"{row}.1"), "arrow")
            text.replace(start, f"{row}.1", "►" if each == number else " ", tags)
            if each == number:
                text.tag_add("now", start, f"{row + 1}.0")
                text.see(f"{row}.end")
                text.see(start)
        text.configure(state="disabled")

    def pick(self, number: int) -> None:
        if self.wants_keys and number in self.numbers:
            self.picked = number
            self.point_at(number)

    def click(self, event: "tk.Event[tk.Text]") -> str:
        if self.wants_keys:
            self.text.focus_set()
            self.pick(self.numbers.start + self.text.line_under(event) - 1)
        return "break"

    def move(self, way: int) -> str:
        """Pick the line above or below. Past the last, scroll to what is under it."""
        number = self.picked + way if self.picked else self.numbers.start
        if self.wants_keys and number in self.numbers:
            self.pick(number)
        else:
            self.text.yview_scroll(way, "units")
        return "break"
