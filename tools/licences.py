"""The licence texts of all that an executable holds, gathered from the packages' own files.

python -m tools.licences

The native libraries' texts are kept in build/licences/. Most come from pygame-ce's source package.
Those that it lacks come from Debian's packages, so a build on another system needs that folder
from a Debian or Ubuntu machine.
"""

import io
import re
import shutil
import sys
import sysconfig
import tarfile
from collections.abc import Iterable
from importlib.metadata import distribution, version
from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent / "build" / "licences"

_INSTALLED = {
    "pygame-ce": "LGPL.txt",
    "font-source-sans-pro": "LICENSE.txt",
    "fontpkg-ibm-plex-mono": "LICENSE",
    "fontpkg-titan-one": "LICENSE",
    "xlsxwriter": "LICENSE.txt",
    "platformdirs": "LICENSE",
    "fasteners": "LICENSE",
    "msgspec": "LICENSE",
    "htpy": "LICENSE",
    "psutil": "LICENSE",
    **dict.fromkeys(("py-landlock", "pyseccomp") * (sys.platform == "linux"), "LICENSE"),
    "markupsafe": "LICENSE.txt",
    "typing-extensions": "LICENSE",
    "pyinstaller": "COPYING.txt",
}
_DEBIAN = {
    "harfbuzz": "libharfbuzz0b",
    "brotli": "libbrotli1",
    "xmp": "libxmp4",
    "wavpack": "libwavpack1",
    "sndfile": "libsndfile1",
    "ffi": "libffi8",
}
# How a library's name starts, if not as the name of its text does.
_COVERED_BY = {
    "ogg|vorbis": "ogg-vorbis",
    "sharpyuv": "webp",
    r"z\.": "zlib",
    "python|vcruntime|ucrtbase|api-ms-win": "Python",
}


def gather() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    stamp = FOLDER / f"pygame-ce-{version('pygame-ce')}"
    if not stamp.exists():
        _unpack_pygames()
        stamp.touch()
    for name, package in _DEBIAN.items():
        if (path := Path("/usr/share/doc", package, "copyright")).exists():
            shutil.copy(path, FOLDER / f"{name}.txt")


def _unpack_pygames() -> None:
    from unearth import PackageFinder  # pip would build the package before handing it over

    finder = PackageFinder(no_binary=["pygame-ce"])
    if not (source := finder.find_best_match(f"pygame-ce=={version('pygame-ce')}").best):
        sys.exit("licences: pygame-ce's source package was not found; is there a network?")
    content = finder.session.get(source.link.url).raise_for_status().content
    with tarfile.open(fileobj=io.BytesIO(content)) as archive:
        for member in archive:
            if found := re.search(r"/docs/licenses/LICENSE\.([\w-]+)\.txt$", member.name):
                (FOLDER / f"{found[1]}.txt").write_bytes(archive.extractfile(member).read())


def _paths() -> dict[str, Path]:
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    paths = {"Python": next(path for home in homes for path in home.glob("LICENSE*.txt"))}
    for package, name in _INSTALLED.items():
        files = distribution(package).files or []
        paths[package] = next(Path(file.locate()) for file in files if file.name == name)
    return paths | {path.stem: path for path in sorted(FOLDER.glob("*.txt"))}


def in_full() -> str:
    return "".join(
        f"\n===== {name} =====\n\n{path.read_text('utf-8', 'replace')}"
        for name, path in _paths().items()
    )


def lacking(binaries: Iterable[str], texts: Iterable[str] | None = None) -> list[str]:
    """The libraries that have no text. Python's own extension modules need none of their own."""
    names = list(_paths() if texts is None else texts)
    covered = [*map(re.escape, names), *(start for start, by in _COVERED_BY.items() if by in names)]
    return sorted(
        name
        for name in {Path(each).name for each in binaries}
        if not re.search(r"\.cpython-|\.abi3\.|\.pyd$", name)
        and not re.match(f"(lib)?({'|'.join(covered)})", name, re.IGNORECASE)
    )


if __name__ == "__main__":
    gather()
