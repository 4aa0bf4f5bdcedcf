"""Unpack a student's zip, so that nothing in it can land outside one folder."""

import re
import shutil
from contextlib import suppress
from pathlib import Path
from zipfile import ZipFile, ZipInfo

IS_UTF_8 = 0x800  # a flag, which macOS leaves out although its names are UTF-8


def parts_of(member: ZipInfo) -> list[str]:
    """Return a path in a zip as names that cannot lead out of a folder."""
    name = member.filename
    if not member.flag_bits & IS_UTF_8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode("utf-8")
    parts = re.split(r"[/\\]", re.sub(r'[<>:"|?*\0-\x1f]', "_", name))
    return [part.rstrip(". ") for part in parts if part.strip(". ")]


def unpack(archive: ZipFile, member: ZipInfo, folder: Path) -> None:
    path = folder.joinpath(*parts_of(member))
    if member.filename.endswith(("/", "\\")):
        return path.mkdir(parents=True, exist_ok=True)
    while path.exists() and path != folder:  # a zip may hold one name twice
        path = path.with_stem(f"{path.stem} (2)")
    with archive.open(member) as packed:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            shutil.copyfileobj(packed, file)
