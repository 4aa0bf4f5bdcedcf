"""Visit every screen and card on a display of one size, and print what is unusable.

    PYTHONPATH=games:lessons:tests python tests/coach/small_screen_tour.py 1024x600 150

A third argument is a folder for screenshots.
It is a script because Tk cannot let go of a display once it has used it.
"""

import gc
import os
import shutil
import sys
import tempfile
import tkinter as tk
from pathlib import Path
from tkinter import font, ttk

from PIL import ImageGrab

import display
from answering import answer, ask_for
from coach.classroom.markbook import Choices
from coach.classroom.room.desk import return_comment
from coach.classroom.room.making import make_class
from coach.classroom.room.plan import OPEN, Plan, write_plan
from coach.course import lessons
from coach.page.questions import Question
from coach.questions.ideas import KINDS
from coach.verdict.challenges import PASSED, challenges_of
from coach.window.drawing.boards import Board
from coach.window.editor.code_view import CodeView
from coach.window.frame.widgets import Notice
from coach.window.screens.join_class import Door
from coach.window.teacher.forms.fields import Chooser
from coach.window.teacher.forms.setting_up import OWN
from coach.work.facts.challenges import record_tick
from coach.work.folder import file_of, folder
from coach.work.remix import make_remix
from learner import save, stage
from made_up_class import NAMES, made_up_class
from marker import fill
from window_driver import Student
from wrong_answers import answered, mistakes

LEAST_CELL = 12  # pixels
LEAST_CODE = 2  # lines of the editor
LEAST_WORD = "previous_index"  # which any pane of text must have room for
CONTROLS = ttk.Button | ttk.Radiobutton | ttk.Entry | ttk.Label


def ancestors(widget):
    while not isinstance(widget, tk.Wm):
        widget = widget.master
        yield widget


def edges(widget):
    left, top = widget.winfo_rootx(), widget.winfo_rooty()
    return left, top, left + widget.winfo_width(), top + widget.winfo_height()


def is_within_reach(widget):
    """Return whether it is whole, or can be scrolled to."""
    left, top, right, bottom = edges(widget)
    for outer in ancestors(widget):
        if isinstance(outer, tk.Text | tk.Canvas):
            return True
        outer_left, outer_top, outer_right, outer_bottom = edges(outer)
        if left < outer_left or right > outer_right:
            return False
        if top < outer_top or bottom > outer_bottom:
            return False
    return right <= widget.winfo_screenwidth() and bottom <= widget.winfo_screenheight()


def control_faults(widget):
    follows_the_code = widget["style"] == "Fold.TLabel"  # so it scrolls with it
    if not is_within_reach(widget) and not follows_the_code:
        yield "is out of reach"
    if widget.winfo_height() < widget.winfo_reqheight():
        yield "is cut short"
    if isinstance(widget, ttk.Label) and widget["wraplength"]:
        style = ttk.Style(widget).lookup(widget["style"] or "TLabel", "font")
        measure = font.Font(widget, font=style).measure
        words = [word for word in widget["text"].split() if os.sep not in word]
        if max(map(measure, words), default=0) > widget.winfo_width():
            yield "breaks a word"
    elif isinstance(widget, ttk.Entry):
        if widget.winfo_width() < 30:
            yield "is too narrow to type in"
    elif widget.winfo_width() < widget.winfo_reqwidth():
        yield "is cut off"


def shows_whole(text, index):
    _, _, _, height = text.bbox(index) or (0, 0, 0, 0)
    return height >= font.Font(text, font=text["font"]).metrics("linespace")


def text_faults(text):
    letters = font.Font(text, font=text["font"])
    lines = text.winfo_height() // letters.metrics("linespace")
    if text.winfo_width() < letters.measure(LEAST_WORD):
        yield "breaks words"
    if isinstance(text.master, CodeView):
        margins = [text.tag_cget(tag, "lmargin2") or 0 for tag in text.tag_names()]
        room = text.winfo_width() - max(map(text.winfo_pixels, margins))
        if room < letters.measure(LEAST_WORD):
            yield "breaks the words of a long line"
        if lines < LEAST_CODE:
            yield f"shows {lines} lines"
        has_cursor = text.focus_get() is text
        if has_cursor and not shows_whole(text, "insert"):
            yield "hides the cursor"
        if text.tag_ranges("step") and not shows_whole(text, "step.first"):
            yield "hides the line that is running"
    elif lines < 2 and not text.bbox("1.end"):
        yield f"shows {lines} lines"


def faults_of(widget):
    if not widget.winfo_ismapped():
        is_scrolled_away = widget.winfo_manager() in ("text", "canvas")
        is_a_shut_pane = isinstance(widget.master, ttk.Panedwindow)
        is_blank = isinstance(widget, ttk.Label) and not widget["text"]
        if not (is_scrolled_away or is_a_shut_pane or is_blank):
            yield "has no room at all"
    elif isinstance(widget, CONTROLS):
        yield from control_faults(widget)
    elif isinstance(widget, tk.Text):
        yield from text_faults(widget)
    elif isinstance(widget, ttk.Treeview):
        if not is_within_reach(widget) or not widget.bbox(widget.focus()):
            yield "hides the chosen row"
    elif isinstance(widget, Board) and widget.numbers and widget.side < LEAST_CELL:
        yield f"has cells of {widget.side} pixels"


