"""A `board` block: a position, and perhaps a question whose answer is computed."""

import copy
import importlib
from random import Random
from types import ModuleType
from typing import Any

from boards import board
from coach.course import GAMES
from coach.trial import adopt
from markup import div, words
from place import Place
from positions import draw, play_all
from stages import stage

PROMPTS = {
    "moves": "Play",
    "run": "Run",
    "ask": "Work out",
    "mark": "Mark the cells of",
}
Line = tuple[str, str]  # such as ("ask", "is_full(game.well, 2)")


def read_block(text: str) -> tuple[str, list[Line]]:
    """Return a block's picture and the lines under it."""
    rows, lines = [], []
    for line in text.strip().splitlines():
        key, colon, rest = line.strip().partition(":")
        if not colon:
            rows += ["".join(key.split())] if key else []
        elif key in PROMPTS or key == "ignore":
            lines.append((key, rest.strip()))
        else:
            raise ValueError(f"the lines are {', '.join(PROMPTS)} and ignore")
    return "\n".join(rows), lines


def positions(game: str) -> ModuleType:
    return importlib.import_module(f"positions.{game}")


def game_of(picture: str, place: Place) -> str:
    """Return the page's game, or else the first that can read `picture`."""
    problems = []
    # Minesweeper goes last, as it would take Tetris's blocks for wrong flags.
    for game in [place.game] if place.game else sorted(GAMES, reverse=True):
        try:
            positions(game).read(picture, Random(0))
            return game
        except ValueError as error:
            problems.append(f"not a {game.title()} position: {error}")
    raise ValueError("; ".join(problems))


def picture_after(name: str, model: Any, game: Any, hidden: str) -> str:
    whole = copy.copy(model)  # early lessons' games have fewer parts
    vars(whole).update(vars(game))
    picture: str = positions(name).show(whole)
    return picture.translate(str.maketrans(dict.fromkeys(hidden, ".")))


def answer(name: str, picture: str, lines: list[Line], place: Place) -> str:
    """Return the HTML of the answer. Moves are played first, then calls in order."""
    game = model = positions(name).read(picture, Random(0))
    status, hidden = model.status, dict(lines).get("ignore", "")
    for moves in [text for key, text in lines if key == "moves"]:
        play_all(moves, lambda move: positions(name).play(model, move))
    calls = [(key, text) for key, text in lines if key in ("run", "ask", "mark")]
    if calls:
        game = adopt(stage(place.lesson), model)
        names = {**vars(stage(place.lesson)), "game": game}
    piece = getattr(game, "piece", None)
    values, marked = [], []
    for key, text in calls:
        if key == "run":
            exec(text, names)
        elif key == "ask":
            values.append(f"`{eval(text, names)!r}`")
        else:
            cells = eval(text, names)
            marked += [cells] if isinstance(cells, tuple) else list(cells)
    if "@" not in picture and piece is getattr(game, "piece", None):
        hidden += "@"  # Tetris always has a piece, but this question is not about it
    if getattr(game, "status", status) != status:
        values.append(f"The game is {game.status}.")
    drawn = ""
    if any(key in ("moves", "run", "mark") for key, _ in lines):
        after = picture_after(name, model, game, hidden)
        drawn = board(name, after, dict.fromkeys(marked, "mark"))
    return drawn + "".join(div("value", words(value)) for value in values)


def room(name: str, picture: str, lines: list[Line]) -> str:
    """Return a worksheet's space for the answer."""
    keys, rows = [key for key, _ in lines], picture.split()
    blank = board(name, draw(len(rows), len(rows[0]), {}), blank=True)
    grid = blank if "moves" in keys or "run" in keys else ""
    return grid + div("room short") * keys.count("ask")


def figure(text: str, place: Place) -> str:
    """Return the HTML for a `board` block."""
    picture, lines = read_block(text)
    name = game_of(picture, place)
    prompts = [words(f"{PROMPTS[k]} `{rest}`") for k, rest in lines if k in PROMPTS]
    if not prompts:
        return div("position", board(name, picture))
    solved = answer(name, picture, lines, place)
    if place.kind == "worksheet":
        reply = div("reply", room(name, picture, lines))
    elif place.kind in ("notes", "answers"):
        reply = div("reply shown", solved)
    else:
        reply = f'<details class="answer"><summary>Answer</summary>{solved}</details>'
    asked = div("prompt", *(div("", prompt) for prompt in prompts))
    return div("position question", board(name, picture), asked, reply)
