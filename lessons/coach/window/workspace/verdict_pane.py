"""The pane that says how the student's code did, and what to press next."""

import math
import tkinter as tk
from collections.abc import Sequence
from random import Random
from tkinter import ttk
from typing import NamedTuple

from coach.verdict.results import DONE, Failure, TaskResult
from coach.window.drawing.boards import Boards
from coach.window.frame import colouring
from coach.window.frame.look import Look
from coach.window.frame.shortcuts import CTRL
from coach.window.frame.widgets import (
    Action,
    Choice,
    ReadOnlyText,
    badge,
    button,
    paragraph,
    scrollbar,
)
from ui import theme

Pieces = list[tuple[str, str]]  # bits of text, each with its tags
BOARD_ROOM = 110  # the height that boards to compare may take from the lesser facts
LEAST_BOARD = 72  # with less height than this, no board could be read
MOST_PRINTED = 5  # lines
FRAMES = 40  # of confetti


class Verdict(NamedTuple):
    state: str  # a badge
    heading: str
    words: Sequence[str] = ()
    failure: Failure | None = None
    onward: Choice | None = None  # the one thing to press
    steps: TaskResult | None = None  # whose checks can be stepped through


def prose(words: str) -> Pieces:
    """Return a paragraph, in which backticks mark code."""
    parts = enumerate(f"{words}\n".split("`"))
    return [(part, "prose code" if place % 2 else "prose") for place, part in parts]


def row(label: str, code: str) -> Pieces:
    lines = code.replace("\n", "\n\t")
    pieces = [(piece, f"row code {tag}") for piece, tag in colouring.coloured(lines)]
    return [(f"{label}\t", "row label"), *pieces, ("\n", "row")]


def story(failure: Failure) -> Pieces:
    """Return a failure in words: the advice, and then the facts."""
    pieces = prose(failure.advice)
    if failure.line and failure.text and not failure.text.startswith("def "):
        pieces += row(f"Line {failure.line}", failure.text)
    if failure.fix:
        shifted = failure.fix.strip() == failure.text  # only its indent is to change
        dots = "\N{MIDDLE DOT}" * (len(failure.fix) - len(failure.fix.lstrip()))
        pieces += row("Try", dots * shifted + failure.fix.strip())
    if failure.call:
        pieces += row("Check ran", failure.call)
    if (failure.expected or failure.got) and not failure.pictures:
        pieces += row("Expected", failure.expected) + row("Yours", failure.got)
    if failure.error:
        pieces += [("Python says\t", "row label"), (f"{failure.error}\n", "row label")]
    if failure.printed.strip():
        lines = failure.printed.splitlines()
        pieces += row("Printed", "\n".join(lines[:MOST_PRINTED]))
        if lines[MOST_PRINTED:]:
            pieces.append(("\tand more\n", "row label"))
    return pieces


class Cheer(tk.Canvas):
    """A large tick, from which confetti bursts when a task first passes."""

    def __init__(self, parent: tk.Misc, look: Look) -> None:
        super().__init__(parent, highlightthickness=0)
        self.look, self.frame, self.timer = look, FRAMES, ""
        self.bind("<Configure>", lambda _: self.draw())
        look.follow(self, self.draw)

    def burst(self) -> None:
        self.frame = 0
        self.timer = self.timer or self.after(16, self.animate)

    def animate(self) -> None:
        self.frame += 1
        self.timer = self.after(16, self.animate) if self.frame < FRAMES else ""
        self.draw()

    def draw(self) -> None:
        self.configure(background=self.look.colours.panel)
        self.delete("all")
        x, y = self.winfo_width() / 2, self.winfo_height() / 2
        if y < self.look.px(26):
            return
        dice, spread = Random(1), 1 - (1 - self.frame / FRAMES) ** 3
        for place in range(36):
            angle, far = place * 2.4, dice.uniform(0.45, 0.92) * spread
            left = x + math.cos(angle) * far * min(x, 4 * y)
            top, side = y + math.sin(angle) * far * y, self.look.px(dice.randint(4, 8))
            colour = theme.PIECES[place % len(theme.PIECES)]
            self.create_rectangle(
                left, top, left + side, top + side, fill=colour, width=0
            )
        self.create_image(x, y, image=badge(self.look, DONE, 48))

    def destroy(self) -> None:
        if self.timer:
            self.after_cancel(self.timer)
        super().destroy()


