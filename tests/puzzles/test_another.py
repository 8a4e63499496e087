from random import Random

import pytest

from game.formats import catalog
from game.puzzles.another import another
from game.work import finish
from tests.known import drag_best_line


@pytest.mark.parametrize("level", catalog.campaign()[1::4], ids=lambda level: level.id)
def test_another_like_this_keeps_the_rules_and_about_the_par(level):
    like = finish(level.open()).puzzle
    new = finish(another(like, Random(1)))
    assert new.keys() != like.keys()
    assert new.twist() == like.twist()
    assert new.par == pytest.approx(like.par or new.par, rel=0.25, abs=1)


def test_another_like_this_is_offered_after_a_win(driver):
    scene = driver.open("maze-minotaur")
    drag_best_line(driver)
    driver.wait_until(lambda: scene.dialog)
    driver.read_the_sheet()
    driver.key("Y")
    game = driver.app.scene.game
    assert (game.moves, game.level.id, "M" in game.level.code) == (0, "", True)


def test_an_unseen_maze_keeps_the_ends_and_the_outer_wall_of_a_drawn_one():
    drawn = catalog.find("maze:map=#######/#S.#..#/#..#..#/#....G#/#######").puzzle
    for seed in range(20):
        rows = drawn.unseen_variation(Random(seed), [drawn])["map"].split("/")
        assert (rows[0], rows[-1], rows[1][:2], rows[3][-2:]) == ("#" * 7, "#" * 7, "#S", "G#")
