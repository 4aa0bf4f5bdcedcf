"""Remake the pictures in docs/assets/ from real windows. Needs Pillow and xvfb-run.

python docs/tools/screenshots.py [WORD]     only those whose path holds WORD
"""

import importlib
import os
import subprocess
import sys
import tempfile
import time
import tkinter as tk
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

from PIL import Image, ImageGrab

sys.path[:0] = [
    str(Path(__file__).parents[2] / part) for part in ("games", "lessons", "tests")
]

import scores  # noqa: E402
from coach.checks.loading import load  # noqa: E402
from coach.classroom.markbook import Choices  # noqa: E402
from coach.course import COURSES, GAMES, Lesson, extra, last_lesson, lessons  # noqa: E402
from coach.judge.checker import once  # noqa: E402
from coach.page.place import DOCS  # noqa: E402
from coach.page.questions import Question  # noqa: E402
from coach.source.definitions import replace, texts  # noqa: E402
from coach.source.given import editions  # noqa: E402
from coach.source.merge import merge  # noqa: E402
from coach.source.program import labelled  # noqa: E402
from coach.window.app import App  # noqa: E402
from coach.window.frame.checks import Checks  # noqa: E402
from coach.window.frame.look import Look  # noqa: E402
from coach.window.frame.worker import Worker  # noqa: E402
from coach.window.stepper.pane import NOTHING, Stepper  # noqa: E402
from coach.window.teacher.screen import ClassScreen  # noqa: E402
from coach.window.teacher.state.seats import MARK, NOW  # noqa: E402
from coach.work.folder import file_of  # noqa: E402
from coach.work.saving import make_folder, write  # noqa: E402
from ui import theme  # noqa: E402

SEED = 4
SIZE = "840x660"  # of a finished game's window
DUEL_STEPS = 88  # a few before one of the snakes crashes
GAP = 4  # pixels between the games in the README's picture
PRIVATE = "GRIDCADE_SCREENSHOTS"  # set once we are on our own screen


def grab(root: tk.Misc) -> Image.Image:
    """Stop the window's timers, photograph it and close it."""
    for timer in root.tk.splitlist(root.tk.call("after", "info")):
        root.tk.call("after", "cancel", timer)
    root.update()
    root.winfo_pointerxy()  # a round trip, so the screen has caught up
    root.update()
    x, y = root.winfo_rootx(), root.winfo_rooty()
    box = (x, y, x + root.winfo_width(), y + root.winfo_height())
    picture = ImageGrab.grab(box, xdisplay=os.environ["DISPLAY"])
    root.destroy()
    return picture


def scene(game: str, name: str) -> Callable[..., Any]:
    """Return a function of a course's scenes.py, or one that changes nothing."""
    return extra(game, "scenes", name, lambda first, *_: first)


def project_scenes(game: str) -> dict[str, Callable[..., Any]]:
    return extra(game, "scenes", "PROJECTS", {})


def stage_picture(lesson: Lesson) -> Image.Image:
    """Run the stage's own `main`, and step in where it would wait for the player."""
    program = load(lesson.source(), str(lesson.stage_file))
    vars(program)["Random"] = lambda seed=SEED: Random(seed)
    names = {}

    def pose(window: tk.Misc) -> None:
        names.update(sys._getframe(1).f_locals)

    with patch.object(tk.Misc, "mainloop", pose):
        program.main()
    canvas, game = names["canvas"], names.get("game")
    if game:
        scene(lesson.game, "pose_stage")(program, game, lesson.topic)
        program.draw(canvas, game)
    scene(lesson.game, "pose_panel")(program, names)
    return grab(canvas.winfo_toplevel())


def project_picture(name: str) -> Image.Image:
    """Photograph the first answer on a project's page for teachers."""
    page = (DOCS / "teachers" / "projects" / f"{name}.md").read_text(encoding="utf-8")
    answer, lesson = page.split("```python\n")[1].split("```")[0], last_lesson(name)
    source = replace(lesson.source(), answer, texts(answer))
    # An answer's `draw` is plain, to suit any release. A student adds to today's.
    plain = editions(lesson.game, lesson.number - 1)[-1]
    draws = [texts(each)["draw"] for each in (plain, source, lesson.source())]
    program = load(replace(source, merge(*draws).text, ["draw"]), name)
    canvas, game = project_scenes(lesson.game)[name](program)
    program.draw(canvas, game)
    return grab(canvas.winfo_toplevel())


def open_game(name: str, *flags: str) -> Any:
    """Open a finished game as its script does, and return its Window."""
    script = importlib.import_module(name)
    window = script.open_window(script.read_options(["--seed", str(SEED), *flags]))
    window.root.geometry(SIZE)
    window.root.update()
    return window


def top_ten_picture() -> Image.Image:
    window, dice = open_game("tetris", "--mode", "sprint"), Random(SEED)
    mode = window.title.mode
    for initials in ["ABC", "JO", "MK", "JO", "ZED", "ABC", "TP", "MK"]:
        scores.sign(mode, scores.save(mode, dice.randrange(8000, 20000)), initials)
    window.draw_screen()
    return grab(window.root)


def duel_picture() -> Image.Image:
    """Let the bot steer two snakes among rocks, until they have grown."""
    window = open_game("snake", "--mode", "rocks", "--players", "2")
    window.start()
    window.watch.on = True
    for _ in range(DUEL_STEPS):
        window.view.step()
    window.watch.on = False
    window.enter("playing")
    window.view.last_step = -1  # so the picture has caught up with the rules
    window.refresh()
    return grab(window.root)


