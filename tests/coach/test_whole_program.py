"""The hidden run: a game that cannot be played fails, and a personal touch passes."""

# ruff: noqa: E501 (one case to a line)

import base64
import sys
import tkinter as tk

import pytest

from coach.course import lessons
from coach.source.program import read_program
from coach.source.starters import starter_of
from coach.verdict.results import DONE, FAILED, NOT_CHECKED
from learner import save, stage, with_function
from one_child import check

pytestmark = pytest.mark.usefixtures("screen")

HERE = "  # here"
KEYS = "lambda event: on_key(canvas, game, event.keysym.lower())"
BIND = f'canvas.bind_all("<Key>", {KEYS})'
TICK = "    tick(canvas, game)\n"
LOOP = "    canvas.mainloop()"
AFTER = "    canvas.after(INTERVAL, tick, canvas, game)"
OPEN = "    canvas = open_window()\n"
PACK = "    canvas.pack(expand=True)\n"
GUARD = 'if __name__ == "__main__":\n    main()'
SCORE = "        game.score += FOOD_POINTS\n"
CLICK = "on_click(canvas, game, event.x, event.y))"
DOT = base64.b64decode("R0lGODlhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs=")


def edited(lesson, *edits):
    """Return a stage in which the last of each old text has become the new one."""
    game, number = lesson.split()
    source = stage(game, int(number))
    for old, new in zip(edits[::2], edits[1::2]):
        assert old in source
        source = new.join(source.rsplit(old, 1))
    return read_program(save(source, game))


def before(old, *lines):
    return old, "".join(f"    {line}\n" for line in lines) + old


def checked(program):
    return check(program, [program.lesson], picture=True)


