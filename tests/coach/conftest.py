"""What the tests of the coach share."""

import os

import pytest

import one_child
from coach.judge import checker
from coach.sandbox.children import FreshChildren


@pytest.fixture
def borrowed_child(monkeypatch):
    """Give the kept child the jobs for which this process would start a new one.

    test_kept_child.py shows that both give the same results.
    """
    kept, display = one_child.checker().sandbox, os.environ.get("DISPLAY")

    class MostlyKept(FreshChildren):
        def run(self, job, hear, cancelled):
            """Marking, and a test that takes the display away, still get new ones."""
            if job.marking or os.environ.get("DISPLAY") != display:
                return super().run(job, hear, cancelled)
            return kept.run(job, hear, cancelled)

    monkeypatch.setattr(checker, "FreshChildren", MostlyKept)
