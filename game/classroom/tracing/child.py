"""Running a program to watch it. Python is traced, and others only print."""

from collections.abc import Generator
from contextlib import closing
from pathlib import Path
from typing import IO

from game.classroom import crashes, exits, sources, starters
from game.classroom.computer import (
    Command,
    Computer,
    DoesNotCompile,
    MissingTool,
    ProcessEnd,
    scratch_folder,
)
from game.classroom.crashes import Crash
from game.classroom.limits import Limits, Reached
from game.classroom.sources import Sources
from game.classroom.tracing import backstop, tracer
from game.classroom.tracing.tracer import MOST_ERRORS, MOST_MEMORY, MOST_PRINTED, chunk, ending
from game.work import T, Work

_READ_AT_ONCE = 2**18  # bytes

Chunks = Generator[bytes, None, T]  # An empty piece means that nothing has come yet.


def record(computer: Computer, path: Path, level: str) -> Chunks[None]:
    """Yield the recording as it comes. Closing this ends the program."""
    with scratch_folder() as folder:
        try:
            program = sources.in_folder(path) if path.is_dir() else sources.around_file(path)
            limits = Limits(backstop.LONGEST_RUN, computer.is_confined, MOST_MEMORY >> 20)
            if program and program.language is sources.PYTHON:
                yield from _traced(computer, program, level.encode(), folder, limits)
            else:
                limits = limits._replace(seconds=backstop.LONGEST_SILENCE)
                yield from _untraced(computer, path, program, level.encode(), folder, limits)
        except MissingTool as error:
            yield ending("unstarted", str(error))
        except OSError as error:
            yield ending("unstarted", f"{path.name}: {error.strerror}")


def _quietly(work: Work[T]) -> Chunks[T]:
    with closing(work):
        while True:
            try:
                next(work)
            except StopIteration as end:
                result: T = end.value
                return result
            yield b""


def _traced(
    computer: Computer, program: Sources, level: bytes, folder: Path, limits: Limits
) -> Chunks[None]:
    python = yield from _quietly(computer.python())
    main = program.copied_to(folder / "run").main
    path = folder / "recording"
    script = Path(tracer.__file__).with_suffix(".py")
    given = starters.count_given(sources.read(main))
    command = python.with_script(script, str(main), str(path), str(program.main.parent), str(given))
    running = _quietly(computer.run(command, folder, level, limits, main.parent))
    clock = backstop.Backstop()
    path.touch()
    with path.open("rb", buffering=0) as file, closing(running):
        while True:
            try:
                next(running)
            except StopIteration as end:
                outcome: ProcessEnd = end.value
                break
            if piece := _read_on(file):
                clock.note_news()
            elif clock.is_reached:
                yield ending("time")
                return
            yield piece
        yield from iter(lambda: _read_on(file), b"")
    yield _ending_of(outcome, program, limits)  # Counts only if the tracer sent none.


def _read_on(file: IO[bytes]) -> bytes:
    file.seek(file.tell())  # Under Wine, a file that has once been at its end would stay there.
    return file.read(_READ_AT_ONCE)


def _untraced(
    computer: Computer,
    path: Path,
    program: Sources | None,
    level: bytes,
    folder: Path,
    limits: Limits,
) -> Chunks[None]:
    command = Command([str(path)], reads=(path,))
    home = own = folder / "run"
    own.mkdir()
    if program:
        text = "\n".join(sources.read(program.main).splitlines())
        yield chunk({"files": [[str(program.main), text]]})
        try:
            command = yield from _quietly(computer.build(program, folder / "built", limits))
        except DoesNotCompile as error:
            first = error.first_error
            yield ending("syntax", first, crashes.located(Crash(""), first, [program.main]).line)
            return
        main = program.copied_to(own).main
        command = command.with_main(main)
        home = main.parent
    outcome = yield from _quietly(computer.run(command, own, level, limits, home))
    said = [[0, len(outcome.output), outcome.errors[:MOST_ERRORS]]]
    yield chunk({"errors": said}, outcome.output[:MOST_PRINTED])
    is_flood = len(outcome.output) > MOST_PRINTED
    yield ending("output") if is_flood else _ending_of(outcome, program, limits)


def _ending_of(outcome: ProcessEnd, program: Sources | None, limits: Limits) -> bytes:
    if outcome.reached in (Reached.TIME, Reached.CLOCK):
        return ending("time")
    if outcome.reached is Reached.OUTPUT:
        return ending("output")
    if outcome.reached is Reached.BROWSER:
        return ending("browser", outcome.reached.in_words(limits))
    if outcome.reached:
        return ending("limit", outcome.reached.in_words(limits))
    if not exits.has_crashed(outcome, program):
        return ending("done")
    return ending("crash", str(exits.crash_of(outcome, program.files if program else [])))
