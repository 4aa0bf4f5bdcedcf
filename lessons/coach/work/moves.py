"""Start a course, go on to the next lesson, or jump to another, losing nothing."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from coach.course import Lesson, lessons
from coach.judge import checker
from coach.source.definitions import compiles, replace
from coach.source.merge import merge
from coach.source.program import Program, Refusal, has_code, labelled, read_program
from coach.source.starters import (
    code_of,
    filled_in,
    fresh_file,
    ready_to_move,
    with_list,
)
from coach.verdict.meaning import ending
from coach.verdict.results import Result
from coach.work import history
from coach.work.facts.elsewhere import note_arrival
from coach.work.folder import file_of, make_if_new, program_of
from coach.work.history import Version
from coach.work.progress import Checked, review
from coach.work.pytest_setup import set_up_pytest
from coach.work.saving import CannotSave, write
from coach.work.steps import Check, Step, caught_up, earlier_starter, step_on


class Move(NamedTuple):
    lesson: Lesson  # where the student is now
    path: Path
    changed: bool  # whether the file was written
    notes: list[str]  # sentences to show them, in order
    offer: Version | None = None  # what the last note offers to bring back
    kept: int = 0  # the version that is the file as it was, if it was changed


class NotYet(Refusal):
    """The checks do not pass, so the file stays where it is."""

    def __init__(self, checked: Checked) -> None:
        super().__init__("Not yet: your file can move once this is mended.")
        self.checked = checked


class Clash(Refusal):
    """The move would cost some of their code. Ask again with `anyway` to accept."""

    def __init__(self, costs: list[str]) -> None:
        super().__init__("\n".join(costs))
        self.costs = costs


def start(
    game: str,
    number: int | None = None,
    anyway: bool = False,
    check: Check = checker.check,
    work: Path | None = None,
) -> Move:
    """Begin a course, or take the student's file to lesson `number`."""
    course, path = lessons(game), file_of(game, work)
    if not path.exists():
        make_if_new(path.parent)
        return begin(course[(number or 1) - 1], path)
    program = program_of(game, work)
    note_arrival(program)
    goal = course[(number or program.number) - 1]
    if not has_code(program.source):
        history.keep(program, history.REPLACED)
        kept = [v for v in history.own_versions(program) if has_code(v.source)]
        if number or not kept:
            return begin(goal, path)
        back = history.bring_back(path, kept[-1].number)
        note = f"Your file was empty, so version {kept[-1].number} is back."
        return Move(back.lesson, path, True, [note])
    if goal.number == program.number:
        return stay(program, chosen=number is not None)
    if goal.number < program.number:
        return go_back(program, goal, check)
    if not compiles(program.source):
        raise NotYet(review(program, check(program)))
    return go_forward(program, goal, anyway, check, catch_up=True)


def go_on(
    game: str,
    anyway: bool = False,
    result: Result | None = None,
    check: Check = checker.check,
    work: Path | None = None,
) -> Move:
    """Do `next`. If the file as saved has just been checked, pass its `result`."""
    program = program_of(game, work)
    checked = review(program, result or check(program))
    if not checked.result.passed:
        raise NotYet(checked)
    last_words = ending(program, checked.verdict.standing)
    if not program.next_lesson:
        return Move(program.lesson, program.path, False, [last_words])
    move = go_forward(program, program.next_lesson, anyway, check)
    if move.lesson.bonus and not program.lesson.bonus:
        move.notes.insert(0, f"{last_words} This lesson is a bonus.")
    return move


def begin(lesson: Lesson, path: Path) -> Move:
    program = Program(path, fresh_file(lesson), lesson.game, lesson.number)
    return write_first(program, filled_note(program, []))


def write_first(program: Program, notes: list[str]) -> Move:
    """Begin a course or a project, and offer any earlier work on it."""
    earlier = [each for each in history.own_versions(program) if has_code(each.source)]
    write(program.path, program.source)
    record(program, history.STARTED)
    move = Move(program.lesson, program.path, True, notes)
    if earlier:
        offer = history.best(earlier)
        what = "course" if program.kind.has_lessons else "project"
        note = f"Your earlier work on this {what} is version {offer.number}."
        return move._replace(notes=[*notes, note], offer=offer)
    return move


def stay(program: Program, chosen: bool) -> Move:
    """Leave the file at its lesson. If they `chose` that lesson, it is no old copy."""
    if not program.labelled:
        return arrive(program, program.lesson, program.source, history.CHOSEN, [])
    record(program, history.CHOSEN if chosen else history.OUTSIDE)
    note = "You have started already, so your file is just as it was."
    return Move(program.lesson, program.path, False, [note])


