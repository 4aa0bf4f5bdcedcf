"""The one screen for a class. It follows them, shows their pictures, and marks."""

import time
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from coach.classroom.classwork import Classwork
from coach.classroom.markbook import Choices, folder_for, make_private
from coach.classroom.names import alphabetical
from coach.classroom.room import START, desk
from coach.classroom.room.plan import Plan
from coach.play.running import Game, Launch
from coach.report.wording import NO_PROGRAMS
from coach.source.program import program_in
from coach.verdict.results import Failure
from coach.window.frame.desktop import open_path
from coach.window.frame.player import Player
from coach.window.frame.shell import Screen, Shell
from coach.window.frame.shortcuts import CTRL
from coach.window.frame.widgets import (
    Action,
    MenuItem,
    Notice,
    button,
    paragraph,
    pop_up,
)
from coach.window.frame.worker import Worker, later
from coach.window.screens.history_screen import HistoryScreen
from coach.window.screens.wall import Tile, Wall
from coach.window.teacher.camera import Camera
from coach.window.teacher.clicks import Clicks, buttons_in
from coach.window.teacher.forms.marking import ask_to_begin_again, ask_where_to_save
from coach.window.teacher.forms.opening import ask_what_to_mark
from coach.window.teacher.forms.paper import ask_for_paper
from coach.window.teacher.forms.setting_up import ask_for_plan, ask_for_privacy
from coach.window.teacher.marker import Marker
from coach.window.teacher.panes.register import Register
from coach.window.teacher.panes.work import WorkPane
from coach.window.teacher.projector import Projector
from coach.window.teacher.state import following, marking
from coach.window.teacher.state.following import Follower, Glance
from coach.window.teacher.state.projecting import is_too_long
from coach.window.teacher.state.reading import launch_of, versions_of
from coach.window.teacher.state.seats import (
    MARK,
    NOW,
    PICTURES,
    Seat,
    Section,
    same_seat,
    seats_in,
)
from coach.work.facts.latest import one_line
from coach.work.history import Version

EVERY = 1500  # milliseconds between looks at the class's folder
VIEW_KEYS = {NOW: "F2", PICTURES: "F3", MARK: "F4"}
MARKS_WIDTH = 300


