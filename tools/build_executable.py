"""Build the standalone executable in dist/, check its size, and try it.

python tools/build_executable.py [--onedir] [--release]
"""

import os
import shutil
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from game import __version__  # noqa: E402
from game.engine.drawing.theme import TEAL  # noqa: E402
from tools import bundle_inputs, licences  # noqa: E402

DIST = ROOT / "dist"
LARGEST = {"linux": 18_000_000, "win32": 21_000_000}  # bytes, as one file
PROGRAM = "backtrack.exe" if sys.platform == "win32" else "backtrack"
FOR_TEXT = "backtrack-cli.exe" if sys.platform == "win32" else PROGRAM
PARS = {"hanoi": 7, "bishops": 36, "maze-38": 114}
_KEPT_VARIABLES = "DISPLAY", "XAUTHORITY", "SYSTEMROOT", "TEMP", "TMP", "WINEPREFIX", "WINEDEBUG"


def build(onedir: bool, is_release: bool) -> tuple[Path, Path]:
    """Returns what was built, and the program's place relative to dist/."""
    with tempfile.TemporaryDirectory() as work:
        bundle_inputs.prepare(Path(work))
        command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"]
        command += ["--distpath", str(DIST), "--workpath", work]
        command += [str(ROOT / "packaging" / "backtrack.spec"), "--", "--prepared", work]
        subprocess.run([*command, "--version", __version__, *["--onedir"] * onedir], check=True)
        if lacking := licences.lacking(Path(work, "binaries.txt").read_text().splitlines()):
            problem = f"no licence text for {', '.join(lacking)}; see tools/licences.py"
            require(not is_release, problem)
            print(f"Do not pass this build on: {problem}")
    if sys.platform == "darwin":
        return DIST / "backtrack.app", Path("backtrack.app/Contents/MacOS/backtrack")
    if onedir:
        return DIST / "backtrack-folder", Path("backtrack-folder", PROGRAM)
    return DIST / PROGRAM, Path(PROGRAM)


def require(holds: object, problem: str) -> None:
    if not holds:
        sys.exit(f"build_executable: {problem}")


def try_out(built: Path, program: Path) -> None:
    import pygame

    environment = {name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ}
    environment |= {"PATH": "", "HOME": "", "SDL_AUDIODRIVER": "dummy"}
    if sys.platform == "linux" and "DISPLAY" not in environment:
        environment["SDL_VIDEODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory(prefix="class room żółć ") as name:
        folder = Path(name)
        if built.is_dir():
            shutil.copytree(built, folder / built.name, symlinks=True)
        else:
            for name in PROGRAM, FOR_TEXT:
                shutil.copy(built.with_name(name), folder)

        def run(*arguments: str, given: bytes = b"") -> bytes:
            name = PROGRAM if arguments[0] in ("demo", "play") else FOR_TEXT
            command = [str(folder / program.with_name(name)), *arguments]
            done = subprocess.run(
                command, input=given, cwd=folder, env=environment, capture_output=True, timeout=120
            )
            require(not done.returncode, f"{arguments} gave {done.returncode}: {done.stderr!r}")
            return done.stdout

        for level, par in PARS.items():
            moves = run("solve", level, "--solver", "shortest")
            require(len(moves.split()) == par, f"{level} was not solved in {par} moves")
            run("verify", level, "-", given=moves)
        require(__version__.encode() in run("--version"), "the version is missing")
        notices = run("--notices")
        for words in b"GNU LESSER GENERAL", b"Josh Coalson", b"Independent JPEG Group":
            require(words in notices, f"the notices lack {words.decode()}")
        (folder / "student.py").write_text("print('A to C' * int(input()))")
        python = getattr(sys, "_base_executable", sys.executable)
        grade = "grade", "student.py", "--level", "hanoi-1", "--timeout", "30"
        run(*grade, "--run", f'"{python}" {{}}')
        # There is no PATH here, so the executable has to be Python itself.
        (folder / "helper.py").write_text("import collections, heapq, queue, random, statistics")
        (folder / "student.py").write_text("import helper\nprint('A to C' * int(input()))\nexit()")
        run(*grade, "--report", "report")
        require((folder / "report" / "gradebook.xlsx").exists(), "there is no gradebook")
        run("assignment", "hanoi", "homework", "--lang", "de")
        watch = "play", "hanoi-1", "--program", "student.py"
        run(*watch, "--quit-after", "4", "--screenshot", "program.png")
        picture = pygame.image.load(folder / "program.png")
        corner = picture.subsurface(picture.width // 2, 0, picture.width // 2, picture.height // 10)
        is_teal = pygame.mask.from_threshold(corner, TEAL, (8, 8, 8)).count()
        require(is_teal, "the watched program is not said to have solved its level")
        run("demo", "--lang", "pl", "--quit-after", "3", "--screenshot", "demo.png")
        picture = pygame.transform.scale(pygame.image.load(folder / "demo.png"), (160, 90))
        colours = {tuple(picture.get_at((x, y))) for x in range(160) for y in range(90)}
        require(len(colours) > 200, "the demo's screenshot is not a real picture")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--onedir", action="store_true", help="a folder, which starts faster")
    parser.add_argument("--release", action="store_true", help="fail if a licence text is lacking")
    args = parser.parse_args()
    built, program = build(args.onedir, args.release)
    files = [
        path for path in (built, *built.rglob("*")) if path.is_file() and not path.is_symlink()
    ]
    size = sum(path.stat().st_size for path in files)
    print(f"{built.relative_to(ROOT)}: {size / 10**6:.1f} MB", flush=True)
    require(built.is_dir() or size <= LARGEST.get(sys.platform, size), "that is over the limit")
    try_out(built, program)
    print("It solved each puzzle, graded and watched a program, and ran the demo.")


if __name__ == "__main__":
    main()
