"""The child process in which a student's code runs: start it, confine it, limit it.

The modules here are the parent's side. `inside/` is the child's side, and `hidden/`
keeps a program's windows off the screen. Every patch to Python or Tk is in those two.
"""
