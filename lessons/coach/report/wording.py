"""A verdict and its points, in the words that every form of the report uses."""

from coach.classroom.marking import Marked
from coach.classroom.rows import Row
from coach.verdict.challenges import CLAIMED
from coach.verdict.meaning import Do, State, Verdict, ending
from coach.verdict.results import DONE, Failure, TaskResult
from coach.verdict.standing import NOT_STARTED

NO_DISPLAY = (
    "Drawing could not be checked, because there is no display here. Those tasks are "
    "neither passed nor failed, so their totals are given as a range."
)
ABOUT_THE_RECORD = (
    "Questions count at their first try. This comes from each student's own folder, "
    "and neither earns nor costs points."
)
NO_PROGRAMS = "There is no program from a Gridcade course here."
# The verdict's next steps that make sense on paper, each filled in with its label.
STEPS = {Do.NEXT_LESSON: "{}.", Do.PROJECTS: "You could add a rule of your own."}


def word_for(state: str) -> str:
    """Return what the report calls the state of a task or a lesson."""
    return "passed" if state == DONE else state


def stuck_on(verdict: Verdict) -> TaskResult | None:
    return verdict.task if verdict.failure else None


def failure_to_show(verdict: Verdict) -> Failure | None:
    """Nobody is shown the failure of a task that they have not tried."""
    return None if verdict.task_state == NOT_STARTED else verdict.failure


def status(file: Marked) -> str:
    verdict, standing = file.verdict, file.standing
    if verdict.state is State.COULD_NOT_CHECK or file.hand_in.unreadable:
        return "the file could not be checked"
    if verdict.state is State.FILE_BROKEN:
        return "the file needs mending" if file.result.runs else "the file does not run"
    if verdict.state is State.GAME_FAILS:
        return "the tasks pass, but the game goes wrong"
    if stuck := stuck_on(verdict):
        verb = "stuck on" if failure_to_show(verdict) else "yet to begin"
        doing = f"{verb} {stuck.task.name}"
        if verdict.state is State.OLD_TASK_FAILS:
            doing += f" ({stuck.lesson.place})"
        return f"finished; in the bonus, {doing}" if standing.won else doing
    if file.up_to and file.points == file.out_of:
        return "has done all that was set"
    if file.lesson.number > file.up_to > 0:
        return "past what was set, without every point"
    if standing.unchecked:
        return "nothing failed, but drawing was not checked"
    if not standing.finished:
        return f"ready for lesson {file.lesson.number + 1}"
    return "finished" if standing.won else "at the end, with tasks filled in"


def now(file: Marked) -> str:
    return f"{file.lesson.place.title()}: {status(file)}"


def score(file: Marked) -> str:
    return f"{file.total} of {file.out_of} points"


def how_each_was_done(row: Row) -> str:
    return "; ".join(f"{task}: {how}" for task, how in row.record.how.items())


def each_challenge(row: Row, own_word: str = "their own word") -> list[str]:
    """Return the challenges that are ticked, and say which no check has seen."""
    named = []
    for each in row.record.ticked:
        is_claimed = row.record.challenges[each.key] == CLAIMED
        how = f" ({own_word})" if is_claimed else ""
        named.append(f"{each.name} {each.title}{how}")
    return named


def challenges_done(row: Row) -> str:
    named = each_challenge(row)
    return f"Challenges: {'; '.join(named)}" if named else ""


def outcome(file: Marked) -> str:
    return f"{file.lesson.course}: {score(file)}. {now(file)}."


def message(file: Marked) -> str:
    failure = failure_to_show(file.verdict)
    return failure.advice_with_line if failure else ""


def allowance(file: Marked) -> str:
    """Return words on what marking pretended that this computer has, if anything."""
    if not file.result.allowed:
        return ""
    return (
        f"This game uses {', '.join(file.result.allowed)}, which the marking "
        "computer lacks. It was marked as if that were there."
    )


def next_step(file: Marked) -> str:
    """Return what the student should do now."""
    verdict, standing = file.verdict, file.standing
    if verdict.state is State.COULD_NOT_CHECK:
        return "Your file has no mark yet, for the reason below. Tell your teacher."
    if stuck := stuck_on(verdict):
        task = stuck.task
        if not stuck.lesson.has_answer:
            return f"Work on this: {task.goal}. {task.nudge}"
        verb = "Mend" if failure_to_show(verdict) else "Write"
        return f"{verb} `{task.name}`, in {stuck.lesson.place}. {task.nudge}"
    if file.hand_in.unreadable:
        return "Your file could not be read, so it has no mark yet. Hand it in again."
    if verdict.failure:
        return "Mend the mistake below, then run your file."
    steps = []
    if standing.finished:
        steps.append(ending(file.program, standing))
    if filled := standing.filled:
        steps.append(f"Rewrite `{filled[0]}` in your own way, to earn its point.")
    if file.lesson.number > file.up_to > 0:
        return " ".join(steps) or "You have done all that was set. Keep going!"
    for step in verdict.next_steps:
        if step.do in STEPS:
            steps.append(STEPS[step.do].format(step.label))
    return " ".join(steps)
