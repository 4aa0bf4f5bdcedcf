"""The bar under an editor that finds words anywhere in the file, as they are typed."""

from tkinter import ttk

from coach.window.editor.editor import Editor
from coach.window.frame.widgets import button_row


class FindBar(ttk.Frame):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor, padding=editor.look.px(4))
        self.editor = editor
        self.text = editor.text
        self.words = ""
        self.entry = ttk.Entry(self, font=editor.look.fonts["code"], width=18)
        self.count = ttk.Label(self, style="Muted.TLabel")
        ttk.Label(self, text=" Find ").pack(side="left")
        self.entry.pack(side="left", padx=editor.look.px(6))
        button_row(
            self, editor.look, [("Next", self.next), ("Close", self.close)], "Quiet"
        )
        self.count.pack(side="left")
        self.entry.bind("<KeyRelease>", lambda _: self.typed())
        self.entry.bind("<Return>", lambda _: self.next())
        self.entry.bind("<Shift-Return>", lambda _: self.next(backwards=True))
        self.entry.bind("<Escape>", lambda _: self.close())

    def open(self) -> None:
        self.editor.unfold()
        self.grid(row=2, column=0, columnspan=3, sticky="ew")
        self.entry.select_range(0, "end")
        self.entry.focus_set()

    def typed(self) -> None:
        if self.entry.get() != self.words:
            self.find("insert")

    def next(self, backwards: bool = False) -> None:
        moves_on = self.entry.get() == self.words and not backwards
        self.find("insert+1c" if moves_on else "insert", backwards)

    def find(self, start: str, backwards: bool = False) -> None:
        self.editor.unfold()
        text = self.text
        self.words = self.entry.get()
        text.tag_remove("found", "1.0", "end")
        if not self.words:
            self.count["text"] = ""
            return
        count = self.editor.source.lower().count(self.words.lower())
        self.count["text"] = f"{count or 'None'} found"
        if at := text.search(self.words, start, backwards=backwards, nocase=True):
            text.tag_remove("sel", "1.0", "end")
            text.tag_add("found", at, f"{at}+{len(self.words)}c")
            text.mark_set("insert", at)
            text.see(at)

    def close(self) -> str:
        self.text.tag_remove("found", "1.0", "end")
        self.grid_remove()
        self.text.focus_set()
        return "break"
