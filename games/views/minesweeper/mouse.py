"""The mouse in Minesweeper. A cell opens on release, so a slip can be undone."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from ui.wheel import bind_wheel
from ui.window import IN_PLAY, Window
from views.minesweeper.view import MinesweeperView


def bind_mouse(window: Window) -> None:
    """Send the mouse to the functions below, whichever game the window has on."""

    def send(do: Callable[..., object], event: "tk.Event[tk.Misc]", *more: int) -> None:
        view, can_play = window.view, window.state in IN_PLAY and not window.watch.on
        if view and (can_play or window.state == "over"):
            window.act(lambda: do(view, event.x, event.y, *more))

    actions: dict[str, Callable[..., object]] = {
        "<Motion>": point,
        "<<ContextMenu>>": flag,  # the right button
        "<Control-Button-1>": flag,
    }
    # macOS with Tk 8.6 calls the right button 2 and the middle one 3.
    swapped = "<Button-2>" in window.root.event_info("<<ContextMenu>>")
    for button, move in (1, "open"), (3 if swapped else 2, "chord"):
        actions[f"<Button-{button}>"] = partial(press, move=move)
        actions[f"<B{button}-Motion>"] = drag
        actions[f"<ButtonRelease-{button}>"] = release
    for name, action in actions.items():
        window.canvas.bind(name, partial(send, action))
    bind_wheel(window.canvas, partial(send, scroll))


def point(view: MinesweeperView, x: int, y: int) -> bool:
    """Move the cursor to the pointer. Return False if no cell can be played."""
    cell = view.scene.viewport.cell_at(x, y)
    if cell is None or view.game.status != "playing":
        return False
    view.play.cursor = cell
    return True


def press(view: MinesweeperView, x: int, y: int, move: str) -> None:
    if view.scene.on_face(x, y):
        view.play.held = "face"
    elif point(view, x, y):
        view.play.held = move
    else:
        view.play.held = view.scene.viewport.bar_at(x, y)
    drag(view, x, y)


def drag(view: MinesweeperView, x: int, y: int) -> None:
    play, viewport = view.play, view.scene.viewport
    if isinstance(play.held, int):
        viewport.drag(play.held, x, y)
        play.cursor = viewport.nearest(play.cursor)
    elif play.held in ("open", "chord"):
        play.pressing = play.held if point(view, x, y) else ""


def release(view: MinesweeperView, x: int, y: int) -> None:
    drag(view, x, y)
    held, move = view.play.held, view.play.pressing
    view.play.let_go()
    if move:
        view.make(move)
    elif held == "face" and view.scene.on_face(x, y):
        view.window.start()


def flag(view: MinesweeperView, x: int, y: int) -> None:
    if view.play.pressing:  # both buttons at once are a chord
        press(view, x, y, "chord")
    elif point(view, x, y):
        view.make("mark")


def scroll(view: MinesweeperView, x: int, y: int, down: int, across: int) -> None:
    view.scene.viewport.scroll(down, across)
    if not point(view, x, y):
        view.play.cursor = view.scene.viewport.nearest(view.play.cursor)