class VerdictPane(ttk.Frame):
    def __init__(self, parent: tk.Misc, look: Look, step_through: Action) -> None:
        super().__init__(parent, padding=(look.px(14), look.px(8)))
        self.look = look
        self.verdict = Verdict("", "")
        self.sign = ttk.Label(self)
        self.heading = paragraph(self, "", "Caption.TLabel")
        self.body = ttk.Frame(self)
        self.text = ReadOnlyText(self.body)
        self.bar = scrollbar(self.text, on_field=False)
        self.boards, self.cheer = Boards(self.body, look), Cheer(self.body, look)
        self.onward = button(self, "", self.go_onward, "Accent")
        self.stepper = button(self, "Step through  F7", step_through)
        self.sign.grid(row=0, column=0, padx=(0, look.px(8)))
        self.heading.grid(row=0, column=1, sticky="ew", ipady=look.control_px(5))
        self.stepper.grid(row=0, column=2, padx=(look.px(8), 0))
        self.body.grid(row=1, columnspan=3, sticky="nsew", pady=(look.px(4), 0))
        self.onward.grid(row=2, columnspan=3, pady=look.px(4), sticky="ew")
        self.rowconfigure(1, weight=1)
        self.columnconfigure(1, weight=1)
        self.text.bind("<Configure>", lambda _: self.share_room())
        self.body.bind("<Configure>", lambda _: self.share_room())
        look.follow(self, self.restyle)

    def restyle(self) -> None:
        look, text, px = self.look, self.text, self.look.px
        look.style_text(text, look.colours.panel)
        colouring.style_tags(text, look)
        column = look.fonts["small"].measure("Python says") + px(14)
        text.configure(padx=0, pady=0)
        text.tag_configure("prose", spacing2=px(2), spacing3=px(6))
        text.tag_configure("code", font=look.fonts["code"])
        text.tag_configure("row", tabs=(column,), lmargin2=column, spacing3=px(3))
        text.tag_configure(
            "label", font=look.fonts["small"], foreground=look.colours.muted
        )
        self.sign["image"] = badge(look, self.verdict.state, 22)
        self.after_idle(self.share_room)

    def show(self, verdict: Verdict, game: str = "") -> None:
        self.verdict, failure = verdict, verdict.failure
        self.sign["image"] = badge(self.look, verdict.state, 22)
        self.heading["text"] = verdict.heading
        pieces = [piece for words in verdict.words for piece in prose(words)]
        pieces += story(failure) if failure else []
        if pieces:
            pieces[-1] = pieces[-1][0].removesuffix("\n"), pieces[-1][1]
        self.text.show(pieces)
        if verdict.onward:
            self.onward["text"] = f"{verdict.onward[0]}    {CTRL}+Enter"
        for each, wanted in (
            (self.stepper, verdict.steps),
            (self.onward, verdict.onward),
        ):
            if wanted:
                each.grid()
            else:
                each.grid_remove()
        self.share_room()
        if failure and (failure.before or failure.pictures):
            self.boards.show(game, failure)

    def go_onward(self) -> None:
        if self.verdict.onward:
            self.verdict.onward[1]()

    def height_to(self, index: str) -> int:
        return int(self.tk.call(self.text, "count", "-update", "-ypixels", 1.0, index))

    def share_room(self) -> None:
        """Give the words the height that they need, and the picture the rest."""
        if not self.winfo_exists():
            return
        failure, room = self.verdict.failure, self.body.winfo_height()
        below: tk.Widget | None = self.cheer if self.verdict.state == DONE else None
        if failure and (failure.before or failure.pictures):
            below = self.boards
        height = needed = self.height_to("end")
        if failure and failure.pictures:  # but the advice is never cut short for them
            facts = self.text.tag_ranges("row")
            advice = self.height_to(str(facts[0])) if facts else needed
            height = max(advice, min(needed, room - self.look.px(BOARD_ROOM)))
        if below is self.boards and room - height < self.look.control_px(LEAST_BOARD):
            below, height = None, needed
        height = max(1, min(height, room))
        self.text.place(relwidth=1, width=-self.look.px(12), height=height)
        self.text.configure(takefocus=needed > height)
        self.bar.place(relx=1, anchor="ne", height=height)
        for each in (self.boards, self.cheer):
            if each is below:
                each.place(y=height, relwidth=1, height=max(1, room - height))
            else:
                each.place_forget()
