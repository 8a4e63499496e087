"""A student's source files: their language, which is the main one, and what it needs beside it."""

import os
import re
import shutil
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game import folders
from game.user_text import decoded

LARGEST_SOURCE = 2**20  # bytes
_MOST_BESIDE = 2000  # So many files of a folder are looked at.
_CLUTTER = {
    "__macosx",
    "__pycache__",
    "thumbs.db",
    "desktop.ini",
    "venv",
    "site-packages",
    "node_modules",
}
_MAIN_NAMES = re.compile(r"main|index|solver?|solution|program|l(ö|oe)sung", re.IGNORECASE)
_LATEST = re.compile(r"final|fertig|fixed|new|neu|nowy|v[2-9]", re.IGNORECASE)
_TEST_NAME = re.compile(r"(?<![A-Za-z])(?i:tests?|tester|testing)(?![a-z])|Test(s|er)?(?![a-z])")
_C_MAIN = re.compile(r"(?m)^\s*(\w+\s+)*main\s*\(")


class Language(NamedTuple):
    name: str
    suffixes: tuple[str, ...]
    begins: re.Pattern[str]  # A file in which the program begins has this.
    needs_it: bool = True  # If not, any file can be run.


PYTHON = Language("Python", (".py",), re.compile(r"input\(|stdin|__main__"), needs_it=False)
JAVA = Language("Java", (".java",), re.compile(r"\bvoid\s+main\s*\("))
C = Language("C", (".c",), _C_MAIN)
CPP = Language("C++", (".cpp", ".cc", ".cxx", ".c++"), _C_MAIN)
JAVASCRIPT = Language(
    "JavaScript", (".js", ".mjs", ".cjs"), re.compile(r"stdin|readFileSync|readline"), False
)
PASCAL = Language(
    "Pascal",
    (".pas", ".pp", ".dpr", ".lpr"),
    re.compile(r"(?ims)\A(?!.*^\s*implementation\b).*\bend\s*\."),
)
LANGUAGES = PYTHON, JAVA, C, CPP, JAVASCRIPT, PASCAL


class Sources(NamedTuple):
    language: Language
    main: Path
    files: list[Path]  # All the files that it may need, the main one included.
    rivals: tuple[Path, ...] = ()  # These might just as well be the main one.

    @property
    def code(self) -> list[Path]:
        """The files to compile: the main one, and those that are no programs of their own."""
        others = (each for each in self.files if language_of(each) is self.language)
        parts = (each for each in others if each != self.main)
        begins = self.language.begins
        is_java = self.language is JAVA  # There any class may have a main method.
        return [self.main, *(each for each in parts if is_java or not begins.search(read(each)))]

    def copied_to(self, folder: Path) -> "Sources":
        """Return a copy for one run, so that no run can change what another reads."""
        root = Path(os.path.commonpath([each.parent for each in self.files]))
        copies = {each: folder / each.relative_to(root) for each in self.files}
        for path, copy in copies.items():
            copy_file(path, copy)
        home = copies[self.main].parent
        if home.name == "src":  # An IDE runs a program from above that folder.
            for copy in copies.values():
                is_above = copy.is_relative_to(home.parent) and not copy.is_relative_to(home)
                if is_above and not (inner := home / copy.relative_to(home.parent)).exists():
                    copy_file(copy, inner)
        return Sources(self.language, copies[self.main], list(copies.values()))


def copy_file(path: Path, copy: Path) -> None:
    copy.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(path, copy)
    copy.chmod(copy.stat().st_mode | 0o600)


def language_of(path: Path) -> Language | None:
    return next((each for each in LANGUAGES if path.suffix.lower() in each.suffixes), None)


