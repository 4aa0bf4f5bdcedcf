"""Random input for a window. Each move is a generator that yields once per input.

Random input alone hardly ever wins or clears a line, so `play_well` peeks at the
game and sends the keys or clicks of a good player.
"""

from dataclasses import replace

from bots.snake import choose_heading
from bots.tetris import best_placement
from positions.snake import TURNS
from rules.tetris import Piece

ARROWS = ["Left", "Right", "Up", "Down"]
KEYS = [*ARROWS, "space", "Return"] * 6 + [*"abcdefghijklmnopqrstuvwxyz0123456789"]
KEYS += "Tab BackSpace Prior Next Home End F1 Shift_L KP_Enter Z P question".split()
SHIFT, CONTROL = 1, 4  # bits in the state of an event


class Hands:
    """Works a `Subject`: a finished game or a stage file."""

    def __init__(self, subject, dice):
        self.subject, self.dice, self.root = subject, dice, subject.root
        self.held, self.key_events = [], 0
        self.just_released = set()  # the keys let go since time last passed

    def inputs(self):
        """Send inputs for ever, and yield the name of each."""
        weights = {
            self.tap: 40,
            self.hold: 4,
            self.click: 10,
            self.drag: 3,
            self.wheel: 3,
            self.wait: 15,
            self.play_well: 6,
            self.work_menu: 12,
            self.restart: 0.5,
            self.change_focus: 1,
            self.resize: 0.5,
        }
        if hasattr(self.subject, "change_settings"):  # a stage has no menus
            weights |= {self.change_mode: 2, self.choose: 2}
        while True:
            yield from self.dice.choices(list(weights), weights.values())[0]()

    def key(self, event, key):
        self.key_events += 1
        if event == "KeyRelease":
            self.just_released.add(key)
        self.root.event_generate(f"<{event}>", keysym=key)

    def press(self, key):
        self.key("KeyPress", key)
        self.key("KeyRelease", key)
        return f"key {key}"

    def mouse(self, widget, event, place, **details):
        widget.event_generate(f"<{event}>", x=place[0], y=place[1], **details)
        return f"{event} {place}"

    def click_at(self, widget, place, button=1, state=0):
        self.mouse(widget, f"ButtonPress-{button}", place, state=state)
        self.mouse(widget, f"ButtonRelease-{button}", place, state=state)
        return f"click {button} {place}"

    def somewhere(self, widget):
        """Return a pixel of `widget`, or one just outside it."""
        sides = widget.winfo_width(), widget.winfo_height()
        return tuple(round(self.dice.uniform(-0.03, 1.03) * side) for side in sides)

    def let_time_pass(self, seconds):
        self.subject.clock.advance(self.root.tk, seconds)
        self.just_released.clear()
        return f"wait {seconds:.3f}"

    def let_go(self):
        while self.held:
            self.key("KeyRelease", self.held.pop())

    # The moves

    def tap(self):
        yield self.press(self.dice.choice(KEYS + self.subject.own_keys))

    def hold(self):
        """Leave a key down and repeating while other things happen, or let go."""
        if self.held and self.dice.random() < 0.6:
            self.let_go()
            yield "let go"
            return
        self.held.append(key := self.dice.choice(KEYS))
        for _ in range(self.dice.randint(1, 6)):
            self.key("KeyPress", key)
            yield f"hold {key}"
            yield self.let_time_pass(0.04)

    def click(self):
        widget = self.dice.choice(self.subject.canvases())
        button, state = self.dice.choice([(1, 0), (1, 0), (1, CONTROL), (2, 0), (3, 0)])
        yield self.click_at(widget, self.somewhere(widget), button, state)

    def drag(self):
        """Wander with a button down. Anything may happen before it comes up."""
        widget, button = self.subject.canvas, self.dice.choice([1, 1, 2, 3])
        place = self.subject.scroll_bar() or self.somewhere(widget)
        yield self.mouse(widget, f"ButtonPress-{button}", place)
        for _ in range(self.dice.randint(1, 4)):
            yield self.mouse(widget, f"B{button}-Motion", self.somewhere(widget))
            if self.dice.random() < 0.2:
                yield from self.dice.choice([self.tap, self.click, self.wheel])()
        yield self.mouse(widget, f"ButtonRelease-{button}", self.somewhere(widget))

    def wheel(self):
        widget = self.dice.choice(self.subject.canvases())
        place, state = self.somewhere(widget), self.dice.choice([0, SHIFT])
        yield self.mouse(widget, "Motion", place)
        delta = self.dice.choice([-120, 120, -1, 1])
        yield self.mouse(widget, "MouseWheel", place, delta=delta, state=state)
        yield self.click_at(widget, place, self.dice.choice([4, 5]), state)

    def wait(self):
        yield self.let_time_pass(self.dice.choices([0.02, 0.1, 0.7], [9, 9, 1])[0])

    def work_menu(self):
        """Click about in the menu, if there is one, until a game is under way."""
        for _ in range(8):
            if target := self.subject.menu_target():
                yield self.click_at(*target)

    def restart(self):
        for key in self.dice.choice(self.subject.ways_out):
            yield self.press(key)

    def change_mode(self):
        self.subject.change_settings()
        yield "other settings"
        yield self.press("Return")

    def choose(self):
        """Work a menu by keyboard, and go on as if to type initials or choose a key."""
        for key in ["Up"] * self.dice.randrange(4) + ["Return", "Return"]:
            yield self.press(key)
        yield from self.tap()

    def change_focus(self):
        self.root.event_generate("<FocusOut>")
        yield "focus out"
        self.root.event_generate("<FocusIn>")
        yield "focus in"

    def resize(self):
        size = self.dice.randint(450, 1300), self.dice.randint(330, 900)
        self.subject.resize(*size)
        yield f"resize {size}"

    def play_well(self):
        move = getattr(self, f"good_{self.subject.name}")
        for _ in range(self.dice.choice([1, 3, 30])):
            if game := self.subject.game_in_play():
                yield from move(game)

    def good_snake(self, game):
        names = {heading: name.title() for name, heading in TURNS.items()}
        yield self.press(names[choose_heading(game)])
        yield self.let_time_pass(self.subject.step_seconds())

    def good_tetris(self, game):
        piece = Piece(**vars(game.piece))  # a stage file has a Piece class of its own
        place = best_placement(replace(game, piece=piece))
        for _ in range(3):
            if game.piece.index != place.index:
                yield self.press("Up")
                yield self.let_time_pass(0.02)  # or a stage takes it to be held
        across = place.column - game.piece.column
        for key in ["Right"] * across + ["Left"] * -across + ["space"]:
            yield self.press(key)
        yield self.let_time_pass(0.05)

    def good_minesweeper(self, game):
        pixels = self.subject.pixels(game)
        safe = sorted(pixels.keys() - game.mines - game.opened)
        for cell in self.dice.sample(safe, min(1, len(safe))):
            button = 3 if cell in game.flags else 1
            yield self.click_at(self.subject.canvas, pixels[cell], button)
