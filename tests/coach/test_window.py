"""The course window, on real Tk, as a student would use it."""

import gc
import os
import shutil
import signal
import subprocess
import sys
import time
from itertools import combinations

import pytest

import display
from coach import KIT, runner, work
from coach.course import GAMES, lessons
from coach.window import art, programs
from coach.window.frame import Frame
from driver import Driver, RealDriver
from learner import learn, save, saved, stage, with_function
from ui import theme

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


@pytest.fixture
def noted(tmp_path):
    """A command that notes its arguments, and a way to wait for them."""
    note = tmp_path / "note.txt"
    code = f"import sys; open({str(note)!r}, 'w', encoding='utf-8').write(sys.argv[1])"

    def read(student):
        student.wait_for(lambda: note.exists() and note.stat().st_size)
        return note.read_text(encoding="utf-8")

    return [sys.executable, "-c", code], read


def wrong_move(body):
    return with_function(stage("tetris", 4), MOVE.format(body))


def test_a_first_lesson_by_real_keys_and_clicks(opened):
    if display.PRIVATE not in os.environ or not shutil.which("xdotool"):
        pytest.skip("needs Xvfb and xdotool")
    student = opened(RealStudent)
    student.sees(*(lesson.title for game in GAMES for lesson in lessons(game)))
    assert not work.folder().exists()
    student.press("Right", "Right", "Left", "shift+Tab", "Return")
    student.sees("Build Snake", "How it works")
    student.click_text("Start lesson 1")
    student.sees("Your own file is ready", str(work.file_of("snake")))
    student.press("Escape")
    student.sees("Not yet: draw_cell")
    student.press("n")
    student.sees("every task needs its tick")
    save(stage("snake", 1) + "# mine\n", "snake")
    student.sees("Lesson 1 done!")
    student.press("Return")
    student.sees("Snake, lesson 2", "open it again")
    student.click_text("See my tasks")
    student.sees("LESSON 2 OF 6")
    assert "# mine" in saved("snake")
    student.click_text("Hand in")
    student.xdotool("type", "Sam Hill")  # on the page, some of these are keys
    student.press("Return")
    student.sees("Sam_Hill_snake.py")


def test_boards_are_side_by_side_with_the_differing_cells_marked(opened):
    save(wrong_move("return True"))
    student = opened()
    student.sees("Not yet: move", "Before", "Expected", "Yours:", "Your line")
    failure, panel = student.desk.checked.result.failure, student.window.panel.canvas
    count = sum(a != b for a, b in zip(failure.expected, failure.got))
    rings = [
        item
        for canvas, item in student.items("rectangle")
        if canvas.itemcget(item, "outline") == theme.YELLOW
    ]
    assert count and len(rings) == 2 * count
    titles = student.text_items(panel)
    names = "Before", "Expected", f"Yours: {count} cells differ"
    xs, ys = zip(*(panel.coords(titles[name]) for name in names))
    assert list(xs) == sorted(set(xs)) and len(set(ys)) == 1


def test_pictures_of_different_sizes_differ_where_one_has_no_cell():
    assert art.differences("..\n.X", "..\nXX\n.") == {(1, 0), (2, 0)}


def test_values_printing_and_errors_are_shown(opened):
    save(
        with_function(stage("tetris", 4), "def fits(g, p):\n    print('hi'); return 7")
    )
    student = opened()
    student.sees("Not yet: fits", "Expected True", "Yours 7", "You printed hi")
    source = wrong_move("return 77").replace("return 77", "return (")
    save(source)
    line = source.split("\n").index("    return (") + 1
    student.sees("Mend this first", f"Your line {line} return (", "not checked")
    work.file_of("tetris").write_bytes(b"# \xff\n")
    student.sees("cannot be checked", "save it as UTF-8")
    save(stage("tetris", 4).partition("\n")[2])
    student.sees("The lesson comment is missing", "Lesson 4 done!")
    (work.folder() / "random.py").touch()
    student.sees("Mend this first", "random.py")


