"""A round of questions on a student's file: choose them, judge them, record them."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from coach.course import Refusal
from coach.judge.checker import BOARD_JUDGE, QUESTIONER, Checker
from coach.page.boards import shape_of
from coach.page.typed_answers import is_giving_up
from coach.questions import answers
from coach.questions.ideas import (
    BREAK_IT,
    FIND_THE_BUG,
    KINDS,
    PREDICT,
    TRACE,
    Idea,
    ideas_of,
)
from coach.questions.question import BOARD, Marked, Order, Question, Wish
from coach.source.program import Program
from coach.verdict.results import FAILED, NOT_CHECKED, Result
from coach.work import facts
from coach.work.facts import Fact

ROUND = 3  # questions, if all the answers are right
LONGEST_ROUND = 6  # as one more follows each wrong answer
# In Practise, how much an idea is favoured, by how its last question went.
MISSED, UNASKED, KNOWN = 25, 2, 1
RECORDED = (
    "Your first try at each question is kept with your file: its idea, and whether "
    "you were right. Your teacher can see that. It costs no points."
)


def ideas_in(program: Program, result: Result) -> list[Idea]:
    """Return the ideas of the tasks that pass, in the lessons that they have reached.

    A task that was reworked is no longer the code that its old ideas were about.
    """
    failed = {each.task.name for each in result.tasks if each.state == FAILED}
    unchecked = {each.task.name for each in result.tasks if each.state == NOT_CHECKED}
    latest = {each.task.name: each.lesson.number for each in result.tasks}
    ideas = []
    for lesson in program.so_far:
        for idea in ideas_of(lesson):
            is_current = latest.get(idea.task) == lesson.number
            if not is_current or idea.task in failed or program.number > idea.until:
                continue
            if idea.task in unchecked:  # a trace is true even of wrong code
                idea = idea._replace(kinds=[k for k in idea.kinds if k == TRACE])
            ideas.append(idea)
    return ideas


def by_need(ideas: Sequence[Idea], record: Sequence[Fact], dice: Random) -> list[Idea]:
    """Return ideas in a random order, in which those last missed tend to come first."""
    weights = {
        (fact.lesson, fact.idea): KNOWN if fact.right else MISSED
        for fact in record
        if fact.fact == facts.ANSWERED
    }

    def wait(idea: Idea) -> float:
        return dice.expovariate(weights.get((idea.lesson, idea.name), UNASKED))

    return sorted(ideas, key=wait)


class Quiz:
    """Call `next` and `answer` in turn. They may wait, and may raise a Failure."""

    def __init__(
        self,
        checker: Checker,
        program: Program,
        result: Result,
        seed: int,
        practise: bool = False,
    ) -> None:
        """`result` is that of checking `program` up to its lesson."""
        if not program.kind.has_lessons:
            raise Refusal("Questions are about a course's lessons, and this has none.")
        self.checker, self.program, self.practise = checker, program, practise
        self.seed, self.dice = seed, Random(seed)
        self.ideas = ideas_in(program, result) if result.runs else []
        self.kinds = [PREDICT, TRACE, self.dice.choice([FIND_THE_BUG, BREAK_IT])]
        self.keep: Callable[[Fact], object] = partial(facts.record, program.path)
        self.asked: list[Question] = []
        self.marks: list[Marked] = []
        self.missed: Question | None = None  # if another like it is to follow

    @property
    def length(self) -> int:
        """How many questions the round has, as far as is known."""
        return len(self.asked) + len(self.kinds)

    @property
    def to_practise(self) -> list[str]:
        """The ideas whose last question in this round was missed."""
        last = {each.idea: marked.right for each, marked in zip(self.asked, self.marks)}
        return [idea for idea, is_right in last.items() if not is_right]

    def groups(self) -> list[list[Idea]]:
        """Return the ideas in groups. A group is used only if those before fail."""
        if self.practise:
            record = facts.facts_of(self.program)
            groups = [[idea] for idea in by_need(self.ideas, record, self.dice)]
        else:
            shuffled = self.dice.sample(self.ideas, len(self.ideas))
            numbers = sorted({idea.lesson for idea in shuffled}, reverse=True)
            groups = [[i for i in shuffled if i.lesson == number] for number in numbers]
        return groups

    def wishes(self, kind: str) -> list[Wish]:
        """Return what would do for the next question, the best first."""
        done = [each.idea for each in self.asked]
        bugs = (FIND_THE_BUG, BREAK_IT)
        kinds = sorted(KINDS, key=lambda k: (k != kind, (k in bugs) != (kind in bugs)))
        groups = self.groups()
        if self.practise:
            groups.sort(key=lambda group: group[0].name in done)
        wishes = []
        if self.missed:
            alike = [idea for group in groups for idea in group if kind in idea.kinds]
            wishes.append(Wish(self.missed.lesson, self.missed.idea, kind))
            wishes += [Wish(idea.lesson, idea.name, kind) for idea in alike]
        for group in groups:
            ideas = sorted(group, key=lambda idea: done.count(idea.name))
            for each in kinds:
                wishes += [
                    Wish(i.lesson, i.name, each) for i in ideas if each in i.kinds
                ]
        return list(dict.fromkeys(wishes))

    def next(self) -> Question | None:
        """Return the next question, or None if the round is over."""
        if not self.kinds or not self.ideas:
            return None
        seed = f"{self.seed} {len(self.asked)}"
        order = Order(self.wishes(self.kinds[0]), seed, self.asked)
        question: Question | None = self.checker.ask(QUESTIONER, self.program, order)
        if not question:
            self.kinds.clear()
            return None
        del self.kinds[0]
        self.asked.append(question)
        self.missed = None
        return question

    def answer(self, typed: str) -> Marked:
        """Judge and record an answer to the latest question."""
        question = self.asked[-1]
        if question.answer_by == BOARD:
            marked = self.mark_board(question, typed)
        else:
            marked = answers.mark(question, typed)
        is_first_try = len(self.marks) < len(self.asked)
        if not is_first_try or not marked.is_an_answer:
            return marked
        self.marks.append(marked)
        fact = Fact(facts.ANSWERED, question.lesson, question.task, question.idea)
        fact = fact._replace(question=question.kind, key=question.name)
        self.keep(fact._replace(right=marked.right))
        if not marked.right and self.length < LONGEST_ROUND:
            self.kinds.insert(0, question.kind)
            self.missed = question
        return marked

    def pass_over(self) -> None:
        """Leave the latest question unanswered. It is not right, and not recorded."""
        self.marks.append(Marked(False, "", is_an_answer=False))

    def mark_board(self, question: Question, typed: str) -> Marked:
        if is_giving_up(typed):
            return Marked(False, f"This board shows the bug. {question.key.working}")
        rows, columns = shape_of(question.setup.picture)
        picture = answers.board_in(typed, columns)
        if [len(row) for row in picture.split("\n")] != [columns] * rows:
            form = (
                f"Type {rows} rows of {columns} cells, with a space between the rows."
            )
            return answers.unread(typed, form)
        marked: Marked = self.checker.ask(
            BOARD_JUDGE, self.program, (question, picture)
        )
        return marked


def is_due(program: Program, record: Sequence[Fact]) -> bool:
    """Return True if a lesson's three questions have yet to be answered."""
    answered = [
        fact
        for fact in record
        if fact.fact == facts.ANSWERED and fact.question in KINDS
        if fact.lesson == program.number
    ]
    return len(answered) < ROUND
