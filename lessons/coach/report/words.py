"""Small pieces of wording that the three forms of the report share."""

import re
import unicodedata

NO_DISPLAY = (
    "Some drawing checks could not run, because there is no display here. Those "
    "lessons are neither passed nor failed."
)
# Controls, line breaks, undecodable bytes, and marks that reverse the text after them.
UNSAFE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: object) -> str:
    """Return a student's text as one line that can only be read, never obeyed."""
    return UNSAFE.sub(lambda found: ascii(found[0])[1:-1], str(text))


def alphabetical(name: str) -> list[str]:
    """Return a key that sorts Émile among the Es, and 2 before 10."""
    parts = unicodedata.normalize("NFKD", name.casefold())
    letters = "".join(each for each in parts if not unicodedata.combining(each))
    return [p.zfill(20) if p.isdecimal() else p for p in re.split(r"(\d+)", letters)]


def numbers(found: list[int]) -> str:
    """Return "lesson 2", "lessons 1 to 4" or "lessons 1, 3"."""
    if len(found) > 2 and found[-1] - found[0] == len(found) - 1:
        return f"lessons {found[0]} to {found[-1]}"
    return f"lesson{'s' * (len(found) > 1)} {', '.join(map(str, found))}"
