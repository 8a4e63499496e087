"""The game behaves like a page: links, Back, language, sound, the clipboard and files."""

import json

import pytest

from tests.known import BAD_LINKS

HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("#play=hanoi:disks=5&moves=40", "TO BEAT\n40"),
        ("#arcade=forge&seed=5", "hot disk"),
        ("#daily", "Daily, 20"),
        ("#play=hanoi&title=%3Cimg%20src=x%3E%20%7B0%7D%20%E6%B1%89", "<img src=x> {0}"),
        ("#play=hanoi:disks=99", "must be a whole number from 1 to 64"),
    ],
)
def test_a_link_opens_directly(device, link, words):
    assert words in device().open(link).words()


def test_each_bad_link_names_its_cause(device):
    tab = device().open()
    for link, cause in BAD_LINKS.items():
        tab.page.evaluate("link => (location.hash = link)", link)
        tab.until_it_says(cause)
        tab.page.keyboard.press("Enter")
        tab.until("not app.scene.dialog")
        tab.page.wait_for_function("history.state?.depth === 0")


def test_back_goes_back_a_screen_and_then_leaves(device):
    tab = device(by_touch=True).open()
    tab.press("campaign", "hanoi-2", "hanoi-2", "more")
    assert tab.page.url.endswith("#play=hanoi-2")
    for screen in "PlayScene", "MapScene", "TitleScene":
        tab.page.evaluate("history.back()")
        tab.until(f"type(app.scene.dialog or app.scene).__name__ == {screen!r}")
        tab.wait(0.2)
    tab.press("forge")
    for screen in "Notice", "TitleScene":
        tab.page.evaluate("history.back()")
        tab.until(f"type(app.scene.dialog or app.scene).__name__ == {screen!r}")
        tab.wait(0.3)
    tab.press("daily", "back")
    tab.wait(0.3)
    tab.page.go_back()
    assert tab.page.url == "about:blank"


def test_the_language_and_reduced_motion_are_the_browsers_and_nothing_offers_quit(device):
    tab = device(locale="pl-PL", reduced_motion="reduce").open()
    assert "Dzisiaj" in tab.words()
    assert tab.ask("app.cabinet.reduced_motion")
    tab.press("more")
    assert "quit" not in tab.ask("[each.id for each in app.scene.page().controls]")
    tab.page.keyboard.press("Escape")
    tab.press("campaign", "more", "own")
    assert "/" not in tab.words().replace("0/", "")


def test_a_screen_at_rest_draws_nothing_and_a_hidden_tab_does_nothing(device):
    count = "window.drawn = 0; const put = CanvasRenderingContext2D.prototype.putImageData;"
    count += "CanvasRenderingContext2D.prototype.putImageData = function (...all) {"
    count += "drawn++; put.apply(this, all) }"
    tab = device(by_touch=True, script=count).open()
    tab.wait(1)
    drawn = tab.page.evaluate("drawn")
    tab.wait(2)
    assert tab.page.evaluate("drawn") == drawn > 0
    tab.press("forge")
    tab.begin_the_forge()
    tab.page.evaluate(HIDE, True)
    tab.wait(0.3)
    frames = tab.ask("game._frames_run")
    tab.wait(1.5)
    assert tab.ask("game._frames_run") == frames
    assert tab.page.evaluate("backtrack.sound.state") == "suspended"
    tab.page.evaluate(HIDE, False)
    assert "Paused" in tab.words()


def test_sound_starts_at_the_first_touch(device):
    tab = device(by_touch=True).open()
    assert tab.page.evaluate("backtrack.sound.state") == "closed"
    tab.press("tide")
    tab.page.wait_for_function("backtrack.sound.playing === 'music-tide music-tide-intense'")
    assert tab.page.evaluate("backtrack.sound.state") == "running"


def test_share_uses_the_devices_sheet_and_carries_the_moves(device, server):
    sheet = (
        "navigator.share = async ({ url }) => (shared = [url, navigator.userActivation.isActive])"
    )
    tab = device(by_touch=True, script=sheet).open("#play=hanoi-2")
    tab.play_best_line()
    tab.press("pass-on", "share")
    assert tab.page.evaluate("shared") == [
        f"{server.address}#until=end&play=hanoi-2&moves=3&end",
        True,
    ]


