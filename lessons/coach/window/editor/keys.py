"""What Enter, Tab, Backspace and a few more keys do in a Text that holds Python."""

import re
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from coach.window.editor.code_view import indent_of, line_of
from coach.window.frame import colouring
from coach.window.frame.shortcuts import MODIFIER

STEP = 4  # spaces
ENDS_A_BLOCK = re.compile(r"\s+(return|break|continue|raise)\b")
# Tk's own ways would mislead. On Windows a double click takes the brackets round a name
# too. And a click or a drag far to the right of a line can land on the line below.
MOUSE = r"""
catch tcl_endOfWord; set tcl_wordchars {\w}; set tcl_nonwordchars {\W}
proc tk::TextClosestGap {text x y} {
    lassign [$text bbox @$x,$y] left top width
    set past [expr {$left ne "" && $x >= $left + $width / 2}]
    $text index "@$x,$y + [expr {$past && [$text get @$x,$y] ne "\n"}] chars"
}
"""


def delete_selection(text: tk.Text) -> bool:
    """Return False if there was none."""
    if not text.tag_ranges("sel"):
        return False
    text.delete("sel.first", "sel.last")
    return True


def code_in(line: str) -> str:
    """Return a line with its strings and its comment blanked out."""
    spans, _ = colouring.spans(line)
    for kind, start, end in spans:
        if kind in ("string", "comment"):
            blank = "_" if kind == "string" else " "
            line = line[:start] + blank * (end - start) + line[end:]
    return line.rstrip()


def new_line(text: tk.Text) -> None:
    delete_selection(text)
    line = text.get("insert linestart", "insert")
    indent = indent_of(line)
    code = code_in(line)
    rest = text.get("insert", "insert lineend")
    if code.endswith((":", "(", "[", "{")):
        indent += STEP
    elif ENDS_A_BLOCK.match(code) and code.count("(") == code.count(")"):
        if indent > STEP:  # stay inside the function
            indent -= STEP
    if line.strip():
        text.delete("insert", f"insert+{indent_of(rest)}c")
    else:
        text.delete("insert linestart", "insert")
    text.insert("insert", "\n" + " " * indent)


def backspace(text: tk.Text) -> None:
    if not delete_selection(text) and text.compare("insert", ">", "1.0"):
        line = text.get("insert linestart", "insert")
        count = (len(line) - 1) % STEP + 1 if line and not line.strip(" ") else 1
        text.delete(f"insert-{count}c", "insert")


def delete_word(text: tk.Text) -> None:
    line = text.get("insert linestart", "insert")
    if not delete_selection(text) and (word := re.search(r"(\w+|\S)? *$", line)):
        text.delete(f"insert-{len(word[0]) or 1}c", "insert")


def chosen_lines(text: tk.Text) -> dict[int, str]:
    """Return the selected lines, or else the cursor's, by their numbers."""
    first = last = "insert"
    if text.tag_ranges("sel"):
        first, last = "sel.first", "sel.last-1c"
    lines = text.get(f"{first} linestart", f"{last} lineend").split("\n")
    return dict(enumerate(lines, line_of(text, first)))


def indent(text: tk.Text) -> None:
    if not text.tag_ranges("sel"):
        column = len(text.get("insert linestart", "insert"))
        return text.insert("insert", " " * (STEP - column % STEP))
    for number, line in chosen_lines(text).items():
        if line:
            text.insert(f"{number}.0", " " * (STEP - indent_of(line) % STEP))


def outdent(text: tk.Text) -> None:
    for number, line in chosen_lines(text).items():
        if spaces := indent_of(line):
            text.delete(f"{number}.0", f"{number}.{(spaces - 1) % STEP + 1}")


def comment(text: tk.Text) -> None:
    """Turn the chosen lines into comments, or back into code."""
    lines = {n: line for n, line in chosen_lines(text).items() if line.strip()}
    margin = min(map(indent_of, lines.values()), default=0)
    marks = {n: re.match(r" *(# ?)", line) for n, line in lines.items()}
    for number, mark in marks.items():
        if mark and all(marks.values()):
            text.delete(f"{number}.{mark.start(1)}", f"{number}.{mark.end(1)}")
        else:
            text.insert(f"{number}.{margin}", "# ")


def home_of(text: tk.Text) -> str:
    """Return the start of the line's code, or from there the margin."""
    line = text.get("insert linestart", "insert lineend")
    code = f"insert linestart+{indent_of(line)}c"
    return text.index(
        "insert linestart" if text.compare("insert", "==", code) else code
    )


def home(text: tk.Text) -> None:
    text.tag_remove("sel", "1.0", "end")
    text.mark_set("insert", home_of(text))


def select_to_home(text: tk.Text) -> None:
    text.tk.call("tk::TextKeySelect", text, home_of(text))


def end(text: tk.Text) -> None:
    text.tag_remove("sel", "1.0", "end")
    text.mark_set("insert", "insert lineend")


def select_all(text: tk.Text) -> None:
    text.tag_add("sel", "1.0", "end-1c")  # Tk would add a newline of its own
    text.mark_set("insert", "end-1c")


def paste(text: tk.Text) -> None:
    """Paste over the selection, which Tk would keep on X11."""
    with suppress(tk.TclError):  # there is no text on the clipboard
        pasted = text.clipboard_get().replace("\t", " " * STEP)
        delete_selection(text)
        text.insert("insert", pasted)


def bind(text: tk.Text) -> None:
    def press(action: Callable[[tk.Text], None], _: object) -> str:
        action(text)
        text.see("insert")
        text.event_generate("<<CursorMoved>>")
        return "break"

    text.tk.eval(MOUSE)
    for keys, action in {
        "<Return>": new_line,
        "<KP_Enter>": new_line,
        "<BackSpace>": backspace,
        "<Control-BackSpace>": delete_word,
        "<Tab>": indent,
        "<Shift-Tab>": outdent,
        "<<PrevWindow>>": outdent,
        "<<Comment>>": comment,
        "<Home>": home,
        "<Shift-Home>": select_to_home,
        "<End>": end,
        "<<Paste>>": paste,
        "<<SelectAll>>": select_all,
    }.items():
        text.bind(keys, partial(press, action))
    others = "Control-Home Control-End Shift-End Control-Tab".split()
    for keys in (*others, f"{MODIFIER}-Return", f"{MODIFIER}-KP_Enter"):
        text.bind(f"<{keys}>", lambda _: None)  # or they would count as the plain key
