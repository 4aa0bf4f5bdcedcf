"""A file's earlier versions, how each differs from the text now, and a way back."""

import difflib
import re
import time
from collections.abc import Callable
from tkinter import ttk

from coach.window.editor.open_file import OpenFile
from coach.window.frame.shell import Screen, Shell
from coach.window.frame.widgets import (
    ReadOnlyText,
    button,
    pack_with_scrollbar,
    paragraph,
)
from coach.window.screens.picker import Picker
from coach.work import history
from coach.work.history import Version

KINDS = {"+": "added", "-": "removed", " ": ""}  # by the start of a line of a diff
HUNK = re.compile(r"@@ -(\d+)")
LOOKED = "opened History"  # why a version was kept
COLUMNS = {"Version": 64, "When": 112, "Lesson": 60, "Tasks done": 92, "Why": 124}


def differences(now: str, then: str) -> list[tuple[str, str]]:
    """Return what would change if `then` came back, as pieces of text with tags."""
    pieces = []
    lines = difflib.unified_diff(now.split("\n"), then.split("\n"), lineterm="")
    for line in lines:
        if place := HUNK.match(line):
            pieces.append((f"From line {max(1, int(place[1]))}\n", "place"))
        elif pieces:  # the lines before the first place only name the two sides
            sign = line[0]
            code = line[1:]
            pieces.append((f"{sign} {code}\n", KINDS[sign]))
    return pieces


class HistoryScreen(Screen):
    """With no `bring_back`, as for a teacher, it shows what each version changed."""

    def __init__(
        self,
        shell: Shell,
        versions: list[Version],
        now: str,
        bring_back: Callable[[Version], object] | None,
    ) -> None:
        super().__init__(shell)
        self.versions = versions
        self.now = now
        self.bring_back = bring_back
        px = self.look.control_px
        header = self.add_way_back("History")
        words = "The lines with + came in this version, and those with - went."
        if bring_back:
            back = button(header, "Bring this version back", self.choose, "Accent")
            back.pack(side="right")
            words = (
                "If you bring this version back, the lines with + return and those "
                "with - go. Your file as it is now stays in this list."
            )
        left = ttk.Frame(self, padding=px(10))
        right = ttk.Frame(self, padding=px(10))
        left.pack(side="left", fill="y", padx=(0, px(6)))
        right.pack(fill="both", expand=True)
        self.focus_to = self.list = Picker(left, self.compare, self.choose)
        self.list.configure(columns=list(COLUMNS), show="headings")
        for name in COLUMNS:
            self.list.heading(name, text=name, anchor="w")
        for each in reversed(versions):
            when = time.strftime("%d %b %H:%M", time.localtime(each.time))
            passed = "" if each.passed is None else len(each.passed)
            values = each.number, when, each.lesson or "", passed, each.why
            self.list.insert("", "end", each.number, values=values)
        paragraph(right, words, "Aside.TLabel").pack(fill="x", pady=(0, px(8)))
        self.text = ReadOnlyText(right)
        pack_with_scrollbar(self.text)
        unlike = (each for each in reversed(versions) if each.source != now)
        self.list.select(next(unlike, versions[-1]).number)
        self.look.follow(self, self.restyle)

    def restyle(self) -> None:
        look = self.look
        text = self.text
        colours = self.look.colours
        look.style_text(text, colours.field, "code")
        text.configure(
            padx=look.px(10), spacing1=look.px(2), spacing3=look.px(2) + look.leading
        )
        for tag, ink in (("added", colours.green), ("removed", colours.red)):
            text.tag_configure(tag, foreground=ink, background=colours.tint(ink))
        text.tag_configure(
            "place",
            foreground=colours.muted,
            font=look.fonts["small"],
            spacing1=look.px(14),
        )
        for name, width in COLUMNS.items():
            self.list.column(name, width=look.control_px(width))

    @property
    def chosen(self) -> Version:
        return self.versions[self.list.number - 1]

    def compare(self) -> None:
        other, same = self.now, "This version is the same as your file now."
        if not self.bring_back:
            number = self.chosen.number
            other = self.versions[number - 2].source if number > 1 else ""
            same = "This version is the same as the one before."
        self.text.show(differences(other, self.chosen.source) or [(same, "place")])

    def choose(self) -> None:
        if self.bring_back:
            version = self.chosen
            self.shell.uncover()
            self.bring_back(version)


def open_history(file: OpenFile) -> None:
    shell = file.shell
    text = file.editor.source

    def versions() -> list[Version]:
        file.document.sync(text)
        file.document.require_folder()
        if text and file.path.exists():
            file.document.keep(text, LOOKED)
        return history.versions(file.path)

    def show(found: list[Version]) -> None:
        if found:
            shell.cover(HistoryScreen(shell, found, text, file.bring_back))
        else:
            shell.tell("No history yet", f"No version of {file.path.name} is kept.")

    shell.disk.do(versions, show, owner=file)
