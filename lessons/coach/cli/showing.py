"""Print a checked file, or a move."""

from pathlib import Path

from coach.cli.naming import typed
from coach.verdict.as_text import failure_text, task_list, wrap
from coach.work.history import Version
from coach.work.moves import Move
from coach.work.progress import OWN_RULE, Checked


def show_checked(checked: Checked) -> None:
    program, verdict = checked.program, checked.verdict
    if program.kind.has_checks:
        print(f"{program.lesson.heading}\nChecked {program.path}\n")
        print(task_list(checked.result, program.lesson))
    else:
        print(
            f"{program.kind.name} is a remix, so it has no checks.\nRan {program.path}"
        )
    if filled := verdict.standing.filled:
        print(f"\n{wrap('Filled in by the kit: ' + ', '.join(filled))}")
    if verdict.failure:
        print(f"\n{failure_text(verdict.failure, program.path.name)}")
    tips = [f"Tip: {tip}" for tip in checked.result.tips]
    show_notes([*tips, *checked.notes], checked.offer, program.path)
    if checked.passed_last:
        print(f"\nThis passed in version {checked.passed_last.number}. {OWN_RULE}")
        print(f"To do that: {typed(f'remix {program.game} NAME')}")


def show_notes(notes: list[str], offer: Version | None, path: Path) -> None:
    for note in notes:
        print("", *map(wrap, note.split("\n")), sep="\n")
    if offer:
        print(f"To bring it back: {typed(f'history {path.stem} {offer.number}')}")


def show_tasks_and_notes(move: Move) -> None:
    if move.changed or not move.lesson.has_answer:
        print()
        for task in move.lesson.tasks:
            print(f"  - {task.name}: {task.goal}")
    show_notes(move.notes, move.offer, move.path)
    if move.kept:
        print(f"\nYour file as it was is version {move.kept} in its history.")
