"""The licence texts of all that the site holds, gathered from the packages' own files."""

from pathlib import Path

# A relative path is a pattern in the build's work folder.
_TEXTS = {
    "Pyodide": "/usr/share/common-licenses/MPL-2.0",
    "Python": "tools/lib/python3.13/LICENSE.txt",
    "Emscripten": "tools/lib/emscripten-*/LICENSE",
    "musl, in Pyodide": "tools/lib/emscripten-*/system/lib/libc/musl/COPYRIGHT",
    "libc++, in Pyodide": "tools/lib/emscripten-*/system/lib/libcxx/LICENSE.TXT",
    "libffi, in Pyodide": "/usr/share/doc/libffi8/copyright",
    "zlib, in Pyodide": "/usr/share/doc/zlib1g/copyright",
    "bzip2, in Pyodide": "/usr/share/doc/libbz2-1.0/copyright",
    "Expat, in Pyodide": "/usr/share/doc/libexpat1/copyright",
    "pygame-ce": "src/pygame_ce/docs/LGPL.txt",
    "SDL_gfx, in pygame-ce": "src/pygame_ce/docs/licenses/LICENSE.sdl_gfx.txt",
    "SDL": "src/libsdl2/LICENSE.txt",
    "SDL_image, with NanoSVG": "src/libsdl2-image/LICENSE.txt",
    "SDL_mixer": "src/libsdl2-mixer/LICENSE.txt",
    "SDL_ttf": "src/libsdl2-ttf/LICENSE.txt",
    "FreeType": "src/freetype/docs/FTL.TXT",
    "msgspec": "src/msgspec/LICENSE",
    "htpy": "reports/htpy-*/licenses/LICENSE*",
    "MarkupSafe": "reports/markupsafe-*/licenses/LICENSE*",
    "XlsxWriter": "reports/xlsxwriter-*/**/LICENSE*",
    "Source Sans Pro": "font/font_source_sans_pro/files/LICENSE.txt",
    "Titan One": "font/fontpkg_titan_one/LICENSE",
    "IBM Plex Mono": "font/fontpkg_ibm_plex_mono/LICENSE",
    "CodeMirror": "editor/node_modules/@codemirror/view/LICENSE",
    "Lezer, in CodeMirror": "editor/node_modules/@lezer/lr/LICENSE",
    "Lezer's grammar of Python": "editor/node_modules/@lezer/python/LICENSE",
    "style-mod, in CodeMirror": "editor/node_modules/style-mod/LICENSE",
    "w3c-keyname, in CodeMirror": "editor/node_modules/w3c-keyname/LICENSE",
    "crelt, in CodeMirror": "editor/node_modules/crelt/LICENSE",
    "find-cluster-break, in CodeMirror": "editor/node_modules/@marijn/find-cluster-break/LICENSE",
}
_OPENING = """Backtrack Arcade's site holds the software below.
packaging/web/build, in the game's source, names each package, its version and the changes made to
it. pygame-ce is a library of its own, pygame/base.so in packages.pack, which that script builds.
Portions of this software are copyright © The FreeType Project. All rights reserved.
"""


def notices(work: Path) -> str:
    parts = ["\ufeff" + _OPENING]  # The mark tells a browser the encoding.
    for name, pattern in _TEXTS.items():
        (path,) = [Path(pattern)] if pattern.startswith("/") else work.glob(pattern)
        parts.append(f"\n===== {name} =====\n\n{path.read_text('utf-8', 'replace')}")
    return "".join(parts)
