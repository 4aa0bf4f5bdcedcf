"""The `quiz` command: questions on a student's own code."""

import secrets
import sys

from coach.cli.checking import checked_game, mend_first
from coach.cli.naming import (
    Parser,
    game_or_latest,
    typed,
)
from coach.judge.checker import once
from coach.questions.as_text import board_text, question_text
from coach.questions.question import BOARD, Marked
from coach.questions.quiz import RECORDED, Quiz
from coach.verdict.as_text import indented, wrap
from coach.verdict.results import Failure
from coach.work import projects
from coach.work.folder import folder
from words import plural


def take_answer(quiz: Quiz) -> Marked:
    """Read an answer. A person is asked until they give one; a script has one line."""
    while True:
        marked = quiz.answer(input("Your answer: "))
        if marked.is_an_answer or not sys.stdin.isatty():
            return marked
        print(wrap(f"{marked.says} If you are stuck, type: no idea"))


def ask_all(quiz: Quiz) -> bool:
    """Ask a round's questions. Return False if the input ends before they do."""
    while question := quiz.next():
        if len(quiz.asked) == 1:
            print(wrap(RECORDED))
        place = f"Question {len(quiz.asked)} of {quiz.length}"
        about = f"{question.task}, from lesson {question.lesson}"
        print(f"\n{place}. {question.kind.capitalize()}: {about}\n")
        print(f"{question_text(question)}\n")
        try:
            marked = take_answer(quiz)
        except EOFError:
            print("\nStopped, with this question unanswered.")
            return False
        if not marked.is_an_answer:
            print(f"\n{wrap(marked.says)}\nThis question is left unanswered.")
            quiz.pass_over()
            continue
        print("\nRight!" if marked.right else f"\n{wrap('Not quite. ' + marked.says)}")
        if question.answer_by == BOARD and not marked.right:
            print(f"\n{indented(board_text(question.key.value))}")
    return True


def quiz(words: list[str]) -> int:
    parser = Parser()
    parser.add_argument("game", nargs="?", default="")
    parser.add_argument("--seed", type=int, default=secrets.randbits(32))
    parser.add_argument("--practise", "--practice", action="store_true")
    options = parser.parse_args(words)
    projects.recall(folder())
    game = game_or_latest(options.game)
    checked = checked_game(game)
    if checked.result.problem and not checked.result.runs:
        print(mend_first(checked, checked.result.problem))
        return 1
    asking = Quiz(
        once(), checked.program, checked.result, options.seed, options.practise
    )
    try:
        if not ask_all(asking):
            return 1
    except Failure as failure:
        print(mend_first(checked, failure))
        return 1
    if not asking.marks:
        print("There is nothing to ask yet. Questions are about tasks that pass.")
        print(f"To see how yours stand: {typed(f'check {game}')}")
        return 1
    right = sum(marked.right for marked in asking.marks)
    answered = sum(marked.is_an_answer for marked in asking.marks)
    print(f"\nYou got {right} of {answered}." if answered else "")
    if left := len(asking.marks) - answered:
        print(f"{plural(left, 'question')} had no answer that could be read.")
    print(f"For more, from any lesson: {typed(f'quiz {game} --practise')}")
    return 0 if right == len(asking.marks) else 1
