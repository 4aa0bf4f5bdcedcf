"""Read the Markdown that the pages use into blocks and spans.

A test holds this to the words that the site shows.
"""

import html
import re
import textwrap
from collections.abc import Callable
from typing import NamedTuple


class Span(NamedTuple):
    text: str
    styles: tuple[str, ...] = ()  # of "code", "strong", "em", "key" and "raised"
    link: str = ""


Words = list[Span]


class Heading(NamedTuple):
    level: int
    words: Words
    anchor: str


class Paragraph(NamedTuple):
    words: Words


class Fence(NamedTuple):
    """Code; or a board, a diagram or a figure, if the language says so."""

    language: str  # "board", "diagram", "svg", "python" and so on
    text: str
    detail: str = ""  # a listing's title, or a board's game


class Image(NamedTuple):
    target: str
    label: str


class Table(NamedTuple):
    rows: list[list[Words]]  # the first holds the headings


class Item(NamedTuple):
    marker: str  # a bullet, a number, or nothing for the meaning of a term
    blocks: "list[Block]"


class Box(NamedTuple):
    kind: str  # "note", "task", "hint", "answer" and so on
    title: str  # this and the body are Markdown, to be read when they are shown
    body: str
    folded: bool


Block = Heading | Paragraph | Fence | Image | Table | Item | Box

# A picture's file may be called something like "Screenshot (2).png".
PICTURE = r"!\[(?P<caption>.*?)\]\((?P<file>(?:[^()\n]|\([^()\n]*\))+)\)(?:\{.*\})?"
INLINE = re.compile(
    r"(?P<ticks>`+)(?P<code>.+?)(?P=ticks)"
    r"|\\(?P<escaped>[^\w\s]|_)"
    r"|!\[[^\]]*\]\([^)]*\)(?:\{[^}]*\})?"  # a picture has a line to itself
    r"|\[(?P<label>(?:!\[\]|`[^`]*`|[^\[\]])*)\]\((?P<target>[^)\s]+)\)(?:\{[^}]*\})?"
    r"|\*\*(?P<strong>\S.*?\*?)\*\*"
    r"|\*(?P<em>[^\s*][^*]*)\*"
    r"|(?<!\w)_(?P<underscored>[^\s_][^_]*)_(?!\w)"
    r"|\+\+(?P<keys>[\w+-]+?)\+\+"
    r"|<sup>(?P<raised>.*?)</sup>"
    r"|</?(?:span|div|figure|figcaption|br)\b[^<>]*>"
)


def spans(text: str, styles: tuple[str, ...] = (), link: str = "") -> Words:
    """Return the runs of text in one paragraph."""
    text = re.sub(r"\s*\n\s*", " ", text)
    words = []
    start = 0
    for found in INLINE.finditer(text):
        words.append(Span(html.unescape(text[start : found.start()]), styles, link))
        kind = found.lastgroup
        start = found.end()
        if kind == "code":
            words.append(Span(found[kind].strip(), (*styles, kind), link))
        elif kind == "escaped":
            words.append(Span(found[kind], styles, link))
        elif kind == "target":
            words += spans(found["label"], styles, found[kind])
        elif kind == "keys":
            words.append(Span(key_names(found[kind]), (*styles, "key"), link))
        elif kind:
            style = "em" if kind == "underscored" else kind
            words += spans(found[kind], (*styles, style), link)
    words.append(Span(html.unescape(text[start:]), styles, link))
    return [span for span in words if span.text]


def key_names(keys: str) -> str:
    return keys.replace("-", " ").title()


def text_of(words: Words) -> str:
    return "".join(span.text for span in words)


def heading(hashes: str, text: str) -> list[Block]:
    words = spans(text.strip(" #"))
    anchor = "-".join(re.sub(r"[^\w\s-]", "", text_of(words).lower()).split())
    return [Heading(len(hashes), words, anchor)]


def underlined(text: str, with_equals: str) -> list[Block]:
    return heading("#" if with_equals else "##", text)


