"""Build a class in the middle of Snake 3, to try the teacher's window on.

    PYTHONPATH=games:lessons:tests python tests/made_up_class.py FOLDER [SIZE]

The names are made up. The messages and pictures come from real checks, on a display.
"""

import json
import os
import sys
import time
from pathlib import Path
from random import Random

from coach.classroom.room import STUDENTS, desk
from coach.classroom.room.making import make_class
from coach.classroom.room.plan import OPEN, Plan, write_plan
from coach.judge.checker import Checker, kept_child
from coach.source.program import labelled, program_in
from coach.source.starters import starter_of
from coach.verdict.meaning import verdict_on
from coach.work import facts, history
from coach.work.facts import Fact, latest
from marker import SNAKE, mistaken, without_colon

NAMES = """Ada Ng, Bo Ek, Cy Diaz, Dev Patel, Émile Roux, Farah Haddad, Gus Okafor,
Hana Sato, Ivo Marsh, Jo Quill, Kay Reed, Łukasz Wójcik, Mia Fox, Noor Rahman,
Olu Adeyemi, Pia Lindqvist, Quinn Byrne, Rose Green, Sam Oduya, Tara Singh, Uma Rao,
Vik Novak, Wen Zhao, Xavi Fernandez de la Cruz, Yara Costa, Zoë Hart, Max Weber,
Leo Dunn, Cara Doyle, Ben Ito"""
COLOURS = "#6fe0a0 #ffd166 #ff8fa3 #7cc4ff #c9a7ff #ff9f5a #5eead4".split()
GROUNDS = "#12162b #1d1230 #0d2420 #2a1515 #101c33".split()
IDEAS = "Rows and columns", "A list as a queue", "What a function returns"
TODAY = SNAKE[2]
MINUTE, WEEK = 60, 7 * 24 * 3600


def name_of(index):
    names = [name.strip() for name in NAMES.split(",")]
    lap, place = divmod(index, len(names))
    return f"{names[place].split()[0]} {names[place - lap].partition(' ')[2]}"


def attempt(index, dice):
    """Return a lesson, a file, and the minutes since it last got anywhere.

    Of the first six, two share a mistake, and one has lost a colon.
    """
    first, last = TODAY.tasks[0], TODAY.tasks[-1]
    if index in (0, 1, 12):
        return TODAY, mistaken(TODAY.source(), first, first.mistakes[0]), 7 + index % 5
    if index in (3, 21):
        return TODAY, without_colon(TODAY.source(), last.name), 6
    lesson = TODAY if index < 6 else dice.choice([*SNAKE[1:4], TODAY, TODAY, SNAKE[4]])
    task = dice.choice(lesson.tasks)
    source = lesson.source()
    if index % 3 == 1:
        source = mistaken(source, task, dice.choice(task.mistakes))
    elif index % 6 == 0:
        source = starter_of(lesson)
    return lesson, source, dice.randrange(4)


def backdate(log, now, minutes):
    """Put each lesson's lines in a week of its own, and the last some minutes ago."""
    entries = [json.loads(line) for line in log.read_text("utf-8").split("\n") if line]
    last = max(entry["lesson"] for entry in entries)
    for entry in entries:
        entry["time"] = round(now - minutes * MINUTE - (last - entry["lesson"]) * WEEK)
    log.write_text("\n".join(map(json.dumps, entries)), "utf-8")


def add_student(room, index, checker, dice):
    name = name_of(index)
    work = room / STUDENTS / f"{name[0]}{name.split()[-1]}{index}".lower()
    work.mkdir()
    desk.save_name(work, name)
    lesson, source, minutes = attempt(index, dice)
    source = source.replace(COLOURS[0], dice.choice(COLOURS))
    source = source.replace(GROUNDS[0], dice.choice(GROUNDS))
    path = work / "snake.py"
    for earlier in SNAKE[: lesson.number - 1]:
        program = program_in(labelled(earlier.source(), earlier), path)
        history.keep(program, history.MOVED_ON)
        for idea in dice.sample(IDEAS, 2):
            right = dice.random() < 0.7
            facts.record(
                path, Fact(facts.ANSWERED, earlier.number, idea=idea, right=right)
            )
    program = program_in(labelled(source, lesson), path)
    path.write_text(program.source, "utf-8")
    result = checker.check(program)
    history.keep(program, history.CHECKED, result)
    latest.keep(program, verdict_on(program, result), result.run.picture)
    task = (result.stuck.task if result.stuck else lesson.tasks[0]).name
    for level in range(1, dice.randrange(4) + 1):
        facts.record(path, Fact(facts.HINT, lesson.number, task, level=level))
    if index % 7 == 4:
        facts.record(path, Fact(facts.PASTED, lesson.number, task, lines=6))
    backdate(history.log_of(path), time.time(), minutes)
    if index in (1, 16):
        desk.raise_hand(work)
        os.utime(work / desk.HAND, (time.time() - 2 * MINUTE,) * 2)
    return work


def made_up_class(room, size=30):
    """Make the class, and return its students' work folders."""
    make_class(room, OPEN)
    write_plan(room, Plan(TODAY, privacy=OPEN))
    checker, dice = Checker(kept_child()), Random(1)
    try:
        return [add_student(room, index, checker, dice) for index in range(size)]
    finally:
        checker.close()


if __name__ == "__main__":
    made_up_class(Path(sys.argv[1]).absolute(), *map(int, sys.argv[2:]))
