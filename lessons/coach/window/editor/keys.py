"""What Enter, Tab, Backspace and a few more keys do in a Text that holds Python.

The Text is sent <<KeyTyped>> after a key that types a sign, <<CursorMoved>> after any
other, and <<UndoPoint>> on each side of a change that is undone by itself.
"""

import os
import re
import tkinter as tk
from collections.abc import Callable
from functools import partial

from coach.source.definitions import indent_of as margin_of
from coach.window.editor import indents
from coach.window.editor.code_view import line_of
from coach.window.editor.indents import STEP, indent_of, margin_for
from coach.window.frame.shortcuts import ALT, MODIFIER

BEFORE_EDITOR = 0  # places among a Text's binding tags
AFTER_TK = 2
LOOK_BACK = 200  # lines that are searched for the `if` of an `else`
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


def uses_tabs(text: tk.Text) -> bool:
    """Return True if the nearest line of code that is indented has a tab for that."""
    indented = r"^[ \t]+\S"
    at = text.search(indented, "insert lineend", backwards=True, regexp=True)
    return bool(at) and text.get(at) == "\t"


def set_indent(text: tk.Text, line: int, indent: int) -> None:
    """Only the end of the margin changes, so the cursor and selection stay put."""
    old = margin_of(text.get(f"{line}.0", f"{line}.end"))
    new = margin_for(indent, uses_tabs(text))
    same = len(os.path.commonprefix([old, new]))
    text.replace(f"{line}.{same}", f"{line}.{len(old)}", new[same:])


