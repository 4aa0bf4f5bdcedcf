"""What Snake's questions ask, and the small boards that they ask it on."""

from collections.abc import Callable
from random import Random

from coach.questions.ideas import (
    EACH_RETURNS,
    FIND_THE_BUG,
    KINDS,
    ONLY_TRACE,
    PREDICT,
    RETURNS_CELLS,
    Ask,
    Idea,
    Setup,
    after,
    which_cells,
)
from positions import snake as positions
from rules.snake import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Cell,
    Game,
    free_cells,
    hits_body,
    hits_wall,
    next_cell,
    opposite,
)

LEGEND = {
    "@": "`@` is the head",
    "><^v": "each of `> < ^ v` is a piece of body, and points toward the head",
    "*": "`*` is the food",
}
NAMES = {UP: "UP", DOWN: "DOWN", LEFT: "LEFT", RIGHT: "RIGHT"}
WAYS = list(NAMES)


def a_game(dice: Random, length: int, rows: int = 4, columns: int = 5) -> Game:
    """Return a game with a winding snake, and no food."""
    game = Game(rows, columns, [], RIGHT, [], dice)
    while len(game.snake) < length:
        cells = open_beside(game, game.snake[0]) if game.snake else []
        if cells:
            game.snake.insert(0, dice.choice(cells))
        else:
            game.snake = [(dice.randrange(rows), dice.randrange(columns))]
    game.heading = positions.heading_to(game.snake[1], game.snake[0])
    return game


def open_beside(game: Game, cell: Cell) -> list[Cell]:
    beside = [next_cell(cell, way) for way in WAYS]
    return [each for each in beside if each in free_cells(game)]


def game_where(dice: Random, length: int, suits: Callable[[Game], object]) -> Game:
    game = a_game(dice, length)
    while not suits(game):
        game = a_game(dice, length)
    return game


def a_side(heading: Cell, dice: Random) -> Cell:
    return dice.choice([way for way in WAYS if way not in (heading, opposite(heading))])


def listed(ways: list[Cell]) -> str:
    return f"[{', '.join(NAMES[way] for way in ways)}]"


def a_cell(dice: Random) -> Cell:
    row, column = dice.sample(range(1, 7), 2)
    return row, column


def a_square(dice: Random) -> Setup:
    return Setup([f"draw_cell(canvas, {a_cell(dice)}, 'gold')"])


def a_wall(dice: Random) -> Setup:
    rows, columns = dice.randint(1, 3), dice.randint(2, 5)
    return Setup([f"draw_wall(canvas, {rows}, {columns})"])


def one_step(dice: Random) -> Setup:
    return Setup([f"next_cell({a_cell(dice)}, {NAMES[dice.choice(WAYS)]})"])


def two_moves(dice: Random) -> Setup:
    game = a_game(dice, dice.randint(5, 6))
    heads = [game.snake.pop(0), game.snake.pop(0)]
    calls = [f"move_snake(game, {head})" for head in reversed(heads)]
    return Setup(calls, positions.show(game))


def some_ticks(dice: Random) -> Setup:
    row, column = dice.randrange(3), dice.randint(1, 2)
    game = Game(3, 8, [(row, column), (row, column - 1)], RIGHT, [], dice)
    wait = f"{dice.randint(1, 4)} * INTERVAL + INTERVAL // 3"
    return Setup(["tick(canvas, game)"], positions.show(game), wait=wait)


def pressed(keys: list[str]) -> list[str]:
    return [f"on_key(canvas, game, {key!r})" for key in keys]


def some_keys(dice: Random) -> Setup:
    game = a_game(dice, 3, rows=3)
    first = a_side(game.heading, dice)
    keys = [NAMES[first].lower(), NAMES[a_side(first, dice)].lower()]
    keys.insert(dice.randrange(3), dice.choice(["space", "x", "tab"]))
    return Setup(
        pressed(keys), positions.show(game), [f"game.heading = {NAMES[game.heading]}"]
    )


def a_step_back(dice: Random) -> Setup:
    return Setup([f"next_cell({a_cell(dice)}, opposite({NAMES[dice.choice(WAYS)]}))"])


