"""Say whose each file is.

Files count as one student's only on evidence: an ID number, a folder of their own,
or the code that Hand in wrote. Even then, their answers must look like one person's.
When in doubt they get a row each, for a spare row is easy to see and a lost student
is not.
"""

import functools
import re
from collections import defaultdict
from pathlib import PurePosixPath
from typing import NamedTuple

from coach.course import GAMES, lessons
from coach.report.evidence import own_answers
from coach.report.gather import PYTHON, HandIn, composed

MOODLE = re.compile(r"(.+?)_(\d+)_assignsubmission_(?:file)?", re.I)
CANVAS = re.compile(r"([^\W\d_A-Z][^\W_A-Z]*)(?:_LATE|_late)?_(\d{3,})_\d{4,}_")
ID = re.compile(r"(?!20[2-4]\d([01]\d[0-3]\d)?$)[a-z]{0,3}\d{4,}", re.I)  # not a date
FILLER = re.compile(
    r"my|game|main|code|src|python|project|new|old|final|latest|fixed|copy|backups?"
    r"|gridcade(-work)?|work|homework|submitted|working|files|earlier(-\d+)?"
    r"|(v|version|lessons?|attempt)\d*",
    re.I,
)
CLASS_FOLDER = re.compile(
    r"\d{1,2} ?[a-z]{1,2}\d?|y\d+|(.* )?(year|class|group|set|week|period|unit|late"
    r"|assignment|submissions?|downloads?|hand.?ins?|students)(\b.*|\d+)",
    re.I,
)
COPY_NUMBER = re.compile(r"\(\d{1,3}\)")
MAX_COPIES = 2  # more of these in one folder suggest a whole class's downloads
NUMBERED = re.compile(r"[ _-]*\(?\d{1,3}\)?$")  # as a computer marks a name in use
BACKUP = re.compile(r"([ _-]+(copy|backup|old|bak)( ?\(?\d\)?)?)$|^copy of ", re.I)
BACKUP_ENDINGS = (".bak", ".old", ".orig", "~")


class Owner(NamedTuple):
    key: tuple[str, ...]  # the same for two files only if they are one student's
    name: str


@functools.cache
def course_words() -> re.Pattern[str]:
    """Return a pattern for the name of a game or of a stage file."""
    stems = [lesson.stem for game in GAMES for lesson in lessons(game)]
    return re.compile(rf"(?i:{'|'.join([*GAMES, *stems])})(?![a-z])")


def words_of(text: str) -> list[str]:
    return [word for part in re.split(r"[\s_]+", text) if (word := part.strip("-,."))]


def folded(text: str) -> set[str]:
    return set(words_of(text.casefold()))


def from_download(place: PurePosixPath) -> str:
    """Return the student's name and number from a Moodle or Canvas name, or ""."""
    for part in place.parts:
        if found := MOODLE.match(part) or CANVAS.match(part):
            theirs = place.name[found.end() :] if part == place.name else place.name
            # A group's download holds the files of several students.
            others = [
                word
                for word in words_of(name_in(theirs))
                if word.casefold() not in found[0].casefold()
            ]
            if name := name_in(found[1]):
                return " ".join([name, found[2], *others])
    return ""


def name_in(text: str) -> str:
    """Return what is left of a file's or folder's name that could be a person's."""
    first, *rest = course_words().split(COPY_NUMBER.sub(" ", text))
    before, after = words_of(first), words_of(" ".join(rest))
    # A filler could be a name, such as My or Old, so it goes only when that is clear.
    while len(before) > 1 and FILLER.fullmatch(before[-1]):
        if not any(map(ID.fullmatch, before)):
            break
        before.pop()
    if is_filler(before) and any(map(FILLER.fullmatch, before)):
        before = []
    if is_filler(after):
        after = []
    return " ".join(before + [word for word in after if not FILLER.fullmatch(word)])


def is_filler(words: list[str]) -> bool:
    return all(FILLER.fullmatch(w) or w.isdecimal() and len(w) < 3 for w in words)


def original(hand_in: HandIn) -> PurePosixPath:
    """Return the place, with no ending, of the file or of the one it backs up."""
    place, game = hand_in.place, hand_in.program.game
    if len(place.parts) > 2 and place.parts[-3].lower() == "backups":
        if place.parts[-2].startswith(game):
            return place.parents[2] / game
    stem = bare(place.name)
    if (shorter := BACKUP.sub("", stem)) and course_words().search(shorter):
        stem = shorter
    return place.parent / stem


