"""A page, and how the reader has left it.

Each block is a part with a name. "block_3" is the page's fourth, and "block_3_0" is
the first block inside that one.
"""

from coach.page.macros import PageError, expand, task_title
from coach.page.markdown import Box, Heading, parse, text_of
from coach.page.place import Place, read


def trouble(error: object) -> Box:
    words = f"```text\n{error}\n```"
    return Box("warning", "This could not be shown", words, folded=False)


class Reading:
    def __init__(self, place: Place) -> None:
        self.place = place
        self.top = "1.0"  # the index at the top of the view
        self.opened: set[str] = set()  # the names of the folds that are open
        self.steps: dict[str, int] = {}  # the step that each diagram has reached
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

    def lead_up_to(self, number: int) -> int:
        """Return where a task's teaching begins: at the top, or after a task."""
        start = 0
        for place, block in enumerate(self.blocks[:number]):
            if isinstance(block, Box) and block.kind == "task":
                start = place + 1
        return start
