"""A teacher with a folder of work, for the tests of the class report."""

import csv
import re
from html.parser import HTMLParser

from coach import cli
from coach.course import lessons
from coach.source.definitions import replace, texts
from coach.source.program import labelled

SNAKE = lessons("snake")


def tasks(last):
    return sum(len(lesson.tasks) for lesson in SNAKE[:last])


ALL = tasks(sum(not lesson.bonus for lesson in SNAKE))


def stage(number, name="", code=""):
    return labelled(SNAKE[number - 1].source(), SNAKE[number - 1], name, code)


def mistaken(source, task, mistake):
    wrong = texts(source)[task.name].replace(mistake.right, mistake.wrong)
    return replace(source, wrong, [task.name])


def timed(source, when):
    return source.replace(")", f") at {when} UTC", 1)


def without_colon(source, name):
    return re.sub(rf"(?m)^(def {name}\(.*):$", r"\1", source)


def fill(folder, files):
    for name, source in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        data = source.encode() if isinstance(source, str) else source
        (folder / name).write_bytes(data)


def run(folder, *flags):
    return cli.run(["report", str(folder), *map(str, flags)])


def lines_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def marked(folder, files, *flags):
    """Return each student's line of the CSV."""
    fill(folder, files)
    assert run(folder, "--csv", folder.parent / "marks.csv", *flags) == 0
    lines = lines_of(folder.parent / "marks.csv")
    return {line["Student"]: line for line in lines if line["Student"]}


def failing(line):
    """Return the tasks that have no point, up to the line's lesson."""
    reached = [f"Snake {number + 1}" for number in range(int(line["Lesson"]))]
    cells = [(*head.split(": "), line[head]) for head in line if ": " in head]
    return [task for lesson, task, cell in cells if lesson in reached and cell != "1"]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.classes, self.text = set(), set(), [], ""
        self.source = path.read_text(encoding="utf-8")
        self.feed(self.source.partition("</style>")[2])

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes.update(dict(attributes))
        self.classes += dict(attributes).get("class", "").split()

    def handle_data(self, data):
        self.text += data
