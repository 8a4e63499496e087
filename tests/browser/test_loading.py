"""Loading, failing to, working offline, and updating."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pygame
import pytest

from tools.browser import download_sizes

ROOT = Path(__file__).parent.parent.parent


def until_kept(tab):
    tab.page.wait_for_function("navigator.serviceWorker.controller")


def test_the_download_is_within_its_limits(device, server):
    before_first_frame, whole = download_sizes(device().open(), server)
    assert 5 < before_first_frame <= 6.5  # Python and pygame alone are over 5 MB.
    assert whole <= 9


def test_the_picture_and_real_progress_show_while_it_loads(device, server):
    tab = device().tab()
    held = []
    tab.page.route("**/*.wasm", lambda route: held.append(route))
    tab.page.goto(server.address)
    tab.page.wait_for_function("progress.value > 0.2")
    tab.wait(0.5)
    assert [each for each in server.asked if each.endswith("title.jpg")]
    assert "BACKTRACK ARCADE\n\nLoading…" in tab.page.inner_text("#cover")
    assert tab.page.evaluate("progress.value") < 0.4
    held[0].continue_()
    assert tab.started().screen == "TitleScene"


def test_without_webassembly_it_says_so_in_the_browsers_language(device, server):
    tab = device(script="delete window.WebAssembly", locale="de-AT").tab()
    tab.page.goto(server.address)
    assert "WebAssembly ist abgeschaltet" in tab.page.inner_text("#message")
    assert tab.page.inner_text("#retry") == "Erneut versuchen"


@pytest.mark.parametrize(
    "file", ["asm.wasm", "asm.js", "library.pack", "game.pack", "lock.json", "start.js"]
)
def test_a_failed_download_can_be_tried_again(device, server, file):
    server.failing = file
    tab = device().tab()
    tab.page.goto(server.address + "#play=hanoi-2")
    tab.page.wait_for_selector("#retry")
    assert "could not be downloaded" in tab.page.inner_text("#message")
    server.failing = "nothing"
    with tab.page.expect_navigation():
        tab.page.click("#retry")
    assert tab.started().screen == "PlayScene"


def test_a_fault_saves_the_game_and_offers_a_new_start(device):
    tab = device().open("#play=hanoi-3")
    tab.play("A-C")
    tab.run("app.scene.tick = lambda: 1 / 0")
    tab.page.wait_for_selector("#retry")
    assert "ZeroDivisionError" in tab.page.inner_text("#cover")
    with tab.page.expect_navigation():
        tab.page.click("#retry")
    tab.started().press("play")
    assert tab.ask("app.scene.game.journal") == ["A-C"]


def test_after_one_visit_it_works_offline_and_can_be_installed(device, server):
    phone = device(by_touch=True)
    tab = phone.open()
    until_kept(tab)
    problems = tab.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in problems} <= {"in-incognito"}
    tab.devtools.send("Network.clearBrowserCache")
    tab.page.close()
    server.failing = "/"
    phone.context.set_offline(True)
    tab = phone.open("?from=chat#play=hanoi-1")
    tab.play_best_line()
    tab.until_it_says("Perfect!")
    tab.page.wait_for_function("backtrack.sound.playing === 'music'")


@pytest.fixture(scope="module")
def next_version(tmp_path_factory):
    """The site as it is built from a project in which one level has another title."""
    project = tmp_path_factory.mktemp("project")
    for folder in "game", "assets", "levels", "packaging":
        shutil.copytree(ROOT / folder, project / folder)
    level = project / "levels" / "hanoi-1.toml"
    level.write_text(level.read_text().replace("One Small Step", "A Newer Step"))
    work = ROOT / "build" / "web"
    command = work / "tools/bin/python", project / "packaging/web/pack.py", work, project / "site"
    subprocess.run(command, env=os.environ | {"PYTHONPATH": str(project)}, check=True)
    return project / "site"


UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  while (worker && !["activated", "redundant"].includes(worker.state))
    await new Promise((changed) => (worker.onstatechange = changed));
  return worker?.state;
}"""


