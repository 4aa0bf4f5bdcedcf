"""The bar under an editor that finds words, and replaces them.

Finding unfolds the file, and ignores capitals. Replacing leaves alone what is folded
away, and takes only whole names with the same capitals, so that a new name for `row`
spares `rows` and `ROWS`.
"""

import re
from functools import partial
from tkinter import ttk

from coach.window.editor.editor import Editor
from coach.window.frame.widgets import (
    Action,
    Choice,
    bind_enter,
    button_row,
    paragraph,
    show_if,
)


class FindBar(ttk.Frame):
    def __init__(self, editor: Editor) -> None:
        look = editor.look
        super().__init__(editor, padding=look.control_px(4))
        self.editor = editor
        self.text = editor.text
        self.words = ""
        self.is_replacing = False
        self.entry = ttk.Entry(self, font=look.fonts["code_aside"], width=14)
        self.new_entry = ttk.Entry(self, font=look.fonts["code_aside"], width=14)
        replacers = ttk.Frame(self)
        ways: list[Choice] = [
            ("Replace", partial(self.then_to_the_code, self.replace_one)),
            ("Replace all", partial(self.then_to_the_code, self.replace_all)),
        ]
        button_row(replacers, look, ways, "Quiet")
        rest = ttk.Frame(self)
        self.count = paragraph(rest, "", "Note.TLabel")
        button_row(rest, look, [("Next", self.next), ("Close", self.close)], "Quiet")
        self.count.pack(fill="both", expand=True)
        self.second_row = [
            ttk.Label(self, text=" Replace with ", style="Control.TLabel"),
            self.new_entry,
            replacers,
        ]
        first_row = [
            ttk.Label(self, text=" Find ", style="Control.TLabel"),
            self.entry,
            rest,
        ]
        for row, widgets in enumerate([first_row, self.second_row]):
            for column, widget in enumerate(widgets):
                widget.grid(row=row, column=column, sticky="ew")
                widget.grid(padx=look.control_px(3), pady=1)
        self.columnconfigure(2, weight=1)
        self.entry.bind("<KeyRelease>", lambda _: self.typed())
        bind_enter(self.entry, self.next)
        self.entry.bind("<Shift-Return>", lambda _: self.next(backwards=True))
        bind_enter(self.new_entry, self.replace_one)
        for entry in (self.entry, self.new_entry):
            entry.bind("<Escape>", lambda _: self.close())
        self.text.bind(
            "<Escape>", lambda _: self.close() if self.winfo_manager() else None
        )

    def then_to_the_code(self, replace: Action) -> None:
        """Leave the keys with the code, so that Ctrl+Z takes the change back."""
        replace()
        self.text.focus_set()

    def open(self, is_replacing: bool = False) -> None:
        self.is_replacing = is_replacing
        if self.text.tag_ranges("sel"):
            selected = self.text.get("sel.first", "sel.last")
            if selected.isidentifier():
                self.entry.delete(0, "end")
                self.entry.insert(0, selected)
                self.text.mark_set("insert", "sel.first")
        for widget in self.second_row:
            show_if(widget, is_replacing)
        self.grid(row=2, column=0, columnspan=3, sticky="ew")
        self.entry.select_range(0, "end")
        self.entry.focus_set()
        self.find()

    @property
    def pattern(self) -> re.Pattern[str]:
        words = re.escape(self.words)
        if not self.is_replacing:
            return re.compile(words, re.IGNORECASE)
        not_inside_a_name = r"(?:(?<!\w)|(?!\w))"
        return re.compile(not_inside_a_name + words + not_inside_a_name)

    @property
    def shown(self) -> str:
        return self.text.get("1.0", "end-1c")

    def tell(self, count: int, done: str) -> None:
        where = f" in {self.editor.function}" if self.editor.folded else ""
        self.count["text"] = f"{count or 'None'} {done}{where}"

    def typed(self) -> None:
        if self.entry.get() != self.words:
            self.find()

    def next(self, backwards: bool = False) -> None:
        moves_on = self.entry.get() == self.words and not backwards
        self.find("insert+1c" if moves_on else "insert", backwards)

    def find(self, start: str = "insert", backwards: bool = False) -> None:
        if not self.is_replacing:
            self.editor.unfold()
        text = self.text
        self.words = self.entry.get()
        text.tag_remove("found", "1.0", "end")
        if not self.words:
            self.count["text"] = ""
            return
        places = [found.start() for found in self.pattern.finditer(self.shown)]
        self.tell(len(places), "found")
        if not places:
            return
        here = len(text.get("1.0", start))
        earlier = [place for place in places if place < here]
        in_turn = places[len(earlier) :] + earlier  # it goes round the end
        place = in_turn[-1] if backwards else in_turn[0]
        text.tag_remove("sel", "1.0", "end")
        text.mark_set("insert", f"1.0+{place}c")
        text.tag_add("found", "insert", f"insert+{len(self.words)}c")
        text.see("insert")

    def replace_one(self) -> None:
        """Replace the one that is lit, and light the next."""
        text = self.text
        if text.tag_ranges("found"):
            if text.get("found.first", "found.last") == self.entry.get():
                text.mark_set("insert", "found.last")
                self.editor.rewrite("found.first", "found.last", self.new_entry.get())
        self.find()

    def replace_all(self) -> None:
        self.find()
        if self.words:
            new = self.new_entry.get()
            code, count = self.pattern.subn(lambda _: new, self.shown)
            line = self.editor.line
            self.editor.rewrite("1.0", "end-1c", code)
            self.text.mark_set("insert", self.editor.reveal(line))
            self.tell(count, "replaced")

    def close(self) -> str:
        self.text.tag_remove("found", "1.0", "end")
        self.grid_remove()
        self.text.focus_set()
        return "break"