BROKEN = {
    "guard misspelt": ("snake 1", '"__main__":', '"main":' + HERE, "two underscores"),
    "guard in quotes": ("snake 1", "if __name__ ==", 'if "__name__" ==', "is false"),
    "no f": ("snake 4", 'f"Score', '"Score', "put an `f`"),
    "no guard": ("snake 1", GUARD, "", "End the file with"),
    "guard indented": ("snake 1", GUARD, "    " + GUARD.replace("\n", "\n    "), "very left"),
    "main not called": ("snake 1", "    main()", "    main" + HERE, "brackets"),
    "main returns early": ("snake 2", *before(OPEN, "return"), "ends before"),
    "mainloop not called": ("snake 2", LOOP, LOOP[:-2] + HERE, "brackets"),
    "no mainloop": ("snake 2", LOOP, "", "End `main` with"),
    "not packed": ("snake 2", PACK, "", "pack()"),
    "frame not packed": ("snake 2", "tk.Canvas(window", "tk.Canvas(tk.Frame(window)", "Frame"),
    "window hidden": ("snake 2", *before(PACK, "window.withdraw()"), "hidden"),
    "window too small": ("snake 2", *before(PACK, 'window.geometry("300x300")'), "out of sight"),
    "window closes": ("snake 2", *before(LOOP, "canvas.after(1, canvas.master.destroy)"), "closes by itself"),
    "no Canvas returned": ("snake 2", "    return canvas\n", "", "as it starts"),
    "never ticks": ("snake 2", TICK, "", "nothing is drawn"),
    "drawn only once": ("snake 2", TICK, "    draw(canvas, game)\n", "No timer"),
    "ticks twice": ("snake 2", TICK, TICK * 2, "too fast"),
    "ticks too late": ("snake 2", TICK + LOOP, LOOP + "\n" + TICK, "after `mainloop()`"),
    "timer in seconds": ("snake 2", *before(OPEN, "globals()['INTERVAL'] = 150_000"), "thousandths"),
    "timer lacks arguments": ("snake 2", TICK, f"    canvas.after(9, tick){HERE}\n", "timer cannot make"),
    "a wait in seconds": ("snake 5", "INTERVAL = 150", "INTERVAL = 1", "too fast to play"),
    "invisible snake": ("snake 2", "SNAKE_COLOUR = ", "SNAKE_COLOUR = BACKGROUND  # ", "cannot be seen"),
    "placed in a small window": ("snake 2", PACK, "    canvas.place(x=0, y=0)\n", "out of sight"),
    "snake not drawn": ("snake 6", "    draw_snake(canvas, game)\n", "", "snake does not show"),
    "food not drawn": ("snake 6", "draw_food(canvas, game.food)", "pass", "food does not show"),
    "well not drawn": ("tetris 4", "    draw_well(canvas, game.well)\n", "", "well does not show"),
    "waits for typing": ("snake 3", "    take_turn(game)\n", "    take_turn(game)\n    input()" + HERE + "\n", "freezing"),
    "wiped last": ("snake 6", "    draw_screen(canvas, game)\n", '    draw_screen(canvas, game)\n    canvas.delete("all")' + HERE + "\n", "wipes"),
    "piece not drawn": ("tetris 4", "    draw_shape(canvas, game.shapes", "    (canvas, game.shapes", "piece does not show"),
    "a timer that was never set": ("snake 2", *before(TICK, "canvas.after_cancel(None)" + HERE), "id must be"),
    "a player that is not installed": ("snake 2", *before(TICK, "import subprocess", "subprocess.run(['no-such-player'])" + HERE), "no-such-player"),
    "a module of the kit's": ("snake 2", *before(TICK, "import positions" + HERE), "not part of Python"),
    "an image that is not kept": ("snake 2", *before(TICK, "canvas.after(1, lambda: canvas.create_image(9, 9, image=tk.PhotoImage()))" + HERE), "nothing keeps it"),
    "a part that the script needs has gone": ("snake 1", *before(LOOP, "del globals()['ROWS']"), "could not play"),
    "a dialog that is not imported": ("snake 2", *before(TICK, "tk.messagebox.showinfo('Hi')" + HERE), "import tkinter.messagebox"),
    "a button is given a call": ("snake 6", *before(TICK, "tk.Button(canvas.master, command=print('again')).pack()" + HERE), "`lambda:`"),
    "a button is given a call later": ("snake 6", *before(TICK, "again = tk.Button(canvas.master)", "again.config(command=restart(game))" + HERE), "`lambda:`"),
    "a menu is given a call": ("snake 6", *before(TICK, "tk.Menu(canvas).add_command(label='Go', command=restart(game))" + HERE), "`lambda:`"),
    "a button's command needs a value": ("snake 6", *before(TICK, "tk.Button(canvas.master, command=restart).pack()" + HERE), "no values"),
    "a button's command is in quotes": ("snake 6", *before(TICK, "tk.Button(canvas.master, command='restart').pack()" + HERE), "only text"),
    "a click is given a call": ("snake 6", *before(TICK, "canvas.bind('<Button-1>', restart(game))" + HERE), "`lambda event:`"),
    "a click takes no event": ("snake 6", *before(TICK, "canvas.bind('<Button-1>', lambda: restart(game))" + HERE), "one value, the event"),
    "a timer is given a call": ("snake 6", *before(TICK, "canvas.after(500, restart(game))" + HERE), "the timer will do nothing"),
    "a label with no window": ("snake 2", *before(TICK, "tk.Label('Hi')" + HERE), "needs a window"),
    "an option with no name": ("snake 2", *before(TICK, "tk.Label(canvas, 'Hi')" + HERE), "needs its name"),
    "a file's name for a picture": ("snake 2", *before(TICK, "canvas.create_image(5, 5, image='cat.png')" + HERE), "tk.PhotoImage"),
    "a dialog that is not named": ("snake 2", *before(TICK, "askstring('Hi', 'Name?')" + HERE), "from tkinter.simpledialog import"),
    "a name that tkinter lacks": ("snake 2", *before(TICK, "from tkinter import Box" + HERE), "nothing of that name"),
    "ttk, which is not imported": ("snake 2", *before(TICK, "tk.ttk.Label(canvas)" + HERE), "ttk"),
    "an error on leaving": ("snake 6", LOOP, f"{LOOP}\n    print('Score ' + game.score){HERE}", "after its window has closed"),
    "a state that Tk lacks": ("snake 2", *before(PACK, "window.state('big')" + HERE), "must be normal"),
    "no keys": ("snake 3", BIND, "", "Nothing is bound"),
    "no focus": ("snake 3", BIND, BIND.replace("_all", "") + HERE, "focus"),
    "bound to a call": ("snake 3", BIND, f'canvas.bind_all("<Key>", on_key(canvas, game, "")){HERE}', "lambda"),
    "one key only": ("snake 3", '"<Key>"', '"<Up>"', "Down arrow"),
    "no angle brackets": ("snake 3", '"<Key>"', '"Key"', 'bound is "Key"'),
    "capitals": ("snake 3", "keysym.lower())", "keysym)", "as 'Up'. Your code looks for this key as 'up'"),
    "characters": ("snake 3", "event.keysym", "event.char", "`key` as ''"),
    "no event": ("snake 3", BIND, f'canvas.bind_all("<Key>", on_key){HERE}', "lambda event:"),
    "bound again": ("snake 3", *before(TICK, 'canvas.bind_all("<Key>", print)'), "none of your"),
    "another game": ("snake 3", TICK, "    tick(canvas, new_game(ROWS, COLUMNS))\n", "does not steer"),
    "a key ticks": ("snake 3", KEYS, f"lambda e: [({KEYS})(e), tick(canvas, game)]", "too fast"),
    "below the guard": ("snake 3", *before(TICK, "hello()"), GUARD, f"{GUARD}\ndef hello(): pass{HERE}", "Move `hello`"),
    "keys after a crash": ("snake 6", KEYS, f'lambda e: game.status != "lost" and ({KEYS})(e)', "after a crash"),
    "clicks not bound": ("minesweeper 1", '"<Button-1>"', '"<Button-2>"', "no binding"),
    "x and y swapped": ("minesweeper 3", CLICK, CLICK.replace("x, event.y", "y, event.x"), "under it"),
    "board not drawn": ("minesweeper 7", "    draw(canvas, game)\n    canvas.main", "    canvas.main", "nothing is drawn"),
    "no right-click": ("minesweeper 6", '"<<ContextMenu>>", ', '"<Button-2>", ', "right-click"),
    "no clock": ("minesweeper 7", "tick(panel, game, Clock())", "draw_scoreboard(panel, game, Clock())", "clock"),
    "tetris never falls": ("tetris 7", TICK, "    draw(canvas, game)\n", "does not fall"),
    "error on landing": ("tetris 6", "clear_lines(game.well)", "clear_lines(game)", "when a piece falls"),
    "rows not cleared": ("tetris 6", "clear_lines(game.well)", "pass", "not cleared"),
    "tetris not wiped": ("tetris 3", '    canvas.delete("all")\n', "", "on top of"),
}  # fmt: skip


