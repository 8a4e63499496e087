"""From source files to a command that runs them: finding the tools, and compiling once."""

import os
import re
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from game import system
from game.classroom import sources
from game.classroom.running import Command, run
from game.classroom.sources import CPP, JAVA, JAVASCRIPT, PYTHON, Sources
from game.i18n import _
from game.user_text import decoded
from game.work import Work

_COMPILING_SECONDS = 120
_LONGEST_MESSAGE = 4000  # characters
_WHERE_IS_PYTHON = "import sys; sys.version_info >= (3, 8) and print(sys.executable)"
_JAVA_OPTIONS = "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8"

_pythons: dict[str, Command] = {}  # Each PATH has its own.


class MissingTool(Exception):
    """This computer cannot run a language. The message names what it lacks."""


class DoesNotCompile(Exception):
    """The message is the compiler's."""

    @property
    def first_error(self) -> str:
        lines = str(self).splitlines() or [""]
        telling = (line for line in lines if re.search("error:|undefined ref|Fehler:", line))
        return next(telling, lines[0])[:300]


def _tool(language: str, *names: str) -> str:
    if found := next(filter(None, map(shutil.which, names)), None):
        return str(Path(found).absolute())
    problem = _("There is no {tool} on PATH, so {language} programs cannot be run here.")
    raise MissingTool(problem.format(tool=names[0], language=language))


def python() -> Work[Command]:
    """Return the first Python on PATH that works, or else the game's own.

    Each is asked where it really is. So the Windows Store's stub is found out, and `py` gets no
    chance to obey a script's first line.
    """
    path = os.environ.get("PATH", "")
    for found in filter(None, map(shutil.which, system.python_names())):
        if path not in _pythons:
            with suppress(OSError):
                asking = Command([found, "-c", _WHERE_IS_PYTHON])
                answer = (yield from run(asking, Path.cwd(), b"", 10)).output
                if os.path.isfile(program := decoded(answer).strip()):  # noqa: PTH113
                    _pythons[path] = Command([program])
    if path in _pythons:
        return _pythons[path]
    if system.is_executable():  # With our own variables, it need not unpack itself again.
        return Command([sys.executable, system.RUN_PYTHON], dict(os.environ))
    return Command([sys.executable])


def build(program: Sources, folder: Path, *, finds_crashes: bool = False) -> Work[Command]:
    """What is compiled goes into `folder`. Raises MissingTool or DoesNotCompile."""
    language = program.language
    if language is PYTHON:
        words, variables = yield from python()
        return Command([*words, str(program.main)], variables)
    if language is JAVASCRIPT:
        return Command([_tool(language.name, "node", "nodejs"), str(program.main)])
    folder.mkdir(parents=True, exist_ok=True)
    if language is JAVA:
        return (yield from _build_java(program, folder))
    compilers = ("g++", "clang++", "c++") if language is CPP else ("gcc", "clang", "cc")
    result = str(folder / "program.exe")
    options = ["-g", "-fsanitize=address"] if finds_crashes else ["-O1"]
    files = [f"./{os.path.relpath(each, program.main.parent)}" for each in program.code]
    kind = "c++" if language is CPP else "c"
    words = [_tool(language.name, *compilers), "-w", *options, "-o", result, "-x", kind, *files]
    yield from _compile([*words, "-lm"], program.main.parent)
    return Command([result], {"ASAN_OPTIONS": "detect_leaks=0:handle_abort=1"})


def _build_java(program: Sources, folder: Path) -> Work[Command]:
    """A file is copied under its public class's name, which a hand-in has often lost."""
    compiler = _tool(JAVA.name, "javac")
    classes: dict[str, str] = {}
    for path in program.code:
        text = sources.read(path)
        code = re.sub(r"//.*|/\*(?s:.*?)\*/", "", text)
        public = re.search(
            r"(?m)^\s*public\s+(?:\w+\s+)?(?:class|interface|enum|record)\s+(\w+)", code
        )
        begins = JAVA.begins.search(code)
        outermost = re.findall(
            r"(?m)^(?:\w+ +)*class\s+(\w+)", code[: begins.end() if begins else 0]
        )
        name = outermost[-1] if outermost else public[1] if public else path.stem
        package = re.search(r"\bpackage\s+([\w.]+)\s*;", code)
        file = f"{public[1] if public else re.sub(r'[^A-Za-z0-9]', '_', name)}.java"
        if file not in classes:
            classes[file] = f"{package[1]}.{name}" if package else name
            (folder / file).write_text(text, "utf-8", newline="")
    options = [f"-J{each}" for each in _JAVA_OPTIONS]
    yield from _compile([compiler, *options, "-encoding", "UTF-8", "-d", ".", *classes], folder)
    java = shutil.which("java", path=Path(compiler).resolve().parent) or _tool(JAVA.name, "java")
    return Command([java, *_JAVA_OPTIONS, "-cp", str(folder), next(iter(classes.values()))])


def _compile(words: list[str], folder: Path) -> Work[None]:
    outcome = yield from run(Command(words), folder, b"", _COMPILING_SECONDS)
    if outcome.exit_code != 0:
        message = outcome.errors + decoded(outcome.output)
        raise DoesNotCompile(re.sub(r"(?m)^\./", "", message.strip()[:_LONGEST_MESSAGE]))
