"""What all the tests share: a display, and a home folder that is nobody's."""

import gc
import os
import re

import pytest

import display

# What tests/requirements.txt installs, beside pytest.
TOOLS = "PIL playwright mkdocs material markdown pymdownx yaml ms_toollib xdist".split()


def skip_for_want_of_a_tool(report):
    """Turn a failure to import one of the test tools into a skip."""
    said = str(report.longrepr) if report.failed else ""
    for tool in re.findall(r"No module named '?(\w+)", said):
        if tool in TOOLS:
            reason = f"{tool} is not installed; python tests/run.py installs it"
            report.outcome, report.longrepr = "skipped", (report.fspath, 0, reason)
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return skip_for_want_of_a_tool((yield))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return skip_for_want_of_a_tool((yield))


def pytest_addoption(parser):
    parser.addoption("--file", help="run the lesson checks on this file of yours")


def pytest_configure(config):
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each command compiles afresh
    gc.disable()  # garbage is collected between tests, which is much quicker
    config.add_cleanup(display.start())  # each of xdist's workers gets its own


def pytest_terminal_summary(terminalreporter):
    if not display.works():
        terminalreporter.write_line(
            "There is no display and no Xvfb, so the window tests were skipped."
        )


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nNo test may be skipped in CI.")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup():
    """Free the last test's windows in this thread, as Tk demands."""
    gc.collect()
    gc.freeze()  # so that no later collection looks through what has lasted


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
