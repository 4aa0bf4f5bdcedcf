"""Write how a challenge stands, under its words on a lesson's page."""

from functools import partial

from coach.page.markdown import spans
from coach.verdict.challenges import CLAIMED, Challenge
from coach.verdict.results import DONE
from coach.verdict.standing import NOT_STARTED
from coach.window.frame.progress import NOW
from coach.window.frame.widgets import Choice, badge
from coach.window.lesson.column import Column
from coach.window.lesson.learner import Bench


def write_standing(column: Column, challenge: Challenge, bench: Bench) -> None:
    card, paper = bench.card, column.paper
    how = card.ticks.get(challenge.key)
    state = DONE if how else NOT_STARTED
    buttons: list[Choice] = []
    if how == CLAIMED:
        buttons.append(("Take my tick away", partial(bench.flip, challenge)))
    elif not how and not challenge.check:
        buttons.append(("I have done it", partial(bench.flip, challenge)))
    if not how and challenge == bench.in_hand:
        state = NOW
    elif not how and challenge.check:
        buttons.append(("Work on this", partial(bench.pick, challenge)))
    hang = paper.look.control_px(18) + column.px(8)
    line = column.line(hang=hang, tabs=column.left + hang, spacing2=column.px(3))
    column.gap(9)
    paper.write_image(badge(paper.look, state), line)
    column.small_space("\t", line)
    column.words(spans(card.words_on(challenge)), "small", line)
    column.small_space("\n", line)
    if buttons:
        column.button_line(buttons, f"challenge_{challenge.name}")
    column.gap(10)
