"""Code that goes on the projector names nobody, and does what it did."""

from random import Random

import pytest

from coach.course import COURSES, last_lesson
from coach.window.teacher.state.projecting import everybodys_words, without_names
from made_up_class import name_of


def hidden(source, *names, course="snake"):
    return without_names(source, names, everybodys_words(course), "green".__eq__)


@pytest.mark.parametrize(
    ("source", "name", "shown"),
    [
        ('x = "#1"  # by anybody', "Ada Ng", 'x = "#1"'),
        ("ada_x = AdaNg + adas", "Ng, Ada", "someone_x = someone1someone2 + someone3"),
        (
            '"""By Zoë,\nof 9B. # ZOË"""',
            "Zoë Hart",
            '"""By someone,\nof 9B. # someone1"""',
        ),
        ('max(1, 2), "Max"', "Max Weber", 'max(1, 2), "someone"'),
        ('"green", "Green\'s"', "Rose Green", '"green", "someone\'s"'),
        ('title("Ada  # mine', "Ada Ng", 'title("someone'),
        ("canada = 1", "Ada Ng", "canada = 1"),
        ('"Иван", "李明"', "Иван 李明", '"someone", "someone1"'),
        ("x.append(1)", "Ann Append", "x.append(1)"),
    ],
)
def test_comments_and_names_go(source, name, shown):
    assert hidden(source, name) == shown


@pytest.mark.parametrize("course", COURSES)
def test_no_name_changes_the_kits_own_code(course):
    source = last_lesson(course).source()
    words = Random(1).sample(sorted(everybodys_words(course)), 60)
    shown = hidden(source, *words, *map(name_of, range(30)), course=course)
    assert shown.count("\n") == source.count("\n")
    assert shown == hidden(source, course=course)
    assert compile(shown, "", "exec").co_names == compile(source, "", "exec").co_names
