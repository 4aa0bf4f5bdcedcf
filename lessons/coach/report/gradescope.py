"""`check PATH --json OUT`: one student's marks, as Gradescope's results.json."""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from coach.classroom.gather import Gathering
from coach.classroom.markbook.results import KeptResults
from coach.classroom.marking import Marked, count, mark_all
from coach.classroom.versions import Versions
from coach.course import COURSES, PROJECTS, Refusal
from coach.report.options import know_projects, parser_for, require_safe
from coach.report.safe_text import plain
from coach.report.wording import (
    NO_DISPLAY,
    allowance,
    failure_to_show,
    next_step,
    outcome,
    word_for,
)
from coach.verdict.as_text import failure_text
from coach.verdict.results import FAILED, NOT_CHECKED
from coach.verdict.standing import FILLED, TaskState
from coach.work.folder import file_of
from coach.work.saving import make_folder, write

STARTS = ('{\n "score"', '{\n "output"')  # of results with a mark, and with none
FORMATS = {"output_format": "text", "test_output_format": "text"}
WHY = {
    FILLED: "The kit filled this in. It earns its point once you rewrite it.",
    NOT_CHECKED: "This was not checked, so it has no point yet. Tell your teacher.",
}


def test_of(each: TaskState, file: Marked) -> dict[str, Any]:
    name = f"{each.lesson.place.title()}: {each.task.name}"
    output = f"{word_for(each.state).capitalize()}."
    if each.state in WHY:
        name += f" ({each.state})"
        output = WHY[each.state]
    for checked in file.result.tasks_of(each.lesson):
        if checked.task == each.task and each.state == FAILED and checked.failure:
            output = failure_text(checked.failure, "Your file")
    return {"name": name, "score": count([each]), "max_score": 1, "output": output}


def results_of(file: Marked) -> dict[str, Any]:
    said = [outcome(file)]
    if file.standing.unchecked:
        said.append(NO_DISPLAY)
    if file.result.allowed:
        said.append(allowance(file))
    said.append(f"Next: {next_step(file)}")
    if failure := failure_to_show(file.verdict):
        said.append(failure_text(failure, "Your file"))
    output = "\n\n".join(said)
    if not file.result.was_checked:
        return {"output": output}  # with no score, for even 0 would be taken as a mark
    tests = [test_of(each, file) for each in file.counted]
    return {"score": file.points, "output": output, "tests": tests}


def marked(found: Gathering, up_to: int) -> Marked:
    """Return the marks for the one course that a student sent."""
    games = sorted({each.program.game.title() for each in found.hand_ins})
    if len(games) > 1:
        raise Refusal(f"There are files for {' and '.join(games)}. Send just one.")
    if not games:
        reasons = [plain(f"{each.place}: {each.reason}") for each in found.asides]
        raise Refusal("\n".join(["There is no program to check.", *reasons[:20]]))
    return Versions(list(mark_all(found.hand_ins, up_to, KeptResults()).values())).file


def run(words: list[str], command: str) -> int:
    """Save the results. Return 0 if nothing failed and everything was checked."""
    parser = parser_for(command, "PATH")
    parser.add_argument("--json", type=Path, metavar="OUT", required=True)
    options = parser.parse_args(words)
    path = options.path
    game = str(path).lower()
    try:
        know_projects(options)
        if game in (*COURSES, *PROJECTS) and not path.exists():
            path = file_of(game)
        require_safe(options.json, path, *STARTS)
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 2
    try:
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            file = marked(Gathering(path, Path(scratch), options.game), options.up_to)
        results = results_of(file)
        status = 1 if file.verdict.failure or file.standing.unchecked else 0
    except Refusal as refusal:
        results = {"score": 0, "output": f"Nothing was marked. {refusal}"}
        status = 1
    make_folder(options.json.parent)
    write(options.json, json.dumps(results | FORMATS, indent=1) + "\n")
    print(f"{results['output']}\n\nSaved {options.json}")
    return status
