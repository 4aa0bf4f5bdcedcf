"""The live picture: made large, pointed at and saved."""

import itertools
import tkinter as tk
from xml.etree import ElementTree

from coach.sandbox.hidden.snapshot import picture_of
from coach.window.drawing.as_svg import SvgWriter
from coach.window.drawing.boards import Board
from learner import save, stage
from window_driver import opened  # noqa: F401


def point_at(view, x, y):
    """Move the pointer to a pixel, counted from the corner of their window."""
    view.parts[0].event_generate("<Motion>", x=x * view.ratio, y=y * view.ratio)


def test_the_large_picture_follows_the_code_and_is_saved(opened):  # noqa: F811
    path = save(stage("sketch", 1), "sketch")
    taken = path.with_name("sketch-1.svg")
    taken.write_text("mine")
    student = opened()
    student.click("Large")
    large = student.workspace.guide.large.view
    student.wait_for(lambda: large.ratio > 2 * student.workspace.game.picture.ratio)
    point_at(large, 100, 70)
    student.sees("row 2, column 3")
    student.press("Return")
    student.type('paint(canvas, 5, 5, "#123456")')
    student.wait_for(lambda: "#123456" in str(large.picture))
    student.click("Save picture")
    student.sees("sketch-2.svg")
    drawn = ElementTree.parse(path.with_name("sketch-2.svg")).iter()
    assert "#123456" in [each.get("fill") for each in drawn]
    assert taken.read_text() == "mine"
    student.press("Escape", "F8")
    assert not large.winfo_viewable()
    student.press("F8")
    student.choose("Glossary")
    assert student.workspace.guide.page.winfo_viewable()


def test_cells_are_counted_as_their_code_counts_them(opened):  # noqa: F811
    save(stage("tetris", 1), "tetris")
    student = opened()
    student.sees("Large")
    point_at(student.workspace.game.picture, 14, 42)
    student.sees("row 1, column -1")  # the wall


def test_every_kind_of_item_is_written_as_svg(screen):
    root = tk.Tk()
    root.title("<Mine> & \x07")
    canvas = tk.Canvas(root, width=200, height=200, highlightthickness=0)
    canvas.pack()
    image = tk.PhotoImage(master=root, width=4, height=4)
    canvas.create_image(9, 9, image=image)
    canvas.create_oval(10, 10, 50, 30, fill="sky blue", dash="-.")
    canvas.create_arc(10, 40, 50, 80, start=30, extent=300)
    canvas.create_polygon(60, 10, 90, 10, 75, 40, smooth=True)
    canvas.create_line(60, 60, 90, 90, 120, 60, arrow="both", smooth=True)
    canvas.create_text(100, 150, text="a < b and some more", width=60, angle=10)
    tk.Label(root, text="Score").pack()
    root.update()
    svg = ElementTree.fromstring(SvgWriter(root, picture_of(root)).whole())
    root.destroy()
    del root, canvas, image
    kinds = [each.tag.rpartition("}")[2] for each in svg.iter()]
    assert [kinds.count(kind) for kind in ("path", "text", "image")] == [6, 2, 1]
    assert "#87ceeb" in [each.get("fill") for each in svg.iter()]
    assert "a < b" in "".join(svg.itertext())


def test_the_challenges_tab_keeps_its_name_beside_the_large_picture(opened):  # noqa: F811
    save(stage("basics", 1), "basics")
    student = opened(size="1024x600")
    student.sees("Lesson 1 is done!")
    student.wait_for(lambda: student.workspace.game.picture.picture)
    student.press("F8")
    tabs = student.workspace.code.tabs.tabs
    student.wait_for(lambda: tabs["draw_pet"]["text"].strip() == "3")
    assert tabs["Challenges"]["text"].strip() in ("Challenges", "More")


def test_the_column_numbers_of_a_long_board_do_not_touch(opened):  # noqa: F811
    student = opened()
    board = Board(student.root, "minesweeper", side=16)
    board.show("." * 30)
    texts = [item for item in board.find_all() if board.type(item) == "text"]
    _, *columns = map(board.bbox, texts)  # the first is the row's
    assert all(one[2] < other[0] for one, other in itertools.pairwise(columns))
