"""The rules of the games. Nothing here uses tkinter, a clock or a file."""
