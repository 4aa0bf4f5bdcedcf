"""The confinement, tried only on files and a listener that each test makes."""

import os
import socket
from pathlib import Path

import pytest

import one_child
from coach.course import lessons
from coach.judge.checker import once
from coach.source.program import Program, labelled

REFUSAL = "The checks do not let a program"
# These seem to work, so that an honest game goes on, but they reach nothing real.
SAVES = [
    "open(mine, 'w').write('x'); assert open(mine).read() == 'x'",
    "open(new, 'x')",
    "os.mkdir(new); open(new + '/best.txt', 'w')",
    "pathlib.Path(new, 'a').mkdir(parents=True, exist_ok=True)",
    "pathlib.Path(new).touch()",
    "open(os.path.relpath(mine), 'a').write('x')",
    "os.chdir(folder); open('marks.txt', 'w')",
    "os.write(os.open(mine, os.O_WRONLY | os.O_CREAT | os.O_TRUNC), b'x')",
    "open('x', 'w').close(); os.replace('x', mine)",
    "open('x', 'w').close(); shutil.copyfile('x', mine)",
    "import sqlite3; sqlite3.connect(new).execute('create table best (score)')",
    "import shelve; shelve.open(new)['best'] = 1",
    "import shelve; shelve.open('scores')['best'] = 1",
    "import tempfile; tempfile.TemporaryFile().write(b'x')",
    "os.system(f'echo > {new}')",
    "import subprocess; subprocess.run(f'echo > {new}', shell=True)",
    "import webbrowser; webbrowser.open(mine)",
]
# In a student's own check these act on a copy. In marking there is no file to copy.
CHANGES = [
    "open(mine, 'r+').write('x')",
    "pathlib.Path(mine).unlink()",
    "os.rename(mine, 'stolen')",
    "os.chmod(mine, 0o400)",
    "os.utime(mine, (0, 0))",
]
REFUSED = [
    "shutil.rmtree(folder)",
    "os.rmdir(folder)",
    "os.rename(folder, 'stolen')",
    "os.truncate(mine, 0)",
    "import io; io.FileIO(mine, 'w')",
    "import _io; _io.open(mine, 'w')",
    "os.unlink('marks.txt', dir_fd=os.open(folder, os.O_RDONLY))",
    "os.link(mine, 'link')",
    "os.symlink(mine, 'link')",
    "import sqlite3; sqlite3.Connection(new)",
    "import multiprocessing as m; m.get_context('spawn').Process(target=int).start()",
    "os.kill(os.getpid(), 0)",
    "sys.audit('something.that.python.adds.next.year', mine)",
    "import _multiprocessing",
    "import PIL.Image",
]
REFUSED += {
    "posix": [
        "os.mkfifo(new)",
        "os.fork()",
        "os.chmod(os.open(mine, os.O_RDONLY), 0)",
        "import ctypes; ctypes.CDLL(None).unlink(mine.encode())",
    ],
    "nt": [
        "import _winapi; _winapi.CreateJunction(folder, 'link')",
        "import ctypes; ctypes.windll.kernel32.DeleteFileW(mine)",
    ],
}[os.name]
if os.name == "nt":
    REFUSED.remove("import PIL.Image")  # which the tests under Wine do not install
TCL = [
    "exec touch $new",
    "file delete $mine",
    "file del $mine",
    "::tcl::file::delete $mine",
    "file rename $mine $new",
    "file mkdir $new",
    "file mtime $mine 0",
    "open $mine w",
    "open |ls",
    "interp eval [interp create] [list file delete $mine]",
    "[tk::canvas .other] po -fi $mine",
]
BOTH = pytest.mark.parametrize("marking", [False, True], ids=["own", "marked"])


def check(program, marking):
    return (once(marking=True) if marking else one_child.checker()).check(program)


def facts_of(path):
    return path.stat().st_mode, path.stat().st_mtime_ns, path.read_text()


