"""Files that hold an earlier release's given code still pass, and still move on."""

import re
import zipfile

import pytest

import marker
from coach import KIT
from coach.course import last_lesson, lessons
from coach.source.carry import carry
from coach.source.definitions import replace, texts
from coach.source.merge import merge
from coach.source.program import labelled
from coach.source.renaming import used_names
from coach.source.starters import filled_in, starter_of, tasks_up_to
from coach.work import moves
from coach.work.folder import program_of
from learner import save, saved
from one_child import check
from project_answers import PAGES, RULES, as_program, listings, starter, with_answer

GAMES = ["snake", "minesweeper", "tetris"]
RELEASES = {"0.1.0": GAMES, "0.2.0": ["sketch", *GAMES]}
COLOUR = re.compile(r'"#[0-9a-f]{6}"')
every_stage = pytest.mark.parametrize(
    "lesson, release",
    [
        pytest.param(lesson, release, id=f"{release}-{game}-{lesson.number}")
        for release, games in RELEASES.items()
        for game in games
        for lesson in lessons(game)
    ],
)


def released(game, number, release):
    with zipfile.ZipFile(KIT / "lessons" / "released" / f"{release}.zip") as stages:
        stage = stages.read(f"{game}/{number:02}.py").decode()
    return labelled(stage, lessons(game)[number - 1])


def personal(source):
    """Return a file with colours of their own, and a line of theirs in each `draw`."""
    source = COLOUR.sub(lambda colour: colour[0][:-2] + 'e"', source)
    wipe = '    canvas.delete("all")\n'
    return source.replace(wipe, f'{wipe}    canvas.create_text(9, 9, text="Ada")\n')


def to_the_end(source, lesson):
    """Return a file carried to the last lesson, with each new task done."""
    for later in lessons(lesson.game)[lesson.number :]:
        carried = carry(source, later)
        assert not carried.clashes
        source = replace(carried.source, later.source(), [t.name for t in later.tasks])
    return source


@every_stage
def test_a_file_passes_as_it_is_and_gets_todays_given_code(lesson, release, screen):
    game = lesson.game
    save(released(game, lesson.number, release), game)
    now = moves.go_on(game, check=check).lesson
    assert now.number == min(lesson.number + 1, len(lessons(game)))
    if now != lesson:
        given = texts(starter_of(now))
        for name in [*tasks_up_to(game, now.number), "__doc__"]:
            given.pop(name, None)
        assert given.items() <= texts(saved(game)).items()


@every_stage
def test_their_colours_and_lines_last_to_the_end(lesson, release, screen):
    game, mine = lesson.game, personal(released(lesson.game, lesson.number, release))
    last = lessons(game)[-1]
    source = to_the_end(mine, lesson)
    colours = {
        name: text
        for name, text in texts(mine).items()
        if name.isupper() and COLOUR.search(text)
    }
    assert colours and colours.items() <= texts(source).items()
    assert source.count('"Ada"') == mine.count('"Ada"')
    if lesson != last and game in GAMES:  # so `draw` calls all that it does today
        assert used_names(texts(last.source())["draw"]) <= used_names(
            texts(source)["draw"]
        )
    save(labelled(source, last), game)
    assert moves.go_on(game, check=check).lesson == last  # or it refuses


@pytest.mark.parametrize(
    "game, number, old, new",
    [
        ("snake", 2, "radius, fill=BACKGROUND", 'radius, fill="red"'),
        ("snake", 5, "fill=TEXT_COLOUR", 'fill="gold"'),
        ("snake", 6, "fill=SNAKE_COLOUR", 'fill="gold"'),
        ("minesweeper", 5, '"Helvetica", -14', '"Courier", -14'),
        ("minesweeper", 6, "hem], fill=DANGER_COLOUR", 'hem], fill="gold"'),
        ("tetris", 7, "GAME OVER", "OH NO"),
        ("tetris", 7, "PAUSED", "TEA BREAK"),
        ("tetris", 7, "Space: drop", "Space: slam"),
        ("tetris", 7, 'fill="white"', 'fill="gold"'),
    ],
)
def test_a_change_to_a_drawing_that_is_now_different_is_kept(game, number, old, new):
    source = released(game, number, "0.2.0")
    assert old in source
    assert new in to_the_end(source.replace(old, new), lessons(game)[number - 1])


