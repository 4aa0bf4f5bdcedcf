"""Whatever is saved over a student's file, what they had can be brought back."""

import itertools
import re
import time
from random import Random

import pytest

from coach.course import lessons
from coach.source.definitions import replace, texts
from coach.source.program import Program, labelled, read_program
from coach.source.starters import fresh_file
from coach.verdict.results import DONE, Result, TaskResult
from coach.work import history, moves
from coach.work.folder import backups_of, file_of, folder, program_of
from coach.work.hand_in import furthest, hand_in
from learner import check_game, kept, learn, save, saved, stage, with_function

SNAKE = lessons("snake")
MINE = "def opposite(heading):\n    return (0 - heading[0], 0 - heading[1])"
MY_CELLS = "def free_cells(game):\n    return []  # half done"
THIRD = with_function(stage("snake", 3), MINE)

pytestmark = pytest.mark.usefixtures("screen", "borrowed_child")


def checked(source):
    save(source, "snake")
    return check_game("snake")


@pytest.mark.parametrize(
    "accident, words",
    [
        (fresh_file(SNAKE[2]), "`on_key` is back as it began, but it passed before"),
        (replace(THIRD, "", ["opposite"]), "`opposite` has gone"),
        ("print('hello')\n", "Most of your file has been deleted"),
        ("", "Most of your file has been deleted"),
    ],
    ids=["older copy", "function deleted", "pasted over", "emptied"],
)
def test_lost_work_is_noticed_and_comes_back(accident, words):
    checked(THIRD)
    checked(accident)
    done = learn("check")  # a second look must not forget it either
    assert words in done.said
    number = re.search(r"history snake (\d+)", done.said)[1]
    assert learn("history", "snake", number).returncode == 0
    assert saved("snake") == THIRD and accident in kept("snake")
    assert check_game("snake").offer is None


def test_a_reworked_task_that_goes_back_to_their_earlier_answer_is_noticed():
    save(THIRD.replace("game.snake.pop()", "del game.snake[-1]"), "snake")
    moves.go_on("snake")
    start = saved("snake")
    assert checked(start).offer is None
    done = replace(start, stage("snake", 4), [task.name for task in SNAKE[3].tasks])
    assert checked(done).result.passed
    assert checked(replace(done, start, ["move_snake"])).offer.source == done


def test_a_task_that_is_merely_wrong_is_not_called_lost():
    checked(THIRD)
    assert checked(THIRD.replace("0 - heading[0]", "heading[0]")).notes == []


def test_saves_from_an_old_window_and_a_new_one_are_both_kept():
    save(THIRD, "snake")
    moves.go_on("snake")
    checked(new := with_function(saved("snake"), MY_CELLS))
    stale = checked(old := THIRD + "# typed in the old window\n")
    assert stale.offer.source == new and "Both are kept" in stale.notes[-1]
    assert checked(new + "# more\n").offer is None
    assert {old, new} <= set(kept("snake"))


def test_next_from_an_old_copy_offers_the_work_that_it_does_not_merge():
    save(THIRD, "snake")
    moves.go_on("snake")
    checked(new := with_function(saved("snake"), MY_CELLS))
    save(THIRD + "# old window\n", "snake")
    assert moves.go_on("snake").offer.source == new
    assert "# old window" in saved("snake") and "half done" not in saved("snake")


def test_a_student_may_mean_to_stay_with_an_old_copy():
    save(THIRD, "snake")
    moves.go_on("snake")
    assert checked(THIRD).offer
    moves.start("snake", 3)
    assert check_game("snake").offer is None


@pytest.mark.parametrize("went_back", [False, True])
def test_a_classmates_file_never_gets_this_folders_work(went_back, tmp_path):
    save(THIRD, "snake")
    moves.go_on("snake")
    hand_in(program_of("snake"), "Owner", tmp_path)
    if went_back:
        moves.start("snake", 2)
    theirs = checked(labelled(stage("snake", 2), SNAKE[1], "Bo", "c0ffee"))
    assert theirs.offer is None and furthest(theirs.program) is None
    assert moves.go_on("snake").offer is None
    assert "Write your code here" in texts(saved("snake"))["opposite"]
    moves.start("snake", 4)
    assert MINE not in saved("snake")
    assert program_of("snake")[4:7] == ("Bo", True, "c0ffee")


