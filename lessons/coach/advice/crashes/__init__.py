"""Explain an error that struck while the program ran, by the values that it had."""
