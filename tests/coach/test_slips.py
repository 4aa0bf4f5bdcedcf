"""What students really do. Each gets a true message, and none counts as a pass."""

import sys

import pytest

import one_child
from coach.judge.checker import once
from coach.source.program import read_program
from coach.verdict.results import DONE, FAILED, NOT_CHECKED
from learner import save, stage, with_function

STAGE = stage("tetris", 6)
HERE = "  # here"


def check(source, *arguments):
    return one_child.check(read_program(save(source), "tetris"), *arguments)


def is_full(body):
    lines = "".join(f"\n    {line}" for line in body.split("\n"))
    return with_function(STAGE, f"def is_full(well, row):{lines}")


def failed(result):
    return [each.task.name for each in result.tasks if each.state == FAILED]


def assert_says(result, source, words):
    assert not result.passed
    assert words in result.failure.advice
    line = source.split("\n")[result.failure.line - 1]
    assert line.endswith(HERE)
    assert result.failure.text == line.strip()


@pytest.mark.parametrize(
    "body, words",
    [
        ("return 1 // 0  # here", "divided by 0"),
        ("return wel.columns  # here", "Did you mean `well`?"),
        ("return well.colums  # here", "Did you mean `well.columns`?"),
        ("return well.blocks[99, row]  # here", "has no key `(99, 3)`"),
        ("n = 0\nwhile n < 4:  # here\n  piece = Piece(n, 0, 0)", "still running"),
        ("return is_full(well, row)  # here", "keeps calling itself"),
        ("while True:  # here\n  print('x' * 80)", "still running"),
        ("return input('Full?')  # here", "input()"),
        ("import sys\nsys.exit(0)  # here", "ends the whole program"),
        ("exit()  # here", "ends the whole program"),
        ("import os\nos._exit(0)  # here", "ends the whole program"),
        ("import time\ntime.sleep(1000)  # here", "time.sleep"),
        ("tk.mainloop()  # here", "mainloop()"),
        ("while True:\n  try:\n    input()  # here\n  except:\n    pass", "input()"),
        (
            "while True:  # here\n try:\n  while True:  # here\n   try: row += 1\n"
            "   except: pass\n except: pass",
            "still running",
        ),
    ],
)
def test_a_slip_in_a_function_spoils_only_what_calls_it(body, words):
    source = is_full(body)
    result = check(source)
    assert_says(result, source, words)
    assert failed(result) == ["is_full", "clear_lines"]


def test_a_list_that_grows_for_ever():
    source = is_full("gaps = []\nwhile True: gaps.append(bytes(10**6))  # here")
    words = "more and more memory" if sys.platform == "linux" else ""
    assert_says(check(source), source, words)


def test_catching_the_stop_is_no_pass():
    answer = "all((row, c) in well.blocks for c in range(well.columns))"
    source = is_full(f"try:\n  tk.mainloop()  # here\nexcept:\n  return {answer}")
    assert_says(check(source), source, "mainloop()")


@pytest.mark.parametrize(
    "top, words",
    [
        ("if ROWS > 3  # here\n    pass", "add a colon"),
        ("if ROWS:  # here\npass", "indented four spaces more"),
        ("if ROWS:\n        a = 1\n\tb = 2  # here", "tabs with spaces"),
        ("if ROWS:\n    a = 1\n\tb = 2  # here", "tabs with spaces"),
        ("if ROWS:\n\ta = 1  # here\n    b = 2", "tabs with spaces"),
        ("NAME = \u201cAda\u201d  # here", "curly quotes"),
        ("if ROWS:\n\u00a0\u00a0pass  # here", "special space"),
        ("LOW = \u20131  # here", "long dash"),
        ("while True: pass  # here", "still running"),
        ("import sys; sys.exit()  # here", "ends the whole program"),
        ("import os; os._exit(0)  # here", "ends the whole program"),
        ("main()  # here", "__main__"),
        ("tk.Tk().mainloop()  # here", "__main__"),
    ],
)
def test_a_slip_at_the_top_level(top, words):
    source = f"{STAGE}\n{top}\n"
    result = check(source)
    assert_says(result, source, words)
    assert {each.state for each in result.tasks} == {FAILED}


@pytest.mark.parametrize(
    "wrong, words",
    [
        ("def isfull(well, row):", "Spell it `is_full`"),
        ("def Is_Full(well, row):", "Spell it `is_full`"),
        ("    def is_full(well, row):", "very left"),
        ("def is_full(well):", "is_full(well, row)"),
        ("def is_full(row, well):", "wrong order"),
        ("def is_full(well, row):", "needs a `return`"),
    ],
)
def test_a_slip_in_the_def(wrong, words):
    source = is_full("    print(True)").replace("def is_full(well, row):", wrong + HERE)
    result = check(source)
    assert_says(result, source, words)
    assert result.stuck.task.name == "is_full"


def test_what_they_print_is_shown_and_never_believed():
    result = check(is_full("import os\nos.write(1, b'[\"end\", 0]\\n')\nprint('hi')"))
    assert failed(result) == ["is_full", "clear_lines"]
    assert result.failure.printed == "hi\n"


def test_an_answer_above_the_stub_is_noticed():
    source = f"{STAGE}\ndef is_full(well, row):{HERE}\n    return False\n"
    assert_says(check(source), source, "Python uses only the last")


def test_missing_given_code_is_named():
    result = check(STAGE.replace("def main(", "def run("))
    assert "no `main`" in result.failure.advice
    assert failed(result) == []


@pytest.mark.parametrize("source", ["", "# Gridcade: tetris, lesson 2\n"])
def test_a_file_that_holds_no_code(source):
    assert "empty" in check(source).failure.advice


def test_a_death_spoils_only_its_own_checks():
    result = check(with_function(STAGE, "def lock(game): __import__('os').abort()"))
    assert "Python stopped" in result.failure.advice
    assert failed(result) == ["lock"]


def test_the_loop_is_blamed_and_not_its_callers():
    loop = f"def mask_cells(mask, top, left):\n    while mask:{HERE}\n        top += 1"
    source = with_function(STAGE, loop)
    result = check(source)
    assert_says(result, source, "still running")
    assert result.stuck.task.name == "mask_cells"
    done = {each.task.name for each in result.tasks if each.state == DONE}
    assert done >= {"to_mask", "make_table", "previous_index", "is_full"}


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a window always opens")
def test_drawing_without_a_display_is_not_checked_and_no_bar(monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    result = once().check(read_program(save(stage("tetris", 1))))
    assert [each.state for each in result.tasks] == [DONE, NOT_CHECKED, NOT_CHECKED]
    assert result.passed
