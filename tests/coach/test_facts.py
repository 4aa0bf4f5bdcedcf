"""The record of answers, hints and code from elsewhere, in a history and a hand-in."""

import pytest

from coach.course import lessons
from coach.source.definitions import texts
from coach.source.program import read_program
from coach.work import facts, hints, history, moves
from coach.work.facts import Fact
from coach.work.hand_in import hand_in
from learner import check_game, save, saved, stage, with_function

pytestmark = pytest.mark.usefixtures("borrowed_child")
FIRST_TASK = lessons("snake")[0].tasks[0].name
SOME = [
    Fact(facts.ANSWERED, 1, FIRST_TASK, "the edge\nof it", "predict", right=True),
    Fact(facts.HINT, 1, FIRST_TASK, level=2),
    Fact(facts.OPENED, 1, FIRST_TASK),
    Fact(facts.PASTED, 1, FIRST_TASK, lines=7),
]


@pytest.fixture
def path(tmp_path):
    return moves.start("snake", work=tmp_path / "work").path


def timeless(found):
    return [fact._replace(time=0) for fact in found]


def test_facts_share_the_history_with_versions_and_disturb_none(path):
    before = history.versions(path)
    for fact in SOME:
        facts.record(path, fact)
    assert history.versions(path) == before
    found = facts.facts_of(read_program(path))
    assert timeless(found) == SOME
    assert all(fact.time >= before[0].time for fact in found)


def test_only_the_first_try_and_the_first_look_count(path):
    wrong = Fact(facts.ANSWERED, 1, question=facts.PAGE, key="a")
    other = wrong._replace(key="b", right=True)
    for fact in [wrong, wrong._replace(right=True), other, *SOME, *SOME]:
        facts.record(path, fact)
    assert timeless(facts.kept(path)) == [wrong, other, *SOME, SOME[0], SOME[3]]


def test_a_hand_in_carries_the_record_once_and_is_the_same_program(path, tmp_path):
    for fact in SOME:
        facts.record(path, fact)
    copy = read_program(hand_in(read_program(path), "Ada", tmp_path / "in"))
    assert facts.facts_of(copy) == facts.kept(path)
    own_lines = path.read_text("utf-8").split("\n")
    assert facts.without_record(copy.source).split("\n")[1:] == own_lines[1:]
    compile(copy.source, "copy", "exec")
    path.write_text(copy.source, "utf-8")
    again = read_program(hand_in(read_program(path), "Ada", tmp_path / "in"))
    assert (again.path, len(facts.facts_of(again))) == (copy.path, len(SOME))


@pytest.mark.parametrize(
    "line",
    [
        '{"fact":"hint","les',
        '{"fact":"hint","lesson":"one"}',
        '{"fact":"sneezed","lesson":1}',
        '{"fact":"hint","lesson":1,"time":99999999999999999}',
        '["fact"]',
        '"fact"',
    ],
)
def test_a_damaged_fact_costs_only_itself(path, line):
    with history.log_of(path).open("a") as log:
        log.write(f"\n{line}")
    facts.record(path, SOME[1])
    assert timeless(facts.kept(path)) == [SOME[1]]
    assert len(history.versions(path)) == 1


def test_the_commands_record_hints_and_what_another_program_saves():
    path = moves.start("snake", 3).path
    for _ in range(2):
        hints.hint(check_game("snake"))
    answer = texts(stage("snake", 3))["on_key"]
    save(with_function(saved("snake"), answer), "snake")
    check_game("snake")
    check_game("snake")
    assert timeless(facts.kept(path)) == [
        Fact(facts.HINT, 3, "on_key", level=1),
        Fact(facts.HINT, 3, "on_key", level=2),
        Fact(facts.ARRIVED, 3, "on_key", lines=8),
    ]


def test_the_last_stage_copied_over_a_file_arrives_in_every_task():
    path = moves.start("snake").path
    save(stage("snake", 6), "snake")
    check_game("snake")
    tasks = {task.name for lesson in lessons("snake")[:6] for task in lesson.tasks}
    assert {fact.task for fact in facts.kept(path)} == tasks


def test_the_kits_own_moves_and_an_old_copy_are_not_arrivals():
    path = moves.start("snake", 2).path
    for number in 5, 1, 3:
        moves.start("snake", number, anyway=True)
        check_game("snake")
    save(history.versions(path)[0].source, "snake")
    check_game("snake")
    assert facts.kept(path) == []
