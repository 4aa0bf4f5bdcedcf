"""A folder of students' work: which files are programs, whose they are, and the marks.

gather.py finds the programs. owners.py says whose they are, from downloads.py,
roster.py and matching.py. marking.py gives the points, versions.py finds the newest
file, and rows.py puts these together. Nothing here prints or saves.
"""
