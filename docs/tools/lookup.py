"""What search needs beyond the theme's index. assets/search.js does the searching."""

import json
import re
import shutil
from html import unescape
from pathlib import Path

import mkdocs

LUNR = Path(mkdocs.__file__).parent / "contrib/search/templates/search/lunr.js"
# On these pages each row or term answers a question, so it is found by itself.
ITEMS = {
    "errors.html": r"<tr>\s*<td>(?P<title>.*?)</td>(?P<text>.*?)</tr>",
    "glossary.html": r"<dt>(?P<title>.*?)</dt>(?P<text>.*?)</dd>",
}
ITEM_BOOST = 2  # an item comes before a section that only mentions its words

Entry = dict[str, str | int]


def words_of(html: str) -> str:
    return " ".join(re.sub("<.*?>", "", html).split())


def with_items_apart(url: str, html: str) -> tuple[str, list[Entry]]:
    """Return a page whose items have anchors, and an entry of the index for each."""
    entries: list[Entry] = []

    def take(found: re.Match[str]) -> str:
        title = words_of(found["title"])
        anchor = "-".join(["about", *re.findall(r"\w+", unescape(title).lower())])
        text = words_of(found["text"])
        location = f"{url}#{anchor}"
        entries.append(
            {"location": location, "title": title, "text": text, "boost": ITEM_BOOST}
        )
        return found[0].replace(">", f' id="{anchor}">', 1)

    if url in ITEMS:
        html = re.sub(ITEMS[url], take, html, flags=re.DOTALL)
        html = re.sub("<(table|dl)>", r'<\1 data-search-exclude="">', html)
    return html, entries


def finish(site: Path, entries: list[Entry]) -> None:
    """Add to the index, and wrap it as a script: a page on disk can load no JSON."""
    path = site / "search" / "search_index.json"
    index = json.loads(path.read_text("utf-8"))
    index["docs"] += entries
    path.write_text(json.dumps(index), "utf-8")
    path.with_suffix(".js").write_text(f"var __index = {json.dumps(index)}", "utf-8")
    shutil.copyfile(LUNR, path.with_name(LUNR.name))
