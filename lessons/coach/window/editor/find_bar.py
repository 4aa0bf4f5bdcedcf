"""The bar under an editor that finds words anywhere in the file, and replaces them.

Finding ignores capitals. Replacing takes only whole names with the same capitals, so
that a new name for `row` leaves `rows` and `ROWS` alone.
"""

import re
from tkinter import ttk

from coach.window.editor.editor import Editor
from coach.window.frame.shortcuts import CTRL, MODIFIER
from coach.window.frame.widgets import bind_enter, button_row, paragraph, show_if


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
        rest = ttk.Frame(self)
        self.count = ttk.Label(rest, style="Note.TLabel")
        button_row(rest, look, [("Next", self.next), ("Close", self.close)], "Quiet")
        self.count.pack(side="left")
        keys = f"Enter replaces this one, and {CTRL}+Enter all"
        self.second_row = [
            ttk.Label(self, text=" Replace with ", style="Control.TLabel"),
            self.new_entry,
            paragraph(self, keys, "Note.TLabel"),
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
        self.new_entry.bind(f"<{MODIFIER}-Return>", lambda _: self.replace_all())
        for entry in (self.entry, self.new_entry):
            entry.bind("<Escape>", lambda _: self.close())

    def open(self, is_replacing: bool = False) -> None:
        self.is_replacing = is_replacing
        if self.text.tag_ranges("sel"):
            selected = self.text.get("sel.first", "sel.last")
            if selected.isidentifier():
                self.entry.delete(0, "end")
                self.entry.insert(0, selected)
                self.text.mark_set("insert", "sel.first")
        self.editor.unfold()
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

    def typed(self) -> None:
        if self.entry.get() != self.words:
            self.find()

    def next(self, backwards: bool = False) -> None:
        moves_on = self.entry.get() == self.words and not backwards
        self.find("insert+1c" if moves_on else "insert", backwards)

    def find(self, start: str = "insert", backwards: bool = False) -> None:
        self.editor.unfold()
        text = self.text
        self.words = self.entry.get()
        text.tag_remove("found", "1.0", "end")
        if not self.words:
            self.count["text"] = ""
            return
        places = [found.start() for found in self.pattern.finditer(self.editor.source)]
        self.count["text"] = f"{len(places) or 'None'} found"
        if not places:
            return
        here = len(text.get("1.0", start))
        earlier = [place for place in places if place < here]
        in_turn = places[len(earlier) :] + earlier  # it goes round the end of the file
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

    def replace_all(self) -> str:
        self.find()
        if self.words:
            new = self.new_entry.get()
            source, count = self.pattern.subn(lambda _: new, self.editor.source)
            line = self.editor.line
            self.editor.rewrite("1.0", "end-1c", source)
            self.text.mark_set("insert", self.editor.reveal(line))
            self.count["text"] = f"{count or 'None'} replaced"
        return "break"  # or the verdict's button would be pressed too

    def close(self) -> str:
        self.text.tag_remove("found", "1.0", "end")
        self.grid_remove()
        self.text.focus_set()
        return "break"
