"""Read a list of the class: plain names, or a CSV from a school's system."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

from coach.classroom.downloads import CANVAS, MOODLE
from coach.classroom.names import spellings, squeezed, words_of
from coach.course import Refusal
from files import TextFile

WHOSE = "(student|pupil|learner|legal|preferred)?s?"
# What each column holds, by its heading with only the letters left.
HEADINGS = {
    "given": f"{WHOSE}((first|given|fore|chosen)names?|first)",
    "family": f"{WHOSE}((last|family|sur)name|last)",
    "name": f"{WHOSE}((full|display|sortable)?names?(lastfirst)?|surnameforename)"
    "|(student|pupil|learner)s?",
    "id": f"{WHOSE}(sis|admission|candidate|adm)?(user|login)?"
    "(id|idnumber|number|no|email|emailaddress)|username|login|upn|adno|identifier",
}
# A title, a teacher, a total, or the lines that Canvas and Google Classroom add.
NO_STUDENT = re.compile(
    r"^#|:|\b(class|year|register|roster|students|pupils|total|exported|generated"
    r"|points possible|student, test|test student)\b|^(date|points)$"
    r"|^(mr|mrs|ms|miss|mx|dr|teacher)[. ]",
    re.I,
)
ASIDE = re.compile(r"\([^()]*\)|\[[^][]*\]")  # as in Ada Ng (Year 9)
ID = re.compile(r"[^\s,()]*[\d@][^\s,()]*")
MAX_TITLE_LINES = 20


class WhichColumn(Refusal):
    """The headings do not say where the names are. `lines` are the file's first."""

    def __init__(self, path: Path, lines: list[list[str]]) -> None:
        self.lines = lines[:5]
        super().__init__(
            f"Which column of {path} holds the names? Its first line is "
            f"{', '.join(lines[0])[:200]!r}. Give --names the column's heading, or the "
            "forename's and the surname's with a comma between. With no headings, give "
            "numbers, as in --names 2,1. Moodle's worksheet must be in English."
        )


class Person(NamedTuple):
    line: int  # their place in the roster's `lines`
    name: str  # nobody else on the roster has it
    words: frozenset[str]
    spellings: frozenset[str]  # each way to write the whole name, with no spaces
    ids: tuple[str, ...]
    account: str  # Moodle's or Canvas's id for them
    group: str  # in Moodle


class Table(NamedTuple):
    """One way to read a roster's text."""

    fit: tuple[int, int]  # headings that are known, then columns or delimiters
    lines: list[list[str]]  # from the headings on, less any that are blank
    kinds: list[str]  # of its columns, if it has headings


def kind_of(heading: str) -> str:
    for kind, pattern in HEADINGS.items():
        if re.fullmatch(pattern, squeezed(heading)):
            return kind
    return ""


def kinds_under(line: list[str], columns: Sequence[str]) -> list[str]:
    """Return what a line's columns hold, if it is the headings, or else nothing.

    `columns` is where the teacher says that the names are: headings, or numbers.
    """
    kinds = [kind_of(cell) for cell in line]
    if not columns:
        has_names = {"name", "given", "family"}.intersection(kinds)
        return kinds if has_names or "Identifier" in line else []
    kinds = [kind if kind == "id" else "" for kind in kinds]
    headings = [squeezed(cell) for cell in line]
    if are_numbers(columns):
        headings = [str(index + 1) for index in range(len(line))]
    chosen = ["name"] if len(columns) == 1 else ["given", "family"]
    for column, kind in zip(map(squeezed, columns), chosen):
        if column not in headings:
            return []
        kinds[headings.index(column)] = kind
    return kinds


def are_numbers(columns: Sequence[str]) -> bool:
    return "".join(map(squeezed, columns)).isdecimal()


def table_in(path: Path, columns: Sequence[str]) -> Table:
    """Return the reading that fits best. Raise ValueError or csv.Error for none."""
    text = unicodedata.normalize("NFC", TextFile(str(path)).text)
    if "\0" in text:  # as in UTF-16
        raise ValueError(f"{path}: this is not UTF-8 text")
    if text.count('"') % 2:
        raise ValueError(f"{path}: a quotation mark is not closed")
    text = re.sub(r"(?i)\A\"?sep=.\"?\s*\n", "", text)  # a hint that Excel reads
    tables = []
    for comma in ",;\t":
        cells = csv.reader(
            io.StringIO(text, newline=""), delimiter=comma, skipinitialspace=True
        )
        lines = [line for line in cells if "".join(line).strip()]
        tables.append(Table((0, text.count(comma)), lines, []))
        for index, line in enumerate(lines[:MAX_TITLE_LINES]):
            if kinds := kinds_under(line, columns):
                known = len(kinds) - kinds.count("")
                tables.append(Table((known, len(line)), lines[index:], kinds))
    best = max(tables, key=lambda table: table.fit)
    # "Ng, Ada" is how a person writes one name, and "Ng,Ada" how a program writes two.
    if not best.kinds and best.lines:
        has_columns = re.search(r"[^\W\d]\"?([;\t] *|,)\"?[^\W\d]", ID.sub("0", text))
        widest = max(len(list(filter(None, line))) for line in best.lines)
        if columns or (has_columns and widest > 1):
            raise WhichColumn(path, best.lines)
    return best


