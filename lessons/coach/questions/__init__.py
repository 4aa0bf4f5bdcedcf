"""Questions about a function, whose answers are found by running it."""
