"""Use a copy of Snake in the window. test_new_course.py runs this on its own kit."""

import sys
import tkinter as tk

from coach.window.drawing.boards import Board
from window_driver import Student


def snakes(student, game):
    """Return the boards in sight on which the course's own snake is drawn."""
    return [
        board
        for board in student.widgets(Board)
        if board.game == game and "line" in map(board.type, board.find_all())
    ]


def board_in_the_lesson(student, game):
    for text in student.widgets(tk.Text):
        text.yview_scroll(-3, "units")
    return [board for board in snakes(student, game) if board["cursor"] == "hand2"]


def use(student, game):
    student.sees("move_snake", "Expected")
    student.wait_for(lambda: snakes(student, game))

    student.click("Step through")
    student.sees("Step 1 of")
    student.wait_for(lambda: snakes(student, game))
    student.press("Escape")
    student.stops_seeing("Step 1 of")

    guess, *_ = student.wait_for(lambda: board_in_the_lesson(student, game))
    guess.focus_force()  # a board opens large only once they have predicted
    student.press("Right", "space", "Return")
    board, *_ = student.wait_for(lambda: board_in_the_lesson(student, game))
    board.event_generate("<ButtonRelease-1>")
    student.sees("Step 1 of", "move the food")
    student.wait_for(lambda: snakes(student, game))
    student.press("Escape")
    student.stops_seeing("Step 1 of")

    student.choose("All courses")
    student.sees("Doodle", "Worm", "Eel", "Carry on")
    student.wait_for(lambda: snakes(student, game))
    student.click("Projects and remixes")
    student.sees("Rocks", "Your remixes")


if __name__ == "__main__":
    student = Student()
    try:
        use(student, sys.argv[1])
    finally:
        student.app.destroy()
