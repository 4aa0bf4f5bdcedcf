"""Take a reader's answer to a page's question, before the page shows its own."""

from collections.abc import Callable
from functools import partial
from tkinter import ttk

from coach.page.boards import Board
from coach.page.markdown import Span, spans
from coach.page.predictions import Guess, blanks_in
from coach.page.questions import Question
from coach.window.drawing.picker import Picker
from coach.window.frame.widgets import Action, Choice, bind_enter
from coach.window.lesson.column import Column
from coach.window.lesson.diagram import PageBoard

LONGEST = 200  # letters of a typed answer that are shown again


class GuessBoard(PageBoard):
    """A board on which they pick the cells of their guess."""

    def __init__(
        self, column: Column, board: Board, largest: int, guess: Guess, submit: Action
    ) -> None:
        super().__init__(column, board, largest)
        self.picker = Picker(self, guess.cells, self.draw, submit)

    def draw(self) -> None:
        self.show(self.board.picture, self.picker.marks)


def write_entry(column: Column, guess: Guess, about: str, submit: Action) -> None:
    """Write a box to type in. What is typed outlasts the box, in the `guess`."""

    def keep(text: str) -> bool:
        guess.typed[about] = text
        return True

    holder = ttk.Frame(column.paper, width=column.width - column.px(8))
    entry = ttk.Entry(holder, font=column.fonts["code" if about else "body"])
    entry.insert(0, guess.typed.get(about, ""))
    entry.configure(validate="key", validatecommand=(entry.register(keep), "%P"))
    holder.configure(height=entry.winfo_reqheight())
    entry.place(relwidth=1, relheight=1)
    bind_enter(entry, submit)
    line = column.line()
    column.gap(6)
    column.paper.embed(holder, line)
    column.paper.write("\n", line, "extra")


def write_asking(
    column: Column,
    name: str,
    question: Question | None,
    guess: Guess,
    submit: Callable[..., object],
) -> None:
    """Write a box that takes an answer: to a board, or else in their own words."""
    column = column.card(column.colours.green)
    column.paragraph([Span("Your answer first")], "bold", column.colours.green)
    buttons: list[Choice] = [("Check my answer" if question else "Compare", submit)]
    calls = blanks_in(question)
    if question and not calls:
        words = "On the board, click each cell that will look different."
        if question.typed("mark"):
            words = "Click those cells on the board."
        column.gap(4)
        column.paragraph([Span(words)], "small")
        buttons.append(("No cells", partial(submit, says_none=True)))
    for call in calls:
        words = (
            f"What is `{call}`?" if call else "A few words will do. They are not kept."
        )
        column.gap(6)
        column.paragraph(spans(words), "small")
        write_entry(column, guess, call, submit)
    if guess.not_taken:
        column.gap(6)
        column.paragraph(spans(guess.not_taken), "small_bold")
    column.button_line(buttons, f"{name}_say")
    column.gap(10)


def write_what_they_said(column: Column, guess: Guess) -> None:
    for about, text in guess.typed.items():
        said = Span(text.strip()[:LONGEST], ("code",) if about else ("em",))
        column.gap(6)
        column.paragraph([Span("You said: "), said], "small")
