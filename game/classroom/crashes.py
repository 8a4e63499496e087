"""What a crash means: where it was, from what the program last said, and one plain sentence."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.classroom import sources
from game.i18n import N_, _

# How Python writes a place, and how Java, JavaScript and the compilers do.
_PLACE = re.compile(r'File "([^"\n]+)", line ([0-9]+)|([^\\/:(\n]{1,200}\.\w{1,4})[:(]([0-9]+)')
ERROR_NAME = re.compile(r"\b[A-Z]\w*(?:Error|Exception)\b")
TOO_DEEP = "Recursion|StackOverflow|call stack|error 202"
_MEANINGS = {
    "IndexError|OutOfBounds|out_of_range": N_("An index lies outside its list or string."),
    "KeyError": N_("That key is not in the dictionary."),
    "NameError|UnboundLocal|ReferenceError": N_("A name is used before it has a value."),
    "EOFError|NoSuchElement": N_("It reads more lines than the level has."),
    "ValueError|NumberFormat|InputMismatch": N_("A value does not have the form that is expected."),
    "TypeError|AttributeError|NullPointer": N_("A value is of the wrong kind, or is missing."),
    "ZeroDivision|Arithmetic": N_("It divides by zero."),
    "ModuleNotFound|ImportError": N_("It imports a module that is not here."),
    "FileNotFound": N_("It opens a file that is not here. The level comes on standard input."),
    TOO_DEEP: N_("Its recursion goes too deep."),
    "Memory|bad_alloc": N_("It has run out of memory."),
    "Segmentation|error 216|EAccessViolation": N_(
        "It reaches outside an array, or its recursion goes too deep."
    ),
    "IndentationError|TabError": N_(
        "The indentation is wrong. All lines of a block begin with the same spaces, and more "
        "of them than the line with the colon."
    ),
    "SyntaxError": N_("That line of code is not valid."),
}


class Crash(NamedTuple):
    cause: str  # In the program's own words, or the system's.
    file: str = ""
    line: int = 0
    code: str = ""  # The text of that line.

    @property
    def name(self) -> str:
        """The kind of error, such as IndexError."""
        named = ERROR_NAME.search(self.cause)
        return named[0] if named else self.cause.partition(":")[0]

    @property
    def is_waiting_for_a_key(self) -> bool:
        """After a right answer, this is only "Press Enter to close", and does no harm."""
        return self.name in ("EOFError", "NoSuchElementException")

    @property
    def meaning(self) -> str:
        kinds = (words for kind, words in _MEANINGS.items() if re.search(kind, self.cause))
        return _(next(kinds, ""))

    @property
    def in_plain_words(self) -> str:
        where = _("Line {line}:").format(line=self.line) if self.line else ""
        what = f"{self.meaning} ({self.cause})" if self.meaning else self.cause
        return f"{where} {what}".strip()

    def __str__(self) -> str:
        if not self.line:
            return self.cause
        return _("{file}, line of code {line}: {cause}").format(**self._asdict())


def located(
    crash: Crash, message: str, files: Iterable[Path], *, is_innermost_last: bool = False
) -> Crash:
    """Add the innermost place in a message that is in one of the student's own files."""
    own = {path.name: path for path in files}
    ends = message if len(message) < 20_000 else message[:10_000] + message[-10_000:]
    places = _PLACE.findall(ends)
    for python_file, python_line, file, line in places[::-1] if is_innermost_last else places:
        name = Path(python_file or file).name
        name = next((each for each in own if f" {name}".endswith(f" {each}")), name)
        if path := own.get(name) or _file_of_class(name, own.values()):
            number = int(python_line or line)
            code = ""
            with suppress(OSError, IndexError):
                code = sources.read(path).splitlines()[number - 1].strip()
            return crash._replace(file=path.name, line=number, code=code[:300])
    return crash


def _file_of_class(name: str, files: Iterable[Path]) -> Path | None:
    """Java names a file after its class, whatever the student called it."""
    declares = re.compile(rf"class\s+{re.escape(name.removesuffix('.java'))}\b")
    java = (each for each in files if name.endswith(".java") and each.suffix == ".java")
    return next((each for each in java if declares.search(sources.read(each))), None)
