"""What must hold for every lesson of every course."""

import ast
import subprocess
import sys

import pytest

from coach import KIT
from coach.course import COURSES, GAMES, lessons
from coach.source.carry import carry
from coach.source.definitions import DOCSTRING, definitions, is_import, replace, texts
from coach.source.program import Program
from coach.source.starters import fresh_file, starter_of
from coach.verdict.results import DONE
from coach.work.hints import hint_for
from one_child import check, results
from sync import synced

LESSONS = [lesson for game in COURSES for lesson in lessons(game)]
every_lesson = pytest.mark.parametrize(
    "lesson", LESSONS, ids=lambda lesson: f"{lesson.game}-{lesson.stem}"
)

# Runs each program until it has been in its main loop a moment, then closes it.
OPEN_AND_CLOSE = """
import runpy, sys, tkinter
def mainloop(widget, n=0, real=tkinter.Misc.mainloop):
    widget.after(10, lambda: (print("opened"), widget.quit()))
    real(widget)
    widget.tk.eval("foreach timer [after info] {after cancel $timer}")
    widget.winfo_toplevel().destroy()
tkinter.Misc.mainloop = mainloop
for name in sys.argv[1:]:
    runpy.run_path(name, run_name="__main__")
"""


def checked(source, lesson, picture=False):
    """Check `source` as a student's file in `lesson`, and run the whole program."""
    program = Program(lesson.stage_file, source, lesson.game, lesson.number)
    result = check(program, picture=picture)
    assert not result.problem
    return result


def stuck_on(sources, lesson):
    """Return the first task of `lesson` that fails in each source."""
    found = results(sources, lesson)
    assert not any(result.problem for result in found)
    return [result.stuck for result in found]


def so_far(lesson):
    return lessons(lesson.game)[: lesson.number]


def length(source):
    return sum(1 for line in source.splitlines() if line.strip())


def test_a_beginners_first_file_is_short_and_one_line_draws(screen):
    lesson = lessons("sketch")[0]
    source = fresh_file(lesson)
    assert len(source.splitlines()) < 40
    typed = source.replace("pass", 'paint(canvas, 2, 3, "gold")', 1)
    result = checked(typed, lesson, picture=True)
    assert result.tasks[0].state == DONE
    assert result.run.picture.drawings[0].items[-1].options["fill"] == "gold"


def test_a_task_with_no_stub_leaves_its_def_line_to_the_student():
    lesson = lessons("sketch")[1]
    assert "def draw_alien" not in carry(lesson.source_before(), lesson).source
    assert "def draw_alien" in hint_for(lesson, lesson.tasks[1], 3).text


def test_a_colour_that_only_the_mouse_uses_is_tried(screen):
    lesson = lessons("sketch")[2]
    source = lesson.source().replace('"violet"', '"vilet"')
    assert "vilet" in checked(source, lesson).run.failure.advice


@every_lesson
def test_no_copy_is_stale(lesson):
    assert lesson.source() == synced(lesson), "run: python lessons/sync.py"


@every_lesson
def test_the_outline_names_just_what_changes(lesson):
    old, new = texts(lesson.source_before()), texts(lesson.source())
    changed = {name for name in new if new[name] != old.get(name)} - {DOCSTRING}
    assert sorted(n for n in changed if not is_import(n)) == sorted(lesson.names)
    assert {n for n in old if n not in new and not is_import(n)} == set(
        lesson.removed.split()
    )
    assert len(new) == len(ast.parse(lesson.source()).body)


@every_lesson
def test_the_lesson_is_small(lesson):
    assert length(lesson.source()) - length(lesson.source_before()) <= 90
    assert 2 <= len(lesson.tasks) <= 4
    for name, each in definitions(lesson.source()).items():
        if isinstance(each.node, ast.FunctionDef):
            assert each.end - each.start <= 25, name


@every_lesson
def test_a_task_keeps_its_signature_and_only_its_student_changes_it(lesson):
    old, new = definitions(lesson.source_before()), definitions(lesson.source())
    theirs = {task.name for each in so_far(lesson)[:-1] for task in each.tasks}
    assert not theirs.intersection([*lesson.given.split(), *lesson.removed.split()])
    for task in lesson.tasks:
        if task.name in old:
            assert ast.dump(old[task.name].node.args) == ast.dump(
                new[task.name].node.args
            )


@pytest.mark.parametrize("game", GAMES)
def test_the_last_stage_holds_all_the_rules_letter_for_letter(game):
    rules = texts((KIT / "games" / "rules" / f"{game}.py").read_text(encoding="utf-8"))
    stage = texts([each for each in lessons(game) if not each.bonus][-1].source())
    del rules[DOCSTRING]
    assert {name: stage.get(name) for name in rules} == rules


@every_lesson
def test_the_stage_passes_every_check_so_far(lesson, screen):
    result = checked(lesson.source(), lesson)
    assert [each.task.name for each in result.tasks if each.state != DONE] == []
    assert (result.failure, result.run.state, result.tips) == (None, DONE, ())


@every_lesson
def test_the_starter_passes_the_earlier_checks_and_fails_each_task(lesson, screen):
    result = checked(starter_of(lesson), lesson)
    undone = [(t.lesson, t.task.name) for t in result.tasks if t.state != DONE]
    assert undone == [(lesson, task.name) for task in lesson.tasks]


@every_lesson
def test_the_tasks_can_be_done_in_order(lesson, screen):
    names, starter = [task.name for task in lesson.tasks], starter_of(lesson)
    assert replace(starter, lesson.source(), names) == lesson.source()
    part_done = [
        replace(starter, lesson.source(), names[:n]) for n in range(1, len(names))
    ]
    assert [stuck.task.name for stuck in stuck_on(part_done, lesson)] == names[1:]


@every_lesson
def test_typical_wrong_answers_are_caught(lesson, screen):
    answers, cases, sources = texts(lesson.source()), [], []
    for task in lesson.tasks:
        assert task.mistakes, task.name
        for mistake in task.mistakes:
            assert answers[task.name].count(mistake.right) == 1, mistake
            wrong = answers[task.name].replace(mistake.right, mistake.wrong)
            sources.append(replace(lesson.source(), wrong, [task.name]))
            cases.append((task, mistake))
    for (task, mistake), stuck in zip(cases, stuck_on(sources, lesson)):
        assert stuck and stuck.task.name == task.name, mistake
        assert mistake.says in stuck.failure.advice, mistake


@pytest.mark.parametrize("game", COURSES)
def test_each_stage_and_starter_opens_when_copied_out(game, screen, tmp_path):
    files = {f"{each.stem}.py": each.source() for each in lessons(game)}
    files |= {f"{each.stem}_starter.py": starter_of(each) for each in lessons(game)}
    for name, source in files.items():
        (tmp_path / name).write_text(source, encoding="utf-8")
    command = [sys.executable, "-I", "-S", "-c", OPEN_AND_CLOSE, *files]
    done = subprocess.run(
        command, cwd=tmp_path, capture_output=True, text=True, timeout=100
    )
    assert (done.stderr, done.returncode) == ("", 0)
    assert done.stdout.count("opened") == len(files)
