"""A page, and how the reader has left it.

Each block is a part with a name. "block_3" is the page's fourth, and "block_3_0" is
the first block inside that one.
"""

from coach.page.glossary import GLOSSARY, Term
from coach.page.macros import PageError, expand, task_title
from coach.page.markdown import Box, Heading, Item, parse, text_of
from coach.page.place import Place, read
from coach.page.predictions import Guess
from coach.verdict.challenges import HEADING, Challenge, challenges_of
from coach.work import facts
from coach.work.facts import Fact


def trouble(error: object) -> Box:
    words = f"```text\n{error}\n```"
    return Box("warning", "This could not be shown", words, folded=False)


class Reading:
    def __init__(self, place: Place) -> None:
        self.place = place
        self.top = "1.0"  # the index at the top of the view
        self.opened: set[str] = set()  # the names of the folds that are open
        self.why_shut: dict[str, str] = {}  # what a fold says in place of its answer
        self.guesses: dict[str, Guess] = {}  # by the name of each question
        self.steps: dict[str, int] = {}  # the step that each diagram has reached
        self.looked_up: dict[str, Term] = {}  # the word that a paragraph is explaining
        self.first_uses: dict[tuple[int, str], str] = {}  # by section and by term
        try:
            typed = read(place.path)
            self.blocks = parse(expand(typed, place))
        except PageError as error:
            self.blocks = [trouble(error), *parse(typed)]
        except UnicodeError:
            self.blocks = [trouble(f"Save {place.path} as UTF-8.")]
        except OSError as error:
            self.blocks = [trouble(error)]

    @property
    def title(self) -> str:
        for block in self.blocks:
            if isinstance(block, Heading):
                return text_of(block.words)
        return self.place.path.name

    def task_box(self, name: str) -> tuple[int, Box] | None:
        """Return the block that sets a task, after its number."""
        if lesson := self.place.own_lesson:
            titles = [task_title(lesson, t) for t in lesson.tasks if t.name == name]
            for number, block in enumerate(self.blocks):
                if isinstance(block, Box) and block.title in titles:
                    return number, block
        return None

    def explains(self, name: str, term: Term) -> bool:
        """Return True if a part is the first under its heading to mention a term."""
        above = self.blocks[: int(name.split("_")[1])]
        section = sum(isinstance(block, Heading) for block in above)
        first = self.first_uses.setdefault((section, term.name), name)
        return first == name and self.place.path != GLOSSARY

    def challenge_blocks(self) -> dict[str, Challenge]:
        """Return the lesson's challenges, by the names of the blocks that set them."""
        if self.place.kind != "lesson":
            return {}
        names, heading = [], ""
        for number, block in enumerate(self.blocks):
            if isinstance(block, Heading):
                heading = text_of(block.words)
            elif isinstance(block, Item) and heading == HEADING:
                names.append(f"block_{number}")
        return dict(zip(names, challenges_of(self.place.lesson)))

    def help_in(self, name: str) -> Fact | None:
        """Return what opening a fold amounts to, if it is a hint or holds an answer."""
        lesson = self.place.own_lesson
        if not lesson or self.place.kind not in ("lesson", "brief"):
            return None
        number, *inside = map(int, name.split("_")[1:])
        outer = self.blocks[number]
        if not isinstance(outer, Box):
            return None
        if outer.kind == "file":  # which has the answer to every task
            return Fact(facts.OPENED, lesson.number)
        for task in lesson.tasks:
            if inside and outer.title == task_title(lesson, task):
                so_far = parse(outer.body)[: inside[0] + 1]
                kinds = [block.kind for block in so_far if isinstance(block, Box)]
                if kinds[-1] == "hint":
                    return Fact(facts.HINT, lesson.number, task.name, level=len(kinds))
                return Fact(facts.OPENED, lesson.number, task.name)
        return None

    def lead_up_to(self, number: int) -> int:
        """Return where a task's teaching begins: at the top, or after a task."""
        start = 0
        for place, block in enumerate(self.blocks[:number]):
            if isinstance(block, Box) and block.kind == "task":
                start = place + 1
        return start
