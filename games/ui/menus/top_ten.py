"""The panel that shows a mode's top ten."""

import scores
from ui import theme
from ui.pen import Box, Pen
from ui.record import Record

LINE = 22.5  # units from one place to the next
NO_INITIALS = "\N{MIDDLE DOT} \N{MIDDLE DOT} \N{MIDDLE DOT}"
MEDALS = {1: theme.YELLOW, 2: theme.TEXT, 3: theme.ORANGE}


def draw_top_ten(
    pen: Pen, box: Box, record: Record, mine: str, accent: str, typed: str = ""
) -> None:
    """Draw the table of `record`, and light up the entry whose name is `mine`.

    That entry shows the initials that have been `typed`, before they are saved.
    """
    left, top, right, bottom = box
    pen.box(box, theme.PANEL, radius=14)
    pen.text(left + 22, top + 24, "TOP TEN", theme.SMALL, theme.MUTED, True, "w")
    best = f"Best  {record.text()}"
    pen.text(right - 22, top + 24, best, theme.SMALL, theme.YELLOW, True, "e")
    pen.line([left + 22, top + 42, right - 22, top + 42], 1, theme.LINE)
    for place in range(1, scores.PLACES + 1):
        y = top + 36 + place * LINE
        if place > len(record.table):
            pen.text(left + 44, y, str(place), 16, theme.MUTED, anchor="e")
            continue
        entry, ink = record.table[place - 1], MEDALS.get(place, theme.MUTED)
        initials = entry.initials
        if entry.name == mine:
            pen.box((left + 10, y - 11, right - 10, y + 11), accent, radius=8)
            ink, initials = theme.BACKGROUND, typed or initials
        bold = place in MEDALS or entry.name == mine
        pen.text(left + 44, y, str(place), 16, ink, bold, "e")
        pen.text(left + 70, y, initials or NO_INITIALS, 16, ink, bold, "w")
        pen.text(right - 22, y, record.show(entry.result), 16, ink, bold, "e")
    if not record.table:
        words = "No records yet.\nThe first is yours to set."
        pen.text((left + right) / 2 + 12, top + 160, words, 16, theme.MUTED)
    won, played = scores.count_games(record.mode)
    if played:
        words = f"Won {won:,} of {played:,} played ({won * 100 // played}%)"
        pen.text((left + right) / 2, bottom - 17, words, theme.SMALL, theme.TEXT)
