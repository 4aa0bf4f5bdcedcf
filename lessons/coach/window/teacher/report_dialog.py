"""A window in which a teacher makes the class report. It only launches `report`."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import time
import tkinter as tk
from functools import partial
from pathlib import Path
from tkinter import filedialog, ttk

from coach import KIT
from coach.classroom import markbook
from coach.course import COURSES, PROJECTS
from coach.window.frame.desktop import open_path
from coach.window.frame.look import Look
from coach.window.frame.widgets import Scrolled, button, paragraph, pop_up
from coach.window.frame.worker import later

PROGRESS = re.compile(r"Checked (\d+) of (\d+)")
EVERY_GAME = "Any"
POLL_MS = 100


class ReportDialog(tk.Toplevel):
    def __init__(self, parent: tk.Misc, look: Look) -> None:
        super().__init__(parent)
        self.title("Class report")
        self.look = look
        self.child: subprocess.Popen[str] | None = None
        self.heard: list[str] = []
        self.saved = Path()
        self.work, self.roster, self.place, self.up_to = (
            tk.StringVar(self) for _ in range(4)
        )
        self.game = tk.StringVar(self, EVERY_GAME)
        last = markbook.last_choices()
        self.work.set(last.work)
        self.roster.set(last.roster)
        whole = ttk.Frame(self, padding=look.control_px(20))
        whole.pack(fill="both", expand=True)
        fields = Scrolled(whole, look)
        self.form = fields.inside
        self.outcome = ttk.Frame(whole)
        self.outcome.pack(side="bottom", fill="x")
        fields.pack(fill="both", expand=True)
        room = self.winfo_screenheight() - round(80 * look.screen_scale)
        self.maxsize(self.winfo_screenwidth(), room)
        self.add_fields()
        self.add_outcome()
        self.resizable(True, False)
        self.bind("<Return>", self.press)
        self.bind("<Escape>", lambda _: self.destroy())
        self.protocol("WM_DELETE_WINDOW", self.destroy)

    def add_fields(self) -> None:
        ttk.Label(self.form, text="Class report", style="Title.TLabel").pack(anchor="w")
        line = self.add_line(
            "Handed-in work", "A folder, or a zip as you downloaded it."
        )
        self.add_path(line, self.work, "Folder…", "Zip…").focus_set()
        line = self.add_line(
            "Roster",
            "If you like: a list of names, a CSV, or Moodle's grading worksheet.",
        )
        self.add_path(line, self.roster, "File…")
        line = self.add_line(
            "Save in", "If left empty, in your own gridcade-marks folder."
        )
        self.add_path(line, self.place, "Folder…")
        line = self.add_line("What counts", "With no lesson given, all but the bonus.")
        for name in (EVERY_GAME, *(game.title() for game in COURSES)):
            ttk.Radiobutton(
                line, text=name, value=name, variable=self.game, style="Quiet.TButton"
            ).pack(side="left")
        self.project = ttk.Radiobutton(
            line, text="Project…", value="none", variable=self.game,
            style="Quiet.TButton", command=self.list_projects,
        )  # fmt: skip
        self.project.pack(side="left")
        ttk.Entry(line, textvariable=self.up_to, width=3).pack(side="right")
        ttk.Label(line, text="up to lesson", style="Control.TLabel").pack(
            side="right", padx=self.look.control_px(8)
        )

    def list_projects(self) -> None:
        def choose(name: str) -> None:
            self.project.configure(text=f"{name}…", value=name)
            self.game.set(name)

        choose(self.game.get() if self.game.get() in PROJECTS else next(iter(PROJECTS)))
        items = [(name, "", partial(choose, name)) for name in PROJECTS]
        pop_up(self.project, self.look, items)

    def add_line(self, title: str, help_text: str) -> ttk.Frame:
        words = ttk.Frame(self.form)
        words.pack(fill="x", pady=(self.look.control_px(14), self.look.control_px(4)))
        ttk.Label(words, text=title, style="Control_bold.TLabel").pack(side="left")
        label = ttk.Label(words, text=help_text, style="Note.TLabel")
        label.pack(side="left", anchor="s", padx=self.look.control_px(10))
        line = ttk.Frame(self.form)
        line.pack(fill="x")
        return line

    def add_path(self, line: ttk.Frame, path: tk.StringVar, *kinds: str) -> ttk.Entry:
        entry = ttk.Entry(line, textvariable=path, font=self.look.fonts["aside"])
        entry.pack(side="left", fill="x", expand=True)

        def browse(kind: str) -> None:
            if kind == "Folder…":
                chosen = filedialog.askdirectory(parent=self)
            else:
                chosen = filedialog.askopenfilename(parent=self)
            path.set(chosen or path.get())
            entry.xview("end")

        for kind in kinds:
            chooser = button(line, kind, partial(browse, kind))
            chooser.pack(side="left", padx=(self.look.control_px(8), 0))
        return entry

    def add_outcome(self) -> None:
        px = self.look.control_px
        width = min(self.look.px(640), self.winfo_screenwidth() - px(80))
        self.bar = ttk.Progressbar(self.outcome, length=width, maximum=1)
        self.bar.pack(fill="x", pady=(px(20), px(8)))
        self.status = paragraph(self.outcome, style="Aside.TLabel")
        self.status.pack(fill="x")
        self.tell(
            "This saves a class page, a sheet of marks and a page for each student."
        )
        buttons = ttk.Frame(self.outcome)
        buttons.pack(fill="x", pady=(px(14), 0))
        self.go = button(buttons, "Make report", self.start_or_stop, "Accent")
        self.go.pack(side="right")
        self.openers = [
            button(buttons, text, partial(self.show, name))
            for text, name in [("Open report", "class.html"), ("Open its folder", "")]
        ]
        for opener in self.openers:
            opener.state(["disabled"])
            opener.pack(side="left", padx=(0, px(8)))

    def tell(self, words: str) -> None:
        self.status.configure(text=words)

    def press(self, event: "tk.Event[tk.Misc]") -> None:
        if isinstance(event.widget, ttk.Button | ttk.Radiobutton):
            event.widget.invoke()
        elif not self.child:
            self.start_or_stop()

    def call(self) -> list[str]:
        """Return the call that the form stands for. Each report has a new folder."""
        work, roster, place = (
            os.path.expanduser(each.get().strip().strip('"'))
            for each in (self.work, self.roster, self.place)
        )
        source = Path(os.path.abspath(work))
        name = f"{source.stem} report {time.strftime('%Y-%m-%d %H.%M.%S')}"
        self.saved = Path(
            place or markbook.folder_for(source.resolve()), name
        ).absolute()
        markbook.remember(markbook.Choices(str(source), roster))
        options = {
            "roster": roster,
            "game": self.game.get().replace(EVERY_GAME, ""),
            "up-to": self.up_to.get().strip(),
            "html": self.saved / "class.html",
            "csv": self.saved / "marks.csv",
            "worksheet": self.saved / "moodle-grades.csv",
            "feedback": self.saved / "feedback",
        }
        words = [f"--{option}={value}" for option, value in options.items() if value]
        script = str(KIT / "lessons" / "learn.py")
        return [sys.executable, "-E", "-Xutf8", script, "report", str(source), *words]

    def start_or_stop(self) -> None:
        if self.child:
            self.child.kill()
            self.heard.append("Stopped.")
        elif not self.work.get().strip():
            self.tell("First choose the folder or zip that holds the class's work.")
        else:
            scratch = tempfile.mkdtemp()  # so that Stop leaves no unzipped work behind
            self.child = subprocess.Popen(
                self.call(),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                env=os.environ | {"TMPDIR": scratch},
                encoding="utf-8",
                errors="replace",
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
            self.heard = []
            listener = threading.Thread(
                target=listen, args=(self.child, self.heard, scratch)
            )
            listener.start()
            self.go.configure(text="Stop")
            self.bar.configure(value=0)
            self.tell("Finding the files…")
            for opener in self.openers:
                opener.state(["disabled"])
            self.poll(listener)

    def poll(self, listener: threading.Thread) -> None:
        is_running = listener.is_alive()  # asked first, so that no last line is missed
        if counts := PROGRESS.findall("\n".join(self.heard)):
            done, total = counts[-1]
            self.bar.configure(value=int(done) / int(total))
            self.tell(f"Checked {done} of {total} files…")
        if is_running:
            later(self, POLL_MS, partial(self.poll, listener))
        else:
            self.finish([line for line in self.heard if not PROGRESS.match(line)])

    def finish(self, errors: list[str]) -> None:
        assert self.child
        status = self.child.returncode
        self.child = None
        self.go.configure(text="Make report")
        said = []
        if errors:  # argparse puts the command's name in front of the last
            said.append(errors[-1].split(": error: ", 1)[-1])
        if os.path.isfile(self.saved / "class.html"):
            if status and not errors:
                said.append("No program was found. The report lists what was there.")
            said.append(f"Saved in {self.saved}")
            for opener in self.openers:
                opener.state(["!disabled"])
            self.show("class.html")
        self.tell("\n".join(said) or "The report could not be made.")

    def show(self, name: str) -> None:
        open_path(self.saved / name)

    def destroy(self) -> None:
        if self.child:
            self.child.kill()
        super().destroy()


def listen(child: "subprocess.Popen[str]", heard: list[str], scratch: str) -> None:
    """Gather what the report says about its progress and troubles, until it ends."""
    assert child.stderr
    with child:
        for line in child.stderr:
            heard.append(line.strip())
    shutil.rmtree(scratch, ignore_errors=True)