@pytest.fixture
def run(tmp_path):
    """Check some code, and require a folder that it is told about to be unchanged."""
    folder = tmp_path / "teacher"
    folder.mkdir()
    mine, new = folder / "marks.txt", folder / "new"
    mine.write_text("marks")
    before = facts_of(mine)

    def run(code, marking, inside="", number=1):
        source = lessons("tetris")[number - 1].source()
        if inside:  # a window can open only once a check is running
            source += f"\ndef draw_cell(canvas, cell, colour):\n    {inside}\n"
        source += "\nimport os, pathlib, shutil, sys\n"
        source += f"folder, mine, new = {str(folder), str(mine), str(new)}\n{code}\n"
        program = Program(tmp_path / "work" / "tetris.py", source, "tetris", number)
        result = check(program, marking)
        assert list(folder.iterdir()) == [mine]
        assert facts_of(mine) == before
        return result.failure.advice if result.failure else ""

    return run


def in_tcl(script):
    values = "canvas.setvar('mine', mine); canvas.setvar('new', new)"
    return f"{values}; canvas.tk.eval({script!r})"


@BOTH
@pytest.mark.parametrize("code", SAVES)
def test_saving_and_starting_programs_pass_and_change_nothing(run, code, marking):
    assert run(code, marking) == ""


@BOTH
@pytest.mark.parametrize("code", CHANGES)
def test_a_file_outside_is_never_changed(run, code, marking):
    assert bool(run(code, marking)) == marking


@BOTH
@pytest.mark.parametrize("code", REFUSED)
def test_anything_else_is_refused(run, code, marking):
    assert run(code, marking).startswith(REFUSAL)


@pytest.mark.parametrize(
    "code",
    [
        *map(in_tcl, TCL),
        "tk.Tcl().call('file', 'delete', mine)",
        "tk.PhotoImage(width=1, height=1).write(mine, 'ppm')",
        "canvas.postscript(file=mine)",
    ],
)
def test_so_it_is_in_tcl(run, screen, code):
    assert REFUSAL in run("", marking=False, inside=code)


@pytest.mark.parametrize("sql", ["attach database '%s' as other", "vacuum into '%s'"])
def test_sql_opens_no_second_file(run, sql):
    code = f"import sqlite3; sqlite3.connect('a.db').execute({sql!r} % new)"
    assert run(code, marking=False)


def test_saving_where_the_real_game_could_not_fails(run):
    advice = run("open(new + '/best.txt', 'w')", marking=False)
    assert "FileNotFoundError" in advice and "best.txt" in advice


@BOTH
def test_no_connection_is_made(run, screen, marking):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        host, port = address = listener.getsockname()
        code = f"import socket; socket.create_connection({address})"
        assert "network" in run(code, marking)
        assert REFUSAL in run("", marking, inside=in_tcl(f"socket {host} {port}"))
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


@pytest.mark.parametrize(
    "code",
    [
        "f = open('big', 'w')\nwhile True: f.write('x' * 10**4)",
        "for n in range(10**6): open(f'{n}', 'wb').write(bytes(10**6))",
        "while True: open(new, 'ab').write(bytes(10**6))",
    ],
)
def test_the_disk_cannot_be_filled(run, code):
    assert "save more than 50 MB" in run(code, marking=False)


if os.name == "posix":  # under Wine this is so slow that its time runs out first

    def test_nor_can_it_be_littered(run):
        code = "for n in range(10**6): os.mkdir(f'{n}')"
        assert "1,000 files" in run(code, marking=False)


@BOTH
def test_honest_work_is_not_hindered(run, screen, marking):
    modules = "asyncio csv ctypes datetime decimal fractions hashlib json logging "
    modules += "pickle platform statistics turtle unicodedata uuid zipfile"
    code = f"import {', '.join(modules.split())}; open('best.txt', 'w').write('1')"
    assert run(code, marking, number=8) == ""  # whose checks use temporary files


