"""`check PATH --json OUT`: one student's marks, as Gradescope's results.json."""

import json
import sys
import tempfile
from pathlib import Path
from typing import Any

from coach.course import COURSES, PROJECTS
from coach.report.feedback_page import next_step
from coach.report.gather import Gathering
from coach.report.marking import FILLED, Mark, Marked, mark_all
from coach.report.options import know_projects, parser_for, require_safe
from coach.report.versions import in_order
from coach.report.wording import NO_DISPLAY, plain
from coach.source.program import Refusal
from coach.verdict.as_text import failure_text
from coach.verdict.results import FAILED, NOT_CHECKED
from coach.work.folder import file_of
from coach.work.saving import make_folder, write

START = '{\n "score"'
WHY = {
    FILLED: "The kit filled this in. It earns its point once you rewrite it.",
    NOT_CHECKED: "This was not checked, so it has no point yet. Tell your teacher.",
}


def test_of(mark: Mark, file: Marked) -> dict[str, Any]:
    output = WHY.get(mark.state, f"{mark.state.capitalize()}.")
    for each in file.result.tasks_of(mark.lesson):
        if each.task == mark.task and mark.state == FAILED and each.failure:
            output = failure_text(each.failure, "Your file")
    name = f"{mark.lesson.place.title()}: {mark.task.name}"
    name += f" ({mark.state})" * (mark.state in WHY)
    return {"name": name, "score": mark.points, "max_score": 1, "output": output}


def results_of(file: Marked) -> dict[str, Any]:
    title = file.lesson.course
    said = [f"{title}: {file.total} of {file.out_of} points."]
    said.append(f"{file.lesson.place.title()}: {file.status}.")
    if file.result.unchecked:
        said.append(NO_DISPLAY)
    if file.allowance:
        said.append(file.allowance)
    if file.failure:
        said.append(failure_text(file.failure, "Your file"))
    return {
        "score": file.points,
        "output": "\n\n".join([*said, f"Next: {next_step(file)}"]),
        "tests": [test_of(mark, file) for mark in file.marks if mark.counts],
    }


def marked(found: Gathering, up_to: int) -> Marked:
    """Return the marks for the one course that a student sent."""
    games = sorted({each.program.game.title() for each in found.hand_ins})
    if len(games) > 1:
        raise Refusal(f"There are files for {' and '.join(games)}. Send just one.")
    if not games:
        reasons = [plain(f"{each.place}: {each.reason}") for each in found.asides]
        raise Refusal("\n".join(["There is no program to check.", *reasons[:20]]))
    files = mark_all(found.hand_ins, up_to)
    return in_order(list(files.values())).shown


def run(words: list[str], command: str) -> int:
    """Save the results. Return 0 if nothing failed and everything was checked."""
    parser = parser_for(command, "PATH")
    parser.add_argument("--json", type=Path, metavar="OUT", required=True)
    options = parser.parse_args(words)
    path = options.path
    try:
        know_projects(options)
        if str(path).lower() in (*COURSES, *PROJECTS) and not path.exists():
            path = file_of(str(path).lower())
        require_safe(options.json, path, START)
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 2
    try:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            file = marked(Gathering(path, Path(scratch), options.game), options.up_to)
        results = results_of(file)
        passed = file.result.passed and not file.result.unchecked
    except Refusal as refusal:
        results, passed = (
            {"score": 0, "output": f"Nothing was marked. {refusal}"},
            False,
        )
    formats = {"output_format": "text", "test_output_format": "text"}
    make_folder(options.json.parent)
    write(options.json, json.dumps(results | formats, indent=1) + "\n")
    print(f"{results['output']}\n\nSaved {options.json}")
    return 0 if passed else 1
