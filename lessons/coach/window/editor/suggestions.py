"""What hangs under the cursor: the parameters of a call, and the names that fit.

The keyboard stays in the editor. While names are on show, Up and Down choose one, Tab
takes it and Escape hides them. Every other key, and above all Enter, types as ever.
"""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from coach.window.editor.editor import Editor
from coach.window.editor.indents import indent_of
from coach.window.editor.keys import BEFORE_EDITOR, add_tag
from coach.window.editor.names import Call, Surroundings
from coach.window.frame.shortcuts import ALT

MOST_ROWS = 6  # names on show at once
KEY = "Tab"


class Panel(tk.Text):
    """A few lines that float over the editor, and never take the keyboard."""

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor, takefocus=False, cursor="arrow", wrap="word")
        self.look = editor.look
        self.bindtags((str(self),))
        self.look.follow(self, self.restyle)

    def restyle(self) -> None:
        look = self.look
        colours = look.colours
        look.style_text(self, colours.raised, "code")
        self.configure(highlightthickness=1, highlightbackground=colours.line)
        self.configure(padx=0, pady=look.px(2), insertwidth=0)
        self.configure(spacing1=look.px(2), spacing3=look.px(2))
        bold = look.fonts["code_bold"]
        self.tag_configure("lit", foreground=colours.accent, font=bold)
        self.tag_configure("muted", foreground=colours.muted)
        self.tag_configure("key", font=look.fonts["small"])
        self.tag_configure(
            "chosen", background=colours.accent, foreground=colours.field
        )

    def write_call(self, call: Call, room: int) -> None:
        """Show a call's parameters, in no more than `room` letters across."""
        self.delete("1.0", "end")
        self.insert("end", f" {call.name}(", "muted")
        for place, parameter in enumerate(call.parameters):
            if place:
                self.insert("end", ", ", "muted")
            self.insert("end", parameter, "lit" if parameter == call.current else "")
        self.insert("end", ")", "muted")
        length = len(self.get("1.0", "end"))
        self.configure(width=min(length, room), height=1 + length // room)

    def write_names(self, names: list[str], chosen: str, typed: int) -> None:
        """Show names, with the first `typed` letters of each picked out."""
        widest = max(map(len, names))
        self.delete("1.0", "end")
        for row, name in enumerate(names, start=1):
            self.insert("end", f" {name[:typed]}", "lit")
            self.insert("end", name[typed:].ljust(widest - typed))
            if name == chosen:
                self.insert("end", "  ", "", KEY, "key")
            self.insert("end", "\n")
            if name == chosen:
                self.tag_add("chosen", f"{row}.0", f"{row + 1}.0")
        self.configure(width=widest + len(KEY) + 4, height=len(names))


class Suggestions:
    def __init__(self, editor: Editor) -> None:
        self.editor = editor
        self.text = text = editor.text
        self.call_panel = Panel(editor)
        self.names_panel = Panel(editor)
        self.call: Call | None = None
        self.names: list[str] = []
        self.word = ""  # the start of a name, which they have typed
        self.chosen = 0  # a place in `names`
        self.first_on_show = 0  # and so is this
        self.line = 0  # that they are about, or 0 while nothing is on show
        first = add_tag(text, BEFORE_EDITOR)
        first.bind("<Tab>", partial(self.press, self.accept))
        first.bind("<Down>", partial(self.press, partial(self.choose, 1)))
        first.bind("<Up>", partial(self.press, partial(self.choose, -1)))
        for key in (
            "<Shift-Tab>",
            "<Shift-Up>",
            "<Shift-Down>",
            f"<{ALT}-Up>",
            f"<{ALT}-Down>",
        ):
            first.bind(key, lambda _: self.close())
        first.bind("<Escape>", self.escape)
        for event in ("<Button>", "<MouseWheel>", "<FocusOut>"):
            first.bind(event, lambda _: self.close())
        text.bind("<Control-space>", self.ask)
        text.bind("<<KeyTyped>>", lambda _: self.offer(), add=True)
        text.bind("<<CursorMoved>>", lambda _: self.follow(), add=True)
        editor.bind("<<Shown>>", lambda _: self.close(), add=True)
        editor.bind("<<Scrolled>>", lambda _: self.draw(), add=True)
        self.names_panel.bind("<Button-1>", self.click)

    def press(self, action: Callable[[], None], _: object) -> str | None:
        if not self.names:
            return None
        action()
        return "break"

    def escape(self, _: object) -> str | None:
        """The key goes on to the window only if there is nothing here to close."""
        was_open = self.names or self.call
        self.close()
        return "break" if was_open else None

    def ask(self, _: object) -> str:
        self.offer(is_asked=True)
        return "break"

    def follow(self) -> None:
        """Keep up with the cursor along its line, and go when it leaves that."""
        if self.line == self.editor.line:
            self.offer()
        else:
            self.close()

    def offer(self, is_asked: bool = False) -> None:
        content = self.editor.content
        before = content.above + self.text.get("1.0", "insert")
        after = self.text.get("insert", "end-1c") + content.below
        surroundings = Surroundings(before, after)
        is_inside_a_word = self.text.get("insert").isidentifier()
        self.names = [] if is_inside_a_word else surroundings.completions(is_asked)
        self.word = surroundings.word
        self.call = surroundings.call()
        self.chosen = 0
        self.draw()

    def close(self) -> None:
        self.names = []
        self.call = None
        self.draw()

    def choose(self, step: int) -> None:
        self.chosen = (self.chosen + step) % len(self.names)
        self.draw()

    def click(self, event: "tk.Event[tk.Text]") -> None:
        row, _ = self.names_panel.index(f"@0,{event.y}").split(".")
        self.chosen = min(self.first_on_show + int(row), len(self.names)) - 1
        self.accept()

    def accept(self) -> None:
        start = f"insert-{len(self.word)}c"
        self.text.replace(start, "insert", self.names[self.chosen])
        self.editor.notice()
        self.offer()

    def draw(self) -> None:
        """Put the panels under the cursor's line, or over it if that has more room."""
        text = self.text
        is_wanted = self.call or self.names
        box = text.bbox(f"insert-{len(self.word)}c") if is_wanted else None
        if not box:  # there is nothing to show, or the cursor is out of sight
            self.names = []
            self.call = None
        self.line = self.editor.line if box else 0
        if not self.call:
            self.call_panel.place_forget()
        if not self.names:
            self.names_panel.place_forget()
        if not box:
            return
        left, top, _, height = box
        letter = self.editor.look.fonts["code"].measure("0")
        row = height + self.editor.look.px(5)
        room_below = text.winfo_height() - top - height
        needed = (min(len(self.names), MOST_ROWS) + 2) * row
        goes_below = room_below >= min(needed, top)
        edge = top + height if goes_below else top
        if self.call:
            self.call_panel.write_call(self.call, max(1, text.winfo_width() // letter))
            indent = indent_of(text.get("insert linestart", "insert"))
            edge = self.hang(self.call_panel, indent * letter, edge, goes_below)
        if self.names:
            room = text.winfo_height() - edge if goes_below else edge
            rows = max(1, min(MOST_ROWS, room // row))
            self.first_on_show = max(0, self.chosen + 1 - rows)
            on_show = self.names[self.first_on_show :][:rows]
            chosen = self.names[self.chosen]
            self.names_panel.write_names(on_show, chosen, len(self.word))
            self.hang(self.names_panel, left - letter - 1, edge, goes_below)

    def hang(self, panel: Panel, x: int, edge: int, goes_below: bool) -> int:
        """Put a panel under or over an edge, and return its own far edge."""
        gap = self.editor.look.px(3)
        height = panel.winfo_reqheight()
        x = max(0, min(x, self.text.winfo_width() - panel.winfo_reqwidth()))
        y = edge + gap if goes_below else edge - gap - height
        panel.place(in_=self.text, bordermode="outside", x=x, y=y)
        panel.lift()
        return y + height if goes_below else y
