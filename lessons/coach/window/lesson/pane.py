"""A lesson, or any other page of Markdown, to read beside the editor."""

import tkinter as tk
import webbrowser
from functools import partial
from pathlib import Path
from tkinter import ttk
from urllib.parse import unquote

from coach.course import Lesson
from coach.page.markdown import Box, Heading, parse
from coach.page.place import DOCS, page_file, place_of
from coach.verdict.challenges import HEADING, Challenge
from coach.window.frame.look import Look
from coach.window.frame.widgets import Action, button, scrollbar
from coach.window.lesson.layout import Layout, OnBoard
from coach.window.lesson.learner import Bench, Learner
from coach.window.lesson.paper import Paper
from coach.window.lesson.reading import Reading


class LessonPane(ttk.Frame):
    """`on_board` is called with any board that the reader wants to see large.

    With a `learner`, a lesson's questions take an answer first, and a record is kept.
    """

    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        on_board: OnBoard = None,
        learner: Learner | None = None,
    ) -> None:
        super().__init__(parent)
        self.learner = learner
        self.on_board = on_board
        self.trail: list[Reading] = []  # the lesson, then each page opened from it
        self.prepared: Reading | None = None
        self.standings: dict[str, object] = {}  # of the challenges, as last written
        self.text = Paper(self, look, self.action_for)
        self.back_button = button(self, "", self.back, "Quiet")
        self.text.grid(row=1, column=0, sticky="nsew")
        scrollbar(self.text, on_field=False).grid(row=1, column=1, sticky="ns")
        self.rowconfigure(1, weight=1)
        self.columnconfigure(0, weight=1)
        self.text.bind("<Configure>", self.resized)
        for key in "<BackSpace>", "<Alt-Left>":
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
        if not self.trail or self.trail[0].place != place:
            ready, self.prepared = self.prepared, None
            self.trail = [ready if ready and ready.place == place else Reading(place)]
            self.draw()
        if found := self.go_back_for(task):
            number, _ = found
            start = self.trail[0].lead_up_to(number)
            has_begun = self.text.compare("@0,0", ">=", f"block_{start}.first")
            has_passed = self.text.compare("@0,0", ">", f"block_{number}.first")
            if has_passed or not has_begun:  # or else it stays where they have got to
                self.scroll_to(start)

    def prepare(self, lesson: Lesson) -> None:
        """Read a lesson ahead, so that it shows sooner. Any thread may call this."""
        if not (self.prepared and self.prepared.place.own_lesson == lesson):
            self.prepared = Reading(place_of(page_file(lesson).resolve(), lesson))

    def open(self, path: str | Path, anchor: str = "") -> None:
        """Show another page, with a way back. A relative `path` is inside docs/."""
        self.event_generate("<<Opened>>")
        path = (DOCS / path).resolve()
        if not self.trail or path != self.trail[-1].place.path:
            self.keep_place()
            self.trail.append(Reading(place_of(path)))
            self.draw()
        for number, block in enumerate(self.trail[-1].blocks):
            if isinstance(block, Heading) and block.anchor == anchor:
                self.scroll_to(number)

    def action_for(self, link: str) -> Action | None:
        """Return what a link does, or None if it leads nowhere that can be shown."""
        if link.startswith(("http://", "https://")):
            return partial(webbrowser.open, link)
        name, _, anchor = unquote(link).partition("#")
        path = self.trail[-1].place.path
        if name:
            path = path.parent / name
        is_page = path.suffix == ".md" and path.is_file()
        if is_page and place_of(path).kind != "slides":  # only the site can show those
            return partial(self.open, path, anchor)
        return None

    def back(self) -> None:
        if len(self.trail) > 1:
            self.trail.pop()
            self.draw()

    def go_back_for(self, task: str) -> tuple[int, Box] | None:
        """Go back to the page in hand, and return where it sets `task`."""
        del self.trail[2:]
        self.back()
        return self.trail[0].task_box(task) if self.trail else None

    def scroll_to(self, number: int) -> None:
        if number < len(self.trail[-1].blocks):
            self.text.yview(f"block_{number}.first")

    def scroll_past(self, task: str) -> None:
        """Go to whatever follows `task`, so that a reader misses nothing."""
        if found := self.go_back_for(task):
            number, _ = found
            self.scroll_to(number + 1)

    def next_hint(self, task: str) -> bool:
        """Open one more hint. If all are open, go to the answer's fold: False."""
        found = self.go_back_for(task)
        if not found:
            return False
        number, box = found
        opened = self.trail[0].opened
        self.scroll_to(number)
        part = f"block_{number}"
        for place, block in enumerate(parse(box.body)):
            part = f"block_{number}_{place}"
            if isinstance(block, Box) and block.kind == "hint" and part not in opened:
                self.layout().toggle(part)
                return True
        self.text.reveal(part)
        return False

    def show_bench(self, bench: Bench) -> None:
        """Write again each challenge on show that no longer stands as it did."""
        if self.learner:
            self.learner.bench = bench
        if self.trail:
            for name, each in self.trail[-1].challenge_blocks().items():
                stands = each, bench.card.words_on(each), each == bench.in_hand
                if self.standings.get(name) != stands and name in self.text.parts:
                    self.text.rewrite(name)
                self.standings[name] = stands

    def open_challenge(self, challenge: Challenge) -> None:
        self.open(challenge.lesson.page_file, HEADING.lower())
        for name, each in self.trail[-1].challenge_blocks().items():
            if each == challenge:
                self.text.reveal(name)

    def keep_place(self) -> None:
        if self.trail:
            self.trail[-1].top = self.text.top()

    def resized(self, _: object) -> None:
        if self.text.width != self.text.room():
            self.redraw()

    def redraw(self) -> None:
        self.keep_place()
        self.draw()

    def draw(self) -> None:
        self.text.clear()
        self.back_button.grid_remove()
        if len(self.trail) > 1:
            self.back_button.configure(text=f"‹ Back to {self.trail[-2].title}")
            self.back_button.grid(row=0, columnspan=2, sticky="w", padx=4, pady=4)
        if self.trail:
            self.layout().page()
            self.text.yview(self.trail[-1].top)

    def layout(self) -> Layout:
        return Layout(self.text, self.trail[-1], self.on_board, self.learner)
