"""Turn the Markdown that the lessons use into HTML, with the standard library.

This is for a kit with no built site. A test holds it to the words that MkDocs shows.
"""

import html
import keyword
import re
import textwrap
from collections.abc import Callable

INDENTED = r"(?:(?: {4}.*| *)\n)*"
ITEM = r"(?:[-*]|\d+\.) +"
INLINE = re.compile(
    r"`(?P<code>[^`]+)`"
    r"|\\(?P<escaped>[^\w\s]|_)"
    r"|(?P<image>!?)\[(?P<label>[^\[\]]*)\]\((?P<target>[^)\s]+)\)"
    r"(?:\{ *(?P<attributes>[^}]*?) *\})?"
    r"|\*\*(?P<strong>\S.*?)\*\*"
    r"|\*(?P<em>[^\s*][^*]*)\*"
    r"|\+\+(?P<keys>[\w+-]+?)\+\+"
    r"|(?P<markup></?[a-z][^<>]*>|&#?\w+;)"
    r"|[<>&]",
    re.DOTALL,
)
PYTHON = re.compile(
    r"(?P<comment>#.*)|(?P<string>\"\"\"[\s\S]*?\"\"\"|\"[^\"\n]*\"|'[^'\n]*')"
    rf"|\b(?P<keyword>{'|'.join(keyword.kwlist)})\b|\b(?P<number>\d[\w.]*)"
)
DIFF = re.compile(r"(?P<added>^\+.*)|(?P<removed>^-.*)", re.MULTILINE)


def tag(name: str, inside: str, kind: str = "") -> str:
    attribute = f' class="{kind}"' if kind else ""
    return f"<{name}{attribute}>{inside}</{name}>"


def span(found: re.Match[str]) -> str:
    if found["code"]:
        return tag("code", html.escape(found["code"]))
    if target := found["target"]:
        target = re.sub(r"\.md(?=#|$)", ".html", target)
        more = re.sub(r"^\.(\S+)", r'class="\1"', found["attributes"] or "")
        if found["image"]:
            return f'<img src="{target}" alt="{html.escape(found["label"])}" {more}>'
        return f'<a href="{target}" {more}>{inline(found["label"])}</a>'
    if found["keys"]:
        return "+".join(tag("kbd", key.title()) for key in found["keys"].split("+"))
    if found.lastgroup in ("strong", "em"):
        return tag(found.lastgroup, inline(found[found.lastgroup]))
    return found["markup"] or html.escape(found["escaped"] or found[0])


def inline(text: str) -> str:
    return INLINE.sub(span, text.strip())


def fence(language: str, title: str, text: str) -> str:
    if language == "raw":
        return text
    text = html.escape(text, quote=False)
    if pattern := {"python": PYTHON, "diff": DIFF}.get(language):
        text = pattern.sub(
            lambda found: tag("span", found[0], f"{found.lastgroup}"), text
        )
    caption = tag("p", html.escape(title), "filename") if title else ""
    return caption + tag("pre", tag("code", text))


def box(opener: str, kind: str, title: str, body: str) -> str:
    title, body = inline(title or kind.title()), to_html(textwrap.dedent(body))
    if opener == "!!!":
        title = tag("p", title, "admonition-title")
        return tag("div", title + body, f"admonition {kind}")
    return tag("details", tag("summary", title) + body, kind)


def heading(hashes: str, text: str) -> str:
    name = "-".join(re.sub(r"[^\w\s-]", "", text.lower()).split())
    return f'<h{len(hashes)} id="{name}">{inline(text)}</h{len(hashes)}>'


def table(head: str, body: str) -> str:
    def row(line: str, name: str) -> str:
        cells = re.findall(r"((?:`[^`]*`|\\.|[^|])*)\|", line.strip()[1:])
        return tag("tr", "\n".join(tag(name, inline(cell)) for cell in cells))

    rows = [row(head, "th"), *(row(line, "td") for line in body.splitlines())]
    return tag("table", "\n".join(rows))


def items(text: str) -> str:
    entries = []
    for entry in re.split(rf"(?m)^{ITEM}", text)[1:]:
        first, _, rest = entry.partition("\n")
        rest = re.sub(rf"(?m)^ +{ITEM}", r"\n\g<0>", rest, count=1)  # a list inside
        entries.append(tag("li", to_html(f"{first}\n{textwrap.dedent(rest)}")))
    return tag("ol" if text[0].isdigit() else "ul", "\n".join(entries))


def term(name: str, meaning: str) -> str:
    return tag("dl", f"{tag('dt', inline(name))}\n{tag('dd', inline(meaning))}")


# The first pattern that fits the start of the text makes the next block.
BLOCKS: dict[str, Callable[..., str]] = {
    r"\s*\n": lambda: "",
    r'``` *(\w*) *(?:title="(.*)")?.*\n((?:.*\n)*?)``` *\n': fence,
    rf'(!!!|\?\?\?|===)\+? *(\w*) *(?:"(.*)")?\n({INDENTED})': box,
    r"(#+) +(.*)\n": heading,
    r"(\|.*)\n\|[-:| ]+\n((?:\|.*\n)*)": table,
    rf"((?:{ITEM}.*\n(?:\n* +\S.*\n)*\n*)+)": items,
    r"(<(?:figure|svg|div)\b(?:.+\n)+)": lambda text: text,
    r"(.+)\n: +((?:.+\n)+)": term,
    r"(.+\n(?:(?!```).+\n)*)": lambda text: tag("p", inline(text)),
}


def to_html(markdown: str) -> str:
    text, parts, start = markdown + "\n", [], 0
    while start < len(text):
        for pattern, make in BLOCKS.items():
            if found := re.compile(pattern).match(text, start):
                parts.append(make(*found.groups("")))
                start = found.end()
                break
    return "\n".join(parts)
