"""Small pieces of Markdown and HTML."""

import html
import re
import textwrap

# A fence passes HTML through untouched, even from inside a list or a fold.
RAW_FENCE = {"name": "raw", "class": "", "format": lambda text, *_, **__: text}


def raw(text: str) -> str:
    """Return Markdown that puts the HTML `text` on the page as it is."""
    return f"```raw\n{text}\n```"


def listing(source: str, language: str = "python") -> str:
    return f"```{language}\n{source.rstrip()}\n```"


def box(kind: str, title: str, body: str, opener: str = "!!!") -> str:
    return f'{opener} {kind} "{title}"\n\n{textwrap.indent(body, "    ")}'


def fold(kind: str, title: str, body: str) -> str:
    return box(kind, title, body, "???")


def div(kind: str, *parts: str) -> str:
    return f'<div class="{kind}">{"".join(parts)}</div>'


def words(text: str) -> str:
    """Return `text` as HTML, with whatever is in backticks set as code."""
    return re.sub("`(.+?)`", r"<code>\1</code>", html.escape(text, quote=False))


def plain(text: str) -> str:
    """Return Markdown in which nothing but the backticks of `text` is special."""
    parts = re.split("(`.+?`)", text)
    for index in range(0, len(parts), 2):
        escaped = html.escape(parts[index], quote=False)
        parts[index] = re.sub(r"[\\*_\[\]|]", r"\\\g<0>", escaped)
    return "".join(parts)
