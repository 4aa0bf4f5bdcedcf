"""The students' edition: the kit, less what is written for teachers and developers."""

import posixpath
import re

from coach.classroom.room.edition import is_teachers_code

# Whole folders and pages, and sections that are given by their anchors.
NOT_FOR_STUDENTS = (
    "CHANGELOG.md",
    "docs/teachers/",
    "docs/architecture.md",
    "docs/reference/report.md",
    "docs/reference/systems.md",
    "docs/reference/speed.md",
    "docs/reference/questions.md#a-test-on-paper",
    "docs/reference/questions.md#give-a-course-its-questions",
    "docs/reference/bots.md#figures",
    "docs/reference/projects.md#a-projects-folder",
    "docs/reference/projects.md#writing-checks",
    "docs/reference/projects.md#test-it",
    "docs/reference/projects.md#a-classs-games",
)
TEACHERS_SECTION = "#for-the-teacher"  # on any page
# Of a page that has this section, they get nothing else but the title.
THEIR_SECTION = re.compile(r"^## For students\n(?:(?!## ).*\n)*", re.MULTILINE)
# The lessons' checks, and what pytest needs for them.
THEIR_TESTS = ("tests/lessons/", "tests/conftest.py", "tests/display.py")
README = "docs/tools/students-readme.md"
TEACHERS_ONLY = re.compile(r'<div class="teachers-only".*?</div>\n*', re.DOTALL)
SECTION = re.compile(r"^(##+) (.+)\n(?:(?!##+ ).*\n)*", re.MULTILINE)
LINK = re.compile(r"\[([^][]*)\]\(([^)\s]*)\)")


def is_theirs(name: str) -> bool:
    if name.startswith("tests/"):
        return name.startswith(THEIR_TESTS)
    if name.startswith("lessons/"):
        return not is_teachers_code(name)
    return not (name.startswith(NOT_FOR_STUDENTS) or name.endswith(TEACHERS_SECTION))


def address(name: str, section: re.Match[str]) -> str:
    """Return a section's page and anchor, as a link to it would give them."""
    words = re.sub(r"[^\w\s-]", "", section[2].lower()).split()
    return f"{name}#{'-'.join(words)}"


def sections(pages: dict[str, str]) -> set[str]:
    return {
        address(name, section)
        for name, text in pages.items()
        for section in SECTION.finditer(text)
    }


def their_part(name: str, text: str) -> str:
    """Return a page without its parts for teachers."""
    if theirs := THEIR_SECTION.search(text):
        text = text.partition("\n")[0] + "\n\n" + theirs[0]
    text = TEACHERS_ONLY.sub("", text)
    return SECTION.sub(lambda s: s[0] if is_theirs(address(name, s)) else "", text)


def without_dead_links(name: str, text: str, gone: set[str]) -> str:
    """Return a page with no link to what has gone, and no table row that had one."""

    def stays(link: re.Match[str]) -> bool:
        target = posixpath.normpath(f"{posixpath.dirname(name)}/{link[2]}")
        if link[2].startswith("#"):
            target = name + link[2]
        return is_theirs(target) and target not in gone

    lines = [
        line
        for line in text.splitlines(keepends=True)
        if not line.startswith("|") or all(map(stays, LINK.finditer(line)))
    ]
    return LINK.sub(lambda link: link[0] if stays(link) else link[1], "".join(lines))


def edition(files: dict[str, bytes]) -> dict[str, bytes]:
    """Return the students' files, by name, given all of the kit's."""
    theirs = {name: content for name, content in files.items() if is_theirs(name)}
    pages = {
        name: content.decode("utf-8-sig").replace("\r\n", "\n")
        for name, content in theirs.items()
        if name.startswith("docs/") and name.endswith(".md")
    }
    parts = {name: their_part(name, text) for name, text in pages.items()}
    gone = sections(pages) - sections(parts)
    for name, text in parts.items():
        theirs[name] = without_dead_links(name, text, gone).encode()
    return theirs | {"README.md": files[README]}