def test_an_update_waits_until_it_is_whole_and_interrupts_no_game(device, server, next_version):
    tab = device().open("#play=hanoi-3")
    until_kept(tab)
    server.folder, server.failing = next_version, "game.pack"
    assert tab.page.evaluate(UPDATE) == "redundant"
    tab.reload().press("back")
    assert "One Small Step" in tab.words()

    tab.press("campaign", "hanoi-3")
    server.failing = ""
    assert tab.page.evaluate(UPDATE) == "activated"
    tab.play("A-C")
    tab.press("back", "hanoi-1")
    assert "One Small Step" in tab.words()
    server.failing = "/"
    tab.reload()
    assert "A Newer Step" in tab.words()
    tab.press("back", "campaign", "hanoi-3")
    assert tab.ask("app.scene.game.moves") == 1


def test_the_site_has_its_licences(device):
    tab = device().open()
    with tab.page.expect_popup() as popup:
        tab.press("more", "licences")
    text = popup.value.inner_text("body")
    assert all(
        name in text for name in ("Mozilla Public", "LESSER GENERAL", "Open Font", "FreeType")
    )


SNAPSHOT = """async (spoil) => {
  const name = (await caches.keys()).find((each) => each.includes("snapshot"));
  const cache = name && (await caches.open(name));
  const [request] = cache ? await cache.keys() : [];
  if (!request || !spoil) return Boolean(request);
  const kept = await cache.match(request);
  const bytes = new Uint8Array(await kept.arrayBuffer());
  if (spoil === "stale") await cache.delete(request);
  if (spoil === "damaged") bytes.fill(7, 3e6, 9e6);
  const layout = JSON.parse(kept.headers.get("Layout"));
  if (spoil === "foreign") { // Its checksum is right, but it names another build of Pyodide.
    const numbers = new Int32Array(bytes.fill(7, 16, 48).buffer, 0, bytes.length >>> 2);
    layout.sum = numbers.reduce((sum, each) => (Math.imul(sum, 31) + each) | 0, bytes.length);
  }
  const spoilt = new Response(bytes, { headers: { Layout: JSON.stringify(layout) } });
  await cache.put(spoil === "stale" ? "snapshot-0" : request, spoilt);
}"""


def is_restored(tab):
    return tab.page.evaluate("backtrack.isRestored")


def test_a_return_visit_starts_from_a_snapshot_that_holds_nothing_of_the_last(device, server):
    tab = device().open("#play=hanoi-2")
    tab.play("A-B")
    tab.until_it_resolves(SNAPSHOT)
    draws = []
    for _visit in range(2):
        assert is_restored(tab.reload())
        draws.append(tab.ask("app.cabinet.random.random()"))
    assert (draws[0] != draws[1], tab.ask("app.scene.game.journal")) == (True, ["A-B"])
    tab.play_best_line()
    tab.until_it_says("Perfect!")
    for link, words in ("#code", "Print a move"), ("#mark=hanoi", "Drop the hand-ins"):
        tab.page.evaluate("link => (location.hash = link)", link)
        tab.until_it_says(words)  # Their modules join packages that the snapshot has imported.
    for spoil in "damaged", "foreign", "stale":
        tab.page.evaluate(SNAPSHOT, spoil)
        tab.page.reload(wait_until="commit")
        tab.page.wait_for_function("window.backtrack", timeout=90_000)
        assert (spoil, is_restored(tab.started()), tab.ask("app.profile.stars()")) == (
            spoil,
            False,
            3,
        )
        tab.page.evaluate("name => caches.delete(name)", f"backtrack-snapshot {server.address}")
        tab.until_it_resolves(SNAPSHOT)


def test_a_link_has_a_preview(server):
    page = (server.folder / "index.html").read_text()
    found = dict(re.findall('<meta property="og:(\\w+)" content="(.*?)">', page))
    assert (found["title"], len(found["description"]) > 40) == ("Backtrack Arcade", True)
    assert pygame.image.load(server.folder / found["image"]).size == (1200, 630)
