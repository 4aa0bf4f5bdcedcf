"""The teacher's window: follow a class, and mark it.

classes.py lists their classes, and screen.py is the one screen for a class. state/
knows what is on it and has no Tk, panes/ draw that, and forms/ ask the questions.
"""
