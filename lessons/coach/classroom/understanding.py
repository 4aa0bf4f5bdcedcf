"""What a file's record says: the questions answered, and how each task was done.

These are facts from the student's own folder. They earn and cost no points.
"""

from typing import NamedTuple

from coach.classroom.marking import Marked
from coach.verdict.challenges import challenges_of
from coach.work import facts
from coach.work.facts.challenges import ticks
from words import plural

LONGEST_IDEA = 80  # letters
NO_TASK = "the file as a whole"


class Tally(NamedTuple):
    """Questions that were answered, counting only the first try at each."""

    right: int = 0
    asked: int = 0

    def __str__(self) -> str:
        return f"{self.right} of {self.asked}"

    def plus(self, other: "Tally") -> "Tally":
        return Tally(self.right + other.right, self.asked + other.asked)


class Record:
    """The record of the lessons that were set, in the order of the course."""

    def __init__(self, file: Marked) -> None:
        lessons = {each.number: each for each in file.course[: file.up_to or None]}
        known = [fact for fact in file.hand_in.record if fact.lesson in lessons]
        tasks = {each.task.name for each in file.tasks}
        self.questions = Tally()
        self.ideas: dict[str, Tally] = {}
        by_task: dict[str, list[facts.Fact]] = {}
        for fact in sorted(known, key=lambda each: each.lesson):
            if fact.fact == facts.ANSWERED:
                idea = fact.idea[:LONGEST_IDEA] or lessons[fact.lesson].title
                answer = Tally(int(fact.right), 1)
                self.ideas[idea] = self.ideas.get(idea, Tally()).plus(answer)
                self.questions = self.questions.plus(answer)
            elif fact.fact not in facts.CHALLENGE_KINDS:
                task = fact.task if fact.task in tasks else NO_TASK
                by_task.setdefault(task, []).append(fact)
        self.how = {task: how_done(found) for task, found in by_task.items()}
        # Those from beyond what was set count too, as they are for whoever is ahead.
        ticked = ticks(file.hand_in.record)
        there_are = [each for lesson in file.course for each in challenges_of(lesson)]
        self.ticked = [each for each in there_are if each.key in ticked]
        self.challenges = {each.key: ticked[each.key] for each in self.ticked}


def how_done(found: list[facts.Fact]) -> str:
    """Return the facts about one task, in words that say what happened and not why."""

    def of(kind: str) -> list[facts.Fact]:
        return [fact for fact in found if fact.fact == kind]

    said = []
    if hints := of(facts.HINT):
        said.append(f"read {plural(len(hints), 'hint')}")
    if of(facts.OPENED):
        said.append("opened the answer")
    if pasted := sum(fact.lines for fact in of(facts.PASTED)):
        said.append(f"pasted {plural(pasted, 'line')}")
    if arrived := sum(fact.lines for fact in of(facts.ARRIVED)):
        said.append(f"{plural(arrived, 'line')} saved by another program")
    return ", ".join(said)
