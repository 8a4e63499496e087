"""Opening the text files that people bring or ask for."""

import io
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, BinaryIO, TextIO

from game.i18n import _
from game.user_text import printable


class BadInput(Exception):
    """Names the source, the line if there is one, and what is allowed."""

    def __init__(self, source: str, problem: str, line: int | None = None) -> None:
        self.problem = problem
        if line is not None:
            self.problem = _("line {line}: {problem}").format(line=line, problem=problem)
        super().__init__(printable(f"{source}: {self.problem}" if source else self.problem))


def unreadable(source: str, error: OSError) -> BadInput:
    return BadInput(source, _("cannot be read ({reason})").format(reason=error.strerror))


@contextmanager
def opened(path: Path) -> Iterator[BinaryIO]:
    try:
        if path.is_dir():
            raise BadInput(str(path), _("is a folder; name a file in it"))
        with path.open("rb") as file:
            yield file
    except FileNotFoundError:
        raise BadInput(str(path), _("there is no such file")) from None
    except OSError as error:
        raise unreadable(str(path), error) from None


@contextmanager
def creating(name: str, mode: str) -> Iterator[IO[bytes]]:
    try:
        with Path(name).open(mode) as file:
            yield file
    except OSError as error:
        problem = _("cannot be written ({reason})").format(reason=error.strerror)
        raise BadInput(name, problem) from None


@contextmanager
def writing(name: str, spare: Iterable[str], encoding: str = "utf-8") -> Iterator[TextIO]:
    """Refuse to write over any of the `spare` files. Nothing is written unless the block ends."""
    path = Path(name)
    text = io.StringIO(newline="")
    for other in spare:
        with suppress(OSError, ValueError):
            if path.samefile(other):
                raise BadInput(name, _("is also an input, and would be lost; choose another name"))

    with creating(name, "ab"):
        pass  # A bad name is found out now, before the work.
    yield text
    with creating(name, "wb") as file:
        file.write(text.getvalue().encode(encoding, "backslashreplace"))
