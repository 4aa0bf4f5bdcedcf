"""One student's work: their picture, their record and their code."""

import tkinter as tk
from tkinter import ttk

from coach.source.blocks import blocks
from coach.window.drawing.picture import PictureView
from coach.window.frame import colouring
from coach.window.frame.look import Look
from coach.window.frame.widgets import (
    Action,
    ReadOnlyText,
    button,
    pack_with_scrollbar,
    paragraph,
    show_if,
)
from coach.window.teacher.state.seats import Piece, Seat

MOST_LINES, LONGEST_LINE = 1500, 300  # more would hold up the window
BUTTONS = {"F5": "Play", "F7": "Projector", "F6": "History", "F9": "Lower hand"}


def spans_of(seat: Seat, is_whole: bool) -> list[range]:
    """Return the lines to show, counted from 0: the whole file, or their own parts."""
    if is_whole or seat.own_code is None:
        return [range(seat.source.count("\n") + 1)]
    found = [blocks(seat.source)[name] for name in seat.own_code]
    return [range(each.start, each.end) for each in sorted(found)]


def listing_of(seat: Seat, is_whole: bool) -> list[Piece]:
    lines = seat.source.split("\n")
    in_hand = blocks(seat.source).get(seat.task)
    starts = [
        each.start for name, each in blocks(seat.source).items() if name in seat.tasks
    ]
    pieces: list[Piece] = []
    room = MOST_LINES
    for span in spans_of(seat, is_whole):
        quotes = ""
        for index in span[:room]:
            line = lines[index][:LONGEST_LINE]
            is_in_hand = in_hand and in_hand.holds(index + 1)
            tags = "line task" if is_in_hand else "line"
            pointer = " "
            if index + 1 == seat.line:
                tags, pointer = f"{tags} error", "►"
            elif index in starts:
                tags += " today"
            pieces.append((f"{index + 1:3}{pointer} ", f"{tags} margin"))
            words, quotes = colouring.coloured_line(f"{line}\n", quotes)
            pieces += [(word, f"{tags} {kind}") for word, kind in words if word]
        room -= len(span)
        if room < 0:
            return [*pieces, (f"Only {MOST_LINES:,} lines are shown.", "margin")]
        pieces.append(("\n", "gap"))
    return pieces or [("Nothing in this file is their own yet.", "margin")]


def refill(text: ReadOnlyText, pieces: list[Piece]) -> None:
    """Change a text, and keep the line at its top and what is selected."""
    top, selected = text.index("@0,0"), list(map(str, text.tag_ranges("sel")))
    text.show(pieces)
    text.yview(top)
    if selected:
        text.tag_add("sel", *selected)


class WorkPane(ttk.Frame):
    def __init__(self, parent: tk.Misc, look: Look, actions: dict[str, Action]) -> None:
        px = look.control_px
        super().__init__(parent, padding=(px(12), px(8)))
        self.look = look
        self.seat = Seat("", "")
        self.is_whole = False
        self.name = paragraph(self, "", "Caption.TLabel")
        self.name.pack(fill="x")
        self.summary = paragraph(self, "", "Note.TLabel")
        self.summary.pack(fill="x", pady=(px(2), px(4)))
        row = ttk.Frame(self)
        row.pack(fill="x")
        self.buttons: dict[str, ttk.Button] = {}
        for column, (key, label) in enumerate(BUTTONS.items()):
            made = button(row, f"{label}  {key}", actions[key], "Link.Quiet")
            made.grid(row=0, column=column)
            self.buttons[key] = made
        self.whole = button(row, "", self.switch_code, "Link.Quiet")
        self.whole.grid(row=0, column=len(BUTTONS))
        body = ttk.Frame(self)
        body.pack(fill="both", expand=True, pady=(px(4), 0))
        self.picture = PictureView(body, look, self.seat.no_picture)
        self.picture.bind("<Button-1>", lambda _: actions["F5"]())
        self.about, self.listing = ttk.Frame(body), ttk.Frame(body)
        self.record, self.code = ReadOnlyText(self.about), ReadOnlyText(self.listing)
        pack_with_scrollbar(self.record, on_field=False)
        pack_with_scrollbar(self.code)
        look.follow(self, self.restyle)

    def restyle(self) -> None:
        look, colours, px = self.look, self.look.colours, self.look.control_px
        look.style_text(self.record, colours.panel, "small")
        self.record.configure(padx=px(10), spacing3=px(1) + self.look.leading)
        self.record.tag_configure(
            "heading", font=look.fonts["small_bold"], foreground=colours.muted
        )
        self.record.tag_configure("heading", spacing1=px(5))
        code, font = self.code, look.fonts["code_small"]
        look.style_text(code, colours.field, "code_small")
        code.configure(padx=px(6), pady=px(6), spacing1=px(2))
        colouring.style_tags(code, look)
        code.tag_configure("line", lmargin2=font.measure("0" * 11))
        code.tag_configure("margin", foreground=colours.muted)
        code.tag_configure("task", background=colours.tint(colours.blue))
        code.tag_configure("error", background=colours.tint(colours.red))
        code.tag_raise("sel")

    def show(self, seat: Seat) -> None:
        old, self.seat = self.seat, seat
        self.name["text"] = seat.name[:80]
        self.summary["text"] = seat.summary
        show_if(self.buttons["F5"], seat.is_a_game)
        show_if(self.buttons["F7"], seat.source)
        show_if(self.buttons["F6"], seat.source and seat.work)
        show_if(self.buttons["F9"], seat.seen and seat.seen.hand)
        show_if(self.whole, seat.own_code is not None)
        self.share_room()
        if (seat.picture, seat.no_picture) != (old.picture, old.no_picture):
            self.picture.picture, self.picture.words = seat.picture, seat.no_picture
            self.picture.draw()
        if seat.key != old.key:
            self.record.show(seat.record)
        elif seat.record != old.record:
            refill(self.record, list(seat.record))
        if (seat.key, seat.path, seat.task) != (old.key, old.path, old.task):
            self.show_code()
        elif (seat.source, seat.line) != (old.source, old.line):
            refill(self.code, listing_of(seat, self.is_whole))

    def share_room(self) -> None:
        if self.seat.source:
            self.picture.place(relwidth=0.42, relheight=0.38)
            self.about.place(relx=0.42, relwidth=0.58, relheight=0.38)
            self.listing.place(rely=0.4, relwidth=1, relheight=0.6)
        else:
            self.picture.place_forget()
            self.listing.place_forget()
            self.about.place(relx=0, relwidth=1, relheight=1)

    def show_code(self) -> None:
        self.whole["text"] = "Their own  F8" if self.is_whole else "Whole file  F8"
        self.code.show(listing_of(self.seat, self.is_whole))
        for tag in "today", "task":  # the last that there is comes to the top
            if self.code.tag_ranges(tag):
                self.code.yview(f"{tag}.first - 1 lines")
        if self.code.tag_ranges("error"):
            self.code.see("error.first")

    def switch_code(self) -> None:
        self.is_whole = not self.is_whole
        self.show_code()
