"""What the class page and the feedback pages share. Neither has a script."""

import functools
import html
import re
import time
from pathlib import Path

from coach.report.marking import FILLED, NOT_STARTED, PASSED
from coach.report.wording import PAGE_START, RIGHT_TO_LEFT, plain
from coach.verdict.results import FAILED, NOT_CHECKED
from ui import theme

SIGNS = {
    PASSED: ("passed", "✓"),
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


def tag(name: str, *inside: str, kind: str = "", **attributes: object) -> str:
    """Return an element, or nothing if it is empty. `inside` must be HTML already."""
    if inside and not any(inside):
        return ""
    pairs = [
        (key, value) for key, value in [("class", kind), *attributes.items()] if value
    ]
    written = "".join(f' {key}="{html.escape(str(value))}"' for key, value in pairs)
    return f"<{name}{written}>{''.join(inside)}</{name}>"


@functools.cache
def sign(state: str) -> str:
    kind, character = SIGNS[state]
    return tag("span", character, kind=f"mark {kind}", role="img", title=state)


@functools.cache
def style() -> str:
    colours = "".join(f"--{c.lower()}:{getattr(theme, c)};" for c in COLOURS.split())
    rules = Path(__file__).with_name("pages.css").read_text(encoding="utf-8")
    return f":root {{{colours}}}\n{rules}"


def document(kind: str, title: str, *parts: str) -> str:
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
{tag("main", *parts)}
</body>
</html>
"""
