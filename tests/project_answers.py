"""The answers on the teachers' pages, made into whole files."""

import re

import pytest

from coach import KIT
from coach.course import KIT_PROJECTS, PROJECTS, import_file, last_lesson
from coach.source.definitions import replace, texts
from coach.source.program import labelled, program_in
from coach.work.folder import file_of

PAGES = KIT / "docs" / "teachers" / "projects"
RULES = [name for name in KIT_PROJECTS if not name.startswith("test-")]
TEST_ITS = [name for name in KIT_PROJECTS if name not in RULES]


def listings(path, language="python"):
    fence = rf"(?ms)^(```+){language}\b[^\n]*\n(.*?)^\1$"
    return [text for _, text in re.findall(fence, path.read_text(encoding="utf-8"))]


def starter(name):
    lesson = last_lesson(name)
    if name.startswith("test-"):
        return labelled(import_file(lesson.checks_file).STARTER, lesson)
    return labelled(lesson.source(), lesson)


def with_answer(source, listing):
    return replace(source, listing, texts(listing))


def answer(name, design=0):
    if name in TEST_ITS:
        return starter(name) + listings(PAGES / "test-it.md")[TEST_ITS.index(name)]
    return with_answer(starter(name), listings(PAGES / f"{name}.md")[design])


def as_program(name, source):
    return program_in(source, file_of(name))


OWN_PROJECT, OWN_ANSWER = listings(PAGES / "own.md")


def example(parent):
    """Make the folder that the teachers' page describes."""
    (folder := parent / "flag-limit").mkdir(parents=True)
    (brief,) = listings(PAGES / "own.md", "markdown")
    (folder / "brief.md").write_text(brief, encoding="utf-8")
    (folder / "project.py").write_text(OWN_PROJECT, encoding="utf-8")
    return folder


@pytest.fixture
def forget_projects():
    """Let no teacher's project be known to the next test."""
    before = PROJECTS.known
    yield
    PROJECTS.known = before
