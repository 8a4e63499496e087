"""The Custom screens, level codes, dropped files and the player's folder."""

import pygame
import pytest
from pygame import Event

from game.formats import catalog
from game.work import finish


def custom(driver, puzzle):
    driver.press("campaign", puzzle, "custom")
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
        driver.press(f"brush-{brush}")
        for disk, peg in drags:
            driver.drag(spot(driver, int(disk)), to[peg])
    assert "9 moves" in driver.words()
    driver.press("copy", "save")
    driver.write('Żółć "o" 1/2\\')
    driver.press("_", "A", "B", "ok", "play")
    code = "hanoi:start=CCCA,goal=AAAC"
    assert driver.clipboard() == driver.app.scene.game.level.code == code
    (level,) = (finish(catalog.own_level(path)) for path in catalog.own_files())
    assert (level.code, level.title) == (code, 'Żółć "o" 1/2\\ Ab')


def test_keys_that_make_no_level_cannot_be_played(driver):
    custom(driver, "hanoi")
    driver.press("brush-goal", "all-AAAA")
    assert "starts on its goal" in driver.words()
    assert not driver.control("play").enabled


def test_a_bishops_board_is_painted(driver):
    scene = custom(driver, "bishops")
    driver.press("clear")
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
    driver.press("clear")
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
    driver.press("clear")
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
    driver.press("clear")
    while scene.focus != "preview":
        driver.key("Tab")
    driver.key("Right", "Enter", "Down", "Enter", "Left", "Enter")
    driver.settle()
    assert scene.form.keys["map"].startswith("S#........./##.")
    assert "No way through." in driver.words()


def test_the_wall_slider_says_at_once_whether_there_is_a_way(driver):
    custom(driver, "maze")
    driver.press("generator-scatter")
    slider = driver.control("walls").rect
    driver.hold((slider.left + 5, slider.centery))
    assert "16 moves" in driver.words()
    driver.move((slider.right - 5, slider.centery))
    assert "No way through." in driver.words()


def test_a_pasted_code_opens_and_rubbish_is_explained(driver):
    driver.cabinet.host.copy(" hanoi:disks=5\n")
    driver.key("Ctrl+V")
    assert driver.app.scene.game.level.id == "hanoi-5"
    driver.cabinet.host.copy("hanoi:disks={0}")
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
    driver.press("back", "custom")
    driver.settle()
    assert driver.app.scene.level.code == drawn
    driver.press("generator-corridors")
    driver.key("Ctrl+Z")
    driver.settle()
    assert driver.app.scene.level.code == drawn


def test_a_whole_drag_of_a_slider_is_one_step_to_undo(driver):
    scene = custom(driver, "maze")
    driver.press("generator-scatter")
    slider = driver.control("walls").rect
    driver.drag(slider.center, (slider.left + 5, slider.centery))
    assert scene.form.keys["walls"] == 0
    driver.press("undo")
    assert scene.form.keys["walls"] == 33


def test_each_action_is_answered_at_once(driver):
    custom(driver, "hanoi")
    driver.press("copy", "save", "ok")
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
    read, own_level = [], catalog.own_level
    monkeypatch.setattr(catalog, "own_level", lambda path: read.append(path) or own_level(path))
    driver.key("C", "4")
    driver.settle()
    assert len(read) == 25
    driver.key("PgDn")
    driver.press("level-33")
    assert driver.app.scene.game.puzzle.seed == 33
    driver.key("Esc")
    assert "no-33" in driver.words()
    assert "no-3\n" not in driver.words()
