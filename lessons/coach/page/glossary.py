"""The glossary's terms, and where a page's words mention them."""

import functools
import keyword
import re
from typing import NamedTuple

from coach.page.markdown import Span, Words, spans
from coach.page.place import DOCS, read

GLOSSARY = DOCS / "glossary.md"
ENTRY = re.compile(r"^(.+)\n: +((?:.+\n)+)", re.MULTILINE)
EVERYDAY = re.compile(r"<!-- Everyday words.*?:(.*?)-->", re.DOTALL)


class Term(NamedTuple):
    name: str
    meaning: Words
    is_everyday: bool  # like "body", which may as well be the snake's


class Mention(NamedTuple):
    """A term, at `span.text[start:end]`."""

    start: int
    end: int
    term: Term


@functools.cache
def terms() -> dict[str, Term]:
    """Return each term, by its name in small letters."""
    text = read(GLOSSARY)
    everyday = re.findall(r"\w+", " ".join(EVERYDAY.findall(text)))
    return {
        name.lower(): Term(name, spans(meaning.strip()), name.lower() in everyday)
        for name, meaning in ENTRY.findall(text)
    }


@functools.cache
def any_term() -> re.Pattern[str]:
    longest_first = sorted(terms(), key=len, reverse=True)
    names = "|".join(re.escape(name).replace(r"\ ", r"\s+") for name in longest_first)
    return re.compile(rf"(?i)(?<![\w-])(an?\s+)?(({names})(?:e?s|ed)?)(?![\w-])")


def mentions(span: Span) -> list[Mention]:
    """Return the terms in a run of text, where they are used in the glossary's sense.

    An everyday word counts only in bold or after "a". In code, only a word of Python's
    own counts, standing alone.
    """
    if span.link or "key" in span.styles:
        return []
    if "code" in span.styles:
        term = terms().get(span.text.lower())
        if term and keyword.iskeyword(span.text):
            return [Mention(0, len(span.text), term)]
        return []
    found = []
    for match in any_term().finditer(span.text):
        article, _, name = match.groups()
        term = terms()[" ".join(name.lower().split())]
        is_term_in_bold = "strong" in span.styles and match[0] == span.text
        if article or is_term_in_bold or not term.is_everyday:
            found.append(Mention(match.start(2), match.end(2), term))
    return found