def test_drawing_that_is_not_checked_is_no_pass_and_no_bar(opened, monkeypatch):
    student = opened()
    monkeypatch.delenv("DISPLAY")
    save(stage("snake", 1), "snake")
    student.press("s")
    student.sees("fill one cell's square not checked", "does not hold you up")
    student.press("n")
    student.sees("Snake, lesson 2")


def test_hints_grow_and_go_when_the_task_is_done(opened):
    save(wrong_move("return True"))
    student = opened()
    student.sees("Not yet: move")
    for level in (1, 2, 3):
        student.press("h")
        student.sees(f"Hint {level} of 3")
    student.sees("game.piece = target")
    panel = student.window.panel.canvas
    student.press("Next")
    assert panel.yview()[0] > 0
    save(stage("tetris", 4))
    student.sees("Lesson 4 done!")
    assert "of 3" not in student.text() and panel.yview()[0] == 0


def test_a_save_during_a_check_replaces_it_and_the_window_stays_alive(opened):
    student = opened()
    student.press("t")
    student.sees("How it works")
    save(with_function(stage("tetris", 4), NEVER_ENDS))
    student.wait_for(lambda: runner._children)
    (child,) = runner._children.values()
    student.press("Escape")
    student.sees("one small lesson at a time")
    save(stage("tetris", 4))
    student.sees("You are on lesson 4")
    assert child.poll() is not None and student.desk.standings["tetris"].result.passed


def test_a_save_of_the_same_size_and_time_is_noticed(opened):
    path = save(stage("snake", 1) + "x = 1\n", "snake")
    student, before = opened(), path.stat()
    student.sees("Lesson 1 done!")
    draft = path.with_suffix(".new")
    draft.write_text(stage("snake", 1) + "x = (\n", encoding="utf-8")
    os.utime(draft, ns=(before.st_atime_ns, before.st_mtime_ns))
    draft.replace(path)
    student.sees("Mend this first")


def test_a_stale_save_is_noticed_and_redone(opened):
    save(stage("snake", 1), "snake")
    student = opened()
    student.sees("Lesson 1 done!")
    student.press("n")
    student.sees("Snake, lesson 2")
    student.press("Escape")
    student.sees("LESSON 2 OF 6")
    save(stage("snake", 1) + "LATE = 1\n", "snake")
    student.sees("You had moved on to lesson 2")
    student.click_text("Redo move")
    student.sees("Snake, lesson 2", "open it again")
    assert "lesson 2" in saved("snake") and "LATE = 1" in saved("snake")


def test_jumping_asks_first_and_keeps_the_students_work(opened):
    source = stage("snake", 1) + "MINE = 1\n"
    save(source, "snake")
    student = opened()
    student.sees("Lesson 1 done!")
    student.press("3", "Escape")
    assert saved("snake") == source
    student.click_text("3. Steering")
    student.press("j")
    student.sees("Filled in", "next_cell")
    assert "lesson 3" in saved("snake") and "MINE = 1" in saved("snake")


@pytest.mark.parametrize("game", GAMES)
def test_a_finished_course_plays_on_the_students_rules(opened, game):
    course = lessons(game)
    last = [lesson for lesson in course if not lesson.bonus][-1]
    save(stage(game, last.number) + "print('my rules')\n", game)
    student = opened()
    student.sees("You built it!")
    assert ("Bonus lesson" in student.text()) == course[-1].bonus
    if course[-1].bonus:
        student.press("n")
        student.sees("This lesson is a bonus")
        student.press("Escape")
        student.sees("BONUS LESSON", "Not yet")
    student.press("m")
    run = student.desk.full_game
    student.wait_for(lambda: "my rules" in run.printed)
    student.close()
    assert run.process.poll() is not None and not run.crash


@pytest.mark.parametrize(
    "code, says",
    [
        ("print('so far'); speeed", ["NameError", "Your line", "Game printed so far"]),
        (
            "r = tk.Tk(); r.withdraw(); r.after(0, lambda: 1 / 0); r.mainloop()",
            ["ZeroDivisionError", "lambda: 1 / 0"],
        ),
        ("import os; os._exit(3)", ["exit status 3"]),
    ],
)
def test_a_crash_in_the_running_game_is_explained(opened, code, says):
    save(with_function(stage("snake", 1), f"def main():\n    {code}"), "snake")
    student = opened()
    student.sees("Lesson 1 done!")
    student.press("r")
    student.sees("Your game hit an error", *says)
    save(stage("snake", 1), "snake")
    student.sees("Lesson 1 done!")