def test_their_line_stays_where_only_the_new_drawing_would_clash_with_it():
    old = "draw_well(canvas, game.well)"
    mine = released("tetris", 7, "0.2.0").replace(old, "draw_mine(canvas, game.well)")
    source = to_the_end(mine, lessons("tetris")[6])
    assert "draw_mine(canvas, game.well)" in texts(source)["draw"]


def test_polish_that_they_took_out_of_todays_drawing_stays_out():
    lesson = lessons("minesweeper")[7]
    mine = lesson.source_before().replace("    draw_bevels(canvas, game)\n", "")
    assert "draw_bevels" not in texts(carry(mine, lesson).source)["draw"]


def test_their_own_function_makes_room_for_one_that_an_earlier_lesson_now_gives():
    mine = "def draw_grid(canvas):\n    pass\n\n\ndef main("
    source = released("tetris", 7, "0.2.0").replace("def main(", mine)
    lesson = lessons("tetris")[7]
    carried = carry(source, lesson)
    assert carried.renamed == {"draw_grid": "my_draw_grid"}
    assert texts(carried.source)["draw_grid"] == texts(lesson.source())["draw_grid"]


def test_a_change_to_todays_drawing_is_not_taken_for_a_function_of_their_own():
    lesson = lessons("tetris")[7]
    carried = carry(lesson.source_before().replace('"white", 0.5', '"gold", 1'), lesson)
    assert not carried.renamed and '"gold", 1' in texts(carried.source)["draw_bevels"]


@pytest.mark.parametrize("name", RULES)
def test_a_projects_answers_work_in_a_game_from_the_last_release(name, screen):
    lesson = last_lesson(name)
    game = labelled(released(lesson.game, lesson.number - 1, "0.2.0"), lesson)
    for listing in listings(PAGES / f"{name}.md"):
        result = check(as_program(name, with_answer(game, listing)))
        assert result.passed, result.failure.advice


@pytest.mark.parametrize("name", ["rocks", "ghost", "hold"])
def test_a_projects_answers_work_as_lines_added_to_todays_draw(name, screen):
    """The answers give the whole of a plain `draw`. A student adds to a fuller one."""
    lesson = last_lesson(name)
    plain = texts(released(lesson.game, lesson.number - 1, "0.2.0"))["draw"]
    for listing in listings(PAGES / f"{name}.md"):
        theirs = texts(listing).get("draw", plain)
        draw, clashes = merge(plain, theirs, texts(lesson.source())["draw"])
        source = with_answer(with_answer(starter(name), listing), draw)
        result = check(as_program(name, source))
        assert not clashes and result.passed, result.failure


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize(
    "game, number, task",
    [("snake", 5, "step"), ("minesweeper", 6, "toggle_flag"), ("tetris", 7, "on_key")],
)
def test_jumping_on_from_a_wrong_answer_costs_only_that(
    game, number, task, release, screen
):
    mine = personal(released(game, number, release))
    wrong = texts(mine)[task].split("\n")[0] + "\n    print(never_set)"
    save(replace(mine, wrong, [task]), game)
    moves.start(game, number + 1, check=check)
    assert filled_in(program_of(game)) == [task]
    assert saved(game).count('"Ada"') == mine.count('"Ada"')


def test_a_slip_in_given_code_costs_the_points_that_it_does_in_todays(tmp_path, screen):
    old, new = released("snake", 6, "0.2.0"), marker.stage(6)
    files = {
        "Old.py": marker.without_colon(old, "draw_text"),
        "New.py": marker.without_colon(new, "draw_text"),
    }
    lines = marker.marked(tmp_path / "class", files)
    assert [line["Points"] for line in lines.values()] == [str(marker.ALL)] * 2