@pytest.mark.parametrize("name", BROKEN)
def test_a_game_that_cannot_be_played_fails(name):
    *edits, words = BROKEN[name]
    result = checked(edited(*edits))
    assert not result.passed and result.failure is result.run.failure
    assert words in result.failure.advice
    if any(HERE in edit for edit in edits):
        assert result.failure.text.endswith(HERE)


@pytest.mark.parametrize("status", ["title", "paused", "lost", "won"])
def test_the_timer_must_outlast_every_status(status):
    program = edited(
        "snake 6", AFTER, f'    if game.status != "{status}":\n    {AFTER}'
    )
    failure = checked(program).failure
    assert f'"{status}"' in failure.advice


def test_a_correction_is_offered():
    assert checked(edited("snake 1", LOOP, LOOP[:-2])).failure.fix == LOOP


def test_a_button_that_is_given_a_call_is_offered_a_lambda():
    button = "tk.Button(canvas.master, command=print('again')).pack()"
    failure = checked(edited("snake 6", *before(TICK, button))).failure
    assert failure.fix.strip() == button.replace("print", "lambda: print")


@pytest.mark.parametrize(
    "typed, fix, words",
    [
        ("tk.Label(canvas, color='red')", "tk.Label(canvas, fg='red')", "`fg`"),
        ("Label(canvas, text='Hi')", "tk.Label(canvas, text='Hi')", "`tk.Label`"),
        ("tk.Label(canvas, size=20)", "", "A font is"),
        ("tk.Label(canvas, font=('Arial','big'))", "", "A font is"),
    ],
)
def test_a_widget_is_corrected_only_to_what_was_meant(typed, fix, words):
    failure = checked(edited("snake 2", *before(TICK, typed))).failure
    assert failure.fix.strip() == fix
    assert words in failure.advice


def test_zoomed_is_explained_unless_the_system_has_such_a_state():
    result = checked(
        edited("snake 6", 'window.title("Snake")', 'window.state("zoomed")')
    )
    if sys.platform in ("win32", "darwin"):
        assert not result.failure
    else:
        assert "Only Windows and macOS" in result.failure.advice
        assert "zoomed" in result.failure.text


