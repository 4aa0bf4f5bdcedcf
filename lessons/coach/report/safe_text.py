"""A student's text, made safe to show."""

import re

# Controls, line breaks, undecodable bytes, and marks that reverse the text after them.
UNSAFE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# Hebrew, Arabic and the like. Left alone, two such names in a list swap places.
LETTERS = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+"
RIGHT_TO_LEFT = re.compile(f"{LETTERS}(?:[ _\u200c-]{LETTERS})*")


def plain(text: object) -> str:
    """Return a student's text as one line that can only be read, never obeyed."""
    return UNSAFE.sub(lambda found: ascii(found[0]).strip("'"), str(text))
