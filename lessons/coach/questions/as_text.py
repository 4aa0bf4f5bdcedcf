"""A question as plain lines, for a terminal or a screen reader."""

from coach.page.boards import shape_of
from coach.questions.answers import EACH_CELL
from coach.questions.ideas import legend_of
from coach.questions.question import BOARD, CELLS, LINE, VALUE, Question
from coach.verdict.as_text import indented, wrap

HOW = {
    CELLS: EACH_CELL,
    VALUE: "",
    LINE: "Type its number.",
    BOARD: "Type your board on one line, with a space between its rows.",
}


def board_text(picture: str) -> str:
    """Return a picture with its rows and columns numbered."""
    rows = picture.split("\n")
    width = len(str(len(rows[0]) - 1)) + 1
    numbers = "".join(f"{column:{width}}" for column in range(len(rows[0])))
    lines = [f"column{numbers}"]
    for number, row in enumerate(rows):
        lines.append(f"row {number:<2}" + "".join(f"{cell:>{width}}" for cell in row))
    return "\n".join(lines)


def listing_text(question: Question) -> str:
    lines = []
    for number, text in question.listing:
        mark = ">" if number == question.marked else " "
        lines.append(f"{mark}{number:4}  {text}".rstrip())
    return "\n".join(lines)


def question_text(question: Question) -> str:
    setup = question.setup
    parts = [wrap(question.lead), listing_text(question)]
    parts.append("\n".join(wrap(helper) for helper in question.helpers))
    if set(setup.picture) == {".", "\n"} and not legend_of(question.game, "."):
        rows, columns = shape_of(setup.picture)
        parts.append(f"The board is empty. It has {rows} rows and {columns} columns.")
    elif setup.picture:
        parts.append(indented(board_text(setup.picture)))
        # A board that they make may need characters that this one lacks.
        characters = setup.picture
        if question.answer_by == BOARD:
            characters += question.key.value
        if legend := legend_of(question.game, characters):
            parts.append(wrap(f"On the board, {legend}."))
    if question.facts:
        parts.append("At the start:\n" + indented("\n".join(question.facts)))
    parts.append("This runs:\n" + indented("\n".join(setup.calls)))
    results = [f"    {title}: {key.text}" for title, key in question.compared]
    parts.append("\n".join([wrap(question.then), *results]))
    how = HOW[question.answer_by]
    if question.answer_by == BOARD:
        how += f" This one is `{' '.join(setup.picture.split())}`."
    parts.append(wrap(f"{question.words} {how}"))
    return "\n\n".join(part for part in parts if part)