def waiting_turns(dice: Random) -> Setup:
    game = a_game(dice, 3, rows=3)
    turns = [a_side(game.heading, dice)]
    while len(turns) < 3:
        turns.append(a_side(turns[-1], dice))
    calls = ["take_turn(game)"] * dice.randint(1, 2)
    return Setup(calls, positions.show(game), [f"game.turns = {listed(turns)}"])


def quick_turns(dice: Random) -> Setup:
    game = a_game(dice, 3, rows=3)
    first = a_side(game.heading, dice)
    ways = [
        first,
        dice.choice([first, opposite(first), opposite(first)]),
        a_side(first, dice),
    ]
    return Setup([f"steer(game, {NAMES[way]})" for way in ways], positions.show(game))


def a_crowded_field(dice: Random) -> Setup:
    game = a_game(dice, dice.randint(7, 8), rows=3, columns=4)
    game.food = dice.choice(free_cells(game))
    return Setup(["free_cells(game)"], positions.show(game))


def one_free_cell(dice: Random) -> Setup:
    rows, columns = dice.choice([(3, 3), (2, 4), (2, 5)])
    game = a_game(dice, rows * columns - 1, rows, columns)
    return Setup(["place_food(game)"], positions.show(game))


def the_last_cell(dice: Random) -> Setup:
    if dice.random() > 0.25:
        return one_free_cell(dice)
    picture = positions.show(a_game(dice, 8, rows=2, columns=4))
    return Setup(["place_food(game)"], picture, ["game.status = 'playing'"])


def some_food(dice: Random) -> Setup:
    return Setup([f"draw_food(canvas, {a_cell(dice)})"])


def a_meal(dice: Random) -> Setup:
    game = a_game(dice, dice.randint(4, 5))
    head = game.snake.pop(0)
    game.food = head if dice.random() < 0.7 else dice.choice(free_cells(game))
    given = [f"game.score = {10 * dice.randint(1, 6)}"]
    return Setup([f"move_snake(game, {head})"], positions.show(game), given)


def cells_at_the_edge(dice: Random) -> Setup:
    rows, columns = dice.sample([3, 4, 5], 2)
    row, column = dice.randrange(rows), dice.randrange(columns)
    cells = [
        (dice.choice([rows - 1, rows]), column),
        (row, dice.choice([columns - 1, columns])),
        dice.choice([(0, column), (-1, column), (row, 0), (row, -1)]),
    ]
    dice.shuffle(cells)
    picture = positions.show(a_game(dice, 2, rows, columns))
    return Setup([f"hits_wall(game, {cell})" for cell in cells], picture)


def cells_by_the_tail(dice: Random) -> Setup:
    game = a_game(dice, 5)
    others = [*game.snake[1:-2], *dice.sample(free_cells(game), 2)]
    cells = [game.snake[-1], game.snake[-2], *dice.sample(others, 2)]
    dice.shuffle(cells)
    return Setup([f"hits_body(game, {cell})" for cell in cells], positions.show(game))


def close_calls(game: Game) -> list[Cell]:
    """Return the headings, other than backward, that lead to the snake's own body."""
    ahead = {way: next_cell(game.snake[0], way) for way in WAYS}
    return [way for way, cell in ahead.items() if cell in game.snake[2:]]


def a_close_call(dice: Random) -> Setup:
    game = game_where(dice, dice.randint(4, 6), close_calls)
    way = dice.choice([*close_calls(game) * 3, a_side(game.heading, dice)])
    turns = [] if way == game.heading else [way]
    return Setup(
        ["step(game)"], positions.show(game), [f"game.turns = {listed(turns)}"]
    )


def a_screen(dice: Random) -> Setup:
    status = dice.choice(["title", "paused", "lost", "won"])
    picture = positions.show(a_game(dice, 2, rows=2))
    return Setup(["draw_screen(canvas, game)"], picture, [f"game.status = {status!r}"])


def a_lost_game(dice: Random) -> Setup:
    game = a_game(dice, dice.randint(4, 6), dice.randint(3, 4), dice.randint(4, 7))
    given = [
        "game.status = 'lost'",
        f"game.score = {10 * (len(game.snake) - 2)}",
        f"game.turns = {listed([a_side(game.heading, dice)])}",
    ]
    return Setup(["restart(game)"], positions.show(game), given)


