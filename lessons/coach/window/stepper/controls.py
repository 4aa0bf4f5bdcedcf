"""The bars above and below the stepper's pictures. Each button shows its key."""

from collections.abc import Callable, Mapping
from functools import partial
from tkinter import ttk

from coach.trace.recording import END, ERROR, Trace
from coach.window.frame.look import Look
from coach.window.frame.widgets import (
    Action,
    ReadOnlyText,
    button,
    paragraph,
    prose,
    show_if,
)

# The words on each key's button. The stepper changes some as it goes.
LABELS = {
    "Prior": "‹",
    "Next": "›",
    "Escape": "Close (Esc)",
    "u": "Undo (U)",
    "Left": "Back (←)",
    "Right": "Forward (→)",
    "Down": "Next change (↓)",
    "w": "Goes wrong (W)",
}
STRETCH = ""  # in a bar, a column that takes the spare room


class Controls:
    """`actions` are by the name of their key, and `go` goes to a step."""

    def __init__(
        self,
        parent: ttk.Frame,
        look: Look,
        actions: Mapping[str, Action],
        go: Callable[[int], None],
    ) -> None:
        self.parent, self.look = parent, look
        self.actions, self.go = actions, go
        self.buttons: dict[str, ttk.Button] = {}
        self.number = 0  # the step on show
        self.lines = ""  # as they were last put in the entry
        gap = look.control_px(6)

        top = self.bar("Prior", "Next", STRETCH, "k", "Escape", style="Quiet")
        top.pack(fill="x")
        self.title = paragraph(top, style="Control_bold.TLabel")
        self.title.grid(row=0, column=2, sticky="ew", padx=gap)
        run = self.bar(STRETCH, "u", "c", style="Quiet")
        run.pack(fill="x")
        self.entry = ttk.Entry(run, font=look.fonts["code_aside"], width=1)
        self.entry.grid(row=0, column=0, sticky="ew", pady=gap // 2)
        self.advice = paragraph(parent, style="Muted.TLabel")
        self.run = run

        self.moves = self.bar("Left", "space", "Right", STRETCH, "Down", "w", "i")
        self.buttons["Right"].configure(style="Accent.TButton")
        track = self.bar(STRETCH)
        slider = self.slider = ttk.Scale(track, takefocus=False, command=self.slide)
        slider.grid(row=0, column=0, sticky="ew", pady=gap // 2)
        slider.bind("<Button-1>", lambda at: slider.set(slider.get(at.x, at.y)))
        self.count = ttk.Label(track, style="Muted.TLabel", width=17, anchor="e")
        self.count.grid(row=0, column=1)
        self.caption = ReadOnlyText(parent)
        for each in self.moves, track, self.caption:
            each.pack(side="bottom", fill="x")
        look.follow(parent, self.restyle)
        parent.bind("<Configure>", self.fit)

    def bar(self, *keys: str, style: str = "") -> ttk.Frame:
        """Return a row with a button for each key."""
        bar = ttk.Frame(self.parent)
        for column, key in enumerate(keys):
            if key == STRETCH:
                bar.columnconfigure(column, weight=1)
            else:
                new = button(bar, LABELS.get(key, ""), partial(self.press, key), style)
                new.grid(
                    row=0, column=column, padx=self.look.control_px(2), sticky="ew"
                )
                self.buttons[key] = new
        return bar

    def restyle(self) -> None:
        look, caption = self.look, self.caption
        look.style_text(caption, look.colours.raised, "aside")
        caption.configure(
            padx=look.control_px(10), pady=look.control_px(6), takefocus=False
        )
        caption.tag_configure("trouble", foreground=look.colours.yellow)
        caption.tag_configure("code", font=look.fonts["code_aside"])
        self.fit()

    def fit(self, *_: object) -> None:
        """Move the last three buttons to a second row, if one is too short for all."""
        narrow = self.parent.winfo_width() < self.look.control_px(760)
        row, first = (1, 0) if narrow else (0, 4)
        for column, key in enumerate(["Down", "w", "i"], first):
            moved = self.buttons[key]
            is_shown = moved.winfo_manager()
            moved.grid(row=row, column=column, pady=self.look.control_px(2))
            show_if(moved, is_shown)
        share = self.moves.columnconfigure
        share((0, 1, 2, 3), weight=0, uniform="")
        if narrow:
            share((0, 1, 2), weight=1, uniform="even")
        else:
            share(3, weight=1)

    def press(self, key: str) -> None:
        if self.buttons[key].instate(["!focus"]):  # it was clicked, so give us the keys
            self.parent.focus_set()
        self.actions[key]()

    def slide(self, position: str) -> None:
        number = round(float(position))
        if number != self.number:
            self.parent.focus_set()
            self.go(number)

    def show_buttons(self, labels: dict[str, str], wanted: dict[str, object]) -> None:
        for key, label in labels.items():
            relabel(self.buttons[key], label)
        for key, is_wanted in wanted.items():
            if bool(is_wanted) != bool(self.buttons[key].winfo_manager()):
                show_if(self.buttons[key], is_wanted)

    def show_run(self, title: str, lines: str, advice: str, editable: bool) -> None:
        relabel(self.title, title)
        relabel(self.advice, advice)
        if advice:
            self.advice.pack(fill="x", after=self.run)
        else:
            self.advice.pack_forget()
        if lines != self.lines:
            self.lines = lines
            self.entry.configure(state="normal")
            self.entry.delete(0, "end")
            self.entry.insert(0, lines)
        self.entry.configure(state="normal" if editable else "readonly")

    def show_step(self, trace: Trace, number: int) -> None:
        self.number = number
        last, caption = len(trace.steps) - 1, self.caption
        self.slider.configure(to=last, value=number)
        relabel(
            self.count,
            f"Step {number + 1:,} of {last + 1:,}" if number < last else "The end",
        )
        caption.show_lines(prose(trace.says(number)))
        event = trace.steps[number].event
        if trace.wrong_at(number) or event == ERROR or (event == END and trace.failure):
            caption.tag_add("trouble", "1.0", "end")
        lines = 0
        if caption.winfo_width() > 1:
            lines = caption.tk.call(
                caption, "count", "-update", "-displaylines", "1.0", "end"
            )
        caption.configure(height=max(2, min(lines, 6)))


def relabel(widget: ttk.Label | ttk.Button, text: str) -> None:
    """Give a widget its words, but spare Tk a new layout if it has them already."""
    if widget["text"] != text:
        widget.configure(text=text)
