"""The list of a class: a line for each seat, under headings."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from coach.window.frame.look import Look
from coach.window.frame.widgets import ReadOnlyText, badge, pack_with_scrollbar
from coach.window.teacher.state.seats import Seat, Section

TALLEST = 28  # pixels for a line, in a small class
SPARE_LINES = 4  # for headings, which come and go and must not resize the others
Line = tuple[str, str, tuple[str, ...]]  # its tag, its sign and its cells


class Register(ttk.Frame):
    """Only a line that has changed is drawn again, so the view stays where it is.

    `columns` has each heading's width. The one whose width is 0 takes what is left.
    """

    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        columns: dict[str, int],
        choose: Callable[[str], object],
    ) -> None:
        super().__init__(parent, padding=look.control_px(4))
        self.look = look
        self.columns = columns
        self.choose = choose
        self.sections: list[Section] = []
        self.seats: list[Seat | None] = []  # for each line; None for a heading
        self.drawn: list[Line] = []
        self.chosen = ""
        self.widths: list[int] = []
        self.headings = tk.Canvas(self, highlightthickness=0, width=1)
        self.headings.pack(fill="x")
        self.text = text = ReadOnlyText(self)
        pack_with_scrollbar(text, on_field=False)
        text.bind("<Button-1>", self.click)
        for event in "<B1-Motion>", "<B1-Leave>", "<Double-1>", "<Triple-1>":
            text.bind(event, lambda _: "break")  # which would select its words
        text.bind("<Up>", lambda _: self.move(-1))
        text.bind("<Down>", lambda _: self.move(1))
        text.bind("<Home>", lambda _: self.move(-len(self.seats)))
        text.bind("<End>", lambda _: self.move(len(self.seats)))
        text.bind("<Prior>", lambda _: self.move(-1))
        text.bind("<Next>", lambda _: self.move(1))
        text.bind("<Configure>", lambda _: self.resize())
        look.follow(self, self.restyle)

    def restyle(self) -> None:
        look, text, colours = self.look, self.text, self.look.colours
        look.style_text(text, colours.panel, "note")
        text.configure(wrap="none", padx=0, pady=0, highlightthickness=1)
        text.configure(highlightbackground=colours.panel, highlightcolor=colours.line)
        bold = look.fonts["note_bold"]
        text.tag_configure("calm", font=bold, background=colours.field)
        text.tag_configure("urgent", font=bold, foreground=colours.yellow)
        text.tag_configure("urgent", background=colours.field)
        text.tag_configure("detail", foreground=colours.muted)
        text.tag_configure("chosen", background=colours.line, foreground=colours.text)
        self.resize()

    def resize(self) -> None:
        self.lay_out_columns()
        self.drawn = []
        self.show(self.sections)

    def lay_out_columns(self) -> None:
        look, font = self.look, self.look.fonts["note"]
        left = look.control_px(28)
        widths = [look.control_px(width) for width in self.columns.values()]
        rest = self.text.winfo_width() - left - sum(widths)
        self.widths = [width or max(rest, left) for width in widths]
        self.headings.delete("all")
        self.headings.configure(
            background=look.colours.panel, height=font.metrics("linespace") + 3
        )
        tabs = [look.control_px(6)]
        for heading, width in zip(self.columns, self.widths):
            tabs.append(left)
            self.headings.create_text(
                left, 0, text=heading, anchor="nw", font=font, fill=look.colours.muted
            )
            left += width
        self.text.configure(tabs=tuple(tabs), tabstyle="tabular")

    def show(self, sections: list[Section]) -> None:
        self.sections = sections
        self.seats = []
        lines: list[Line] = []
        for section in sections:
            self.seats += [None, *section.seats]
            tag = "urgent" if section.is_urgent else "calm"
            lines.append((tag, "", (section.heading,)))
            lines += [
                ("", seat.sign, (seat.name, *seat.cells)) for seat in section.seats
            ]
        text = self.text
        text.configure(state="normal")
        self.space_lines(len(lines) - len(sections) + SPARE_LINES)
        text.delete(f"{max(1, len(lines))}.end", "end")
        missing = len(lines) - int(text.index("end-1c").partition(".")[0])
        text.insert("end", "\n" * missing)
        for index, line in enumerate(lines or [("", "", ())]):
            if index >= len(self.drawn) or self.drawn[index] != line:
                self.draw_line(index + 1, line)
        text.configure(state="disabled")
        self.drawn = lines
        self.tag_lines()

    def space_lines(self, count: int) -> None:
        """Set the lines as close as it takes to show them all, if that can be read."""
        least = self.look.fonts["note"].metrics("linespace")
        height = min(self.look.control_px(TALLEST), self.text.winfo_height() // count)
        spare = max(2, height - least)
        spacing = spare // 2, spare - spare // 2
        if spacing != (self.text["spacing1"], self.text["spacing3"]):
            self.text.configure(spacing1=spacing[0], spacing3=spacing[1])

    def draw_line(self, number: int, line: Line) -> None:
        tag, sign, cells = line
        text, end = self.text, f"{number}.end"
        text.delete(f"{number}.0", end)
        text.insert(end, "\t", ())
        if tag:
            text.insert(end, self.fitted(cells[0], text.winfo_width(), "note_bold"))
            return
        if sign:
            text.image_create(end, image=badge(self.look, sign, 14))
        else:
            text.insert(end, " ")
        last = len(cells) - 1  # which may spread over any columns that follow
        widths = [*self.widths[:last], sum(self.widths[last:])]
        for place, (cell, width) in enumerate(zip(cells, widths)):
            words = self.fitted(cell, width, "note")
            text.insert(end, f"\t{words}", "detail" if place > 1 else ())

    def fitted(self, words: str, width: int, font_name: str) -> str:
        """Return as much of `words` as a column has room for."""
        measure = self.look.fonts[font_name].measure
        room = max(1, width - self.look.control_px(8))
        shown = words
        while words and (wanted := measure(shown)) > room:
            words = words[: min(len(words) - 1, len(words) * room // wanted)]
            shown = f"{words.rstrip()}…"
        return shown

    def tag_lines(self) -> None:
        for tag in "calm", "urgent", "chosen":
            self.text.tag_remove(tag, "1.0", "end")
        for number, (seat, line) in enumerate(zip(self.seats, self.drawn), start=1):
            tag = "chosen" if seat and seat.key == self.chosen else line[0]
            if tag:
                self.text.tag_add(tag, f"{number}.0", f"{number + 1}.0")

    def select(self, key: str) -> None:
        """Mark a seat as the chosen one, and scroll to it."""
        self.chosen = key
        self.tag_lines()
        if self.text.tag_ranges("chosen") and self.text.winfo_height() > 1:
            self.text.see("chosen.first - 1 lines")
            self.text.see("chosen.first")

    def move(self, steps: int) -> str:
        keys = [seat.key for seat in self.seats if seat]
        if keys:
            place = keys.index(self.chosen) + steps if self.chosen in keys else 0
            self.choose(keys[max(0, min(place, len(keys) - 1))])
        return "break"

    def click(self, event: "tk.Event[tk.Text]") -> str:
        self.text.focus_set()
        number = self.text.line_under(event)
        if self.seats and (seat := self.seats[number - 1]):
            self.choose(seat.key)
        return "break"