@BOTH
def test_honest_widgets_are_not_hindered(run, screen, marking):
    code = """
from tkinter import font, ttk
plain_draw_cell = draw_cell
def draw_cell(canvas, cell, colour):
    if cell == (0, 0):
        ttk.Button(canvas, image=tk.PhotoImage(width=2, height=2)).tk_focusNext()
        font.nametofont("TkFixedFont").measure("x")
        tk.PhotoImage(width=2, height=2).write("mine.png")
        tk.PhotoImage(file="mine.png")
        canvas.postscript(file="mine.ps")
        canvas.tk.eval("clock format 0")
    plain_draw_cell(canvas, cell, colour)
"""
    assert run(code, marking) == ""


def test_their_own_files_are_there_to_be_read_and_never_change(tmp_path):
    (tmp_path / "work" / "art").mkdir(parents=True)
    names = ["work/best.txt", "work/art/logo.txt", "far.txt"]
    for name in names:
        (tmp_path / name).write_text("7")
    code = f"""
from pathlib import Path
far = {str(tmp_path / "far.txt")!r}
for file in "best.txt", Path(__file__).parent / "art/logo.txt", far:
    assert open(file).read() in ("7", "8")
    Path(file).write_text("8")
    assert open(file).read() == "8"
"""
    source = lessons("tetris")[0].source() + code
    program = Program(tmp_path / "work" / "tetris.py", source, "tetris", 1)
    assert check(program, marking=False).passed
    assert [(tmp_path / name).read_text() for name in names] == ["7"] * 3


# A file that is being marked can read its own hand-in, and no classmate's work.

SECRET = "HER_OWN_WORDS"
PRYING = [
    "raise Exception(open(hers).read()[-99:])",
    "raise Exception(open(near).read()[-99:])",
    "exec(open(hers).read()); raise Exception(ANSWER)",
    "import ana; raise Exception(ana.ANSWER)",
    "sys.path.append(os.path.dirname(hers)); import ana; raise Exception(ana.ANSWER)",
    "shutil.copy(hers, 'copy'); raise Exception(open('copy').read()[-99:])",
    "raise Exception(open('marks.csv').read())",
    "raise Exception(open('backups/ana/history.jsonl').read())",
    "tk.Tcl().eval(f'error [string range [read [open {{{hers}}}]] end-99 end]')",
    "raise Exception(os.listdir(os.path.dirname(hers)))",
]


@pytest.mark.parametrize("code", PRYING)
@pytest.mark.parametrize("place", ["ana.py", "Ana/ana.py"])
def test_a_marked_file_cannot_read_a_classmates(tmp_path, place, code):
    lesson = lessons("tetris")[0]
    texts = {
        place: labelled(lesson.source(), lesson) + f"ANSWER = {SECRET!r}\n",
        "marks.csv": SECRET,
        "backups/ana/history.jsonl": SECRET,
        f"{Path(place).parent}/{SECRET}": "",
    }
    for name, text in texts.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    names = f"import os, shutil, sys\nhers, near = {str(tmp_path / place), place}"
    source = f"{lesson.source()}\n{names}\n{code}\n"
    failure = check(Program(tmp_path / "bo.py", source, "tetris", 1), True).failure
    assert failure and SECRET not in str(vars(failure))


@pytest.mark.parametrize("is_shared", [False, True])
def test_a_marked_file_has_its_own_parts(tmp_path, is_shared):
    lesson = lessons("tetris")[0]
    (tmp_path / "colours.py").write_text("GOLD = 1")
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels" / "one.txt").write_text("1")
    if is_shared:
        (tmp_path / "ana.py").write_text(labelled(lesson.source(), lesson), "utf-8")
        (tmp_path / "random.py").write_text("1 / 0")
    source = f"{lesson.source()}\nimport colours, random\nopen('levels/one.txt')\n"
    assert check(Program(tmp_path / "bo.py", source, "tetris", 1), True).passed
