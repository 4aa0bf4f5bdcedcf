"""Lay out a page's blocks. Folds and pictures are made only when they are seen."""

from collections.abc import Callable, Sequence
from functools import partial
from urllib.parse import unquote

from coach.page.markdown import (
    Block,
    Box,
    Fence,
    Heading,
    Image,
    Item,
    Paragraph,
    Span,
    Table,
    parse,
    spans,
)
from coach.page.place import DOCS, page_file
from coach.page.predictions import Guess, as_fact, cells_wanted, is_right, why_not_taken
from coach.page.questions import Question, answer, read_question
from coach.window.frame.widgets import Action
from coach.window.lesson.challenge import write_standing
from coach.window.lesson.column import Column, unbroken
from coach.window.lesson.diagram import Diagram, PageBoard
from coach.window.lesson.figure import write_figure
from coach.window.lesson.learner import Learner, tell_what_is_recorded
from coach.window.lesson.listing import write_listing
from coach.window.lesson.meanings import Meanings
from coach.window.lesson.paper import Paper
from coach.window.lesson.prediction import (
    GuessBoard,
    write_asking,
    write_what_they_said,
)
from coach.window.lesson.reading import Reading, trouble
from coach.window.lesson.screenshot import write_screenshot
from coach.window.lesson.table import TableWriter
from coach.work import facts

OnBoard = Callable[[Question], object] | None

TINTS = {
    "task": "purple",
    "hint": "yellow",
    "tip": "yellow",
    "answer": "green",
    "warning": "orange",
    "stop": "pink",
    "file": "muted",
}
HEADINGS = {1: (14, "title"), 2: (24, "heading")}  # each level's gap above, and font
HELP = {"Common errors": DOCS / "errors.md", "Glossary": DOCS / "glossary.md"}
CELL = 28  # pixels, at the most, to a cell of a board


