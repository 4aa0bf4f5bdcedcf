"""The middle of the stepper: the pictures, the variables and perhaps a listing."""

import tkinter as tk
from tkinter import ttk

from coach.trace.recording import Trace
from coach.window.drawing.boards import Cell, shape_of
from coach.window.frame.look import Look
from coach.window.stepper.listing import Listing
from coach.window.stepper.scene import Scene, comparison
from coach.window.stepper.variables import Variables

# Where the scene, the variables and the listing go. Each place is a left, a top, a
# width and a height, as shares of the whole.
Plan = list[tuple[float, float, float, float]]
SCENE_ALONE: Plan = [(0, 0, 1, 1)]
SIDE_BY_SIDE: Plan = [(0, 0, 0.545, 1), (0.56, 0, 0.44, 1)]
SCENE_ABOVE: Plan = [(0, 0, 1, 0.48), (0, 0.495, 1, 0.505)]
TALL_SCENE_ABOVE: Plan = [(0, 0, 1, 0.66), (0, 0.675, 1, 0.325)]
THREE_ACROSS: Plan = [(0.405, 0, 0.34, 1), (0.75, 0, 0.25, 1), (0, 0, 0.4, 1)]
SCENE_BESIDE_TWO: Plan = [
    (0, 0, 0.42, 1),
    (0.43, 0.515, 0.57, 0.485),
    (0.43, 0, 0.57, 0.5),
]


class Body(ttk.Frame):
    def __init__(self, parent: tk.Misc, look: Look) -> None:
        super().__init__(parent)
        self.look = look
        self.scene = Scene(self, look)
        self.listing = Listing(self, look)
        self.variables = Variables(self, look)

    def plan(self, trace: Trace, number: int, has_listing: bool) -> Plan:
        width = self.winfo_width() / self.look.scale
        if comparison(trace, number):
            return SCENE_ALONE if has_listing else TALL_SCENE_ABOVE
        if has_listing:
            return THREE_ACROSS if width > 1100 else SCENE_BESIDE_TWO
        rows, columns = shape_of(trace.steps[-1].board)
        is_long = columns > max(6, 2 * rows)
        return SCENE_ABOVE if width < 560 or is_long else SIDE_BY_SIDE

    def show(
        self, trace: Trace, number: int, cursor: Cell | None, has_listing: bool
    ) -> None:
        panes = [self.scene, self.variables, self.listing]
        plan = self.plan(trace, number, has_listing)
        for pane, (x, y, width, height) in zip(panes, plan):
            pane.place(relx=x, rely=y, relwidth=width, relheight=height)
        for pane in panes[len(plan) :]:
            pane.place_forget()
        step = trace.steps[number]
        self.scene.show(trace, number, cursor)
        self.variables.show(trace, step, self.scene.colours)
        if has_listing:  # a step with no line shows the next that has one, or the last
            nearest = trace.steps[number:] + trace.steps[::-1]
            line = next((each.line for each in nearest if each.line), 0)
            self.listing.show(trace.source, line, marked=line == step.line)
