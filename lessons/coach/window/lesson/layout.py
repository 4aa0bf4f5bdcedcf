"""Lay out a page's blocks. Folds and pictures are made only when they are seen."""

import functools
import tkinter as tk
from collections.abc import Callable, Sequence
from pathlib import Path
from urllib.parse import unquote

from coach.page import markdown
from coach.page.boards import Board
from coach.page.diagrams import Panel, Slot, frames_of
from coach.page.macros import PageError, expand
from coach.page.markdown import Block, Box, Fence, Span, parse, spans
from coach.page.place import DOCS, Place, page_file, read
from coach.page.questions import Question, answer, read_question
from coach.window.drawing import boards
from coach.window.frame.widgets import Action
from coach.window.lesson import figures
from coach.window.lesson.paper import Paper
from coach.window.lesson.prose import Margin, Prose
from ui import theme

TINTS = {
    "task": "purple",
    "hint": "yellow",
    "tip": "yellow",
    "answer": "green",
    "warning": "orange",
    "file": "muted",
}
MARKS = {
    "mark": (boards.RING, theme.YELLOW),
    "wait": (boards.DASHED, theme.TEAL),
    "hit": (boards.CROSS, theme.RED),
}
HELP = {"Common errors": DOCS / "errors.md", "Glossary": DOCS / "glossary.md"}
PLAY_PAUSE = 2000  # milliseconds for each step of a diagram


def trouble(error: Exception) -> Box:
    words = f"```text\n{error}\n```"
    return Box("warning", "This could not be shown", words, folded=False)


class Reading:
    """A page, and how the reader has left it. Its parts are known by name."""

    def __init__(self, place: Place) -> None:
        self.place, self.top = place, "1.0"
        self.opened: set[str] = set()
        self.steps: dict[str, int] = {}
        try:
            typed = read(place.path)
            self.blocks = parse(expand(typed, place))
        except PageError as error:
            self.blocks = [trouble(error), *parse(typed)]
        except UnicodeError:
            self.blocks = [trouble(ValueError(f"Save {place.path} as UTF-8."))]
        except OSError as error:
            self.blocks = [trouble(error)]

    @property
    def title(self) -> str:
        headings = [b.words for b in self.blocks if isinstance(b, markdown.Heading)]
        return markdown.text_of(headings[0]) if headings else self.place.path.name


