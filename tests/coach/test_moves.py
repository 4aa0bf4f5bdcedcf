"""start and next keep what a student has made, or say first what would go."""

import pytest

from coach.judge.checker import check
from coach.source.definitions import texts
from coach.source.program import Refusal, read_program
from coach.source.starters import FILLED_IN, filled_in, with_list
from coach.work import history, moves
from coach.work.copying import copy_work
from coach.work.folder import choose_folder, file_of, folder, program_of
from coach.work.hand_in import hand_in
from learner import check_game, kept, learn, save, saved, stage, with_function

MY_MASK = "def to_mask(p):\n\treturn int(p.translate({64: '1', 46: '0'}), 2)"
MY_FITS = "def fits(game, piece):\n    return True  # half done"
MY_MOVE = texts(stage("tetris", 3))["move"] + "  # my own"

pytestmark = pytest.mark.usefixtures("screen", "borrowed_child")


def said(move):
    return " ".join(move.notes)


def jump(*numbers):
    for number in numbers:
        moves.start("tetris", number)


def test_start_leaves_a_file_alone():
    save(source := stage("tetris", 3) + "oops(")
    assert not moves.start("tetris").changed
    assert not moves.start("tetris", 3).changed
    with pytest.raises(moves.NotYet):
        moves.start("tetris", 5)
    assert saved() == source


def test_a_field_of_their_own_outlasts_a_new_game_class():
    source = stage("snake", 4).replace(
        "score: int = 0", "score: int = 0\n    eaten: int = 0"
    )
    count = "game.score += FOOD_POINTS\n        game.eaten += 1"
    save(source.replace("game.score += FOOD_POINTS", count), "snake")
    moves.go_on("snake")
    game = texts(saved("snake"))["Game"]
    assert "eaten: int = 0" in game and "status: str" in game
    assert check_game("snake").result.stuck.lesson.number == 5


def test_a_clash_is_told_before_the_file_changes():
    mine = 'score: int = 0\n    status: str = "mine"\n    eaten: int = 0'
    source = stage("snake", 2).replace(
        "    heading: Heading\n", f"    heading: Heading\n    {mine}\n"
    )
    first = texts(source)["new_game"].split("\n")[-1]
    save(
        source := source.replace(first, first.replace("heading)", "heading, 5)")),
        "snake",
    )
    done = learn("next")
    assert done.returncode == 1 and saved("snake") == source
    assert "has not been changed" in done.said and "heading, 5)" in done.said
    assert learn("next", "--anyway").returncode == 0
    assert "heading, 5)" not in saved("snake") and "eaten" in saved("snake")
    assert source in kept("snake")


def test_a_line_that_would_break_is_told_before_the_file_changes():
    source = stage("snake", 2).replace(
        "    heading: Heading\n", "    heading: Heading\n    age: int = 0\n"
    )
    use = "    assert len(vars(game)) == 5\n    game.snake.pop()"
    save(source := source.replace("    game.snake.pop()", use), "snake")
    with pytest.raises(moves.Clash, match="would stop working|does not work with"):
        moves.go_on("snake")
    assert saved("snake") == source


def test_a_helper_with_a_name_that_the_lesson_needs_is_renamed():
    helper = "def lock(number):\n    return number\n\n\ndef main("
    source = stage("tetris", 3).replace("def main(", helper)
    save(source.replace("piece.row + down", "piece.row + lock(down)"))
    assert "yours is now my_lock" in said(moves.go_on("tetris"))
    assert "my_lock(down)" in saved()
    assert check_game("tetris").result.stuck.task.name == "fits"


def test_catching_up_keeps_what_passes_and_says_what_it_filled_in():
    source = with_function(stage("tetris", 2), MY_MASK)
    source = with_function(source, "def mask_cells(m, t, l):\n    return []  # stuck")
    source = source.replace("colour_of(shape.kind))", "colour_of(shape.kind))  # mine")
    save(source)
    move = moves.start("tetris", 4)
    assert move.notes[0].endswith(": mask_cells, move, tick, on_key.")
    assert MY_MASK in saved() and "# mine" in saved()
    assert source in kept()
    assert check_game("tetris").result.stuck.lesson.number == 4


