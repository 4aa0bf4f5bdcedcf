"""Prove the keys of many questions, and show what guessing scores on each task.

The exit status is 1 if guessing, or "nothing changes", gets a third of any task's.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

KIT = Path(__file__).resolve().parents[2]
sys.path[1:1] = [str(KIT / name) for name in ("games", "lessons", "tests")]

from asking import other_source, survey  # noqa: E402
from coach.course import COURSES, lessons  # noqa: E402


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("courses", nargs="*", default=COURSES)
    parser.add_argument("--seeds", type=int, default=40)
    options = parser.parse_args()
    asked, guesses, nothings, too_easy = Counter(), Counter(), Counter(), 0
    for lesson in [each for game in options.courses for each in lessons(game)]:
        own = survey(lesson, lesson.source(), range(options.seeds))
        other = survey(lesson, other_source(lesson), range(-options.seeds, 0))
        for task in lesson.tasks:
            scores = own[task.name] + other[task.name]
            for kind, guess, nothing in scores:
                asked[kind] += 1
                guesses[kind] += guess
                nothings[kind] += nothing
            _, guess, nothing = zip(*scores)
            shares = sum(guess) / len(scores), sum(nothing) / len(scores)
            verdict = "TOO EASY" if max(shares) >= 1 / 3 else ""
            too_easy += bool(verdict)
            name = f"{lesson.game} {lesson.number} {task.name}"
            print(f"{name:32}{len(scores):5}{shares[0]:6.0%}{shares[1]:6.0%} {verdict}")
    for kind, count in asked.items():
        shares = guesses[kind] / count, nothings[kind] / count
        print(f"{kind:32}{count:5}{shares[0]:6.0%}{shares[1]:6.0%}")
    return min(1, too_easy)


if __name__ == "__main__":
    print(f"{'':32}asked guess  same")
    sys.exit(main())