def bare(name: str) -> str:
    """Return a file's name without its ending."""
    return re.sub(r"(?i)\.(txt|zip)$", "", PYTHON.sub(r"\2", name)) or name


def is_backup(hand_in: HandIn) -> bool:
    place = hand_in.place
    renamed = original(hand_in) != place.parent / bare(place.name)
    return renamed or place.name.lower().endswith(BACKUP_ENDINGS)


def folders_of(hand_in: HandIn) -> list[str]:
    """Return the folders above a file whose names could tell students apart."""
    names = map(bare, original(hand_in).parent.parts)
    return list(dict.fromkeys(name for name in names if name_in(name)))


def owners(hand_ins: list[HandIn]) -> list[Owner]:
    """Return the owner of each file."""
    paths = [folders_of(each) for each in hand_ins]
    everyones: set[str] = set()
    if len({original(each) for each in hand_ins}) > 1:
        everyones = set(paths[0]).intersection(*paths)
    homes = [tuple(name for name in path if name not in everyones) for path in paths]
    contents = defaultdict(list)
    for hand_in, home in zip(hand_ins, homes):
        contents[home].append(hand_in)
    own = {home for home, files in contents.items() if is_own_folder(home, files)}
    found = [owner(each, home, home in own) for each, home in zip(hand_ins, homes)]
    return told_apart(hand_ins, found)


def told_apart(hand_ins: list[HandIn], found: list[Owner]) -> list[Owner]:
    """Give a key of their own to files that do not agree with their owner's others."""
    accepted: dict[tuple[str, ...], list[HandIn]] = defaultdict(list)
    apart = []
    for hand_in, (key, name) in zip(hand_ins, found):
        if not is_backup(hand_in):
            while not all(agree(hand_in, other, key[0]) for other in accepted[key]):
                key += ("another",)
            accepted[key].append(hand_in)
        apart.append(Owner(key, name))
    return apart


def agree(one: HandIn, other: HandIn, evidence: str) -> bool:
    """Return True if two files that are linked by `evidence` seem one person's."""
    if one.program.game != other.program.game:
        return True
    mine, theirs = own_answers(one.program), own_answers(other.program)
    alike = [mine[task] == theirs[task] for task in mine.keys() & theirs.keys()]
    if alike.count(False) > max(1, alike.count(True)):
        return False
    # tetris.py and tetris (1).py are what any two students' files become in one folder.
    unnumbered = {NUMBERED.sub("", str(original(each))) for each in (one, other)}
    signed = one.program.code and one.program.code == other.program.code
    if evidence == "folder" and len(unnumbered) == 1 and not signed:
        return any(alike) or one.program.source == other.program.source
    return True


def is_own_folder(home: tuple[str, ...], files: list[HandIn]) -> bool:
    """Return True if nothing suggests that several students share a folder."""
    if not home or CLASS_FOLDER.fullmatch(home[-1]):
        return False
    stems = [original(each).name for each in files]
    named = {name_in(s).casefold() for s in stems if course_words().search(s)}
    strangers = [name for name in named if not folded(name) <= folded(" ".join(home))]
    signed = {composed(each.program.name).casefold() for each in files} - {""}
    copies = [stem for stem in stems if COPY_NUMBER.search(stem)]
    return len(strangers) < 2 and len(signed) < 2 and len(copies) <= MAX_COPIES


def owner(hand_in: HandIn, home: tuple[str, ...], is_own: bool) -> Owner:
    """Return the owner of a file in `home`, which may be one student's own folder."""
    place, signed = original(hand_in), composed(hand_in.program.name)
    if name := from_download(place):
        return Owner(("id", name.casefold()), name)
    name, folders = name_in(place.name), [name_in(folder) for folder in home]
    if is_own and folded(name) <= folded(" ".join(folders)):
        return Owner(("folder", *home), " / ".join(folders))
    if any(map(ID.fullmatch, words_of(name))):
        parts = [each for each in folders if not CLASS_FOLDER.fullmatch(each)] + [name]
        return Owner(("id", *map(str.casefold, parts)), " / ".join(parts))
    if signed and (not name or folded(name) == folded(signed.replace(".", " "))):
        name = signed
    label = " / ".join([*folders, name]) if name else str(hand_in.place)
    if name == signed and hand_in.program.code:
        return Owner(("signed", *home, name.casefold(), hand_in.program.code), label)
    return Owner(("file", str(place), signed), label)
