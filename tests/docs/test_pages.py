"""Macros, boards and answers, without MkDocs."""

import html
import re

import pytest

import meanings
import pages
import slides
from coach.course import COURSES, KIT_PROJECTS, lessons, module_of
from coach.page.boards import cells_of
from coach.page.diagrams import frames_of
from coach.page.glossary import mentions
from coach.page.macros import PageError, evaluate
from coach.page.markdown import spans
from coach.page.place import DOCS, page_file, place_of, read, screenshot_file
from coach.source.definitions import texts
from rules import minesweeper as rules

minesweeper = module_of("minesweeper", "diagrams")
snake = module_of("snake", "diagrams")
tetris = module_of("tetris", "diagrams")
LESSON = "tetris/06-line-clearing.md"
DECK = "teachers/tetris/06-line-clearing-slides.md"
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


@pytest.mark.parametrize("game", COURSES)
def test_a_place_to_stop_is_the_same_on_the_page_the_slides_and_the_notes(game):
    """Each pattern finds the task that comes last before the mark."""
    patterns = {
        "lesson": r"{{ task (\w+) }}(?:(?!{{ task).)*{{ stop }}",
        "slides": r"{{ tasks [\w ]*?(\w+) }}(?:(?!{{ tasks).)*## Place to stop",
        "notes": r"Place to stop:\*\* after `(\w+)`",
    }
    for lesson in lessons(game):
        for kind, pattern in patterns.items():
            typed = page_file(lesson, kind).read_text(encoding="utf-8")
            marked = re.findall(pattern, typed, re.DOTALL)
            assert marked == lesson.stop_after.split(), (lesson.page, kind)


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


@pytest.mark.parametrize("game", COURSES)
def test_a_deck_follows_the_plan_and_sets_every_task(game):
    for lesson in lessons(game):
        typed = read(page_file(lesson, "slides"))
        parts = re.findall("(?m)^## (.*?): ", typed)
        assert parts[0] == "Recall" or lesson.number == 1, lesson.page
        assert {"Explain", "Model", "Now do"} <= set(parts), lesson.page
        assert parts[-2:] == ["Find the bug", "Exit question"], lesson.page
        tasks = " ".join(re.findall("{{ tasks (.*) }}", typed)).split()
        assert list(dict.fromkeys(tasks)) == [task.name for task in lesson.tasks]
        diagrams = re.findall("{{ diagram .*", read(page_file(lesson)))
        assert re.findall("{{ diagram .*", typed) == diagrams
        built = slides.build(place_of(page_file(lesson, "slides")), typed)
        for part, slide in zip(parts, built.split("<section")[2:], strict=True):
            if part in ("Recall", "Predict", "Find the bug", "Exit question"):
                assert re.search('!!! answer|class="[a-z ]*answer"', slide), slide


def test_a_slides_listing_is_the_stages_without_its_notes_or_the_lines_left_out():
    typed = "## Model: Count\n{{ code clear_lines without remove_row..+= }}"
    assert (
        slides.build(place_of(DOCS / DECK), typed)
        .split("```python\n")[1]
        .startswith(
            "def clear_lines(well):\n"
            "    cleared = 0\n"
            "    for row in range(well.rows):\n"
            "        if is_full(well, row):\n"
            "            ...\n"
            "    return cleared\n```"
        )
    )


@pytest.mark.parametrize(
    "typed, says",
    [
        ("## Warm up: Rows", "the parts are"),
        ("## Model: Rows\n{{ code is_full without spiral..shell }}", "no lines run"),
        ("## Model: Rows\n{{ figure 1 }}", "has 0 figures"),
        ("## Model: Rows\n```python prints\nprint(nothing)\n```", "NameError"),
    ],
)
def test_a_mistake_names_its_deck(typed, says):
    with pytest.raises(PageError, match=f"06-line-clearing-slides.md: .*{says}"):
        slides.build(place_of(DOCS / DECK), typed)


def test_an_example_is_run_and_its_result_is_kept_off_the_worksheet():
    place = place_of(DOCS / "teachers/sketch/02-defining-worksheet.md")
    typed = '```python paints 2 4\ndraw_bar(canvas, 1, 2, 2, "red")\n```\n\n'
    typed += "```python prints\nprint(CELL_SIZE * 100)\n```"
    answers = pages.expand(typed, place._replace(kind="answers"))
    for result in ("Painted: (1, 2), (1, 3)", "2800"):
        assert result in answers and result not in pages.expand(typed, place)


def test_no_answer_starts_with_a_number_that_markdown_would_renumber():
    for path in DOCS.rglob("*.md"):
        assert not re.search(r"\?\?\? answer.*\n+ +(?!1\.)\d+\. ", read(path)), path


def test_each_frame_lists_the_cells_that_its_own_board_shows():
    for frame in frames_of("snake snake_move")[1]:
        drawn = {
            cell
            for cell, part in cells_of(frame.board.picture).items()
            if part in "@<>^v"
        }
        assert set(frame.panels[0].items) == drawn


def test_a_worksheet_links_to_its_answers():
    assert 'href="answers.html#lesson-6"' in build(WORKSHEET, "")
    assert "## 6. Line clearing {#lesson-6}" in pages.worksheet_answers("tetris")


@pytest.mark.parametrize("game", COURSES)
def test_the_answers_have_no_grid_that_is_only_room_to_draw(game):
    alone = (
        r'<div class="position"><svg[^>]*row by row: [. ]*"(?:(?!</svg).)*</svg></div>'
    )
    assert not re.search(alone, pages.worksheet_answers(game))


@pytest.mark.parametrize("name", KIT_PROJECTS)
def test_a_brief_says_how_to_start_and_when_it_is_done(name):
    path = f"projects/{name}/brief.md"
    built = build(path, read(DOCS / path))
    assert f"learn.py project {name}`" in built and "You are done when" in built


@pytest.mark.parametrize(
    "typed, found",
    [
        ("Tuples wait on the call stack.", ["Tuple", "Call stack"]),
        ("Set it to 3, or hit the snake's body.", []),
        ("Keep a set, in its **body**.", ["Set", "Body"]),
        ("`None` is not `cell`, [a tuple](x.md) or a cellar.", ["None"]),
    ],
)
def test_glossary_words_are_found_only_in_their_own_sense(typed, found):
    names = [each.term.name for span in spans(typed) for each in mentions(span)]
    assert names == found


def test_a_word_is_explained_once_under_each_heading_and_never_in_a_listing():
    page = "<h2>A tuple</h2><pre>tuple</pre><p>One tuple, two tuples.</p>"
    explained = meanings.explain(page * 2)
    assert (
        re.findall(r"(\w+) <button.*?>(\w+)</button>", explained)
        == [("One", "tuple")] * 2
    )
    assert explained.count("<button") == 2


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
