"""The course window: it opens at the course in hand, or else at the list of them."""

import os
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from coach.classroom.room import class_of
from coach.classroom.room.desk import lower_hand
from coach.classroom.room.joining import require_private
from coach.classroom.room.plan import plan_for
from coach.source.program import Program, Refusal, has_code
from coach.window.editor.document import Document
from coach.window.frame.shell import Shell
from coach.window.frame.widgets import Action, Choice
from coach.window.frame.worker import nothing
from coach.window.screens.change_folder import change_folder
from coach.window.screens.history_screen import HistoryScreen
from coach.window.screens.home import Home
from coach.window.screens.join_class import Door, keep_out
from coach.window.screens.overview import read_started
from coach.window.workspace.screen import Workspace
from coach.work import history, moves
from coach.work.folder import file_of, has_existed, started
from coach.work.history import Version
from coach.work.projects import recall
from coach.work.saving import CannotSave, make_folder

if TYPE_CHECKING:  # the students' kit has no markbook
    from coach.classroom.markbook import Choices


def last_versions(path: Path) -> list[Version]:
    with suppress(OSError):
        return history.versions(path)
    return []


def for_teachers(module: str) -> ModuleType:
    """Load part of the teacher's window, which the students' kit does not have."""
    return import_module(f"coach.window.teacher.{module}")


class App(Shell):
    def __init__(self, room: Path | None = None) -> None:
        super().__init__()
        if room:
            Door(self, room, self.open_folder).knock()
        else:
            self.open_folder()

    def open_folder(self) -> None:
        def failed(error: Exception) -> None:
            if isinstance(error, Refusal):
                keep_out(self, self.open_folder, self.open_folder, error)
            else:
                self.go_home()

        self.disk.do(self.look_round, self.resume, failed)

    def close(self) -> None:
        def leave_the_room() -> None:
            if class_of(self.folder):
                lower_hand(self.folder)

        self.disk.do(leave_the_room, failed=nothing)
        super().close()

    def look_round(self) -> list[str]:
        """Return what has been started in the work folder, the last saved first."""
        require_private(self.folder)
        self.had_folder = has_existed(self.folder)
        with suppress(OSError):
            recall(self.folder)
        return started(everything=True, work=self.folder)

    def resume(self, games: list[str]) -> None:
        if games:
            self.open_file(file_of(games[0], self.folder))
        else:
            self.go_home()

    def go_home(self) -> None:
        def look() -> tuple[dict[str, Program], str]:
            plan = plan_for(self.folder)
            today = plan.lesson.game if plan and plan.lesson else ""
            return read_started(self.folder), today

        def show(found: tuple[dict[str, Program], str]) -> None:
            self.replace(Home(self, *found))

        self.disk.do(look, show, lambda _: show(({}, "")))

    def open_course(self, game: str, number: int | None = None) -> None:
        path = file_of(game, self.folder)
        again: Choice = "Start again", partial(self.begin, game, number, True)
        cancel: Choice = "Cancel", self.go_home

        def look() -> Action:
            """Return what the window should do, given what is on the disk."""
            self.had_folder |= os.path.isdir(path.parent)
            if os.path.exists(path):
                return partial(self.open_file, path, number)
            if self.had_folder and not os.path.isdir(path.parent):
                return folder_gone
            for version in reversed(last_versions(path)):
                if has_code(version.source):
                    return partial(file_gone, version)
            return partial(self.begin, game, number)

        def folder_gone() -> None:
            self.ask(
                "Your work folder has gone",
                [f"There is no {path.parent}. Is its drive plugged in?"],
                ("Try again", partial(self.open_course, game, number)),
                ("Change folder", self.change_folder),
                again,
                cancel,
            )

        def file_gone(kept: Version) -> None:
            words = [f"There is no {path}, but its last version is kept."]
            restore: Choice = "Bring it back", partial(self.restore, path, kept)
            self.ask("Your file has gone", words, restore, again, cancel)

        self.disk.do(look, lambda action: action())

    def begin(self, game: str, number: int | None, afresh: bool = False) -> None:
        """Begin a course. Only `afresh` makes again a folder that has gone."""

        def failed(error: Exception) -> None:
            if not isinstance(error, CannotSave | OSError):
                self.failed(error)
                return
            words = [str(error), "You can pick another folder to work in."]
            change: Choice = "Change folder", self.change_folder
            self.ask("That did not work", words, change, ("Cancel", self.go_home))

        def start() -> moves.Move:
            if afresh:
                make_folder(self.folder)
            self.need_folder()
            return moves.start(game, number, work=self.folder)

        self.disk.do(start, lambda move: self.open_file(move.path), failed)

    def restore(self, path: Path, version: Version) -> None:
        job = partial(history.bring_back, path, version.number)
        self.disk.do(job, lambda _: self.open_file(path))

    def change_folder(self) -> None:
        self.replace(Home(self, {}))
        change_folder(self, self.go_home)

    def open_classes(self) -> None:
        for_teachers("classes").open_classes(self)

    def ask_what_to_mark(self) -> None:
        for_teachers("forms.opening").ask_what_to_mark(self)

    def ask_for_games(self) -> None:
        for_teachers("forms.opening").ask_for_games(self)

    def open_class(self, choices: "Choices", view: str = "") -> None:
        for_teachers("classes").open_class(self, choices, view)

    def open_file(self, path: Path, jump: int | None = None) -> None:
        document = Document(path)

        def show(text: str) -> None:
            self.folder = path.parent
            self.had_folder = True
            workspace = Workspace(self, document, text)
            self.replace(workspace, f"{path} - Gridcade")
            if jump:
                workspace.commands.jump(jump)

        def unreadable(error: Exception, versions: list[Version]) -> None:
            self.replace(Home(self, {}))
            restore = partial(self.restore, path)
            choices: list[Choice] = [("All courses", self.go_home)]
            if versions:
                screen = partial(HistoryScreen, self, versions, "", restore)
                choices.insert(0, ("History", lambda: self.cover(screen())))
            self.ask(f"{path.name} cannot be opened", [str(error)], *choices)

        def failed(error: Exception) -> None:
            if not isinstance(error, Refusal):
                raise error
            self.disk.do(partial(last_versions, path), partial(unreadable, error))

        self.disk.do(document.open, show, failed)
