"""How a confined program is started on this system."""

import os
from collections.abc import Callable
from typing import NamedTuple

from game import system
from game.classroom.confining import macos
from game.classroom.confining.access import Access

_PASSED_ON = "PATH", "LANG", "LC_ALL", "LC_CTYPE", "LD_LIBRARY_PATH"


class CannotConfine(Exception):
    """The message says why not."""


class Launch(NamedTuple):
    words: list[str]
    environment: dict[str, str]
    prepare: Callable[[], None] | None = None  # The new process calls this first.


def unconfined(words: list[str]) -> Launch:
    return Launch(words, system.environment_for_others())


def confined(words: list[str], access: Access) -> Launch:
    """Raises CannotConfine."""
    ours = system.environment_for_others()
    environment = {name: ours[name] for name in _PASSED_ON if name in ours}
    environment |= dict.fromkeys(("HOME", "TMPDIR"), os.fspath(access.writable))
    if system.NAME == "darwin":
        return Launch(macos.wrapped(words, access), environment)
    if system.NAME != "linux":
        raise CannotConfine("this system has no means to")
    try:
        from game.classroom.confining import linux

        return Launch(words, environment, linux.confiner(access))
    except Exception as error:  # Each of the two libraries has errors of its own.
        raise CannotConfine(str(error)) from error
