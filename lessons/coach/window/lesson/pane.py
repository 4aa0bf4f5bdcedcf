"""A lesson, or any other page of Markdown, to read beside the editor."""

import tkinter as tk
import webbrowser
from collections.abc import Callable
from pathlib import Path
from tkinter import ttk
from urllib.parse import unquote

from coach.course import Lesson
from coach.page.macros import task_named, task_title
from coach.page.markdown import Box, Heading, parse
from coach.page.place import DOCS, page_file, place_of
from coach.page.questions import Question
from coach.window.frame.look import Look
from coach.window.lesson.layout import Layout, Reading
from coach.window.lesson.paper import Paper


class LessonPane(ttk.Frame):
    """`on_board` is called with any board that the reader wants to see large."""

    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        on_board: Callable[[Question], object] | None = None,
    ) -> None:
        super().__init__(parent)
        self.on_board = on_board
        self.trail: list[Reading] = []  # the lesson, then each page opened from it
        self.prepared: Reading | None = None
        self.text = Paper(self, look)
        self.back_button = ttk.Button(self, style="Quiet.TButton", command=self.back)
        bar = ttk.Scrollbar(self, command=self.text.yview, takefocus=False)
        self.text.configure(yscrollcommand=bar.set)
        self.text.grid(row=1, column=0, sticky="nsew")
        bar.grid(row=1, column=1, sticky="ns")
        self.rowconfigure(1, weight=1)
        self.columnconfigure(0, weight=1)
        self.text.bind("<Configure>", lambda _: self.resized())
        for key in ("<BackSpace>", "<Alt-Left>"):
            self.text.on(key, self.back)
        look.follow(self, self.redraw)

    def show(
        self, page: Lesson | Path, task: str = "", lesson: Lesson | None = None
    ) -> None:
        """Make `page` the one in hand. A file's macros may use a `lesson`'s code."""
        if isinstance(page, Lesson):
            lesson = page
            page = page_file(lesson)
        place = place_of(page.resolve(), lesson)
        if self.trail and self.trail[0].place == place:
            self.back_to(0)
        else:
            ready, self.prepared = self.prepared, None
            self.trail = [ready if ready and ready.place == place else Reading(place)]
            self.draw()
        if task:
            self.scroll_to(task)

    def prepare(self, lesson: Lesson) -> None:
        """Read a lesson ahead, so that it shows sooner. Any thread may call this."""
        if not (self.prepared and self.prepared.place.own_lesson == lesson):
            self.prepared = Reading(place_of(page_file(lesson).resolve(), lesson))

    def open(self, path: str | Path, anchor: str = "") -> None:
        """Show another page, with a way back. A relative `path` is inside docs/."""
        place = place_of((DOCS / path).resolve())
        if not self.trail or place.path != self.trail[-1].place.path:
            if self.trail:
                self.trail[-1].top = self.text.top()
            self.trail.append(Reading(place))
            self.draw()
        for number, block in enumerate(self.trail[-1].blocks):
            if isinstance(block, Heading) and block.anchor == anchor:
                self.text.yview(f"block_{number}.first")

    def back(self) -> None:
        self.back_to(max(0, len(self.trail) - 2))

    def back_to(self, depth: int) -> None:
        if len(self.trail) > depth + 1:
            del self.trail[depth + 1 :]
            self.draw()

    def follow(self, link: str) -> None:
        if link.startswith(("http://", "https://")):
            webbrowser.open(link)
            return
        name, _, anchor = unquote(link).partition("#")
        here = self.trail[-1].place.path
        self.open(here.parent / name if name else here, anchor)

    def task_box(self, task: str) -> tuple[int, Box] | None:
        """Go back to the page in hand, and return where it sets `task`."""
        self.back_to(0)
        lesson = self.trail[0].place.own_lesson if self.trail else None
        if lesson and task in [each.name for each in lesson.tasks]:
            title = task_title(lesson, task_named(lesson, task))
            for number, block in enumerate(self.trail[0].blocks):
                if isinstance(block, Box) and block.title == title:
                    return number, block
        return None

    def scroll_to(self, task: str) -> None:
        """Go to the words that lead up to `task`: from a heading, or the last task."""
        if found := self.task_box(task):
            blocks, start = self.trail[0].blocks, found[0]
            while start and not isinstance(blocks[start], Heading):
                before = blocks[start - 1]
                if isinstance(before, Box) and before.kind == "task":
                    break
                start -= 1
            self.text.yview(f"block_{start}.first")

    def scroll_past(self, task: str) -> None:
        """Go to whatever follows `task`, so that a reader misses nothing."""
        if (found := self.task_box(task)) and found[0] + 1 < len(self.trail[0].blocks):
            self.text.yview(f"block_{found[0] + 1}.first")

    def next_hint(self, task: str) -> bool:
        """Open one more hint. If all are open, go to the answer's fold: False."""
        if not (found := self.task_box(task)):
            return False
        name, opened = f"block_{found[0]}", self.trail[0].opened
        inside = parse(found[1].body)
        parts = [f"{name}_{number}" for number in range(len(inside))]
        hints = [
            part
            for part, block in zip(parts, inside)
            if isinstance(block, Box) and block.kind == "hint"
        ]
        closed = [hint for hint in hints if hint not in opened]
        if closed:
            opened.add(closed[0])
            self.text.rewrite(closed[0])
        self.text.yview(f"{name}.first")
        self.text.reveal((closed or parts[-1:] or [name])[0])
        return bool(closed)

    def resized(self) -> None:
        if self.text.width != self.text.room():
            self.redraw()

    def redraw(self) -> None:
        if self.trail:
            self.trail[-1].top = self.text.top()
        self.draw()

    def draw(self) -> None:
        self.text.clear()
        self.back_button.grid_remove()
        if len(self.trail) > 1:
            self.back_button.configure(text=f"‹ Back to {self.trail[-2].title}")
            self.back_button.grid(row=0, columnspan=2, sticky="w", padx=4, pady=4)
        if self.trail:
            Layout(self.text, self.trail[-1], self.follow, self.on_board).page()
            self.text.yview(self.trail[-1].top)
