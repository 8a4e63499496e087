"""Where the game's own data and the player's files are."""

import io
import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from game.user_text import decoded

_PACKAGE = Path(__file__).resolve().parent


@cache
def shipped(name: str) -> Path:
    """Return a data folder: inside the package in a wheel or a bundle, beside it in a checkout."""
    inside = _PACKAGE / name
    return inside if inside.is_dir() else _PACKAGE.parent / name


ASSETS = shipped("assets")


_in_memory: dict[Path, bytes] = {}


def keep_in_memory(files: Iterable[Path]) -> None:
    _in_memory.update({file: file.read_bytes() for file in files})


def read(file: Path) -> bytes:
    """Return the content of a shipped file."""
    return _in_memory.get(file) or file.read_bytes()


def source(file: Path) -> Path | io.BytesIO:
    """Return something from which pygame can load a shipped file."""
    return io.BytesIO(_in_memory[file]) if file in _in_memory else file


def home() -> Path:
    """Return the folder for saves, settings, logs and the player's own levels."""
    if chosen := os.environ.get("BACKTRACK_HOME"):
        return Path(chosen)
    import platformdirs  # A browser has none, and always names its folder.

    return platformdirs.user_data_path("backtrack-arcade", appauthor=False)


def downloads() -> Path:
    """Return the folder for files that the player takes away or brings."""
    import platformdirs

    folder = platformdirs.user_downloads_path()
    return folder if folder.is_dir() else Path.home()


def site_address() -> str:
    """Return where the game is published, or "" if it is not."""
    lines = decoded(read(ASSETS / "site.txt")).splitlines()
    addresses = (line for line in lines if line.strip() and not line.startswith("#"))
    address = os.environ.get("BACKTRACK_SITE") or next(addresses, "")
    return address.strip().partition("#")[0]