TOUCHES = {
    "a button whose command a call makes": before(TICK, "import functools", "tk.Button(canvas.master, command=functools.partial(print, 1)).pack()"),
    "a slider, whose command is given its value": before(TICK, "tk.Scale(canvas.master, command=lambda value: None).pack()"),
    "a binding that a call makes": before(TICK, "canvas.bind('<Button-1>', (lambda n: lambda event: n)(1))"),
    "a button with no command yet": before(TICK, "tk.Button(canvas.master, command=None).pack()"),
    "a name": before(OPEN, 'print("Hello", input("Name? ").upper())'),
    "a number": before(OPEN, 'globals()["INTERVAL"] = 10 * int(input("Speed? "))'),
    "a level": before(OPEN, "global INTERVAL", 'INTERVAL = 250 - 50 * int(input("Level? "))'),
    "a choice": before(OPEN, 'while input("easy or hard? ") not in ("easy", "hard"): pass'),
    "a name at the top": ("ROWS = 15", 'NAME = input("Name? ")\nROWS = 15'),
    "a name for draw": (*before(OPEN, "global name", "name = input()"), 'f"Score {', 'f"{name} {'),
    "a name after a crash": ('game.status = "lost"\n', 'game.status = "lost"; input("Name? ")\n'),
    "a dialog": before(TICK, "from tkinter import simpledialog as d", 'canvas.master.title(d.askstring("", "Name?"))'),
    "a message": before(TICK, "from tkinter import messagebox", 'messagebox.showinfo("Hello")'),
    "sounds": (SCORE, SCORE + "        import os, subprocess, sys\n        tk._default_root.bell()\n"
               "        os.system('afplay eat.wav &')\n        subprocess.run([sys.executable, 'eat.py'], check=True)\n"),
    "a thread": before(TICK, "import threading, time", "threading.Thread(target=time.sleep, args=[99]).start()"),
    "an image": (*before(TICK, "global APPLE", 'APPLE = tk.PhotoImage(file="apple.gif")'),
                 "    draw_snake(canvas, game)\n", "    draw_snake(canvas, game)\n    canvas.create_image(9, 9, image=APPLE)\n"),
    "widgets": before(TICK, 'tk.Button(text="Quit", command=exit).pack()', "tk.Entry().pack()", 'tk.Label(text="Hi").pack()'),
    "a start button": (TICK, '    tk.Button(text="Go", command=lambda: tick(canvas, game)).pack()\n'),
    "a menu window": before(OPEN, "menu = tk.Tk()", "tk.Button(menu, command=menu.destroy).pack()", "menu.mainloop()"),
    "a countdown": (TICK, "    canvas.after(3000, tick, canvas, game)\n"),
    "a time limit": before(LOOP, "canvas.after(60_000, canvas.master.destroy)"),
    "an opening": before(TICK, "import time", "for _ in range(3): canvas.update(); time.sleep(1)"),
    "no title screen": ('    game.status = "title"\n', ""),
    "a focused Canvas": (BIND, BIND.replace("_all", "") + "; canvas.focus_set()"),
    "keys on the window": ("canvas.bind_all(", "canvas.master.bind("),
    "keys on release": ('"<Key>"', '"<KeyRelease>"'),
    "a key each": (BIND, f'for k in "Up Down Left Right Return p Escape".split(): canvas.bind_all(f"<{{k}}>", {KEYS})'),
    "a root at the top": ("    window = tk.Tk()\n", "", "ROWS = 15", "window = tk.Tk()\nROWS = 15"),
    "a root that Escape closes": (*before(OPEN, "global root"), OPEN, OPEN + "    root = canvas.master\n", "canvas.winfo_toplevel().destroy()", "root.destroy()"),
    "full screen": before(PACK, 'window.attributes("-fullscreen", True)', 'window.eval("tk::PlaceWindow . center")'),
    "try and except": ("    main()", "    try:\n        main()\n    except:\n        print('Bye')"),
    "a dialog by its full name": before(TICK, "import tkinter.simpledialog", "tk.simpledialog.askstring('', '?')", "tk.messagebox.showinfo()"),
    "a last score": (LOOP, f'{LOOP}\n    open("best.txt", "w").write(str(game.score))\n    raise SystemExit("Bye")'),
    "game after game": ("    main()", "    while True:\n        main()"),
    "a goodbye": (LOOP, f'{LOOP}\n    input("Press Enter to leave")'),
    "a module with a name that the kit uses": ("ROWS = 15", "from words import GOLD\nROWS = 15"),
    "a module of their own": ("ROWS = 15", "from colours import GOLD\nROWS = 15"),
}  # fmt: skip


@pytest.mark.parametrize("name", TOUCHES)
def test_a_personal_touch_passes(name):
    program = edited("snake 6", *TOUCHES[name])
    program.path.with_name("apple.gif").write_bytes(DOT)
    for name in ("colours.py", "words.py"):
        program.path.with_name(name).write_text("GOLD = 'gold'")
    result = check(program, picture=True)
    assert result.passed, (result.failure.advice, result.failure.text)
    assert result.run.state == DONE and result.run.picture.drawings


