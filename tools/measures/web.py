"""The site, in headless Chromium. Run packaging/web/build first."""

import shutil
import statistics
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.measures import Row

_SECONDS = 8  # Each scene is measured for so long, after as long again to settle.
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
_EMPTY_PYODIDE = """<script type="module">
import { loadPyodide } from "./pyodide.js";
// The server, like some hosts, does not know WebAssembly's type.
const instantiate = WebAssembly.instantiateStreaming;
const typed = ({ body }) => new Response(body, { headers: { "Content-Type": "application/wasm" } });
WebAssembly.instantiateStreaming = async (file, imports) => instantiate(typed(await file), imports);
await loadPyodide();
performance.mark("first frame");
</script>"""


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
        first, whole = download_sizes(tab.open(server.address))
    yield Row("Gzipped, before the first frame", f"{first:.2f} MB", "6.5 MB", first / 6.5)
    yield Row("Gzipped, all of it", f"{whole:.2f} MB", "9 MB", whole / 9)


def _seconds_to_start(folder: Path | None) -> float:
    with _phone() as (tab, server):
        server.folder = folder or server.folder
        tab.page.goto(server.address)
        mark = "performance.getEntriesByName('first frame')[0]?.startTime"
        return tab.page.wait_for_function(mark, polling=200).json_value() / 1000


def site_start() -> Iterator[Row]:
    from tools.browser import SITE

    with tempfile.TemporaryDirectory() as folder:
        empty = shutil.copytree(SITE.parents[1] / "build/web/src/pyodide", Path(folder) / "empty")
        (empty / "pyodide.mjs").replace(empty / "pyodide.js")
        (empty / "index.html").write_text(_EMPTY_PYODIDE)
        theirs = _seconds_to_start(empty)
    ours = _seconds_to_start(None)
    measured = f"{ours:.2f} s against {theirs:.2f} s, {ours / theirs:.2f}×"
    yield Row("The first frame, against an empty Pyodide", measured, "1×", ours / theirs)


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
    for name in "Forge", "Tide":
        rate, slow, words = _frames(name, 4)
        yield Row(
            f"{name}, CPU slowed four times", words, "50, and 33 ms", max(50 / rate, slow / 33)
        )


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
