"""Put the site together from what `build` has fetched and compiled: pack.py WORK_FOLDER SITE

Every file but the page, its manifest and its service worker has a hash of its content in its path.
So a page only ever loads the files of its own version, whatever a cache holds.
"""

import base64
import gzip
import hashlib
import html
import io
import json
import marshal
import os
import re
import shutil
import sys
from array import array
from importlib.util import MAGIC_NUMBER
from itertools import pairwise
from pathlib import Path
from string import Template
from zipfile import ZipFile, ZipInfo

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame
from notices import notices

from game import i18n
from game.folders import site_address
from game.web.page_texts import PAGE_TEXTS

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parent.parent
Files = dict[str, bytes]

# These parts of Python's library are for networks and other systems, or are slower twins.
LEFT_OUT_OF_THE_LIBRARY = re.compile(
    r"""encodings/(?!__init__|aliases|ascii|cp437|cp1252|latin_1|utf_|.*unicode_escape)
    | (_aix_support|_android_support|_apple_support|_ios_support|_osx_support|_pydatetime|_pydecimal
      |_pyio|_pyrepl|email|ftplib|http|imaplib|importlib/metadata|logging/(config|handlers)|mailbox
      |mimetypes|netrc|poplib|smtplib|socketserver|stringprep|urllib/(request|robotparser|response)
      |wsgiref|xmlrpc|asyncio/(windows_events|windows_utils|proactor_events|__main__))[./]""",
    re.VERBOSE,
)
# The game needs none of these, but a student's program may.
ONLY_FOR_STUDENTS = re.compile(
    r"""(argparse|bdb|cProfile|cmd|compileall|configparser|ctypes|doctest|getpass
      |modulefinder|multiprocessing|optparse|pdb|pickletools|plistlib|profile|pstats|pyclbr|pydoc
      |_strptime|concurrent/futures/process|fileinput|pickle|pprint|timeit
      |symtable|tabnanny|tarfile|trace|tracemalloc|unittest|wave|xml|zipapp|zoneinfo)[./]""",
    re.VERBOSE,
)
UNUSED_IN_PACKAGES = re.compile(
    r""".*\.(c|h|pyi|pyc|po|ico|icns|bmp|build|typed)$ | .*freesansbold | game/(cli|desktop)/
    | assets/(sounds/|notices|line_by_line|starters/\w+\.(cpp|java))
    | game/classroom/(confining/|building|local|meter|running|tools)
    | pygame/(__pyinstaller|__briefcase|_?camera|midi|_audio|threads|sprite|ftfont)""",
    re.VERBOSE,
)
# The page fetches these parts of the game when they are first needed. The first that matches wins.
PARTS = {
    "reports": re.compile(r"game/(classroom/marking/reporting|scenes/marking)/|assets/report"),
    "classroom": re.compile(
        r"""game/classroom/(?!__init__|sources|starters)
        | game/scenes/(course/|program/(?!__init__|choosing))
        | game/web/sandbox | assets/(assignments|course|starters)/""",
        re.VERBOSE,
    ),
    "game": re.compile(""),
}
RUN_AS_SCRIPTS = "game/classroom/tracing/tracer.py", "game/classroom/marking/launcher.py"


def files_in(folder: Path, prefix: str = "") -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def compiled(files: Files, unused: re.Pattern[str]) -> Files:
    """Bytecode starts several times faster than source."""
    kept = {}
    for name, data in files.items():
        if unused.match(name):
            continue
        if name.endswith(".py") and not name.startswith(("assets/", *RUN_AS_SCRIPTS)):
            code = compile(data, name, "exec", optimize=2)
            kept[f"{name}c"] = MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        else:
            kept[name] = data
    return kept


def packed(files: Files) -> bytes:
    """Return a line of JSON with each file's name and size, and then the files, all gzipped."""
    contents = json.dumps([[name, len(data)] for name, data in files.items()])
    return gzip.compress(b"".join([contents.encode(), b"\n", *files.values()]), mtime=0)


def library_files(work: Path) -> Files:
    with ZipFile(work / "src/pyodide/python_stdlib.zip") as source:
        files = {name: source.read(name) for name in source.namelist() if not name.endswith("/")}
    return compiled(files, LEFT_OUT_OF_THE_LIBRARY)


def standard_library(files: Files, *, for_students: bool) -> bytes:
    """One gzip over a zip with no compression is smaller, and quicker to import from."""
    archive = io.BytesIO()
    with ZipFile(archive, "w") as target:
        for name, data in files.items():
            if bool(ONLY_FOR_STUDENTS.match(name)) == for_students:
                target.writestr(ZipInfo(name), data)
    return gzip.compress(archive.getvalue(), mtime=0)


def the_game() -> dict[str, Files]:
    files = {}
    for folder in "game", "assets", "levels":
        files |= files_in(PROJECT / folder, f"{folder}/")
    parts: dict[str, Files] = {name: {} for name in PARTS}
    for name, data in compiled(files, UNUSED_IN_PACKAGES).items():
        parts[next(part for part, pattern in PARTS.items() if pattern.match(name))][name] = data
    return parts


