"""Import this first, so that the kit starts quickly even from a read-only drive.

Python keeps each module's bytecode beside it. Where it cannot, it compiles everything
at every start, unless it is given a folder on this computer to keep it in.
"""

import os
import sys


def can_be_kept_here() -> bool:
    """Find out by trying, for on Windows os.access says yes to a locked share."""
    folder = os.path.join(os.path.dirname(__file__), "__pycache__")
    probe = os.path.join(folder, f"probe-{os.getpid()}")
    try:
        os.makedirs(folder, exist_ok=True)
        open(probe, "wb").close()
        os.remove(probe)
    except OSError:
        return False
    return True


if not sys.pycache_prefix and not sys.dont_write_bytecode and not can_be_kept_here():
    variable = "LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME"
    caches = os.environ.get(variable) or os.path.expanduser("~/.cache")
    sys.pycache_prefix = os.path.join(caches, "gridcade", "bytecode")
