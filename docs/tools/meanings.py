"""Make each glossary word on a page a button, which assets/lesson.js opens."""

import html
import re

from coach.page.glossary import Term, mentions
from coach.page.markdown import Span

TAG = re.compile(r"(<[^<>]*>)")
STYLES = {"code": "code", "strong": "strong", "em": "em", "kbd": "key"}
# Words count in running text, unless that is inside one of the others.
PROSE = {"p", "li", "td"}
NOT_PROSE = {"a", "pre", "svg", "details"}


def button(text: str, term: Term) -> str:
    meaning = [f"<strong>{term.name}.</strong> "]
    for span in term.meaning:
        words = html.escape(span.text)
        meaning.append(f"<code>{words}</code>" if "code" in span.styles else words)
    return (
        '<button type="button" class="word" aria-expanded="false" '
        f'data-meaning="{html.escape("".join(meaning))}">{text}</button>'
    )


def with_buttons(span: Span, explained: set[str]) -> str:
    """Return a run of text with a button for each term that is yet to be explained."""
    parts = []
    done = 0
    for start, end, term in mentions(span):
        if term.name not in explained:
            explained.add(term.name)
            parts += [span.text[done:start], button(span.text[start:end], term)]
            done = end
    return "".join(parts) + span.text[done:]


def explain(page: str) -> str:
    """Return a page's HTML, with each term explained once under each heading."""
    parts = []
    inside: list[str] = []
    explained: set[str] = set()
    for part in TAG.split(page):
        if tag := re.match(r"<(/?)(\w+)", part):
            closes, name = tag.groups()
            if name == "h2":
                explained.clear()
            elif closes and name in inside:
                inside.remove(name)
            elif not closes and name in (*PROSE, *NOT_PROSE, *STYLES):
                inside.append(name)
        elif PROSE.intersection(inside) and NOT_PROSE.isdisjoint(inside):
            styles = tuple(STYLES[name] for name in inside if name in STYLES)
            part = with_buttons(Span(part, styles), explained)
        parts.append(part)
    return "".join(parts)
