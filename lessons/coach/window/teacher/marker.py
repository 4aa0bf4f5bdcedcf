"""The part of the screen that marks: it checks files, and saves and returns marks."""

import threading
import time
import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from coach.classroom.classwork import Classwork
from coach.classroom.gather import HandIn
from coach.classroom.markbook import Choices, save_comments
from coach.classroom.markbook.settled import Answer
from coach.classroom.room import desk
from coach.classroom.roster import WhichColumn
from coach.classroom.rows import Row
from coach.classroom.rubric import LEVELS, Mark
from coach.judge.checker import Cancelled
from coach.report.contents import kept_mark
from coach.window.frame.shell import Shell
from coach.window.frame.shortcuts import CTRL, MODIFIER
from coach.window.frame.widgets import CANCEL, Action, MenuItem, bind_enter
from coach.window.frame.worker import Worker, later, nothing
from coach.window.teacher.forms.marking import (
    ask_for_owner,
    ask_what_to_take_back,
    edit_comments,
)
from coach.window.teacher.forms.opening import ask_which_column
from coach.window.teacher.panes.marks import KEYED, MarksPane
from coach.window.teacher.panes.owner import OwnerPane
from coach.window.teacher.state.marking import Checked, MarkSheet, checked, key_of
from coach.window.teacher.state.seats import Seat

PAUSE = 300  # milliseconds from a change to its saving, so that typing is saved in runs
POLL = 15  # milliseconds between looks at a marking, which needs the processor more


