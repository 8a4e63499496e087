"""Serves the built site, and plays it in a real browser, for the web tests and the benchmark."""

import gzip
import json
import shutil
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Playwright

SITE = Path(__file__).parent.parent / "dist" / "web"
SUB_PATH = "/some/where/"
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 3,
    "has_touch": True,
    "is_mobile": True,
}
_KNOWN_TO_EVERY_HOST = {".html": "text/html", ".js": "text/javascript", ".txt": "text/plain"}
Point = Sequence[float]


class Server(ThreadingHTTPServer):
    """It serves a folder under a sub-path, and knows few types of file, as a stock nginx does."""

    folder = SITE
    types = _KNOWN_TO_EVERY_HOST
    failing = ""  # A request with this in its path gets an error.

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.asked: dict[str, float] = {}  # Each path, with the time when it was first asked for.

    @property
    def address(self) -> str:
        return f"http://localhost:{self.server_port}{SUB_PATH}"


class _Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path: str) -> str:
        self.server.asked.setdefault(path, time.time())
        is_failing = self.server.failing and self.server.failing in path
        if is_failing or not path.startswith(SUB_PATH):
            return str(self.server.folder / "missing")
        self.directory = str(self.server.folder)
        return super().translate_path(path.removeprefix(SUB_PATH[:-1]))

    def guess_type(self, path: str) -> str:
        return self.server.types.get(Path(path).suffix, "application/octet-stream")

    def log_message(self, *arguments: object) -> None:
        pass


@contextmanager
def serving() -> Iterator[Server]:
    if not (SITE / "index.html").exists():
        raise FileNotFoundError("there is no site yet; run packaging/web/build")
    with Server() as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def chromium(playwright: Playwright) -> Browser:
    if not (program := shutil.which("chromium")):
        raise FileNotFoundError("chromium is not on the PATH")
    return playwright.chromium.launch(executable_path=program)


def download_sizes(tab: "Tab", server: Server) -> tuple[float, float]:
    """Return the gzipped megabytes that a tab asked for before its first frame, and of all
    that its service worker then keeps.
    """
    sizes = {path.name: len(gzip.compress(path.read_bytes())) / 1e6 for path in SITE.rglob("*.*")}
    mark = 'performance.timeOrigin + performance.getEntriesByName("python")[0].startTime'
    started = tab.page.evaluate(mark) / 1000
    asked = (Path(path).name for path, when in server.asked.items() if when < started)
    early = {"index.html", *asked} & sizes.keys()
    return sum(sizes[name] for name in early), sum(sizes.values()) - sizes["reports.pack"]


