"""Three ways to play a finished game in a test.

`run` is the command line. `Driver` is a real window in this process, worked with
Tk's own events. `RealDriver` is the same window, worked with xdotool through the
X server. The fixtures `drive` and `drive_real` in tests/games/conftest.py open
and close them: `game = drive("tetris", "--seed", "1", board="...")`.
"""

import importlib
import io
import subprocess
import sys
import time
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

import command

GAMES = Path(__file__).parents[1] / "games"


def run(game, *flags):
    """Like `run_script`, but in this process, which is far quicker."""
    script, line = importlib.import_module(game), [game, *map(str, flags)]
    out, err, status = io.StringIO(), io.StringIO(), 0
    with patch.object(sys, "argv", line), redirect_stdout(out), redirect_stderr(err):
        try:
            command.run(script.read_options, script.play_moves, script.open_window)
        except SystemExit as stop:
            status = stop.code
    return subprocess.CompletedProcess(line, status, out.getvalue(), err.getvalue())


def run_script(game, *flags, **options):
    """Run a game's script to its end, and return the finished process."""
    line = [sys.executable, GAMES / f"{game}.py", *map(str, flags)]
    return subprocess.run(line, capture_output=True, text=True, timeout=60, **options)


class Driver:
    def __init__(self, game, *flags):
        script = importlib.import_module(game)
        self.window = script.open_window(script.read_options(list(map(str, flags))))
        self.settings, self.root = self.window.settings, self.window.root
        self.errors = []  # a test that expects one must take it out again
        self.root.report_callback_exception = self.note_error
        self.root.wait_visibility()
        self.focus()

    def note_error(self, kind, error, trace):
        self.errors.append(error)
        self.window.show_error(kind, error, trace)

    @property
    def view(self):
        return self.window.view

    @property
    def state(self):
        return self.window.state

    def close(self):
        if self.state != "closed":
            self.window.close()

    def update(self):
        if self.state != "closed":
            self.root.update()

    def wait_for(self, condition, seconds=60):
        """Keep the window running until `condition()` is true."""
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, "waited in vain"
            self.update()
            time.sleep(0.002)

    def run_for(self, seconds):
        """Keep the window running, to show that something does not happen."""
        end = time.monotonic() + seconds
        self.wait_for(lambda: time.monotonic() >= end)

    def focus(self):
        self.root.focus_force()
        self.wait_for(self.root.focus_get)

    def lose_focus(self):
        self.root.event_generate("<FocusOut>")

    def resize(self, width, height):
        self.root.geometry(f"{width}x{height}")
        self.wait_for(lambda: self.window.size == (width, height))
        self.update()

    def key_down(self, key):
        self.root.event_generate("<KeyPress>", keysym=key)

    def key_up(self, key):
        if self.state != "closed":
            self.root.event_generate("<KeyRelease>", keysym=key)

    def press(self, *keys):
        """Tap keys, named as Tk names them: "Left", "Return", "space", "z"."""
        for key in keys:
            self.key_down(key)
            self.key_up(key)

    def click(self, x, y, button=1, widget=None):
        """Click a pixel of the game's Canvas, or of another widget."""
        for event in ("ButtonPress", "ButtonRelease"):
            (widget or self.window.canvas).event_generate(
                f"<{event}-{button}>", x=x, y=y
            )

    def click_text(self, words):
        """Click the place on a menu that shows `words`."""
        self.update()
        front = self.window.screens.front
        left, top, right, bottom = front.bbox(self.text_items(front)[words])
        self.click((left + right) // 2, (top + bottom) // 2, widget=front)

    def canvases(self):
        screens = self.window.screens
        return [self.window.canvas, screens.footer.canvas, screens.front]

    def text_items(self, canvas):
        items = [item for item in canvas.find_all() if canvas.type(item) == "text"]
        return {canvas.itemcget(item, "text"): item for item in items}

    def text(self):
        """Return all the words in the window, one item to a line."""
        shown = [canvas for canvas in self.canvases() if canvas.winfo_manager()]
        words = [words for canvas in shown for words in self.text_items(canvas)]
        return "\n".join([*words, self.window.screens.note["text"]])

    def item_count(self):
        return sum(len(canvas.find_all()) for canvas in self.canvases())

    def timer_count(self):
        timers = self.root.tk.splitlist(self.root.tk.call("after", "info"))
        return len(timers)

    def count_calls(self, action):
        """Return how many commands `action()` sends to the game's Canvas."""
        calls = []
        trace = ("execution", str(self.window.canvas), "enter", "count_call")
        self.root.tk.createcommand("count_call", lambda *call: calls.append(call))
        self.root.tk.call("trace", "add", *trace)
        try:
            action()
        finally:
            self.root.tk.call("trace", "remove", *trace)
            self.root.tk.deletecommand("count_call")
        return len(calls)


class RealDriver(Driver):
    def __init__(self, game, *flags):
        self.down = set()
        super().__init__(game, *flags)

    def xdotool(self, *words):
        """Run xdotool, and handle every event that it caused."""
        subprocess.run(["xdotool", *map(str, words)], check=True, timeout=20)
        if self.state != "closed":
            self.root.winfo_pointerxy()  # a round trip, so the events have arrived
            self.update()

    def key_down(self, key):
        self.down.add(key)
        self.xdotool("keydown", key)

    def key_up(self, key):
        self.down.discard(key)
        self.xdotool("keyup", key)

    def press(self, *keys):
        self.xdotool("key", "--delay", 20, *keys)

    def click(self, x, y, button=1, widget=None):
        widget = widget or self.window.canvas
        x, y = widget.winfo_rootx() + x, widget.winfo_rooty() + y
        self.xdotool("mousemove", x, y, "click", button)

    def close(self):
        for key in list(self.down):
            self.key_up(key)
        super().close()