def test_their_own_hand_in_is_their_own(tmp_path):
    checked(stage("snake", 2))
    copy = hand_in(program_of("snake"), "Ada", tmp_path).read_text(encoding="utf-8")
    checked(THIRD)
    assert checked(copy).offer.source == THIRD


@pytest.mark.parametrize("way", ["jump", "stale save"])
def test_handing_in_an_earlier_lesson_offers_the_furthest(way):
    checked(stage("snake", 2))
    checked(THIRD)
    assert furthest(program_of("snake")) is None
    if way == "jump":
        moves.start("snake", 2)
    else:
        save(stage("snake", 2), "snake")
    assert furthest(program_of("snake")).source == THIRD


def test_the_list_has_time_lesson_and_what_passed_newest_first():
    learn("start", "snake", 3)
    checked(with_function(saved("snake"), MINE))
    _, newest, oldest, *_ = learn("history", "snake").stdout.splitlines()
    day = time.strftime("%Y")
    assert re.fullmatch(rf" +2  {day}.* 3  checked +opposite; 6 filled in.*", newest)
    assert re.fullmatch(rf" +1  {day}.* 3  started +not checked", oldest)
    assert learn("history", "snake", 3).returncode == 2


def test_a_deleted_or_unreadable_file_can_be_brought_back():
    checked(THIRD)
    file_of("snake").unlink()
    assert "history snake" in learn("check", "snake").said
    learn("history", "snake", 1)
    file_of("snake").write_bytes(garbled := "é".encode("utf-16"))
    learn("history", "snake", 1)
    assert saved("snake") == THIRD
    assert garbled in [path.read_bytes() for path in folder().rglob("*.py")]


def test_the_backups_of_the_first_release_are_in_the_history():
    backups = backups_of(save(stage("snake", 2), "snake"))
    files = {
        "snake-earlier-1/lesson01-1.py": stage("snake", 1) + "# long ago\n",
        "snake/lesson02-9.py": stage("snake", 2),
        "snake/lesson03-10.py": THIRD,
        "snake/latest.py": stage("snake", 2),  # they had gone back
        "snake/unfinished.py": stage("snake", 2) + "oops(\n",
    }
    for name, source in files.items():
        (backups.parent / name).parent.mkdir(parents=True, exist_ok=True)
        (backups.parent / name).write_bytes(source.replace("\n", "\r\n").encode())
    assert kept("snake") == list(files.values())
    moves.go_on("snake")
    assert saved("snake") == THIRD
    assert kept("snake")[:5] == list(files.values())


def test_a_line_cut_short_by_a_crash_spoils_no_other():
    checked(THIRD)
    log = history.log_of(file_of("snake"))
    log.write_bytes(log.read_bytes() + log.read_bytes()[:500])
    checked(later := THIRD + "# later\n")
    assert kept("snake") == [THIRD, later]


def test_every_version_comes_back_letter_for_letter():
    dice, path, sources = Random(1), save(THIRD, "snake"), [THIRD]
    for number in range(60):
        lines = sources[-1].split("\n")
        start = dice.randrange(1, len(lines))
        lines[start : start + dice.randrange(4)] = [
            f'é\t"{number}\u2028 '
        ] * dice.randint(1, 3)
        sources.append("\n".join(lines))
    for source in sources:
        history.keep(Program(path, source, "snake", 3), history.CHECKED)
    assert kept("snake") == sources


def test_typing_is_thinned_but_no_passing_answer_is(monkeypatch):
    clock, lesson = itertools.count(1e9, 0.25), SNAKE[2]
    monkeypatch.setattr(time, "time", lambda: next(clock))
    program, answers = read_program(save(THIRD, "snake")), []
    passing = Result([TaskResult(lesson, lesson.tasks[1], DONE, None, [])], None)
    for key in range(300):
        source = THIRD.replace(MINE, f"{MINE}  # {key // 100}") + "#" * key
        answers.append(texts(source)["opposite"])
        history.keep(program._replace(source=source), history.TYPED, passing)
    found = kept("snake")
    assert {texts(source)["opposite"] for source in found} == set(answers)
    assert len(found) < 15
    assert history.log_of(program.path).stat().st_size < 2 * len(THIRD)
