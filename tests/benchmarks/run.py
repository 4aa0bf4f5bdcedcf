"""Time the kit beside its baselines, and say which targets hold.

docs/reference/speed.md describes each row. The exit status is 1 if a target is missed.
"""

import argparse
import importlib
import importlib.util
import os
import platform
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

HERE = Path(__file__).resolve().parent
sys.path[1:1] = [str(HERE.parents[1] / name) for name in ("games", "lessons", "tests")]

import display  # noqa: E402
from table import HEADINGS, line  # noqa: E402

# Each is a file time_PART.py, whose `rows(dice)` yields rows of the table.
PARTS = """
    start snake tetris minesweeper no_guess moves idle
    checks course pauses stepping questions report class_view teacher
""".split()


def read_options():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of: {', '.join(PARTS)}")
    parser.add_argument("--seed", type=int, help="repeat a run's boards and moves")
    parser.add_argument("--height", type=int, default=1080, help="of the screen")
    options = parser.parse_args()
    if not set(options.parts) <= set(PARTS):
        parser.error(f"choose from {', '.join(PARTS)}")
    if options.seed is None:  # so that nothing can be tuned to the inputs
        options.seed = Random().randrange(1_000_000)
    return options


def move_into(home):
    """Keep off the user's own files, and cache bytecode as a normal Python does."""
    for name in "HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "GRIDCADE_WORK":
        os.environ[name] = home
    os.environ["PYTHONPYCACHEPREFIX"] = os.path.join(home, "bytecode")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def run_part(part, seed):
    """Print one part's rows, and return how many miss their target."""
    missed = 0
    for row in importlib.import_module(f"time_{part}").rows(Random(seed)):
        print(line(row.cells()), flush=True)
        missed += not row.holds()
    return missed


def run_parts(parts, seed):
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, seed {seed}")
    print(f"Load average {os.getloadavg()[0]:.1f}\n\n{line(HEADINGS)}", flush=True)
    missed = 0
    for part in parts:
        with ProcessPoolExecutor(1) as process:  # no part inherits another's windows
            missed += process.submit(run_part, part, seed).result()
    print(f"\nTargets missed: {missed}")
    return missed


def main():
    options = read_options()
    baselines = "check50", "freegames", "ms_toollib", "pytest"
    if not all(map(importlib.util.find_spec, baselines)):
        install = f'"{sys.executable}" -m pip install -r "{HERE / "requirements.txt"}"'
        sys.exit(f"Install the baselines first, in a virtual environment:\n{install}")
    # Twice as wide as a real screen, so that no window covers its rival.
    stop = display.start(f"{options.height * 32 // 9}x{options.height}")
    try:
        if display.PRIVATE not in os.environ:
            sys.exit("The benchmark needs Linux and Xvfb: sudo apt install xvfb")
        with tempfile.TemporaryDirectory() as home:
            move_into(home)
            return min(1, run_parts(options.parts or PARTS, options.seed))
    finally:
        stop()


if __name__ == "__main__":
    sys.exit(main())
