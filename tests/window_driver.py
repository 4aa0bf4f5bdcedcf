"""A student at the course window. The fixture `opened` opens and closes it."""

import gc

import pytest

from coach.window.frame import Frame
from driver import Driver, RealDriver

MOVE = "def move(game, down, across):\n    {}\n"
NEVER_ENDS = MOVE.format("return 9 ** 9 ** 9 ** 9")  # nothing can interrupt this


class Student(Driver):
    def __init__(self):
        self.window = Frame()
        self.root, self.desk, self.down = self.window.root, self.window.desk, set()
        self.errors = []
        self.root.report_callback_exception = self.note_error
        self.root.wait_visibility()
        self.focus()

    def note_error(self, kind, error, trace):
        self.errors.append(error)
        self.window.show_error(error)

    @property
    def state(self):
        return "closed" if self.window.closed else "open"

    def canvases(self):
        both = self.window.canvas, self.window.panel.canvas
        return [canvas for canvas in both if canvas.winfo_manager()]

    def items(self, kind):
        return [
            (c, i) for c in self.canvases() for i in c.find_all() if c.type(i) == kind
        ]

    def text(self):
        words = [canvas.itemcget(item, "text") for canvas, item in self.items("text")]
        return " ".join(" ".join(words).split())

    def sees(self, *phrases):
        """Wait until every phrase is on show, however its words are spaced."""

        def missing():
            shown = self.text().replace(" ", "")
            return [each for each in phrases if each.replace(" ", "") not in shown]

        try:
            self.wait_for(lambda: not self.desk.busy and not missing())
        except AssertionError:
            pytest.fail(f"{missing()} not in: {self.text()}")

    def click_text(self, words):
        canvas = self.window.canvas
        left, top, right, bottom = canvas.bbox(self.text_items(canvas)[words])
        self.click((left + right) // 2, (top + bottom) // 2)

    def fill_in(self, text):
        self.window.entry.delete(0, "end")
        self.window.entry.insert(0, str(text))
        self.press("Return")


class RealStudent(Student, RealDriver):
    pass


@pytest.fixture
def opened(screen, monkeypatch):
    monkeypatch.setenv("GRIDCADE_WORK", "")  # so that a test's own choice is undone
    students = []

    def open_window(kind=Student):
        students.append(kind())
        return students[-1]

    yield open_window
    for student in students:
        student.close()
        assert not student.errors
        assert not student.desk.watcher.is_alive()
    gc.collect()  # Tk must be freed by this thread, not by the next test's watcher
