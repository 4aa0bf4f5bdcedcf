"""The calls in progress, with their variables."""

import re
import tkinter as tk
from collections.abc import Sequence

from coach.trace.recording import END, RETURNED, Box, Step, Trace, Value
from coach.verdict.story import story_of
from coach.window.frame.look import Look
from coach.window.stepper.listing import TextPane
from ui import theme

MAX_CALLS = 12  # that are listed, of those in progress
IN_A_CELL = re.compile(r", (?=-?\d+\))")  # where a line must not break


class Variables(TextPane):
    def restyle(self, look: Look) -> None:
        colours, fonts, px = look.colours, look.fonts, look.control_px
        self.images: dict[Box, tk.PhotoImage] = {}
        self.dot = look.control_px(14)  # the side of one cell of a mask
        self.text.configure(spacing3=px(3) + look.leading)
        tag = self.text.tag_configure
        tag(
            "call",
            font=fonts["code_aside_bold"],
            background=colours.raised,
            lmargin2=px(28),
        )
        tag("value", lmargin2=px(28))
        tag("waiting", foreground=colours.muted)
        tag(
            "heading",
            font=fonts["small_bold"],
            foreground=colours.muted,
            spacing1=px(10),
        )
        wash = colours.tint(theme.YELLOW)
        tag(
            "changed",
            font=fonts["code_aside_bold"],
            foreground=colours.yellow,
            background=wash,
        )
        tag("boxes", lmargin1=self.dot, lmargin2=self.dot)
        for colour in theme.PIECES:  # as a name is written on the board
            tag(colour, background=colour, foreground=theme.FIELD)

    def write(self, words: str, *tags: str) -> None:
        self.text.insert("end", words, tags)

    def show(self, trace: Trace, step: Step, colours: dict[str, str]) -> None:
        """`colours` has those in which the variables are marked on the board."""
        text = self.text
        top, _ = text.yview()
        text.show([])
        text.configure(state="normal")
        if step.event == END and trace.failure:
            story = story_of(trace.failure)
            if story.expected:
                self.write("Expected\n", "heading")
                self.write(f" {story.expected}\n", "value")
                self.write("Yours\n", "heading")
                self.write(f" {story.yours}\n", "changed")
                self.write("At the end\n", "heading")
                top = 0
        calls = list(trace.stack(step))
        scopes = iter(step.scopes)
        for depth, call in enumerate(calls[:MAX_CALLS]):
            values = next(scopes, ())
            if depth == 0:
                self.write(f" {call.text}\n", "call")
                self.add_running(values, colours)
                continue
            if depth == 1:
                self.write("Waiting for it to end\n", "heading")
            self.write(f" {call.text}\n", "call", "waiting")
            for value in values:
                self.add(value, "waiting")
        if not calls and trace.failure and trace.failure.call:
            self.write(f" {trace.failure.call}\n", "call")
        if len(calls) > MAX_CALLS:
            self.write(f"and {len(calls) - MAX_CALLS:,} more calls\n", "heading")
        text.configure(state="disabled")
        text.yview_moveto(top)
        if text.tag_ranges("changed"):
            text.see("changed.first")

    def add_running(self, values: Sequence[Value], colours: dict[str, str]) -> None:
        for value in values:
            colour = colours.get(value.name, "")
            self.add(value, "changed" if value.changed else "", colour)
            if value.boxes:
                self.add_boxes(value.boxes)

    def add(self, value: Value, tag: str, colour: str = "") -> None:
        equals = " " if value.name == RETURNED else " = "
        whole = IN_A_CELL.sub(",\N{NO-BREAK SPACE}", value.text)
        self.write(" ", "value", tag)
        self.write(value.name, "value", tag, colour)
        self.write(f"{equals}{whole}\n", "value", tag)

    def add_boxes(self, boxes: Sequence[Box]) -> None:
        start = self.text.index("end - 1 chars")
        for box in boxes:
            if box not in self.images:
                self.images[box] = self.image_of(box)
            self.text.image_create("end", image=self.images[box], padx=self.dot // 4)
        self.write("\n")
        self.text.tag_add("boxes", start, "end - 1 chars")

    def image_of(self, box: Box) -> tk.PhotoImage:
        """Return a mask's picture. The bit that is being tested is framed."""
        dot = self.dot
        rim = max(2, dot // 5)
        image = tk.PhotoImage(master=self)

        def fill(colour: str, x: int, y: int, side: int) -> None:
            image.put(colour, to=(x, y, x + side, y + side))

        fill(theme.FIELD, 0, 0, 4 * dot + 2 * rim)
        for place in range(16):
            bit = 0x8000 >> place
            x, y = rim + place % 4 * dot, rim + place // 4 * dot
            colour = theme.PINK if box.mask & bit else theme.LINE
            if box.bit & bit:
                fill(theme.YELLOW, x, y, dot)
                fill(colour, x + rim, y + rim, dot - 2 * rim)
            else:
                fill(colour, x + 1, y + 1, dot - 1)
        return image
