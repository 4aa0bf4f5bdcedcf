"""Make questions in this process, and answer them by a run that is not theirs."""

import ast
import copy
import functools
import inspect
import re
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import mean

from coach.checks.adopting import adopt
from coach.checks.loading import load
from coach.course import lessons, positions_of
from coach.questions.answers import mark
from coach.questions.bench import Bench
from coach.questions.bugs import boards_near, code_lines, try_board
from coach.questions.easel import Easel
from coach.questions.ideas import BREAK_IT, FIND_THE_BUG, PREDICT, TRACE, ideas_of
from coach.questions.making import make
from coach.questions.question import CELLS, VALUE
from coach.questions.tracing import ORDINALS
from coach.source.blocks import blocks
from coach.source.definitions import texts

OTHERS = Path(__file__).parent / "coach" / "other_solutions"


def with_function(source, name, text):
    block, lines = blocks(source)[name], source.split("\n")
    lines[block.start : block.end] = text.rstrip().split("\n")
    return "\n".join(lines)


def other_source(lesson):
    """Return a lesson's program with every task so far written unlike the kit's."""
    answers = {}
    for path in OTHERS.glob(f"{lesson.game}*.py"):
        answers |= texts(path.read_text(encoding="utf-8"))
    source = lesson.source()
    for each in lessons(lesson.game)[: lesson.number]:
        for task in each.tasks:
            name = f"{task.name}_{each.number}"
            if task.name in blocks(source) and name in answers:
                text = answers[name].replace(name, task.name)
                source = with_function(source, task.name, text)
    return source


@functools.cache
def loaded(source):
    return load(source, "mine.py")


def bench_of(lesson, source, task):
    return Bench(lesson, loaded(source), source, "mine.py", task)


def run_apart(source, question, function, picture, **extras):
    """Run a question with `function`, and with none of the code that made its key.

    Return the names afterwards, and what came back from each call.
    """
    module = loaded(source + "\n")  # not the one that the question was made from
    names, canvas = vars(module), Easel()
    before = dict(names)
    reader = positions_of(question.game)
    model = reader.read(picture, Random(99)) if reader and picture else None
    try:
        names.update(extras, draw=lambda *values: None)
        exec(compile(function, "apart.py", "exec"), names)
        own = names | {"game": adopt(module, model), "canvas": canvas}
        exec("\n".join(question.setup.given), own)
        wait = eval(question.setup.wait or "-1", own)
        results = [eval(call, own) for call in question.setup.calls]
        canvas.wait_until(wait)
    finally:
        names.update(before)
    return own, results


def values_apart(source, question, ask, code, picture):
    names, results = run_apart(source, question, code, picture)
    if "painted" in "".join(ask.expressions):
        names["painted"] = set(names["canvas"].cells(names["CELL_SIZE"]))
    values = []
    for expression in ask.expressions:
        for result in results if "result" in expression else [None]:
            values.append(eval(expression, names | {"result": result}))
    return values


def typed(values):
    return ", ".join(map(repr, values))


def last_line_apart(source, question):
    class Noting(ast.NodeTransformer):
        def visit(self, node):
            self.generic_visit(node)
            if not isinstance(node, ast.stmt) or isinstance(node, ast.FunctionDef):
                return node
            return [ast.parse(f"_ran.append({node.lineno})").body[0], node]

    ran = []
    tree = Noting().visit(ast.parse("\n" * (question.first_line - 1) + question.code))
    run_apart(source, question, ast.unparse(tree), question.setup.picture, _ran=ran)
    return ran[-1]


