"""A hand-in made ready to run, and run on one level in a scratch folder of its own."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game import system
from game.classroom import sources
from game.classroom.computer import (
    MAIN,
    Command,
    Computer,
    DoesNotCompile,
    MissingTool,
    ProcessEnd,
    scratch_folder,
)
from game.classroom.limits import MOST_OUTPUT, Limits
from game.classroom.marking.intake.hand_ins import HandIn
from game.classroom.sources import Sources
from game.i18n import _
from game.user_text import decoded, printable
from game.work import Work

_LAUNCHER = Path(__file__).with_name("launcher.py")
_DOCUMENTS = ".doc", ".docx", ".odt", ".rtf", ".pages", ".pdf", ".png", ".jpg", ".jpeg", ".heic"


class Program(NamedTuple):
    path: Path  # Its main file, or with --run perhaps its folder.
    command: Command | None = None  # A move list has none.
    sources: Sources | None = None
    is_launched: bool = False  # It runs through our launcher, which can see its recursion.


class CannotRun(NamedTuple):
    verdict: str
    detail: str
    message: str = ""  # All that the compiler said.


def prepare(
    computer: Computer, hand_in: HandIn, runner: Command | None, folder: Path, limits: Limits
) -> Work[Program | CannotRun]:
    """What is compiled goes into `folder`."""
    if hand_in.problem:
        return CannotRun("unmarked", hand_in.problem)
    files = sources.files_in(hand_in.folder)
    work = [each for each in files if "readme" not in each.name.lower()]
    work = [each for each in work if each not in hand_in.extracted.values()]
    found = sources.in_folder(hand_in.folder, hand_in.main)
    main = found.main if found else hand_in.main or (work[0] if len(work) == 1 else None)
    if main and main.suffix.lower() == ".txt":
        return Program(main)
    if runner and work:
        is_whole_folder = hand_in.named and not hand_in.main
        return Program(hand_in.folder if is_whole_folder or not main else main, runner, found)
    if found:
        return (yield from _built(computer, found, folder, limits))
    if hand_in.main and system.can_be_run(hand_in.main):
        return Program(hand_in.main, Command([MAIN]))
    names = ", ".join(each.name for each in (work or files)[:5])
    if work and all(each.suffix.lower() in _DOCUMENTS for each in work):
        words = _("It is a document or a picture: {names}. Ask for the source file.")
        return CannotRun("unmarked", words.format(names=names))
    if work:
        words = _(
            'No file is in a language that is known here: {names}. Try --run, as in "ruby {}".'
        )
        return CannotRun("unmarked", words.replace("{names}", names))
    if hand_in.doubts:
        return CannotRun("unmarked", hand_in.doubts[0])
    detail = _("There is no program. Files: {names}") if files else _("Nothing was handed in.")
    return CannotRun("missing", detail.format(names=names))


def _built(
    computer: Computer, found: Sources, folder: Path, limits: Limits
) -> Work[Program | CannotRun]:
    try:
        if found.language is sources.PYTHON:
            python = yield from computer.python()
            return Program(found.main, python.with_script(_LAUNCHER, MAIN), found, is_launched=True)
        return Program(found.main, (yield from computer.build(found, folder, limits)), found)
    except MissingTool as error:
        return CannotRun("unmarked", str(error))
    except DoesNotCompile as error:
        detail = _("It does not compile: {error}").format(error=error.first_error)
        return CannotRun("uncompiled", detail, str(error))
    except OSError as error:
        return did_not_start(error.strerror)


def did_not_start(reason: str | None) -> CannotRun:
    return CannotRun("unmarked", _("It could not be started: {reason}").format(reason=reason))


def output_of(
    computer: Computer, program: Program, level: bytes, limits: Limits
) -> Work[ProcessEnd | CannotRun]:
    try:
        if not program.command:
            with program.path.open("rb") as file:
                return ProcessEnd(file.read(MOST_OUTPUT), "", 0)
        with scratch_folder() as scratch:
            return (yield from _run_a_copy(computer, program, scratch, level, limits))
    except OSError as error:
        return did_not_start(error.strerror)


def recursion_of(
    computer: Computer, program: Program, level: bytes, limits: Limits
) -> Work[tuple[int, str] | None]:
    """Return the most calls of one function under way at once, and its name, if that is known."""
    assert program.command
    with suppress(OSError, ValueError), scratch_folder() as scratch:
        record = scratch / ".recursion"
        command = program.command._replace(words=[*program.command.words, str(record)])
        end = yield from _run_a_copy(
            computer, program._replace(command=command), scratch, level, limits
        )
        with record.open("rb") as file:
            depth, name = decoded(file.readline(100)).split()
        return None if int(depth) == 1 and end.reached else (int(depth), printable(name))
    return None


def _run_a_copy(
    computer: Computer, program: Program, scratch: Path, level: bytes, limits: Limits
) -> Work[ProcessEnd]:
    assert program.command
    if program.sources and program.path.is_file():
        main = program.sources.copied_to(scratch).main
    else:
        folder = program.path if program.path.is_dir() else program.path.parent
        for path in sources.files_in(folder):
            sources.copy_file(path, scratch / path.relative_to(folder))
        main = scratch / program.path.relative_to(folder)
    home = main if main.is_dir() else main.parent
    return (yield from computer.run(program.command.with_main(main), scratch, level, limits, home))
