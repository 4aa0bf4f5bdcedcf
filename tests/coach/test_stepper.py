"""The stepper, on real Tk, by keys and clicks."""

import time
import tkinter as tk
from tkinter import ttk

import pytest

from coach.course import lessons
from coach.judge.checker import Cancelled
from coach.page.questions import Question
from coach.window.drawing.boards import Board
from coach.window.drawing.picture import PictureView
from coach.window.frame.checks import Checks
from coach.window.frame.look import Look, Taste
from coach.window.frame.worker import Worker
from coach.window.stepper.pane import Stepper
from coach.window.stepper.table_view import TableView
from one_child import check, checker
from wrong_answers import answered, mistakes

FLOOD = Question(
    "minesweeper", "...*\n....", [("moves", "open 1 0")], lessons("minesweeper")[3]
)


class Viewer:
    def __init__(self):
        self.root, self.errors, self.line, self.closed = tk.Tk(), [], 0, False
        self.root.report_callback_exception = lambda *error: self.errors.append(
            error[1]
        )
        self.root.geometry("800x680")
        self.look = Look(self.root)
        self.worker = Worker(self.root, self.failed)
        checks = Checks(self.worker, checker())
        self.stepper = Stepper(self.root, self.look, self.mark, self.close, checks)
        self.stepper.pack(fill="both", expand=True)
        self.root.wait_visibility()
        self.root.focus_force()

    def failed(self, error):
        if not isinstance(error, Cancelled):
            self.errors.append(error)

    def mark(self, line):
        self.line = line

    def close(self):
        self.closed = True

    def open(self, program):
        self.code = program.source.split("\n")
        result = check(program, [program.lesson])
        self.stepper.open_check(program, result, result.stuck)
        self.sees("Step 1 of")

    def in_sight(self, kind):
        found = [self.stepper]
        for widget in found:
            found += [each for each in widget.winfo_children() if each.winfo_ismapped()]
        return [each for each in found if isinstance(each, kind)]

    def text(self):
        words = [str(each["text"]) for each in self.in_sight(ttk.Label | ttk.Button)]
        words += [each.get("1.0", "end") for each in self.in_sight(tk.Text)]
        words += [each.get() for each in self.in_sight(ttk.Entry)]
        return " ".join(" ".join(words).split())

    def words_on(self, kind):
        (canvas,) = self.in_sight(kind)
        texts = [item for item in canvas.find_all() if canvas.type(item) == "text"]
        return {canvas.itemcget(item, "text") for item in texts}

    def boards(self):
        return [" ".join(board.picture.split()) for board in self.in_sight(Board)]

    def wait_for(self, condition):
        deadline = time.monotonic() + 60
        while self.root.update() or not condition():
            assert not self.errors
            assert time.monotonic() < deadline, f"{self.text()} {self.boards()}"
            time.sleep(0.005)

    def sees(self, *phrases):
        self.wait_for(lambda: all(phrase in self.text() for phrase in phrases))

    def press(self, *keys):
        for key in keys:
            self.root.event_generate(f"<KeyPress-{key}>")
            self.root.update()

    def click(self, row, column, button="<Button-1>"):
        (board,) = self.in_sight(Board)
        x, y = board.pen.at(column * 100 + 50, row * 100 + 50)
        board.event_generate(button, x=x, y=y)


@pytest.fixture
def viewer(screen):
    viewer = Viewer()
    yield viewer
    viewer.stepper.destroy()
    while viewer.worker.waiting:
        viewer.root.update()
    viewer.worker.close()
    viewer.worker.thread.join()
    viewer.root.destroy()
    errors = viewer.errors
    vars(viewer).clear()
    assert not errors


def test_a_failing_check_forwards_and_back(viewer):
    viewer.open(mistakes("tetris", 5, "turn")["next_index"])
    viewer.sees("fails. Wanted: turn", "turn(game, True)")
    (start,) = viewer.boards()
    viewer.press("Right", "Right")
    assert viewer.code[viewer.line - 1].strip() == "index = piece.index + 1"
    viewer.press("Right")
    viewer.sees("index = 4")
    assert {"index", "game.piece", "\N{RIGHTWARDS ARROW} 5"} <= viewer.words_on(
        TableView
    )
    viewer.press("Left")
    assert "index = 4" not in viewer.text()
    viewer.press("Down", "Down")  # the table changes, and then the board
    (turned,) = viewer.boards()
    assert turned != start
    viewer.press("Home", "w")
    viewer.sees("first goes wrong")
    viewer.press("End")
    viewer.sees("Expected", "Yours", "next_index")
    assert viewer.boards()[1] == turned
    viewer.press("Prior")
    viewer.sees("passes. Wanted: turn")
    viewer.press("Escape")
    assert (viewer.closed, viewer.line) == (True, 0)


