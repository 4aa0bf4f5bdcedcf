"""What the workspace makes of each result and choice. These need no window."""

import ast
import sys
from pathlib import Path

import pytest

from coach import KIT
from coach.course import lessons
from coach.source.program import program_in
from coach.source.starters import fresh_file
from coach.verdict.meaning import Do, State
from coach.verdict.results import DONE, FAILED, Failure, Result, Run, TaskResult
from coach.verdict.standing import FILLED, NOT_STARTED
from coach.window.frame.progress import NOW, Progress
from coach.window.workspace.state import CHECKING, News, WorkState
from learner import run, stage

ROOMS = """
    frame editor puzzle drawing lesson stepper screens teacher questions workspace
""".split()
PROGRAM = program_in(stage("snake", 3), Path("snake.py"))
FIRST, SECOND, *_, LAST = [task.name for task in PROGRAM.lesson.tasks]
OLD = lessons("snake")[0].tasks[0].name


def checked(*failing, program=PROGRAM, is_whole=True):
    """Return a result in which these tasks fail, at line 7."""
    tasks = []
    for lesson in program.so_far if is_whole else [program.lesson]:
        for task in lesson.tasks:
            failure = Failure("Wrong.", line=7) if task.name in failing else None
            state = FAILED if failure else DONE
            tasks.append(TaskResult(lesson, task, state, failure, []))
    return Progress(program, Result(tasks, None))


def unreadable():
    result = checked(FIRST, SECOND, LAST).result
    return Progress(PROGRAM, result._replace(problem=Failure("No colon.", line=9)))


def after(progress, can_move=True):
    work = WorkState(progress.program, can_move)
    work.hear(progress, is_whole=True)
    return work


def test_the_state_imports_no_tkinter():
    code = "import sys, coach.window.workspace.state; print('tkinter' in sys.modules)"
    assert run([sys.executable, "-c", code], KIT / "lessons").said == "False"


def test_a_students_window_loads_nothing_of_the_teachers():
    code = "import sys, coach.window.app; print(*sys.modules)"
    loaded = run([sys.executable, "-c", code], KIT / "lessons").said.split()
    assert "coach.window.screens.home" in loaded
    assert not {"coach.window.teacher", "coach.report"} & set(loaded)


def test_a_room_imports_only_the_rooms_before_it():
    wrong = []
    for place, room in enumerate(ROOMS):
        allowed = tuple(f"coach.window.{each}" for each in ROOMS[: place + 1])
        for path in (KIT / "lessons" / "coach" / "window" / room).glob("*.py"):
            for node in ast.walk(ast.parse(path.read_bytes())):
                name = node.module if isinstance(node, ast.ImportFrom) else ""
                if name.startswith("coach.window") and not name.startswith(allowed):
                    wrong.append((room, path.name, name))
    assert wrong == []


def test_before_any_result_nothing_is_open():
    work = WorkState(PROGRAM, can_move=True)
    assert work.verdict is CHECKING and not work.is_next_open and not work.next_step
    assert work.tabs[FIRST] == NOW and work.tabs[LAST] == NOT_STARTED


def test_the_first_result_turns_to_the_task_that_fails_and_does_not_cheer():
    work = WorkState(PROGRAM, can_move=True)
    assert work.hear(checked(SECOND), True) == News(turns_to_task=True)
    assert work.task == SECOND and work.tabs[FIRST] == DONE
    assert work.badge == NOW and work.place_at_fault == (7, None)
    assert work.next_step is None  # Hint has its own button


def test_typing_keeps_them_at_their_task():
    work = WorkState(PROGRAM, can_move=True)
    work.typed()
    work.hear(checked(SECOND), True)
    assert work.task == FIRST and work.next_step.target == SECOND


def test_typing_in_another_task_makes_it_the_one_in_hand():
    work = after(checked(SECOND, LAST))
    assert work.hear(checked(SECOND), True, typed_in=LAST) == News(cheers=True)
    assert work.task == LAST


def test_a_task_is_cheered_at_once_but_next_waits_for_the_whole_result():
    work = after(checked(LAST))
    assert work.hear(checked(is_whole=False), False) == News(cheers=True)
    assert work.verdict.state is State.TASK_DONE and not work.is_next_open
    assert work.hear(checked(), True) == News(opens_next=True)
    steps = [step.do for step in work.verdict.next_steps]
    assert steps == [Do.QUESTIONS, Do.NEXT_LESSON]
    assert work.hear(checked(is_whole=False), False) is None
    assert work.hear(checked(), True) == News()


def test_a_copy_of_a_course_file_has_no_next_lesson():
    work = after(checked(), can_move=False)
    assert not work.is_next_open and not work.next_step


def test_a_file_that_cannot_run_keeps_its_tabs_and_shuts_next():
    work = after(checked())
    work.hear(unreadable(), True)
    assert set(work.tabs.values()) == {DONE}
    assert work.badge == FAILED and not work.is_next_open


def test_an_earlier_task_gets_a_tab_while_it_is_in_hand():
    work = after(checked(OLD))
    assert OLD not in work.tabs and work.next_step.target == OLD
    work.choose(OLD)
    assert next(iter(work.tabs.items())) == (OLD, FAILED)
    assert work.hear(checked(is_whole=False), False) is None


@pytest.mark.parametrize(
    "before, now, typing_line, is_held",
    [
        (checked(LAST), unreadable(), 3, True),
        (checked(LAST), unreadable(), 0, False),
        (checked(LAST), checked(LAST), 7, True),
        (checked(LAST), checked(LAST), 8, False),
        (checked(), checked(LAST), 8, True),
        (checked(LAST), checked(), 7, False),
    ],
)
def test_a_setback_waits_while_a_line_is_typed(before, now, typing_line, is_held):
    assert after(before).holds_back(now.result, typing_line) is is_held


def test_a_crash_shows_until_the_next_result():
    work = after(checked())
    work.crashed(Failure("A slip.", line=4, fix="pass"))
    assert work.has_crashed and work.next_step.do is Do.CORRECT
    work.hear(checked(), True)
    assert not work.has_crashed and work.verdict.state is State.LESSON_DONE


def test_a_program_with_no_tasks_has_tabs_only_if_it_names_a_data_file():
    for source, tabs in [("", []), ("open('map.txt')", ["mine.py", "map.txt"])]:
        assert list(WorkState(program_in(source, Path("mine.py")), False).tabs) == tabs


def test_lesson_badges():
    assert checked().lesson_badges()[:4] == [DONE, DONE, DONE, NOT_STARTED]
    assert checked(OLD).lesson_badges()[:3] == [FAILED, DONE, NOW]
    no_game = checked().result._replace(run=Run(FAILED, Failure("No window.")))
    assert Progress(PROGRAM, no_game).lesson_badges()[2] == NOW
    jumped = program_in(fresh_file(PROGRAM.lesson), PROGRAM.path)
    assert checked(LAST, program=jumped).lesson_badges()[:3] == [FILLED, FILLED, NOW]
