"""How a program has ended, from its exit status and what it last said."""

import re
import signal
from collections.abc import Iterable
from pathlib import Path

from game import system
from game.classroom import sources
from game.classroom.computer import ProcessEnd
from game.classroom.crashes import ERROR_NAME, Crash, located
from game.i18n import _
from game.user_text import decoded

_PASCAL_PLACE = re.compile(r"line ([0-9]+) of (.+)")
_PASCAL_ERROR = re.compile(r"(?m)^(Runtime error [0-9]+|E[A-Z]\w+: .*)")
_NO_MODULE = re.compile(
    r"ModuleNotFoundError: No module named '(.+?)'|Cannot find (?:module|package) '(.+?)'"
    r"|_(tkinter)\.TclError|ModuleNotFoundError: The module '(.+?)'"
)


def has_crashed(outcome: ProcessEnd, program: sources.Sources | None) -> bool:
    """A program in C may well write its working to standard error, and end with any status."""
    is_c = program is not None and program.language is sources.C
    is_left_over = is_c and bool(outcome.output) and not system.is_crash(outcome.exit_code or 0)
    return (outcome.has_crashed and not is_left_over) or bool(_pascal_error(outcome))


def _pascal_error(outcome: ProcessEnd) -> re.Match[str] | None:
    """Pascal may report it on standard output."""
    said = decoded(outcome.output)[-2000:] + outcome.errors[-2000:]
    return _PASCAL_ERROR.search(said) if outcome.exit_code and "$0" in said else None


def missing_module(outcome: ProcessEnd) -> str:
    """Return the name of what the program has failed to import, if that is how it ended."""
    found = _NO_MODULE.search(outcome.errors[-2000:]) if outcome.exit_code else None
    return next(filter(None, found.groups())) if found else ""


def crash_of(outcome: ProcessEnd, files: Iterable[Path]) -> Crash:
    if error := _pascal_error(outcome):
        places = _PASCAL_PLACE.sub(r"\n\2:\1", error.string[error.end() :])
        return located(Crash(error[0][:300]), places, files)
    # Python ends a traceback with the cause, and Java begins one with it. The rest is indented.
    causes = [line for line in outcome.errors.splitlines() if line[:1].strip()]
    named = [line for line in causes if ERROR_NAME.search(line) or "what():" in line]
    is_python = any(line.startswith("Traceback") for line in causes)
    code = outcome.exit_code or 0
    how = _("Exit code {code}").format(code=code)
    if code < 0:
        how = signal.strsignal(-code) or how
    said = (causes[-1:] if is_python else named[:1]) or [": ".join([how, *causes[-1:]])]
    cause = said[0].removeprefix('Exception in thread "main" ').removeprefix("java.lang.")
    return located(Crash(cause[:300]), outcome.errors, files, is_innermost_last=is_python)


def is_parting(outcome: ProcessEnd) -> bool:
    """Return whether it chose to end, so that its last words on standard error are its own."""
    has_a_trace = re.search(r"(?m)^Traceback|^\s+at ", outcome.errors[-20_000:])
    return not (has_a_trace or system.is_crash(outcome.exit_code or 0))
