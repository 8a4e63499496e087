import json

import pytest

from game import folders
from game.formats.pack import reading_any
from game.work import finish
from tests.known import own_content
from tests.scenes.making import cell, custom, own_levels, spot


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
    driver.press("campaign", "more", "own", "options-0", "file")
    level = finish(reading_any(tmp_path / "level-Mine.toml"))
    assert (level.title, level.description) == ("Mine", "Do it.")


def test_saving_a_draft_does_not_undo_a_rename(start, mine):
    driver = start()
    driver.press(
        "campaign", "more", "own", "options-0", "edit", "tools-rules", "disks-more", "back"
    )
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
        driver.press(
            "back", "campaign", "more", "own", "options-0", "delete", "custom", "make-hanoi"
        )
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
    driver.press("campaign", "more", "own", "options-0", "delete", "options-0", "delete")
    mine.write_text('puzzle = "hanoi"\ndisks = 9')
    driver = start()
    driver.press("campaign", "more", "own", "deleted")
    assert "Bring back: two\nBring back: Mine" in driver.words()
    driver.press("deleted-1")
    driver.key("Ctrl+Z")
    assert own_levels() == [("Mine", "Do it.", 2), ("mine", "", 9), ("two", "", 3)]
    assert (home / "levels" / "week" / "two.toml").exists()