def keys_round_a_pause(dice: Random) -> Setup:
    game = a_game(dice, 3, rows=3)
    side = a_side(game.heading, dice)
    first, second = NAMES[side].lower(), NAMES[opposite(side)].lower()
    status, keys = dice.choice(
        [
            ("playing", ["p", first, "p", second]),
            ("paused", [first, "p", second, "p"]),
            ("paused", ["return", first, "p", second]),
            ("playing", [first, "p", "return", NAMES[game.heading].lower()]),
        ]
    )
    given = [f"game.status = {status!r}", f"game.heading = {NAMES[game.heading]}"]
    return Setup(pressed(keys), positions.show(game), given)


def a_tight_spot(dice: Random) -> Setup:
    game = game_where(dice, dice.randint(4, 7), close_calls)
    return Setup(["safe_headings(game)"], positions.show(game))


def first_steps(game: Game) -> dict[Cell, set[Cell]]:
    """Return the ways that start a shortest path, to cells three or more steps off."""
    found: dict[Cell, set[Cell]] = {}
    edge = {next_cell(game.snake[0], way): {way} for way in WAYS}
    far: dict[Cell, set[Cell]] = {}
    for distance in range(1, 6):
        edge = {
            cell: ways
            for cell, ways in edge.items()
            if not (cell in found or hits_wall(game, cell) or hits_body(game, cell))
        }
        found |= edge
        if distance >= 3:
            far |= edge
        beyond: dict[Cell, set[Cell]] = {}
        for cell, ways in edge.items():
            for way in WAYS:
                beyond.setdefault(next_cell(cell, way), set()).update(ways)
        edge = beyond
    return far


def goals(game: Game) -> list[Cell]:
    """Return the free cells to which one of several first steps is the shortest way."""
    if len(open_beside(game, game.snake[0])) < 2:
        return []
    ways = first_steps(game)
    return [cell for cell in free_cells(game) if len(ways.get(cell, ())) == 1]


def a_way_round(call: str) -> Callable[[Random], Setup]:
    def draw(dice: Random) -> Setup:
        game = game_where(dice, dice.randint(5, 6), goals)
        game.food = dice.choice(goals(game))
        calls = [call.format(game.food)]
        return Setup(calls, positions.show(game))

    return draw


