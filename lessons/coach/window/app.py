"""The course window: it opens at the course in hand, or else at the list of them."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path

from coach.course import COURSES
from coach.source.program import Refusal, has_code
from coach.window.editor.document import Document
from coach.window.frame.shell import Screen, Shell
from coach.window.frame.widgets import Choice
from coach.window.screens.change_folder import change_folder
from coach.window.screens.history_screen import HistoryScreen
from coach.window.screens.home import Home, Standing, standings
from coach.window.workspace.screen import Workspace
from coach.work import history, moves
from coach.work.folder import file_of, has_existed, started
from coach.work.history import Version
from coach.work.projects import recall
from coach.work.saving import CannotSave, make_folder


def last_versions(path: Path) -> list[Version]:
    with suppress(OSError):
        return history.versions(path)
    return []


class App(Shell):
    def __init__(self) -> None:
        super().__init__()
        self.cover(Screen(self))  # until the disk answers
        self.disk.do(self.look_round, self.resume, lambda _: self.go_home())

    def look_round(self) -> list[str]:
        """Return what has been started in the work folder, the last saved first."""
        self.had_folder = has_existed(self.folder)
        with suppress(OSError):
            recall(self.folder)
        return started(everything=True, work=self.folder)

    def resume(self, games: list[str]) -> None:
        if not games:
            self.go_home()
        elif games[0] in COURSES:
            self.open_course(games[0])
        else:
            self.open_file(file_of(games[0], self.folder))

    def go_home(self) -> None:
        def show(found: dict[str, Standing]) -> None:
            self.replace(partial(Home, self, found))
            self.root.title("Gridcade")

        self.disk.do(partial(standings, self.folder), show, lambda _: show({}))

    def open_course(self, game: str, number: int | None = None) -> None:
        path = file_of(game, self.folder)

        def look() -> tuple[bool, bool, list[Version]]:
            there = os.path.isdir(path.parent)
            self.had_folder |= there
            if os.path.exists(path):
                return True, False, []
            kept = [each for each in last_versions(path) if has_code(each.source)]
            return False, self.had_folder and not there, kept

        def decide(found: tuple[bool, bool, list[Version]]) -> None:
            exists, folder_gone, kept = found
            again: Choice = "Start again", partial(self.begin, game, number, True)
            if exists:
                self.open_file(path, game, number)
            elif folder_gone:
                self.ask(
                    "Your work folder has gone",
                    [f"There is no {path.parent}. Is its drive plugged in?"],
                    ("Try again", partial(self.open_course, game, number)),
                    ("Change folder", self.change_folder),
                    again,
                    ("Cancel", self.go_home),
                )
            elif kept:
                self.ask(
                    "Your file has gone",
                    [f"There is no {path}, but its last version is kept."],
                    (
                        "Bring it back",
                        partial(self.restore, path, game, kept[-1]),
                    ),
                    again,
                    ("Cancel", self.go_home),
                )
            else:
                self.begin(game, number)

        self.disk.do(look, decide, self.failed)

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

        self.disk.do(start, lambda move: self.open_file(move.path, game), failed)

    def restore(self, path: Path, game: str, version: Version) -> None:
        job = partial(history.bring_back, path, version.number)
        self.disk.do(job, lambda _: self.open_file(path, game), self.failed)

    def change_folder(self) -> None:
        self.replace(partial(Home, self, {}))
        change_folder(self, self.go_home)

    def open_file(self, path: Path, game: str = "", jump: int | None = None) -> None:
        document = Document(path)

        def show(text: str) -> None:
            self.folder, self.had_folder = path.parent, True
            self.replace(partial(Workspace, self, document, text, game))
            self.root.title(f"{path} - Gridcade")
            if jump and isinstance(workspace := self.screens[0], Workspace):
                workspace.commands.moves.jump(jump)

        def unreadable(error: Exception, versions: list[Version]) -> None:
            self.replace(partial(Home, self, {}))
            restore = partial(self.restore, path, game)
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