def read(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(LARGEST_SOURCE)
    return decoded(data)


def exists(path: Path) -> bool:
    """`Path.exists` would raise an error for a name that is too long."""
    return os.path.exists(path)  # noqa: PTH110


def is_clutter(name: str) -> bool:
    return name.startswith(".") or name.lower() in _CLUTTER


def files_in(folder: Path) -> list[Path]:
    """Return the files, the outermost first. A link may lead anywhere, so it is left out."""
    found = []
    for place, inner_folders, names in os.walk(folder):
        inner_folders[:] = sorted(name for name in inner_folders if not is_clutter(name))
        found += [Path(place, name) for name in sorted(names) if not is_clutter(name)]
    files = (each for each in found if each.is_file() and not each.is_symlink())
    return sorted(files, key=lambda each: len(each.parts))


def is_a_starter(text: str) -> bool:
    return text.replace("\r", "").strip() in _starters()


@cache
def _starters() -> set[str]:
    return {read(path).strip() for path in (folders.ASSETS / "starters").glob("*.*")}


def mentions(text: str, path: Path, suffix: str | None = None) -> bool:
    """Code names other code without its suffix. That of an unknown language may be given."""
    name = path.stem if language_of(path) or path.suffix == suffix else path.name
    if language_of(path) is PASCAL:
        name = name.lower()
        text = text.lower()
    return name in text and bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text))


def _entries(folder: Path) -> list[Path]:
    with suppress(OSError):
        entries = sorted(folder.iterdir())[:_MOST_BESIDE]
        return [each for each in entries if not is_clutter(each.name) and os.access(each, os.R_OK)]
    return []


def _with_mentioned(main: Path, beside: Sequence[Path]) -> list[Path]:
    """Return a file, those that it names, and those that they name. A folder is looked into."""
    files = [main]
    known = list(beside)
    for path in files:  # Both lists grow as they are gone through.
        if language_of(path) or path.suffix.lower() in (".h", ".hpp", main.suffix):
            text = read(path)
            for each in known:
                is_its_package = each.name == "__init__.py" and each.parent != main.parent
                if each in files or not (
                    is_its_package or mentions(text, each, main.suffix or None)
                ):
                    continue
                if each.is_file():
                    files.append(each)
                elif not each.is_symlink():
                    known += [inner for inner in _entries(each) if inner not in known]
    return files


def files_around(main: Path) -> list[Path]:
    """Its folder may hold anything, so only the files that it names belong to it."""
    is_a_list = main.suffix.lower() == ".txt"
    return [main] if is_a_list else _with_mentioned(main, _entries(main.parent))


def around_file(main: Path) -> Sources | None:
    language = language_of(main)
    return Sources(language, main, files_around(main)) if language else None


def used_by(program: Sources) -> list[Path]:
    return _with_mentioned(program.main, program.files)


def in_folder(folder: Path, chosen: Path | None = None) -> Sources | None:
    """Unless it is chosen, the main file is one that begins a program, and that no other names."""
    files = files_in(folder)
    if chosen:
        language = language_of(chosen)
        return (
            Sources(language, chosen, list(dict.fromkeys([chosen, *files]))) if language else None
        )
    texts = {path: read(path) for path in files if language_of(path)}
    in_use = {path: text for path, text in texts.items() if not _TEST_NAME.search(path.stem)}

    def rank(path: Path) -> tuple[bool, ...]:
        language = language_of(path)
        assert language
        begins = bool(language.begins.search(texts[path]))
        importers = (text for other, text in in_use.items() if other != path)
        imports = re.compile(rf"(import|from|require)\b.*\b{re.escape(path.stem)}\b")
        is_test = bool(_TEST_NAME.search(path.stem))
        is_imported = not language.needs_it and any(map(imports.search, importers))
        return (
            not is_a_starter(texts[path]),
            begins or not language.needs_it,
            not is_test,
            not is_imported,
            begins,
            bool(_LATEST.search(path.stem)),
            bool(_MAIN_NAMES.fullmatch(path.stem)),
        )

    main = max(texts, key=rank, default=None)
    if not (main and (language := language_of(main))):
        return None
    is_java = language is JAVA  # Two versions of a program would have the same classes.
    needed = _with_mentioned(main, files) if is_java else files
    data = [each for each in files if each not in needed and not language_of(each)]
    best = rank(main)
    # A name is a poor guide, so a file that only its name ranks lower is a rival.
    rivals = (each for each in texts if texts[each] != texts[main] and rank(each)[:-2] == best[:-2])
    return Sources(language, main, needed + data, tuple(rivals))
