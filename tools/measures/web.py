"""The site, in headless Chromium. Run packaging/web/build first."""

import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from game.folders import ASSETS
from tools.measures import Row
from tools.measures.releases import LAST_RELEASE, checkout

_SECONDS = 8  # Each scene is measured for so long, after as long again to settle.
_TURNS = 5
_A_MODEL_PLAYS = """
from game.play.arcade.autopilot import Autopilot
app.scene.steer = Autopilot(app.scene.game, "expert").tick
"""
_A_LESSON = "app.scene.teach()"
_AN_ENDING = """
from game.formats.catalog import Restoration
from game.scenes import places
app.go(places.Map("hanoi-lap"))
mills = app.scene.landscape
mills.state = Restoration((3,) * 6, has_ended=True)
def again_and_again():
    if not mills.is_under_way:
        mills.come_from(Restoration((3,) * 6))
    mills.tick()
app.scene.tick = again_and_again
"""
_A_WALK = """
import itertools
from game.scenes import places
app.go(places.Map("hanoi-lap"))
scene = app.scene
turns = itertools.cycle(["Left"] * 3 + ["Right"] * 3)
plain_tick = scene.tick
def keep_walking():
    plain_tick()
    if not scene.busy:
        scene.on_chord(next(turns))
scene.tick = keep_walking
"""
_A_MAP = """
app.scene.watch(app.scene.game.puzzle.solvers["naive"], lesson=True)
app.scene.panel.view = "map"
"""
_SCENES = {
    "Forge": ("#arcade=forge&seed=3", _A_MODEL_PLAYS),
    "Tide": ("#arcade=tide&seed=3", _A_MODEL_PLAYS),
    "The run": ("#arcade=run&seed=3", _A_MODEL_PLAYS),
    "Hanoi, solved": ("#play=hanoi-6", "app.scene.solve()"),
    "Hanoi's lesson": ("#play=hanoi-6", _A_LESSON),
    "The bishops' lesson": ("#play=bishops", _A_LESSON),
    "The maze's lesson": ("#play=maze-38", _A_LESSON),
    "A large maze, solved": (
        "#play=maze:width=301,height=301,generator=corridors",
        "app.scene.solve()",
    ),
    "The map of positions": ("#play=bishops", _A_MAP),
    "The journey's map": ("#play=hanoi-1", _A_WALK),
    "The mills' ending": ("#play=hanoi-1", _AN_ENDING),
}
# The gaps between the display's frames are what a player sees.
_GAPS = """seconds => new Promise((done) => {
  const times = [];
  const note = (time) => {
    times.push(time);
    if (time - times[0] < 1000 * seconds) requestAnimationFrame(note);
    else done(times.slice(1).map((each, index) => each - times[index]));
  };
  requestAnimationFrame(note);
})"""


@contextmanager
def _phone() -> Iterator[tuple]:
    from playwright.sync_api import sync_playwright

    from tools.browser import PHONE, Tab, chromium, serving

    with sync_playwright() as playwright, serving() as server:
        browser = chromium(playwright)
        yield Tab(browser.new_context(**PHONE), by_touch=True), server
        browser.close()


def site_size() -> Iterator[Row]:
    from tools.browser import download_sizes

    with _phone() as (tab, server):
        first, whole = download_sizes(tab.open(server.address), server)
    yield Row("Gzipped, before the first frame", f"{first:.2f} MB", "6.5 MB", first / 6.5)
    yield Row("Gzipped, all of it", f"{whole:.2f} MB", "9 MB", whole / 9)


_FIRST_FRAME = "performance.getEntriesByName('first frame')[0]?.startTime"


@cache
def _released_site() -> Path:
    folder = checkout(LAST_RELEASE)
    if not (folder / "dist/web").exists():
        subprocess.run([folder / "packaging/web/build"], check=True, capture_output=True)
    return folder / "dist/web"


def _seconds_to_start(folder: Path | None, slowed: int) -> tuple[float, float]:
    """Return those of a first visit, and of the best of three return visits."""
    with _phone() as (tab, server):
        server.folder = folder or server.folder
        server.types = server.types | {".mjs": "text/javascript"}  # The last release needs that.
        seconds = []
        for visit in range(4):
            tab.page.goto("about:blank")
            tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowed})
            tab.page.goto(server.address)
            seconds.append(
                tab.page.wait_for_function(_FIRST_FRAME, polling=200).json_value() / 1000
            )
            tab.wait(1 if visit else 10)  # The first visit leaves things for the next.
    return seconds[0], min(seconds[1:])


