"""Hold on to fonts. Tk drops one that nothing uses, and is slow to load it again."""

import zlib
from typing import Any

HOLDER = ".font_holder_"  # starts the name of a Label that is never shown


def keep_font(interpreter: Any, font: object) -> None:
    name = f"{HOLDER}{zlib.crc32(str(font).encode())}"
    if not interpreter.call("info", "commands", name):
        interpreter.call("label", name, "-font", font)


def fonts_kept(interpreter: Any) -> list[str]:
    """Return those that are descriptions, since a name means nothing elsewhere."""
    holders = interpreter.eval(f"info commands {HOLDER}*").split()
    fonts = [interpreter.eval(f"{holder} cget -font") for holder in holders]
    return [font for font in fonts if " " in font]
