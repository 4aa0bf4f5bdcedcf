"""A strip for a student in a class: today's lesson, a project, comments and a hand."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from tkinter import ttk
from typing import NamedTuple

from coach.classroom.room import class_of, desk
from coach.classroom.room.plan import Plan, plan_for
from coach.course import KIT_PROJECTS, Lesson, Refusal
from coach.page.briefs import check_brief
from coach.source.program import Program
from coach.window.frame.shell import Screen
from coach.window.frame.widgets import (
    CANCEL,
    Action,
    Choice,
    button,
    paragraph,
    show_if,
)
from coach.window.frame.worker import later, nothing
from coach.window.screens.shelf import begin_project
from coach.work import projects
from coach.work.folder import program_of

EVERY = 2000  # milliseconds between looks at the class's folder


class Notices(NamedTuple):
    room: Path | None = None
    name: str = ""
    plan: Plan = Plan()
    hand_is_up: bool = False
    comments: tuple[desk.Comment, ...] = ()


def notices_in(work: Path) -> Notices | None:
    """Return None while the folder is away. Outside a class there are only comments."""
    if not os.path.isdir(work):
        return None
    found = Notices(comments=tuple(desk.comments_in(work)))
    if room := class_of(work):
        name, plan = desk.name_in(work) or work.name, plan_for(work) or Plan()
        return Notices(room, name, plan, bool(desk.hand_raised(work)), found.comments)
    return found


def dress(
    made: ttk.Button, label: str, is_wanted: object, is_bright: bool = False
) -> None:
    made.configure(
        text=label, style="Accent.TButton" if is_bright else "Link.Quiet.TButton"
    )
    show_if(made, is_wanted)


class ClassBar(ttk.Frame):
    """It takes no room until it has something to show, and then sends <<Notices>>.

    `place_it` packs it. `in_hand` gives the program that is open, if there is one.
    """

    def __init__(
        self,
        screen: Screen,
        place_it: Callable[["ClassBar"], object],
        in_hand: Callable[[], Program | None] = lambda: None,
    ) -> None:
        px = screen.look.control_px
        super().__init__(screen, padding=(px(16), px(3), px(8), px(3)))
        self.screen, self.shell = screen, screen.shell
        self.place_it, self.in_hand = place_it, in_hand
        self.work = self.shell.folder
        self.notices = Notices()
        self.focus_to = screen.focus_to  # after a button, as they will type on
        self.words = paragraph(self, "", "Control.TLabel")
        self.words.grid(row=0, column=0, sticky="nsew")
        self.columnconfigure(0, weight=1)
        self.today = self.add_button(self.go_to_today)
        self.project = self.add_button(self.open_project)
        self.comments = self.add_button(self.show_comments)
        self.hand = self.add_button(self.toggle_hand)
        screen.actions["F9"] = self.toggle_hand
        self.tick()

    def add_button(self, action: Action) -> ttk.Button:
        def press() -> None:
            self.focus_to.focus_set()
            action()

        made, gap = button(self, "", press), self.screen.look.control_px(6)
        made.grid(row=0, column=len(self.grid_slaves()), padx=(gap, 0))
        return made

    def tick(self) -> None:
        def again(notices: Notices | None = None) -> None:
            self.hear(notices)
            later(self, EVERY, self.tick)

        self.shell.disk.do(
            partial(notices_in, self.work), again, lambda _: again(), self
        )

    def change(self, job: Callable[[Path], object], is_vital: bool = True) -> None:
        def do_and_look() -> Notices | None:
            job(self.work)
            return notices_in(self.work)

        self.shell.disk.do(do_and_look, self.hear, None if is_vital else nothing, self)

    def hear(self, notices: Notices | None) -> None:
        if notices and notices != self.notices:
            self.notices = notices
            self.draw()
            self.event_generate("<<Notices>>")

    def draw(self) -> None:
        room, name, plan, hand_is_up, comments = self.notices
        if not room and not comments:
            self.pack_forget()
            return
        words = (
            f"{name}, in {room.name}." if room else "Your teacher has left a comment."
        )
        if plan.lesson:
            words += f" Today: {plan.lesson.short_heading}."
        self.words["text"] = words
        program = self.in_hand()
        is_at_today = program and plan.ends_with(program)
        is_new = any(comment.is_new for comment in comments)
        dress(self.today, "Today's lesson", plan.lesson and not is_at_today)
        dress(self.project, "Class project", plan.project)
        dress(self.comments, "New comment" if is_new else "Comments", comments, is_new)
        verb = "Lower" if hand_is_up else "Raise"
        dress(self.hand, f"{verb} my hand  F9", room, hand_is_up)
        self.place_it(self)

    def toggle_hand(self) -> None:
        if self.notices.room:
            self.change(desk.lower_hand if self.notices.hand_is_up else desk.raise_hand)

    def show_comments(self) -> None:
        comments, words = list(self.notices.comments), []
        for comment in comments:
            when = time.strftime("%d %b", time.localtime(comment.time))
            words.append(f"On {comment.about}, {when}:\n{comment.text}")
        self.shell.tell("From your teacher", *words)
        self.change(partial(desk.mark_as_read, comments=comments), is_vital=False)

    def go_to_today(self) -> None:
        if self.notices.plan.lesson:
            self.go_to(self.notices.plan.lesson)

    def go_to(self, today: Lesson) -> None:
        """Open today's course. Their file jumps to today's lesson only if they say."""

        def reached() -> int:
            with suppress(Refusal):
                return program_of(today.game, self.work).number
            return 1

        def ask(number: int) -> None:
            open_course = partial(self.shell.open_course, today.game)
            stay = partial(self.screen.leave, open_course)
            if number == today.number:
                stay()
                return
            words = "Your later work comes back when you go on again."
            if number < today.number:
                words = "If you jump, the kit fills in the tasks that you skip."
            jump = partial(self.screen.leave, partial(open_course, today.number))
            choices: list[Choice] = [
                (f"Carry on with lesson {number}", stay),
                (f"Jump to lesson {today.number}", jump),
            ]
            heading = f"Today is {today.short_heading}"
            self.shell.ask(
                heading, [f"You are at lesson {number}. {words}"], *choices, CANCEL
            )

        self.shell.disk.do(reached, ask, owner=self)

    def open_project(self) -> None:
        room, project = self.notices.room, self.notices.plan.project

        def find() -> str:
            if project in KIT_PROJECTS or not room:
                return project
            return projects.open_folder(room / project, check_brief, self.work)

        def begin(name: str) -> None:
            self.screen.leave(partial(begin_project, self.screen, name))

        self.shell.disk.do(find, begin, owner=self)
