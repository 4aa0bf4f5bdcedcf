"""How a student's file stands, and whether it has lost anything."""

from contextlib import suppress
from typing import NamedTuple

from coach.course import last_lesson as last_lesson
from coach.judge.checker import once
from coach.judge.memory import Memory
from coach.source.given import is_wiped
from coach.source.program import Program, comment, has_code
from coach.source.starters import code_of, filled_in, is_untouched
from coach.verdict.meaning import Verdict, verdict_on
from coach.verdict.results import FAILED, Result
from coach.work import history
from coach.work.facts.elsewhere import note_arrival
from coach.work.history import Version
from coach.work.saving import CannotSave
from words import plural

OWN_RULE = "Is this a rule of your own? Keep it as a remix."


class Checked(NamedTuple):
    program: Program
    result: Result
    notes: list[str]  # sentences to show with the result
    offer: Version | None = None  # what the last note offers to bring back
    passed_last: Version | None = None  # the failing task, if it may be their own rule

    @property
    def verdict(self) -> Verdict:
        return verdict_on(self.program, self.result)


class Loss(NamedTuple):
    note: str
    version: Version  # that still has what has gone


def is_bare(program: Program) -> bool:
    return "def " not in program.source or is_wiped(program)


def wiped_out(program: Program, result: Result, own: list[Version]) -> Loss | None:
    """Notice a file that has lost most of its code, and offer it as it last was."""
    if result.passed or not is_bare(program):
        return None
    whole = (each for each in reversed(own) if not is_bare(each.program(program.path)))
    version = next(whole, None)
    if not version:
        return None
    if not is_wiped(program) and len(version.source) < 2 * len(program.source):
        return None  # they have only done without functions
    note = (
        "Most of your file has been deleted. You can bring back version "
        f"{version.number}, the last one from before that."
    )
    return Loss(note, version)


def later_lesson(program: Program, own: list[Version]) -> Loss | None:
    """Notice a file that is at an earlier lesson than the student last asked for."""
    moves = [index for index, each in enumerate(own) if each.why in history.MOVES]
    recent = own[max(moves, default=0) :]
    if not recent or (version := history.best(recent)).lesson <= program.number:
        return None
    note = (
        f"This file is at lesson {program.number}, but you had reached lesson "
        f"{version.lesson}. Was an older copy saved over it? Both are kept. Carry on "
        f"with this one, or bring back version {version.number}."
    )
    return Loss(note, version)


def lost_answer(program: Program, result: Result, own: list[Version]) -> Loss | None:
    """Notice the tasks that once passed, and have gone or are back at their start."""
    if has_code(program.source) and not result.runs:
        return None
    lost: dict[str, Version] = {}
    for each in result.tasks:
        name = each.task.name
        since = [version for version in own if version.lesson >= each.lesson.number]
        good = [version for version in since if name in (version.passed or [])]
        if each.state != FAILED or not good or not each.lesson.has_answer:
            continue
        # A task that a lesson reworks starts as the student's own earlier answer.
        moved = [v for v in since if v.why == history.MOVED_ON][:1]
        starts = [None, *(code_of(version.source, name) for version in moved)]
        code = code_of(program.source, name)
        if code in starts or is_untouched(program.source, each.lesson, each.task):
            was = good[-1].program(program.path)
            if code != code_of(was.source, name) and name not in filled_in(was):
                lost[name] = good[-1]
    if not lost:
        return None
    name, *others = lost
    now = "is back as it began" if code_of(program.source, name) else "has gone"
    also = f" So did {plural(len(others), 'more task')}." if others else ""
    note = (
        f"`{name}` {now}, but it passed before.{also} The last version in which it "
        f"passed is number {lost[name].number}, and you can bring that back."
    )
    return Loss(note, lost[name])


def passed_last(program: Program, result: Result, own: list[Version]) -> Version | None:
    """Return the last version in which a rule passed that now runs but differs."""
    verdict = verdict_on(program, result)
    stuck, failure = verdict.task, verdict.failure
    if not stuck or not failure or verdict.task_state != FAILED:
        return None
    is_a_slip = failure.error or failure.fix or failure.is_a_stop
    is_only_drawing = "canvas" in failure.call and not failure.before
    is_a_game = program.kind.is_a_game and program.kind.has_projects
    if is_a_slip or is_only_drawing or not is_a_game:
        return None
    for version in reversed(own):
        if version.lesson >= stuck.lesson.number:
            if stuck.task.name in (version.passed or []):
                was = version.program(program.path)
                return None if stuck.task.name in filled_in(was) else version
    return None


def comment_notes(program: Program, result: Result) -> list[str]:
    """Return what to say about a lesson comment that is missing."""
    if program.labelled or not program.kind.has_checks:
        return []
    line = comment(program.lesson)
    if not program.kind.has_lessons:
        return [f"Put the first line back:\n{line}"]
    if not result.runs:
        return []
    return [
        f"The lesson comment is missing or wrong. The file looks like lesson "
        f"{program.number}; if so, make this its first line:\n{line}"
    ]


def memory_of(program: Program) -> Memory:
    """Return what a file's history holds of use to a correction."""
    memory = Memory()
    with suppress(OSError):  # a check can do without it
        own = history.own_versions(program)
        last_passes = {name: v.number for v in own for name in v.passed or []}
        for version in own:
            if version.number in last_passes.values() or version in own[-2:]:
                memory.note(version.source, version.passed or [])
    return memory


def review(program: Program, result: Result, why: str = history.CHECKED) -> Checked:
    """Keep a checked work file in its history, and say what it has lost."""
    if why == history.CHECKED:  # so it was read from the file
        note_arrival(program)
    notes = comment_notes(program, result)
    own = history.own_versions(program)
    loss = (
        wiped_out(program, result, own)
        or later_lesson(program, own)
        or lost_answer(program, result, own)
    )
    if loss:  # then the missing comment is the least of it
        notes.clear()
    try:
        history.keep(program, why, result)
    except CannotSave as error:
        notes.append(f"This version is not in your history. {error}")
    if loss:
        return Checked(program, result, [*notes, loss.note], offer=loss.version)
    return Checked(
        program, result, notes, passed_last=passed_last(program, result, own)
    )


def check_program(program: Program, has_history: bool = True) -> Checked:
    """Check a file up to its lesson. Only a file in a work folder `has_history`."""
    program.kind.require_known(program.path)
    memory = memory_of(program) if has_history else Memory()
    past = memory.past(program.source)
    result = once().check(program, picture=False, past=past)
    if has_history:
        return review(program, result)
    return Checked(program, result, comment_notes(program, result))
