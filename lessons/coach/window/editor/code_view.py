"""A Text that shows Python, with colours, line numbers and a marked line.

Only the lines in sight are painted, so a long file costs no more than a short one.
"""

import tkinter as tk
from tkinter import ttk

from coach.window.editor.indents import indent_of
from coach.window.frame import colouring
from coach.window.frame.look import Look
from coach.window.frame.widgets import scrollbar
from coach.window.frame.worker import while_alive
from ui.wheel import bind_wheel

LOOK_BACK = 100  # lines that are searched for the start of a docstring
REACH = 1500  # characters that are searched for a matching bracket
LONG_WORD = 22  # letters that a wrapped line has room for
PARTNERS = dict(zip("([{)]}", ")]}([{"))
DEPTHS = [f"depth{depth}" for depth in range(8)]  # tags, by a line's indent
MARKS = {"error": "red", "step": "yellow"}  # each is a tag, with its colour


def line_of(text: tk.Text, index: str) -> int:
    return int(text.index(index).partition(".")[0])


def place_in(text: tk.Text, line: int, column: int) -> str:
    """Return the index of a column as Python counts it, or else of the line's end.

    In an index such as "3.8", Tk 8.6 counts an emoji twice, and can cut one in half.
    """
    column = min(column, len(text.get(f"{line}.0", f"{line}.end")))
    return text.index(f"{line}.0+{column}c")


