"""The desktop as the computer that runs students' programs."""

import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from game import folders, system
from game.classroom import building, running, sources, tools
from game.classroom.computer import MAIN, SECRET, Command, Computer, ProcessEnd
from game.classroom.limits import Limits
from game.classroom.sources import Sources
from game.formats.inputs import BadInput
from game.work import Work


class LocalComputer(Computer):
    def __init__(self, *, is_confined: bool) -> None:
        self.is_confined = is_confined
        self.cores = system.cores()

    def python(self) -> Work[Command]:
        return tools.python()

    def build(
        self, program: Sources, folder: Path, limits: Limits, *, finds_crashes: bool = False
    ) -> Work[Command]:
        return building.build(program, folder, limits, finds_crashes=finds_crashes)

    def run(
        self, command: Command, folder: Path, given: bytes, limits: Limits, start_in: Path
    ) -> Work[ProcessEnd]:
        return running.run(command, folder, given, limits, start_in)

    def secret(self) -> bytes:
        path = folders.home() / SECRET
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileExistsError):
                path.touch(0o600, exist_ok=False)
            if not path.read_bytes().strip():
                path.write_text(secrets.token_hex(16) + "\n")
            return path.read_bytes().strip()
        except OSError as error:
            problem = f"cannot keep the secret for unseen levels ({error.strerror})"
            raise BadInput(str(path), f"{problem}; set BACKTRACK_HOME to another folder") from None


def runner_from(text: str) -> Command:
    """Return the command of --run. It runs elsewhere, so a relative path is made absolute."""
    try:
        first, *rest = system.split_command(text if "{}" in text else text + " {}")
    except ValueError:
        raise BadInput("--run", "has a quote that is not closed") from None
    tool = Command([first])
    if "{}" not in first:
        if not (found := shutil.which(first)):
            raise BadInput("--run", f"there is no program {first} on PATH")
        tool = tools.command_for(Path(found))
    paths = {word: Path(word).absolute() for word in rest if _is_a_path(word)}
    words = [*tool.words, *(str(paths.get(word, word)) for word in rest)]
    return Command([each.replace("{}", MAIN) for each in words], {}, (*tool.reads, *paths.values()))


def _is_a_path(word: str) -> bool:
    """The `run` of `go run` is none, even beside a folder of that name."""
    return bool(set(word) & set("./\\")) and word.strip(".") != "" and sources.exists(Path(word))
