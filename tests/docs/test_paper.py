"""A test on paper, as Chromium prints it."""

import re

import pytest

from coach.course import COURSES, last_lesson
from coach.questions.paper.page import paper_html
from coach.questions.paper.setting import set_paper

CUT_OFF = """[...document.querySelectorAll(".question > div")]
    .filter(part => part.scrollHeight > part.clientHeight + 3)
    .map(part => part.innerText)"""
BROKEN_CELLS = r"""() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = document.createRange(), broken = [];
    for (let text; text = texts.nextNode();) {
        for (const cell of text.data.matchAll(/\(\d+, \d+\)/g)) {
            range.setStart(text, cell.index);
            range.setEnd(text, cell.index + cell[0].length);
            const tops = [...range.getClientRects()].map(box => box.top);
            if (new Set(tops).size > 1) broken.push(cell[0]);
        }
    }
    return broken;
}"""


@pytest.mark.parametrize("game", COURSES)
def test_each_copy_is_two_sides_and_the_keys_have_their_own(tab, game):
    last = last_lesson(game)
    tab.emulate_media(media="print")
    tab.set_content(paper_html(last, "ABC", set_paper(game, last.number, 2, seed=0)))
    assert tab.evaluate(BROKEN_CELLS) == []
    assert tab.evaluate(CUT_OFF) == []
    pages = re.findall(rb"/Type\s*/Page\b", tab.pdf(prefer_css_page_size=True))
    assert len(pages) == 2 * 2 + 1
