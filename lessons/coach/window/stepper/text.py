"""The stepper's words: the calls in progress with their variables, and a listing."""

import re
import tkinter as tk
from collections.abc import Sequence
from itertools import islice
from tkinter import ttk

from coach.source.blocks import blocks
from coach.trace.recording import END, RETURNED, Box, Step, Trace, Value
from coach.window.frame import colouring
from coach.window.frame.look import Look
from ui import theme

MAX_CALLS = 12  # that are listed, of those in progress
BOXES_IN_A_ROW = 4
IN_A_CELL = re.compile(r", (?=-?\d+\))")  # where a line must not break


class Pane(ttk.Frame):
    """A Text to read, with a scrollbar."""

    def __init__(self, parent: tk.Misc, look: Look) -> None:
        super().__init__(parent)
        self.look = look
        self.text = tk.Text(self, width=1, height=1, wrap="word", cursor="arrow")
        bar = ttk.Scrollbar(
            self, style="Field.Vertical.TScrollbar", command=self.text.yview
        )
        self.text.configure(yscrollcommand=bar.set, state="disabled")
        bar.pack(side="right", fill="y")
        self.text.pack(fill="both", expand=True)
        look.follow(self, self.restyle)

    def restyle(self) -> None:
        self.look.style_text(self.text, self.look.colours.field, "code")
        self.text.configure(padx=self.look.px(8), pady=self.look.px(6))


