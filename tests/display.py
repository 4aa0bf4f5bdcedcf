"""A screen for the tests: a private Xvfb where there is one, or else the desktop."""

import functools
import os
import shutil
import subprocess
import sys
from pathlib import Path

PRIVATE = "GRIDCADE_XVFB"  # set while DISPLAY is ours, so keys may be sent to it


def start(size="1920x1080"):
    """Point DISPLAY at a new Xvfb, if it is installed. Return what stops it."""
    # The tests move HOME, where a desktop's key to its display is kept.
    os.environ.setdefault("XAUTHORITY", str(Path.home() / ".Xauthority"))
    if sys.platform != "linux" or not shutil.which("Xvfb"):
        return lambda: None
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-noreset"]
        + ["-nolisten", "tcp"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    )
    if number := server.stdout.readline().strip():
        os.environ["DISPLAY"] = os.environ[PRIVATE] = f":{number}"

    def stop():
        server.terminate()
        server.communicate()

    return stop


@functools.cache
def works():
    """Return True if a Tk window can open."""
    probe = [sys.executable, "-c", "import tkinter; tkinter.Tk()"]
    return subprocess.run(probe, capture_output=True).returncode == 0
