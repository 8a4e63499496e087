"""From source files to a command that runs them. A compiler is confined just as its program is."""

import os
import re
from pathlib import Path

from game import folders
from game.classroom import sources, tools
from game.classroom.computer import MAIN, Command, DoesNotCompile, MissingTool, lacking
from game.classroom.limits import Limits
from game.classroom.running import run
from game.classroom.sources import CPP, JAVA, JAVASCRIPT, PASCAL, Sources
from game.i18n import _
from game.user_text import decoded
from game.work import Work

_COMPILING_SECONDS = 60
_COMPILING_MEGABYTES = 2048
_LONGEST_MESSAGE = 4000  # characters
_JAVA_OPTIONS = (
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
)
_HEAP_SHARE = 0.75  # Java and Node collect their garbage only once the heap is nearly full.
_PASCAL_DIALECTS = "-Mobjfpc", "-Mdelphi", "-Mtp"
_LACKING = re.compile(
    r"fatal error: '?([\w./+-]+)'?:? (?:No such file|file not found)"
    r"|error: package ([\w.]+) does not exist"
    r"|Can't find unit (\w+)"
)


def build(
    program: Sources, folder: Path, limits: Limits, *, finds_crashes: bool = False
) -> Work[Command]:
    """For any language but Python. What is compiled goes into `folder`, which is the compiler's.

    Raises MissingTool or DoesNotCompile.
    """
    heap = round(limits.megabytes * _HEAP_SHARE)
    if program.language is JAVASCRIPT:
        node = tools.find(JAVASCRIPT.name, "node", "nodejs")
        return node._replace(words=[*node.words, f"--max-old-space-size={heap}", MAIN])
    folder.mkdir(parents=True)
    compiling = _Compiling(
        folder, Limits(_COMPILING_SECONDS, limits.is_confined, _COMPILING_MEGABYTES)
    )
    if program.language is JAVA:
        return (yield from compiling.java(program, heap))
    copy = program.copied_to(folder / "source")
    if program.language is PASCAL:
        return (yield from compiling.pascal(copy))
    return (yield from compiling.c(copy, finds_crashes=finds_crashes))


class _Compiling:
    def __init__(self, folder: Path, limits: Limits) -> None:
        self._folder = folder
        self._limits = limits
        self._result = folder / "program.exe"

    def c(self, program: Sources, *, finds_crashes: bool) -> Work[Command]:
        is_cpp = program.language is CPP
        names = ("g++", "clang++", "c++") if is_cpp else ("gcc", "clang", "cc")
        compiler = tools.find(program.language.name, *names)
        unbuffering = self._folder / "line_by_line.c"
        unbuffering.write_bytes(folders.read(folders.ASSETS / "line_by_line.c"))
        home = program.main.parent
        files = [f"./{os.path.relpath(each, home)}" for each in (*program.code, unbuffering)]
        options = ["-g", "-fsanitize=address"] if finds_crashes else ["-O1"]
        options += ["-w", "-o", str(self._result), "-x", "c++" if is_cpp else "c"]
        yield from self._compile(compiler, [*options, *files, "-lm"], home)
        variables = {"ASAN_OPTIONS": "detect_leaks=0:handle_abort=1"}
        return self._executable(compiler)._replace(variables=variables)

    def pascal(self, program: Sources) -> Work[Command]:
        """Schools teach three dialects, and a file seldom says which it is in."""
        compiler = tools.find(PASCAL.name, "fpc")
        options = ["-v0", "-l-", "-ve", "-gl", f"-o{self._result}", f"./{program.main.name}"]
        errors = []
        for dialect in _PASCAL_DIALECTS:
            try:
                yield from self._compile(compiler, [dialect, *options], program.main.parent)
            except DoesNotCompile as error:
                errors.append(error)
            else:
                return self._executable(compiler)
        raise errors[0]

    def _executable(self, compiler: Command) -> Command:
        self._result.chmod(0o700)  # A confined linker cannot do this itself.
        return Command([str(self._result)], reads=(self._result, *compiler.reads))

    def java(self, program: Sources, heap: int) -> Work[Command]:
        """A file is copied under its public class's name, which a hand-in has often lost."""
        compiler = tools.find(JAVA.name, "javac")
        classes: dict[str, str] = {}
        for path in program.code:
            text = sources.read(path)
            file, name = _java_names(text, path.stem)
            if file not in classes:
                classes[file] = name
                (self._folder / file).write_text(text, "utf-8", newline="")
        options = [f"-J{each}" for each in _JAVA_OPTIONS]
        options += ["-encoding", "UTF-8", "-d", "."]
        yield from self._compile(compiler, [*options, *classes], self._folder)
        beside = Path(compiler.words[0]).resolve().with_stem("java")
        java = tools.find(JAVA.name, str(beside), "java")
        words = [*java.words, *_JAVA_OPTIONS, f"-Xmx{heap}m", "-cp", str(self._folder)]
        return Command([*words, next(iter(classes.values()))], reads=(self._folder, *java.reads))

    def _compile(self, compiler: Command, options: list[str], home: Path) -> Work[None]:
        # Its messages are matched below, so they have to be in English.
        command = Command([*compiler.words, *options], {"LANGUAGE": "en"}, compiler.reads)
        end = yield from run(command, self._folder, b"", self._limits, home)
        if end.exit_code == 0:
            return
        message = (end.errors + decoded(end.output)).strip()
        if found := _LACKING.search(message):
            raise MissingTool(lacking(next(filter(None, found.groups()))))
        if not re.search(r"\.\w+[:(][0-9]|[Uu]ndefined|multiple def|duplicate sym", message):
            reason = end.reached.in_words(self._limits) if end.reached else message[:200]
            problem = _("{tool} failed, and named no fault in the program: {reason}")
            raise MissingTool(problem.format(tool=Path(compiler.words[0]).name, reason=reason))
        raise DoesNotCompile(re.sub(r"(?m)^\./", "", message[:_LONGEST_MESSAGE]))


def _java_names(text: str, stem: str) -> tuple[str, str]:
    """Return the name that a file must have, and that of the class in which it begins."""
    code = re.sub(r"//.*|/\*(?s:.*?)\*/", "", text)
    public = re.search(r"(?m)^\s*public\s+(?:\w+\s+)?(?:class|interface|enum|record)\s+(\w+)", code)
    begins = JAVA.begins.search(code)
    outermost = re.findall(r"(?m)^(?:\w+ +)*class\s+(\w+)", code[: begins.end() if begins else 0])
    name = outermost[-1] if outermost else public[1] if public else stem
    package = re.search(r"\bpackage\s+([\w.]+)\s*;", code)
    file = f"{public[1] if public else re.sub(r'[^A-Za-z0-9]', '_', name)}.java"
    return file, f"{package[1]}.{name}" if package else name
