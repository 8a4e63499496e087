"""Running the same thing in the last release and in today's code."""

import os
import subprocess
import sys
import time
from functools import cache
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
LAST_RELEASE = "ec48d54"
# The system's own figure for a child would count its parent's memory too.
_TELL_MEMORY = "import atexit; atexit.register(lambda: print(open('/proc/self/status').read()))\n"


class Run(NamedTuple):
    output: str
    seconds: float
    megabytes: float  # This is the peak of resident memory.

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s, {self.megabytes:.0f} MB"


@cache
def checkout(commit: str) -> Path:
    folder = ROOT / "build" / "releases" / commit
    folder.mkdir(parents=True, exist_ok=True)
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder


def run_python(folder: Path, code: str, *arguments: str) -> Run:
    """Python finds `game` and `tools` in the folder that it is started in."""
    quiet = {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, "-c", _TELL_MEMORY + code, *arguments]
    began = time.perf_counter()
    printed = subprocess.check_output(command, cwd=folder, env=os.environ | quiet, text=True)
    seconds = time.perf_counter() - began
    output, _mark, status = printed.rpartition("VmHWM:")
    return Run(output.rpartition("Name:")[0], seconds, int(status.split()[0]) * 1024 / 10**6)


def run_game(folder: Path, *arguments: str) -> Run:
    return run_python(
        folder, "import runpy; runpy.run_module('game', run_name='__main__')", *arguments
    )
