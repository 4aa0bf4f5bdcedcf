"""What all the tests share: a display, and a home folder that is nobody's."""

import os

import pytest

import display


def pytest_addoption(parser):
    parser.addoption("--file", help="run the lesson checks on this file of yours")


def pytest_configure(config):
    config.add_cleanup(display.start())


def pytest_terminal_summary(terminalreporter):
    if not display.works():
        terminalreporter.write_line(
            "There is no display and no Xvfb, so the window tests were skipped."
        )


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter.stats.get("skipped"):
        reporter.write_line("\nNo test may be skipped in CI.")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Keep every test away from the real scores and work files."""
    folder = tmp_path_factory.mktemp("home")
    for name in ("HOME", "USERPROFILE", "APPDATA"):
        monkeypatch.setenv(name, str(folder))
    for name in ("GRIDCADE_WORK", "XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture
def screen():
    """Skip the test unless a real Tk window can open."""
    if not display.works():
        pytest.skip("no display")
