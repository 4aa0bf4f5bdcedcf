"""A test as one HTML file: two sides of A4 for each copy, and then the keys."""

import html
import math
import re
from collections.abc import Sequence
from pathlib import Path

from coach.course import Lesson
from coach.page.boards import Board, shape_of
from coach.page.svg import svg
from coach.questions.ideas import FIND_THE_BUG
from coach.questions.question import CELLS, LINE, Question
from words import plural

START = "<!doctype html>\n<!-- Gridcade paper -->"
PER_SIDE = 3
# The room for one question, in lines of text, and the letters that a line holds.
ROOM, CODE_WIDTH, NOTE_WIDTH, SIDE_WIDTH = 21, 72, 85, 40
WIDE_BOARD = 10  # columns, from which a board goes under the code
LINES_TO_A_ROW = 1.5  # of a board
CELL = re.compile(r"\(-?\d+, -?\d+\)")


def escaped(text: str) -> str:
    """Return text as HTML in which no cell is broken across two lines."""
    return CELL.sub(r'<span class="whole">\g<0></span>', html.escape(text))


def prose(words: str) -> str:
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escaped(words))


def paragraphs(texts: Sequence[str], kind: str = "") -> str:
    return "".join(f'<p class="{kind}">{prose(text)}</p>' for text in texts if text)


def lines_in(texts: Sequence[str], width: int) -> int:
    return sum(math.ceil(len(text) / width) for text in texts)


def notes_of(question: Question) -> list[str]:
    """Return what is printed under the code."""
    facts = f"At the start: {'; '.join(question.facts)}." if question.facts else ""
    return [*question.helpers, facts, question.caption]


def results_of(question: Question) -> list[str]:
    return [f"{title}: `{key.text}`" for title, key in question.compared]


def fits(question: Question) -> bool:
    """Return True if a question will go in a third of a side."""
    setup = question.setup
    left = lines_in([text or " " for _, text in question.listing], CODE_WIDTH)
    left += lines_in(notes_of(question), NOTE_WIDTH)
    words = [question.lead, question.then, *results_of(question), question.words]
    right = lines_in(words, SIDE_WIDTH) + lines_in(setup.calls, SIDE_WIDTH - 6) + 4
    if not setup.picture:
        return max(left, right) <= ROOM
    rows, columns = shape_of(setup.picture)
    board = math.ceil((rows + 1) * LINES_TO_A_ROW)
    if columns >= WIDE_BOARD:
        return max(left + board, right) <= ROOM
    return max(left, right + board) <= ROOM


def listing(question: Question) -> str:
    rows = []
    for number, text in question.listing:
        kind = "marked" if number == question.marked else ""
        rows.append(
            f'<div class="{kind}"><b>{number}</b><pre>{escaped(text)}</pre></div>'
        )
    return f'<div class="listing">{"".join(rows)}</div>'


def question_html(place: int, question: Question) -> str:
    setup = question.setup
    board = under = ""
    if setup.picture:
        board = svg(Board(question.game, setup.picture))
        if shape_of(setup.picture)[1] >= WIDE_BOARD:
            board, under = "", board
    calls = "".join(f"<pre>{escaped(call)}</pre>" for call in setup.calls)
    words, blank = question.words, '<p class="blank">Answer:</p>'
    if question.answer_by == CELLS:
        words, blank = f"{words} Circle each one on the board.", ""
    elif question.answer_by == LINE:
        blank = '<p class="blank">Line:</p>'
    return f"""<section class="question">
<h2>{place}. {question.kind.capitalize()} <small>{prose(question.lead)}</small></h2>
<div>{listing(question)}{paragraphs(notes_of(question), "note")}{under}</div>
<div>{board}<div class="calls"><span>This runs:</span>{calls}</div>
{paragraphs([question.then, *results_of(question)])}{paragraphs([words], "ask")}{blank}
</div></section>"""


def copy_html(title: str, label: str, questions: Sequence[Question]) -> str:
    parts = [question_html(*pair) for pair in enumerate(questions, start=1)]
    return f"""<article class="side">
<header><h1>{title}</h1><p class="blank">Name:</p><p>{label}</p>
<p>Mark: &emsp;&emsp; / {len(questions)}</p></header>
{"".join(parts[:PER_SIDE])}
<footer>A cell is (row, column), and both are counted from 0. Turn over.</footer>
</article>
<article class="side">
<header><h1>{title}</h1><p>{label}, side 2</p></header>
{"".join(parts[PER_SIDE:])}
<footer>That is the end.</footer>
</article>"""


def key_html(question: Question) -> str:
    key = question.key
    if question.kind == FIND_THE_BUG:
        return f"<b>{key.text}</b>{paragraphs([key.working], 'mend')}"
    if question.answer_by != CELLS:
        # A number that is shown in binary is as right in decimal, or with no 0s first.
        if key.text.startswith("0b"):
            return prose(f"`{key.value[0]}`, or `{key.value[0]:b}` in binary")
        return f"<code>{escaped(key.text)}</code>"
    rows, columns = shape_of(question.setup.picture)
    blank = "\n".join(["." * columns] * rows)
    marks = dict.fromkeys(sorted(key.value), "mark")
    return svg(Board("", blank, marks))


def keys_html(title: str, code: str, copies: Sequence[Sequence[Question]]) -> str:
    """Return the keys. Every copy has the same ideas, so they make a table."""
    heads = ideas = rows = ""
    for place, question in enumerate(copies[0], start=1):
        heads += f"<th>{place}. <code>{question.task}</code></th>"
        about = f"Lesson {question.lesson}, {html.escape(question.idea)}."
        ideas += f"<li><b>{about}</b> {prose(question.why)}</li>"
    for number, copy in enumerate(copies, start=1):
        cells = "".join(f"<td>{key_html(question)}</td>" for question in copy)
        rows += f"<tr><th>{code}-{number}</th>{cells}</tr>"
    return f"""<article class="keys"><h1>Keys: {title}</h1>
<p>For the teacher: {plural(len(copies), "key")}, one mark for each question. Brackets,
quotes and letter case do not matter. Items in curly brackets may come in any order.
Where two lines are given, either is right. On a board, just the marked cells must be
circled.</p>
<ol>{ideas}</ol>
<table><thead><tr><th>Copy</th>{heads}</tr></thead><tbody>{rows}</tbody></table>
</article>"""


def paper_html(last: Lesson, code: str, copies: Sequence[Sequence[Question]]) -> str:
    """Return the page. Its `code` is on each copy and key, to tell papers apart."""
    lessons = f"lessons 1 to {last.number}" if last.number > 1 else "lesson 1"
    title = html.escape(f"{last.course}, {lessons}")
    style = Path(__file__).with_name("paper.css").read_text(encoding="utf-8")
    sheets = [
        copy_html(title, f"Copy {code}-{number}", copy)
        for number, copy in enumerate(copies, start=1)
    ]
    return f"""{START}
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; style-src 'unsafe-inline'">
<title>Test: {title}</title>
<style>{style}</style>
</head>
<body>
<p class="how">Print this on A4, on both sides, with the browser's headers and footers
off. Each student gets one sheet: hand them out in order, so that neighbours have
different answers. The keys are on the last sheets.</p>
{"".join(sheets)}
{keys_html(title, code, copies)}
</body>
</html>
"""
