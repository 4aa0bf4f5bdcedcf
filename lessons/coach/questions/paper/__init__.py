"""Write a test to a file. The `paper` command and the teacher's window both do so."""

import secrets
from pathlib import Path

from coach.course import Lesson, Refusal
from coach.questions.paper.page import START, paper_html
from coach.questions.paper.setting import set_paper
from coach.work.saving import write


def write_paper(path: Path, last: Lesson, copies: int) -> None:
    """Write a new test on the lessons up to `last`, or raise a Refusal."""
    if path.is_dir():
        raise Refusal(f"{path} is a folder. Name a file, such as {path / 'test.html'}.")
    if not path.parent.is_dir():
        raise Refusal(f"There is no folder {path.parent}.")
    if path.is_file() and path.stat().st_size:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            if file.read(len(START)) != START:
                raise Refusal(
                    f"{path} is not a test, so it stays. Choose another name."
                )
    # Students have the kit too, so the seed is one that they cannot repeat.
    questions = set_paper(last.game, last.number, copies, secrets.randbits(64))
    code = "".join(secrets.choice("BCDFGHJKMNPRTVWX") for _ in range(3))
    write(path, paper_html(last, code, questions))