class Layout:
    def __init__(
        self, paper: Paper, reading: Reading, on_board: OnBoard, learner: Learner | None
    ) -> None:
        self.learner = learner
        self.paper, self.reading, self.on_board = paper, reading, on_board

    def page(self) -> None:
        place, pages = self.reading.place, dict(HELP)
        if place.kind == "lesson":
            pages["Teacher's notes"] = page_file(place.lesson, "notes")
        links = []
        for title, path in pages.items():
            if path != place.path and path.is_file():
                links += [Span(unbroken(title), link=place.link(path)), Span("     ")]
        column = Column(self.paper, self.paper.look.colours.panel)
        with self.paper.writing("1.0"):
            column.gap(12)
            column.paragraph(links, "small")
            if self.learner and place.kind in ("lesson", "brief"):
                self.say_what_is_recorded(column, self.learner)
            self.blocks(self.reading.blocks, column, "block")
            column.gap(24)
            column.paragraph(links, "small")

    def say_what_is_recorded(self, column: Column, learner: Learner) -> None:
        line = column.line()
        column.gap(6)
        column.words([Span(facts.IN_SHORT)], "small", line, colour=column.colours.muted)
        tell = partial(tell_what_is_recorded, learner.shell)
        self.paper.write(" ", line)
        column.button("Who sees it?", tell, "recorded", line)
        column.small_space("\n", line)

    def blocks(self, blocks: Sequence[Block], column: Column, name: str) -> None:
        for number, block in enumerate(blocks):
            part = f"{name}_{number}"
            self.paper.part(part, partial(self.block, block, column, part))

    def block(self, block: Block, column: Column, name: str) -> None:
        match block:
            case Heading(level, words):
                gap, font = HEADINGS.get(level, (16, "bold"))
                column.gap(gap)
                column.paragraph(words, font)
            case Paragraph(words):
                meanings = Meanings(self.reading, name, self.show_again)
                column.gap(11)
                meanings.write(column, words, column.wrapping_line())
                meanings.write_meaning(column)
            case Table(rows):
                column.gap(12)
                TableWriter(column).write(rows)
            case Item():
                self.item(block, column, name)
            case Box("answer") if column.ground == column.colours.panel:
                self.worded_answer(block, column, name)
            case Box():
                self.box(block, column, name)
            case Image(target, label):
                file, _, _ = target.partition("#")
                path = self.reading.place.path.parent / unquote(file)
                write_screenshot(column, path, label)
            case Fence():
                self.attempt(partial(self.fence, block, column, name), column)

    def attempt(self, write: Action, column: Column) -> None:
        """Write something, or else what is wrong with it."""
        try:
            write()
        except Exception as error:  # a board may call anything in its stage
            self.box(trouble(error), column, "trouble")

    def item(self, item: Item, column: Column, name: str) -> None:
        bench = self.learner.bench if self.learner else None
        challenge = self.reading.challenge_blocks().get(name)
        if bench and challenge and challenge in bench.card.all:
            is_done = challenge.key in bench.card.ticks
            inside = column.card(
                column.colours.green if is_done else column.colours.blue
            )
            first, *rest = item.blocks
            if isinstance(first, Paragraph):
                inside.paragraph([Span(f"{item.marker} ", ("strong",)), *first.words])
            self.blocks(rest, inside, name)
            write_standing(inside, challenge, bench)
        else:
            self.plain_item(item, column, name)

    def plain_item(self, item: Item, column: Column, name: str) -> None:
        marker, blocks = item
        hang = column.px(24 if marker else 14)
        inside = Column(self.paper, column.ground, column.left + hang, column.right)
        words = [Span(f"{marker}\t", ("strong",))]
        match blocks:
            case [Paragraph(first), *rest]:
                words += first
                blocks = rest
        column.gap(7 if marker else 3)
        meanings = Meanings(self.reading, name, self.show_again)
        meanings.write(column, words, column.wrapping_line(hang=hang, tabs=inside.left))
        meanings.write_meaning(inside)
        self.blocks(blocks, inside, name)

    def box(
        self,
        box: Box,
        column: Column,
        name: str,
        body: Callable[[Column], object] | None = None,
    ) -> None:
        """Write a box or a fold. `body` is for one whose inside is not Markdown."""
        colour = getattr(column.colours, TINTS.get(box.kind, "blue"))
        is_nested = column.ground != column.colours.panel
        if is_nested:
            column.gap(9)
        else:
            column = column.card(colour)
        title = spans(box.title)
        is_open = not box.folded or name in self.reading.opened
        if box.folded:
            tags = column.line(), self.paper.stop(partial(self.toggle, name), name)
            sign = Span("▾ " if is_open else "▸ ")
            column.words([sign, *title], "bold", *tags, colour=colour)
            self.paper.write("\n", *tags)
        else:
            column.paragraph(title, "bold", colour)
        if is_open and body:
            self.attempt(partial(body, column), column)
        elif is_open and (open_puzzle := self.puzzle_in(name)):
            column.button_line([("Show me the lines", open_puzzle)], f"{name}_open")
        elif is_open:
            words = self.reading.why_shut.get(name) or box.body
            self.blocks(parse(words), column, name)
        if not is_nested:
            column.gap(10)

    def worded_answer(self, box: Box, column: Column, name: str) -> None:
        """Write the answer to a question in the page's words, once they have tried."""

        def body(inside: Column) -> None:
            if guess:
                write_what_they_said(inside, guess)
            self.blocks(parse(box.body), inside, name)

        guess = self.guess_at(name)
        if guess and not guess.is_given:
            self.ask(column, name)
        else:
            self.box(box, column, name, body)

    def toggle(self, name: str) -> None:
        fact = self.reading.help_in(name)
        if name in self.reading.opened:
            self.reading.opened.remove(name)
            self.show_again(name)
        elif self.learner and fact:
            lesson, unfold = self.reading.place.lesson, partial(self.unfold, name)
            self.learner.ask_to_see(lesson, fact, unfold, self.paper)
        else:
            self.unfold(name)

    def unfold(self, name: str, why_shut: str = "") -> None:
        self.reading.opened.add(name)
        self.reading.why_shut[name] = why_shut
        self.show_again(name)
        if open_puzzle := self.puzzle_in(name):
            open_puzzle()

    def puzzle_in(self, name: str) -> Action | None:
        """Return a way to open the puzzle that a fold stands for, if it is one."""
        is_in_a_box = name.count("_") == 2  # as "block_3_0" is
        fact = self.reading.help_in(name) if is_in_a_box else None
        if self.learner and fact and fact.level == 3:
            return self.learner.way_to_puzzle(self.reading.place.lesson, fact.task)
        return None

    def show_again(self, name: str) -> None:
        if name in self.paper.parts:  # or else they have turned to another page
            self.paper.rewrite(name)
            self.paper.reveal(name)

    def fence(self, fence: Fence, column: Column, name: str) -> None:
        language, text, detail = fence
        part = f"{name}_0"
        if language == "board":
            self.question(read_question(text, self.reading.place, detail), column, part)
        elif language == "diagram":
            diagram = Diagram(column, text.strip(), part, self.reading.steps)
            self.paper.part(part, partial(self.attempt, diagram.write, column))
        elif language == "svg":
            write_figure(column, text)
        else:
            column.gap(10)
            if detail:
                column.paragraph([Span(detail)], "small_bold")
            write_listing(column, text, language)

    def question(self, question: Question, column: Column, name: str) -> None:
        """Write a board, and what is asked of it. `name` is for all of that."""
        write = partial(self.write_question, question, column, name)
        self.paper.part(f"{name}_board", partial(self.attempt, write, column))

    def write_question(self, question: Question, column: Column, name: str) -> None:
        guess = self.guess_at(name) if question.prompts else None
        submit = partial(self.submit, name, question)
        is_waiting = guess and not guess.is_given
        if guess and is_waiting and not question.typed("ask"):
            board: PageBoard = GuessBoard(column, question.board, CELL, guess, submit)
        else:
            picked = dict.fromkeys(guess.cells if guess else (), "wait")
            board = PageBoard(column, question.board._replace(marks=picked), CELL)
        column.picture(board, board.draw)
        if self.on_board and not is_waiting:  # the stepper would give the answer away
            enlarge = partial(self.on_board, question)
            board.configure(cursor="hand2")
            board.bind("<ButtonRelease-1>", lambda _: enlarge())
            line = column.line(justify="center", spacing1=column.px(3))
            column.button("Open large", enlarge, f"{name}_large", line)
            self.paper.write("\n", line, "extra")
        for _, prompt in question.prompts:
            column.gap(6)
            column.paragraph(spans(prompt))
        if guess and is_waiting:
            self.ask(column, name, question)
        elif question.prompts:
            fold = Box("answer", "Answer", "", folded=True)
            reply = partial(self.reply, question, name)
            self.paper.part(name, partial(self.box, fold, column, name, reply))

    def reply(self, question: Question, name: str, column: Column) -> None:
        after, values, news = answer(question)
        if guess := self.guess_at(name):
            words = "Not quite. This is what happens."
            if is_right(question, guess):
                words = "You were right!"
            column.gap(6)
            column.paragraph([Span(words)], "bold")
            write_what_they_said(column, guess)
            if after and not values:
                marks = dict.fromkeys(cells_wanted(question), "mark")
                after = after._replace(marks={**after.marks, **marks})
        if after:
            board = PageBoard(column, after, CELL)
            column.picture(board, board.draw)
        said = [f"`{call}` is **`{value}`**" for call, value in values]
        self.blocks(parse("\n\n".join([*said, news])), column, name)

    # Predictions

    def guess_at(self, name: str) -> Guess | None:
        """Return their answer to a question so far, or None if this page takes none."""
        if self.learner and self.reading.place.kind == "lesson":
            return self.reading.guesses.setdefault(name, Guess())
        return None

    def ask(self, column: Column, name: str, question: Question | None = None) -> None:
        submit = partial(self.submit, name, question)
        write_asking(column, name, question, self.reading.guesses[name], submit)

    def submit(
        self, name: str, question: Question | None, says_none: bool = False
    ) -> None:
        guess, part = self.reading.guesses[name], f"{name}_board" if question else name
        if says_none:
            guess.cells.clear()
        guess.not_taken = "" if says_none else why_not_taken(question, guess)
        guess.is_given = not guess.not_taken
        if guess.is_given:
            self.reading.opened.add(name)
        self.paper.focus_set()
        self.show_again(part)
        if guess.is_given and question and self.learner:
            lesson = self.reading.place.lesson
            self.learner.record(lesson, as_fact(question, guess, lesson))
