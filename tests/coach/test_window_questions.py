"""The three questions that end a lesson, and Practise, in the course window."""

import pytest

import window_driver
from answering import answer, ask_for, click_cell
from coach.course import lessons
from coach.page.boards import cells_of
from coach.questions.ideas import BREAK_IT, FIND_THE_BUG, KINDS, PREDICT, TRACE
from coach.source.starters import fresh_file
from coach.work import facts
from coach.work.folder import file_of
from learner import save, saved, stage

opened = window_driver.opened


def answers_kept(game):
    return [f.right for f in facts.kept(file_of(game)) if f.fact == facts.ANSWERED]


def asked(opened, game, number):
    save(stage(game, number), game)
    student = opened()
    student.click("Three questions on your code")
    student.sees("Check", "Your first try is recorded for your teacher")
    return student


def test_a_lesson_ends_with_three_questions_which_are_not_offered_again(opened):
    student = asked(opened, "tetris", 6)
    for _ in range(3):
        student.sees("Check")
        assert "The answer is" not in student.text()
        answer(student)
        student.press("Return")
    student.sees("You got 3 of 3")
    student.wait_for(lambda: answers_kept("tetris") == [True] * 3)
    student.press("Return")
    student.sees("Next lesson: ")
    student.close()
    student.wait_for(lambda: student.closed)
    opened().sees("Next lesson: ")


def test_next_lesson_does_not_wait_for_them(opened):
    save(stage("snake", 2), "snake")
    student = opened()
    student.sees("Three questions")
    student.click("Next lesson")
    student.sees("Snake 3")
    assert not answers_kept("snake")


@pytest.mark.parametrize("by_mouse", [False, True])
def test_each_kind_takes_a_right_answer_but_not_a_blank_one(opened, by_mouse):
    student = asked(opened, "tetris", 6)
    for kind in KINDS:
        screen = ask_for(student, kind, "clear_lines")
        student.press("Control-Return")
        student.sees("Give an answer first")
        answer(student, by_mouse=by_mouse)
        assert [marked.right for marked in screen.quiz.marks] == [True], kind
    student.wait_for(lambda: answers_kept("tetris") == [True] * 4)


def test_text_that_is_no_answer_is_asked_for_again_and_not_recorded(opened):
    student = asked(opened, "tetris", 6)
    screen = ask_for(student, PREDICT, "is_full")
    student.type("banana\n")
    student.sees("cannot be read as an answer")
    assert not screen.quiz.marks and not answers_kept("tetris")
    screen.foot.entry.delete(0, "end")
    answer(student)
    student.wait_for(lambda: answers_kept("tetris") == [True])


def test_a_wrong_answer_opens_the_stepper_where_it_matters(opened):
    student = asked(opened, "minesweeper", 5)
    for kind in TRACE, FIND_THE_BUG, BREAK_IT:
        screen = ask_for(student, kind, "flood_fill")
        question, stepper = screen.question, screen.stepper
        answer(student, is_right=False)
        student.sees("Not quite", "Try another", "Step ")
        student.stops_seeing("Recording")
        assert question.code in stepper.trace.source
        lines = [step.line for step in stepper.trace.steps[: stepper.number]]
        assert lines.count(question.stop.line) == question.stop.visit
    student.press("Control-Return")
    student.sees("Check")
    assert screen.question.kind == BREAK_IT and screen.question != question
    student.wait_for(lambda: answers_kept("minesweeper") == [False] * 3)
    assert saved("minesweeper") == stage("minesweeper", 5)


def test_the_stepper_opens_where_a_cell_that_was_left_out_changes(opened):
    student = asked(opened, "minesweeper", 5)
    screen = ask_for(student, PREDICT, "flood_fill")
    start = eval(screen.question.setup.calls[0].partition(",")[2][:-1])
    left_out = min(screen.question.key.value - {start})
    for cell in screen.question.key.value - {left_out}:
        click_cell(student, screen.scene.picker.board, cell)
    student.click("Check")
    student.sees("Not quite", "Step ")
    student.stops_seeing("Recording")
    steps, number = screen.stepper.trace.steps, screen.stepper.number
    assert cells_of(steps[number - 1].board)[left_out] == "."
    assert cells_of(steps[number].board)[left_out].isdigit()


def test_practise_asks_about_earlier_lessons_or_says_why_it_cannot(opened):
    save(fresh_file(lessons("snake")[2]), "snake")
    student = opened()
    student.sees("Your task")
    student.choose("Practise")
    student.sees("Check", "from lesson")
    student.press("Escape")
    student.type("not python at all")
    student.press("Control-p")
    student.sees("There is nothing to ask yet")
