"""A hand-in made ready to run, and run on one level in a scratch folder of its own."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game import system
from game.classroom import building, sources
from game.classroom.marking.hand_ins import HandIn
from game.classroom.running import MOST_OUTPUT, Command, ProcessEnd, run, scratch_folder
from game.classroom.sources import Sources
from game.formats.inputs import BadInput
from game.i18n import _
from game.work import Work


class Program(NamedTuple):
    path: Path  # Its main file.
    command: Command | None = None  # A move list has none.
    sources: Sources | None = None


class CannotRun(NamedTuple):
    verdict: str
    detail: str
    message: str = ""  # All that the compiler said.


def runner_from(text: str) -> list[str]:
    """Return the words of --run. A program runs elsewhere, so a relative path is made absolute."""
    try:
        first, *rest = system.split_command(text if "{}" in text else text + " {}")
    except ValueError:
        raise BadInput("--run", "has a quote that is not closed") from None
    if "{}" not in first:
        if not (found := shutil.which(first)):
            raise BadInput("--run", f"there is no program {first} on PATH")
        first = str(Path(found).absolute())
    return [first, *(str(Path(word).absolute()) if _is_a_path(word) else word for word in rest)]


def _is_a_path(word: str) -> bool:
    """The `run` of `go run` is none, even beside a folder of that name."""
    return bool(set(word) & set("./\\")) and os.path.exists(word)  # noqa: PTH110


def prepare(hand_in: HandIn, runner: list[str], folder: Path) -> Work[Program | CannotRun]:
    """What is compiled goes into `folder`."""
    path = hand_in.path
    if hand_in.problem:
        return CannotRun("missing", hand_in.problem)
    try:
        found = sources.in_folder(path) if path.is_dir() else sources.around_file(path)
        main = found.main if found else _only_file(path, may_be_any=bool(runner))
        if main and main.suffix.lower() == ".txt":
            return Program(main)
        if runner:
            target = main if main and hand_in.is_copy else path
            return Program(
                target, Command([each.replace("{}", str(target)) for each in runner]), found
            )
        if found:
            return Program(found.main, (yield from building.build(found, folder)), found)
    except building.MissingTool as error:
        return CannotRun("unmarked", str(error))
    except building.DoesNotCompile as error:
        detail = _("It does not compile: {error}").format(error=error.first_error)
        return CannotRun("uncompiled", detail, str(error))
    except OSError as error:
        return CannotRun("crashed", _did_not_start(error))
    if path.is_dir():
        names = ", ".join(each.name for each in sources.files_in(path)[:5]) or "–"
        words = _("There is no program in Python, Java, C, C++ or JavaScript. Files: {names}")
        return CannotRun("missing", words.format(names=names))
    return Program(path, Command([str(path)]))


def _only_file(path: Path, *, may_be_any: bool) -> Path | None:
    """A hand-in with no source code may be a list of moves, or a program for --run."""
    if not path.is_dir():
        return path
    files = [each for each in sources.files_in(path) if "readme" not in each.name.lower()]
    is_usable = len(files) == 1 and (may_be_any or files[0].suffix.lower() == ".txt")
    return files[0] if is_usable else None


def _did_not_start(error: OSError) -> str:
    words = _('It did not start ({reason}). Another language needs --run, as in "ruby {}".')
    return words.replace("{reason}", str(error.strerror))


def output_of(program: Program, level: bytes, seconds: float) -> Work[ProcessEnd | CannotRun]:
    """Its data files are copied for each run, so that no run can change what another reads."""
    try:
        if not program.command:
            with program.path.open("rb") as file:
                return ProcessEnd(file.read(MOST_OUTPUT), "", 0)
        with scratch_folder() as scratch:
            home = _copy_data(program.sources, scratch) if program.sources else scratch
            return (yield from run(program.command, home, level, seconds))
    except OSError as error:
        return CannotRun("crashed", _did_not_start(error))


def _copy_data(program: Sources, scratch: Path) -> Path:
    """Return the folder to run in. An IDE runs a program from above its `src` folder."""
    home = program.main.parent
    home = home.parent if home.name == "src" else home
    for path in program.files:
        if not sources.language_of(path):
            with suppress(ValueError):
                inner = program.main.parent if path.is_relative_to(program.main.parent) else home
                copy = scratch / path.relative_to(inner)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, copy)
    return scratch
