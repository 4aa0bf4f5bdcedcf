"""Explain what Tk would not take."""

import ast
import re

from coach.advice.crashes.scene import Calls, Scene
from coach.advice.suggestions import (
    Suggestion,
    Suggestions,
    all_of,
    line_of,
    near,
    tree_of,
)

OPTIONS = "fill outline width height text font anchor tags capstyle command".split()
COLOUR_WORDS = ("color", "colour", "fill", "outline")
FONT = 'A font is a name and a size, in brackets: `font=("Helvetica", 20)`.'
CLOSED = ('invalid command name ".', "has been destroyed", "bad window path name")
# Some of Tk's words, and their usual cause.
CAUSES = {
    "Too early to": "There is no window yet, and this needs one. Move it below the "
    "line that makes the window, `tk.Tk()`.",
    "geometry manager": "`pack` and `grid` cannot both place things in one window or "
    "Frame. Use `pack` for them all, or put these in a Frame of their own.",
    'image "pyimage': "This picture is not there. Keep it in a variable that lasts, "
    "and call `tk.Tk()` only once: a second window is a `tk.Toplevel()`.",
    "couldn't open": "That file is not there. Check its name, and put it in the same "
    "folder as your game.",
    "couldn't recognize": "`tk.PhotoImage` cannot read this file. Use a PNG or a GIF.",
    'image "': "`image=` takes a picture, and not a file's name. Load it with "
    '`tk.PhotoImage(file="cat.png")`, and keep that in a variable that lasts.',
    "bad geometry": 'A size is one piece of text, with a small x: `"800x600"`.',
    'bitmap "': "Only Windows takes an icon file here. Anywhere, you can give "
    "`iconphoto` a `tk.PhotoImage`.",
    "'str' object has no attribute 'tk'": "Text stands where Tk needs a window. Make "
    "one with `tk.Tk()`, brackets and all, and give it to each widget first, as in "
    '`tk.Label(window, text="Hi")`.',
    "'str' object has no attribute 'items'": "Each of a widget's options needs its "
    'name, as in `tk.Label(window, text="Hi")`.',
    "bad event type": 'Tk knows no such key or event. Capitals matter, as in "<Up>", '
    '"<space>" and "<Button-1>".',
    '"zoomed"': 'Only Windows and macOS have the state "zoomed". Anywhere, you can '
    'use `attributes("-fullscreen", True)`.',
}


def for_misuse(said: str, calls: Calls, source: str) -> Suggestions:
    """Explain an error that comes of how the program uses Tk, and not of one value."""
    scene = Scene(source, calls)
    for words, cause in CAUSES.items():
        if words in said:
            yield scene.say(cause)
    if not any(words in said for words in CLOSED):
        return
    for _, line in calls:
        for loop in all_of(ast.While, ast.walk(tree_of(source))):
            if loop.lineno <= line <= (loop.end_lineno or 0):
                yield Suggestion(
                    loop.lineno,
                    "The window closed while this loop ran on. Use `after` and "
                    "`mainloop` in its place, for they stop when the window does.",
                )
    yield scene.say("This uses a window, or a part of one, that has been closed.")


def for_tk(said: str, scene: Scene) -> Suggestions:
    """Explain one of Tk's complaints, which quotes the value that it did not like."""
    quote = re.search(r'"-?(.*?)"', said)
    value = quote[1] if quote else ""
    if said.startswith("unknown option"):
        yield from for_option(value, scene)
        if argument_worth(value, scene):
            yield from for_places(scene)
    elif "expected integer" in said and "font" in line_of(scene.source, scene.line):
        yield scene.say(FONT)
    elif "color name" in said:
        yield from for_colour(value, scene)
    elif said.startswith("bad argument") and "must be cancel" in said:  # of `after`
        yield scene.say(about_the_wait(value, scene))
    elif "coordinates" in said or "screen distance" in said:
        yield from for_places(scene)
    yield scene.say(f"Tk cannot do what this line asks. It says: {said}.")


def argument_worth(value: str, scene: Scene) -> ast.expr | None:
    for call in scene.calls:
        for given in call.args + [option.value for option in call.keywords]:
            if str(scene.value(given)) == value:
                return given
    return None


def for_option(name: str, scene: Scene) -> Suggestions:
    for call in scene.calls:
        for option in call.keywords:
            if option.arg == name:
                line = line_of(scene.source, option.lineno)
                # Tk takes anything as a font, so only a like word may become one.
                choices = near(name, OPTIONS)
                if name in COLOUR_WORDS:
                    on_a_canvas = "create_" in scene.text(call.func)
                    choices = ["fill" if on_a_canvas else "fg"]
                for meant in choices:
                    yield Suggestion(
                        option.lineno,
                        f"This has no option called `{name}`. Did you mean `{meant}`?",
                        re.sub(rf"\b{name} *=", f"{meant}=", line),
                    )
                advice = f"This has no option called `{name}`."
                yield scene.say(f"{advice} {FONT}" if "size" in name else advice)


def for_colour(colour: str, scene: Scene) -> Suggestions:
    if given := argument_worth(colour, scene):
        if colour in scene.own | scene.top:
            advice = f"To use what is in the variable `{colour}`, leave out the quotes."
            yield scene.swap(given, colour, advice)
        if re.fullmatch(r"[0-9a-fA-F]{6}", colour):
            yield scene.swap(given, f'"#{colour}"', "A colour's code starts with `#`.")
    if re.fullmatch(r"\d+ \d+ \d+", colour):
        yield scene.say('A colour is text: a name, or a code such as `"#ff8800"`.')
    lines = scene.source.replace("'", '"').split("\n")
    typed = [number for number, line in enumerate(lines, 1) if f'"{colour}"' in line]
    yield Suggestion(
        typed[0] if len(typed) == 1 else scene.line,
        f'The Canvas knows no colour called "{colour}". Check its spelling, or try '
        '"gold", "tomato" or "sky blue".',
    )


def about_the_wait(wait: str, scene: Scene) -> str:
    """Return why `after` would not take its first value."""
    if re.match(r"\d*\.\d", wait):
        given = argument_worth(wait, scene)
        if isinstance(given, ast.Constant):
            return "`after` needs a whole number of milliseconds: 1000 make a second."
        fact = f"`{scene.text(given)}` is {wait}. " if given else ""
        return (
            f"{fact}`after` needs a whole number of milliseconds. Divide with `//`, "
            "not `/`."
        )
    for call in scene.calls:
        match call.args:
            case [first, second, *_]:
                if callable(scene.value(first)) and callable(scene.value(second)):
                    return (
                        f"`{scene.text(first)}` is a function. To get the wait from "
                        "it, call it, with what it needs in round brackets."
                    )
    return "`after` takes the wait first, as a whole number, and then the function."


def for_places(scene: Scene) -> Suggestions:
    for call in scene.calls:
        match call.args:
            case [*_, last] if isinstance(scene.value(last), str):
                text = scene.text(last)
                for meant in "fill=", "text=":
                    advice = (
                        f"The Canvas took `{text}` for a place. Put `{meant}` before "
                        "it."
                    )
                    yield scene.swap(last, meant + text, advice)
    yield scene.say(
        "The Canvas needs an x and a y for each corner or point: four numbers for a "
        "rectangle or an oval, and two for text."
    )
