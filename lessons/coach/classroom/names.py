"""People's names, made fit to sort and compare."""

import re
import unicodedata

LONGEST_NAME = 8  # words


def words_of(text: str) -> list[str]:
    """Return the words of a name, without capitals, accents or punctuation."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text)).casefold()
    kept = [each if unicodedata.category(each)[0] in "LMN" else " " for each in bare]
    return "".join(kept).split()


def squeezed(text: str) -> str:
    return "".join(words_of(text))


def alphabetical(name: object) -> str:
    """Return a key that sorts Émile among the Es, and 2 before 10."""
    words = " ".join(words_of(str(name)))
    return re.sub(r"\d+", lambda number: f"\0{number[0]:0>20}", words)


def spellings(name: str) -> set[str]:
    """Return a name in either order, with and without its middle names."""
    family, comma, given = name.partition(",")
    whole = words_of(f"{given} {family}")
    if len(whole) < 2:
        return set(whole)
    surname = words_of(family) if comma else [whole[-1]]
    return {
        "".join(words[start:] + words[:start])
        for words in (whole, [whole[0], *surname])
        for start in range(len(words))
    }
