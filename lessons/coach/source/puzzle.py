"""A task's answer as pieces to put in order and indent, which is its third hint."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from coach.course import Lesson, Task
from coach.source.blocks import Block
from coach.source.definitions import indent_of, split_function, texts
from coach.source.starters import WRITE_HERE

MOST_PIECES = 7  # in a longer answer, some lines come joined together
FEW_PIECES = 6  # an answer with no more than this gets a wrong line too
DEEPEST = 6  # steps of indent
STEP = "    "
TAKE_AN_ELSE = ("if ", "elif ", "for ", "while ")
GO_RIGHT = "The line above ends in a colon. Move this line right, to go inside it."
GO_LEFT = "This line does not line up with those above it. Move it to the left."
ONE_STEP = "This line goes one step right of the line above. Move it to the left."
FIND_AN_IF = "This line must come after the lines inside an `if`, and line up with it."

# A piece is one line or several. Its first has no indent, and the rest go by that.
Piece = str


class Placed(NamedTuple):
    piece: int  # its place in the puzzle's `pieces`
    depth: int  # in steps from the `def`, so 1 at the least


class Puzzle(NamedTuple):
    task: Task
    head: str  # the `def` line and the docstring, which are given
    pieces: list[Piece]  # shuffled, but the wrong one is next to its right one
    answer: list[Placed]  # the kit's. Any other that passes the checks is as good.

    @property
    def has_wrong_line(self) -> bool:
        return len(self.pieces) > len(self.answer)

    @property
    def instruction(self) -> str:
        """What to do with `as_text`."""
        words = "Put these lines in order, and indent them."
        if not self.task.stub:
            words = f"Under `{self.head.splitlines()[0]}`, {words.lower()}"
        if self.has_wrong_line:
            words += " One is wrong, so leave it out."
        if "\n\n" in self.as_text:
            words += " Lines with no gap between them stay together."
        return words

    @property
    def as_text(self) -> str:
        """The pieces, for a terminal or a web page."""
        has_long_piece = any("\n" in piece for piece in self.pieces)
        return ("\n\n" if has_long_piece else "\n").join(self.pieces)

    def first_line(self, function: Block) -> int:
        """Return the number, in a file, of the line where the pieces begin."""
        return function.start + len(self.head.split("\n")) + 1

    def lines_of(self, placed: Placed) -> list[str]:
        lines = self.pieces[placed.piece].split("\n")
        return [STEP * placed.depth + line for line in lines]

    def function(self, order: Sequence[Placed]) -> str:
        """Return the text of the function that these pieces make."""
        lines = [line for placed in order for line in self.lines_of(placed)]
        if not lines:
            lines = [STEP + WRITE_HERE, STEP + (self.task.stub or "pass")]
        elif lines[-1].endswith(":"):  # its block is still to come, which is no error
            lines.append(f"{indent_of(lines[-1])}{STEP}pass")
        return "\n".join([self.head, *lines])

    def order_in(self, function: str) -> list[Placed] | None:
        """Return the pieces that a function is made of, or None if it has more."""
        order: list[Placed] = []
        rest = function.removeprefix(f"{self.head}\n").split("\n")
        while self.function(order) != function:
            depth = len(indent_of(rest[0])) // len(STEP) if rest else 0
            used = [placed.piece for placed in order]
            spare = [Placed(n, depth) for n in range(len(self.pieces)) if n not in used]
            fits = [x for x in spare if is_start_of(self.lines_of(x), rest)]
            if not fits or not depth:
                return None
            order.append(max(fits, key=lambda placed: len(self.lines_of(placed))))
            del rest[: len(self.lines_of(order[-1]))]
        return order

    def could_grow(self, order: Sequence[Placed]) -> bool:
        """Return True if putting in more pieces, and moving none, makes the answer."""
        rest = list(map(self.lines_of, self.answer))
        for lines in map(self.lines_of, order):
            if lines not in rest:
                return False
            del rest[: rest.index(lines) + 1]
        return True

    def misfit(self, order: Sequence[Placed]) -> tuple[int, str] | None:
        """Return the first line whose indent Python cannot read, and what to do.

        The line is counted from 0, at the first of the pieces.
        """
        openers = {1: "def"}  # for each depth in use, the last line that stood there
        firsts: dict[int, int] = {}  # and the number of the first
        above = ""
        for number, line in enumerate(x for each in order for x in self.lines_of(each)):
            depth, code = depth_of(line), line.strip()
            if above.endswith(":"):
                if depth <= depth_of(above):
                    return number, GO_RIGHT
            elif depth not in openers:
                if deeper := [n for n in openers if n > depth]:  # it went in too far
                    return firsts[min(deeper)], ONE_STEP
                return number, GO_LEFT
            if depth not in openers:
                firsts[depth] = number
            follows_an_if = openers.get(depth, "").startswith(TAKE_AN_ELSE)
            if code.startswith(("elif ", "else:")) and not follows_an_if:
                return number, FIND_AN_IF
            openers = {n: text for n, text in openers.items() if n < depth}
            openers[depth], above = code, line
        return None


def is_start_of(start: list[str], lines: list[str]) -> bool:
    return lines[: len(start)] == start


def statements(body: str) -> list[str]:
    """Return the lines of code, without comments. One that runs on stays in one."""
    found: list[str] = []
    is_open = False
    for line in body.split("\n"):
        code = line.partition("  # ")[0].rstrip()
        if is_open:
            found[-1] += f"\n{code}"
        elif code:
            found.append(code)
        else:
            continue
        is_open = sum(map(found[-1].count, "([{")) > sum(map(found[-1].count, ")]}"))
    return found


def depth_of(code: str) -> int:
    return len(indent_of(code)) // len(STEP)


def as_piece(code: str) -> Piece:
    return "\n".join(line.removeprefix(indent_of(code)) for line in code.split("\n"))


def joined(parts: list[str], known: set[str]) -> list[str]:
    """Join neighbours until there are few. Lines that are `known` are joined first.

    A piece never holds a line that is further left than its first.
    """

    def cost(place: int) -> float:
        first, second, following = [*parts, ""][place : place + 3]
        lines = f"{first}\n{second}".split("\n")
        total = len(lines) / 2 + sum(line.strip() not in known for line in lines)
        has_left_a_block = depth_of(first.split("\n")[-1]) > depth_of(second)
        if depth_of(following) > depth_of(first):  # it would hold half of a block
            total += 3
        elif first.endswith(":"):  # it would be one whole block
            total -= 1
        elif has_left_a_block and not second.lstrip().startswith(("elif ", "else:")):
            total += 3
        return total

    parts = parts.copy()
    while len(parts) > MOST_PIECES:
        depths = list(map(depth_of, parts))
        places = [n for n in range(len(parts) - 1) if depths[n] <= depths[n + 1]]
        place = min(places, key=cost)
        parts[place : place + 2] = ["\n".join(parts[place : place + 2])]
    return parts


def wrong_line(task: Task, body: str) -> tuple[int, Piece] | None:
    """Return a mistake that changes one line's words, after that line's place."""
    right = statements(body)
    for mistake in task.mistakes:
        wrong = statements(body.replace(mistake.right, mistake.wrong))
        changed = [n for n, pair in enumerate(zip(right, wrong)) if len(set(pair)) > 1]
        if len(wrong) == len(right) and len(changed) == 1:
            place, piece = changed[0], as_piece(wrong[changed[0]])
            is_new = piece not in map(as_piece, right)
            if is_new and depth_of(wrong[place]) == depth_of(right[place]):
                return place, piece
    return None


def puzzle_for(lesson: Lesson, task: Task) -> Puzzle:
    """Return a task's puzzle, which is the same every time."""
    head, body = split_function(texts(lesson.source())[task.name])
    before = texts(lesson.source_before()).get(task.name, "")
    parts = joined(statements(body), {line.strip() for line in statements(before)})
    right = list(map(as_piece, parts))
    places, dice = list(range(len(parts))), Random(task.name)
    while [right[n] for n in places] == right and len(set(right)) > 1:
        dice.shuffle(places)
    pieces = [right[n] for n in places]
    if len(parts) <= FEW_PIECES and (wrong := wrong_line(task, body)):
        twin, piece = wrong
        beside = places.index(twin) + dice.randrange(2)
        places.insert(beside, -1)
        pieces.insert(beside, piece)
    answer = [Placed(places.index(n), depth_of(code)) for n, code in enumerate(parts)]
    return Puzzle(task, head, pieces, answer)


def last_to_set(lessons: Sequence[Lesson], name: str) -> tuple[Lesson, Task] | None:
    """Return the last of these lessons with an answer to a task, and that task."""
    for lesson in reversed(lessons):
        for task in lesson.tasks:
            if task.name == name and lesson.has_answer:
                return lesson, task
    return None
