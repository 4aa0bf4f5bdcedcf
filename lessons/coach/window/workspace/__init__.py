"""The screen where the work is done."""
