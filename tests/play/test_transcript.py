import io

import pytest

from game.formats.printed.reader import verify
from tests.known import drag_best_line, drag_moves


def handed_in(driver):
    copied = []
    driver.cabinet.host.copy = lambda text, then: copied.append(text)
    driver.key("K")
    if "Your moves are ready" in driver.words():  # A long list needs a press of its own.
        driver.press("copy")
    return verify(driver.app.scene.game.puzzle, io.BytesIO(copied[0].encode()))


@pytest.mark.parametrize("level", ["hanoi-3", "bishops-strangers", "maze-doorman"])
def test_copied_moves_verify(driver, level):
    game = driver.open(level).game
    drag_moves(driver, [next(game.puzzle.moves(game.state))])
    driver.key("Ctrl+Z", "Ctrl+Y", "Ctrl+Z")
    drag_best_line(driver)
    driver.wait_until(lambda: driver.app.scene.dialog)
    verdict = handed_in(driver)
    assert (verdict.correct, verdict.length) == (True, game.puzzle.par)


def test_a_sealed_maze_is_handed_in_as_none(driver):
    driver.open("maze-doubt")
    driver.key("X", "Enter")
    assert handed_in(driver).correct


@pytest.mark.parametrize(
    ("rule", "moves"),
    [("rule=classic", 7), ("rule=adjacent", 13), ("rule=cyclic", 15), ("pegs=4", 5)],
)
def test_a_carried_tower_is_spelt_out(driver, rule, moves):
    scene = driver.open(f"hanoi:disks=4,{rule}")
    scene.board.power = 3
    driver.key("A", "Down", "Down", "B")
    assert handed_in(driver).length == scene.game.moves == moves


@pytest.mark.parametrize(
    ("level", "solver"),
    [
        ("hanoi:disks=13", "recursive"),
        ("bishops", "naive"),
        ("maze:width=99,height=99,walls=0", "flood"),
    ],
)
def test_a_long_stretch_by_a_solver_is_bridged(driver, level, solver):
    driver.watch(level, solver).jump_to(4500)
    driver.settle()
    driver.key("P", "P")
    game = driver.app.scene.game
    assert len(game.journal) == 1
    for move, _state in list(game.puzzle.best_line(game.state)):
        game.play(move)
    verdict = handed_in(driver)
    assert (verdict.correct, verdict.skipped) == (True, [(2, "A solver has helped.")])
