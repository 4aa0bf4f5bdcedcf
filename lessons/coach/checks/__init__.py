"""The checks of a task: finding them, and running one on a student's code."""
