"""The lesson pane, on real Tk."""

import html
import re
import time
import tkinter as tk

import pytest

import pages
from coach.course import COURSES, lessons
from coach.page.diagrams import frames_of
from coach.page.place import DOCS, page_file, place_of, read
from coach.source.definitions import texts
from coach.source.starters import starter_of
from coach.window.drawing.boards import Board
from coach.window.frame.look import Look, Taste
from coach.window.lesson.pane import LessonPane

ROTATION = lessons("tetris")[4]


@pytest.fixture
def opened():
    """The boards that the pane was asked to open large."""
    return []


@pytest.fixture
def look(screen):
    root, errors = tk.Tk(), []
    root.report_callback_exception = lambda *error: errors.append(error)
    root.geometry("430x680+0+0")
    yield Look(root)
    root.destroy()
    assert errors == []


@pytest.fixture
def pane(look, opened):
    pane = LessonPane(look.root, look, opened.append)
    pane.pack(fill="both", expand=True)
    pane.update()
    pane.text.focus_force()
    pane.update()
    return pane


def everything(pane):
    pane.update()
    return pane.text.get("1.0", "end").replace("\N{NO-BREAK SPACE}", " ")


def in_view(pane):
    pane.update()
    return pane.text.get("@0,0", "@9999,9999").replace("\N{NO-BREAK SPACE}", " ")


def click(pane, words):
    pane.update()
    index = pane.text.search(words.replace(" ", "."), "1.0", regexp=True)
    pane.text.see(index)
    pane.update()
    x, y, _, _ = pane.text.bbox(index)
    for event in ("<Button-1>", "<ButtonRelease-1>"):
        pane.text.event_generate(event, x=x + 2, y=y + 4)
    pane.update()


def press(pane, *keys):
    for key in keys:
        pane.text.event_generate(f"<{key}>")
        pane.update()


def unfold(pane):
    """Open every fold but the two long ones that end a lesson."""
    while pane.text.search("▸ (?!What changed|The whole)", "1.0", regexp=True):
        click(pane, "▸ (?!What changed|The whole)")


def boards(pane):
    return [child for child in pane.text.winfo_children() if isinstance(child, Board)]


def write(tmp_path, text, name="brief.md"):
    (tmp_path / name).write_bytes(text.encode())
    return tmp_path / name


@pytest.mark.parametrize("game", COURSES)
def test_a_lesson_has_the_words_that_the_site_has(pane, game):
    markdown = pytest.importorskip("markdown", reason="MkDocs is not installed")
    extensions = ["admonition", "extra", "pymdownx.details", "pymdownx.superfences"]
    for lesson in lessons(game):
        path = page_file(lesson)
        typed = read(path).replace("{{ start }}", "").replace("{{ whole_file }}", "")
        site = pages.expand(typed, place_of(path))
        site = re.sub(
            r'(?s)```raw.*?```|<svg.*?</svg>|<div class="site-only".*?</div>', "", site
        )
        site = markdown.markdown(site, extensions=extensions)
        site = re.sub(r"(?s)<details.*?</details>|<table>.*?</table>", "", site)
        site = html.unescape(re.sub("<.*?>", "", site))
        pane.show(lesson)
        shown = everything(pane)
        assert "could not be shown" not in shown and "{{" not in shown
        assert "Get your file" not in shown
        ours = iter(re.findall(r"[a-z0-9]", shown.lower()))
        for word in re.findall(r"[a-z0-9]+", site.lower()):
            assert all(letter in ours for letter in word), (lesson.page, word)


def test_every_other_page_can_be_shown(pane):
    lesson_pages = {page_file(each) for game in COURSES for each in lessons(game)}
    for path in set(DOCS.rglob("*.md")) - lesson_pages:
        if not path.stem.endswith(("worksheet", "-slides")):
            pane.show(path)
            assert "could not be shown" not in pane.text.get("1.0", "end"), path


