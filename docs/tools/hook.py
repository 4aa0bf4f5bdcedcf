"""Joins the plain functions in this folder to MkDocs."""

import sys
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

KIT_FOLDERS = [str(Path(__file__).parents[2] / part) for part in ("games", "lessons")]
sys.path[:0] = KIT_FOLDERS

import contents  # noqa: E402
import lookup  # noqa: E402
import markup  # noqa: E402
import meanings  # noqa: E402
import pages  # noqa: E402
import slides  # noqa: E402
from coach.page.macros import PageError  # noqa: E402
from coach.page.place import DOCS, place_of  # noqa: E402

ITEMS: dict[str, list[lookup.Entry]] = {}  # for the search index, by their page


def on_config(config: MkDocsConfig) -> None:
    # MkDocs has put sys.path back, and each course's own modules are yet to be loaded.
    sys.path[:0] = [folder for folder in KIT_FOLDERS if folder not in sys.path]
    config["nav"] = list(contents.fill_nav(config["nav"]))
    fences = config.mdx_configs.setdefault("pymdownx.superfences", {})
    fences["custom_fences"] = [markup.RAW_FENCE]


def on_files(files: Files, config: MkDocsConfig) -> None:
    try:
        for path, text in contents.made_files().items():
            files.append(File.generated(config, path, content=text))
    except PageError as error:
        raise PluginError(str(error)) from error


def on_page_markdown(markdown: str, page: Page, **_: object) -> str:
    place = place_of(DOCS / page.file.src_uri)
    if page.file.generated_by:  # it is finished, and only repeats other pages
        page.meta["search"] = {"exclude": True}
        return markdown
    try:
        if place.kind == "slides":
            page.meta["title"] = place.lesson.short_heading
            page.meta["template"] = "slides.html"
            page.meta["search"] = {"exclude": True}
            return slides.build(place, markdown)
        if place.kind in ("notes", "worksheet"):
            page.meta["search"] = {"boost": 0.5}  # to come after their lesson
        return pages.build(place, markdown)
    except PageError as error:
        raise PluginError(str(error)) from error


def on_page_content(html: str, page: Page, **_: object) -> str:
    kind = place_of(DOCS / page.file.src_uri).kind
    if kind in ("lesson", "brief"):
        html = meanings.explain(html)
    elif kind == "slides":
        html = slides.with_sums_whole(html)
    html, ITEMS[page.url] = lookup.with_items_apart(page.url, html)
    return pages.finish(html)


def on_post_build(config: MkDocsConfig) -> None:
    entries = [entry for of_a_page in ITEMS.values() for entry in of_a_page]
    lookup.finish(Path(config.site_dir), entries)
