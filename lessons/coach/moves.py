"""Start a course, go on to the next lesson, or jump to another, losing nothing."""

from pathlib import Path
from typing import NamedTuple

from coach import student, work
from coach.carry import bring_back, carry, label, loose_lines, same, tasks_up_to
from coach.course import Lesson, lessons
from coach.definitions import DOCSTRING, is_import, one_per_line, replace, texts
from coach.program import Program, Refusal, has_code, labelled, read_program
from coach.pytest_setup import set_up_pytest
from coach.results import Result
from coach.runner import check

REOPEN = (
    "If the file is open in your editor, close it without saving and open it again."
)


class Move(NamedTuple):
    lesson: Lesson  # where the student is now
    path: Path
    changed: bool  # whether the file was written
    notes: list[str]  # sentences to show them, in order


class NotYet(Refusal):
    """The checks do not pass, so the file stays where it is."""

    def __init__(self, program: Program, result: Result) -> None:
        super().__init__("Not yet: your file can move once this is mended.")
        self.program, self.result = program, result


def start(game: str, number: int | None = None) -> Move:
    """Begin a course, or take the student's file to lesson `number`."""
    course, path = lessons(game), work.file_of(game)
    if number is not None and not 1 <= number <= len(course):
        raise Refusal(f"{game.title()} has lessons 1 to {len(course)}.")
    if not path.exists():
        return begin(course[(number or 1) - 1])
    program = student.program_of(game)
    if not has_code(program.source):
        if program.source.strip():
            work.back_up(program)
        return begin(
            course[(number or (program.number if program.labelled else 1)) - 1]
        )
    if number is None or number == program.number:
        return stay(program, chosen=number is not None)
    journey = Journey(program)
    if number < program.number:
        return journey.back_to(course[number - 1])
    return journey.on_to(course[number - 1], catch_up=True)


def go_on(game: str) -> Move:
    """Do `next`: move on if the checks pass, or redo a move that a save undid."""
    program = student.program_of(game)
    if student.undone(program):
        return redo(game)
    result = check(program)
    if not result.passed:
        raise NotYet(program, result)
    if program.number == len(lessons(game)):
        return Move(program.lesson, program.path, False, [student.finished(game)])
    move = Journey(program).on_to(lessons(game)[program.number])
    if move.lesson.bonus and not program.lesson.bonus:
        move.notes.insert(0, f"{student.finished(game)} This lesson is a bonus.")
    return move


def redo(game: str) -> Move:
    """Make again the move that was undone by saving an old editor window."""
    program = student.program_of(game)
    lesson = student.undone(program)
    return Journey(program).on_to(lesson) if lesson else stay(program, chosen=False)


def begin(lesson: Lesson) -> Move:
    path, notes = work.file_of(lesson.game), []
    source = labelled(lesson.starter(), lesson)
    work.write(path, source)
    if lesson.number > 1:
        earlier = tasks_up_to(lessons(lesson.game)[lesson.number - 2])
        notes.append(f"Filled in from the earlier lessons: {', '.join(earlier)}.")
    if aside := work.set_backups_aside(lesson.game):
        notes.append(f"Your earlier work on this course is in {aside}.")
    work.set_latest(lesson.game, source)
    set_up_pytest()
    return Move(lesson, path, True, notes)


def stay(program: Program, chosen: bool) -> Move:
    """Leave the file at its lesson. If that was `chosen`, it is no stale save."""
    if not program.labelled:
        return Journey(program).arrive(program.lesson)
    notes = ["You have started already, so your file is just as it was."]
    if lesson := student.undone(program):
        if chosen:
            Journey(program)  # keeps the later version
            work.set_latest(program.game, program.source)
        else:
            notes.append(student.undone_note(program, lesson))
    set_up_pytest()
    return Move(program.lesson, program.path, False, notes)


def is_python(program: Program | None) -> bool:
    try:
        return bool(program and compile(program.source, "", "exec"))
    except (SyntaxError, ValueError):
        return False


def is_whole(program: Program) -> bool:
    """Return True if `program` has all that its lesson brought in."""
    return is_python(program) and texts(program.source).keys() >= {
        *program.lesson.names
    }


