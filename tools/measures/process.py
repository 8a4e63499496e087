"""The game as a process in a real window: start-up, CPU at rest, and memory. Linux only."""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.folders import ASSETS
from game.formats import catalog
from tools.measures import Row, best_time, ms

_GAME = sys.executable, "-m", "game"
_BARE = """import pygame
pygame.display.init()
window = pygame.Window(fullscreen_desktop=True, resizable=True, allow_high_dpi=True)
window.get_surface().fill("navy")
window.flip()"""
_TOUR = """import os, pathlib
from tools.driver import Driver
from tools.tour import tour
from tools.measures.process import memory
driver = Driver(pathlib.Path(os.environ["BACKTRACK_HOME"]), (1920, 1080))
driver.cabinet.audio.muted = False
driver.app.warm_up()
for screen in tour(driver):
    driver.wait(0.3)
print(memory("VmHWM"))"""
_WATCH = """import os, pathlib, sys, time
from tools.driver import Driver
from tools.measures.process import memory
driver = Driver(pathlib.Path(os.environ["BACKTRACK_HOME"]), (1920, 1080))
program = pathlib.Path(sys.argv[1])
scene = driver.program("maze-38", program)
before = scene.playback.replay
work_ahead = scene.work_ahead
def stop_when_shown(has_time):
    work_ahead(has_time)
    if not scene.runs.is_running and scene.playback.replay is not before:
        driver.cabinet.switch_off()
scene.work_ahead = stop_when_shown
program.write_text(program.read_text() + "# Saved again.")
began = time.perf_counter()
driver.app.spin()
print(time.perf_counter() - began, scene.playback.replay.last_step, memory("VmHWM"))"""
_STARTER = ASSETS / "starters" / "working" / "maze.py"
_SETTLE, _REST = 4, 5  # seconds


def memory(field: str = "VmRSS") -> float:
    """This process's resident memory, in MB."""
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) * 1024 / 10**6


def _environment(home: str) -> dict[str, str]:
    # Without a GPU, SDL would show each frame through software OpenGL.
    real = {"SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
    real["PYTHONDONTWRITEBYTECODE"] = ""  # a player's copy is not compiled anew at each start
    return os.environ | real | {"BACKTRACK_HOME": home, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}


def start_up() -> Iterator[Row]:
    """Medians, taken in turn. SDL waits 0.1 s for X11 on most starts, but not on the luckiest."""
    with tempfile.TemporaryDirectory() as home:

        def time_of(*command: str) -> float:
            return best_time(lambda: subprocess.run(command, env=_environment(home), check=True), 1)

        pairs = [
            (time_of(sys.executable, "-c", _BARE), time_of(*_GAME, "--quit-after", "0"))
            for _try in range(15)
        ]
    bare, ours = map(statistics.median, zip(*pairs, strict=True))
    measured = f"{ms(ours)}, {ours / bare:.2f}×"
    yield Row(
        "Start, one frame, and exit", measured, f"1.6× a bare window, {ms(bare)}", ours / bare / 1.6
    )


def _cpu_seconds(process: int) -> float:
    threads = Path(f"/proc/{process}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 10**9


def cpu_at_rest() -> Iterator[Row]:
    for what, arguments, keys in (
        ("left alone, clock running", ["play", "hanoi"], ["key", "a", "b"]),
        ("solver paused", ["play", "maze", "--solver", "backtrack"], ["key", "space"]),
        ("minimised", ["play", "hanoi"], ["getactivewindow", "windowminimize"]),
    ):
        with tempfile.TemporaryDirectory() as home:
            (Path(home) / "settings.json").write_text(json.dumps({"format": 1, "music": 0}))
            with subprocess.Popen([*_GAME, *arguments], env=_environment(home)) as game:
                time.sleep(_SETTLE / 2)
                subprocess.run(["xdotool", *keys], check=True)
                time.sleep(_SETTLE / 2)
                before = _cpu_seconds(game.pid)
                time.sleep(_REST)
                share = (_cpu_seconds(game.pid) - before) / _REST
                game.terminate()
        yield Row(f"CPU, {what}", f"{share:.1%}", "1.5%", share / 0.015)


def peak_memory() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as home:
        peak = float(subprocess.check_output([sys.executable, "-c", _TOUR], env=_environment(home)))
    yield Row("Peak memory after every screen, 1080p", f"{peak:.0f} MB", "130 MB", peak / 130)


def grading() -> Iterator[Row]:
    """Against the same programs, one after another, on levels that are printed beforehand."""
    mazes = [catalog.find(f"maze:walls=25,seed={seed}").puzzle.as_text() for seed in range(1, 21)]
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as home:
        programs = [shutil.copy(_STARTER, Path(folder, f"{number}.py")) for number in range(30)]
        quietly = partial(subprocess.run, capture_output=True, text=True, check=True)
        theirs = best_time(
            lambda: [
                quietly([sys.executable, each], input=maze) for each in programs for maze in mazes
            ],
            1,
        )
        options = "--class", folder, "--level", "maze:walls=25", "--seeds", "1-20"
        # It takes the first Python on PATH, and another may be much slower to start.
        same_python = {"PATH": str(Path(sys.executable).parent), "BACKTRACK_HOME": home}
        ours = best_time(lambda: quietly([*_GAME, "grade", *options], env=same_python), 1)
    measured = f"{ours:.1f} s, {ours / theirs:.2f}×"
    target = f"1.2× the programs, {theirs:.1f} s"
    yield Row("Grading 30 programs on 20 mazes", measured, target, ours / theirs / 1.2)


def tracing() -> Iterator[Row]:
    """The game's memory is counted at 1080p, while it holds the trace before and the new one."""
    with tempfile.TemporaryDirectory() as home:

        def watch(program: Path) -> list[float]:
            command = [sys.executable, "-c", _WATCH, program]
            printed = subprocess.check_output(command, env=_environment(home))
            return [float(each) for each in printed.split()]

        seconds, _steps, _peak = watch(Path(shutil.copy(_STARTER, home)))
        yield Row("From saving the maze starter to seeing it", ms(seconds), "1 s", seconds)
        endless = Path(home, "endless.py")
        endless.write_text("count = 0\nwhile True:\n    count += 1\n")
        _seconds, steps, peak = watch(endless)
    yield Row(f"Memory with a trace of {steps:,.0f} steps", f"{peak:.0f} MB", "150 MB", peak / 150)