class Layout:
    def __init__(
        self,
        paper: Paper,
        reading: Reading,
        follow: Callable[[str], object],
        on_board: Callable[[Question], object] | None,
    ) -> None:
        self.paper, self.reading, self.place = paper, reading, reading.place
        self.follow, self.on_board = follow, on_board
        self.prose = Prose(paper, self.action_for)
        self.colours, self.px = paper.look.colours, paper.look.px
        self.playing: set[str] = set()  # the names of diagrams

    def file_at(self, link: str) -> Path:
        name = unquote(link.partition("#")[0])
        return self.place.path.parent / name if name else self.place.path

    def action_for(self, link: str) -> Action | None:
        if link.startswith(("http://", "https://")) or (
            link.partition("#")[0][-3:] in ("", ".md") and self.file_at(link).is_file()
        ):
            return lambda: self.follow(link)
        return None

    def page(self) -> None:
        margin, pages = Margin(self.colours.panel), dict(HELP)
        if self.place.kind == "lesson":
            pages["Teacher's notes"] = page_file(self.place.lesson, "notes")
        links = []
        for title, path in pages.items():
            if path != self.place.path and path.is_file():
                whole = title.replace(" ", "\N{NO-BREAK SPACE}")
                links += [Span(whole, link=self.place.link(path)), Span("     ")]
        with self.paper.writing("1.0"):
            self.prose.gap(margin, 12)
            self.prose.paragraph(links, margin, "small")
            self.blocks(self.reading.blocks, margin, "block")
            self.prose.gap(margin, 24)
            self.prose.paragraph(links, margin, "small")

    def blocks(self, blocks: Sequence[Block], margin: Margin, name: str) -> None:
        for number, block in enumerate(blocks):
            part = f"{name}_{number}"
            self.paper.part(part, functools.partial(self.block, block, margin, part))

    def block(self, block: Block, margin: Margin, name: str) -> None:
        prose = self.prose
        match block:
            case markdown.Heading(level, words):
                prose.gap(margin, {1: 14, 2: 24}.get(level, 16))
                prose.paragraph(
                    words, margin, {1: "title", 2: "heading"}.get(level, "bold")
                )
            case markdown.Paragraph(words):
                prose.gap(margin, 11)
                prose.paragraph(words, margin)
            case markdown.Table():
                prose.gap(margin, 12)
                prose.table(block, margin)
            case markdown.Item():
                self.item(block, margin, name)
            case Box():
                self.box(block, margin, name)
            case markdown.Image(target, label):
                self.image(self.file_at(target), label, margin)
            case Fence():
                try:
                    self.fence(block, margin, name)
                except Exception as error:  # a board may call anything in its stage
                    self.box(trouble(error), margin, name)

    def item(self, item: markdown.Item, margin: Margin, name: str) -> None:
        hang, rest = self.px(24 if item.marker else 14), item.blocks
        inside = margin._replace(left=margin.left + hang)
        words = [Span(f"{item.marker}\t", ("strong",))]
        if rest and isinstance(rest[0], markdown.Paragraph):
            words, rest = words + rest[0].words, rest[1:]
        self.prose.gap(margin, 7 if item.marker else 3)
        self.prose.paragraph(words, margin, hang=hang, tabs=(inside.left,))
        self.blocks(rest, inside, name)

    def card(self, colour: str, margin: Margin) -> Margin:
        """Begin a tinted box, and return the margin inside it."""
        ground = theme.mix(self.colours.panel, colour, 0.1)
        inside = Margin(ground, margin.left + self.px(10), margin.right + self.px(10))
        self.prose.gap(margin, 12)
        self.prose.gap(inside, 9)
        return inside

    def box(
        self,
        box: Box,
        margin: Margin,
        name: str,
        body: Callable[[Margin], object] | None = None,
    ) -> None:
        """Write a box or a fold. `body` is for one whose inside is not Markdown."""
        prose, paper = self.prose, self.paper
        colour = getattr(self.colours, TINTS.get(box.kind, "blue"))
        nested, title = margin.ground != self.colours.panel, spans(box.title)
        if nested:
            prose.gap(margin, 9)
        inside = margin if nested else self.card(colour, margin)
        is_open = not box.folded or name in self.reading.opened
        line = prose.line(inside)
        if box.folded:
            stop = paper.stop(lambda: self.toggle(name), name)
            title = [Span("▾ " if is_open else "▸ "), *title]
            prose.words(title, "bold", line, stop, colour=colour)
            paper.write("\n", line, stop)
        else:
            prose.paragraph(title, inside, "bold", colour=colour)
        if is_open and body:
            body(inside)
        elif is_open:
            self.blocks(parse(box.body), inside, name)
        if not nested:
            prose.gap(inside, 10)

    def toggle(self, name: str) -> None:
        self.reading.opened ^= {name}
        self.paper.rewrite(name)
        self.paper.reveal(name)

    def fence(self, fence: Fence, margin: Margin, name: str) -> None:
        if fence.language == "board":
            question = read_question(fence.text, self.place, fence.detail)
            self.question(question, margin, name)
        elif fence.language == "diagram":
            self.diagram(fence.text.strip(), margin, name)
        elif fence.language == "svg":
            room = self.prose.room(margin) - 2
            figure = figures.Figure(fence.text, room, self.paper.look)
            canvas = self.canvas(margin, *figure.size)
            figure.draw(canvas, margin.ground)
            self.picture(canvas, margin)
        else:
            self.prose.gap(margin, 10)
            if fence.detail:
                self.prose.paragraph([Span(fence.detail)], margin, "small_bold")
            self.prose.code(fence.text, fence.language, margin)

    # Pictures

    def canvas(self, margin: Margin, width: int, height: int) -> tk.Canvas:
        canvas = tk.Canvas(self.paper, width=width, height=height)
        canvas.configure(background=margin.ground, highlightthickness=0)
        return canvas

    def picture(
        self, widget: tk.Widget, margin: Margin, draw: Action | None = None
    ) -> None:
        """Put a widget on a line of its own, and `draw` it when it comes into view."""

        def seen(_: object) -> None:
            widget.unbind("<Map>")
            if draw:
                draw()

        line = self.prose.line(margin, justify="center")
        self.prose.gap(margin, 10)
        self.paper.embed(widget, line)
        self.paper.write("\n", line, "extra")
        widget.bind("<Map>", seen)

    def image(self, path: Path, label: str, margin: Margin) -> None:
        room = self.prose.room(margin) - 2, self.px(260)
        if size := figures.size_within(path, *room):
            canvas = self.canvas(margin, *size)
            self.picture(canvas, margin, lambda: figures.draw_image(canvas, path, size))
        else:
            self.block(markdown.Paragraph([Span(label, ("em",))]), margin, "")

    def board_widget(
        self, board: Board, margin: Margin, largest: int, numbered: bool = True
    ) -> tuple[boards.Board, Action]:
        """Return a blank of about the right size, and what will draw `board` on it."""
        rows, columns = boards.shape_of(board.picture)
        cells = [*board.marks, *board.beyond]
        out = any(not (0 <= r < rows and 0 <= c < columns) for r, c in cells)
        rows, columns, spare = rows + 2 * out, columns + 2 * out, self.px(30) * numbered
        side = min(self.px(largest), (self.prose.room(margin) - spare) // columns)
        numbers = self.colours.muted * numbered
        widget = boards.Board(
            self.paper, board.game, max(2, side), margin.ground, numbers
        )
        widget.margin = out
        widget.configure(width=columns * side, height=rows * side + spare)
        marks = [boards.Mark([cell], *MARKS[m]) for cell, m in board.marks.items()]
        return widget, lambda: widget.show(board.picture, marks)

    def board(self, board: Board, margin: Margin, largest: int = 28) -> boards.Board:
        widget, draw = self.board_widget(board, margin, largest)
        self.picture(widget, margin, draw)
        return widget

    def question(self, question: Question, margin: Margin, name: str) -> None:
        prose, widget = self.prose, self.board(question.board, margin)
        if self.on_board:
            enlarge = functools.partial(self.on_board, question)
            widget.configure(cursor="hand2")
            widget.bind("<ButtonRelease-1>", lambda _: enlarge())
            line = prose.line(margin, justify="center", spacing1=self.px(3))
            prose.button("Open large", enlarge, f"{name}_large", line)
            self.paper.write("\n", line, "extra")
        for _, prompt in question.prompts:
            prose.gap(margin, 6)
            prose.paragraph(spans(prompt), margin)

        def reply(inside: Margin) -> None:
            try:
                board, values, news = answer(question)
            except Exception as error:  # a board may call anything in its stage
                return self.box(trouble(error), inside, name)
            if board:
                self.board(board, inside)
            said = [f"`{call}` is **`{value}`**" for call, value in values]
            self.blocks(parse("\n\n".join([*said, news])), inside, f"{name}_0")

        if question.prompts:
            fold, part = Box("answer", "Answer", "", folded=True), f"{name}_0"
            self.paper.part(part, lambda: self.box(fold, margin, part, reply))

    # Step-through diagrams

    def diagram(self, which: str, margin: Margin, name: str) -> None:
        prose, paper, steps = self.prose, self.paper, self.reading.steps
        if name not in steps:  # recording it can wait until it is in view
            blank = self.canvas(margin, 1, self.px(380))
            return self.picture(blank, margin, lambda: self.go(name, 0))
        title, frames = frames_of(which)
        step = steps[name] = max(0, min(steps[name], len(frames) - 1))
        frame, inside = frames[step], self.card(self.colours.blue, margin)
        playing = name in self.playing and step < len(frames) - 1
        prose.paragraph([Span(title)], inside, "bold", colour=self.colours.blue)
        prose.gap(inside, 8)
        line, first = prose.line(inside), (step + 1) % len(frames)
        face = paper.style(background=self.colours.field)
        for key, label, to, play in [
            ("back", "‹ Back", step - 1, False),
            ("play", "Pause", step, False)
            if playing
            else ("play", " Play ", first, True),
            ("on", "Forward ›", step + 1, False),
        ]:
            action = functools.partial(self.go, name, to, play)
            prose.button(f" {label} ", action, f"{name}_{key}", line, face)
            paper.write("  ", line)
        prose.paragraph([Span(f"{step + 1} of {len(frames)}")], inside, "small")
        widget, draw = self.board_widget(frame.board, inside, 32)
        draw()
        self.picture(widget, inside)
        self.block(markdown.Paragraph(spans(frame.caption)), inside, name)
        for panel in frame.panels:
            self.panel(panel, inside)
        prose.gap(inside, 10)
        if playing:
            timer = paper.after(PLAY_PAUSE, lambda: self.go(name, step + 1, True))
            widget.bind("<Destroy>", lambda _: paper.after_cancel(timer))

    def go(self, name: str, step: int, play: bool = False) -> None:
        self.reading.steps[name] = step
        self.playing = self.playing | {name} if play else self.playing - {name}
        self.paper.rewrite(name)

    def panel(self, panel: Panel, margin: Margin) -> None:
        prose, paper, colours = self.prose, self.paper, self.colours
        prose.gap(margin, 10)
        prose.paragraph(spans(panel.label), margin, "small", colour=colours.muted)
        prose.gap(margin, 3)
        line, face = prose.line(margin), paper.look.fonts["code"].name
        for index, item in enumerate(panel.items):
            fill, ink = colours.field, colours.text
            if index in panel.lit:
                fill, ink = theme.YELLOW, theme.FIELD
            elif index in panel.dashed:
                ink = colours.accent
            chip = paper.style(font=face, background=fill, foreground=ink)
            if isinstance(item, Slot):
                paper.embed(self.slot(item, margin, fill, ink), line)
            elif panel.kind == "bits":
                paper.write(str(item), line, chip)
            else:
                paper.write(f" {item} ".replace(" ", "\N{NO-BREAK SPACE}"), line, chip)
            across = {"stack": 1, "table": 4}.get(panel.kind, len(panel.items))
            if (index + 1) % across == 0 and index + 1 < len(panel.items):
                paper.write("\n", line)
            elif panel.kind != "bits" or index % 4 == 3:
                paper.write(" ", line)
        prose.paragraph([Span("empty" * (not panel.items), ("em",))], margin)

    def slot(self, slot: Slot, margin: Margin, fill: str, ink: str) -> tk.Canvas:
        widget, draw = self.board_widget(
            slot.board, margin._replace(ground=fill), 13, False
        )
        draw()
        face, tall = self.paper.look.fonts["code_small"], self.px(18)
        width, height = widget.winfo_reqwidth(), widget.winfo_reqheight()
        widget.move("all", self.px(4), tall)
        widget.configure(width=width + self.px(8), height=height + 2 * tall)
        for words, y in (slot.above, tall / 2), (slot.below, height + 1.5 * tall):
            widget.create_text(
                width / 2 + self.px(4), y, text=words, font=face, fill=ink
            )
        return widget
