"""Each stand-in takes what the real thing takes, and refuses what it refuses."""

import json
import subprocess
import sys

import pytest

from coach.judge.checker import once
from coach.source.program import Program, read_program
from learner import learn, save, stage
from one_child import check

pytestmark = pytest.mark.usefixtures("screen")

TOP = """
import os, random, subprocess, sys, time, tkinter as tk
from tkinter import colorchooser, filedialog, messagebox, simpledialog
window = tk.Tk()
canvas = tk.Canvas(window)
gone = tk.Toplevel(window)
gone.destroy()
"""
CALLS = [
    "canvas.after(10, print)",
    "canvas.after('10', print)",
    "canvas.after(1.5, print)",
    "canvas.after(1.5)",
    "canvas.after(print, 10)",
    "canvas.after()",
    "canvas.after(10, print, end='')",
    "canvas.after_idle()",
    "canvas.after_cancel(canvas.after(10, print))",
    "canvas.after_cancel(None)",
    "canvas.after_cancel('')",
    "canvas.after_cancel('after#999')",
    "canvas.after_cancel(canvas.after(1))",
    "time.sleep(0)",
    "time.sleep(-1)",
    "time.sleep('1')",
    "time.sleep(None)",
    "time.sleep(float('nan'))",
    "time.sleep(seconds=1)",
    "time.sleep()",
    "time.time(1)",
    "time.monotonic(1)",
    "window.state('normal')",
    "window.state('zoomed')",
    "window.state('big')",
    "window.state('normal', 'please')",
    "window.withdraw(True)",
    "window.deiconify(True)",
    "gone.deiconify()",
    "window.attributes('-topmost', False)",
    "window.attributes('-fullscreen', 'maybe')",
    "window.attributes('-fullscren', True)",
    "window.attributes('fullscreen', True)",
    "window.attributes('-alpha', 'half')",
    "window.attributes('-toolwindow', True)",
    "window.attributes('-zoomed', False)",
    "window.eval('tk::PlaceWindow . center')",
    "window.eval('tk::PlaceWindow .nothing center')",
    "window.mainloop('for ever')",
    "window.quit(1)",
    "window.bell(1, 2)",
    "window.bell(gone)",
    "canvas.focus_set(True)",
    "gone.focus_set()",
    "gone.grab_set()",
    "window.wait_window(gone)",
    "window.wait_window('menu')",
    "window.wait_visibility(gone)",
    "window.wait_variable(1, 2)",
    "tk.Menu(window).tk_popup('left', 0)",
    "messagebox.showinfo('Hi', 'there', 'you')",
    "messagebox.showinfo('Hi', text='there')",
    "messagebox.showinfo('Hi', icon='smile')",
    "messagebox.showinfo('Hi', type='maybe')",
    "messagebox.askyesno('Hi', default='ok')",
    "messagebox.showinfo('Hi', parent=gone)",
    "filedialog.askopenfilename(folder='.')",
    "colorchooser.askcolor(colour='red')",
    "simpledialog.askstring('Name?')",
    "simpledialog.askstring('Hi', 'Name?', default='Sam')",
    "simpledialog.askinteger('Hi', 'Age?', min=1)",
    "input('Name', '?')",
    "input(prompt='Name?')",
    "print('x' * 999); print(1, sep=2)",
    "print('x' * 999); print(1, colour='red')",
    "sys.stdout.write(1)",
    "random.Random([1])",
    "random.seed([1])",
    "os.system(1)",
    "os.startfile('no-such-file.wav')",
    "subprocess.run([sys.executable, '-c', ''], capture_output=True, text=True)",
    "subprocess.run(['no-such-player', 'eat.wav'])",
    "subprocess.Popen(sys.executable, 'eat.wav')",
    "subprocess.Popen([sys.executable, 5])",
    "subprocess.Popen([sys.executable], quiet=True)",
    "subprocess.Popen()",
    "import winsound; winsound.Beep(440)",
    "import winsound; winsound.Beep(5, 50)",
    "import winsound; winsound.Beep(440, 0.5)",
    "import winsound; winsound.PlaySound('eat.wav')",
    "import winsound; winsound.PlaySound(5, winsound.SND_FILENAME)",
    "import winsound; winsound.PlaySound(None, winsound.SND_PURGE)",
    "import winsound; winsound.SND_LOUD",
]
# A real run of these would wait for a person.
ANSWERED = {
    "messagebox.showinfo('Hi', 'there', icon='warning', parent=window)": "ok",
    "messagebox.askyesno('Hi', 'Again?', default='no')": True,
    "messagebox.askretrycancel('Hi', 'Again?')": False,
    "filedialog.askopenfilename(title='Shapes')": "",
    "colorchooser.askcolor()": (None, None),
    "simpledialog.askstring('', 'Name?', initialvalue='Jo')": "Sam",
    "simpledialog.askinteger('Hi', 'Speed?', minvalue=1, maxvalue=5)": 5,
    "simpledialog.askfloat('Hi', 'Speed?')": 15.0,
    "window.clipboard_append('a') or window.clipboard_get()": "a",
}  # fmt: skip


