"""The command that checks and ticks challenges, and what other commands say of them."""

from coach.cli.naming import WrongCall, game_or_latest, require_started, typed
from coach.course import Refusal
from coach.judge.checker import check, once
from coach.source.program import Program
from coach.verdict.as_text import wrap
from coach.verdict.challenges import CLAIMED, PASSED, Challenge, Scorecard
from coach.work import facts
from coach.work.facts.challenges import outcomes, record_tick, ticks
from coach.work.folder import program_of


def scorecard(program: Program) -> Scorecard:
    return Scorecard(program, ticks(facts.kept(program.path)))


def mention(program: Program) -> str:
    """Return a line for somebody who has finished a lesson, if it has challenges."""
    card = scorecard(program)
    if not card.own:
        return ""
    command = typed(f"challenges {program.game}")
    return f"{card.score} To check them: {command}"


def flip(program: Program, card: Scorecard, name: str) -> None:
    """Tick a challenge on the student's own word, or take that tick away."""
    named = [each for each in card.all if each.name == name]
    if not named:
        names = ", ".join(sorted(each.name for each in card.all))
        raise WrongCall(f"There is no challenge {name}. Yours are {names}.")
    if named[0].check:
        raise Refusal(f"Challenge {name} has a check, so only that can tick it.")
    how = facts.WITHDRAWN if named[0].key in card.ticks else CLAIMED
    record_tick(program.path, named[0], how)


def show(challenge: Challenge, card: Scorecard) -> None:
    mark = "[x]" if challenge.key in card.ticks else "[ ]"
    print(f"{mark} {challenge.name} {challenge.title}")
    print(wrap(f"    {card.words_on(challenge)}").replace("\n", "\n    "))


def challenges(game: str, number: str) -> int:
    if game[:1].isdigit() and not number:
        game, number = "", game
    game = game_or_latest(game)
    require_started(game)
    program = program_of(game)
    if not scorecard(program).all:
        raise Refusal("Only the lessons of a course have challenges.")
    if number:
        flip(program, scorecard(program), number)
    card = scorecard(program)
    if check(program).passed:
        for each in card.hear(outcomes(once(), program, card.to_do)):
            record_tick(program.path, each, PASSED)
    print(
        f"{program.lesson.heading}\nIts challenges are in {program.lesson.page_file}\n"
    )
    for each in sorted(card.all, key=lambda challenge: challenge.key):
        show(each, card)
    if unseen := [each for each in card.to_do if not each.check]:
        print(f"\nTo tick one yourself: {typed(f'challenges {game} {unseen[0].name}')}")
    return 0