def test_what_the_kit_filled_in_is_not_progress_until_it_is_rewritten():
    learn("start", "snake", 7)
    status = learn("status").said
    assert "finished" not in status and "18 tasks filled in by the kit" in status
    assert "Filled in by the kit: draw_cell," in learn("check").said
    mine = saved("snake").replace("(-down, -across)", "(0 - down, 0 - across)")
    save(mine.replace("game.snake[:-1]  #", "game.snake[ :-1 ]  # mine,"), "snake")
    filled = check_game("snake").verdict.standing.filled
    assert "opposite" not in filled and "hits_body" in filled


HARMLESS_EDITS = {
    "the comment goes": (f"    {FILLED_IN}\n", ""),
    "the comment changes": (FILLED_IN, "# mine"),
    "the list goes": ("# The kit filled in:", "#"),
    "tabs": ("    ", "\t"),
    "a docstring": ('    """Draw', '    """I draw'),
    "a stray line": ("\n\ndef draw_badge", "\n0\n\ndef draw_badge"),
}


@pytest.mark.parametrize("edit", HARMLESS_EDITS)
def test_a_task_is_filled_in_until_its_code_differs(edit):
    moves.start("snake", 2)
    old, new = HARMLESS_EDITS[edit]
    assert old in saved("snake")
    save(saved("snake").replace(old, new), "snake")
    assert filled_in(program_of("snake")) == ["draw_cell", "draw_badge", "draw_wall"]
    moves.start("snake", 3)
    assert "draw_cell" in filled_in(program_of("snake"))
    assert "# The kit filled in: draw_cell, " in saved("snake")


@pytest.mark.parametrize("has_list", [True, False], ids=["now", "release 0.2.0"])
def test_reworking_what_was_filled_in_makes_it_theirs_for_good(has_list):
    jump(4)
    source = saved() if has_list else with_list(saved(), [])
    answers = texts(stage("tetris", 4))
    for task in program_of("tetris").lesson.tasks:
        source = with_function(source, answers[task.name])
    save(with_function(source, f"{answers['move']}\n    {FILLED_IN}"))
    assert "move" not in filled_in(program_of("tetris"))
    moves.go_on("tetris")
    filled = filled_in(program_of("tetris"))
    assert "move" not in filled and "mask_cells" in filled
    assert FILLED_IN not in texts(saved())["move"]


def test_the_record_of_what_was_filled_in_outlasts_a_reworking_lesson():
    jump(4)
    save(with_function(saved(), texts(stage("tetris", 4))["fits"]))
    assert FILLED_IN in texts(saved())["move"]
    assert "fits" not in check_game("tetris").verdict.standing.filled
    assert "move" in check_game("tetris").verdict.standing.filled


def test_going_back_and_forward_again_restores_everything():
    save(second := with_function(stage("tetris", 2), MY_MASK))
    jump(4)
    save(fourth := with_function(saved(), MY_FITS) + "# a loose comment\n")
    jump(2)
    assert saved() == second
    assert check_game("tetris").offer is None
    jump(4)
    assert saved() == fourth


def test_going_back_to_a_skipped_lesson_keeps_their_earlier_code():
    save(before := with_function(stage("tetris", 5), MY_MASK) + "# a loose comment\n")
    jump(3)
    assert MY_MASK in saved() and "def turn" not in saved()
    assert check_game("tetris").result.stuck.task.name == "move"
    jump(5)
    assert saved() == before


