"""Run a game for real: `running.py` starts it, and `launch.py` is its process."""