def trace_apart(source, question):
    """Answer a Trace question from its words, by adding lines that print to a list."""
    words = question.words
    if words.startswith("Which line"):
        return last_line_apart(source, question)
    line = int(re.search(r"line (\d+)", words)[1])
    visit = re.search(r"for the (\w+) time", words)
    visit = ORDINALS.index(visit[1]) + 1 if visit else 1
    quoted = re.findall(r"`(.*?)`", words)
    visits, seen = [], {}

    def enter():
        visits.append(line)
        return len(visits)

    def spy(function, text):
        number = len(visits)

        def call(*values, **options):
            if place := re.search(r"is the (?:(\w+) )?([xy]) that", words):
                if text.endswith(quoted[0].removeprefix("canvas")):
                    numbers = re.findall(r"-?[\d.]+", repr(values))
                    along = numbers["xy".index(place[2]) :: 2]
                    seen[number] = float(along[ORDINALS.index(place[1] or "first")])
            elif getattr(function, "__name__", "") == quoted[0]:
                given = inspect.signature(function).bind(*values, **options)
                given.apply_defaults()
                seen[number] = copy.deepcopy([given.arguments[n] for n in quoted[1:]])
            return function(*values, **options)

        return call

    def watched(node):
        for call in list(ast.walk(node)):
            if isinstance(call, ast.Call) and re.search("get as its|gives to", words):
                text = ast.unparse(call.func)
                call.func = ast.parse(f"_spy({text}, {text!r})", mode="eval").body
        return ast.unparse(node)

    class Printing(ast.NodeTransformer):
        def visit(self, node):
            if not isinstance(node, ast.stmt) or node.lineno != line:
                return self.generic_visit(node)
            for part in ("test", "iter"):
                if hasattr(node, part):
                    text = f"_enter() and ({watched(getattr(node, part))})"
                    setattr(node, part, ast.parse(text, mode="eval").body)
                    return node
            lines = ["_visit = _enter()", watched(node)]
            if "hold just after" in words:
                place = 1 if isinstance(node, ast.Return) else 2
                lines.insert(place, f"_seen[_visit] = _copy({quoted[0]})")
            return ast.parse("\n".join(lines)).body

    tree = Printing().visit(ast.parse("\n" * (question.first_line - 1) + question.code))
    tools = {"_enter": enter, "_spy": spy, "_seen": seen, "_copy": copy.deepcopy}
    run_apart(source, question, ast.unparse(tree), question.setup.picture, **tools)
    return len(visits) if words.startswith("How many") else seen[visit]


def prove(bench, idea, question):
    """Assert that a question's key is what a separate run gives."""
    source, ask, picture = bench.source, idea.ask, question.setup.picture

    def values(code, picture):
        found = values_apart(source, question, ask, code, picture)
        return [set(each) for each in found] if ask.cells or ask.any_order else found

    if question.kind == PREDICT:
        assert mark(question, typed(values(bench.code, picture))).right
    elif question.kind == TRACE:
        assert mark(question, repr(trace_apart(source, question))).right
    elif question.kind == FIND_THE_BUG:
        pairs = zip(question.listing, bench.code.split("\n"))
        (line,) = [number for (number, text), right in pairs if text != right]
        assert mark(question, str(line)).right
        assert values(bench.code, picture) != values(question.code, picture)
        for (_, key), code in zip(question.compared, [bench.code, question.code]):
            shown = question._replace(key=key, answer_by=CELLS if ask.cells else VALUE)
            assert mark(shown, typed(values(code, picture))).right
    else:
        example = question.key.value
        assert values(bench.code, picture) == values(question.code, picture)
        assert values(bench.code, example) != values(question.code, example)
        assert try_board(bench, question, ask, example).right
    if question.kind in (PREDICT, TRACE):
        assert mark(question, question.key.text).right


def nothing_changes(bench, idea, question):
    """Return True if what holds before the calls is also the answer."""
    if question.kind == BREAK_IT:
        return try_board(bench, question, idea.ask, question.setup.picture).right
    said = ["", "0", "None", "nothing"]
    names = bench.start(question.setup)
    asked = idea.ask.expressions
    if question.kind == TRACE:
        asked = re.findall(r"What does `(.*?)` hold", question.words)
    with suppress(NameError, AttributeError, LookupError):  # it has no value yet
        said.append(typed([eval(each, names) for each in asked]))
    return any(mark(question, each).right for each in said)


def guessed(bench, idea, question, others, dice):
    """Return the chance that a guess is right.

    A guess is a line of the body, a few random clicks, or the answer to another.
    """
    if question.kind == BREAK_IT:
        boards = list(boards_near(question.game, question.setup.picture, dice))[::4]
        return mean(try_board(bench, question, idea.ask, b).right for b in boards)
    if question.kind == FIND_THE_BUG:
        return mean(mark(question, str(line)).right for line in code_lines(bench))
    marks = [mark(question, other.key.text) for other in others]
    for other, marked in zip(others, marks):
        if other.words == question.words and other.setup.calls == question.setup.calls:
            assert marked.is_an_answer, (question, other.key.text)
    return mean([marked.right for marked in marks] or [0])


def survey(lesson, source, seeds):
    """Prove a lesson's questions. Return how guessing and "nothing changes" did.

    For each task, that is a list with a (kind, guess, nothing) for each question.
    """
    scores, dice = defaultdict(list), Random(0)
    for idea in ideas_of(lesson):
        bench = bench_of(lesson, source, idea.task)
        for kind in idea.kinds:
            made = [q for seed in seeds if (q := make(bench, idea, kind, str(seed)))]
            for question in made:
                try:
                    prove(bench, idea, question)
                except Exception as error:
                    raise AssertionError(question) from error
                others = [each for each in made if each.name != question.name]
                guess = guessed(bench, idea, question, others[:12], dice)
                nothing = nothing_changes(bench, idea, question)
                scores[idea.task].append((kind, guess, nothing))
    return scores