def one_under_another(table: Table) -> Table:
    """Return lists that stand side by side, under the same headings, as one list."""
    headings = [squeezed(cell) for cell in table.lines[0]]
    for first, kind in enumerate(table.kinds):
        if kind not in ("", "id") and headings[first] in headings[first + 1 :]:
            width = headings.index(headings[first], first + 1) - first
            lines = [table.lines[0][:width]]
            for start in range(0, len(headings), width):
                lines += [line[start : start + width] for line in table.lines[1:]]
            lines = [line for line in lines if "".join(line).strip()]
            return table._replace(lines=lines, kinds=table.kinds[:width])
    return table


def names_and_ids(line: list[str], kinds: list[str]) -> tuple[list[str], list[str]]:
    """Return the ways in which a line names somebody, the one to show first."""
    cells = [" ".join(cell.split()) for cell in line]
    if len(kinds) < 2:  # a plain list, where what holds a digit or an @ is no name
        ids = ID.findall(" ".join(cells))
        cells = [ID.sub("", ASIDE.sub("", cell)).strip(" -*•)") for cell in cells]
        return [", ".join(filter(None, cells))], ids

    def under(kind: str) -> list[str]:
        return [cell for cell, each in zip(cells, kinds) if each == kind and cell]

    given, family, whole, ids = map(under, ["given", "family", "name", "id"])
    # GitHub Classroom has the names under "identifier", and nicknames under "name".
    named = [each for each in ids if " " in each and not ID.search(each)]
    ids = [each for each in ids if each not in named]
    whole = named + [ASIDE.sub("", name).strip() for name in whole]
    if family and not given:  # as under the headings Name and Surname
        given = [name for name in whole if family[0] not in name]
        whole = [name for name in whole if name not in given]
    pairs = list(product(given, family))
    names = [*whole, *map(" ".join, pairs), *(f"{b}, {a}" for a, b in pairs)]
    # When Moodle hides names, its Identifier is all that there is.
    hidden = ids[0] if ids and "Participant" in cells[0] else ""
    return names or given or family or [hidden], ids


def with_own_ids(people: list[Person]) -> list[Person]:
    """Drop any id that is short, or that a classmate has too, even as a name."""
    counts = Counter(each for p in people for each in p.words.union(p.ids))
    own = {each for each in counts if counts[each] == 1 and len(each) > 2}
    return [p._replace(ids=tuple(i for i in p.ids if i in own)) for p in people]


def with_own_names(people: list[Person]) -> list[Person]:
    """Add an id to the name of each namesake, or else a number."""
    counts = Counter(squeezed(person.name) for person in people)
    seen = Counter[str]()
    found = []
    for person in people:
        name = squeezed(person.name)
        seen[name] += 1
        if counts[name] > 1:
            mark = person.ids[0] if person.ids else seen[name]
            person = person._replace(name=f"{person.name} ({mark})")
        found.append(person)
    return found


class Roster:
    """The people in a file. Raise a Refusal that says what is wrong with it, if any."""

    def __init__(self, path: Path, columns: Sequence[str] = ()) -> None:
        try:
            table = table_in(path, columns)
        except (ValueError, csv.Error) as error:
            problem = f"The roster cannot be read. {error}."
            if path.is_file():
                problem += " From Excel, choose Save As, then CSV UTF-8."
            raise Refusal(problem) from None
        has_headings = table.kinds and not are_numbers(columns)
        if has_headings:
            table = one_under_another(table)
        self.path = path
        self.lines = table.lines
        self.kinds = table.kinds
        self.headings = list(map(squeezed, self.lines[0])) if has_headings else []
        self.system = ""  # Moodle or Canvas, if it came from there
        if {"id", "sisloginid"}.issubset(self.headings):
            self.system = CANVAS
        elif {"identifier", "grade"}.issubset(self.headings):
            self.system = MOODLE
        self.skipped = []  # the lines that were taken for nobody
        found: dict[Person, Person] = {}
        for index in range(1 if self.headings else 0, len(self.lines)):
            if person := self.person_on(index):
                # A line may be repeated, but only an id shows that it is one person's.
                key = person._replace(line=0) if person.ids else person
                found.setdefault(key, person)
            else:
                self.skipped.append(" ".join(" ".join(self.lines[index]).split()))
        if not found:
            raise Refusal(f"There are no names in the roster, {path}.")
        self.people = with_own_names(with_own_ids(list(found.values())))

    def person_on(self, index: int) -> Person | None:
        line = self.lines[index]
        names, ids = names_and_ids(line, self.kinds)
        name = " ".join(names[0].split())
        if len(self.kinds) < 2 and name.count(",") > 1:
            raise Refusal(
                f"In {self.path}, it is not clear which part of this line is a name: "
                f"{', '.join(line)[:80]!r}. Put one student on each line, and head "
                "the column Name, or two columns First name and Last name."
            )
        # As "9B Computing" is, above names that have no digits.
        last_line = "".join(self.lines[-1])
        is_title = index == 0 and ids and not ID.search(last_line)
        if not squeezed(name) or kind_of(name) or NO_STUDENT.search(name) or is_title:
            return None
        cells = dict(zip(self.headings, line))
        account = cells.get("identifier") or cells.get("id", "")
        return Person(
            line=index,
            name=name,
            words=frozenset(words_of(name)),
            spellings=frozenset().union(*map(spellings, names)),
            ids=tuple(squeezed(re.sub(r"@.*|\.0$", "", each)) for each in ids),
            account=re.sub(r"\D", "", account),
            group=cells.get("group", "") if self.system == MOODLE else "",
        )
