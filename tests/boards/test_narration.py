"""The boards in words, for a screen reader."""

import pytest

from game.engine.outline import outline
from tests.known import have_won


@pytest.fixture
def heard(driver):
    """What a player hears who is past being told the keys."""
    have_won(driver, ["hanoi-1", "bishops-strangers", "maze-first-steps"])
    said = []
    driver.cabinet.host.is_read_aloud = True
    driver.cabinet.host.announce = lambda words: words and said.append(words)
    return said


def cursor(driver):
    return driver.app.scene.board.spoken_cursor()


def test_the_towers(driver, heard):
    driver.open("hanoi:start=AAB,goal=CAC")
    driver.key("Q")
    assert heard[0].startswith("Peg A, from the top: 1, 2. Peg B, from the top: 3. Peg C is empty.")
    assert "Peg A, from the top: 2. Peg B is empty. Peg C, from the top: 1, 3." in heard[0]
    driver.key("A")
    assert cursor(driver) == "In the hand, from A: 1."
    driver.key("Right")
    assert cursor(driver) == "In the hand, from A: 1. Peg B, from the top: 3."
    driver.key("Enter", "A", "B", "Ctrl+Z")
    refusal = "Disk 2 is too large to go on disk 1."
    assert heard[1:] == ["Disk 1 from A to B.", refusal, "Disk 1 from B to A."]


def test_the_bishops(driver, heard):
    driver.open("bishops:board=B.../.#../..*./W...")
    driver.key("Q")
    assert heard == [
        "The board goes from a1 to d4. Black: a4. White: a1. Rocks: b3. Reeds: c2. "
        "The goal: Black: a1. White: a4."
    ]
    while not cursor(driver).startswith("a1"):
        driver.key("Left", "Down")
    assert cursor(driver) == "a1, white bishop"
    driver.key("Enter")
    assert cursor(driver) == "a1 is chosen. It can go to b2, c3, d4."
    driver.key("Up", "Right", "Enter", "Up")
    assert (heard[-1], cursor(driver)) == ("white bishop from a1 to b2.", "b3, rock")


def test_a_maze_with_a_key_and_one_in_fog(driver, heard):
    driver.open("maze:map=SK#/.DG")
    driver.key("Right", "Q", "Down", "Q")
    here = "Open: south; west, walked. You are at row 0, column 1."
    assert heard[0] == f"{here} Keys in hand: 1."
    assert heard[1].startswith(
        f"{here} The star is at row 1, column 2. Keys in hand: 1. A shut door"
    )
    assert heard[1].endswith("Row 0 has walls in columns 2.")
    assert ("east to the star" in heard[2], "door" in heard[3], "A key" in heard[3]) == (
        True,
        False,
        False,
    )
    driver.open("maze:width=9,height=9,fog=2")
    driver.key("Q")
    assert "walls" not in heard[-1]


def test_a_hint_says_where_its_ring_is(driver, heard):
    scene = driver.open("maze:map=S../##./G..")
    driver.key("H", "H", "Enter")
    column, row = scene.board.grid.place(scene.board.hint.focus)
    assert f"The ring is at row {row}, column {column}." in scene.page().news


def test_a_page_has_its_title_first_and_a_card_takes_in_what_is_written_on_it(driver):
    items = outline(driver.app.scene.page())
    names = {item.id: item.name for item in items}
    assert (items[0].role, items[0].name) == ("heading", "Backtrack Arcade")
    assert (names["code"], names["play"][:18]) == ("Code, Learn", "Play, First towers")
    assert all(0 <= share <= 1 for item in items for share in item.place)
    driver.open("hanoi-2")
    states = {item.id: item.states for item in outline(driver.app.scene.page())}
    assert (states["undo"], states["hint"]) == ({"disabled": "true"}, {})


@pytest.mark.parametrize(("side", "has_walls"), [(25, True), (26, False)])
def test_a_large_maze_is_told_without_its_walls(driver, heard, side, has_walls):
    driver.open(f"maze:width={side},height=5")
    driver.key("Q")
    assert (f"Rows: 5. Columns: {side}." in heard[0], "has walls" in heard[0]) == (True, has_walls)


@pytest.mark.parametrize("level", ["hanoi-3", "bishops"])
def test_a_mouse_that_passes_over_a_board_is_not_talked_about(driver, level):
    board = driver.open(level).board
    driver.move(board.gesture(next(board.puzzle.moves(board.state)))[0])
    assert cursor(driver) == ""
