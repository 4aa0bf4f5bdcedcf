"""The bars above and below the stepper's pictures. Each button shows its key."""

import tkinter as tk
from collections.abc import Callable, Mapping
from functools import partial
from tkinter import ttk

from coach.trace.recording import END, ERROR, Trace
from coach.window.frame.look import Look

KEYS = {
    "Left": "\N{LEFTWARDS ARROW}",
    "Right": "\N{RIGHTWARDS ARROW}",
    "Down": "\N{DOWNWARDS ARROW}",
    "Escape": "Esc",
    "space": "Space",
    "Prior": "",
    "Next": "",
}


class Controls:
    """`actions` are by the name of their key, and `go` goes to a step."""

    def __init__(
        self,
        parent: ttk.Frame,
        look: Look,
        actions: Mapping[str, Callable[[], object]],
        go: Callable[[int], None],
    ) -> None:
        self.parent, self.look, self.actions = parent, look, actions
        self.buttons: dict[str, ttk.Button] = {}
        self.words: dict[str, str] = {}
        self.number, self.lines, gap = 0, "", look.px(6)

        top = self.bar("top", "Prior", "Next", "", "k", "Escape", style="Quiet.TButton")
        self.title = ttk.Label(top, style="Bold.TLabel", width=1)
        self.title.grid(row=0, column=2, sticky="ew", padx=gap)
        run = self.bar("top", "", "u", "c", style="Quiet.TButton")
        self.entry = ttk.Entry(run, font=look.fonts["code"], width=1)
        self.entry.grid(row=0, column=0, sticky="ew", pady=gap // 2)
        self.advice = ttk.Label(parent, style="Muted.TLabel", width=1)
        self.advice.pack(fill="x")

        self.moves = self.bar("bottom", "Left", "space", "Right", "", "Down", "w", "i")
        self.buttons["Right"].configure(style="Accent.TButton")
        track = self.bar("bottom", "")
        self.slider = ttk.Scale(track, takefocus=False)
        self.slider.configure(command=lambda at: self.slide(round(float(at)), go))
        self.slider.grid(row=0, column=0, sticky="ew", pady=gap)
        self.count = ttk.Label(track, style="Muted.TLabel", width=17, anchor="e")
        self.count.grid(row=0, column=1)
        self.caption = tk.Text(parent, width=1, height=2, wrap="word", takefocus=False)
        self.caption.pack(side="bottom", fill="x")
        look.follow(parent, self.restyle)
        for widget in parent, self.title:
            widget.bind("<Configure>", lambda _: self.fit())
        self.slider.bind(
            "<Button-1>", lambda e: self.slider.set(self.slider.get(e.x, e.y))
        )
        self.show_buttons(
            {
                "Left": "Back",
                "Right": "Forward",
                "Down": "Next change",
                "Escape": "Close",
            }
        )

    def bar(self, side: str, *keys: str, style: str = "TButton") -> ttk.Frame:
        """Return a row of buttons, in which "" is a column that stretches."""
        bar = ttk.Frame(self.parent)
        bar.pack(side="top" if side == "top" else "bottom", fill="x")
        bar.columnconfigure(keys.index(""), weight=1)
        for column, key in enumerate(keys):
            if key:
                button = ttk.Button(bar, style=style, command=partial(self.press, key))
                button.grid(row=0, column=column, padx=self.look.px(2), sticky="ew")
                self.buttons[key] = button
        return bar

    def restyle(self) -> None:
        look, colours = self.look, self.look.colours
        look.style_text(self.caption, colours.raised)
        self.caption.configure(padx=look.px(10), pady=look.px(6), cursor="arrow")
        self.caption.tag_configure("trouble", foreground=colours.yellow)
        self.caption.tag_configure("code", font=look.fonts["code"])
        self.fit()

    def fit(self) -> None:
        """Move the last three buttons to a second row, if one is too short for all."""
        width = self.parent.winfo_width()
        narrow = width < self.look.px(760)
        for place, key in enumerate(("Down", "w", "i")):
            button = self.buttons[key]
            button.grid(
                row=int(narrow), column=place + 4 * (not narrow), pady=self.look.px(2)
            )
            if not self.words.get(key, True):
                button.grid_remove()
        for column in range(3):
            self.moves.columnconfigure(column, weight=narrow, uniform="even" * narrow)
        self.moves.columnconfigure(3, weight=not narrow)
        self.advice.configure(wraplength=max(1, width - self.look.px(24)))
        self.title.configure(wraplength=max(1, self.title.winfo_width()))

    def press(self, key: str) -> None:
        if self.buttons[key].instate(["!focus"]):  # it was clicked, so give us the keys
            self.parent.focus_set()
        self.actions[key]()

    def slide(self, number: int, go: Callable[[int], None]) -> None:
        if number != self.number:
            self.parent.focus_set()
            go(number)

    def show_buttons(self, words: dict[str, str]) -> None:
        """Give buttons their words. One with none is hidden."""
        for key, text in words.items() - self.words.items():
            name = KEYS.get(key, key.upper())
            self.buttons[key].configure(text=f"{text} ({name})" if name else text)
            if text:
                self.buttons[key].grid()
            else:
                self.buttons[key].grid_remove()
        self.words |= words

    def show_run(self, title: str, lines: str, editable: bool) -> None:
        if title != self.title["text"]:
            self.title.configure(text=title)
        if lines != self.lines:
            self.lines = lines
            self.entry.state(["!readonly"])
            self.entry.delete(0, "end")
            self.entry.insert(0, lines)
        self.entry.state(["!readonly" if editable else "readonly"])

    def show_step(self, trace: Trace, number: int, advice: str) -> None:
        self.number, count = number, len(trace.steps) - 1
        self.slider.configure(to=count, value=number)
        self.count.configure(
            text=f"Step {number + 1:,} of {count:,}" if number < count else "The end"
        )
        if advice != self.advice["text"]:
            self.advice.configure(text=advice)
        event = trace.steps[number].event
        wrong = trace.wrong and trace.wrong[0] == number
        trouble = wrong or event == ERROR or (event == END and trace.failure)
        self.caption.configure(state="normal")
        self.caption.delete("1.0", "end")
        for place, words in enumerate(trace.says(number).split("`")):
            self.caption.insert(
                "end", words, ("code" * (place % 2), "trouble" * bool(trouble))
            )
        lines = self.caption.tk.call(
            self.caption, "count", "-update", "-displaylines", "1.0", "end"
        )
        grown = lines if self.caption.winfo_width() > 1 else 0
        self.caption.configure(state="disabled", height=max(2, min(grown, 6)))
