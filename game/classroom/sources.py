"""A student's source files: their language, which is the main one, and what it needs beside it."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game import folders
from game.user_text import decoded

LARGEST_SOURCE = 2**20  # bytes
_MOST_BESIDE = 2000  # So many files of a folder are looked at.
_CLUTTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini", "venv", "site-packages"}
_MAIN_NAMES = re.compile(r"main|index|solver?|solution|program|l(ö|oe)sung", re.IGNORECASE)
_LATEST = re.compile(r"final|fertig|fixed|new|neu|nowy|v[2-9]", re.IGNORECASE)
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
LANGUAGES = PYTHON, JAVA, C, CPP, JAVASCRIPT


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


def language_of(path: Path) -> Language | None:
    return next((each for each in LANGUAGES if path.suffix.lower() in each.suffixes), None)


def read(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(LARGEST_SOURCE)
    return decoded(data)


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


def _mentions(text: str, path: Path) -> bool:
    name = path.stem if language_of(path) else path.name
    return name in text and bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text))


def _with_mentioned(main: Path, beside: Sequence[Path]) -> list[Path]:
    """Return a file, those that it names, and those that they name."""
    files = [main]
    for path in files:  # It grows as they are found.
        if language_of(path) or path.suffix.lower() in (".h", ".hpp"):
            text = read(path)
            files += [each for each in beside if each not in files and _mentions(text, each)]
    return files


def around_file(main: Path) -> Sources | None:
    """Its folder may hold anything, so only the files that it names belong to it."""
    if not (language := language_of(main)):
        return None
    beside: list[Path] = []
    with suppress(OSError):
        entries = sorted(main.parent.iterdir())[:_MOST_BESIDE]
        beside = [each for each in entries if each.is_file() and os.access(each, os.R_OK)]
    return Sources(language, main, _with_mentioned(main, beside))


def in_folder(folder: Path) -> Sources | None:
    """The main file is one that begins a program, and that no other file names."""
    files = files_in(folder)
    texts = {path: read(path) for path in files if language_of(path)}
    starters = {read(path).strip() for path in (folders.ASSETS / "starters").glob("*.*")}

    def rank(path: Path) -> tuple[bool, ...]:
        language = language_of(path)
        assert language
        begins = bool(language.begins.search(texts[path]))
        importers = (text for other, text in texts.items() if other != path)
        imports = re.compile(rf"(import|from|require)\b.*\b{re.escape(path.stem)}\b")
        is_test = "test" in path.stem.lower()
        is_imported = not language.needs_it and any(map(imports.search, importers))
        return (
            texts[path].replace("\r", "").strip() not in starters,
            not is_test,
            begins or not language.needs_it,
            not is_imported,
            begins,
            "node_modules" not in path.parts,
            bool(_LATEST.search(path.stem)),
            bool(_MAIN_NAMES.fullmatch(path.stem)),
        )

    main = max(texts, key=rank, default=None)
    if not (main and (language := language_of(main))):
        return None
    is_java = language is JAVA  # Two versions of a program would have the same classes.
    needed = _with_mentioned(main, files) if is_java else files
    data = [each for each in files if each not in needed and not language_of(each)]
    rivals = (each for each in texts if each != main and rank(each)[:-2] == rank(main)[:-2])
    return Sources(language, main, needed + data, tuple(rivals))
