"""The live picture at its largest, in the lesson's place, with a way to save it."""

import errno
import tkinter as tk
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from tkinter import ttk

from coach.window.drawing.as_svg import SvgWriter
from coach.window.drawing.picture import PictureView
from coach.window.frame.desktop import open_path
from coach.window.frame.widgets import Action, Choice, button_row, paragraph
from coach.window.workspace.code_pane import CodePane
from coach.work.saving import not_saved, put

ZOOM = 4
INVITATION = "Point at a cell."


def save_picture(program: Path, svg: str) -> Path:
    """Write a picture under the first number that no file has. Return its path."""
    numbers = count(1)
    while True:
        path = program.with_name(f"{program.stem}-{next(numbers)}.svg")
        try:
            put(path, svg.encode(), "xb")
        except FileExistsError:
            continue
        except OSError as error:
            if error.errno == errno.ENOSPC:  # so the file is ours, and half written
                with suppress(OSError):
                    path.unlink()
            raise not_saved(path, error) from None
        return path


class LargePicture(ttk.Frame):
    def __init__(self, parent: tk.Misc, code: CodePane, close: Action) -> None:
        look = code.shell.look
        super().__init__(parent, padding=look.control_px(8))
        self.code = code
        bar = ttk.Frame(self)
        bar.pack(fill="x", pady=(0, look.control_px(6)))
        choices: list[Choice] = [("Save picture", self.save), ("Close  F8", close)]
        self.saver, _ = button_row(bar, look, choices)
        self.place_name = paragraph(bar, INVITATION, "Control_bold.TLabel")
        self.place_name.pack(fill="x", expand=True)
        self.view = PictureView(self, look, zoom=ZOOM)
        self.view.name_place = self.name_place
        self.view.pack(fill="both", expand=True)

    def name_place(self, name: str) -> None:
        self.place_name["text"] = name or INVITATION

    def save(self) -> None:
        shell = self.code.shell
        document = self.code.file.document

        def write(svg: str) -> Path:
            document.require_folder()
            return save_picture(document.path, svg)

        def saved(path: Path) -> None:
            words = f"It is {path.name}, in {path.parent}. Any web browser can open it."
            show: Choice = "Open its folder", partial(open_path, path.parent)
            shell.tell("Your picture is saved", words, offers=[show])

        self.code.focus_set()  # they will type on, and a space must not save again
        if self.view.picture:
            svg = SvgWriter(self, self.view.picture).whole()
            shell.disk.do(partial(write, svg), saved, owner=self.code)
