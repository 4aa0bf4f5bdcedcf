"""Joins the plain functions in this folder to MkDocs."""

import sys
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

sys.path[:0] = [str(Path(__file__).parents[2] / part) for part in ("games", "lessons")]

import contents  # noqa: E402
import markup  # noqa: E402
import pages  # noqa: E402


def on_config(config: MkDocsConfig) -> None:
    config["nav"] = contents.fill_nav(config.nav)
    fences = config.mdx_configs.setdefault("pymdownx.superfences", {})
    fences["custom_fences"] = [markup.RAW_FENCE]


def on_files(files: Files, config: MkDocsConfig) -> None:
    for path, text in contents.made_files().items():
        files.append(File.generated(config, path, content=text))


def on_page_markdown(markdown: str, page: Page, **_: object) -> str:
    try:
        return pages.build(page.file.src_uri, markdown)
    except pages.PageError as error:
        raise PluginError(str(error)) from error