@pytest.mark.parametrize("width, size", [(430, 100), (330, 150), (900, 80)])
def test_code_and_pictures_fit_and_wrapped_code_is_copied_whole(
    pane, look, width, size
):
    pane.show(ROTATION)
    pane.open(page_file(ROTATION), "link-the-rings")
    look.root.geometry(f"{width}x680")
    look.change(Taste("light" if size > 100 else "dark", size))
    assert in_view(pane).strip().startswith("Link the rings")
    text = pane.text
    first = text.search("def make_table", "1.0") + " linestart"
    last = text.search("return shapes", first) + " lineend"
    assert text.count(first, last, "update", "displaylines") == text.count(
        first, last, "update", "lines"
    )  # so Tk has broken no line where there is no sign of it
    text.tag_add("sel", first, last)
    text.event_generate("<<Copy>>")
    assert text.clipboard_get() == texts(starter_of(ROTATION))["make_table"]
    for child in text.winfo_children():
        assert child.winfo_reqwidth() < text.winfo_width()


def test_answers_are_folded_until_they_are_asked_for(pane):
    pane.show(ROTATION)
    assert "It becomes an L" not in everything(pane)
    before = len(boards(pane))
    click(pane, "▸ Answer")
    assert boards(pane)[-1].picture.split() == [".....", "..@..", "..@..", ".@@.."]
    click(pane, "▾ Answer")
    assert len(boards(pane)) == before
    unfold(pane)
    assert "It becomes an L" in everything(pane)


def test_hints_open_one_at_a_time_and_never_the_answer(pane):
    pane.show(ROTATION)
    pane.open("glossary.md")
    for number in (1, 2, 3):
        assert pane.next_hint("turn")
        assert f"▾ Hint {number}" in in_view(pane)
        assert everything(pane).count("▾") == number
    assert not pane.next_hint("turn")
    assert "▾ Answer" not in everything(pane)


def test_the_keyboard_scrolls_opens_a_fold_and_gets_out_again(pane):
    beyond = tk.Entry(pane.master)
    beyond.pack(before=pane)
    pane.show(ROTATION)
    press(pane, "End")
    assert "The whole file" in in_view(pane)
    press(pane, "Shift-Tab", "Shift-Tab", "Shift-Tab", "Shift-Tab", "Return")
    assert "▾ The whole file" in in_view(pane)
    press(pane, "Home", "Tab", "Return")
    assert in_view(pane).count("Common errors") == 1
    press(pane, "BackSpace")
    press(pane, "Right", "Delete", "a")
    assert "5. Rotation" in in_view(pane)
    for _ in range(8):
        if pane.focus_get() is pane.text:
            press(pane, "Tab")
    assert pane.focus_get() is beyond


def test_a_glossary_word_explains_itself_by_mouse_and_by_keys(pane, tmp_path):
    typed = "A tuple joins a queue, and a tuple again.\n\n- Unpack the tuple.\n\nEnd."
    pane.show(write(tmp_path, f"## One\n\n{typed}\n\n## Two\n\nTuples."))
    shut = everything(pane)
    words = [pane.text.get(*pane.text.tag_ranges(s)) for s in pane.text.stops_in_view()]
    assert words[2:-2] == ["tuple", "queue", "Unpack", "Tuples"]
    click(pane, "tuple")
    assert re.search("(?s)again.*Tuple.*cannot be changed.*Unpack", in_view(pane))
    click(pane, "queue")
    assert "Queue" in in_view(pane) and "cannot be changed" not in in_view(pane)
    click(pane, "Close")
    assert everything(pane) == shut
    press(pane, *["Tab"] * 5, "Return")
    assert re.search("(?s)Unpack the.*variable of its own.*End", in_view(pane))
    press(pane, "Return")
    assert everything(pane) == shut


def test_a_link_goes_to_its_heading_and_back_returns_to_the_same_place(pane):
    pane.show(ROTATION, "turn")
    place = in_view(pane)
    pane.open("errors.md")
    click(pane, "set up")
    assert in_view(pane).strip().startswith("1. Get Python")
    pane.back_button.invoke()
    pane.back_button.invoke()
    assert in_view(pane) == place and not pane.back_button.winfo_ismapped()