class Tab:
    """Input goes through the browser. Python is asked only where things are and what happened."""

    def __init__(self, context: BrowserContext, *, by_touch: bool) -> None:
        self.page = context.new_page()
        self.by_touch = by_touch
        self.devtools = context.new_cdp_session(self.page)
        self._fingers: dict[int, Point] = {}

    def open(self, address: str) -> "Tab":
        self.page.goto(address)
        return self.started()

    def reload(self) -> "Tab":
        self.page.reload()
        return self.started()

    def started(self) -> "Tab":
        self.page.wait_for_function(
            "performance.getEntriesByName('first frame').length || !retry.hidden", timeout=90_000
        )
        self.check()
        self.page.evaluate("backtrack.python.globals.set('game', backtrack.game)")
        self.run("import json; app = game.app")
        self.until("type(app.scene.dialog).__name__ != 'Waiting'")
        return self

    def check(self) -> None:
        if self.page.is_visible("#retry"):
            raise RuntimeError(self.page.inner_text("#cover"))

    def run(self, code: str) -> Any:
        return self.page.evaluate("code => backtrack.python.runPython(code)", code)

    def ask(self, expression: str) -> Any:
        return json.loads(self.run(f"json.dumps({expression})"))

    def until(self, expression: str, seconds: float = 30) -> None:
        test = "code => !retry.hidden || backtrack.python.runPython(code)"
        code = f"bool({expression})"
        self.page.wait_for_function(test, arg=code, timeout=seconds * 1000, polling=40)
        self.check()

    def until_it_resolves(self, script: str, seconds: float = 60) -> None:
        """Playwright's own waiting takes any promise for a yes."""
        for _look in range(round(seconds * 5)):
            if self.page.evaluate(script):
                return
            self.wait(0.2)
        raise TimeoutError(script)

    def wait(self, seconds: float) -> None:
        self.page.wait_for_timeout(seconds * 1000)

    def frames(self, count: int = 2) -> None:
        for _frame in range(count):
            self.page.evaluate("new Promise(requestAnimationFrame)")

    @property
    def screen(self) -> str:
        return self.ask("type(app.scene.dialog or app.scene).__name__")

    def words(self) -> str:
        self.run("page = app.scene.page(); app.overlay(page)")
        lines = "[w.setting.lines for w in page.widgets if getattr(w, 'setting', None)]"
        return "\n".join(" ".join(each) for each in self.ask(lines))

    def until_it_says(self, words: str) -> None:
        for _look in range(300):
            if words in self.words():
                return
            self.wait(0.05)
        raise TimeoutError(f"{words!r} is not in {self.words()!r}")

    def point(self, expression: str) -> Point:
        """Turn a place in the game's units into one on the page."""
        scale = "app.cabinet.canvas.scale / app.cabinet.canvas.density"
        x, y = self.ask(f"[each * {scale} for each in {expression}]")
        box = self.page.locator("canvas").bounding_box()
        return box["x"] + x, box["y"] + y

    def _touch(self, kind: str, fingers: dict[int, Point]) -> None:
        points = [{"id": number, "x": x, "y": y} for number, (x, y) in fingers.items()]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def hold(self, point: Point, finger: int = 0) -> None:
        if self.by_touch:
            self._fingers[finger] = point
            self._touch("touchStart", self._fingers)
        else:
            self.page.mouse.move(*point)
            self.page.mouse.down()

    def move(self, point: Point, finger: int = 0) -> None:
        if self.by_touch:
            self._fingers[finger] = point
            self._touch("touchMove", self._fingers)
        else:
            self.page.mouse.move(*point)

    def release(self, finger: int = 0) -> None:
        if self.by_touch:
            self._touch("touchEnd", {finger: self._fingers.pop(finger)})
        else:
            self.page.mouse.up()

    def tap(self, point: Point) -> None:
        self.hold(point)
        self.release()
        self.wait(0.09)

    def drag(self, start: Point, end: Point, steps: int = 4) -> None:
        self.hold(start)
        for step in range(1, steps + 1):
            self.move(
                [one + (other - one) * step / steps for one, other in zip(start, end, strict=True)]
            )
        self.release()

    def place_of(self, control_id: str) -> Point:
        """Return the middle of a control, once it has been scrolled into view."""
        self.until(f"not app.scene.deaf and app.scene.page().find({control_id!r})")
        self.run(f"found = app.scene.page().find({control_id!r})")
        self.run("found.scroll and found.scroll.reveal(found.rect); app.cabinet.page_changed()")
        return self.point(f"app.scene.page().find({control_id!r}).rect.center")

    def press(self, *control_ids: str) -> None:
        for control_id in control_ids:
            self.wait(0.4)  # Sooner, it would be the second half of a double click.
            self.tap(self.place_of(control_id))
            self.until("type(app.scene.dialog).__name__ != 'Waiting'")

    def play(self, move: str) -> None:
        self.run(f"gesture = app.scene.board.gesture({move!r})")
        self.drag(self.point("gesture[0]"), self.point("gesture[1]"))
        self.frames()

    def play_best_line(self, game: str = "app.scene.game") -> None:
        for move in self.ask(f"[move for move, _ in {game}.puzzle.best_line({game}.state)]"):
            self.play(move)

    def begin_the_forge(self) -> None:
        """Which moves are legal depends on the heap."""
        self.run("forge = app.scene.game")
        self.play(self.ask("next(forge.bench.moves(forge.stacks))[0]"))
        self.until("forge.begun")
