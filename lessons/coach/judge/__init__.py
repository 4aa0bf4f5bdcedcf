"""Judge a file: `checker.py` asks, and `judging.py` answers from inside the sandbox."""
