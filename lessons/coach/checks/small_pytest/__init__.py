"""The little of pytest that a first test file uses, for computers that lack it.

What it knows, it does as pytest does. It refuses everything else by name, so that a
test never has one verdict here and another under pytest.
"""
