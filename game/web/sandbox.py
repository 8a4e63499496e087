"""A browser as the computer that runs students' programs. The page's side is in sandbox.js."""

import errno
import json
import secrets
from pathlib import Path
from typing import Any

from game.classroom.computer import SECRET, Command, Computer, MissingTool, ProcessEnd
from game.classroom.limits import MOST_DISK, MOST_OUTPUT, Limits, Reached
from game.classroom.sources import Sources
from game.formats.digest import digest
from game.formats.inputs import BadInput
from game.i18n import _
from game.saves.storage import Storage
from game.user_text import decoded
from game.work import WAITING, Work

SLOWER = 2.5  # Python takes about so many times as long here, and gets that much more time.


class SandboxComputer(Computer):
    counts_cpu_time = False

    def __init__(self, sandbox: Any, storage: Storage) -> None:
        self._sandbox = sandbox
        self._storage = storage
        sandbox.warmUp()

    def python(self) -> Work[Command]:
        yield 0.0
        return Command([])  # The first word is then the script.

    def build(
        self, program: Sources, folder: Path, limits: Limits, *, finds_crashes: bool = False
    ) -> Work[Command]:
        words = _("It is {language}, and only Python runs in a browser. The desktop game marks it.")
        raise MissingTool(words.format(language=program.language.name))

    def run(
        self, command: Command, folder: Path, given: bytes, limits: Limits, start_in: Path
    ) -> Work[ProcessEnd]:
        # A command names the files that it is to write, and only those come back from the sandbox.
        named = (Path(word) for word in command.words)
        followed = [each for each in named if each.parent == folder and not each.suffix]
        own = sorted({each for each in folder.rglob("*") if each.is_file()} - {*followed})
        for each in followed:
            each.touch()
        job = {
            "program": digest(repr([(each.name, each.read_bytes()) for each in own])).hex(),
            "words": command.words,
            "home": str(start_in),
            "given": given.decode(),
            "files": [str(each) for each in (*own, *command.reads)],
            "followed": list(map(str, followed)),
            "seconds": limits.seconds * SLOWER,
            "megabytes": limits.megabytes,
            "mostOutput": MOST_OUTPUT,
            "mostDisk": MOST_DISK,
        }
        run = self._sandbox.start(json.dumps(job))
        try:
            while not run.hasEnded:
                yield WAITING
        finally:
            run.stop()
        if run.failure:
            raise OSError(errno.EIO, run.failure)
        output, errors = (run.printed(stream).to_bytes() for stream in (1, 2))
        reached = Reached[run.reached] if run.reached else None
        return ProcessEnd(output, decoded(errors), None if reached else run.status, reached)

    def secret(self) -> bytes:
        try:
            if not self._storage.read(SECRET):
                self._storage.write(SECRET, secrets.token_hex(16).encode(), durable=True)
            return self._storage.read(SECRET) or b""
        except OSError as error:
            problem = _("cannot be read ({reason})").format(reason=error.strerror)
            raise BadInput(SECRET, problem) from None
