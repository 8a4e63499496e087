"""Unpacking zips, within limits."""

import unicodedata
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.classroom import sources
from game.i18n import _

_SAYS_UTF_8 = 0x800


class Unusable(Exception):
    """The message says why, and follows a file's name."""


class SizeLimit(NamedTuple):
    files: int
    megabytes: int

    def check(self, sizes: list[int]) -> None:
        if len(sizes) > self.files or sum(sizes) > self.megabytes * 2**20:
            problem = _("is too large; the limit is {files} files and {megabytes} MB")
            raise Unusable(problem.format(**self._asdict()))


def unzip(path: Path, target: Path, limit: SizeLimit, taken: list[int] | None = None) -> None:
    """`taken` has the sizes of files that count against the limit already. Raises Unusable.

    `zipfile` keeps names inside the target, makes no links, and stops at the stated size.
    """
    target.mkdir(parents=True, exist_ok=True)
    try:
        with zipfile.ZipFile(path) as archive:
            for member in archive.infolist():
                member.filename = _real_name(member)
            members = [each for each in archive.infolist() if _is_wanted(each)]
            limit.check([*(taken or []), *(each.file_size for each in members)])
            for member in members:
                archive.extract(member, target)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise Unusable(_("is not a zip that can be read ({reason})").format(reason=error)) from None


def _real_name(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & _SAYS_UTF_8:
        with suppress(UnicodeError):  # `zip -r` and macOS write UTF-8 without saying so.
            name = name.encode("cp437").decode()
    # Old Windows tools write backslashes, and macOS takes accents off their letters.
    return unicodedata.normalize("NFC", name.replace("\\", "/"))


def _is_wanted(member: zipfile.ZipInfo) -> bool:
    parts = [part for part in member.filename.split("/") if part.strip(".")]
    return bool(parts) and not any(map(sources.is_clutter, parts))
