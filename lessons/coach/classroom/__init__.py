"""A folder of students' work: which files are programs, whose they are, and the marks.

Start at classwork.py, which puts the rest together. gather.py finds the programs,
owners.py says whose they are, marking.py gives the points, and rows.py makes a row for
each student and course. markbook/ is the teacher's own folder. room/ is a class's.
"""
