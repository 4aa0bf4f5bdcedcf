"""The settings that a menu shows. `about` is a line of help for the settings page."""

from collections.abc import Mapping, Sequence


class Choice:
    """One of a few named options.

    `names` has words to show in place of some of them, and `notes` beside them.
    """

    def __init__(
        self,
        label: str,
        options: Sequence[str],
        value: str,
        about: str = "",
        names: Mapping[str, str] | None = None,
        notes: Mapping[str, str] | None = None,
    ) -> None:
        self.label, self.options, self.value = label, options, value
        self.about, self.usual = about, value
        self.names, self.notes = names or {}, notes or {}

    def step(self, by: int) -> None:
        index = self.options.index(self.value) + by
        self.value = self.options[index % len(self.options)]

    def reset(self) -> None:
        self.value = self.usual

    def recall(self, saved: object) -> None:
        """Take a value from a settings file, if it is one of the options."""
        if isinstance(saved, str) and saved in self.options:
            self.value = saved

    def text(self) -> str:
        name = self.names.get(self.value, self.value)
        return f"{name.capitalize()}  {self.notes.get(self.value, '')}".strip()


class Number:
    """A whole number, stepped or typed.

    Stepping keeps it between `low` and `high`. Typing can leave it outside, and
    then the game does not start and the screen names the limits.
    """

    def __init__(
        self, label: str, low: int, high: int, value: int, about: str = ""
    ) -> None:
        self.label, self.low, self.high, self.value = label, low, high, value
        self.about, self.usual = about, value
        self.typing = False  # the first digit replaces the number; the rest add on

    def step(self, by: int) -> None:
        self.value = max(self.low, min(self.high, self.value + by))
        self.typing = False

    def type(self, key: str) -> None:
        """Take a digit, or "backspace"."""
        if key == "backspace":
            self.value //= 10
        elif self.typing and len(str(self.value)) <= len(str(self.high)):
            self.value = self.value * 10 + int(key)
        else:
            self.value = int(key)
        self.typing = True

    def check(self) -> None:
        if not self.low <= self.value <= self.high:
            raise ValueError(f"{self.label} must be from {self.low} to {self.high:,}.")

    def reset(self) -> None:
        self.value = self.usual

    def recall(self, saved: object) -> None:
        """Take a value from a settings file, if it is a number within the limits."""
        if type(saved) is int and self.low <= saved <= self.high:
            self.value = saved

    def text(self) -> str:
        return str(self.value)


class Milliseconds(Number):
    """A short time. Any number can be typed, and the arrows go in fives."""

    STRIDE = 5

    def step(self, by: int) -> None:
        if by > 0:
            self.value -= self.value % self.STRIDE
        elif by < 0:
            self.value += -self.value % self.STRIDE
        super().step(by * self.STRIDE)

    def text(self) -> str:
        return f"{self.value} ms" if self.value or self.low else "Instant"


Setting = Choice | Number
