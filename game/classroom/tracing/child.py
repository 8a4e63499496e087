"""Running a program for the desktop to watch. Python is traced, and others only print."""

from collections.abc import Generator
from contextlib import closing
from pathlib import Path
from typing import IO

from game.classroom import building, crashes, sources
from game.classroom.crashes import Crash
from game.classroom.running import Command, ProcessEnd, run, scratch_folder
from game.classroom.sources import Sources
from game.classroom.tracing import backstop, tracer
from game.classroom.tracing.tracer import MOST_PRINTED, chunk, ending
from game.work import T, Work

_READ_AT_ONCE = 2**18  # bytes

Chunks = Generator[bytes, None, T]  # An empty piece means that nothing has come yet.


def record(path: Path, level: str) -> Chunks[None]:
    """Yield the recording as it comes. Closing this ends the program."""
    with scratch_folder() as folder:
        try:
            program = sources.in_folder(path) if path.is_dir() else sources.around_file(path)
            if program and program.language is sources.PYTHON:
                yield from _traced(program, level.encode(), folder)
            else:
                yield from _untraced(path, program, level.encode(), folder)
        except building.MissingTool as error:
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


def _traced(program: Sources, level: bytes, folder: Path) -> Chunks[None]:
    words, variables = yield from _quietly(building.python())
    script = Path(tracer.__file__).with_suffix(".py")
    path = folder / "recording"
    command = Command([*words, str(script), str(program.main), str(path)], variables)
    running = _quietly(run(command, program.main.parent, level, backstop.LONGEST_RUN))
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
    yield _ending_of(outcome, program)  # Counts only if the tracer sent none.


def _read_on(file: IO[bytes]) -> bytes:
    file.seek(file.tell())  # Under Wine, a file that has once been at its end would stay there.
    return file.read(_READ_AT_ONCE)


def _untraced(path: Path, program: Sources | None, level: bytes, folder: Path) -> Chunks[None]:
    command = Command([str(path)])
    files = program.files if program else []
    if program:
        yield chunk(
            {"files": [[str(program.main), "\n".join(sources.read(program.main).splitlines())]]}
        )
        try:
            command = yield from _quietly(building.build(program, folder))
        except building.DoesNotCompile as error:
            first = error.first_error
            yield ending("syntax", first, crashes.located(Crash(""), first, files[:1]).line)
            return
    home = program.main.parent if program else path.parent
    outcome = yield from _quietly(run(command, home, level, backstop.LONGEST_SILENCE))
    yield chunk({}, outcome.output[:MOST_PRINTED])
    yield ending("output") if len(outcome.output) > MOST_PRINTED else _ending_of(outcome, program)


def _ending_of(outcome: ProcessEnd, program: Sources | None) -> bytes:
    if outcome.exit_code is None:
        return ending("output" if outcome.printed_too_much else "time")
    if not crashes.has_crashed(outcome, program):
        return ending("done")
    return ending("crash", str(crashes.crash_of(outcome, program.files if program else [])))
