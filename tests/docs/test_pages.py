"""Macros, boards and answers, without MkDocs."""

import html
import re

import pytest

import pages
from coach.course import COURSES, lessons, module_of
from coach.page.macros import PageError, evaluate
from coach.page.place import DOCS, page_file, place_of, screenshot_file
from coach.source.definitions import texts
from rules import minesweeper as rules

minesweeper = module_of("minesweeper", "diagrams")
snake = module_of("snake", "diagrams")
tetris = module_of("tetris", "diagrams")
LESSON = "tetris/06-line-clearing.md"
WORKSHEET = "teachers/tetris/06-line-clearing-worksheet.md"


def build(path, typed):
    return pages.build(place_of(DOCS / path), typed)


def block(*lines):
    return "\n".join(["```board", *lines, "```", ""])


def boards(text):
    return re.findall(r'row by row: ([^"]*)"', html.unescape(text))


@pytest.mark.parametrize("game", COURSES)
def test_every_lesson_has_its_pages_and_shows_its_tasks(game):
    for lesson in lessons(game):
        for kind in ("notes", "worksheet"):
            assert page_file(lesson, kind).exists()
        assert screenshot_file(lesson).exists()
        typed = page_file(lesson).read_text(encoding="utf-8")
        shown = re.findall(r"{{ task (\w+) }}", typed)
        assert shown == [task.name for task in lesson.tasks], lesson.page


@pytest.mark.parametrize(
    "typed, says",
    [
        ("{{ screenshoot }}", "the macros are"),
        ("{{ task fits }}", "tasks are is_full"),
        ("{{ task }}", "missing 1"),
        ("{{ code nothing }}", "does not define nothing"),
        ("{{ bug is_full 0 }}", "from 1 to"),
        ("{{ diagram spiral }}", "the diagrams are"),
        ("It is {{ value 1 / 0 }}.", "ZeroDivisionError"),
        (block("..", "..."), "3 cells"),
        (block(".?"), "not a cell"),
        (block("..", "move: left"), "the lines are"),
        (block("@@..", "@@..", "moves: jump"), "the moves are"),
        (block("..", "ask: is_ful(game.well, 0)"), "is_ful"),
    ],
)
def test_a_mistake_names_its_page(typed, says):
    with pytest.raises(PageError, match=f"06-line-clearing.md: .*{says}"):
        build(LESSON, typed)


def test_listings_come_from_the_stage():
    right = texts(lessons("tetris")[5].source())["is_full"]
    assert right in build(LESSON, "{{ code is_full }}")
    assert "range(well.columns - 1)" in build(LESSON, "{{ bug is_full 1 }}")
    assert "+def is_full" in build(LESSON, "{{ whole_file }}")


def test_a_value_goes_in_a_sentence_or_in_code():
    built = build(LESSON, "{{ value len({1, BOX}) }} or `{{ value [BOX]}}`.")
    assert built.endswith("2 or `[4]`.")
    assert build("architecture.md", "`{{ value X }}`") == "`{{ value X }}`"


def test_a_value_that_starts_a_line_does_not_start_a_list():
    assert build(LESSON, "{{ value BOX }}. It is.").endswith("4\\. It is.")


@pytest.mark.parametrize(
    "page, lines, answer",
    [
        (LESSON, [".@@.", ".@@.", "moves: left"], "@@.. @@.."),
        (LESSON, ["X...", "XXXX", "run: remove_row(game.well, 1)"], ".... X..."),
        (LESSON, [".@@.", ".@@.", "run: move(game, 0, 1)", "ignore: @"], ".... ...."),
        ("snake/02-moving.md", [">@.", "run: step(game)"], ".>@"),
        ("reference/minesweeper.md", ["*..", "moves: open 0 1"], "*1."),
        (
            "minesweeper/03-numbers.md",
            ["..", "mark: neighbours(game, (0, 0))"],
            "... Marked: (0, 1)",
        ),
    ],
)
def test_a_board_is_answered_by_the_rules(page, lines, answer):
    assert boards(build(page, block(*lines)))[1] == answer


def test_answers_are_folded_shown_or_left_out_to_suit_the_reader():
    typed = block("XX", "ask: is_full(game.well, 0)")
    typed += '\n1. Why?\n\n    ??? answer "Answer"\n        No gap.\n\n2. Next'
    lesson, sheet = (build(path, typed) for path in (LESSON, WORKSHEET))
    answers = pages.expand(typed, place_of(DOCS / WORKSHEET)._replace(kind="answers"))
    assert re.search("<details.*True.*</details>", lesson) and "??? answer" in lesson
    assert "True" in answers and "!!! answer" in answers and "<details" not in answers
    assert "True" not in sheet and "No gap" not in sheet and "2. Next" in sheet


def test_both_floods_end_on_the_same_board_by_different_routes():
    queued, recursive = list(minesweeper.queued()), list(minesweeper.recursive())
    assert queued[-1].board.picture.split() == ["0001*", "0001.", "1111.", "*..*."]
    assert sum(frame.caption.startswith("Take") for frame in queued) == 12
    assert recursive[-1].board == queued[-1].board
    assert [frame.board for frame in queued] != [frame.board for frame in recursive]


def test_the_recursive_flood_unwinds_one_call_at_a_time():
    depths = [len(frame.panels[0].items) for frame in minesweeper.recursive()]
    assert depths[-6:] == [5, 4, 3, 2, 1, 0]


def test_frames_follow_the_rules_when_they_change(monkeypatch):
    monkeypatch.setattr(rules, "neighbours", lambda game, cell: [])
    assert len(list(minesweeper.queued())) == 3


def test_frames_show_each_step():
    lengths = [len(frame.panels[0].items) for frame in snake.move()]
    assert lengths[:4] == [4, 4, 5, 4]
    kept = re.findall(r"Keep (\(.*?\))", "".join(f.caption for f in tetris.mask()))
    assert kept == ["(0, 1)", "(1, 0)", "(1, 1)", "(1, 2)"]
    assert list(tetris.line_clearing())[-1].caption.endswith("Return 2.")


def test_a_worksheet_has_a_line_for_each_lettered_part_and_under_a_drawing():
    parts = build(WORKSHEET, "Work these out.\n\n(a) `1 << 1` (b) `f(c) `\n(c) three")
    assert re.findall(r'"line"><div class="">(\(.\))', parts) == ["(a)", "(b)", "(c)"]
    assert parts.count('"blank"') == 3
    assert '"blank"' in build(WORKSHEET, block(".@@.", ".@@.", "moves: left"))


def test_a_slow_value_comes_to_what_its_page_says():
    assert build(LESSON, "{{ value 1 / 0 # 7 }}").endswith("\n7")
    claims = {
        (place_of(path).lesson.stage_file, *claim): place_of(path)
        for path in DOCS.rglob("*.md")
        if place_of(path).own_lesson
        for claim in re.findall(r"{{ value (.*?) # (\d+) }}", path.read_text("utf-8"))
    }
    for (_, expression, number), place in claims.items():
        assert evaluate(place, expression) == number, place.path
