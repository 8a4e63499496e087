# PyInstaller's recipe. Run it through tools/build_executable.py, which prepares its inputs.
import sys
from argparse import ArgumentParser
from pathlib import Path

import font_source_sans_pro
import fontpkg_ibm_plex_mono
import fontpkg_titan_one

parser = ArgumentParser()
parser.add_argument("--onedir", action="store_true")
parser.add_argument("--prepared", type=Path, required=True)
parser.add_argument("--version", required=True)
options = parser.parse_args()

root, fonts = Path(SPECPATH).parent, Path(font_source_sans_pro.font_directory)
on_linux, on_mac, on_windows = (sys.platform == each for each in ("linux", "darwin", "win32"))
as_folder = options.onedir or on_mac  # a one-file .app is deprecated
icon = None if on_linux else str(options.prepared / ("icon.icns" if on_mac else "icon.ico"))

UNUSED_MODULES = """
    numpy setuptools pkg_resources distutils tkinter ssl _ssl _hashlib bz2 _bz2 lzma _lzma
    sqlite3 readline curses unittest pydoc doctest pdb asyncio multiprocessing
    _pydecimal tarfile
    email http xml.parsers _elementtree pyexpat _uuid urllib.request importlib.metadata
    pygame.tests pygame.examples pygame.docs pygame.camera pygame._camera pygame.midi pygame.pypm
    pygame.freetype pygame._freetype pygame.ftfont pygame._sdl2 pygame.gfxdraw
""".split()
# Linux has long since settled on UTF-8, so it can do without half a megabyte of other encodings.
if on_linux:
    UNUSED_MODULES += [f"_codecs_{each}" for each in ("cn", "hk", "iso2022", "jp", "kr", "tw")]
PYTHON_OPTIONS = [("X utf8", None, "OPTION")] if on_linux else []
# With no Python on PATH, the executable runs students' programs, which may import these.
FOR_STUDENTS = """
    __future__ abc array bisect collections copy csv dataclasses datetime decimal enum fileinput
    fractions functools heapq itertools json logging math operator pathlib pprint queue random re
    statistics string textwrap threading time typing
""".split()
# The command line finds these by name.
COMMANDS = [f"game.cli.{path.stem}" for path in (root / "game/cli").glob("[a-z]*.py")]
# Another process runs these, so they are needed as source.
SCRIPTS = [f"game/classroom/{each}.py" for each in ("tracing/tracer", "marking/launcher", "confining/probe")]
# An old copy of these would break a newer graphics driver or kernel; the system's own will do.
SYSTEM_LIBRARIES = "libstdc++.so", "libgcc_s.so", "libseccomp.so"
# The font is pygame's default, which is under the GPL and which the game never draws with.
UNUSED_FILES = ".po", "freesansbold.ttf"

analysis = Analysis(
    [str(root / "game" / "__main__.py")],
    pathex=[str(root)],
    datas=[
        (root / "assets", "game/assets"),
        (root / "levels", "game/levels"),
        (options.prepared / "notices_in_full.txt", "game/assets"),
        *((root / script, Path(script).parent) for script in SCRIPTS),
        (fontpkg_ibm_plex_mono.ROOT / "files/IBMPlexMono-Regular.ttf", "fontpkg_ibm_plex_mono/files"),
        (fontpkg_titan_one.ROOT / "files/TitanOne-Regular.ttf", "fontpkg_titan_one/files"),
        *(
            (fonts / f"SourceSansPro-{weight}.ttf", f"font_source_sans_pro/{fonts.name}")
            for weight in ("Regular", "Semibold")
        ),
    ],
    hiddenimports=FOR_STUDENTS + COMMANDS,
    excludes=UNUSED_MODULES,
    optimize=2,
)
binaries = [each for each in analysis.binaries if not each[0].startswith(SYSTEM_LIBRARIES)]
datas = [each for each in analysis.datas if not each[0].endswith(UNUSED_FILES)]

(options.prepared / "binaries.txt").write_text("\n".join(each[0] for each in binaries))
modules = PYZ(analysis.pure)

# PowerShell neither waits for a windowed program nor captures what it prints.
has_console = {"backtrack": on_linux} | ({"backtrack-cli": True} if on_windows else {})
programs = [
    EXE(
        modules,
        analysis.scripts,
        PYTHON_OPTIONS,
        *([] if as_folder else [binaries, datas]),
        exclude_binaries=as_folder,
        name=name,
        console=console,
        strip=on_linux,
        upx=False,
        icon=icon,
        version=str(options.prepared / "version.txt") if on_windows else None,
    )
    for name, console in has_console.items()
]
if as_folder:
    folder = COLLECT(*programs, binaries, datas, strip=on_linux, upx=False, name="backtrack-folder")
    if on_mac:
        BUNDLE(
            folder,
            name="backtrack.app",
            icon=icon,
            version=options.version,
            bundle_identifier="backtrack-arcade",
            info_plist={"NSHighResolutionCapable": True, "CFBundleDisplayName": "Backtrack Arcade"},
        )
