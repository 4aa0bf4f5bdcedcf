"""The screen that asks a student about their own code."""
