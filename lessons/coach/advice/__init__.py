"""Say what went wrong in a student's code, where, and what to change.

Most modules suggest corrections of one kind, and `mending.py` runs them and keeps one
that works. They mend spelling and punctuation only, and never see a task's answer.
For code that runs and is wrong, `judge/locating.py` says only where to look.
"""
