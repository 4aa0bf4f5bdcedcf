"""The middle of the stepper: the pictures, the variables and perhaps a listing."""

import tkinter as tk
from tkinter import ttk
from typing import NamedTuple

from coach.trace.recording import Trace
from coach.window.drawing.boards import Cell, shape_of
from coach.window.frame.look import Look
from coach.window.stepper.listing import Listing
from coach.window.stepper.scene import Scene, comparison
from coach.window.stepper.table_view import TableView
from coach.window.stepper.variables import Variables

BESIDE = 0.55  # the scene's share of the width, when the variables are beside it
TABLE_HEIGHT = 190


class Place(NamedTuple):
    """A part of the body, in shares of the whole."""

    relx: float = 0
    rely: float = 0
    relwidth: float = 1
    relheight: float = 1

    def across(self, share: float) -> tuple["Place", "Place"]:
        """Return a left part that has this share, and the rest."""
        left = self.relwidth * share
        right = self._replace(relx=self.relx + left, relwidth=self.relwidth - left)
        return self._replace(relwidth=left), right

    def down(self, share: float) -> tuple["Place", "Place"]:
        """Return a top part that has this share, and the rest."""
        top = self.relheight * share
        bottom = self._replace(rely=self.rely + top, relheight=self.relheight - top)
        return self._replace(relheight=top), bottom


class Body(ttk.Frame):
    def __init__(self, parent: tk.Misc, look: Look) -> None:
        super().__init__(parent)
        self.look = look
        self.scene = Scene(self, look)
        self.table = TableView(self, look)
        self.listing = Listing(self, look)
        self.variables = Variables(self, look)

    def plan(
        self, trace: Trace, number: int, has_listing: bool
    ) -> dict[tk.Widget, Place]:
        """Share the room among the panes that have something to show."""
        step = trace.steps[number]
        plan: dict[tk.Widget, Place] = {}
        rest = Place()
        is_low = self.winfo_height() < self.look.control_px(300)
        if comparison(trace, number):
            if has_listing or is_low:
                return {self.scene: rest}
            plan[self.scene], plan[self.variables] = rest.down(0.66)
            return plan
        has_scene = bool(step.board) or step.drawing is not None
        if has_listing:
            plan[self.listing], rest = rest.across(0.46)
        if step.table and is_low and has_scene:
            plan[self.scene], rest = rest.across(0.36)
            has_scene = False
        if step.table and is_low and not step.board:
            plan[self.table], rest = rest.across(BESIDE)
        elif step.table:
            share = self.look.control_px(TABLE_HEIGHT) / max(1, self.winfo_height())
            most = 0.42 if has_scene else 0.6
            plan[self.table], rest = rest.down(min(most, share))
        if has_scene:
            rows, columns = shape_of(step.board)
            is_long = columns > max(6, 2 * rows)
            is_tall = (
                self.winfo_height() * rest.relheight
                > self.winfo_width() * rest.relwidth
            )
            if is_tall or (is_long and not is_low):
                plan[self.scene], rest = rest.down(0.5)
            else:
                plan[self.scene], rest = rest.across(BESIDE)
        plan[self.variables] = rest
        return plan

    def show(
        self, trace: Trace, number: int, cursor: Cell | None, has_listing: bool
    ) -> None:
        plan = self.plan(trace, number, has_listing)
        gap = self.look.control_px(3)
        for pane in self.scene, self.table, self.variables, self.listing:
            if pane in plan:
                shares = plan[pane]._asdict()
                pane.place(x=gap, y=gap, width=-2 * gap, height=-2 * gap, **shares)
            else:
                pane.place_forget()
        step = trace.steps[number]
        self.scene.show(trace, number, cursor)
        if step.table:
            self.table.show(step.table, self.scene.colours)
        self.variables.show(trace, step, self.scene.colours)
        if has_listing:  # a step with no line shows the next that has one, or the last
            nearest = trace.steps[number:] + trace.steps[::-1]
            line = next((each.line for each in nearest if each.line), 0)
            self.listing.show(trace.source, line, marked=line == step.line)
