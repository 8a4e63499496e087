"""A program from Hand in has its student's name in its last line, as a file's name may be lost."""

import re
from collections.abc import Sequence
from pathlib import Path

from game.classroom import sources
from game.user_text import printable

LONGEST_NAME = 60
_SIGNATURE = re.compile(rf"\n# Handed in by: (\S.{{0,{LONGEST_NAME - 1}}}?)\s*\Z")


def signed(program: str, student: str) -> bytes:
    """The name comes last, so that line numbers stay, and Python looks for no encoding in it."""
    text = _SIGNATURE.sub("", program).rstrip()
    return f"{text}\n\n# Handed in by: {printable(student)}\n".encode(errors="replace")


def name_in(files: Sequence[Path]) -> str:
    """Return "" unless the hand-in is one signed file."""
    is_one = len(files) == 1 and sources.language_of(files[0]) is sources.PYTHON
    found = _SIGNATURE.search(sources.read(files[0])) if is_one else None
    return printable(found[1]) if found else ""
