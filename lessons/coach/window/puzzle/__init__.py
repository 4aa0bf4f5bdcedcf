"""Hint 3: a task's lines, to put in order and indent with the mouse or the keys."""
