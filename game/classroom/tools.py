"""Finding this computer's compilers and interpreters, and what each needs to read."""

import json
import os
import shutil
import site
import sys
from contextlib import suppress
from pathlib import Path

from game import system
from game.classroom.computer import Command, MissingTool, scratch_folder
from game.classroom.confining.access import around_tool, parts_of
from game.classroom.limits import Limits
from game.classroom.running import run
from game.i18n import _
from game.work import Work

_ABOUT_PYTHON = """\
import json, site, sys
assert sys.version_info >= (3, 8)
print(json.dumps([sys.executable, sys.prefix, sys.base_prefix, site.getuserbase()]))"""

_pythons: dict[str, Command] = {}  # Each PATH has its own.


def find(language: str, *names: str) -> Command:
    """Return the first of some tools that is on PATH. Raises MissingTool."""
    if found := next(filter(None, map(shutil.which, names)), None):
        return command_for(Path(found))
    problem = _("There is no {tool} on PATH, so {language} programs cannot be run here.")
    raise MissingTool(problem.format(tool=names[0], language=language))


def command_for(tool: Path) -> Command:
    return Command([str(tool.absolute())], reads=around_tool(tool.absolute()))


def python() -> Work[Command]:
    """Return the first Python on PATH that works, or else the game's own.

    Each is asked where it really is. So the Windows Store's stub is found out, `py` gets no chance
    to obey a script's first line, and a version manager need not run confined.
    """
    path = os.environ.get("PATH", "")
    for found in filter(None, map(shutil.which, system.python_names())):
        if path not in _pythons:
            with suppress(OSError, ValueError), scratch_folder() as folder:
                asking = Command([found, "-c", _ABOUT_PYTHON])
                end = yield from run(asking, folder, b"", Limits(10, is_confined=False))
                _pythons[path] = _python_at(*json.loads(end.output))
    return _pythons.get(path) or own_python()


def _python_at(program: str, prefix: str, base_prefix: str, user_base: str) -> Command:
    """What the user has installed with `pip --user` is there for it too."""
    libraries = *parts_of(Path(prefix)), *parts_of(Path(base_prefix))
    own_packages = Path(user_base).glob("lib/python*")
    reads = *around_tool(Path(program)), *libraries, *own_packages
    return Command([program], {"PYTHONUSERBASE": user_base}, reads)


def own_python() -> Command:
    if not system.is_executable():
        return _python_at(sys.executable, sys.prefix, sys.base_prefix, site.getuserbase())
    # With these variables, the executable need not unpack itself again.
    unpacked = {
        name: value
        for name, value in os.environ.items()
        if name.startswith(("_PYI_", "LD_LIBRARY_PATH"))
    }
    reads = Path(sys.executable), Path(sys.prefix)
    return Command([sys.executable, system.RUN_PYTHON], unpacked, reads)
