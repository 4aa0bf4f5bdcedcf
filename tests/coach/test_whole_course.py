"""Each course from `start` to the end, with answers that are not the kit's."""

import re
from pathlib import Path

import pytest

from coach.course import COURSES, GAMES, course_after, lessons
from coach.source.definitions import texts
from coach.work.progress import last_lesson
from learner import learn, save, saved, with_function

PERSONAL = [
    "import math  # pour les carrés",
    "# Note to self: rows first!",
    "def double(number):\n  # my own helper\n  return math.floor(number * 2)",
    "CELL_SIZE = 24  # my screen is small",
    "ROWS = 16",
    'BACKGROUND = "black"',
    'SKY = "navy"',
]
MOVES = {
    "snake": "tick; up; tick; left; tick; tick",
    "minesweeper": "open 0 0; flag 8 8",
    "tetris": "left; cw; drop; right; ccw; drop; drop",
}


def personalise(source):
    imports, note, helper, *constants = PERSONAL
    for line in constants:
        source = re.sub(rf"(?m)^{line.split()[0]} = .*", line, source)
    source = source.replace("import tkinter", f"{imports}\nimport tkinter")
    return source.replace("def main(", f"{note}\n\n{helper}\n\n\ndef main(")


@pytest.mark.parametrize("game", COURSES)
def test_a_course_from_start_to_end(game, screen, tmp_path, monkeypatch):
    monkeypatch.setenv("GRIDCADE_WORK", str(tmp_path / "Zoé's work"))
    path = Path(__file__).parent / "other_solutions" / f"{game}.py"
    answers = texts(path.read_text(encoding="utf-8"))
    course = lessons(game)
    assert learn("start", game).returncode == 0
    save(personalise(saved(game)), game)
    personal = [text for text in PERSONAL if text in saved(game)]
    assert len(personal) >= 5
    written, last = {}, last_lesson(game).number
    for lesson in course:
        assert f"lesson {lesson.number}\n" in saved(game)
        done = learn("next")
        assert done.returncode == 1
        assert f"[ ] {lesson.tasks[0].name}:" in done.said
        for task in lesson.tasks:
            name = f"{task.name}_{lesson.number}"
            written[task.name] = answers.pop(name).replace(name, task.name)
            save(with_function(saved(game), written[task.name]), game)
        done = learn("next" if lesson is not course[-1] else "check")
        assert done.returncode == 0, done.stdout
        assert ("You have finished" in done.said) == (lesson.number >= last)
        bodies = [text.partition("\n")[2] for text in written.values()]
        assert [text for text in personal + bodies if text not in saved(game)] == []
    assert list(answers) == ["__doc__"]
    assert re.search(rf"{game.title()} finished", learn("status").said)
    if game not in GAMES:
        assert f"start {course_after(game)}" in done.said
        return
    done = learn("play", game, "--mine", "--seed", 1, "--moves", MOVES[game])
    assert (done.returncode, done.stderr) == (0, "")
    assert "status: playing" in done.stdout