def game_picture(name: str) -> Image.Image:
    """Deal a finished game a game under way."""
    window = open_game(name)
    deal = window.settings.deal
    window.settings.deal = lambda *settings: scene(name, "pose_finished")(
        deal(*settings)
    )
    window.start()
    window.enter("playing")
    scene(name, "pose_window")(window)
    window.refresh()
    return grab(window.root)


def course_picture() -> Image.Image:
    """Open the course window on a student's file that has a typical mistake."""
    lesson = next(each for each in lessons("tetris") if each.topic == "line_clearing")
    mistake = lesson.tasks[-1].mistakes[0]
    source = lesson.source().replace(mistake.right, mistake.wrong)
    make_folder(file_of(lesson.game).parent)
    write(file_of(lesson.game), labelled(source, lesson))
    app = App()
    app.root.geometry("1280x720")
    deadline = time.monotonic() + 60
    while (
        not (work := getattr(app.screens[0], "work", None))
        or not work.whole.result.tasks
    ):
        if time.monotonic() > deadline:
            raise TimeoutError("the course window never checked the file")
        app.root.update()
        time.sleep(0.02)
    app.checker.close()
    return grab(app.root)


def class_picture(view: str) -> Image.Image:
    """Open a class of made-up students, as their teacher."""
    room = Path.home() / "9B Computing"
    if not room.exists():
        importlib.import_module("made_up_class").made_up_class(room)
    app = App()
    app.root.geometry("1350x700")

    def wait_for(is_ready: Callable[[], object]) -> None:
        deadline = time.monotonic() + 120
        while not is_ready():
            if time.monotonic() > deadline:
                raise TimeoutError("the class never opened")
            app.root.update()
            time.sleep(0.02)

    wait_for(lambda: not app.disk.waiting)
    app.open_class(Choices(str(room), up_to=3), view)
    wait_for(lambda: isinstance(app.screens[0], ClassScreen))
    screen = app.screens[0]
    assert isinstance(screen, ClassScreen)
    wait_for(screen.sections)
    if view == MARK:
        for levels, comment in ("2212", 3), ("3323", 1), ("2211", 3):
            if screen.marker.marks.levels:
                screen.marker.finish()
            for level in levels:
                screen.marker.press_digit(int(level))
            screen.marker.use_comment(comment)
    wait_for(lambda: not app.disk.waiting)
    app.checker.close()
    return grab(app.root)


def side_by_side() -> Image.Image:
    """Return the finished games in a row, for the README."""
    games = [Image.open(DOCS / f"assets/{name}.png").convert("RGB") for name in GAMES]
    width, height = games[0].size
    row = Image.new("RGB", (len(games) * (width + GAP) - GAP, height), theme.LINE)
    for index, picture in enumerate(games):
        row.paste(picture, (index * (width + GAP), 0))
    row.thumbnail((1800, height), Image.Resampling.LANCZOS)
    return row


def stepping_picture() -> Image.Image:
    """Step part of the way through a flood fill, as a teacher would."""
    root = tk.Tk()
    root.geometry("1200x600+0+0")
    checks = Checks(Worker(root, print), once())
    stepper = Stepper(root, Look(root), lambda _: None, root.destroy, checks)
    stepper.pack(fill="both", expand=True)
    board, lines = "....*\n.....\n.....\n*..*.", [("run", "flood_fill(game, (0, 1))")]
    stepper.open_board(Question("minesweeper", board, lines, lessons("minesweeper")[4]))
    while stepper.trace is NOTHING:
        root.update()
    for _ in range(9):
        stepper.go(stepper.trace.next_change(stepper.number))
    stepper.go(stepper.number + 1)
    return grab(root)


def pictures() -> dict[str, Callable[[], Image.Image]]:
    """Return how to make each picture, by its path inside docs/."""
    makers: dict[str, Callable[[], Image.Image]] = {}
    for game in COURSES:
        for lesson in lessons(game):
            makers[f"assets/{lesson.page}.png"] = partial(stage_picture, lesson)
        if game in GAMES:
            makers[f"assets/{game}.png"] = partial(game_picture, game)
        else:
            makers[f"assets/{game}.png"] = partial(stage_picture, last_lesson(game))
        for name in project_scenes(game):
            makers[f"projects/{name}/{name}.png"] = partial(project_picture, name)
    makers["assets/top-ten.png"] = top_ten_picture
    makers["assets/duel.png"] = duel_picture
    makers["assets/course.png"] = course_picture
    makers["assets/class.png"] = partial(class_picture, NOW)
    makers["assets/marking.png"] = partial(class_picture, MARK)
    makers["assets/stepping.png"] = stepping_picture
    return makers | {"assets/games.png": side_by_side}


def main() -> int:
    if PRIVATE not in os.environ:
        with tempfile.TemporaryDirectory() as home:  # so that no real score is touched
            folders = ("HOME", "XDG_DATA_HOME", "GRIDCADE_WORK")
            environment = {**os.environ, PRIVATE: "1", **dict.fromkeys(folders, home)}
            screen = ["xvfb-run", "-a", "-s", "-screen 0 1366x768x24"]
            return subprocess.call(
                [*screen, sys.executable, *sys.argv], env=environment
            )
    word = sys.argv[1] if len(sys.argv) > 1 else ""
    for path, make in pictures().items():
        if word in path:
            (DOCS / path).parent.mkdir(exist_ok=True)
            make().save(DOCS / path, optimize=True)
            print(f"docs/{path}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
