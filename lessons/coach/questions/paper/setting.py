"""A test to print: which questions each copy has. They are about the kit's own code."""

import re
from collections.abc import Iterator
from random import Random

from coach.course import Lesson, Refusal, lessons
from coach.page.stages import stage
from coach.questions.bench import Bench
from coach.questions.ideas import FIND_THE_BUG, PREDICT, TRACE, Idea, ideas_of
from coach.questions.making import make
from coach.questions.paper.page import PER_SIDE, fits
from coach.questions.question import Question
from coach.questions.tracing import ORDINALS

MOST_COPIES = 200
# Break it is not among these: only a run can mark a board that somebody has made.
KINDS = [PREDICT, TRACE, FIND_THE_BUG] * 2
TRIES = 12  # seeds, for a question that fits and is new
MOST_COMPARED = 6  # questions, for one place on one copy
PARTICULARS = re.compile("|".join([r"`.*?`", r"\d+", *ORDINALS]))


def kit_bench(lesson: Lesson, task: str) -> Bench:
    return Bench(lesson, stage(lesson), lesson.source(), str(lesson.stage_file), task)


def form(question: Question) -> str:
    """Return how a question is put, without its names and numbers."""
    return PARTICULARS.sub("", question.words)


class Setter:
    """Sets one paper. Its copies ask about the same ideas, on different boards."""

    def __init__(self, game: str, up_to: int, seed: int) -> None:
        self.dice = Random(seed)
        self.ideas = [
            idea for lesson in lessons(game)[:up_to] for idea in ideas_of(lesson)
        ]
        self.benches = {
            (lesson.number, task.name): kit_bench(lesson, task.name)
            for lesson in lessons(game)[:up_to]
            for task in lesson.tasks
        }

    def questions(
        self, idea: Idea, kind: str, others: list[Question], tries: int = TRIES
    ) -> Iterator[Question]:
        """Yield questions that fit their part of the page, and are not `others`."""
        bench = self.benches[idea.lesson, idea.task]
        for _ in range(tries):
            question = make(bench, idea, kind, str(self.dice.random()), others)
            if question and fits(question):
                yield question

    def wait_of(self, idea: Idea) -> float:
        """Return a random number, which tends to be less for a rule than a drawing."""
        return self.dice.expovariate(len(idea.kinds) ** 3)

    def choices(self, kind: str, chosen: list[Question]) -> list[tuple[Idea, str]]:
        """Return what the next question may be: best, a new task of a new lesson."""
        tasks = [each.task for each in chosen]
        numbers = [each.lesson for each in chosen]
        bugged = [each.task for each in chosen if each.kind == FIND_THE_BUG]
        pairs = [
            (idea, each)
            for idea in sorted(self.ideas, key=self.wait_of)
            for each in (PREDICT, TRACE, FIND_THE_BUG)
            # A function's right text, in another question, would give its bug away.
            if each in idea.kinds and idea.task not in bugged
            if each != FIND_THE_BUG or idea.task not in tasks
        ]

        def rank(pair: tuple[Idea, str]) -> tuple[int, ...]:
            idea, each = pair
            is_spare = each == FIND_THE_BUG and len(self.ideas) < len(KINDS)
            return (
                is_spare,
                tasks.count(idea.task),
                each != kind,
                numbers.count(idea.lesson),
            )

        return sorted(pairs, key=rank)

    def first_copy(self) -> list[tuple[Idea, Question]]:
        chosen: list[tuple[Idea, Question]] = []
        for wanted in sorted(KINDS, key=lambda kind: kind != FIND_THE_BUG):
            so_far = [question for _, question in chosen]
            for idea, kind in self.choices(wanted, so_far):
                samples = list(self.questions(idea, kind, so_far, tries=4))
                keys = {each.key.text for each in samples}
                if len(keys) > 1:  # or neighbours could copy
                    chosen.append((idea, samples[0]))
                    break
        self.dice.shuffle(chosen)
        return sorted(chosen, key=lambda pair: pair[0].lesson)

    def twin_of(
        self, idea: Idea, model: Question, beside: Question, copy: list[Question]
    ) -> Question:
        """Return a question put as `model` is, whose answer is not that of `beside`."""
        found = []
        for question in self.questions(idea, model.kind, copy):
            faults = question.key.text == beside.key.text, form(question) != form(model)
            found.append((faults, question))
            if not any(faults) or len(found) == MOST_COMPARED:
                break
        return min(found, key=lambda pair: pair[0])[1] if found else model

    def copy_of(
        self, model: list[tuple[Idea, Question]], last: list[Question]
    ) -> list[Question]:
        """Return a copy for the student who sits next to the `last` one."""
        copy: list[Question] = []
        for (idea, question), beside in zip(model, last):
            copy.append(self.twin_of(idea, question, beside, copy))
        return copy


def set_paper(game: str, up_to: int, copies: int, seed: int) -> list[list[Question]]:
    """Return the questions of each copy. No two copies have the same answers."""
    setter = Setter(game, up_to, seed)
    model = setter.first_copy()
    if len(model) <= PER_SIDE:
        raise Refusal("These lessons have too few questions for a test. Add a lesson.")
    found: dict[tuple[str, ...], list[Question]] = {}
    last = [question for _, question in model]
    for _ in range(TRIES * copies):
        copy = setter.copy_of(model, last)
        answers = tuple(question.key.text for question in copy)
        if answers not in found:
            found[answers] = last = copy
        if len(found) == copies:
            return list(found.values())
    raise Refusal(
        f"These lessons make only {len(found)} different copies. Add a lesson."
    )