class ClassScreen(Screen):
    def __init__(
        self,
        shell: Shell,
        choices: Choices,
        follower: Follower,
        glance: Glance,
        go_back: Action,
    ) -> None:
        super().__init__(shell)
        self.choices = choices
        self.follower = follower
        self.glance = glance
        self.view = NOW
        self.seat = Seat("", "")
        self.playing = ""  # whose game it is
        self.player = Player(self, self.crashed, self.watch)
        self.camera = Camera(shell, self.draw)
        self.watcher = Worker(shell.root, shell.failed)  # so a slow drive stops no save
        self.actions = {
            "F5": lambda: self.play(self.seat),
            "F6": self.show_history,
            "F7": self.project,
            "F8": lambda: self.work.switch_code(),
            "F9": self.lower_hand,
            "F10": self.open_menu,
            "Prior": partial(self.turn, -1),
            "Next": partial(self.turn, 1),
            "Escape": self.focus_on_list,
            f"{CTRL}+l": self.set_today,
            f"{CTRL}+o": self.choose_what_counts,
            f"{CTRL}+r": self.check_again,
            f"{CTRL}+s": self.save_report,
        }
        self.add_bar(partial(self.leave, go_back))
        self.add_panes()
        Clicks(self, [*buttons_in(self), self.marker.marks.shelf], self.focus_on_list)
        self.actions |= self.marker.bind_keys(self.lists[MARK].text)
        self.warn(" ".join(glance.problems[:2]))
        if follower.can_follow:
            later(self, EVERY, self.look_again)

    # Building it

    def add_bar(self, go_back: Action) -> None:
        px = self.look.control_px
        bar = self.add_header()
        button(bar, "‹ Classes", go_back, "Quiet").pack(side="left", padx=(0, px(8)))
        self.tabs: dict[str, ttk.Button] = {}
        for view, key in VIEW_KEYS.items():
            if view != NOW or self.follower.can_follow:
                self.actions[key] = partial(self.switch, view)
                self.tabs[view] = button(
                    bar, f"{view}  {key}", self.actions[key], "Quiet"
                )
                self.tabs[view].pack(side="left", padx=px(2))
        self.counts = button(bar, "What counts…", self.choose_what_counts, "Link.Quiet")
        self.today = button(bar, "", self.set_today)
        self.report = button(bar, "Save report…", self.save_report)
        self.menu = button(bar, "Menu", self.open_menu, "Quiet")
        self.menu.pack(side="right", padx=(px(6), 0))
        self.title = ttk.Label(bar, style="Caption.TLabel", width=1, anchor="center")
        self.title["text"] = self.follower.folder.name
        self.title.pack(fill="both", expand=True, padx=px(8))

    def add_panes(self) -> None:
        frame = ttk.Frame(self, style="Gap.TFrame")
        frame.pack(fill="both", expand=True)
        frame.grid_propagate(False)  # or Tk leaves a gap where a notice has been
        frame.columnconfigure(0, weight=1)
        frame.rowconfigure(1, weight=1)
        self.notice = Notice(frame, self.look, row=0)
        body = self.body = ttk.Frame(frame, style="Gap.TFrame")
        body.grid(row=1, sticky="nsew")
        self.lists = {
            NOW: Register(body, self.look, following.COLUMNS, self.choose),
            MARK: Register(body, self.look, marking.COLUMNS, self.choose),
        }
        self.marker = Marker(
            body,
            self.shell,
            self.choices,
            self.draw,
            self.go_on,
            self.choose,
            self.focus_on_list,
        )
        self.work = WorkPane(body, self.look, self.actions)
        self.wall = Wall(body, self.shell)
        self.empty = paragraph(body, "", "Caption.TLabel")
        self.empty.configure(anchor="center", justify="center")
        self.look.follow(self, self.lay_out)

    # What is in sight

    @property
    def is_live(self) -> bool:
        """True if this view shows what their windows saved, and checks nothing."""
        return self.view != MARK and self.follower.can_follow

    def sections(self) -> list[Section]:
        return self.glance.sections if self.is_live else self.marker.sheet.sections()

    def switch(self, view: str) -> None:
        self.marker.marks.typed()
        self.view = view
        for name, tab in self.tabs.items():
            tab.state(["selected" if name == view else "!selected"])
        for each in self.today, self.counts, self.report:
            each.pack_forget()
        wanted = [self.report, self.counts] if view == MARK else []
        if view != MARK and self.follower.is_class:
            wanted = [self.today]
        for each in wanted:
            each.pack(
                side="right", before=self.title, padx=(self.look.control_px(6), 0)
            )
        if not self.is_live:
            self.marker.check()
        self.draw()
        self.lay_out()
        self.choose(self.seat.key)
        self.focus_on_list()

    def focus_on_list(self) -> None:
        """Give the keys to the list, or on the wall, to its tab."""
        self.focus_to = self.tabs[self.view]
        if self.view in self.lists:
            self.focus_to = self.lists[self.view].text
        self.focus_to.focus_set()

    def lay_out(self) -> None:
        gap, marks = self.look.control_px(6), self.look.control_px(MARKS_WIDTH)
        for pane in self.body.place_slaves():
            pane.place_forget()
        if self.view == NOW:
            self.lists[NOW].place(relwidth=0.57, relheight=1, width=-gap)
            self.work.place(relx=0.57, relwidth=0.43, relheight=1)
        elif self.view == MARK:
            self.lists[MARK].place(relwidth=0.24, relheight=1, width=-gap)
            self.work.place(relx=0.24, relwidth=0.76, width=-marks - gap, relheight=1)
            self.marker.place(relx=1, x=-marks, width=marks, relheight=1)
        else:
            self.wall.place(relwidth=1, relheight=1)
        self.draw_emptiness()

    def draw(self) -> None:
        plan = self.glance.plan
        lesson = plan.lesson if plan else None
        today = (
            f"Today: {lesson.course} {lesson.number}"
            if lesson
            else "Set today's lesson"
        )
        self.today["text"] = f"{today}…"
        title = self.follower.folder.name
        if not self.is_live and self.marker.is_checking and self.sections():
            title = self.marker.news
        self.title["text"] = title
        if self.view == PICTURES:
            self.draw_wall()
        else:
            self.draw_list()
        self.draw_emptiness()

    def draw_list(self) -> None:
        sections = self.sections()
        register = self.lists[self.view]
        register.show(sections)
        seat = same_seat(self.seat, seats_in(sections))
        if seat.key != register.chosen:
            register.select(seat.key)
        self.show(seat)

    def why_empty(self) -> str:
        """Return what to show in place of the panes, if there is nothing for them."""
        if self.sections():
            is_bare = self.view == PICTURES and not self.wall.tiles
            return "Nobody has a game to show yet." if is_bare else ""
        if self.is_live:
            return (
                "Nobody is here yet. Ask your students to open\n\n"
                f"{self.follower.folder / START}\n\n"
                "Each appears here once they have typed their name."
            )
        if self.marker.sheet.checked and not self.marker.is_checking:
            return NO_PROGRAMS
        return self.marker.news

    def draw_emptiness(self) -> None:
        self.empty["text"] = self.why_empty()
        if not self.empty["text"]:
            self.empty.place_forget()
            return
        self.empty.place(relwidth=1, relheight=1)
        self.empty.lift()

    def draw_wall(self) -> None:
        """It may be on the projector, so it shows no marks, nor who is stuck."""
        seats = [seat for seat in seats_in(self.sections()) if seat.is_a_game]
        if not self.is_live and self.marker.sheet.checked:
            seats += self.marker.sheet.checked.remixes
        seats.sort(key=lambda seat: alphabetical(seat.name))
        tiles = []
        for seat in seats:
            label = f"{seat.name}: {seat.title}" if seat.title else seat.name
            is_known = seat.seen or seat.picture
            program = None if is_known else program_in(seat.source, seat.path)
            tiles.append(Tile(label, seat.picture, program))
        self.wall.show(tiles, lambda place: self.play(seats[place]))

    def choose(self, key: str) -> None:
        self.marker.marks.typed()
        for seat in seats_in(self.sections()):
            if seat.key == key and self.view in self.lists:
                self.lists[self.view].select(key)
                self.show(seat)

    def show(self, seat: Seat) -> None:
        self.seat = seat
        self.work.show(self.camera.with_picture(seat))
        self.marker.show(seat if self.view == MARK else Seat("", ""))

    def turn(self, way: int) -> None:
        if self.view == PICTURES:
            self.wall.turn(way)
        else:
            self.lists[self.view].move(way)
            self.focus_on_list()

    def go_on(self) -> None:
        self.turn(1)

    # Following the class

    def look_again(self) -> None:
        def seen(glance: Glance) -> None:
            if glance.problems != self.glance.problems:
                self.warn(" ".join(glance.problems[:2]))
            self.glance = glance
            if self.is_live:
                self.draw()
            later(self, EVERY, self.look_again)

        def lost(error: Exception) -> None:
            seen(self.glance._replace(problems=(f"{error} This is how it last was.",)))

        self.watcher.do(lambda: self.follower.glance(time.time()), seen, lost)

    def warn(self, words: str) -> None:
        self.notice.show(words, ("OK", self.notice.show))

    def lower_hand(self) -> None:
        if self.view == NOW and self.seat.work:
            self.shell.disk.do(partial(desk.lower_hand, self.seat.work))

    def set_today(self) -> None:
        if self.glance.plan:
            ask_for_plan(
                self.shell, self.follower.folder, self.glance.plan, self.planned
            )

    def set_privacy(self) -> None:
        if self.glance.plan:
            room = self.follower.folder
            ask_for_privacy(self.shell, room, self.glance.plan, self.planned)

    def planned(self, plan: Plan) -> None:
        self.glance = self.glance._replace(plan=plan)
        self.draw()

    # One student's work

    def play(self, seat: Seat) -> None:
        def start(launch: Launch) -> None:
            self.playing = seat.name
            self.notice.show()
            self.player.play(launch, confined=True)

        if seat.is_a_game:
            self.shell.disk.do(partial(launch_of, seat), start, owner=self)

    def watch(self, game: Game) -> None:
        if game.asking:  # there is no terminal to type in
            game.answer("1")

    def crashed(self, game: Game, failure: Failure) -> None:
        self.warn(
            f"{self.playing}'s game met an error. {one_line(failure.advice, 200)}"
        )

    def project(self) -> None:
        if self.view == PICTURES or not self.seat.source:
            return
        if is_too_long(self.seat.source):
            self.warn("This file, or a line of it, is too long for the projector.")
        else:
            self.player.stop()
            seats = seats_in(self.sections())
            classmates = [seat.name for seat in seats if seat.seen or seat.marked]
            self.shell.cover(Projector(self.shell, self.seat, classmates))

    def show_history(self) -> None:
        def show(versions: list[Version]) -> None:
            self.shell.cover(HistoryScreen(self.shell, versions, "", None))

        if self.view != PICTURES and self.seat.work and self.seat.source:
            self.shell.disk.do(partial(versions_of, self.seat), show, owner=self)

    # The class as a whole

    def check_again(self, afresh: bool = False) -> None:
        self.marker.check(afresh)
        if self.is_live:
            self.switch(MARK)

    def choose_what_counts(self) -> None:
        self.leave(partial(ask_what_to_mark, self.shell, self.choices))

    def when_checked(self, then: Callable[[Classwork], object]) -> None:
        if self.view != MARK:
            self.switch(MARK)
        self.marker.when_checked(then)

    def save_report(self) -> None:
        self.when_checked(partial(ask_where_to_save, self.shell))

    def begin_new_marks(self) -> None:
        ask = partial(ask_to_begin_again, self.shell, self.choices)
        self.when_checked(lambda work: self.leave(partial(ask, work)))

    def make_paper(self) -> None:
        today = self.glance.plan.lesson if self.glance.plan else None
        ask_for_paper(self.shell, today, len(seats_in(self.glance.sections)))

    def open_own_folder(self) -> None:
        folder = folder_for(self.follower.folder)
        self.shell.disk.do(partial(make_private, folder), lambda _: open_path(folder))

    def open_menu(self) -> None:
        items: list[MenuItem] = []
        if self.follower.is_class:
            items.append(("Today's lesson…", f"{CTRL}+L", self.set_today))
            items.append(("Privacy…", "", self.set_privacy))
        items += [
            ("Roster, and what counts…", f"{CTRL}+O", self.choose_what_counts),
            ("Check what has changed", f"{CTRL}+R", self.check_again),
            ("Check every file again", "", partial(self.check_again, True)),
            ("Save report…", f"{CTRL}+S", self.save_report),
            ("Begin new marks…", "", self.begin_new_marks),
            ("A paper test…", "", self.make_paper),
            None,
            *self.marker.menu_items(),
            ("Open the class's folder", "", partial(open_path, self.follower.folder)),
            ("Open my own folder", "", self.open_own_folder),
            None,
        ]
        self.focus_on_list()  # where the keys go back to, once the menu has closed
        pop_up(self.menu, self.look, [*items, *self.shell.look_items()])

    def leave(self, then: Action) -> None:
        self.marker.leave(then)

    def destroy(self) -> None:
        self.player.stop()
        self.watcher.close()
        self.camera.close()
        super().destroy()
