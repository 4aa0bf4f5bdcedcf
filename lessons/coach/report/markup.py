"""What the class page and the feedback pages share. Neither has a script."""

import functools
import html
import re
import time
from pathlib import Path

from coach.classroom.file_types import PAGE_START
from coach.classroom.understanding import Tally
from coach.report.safe_text import RIGHT_TO_LEFT, plain
from coach.report.wording import word_for
from coach.verdict.results import DONE, FAILED, NOT_CHECKED
from coach.verdict.standing import FILLED, NOT_STARTED
from ui import theme

SIGNS = {
    DONE: ("passed", "✓"),
    FAILED: ("failed", "✕"),
    FILLED: ("filled", "k"),
    NOT_CHECKED: ("unchecked", "?"),
    NOT_STARTED: ("waiting", "·"),
}
COLOURS = "BACKGROUND PANEL LINE FIELD TEXT MUTED GREEN YELLOW RED BLUE PINK PURPLE"


def text(value: object) -> str:
    """Return anything as HTML that is only text, and stays in its order."""
    return RIGHT_TO_LEFT.sub(r"<bdi>\g<0></bdi>", html.escape(plain(value)))


def prose(words: str) -> str:
    """Return `text`, with what is in backticks set as code."""
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", text(words))


def sign(state: str) -> str:
    kind, character = SIGNS[state]
    return (
        f'<span class="mark {kind}" role="img" title="{word_for(state)}">'
        f"{character}</span>"
    )


def bar(tally: Tally) -> str:
    width = 100 * tally.right // tally.asked
    return f"""<p class="bar">
<span><i style="width: {width}%"></i></span> {tally} right</p>"""


@functools.cache
def style() -> str:
    colours = "".join(f"--{c.lower()}:{getattr(theme, c)};" for c in COLOURS.split())
    rules = Path(__file__).with_name("pages.css").read_text(encoding="utf-8")
    return f":root {{{colours}}}\n{rules}"


def document(kind: str, title: str, main: str) -> str:
    """Return a whole page. Its `kind` is "class report" or "feedback"."""
    today = time.strftime("%d %B %Y, %H:%M").lstrip("0")
    return f"""{PAGE_START}
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; style-src 'unsafe-inline'">
<title>{kind.capitalize()}: {html.escape(plain(title))}</title>
<style>{style()}</style>
</head>
<body class="{kind}">
<header><p>Gridcade {kind} · {today}</p><h1>{text(title)}</h1></header>
<main>{main}</main>
</body>
</html>
"""