def packages_for_reports(work: Path, library: Files) -> Files:
    sources = {
        name: data for name, data in files_in(work / "reports").items() if name.endswith(".py")
    }
    xml = {name: data for name, data in library.items() if name.startswith("xml/")}
    return compiled(sources, re.compile("bin/")) | xml


def its_packages(work: Path) -> Files:
    files = files_in(work / "src/pygame_ce/src_py", "pygame/")
    files |= files_in(work / "src/msgspec/src/msgspec", "msgspec/")
    for folder, module in ("pygame/", "base.so"), ("msgspec/", "_core.so"), ("", "page_pixels.so"):
        files[folder + module] = (work / module).read_bytes()
    weights = "Regular", "Semibold"
    for name in "__init__.py", *(f"files/SourceSansPro-{weight}.ttf" for weight in weights):
        path = f"font_source_sans_pro/{name}"
        files[path] = (work / "font" / path).read_bytes()
    for package, face in ("ibm_plex_mono", "IBMPlexMono"), ("titan_one", "TitanOne"):
        for name in "__init__.py", f"files/{face}-Regular.ttf":
            path = f"fontpkg_{package}/{name}"
            files[path] = (work / "font" / path).read_bytes()
    return compiled(files, UNUSED_IN_PACKAGES)


def the_sounds() -> Files:
    """A wave's steps from one 16-bit sample to the next compress better than the samples do."""
    files = {}
    for name, data in files_in(PROJECT / "assets/sounds").items():
        samples = array("H", data)
        steps = array("H", (after - before & 0xFFFF for before, after in pairwise([0, *samples])))
        files[name] = steps.tobytes()[::2] + steps.tobytes()[1::2]
    return files


def the_runtime(work: Path) -> Files:
    source = work / "src/pyodide"
    names = "pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm"
    lock = json.loads((source / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    files = {name: (source / name).read_bytes() for name in names}
    return files | {"pyodide-lock.json": json.dumps(lock).encode()}


def icon(side: int) -> bytes:
    """A phone cuts its own shape out of the icon, so the emblem keeps clear of the edge."""
    picture = pygame.Surface((side, side))
    picture.fill("#0b0d22")
    emblem = pygame.image.load_sized_svg(PROJECT / "assets/art/emblem.svg", (side * 0.72,) * 2)
    picture.blit(emblem, emblem.get_rect(center=picture.get_rect().center))
    file = io.BytesIO()
    pygame.image.save(picture, file, "icon.png")
    return file.getvalue()


def page_texts() -> dict[str, dict[str, str]]:
    texts = {}
    for language in i18n.LANGUAGES:
        i18n.use_language(language)
        texts[language] = {key: i18n._(words) for key, words in PAGE_TEXTS.items()}
    return texts


def digest(files: Files) -> str:
    return hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()[:10]


def site(work: Path) -> Files:
    pages = {name: data.decode() for name, data in files_in(HERE / "page").items()}
    library = library_files(work)
    game = the_game()
    game["reports"] |= packages_for_reports(work, library)
    groups = {
        "runtime": the_runtime(work),
        "library": {"library.pack": standard_library(library, for_students=False)},
        "students": {"students.pack": standard_library(library, for_students=True)},
        "packages": {"packages.pack": packed(its_packages(work))},
        **{part: {f"{part}.pack": packed(files)} for part, files in game.items()},
        "sounds": {"sounds.pack": packed(the_sounds())},
        "scripts": files_in(work / "scripts"),
        "editor": {"code_view.js": (work / "editor/bundle.js").read_bytes()},
        "pictures": {"title.jpg": (HERE / "title.jpg").read_bytes()},
        "icons": {f"icon-{side}.png": icon(side) for side in (192, 512)},
    }
    files = {}
    paths = {}
    for group, members in groups.items():
        for name, data in members.items():
            paths[name] = f"{group}-{digest(members)}/{name}"
            files[paths[name]] = data
    settings = {
        "files": {name: {"path": path, "size": len(files[path])} for name, path in paths.items()},
        "texts": page_texts(),
        "snapshot": digest(files),
    }
    address = site_address().removesuffix("index.html").rstrip("/")
    values = {
        "settings": json.dumps(settings, ensure_ascii=False),
        # A chat program wants the picture's whole address.
        "site": html.escape(f"{address}/") if address else "",
        "picture": paths["title.jpg"],
        "small_icon": paths["icon-192.png"],
        "large_icon": paths["icon-512.png"],
    }
    for name in "index.html", "manifest.json":
        files[name] = Template(pages[name]).substitute(values).encode()
    files["licences.txt"] = notices(work).encode()
    checksums = {
        path: "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
        for path, data in files.items()
    }
    release = json.dumps({"version": digest(files), "checksums": checksums}, indent=1)
    files["offline.js"] = pages["offline.js"].replace("$release", release).encode()
    return files


def main(work: str, folder: str) -> None:
    files = site(Path(work))
    shutil.rmtree(folder, ignore_errors=True)
    for name, data in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    print(f"{folder}: {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB")


if __name__ == "__main__":
    main(*sys.argv[1:])