def test_it_plays_to_the_end_and_the_slider_goes_anywhere(viewer):
    viewer.open(mistakes("snake", 2, "move_snake")["tail"])
    viewer.press("space")
    viewer.sees("Pause")
    viewer.sees("The end", "Play")
    (slider,) = viewer.in_sight(ttk.Scale)
    slider.event_generate("<Button-1>", x=1, y=5)
    slider.event_generate("<ButtonRelease-1>", x=1, y=5)
    viewer.sees("Step 1 of")


def test_stepping_into_everything_keeps_the_place(viewer):
    viewer.open(mistakes("tetris", 6, "clear_lines")["slid"])
    viewer.press("Down", "Left")
    line, board = viewer.line, viewer.boards()
    viewer.press("i")
    viewer.sees("Step over")
    assert (viewer.line, viewer.boards()) == (line, board)
    viewer.press("Right")
    viewer.sees("remove_row(game.well, 2)", "Waiting for it to end")


def test_it_follows_their_code_as_they_mend_it(viewer):
    viewer.open(mistakes("snake", 2, "move_snake")["tail"])
    mended = answered("snake", 2)
    viewer.stepper.follow(mended, check(mended, [mended.lesson]))
    viewer.sees("passes. Wanted: move_snake")
    viewer.press("End")
    viewer.sees("This check passes.")


def test_a_click_changes_the_start_and_their_code_is_compared_with_the_kits(viewer):
    viewer.open(mistakes("minesweeper", 4, "flood_fill")["stop at"])
    (start,) = viewer.boards()
    viewer.click(0, 2)
    viewer.wait_for(lambda: viewer.boards() == [f"{start[:2]}*{start[3:]}"])
    viewer.press("End")
    viewer.sees(
        "a start of your own", "The kit's code gives something else", "Expected"
    )
    viewer.press("u")
    viewer.sees("fails. Wanted: flood_fill", "Step 1 of")
    assert viewer.boards() == [start]


def test_the_canvas_is_shown_for_a_drawing_task(viewer):
    viewer.open(next(iter(mistakes("snake", 1, "draw_wall").values())))
    for count in (1, 2, 3):
        viewer.press("Down")
        canvas = viewer.in_sight(tk.Canvas)[-1]
        assert len(canvas.find_all()) - len(canvas.find_withtag("grid")) == count
    assert {"-1", "0", "1"} <= viewer.words_on(PictureView)


def test_a_teacher_runs_a_board_on_the_kits_code_and_then_on_their_own(viewer):
    viewer.stepper.open_board(
        FLOOD, mistakes("minesweeper", 4, "flood_fill")["stop at"]
    )
    viewer.sees("The kit's code", "open_cell(game, (1, 0))", "def open_cell")
    assert viewer.boards() == ["...* ...."]
    viewer.look.change(Taste("light", 150))
    viewer.press("Down")
    viewer.sees("def flood_fill")
    assert viewer.line == 0  # the editor does not hold this code
    viewer.press("End")
    assert viewer.boards() == ["001* 001."]
    viewer.press("k")
    viewer.sees("Your code", "Step 1 of")
    viewer.press("End")
    viewer.sees("The kit's code gives something else")


def test_the_start_can_be_changed_by_keys_alone(viewer):
    viewer.stepper.open_board(FLOOD)
    viewer.sees("Step 1 of")
    viewer.press("c", "space")
    viewer.wait_for(lambda: viewer.boards() == ["*..* ...."])
    viewer.press("Down", "Left", "Return")
    viewer.sees("open_cell(game, (1, 3))", "Step 1 of")
    viewer.wait_for(lambda: viewer.press("End") or viewer.boards() == ["*..* ...1"])
    (entry,) = viewer.in_sight(ttk.Entry)
    entry.focus_force()
    entry.delete(0, "end")
    entry.insert(0, "mines_around(game, (1, 1))")
    viewer.press("Return")
    viewer.wait_for(lambda: viewer.press("End") or "(1, 1)) is 1" in viewer.text())
