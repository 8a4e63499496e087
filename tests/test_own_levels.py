"""The Custom screens, level codes, dropped files and the player's folder."""

import json

import pygame
import pytest
from pygame import Event

from game import folders
from game.formats import catalog
from game.formats.pack import reading_any
from game.saves.profile import Profile
from game.scenes.levels import own
from game.work import finish
from tests.known import own_content, put_on_the_clipboard


def custom(driver, puzzle):
    driver.press("make", f"make-{puzzle}")
    driver.settle()
    return driver.app.scene


def spot(driver, spot):
    return driver.control("preview").board.spot_rect(spot).center


def cell(driver, x, y):
    return spot(driver, driver.control("preview").board.puzzle.grid.cell(x, y))


def test_a_pattern_is_made_by_dragging_then_named_saved_and_played(driver):
    custom(driver, "hanoi")
    board = driver.control("preview").board
    to = {peg: board.gesture(f"A-{peg}")[1] for peg in "ABC"}
    for brush, drags in ("start", ["1C", "2C", "3C"]), ("goal", ["3A", "1A", "2A"]):
        driver.press(f"tools-{brush}")
        for disk, peg in drags:
            driver.drag(spot(driver, int(disk)), to[peg])
    assert "9 moves" in driver.words()
    driver.press("more", "copy", "save")
    driver.write('Żółć "o" 1/2\\')
    driver.press("_", "A", "B", "ok", "play")
    code = "hanoi:start=CCCA,goal=AAAC"
    assert driver.clipboard() == driver.app.scene.game.level.code == code
    (level,) = own_content(folders.home())
    assert (level.code, level.title) == (code, 'Żółć "o" 1/2\\ Ab')


def test_keys_that_make_no_level_cannot_be_played(driver):
    custom(driver, "hanoi")
    driver.press("tools-goal", "all-AAAA")
    assert "starts on its goal" in driver.words()
    assert not driver.control("play").enabled


def test_a_bishops_board_is_painted(driver):
    scene = custom(driver, "bishops")
    driver.press("tools-board", "clear", "tools-draw")
    named = driver.control("preview").board.puzzle.board.named
    for brush, first, last in (
        ("B", "a5", "b5"),
        ("W", "a1", "b1"),
        ("*", "c4", "c2"),
        ("*", "a2", "a2"),
    ):
        driver.press(f"brush-{brush}")
        driver.drag(spot(driver, named[first]), spot(driver, named[last]))
    driver.settle()
    assert scene.level.code == "bishops:board=BB../..*./..*./*.*./WW.."
    assert "22 moves" in driver.words()


def test_a_stroke_paints_every_cell_on_its_way_and_is_one_step_to_undo(driver):
    scene = custom(driver, "maze")
    driver.press("tools-board", "clear", "tools-draw")
    for row in 2, 4:
        driver.drag(cell(driver, 0, row), cell(driver, 9, row))
    driver.drag(cell(driver, 3, 4), cell(driver, 3, 1))  # it begins on a wall, so it erases
    rows = [
        "S..........",
        "." * 11,
        "###.######.",
        "." * 11,
        "###.######.",
        "." * 11,
        "..........G",
    ]
    assert scene.form.keys["map"].split("/") == rows
    driver.press("undo", "undo")
    assert scene.form.keys["map"].count("#") == 10


def test_start_goal_and_minotaur_move_and_there_are_four_keys_at_most(driver):
    scene = custom(driver, "maze")
    driver.press("tools-board", "clear", "tools-draw")
    for brush in "SGMK":
        driver.press(f"brush-{brush}")
        for x in range(1, 7):
            driver.click(cell(driver, x, "SGMK".index(brush) + 1))
    rows = scene.form.keys["map"].split("/")
    assert rows[:5] == ["." * 11, "......S....", "......G....", "......M....", ".KKKK......"]
    driver.settle()
    assert "solved in 1 move" in driver.words()


def test_painting_by_keyboard(driver):
    scene = custom(driver, "maze")
    driver.press("tools-board", "clear", "tools-draw")
    while scene.focus != "preview":
        driver.key("Tab")
    driver.key("Right", "Enter", "Down", "Enter", "Left", "Enter")
    driver.settle()
    assert scene.form.keys["map"].startswith("S#........./##.")
    assert "No way through." in driver.words()


