"""Write one course's pages without MkDocs, for a kit that has no built site.

python docs/tools/plain_site.py GAME FOLDER
"""

import html
import posixpath
import re
import sys
from collections.abc import Collection
from pathlib import Path

sys.path[:0] = [
    str(Path(__file__).resolve().parents[2] / part) for part in ("games", "lessons")
]

import contents  # noqa: E402
import pages  # noqa: E402
from place import DOCS, courses, place_of, read  # noqa: E402
from plain_markdown import to_html  # noqa: E402

HELP = {"Set up": "setup", "Common errors": "errors", "Glossary": "glossary"}
STYLES = ["assets/site.css", "assets/boards.css", "tools/plain.css", "assets/print.css"]
PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} - Gridcade</title>
<link rel="icon" href="{top}assets/logo.svg">
<link rel="stylesheet" href="{top}assets/plain.css">
<body data-md-color-scheme="slate" data-md-color-primary="custom">
<nav>{links}</nav>
<main class="md-typeset">{body}</main>
<script src="{top}assets/site.js"></script>
"""


def unlink_missing(page: str, path: str, paths: Collection[str]) -> str:
    """Turn each link to a page that is not among `paths` into plain words."""

    def mend(link: re.Match[str]) -> str:
        target = posixpath.normpath(posixpath.join(posixpath.dirname(path), link[1]))
        kept = not link[1] or ":" in link[1] or target.replace(".html", ".md") in paths
        return link[0] if kept else link[2]

    return re.sub(r'(?s)<a href="([^"#]*)[^>]*>(.*?)</a>', mend, page)


def page(path: str, game: str, paths: Collection[str]) -> str:
    """Return the HTML of the page at `path`. It may link to any of `paths`."""
    top, markdown = place_of(path).link(""), read(path)
    targets = {game.title(): f"{game}/index"}
    targets |= {str(lesson.number): lesson.page for lesson in courses()[game]} | HELP
    links = []
    for label, target in targets.items():
        current = ' aria-current="page"' if path == f"{target}.md" else ""
        links.append(f'<a href="{top}{target}.html"{current}>{label}</a>')
    title = html.escape(markdown.partition("\n")[0].lstrip("# "))
    body = to_html(pages.build(path, markdown))
    whole = PAGE.format(title=title, top=top, links="".join(links), body=body)
    return unlink_missing(whole, path, paths)


def files(game: str) -> dict[str, bytes]:
    """Return the content of each file, by its path."""

    def found(*patterns: str) -> list[str]:
        paths = [path for pattern in patterns for path in DOCS.glob(pattern)]
        return [p.relative_to(DOCS).as_posix() for p in paths if p.name[0] != "."]

    paths = found(f"{game}/*.md", "reference/*.md", *(f"{p}.md" for p in HELP.values()))
    texts = {path[:-3] + ".html": page(path, game, paths) for path in paths}
    texts["assets/plain.css"] = contents.palette() + "".join(map(read, STYLES))
    assets = found(
        "assets/*.png", f"assets/{game}/*.png", "assets/*.js", "assets/*.svg"
    )
    return {path: text.encode() for path, text in texts.items()} | {
        path: (DOCS / path).read_bytes() for path in assets
    }


def main(game: str, folder: str) -> None:
    for path, content in files(game).items():
        Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, path).write_bytes(content)


if __name__ == "__main__":
    main(*sys.argv[1:])
