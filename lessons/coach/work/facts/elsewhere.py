"""Notice code that was not typed in the window: a paste, or another program's save.

Only what is new to the file counts. Code that its history holds is the student's own,
and what the kit gave them is nobody's doing.
"""

from collections import Counter
from contextlib import suppress
from pathlib import Path

from coach.source.blocks import blocks, text_of
from coach.source.merge import is_code
from coach.source.program import Program, text_in
from coach.source.starters import filled_in, starter_of
from coach.work import facts, history
from coach.work.facts import Fact
from coach.work.folder import backups_of
from coach.work.saving import CannotSave, make_folder

LEAST_BLOCK = 2  # lines of code; one line is more often a name or a correction


def code_lines(text: str) -> Counter[str]:
    """Count the lines that are not blank or comments, whatever their indents."""
    return Counter(line.strip() for line in text.split("\n") if is_code(line))


def new_code(kind: str, before: str, program: Program, own: list[str]) -> list[Fact]:
    """Return a fact for each task that has gained lines, and one for all the rest.

    A definition that is just as it was in one of their `own` texts has gained none.
    """
    starter = ""
    if program.kind.is_a_game:
        starter = program.lesson.source()  # or the game that a project starts from
    set_in = {}
    if program.kind.has_lessons:
        set_in = {t.name: each.number for each in program.so_far for t in each.tasks}
    filled, gained = filled_in(program), Counter[str]()
    for name, block in blocks(program.source).items():
        old = text_of(before, name)
        if block.text == old or name in filled:
            continue
        if any(f"{block.text}\n" in f"{text}\n" for text in own):
            continue
        lesson = program.kind.lessons[set_in.get(name, program.number) - 1]
        given = text_of(starter_of(lesson) if name in set_in else starter, name)
        lines = code_lines(block.text) - (code_lines(old) | code_lines(given))
        gained[name if name in set_in else ""] += lines.total()
    return [
        Fact(kind, set_in.get(task, program.number), task, lines=lines)
        for task, lines in gained.items()
        if lines
    ]


def own_texts(program: Program) -> list[str]:
    return [version.source for version in history.own_versions(program)]


def note_paste(block: str, before: str, program: Program, cut_from: str = "") -> None:
    """Record that pasting `block` made `program` of the text `before`.

    `cut_from` is the file as it was when they last cut or copied in it.
    """
    if not program.kind.has_checks or code_lines(block).total() < LEAST_BLOCK:
        return
    own, squeezed = own_texts(program), "".join(block.split())
    if any(squeezed in "".join(text.split()) for text in [before, cut_from, *own]):
        return
    for fact in new_code(facts.PASTED, before, program, own):
        facts.record(program.path, fact)


def seen_file(path: Path) -> Path:
    return backups_of(path) / "seen.txt"


def mark_as_seen(path: Path, text: str) -> None:
    """Remember a text that the window saved, or that has been accounted for.

    The history cannot say so, as it leaves out some typing. This is written at every
    save, so it does not wait for the disk.
    """
    with suppress(OSError, CannotSave):
        make_folder(backups_of(path), under=path.parent)
        seen_file(path).write_text(str(history.fingerprint(text)), encoding="ascii")


def was_seen(program: Program) -> bool:
    return text_in(seen_file(program.path)) == str(history.fingerprint(program.source))


def note_arrival(program: Program, before: str | None = None) -> None:
    """Record what a work file has gained since the kit last saw it, or `before`."""
    if not program.kind.has_checks or was_seen(program):
        return
    with suppress(OSError):  # a history that cannot be read must not stop them
        own = own_texts(program)
        if before is None:
            before = own[-1] if own else ""
        found = new_code(facts.ARRIVED, before, program, own)
        if sum(fact.lines for fact in found) >= LEAST_BLOCK:
            for fact in found:
                facts.record(program.path, fact)
        mark_as_seen(program.path, program.source)
