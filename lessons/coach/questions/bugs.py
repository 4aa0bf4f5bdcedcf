"""Find the bug, and Break it: questions on a function that has one line changed."""

import ast
import functools
import itertools
import re
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from coach.course import lessons
from coach.page.boards import cells_of
from coach.questions.bench import Bench, Outcome
from coach.questions.framing import cells_text, key_of
from coach.questions.ideas import Ask, Setup
from coach.questions.question import BOARD, LINE, Key, Marked, Question, Stop
from coach.questions.tracing import Follower, statements_of
from coach.source.definitions import compiles, nodes_in, with_lines
from coach.source.variants import replacements
from coach.trace.starts import clicked

FEWEST_LINES = 4  # for each line that is to blame, so that a guess seldom scores
MOST_TRIES = 8  # wrong versions, on one setup
# Of so many boards made by random clicks, only so many may show the bug.
BOARDS_TRIED, MOST_LUCKY = 18, 3
LONGEST_RESULT = 60  # characters
FAR_FETCHED = re.compile(r" is not [^N]| / | [-+] 0\b| \* 1\b|-0\b")
SAME = "On your board, both versions do the same. Here is one that shows the bug."
EQUALS = re.compile(" [=!]= ")
ORDERS = re.compile(" [<>]=? ")


class Version(NamedTuple):
    code: str
    line: int  # the one that differs


def restyled(new: str, old: str, line: str) -> str:
    """Return code that `ast` has written, in the style of the code that it replaces."""
    if "'" not in line:
        new = new.replace("'", '"')
    if not old.startswith("(") and isinstance(ast.parse(old).body[0], ast.Expr):
        if isinstance(ast.parse(old, mode="eval").body, ast.Tuple):
            return new[1:-1]
    return new


def small_changes(bench: Bench, code: str) -> Iterator[Version]:
    """Yield the function with one small change on one line. The rest is as typed."""
    lines = code.split("\n")
    for node in nodes_in(bench.tree(code)):
        if not isinstance(node, ast.expr | ast.AugAssign | ast.Continue):
            continue
        index = node.lineno - bench.first_line
        line = lines[index].encode()  # columns are counted in bytes
        start, end = line[: node.col_offset], line[node.end_col_offset :]
        old = line[node.col_offset : node.end_col_offset].decode(errors="replace")
        if node.lineno != node.end_lineno or not compiles(f"while 1: {old}"):
            continue
        for variant in replacements(node):
            new = restyled(ast.unparse(variant.new), old, lines[index])
            if isinstance(node, ast.Constant) and old.startswith("0b"):
                new = f"0b{variant.new.value:019_b}"
            fix = f"{start.decode()}{new}{end.decode()}"
            if new != old:
                yield Version(with_lines(code, index + 1, fix), node.lineno)


def typical_mistakes(bench: Bench) -> Iterator[Version]:
    """Yield the outline's wrong answers that fit this function, and take one line."""
    lines = bench.code.split("\n")
    with_code = code_lines(bench)
    tasks = [task for each in lessons(bench.lesson.game) for task in each.tasks]
    mistakes = [m for task in tasks if task.name == bench.task for m in task.mistakes]
    for mistake in mistakes:
        for number, line in enumerate(lines, start=bench.first_line):
            new = line.replace(mistake.right, mistake.wrong, 1)
            if number in with_code and new != line and new.strip() and "\n" not in new:
                place = number - bench.first_line + 1
                yield Version(with_lines(bench.code, place, new), number)


def is_likely(right: str, wrong: str) -> bool:
    """Return False for a slip that nobody makes, such as `<` between two cells."""

    def gained(pattern: re.Pattern[str]) -> int:
        return len(pattern.findall(wrong)) - len(pattern.findall(right))

    has_order_for_equals = gained(EQUALS) < 0 and gained(ORDERS) > 0
    return gained(FAR_FETCHED) <= 0 and not has_order_for_equals


def wrong_versions(bench: Bench, dice: Random) -> list[Version]:
    """Return versions to try. A typical mistake tends to come before a slip."""
    typical = list(typical_mistakes(bench))
    changes = small_changes(bench, bench.code)
    slips = [each for each in changes if is_likely(bench.code, each.code)]
    dice.shuffle(slips)
    early = typical + slips[: len(typical) + 1]
    dice.shuffle(early)
    return list(dict.fromkeys(early + slips))


def code_lines(bench: Bench) -> set[int]:
    """Return the lines on which a statement starts, but for the docstring."""
    function = bench.tree()
    lines = {each.lineno for each in statements_of(function).values()}
    return lines - {function.body[0].lineno} if ast.get_docstring(function) else lines


def room_after(right: Outcome) -> int:
    """Return the steps after which a changed function counts as endless."""
    return 3 * right.steps + 200


def to_blame(
    bench: Bench, setup: Setup, ask: Ask, wrong: Version, right: Outcome
) -> frozenset[int]:
    """Return the changed line, and any other on which a change would mend this run."""
    statement = statements_of(bench.tree())[wrong.line]
    lines = {wrong.line, statement.lineno}
    for mended in small_changes(bench, wrong.code):
        if mended.line not in lines:
            outcome = bench.run(setup, ask, mended.code, most=room_after(right))
            if outcome and outcome.answer == right.answer:
                lines.add(mended.line)
    return frozenset(lines)


def first_harm(bench: Bench, setup: Setup, wrong: Version) -> Stop:
    """Return the visit to the changed line after which the two runs first differ."""
    good, bad = Follower(bench).follow(setup), Follower(bench, wrong.code).follow(setup)
    line = bad.statements[wrong.line].lineno
    unlike = {
        (p.line, p.visit) for p, seen in bad.seen.items() if good.seen.get(p) != seen
    }
    last = Stop(line)
    for expected, stop in zip(good.path, bad.path):
        if stop != expected:
            break
        if stop.line == line:
            last = stop
        if stop in unlike:
            break
    return last


