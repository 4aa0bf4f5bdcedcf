"""The editor: a CodeView that folds and undoes.

While it is folded, the Text holds one function and the rest of the file waits in two
strings. So no key can change what the student cannot see.
"""

import re
import time
import tkinter as tk
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from tkinter import ttk
from typing import NamedTuple

from coach.source.blocks import blocks
from coach.source.starters import WRITE_HERE
from coach.window.editor import keys as editor_keys
from coach.window.editor.code_view import CodeView, line_of, place_in
from coach.window.frame.look import Look
from coach.window.frame.shortcuts import CTRL
from coach.window.frame.widgets import show_if
from words import plural

UNDO_STEPS = 300
BURST = 1.0  # seconds; keys on one line, with no gap this long, are undone together
# A task's placeholder: the line under its marker, or one that stands for a whole def.
STUB = re.compile(rf"{WRITE_HERE}\n *(pass|return.*)$|^(\w+ = None\b.*)$")
# A function's `def` line, its docstring, and the indent of the line after them.
HEAD = re.compile(r'def \w+\([^)]*\).*\n([ \t]+"""[\s\S]*?""".*\n)?( {4}|\t)?')
UNSAVABLE = re.compile("[\0\r\ufeff\ud800-\udfff]")  # a file would not give these back


class Content(NamedTuple):
    above: str
    shown: str
    below: str
    cursor: str = "1.0"
    function: str = ""  # the one that is shown while the rest is folded

    @property
    def source(self) -> str:
        return self.above + self.shown + self.below


def fold_words(lines: int, side: str) -> str:
    return f"· · ·  {plural(lines, 'more line')} {side}. Click here, or press {CTRL}+E."