def step_back(indent: int) -> int:
    return max(0, (indent - 1) // STEP * STEP)


def new_line(text: tk.Text) -> None:
    delete_selection(text)
    line = text.get("insert linestart", "insert")
    rest = text.get("insert", "insert lineend")
    margin = margin_for(indents.indent_after(line), uses_tabs(text))
    if line.strip():
        text.delete("insert", f"insert+{len(margin_of(rest))}c")
    else:
        text.delete("insert linestart", "insert")
    text.insert("insert", "\n" + margin)


def line_up_clause(text: tk.Text) -> None:
    """Move an `elif` or the like, which has just been typed, under its statement."""
    line = text.get("insert linestart", "insert")
    if clause := indents.CLAUSE.match(line):
        above = text.get(f"insert-{LOOK_BACK} lines linestart", "insert linestart")
        nearest_first = reversed(above.split("\n"))
        indent = indents.indent_of_clause(clause[1], indent_of(line), nearest_first)
        set_indent(text, line_of(text, "insert"), indent)


def backspace(text: tk.Text) -> None:
    if not delete_selection(text) and text.compare("insert", ">", "1.0"):
        line = text.get("insert linestart", "insert")
        count = 1
        if line and not line.strip(" "):
            count = len(line) - step_back(len(line))
        text.delete(f"insert-{count}c", "insert")


def delete_word(text: tk.Text) -> None:
    line = text.get("insert linestart", "insert")
    if not delete_selection(text) and (word := re.search(r"(\w+|\S)?\s*$", line)):
        text.delete(f"insert-{len(word[0]) or 1}c", "insert")


def chosen_lines(text: tk.Text) -> dict[int, str]:
    """Return the selected lines, or else the cursor's, by their numbers."""
    first = last = "insert"
    if text.tag_ranges("sel"):
        first, last = "sel.first", "sel.last-1c"
    lines = text.get(f"{first} linestart", f"{last} lineend").split("\n")
    return dict(enumerate(lines, line_of(text, first)))


def indent(text: tk.Text) -> None:
    if text.tag_ranges("sel"):
        for number, line in chosen_lines(text).items():
            if line:
                set_indent(text, number, (indent_of(line) // STEP + 1) * STEP)
    elif uses_tabs(text):
        text.insert("insert", "\t")
    else:
        column = len(text.get("insert linestart", "insert"))
        text.insert("insert", " " * (STEP - column % STEP))


def outdent(text: tk.Text) -> None:
    for number, line in chosen_lines(text).items():
        set_indent(text, number, step_back(indent_of(line)))


def comment(text: tk.Text) -> None:
    """Turn the chosen lines into comments, or back into code."""
    lines = {n: line for n, line in chosen_lines(text).items() if line.strip()}
    margin = min((len(margin_of(line)) for line in lines.values()), default=0)
    marks = {n: re.match(r"\s*(# ?)", line) for n, line in lines.items()}
    for number, mark in marks.items():
        if mark and all(marks.values()):
            text.delete(f"{number}.{mark.start(1)}", f"{number}.{mark.end(1)}")
        else:
            text.insert(f"{number}.{margin}", "# ")


def move_up(text: tk.Text) -> None:
    """The line above goes below, so the cursor and the selection move with theirs."""
    lines = chosen_lines(text)
    first = min(lines)
    end_of_last = f"{max(lines)}.end"
    if first > 1:
        is_cursor_at_end = text.compare("insert", ">=", end_of_last)
        above = text.get(f"{first - 1}.0", f"{first - 1}.end")
        text.insert(end_of_last, f"\n{above}")
        text.tag_remove("sel", end_of_last, "end")
        if is_cursor_at_end:
            text.mark_set("insert", end_of_last)
        text.delete(f"{first - 1}.0", f"{first}.0")


def move_down(text: tk.Text) -> None:
    lines = chosen_lines(text)
    last = max(lines)
    if last < line_of(text, "end-1c"):
        below = text.get(f"{last + 1}.0", f"{last + 1}.end")
        text.delete(f"{last}.end", f"{last + 1}.end")
        text.insert(f"{min(lines)}.0", f"{below}\n")


def duplicate(text: tk.Text) -> None:
    """The copy goes above, which leaves the cursor in the lower of the two."""
    lines = chosen_lines(text)
    text.insert(f"{min(lines)}.0", "\n".join(lines.values()) + "\n")


def home_of(text: tk.Text) -> str:
    """Return the start of the line's code, or from there the margin."""
    line = text.get("insert linestart", "insert lineend")
    code = f"insert linestart+{len(margin_of(line))}c"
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


def cut(text: tk.Text) -> None:
    text.tk.call("tk_textCut", text)


def paste(text: tk.Text, python: bool) -> None:
    """Paste over the selection, which Tk would keep on X11. A block lines up."""
    try:
        pasted = text.clipboard_get()
    except tk.TclError:  # there is no text on the clipboard
        return
    start = "sel.first" if text.tag_ranges("sel") else "insert"
    before = text.get(f"{start} linestart", start)
    line = text.get(f"{start} linestart", f"{start} lineend")
    indent = indent_of(line if start == "sel.first" else before)
    with_tabs = uses_tabs(text)
    if not with_tabs:
        pasted = pasted.replace("\t", " " * STEP)
    delete_selection(text)
    if python and indent and pasted.strip() and not before.strip():
        pasted = indents.lined_up(pasted, indent, with_tabs)
        if pasted.endswith("\n") and text.get("insert", "insert lineend"):
            pasted += before  # which the rest of the line had for its margin
        text.delete("insert linestart", "insert")
    text.insert("insert", pasted)


def add_tag(text: tk.Text, place: int) -> tk.Frame:
    """Return an unseen widget, whose bindings have the Text's events in their turn.

    Unlike those of a class, they go when the Text does.
    """
    holder = tk.Frame(text)
    tags = list(text.bindtags())
    tags.insert(place, str(holder))
    text.bindtags(tags)
    return holder


def bind(text: tk.Text, python: bool) -> None:
    def press(action: Callable[[tk.Text], None], _: object) -> str:
        action(text)
        text.see("insert")
        text.event_generate("<<CursorMoved>>")
        return "break"

    def press_for_one_step(action: Callable[[tk.Text], None], event: object) -> str:
        text.event_generate("<<UndoPoint>>")
        press(action, event)
        text.event_generate("<<UndoPoint>>")
        return "break"

    def after_key(event: "tk.Event[tk.Misc]") -> None:
        if event.char and event.char.isprintable() and text.edit_modified():
            if python:
                line_up_clause(text)
            text.event_generate("<<KeyTyped>>")
        elif not event.keysym.startswith(("Shift", "Control", "ISO_Level", "Caps")):
            text.event_generate("<<CursorMoved>>")

    text.tk.eval(MOUSE)
    add_tag(text, AFTER_TK).bind("<Key>", after_key)
    for keys, action in {
        "<Return>": new_line,
        "<KP_Enter>": new_line,
        "<BackSpace>": backspace,
        "<Control-BackSpace>": delete_word,
        "<Tab>": indent,
        "<Shift-Tab>": outdent,
        "<<PrevWindow>>": outdent,
        "<Home>": home,
        "<Shift-Home>": select_to_home,
        "<End>": end,
    }.items():
        text.bind(keys, partial(press, action))
    changes: dict[str, Callable[[tk.Text], None]] = {
        "<<Comment>>": comment,
        "<<Cut>>": cut,
        "<<Paste>>": partial(paste, python=python),
        "<<Duplicate>>": duplicate,
        "<<MoveUp>>": move_up,
        "<<MoveDown>>": move_down,
    }
    for keys, change in changes.items():
        text.bind(keys, partial(press_for_one_step, change))
    text.event_add("<<MoveUp>>", f"<{ALT}-Up>")
    text.event_add("<<MoveDown>>", f"<{ALT}-Down>")
    text.event_add("<<Duplicate>>", f"<Shift-{ALT}-Down>")
    others = "Control-Home Control-End Shift-End Control-Tab".split()
    for keys in (*others, f"{MODIFIER}-Return", f"{MODIFIER}-KP_Enter"):
        text.bind(f"<{keys}>", lambda _: None)  # or they would count as the plain key
