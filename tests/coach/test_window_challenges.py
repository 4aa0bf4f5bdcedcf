"""Challenges, from the student's window to what their teacher is shown."""

import csv
import io

import window_driver
from coach.classroom.room.rows import Row
from coach.verdict.challenges import CLAIMED, PASSED
from coach.work import facts
from coach.work.facts import Fact
from coach.work.facts.challenges import ticks
from coach.work.folder import file_of, program_of
from coach.work.hand_in import hand_in
from learner import learn, save, saved, stage

opened = window_driver.opened


def ticked(game):
    return ticks(facts.kept(file_of(game)))


def at_the_challenges(opened, game, number):
    save(stage(game, number), game)
    student = opened()
    student.sees(f"Lesson {number} is done!", "This lesson has 2 challenges")
    student.click("Challenges")
    return student


def test_a_challenge_is_ticked_as_they_type_and_outlasts_next_lesson(opened):
    student = at_the_challenges(opened, "snake", 2)
    student.sees("Challenge: Ten steps a second", "A step takes 150 milliseconds")
    assert "A step takes 150" in student.page and not ticked("snake")
    student.press("Home", "Shift-End")
    student.type("INTERVAL = 100")
    student.sees("Challenge done: Ten steps a second", "Challenge: A longer snake")
    assert "Done. Its check passed." in student.page
    student.wait_for(lambda: ticked("snake") == {(2, 1): PASSED})
    student.press("Control-Return")
    student.sees("The snake starts 2 cells long.")
    student.press("Control-n")  # one that is not done is no bar
    student.sees("Snake 3")
    student.wait_for(lambda: student.workspace.work.card.ticks == {(2, 1): PASSED})
    assert "INTERVAL = 100" in saved("snake")


def test_challenges_that_are_done_already_leave_the_questions_on_offer(opened):
    save(stage("snake", 2).replace("INTERVAL = 150", "INTERVAL = 100"), "snake")
    student = opened()
    student.sees("Lesson 2 is done!", "done 1 of this", "Three questions")
    width = student.workspace.verdict.winfo_width()
    student.click("Challenges")
    student.press("F1")
    student.sees("A challenge has no hints")
    student.press("Return")
    student.sees("Challenge: A longer snake")
    student.press("End", "Return")
    student.type("return Game(rows, columns, [(7, 6 - n) for n in range(5)], RIGHT)")
    student.sees("Challenge done: A longer snake", "done all of", "Three questions")
    student.press("Control-Return")
    student.sees("What is recorded")
    student.press("Escape")
    student.sees("Next lesson: ")
    student.wait_for(lambda: student.workspace.verdict.winfo_width() == width)


def test_one_with_no_check_is_ticked_and_unticked_on_their_own_word(opened):
    student = at_the_challenges(opened, "snake", 5)
    student.sees("Challenge: A perfect game", "No check can see this one.")
    student.press("Control-Return")
    student.sees("Done, by your own word.")
    student.wait_for(lambda: ticked("snake") == {(5, 1): CLAIMED})
    student.click_on_page("Take my tick away")
    student.sees("No check can see this one.")
    student.wait_for(lambda: not ticked("snake"))


def test_an_endless_challenge_holds_up_no_task(opened):
    endless = "def knight_neighbours(game, cell):\n    while True:\n        pass\n\n\n"
    source = stage("minesweeper", 3).replace("def main(", f"{endless}def main(")
    save(source, "minesweeper")
    student = opened()
    student.sees("Lesson 3 is done!")
    card = student.workspace.work.card
    student.wait_for(lambda: "Line " in card.advice.get((3, 2), ""))
    assert "Lesson 3 is done!" in student.text()
    student.press("Control-2")
    student.type(" + 1")
    student.sees("Not yet: mines_around")


def test_a_pass_is_final_and_a_claim_is_not():
    def fact(how, number):
        return Fact(how, 3, number=number)

    record = [fact(PASSED, 1), fact(CLAIMED, 2), fact(CLAIMED, 3)]
    record += [fact(facts.WITHDRAWN, 1), fact(facts.WITHDRAWN, 2)]
    row = Row("ada", file_of("snake").parent, facts=record)
    assert row.challenges == {(3, 1): PASSED, (3, 3): CLAIMED}


def test_the_commands_check_them_and_the_report_shows_them(screen, tmp_path):
    save(stage("snake", 5).replace("INTERVAL = 150", "INTERVAL = 100"), "snake")
    assert "This lesson has 2 challenges" in learn("check").said
    assert "only that can tick it" in learn("challenges", "5.2").said
    assert "There is no challenge 9" in learn("challenges", "snake", "9").said
    said = learn("challenges", "5.1").said
    assert "[x] 2.1 Ten steps a second Done. Its check passed." in said
    assert "[x] 5.1 A perfect game Done, by your own word." in said
    assert "[ ] 5.2 Show the crash Not yet. After a crash into the wall" in said
    assert "2 challenges done" in learn("status").said
    tray, sheet, page = tmp_path / "tray", tmp_path / "9b.csv", tmp_path / "9b.html"
    hand_in(program_of("snake"), "Ada", tray)
    report = learn("report", tray, "--csv", sheet, "--html", page).said
    both = "2.1 Ten steps a second; 5.1 A perfect game (their own word)"
    assert both in report and both in page.read_text("utf-8")
    [line] = csv.DictReader(io.StringIO(sheet.read_text("utf-8-sig")))
    assert line["Challenges checked"] == line["Challenges by own word"] == "1"
    assert line["Challenges"] == both
