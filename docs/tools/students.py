"""The students' edition: the kit, less what is written for teachers and developers."""

import posixpath
import re

# Whole folders and pages, and sections that are given by their anchors.
NOT_FOR_STUDENTS = (
    "CHANGELOG.md",
    "docs/teachers/",
    "docs/architecture.md",
    "docs/reference/report.md",
    "docs/reference/projects.md#a-projects-folder",
    "docs/reference/projects.md#writing-checks",
    "docs/reference/projects.md#test-it",
    "docs/reference/projects.md#a-classs-games",
    "docs/reference/stepping.md#for-the-teacher",
)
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
    return not name.startswith(NOT_FOR_STUDENTS)


def their_page(name: str, text: str) -> str:
    """Return a page without its parts for teachers, or its links to any."""

    def section(found: re.Match[str]) -> str:
        anchor = "-".join(re.sub(r"[^\w\s-]", "", found[2].lower()).split())
        return found[0] if is_theirs(f"{name}#{anchor}") else ""

    def stays(link: re.Match[str]) -> bool:
        target = link[2]
        if target.startswith("#"):
            return is_theirs(name + target)
        return is_theirs(posixpath.normpath(f"{posixpath.dirname(name)}/{target}"))

    if theirs := THEIR_SECTION.search(text):
        text = text.partition("\n")[0] + "\n\n" + theirs[0]
    text = SECTION.sub(section, TEACHERS_ONLY.sub("", text))
    lines = []
    for line in text.splitlines(keepends=True):
        is_teachers_row = line.startswith("|") and not all(
            map(stays, LINK.finditer(line))
        )
        if not is_teachers_row:
            lines.append(line)
    return LINK.sub(lambda link: link[0] if stays(link) else link[1], "".join(lines))


def edition(files: dict[str, bytes]) -> dict[str, bytes]:
    """Return the students' files, by name, given all of the kit's."""
    theirs = {name: content for name, content in files.items() if is_theirs(name)}
    for name, content in theirs.items():
        if name.startswith("docs/") and name.endswith(".md"):
            theirs[name] = their_page(
                name, content.decode("utf-8-sig").replace("\r\n", "\n")
            ).encode()
    return theirs | {"README.md": files[README]}
