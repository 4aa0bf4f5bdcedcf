"""Begin a project, and remember where a teacher's own are."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from coach.checks.finding import require_sound
from coach.course import (
    KIT_PROJECTS,
    PROJECTS,
    Lesson,
    add_project,
    import_file,
    last_lesson,
)
from coach.judge import checker
from coach.source.kinds import kind_called
from coach.source.program import Program, Refusal, labelled, read_program
from coach.verdict.standing import is_finished
from coach.work import history
from coach.work.folder import (
    choice_file,
    file_of,
    folder,
    make_if_new,
    program_of,
    write_setting,
)
from coach.work.moves import Move, write_first
from coach.work.saving import CannotSave, write
from coach.work.steps import Check


class Unfinished(Refusal):
    """They have no game to start from. With `anyway`, the kit's will do."""


def computers_notebook() -> Path:
    """Return the folder that says, for this computer, where teachers' projects are."""
    return choice_file().with_name("projects")


def students_notebook(work: Path) -> Path:
    """Return the one that travels with the work, and so may be handed in."""
    return work / "backups" / "projects"


def open_folder(
    path: Path, check_brief: Callable[[Lesson], None], work: Path | None = None
) -> str:
    """Read a teacher's project, remember where it is, and return its name."""

    def vet(lesson: Lesson) -> None:
        read_program(lesson.stage_file)  # a teacher's starter may not be text
        require_sound(lesson.project)
        check_brief(lesson)

    path, work = path.resolve(), work or folder()
    name = add_project(path.parent if path.is_file() else path, vet)
    if name not in KIT_PROJECTS:
        note, place = f"{name}.txt", f"{PROJECTS[name]}\n"
        with suppress(CannotSave):  # it is known for now, at least
            write_setting(computers_notebook() / note, place)
        with suppress(CannotSave):
            make_if_new(work)
            write(students_notebook(work) / note, place, under=work)
    return name


def recall(work: Path | None) -> dict[str, str]:
    """Know the teachers' projects that were opened before, here or from `work`.

    Marking gives no folder, because nothing that is handed in may choose the checks.
    Return what is wrong with each project that cannot be read now, by its name.
    """
    books = [computers_notebook()]
    if work:
        books.append(students_notebook(work))
    notes = {note.stem: note for book in books for note in sorted(book.glob("*.txt"))}
    troubles = {}
    for name, note in notes.items():
        try:
            add_project(Path(note.read_text("utf-8-sig", "replace").strip()))
        except (Refusal, OSError, ValueError) as error:
            troubles[name] = str(error)
    return troubles


def require_readable(name: str) -> None:
    """Raise a Refusal if this is a teacher's project that has gone wrong."""
    if name and name not in PROJECTS and (trouble := recall(folder()).get(name)):
        raise Refusal(trouble)


def game_after(start: Lesson, check: Check, work: Path) -> str:
    """Return their game as it was when they finished a lesson, or raise Unfinished."""
    game = start.game
    is_last = start == last_lesson(game)
    wanted = f"your {game.title()} at the end of {start.place}"
    if is_last:
        wanted = f"your finished {game.title()}"
    needs = f"This project starts from {wanted}."
    if not file_of(game, work).exists():
        raise Unfinished(f"{needs} You have not started it yet.")
    program = program_of(game, work)
    if program.number < start.number:
        last = last_lesson(game).number
        raise Unfinished(f"{needs} Yours is at lesson {program.number} of {last}.")
    if program.number > start.number and not is_last:  # a bonus leaves the game whole
        versions = history.own_versions(program)
        then = [version for version in versions if version.lesson == start.number]
        if not then:
            raise Unfinished(f"{needs} Your history has no version from that lesson.")
        program = then[-1].program(program.path)
    result = check(program)
    is_ready = is_finished(program, result) if is_last else result.passed
    if not is_ready:
        raise Unfinished(f"{needs} Yours does not pass all its checks.")
    return program.source


def begin(
    name: str,
    anyway: bool = False,
    check: Check = checker.check,
    work: Path | None = None,
) -> Move:
    """Make a project's file, unless it is there already."""
    lesson, path, notes = last_lesson(name), file_of(name, work), []
    make_if_new(path.parent)
    if path.exists():
        note = "You have begun already, so your file is just as it was."
        return Move(lesson, path, False, [note])
    if not kind_called(name).is_a_game:
        source = import_file(lesson.checks_file).STARTER
    elif not lesson.starts_from:
        source = read_program(lesson.stage_file).source
    else:
        try:
            source = game_after(lesson.starts_from, check, path.parent)
        except Refusal:
            if not anyway:
                raise
            source, notes = lesson.source(), ["It starts from the kit's game."]
    program = Program(path, labelled(source, lesson), name, lesson.number)
    return write_first(program, notes)
