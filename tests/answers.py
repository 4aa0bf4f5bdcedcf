"""Put other answers to a task through its checks, in this process, by the thousand."""

import functools
import signal
from contextlib import contextmanager

from coach.checks.finding import checks_of
from coach.checks.loading import load
from coach.checks.trial import Trial
from coach.course import lessons
from coach.verdict.results import Failure

SECONDS = 0.5  # of processor time, after which an answer counts as endless


class Endless(BaseException):
    """The answer was still running when its time was up."""


@contextmanager
def time_limit():
    def stop(*_):
        raise Endless

    if not hasattr(signal, "setitimer"):  # Windows
        yield
        return
    signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


@functools.cache
def checks_up_to(game, number):
    return [check for lesson in lessons(game)[:number] for check in checks_of(lesson)]


@functools.cache
def stage_of(game, number):
    return load(lessons(game)[number - 1].source(), "mine.py")


def first_failure(checks, student):
    """Return the first of `checks` that fails, and its advice. Or else None and ""."""
    for check in checks:
        trial = Trial(student, check.lesson.game)
        try:
            with time_limit():
                check.function(trial)
        except Failure as failure:
            return check, failure.advice
        except (Exception, Endless) as error:
            return check, f"raised {type(error).__name__}: {error}"
        finally:
            trial.close()
    return None, ""


def advice_on(lesson, task, answer):
    """Return what the task's own checks say of `answer`, which is "" if it passes."""
    student = stage_of(lesson.game, lesson.number)
    right = getattr(student, task)
    checks = [c for c in checks_up_to(lesson.game, lesson.number) if c.task == task]
    try:
        exec(compile(answer, "mine.py", "exec"), vars(student))
        return first_failure(checks, student)[1]
    except SyntaxError as error:
        return f"raised SyntaxError: {error}"
    finally:
        setattr(student, task, right)