def trying(calls):
    """Return a program that ends with `found`: the kind of error that each call met."""
    return f"""{TOP}
found = []
for call in {calls!r}:
    try:
        exec(call)
        found.append("")
    except Exception as error:
        found.append(type(error).__name__)
"""


def said_by(source, folder):
    """Run a program in the hidden run, and return the words that it exits with."""
    program = Program(folder / "mine.py", source, "", 0)
    return check(program, []).failure.advice.partition("says: ")[2]


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("calls")
    source = trying(CALLS) + "import json; sys.exit(json.dumps(found))"
    command = [sys.executable, "-c", source]
    real = subprocess.run(
        command, cwd=folder, input="\n" * 9, capture_output=True, text=True, timeout=100
    )
    theirs = json.loads(real.stderr.splitlines()[-1])
    return dict(zip(CALLS, zip(json.loads(said_by(source, folder)), theirs)))


@pytest.mark.parametrize("call", CALLS)
def test_a_stand_in_does_as_the_real_thing_does(outcomes, call):
    stand_in, real = outcomes[call]
    assert stand_in == real


@pytest.mark.parametrize("call", ANSWERED)
def test_a_dialog_gets_a_likely_answer(tmp_path, call):
    assert said_by(f"{TOP}sys.exit(repr({call}))", tmp_path) == repr(ANSWERED[call])


def test_no_window_of_theirs_ever_shows(tmp_path):
    shows = (
        "window.deiconify(); window.state('normal'); other = tk.Toplevel(window)\n"
        "window.eval('tk::PlaceWindow . center'); window.update()\n"
        "shown = window.winfo_ismapped() + other.winfo_ismapped()\n"
        "sys.exit(f'{shown} {other.state()}')"
    )
    assert said_by(TOP + shows, tmp_path) == "0 normal"


BEEPS = (
    "import subprocess, winsound\nwinsound.Beep(440, 9)\nsubprocess.run(['afplay'])\n"
)


def test_only_marking_allows_for_another_system_and_it_says_so(tmp_path):
    path = save(stage("snake", 1) + BEEPS, "snake")
    assert not check(read_program(path)).passed
    marked = once(marking=True).check(read_program(path))
    lacking = {"win32": ["afplay"], "darwin": ["winsound"]}
    assert marked.passed
    assert list(marked.allowed) == lacking.get(sys.platform, ["afplay", "winsound"])
    words = "which the marking computer lacks"
    assert words in learn("report", path.parent, "--feedback", tmp_path / "out").said
    assert words in next((tmp_path / "out").glob("*.html")).read_text("utf-8")
    assert words in learn("check", path, "--json", tmp_path / "out.json").said