def test_a_loop_of_their_own_is_no_mainloop_missing():
    loop = "    import time\n    while True:\n        canvas.update()\n        time.sleep(0.1)"
    assert checked(edited("snake 1", LOOP, loop)).run.state == DONE


@pytest.mark.parametrize(
    "name, text, state",
    [
        ("copy", "", DONE),
        ("os", "raise SystemExit", DONE),
        ("turtle", "raise SystemExit", DONE),
        ("random", "", FAILED),
        ("tkinter", "print('my first window')", FAILED),
        ("enum", "1 / 0", FAILED),
    ],
)
def test_a_file_with_a_modules_name_is_blamed_only_if_it_breaks_the_game(
    name, text, state
):
    program = edited("snake 4")
    program.path.with_name(f"{name}.py").write_text(text)
    result = checked(program)
    assert {each.state for each in result.tasks} == {DONE}
    assert result.run.state == state
    assert state == DONE or f"{name}.py" in result.failure.advice


def test_the_picture_is_the_same_each_time_and_lays_out_every_canvas():
    program = edited("minesweeper 7")
    picture = checked(program).run.picture
    assert picture == checked(program).run.picture
    panel, board = sorted(picture.drawings, key=lambda each: each.y)
    assert panel.y + panel.height <= board.y < board.y + board.height <= picture.height
    assert any(item.options.get("text", "").startswith("Mines") for item in panel.items)


def test_the_picture_can_be_drawn_again_images_and_all():
    image = 'canvas.create_image(0, 0, image=(dot := tk.PhotoImage(file="dot.gif")))'
    program = edited("snake 1", *before(LOOP, image))
    program.path.with_name("dot.gif").write_bytes(DOT)
    picture = checked(program).run.picture
    (drawing,) = picture.drawings
    root = tk.Tk()
    try:
        canvas = tk.Canvas(root)
        images = {
            n: tk.PhotoImage(n, master=root, data=d) for n, d in picture.images.items()
        }
        for kind, coords, options in drawing.items:
            getattr(canvas, f"create_{kind}")(coords, **options)
        assert canvas.coords(canvas.find_all()[-1]) == [60, 60]  # two cells in
        assert [image.get(0, 0) for image in images.values()] == [(255, 0, 0)]
    finally:
        root.destroy()


@pytest.mark.parametrize("game", ["snake", "minesweeper", "tetris"])
def test_a_starter_has_a_picture_and_no_verdict_on_its_run(game):
    source = starter_of(lessons(game)[3])
    result = checked(read_program(save(source, game), game))
    assert result.run.state == NOT_CHECKED and result.failure is result.stuck.failure
    assert result.run.picture.drawings[0].items


def test_with_no_lessons_only_errors_count():
    program = edited("snake 3", BIND, "")
    result = check(program, [], picture=True)
    assert result.passed and result.run.picture
    source = with_function(program.source, "def step(game): 1 / 0")
    assert check(program._replace(source=source), []).failure.text.endswith("1 / 0")
    unguarded = program._replace(source=program.source.replace(GUARD, "main()"))
    assert check(unguarded, []).passed


@pytest.mark.parametrize(
    "lesson, given, typed",
    [
        ("snake 4", "draw_snake(canvas, game)", "pass"),
        ("minesweeper 3", "MINE_COUNT = 50", "MINE_COUNT = 500"),
        ("snake 4", BIND, BIND.replace("keysym.lower()", "char")),
    ],
)
def test_a_change_to_given_code_is_named_if_the_game_plays_without_it(
    lesson, given, typed
):
    program = edited(lesson, given, typed, "CELL_SIZE = ", "CELL_SIZE = 1 + ")
    assert f"as the lesson gave it, with `{given}`" in checked(program).failure.advice


def test_the_picture_has_no_image_that_the_game_has_thrown_away():
    """Slow work is watched closely, and that must keep none of its variables alive."""
    slow = (
        "def draw_food(canvas, cell):\n"
        "    coin = tk.PhotoImage(width=20, height=20)\n"
        "    canvas.create_image(middle(cell), image=coin)\n"
        "    for _ in range(4_000_000): pass"
    )
    program = read_program(save(with_function(stage("snake", 4), slow), "snake"))
    result = check(program, [], picture=True)
    assert result.run.picture.images == {}
    assert "nothing keeps it" in result.failure.advice
