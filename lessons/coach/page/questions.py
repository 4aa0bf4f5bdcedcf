"""A `board` block: a position, and perhaps a question whose answer is computed."""

from random import Random
from types import ModuleType
from typing import Any, NamedTuple

from coach.checks.adopting import adopt
from coach.course import COURSES, GAMES, Lesson, positions_of
from coach.page.boards import Board, Cell
from coach.page.place import Place
from coach.page.stages import stage
from coach.trace.stepping import stepping_of
from positions import play_all

PROMPTS = {
    "moves": "Play",
    "run": "Run",
    "ask": "Work out",
    "mark": "Mark the cells of",
}


class Answer(NamedTuple):
    board: Board | None  # afterwards, unless the question only asks for values
    values: list[tuple[str, str]]  # each `ask`, and what it comes to
    news: str = ""  # if the game's status changed


class Question(NamedTuple):
    game: str
    picture: str
    lines: list[tuple[str, str]]  # such as ("ask", "is_full(game.well, 2)")
    lesson: Lesson  # whose stage the calls run in

    def typed(self, *keys: str) -> list[str]:
        return [text for key, text in self.lines if key in keys]

    @property
    def board(self) -> Board:
        return Board(self.game, self.picture)

    @property
    def moves(self) -> str:
        return "; ".join(self.typed("moves"))

    @property
    def calls(self) -> list[str]:
        """The lines of Python that follow the moves. They call the position `game`."""
        return self.typed("run", "ask", "mark")

    @property
    def prompts(self) -> list[tuple[str, str]]:
        """Each line that the reader is set: its key, and its words as Markdown."""
        return [(k, f"{PROMPTS[k]} `{text}`") for k, text in self.lines if k in PROMPTS]


def read_question(text: str, place: Place, game: str = "") -> Question:
    """Return what a `board` block holds. It is of the page's game, or of `game`."""
    game = game.strip().lower()
    if game and game != place.game:
        place = Place(place.path, place.kind, game)
    if place.game not in COURSES and not place.own_lesson:
        raise ValueError(f"say which game this is, as in ```board {GAMES[0]}")
    rows = []
    lines = []
    for line in filter(str.strip, text.splitlines()):
        key, colon, rest = line.strip().partition(":")
        if not colon:
            rows.append("".join(key.split()))
        elif key.strip().lower() in (*PROMPTS, "ignore"):
            lines.append((key.strip().lower(), rest.strip()))
        else:
            raise ValueError(f"the lines are {', '.join(PROMPTS)} and ignore")
    if reader := positions_of(place.game):
        reader.read("\n".join(rows), Random(0))  # which refuses a bad picture
    elif len(set(map(len, rows))) != 1:
        raise ValueError("a picture needs rows that are all one length")
    return Question(place.game, "\n".join(rows), lines, place.lesson)


def run_calls(question: Question, game: Any) -> tuple[list[str], dict[Cell, str]]:
    """Return the value of each `ask`, and a mark on the cells of every `mark`."""
    names = {**vars(stage(question.lesson)), "game": game}
    values = []
    marked = []
    for key, text in question.lines:
        if key == "run":
            exec(text, names)
        elif key == "ask":
            values.append(repr(eval(text, names)))
        elif key == "mark":
            cells = eval(text, names)
            marked += [cells] if isinstance(cells, tuple) else list(cells)
    return values, dict.fromkeys(marked, "mark")


def play(question: Question, reader: ModuleType) -> tuple[Board, list[str], str]:
    """Return the board afterwards, the value of each `ask`, and any news."""
    model = reader.read(question.picture, Random(0))
    status = model.status
    play_all(question.moves, lambda move: reader.play(model, move))
    game = adopt(stage(question.lesson), model) if question.calls else model
    now = stepping_of(question.game).board(reader)
    now.follow(model, question.picture)
    values, marks = run_calls(question, game)
    vars(model).update(vars(game))  # early lessons' games have fewer parts
    picture = now.draw()
    for character in "".join(question.typed("ignore")):
        picture = picture.replace(character, ".")
    news = f"The game is {model.status}." if model.status != status else ""
    return Board(question.game, picture, marks), values, news


def answer(question: Question) -> Answer:
    """Return what comes of making the moves, and then the calls."""
    if reader := positions_of(question.game):
        board, values, news = play(question, reader)
    else:
        values, marks = run_calls(question, None)
        board = Board(question.game, question.picture, marks)
        news = ""
    shown = board if question.typed("moves", "run", "mark") else None
    return Answer(shown, list(zip(question.typed("ask"), values)), news)
