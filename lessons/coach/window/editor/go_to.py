"""The list that drops over an editor, to go to a function or to a line."""

from tkinter import ttk

from coach.source.blocks import blocks
from coach.window.editor.editor import Editor
from coach.window.frame.widgets import bind_enter, scrollbar

ROWS = 8
WIDTH = 340


class GoTo(ttk.Frame):
    def __init__(self, editor: Editor) -> None:
        px = editor.look.control_px
        super().__init__(editor, padding=px(8), relief="solid", borderwidth=1)
        self.editor = editor
        self.words = ""
        label = "Go to a function, or a line's number"
        ttk.Label(self, text=label, style="Muted.TLabel").pack(anchor="w")
        self.entry = ttk.Entry(self, font=editor.look.fonts["code"])
        self.entry.pack(fill="x", pady=px(6))
        # A row's name is the number of the line that it leads to.
        self.rows = ttk.Treeview(
            self, show="tree", columns=["line"], selectmode="browse", takefocus=False
        )
        self.rows["height"] = ROWS
        self.rows.column("line", width=px(56), stretch=False, anchor="center")
        scrollbar(self.rows).pack(side="right", fill="y")
        self.rows.pack(fill="both", expand=True)
        self.rows.bind("<Button-1>", lambda event: self.click(event.y))
        self.entry.bind("<KeyRelease>", lambda _: self.typed())
        self.entry.bind("<Down>", lambda _: self.select(self.rows.next(self.chosen)))
        self.entry.bind("<Up>", lambda _: self.select(self.rows.prev(self.chosen)))
        bind_enter(self.entry, self.go)
        self.entry.bind("<Escape>", self.escape)
        self.entry.bind("<FocusOut>", lambda _: self.place_forget())

    def escape(self, _: object) -> str:
        self.editor.text.focus_set()
        return "break"  # or the window would close the stepper too

    @property
    def chosen(self) -> str:
        return self.rows.focus()

    def open(self) -> None:
        px = self.editor.look.control_px
        self.entry.delete(0, "end")
        self.fill()
        self.update_idletasks()  # so that its height is known
        height = min(self.winfo_reqheight(), self.editor.winfo_height())
        self.place(relx=1, x=-px(16), anchor="ne", width=px(WIDTH), height=height)
        self.lift()
        self.entry.focus_set()

    def typed(self) -> None:
        if self.entry.get() != self.words:
            self.fill()

    def fill(self) -> None:
        """List the functions whose names hold the words, or the line of that number."""
        self.words = self.entry.get()
        wanted = self.words.strip().lower()
        source = self.editor.source
        places = {}
        if wanted.isdecimal():
            line = min(max(1, int(wanted[:9])), source.count("\n") + 1)
            places[line] = f"Line {line}"
        for name, block in blocks(source).items():
            is_a_function = block.text.startswith(("def ", "class ", "@"))
            if is_a_function and wanted in name.lower() and not wanted.isdecimal():
                places[block.start + 1] = name
        self.rows.delete(*self.rows.get_children())
        for line, label in sorted(places.items()):
            self.rows.insert("", "end", str(line), text=label, values=[line])
        if places:
            best = min(places, key=lambda line: (places[line] != wanted, line))
            self.select(str(best))

    def select(self, row: str) -> None:
        if row:
            self.rows.focus(row)
            self.rows.selection_set(row)
            self.rows.see(row)

    def click(self, y: int) -> str:
        if row := self.rows.identify_row(y):
            self.select(row)
            self.go()
        return "break"  # or the list would take the keyboard

    def go(self) -> None:
        self.typed()
        if self.chosen:
            self.editor.go_to(int(self.chosen))
            self.editor.text.yview("insert-2 lines linestart")
            self.editor.text.see("insert")
