"""What the course window records, and the questions that take an answer first."""

from tkinter import ttk

import pytest

import window_driver
from coach.page.predictions import is_same_value
from coach.source.definitions import split_function, texts
from coach.window.editor.document import Document
from coach.window.lesson.prediction import GuessBoard
from coach.work import facts, moves
from coach.work.facts import Fact
from coach.work.folder import file_of
from learner import check_game, save, saved, stage, with_function

pytestmark = pytest.mark.usefixtures("borrowed_child")
opened = window_driver.opened
ON_KEY = texts(stage("snake", 3))["on_key"]


def record():
    return [fact._replace(time=0, key="") for fact in facts.kept(file_of("snake"))]


def at_lesson(opened, number):
    moves.start("snake", number)
    student = opened()
    student.sees("Your task")
    return student


def test_hints_and_opened_answers_are_recorded_and_the_window_says_so(opened):
    student = at_lesson(opened, 3)
    assert facts.IN_SHORT in student.page
    student.press("F1", "F1")
    for words in "▾ Hint 1", "▸ Hint 1", "▸ Answer", "▸ The whole file":
        student.click_on_page(words)
    student.wait_for(lambda: len(record()) == 4)
    assert record() == [
        Fact(facts.HINT, 3, "on_key", level=1),
        Fact(facts.HINT, 3, "on_key", level=2),
        Fact(facts.OPENED, 3, "on_key"),
        Fact(facts.OPENED, 3),
    ]
    student.click_on_page("Who sees it")
    student.sees("Your teacher sees this", "None of it costs points")


def test_a_paste_is_recorded_but_not_their_own_code_or_their_typing(opened):
    student = at_lesson(opened, 3)
    student.write("a = 1\nb = 2")
    student.press("Control-a", "Control-x", "Control-v", "Control-a")
    student.paste(ON_KEY)
    student.press("Control-z", "Control-y", "Control-s")
    student.sees("on_key works!")
    student.close()
    student.wait_for(lambda: student.closed)
    check_game("snake")
    lines = len(split_function(ON_KEY)[1].split("\n"))
    assert record() == [Fact(facts.PASTED, 3, "on_key", lines=lines)]


def test_another_programs_save_is_recorded_once_whether_the_window_is_open_or_not(
    opened,
):
    moves.start("snake", 3)
    save(with_function(saved("snake"), ON_KEY), "snake")
    student = opened()
    student.sees("Your task")
    save(with_function(saved("snake"), texts(stage("snake", 3))["opposite"]), "snake")
    student.sees("opposite works!")
    check_game("snake")
    assert record() == [
        Fact(facts.ARRIVED, 3, "on_key", lines=8),
        Fact(facts.ARRIVED, 3, "opposite", lines=2),
    ]


def test_typing_that_no_version_holds_did_not_arrive_from_outside():
    document = Document(moves.start("snake", 3).path)
    document.sync(with_function(document.open(), ON_KEY))  # and then the power fails
    Document(document.path).open()
    check_game("snake")
    assert record() == []


def test_a_board_takes_clicks_or_keys_before_it_shows_its_answer(opened):
    student = at_lesson(opened, 3)
    paper = student.workspace.guide.page.text
    assert "Open large" not in student.page
    _, second = [w for w in paper.winfo_children() if isinstance(w, GuessBoard)]
    student.click_on_page("Check my answer")
    assert "Give an answer first" in student.page
    first = [w for w in paper.winfo_children() if isinstance(w, GuessBoard)][-1]
    paper.see(first)
    student.wait_for(lambda: first.drawn)
    for cell in (1, 1), (1, 2):
        x, y = first.corner(cell)
        first.event_generate("<Button-1>", x=x + 5, y=y + 5)
    student.click_on_page("Check my answer")
    assert "You were right!" in student.page and "Open large" in student.page
    paper.see(second)
    student.wait_for(lambda: second.drawn)
    second.focus_force()
    student.press("Down", "space")
    assert second.picker.picked == {(1, 0)}
    student.press("Return")
    assert "Not quite" in student.page
    student.wait_for(lambda: len(record()) == 2)
    asked = Fact(facts.ANSWERED, 3, question=facts.PAGE)
    assert record() == [asked._replace(right=True), asked]


def test_a_question_in_words_opens_only_once_something_is_typed(opened):
    student = at_lesson(opened, 3)
    student.click_on_page("Compare")
    assert "Give an answer first" in student.page
    assert "It goes straight backwards" not in student.page
    student.widgets(ttk.Entry)[0].focus_force()
    student.type("it turns\n")
    assert "You said: it turns" in student.page
    assert "It goes straight backwards" in student.page
    assert record() == []


@pytest.mark.parametrize(
    "typed, value, is_right",
    [
        (" 1,5 ", "(1, 5)", True),
        ("true", "True", True),
        ("up", "'UP'", True),
        ("0, 2, 1", "Piece(index=0, row=2, column=1)", True),
        ("1 5", "(1, 5)", True),
        ("0,1 2,3", "[(0, 1), (2, 3)]", True),
        ("2 3 0 1", "{(0, 1), (2, 3)}", True),
        ("{(2, 3), (0, 1)}, 1", "({(0, 1), (2, 3)}, 1)", True),
        ("nothing", "[]", True),
        ("three", "3", True),
        ("2 3 0 1", "[(0, 1), (2, 3)]", False),
        ("(5, 1)", "(1, 5)", False),
        ("((((", "3", False),
    ],
)
def test_a_typed_value_need_not_be_spelled_as_python_does(typed, value, is_right):
    assert is_same_value(typed, value) == is_right
