"""A question's run in words, over its board, on which an answer may be given."""

import tkinter as tk
from collections.abc import Collection
from tkinter import ttk

from coach.page.boards import SOME_CELL
from coach.questions.question import BOARD, CELLS, Question
from coach.trace.starts import clicked
from coach.window.drawing.boards import (
    CROSS,
    DASHED,
    RING,
    SHADE,
    Board,
    Cell,
    Mark,
    shape_of,
)
from coach.window.drawing.picker import Picker
from coach.window.frame.look import Look
from coach.window.frame.widgets import Action, clear
from coach.window.questions.texts import Words, run_of
from positions import draw
from ui import theme

WORDS_SHARE = 0.5  # of the height: the most that the words take from a board


class Scene(ttk.Frame):
    question: Question

    def __init__(self, parent: tk.Misc, look: Look, submit: Action) -> None:
        super().__init__(parent)
        self.look, self.submit = look, submit
        self.words = Words(self, look)
        self.row = ttk.Frame(self)  # of boards
        self.boards: list[Board] = []
        self.picker: Picker | None = None  # while the board takes an answer
        self.picture = ""  # as they have made it
        self.bind("<Configure>", lambda _: self.share_room())
        self.words.text.bind("<Configure>", lambda _: self.share_room(), add=True)
        look.follow(self, self.restyle)

    def restyle(self) -> None:
        for board in self.boards:
            board.recolour(self.look.colours.panel, self.look.colours.muted)
        self.share_room()

    def share_room(self) -> None:
        px = self.look.control_px
        height = room = max(1, self.winfo_height() - px(8))
        if self.boards:
            height = min(self.words.needs(), round(room * WORDS_SHARE))
        self.words.place(x=px(14), relwidth=1, width=-px(16), height=height)
        self.row.place(y=height + px(4), relwidth=1, width=-px(8))
        self.row.place(height=max(1, room - height))

    def add_board(self, game: str, picture: str, title: str = "") -> Board:
        """Add a board beside the last, or under it if they are long ones."""
        px, colours = self.look.control_px, self.look.colours
        rows, columns = shape_of(picture)
        holder = ttk.Frame(self.row)
        is_long = columns > 2.5 * rows
        holder.pack(side="top" if is_long else "left", fill="both", expand=True)
        holder.pack_propagate(False)
        board = Board(holder, game, ground=colours.panel, numbers=colours.muted)
        room = px(20) if title else 0
        board.pack(fill="both", expand=True, padx=px(4), pady=(room, px(4)))
        board.show(picture)
        if title:
            label = ttk.Label(holder, text=title, style="Note_bold.TLabel")

            def keep_above(_: object) -> None:
                label.place(in_=board, relx=0.5, y=board.top, anchor="s")

            board.bind("<Configure>", keep_above, add=True)
        self.boards.append(board)
        return board

    def add_cells(self, title: str, cells: Collection[Cell], colour: str) -> Board:
        """Add a board that shows some cells of the question's."""
        picture, marks = self.marked(cells, colour)
        game = "" if self.question.on_blank else self.question.game
        board = self.add_board(game, picture, title)
        board.show(picture, marks)
        return board

    def marked(self, cells: Collection[Cell], colour: str) -> tuple[str, list[Mark]]:
        """Return the picture and the marks that show some cells."""
        if self.question.on_blank:
            return draw(*shape_of(self.picture), dict.fromkeys(cells, SOME_CELL)), []
        ordered = sorted(cells)
        return self.picture, [Mark(ordered, SHADE, colour), Mark(ordered, RING, colour)]

    def empty(self) -> None:
        clear(self.row)
        self.boards, self.picker = [], None

    def show_question(self, question: Question) -> None:
        self.empty()
        self.question = question
        self.picture = picture = question.setup.picture
        results = [
            (title, key.value)
            for title, key in question.compared
            if picture and isinstance(key.value, frozenset)
        ]
        has_cells = bool(results) or question.answer_by == CELLS
        if has_cells and question.on_blank:
            self.add_board(question.game, picture, "Before")
        elif picture and not has_cells:
            self.add_board(question.game, picture)
        for (title, cells), colour in zip(results, [theme.GREEN, theme.RED]):
            self.add_cells(title, cells, colour)
        if question.answer_by == CELLS:
            title = "Afterwards: click here" if question.on_blank else ""
            self.add_cells(title, [], theme.YELLOW)
        if question.answer_by in (CELLS, BOARD):
            self.picker = Picker(self.boards[-1], set(), self.draw, self.submit)
            if question.answer_by == BOARD:
                self.picker.instead = self.change
        self.words.show(run_of(question, has_result_boards=bool(results)))
        self.share_room()

    def change(self, cell: Cell) -> None:
        self.picture = clicked(self.question.game, self.picture, cell)

    def start_again(self) -> None:
        if self.picker:
            self.picture = self.question.setup.picture
            self.picker.picked.clear()
            self.draw()
            self.picker.take_keys()

    def draw(self) -> None:
        if picker := self.picker:
            picture, marks = self.picture, picker.marks
            if self.question.answer_by == CELLS:
                picture, marks = self.marked(picker.picked, theme.YELLOW)
                marks += [mark for mark in picker.marks if mark.style == DASHED]
            picker.board.show(picture, marks)

    def show_answer(self, is_right: bool) -> None:
        """Take no more clicks, and set what they did beside the answer."""
        if not self.picker:
            return
        question, theirs = self.question, self.picker.picked
        key = question.key.value
        self.empty()
        if question.answer_by == BOARD:
            self.add_board(question.game, self.picture, "Yours")
            if not is_right:
                self.add_board(question.game, key, "One that shows it")
            return
        if question.on_blank:
            self.add_board(question.game, self.picture, "Before")
        board = self.add_cells("Yours", theirs & key, theme.GREEN)
        crosses = Mark(sorted(theirs - key), CROSS, theme.RED)
        board.show(board.picture, [*board.marks, crosses])
        if not is_right:
            self.add_cells("The answer", key, theme.GREEN)
