"""Send each finished game 100,000 random inputs. It needs glibc 2.33 or later.

    python tests/fuzz/long_run.py [GAME ...] [--seed N]

Memory is judged by Python's objects and by the bytes that malloc has handed out.
The resident size is shown too, but it jumps by megabytes with the size of a board.
Tk itself keeps a little memory for each key event that a program makes. That is
measured on a bare window first, and taken off.
"""

import argparse
import ctypes
import os
import sys
import tempfile
import tkinter as tk
from multiprocessing import Pool
from pathlib import Path
from random import Random
from types import SimpleNamespace

KIT = Path(__file__).resolve().parents[2]
sys.path[:1] = [str(KIT / name) for name in ("games", "lessons", "tests")]

import display  # noqa: E402
from coach.course import GAMES  # noqa: E402
from fuzz.hands import KEYS, Hands  # noqa: E402
from fuzz.session import opened  # noqa: E402
from fuzz.subjects import FinishedGame, take_focus  # noqa: E402
from ui.sprite import picture  # noqa: E402

ROUNDS, INPUTS = 10, 10_000
# The growth allowed over the second half, by when every cache is full.
ALLOWED = {"images": 0, "commands": 0, "objects": 500, "malloc kB": 1000}


class MallocFigures(ctypes.Structure):
    names = (
        "arena ordblks smblks hblks hblkhd usmblks fsmblks uordblks fordblks keepcost"
    )
    _fields_ = [(name, ctypes.c_size_t) for name in names.split()]


def malloc_bytes():
    ask = ctypes.CDLL(None).mallinfo2
    ask.restype = MallocFigures
    figures = ask()
    return figures.uordblks + figures.hblkhd


def resident_bytes():
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE")


def bytes_per_key_event():
    """Return what a window with no game in it gains for each key event."""
    root, dice = tk.Tk(), Random(0)
    root.bind("<KeyPress>", lambda event: None)
    root.bind("<KeyRelease>", lambda event: None)
    root.wait_visibility()
    take_focus(root)
    hands, marks = Hands(SimpleNamespace(root=root), dice), []
    for taps in (1000, 10_000):  # the first lot is a warm-up
        for key in dice.choices(KEYS, k=taps):
            hands.press(key)
        marks.append(malloc_bytes())
    root.destroy()
    return (marks[1] - marks[0]) / (2 * taps)


def run(game, seed):
    """Fuzz one game on a display of its own. Return True if nothing grew."""
    stop = display.start()
    try:
        with tempfile.TemporaryDirectory() as os.environ["XDG_DATA_HOME"]:
            return grows_no_more(game, seed, bytes_per_key_event())
    finally:
        stop()


def grows_no_more(game, seed, baseline):
    print(f"{game}: a bare window gains {baseline:.0f} bytes a key event", flush=True)
    counts = []
    with opened(FinishedGame, game) as session:
        for number in range(ROUNDS):
            session.play(INPUTS, seed + number)
            picture.cache_clear()  # its 64 pictures are of whichever sizes came last
            count = session.count()
            own = malloc_bytes() - baseline * session.hands.key_events
            count["malloc kB"] = round(own / 1000)
            count["resident kB"] = resident_bytes() // 1000
            counts.append(count)
            print(f"{game}: after {(number + 1) * INPUTS:,}: {count}", flush=True)
        print(f"{game}: reached {dict(sorted(session.seen.items()))}")
    growth = {name: count[name] - counts[ROUNDS // 2 - 1][name] for name in ALLOWED}
    flat = all(growth[name] <= most for name, most in ALLOWED.items())
    print(f"{game}: {'flat' if flat else 'GROWING'}: {growth}", flush=True)
    return flat


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", metavar="GAME", default=GAMES)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if unknown := set(options.games) - set(GAMES):
        parser.error(f"no game is called {min(unknown)}")
    jobs = [(game, options.seed) for game in options.games]
    with Pool(len(jobs)) as pool:  # a process each, so that its memory is its own
        sys.exit(0 if all(pool.starmap(run, jobs, chunksize=1)) else 1)


if __name__ == "__main__":
    main()