def test_the_wall_slider_says_at_once_whether_there_is_a_way(driver):
    custom(driver, "maze")
    driver.press("tools-board", "generator-scatter")
    slider = driver.control("walls").rect
    driver.hold((slider.left + 5, slider.centery))
    assert "16 moves" in driver.words()
    driver.move((slider.right - 5, slider.centery))
    assert "No way through." in driver.words()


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
    driver.press("campaign", "own")
    driver.settle()
    assert "1 to 64" in driver.words()
    driver.press("level-16")
    assert driver.app.scene.game.puzzle.disks == 16


def test_a_drawing_outlives_the_screen_and_undo_brings_it_back(driver):
    scene = custom(driver, "maze")
    board = driver.control("preview").board
    driver.click(board.spot_rect(board.puzzle.grid.cell(3, 3)).center)
    driver.settle()
    drawn = scene.level.code
    assert drawn.startswith("maze:map=")
    driver.press("back", "make", "make-maze")
    driver.settle()
    assert driver.app.scene.level.code == drawn
    driver.press("tools-board", "generator-corridors")
    driver.key("Ctrl+Z")
    driver.settle()
    assert driver.app.scene.level.code == drawn


def test_a_whole_drag_of_a_slider_is_one_step_to_undo(driver):
    scene = custom(driver, "maze")
    driver.press("tools-board", "generator-scatter")
    slider = driver.control("walls").rect
    driver.drag(slider.center, (slider.left + 5, slider.centery))
    assert scene.form.keys["walls"] == 0
    driver.press("undo")
    assert scene.form.keys["walls"] == 33


def test_each_action_is_answered_at_once(driver):
    custom(driver, "hanoi")
    driver.press("more", "copy", "save", "ok")
    assert "Saved in My levels" in driver.words()
    driver.wait(20)
    assert "Copied" not in driver.words()


@pytest.mark.parametrize(
    "level", ["hanoi-carousel", "bishops-ford", "maze-spiral", "maze-lantern", "maze-so-near"]
)
def test_any_level_opens_in_the_editor(driver, level):
    par = driver.open(level).game.puzzle.par
    driver.press("more", "edit")
    driver.settle()
    assert f"solved in {par} moves" in driver.words()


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


@pytest.fixture
def mine(home):
    (home / "levels").mkdir()
    path = home / "levels" / "mine.toml"
    path.write_text(
        '# By me\npuzzle = "hanoi"\ntitle = "Mine"\ndescription = "Do it."\ndisks = 2\n'
    )
    return path


def own_levels():
    levels = own_content(folders.home())
    return [(level.title, level.description, level.puzzle.disks) for level in levels]


def test_saving_an_edited_level_replaces_it_or_saves_a_copy(driver, mine):
    driver.press("campaign", "own", "options-0", "edit", "tools-rules", "disks-more")
    driver.press("save", "replace")
    assert (own_levels(), mine.read_text()[:8]) == ([("Mine", "Do it.", 3)], "# By me\n")
    driver.press("disks-more", "save", "as-copy", "2", "ok", "disks-more", "save", "replace")
    assert own_levels() == [("Mine", "Do it.", 3), ("Mine2", "Do it.", 5)]
    driver.press("back")
    assert isinstance(driver.app.scene, own.OwnLevelsScene)


def test_a_level_is_renamed_deleted_and_brought_back(driver, mine):
    driver.press("campaign", "own", "options-0", "rename", "erase", "T", "ok")
    assert own_levels() == [("Mint", "Do it.", 2)]
    renamed = mine.read_bytes()
    driver.press("options-0", "delete")
    assert own_levels() == []
    driver.press("undo")
    assert mine.read_bytes() == renamed