class Tour:
    def __init__(self, text_size, shots):
        self.student = Student(size=None)
        self.app = self.student.app
        self.shots = shots
        self.app.restyle(size=text_size)
        if text_size > 100:  # wider line spacing leaves less room still
            self.app.restyle(theme="tinted", is_spaced=True)

    def inspect(self, place):
        student = self.student
        for _ in range(5):  # a wrapped label asks again once it has its width
            student.root.update()
        for parent in student.widgets():
            for widget in parent.winfo_children():
                if widget.winfo_manager() and not isinstance(widget, tk.Menu):
                    words = widget["text"] if "text" in widget.keys() else widget
                    for fault in faults_of(widget):
                        print(f"{place}: {str(words)[-60:]!r} {fault}")
        if self.shots:
            ImageGrab.grab().save(Path(self.shots, f"{place}.png"))

    def visit(self, place, sign):
        """Inspect a screen or a card that is on its way, and leave it."""
        self.student.sees(sign)
        self.inspect(place)
        self.student.press("Escape")

    def open(self, program, sign="Not yet"):
        self.app.go_home()
        self.student.sees("Build a real game")
        shutil.rmtree(folder())  # or History would tell of the last program's work
        self.app.open_file(save(program.source, program.game))
        self.student.sees(sign)

    def home(self):
        student = self.student
        student.sees("Build a real game")
        self.inspect("home")
        student.click("Change folder")
        student.fill_in("nowhere")
        self.visit("change folder", "Type the whole path")
        student.click("Class report")
        student.fill_in("nowhere")
        self.visit("class report", "Type the whole path")
        self.app.open_course("sketch")
        student.sees("draw_stars", "Large")
        self.inspect("first lesson")
        self.app.tell("A long message", *["These words go on and on. " * 12] * 4)
        self.visit("long message", "A long message")
        choices = ["Try again", "Change folder", "Start again", "Cancel"]
        self.app.ask("Four choices", [], *[(each, print) for each in choices])
        student.sees("Four choices")
        self.inspect("four choices")
        self.app.uncover()

    def workspace(self):
        student = self.student
        self.open(mistakes("tetris", 5, "turn")["next_index"])
        student.sees("Large")
        self.inspect("boards")
        for place in "wide lesson", "no lesson", "usual lesson":
            student.press("Control-b")
            self.inspect(place)
        for key, place in ("f", "find"), ("h", "replace"), ("g", "go to"):
            student.press(f"Control-{key}")
            self.visit(place, "")
        student.press("F8")
        self.inspect("large picture")
        student.click("Save picture")
        self.visit("picture saved", "Your picture is saved")
        student.press("Control-l")
        student.sees("the lessons")
        self.inspect("lessons")
        student.click("Read it")
        self.visit("reader", "Back")
        student.press("F4")
        self.visit("history", "Bring this version back")
        student.choose("Hand in")
        self.visit("hand in", "Your name")
        student.choose("Remix")
        self.visit("remix", "A name for it")
        self.open(answered("minesweeper", 7), "is done")
        self.inspect("done")
        student.press("Control-5")
        student.sees("Challenge: ", "Not yet")
        self.inspect("challenge")
        student.press("Control-1", "F1", "F1", "F1", "Down", "Return", "Return")
        student.sees("Undo all my moves", "Move the marked line")
        self.inspect("puzzle")
        student.click("Undo all my moves")
        student.sees("is done")
        student.click("Whole file")
        student.press("Control-End", "Return")
        student.type("print(scor)")
        student.press("Control-s")
        student.sees("Look at line")
        self.inspect("error")
        Notice(student.workspace.code, self.app.look, row=1).show(
            "Your file has lost some work that it had before. " * 3,
            ("Bring it back", print),
            ("OK", print),
        )
        self.inspect("notice")

    def stepper(self):
        student = self.student
        for game, number, task in [
            ("tetris", 5, "turn"),
            ("tetris", 5, "make_table"),
            ("tetris", 5, "previous_index"),
            ("minesweeper", 4, "flood_fill"),
            ("sketch", 2, "draw_bar"),
        ]:
            *_, program = mistakes(game, number, task).values()
            self.open(program)
            student.press("F7")
            student.sees("Step ")
            student.stops_seeing("Recording")
            student.press("w")
            self.inspect(f"step {task}")
            student.press("End")
            self.inspect(f"end {task}")
        lesson = lessons("tetris")[4]
        board = "....\n.@..\n.@..\n.@@."
        student.workspace.open_board(
            Question("tetris", board, [("moves", "ccw")], lesson)
        )
        student.sees("Step 1 of")
        student.press(*["Right"] * 7)
        self.visit("board", "")

    def questions(self):
        student = self.student
        self.open(answered("tetris", 6), "is done")
        student.click("Three questions")
        for kind in KINDS:
            screen = ask_for(student, kind, "clear_lines")
            self.inspect(kind)
            answer(student, is_right=False)
            student.sees("Not quite", "Step ")
            self.inspect(f"{kind}, step by step")
            student.press("F7")
            self.inspect(f"{kind}, answered")
        screen.quiz.kinds.clear()
        student.press("Control-Return")
        self.visit("how you did", "You got")

    def projects(self):
        student = self.student
        program = answered("snake", 6)._replace(path=save(stage("snake", 6), "snake"))
        make_remix(program, "The hungriest snake of all")
        student.choose("Projects")
        student.sees("Your remixes")
        self.inspect("projects")
        student.click("Chording")
        student.click("Use the kit's game")
        student.sees("Not yet")
        self.inspect("project")

    def classroom(self):
        student, room = self.student, Path.home() / "9B Computing"
        make_class(room, OPEN)
        write_plan(room, Plan(lessons("snake")[2], project="hold", privacy=OPEN))
        self.open(answered("snake", 3), "is done")
        Door(self.app, room, self.app.open_folder).knock()
        student.sees("Welcome to")
        for challenge in challenges_of(lessons("snake")[2]):  # or they come first
            record_tick(file_of("snake"), challenge, PASSED)
        self.inspect("welcome")
        student.fill_in("Ana Maria Fernandez de la Cruz")
        student.sees("Is this your work?")
        self.inspect("bring work")
        before = student.workspace
        student.click("Bring my work")
        student.wait_for(lambda: student.workspace is not before)
        student.click("Three questions")
        student.press("Escape")
        student.sees("More to do")
        return_comment(self.app.folder, "snake", "A neat steer.\nWhy -1, in line 40?")
        student.sees("New comment")
        self.inspect("in class")
        student.click("More to do")
        self.visit("end of today", "That is all for today")
        student.click_on_page("Check my answer")
        self.inspect("question")
        student.click_on_page("No cells")
        self.inspect("prediction")
        student.click("New comment")
        self.visit("comment", "From your teacher")
        student.choose("What is recorded")
        self.visit("recorded", "None of it costs points")
        student.press("Control-n")
        student.sees("Your task", "Today's lesson")
        self.inspect("past today")
        student.click("‹ Courses")
        student.sees("Build a real game", "Raise my hand")
        self.inspect("home in class")

    def teacher(self):
        student, room = self.student, Path.home() / "9C Computing"
        made_up_class(room, 4)
        student.click("Teach a class")
        student.click("New class")
        student.fill_in("9D")
        self.visit("new class", "Type the whole path")
        student.click("Open a folder")
        student.fill_in(room)
        student.sees("to help")
        self.inspect("now")
        student.press("Control-l")
        student.sees("It locks nothing")
        student.widgets(Chooser)[-1].choose(OWN)
        self.visit("today", "To send a correction")
        student.choose("Privacy")
        self.visit("privacy", "next start")
        student.press("F7")
        self.visit("projector", "Step 1 of")
        student.press("F3")
        self.inspect("wall")
        student.press("F4")
        student.sees("of 4 done")
        student.press("3", "Control-3")
        self.inspect("marking")
        student.press("Control-s")
        self.visit("save report", "Save in")
        student.choose("A paper test")
        self.visit("paper", "Copies")
        student.choose("Edit my comments")
        self.visit("comments", "One to a line")
        student.click("‹ Classes")
        student.sees("Recent")
        self.inspect("classes")
        fill(
            Path.home(),
            {"9E/leo_game.py": stage("snake", 1), "9E.txt": NAMES.replace(",", "\n")},
        )
        self.app.open_class(Choices(f"{Path.home()}/9E", f"{Path.home()}/9E.txt"))
        student.sees("Whose is this?")
        self.inspect("unsettled")
        student.press("Tab", "space")
        student.sees("of 1 done")
        student.choose("Undo whose")
        self.visit("undo", "You said")


def main(size, text_size, shots=""):
    gc.disable()  # with no mainloop, a worker that freed Tk's things would wait
    stop = display.start(size)
    with tempfile.TemporaryDirectory() as home:
        os.environ["HOME"] = home
        for name in ("GRIDCADE_WORK", "XDG_DATA_HOME", "XDG_CONFIG_HOME"):
            os.environ.pop(name, None)
        try:
            tour = Tour(int(text_size), shots)
            try:
                tour.home()
                tour.workspace()
                tour.stepper()
                tour.questions()
                tour.projects()
                tour.classroom()
                tour.teacher()
            finally:
                tour.app.destroy()
        finally:
            stop()


if __name__ == "__main__":
    main(*sys.argv[1:])