class CodeView(ttk.Frame):
    """`first` is the number in the file of the Text's first line."""

    def __init__(self, parent: tk.Misc, look: Look, python: bool = True) -> None:
        super().__init__(parent)
        self.look = look
        self.python = python
        self.first = 1
        self.marks: dict[str, tuple[int, int | None]] = {}
        self.is_due = False  # to be painted
        self.painted: dict[int, tuple[str, str]] = {}  # lines, and their open quotes
        self.numbered: object = None  # all that the gutter was drawn from
        self.text = tk.Text(self, wrap="word", width=1, height=1)
        self.gutter = tk.Canvas(self, highlightthickness=0, height=1)
        self.bar = scrollbar(self.text)
        self.text.configure(yscrollcommand=self.scrolled)
        self.gutter.grid(row=1, column=0, sticky="ns")
        self.text.grid(row=1, column=1, sticky="nsew")
        self.bar.grid(row=1, column=2, sticky="ns")
        self.rowconfigure(1, weight=1)
        self.columnconfigure(1, weight=1)
        for event in ("<Configure>", "<Key>", "<ButtonRelease-1>", "<<CursorMoved>>"):
            self.text.bind(event, lambda _: self.repaint())
        self.text.bind("<Configure>", lambda _: self.resized(), add=True)
        bind_wheel(
            self.gutter, lambda _, down, __: self.text.yview_scroll(down, "units")
        )
        look.follow(self, self.restyle)

    def restyle(self) -> None:
        look = self.look
        text = self.text
        colours = self.look.colours
        look.style_text(text, colours.field, "code")
        letter = look.fonts["code"].measure("0")
        text.configure(padx=look.px(6), pady=look.px(4), insertwidth=look.px(2))
        self.line_gap = look.px(2) + look.leading // 2  # above each line, and below
        text.configure(spacing1=self.line_gap, spacing3=self.line_gap)
        text.configure(tabs=(4 * letter,))
        self.gutter.configure(background=colours.field, width=5 * letter + look.px(6))
        colouring.style_tags(text, look)
        for mark, colour in MARKS.items():
            text.tag_configure(mark, background=colours.tint(getattr(colours, colour)))
        self.hang_long_lines()
        text.tag_configure("spot", underline=True, foreground=colours.red)
        text.tag_configure("bracket", background=colours.line, foreground=colours.text)
        text.tag_configure("found", background=colours.yellow, foreground=colours.field)
        text.tag_raise("sel")
        text.tag_raise("found")
        self.repaint()

    def hang_long_lines(self) -> None:
        """Wrap a long line under its own start, if that leaves room for words."""
        letter = self.look.fonts["code"].measure("0")
        most = max(0, self.text.winfo_width() - LONG_WORD * letter)
        for depth, tag in enumerate(DEPTHS):
            self.text.tag_configure(tag, lmargin2=min(most, (4 * depth + 6) * letter))

    def resized(self) -> None:
        self.hang_long_lines()
        self.text.see("step.first" if self.text.tag_ranges("step") else "insert")

    def scrolled(self, top: float, bottom: float) -> None:
        self.bar.set(top, bottom)
        self.event_generate("<<Scrolled>>")
        self.repaint()

    def mark(self, kind: str, line: int, column: int | None = None) -> None:
        """Mark a line of the file as one of MARKS, or none if `line` is 0."""
        self.marks[kind] = line, column
        at = line - self.first + 1
        self.text.tag_remove(kind, "1.0", "end")
        if kind == "error":
            self.text.tag_remove("spot", "1.0", "end")
        if at >= 1:
            self.text.tag_add(kind, f"{at}.0", f"{at + 1}.0")
        if at >= 1 and column is not None:
            spot = place_in(self.text, at, column)
            if self.text.get(spot).isspace():  # underlined, it would look like a _
                before = self.text.get(f"{at}.0", spot).rstrip()
                spot = place_in(self.text, at, max(0, len(before) - 1))
            if not self.text.get(spot).isspace():
                self.text.tag_add("spot", f"{spot} wordstart", f"{spot} wordend")
        self.repaint()

    def repaint(self) -> None:
        if not self.is_due:
            self.is_due = True
            self.look.root.after_idle(while_alive(self, self.paint))

    def paint(self) -> None:
        self.is_due = False
        top = line_of(self.text, "@0,0")
        bottom = line_of(self.text, f"@0,{self.text.winfo_height()}")
        if self.python:
            cursor = self.text.bbox("insert")
            self.colour(top, bottom)
            if cursor and cursor != self.text.bbox("insert"):  # lines wrapped anew
                self.text.see("insert")
            self.match_bracket()
        self.number(top, bottom)

    def colour(self, top: int, bottom: int) -> None:
        """Colour only lines that have changed, as Tk redraws any that is tagged."""
        text = self.text
        start = max(1, top - LOOK_BACK)
        lines = text.get(f"{start}.0", f"{bottom}.end").split("\n")
        quotes = ""
        above = enumerate(lines[: top - start + 1])
        tops = [n for n, line in above if line.startswith(("def ", "class "))]
        skip = max(tops, default=0)  # no docstring is open where a definition starts
        for n, line in enumerate(lines[skip:], start + skip):
            was_open = quotes
            spans, quotes = colouring.spans(line, quotes)
            if n < top or self.painted.get(n) == (line, was_open):
                continue
            self.painted[n] = line, was_open
            for tag in self.tags_in(n):
                text.tag_remove(tag, f"{n}.0", f"{n + 1}.0")
            depth = DEPTHS[min(len(DEPTHS) - 1, indent_of(line) // 4)]
            for tag, left, right in [*spans, (depth, 0, len(line))]:
                text.tag_add(tag, f"{n}.0+{left}c", f"{n}.0+{right}c")

    def tags_in(self, line: int) -> set[str]:
        """Return the tags of `colour` that are anywhere on a line."""
        begun = self.text.dump(f"{line}.0", f"{line + 1}.0", tag=True)
        found = {*self.text.tag_names(f"{line}.0"), *(tag for _, tag, _ in begun)}
        return found & {*colouring.COLOURS, *DEPTHS}

    def match_bracket(self) -> None:
        """Light the bracket beside the cursor, and its partner."""
        text = self.text
        text.tag_remove("bracket", "1.0", "end")
        at = "insert-1c" if text.get("insert-1c") in PARTNERS else "insert"
        if (bracket := text.get(at)) not in PARTNERS:
            return
        if bracket in "([{":
            way = "+"
            code = text.get(at, f"{at}+{REACH}c")
        else:
            way = "-"
            code = text.get(f"{at}-{REACH}c", f"{at}+1c")[::-1]
        depth = 0
        for distance, character in enumerate(code):
            if character in (bracket, PARTNERS[bracket]):
                place = f"{at}{way}{distance}c"
                if {"string", "comment"}.isdisjoint(text.tag_names(place)):
                    depth += 1 if character == bracket else -1
                if depth == 0:
                    return text.tag_add("bracket", at, f"{at}+1c", place, f"{place}+1c")

    def number(self, top: int, bottom: int) -> None:
        text = self.text
        look = self.look
        gutter = self.gutter
        cursor = line_of(text, "insert")
        pointers = {}
        for kind, colour in MARKS.items():
            if text.tag_ranges(kind):
                pointers[line_of(text, f"{kind}.first")] = getattr(look.colours, colour)
        rows = []
        for line in range(top, bottom + 1):
            if box := text.dlineinfo(f"{line}.0"):
                _, y, _, height, _ = box
                rows.append((line, y, y + height))
        state = rows, cursor, pointers, self.first, look.taste
        if state == self.numbered:
            return
        self.numbered = state
        gutter.delete("all")
        tip = gutter.winfo_reqwidth()
        right = tip - look.px(6)
        for line, high, low in rows:
            ink = look.colours.text if line == cursor else look.colours.faint
            if line in pointers:  # so that colour is not the only sign
                shape = 0, high, right, high, tip, (high + low) // 2, right, low, 0, low
                gutter.create_polygon(shape, fill=pointers[line])
                ink = look.colours.field
            gutter.create_text(
                right, high + self.line_gap, text=line + self.first - 1,
                anchor="ne", fill=ink, font=look.fonts["code"],
            )  # fmt: skip