class Variables(Pane):
    def restyle(self) -> None:
        super().restyle()
        look, colours, tag = self.look, self.look.colours, self.text.tag_configure
        self.images: dict[Box, tk.PhotoImage] = {}
        self.dot = look.px(12)  # the side of one cell of a mask
        self.text.configure(spacing1=look.px(3), spacing3=look.px(3))
        tag("call", font=look.fonts["code_bold"], background=colours.raised)
        for wrapping in ("call", "value"):
            tag(wrapping, lmargin2=look.px(28))
        tag("waiting", foreground=colours.muted)
        tag("heading", font=look.fonts["small_bold"], foreground=colours.muted)
        tag("heading", spacing1=look.px(10))
        tag("changed", font=look.fonts["code_bold"], foreground=colours.yellow)
        tag("changed", background=colours.tint(theme.YELLOW))
        tag("boxes", font=look.fonts["code_small"], lmargin1=look.px(12))
        tag("boxes", tabs=[look.px(12) + n * self.dot * 5 for n in (1, 2, 3)])
        for colour in theme.PIECES:  # as a name is written on the board
            tag(colour, background=colour, foreground=theme.FIELD)

    def show(self, trace: Trace, step: Step, colours: dict[str, str]) -> None:
        text, top = self.text, self.text.yview()[0]
        text.configure(state="normal")
        text.delete("1.0", "end")
        failure = trace.failure
        if step.event == END and failure and failure.expected and not failure.pictures:
            text.insert(
                "end", "Expected\n", "heading", f" {failure.expected}\n", "value"
            )
            text.insert("end", "Yours\n", "heading", f" {failure.got}\n", "changed")
            text.insert("end", "At the end\n", "heading")
            top = 0
        calls = trace.stack(step)
        for depth, call in enumerate(islice(calls, MAX_CALLS)):
            if depth == 1:
                text.insert("end", "Waiting for it to end\n", "heading")
            text.insert(
                "end", f" {call.text}\n", ("call", "waiting") if depth else "call"
            )
            drawn: list[Sequence[Box]] = []  # a ring is shown once, however many use it
            for value in step.scopes[depth] if depth < len(step.scopes) else ():
                self.add(value, colours.get(value.name, ""), waiting=depth > 0)
                if not depth and value.boxes not in drawn:
                    drawn.append(value.boxes)
                    for start in range(0, len(value.boxes), BOXES_IN_A_ROW):
                        self.add_boxes(value.boxes[start : start + BOXES_IN_A_ROW])
        if more := sum(1 for _ in calls):
            text.insert("end", f"and {more:,} more calls\n", "heading")
        text.configure(state="disabled")
        text.yview_moveto(top)
        if changed := text.tag_ranges("changed"):
            text.see(changed[0])

    def add(self, value: Value, colour: str, waiting: bool) -> None:
        tags = ["value", "waiting" if waiting else "changed" * value.changed]
        name = [*tags, colour] if value.kind and not waiting else tags
        equals = " " if value.name == RETURNED else " = "
        whole = IN_A_CELL.sub(",\N{NO-BREAK SPACE}", value.text)
        self.text.insert("end", " ", tags, value.name, name, f"{equals}{whole}\n", tags)

    def add_boxes(self, boxes: Sequence[Box]) -> None:
        start = self.text.index("end - 1 chars")
        for place, box in enumerate(boxes):
            self.text.insert("end", ("\t" if box.caption else " ") * bool(place))
            self.text.image_create("end", image=self.image_of(box))
        captions = "\t".join(
            box.caption.replace(">", " \N{RIGHTWARDS ARROW} ") for box in boxes
        )
        self.text.insert("end", f"\n{captions}\n" if captions.strip() else "\n")
        self.text.tag_add("boxes", start, "end - 1 chars")

    def image_of(self, box: Box) -> tk.PhotoImage:
        """Return a mask's picture. The chosen one is framed, as is the moving bit."""
        if box in self.images:
            return self.images[box]
        dot = self.dot if box.caption else self.dot * 3 // 2
        rim = max(2, dot // 5)
        image = self.images[box] = tk.PhotoImage(master=self)

        def fill(colour: str, x: int, y: int, side: int) -> None:
            image.put(colour, to=(x, y, x + side, y + side))

        fill(theme.YELLOW if box.chosen else theme.FIELD, 0, 0, 4 * dot + 2 * rim)
        fill(theme.FIELD, rim, rim, 4 * dot)
        for place in range(16):
            bit, x, y = 1 << 15 - place, rim + place % 4 * dot, rim + place // 4 * dot
            colour = theme.PINK if box.mask & bit else theme.LINE
            if box.bit & bit:
                fill(theme.YELLOW, x, y, dot)
                fill(colour, x + rim, y + rim, dot - 2 * rim)
            else:
                fill(colour, x + 1, y + 1, dot - 1)
        return image


class Listing(Pane):
    """The function that is running, for when the editor does not show it."""

    shown = ("", 0)  # the source, and the first line of the function

    def restyle(self) -> None:
        super().restyle()
        colours = self.look.colours
        colouring.style_tags(self.text, self.look)
        self.text.configure(spacing1=self.look.px(3), wrap="none")
        self.text.tag_configure("margin", foreground=colours.muted)

        self.text.tag_configure("now", background=colours.raised)

    def show(self, source: str, line: int, marked: bool) -> None:
        """Show the function that holds a line, or nothing for 0."""
        text = self.text
        text.configure(state="normal")
        if was := text.tag_ranges("now"):
            text.replace(was[0], f"{was[0]} + 1 chars", " ", "margin")
            text.tag_remove("now", "1.0", "end")
        found = [b for b in blocks(source).values() if b.start < line <= b.end]
        if found and self.shown != (source, found[0].start):
            self.shown = source, found[0].start
            text.delete("1.0", "end")
            for piece, tag in colouring.coloured(found[0].text.strip("\n")):
                text.insert("end", piece, tag)
            for place in range(found[0].end - found[0].start):
                text.insert(
                    f"{place + 1}.0", f" {found[0].start + place + 1:3} ", "margin"
                )

        if not found:
            self.shown = "", 0
            text.delete("1.0", "end")
        elif marked:
            at = f"{line - found[0].start}.0"
            text.replace(at, f"{at} + 1 chars", "\N{BLACK RIGHT-POINTING POINTER}", ())
            text.tag_add("now", at, f"{at} + 1 lines")
            text.see(at)
        text.configure(state="disabled")