def last_at(number: int, versions: list[Version]) -> Version | None:
    """Return the file as the student last had it in a lesson."""
    at_lesson = (each for each in reversed(versions) if each.lesson == number)
    return next((each for each in at_lesson if has_code(each.source)), None)


def relisted(program: Program) -> str:
    """Return a moved program's text, with its list of what is filled in."""
    source = labelled(program.source, program.lesson, program.name, program.code)
    return with_list(source, filled_in(program))


def go_back(program: Program, goal: Lesson, check: Check) -> Move:
    notes = ["Your later work comes back when you go on again."]
    if left := last_at(goal.number, history.own_versions(program)):
        notes.insert(0, f"Your file is as you left it in lesson {goal.number}.")
        source = left.source
    else:
        source = earlier_starter(ready_to_move(program), goal, check)
        source = relisted(program._replace(source=source, number=goal.number))
    return arrive(program, goal, source, history.WENT_BACK, notes)


def rejoin(now: Program, later: Version, own: list[Version]) -> Step:
    """Return their later work, with what they have changed since they went back."""
    before = last_at(now.number, [each for each in own if each.number < later.number])
    base = before or next((v for v in own if v.lesson == now.number), None)
    old = ready_to_move(base.program(now.path)).source if base else now.source
    as_left = ready_to_move(later.program(now.path)).source
    new = as_left
    if compiles(old) and compiles(new):
        # Their own answer beats one that the kit filled in.
        filled = set(filled_in(later.program(now.path))) - set(filled_in(now))
        done = [n for n in filled if code_of(now.source, n) != code_of(old, n)]
        old, new = replace(old, now.source, done), replace(new, now.source, done)
    text, clashes = merge(old, now.source, new)
    back = [f"Your work on lesson {later.lesson} is back."]
    if not clashes and (compiles(text) or not compiles(new)):
        return Step(text, back, [])
    cost = (
        f"What you changed in lesson {now.number} clashes with your own work in lesson "
        f"{later.lesson}. You would get lesson {later.lesson} as you left it."
    )
    return Step(as_left, back, [cost])


def go_forward(
    program: Program, goal: Lesson, anyway: bool, check: Check, catch_up: bool = False
) -> Move:
    """Go on lesson by lesson, through their own work wherever they left some."""
    own = history.own_versions(program)
    went_back = max((v.number for v in own if v.why == history.WENT_BACK), default=0)
    ahead = [last_at(n + 1, own) for n in range(program.number, goal.number)]
    waiting = [each for each in ahead if each and each.number < went_back]
    now, steps = ready_to_move(program), []
    while now.number < goal.number:
        if waiting:
            later = waiting.pop(0)
            steps.append(rejoin(now, later, own))
            now = now._replace(source=steps[-1].source, number=later.lesson)
            continue
        if catch_up:
            if not (step := compiles(now.source) and caught_up(now, check)):
                raise NotYet(review(program, check(program)))
            steps.append(step)
            now = now._replace(source=step.source)
        steps.append(step_on(now, check))
        now = now._replace(source=steps[-1].source, number=now.number + 1)
    costs = [cost for step in steps for cost in step.costs]
    if costs and not anyway:
        raise Clash(costs)
    notes = [note for step in steps for note in step.notes]
    move = arrive(program, goal, relisted(now), history.MOVED_ON, notes)
    other = ahead[-1]
    if other and other.number > went_back and other.why != history.MOVED_ON:
        note = f"Your earlier work on this lesson is version {other.number}."
        return move._replace(notes=[*move.notes, note], offer=other)
    return move


def filled_note(program: Program, before: list[str]) -> list[str]:
    names = [name for name in filled_in(program) if name not in before]
    return [f"Filled in by the kit: {', '.join(names)}."] if names else []


def record(program: Program, why: str) -> None:
    with suppress(CannotSave):  # the file is safe, so the move must not seem to fail
        history.keep(program, why)
    set_up_pytest(program.path.parent)


def arrive(old: Program, goal: Lesson, source: str, why: str, notes: list[str]) -> Move:
    """Keep the file as it is, and only then write its new text."""
    kept = history.keep(old, history.REPLACED)
    if read_program(old.path, old.game).source != old.source:
        raise Refusal("Your file was saved again just now. Try once more.")
    source = labelled(source, goal, old.name, old.code)
    write(old.path, source)
    new = old._replace(source=source, number=goal.number, labelled=True)
    record(new, why)
    notes = [*filled_note(new, filled_in(old)), *notes]
    return Move(goal, old.path, True, notes, kept=kept.number)
