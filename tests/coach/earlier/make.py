"""Make the zips beside this file. Each is a home folder, as an earlier release left it.

    xvfb-run -a python tests/coach/earlier/make.py COMMIT

Only this script needs git. It takes the kit out of that commit, and uses that kit's own
commands and code as a student would. Nothing is stored by today's code, or by hand.
The zips' `{HOME}` and `{KIT}` stand for the paths that those folders had.

gridcade-work/
  snake.py         Lessons 1 to 4, and one task of 5. A colour, a line in `draw` and a
                   challenge are Ada's own.
  minesweeper.py   Begun twice. Jumped to lesson 7 and finished, with a line in `draw`.
  tetris.py        Likewise, but begun once.
handed-in/         A signed copy of each file.
boards/            A position that each game printed, and the kit's shape file.
seen.json          What that release itself saw: each history, and each game played.

From 0.2.0 on, the work folder also has Rocks, Test it, a remix and a teacher's project.

flag-limit/        That project, copied out of the release's manual.
.config/           Where that project is, and a rescue copy of snake.py.
marks.csv          The release's own class report on handed-in/.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import zipfile
from importlib import import_module
from pathlib import Path

HERE = Path(__file__).resolve().parent
FIRST = "386c136"  # 0.1.0, whose coach had no folders in it
WIPE = '    canvas.delete("all")\n'
SIGNED = WIPE + '    canvas.create_text(9, 9, text="Ada")\n'
MOVES = {  # to make a position, and then to play on from it
    "snake": ("tick; up; tick", "left; tick"),
    "minesweeper": ("open 4 4", "flag 0 0"),
    "tetris": ("left; drop; cw", "right; drop"),
}


class Ada:
    """A student who has an earlier kit."""

    def __init__(self, kit):
        sys.path[:0] = [str(kit / "lessons"), str(kit / "games")]
        self.kit, self.is_first = kit, kit.name.endswith(FIRST)
        self.work = Path("gridcade-work").absolute()
        self.lessons = import_module("coach.course").lessons
        name = "coach.definitions" if self.is_first else "coach.source.definitions"
        self.replace = import_module(name).replace

    def run(self, script, *words, status=0):
        command = [sys.executable, self.kit / script, *words]
        done = subprocess.run(command, capture_output=True, text=True)
        assert done.returncode == status, (words, done.stdout, done.stderr)
        return done.stdout

    def learn(self, words, status=0):
        self.run("lessons/learn.py", *words.split(), status=status)

    def edit(self, stem, old, new):
        path = self.work / f"{stem}.py"
        assert old in path.read_text(), old
        path.write_text(path.read_text().replace(old, new, 1))

    def write(self, stem, code, names):
        path = self.work / f"{stem}.py"
        path.write_text(self.replace(path.read_text(), code, names))

    def do_tasks(self, game, number, how_many=None):
        lesson = self.lessons(game)[number - 1]
        stage = next((self.kit / "lessons" / game).glob(f"{number:02}_*.py"))
        names = [task.name for task in lesson.tasks[:how_many]]
        self.write(game, stage.read_text(), names)
        self.learn(f"check {game}", status=1 if how_many else 0)

    def courses(self):
        self.learn("start snake")
        for number in range(1, 5):
            if number == 3:
                self.edit("snake", '"#6fe0a0"', '"hot pink"')
            self.do_tasks("snake", number)
            self.learn("next snake")
        self.edit("snake", WIPE, SIGNED)  # only now, as 0.1.0's `next` would drop it
        self.edit("snake", "after(INTERVAL,", "after(max(60, INTERVAL - game.score),")
        self.do_tasks("snake", 5, how_many=1)
        self.learn("hint snake")
        self.learn("start minesweeper")
        self.do_tasks("minesweeper", 1, how_many=1)
        (self.work / "minesweeper.py").unlink()
        for game in ("minesweeper", "tetris"):
            self.learn(f"start {game}")
            self.learn(f"start {game} 7")
            self.edit(game, WIPE, SIGNED)
            self.do_tasks(game, 7)

    def projects(self):
        page = (self.kit / "docs/teachers/projects/own.md").read_text()
        listings = re.findall(r"(?ms)^(`{3,})\w+(?: title=\"(.*?)\")?\n(.*?)^\1$", page)
        Path("flag-limit").mkdir()
        for _, title, text in listings:
            if title:
                Path("flag-limit", title).write_text(text)
        self.learn("project ./flag-limit")
        answer = next(text for *_, text in listings if "def toggle_flag" in text)
        self.write("project_flag_limit", answer, ["toggle_flag"])
        self.learn("check flag-limit")
        self.learn("project rocks --anyway")
        page = (self.kit / "docs/teachers/projects/rocks.md").read_text()
        answer = page.split("```python\n")[1].split("```")[0]
        names = import_module("coach.source.definitions").texts(answer)
        self.write("project_rocks", answer, names)
        self.learn("check rocks")
        self.learn("project test-snake --anyway")
        self.learn("check test-snake", status=1)
        self.learn("remix tetris Lasers")
        self.edit("remix-Lasers", "GAME OVER", "ZAPPED")
        self.learn("check remix-Lasers")

    def hand_in(self):
        tray = Path("handed-in").absolute()
        tray.mkdir()
        if self.is_first:
            for game in MOVES:
                import_module("coach.student").hand_in(game, "Ada Lovelace", tray)
            return
        folder = import_module("coach.work.folder")
        import_module("coach.course").add_project(Path("flag-limit").absolute())
        for game in folder.started(everything=True):
            program = folder.program_of(game)
            import_module("coach.work.hand_in").hand_in(program, "Ada Lovelace", tray)
        self.learn("report handed-in --csv marks.csv")

    def rescue(self):
        """Do what the window does when the drive is full."""
        path = self.work / "snake.py"
        text = path.read_text() + "# typed when the drive was full\n"
        if (self.kit / "lessons/coach/work/visits.py").exists():
            mark = import_module("coach.work.visits").leave_mark(self.work)
            rescue = import_module("coach.work.rescue")
            rescue.save(path, mark, text, rescue.new_name(path))
        else:
            rescue = import_module("coach.window.rescue")
            rescue.save(path, text, rescue.new_name(path))

    def history(self, path):
        if self.is_first:
            backups = (self.work / "backups").glob(f"{path.stem}*/*.py")
            return [backup.read_text() for backup in sorted(backups)]
        return [v.source for v in import_module("coach.work.history").versions(path)]

    def boards(self):
        """Save a position of each game. Return each command, with what it printed."""
        Path("boards").mkdir()
        shapes = (self.kit / "games/shapes/oddments.txt").read_bytes()
        Path("boards/shapes.txt").write_bytes(shapes)
        commands = [["tetris", "--shapes", "boards/shapes.txt", "--moves", "cw; drop"]]
        for game, (before, after) in MOVES.items():
            board = self.run(f"games/{game}.py", "--seed", "1", "--moves", before)
            Path(f"boards/{game}.txt").write_text(board)
            commands.append([game, "--board", f"boards/{game}.txt", "--moves", after])
        return [
            [game, words, self.run(f"games/{game}.py", "--seed", "1", *words)]
            for game, *words in commands
        ]


def make(kit, home):
    for name in ("GRIDCADE_WORK", "XDG_CONFIG_HOME", "XDG_DATA_HOME"):
        os.environ.pop(name, None)
    os.environ["HOME"] = str(home)
    os.chdir(home)
    ada = Ada(kit)
    ada.courses()
    if not ada.is_first:
        ada.projects()
        ada.rescue()
    ada.hand_in()
    files = [path for path in ada.work.glob("*.py") if path.stem != "conftest"]
    histories = {path.name: ada.history(path) for path in files}
    seen = {"histories": histories, "games": ada.boards()}
    Path("seen.json").write_text(json.dumps(seen, indent=1))


def pack(kit, home, target):
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as packed:
        for path in sorted(home.rglob("*")):
            # Caches and 0.1.0's copy of its checks are big, and are nobody's work.
            spare = {".cache", "__pycache__", "checks.zip"} & set(path.parts)
            if path.is_file() and not spare:
                data = path.read_bytes().replace(bytes(kit), b"{KIT}")
                data = data.replace(bytes(home), b"{HOME}")
                packed.writestr(path.relative_to(home).as_posix(), data)


if __name__ == "__main__":
    commit = sys.argv[1]
    sys.path.insert(0, str(HERE.parents[1]))
    with tempfile.TemporaryDirectory() as kits, tempfile.TemporaryDirectory() as home:
        os.environ["HOME"] = kits
        kit = import_module("releases").release(commit)
        make(kit, Path(home))
        pack(kit, Path(home), HERE / f"{commit}.zip")