def test_a_result_is_sent_and_saved_as_a_picture(device, server):
    sheet = """
        navigator.canShare = () => true;
        navigator.share = async ({ files }) => {
            const isInTime = navigator.userActivation.isActive;
            const { width, height } = await createImageBitmap(files[0]);
            shared = [files[0].type, width, height, isInTime];
        }"""
    tab = device(by_touch=True, script=sheet).open("#play=hanoi-2")
    tab.play_best_line()
    tab.press("pass-on", "send-picture")
    tab.page.wait_for_function("globalThis.shared")
    assert tab.page.evaluate("shared") == ["image/png", 1200, 630, True]
    with tab.page.expect_download() as download:
        tab.press("pass-on", "save-picture")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")


def test_copy_and_paste(device, server):
    tab = device(script="delete Navigator.prototype.share", **CLIPBOARD).open("#play=bishops")
    tab.press("more", "pass-on", "share")
    assert tab.page.evaluate("navigator.clipboard.readText()").endswith("=bishops-classic&end")
    tab.press("back", "more", "paste")
    tab.until_it_says("The Clearing")
    tab.page.evaluate("navigator.clipboard.writeText('hanoi:disks=11')")
    tab.page.keyboard.press("Control+v")
    tab.until("app.scene.game.level.code == 'hanoi:disks=11'")


def choose(tab, control, path):
    with tab.page.expect_file_chooser() as chooser:
        tab.press("more", control)
    chooser.value.set_files(path)


def test_a_level_is_saved_as_a_file_kept_and_opened(device, tmp_path):
    tab = device().open()
    tab.press("make", "make-hanoi", "save")
    tab.page.keyboard.type("Mój {0}")
    tab.page.keyboard.press("Enter")
    with tab.page.expect_download() as download:
        tab.press("more", "file")
    download.value.save_as(file := tmp_path / "żółw.toml")
    assert 'title = "Mj {0}"' in file.read_text("utf-8").replace("ó", "")
    tab.reload().press("campaign", "more", "own")
    tab.until_it_says("{0}")
    tab.press("back", "back")
    choose(tab, "open", file)
    tab.until("type(app.scene).__name__ == 'PlayScene' and '{0}' in app.scene.game.level.title")


def test_progress_goes_from_a_browser_to_the_desktop_and_to_another_browser(
    device, backtrack, tmp_path
):
    tab = device().open("#play=hanoi-2")
    tab.play_best_line()
    tab.press("look", "back")
    with tab.page.expect_download() as download:
        tab.press("more", "export")
    second = tmp_path / "second.json"
    download.value.save_as(first := tmp_path / "first.json")
    assert backtrack("import", first)[0] == backtrack("export", second)[0] == 0
    assert list(json.loads(second.read_bytes())["content"]["progress"]["records"]) == [
        "hanoi:disks=2"
    ]
    phone = device(by_touch=True).open()
    choose(phone, "import", second)
    phone.until("app.profile.stars() == 3")


def test_a_copy_that_the_browser_refuses_is_not_called_done(device):
    tab = device().open("#play=hanoi-2")
    tab.page.evaluate("navigator.clipboard.writeText = () => Promise.reject(); prompt = () => null")
    tab.page.keyboard.press("Control+c")
    tab.until_it_says("Nothing was copied")


def test_a_history_that_refuses_changes_for_a_while_catches_up(device):
    tab = device().open()
    tab.page.evaluate("""() => {
      const refuse = () => { throw new DOMException("too many", "SecurityError") };
      history.pushState = history.replaceState = refuse;
    }""")
    tab.press("hanoi")
    tab.frames()
    tab.page.evaluate("delete history.pushState; delete history.replaceState")
    tab.page.wait_for_url("**#play=hanoi-1")
    assert tab.page.evaluate("history.state.depth") == 1


def test_sound_comes_from_a_new_context_after_the_page_was_hidden(device):
    script = """window.contexts = [];
      window.AudioContext = class extends AudioContext {
        constructor() { contexts.push(super()) }
      }"""
    tab = device(script=script).open()
    tab.press("hanoi")
    tab.page.wait_for_function("backtrack.sound.playing === 'music'")
    tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    tab.press("back")
    tab.page.wait_for_function("contexts.map((each) => each.state).join() === 'closed,running'")
    assert tab.page.evaluate("backtrack.sound.playing") == "music"
