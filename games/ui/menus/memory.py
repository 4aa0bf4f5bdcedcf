"""The settings of one game, kept in a small file beside the scores.

Only what the player has changed is in it. A value that makes no sense is passed
over, and so is a whole file that cannot be read. The title screen says so, once.
"""

import json
import os
from argparse import Namespace
from contextlib import suppress

import scores
from ui.view import Settings

MAX_BYTES = 100_000


def path_of(game: str) -> str:
    return os.path.join(scores.data_folder(), "settings", f"{game.lower()}.json")


def recall(game: str) -> dict[str, object] | None:
    """Return each setting that has been kept, by name. None means a damaged file."""
    try:
        with open(path_of(game), "rb") as file:
            saved = json.loads(file.read(MAX_BYTES))
    except OSError:
        return {}
    except (ValueError, RecursionError):
        return None
    return saved if isinstance(saved, dict) else None


def remember(game: str, changes: dict[str, object]) -> None:
    """Keep `changes` with what is there now, which another window may have changed.

    Raise OSError if they cannot be kept.
    """
    path, saved = path_of(game), (recall(game) or {}) | changes
    part = f"{path}.{os.urandom(4).hex()}.part"
    os.makedirs(os.path.dirname(path), exist_ok=True)
    try:
        with open(part, "x", encoding="utf-8") as file:
            json.dump(saved, file, indent=2)
        os.replace(part, path)
    finally:
        with suppress(OSError):
            os.remove(part)


class Memory:
    """Puts a game's settings back as they were left, and notices when they change."""

    def __init__(self, settings: Settings, options: Namespace) -> None:
        """Flags that were typed outrank the file.

        A practice game takes nothing for its title screen from the file. So a seed is
        the same game for everyone, and a student's rules begin as in the lessons.
        """
        title = settings.title()
        self.game, self.keymap = title.name, title.keymap
        self.settings = [*settings.flags, *title.preferences]
        found = recall(self.game)
        saved = dict(found or {})
        for setting, flags in settings.flags.items():
            if options.practice or options.given & flags:
                saved.pop(setting.label, None)
            setting.recall(saved.get(setting.label))
            settings.title()  # one choice may set the limits of the next
        for setting in title.preferences:
            setting.recall(saved.get(setting.label))
        self.keymap.recall(saved.get("Keys"))
        self.initials = scores.as_initials(saved.get("Initials"))  # the last typed
        values = self.values()
        lost = [name for name, now in values.items() if saved.get(name, now) != now]
        self.known = values | saved  # so that what was lost is replaced in the file
        self.problem, file = "", os.path.basename(path_of(self.game))
        if found is None:
            self.problem = f"{file} was damaged, so the settings are as at first."
        elif lost:
            self.problem = f"The saved {lost[0]} in {file} could not be used."
        if len(lost) > 1:
            self.problem += f" Nor could {len(lost) - 1} more."

    def values(self) -> dict[str, object]:
        values: dict[str, object] = {each.label: each.value for each in self.settings}
        values["Keys"] = {name: list(keys) for name, keys in self.keymap.keys.items()}
        values["Initials"] = self.initials
        return values

    def keep_changes(self) -> None:
        """Write what the player has just changed, if anything, or raise OSError."""
        before, self.known = self.known, self.values()
        changes = {name: now for name, now in self.known.items() if now != before[name]}
        if changes or self.problem:
            self.problem = ""
            remember(self.game, changes)
