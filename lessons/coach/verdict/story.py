"""A failure, made ready to show. The window, a terminal or a page only lays it out."""

from typing import NamedTuple

from coach.verdict.results import Failure

MOST_PRINTED = 5  # lines


class Board(NamedTuple):
    title: str  # "before", "expected" or "yours"
    picture: str
    other: str = ""  # the picture from which its differences should stand out


class Story(NamedTuple):
    """Any part but the advice may be empty."""

    advice: str
    line: int
    # These two have their indents only if the correction changes them, or is long.
    code: str
    fix: str
    pointer: int | None  # the place in `code` that is at fault, counting from 0
    call: str
    boards: list[Board]
    expected: str  # these two are values, if the boards do not show the difference
    yours: str
    printed: str
    python_says: str


def boards_of(failure: Failure) -> list[Board]:
    boards = [Board("before", failure.before)]
    if failure.pictures:
        boards.append(Board("expected", failure.expected, failure.got))
        boards.append(Board("yours", failure.got, failure.expected))
    return [board for board in boards if board.picture]


def start_of(printed: str) -> str:
    lines = printed.rstrip().splitlines()
    if len(lines) > MOST_PRINTED:
        lines[MOST_PRINTED:] = ["... and more"]
    return "\n".join(lines)


def story_of(failure: Failure) -> Story:
    new_margin = len(failure.fix) - len(failure.fix.lstrip())
    if failure.fix and (new_margin != failure.margin or "\n" in failure.fix):
        code, fix = " " * failure.margin + failure.text, failure.fix
        place = failure.column - 1
    else:
        code, fix = failure.text, failure.fix.strip()
        place = failure.column - 1 - failure.margin
    return Story(
        advice=failure.advice,
        line=failure.line,
        code=code,
        fix=fix,
        pointer=place if failure.column and 0 <= place <= len(code) else None,
        call=failure.call,
        boards=boards_of(failure),
        expected="" if failure.pictures else failure.expected,
        yours="" if failure.pictures else failure.got,
        printed=start_of(failure.printed),
        python_says=failure.error,
    )
