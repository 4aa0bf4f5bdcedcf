"""The function that is running, for when the editor does not show it."""

import tkinter as tk
from tkinter import ttk

from coach.source.blocks import blocks
from coach.source.definitions import indent_of
from coach.window.frame import colouring
from coach.window.frame.look import Look
from coach.window.frame.widgets import ReadOnlyText, pack_with_scrollbar

HANG = 7  # letters by which a wrapped line is set in: its number's, and two more
DEEPEST = 16  # spaces of indent that add to that


class TextPane(ttk.Frame):
    """Words in the font of code, with a scrollbar."""

    def __init__(self, parent: tk.Misc, look: Look) -> None:
        super().__init__(parent)
        text = self.text = ReadOnlyText(self)
        pack_with_scrollbar(text)

        def restyle() -> None:
            look.style_text(text, look.colours.field, "code_aside")
            px = look.control_px
            text.configure(padx=px(8), pady=px(6), spacing1=px(3), takefocus=False)
            self.restyle(look)

        look.follow(self, restyle)

    def restyle(self, look: Look) -> None:
        """Give the tags their colours and fonts."""


class Listing(TextPane):
    def restyle(self, look: Look) -> None:
        text = self.text
        colouring.style_tags(text, look)
        text.tag_configure("margin", foreground=look.colours.muted)
        for indent in range(DEEPEST + 1):
            hang = look.fonts["code_aside"].measure(" " * (HANG + indent))
            text.tag_configure(f"indent{indent}", lmargin2=hang)
        text.tag_configure("now", background=look.colours.raised)

    def show(self, source: str, line: int, marked: bool) -> None:
        """Show the function that holds a line, or nothing for 0."""
        text = self.text
        top, _ = text.yview()
        text.show([])
        for block in blocks(source).values():
            if block.holds(line):
                text.show(list(colouring.coloured(block.text.strip("\n"))))
                text.configure(state="normal")
                for row, code in enumerate(block.text.split("\n"), start=1):
                    text.insert(f"{row}.0", f" {block.start + row:3} ", "margin")
                    indent = min(len(indent_of(code)), DEEPEST)
                    text.tag_add(f"indent{indent}", f"{row}.0", f"{row}.end")
                text.yview_moveto(top)
                if marked:
                    at = f"{line - block.start}.0"
                    text.replace(at, f"{at} + 1 chars", "►", ())
                    text.tag_add("now", at, f"{at} + 1 lines")
                    text.see(f"{at} lineend")
                    text.see(at)
                text.configure(state="disabled")