def indented_code(text: str) -> list[Block]:
    return [Fence("", textwrap.dedent(text).rstrip())]


def fence(_: str, language: str, detail: str, text: str) -> list[Block]:
    detail = re.sub(r'^title="(.*)"$', r"\1", detail.strip())
    return [Fence(language.lower(), text.removesuffix("\n"), detail)]


def box(opener: str, kind: str, title: str, body: str) -> list[Block]:
    folded = opener in ("???", "===")  # tabs are shown as folds
    return [Box(kind or "note", title or kind.title(), textwrap.dedent(body), folded)]


def table(head: str, body: str) -> list[Block]:
    def row(line: str) -> list[Words]:
        line = line.strip().removeprefix("|").removesuffix("|") + "|"
        cells = re.findall(r"((?:`[^`]*`|\\.|[^|])*)\|", line)
        return [spans(cell.strip()) for cell in cells]

    headings = row(head)
    rows = [row(line) + [[]] * len(headings) for line in body.splitlines()]
    return [Table([headings, *(cells[: len(headings)] for cells in rows)])]


def items(text: str) -> list[Block]:
    found: list[Block] = []
    for number, entry in enumerate(re.split(rf"(?m)^{MARKER}", text)[1:], start=1):
        first, _, rest = entry.partition("\n")
        rest = re.sub(rf"(?m)^ +{MARKER}", r"\n\g<0>", rest, count=1)  # a list inside
        marker = f"{number}." if text[0].isdigit() else "•"
        found.append(Item(marker, parse(f"{first}\n{textwrap.dedent(rest)}")))
    return found


def term(name: str, meaning: str) -> list[Block]:
    return [*heading("####", name), Item("", parse(meaning))]


def paragraph(text: str) -> list[Block]:
    words = spans(text.strip())
    return [Paragraph(words)] if text_of(words).strip() else []


MARKER = r"(?:[-*+]|\d+\.) +"
INDENTED = r"(?:(?: {4}.*| *)\n)*"
# The first pattern that fits the start of the text makes the next blocks.
READERS: dict[str, Callable[..., list[Block]]] = {
    r"\s*\n": list,
    r"\A---\n(?:\w+:.*\n)+---\n|<!--(?s:.*?)-->|---+ *\n": list,
    r'<div class="site-only"(?s:.*?)</div>': list,
    r" *(?:</?(?:div|figure)\b[^<>]*> *)+": list,
    r"( *<svg\b(?s:.*?)</svg>)": lambda text: [Fence("svg", text.strip())],
    r"(```+) *(\w*)(.*)\n((?:.*\n)*?) *\1 *\n": fence,
    rf'(!!!|\?\?\?\+?|===) *(\w*) *(?:"(.*)")? *\n({INDENTED})': box,
    r"(#{1,6}) +(.*)\n": heading,
    r"(\S.*)\n(?:(=)|-)[-=]{2,} *\n": underlined,
    rf"( {{4}}.*\n{INDENTED})": indented_code,
    r"(.*\|.*)\n[:| ]*-[-:| ]+\n((?:.*\|.*\n)*)": table,
    rf"((?:{MARKER}.*\n(?:\n* +\S.*\n)*\n*)+)": items,
    rf"{PICTURE} *\n": lambda label, target: [Image(target, label)],
    r"((?:>.*\n)+)": lambda text: [Item("", parse(re.sub("(?m)^> ?", "", text)))],
    r"(.+)\n: +((?:.+\n)+)": term,
    r"(.+\n(?:(?!```|!\[|#+ |[-*] |1\. |</div).*\S.*\n)*)": paragraph,
}


def parse(markdown: str) -> list[Block]:
    """Return the blocks of a page whose macros have been expanded."""
    text = markdown.expandtabs(4) + "\n"
    blocks = []
    start = 0
    while start < len(text):
        for pattern, reader in READERS.items():
            if found := re.compile(pattern).match(text, start):
                blocks += reader(*found.groups(""))
                start = found.end()
                break
    return blocks
