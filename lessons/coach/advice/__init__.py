"""Say what went wrong in a student's code, where, and what to change.

Each module suggests corrections of one kind, and `errors.py` tries them and keeps one
that works. They mend spelling and punctuation only, and know nothing of the tasks.
"""