def line_of(bench: Bench, code: str, number: int) -> str:
    return code.split("\n")[number - bench.first_line].partition("  #")[0].strip()


def bug_question(
    bench: Bench, question: Question, ask: Ask, dice: Random
) -> Question | None:
    setup = question.setup
    right = bench.steady(setup, ask)
    most_lines = len(code_lines(bench)) // FEWEST_LINES
    if not right or not most_lines:
        return None
    for wrong in wrong_versions(bench, dice)[:MOST_TRIES]:
        outcome = bench.run(setup, ask, wrong.code, most=room_after(right))
        if not outcome or outcome.answer == right.answer:
            continue
        if ask.cells and not outcome.answer <= cells_of(setup.picture).keys():
            continue
        shown = key_of(bench, ask, outcome)
        if not ask.cells and len(shown.text) > LONGEST_RESULT:
            continue
        if not bench.steady(setup, ask, wrong.code):
            continue
        blamed = to_blame(bench, setup, ask, wrong, right)
        if len(blamed) > most_lines:
            continue
        working = f"It should be `{line_of(bench, bench.code, wrong.line)}`."
        others = sorted(blamed - {wrong.line})
        text = " or ".join(f"line {line}" for line in [wrong.line, *others])
        if others:
            working = working.replace("It", f"Line {wrong.line}", 1)
        return question._replace(
            code=wrong.code,
            lead="One line of this function has been changed, and now it has a bug.",
            then=f"{question.then} {ask.words}".strip(),
            compared=[
                ("It should be", key_of(bench, ask, right)),
                ("With the bug", shown),
            ],
            words="Which line has the bug?",
            answer_by=LINE,
            key=Key(blamed, text, working),
            stop=first_harm(bench, setup, wrong),
        )
    return None


def differs(right: Outcome, wrong: Outcome | None) -> bool:
    return not wrong or (wrong.answer, wrong.rest) != (right.answer, right.rest)


def contrast(bench: Bench, ask: Ask, right: Outcome, wrong: Outcome) -> str:
    if ask.cells:
        cells = cells_text(right.answer ^ wrong.answer)
        return f"The two versions end differently at `{cells}`."
    return (
        f"{ask.words} It should be `{key_of(bench, ask, right).text}`, "
        f"and the bug makes it `{key_of(bench, ask, wrong).text}`."
    )


def boards_near(game: str, start: str, dice: Random) -> Iterator[str]:
    """Yield boards that are a few random clicks from `start`, nearest first."""
    cells = list(cells_of(start))
    for number in range(BOARDS_TRIED):
        picture = start
        for cell in dice.sample(cells, 1 + 3 * number // BOARDS_TRIED):
            picture = clicked(game, picture, cell)
        yield picture


def break_question(
    bench: Bench, question: Question, ask: Ask, dice: Random
) -> Question | None:
    """Find a board that hides a bug, near one that shows it and turns on the idea."""
    game, drawn = question.game, question.setup.picture

    def on(picture: str) -> Setup:
        return question.setup._replace(picture=picture)

    @functools.cache
    def right_on(picture: str) -> Outcome | None:
        return bench.run(on(picture), ask)

    def shows(wrong: Version, picture: str) -> bool:
        right = right_on(picture)
        if not right:
            return False
        outcome = bench.run(on(picture), ask, wrong.code, most=room_after(right))
        return differs(right, outcome)

    cells = list(cells_of(drawn))
    dice.shuffle(cells)
    beside = list(dict.fromkeys(clicked(game, drawn, cell) for cell in cells))
    for wrong in wrong_versions(bench, dice)[:MOST_TRIES]:
        hiding = (p for p in [drawn, *beside] if right_on(p) and not shows(wrong, p))
        start = next(hiding, None)
        if not start:
            continue
        showing = (p for p in boards_near(game, start, dice) if shows(wrong, p))
        lucky = list(itertools.islice(showing, MOST_LUCKY + 1))
        examples = lucky if start == drawn else [drawn]
        if not examples or len(lucky) > MOST_LUCKY:
            continue
        example = on(examples[0])
        good, bad = bench.steady(example, ask), bench.steady(example, ask, wrong.code)
        if not good or not bad or good.answer == bad.answer:
            continue
        working = contrast(bench, ask, good, bad)
        return question._replace(
            setup=on(start),
            code=wrong.code,
            lead=f"This version has a bug. Line {wrong.line} should be "
            f"`{line_of(bench, bench.code, wrong.line)}`.",
            words="This board hides the bug. Change the board so that the bug shows.",
            answer_by=BOARD,
            marked=wrong.line,
            key=Key(example.picture, " ".join(example.picture.split()), working),
            stop=first_harm(bench, example, wrong),
        )
    return None


def try_board(bench: Bench, question: Question, ask: Ask, picture: str) -> Marked:
    """Judge a board that was made for Break it, by running both versions on it."""
    setup = question.setup._replace(picture=picture)
    try:
        bench.start(setup)
    except ValueError as error:
        return Marked(False, f"That is not a board: {error}.", is_an_answer=False)
    right = bench.run(setup, ask)
    if not right:
        words = "Even the right version cannot run on that board. Make another."
        return Marked(False, words, is_an_answer=False)
    wrong = bench.run(setup, ask, question.code, most=room_after(right))
    if not differs(right, wrong):
        return Marked(False, f"{SAME} {question.key.working}")
    if not wrong:
        return Marked(True, "On your board, the wrong version crashes or never ends.")
    if wrong.answer == right.answer:
        return Marked(True, "On your board, the two versions end differently.")
    return Marked(True, contrast(bench, ask, right, wrong))