def test_a_diagram_steps_and_plays(pane, monkeypatch):
    monkeypatch.setattr("coach.window.lesson.diagram.PLAY_PAUSE", 1)
    frames = frames_of("tetris next_index")[1]
    pane.show(ROTATION)
    pane.open(page_file(ROTATION), "rings-in-a-list")
    click(pane, "Forward")
    assert f"2 of {len(frames)}" in in_view(pane)
    assert frames[1].caption.replace("`", "") in in_view(pane)
    assert frames[1].board.picture in [board.picture for board in boards(pane)]
    click(pane, "Play")
    deadline = time.monotonic() + 30
    while f"{len(frames)} of {len(frames)}" not in everything(pane):
        assert time.monotonic() < deadline
    assert "Pause" not in everything(pane)


def test_the_wheel_scrolls_over_a_board_and_a_click_opens_it_large(pane, opened):
    pane.show(page_file(ROTATION, "notes"))
    click(pane, "Open large")
    (board,), top = boards(pane), pane.text.yview()[0]
    board.event_generate("<ButtonRelease-1>")
    assert [(q.game, q.lesson, q.moves) for q in opened] == [
        ("tetris", ROTATION, "cw; left; cw")
    ] * 2
    if tk.TkVersion < 8.7 and pane.tk.call("tk", "windowingsystem") == "x11":
        board.event_generate("<Button-5>")
    else:
        board.event_generate("<MouseWheel>", delta=-120)
    assert pane.text.yview()[0] > top


def test_figures_and_screenshots_are_drawn(pane):
    pane.show(lessons("snake")[0])
    pane.update()
    screenshot, figure = pane.text.winfo_children()[:2]
    assert [screenshot.type(item) for item in screenshot.find_all()] == ["image"]
    pane.text.see(figure)
    pane.update()
    labels = [item for item in figure.find_all() if figure.type(item) == "text"]
    assert "(1, 2)" in [figure.itemcget(item, "text") for item in labels]


BRIEF = """\
# My project

Cells are {{ value CELL_SIZE }} wide.
- one
- two

```board snake
>@.
run: step(game)
```
"""


@pytest.mark.parametrize(
    "saved",
    [BRIEF, "\ufeff" + BRIEF.replace("\n", "  \r\n"), BRIEF.replace("snake", "Snake")],
)
def test_a_teachers_own_page_has_macros_and_boards(pane, tmp_path, saved):
    pane.show(write(tmp_path, saved), lesson=lessons("snake")[1])
    assert re.search(r"My project\s+Cells are 30 wide.\s+•\sone", everything(pane))
    unfold(pane)
    assert [board.picture for board in boards(pane)] == [">@.", ".>@"]


@pytest.mark.parametrize(
    "typed, says",
    [
        ("{{ nonsense }}", "the macros are"),
        ("```diagram\nnonsense\n```", "could not be shown"),
        ("```board\n>@.\n```", "say which game"),
        ("```board snake\n>@.\n..\n```", "2 cells"),
        ("```board snake\n>@.\nask: nothing\n```", "'nothing' is not defined"),
        ('<svg viewBox="0 0 9 9"><path d="M0 0C1 1 2 2 3 3"/></svg>', "not C"),
        ('<svg viewBox="0 0 9 9"><text font-size="1em">A</text></svg>', "1em"),
        ("![A lost picture](lost.png)", "A lost picture"),
    ],
)
def test_a_mistake_is_named_and_the_rest_is_shown(pane, tmp_path, typed, says):
    pane.show(write(tmp_path, f"# Title\n\n{typed}\n\nThe end."))
    unfold(pane)
    shown = re.sub(r"\n +↳ ", "", everything(pane))
    assert says in shown and "The end." in shown


def test_plain_markdown_has_underlined_headings_and_indented_code(pane, tmp_path):
    pane.show(write(tmp_path, "Title\n=====\n\n    if a:\n        b * c * d\n\n> Said"))
    assert re.search(r"Title\s+if a:\n {5}b \* c \* d\s+Said", everything(pane))


def test_a_course_with_no_positions_has_boards_of_pixels(pane, tmp_path):
    lesson = ROTATION._replace(game="pixels")
    pane.show(write(tmp_path, "```board\nr.g\n.b.\n```"), lesson=lesson)
    pane.update()
    assert [(b.game, b.picture) for b in boards(pane)] == [("pixels", "r.g\n.b.")]
