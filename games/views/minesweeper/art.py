"""Minesweeper's tiles, faces and logo. A tile or a face is 100 units each way."""

from ui import theme
from ui.pen import Pen, arc, star
from ui.sprite import Sprite

ACCENT = theme.ORANGE
TILE = "#4f63ad"
LIP = theme.mix(TILE, theme.FIELD, 0.45)
SHINE = theme.mix(TILE, theme.TEXT, 0.25)
INK = theme.FIELD
DIGITS: dict[str, tuple[str, list[float]]] = {  # a colour and one stroke of the pen
    "1": (theme.BLUE, [41, 37, 53, 29, 53, 71]),
    "2": (theme.GREEN, [*arc(50, 41, 12, 195, 400), 38, 71, 63, 71]),
    "3": (theme.RED, [38, 29, 61, 29, *arc(49, 59, 13, 260, 515)]),
    "4": (theme.PURPLE, [57, 71, 57, 29, 34, 60, 66, 60]),
    "5": (theme.ORANGE, [61, 29, 42, 29, *arc(49, 58, 13, 230, 505)]),
    "6": (theme.TEAL, [54, 29, *arc(50, 58, 13, 210, 570)]),
    "7": (theme.PINK, [37, 29, 63, 29, 46, 71]),
    "8": (theme.TEXT, arc(50, 38, 10, 90, 450) + arc(50, 60, 12, 270, 630)),
}


def draw_mine(pen: Pen | Sprite, ink: str, shine: str) -> None:
    for spike in (50, 17, 50, 83), (17, 50, 83, 50), (27, 27, 73, 73), (27, 73, 73, 27):
        pen.line(list(spike), 9, ink)
    pen.disc(50, 50, 25, ink)
    pen.disc(42, 42, 7, shine)


def draw_flag(pen: Pen | Sprite, cloth: str, pole: str) -> None:
    pen.polygon([37, 15, 81, 35, 37, 55], cloth)
    pen.line([36, 18, 36, 72], 7, pole)
    pen.line([26, 73, 50, 73], 8, pole)


def draw_question(pen: Pen | Sprite, ink: str, y: float) -> None:
    pen.line([*arc(50, y - 13, 14, 180, 420), 50, y + 4, 50, y + 9], 11, ink)
    pen.disc(50, y + 26, 7, ink)


def draw_hint(pen: Pen | Sprite, kind: str) -> None:
    """Draw the cell that a hint is about: "safe", "unflag", "mine" or "guess".

    A "known" mine is one that the hint rests on. Only a lost game shows real mines.
    """
    grounds = {"mine": theme.ORANGE, "guess": theme.PURPLE, "known": theme.YELLOW}
    ground = grounds.get(kind, theme.GREEN)
    pen.box((3, 3, 97, 97), ground, radius=16)
    if kind == "safe":
        pen.line([27, 53, 43, 69, 73, 33], 13, INK)
    elif kind == "unflag":
        draw_flag(pen, INK, INK)
        pen.line([20, 20, 80, 80], 18, ground)
        pen.line([20, 20, 80, 80], 8, INK)
    elif kind == "mine":
        draw_flag(pen, INK, INK)
    elif kind == "known":
        pen.box((10, 10, 90, 90), LIP, radius=10)
        pen.line([38, 76, 38, 24, 72, 39, 38, 54], 7, ground)
    else:
        draw_question(pen, INK, 50)


def draw_ringed(pen: Pen | Sprite, digit: str) -> None:
    """Draw a number that a hint rests on, dark in a bright disc."""
    pen.box((3, 3, 97, 97), theme.PANEL, radius=16)
    pen.disc(50, 50, 45, theme.YELLOW)
    if digit in DIGITS:
        pen.line(DIGITS[digit][1], 11, INK)


def draw_tile(pen: Pen | Sprite, look: str) -> None:
    """Draw "closed", "flag", "doubt", "wrong", "pressed", "mine", "hit", or "0" to "8".

    A hint adds looks like "hint safe" and "ringed 3".
    """
    family, _, detail = look.partition(" ")
    if detail:
        return (draw_hint if family == "hint" else draw_ringed)(pen, detail)
    if look in ("closed", "flag", "doubt"):
        pen.box((3, 3, 97, 97), LIP, radius=16)
        pen.box((3, 3, 97, 60), SHINE, radius=16)
        pen.box((3, 7, 97, 89), TILE, radius=16)
    else:
        grounds = {"hit": theme.RED, "mine": LIP, "pressed": LIP, "wrong": LIP}
        pen.box((3, 3, 97, 97), grounds.get(look, theme.PANEL), radius=16)
    if look == "flag":
        draw_flag(pen, theme.ORANGE, theme.TEXT)
    elif look == "doubt":
        draw_question(pen, theme.TEXT, 47)
    elif look == "wrong":
        draw_flag(pen, SHINE, SHINE)
        pen.line([24, 24, 76, 76], 11, theme.RED)
        pen.line([24, 76, 76, 24], 11, theme.RED)
    elif look == "hit":
        pen.polygon(star(50, 50, 48, 32, points=12), theme.YELLOW)
        draw_mine(pen, INK, theme.TEXT)
    elif look == "mine":
        draw_mine(pen, theme.MUTED, LIP)
    elif look in DIGITS:
        colour, stroke = DIGITS[look]
        pen.line(stroke, 11, colour)


def draw_face(pen: Pen | Sprite, mood: str) -> None:
    """Draw the face for "playing", "pressing", "won" or "lost"."""
    skin = theme.RED if mood == "lost" else theme.YELLOW
    pen.disc(50, 50, 48, theme.mix(skin, INK, 0.25))
    pen.disc(50, 47, 45, skin)
    for x in (34, 66):
        if mood == "lost":
            pen.line([x - 7, 31, x + 7, 45], 5, INK)
            pen.line([x - 7, 45, x + 7, 31], 5, INK)
        elif mood == "won":
            pen.polygon([x + 14, 30, *arc(x, 38, 14, 0, 180), x - 14, 30], INK)
        elif mood == "pressing":
            pen.disc(x, 37, 11, theme.TEXT)
            pen.disc(x, 39, 6, INK)
        else:
            pen.line([x, 35, x, 42], 10, INK)
    if mood == "won":
        pen.line([11, 32, 89, 32], 5, INK)
        pen.polygon(arc(50, 60, 20, 0, 180), INK)
    elif mood == "pressing":
        pen.disc(50, 68, 10, INK)
    else:
        sad = mood == "lost"
        pen.line(arc(50, 84, 22, 225, 315) if sad else arc(50, 49, 24, 35, 145), 6, INK)


def draw_marks(pen: Pen, questions: bool) -> None:
    """Draw what one right-click after another does to a cell."""
    looks = (
        ["closed", "flag", "doubt", "closed"]
        if questions
        else ["closed", "flag", "closed"]
    )
    pen.text(0, -64, "Each right-click", colour=theme.MUTED)
    for place, look in enumerate(looks):
        x = (place - len(looks) / 2) * 82 + 11
        draw_tile(pen.inside(x, -20, 60), look)
        if place > 0:
            pen.polygon([x - 15, 3, x - 6, 10, x - 15, 17], theme.MUTED)


def draw_logo(pen: Pen) -> None:
    pen.text(0, 44, "Minesweeper", 88, bold=True)
    looks = ["closed", "flag", "2", "1", "", "1", "3", "hit", "closed"]
    for place, look in enumerate(looks):
        square = pen.inside((place - len(looks) / 2) * 62, 106, 62)
        if look:
            draw_tile(square, look)
        else:
            draw_face(square, "playing")
