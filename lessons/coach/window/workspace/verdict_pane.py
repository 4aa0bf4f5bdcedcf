"""The pane that says how the student's code did, and what to press next."""

import tkinter as tk
from tkinter import ttk

from coach.source.program import game_in
from coach.verdict.results import DONE, Failure
from coach.verdict.story import story_of
from coach.window.drawing.boards import Boards
from coach.window.frame import colouring
from coach.window.frame.cheer import Cheer
from coach.window.frame.look import Look
from coach.window.frame.shortcuts import CTRL
from coach.window.frame.widgets import (
    Action,
    Pieces,
    ReadOnlyText,
    badge,
    button,
    paragraph,
    prose,
    scrollbar,
    show_if,
)
from coach.window.frame.worker import later
from coach.window.workspace.state import WorkState, blames_whole_function

BOARD_ROOM = 110  # the height that boards to compare may take from the lesser facts
LEAST_WIDTH = 420
LEAST_PICTURE = 130  # the width of the pane beside this one


def row(label: str, code: str) -> Pieces:
    lines = code.replace("\n", "\n\t")
    pieces = [(piece, f"row code {tag}") for piece, tag in colouring.coloured(lines)]
    return [(f"{label}\t", "row label"), *pieces, ("\n", "row")]


def with_dots(code: str) -> str:
    """Return some lines with their indents made visible."""
    lines = code.split("\n")
    return "\n".join(x.lstrip(" ").rjust(len(x), "\N{MIDDLE DOT}") for x in lines)


def told(failure: Failure) -> Pieces:
    """Return a failure's story: the advice, and then the facts."""
    story = story_of(failure)
    pieces = prose(story.advice)
    if story.code and not blames_whole_function(failure):
        pieces += row(f"Line {story.line}", with_dots(story.code))
    if story.fix:
        pieces += row("Try", with_dots(story.fix))
    if story.call:
        pieces += row("Check ran", story.call)
    if story.expected or story.yours:
        pieces += row("Expected", story.expected) + row("Yours", story.yours)
    if story.python_says:
        pieces.append((f"Python says\t{story.python_says}\n", "row label"))
    if story.printed:
        pieces += row("Printed", story.printed)
    return pieces


class VerdictPane(ttk.Frame):
    def __init__(
        self, parent: tk.Misc, look: Look, go_onward: Action, step_through: Action
    ) -> None:
        super().__init__(parent, padding=(look.control_px(14), look.control_px(8)))
        self.look = look
        self.badge = ""
        self.below: tk.Widget | None = None  # the boards or the cheer, given room
        self.compares_boards = False
        self.sign = ttk.Label(self)
        self.heading = paragraph(self, "", "Caption.TLabel")
        self.body = ttk.Frame(self)
        self.text = ReadOnlyText(self.body)
        self.bar = scrollbar(self.text, on_field=False)
        self.boards = Boards(self.body, look)
        self.cheer = Cheer(self.body, look)
        self.onward = button(self, "", go_onward, "Accent")
        self.stepper = button(self, "Step through  F7", step_through)
        self.sign.grid(row=0, column=0, padx=(0, look.px(8)))
        self.heading.grid(row=0, column=1, sticky="ew", ipady=look.control_px(5))
        self.stepper.grid(row=0, column=2, padx=(look.px(8), 0))
        self.body.grid(row=1, columnspan=3, sticky="nsew", pady=(look.px(4), 0))
        self.onward.grid(row=2, columnspan=3, pady=look.control_px(4), sticky="ew")
        self.rowconfigure(1, weight=1)
        self.columnconfigure(1, weight=1)
        self.text.bind("<Configure>", lambda _: self.share_room())
        self.body.bind("<Configure>", lambda _: self.share_room())
        look.follow(self, self.restyle)

    def restyle(self) -> None:
        look = self.look
        text = self.text
        px = self.look.px
        look.style_text(text, look.colours.panel)
        colouring.style_tags(text, look)
        column = look.fonts["small"].measure("Python says") + px(14)
        text.configure(padx=0, pady=0)
        text.tag_configure(
            "prose", spacing2=px(2) + look.leading, spacing3=px(6) + look.leading
        )
        text.tag_configure("code", font=look.fonts["code"])
        text.tag_configure(
            "row", tabs=(column,), lmargin2=column, spacing3=px(3) + look.leading
        )
        text.tag_configure(
            "label", font=look.fonts["small"], foreground=look.colours.muted
        )
        self.sign["image"] = badge(look, self.badge, 22)
        later(self, 0, self.share_room)

    def show(self, work: WorkState, onward: str) -> None:
        """Draw the verdict, with a bright button if `onward` gives it a label."""
        failure = work.verdict.failure
        self.badge = work.badge
        self.sign["image"] = badge(self.look, self.badge, 22)
        self.heading["text"] = work.verdict.heading
        pieces = [piece for words in work.verdict.words for piece in prose(words)]
        if failure:
            pieces += told(failure)
        self.text.show_lines(pieces)
        self.onward["text"] = f"{onward}    {CTRL}+Enter"
        self.onward["state"] = "normal" if onward else "disabled"
        show_if(self.onward, onward)
        show_if(self.stepper, work.task_to_step)
        self.below = self.cheer if self.badge == DONE else None
        self.compares_boards = bool(failure and failure.pictures)
        if failure and story_of(failure).boards:
            self.below = self.boards
            self.boards.show(game_in(work.program), failure)
        self.share_room()

    def take_room(self, wanted: int, width: int) -> int:
        """Return how much to take of a width that is shared with the live picture."""
        least = self.look.control_px(LEAST_WIDTH)
        if width < least + self.look.control_px(LEAST_PICTURE):
            return width
        return max(wanted, least)

    def share_room(self) -> None:
        """Give the words the height that they need, and the picture the rest."""
        room = self.body.winfo_height()
        below = self.below
        height = needed = self.text.height_to("end")
        if self.compares_boards:  # but the advice is never cut short for them
            facts = self.text.tag_ranges("row")
            advice = self.text.height_to(str(facts[0])) if facts else needed
            height = max(advice, min(needed, room - self.look.px(BOARD_ROOM)))
        if below is self.boards and room - height < self.boards.least_height():
            below = None
            height = needed
        height = max(1, min(height, room))
        self.text.place(relwidth=1, width=-self.look.px(12), height=height)
        self.text.configure(takefocus=needed > height)
        self.bar.place(relx=1, anchor="ne", height=height)
        for each in (self.boards, self.cheer):
            if each is below:
                each.place(y=height, relwidth=1, height=max(1, room - height))
            else:
                each.place_forget()
