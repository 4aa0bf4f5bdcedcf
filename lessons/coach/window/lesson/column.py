"""Set words and pictures on the Paper, between two margins."""

import re
import tkinter as tk
from typing import Any

from coach.page.markdown import Span, Words
from coach.window.frame.widgets import Action, Choice
from coach.window.lesson.paper import NO_BREAK, SPECK, Paper
from ui import theme

SHORT = 24  # letters; code in a sentence is kept on one line if it is no longer

JOINT = re.compile(r"(?<=[.[(])(?=[A-Za-z])")  # where long code may go on to a new line


def unbroken(text: str) -> str:
    return text.replace(" ", NO_BREAK)


def is_short_code(span: Span) -> bool:
    return "code" in span.styles and len(span.text) <= SHORT


def font_of(span: Span, base: str) -> str:
    """Return the name of a span's font, in a line whose own font is `base`."""
    styles = span.styles
    is_small = base.startswith("small")
    is_bold = base.endswith("bold") or "strong" in styles
    if base in ("heading", "title"):
        return base
    if "code" in styles:
        if is_small:
            return "code_small"
        return "code_bold" if is_bold else "code"
    if "key" in styles or (is_small and is_bold):
        return "small_bold"
    if "strong" in styles:
        return "bold"
    return "italic" if "em" in styles and not is_small else base


class Column:
    """A strip of the Paper, with the colour `ground`. Its margins are in pixels."""

    def __init__(
        self, paper: Paper, ground: str, left: int = 0, right: int = 0
    ) -> None:
        self.paper, self.ground = paper, ground
        self.left, self.right = left, right
        self.width = paper.width - left - right
        look = paper.look
        self.colours, self.fonts, self.px = look.colours, look.fonts, look.px

    def card(self, colour: str) -> "Column":
        """Begin a tinted box, and return the column inside it."""
        ground, pad = theme.mix(self.ground, colour, 0.1), self.px(10)
        inside = Column(self.paper, ground, self.left + pad, self.right + pad)
        self.gap(12)
        inside.gap(9)
        return inside

    def line(self, colour: str = "", hang: int = 0, **options: Any) -> str:
        """Return the tag for a whole line. After wrapping, it is `hang` further in."""
        return self.paper.style(
            lmargin1=self.left,
            lmargin2=self.left + hang,
            rmargin=self.right,
            lmargincolor=self.ground,
            rmargincolor=self.ground,
            background=colour or self.ground,
            **options,
        )

    def wrapping_line(self, **options: Any) -> str:
        """Return the tag for a whole paragraph."""
        return self.line(spacing2=self.px(4) + self.paper.look.leading, **options)

    def gap(self, pixels: int, colour: str = "") -> None:
        height = max(0, self.px(pixels) - 2)
        line = self.line(colour, font=("Helvetica", -1), spacing1=height, spacing3=0)
        self.paper.write("\n", line, "extra")

    def words(self, words: Words, base: str, *tags: str, colour: str = "") -> None:
        paper, colours = self.paper, self.colours
        for span in words:
            text, stops = span.text, []
            style: dict[str, Any] = {"font": self.fonts[font_of(span, base)]}
            ink = colour or (colours.yellow if "code" in span.styles else colours.text)
            if "key" in span.styles:
                text = f"{NO_BREAK}{text}{NO_BREAK}"
                style["background"] = colours.line
            if is_short_code(span):
                text = unbroken(text)
            if "raised" in span.styles:
                style["offset"] = self.px(5)
            if span.link and (action := paper.action_for(span.link)):
                ink = colours.accent
                style["underline"] = True
                stops.append(paper.stop(action))
            every_tag = paper.style(foreground=ink, **style), *stops, *tags
            if "code" in span.styles and style["font"].measure(text) > paper.width / 2:
                *pieces, text = JOINT.split(text)
                for piece in pieces:
                    paper.write(piece, *every_tag)
                    # Tk can break a line at an image, and copies no image.
                    paper.write_image(SPECK, *every_tag)
            paper.write(text, *every_tag)

    def small_space(self, space: str, line: str) -> None:
        """Write a tab or a line's end, which must not make the line taller."""
        self.paper.write(space, line, self.paper.style(font=self.fonts["small"]))

    def paragraph(
        self, words: Words, base: str = "body", colour: str = "", **options: Any
    ) -> None:
        line = self.wrapping_line(**options)
        self.words(words, base, line, colour=colour)
        self.small_space("\n", line)

    def button(self, label: str, action: Action, name: str, *tags: str) -> None:
        paper = self.paper
        ink = paper.style(font=self.fonts["small_bold"], foreground=self.colours.accent)
        paper.write(
            unbroken(f" {label} "), ink, paper.stop(action, name), "extra", *tags
        )

    def button_row(self, buttons: list[Choice], name: str) -> None:
        """Write buttons side by side, each in a tinted box, and leave the line open."""
        line, face = self.line(), self.paper.style(background=self.colours.field)
        for place, (label, action) in enumerate(buttons):
            self.button(f" {label} ", action, f"{name}_{place}", line, face)
            self.paper.write("  ", line)

    def button_line(self, buttons: list[Choice], name: str) -> None:
        """Write buttons on a line of their own."""
        self.gap(8)
        self.button_row(buttons, name)
        self.paper.write("\n", self.line(), "extra")

    def picture(self, widget: tk.Widget, draw: Action | None = None) -> None:
        """Put a widget on a line of its own, and `draw` it when it comes into view."""
        line = self.line(justify="center")
        self.gap(10)
        self.paper.embed(widget, line)
        self.paper.write("\n", line, "extra")
        if draw:

            def seen(_: object) -> None:
                widget.unbind("<Map>")
                draw()

            widget.bind("<Map>", seen)

    def canvas(self, width: int, height: int) -> tk.Canvas:
        return tk.Canvas(
            self.paper, width=width, height=height, bg=self.ground, highlightthickness=0
        )