class Editor(CodeView):
    """The one holder of the text, which is its `source`.

    After each change that the student makes, `changed` is given the old and the new.
    It sends <<Shown>> when the Text is filled afresh, and <<Jumped>> when undo or a
    command has taken the cursor to another part of the file.
    """

    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        changed: Callable[[str, str], object],
        python: bool,
    ) -> None:
        super().__init__(parent, look, python)
        self.content = Content("", "", "")
        self.changed = changed
        self.undone: deque[Content] = deque()
        self.done: deque[Content] = deque(maxlen=UNDO_STEPS)
        self.edited_at = 0.0  # when the last key changed it, or 0 if something else did
        self.edited_line = 0
        self.is_step_open = False  # so the next key may be undone along with the last
        self.fold_above = self.fold_label()
        self.fold_above.grid(row=0, columnspan=3, sticky="ew")
        self.fold_above.bind("<Button-1>", lambda _: self.text.yview("1.0"), add=True)
        self.fold_below = self.fold_label()
        editor_keys.bind(self.text, python)
        self.text.bind("<<SelectAll>>", lambda _: self.select_all())
        before_keys = editor_keys.add_tag(self.text, editor_keys.BEFORE_EDITOR)
        before_keys.bind("<<Paste>>", lambda _: self.make_room_for_a_def())
        self.text.bind("<<UndoPoint>>", lambda _: self.end_step())
        self.text.bind("<<KeyTyped>>", lambda _: self.notice())
        self.text.bind("<<CursorMoved>>", lambda _: self.painted.clear(), add=True)
        self.text.bind("<<Modified>>", lambda _: self.notice())
        # On a busy computer, <<Modified>> may wait behind the next few keys.
        self.text.bind("<KeyRelease>", lambda _: self.notice(), add=True)
        self.text.bind("<<Undo>>", lambda _: self.step(self.done, self.undone))
        self.text.bind("<<Redo>>", lambda _: self.step(self.undone, self.done))

    def fold_label(self) -> ttk.Label:
        label = ttk.Label(self, style="Fold.TLabel", cursor="hand2")
        label.bind("<Button-1>", lambda _: self.unfold())
        return label

    @property
    def source(self) -> str:
        self.notice()
        return self.content.source

    @property
    def line(self) -> int:
        """The cursor's line in the file."""
        return line_of(self.text, "insert") + self.first - 1

    @property
    def function(self) -> str:
        return self.content.function

    @property
    def folded(self) -> bool:
        return bool(self.content.above or self.content.below)

    # What is shown

    def put(self, content: Content) -> None:
        text = self.text
        state = text["state"]
        text.configure(state="normal")
        text.delete("1.0", "end")
        text.insert("1.0", content.shown)
        text.configure(state=state)
        text.edit_modified(False)
        text.mark_set("insert", content.cursor)
        text.see("insert")
        marks = self.marks if content.source == self.content.source else {}
        self.content = content
        self.first = content.above.count("\n") + 1
        self.edited_at = 0
        self.is_step_open = False
        self.painted = {}
        self.marks = {}
        for kind, place in marks.items():
            self.mark(kind, *place)
        self.fold_above["text"] = fold_words(content.above.count("\n"), "above")
        self.fold_below["text"] = fold_words(
            content.below.rstrip("\n").count("\n"), "below"
        )
        show_if(self.fold_above, content.above)
        self.repaint()
        self.event_generate("<<Shown>>")

    def show(self, source: str, function: str = "") -> None:
        """Show `source`, folded round `function` if it has one of that name.

        The cursor keeps its place in the file.
        """
        line = self.line
        column = len(self.text.get("insert linestart", "insert"))
        top = line_of(self.text, "@0,0") + self.first - 1
        content = Content("", source, "")
        if block := function and blocks(source).get(function):
            lines = source.split("\n")
            above = "".join(f"{each}\n" for each in lines[: block.start])
            shown = "\n".join(lines[block.start : block.end])
            below = source[len(above + shown) :]
            content = Content(above, shown, below, function=function)
        hidden = content.above.count("\n")
        self.put(content)
        cursor = place_in(self.text, max(1, line - hidden), column)
        self.text.mark_set("insert", cursor)
        self.content = content._replace(cursor=cursor)
        self.text.yview(f"{max(1, top - hidden)}.0")
        self.text.see("insert")

    def replace(self, source: str) -> None:
        """Show a new version of the file, as a change that can be undone."""
        if source != self.source:
            self.done.append(self.content)
            self.undone.clear()
            self.show(source, self.function)

    def unfold(self) -> None:
        if self.folded:
            self.show(self.source)

    def open_function(self, name: str) -> None:
        """Put the cursor in a function. Its stub is selected, for typing over."""
        self.show(self.source, name)
        text = self.text
        if not (block := blocks(self.source).get(name)):
            asks_for_it = text.search(f"# Write {name} ", "1.0")
            if asks_for_it and text.compare("insert", "==", "1.0"):
                text.mark_set("insert", f"{asks_for_it} +1 lines")
                text.see("insert")
            return
        last = block.end - self.first + 1
        text.mark_set("insert", f"{last}.end")
        text.yview(f"{block.start - self.first + 2}.0")
        if stub := STUB.search(block.text):
            placeholder = stub[1] or stub[2]
            text.tag_add("sel", f"insert-{len(placeholder)}c", "insert")
        text.see("insert")

    def function_at(self, line: int) -> str:
        """Return the name of the function that has this line of the file, if any."""
        for name, block in blocks(self.source).items():
            if block.holds(line) and block.text.startswith("def "):
                return name
        return ""

    def shows(self, line: int) -> bool:
        """Return False for a line of the file that is folded away."""
        return 0 <= line - self.first < line_of(self.text, "end-1c")

    def has_in_sight(self, line: int) -> bool:
        """Return False for a line of the file that is folded or scrolled away."""
        top = line_of(self.text, "@0,0")
        bottom = line_of(self.text, f"@0,{self.text.winfo_height()}")
        return top <= line - self.first + 1 <= bottom

    def reveal(self, line: int) -> str:
        """Bring a line of the file into sight, and return its index in the Text."""
        if not self.shows(line):
            self.unfold()
        index = f"{line - self.first + 1}.0"
        self.text.see(index)
        return index

    def go_to(self, line: int) -> None:
        self.text.mark_set("insert", f"{self.reveal(line)} lineend")
        self.text.tag_remove("sel", "1.0", "end")
        if self.text.winfo_viewable():
            self.text.focus_set()
        self.repaint()
        self.event_generate("<<Jumped>>")

    def paint(self) -> None:
        super().paint()
        if self.content.below and (box := self.text.dlineinfo("end-1c")):
            _, top, _, height, _ = box
            y = self.text.winfo_y() + top + height + self.look.px(24)
            self.fold_below.place(x=0, y=y, relwidth=1)
        else:
            self.fold_below.place_forget()

    # Selecting

    @property
    def body_start(self) -> str:
        """Where a folded function's code begins. In a whole file, that is the top."""
        head = HEAD.match(self.text.get("1.0", "end-1c")) if self.folded else None
        return f"1.0+{head.end() if head else 0}c"

    @property
    def is_body_selected(self) -> bool:
        body = [self.text.index(self.body_start), self.text.index("end-1c")]
        return list(map(str, self.text.tag_ranges("sel"))) == body

    def select_all(self) -> str:
        """Spare a function's `def` line and docstring, until they ask a second time."""
        text = self.text
        start = "1.0" if self.is_body_selected else self.body_start
        text.tag_remove("sel", "1.0", "end")
        text.tag_add("sel", start, "end-1c")  # Tk would add a newline of its own
        text.mark_set("insert", "end-1c")
        text.see("insert")
        text.event_generate("<<CursorMoved>>")
        return "break"

    def make_room_for_a_def(self) -> None:
        """Let a function that is pasted over its own body replace its head too."""
        with suppress(tk.TclError):  # there is no text on the clipboard
            is_whole = f"def {self.function}(" in self.text.clipboard_get()
            if is_whole and self.is_body_selected:
                self.select_all()

    # Changes

    def notice(self) -> None:
        """Take in whatever has happened to the Text."""
        text = self.text
        if not text.edit_modified():
            return
        before = self.content
        shown = text.get("1.0", "end-1c")
        if UNSAVABLE.search(shown):
            plain = UNSAVABLE.sub("", re.sub("\r\n?", "\n", shown))
            self.put(before._replace(shown=plain, cursor=text.index("insert")))
        if WRITE_HERE in shown:
            if "".join(shown.split()) != "".join(before.shown.split()):
                self.drop_marker()
        text.edit_modified(False)
        cursor = text.index("insert")
        now = time.monotonic()
        self.content = before._replace(shown=text.get("1.0", "end-1c"), cursor=cursor)
        if abs(len(self.content.shown) - len(before.shown)) == 1:  # just one key
            self.painted.pop(line_of(text, "insert"), None)
        else:
            self.painted = {}
        self.repaint()
        if self.content.shown != before.shown:
            is_large = abs(len(shown) - len(before.shown)) > 8  # as over a selection
            is_soon = self.is_step_open and now - self.edited_at <= BURST
            if is_large or not is_soon or self.line != self.edited_line:
                self.done.append(before._replace(cursor=cursor))
            self.undone.clear()
            self.marks = {}  # their tags move with the text, but their numbers do not
            self.edited_at = now
            self.edited_line = self.line
            self.is_step_open = True
            self.changed(before.source, self.content.source)

    def drop_marker(self) -> None:
        """Remove WRITE_HERE from the function in which code has been typed."""
        text = self.text
        if text.get("insert linestart", "insert lineend").lstrip().startswith("#"):
            return
        start = text.search(r"^\w", "insert", "1.0", backwards=True, regexp=True)
        end = text.search(r"^\w", "insert lineend", "end", regexp=True)
        if at := text.search(WRITE_HERE, start or "1.0", end or "end"):
            if text.get(f"{at} linestart", f"{at} lineend").strip() == WRITE_HERE:
                text.delete(f"{at} linestart", f"{at} lineend+1c")

    def step(self, out_of: deque[Content], into: deque[Content]) -> None:
        """Undo or redo."""
        self.notice()
        if out_of and self.text["state"] == "normal":
            into.append(self.content)
            top = self.text.index("@0,0")
            first = self.first
            self.put(out_of.pop())
            if first == self.first:
                self.text.yview(top)
                self.text.see("insert")
            self.changed(into[-1].source, self.content.source)
            self.event_generate("<<Jumped>>")

    def end_step(self) -> None:
        """See that what comes next is not undone along with what came before."""
        self.notice()
        self.is_step_open = False

    def rewrite(self, start: str, end: str, new: str) -> None:
        """Replace the text between two indexes, as one step to undo."""
        self.end_step()
        self.text.replace(start, end, new)
        self.end_step()

    def correct(self, line: int, corrected: str) -> None:
        """Put lines in the place of as many in the file, from `line` on."""
        last = line + corrected.count("\n")
        self.reveal(last)
        start = self.reveal(line)
        self.text.mark_set("insert", start)  # which is where undo will leave it
        self.rewrite(start, f"{last - self.first + 1}.end", corrected)
        self.go_to(line)
