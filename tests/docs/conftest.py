"""The two zips, unpacked, and a real browser to read their sites with."""

import functools
import http.server
import os
import shutil
import sqlite3
import subprocess
import sys
import threading
import zipfile
from contextlib import closing

import pytest

from coach import KIT

# The first has no windows or toolbars to make for each test, so it is much quicker.
BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser"]
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def unpack_both(folder):
    """Build the zips with no display and no tkinter, and unpack them."""
    (folder / "tkinter.py").write_text("raise ImportError('there is no tkinter')")
    paths = os.pathsep.join([str(folder), str(KIT / "docs" / "tools")])
    environment = {**os.environ, "PYTHONPATH": paths, "DISPLAY": ""}
    script = "import classroom, pathlib; classroom.build(pathlib.Path.cwd())"
    built = subprocess.run(
        [sys.executable, "-c", script],
        cwd=folder,
        env=environment,
        capture_output=True,
        text=True,
    )
    assert built.returncode == 0, built.stderr
    for name in ("classroom", "students"):
        with zipfile.ZipFile(folder / f"gridcade-{name}.zip") as archive:
            archive.extractall(folder / name)


@pytest.fixture(scope="session")
def drive(tmp_path_factory):
    """A folder with both zips unpacked. The first worker to ask builds it for all."""
    pytest.importorskip("material", reason="mkdocs-material is not installed")
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    folder = shared / "classroom é"
    # A database makes a lock that works on every system, and ends with its holder.
    with closing(sqlite3.connect(shared / "classroom.lock", timeout=3600)) as lock:
        lock.execute("begin exclusive")
        if not (folder / "students").exists():
            folder.mkdir(exist_ok=True)
            unpack_both(folder)
    return folder


@pytest.fixture(scope="session")
def site(drive):
    return drive / "classroom" / "gridcade" / "site"


@pytest.fixture(scope="session")
def students_kit(drive):
    return drive / "students" / "gridcade"


@pytest.fixture(scope="session")
def served(site):
    """The address of the site, served on loopback."""

    class Handler(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    handler = functools.partial(Handler, directory=site)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api", reason="Playwright is missing")
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        pytest.skip("Chromium is not on PATH")
    with api.sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield chromium
        chromium.close()


@pytest.fixture
def tab(browser):
    page = browser.new_page()
    page.set_default_timeout(120_000)  # milliseconds, which a busy machine may need
    yield page
    page.close()