def test_open_file_hands_the_path_to_an_editor(opened, noted, monkeypatch, tmp_path):
    monkeypatch.setenv("GRIDCADE_WORK", str(tmp_path / "Zoë's $(work) & play"))
    command, read = noted
    monkeypatch.setattr(programs, "editor", lambda: command)
    path = save(stage("snake", 1), "snake")
    student = opened()
    student.sees("Lesson 1 done!")
    student.press("o")
    assert read(student) == str(path)
    monkeypatch.setattr(programs, "editor", list)
    student.press("o")
    student.sees("No editor was found", str(path))


def test_the_editor_is_idle_or_a_known_one_and_never_the_systems_choice(monkeypatch):
    monkeypatch.setattr("importlib.util.find_spec", lambda name: name)
    assert programs.editor() == [sys.executable, "-m", "idlelib", "-e"]
    monkeypatch.setattr("importlib.util.find_spec", lambda name: None)
    monkeypatch.setattr(shutil, "which", {"kate": "/bin/kate", "xdg-open": "x"}.get)
    for system, program in ("linux", "/bin/kate"), ("win32", "notepad.exe"):
        monkeypatch.setattr(sys, "platform", system)
        assert programs.editor() == [program]


def test_read_lesson_opens_its_page_in_a_browser(opened, noted, monkeypatch):
    command, read = noted
    monkeypatch.setattr(programs, "BROWSE", command[-1])
    save(stage("snake", 2), "snake")
    student = opened()
    student.sees("Lesson 2 done!")
    student.press("l")
    assert read(student).startswith("file:")
    assert read(student).endswith("/snake/02-moving.html")
    student.desk.toast_ends = 0
    student.wait_for(lambda: not student.desk.toast)
    monkeypatch.setattr(programs, "BROWSE", "raise SystemExit(1)")
    student.press("l")
    student.sees("Start your web browser yourself", "02-moving.html")


def test_hand_in_takes_awkward_names_but_not_a_blank_one(opened, tmp_path):
    save(stage("snake", 1), "snake")
    student = opened()
    student.sees("Lesson 1 done!")
    student.press("i")
    student.fill_in("  ")
    student.sees("Type your name")
    student.fill_in("../Zoë O'Brien: [$x]")
    student.sees("Your copy is saved")
    (copy,) = (work.folder() / "hand-in").iterdir()
    assert copy.name == "Zoë_O'Brien_[$x]_snake.py"
    assert "by ../Zoë O'Brien: [$x]" in copy.read_text(encoding="utf-8")
    student.press("Return", "i")
    student.window.forms.browse = lambda start: tmp_path
    student.click_text("Other folder…")
    student.click_text("Save copy")
    student.sees("Your copy is saved")
    assert (tmp_path / copy.name).exists()


def test_another_folder_can_take_the_work_and_overwrites_none(opened, tmp_path):
    old = save(stage("snake", 1), "snake")
    save(stage("tetris", 1))
    stick = tmp_path / "clé USB"
    stick.mkdir()
    (stick / "tetris.py").write_text(stage("tetris", 2), encoding="utf-8")
    student = opened()
    student.press("f")
    student.fill_in("somewhere")
    student.sees("Type the whole path")
    student.fill_in(old / "inside a file")
    student.sees("You cannot save in")
    student.fill_in(f' "{stick}" ')
    student.sees("Take your work with you?")
    student.press("c")
    student.sees("Your work is in the new folder")
    student.press("Escape", "Escape")
    student.sees("You are on lesson 1", "You are on lesson 2", "clé USB")
    assert saved("snake") == old.read_text(encoding="utf-8")
    del os.environ["GRIDCADE_WORK"]
    assert work.folder() == stick


