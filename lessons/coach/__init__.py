"""What learn.py is made of."""

import sys
from pathlib import Path

KIT = Path(__file__).resolve().parents[2]

# The coach reads positions and borrows the games' look, so it imports from games/.
if str(KIT / "games") not in sys.path:
    sys.path.insert(1, str(KIT / "games"))

import bytecode  # noqa: E402, F401
