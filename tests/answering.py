"""A student who answers the window's questions, by the keys or the mouse."""

from coach.page.boards import cells_of
from coach.questions.question import BOARD, CELLS, LINE, Wish

TRIES = 20  # for a function may have no question of some kind, on some board


def ask_for(student, kind, task):
    """Have the screen in sight ask another question, of this kind about this task."""
    screen = student.app.screens[-1]
    student.sees("Ctrl+Enter")
    quiz = screen.quiz
    wishes = [Wish(i.lesson, i.name, kind) for i in quiz.ideas if i.task == task]
    quiz.wishes = lambda _: wishes
    for seed in range(TRIES):
        quiz.seed, quiz.kinds, quiz.asked, quiz.marks = seed, [kind] * 2, [], []
        if question := quiz.next():
            screen.ask(question)
            student.root.update()
            return screen
    raise AssertionError(f"{task} has no question of the kind {kind}")


def click_cell(student, board, cell):
    x, y = board.corner(cell)
    board.event_generate("<Button-1>", x=x + 5, y=y + 5)
    student.root.update()


def key_cell(student, picker, cell):
    """Go to a cell with the arrows, and press Space."""
    if not picker.cursor:
        student.press("Down")
    while picker.cursor[0] != cell[0]:
        student.press("Down")
    while picker.cursor[1] != cell[1]:
        student.press("Right")
    student.press("space")


def answer(student, is_right=True, by_mouse=False):
    """Answer the question in sight. A board is changed by clicks on single cells."""
    screen = student.app.screens[-1]
    question, picker = screen.question, screen.scene.picker
    key = question.key.value

    def touch(cell):
        if by_mouse:
            click_cell(student, picker.board, cell)
        else:
            key_cell(student, picker, cell)

    if question.answer_by == CELLS:
        for cell in key if is_right else key ^ {(0, 0), (0, 1)}:
            touch(cell)
    elif question.answer_by == BOARD:
        for cell, wanted in cells_of(key).items():
            while is_right and cells_of(screen.scene.picture)[cell] != wanted:
                touch(cell)
        if not is_right:  # no click is sure to leave the bug hidden
            screen.scene.picture = question.setup.picture + "\n"
    elif question.answer_by == LINE:
        row = min(key) - question.first_line + 1 if is_right else 1
        if by_mouse:
            x, y, _, _ = screen.function.text.bbox(f"{row}.6")
            screen.function.text.event_generate("<Button-1>", x=x, y=y + 2)
        else:
            student.press(*["Down"] * row)
    else:
        student.type(question.key.text if is_right else "no idea")
    if by_mouse:
        student.click("Check")
    else:
        student.press("Return")
    student.sees("F7")
