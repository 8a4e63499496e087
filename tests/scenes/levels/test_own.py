import pygame
import pytest
from pygame import Event

from game.formats import catalog
from game.saves.profile import Profile
from game.scenes.levels import own
from tests.known import put_on_the_clipboard
from tests.scenes.making import cell, custom, own_levels


def test_a_pasted_code_opens_and_rubbish_is_explained(driver):
    put_on_the_clipboard(driver, " hanoi:disks=5\n")
    driver.key("Ctrl+V")
    assert driver.app.scene.game.level.id == "hanoi-5"
    put_on_the_clipboard(driver, "hanoi:disks={0}")
    driver.key("Esc", "Ctrl+V")
    assert "1 to 64" in driver.words()


def test_a_dropped_file_opens(driver, tmp_path):
    (tmp_path / "{x} żółć.txt").write_text('puzzle = "bishops"')
    driver.send(Event(pygame.DROPFILE, file=str(tmp_path / "{x} żółć.txt")))
    assert "{x} żółć" in driver.words()


def test_a_broken_file_is_listed_with_its_error_and_harms_no_other(driver, home):
    (home / "levels").mkdir()
    (home / "levels" / "a.toml").write_text('puzzle = "hanoi"\ndisks = 99')
    for disks in range(1, 17):
        (home / "levels" / f"b{disks:02}.toml").write_text(f'puzzle = "hanoi"\ndisks = {disks}')
    driver.press("campaign", "more", "own")
    driver.settle()
    assert "1 to 64" in driver.words()
    driver.press("level-16")
    assert driver.app.scene.game.puzzle.disks == 16


def test_my_levels_reads_what_is_in_view_and_comes_back_to_it(driver, monkeypatch):
    catalog.own_folder().mkdir()
    for number in range(50):
        (catalog.own_folder() / f"no-{number}.toml").write_text(f'puzzle = "maze"\nseed = {number}')
    read = []
    really_read = own.own_levels.read
    monkeypatch.setattr(
        own.own_levels, "read", lambda *file: read.append(file) or really_read(*file)
    )
    driver.key("C", "4")
    driver.settle()
    assert len(read) == 25
    driver.key("PgDn")
    driver.press("level-33")
    assert driver.app.scene.game.puzzle.seed == 33
    driver.key("Esc")
    assert "no-33" in driver.words()
    assert "no-3\n" not in driver.words()


def test_saving_an_edited_level_replaces_it_or_saves_a_copy(driver, mine):
    driver.press("campaign", "more", "own", "options-0", "edit", "tools-rules", "disks-more")
    driver.press("save", "replace")
    assert (own_levels(), mine.read_text()[:8]) == ([("Mine", "Do it.", 3)], "# By me\n")
    driver.press("disks-more", "save", "as-copy", "2", "ok", "disks-more", "save", "replace")
    assert own_levels() == [("Mine", "Do it.", 3), ("Mine2", "Do it.", 5)]
    driver.press("back")
    assert isinstance(driver.app.scene, own.OwnLevelsScene)


def test_a_level_is_renamed_deleted_and_brought_back(driver, mine):
    driver.press("campaign", "more", "own", "options-0", "rename", "erase", "T", "ok")
    assert own_levels() == [("Mint", "Do it.", 2)]
    renamed = mine.read_bytes()
    driver.press("options-0", "delete")
    assert own_levels() == []
    driver.press("undo")
    assert mine.read_bytes() == renamed


def test_the_folder_is_handed_to_the_file_manager(driver, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", lambda address: opened.append(address) or True)
    driver.press("campaign", "more", "own", "more", "folder")
    assert opened == [catalog.own_folder().as_uri()]


def test_back_from_the_editor_returns_to_the_level_that_it_was_opened_from(driver):
    driver.open("maze-key")
    driver.key("Left")
    driver.press("more", "edit", "back")
    assert (driver.app.scene.game.level.id, driver.app.scene.game.moves) == ("maze-key", 1)


def test_redo_and_a_draft_that_survives_a_quit(start):
    driver = start()
    scene = custom(driver, "maze")
    driver.click(cell(driver, 1, 0))
    driver.press("more", "title", "A", "ok")
    drawn = scene.form.keys
    driver.press("undo", "undo")
    assert scene.form.keys != drawn
    driver.press("redo", "redo")
    driver.wait(1.1)
    later = start()
    assert (custom(later, "maze").form.keys, later.app.scene.level.title) == (drawn, "A")


def test_a_draft_that_another_level_pushes_out_can_be_had_back_after_a_quit(start, mine):
    driver = start()
    custom(driver, "hanoi")
    driver.press(
        "tools-rules", "rule-cyclic", "back", "campaign", "more", "own", "options-0", "edit"
    )
    assert "Undo brings it back" in driver.words()
    driver.press("back", "options-0", "edit", "disks-more")
    driver.app.shut_down()
    driver = start()
    scene = custom(driver, "hanoi")
    assert (scene.form.keys["start"], scene.form.keys["rule"]) == ("AAA", "classic")
    driver.press("undo")
    assert (scene.form.keys["start"], scene.form.keys["rule"]) == ("AAAA", "cyclic")


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (390, 844), (1280, 720)])
def test_a_cards_menu_never_opens_under_the_finger(start, home, size):
    (home / "levels").mkdir()
    for disks in range(1, 7):
        (home / "levels" / f"{disks}.toml").write_text(f'puzzle = "hanoi"\ndisks = {disks}')
    driver = start(size, real_size=True)
    driver.cabinet.host.site = "https://example.org/"
    driver.press("campaign", "more", "own")
    for index in range(4):
        driver.press(f"options-{index}")
        assert driver.app.scene.page().under(driver.cabinet.hands.pointer) is None
        driver.key("Esc")


def test_a_level_whose_file_name_is_no_text_is_edited_as_a_copy(driver, home):
    (home / "levels").mkdir()
    try:
        (home / "levels" / "caf\udce9.toml").write_text('puzzle = "hanoi"')
    except OSError:
        pytest.skip("this system has no such names")
    driver.press("campaign", "more", "own", "options-0", "edit")
    driver.wait(1.1)
    assert Profile.in_folder(home).draft("hanoi").title == "caf?"