class Journey:
    """One rewrite of the student's file. Only `arrive` touches that file."""

    def __init__(self, program: Program) -> None:
        self.program, self.source = program, program.source
        self.notes: list[str] = []
        self.filled: list[str] = []
        self.replaced: list[str] = []
        later = work.latest(program.game)
        if later and later.number > program.number:
            work.back_up(later)

    def require_python(self) -> None:
        if not is_python(self.program):
            raise NotYet(self.program, check(self.program))

    def on_to(self, goal: Lesson, catch_up: bool = False) -> Move:
        self.require_python()
        course = lessons(goal.game)
        for lesson in course[self.program.number - 1 : goal.number - 1]:
            if catch_up:
                self.catch_up(lesson)
            self.step(lesson, course[lesson.number])
        return self.arrive(goal)

    def step(self, lesson: Lesson, following: Lesson) -> None:
        self.source, replaced, renamed = carry(self.source, following)
        self.replaced += replaced
        for old, new in renamed.items():
            self.notes.append(
                f"The lesson needs the name {old}, so yours is now {new}."
            )
        later = work.as_left(lesson.game, following.number)
        if later and is_whole(later):  # they have been there before
            left = work.as_left(lesson.game, lesson.number)
            base = following.starter()
            if left and is_python(left):
                base = carry(left.source, following).source
            base = replace(base, self.source, self.filled)  # those are not their work
            merged, both = bring_back(self.source, base, later.source)
            now, back = texts(self.source), texts(merged)
            self.filled = [n for n in self.filled if now.get(n) == back.get(n)]
            if back != now:
                self.notes.append(f"Your work on lesson {later.number} is back.")
            if both or set(loose_lines(later.source)) - set(loose_lines(merged)):
                names = ", ".join(map(label, both)) or "your comments"
                self.notes.append(f"Another version of {names} is in {later.path}.")
            self.source = merged
        elif later:
            self.notes.append(f"Your work on lesson {later.number} is in {later.path}.")

    def back_to(self, goal: Lesson) -> Move:
        if left := work.as_left(goal.game, goal.number):
            self.source = left.source
            self.notes.append(f"Your file is as you left it in lesson {goal.number}.")
        else:
            self.source = self.starter_with_their_code(goal)
        self.notes.append("Your later work comes back when you go on again.")
        return self.arrive(goal)

    def starter_with_their_code(self, goal: Lesson) -> str:
        """Return an earlier starter, with their code wherever that works in it."""
        starter = goal.starter()
        if not is_python(self.program):
            return starter
        then, now = texts(starter), texts(self.program.lesson.source())
        names = [name for name in texts(self.source) if then.get(name) == now.get(name)]
        source = replace(starter, self.source, names)
        earlier = lessons(goal.game)[: goal.number - 1]
        works = check(self.program._replace(source=source), earlier).passed
        return source if works else starter

    def catch_up(self, lesson: Lesson) -> None:
        """Finish `lesson` with the stage's code, keeping all of theirs that passes."""
        source, stage = one_per_line(self.source), lesson.source()
        theirs, ours, undone = texts(source), texts(stage), texts(lesson.starter())
        names = [name for name in ours if name != DOCSTRING and not is_import(name)]
        tasks = tasks_up_to(lesson)
        differ = [
            n
            for n in names
            if theirs.get(n, None if n in tasks else ours[n]) != ours[n]
        ]
        tried = [n for n in differ if n in theirs and not same(theirs[n], undone[n])]

        def attempt(kept: list[str]) -> tuple[str, Result]:
            text = replace(source, stage, set(differ) - set(kept))
            return text, check(self.program._replace(source=text, number=lesson.number))

        def keep(kept: list[str], candidates: list[str]) -> list[str]:
            """Add the candidates that pass, halving them to find those that do not."""
            if attempt(kept + candidates)[1].passed:
                return kept + candidates
            if len(candidates) <= 1:
                return kept
            half = len(candidates) // 2
            return keep(keep(kept, candidates[:half]), candidates[half:])

        kept = keep([], tried)
        self.source, result = attempt(kept)
        if not result.passed:  # the trouble is in code that is theirs alone
            raise NotYet(self.program, check(self.program))
        self.filled += [name for name in differ if name not in kept and name in tasks]
        self.replaced += [n for n in tried if n not in kept and n not in tasks]

    def arrive(self, goal: Lesson) -> Move:
        program, notes = self.program, self.notes
        source = labelled(self.source, goal, program.name)
        backup = work.back_up(program)
        if read_program(program.path, program.game).source != program.source:
            raise Refusal("Your file was saved again just now. Try once more.")
        work.write(program.path, source)
        work.set_latest(goal.game, source)
        set_up_pytest()
        if self.filled:
            filled = ", ".join(dict.fromkeys(self.filled))
            notes.insert(0, f"Filled in, because missing or not passing: {filled}.")
        if self.replaced:
            replaced = ", ".join(map(label, dict.fromkeys(self.replaced)))
            notes.append(
                f"You had changed {replaced}, which this lesson had to replace. "
                f"Your version is in {backup}."
            )
        else:
            notes.append(f"Your file as it was is in {backup}.")
        return Move(goal, program.path, True, [*notes, REOPEN])
