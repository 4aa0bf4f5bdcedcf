"""The `gridcade` command. The wheel carries this file as gridcade/__main__.py."""

import sys
from pathlib import Path


def main() -> None:
    """Run learn.py from the installed copy of the kit."""
    sys.path.insert(0, str(Path(__file__).resolve().parent / "lessons"))
    import learn

    sys.exit(learn.main())


if __name__ == "__main__":
    main()