def test_the_folder_is_handed_to_the_file_manager(driver, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", lambda address: opened.append(address) or True)
    driver.press("campaign", "own", "more", "folder")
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


@pytest.mark.parametrize("puzzle", ["hanoi", "bishops", "maze"])
@pytest.mark.parametrize(
    "keys", [{}, {"start": "AZ"}, {"board": "B./W"}, {"map": 3}, {"width": 5}, {"pegs": 4}]
)
def test_a_draft_that_no_editor_made_is_passed_over(start, home, puzzle, keys):
    drafts = {"format": 2, "by_puzzle": {puzzle: {"keys": keys}}}
    (home / "drafts.json").write_text(json.dumps(drafts))
    driver = start((400, 300))
    custom(driver, puzzle)
    assert "It can be solved" in driver.words()


def test_an_exported_level_keeps_its_title_and_task(driver, mine, tmp_path):
    driver.press("campaign", "own", "options-0", "file")
    level = finish(reading_any(tmp_path / "level-Mine.toml"))
    assert (level.title, level.description) == ("Mine", "Do it.")


def test_a_draft_that_another_level_pushes_out_can_be_had_back_after_a_quit(start, mine):
    driver = start()
    custom(driver, "hanoi")
    driver.press("tools-rules", "rule-cyclic", "back", "campaign", "own", "options-0", "edit")
    assert "Undo brings it back" in driver.words()
    driver.press("back", "options-0", "edit", "disks-more")
    driver.app.shut_down()
    driver = start()
    scene = custom(driver, "hanoi")
    assert (scene.form.keys["start"], scene.form.keys["rule"]) == ("AAA", "classic")
    driver.press("undo")
    assert (scene.form.keys["start"], scene.form.keys["rule"]) == ("AAAA", "cyclic")


def test_saving_a_draft_does_not_undo_a_rename(start, mine):
    driver = start()
    driver.press("campaign", "own", "options-0", "edit", "tools-rules", "disks-more", "back")
    driver.press("options-0", "rename", "2", "ok")
    driver.app.shut_down()
    driver = start()
    custom(driver, "hanoi")
    driver.press("save", "replace")
    assert own_levels() == [("Mine2", "Do it.", 3)]


@pytest.mark.parametrize("deleted_in", ["the game", "the file manager"])
def test_replace_never_writes_over_another_level_that_has_taken_the_name(driver, home, deleted_in):
    scene = custom(driver, "hanoi")
    driver.press("tools-rules", "disks-more", "save", "C", "ok")
    if deleted_in == "the game":
        driver.press("back", "campaign", "own", "options-0", "delete", "custom", "make-hanoi")
    else:
        (home / "levels" / "my-hanoi-1.toml").unlink()
    driver.press("more", "new")
    driver.settle()
    driver.press("save", "N", "ok")
    while scene.drafting.texts["title"] != "C":
        driver.press("undo")
    driver.settle()
    driver.press("save", "ok")
    assert sorted(own_levels()) == [("C", "", 5), ("N", "", 4)]


def test_deleted_levels_can_be_brought_back_after_a_quit(start, home, mine):
    (home / "levels" / "week").mkdir()
    (home / "levels" / "week" / "two.toml").write_text('puzzle = "hanoi"')
    driver = start()
    driver.press("campaign", "own", "options-0", "delete", "options-0", "delete")
    mine.write_text('puzzle = "hanoi"\ndisks = 9')
    driver = start()
    driver.press("campaign", "own", "deleted")
    assert "Bring back: two\nBring back: Mine" in driver.words()
    driver.press("deleted-1")
    driver.key("Ctrl+Z")
    assert own_levels() == [("Mine", "Do it.", 2), ("mine", "", 9), ("two", "", 3)]
    assert (home / "levels" / "week" / "two.toml").exists()


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (390, 844), (1280, 720)])
def test_a_cards_menu_never_opens_under_the_finger(start, home, size):
    (home / "levels").mkdir()
    for disks in range(1, 7):
        (home / "levels" / f"{disks}.toml").write_text(f'puzzle = "hanoi"\ndisks = {disks}')
    driver = start(size, real_size=True)
    driver.cabinet.host.site = "https://example.org/"
    driver.press("campaign", "own")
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
    driver.press("campaign", "own", "options-0", "edit")
    driver.wait(1.1)
    assert Profile.in_folder(home).draft("hanoi").title == "caf?"
