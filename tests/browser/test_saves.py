import pytest
from playwright.sync_api import Error

REFUSE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied", "SecurityError") } })"""
FILL = """for (let size = 2 ** 22, count = 0; size >= 1; ) {
  try { localStorage.setItem(`filler-${count++}`, "x".repeat(size)) } catch { size >>= 1 } }"""


def test_a_reload_in_the_middle_of_a_game_goes_on_with_it(device):
    tab = device(by_touch=True).open("#play=hanoi-3")
    tab.play("A-C")
    assert tab.reload().ask("app.scene.game.journal") == ["A-C"]
    tab.press("back", "forge")
    tab.begin_the_forge()
    stacks = tab.ask("app.scene.game.stacks")
    assert "Paused" in tab.reload().words()
    assert tab.ask("app.scene.game.stacks") == stacks


def test_a_tab_that_is_killed_loses_at_most_a_second(device):
    # Under a debugger, a service worker does not come back after a crash.
    computer = device(service_workers="block")
    tab = computer.open("#play=hanoi-3")
    tab.play("A-C")
    tab.play("A-B")
    tab.wait(1.3)
    with pytest.raises(Error), tab.page.expect_event("crash"):
        tab.page.goto("chrome://crash")
    computer.requests.clear()
    assert computer.open("#play=hanoi-3").ask("app.scene.game.journal") == ["A-C", "A-B"]


def test_two_tabs_lose_nothing(device):
    computer = device()
    one, other = computer.open("#play=hanoi-1"), computer.open("#play=hanoi-2")
    one.play_best_line()
    other.play_best_line()
    for tab in one, other:
        tab.until("app.profile.stars() == 6")
    # This is what a write of the other tab's in the same instant would leave.
    other.run("old = app.profile.storage.read('progress.json')")
    one.until("app.scene.dialog")  # Until the result opens, Next is in another place.
    one.press("next", "back", "hanoi-3")
    one.play_best_line()
    other.run("app.profile.storage.write('progress.json', old, durable=True)")
    one.until("b'\"hanoi\"' in app.profile.storage.read('progress.json')")
    assert computer.open().ask("app.profile.stars()") == 9


def test_where_storage_is_refused_it_says_so_and_plays_on(device):
    tab = device(script=REFUSE).open()
    tab.until_it_says("keeps no saves")
    tab.press("hanoi")
    tab.play_best_line()
    tab.until_it_says("Perfect!")


def test_full_storage_is_told_of_and_the_save_is_made_once_there_is_room(device):
    tab = device().open("#play=hanoi-1")
    tab.page.evaluate(FILL)
    tab.play_best_line()
    tab.until_it_says("the storage is full")
    tab.page.evaluate("localStorage.removeItem('filler-0')")
    tab.until("not app.profile.unsaved")
    assert tab.reload().ask("app.profile.stars()") == 3


def test_a_damaged_save_is_set_aside_for_its_twin(device):
    tab = device().open("#play=hanoi-1")
    tab.play_best_line()
    tab.page.evaluate("localStorage['backtrack-arcade/progress.json'] = 'rubbish ☃'")
    tab.reload().until_it_says("last good copy")
    assert tab.ask("app.profile.stars()") == 3


def test_in_a_full_storage_a_level_is_deleted_and_the_rest_is_offered_a_backup(device):
    tab = device().open("#pack=Week&play=hanoi-1&play=hanoi-2")
    tab.press("keep")
    tab.until_it_says("Keep your progress safe")  # Chromium promises a new site nothing.
    with tab.page.expect_download():
        tab.press("export")
    tab.page.evaluate(FILL)
    tab.press("back", "options-0", "delete")
    tab.until_it_says("Nothing here yet")