def test_a_folder_that_cannot_be_written_is_named(opened, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("GRIDCADE_WORK", str(tmp_path / "file" / "work"))
    student = opened()
    student.press("s")
    student.sees("Start lesson 1")
    student.press("s")
    student.sees("Could not save", "Change folder")


def test_a_vanished_folder_or_file_comes_back(opened, tmp_path):
    student = opened()
    student.press("s")
    student.sees("Start lesson 1")
    student.press("s")
    student.sees("Your own file is ready")
    student.press("Escape")
    path = save(stage("snake", 1), "snake")
    student.sees("Lesson 1 done!")
    work.folder().rename(tmp_path / "unplugged")
    student.sees("Your work folder has gone")
    assert not work.folder().exists()
    (tmp_path / "unplugged").rename(work.folder())
    student.sees("Lesson 1 done!")
    path.unlink()
    student.sees("Your file has gone")
    student.press("b")
    student.sees("Lesson 1 done!")
    assert saved("snake") == stage("snake", 1)


@pytest.mark.parametrize("size", [(890, 653), (450, 330), (1366, 700)])
def test_no_words_overlap_or_leave_the_window(opened, size):
    student = opened()
    student.resize(*size)
    student.focus()
    longest = [max(lessons(game), key=lambda each: len(each.title)) for game in GAMES]
    for lesson in [None, *longest]:
        if lesson:
            save(stage(lesson.game, lesson.number), lesson.game)
            student.press("Escape", lesson.game[0])
            student.sees(f"LESSON {lesson.number}", "Checked at")
        canvas, boxes = student.window.canvas, []
        places = [box for _, box in student.window.controls.places.values()]
        for (left, top, right, bottom), other in combinations(places, 2):
            apart = right <= other[0] or other[2] <= left
            assert apart or bottom <= other[1] or other[3] <= top
        for item in canvas.find_all():
            if canvas.type(item) == "text" and canvas.itemcget(item, "text"):
                left, top, right, bottom = canvas.bbox(item)
                y = (top + bottom) / 2
                assert 0 <= left and right <= size[0] and bottom <= size[1]
                assert not [
                    box
                    for box in boxes
                    if box[1] < y < box[3] and left + 2 < box[2] and box[0] + 2 < right
                ], canvas.itemcget(item, "text")
                boxes.append((left, top, right, bottom))


def test_closing_ends_a_check_and_a_running_game(opened):
    save(with_function(stage("tetris", 4), "def main():\n    while True: print('on')"))
    student = opened()
    student.sees("Lesson 4 done!")
    student.press("r")
    student.sees("Game printed")
    save(with_function(stage("tetris", 4), NEVER_ENDS))
    student.wait_for(lambda: runner._children)
    processes = [*runner._children.values(), student.desk.runs["tetris"].process]
    student.close()
    assert all(process.poll() is not None for process in processes)
    assert not runner._children


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_learn_py_can_be_stopped_in_silence(screen, tmp_path, name):
    note = tmp_path / "pid"
    start = f"import os; open({str(note)!r}, 'w').write(str(os.getpid()))\n"
    save(stage("snake", 1) + start + "9 ** 9 ** 9 ** 9\n", "snake")
    command = [sys.executable, KIT / "lessons" / "learn.py"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as window:
        try:
            deadline = time.monotonic() + 30
            while not (note.exists() and note.read_text()):
                assert time.monotonic() < deadline
                time.sleep(0.01)
            window.send_signal(getattr(signal, name))
            assert window.communicate(timeout=30)[0] == b""
        finally:
            window.kill()
    assert window.returncode == 0
    with pytest.raises(ProcessLookupError):
        os.kill(int(note.read_text()), 0)


@pytest.mark.skipif(sys.platform != "linux", reason="others always have a display")
def test_no_display_gets_one_line():
    done = learn(DISPLAY="")
    assert done.returncode == 1 and done.stderr.count("\n") == 1
    assert "no display" in done.said and "--help" in done.said


def test_no_tkinter_gets_one_line(tmp_path):
    (tmp_path / "tkinter.py").write_text("raise ImportError")
    done = learn(PYTHONPATH=str(tmp_path))
    assert done.returncode == 1 and done.stderr.count("\n") == 1
    assert "no tkinter" in done.said