def site_start() -> Iterator[Row]:
    """The two sites take turns, so that a slow spell of the machine falls on both."""
    for slowed, how in (1, ""), (4, ", CPU slowed four times"):
        turns = [
            (_seconds_to_start(None, slowed), _seconds_to_start(_released_site(), slowed))
            for _turn in range(_TURNS)
        ]
        for visit, (what, most) in enumerate((("first", 1), ("return", 0.5))):
            ours = statistics.median(now[visit] for now, _before in turns)
            theirs = statistics.median(before[visit] for _now, before in turns)
            measured = f"{ours:.2f} s against {theirs:.2f} s, {ours / theirs:.2f}×"
            yield Row(f"A {what} visit{how}", measured, f"{most}×", ours / theirs / most)


def site_class() -> Iterator[Row]:
    """No two of the programs are the same, so each gets a Python of its own."""
    program = (ASSETS / "starters/working/maze.py").read_text()
    with _phone() as (tab, server), tempfile.TemporaryDirectory() as folder:
        tab.open(server.address + "#assignment=maze-any-route").press("ok")
        tab.page.evaluate("text => backtrack.editor.replace(text)", program)
        tab.wait(8)
        tab.tap(tab.place_of("check"))
        began = time.perf_counter()
        tab.until("app.scene.is_passed")
        seconds = time.perf_counter() - began
        yield Row("Check on 20 levels", f"{seconds:.1f} s", "3 s", seconds / 3)
        for number in range(30):
            Path(folder, f"{number}.py").write_text(f"{program}# {number}")
        tab.page.evaluate("location.hash = '#mark=maze-any-route'")
        with tab.page.expect_file_chooser() as chooser:
            tab.press("folder")
        began = time.perf_counter()
        chooser.value.set_files(folder)
        tab.until("app.scene.desk.everybody", seconds=600)
        seconds = time.perf_counter() - began
        assert tab.ask("{each.passed for each in app.scene.desk.everybody} == {20}")
        yield Row("Marking 30 students on 20 levels", f"{seconds:.0f} s", "120 s", seconds / 120)


def _frames(name: str, slowed: int) -> tuple[float, float, str]:
    """Return frames a second, the 99th percentile of their gaps in ms, and all that in words."""
    link, script = _SCENES[name]
    with _phone() as (tab, server):
        tab.open(server.address + link)
        tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowed})
        tab.run(script)
        tab.run("app.cabinet.dirty = True")
        tab.wait(_SECONDS)
        gaps = tab.page.evaluate(_GAPS, _SECONDS)
        assert tab.ask("app.busy")
        rate = 1000 / statistics.mean(gaps)
        slow = statistics.quantiles(gaps, n=100, method="inclusive")[98]
        density = tab.ask("game.canvas.density")
    return rate, slow, f"{rate:.0f} a second, {slow:.0f} ms, {density:g} pixels a point"


def site_frames() -> Iterator[Row]:
    for name in _SCENES:
        rate, _slow, words = _frames(name, 1)
        yield Row(name, words, "60 a second", 59.5 / rate)


def site_frames_slowed() -> Iterator[Row]:
    for name in "Forge", "Tide", "The journey's map", "The map of positions":
        rate, _slow, words = _frames(name, 4)
        yield Row(f"{name}, CPU slowed four times", words, "50 a second", 50 / rate)


def site_memory() -> Iterator[Row]:
    """It counts WebAssembly's memory, JavaScript's heap and buffers, and the canvas's pixels."""
    with _phone() as (tab, server):
        tab.open(server.address).press("more", "demo")
        most = 0.0
        for _look in range(60):
            tab.wait(10)
            heap = tab.devtools.send("Runtime.getHeapUsage")
            others = "backtrack.python._module.HEAPU8.length + 4 * canvas.width * canvas.height"
            used = heap["totalSize"] + heap["backingStorageSize"] + tab.page.evaluate(others)
            most = max(most, used / 1e6)
        tab.check()
    yield Row("Memory in ten minutes of the demo", f"{most:.0f} MB", "200 MB", most / 200)
