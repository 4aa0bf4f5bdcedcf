"""Ask the computer's own programs to show a page or a folder."""

import subprocess
import sys
import threading
import webbrowser
from pathlib import Path


def open_path(path: Path) -> None:
    """Open it by its path, as Windows misreads accents in a file: URL."""

    def launch() -> None:
        if sys.platform == "darwin":
            subprocess.run(["open", path])
        else:
            webbrowser.open(str(path))

    threading.Thread(target=launch, daemon=True).start()