class Marker(ttk.Frame):
    """It calls `redraw` when its `sheet` or its `news` has changed."""

    def __init__(
        self,
        parent: tk.Misc,
        shell: Shell,
        choices: Choices,
        redraw: Action,
        go_on: Action,
        go_to: Callable[[str], object],
        focus_on_list: Action,
    ) -> None:
        super().__init__(parent)
        self.shell = shell
        self.choices = choices
        self.redraw = redraw
        self.go_on = go_on
        self.go_to = go_to  # a seat, by its key
        self.focus_on_list = focus_on_list
        self.sheet = MarkSheet()
        self.seat = Seat("", "")
        self.news = ""
        self.trouble = ""  # why the last mark could not be saved
        self.is_checking = False
        self.waiting: Callable[[Classwork], object] = nothing  # for the check to end
        self.stopped = threading.Event()
        self.worker = Worker(shell.root, shell.failed, POLL)
        look = shell.look
        self.marks = MarksPane(self, look, self.change, self.finish, self.keep_comment)
        self.owner = OwnerPane(self, look, self.settle, self.ask_for_owner)
        self.pack_propagate(False)

    def bind_keys(self, register: tk.Text) -> dict[str, Action]:
        """Have the list take the keys for marking. Return the whole screen's."""
        marks = self.marks

        def do(action: Action) -> str:
            action()
            return "break"

        def typed(event: "tk.Event[tk.Text]") -> str | None:
            """In the list, a digit is a level and a letter begins the comment."""
            if event.char.isdecimal():
                return do(partial(self.press_digit, int(event.char)))
            if event.char.isalpha() and self.is_marking:
                return do(partial(marks.add_words, event.char))
            return None

        register.bind("<Key>", typed)
        register.bind(f"<{MODIFIER}-Key>", lambda _: None)  # which are the window's
        register.bind("<Left>", lambda _: do(partial(marks.move, -1)))
        register.bind("<Right>", lambda _: do(partial(marks.move, 1)))
        register.bind("<BackSpace>", lambda _: do(partial(marks.give, None)))
        for widget in register, marks.comment:
            bind_enter(widget, partial(do, self.finish))
        actions: dict[str, Action] = {f"{CTRL}+k": self.keep_comment}
        for number in range(1, KEYED + 1):
            actions[f"{CTRL}+{number}"] = partial(self.use_comment, number)
        return actions

    # Checking the files

    def check(self, afresh: bool = False) -> None:
        """Check each file that has changed, or with `afresh`, every file."""
        post, stopped, choices = self.worker.post, self.stopped, self.choices

        def progress(done: int, total: int) -> None:
            if stopped.is_set():
                raise Cancelled
            post(partial(self.tell, f"Checked {done} of {total} files…"))

        def job() -> Checked:
            return checked(Classwork(choices, progress, afresh))

        if not self.is_checking:
            self.is_checking = True
            self.tell("Finding the files…")
            self.worker.do(job, self.take, self.refused)

    def tell(self, news: str) -> None:
        self.news = news
        self.redraw()

    def take(self, fresh: Checked) -> None:
        self.marks.typed()
        self.is_checking = False
        self.sheet.take(fresh)
        self.save()
        self.marks.show_comments(fresh.comments)
        self.tell(f"Checked at {time.strftime('%H:%M', time.localtime(fresh.time))}")
        then, self.waiting = self.waiting, nothing
        then(fresh.work)

    def when_checked(self, then: Callable[[Classwork], object]) -> None:
        self.marks.typed()
        if self.sheet.checked and not self.is_checking:
            then(self.sheet.checked.work)
        else:
            self.waiting = then

    def refused(self, error: Exception) -> None:
        self.is_checking = False
        if isinstance(error, WhichColumn):
            self.tell("Say which column of the roster holds the names.")
            ask_which_column(self.shell, self.choices, error.lines)
        else:
            self.tell("The files could not be checked.")
            self.shell.failed(error)

    # One student's mark

    @property
    def is_marking(self) -> bool:
        return bool(self.seat.marked and self.seat.marked.student.is_settled)

    def show(self, seat: Seat) -> None:
        old, self.seat = self.seat, seat
        if seat.key != old.key:
            self.save()
            self.marks.pack_forget()
            self.owner.pack_forget()
        if seat.marked and self.is_marking:
            if seat.key != old.key or seat.marked is not old.marked:
                self.begin(seat.marked.mark, is_new=seat.key != old.key)
            label = "Return, and next" if seat.work else "Next student"
            self.marks.show_state(label, self.state_of(seat.marked))
        elif seat.marked and seat.marked is not old.marked:
            self.owner.show(self.likely_owners(), seat.marked.student.earlier)
            self.owner.pack(fill="both", expand=True)

    def begin(self, mark: Mark, is_new: bool) -> None:
        """Checking the files again must not disturb the typing in hand."""
        self.marks.pack(fill="both", expand=True)
        if is_new or mark != self.marks.mark:
            self.marks.show(mark)

    def state_of(self, row: Row) -> str:
        mark = row.mark
        if self.trouble:
            return f"Not saved! {self.trouble}"
        total = f"{mark.total} of {mark.out_of}. " if mark.levels else ""
        if row.has_changed:
            return f"{total}The work has changed since. Give a level to confirm."
        if self.sheet.is_returned(self.seat):
            return f"{total}The comment is in their window."
        if not mark.comment:
            return total or "Type a digit for each level, then a comment."
        if self.seat.work:
            return f"{total}The comment is not returned yet."
        return f"{total}It goes on their feedback page."

    def change(self, mark: Mark) -> None:
        if self.seat.marked and self.is_marking:
            self.sheet.change(self.seat.marked, mark)
            later(self, PAUSE, self.save)
            self.redraw()

    def save(self, then: Action = nothing, otherwise: Action = nothing) -> None:
        """Save every mark that has changed. One that fails is tried with the next."""
        ids, self.sheet.unsaved = self.sheet.unsaved, set()

        def saved(_: None) -> None:
            if ids and self.trouble:
                self.trouble = ""
                self.redraw()
            if self.sheet.unsaved and self.trouble:  # an earlier try has failed since
                otherwise()
            else:
                then()

        def failed(error: Exception) -> None:
            self.sheet.unsaved |= ids
            self.trouble = str(error) or repr(error)
            self.redraw()
            otherwise()

        self.shell.disk.do(partial(self.sheet.save, ids), saved, failed, self)

    def leave(self, then: Action) -> None:
        def warn() -> None:
            again = "Try again", partial(self.leave, then)
            go = "Leave, and lose them", then
            words = [self.trouble]
            self.shell.ask("Some marks are not saved", words, again, go, CANCEL)

        self.marks.typed()
        self.save(then, warn)

    def finish(self) -> None:
        """Put the comment in the student's window, and go to the next student."""
        self.marks.typed()
        seat = self.seat
        if seat.marked and self.is_marking and not self.sheet.is_returned(seat):
            if comment := seat.marked.mark.comment:
                self.hand_back(seat, comment)
        self.go_on()

    def hand_back(self, seat: Seat, comment: str) -> None:
        """An empty comment takes back the one that they have."""

        def returned(_: None) -> None:
            self.sheet.returned[seat.key] = comment
            self.redraw()

        def failed(error: Exception) -> None:
            self.shell.tell(f"Nothing has changed for {seat.name}", str(error))

        if seat.marked and seat.work:
            job = partial(
                desk.return_comment, seat.work, seat.marked.work.game, comment
            )
            self.shell.disk.do(job, returned, failed, self)

    def press_digit(self, digit: int) -> None:
        if self.is_marking and digit < len(LEVELS):
            self.marks.give(digit)

    # Comments to use again

    def use_comment(self, number: int) -> None:
        if self.is_marking:
            self.marks.use_comment(number)

    def keep_comment(self) -> None:
        if self.is_marking and (words := self.marks.words_to_keep()):
            self.set_comments([*self.marks.comments, words])

    def edit_comments(self) -> None:
        edit_comments(self.shell, self.marks.comments, self.set_comments)

    def set_comments(self, comments: list[str]) -> None:
        comments = list(dict.fromkeys(comments))
        self.marks.show_comments(comments)
        self.shell.disk.do(partial(save_comments, comments))

    # Whose file it is

    def likely_owners(self) -> list[str]:
        """Return the suggestions, and then anybody who has no file."""
        assert self.sheet.checked and self.seat.marked
        absent = [each.student.name for each in self.sheet.checked.work.absent]
        suggested = self.seat.marked.student.suggestions or []
        return list(dict.fromkeys([*suggested, *absent]))

    def rearrange(self, change: Callable[[Classwork], object]) -> None:
        """Change whose some files are, and show the rows that come of it."""
        last = self.sheet.checked
        assert last

        def job() -> Checked:
            change(last.work)
            return checked(last.work)._replace(time=last.time)

        self.is_checking = True
        self.worker.do(job, self.take, self.refused)

    def settle(self, name: str) -> None:
        row = self.seat.marked
        if row and not self.is_checking:  # a check under way would not know of it
            assert self.sheet.checked
            file = row.file.hand_in
            counted = {each.given.id for each in self.sheet.checked.work.rows}
            self.waiting = partial(self.tell_of_marks_set_aside, file, counted)
            self.rearrange(lambda work: work.settle(file, name))
            self.focus_on_list()

    def tell_of_marks_set_aside(
        self, settled: HandIn, counted: set[str], work: Classwork
    ) -> None:
        """Say so if a student now has two files, and one's mark has ceased to count."""
        for row in work.rows:
            if aside := [each for each in row.other_marks if each.id in counted]:
                heading = f"{row.student.name} has more than one file now"
                words = [f"The one that counts is {row.work.place}."]
                words += map(kept_mark, aside)
                undo = "Undo", partial(self.take_back, work.owners.told[settled])
                self.shell.tell(heading, *words, offers=[undo])
                return

    def take_back(self, answer: Answer) -> None:
        """Forget an answer to "Whose is this?", and go to its file."""

        def forget(work: Classwork) -> None:
            files = [file for file, told in work.owners.told.items() if told == answer]
            self.waiting = partial(show_one_of, files)
            self.rearrange(lambda work: work.take_back(answer))

        def show_one_of(files: list[HandIn], work: Classwork) -> None:
            rows = [row for row in work.rows if row.file.hand_in in files]
            if rows:
                self.go_to(key_of(rows[0]))

        self.when_checked(forget)

    def ask_for_owner(self) -> None:
        if self.sheet.checked:
            ask_for_owner(self.shell, self.sheet.checked.work, self.settle)

    def menu_items(self) -> list[MenuItem]:
        if not self.sheet.checked:
            return []
        items: list[MenuItem] = []
        if self.sheet.comment_with(self.seat):
            take_back = partial(self.hand_back, self.seat, "")
            items.append(("Take back their comment", "", take_back))
        work, row = self.sheet.checked.work, self.seat.marked
        owners = work.owners
        if row and self.is_marking and row.file.hand_in in owners.told:
            take_back = partial(self.take_back, owners.told[row.file.hand_in])
            items.append(("This file is not theirs", "", take_back))
        if owners.told and self.winfo_ismapped():
            ask = partial(ask_what_to_take_back, self.shell, work, self.take_back)
            items.append(("Undo whose a file is…", "", ask))
        return [*items, ("Edit my comments…", "", self.edit_comments)]

    def destroy(self) -> None:
        self.stopped.set()
        self.worker.close()
        super().destroy()