IDEAS = [
    Idea(
        1,
        "draw_cell",
        "from a cell to pixels",
        "A cell is (row, column). The column gives x, across, and the row gives y, "
        "down.",
        a_square,
        kinds=ONLY_TRACE,
    ),
    Idea(
        1,
        "draw_badge",
        "cells in a loop",
        "Each call gets the values of that moment, and a loop takes its items in "
        "order.",
        lambda dice: Setup(["draw_badge(canvas)"]),
        kinds=ONLY_TRACE,
    ),
    Idea(
        1,
        "draw_wall",
        "just outside the field",
        "The wall starts at -1 and ends at `rows` or `columns`, so it has four corners "
        "too. A range stops before its last number.",
        a_wall,
        Ask("How many different cells get drawn?", ["len(painted)"]),
    ),
    Idea(
        2,
        "next_cell",
        "a heading is two numbers",
        "A heading's first number is added to the row, and its second to the column.",
        one_step,
    ),
    Idea(
        2,
        "move_snake",
        "on at the head, off at the tail",
        "Each move puts a new head on and takes the last cell off. The cells between "
        "stay where they are.",
        two_moves,
        which_cells("is the snake on afterwards", "game.snake", on_blank=True),
    ),
    Idea(
        2,
        "tick",
        "a timer that books itself again",
        "The first tick moves the snake at once. Each tick books one more, which comes "
        "INTERVAL milliseconds later.",
        some_ticks,
        Ask("Which cell is the head in by then?", ["game.snake[0]"]),
    ),
    Idea(
        3,
        "on_key",
        "only some keys steer",
        "Each arrow key puts one turn at the end of the queue. Any other key does "
        "nothing.",
        some_keys,
        after("game.turns"),
        (PREDICT, FIND_THE_BUG),
    ),
    Idea(
        3,
        "opposite",
        "the other way",
        "The opposite heading has the sign of both numbers changed. They do not swap "
        "places.",
        a_step_back,
    ),
    Idea(
        3,
        "take_turn",
        "the oldest turn goes first",
        "Each call takes just one turn, from the front of the queue.",
        waiting_turns,
        after("game.heading", "game.turns"),
    ),
    Idea(
        3,
        "steer",
        "the turn before this one",
        "A new turn is compared with the last one in the queue. The snake's own "
        "heading counts only when the queue is empty.",
        quick_turns,
        after("game.turns"),
    ),
    Idea(
        4,
        "free_cells",
        "keeping what passes a test",
        "Every cell is tried, and kept if the snake is not on it. The food's cell is "
        "free, and the tail's is not.",
        a_crowded_field,
        RETURNS_CELLS,
        KINDS,
    ),
    Idea(
        4,
        "place_food",
        "choosing among free cells",
        "The dice choose only among the free cells, so with one left there is no luck "
        "in it.",
        one_free_cell,
        after("game.food"),
    ),
    Idea(
        4,
        "draw_food",
        "a shape inside its cell",
        "The column gives x and the row gives y. An oval is given two corners of the "
        "box round it.",
        some_food,
        kinds=ONLY_TRACE,
    ),
    Idea(
        4,
        "move_snake",
        "eating keeps the tail",
        "When the head lands on the food, the tail stays and the score goes up. On any "
        "other move the tail comes off.",
        a_meal,
        after("game.snake[-1]", "game.score"),
        KINDS,
    ),
    Idea(
        5,
        "hits_wall",
        "the edge",
        "Rows go from 0 to `game.rows - 1`, and columns likewise. So 0 is inside, and "
        "`game.rows` is the wall.",
        cells_at_the_edge,
        EACH_RETURNS,
    ),
    Idea(
        5,
        "hits_body",
        "the tail that moves",
        "The very last cell of the snake moves away in the same step, so it is safe. "
        "The rest of the snake is not.",
        cells_by_the_tail,
        EACH_RETURNS,
        KINDS,
    ),
    Idea(
        5,
        "step",
        "look before moving",
        "The snake turns first, and then looks ahead. After a crash it stays where it "
        "was. The tail's last cell is no crash.",
        a_close_call,
        after("game.status", "game.snake[0]"),
        KINDS,
    ),
    Idea(
        5,
        "place_food",
        "the last free cell",
        "With one cell free, the food goes there and play goes on. Only with none is "
        "the game won.",
        the_last_cell,
        after("game.food", "game.status"),
        KINDS,
    ),
    Idea(
        6,
        "draw_screen",
        "one screen for each status",
        "Only the lines for the game's status run.",
        a_screen,
        kinds=ONLY_TRACE,
    ),
    Idea(
        6,
        "restart",
        "what a restart keeps",
        "The field keeps its size. The score, the queue of turns and the snake all "
        "start afresh.",
        a_lost_game,
        after("game.columns", "game.score", "len(game.turns)"),
        (PREDICT, FIND_THE_BUG),
    ),
    Idea(
        6,
        "on_key",
        "a key means what the status says",
        'Follow the status from key to key. While the game is paused, only "p" brings '
        "it back, and no turn is queued.",
        keys_round_a_pause,
        after("game.status", "game.turns"),
    ),
    Idea(
        7,
        "safe_headings",
        "the ways that are safe",
        "The snake cannot go backward, into a wall or into its body. It can follow the "
        "last cell of its tail.",
        a_tight_spot,
        Ask("Which headings come back, in any order?", ["result"], any_order=True),
        KINDS,
    ),
    Idea(
        7,
        "explore",
        "the first step of the shortest way",
        "The nearest cells are reached first, and each one hands on the step that its "
        "path began with.",
        a_way_round("explore(game, {0})[{0}]"),
        Ask("Which heading is that?", ["result"]),
    ),
    Idea(
        7,
        "choose_heading",
        "round the body to the food",
        "Count the steps of each way round the body. The bot takes the first step of "
        "the shortest.",
        a_way_round("choose_heading(game)"),
        kinds=(PREDICT, FIND_THE_BUG),
    ),
]
