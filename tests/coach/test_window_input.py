"""No key or click, in any order, makes the course window raise an error."""

import os
import threading
import tkinter as tk
import webbrowser
from random import Random
from tkinter import filedialog, ttk

import pytest

import window_driver
from coach.window.frame import shell
from coach.window.screens import hand_in
from coach.work import moves
from learner import save, stage

opened = window_driver.opened
SEEDS = int(os.environ.get("GRIDCADE_SEEDS", 3))
STEPS = 250
KEYS = (
    "F1 F4 F6 F7 Escape Escape Return Tab Up Down BackSpace x space numbersign "
    "Control-Return Control-b Control-e Control-f Control-l Control-n Control-p "
    "Control-s Control-1 Control-2 Control-a Control-z Control-t"
).split()
# These open other windows, which would take the keyboard.
LEFT_ALONE = ("Run", "Play", "Class report", "Teach a class", "Show a class")


def open_menu(student):
    """Return the menu, taken off the screen so that the keys come back."""
    with pytest.MonkeyPatch.context() as patch:
        if os.name == "nt":  # where a posted menu waits for a real hand
            patch.setattr(tk.Menu, "tk_popup", lambda *_: None)
        student.press("F10")
    if menu := student.root.children.get("menu"):
        menu.grab_release()
        menu.unpost()
        student.app.screens[-1].focus_force()
    return menu


def click_anything(student, dice):
    """Click, and do not wait for what the click has begun."""
    widgets = student.widgets(ttk.Button | ttk.Treeview | tk.Text)
    if not widgets:
        return
    widget = dice.choice(widgets)
    if isinstance(widget, ttk.Button) and str(widget["text"]).startswith(LEFT_ALONE):
        return
    if isinstance(widget, ttk.Button) and widget["text"] == "Menu":
        return
    x = dice.randrange(widget.winfo_width())
    y = dice.randrange(widget.winfo_height())
    for event in ("<Enter>", "<Button-1>", "<ButtonRelease-1>"):
        if widget.winfo_exists():
            widget.event_generate(event, x=x, y=y)


def choose_anything(student, dice):
    """Choose from the last menu, whose screen may have gone since."""
    if menu := student.root.children.get("menu"):
        place = dice.randrange(menu.index("end") + 1)
        if menu.type(place) == "command":
            if not menu.entrycget(place, "label").startswith(LEFT_ALONE):
                menu.invoke(place)


@pytest.mark.parametrize("seed", range(SEEDS))
def test_random_keys_and_clicks(opened, monkeypatch, seed):
    monkeypatch.setattr(filedialog, "askdirectory", lambda **_: "")
    monkeypatch.setattr(webbrowser, "open", lambda _: None)
    monkeypatch.setattr(hand_in, "open_path", lambda _: None)
    monkeypatch.setattr(shell.Shell, "play", lambda *_: None)
    dice = Random(seed)
    save(stage("snake", 2), "snake")
    student = opened()
    student.sees("Lesson 2 is done!")
    held = threading.Event()
    for _ in range(STEPS):
        chance = dice.random()
        if chance < 0.4:
            student.press(dice.choice(KEYS))
        elif chance < 0.7:
            click_anything(student, dice)
        elif chance < 0.77:
            open_menu(student)
        elif chance < 0.87:
            choose_anything(student, dice)
        elif chance < 0.92:  # a slow drive, whose answers come after more input
            held.set()
            held = threading.Event()
            student.app.disk.do(held.wait)
        else:
            held.set()
            student.wait_for(lambda: not student.app.disk.waiting)
        student.wait_for(lambda: True)
    held.set()
    student.wait_for(lambda: not student.app.disk.waiting)


def test_a_menu_that_outlasts_its_screen_does_nothing(opened):
    moves.start("snake")
    student = opened()
    student.sees("Your task")
    menu = open_menu(student)
    student.click("‹ Courses")
    student.sees("You are on lesson 1")
    for label in ("Glossary", "History", "Hand in", "All courses"):
        menu.invoke(f"{label}*")
    student.wait_for(lambda: not student.app.disk.waiting)
    student.sees("You are on lesson 1")


def test_a_macs_function_keys_do_not_cut_copy_or_paste(opened, monkeypatch):
    def as_on_a_mac(title):
        made = new_root(title)
        for key, edit in {"F2": "Cut", "F3": "Copy", "F4": "Paste"}.items():
            made[0].event_add(f"<<{edit}>>", f"<Key-{key}>")
        return made

    new_root = shell.new_root
    monkeypatch.setattr(shell, "new_root", as_on_a_mac)
    source = stage("snake", 1)
    save(source, "snake")
    student = opened()
    student.sees("Lesson 1 is done!")
    student.root.clipboard_clear()
    student.root.clipboard_append("pasted")
    student.press("Control-a", "F3", "F2", "F4")
    student.sees("Bring this version back")
    assert student.editor.source == source
    assert student.root.clipboard_get() == "pasted"
