"""The rubric's levels, a comment, and comments to use again."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from coach.classroom.rubric import LEVELS, RUBRIC, Mark
from coach.window.frame.look import Look
from coach.window.frame.shortcuts import CTRL
from coach.window.frame.widgets import (
    Action,
    ReadOnlyText,
    button,
    let_tab_leave,
    pack_with_scrollbar,
    paragraph,
)

KEYED = 9  # so many comments have a key


class MarksPane(ttk.Frame):
    """A digit gives a level to the criterion at the `cursor`, which then moves on."""

    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        changed: Callable[[Mark], object],
        finish: Action,
        keep_comment: Action,
    ) -> None:
        px = look.control_px
        super().__init__(parent, padding=(px(12), px(8)))
        self.look = look
        self.changed = changed
        self.levels: dict[str, int] = {}
        self.cursor = 0
        self.comments: list[str] = []
        self.add_rubric()
        self.meaning = ReadOnlyText(self)
        self.meaning.configure(height=6, takefocus=False)
        self.meaning.pack(fill="x", pady=(px(4), 0))
        title = ttk.Frame(self)
        title.pack(fill="x")
        ttk.Label(title, text="Comment", style="Control_bold.TLabel").pack(side="left")
        self.comment = tk.Text(self, wrap="word", width=1, height=3, undo=True)
        self.comment.pack(fill="x")
        self.comment.bind("<<Modified>>", lambda _: self.typed())
        self.comment.bind("<Shift-Return>", lambda _: None)  # so it makes a new line
        let_tab_leave(self.comment)
        button(title, f"Keep it  {CTRL}+K", keep_comment, "Link.Quiet").pack(
            side="right"
        )
        self.finish = button(self, "", finish, "Accent")
        self.finish.pack(side="bottom", fill="x")
        self.state_words = paragraph(self, "", "Note.TLabel")
        self.state_words.pack(side="bottom", fill="x", pady=px(4))
        shelf = ttk.Frame(self)
        shelf.pack(fill="both", expand=True, pady=(px(6), 0))
        self.shelf = ReadOnlyText(shelf)
        self.shelf.configure(cursor="hand2", takefocus=False)
        self.shelf.bind("<Button-1>", self.click_comment)
        pack_with_scrollbar(self.shelf, on_field=False)
        look.follow(self, self.restyle)

    def add_rubric(self) -> None:
        grid = ttk.Frame(self)
        grid.pack(fill="x")
        grid.columnconfigure(0, weight=1)
        self.names: list[ttk.Label] = []
        self.buttons: dict[tuple[int, int], ttk.Button] = {}
        for place in range(len(RUBRIC)):
            self.names.append(ttk.Label(grid))
            self.names[place].grid(row=place, column=0, sticky="w")
            for level in range(len(LEVELS)):
                made = button(grid, str(level), partial(self.click_level, place, level))
                made.configure(
                    takefocus=False, width=2, padding=self.look.control_px(5)
                )
                made.grid(row=place, column=level + 1, padx=1, pady=1)
                self.buttons[place, level] = made

    def restyle(self) -> None:
        look, colours, px = self.look, self.look.colours, self.look.control_px
        look.style_text(self.comment, colours.field, "control")
        self.comment.configure(
            padx=px(6), pady=px(4), insertwidth=px(2), highlightthickness=1,
            highlightbackground=colours.line, highlightcolor=colours.accent,
        )  # fmt: skip
        for text, indent in (self.meaning, "0"), (self.shelf, f"{CTRL}+0"):
            look.style_text(text, colours.panel, "note")
            left = look.fonts["note_bold"].measure(indent) + px(8)
            text.configure(tabs=(left,))
            text.tag_configure("line", lmargin2=left)
            text.tag_configure(
                "key", foreground=colours.accent, font=look.fonts["note_bold"]
            )
        for box in self.meaning, self.comment:  # or the last button would not fit
            box.configure(spacing1=0, spacing2=0, spacing3=0)
        self.meaning.configure(foreground=colours.muted)
        self.shelf.configure(spacing1=px(3))

    @property
    def mark(self) -> Mark:
        return Mark(dict(self.levels), self.comment.get("1.0", "end").strip())

    def show(self, mark: Mark) -> None:
        """Begin on another student's mark."""
        self.levels = dict(mark.levels)
        self.cursor = 0
        self.comment.delete("1.0", "end")
        self.comment.insert("1.0", mark.comment)
        self.comment.edit_reset()
        self.comment.edit_modified(False)
        self.draw_levels()

    def show_state(self, label: str, words: str) -> None:
        self.finish["text"] = f"{label}  Enter"
        self.state_words["text"] = words

    def show_comments(self, comments: list[str]) -> None:
        self.comments = comments
        pieces = []
        for number, comment in enumerate(comments, start=1):
            key = f"{CTRL}+{number}" if number <= KEYED else ""
            pieces += [(f"{key}\t", "line key"), (f"{comment}\n", "line")]
        self.shelf.show(pieces)

    def draw_levels(self) -> None:
        for place, criterion in enumerate(RUBRIC):
            is_here = place == self.cursor
            self.names[place].configure(
                text=f"► {criterion.name}" if is_here else criterion.name,
                style="Control_bold.TLabel" if is_here else "Control.TLabel",
            )
            for level in range(len(LEVELS)):
                is_given = self.levels.get(criterion.name) == level
                self.buttons[place, level].configure(
                    style="Accent.TButton" if is_given else "Quiet.TButton",
                )
        pieces = []
        for level in range(1, len(LEVELS)):
            words = f"{LEVELS[level]}: {RUBRIC[self.cursor].words_for(level)}"
            pieces += [(f"{level}\t", "line key"), (f"{words}\n", "line")]
        self.meaning.show(pieces)

    def click_level(self, place: int, level: int) -> None:
        """A click on the level that is given takes it away."""
        self.cursor = place
        is_given = self.levels.get(RUBRIC[place].name) == level
        self.give(None if is_given else level)

    def give(self, level: int | None) -> None:
        name = RUBRIC[self.cursor].name
        if level is None:
            self.levels.pop(name, None)
        else:
            self.levels[name] = level
        self.changed(self.mark)
        self.move(0 if level is None else 1)

    def move(self, steps: int) -> None:
        """After the last criterion comes the comment."""
        if self.cursor + steps >= len(RUBRIC):
            self.comment.focus_set()
        self.cursor = max(0, min(self.cursor + steps, len(RUBRIC) - 1))
        self.draw_levels()

    def typed(self) -> None:
        if self.comment.edit_modified():
            self.comment.edit_modified(False)
            self.changed(self.mark)

    def add_words(self, words: str) -> None:
        """Put words at the end of the comment, and carry on typing there."""
        before = self.comment.get("1.0", "end-1c")
        gap = " " if before and not before[-1].isspace() else ""
        self.comment.insert("end", gap + words)
        self.comment.mark_set("insert", "end")
        self.comment.see("insert")
        self.comment.focus_set()
        self.typed()

    def use_comment(self, number: int) -> None:
        if number <= len(self.comments):
            self.add_words(f"{self.comments[number - 1]} ")

    def click_comment(self, event: "tk.Event[tk.Text]") -> str:
        self.use_comment(self.shelf.line_under(event))
        return "break"

    def words_to_keep(self) -> str:
        """Return what is selected in the comment, or else all of it."""
        span = self.comment.tag_ranges("sel") or ("1.0", "end")
        return " ".join(self.comment.get(*span).split())