@pytest.mark.parametrize("route", [(1, 4), (3, 2, 4), (4, 3, 2, 3, 4)])
def test_a_change_made_after_going_back_stays_on_the_way_forward(route):
    save(stage("tetris", 2))
    jump(3, 4, 2)
    save(with_function(saved(), MY_MASK).replace("ROWS = 20", "ROWS = 16"))
    jump(*route)
    assert MY_MASK in saved() and "ROWS = 16" in saved()


def test_a_skipped_task_that_they_go_back_to_do_stays_theirs():
    jump(2, 4, 3)
    save(with_function(saved(), MY_MOVE))
    jump(4)
    assert "# my own" in saved() and FILLED_IN not in texts(saved())["move"]


def test_a_revision_that_clashes_with_their_later_work_is_told_first():
    jump(2, 3)
    save(later := saved().replace("ROWS = 20", "ROWS = 16"))
    jump(2)
    save(revised := saved().replace("ROWS = 20", "ROWS = 18"))
    with pytest.raises(moves.Clash, match="clashes with your own work"):
        jump(3)
    moves.start("tetris", 3, anyway=True)
    assert saved() == later and revised in kept()


def test_a_fresh_start_does_not_bring_back_old_answers():
    save(stage("tetris", 2))
    moves.go_on("tetris")
    jump(2)
    file_of("tetris").unlink()
    assert moves.start("tetris").offer.lesson == 3
    save(stage("tetris", 1))
    assert check_game("tetris").offer is None
    moves.go_on("tetris")
    assert "Write your code here" in texts(saved())["to_mask"]
    assert stage("tetris", 2) in kept()


def test_a_save_during_the_move_is_not_overwritten():
    save(stage("tetris", 1))

    def check_while_they_save(program):
        save(stage("tetris", 1) + "# just typed\n")
        return check(program)

    with pytest.raises(Refusal, match="saved again"):
        moves.go_on("tetris", check=check_while_they_save)
    assert "# just typed" in saved()


def test_start_brings_back_a_file_that_was_emptied():
    save(source := stage("tetris", 3) + "# mine\n")
    check_game("tetris")
    save("")
    check_game("tetris")
    assert "was empty" in said(moves.start("tetris"))
    assert saved() == source


def test_without_a_display_a_stub_with_a_comment_is_still_filled_in(monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    moves.start("snake")
    save(saved("snake").replace("# Write your code here.", "# no idea"), "snake")
    assert "draw_cell, draw_badge, draw_wall" in said(moves.start("snake", 2))


def test_handing_in_names_the_copy_and_overwrites_nobody(tmp_path):
    save(stage("tetris", 2))
    first = hand_in(program_of("tetris"), " Zoé\n O'Neil/../x ", tmp_path)
    assert first == tmp_path / "Zoé_O'Neil_x_tetris.py"
    assert read_program(first).name == "Zoé O'Neil/../x"
    save(stage("tetris", 3))
    assert hand_in(program_of("tetris"), "Zoé O'Neil x", tmp_path) != first
    assert read_program(first).number == 2
    save(stage("tetris", 2))
    third = hand_in(program_of("tetris"), "Zoé O'Neil x", tmp_path)
    assert third.name.endswith("_3.py") and " UTC\n" in third.read_text("utf-8")
    assert hand_in(program_of("tetris"), "Zoé O'Neil x", tmp_path) == third
    with pytest.raises(Refusal, match="your name"):
        hand_in(program_of("tetris"), " ", tmp_path)


def test_a_new_folder_is_remembered_and_gets_the_history(tmp_path, monkeypatch):
    jump(1, 2)
    before = history.versions(file_of("tetris"))
    (tmp_path / "clé").mkdir()
    copy_work(folder(), tmp_path / "clé")
    monkeypatch.setenv("GRIDCADE_WORK", "elsewhere")
    choose_folder(tmp_path / "clé")
    monkeypatch.delenv("GRIDCADE_WORK")
    assert folder() == tmp_path / "clé"
    assert history.versions(file_of("tetris")) == before and saved()
