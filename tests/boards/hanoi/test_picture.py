import pytest

from game.engine.drawing.canvas import around
from game.engine.drawing.theme import GOLD, TEAL
from game.engine.widgets import Label
from tests.looking import opened, share_of


def test_hanois_disks_and_where_one_would_land(still):
    _scene, board = opened(still, "hanoi:start=ABB")
    for disk, colour in enumerate(("#f0904a", "#4fd0b4", "#f5c23d"), 1):
        assert share_of(still, colour, board.spot_rect(disk)) > 0.2
    on_c = board.spot_rect(1).move(board.gesture("A-C")[1].x - board.spot_rect(1).centerx, 0)
    assert share_of(still, TEAL, on_c) == 0
    still.key("A", "Left")
    assert share_of(still, TEAL, on_c) > 0.02


def test_a_pattern_lays_nothing_over_the_pegs_and_ticks_the_disks_that_are_home(still):
    _scene, board = opened(still, "hanoi:start=CBBA,goal=CBCA")
    assert board.disks_at_home() == [4]  # The first two are on their pegs, but in the way.
    ends = [around(board.spot_rect(disk).midright, 60).move(-22, 0) for disk in (1, 4)]
    assert [share_of(still, "#1f1208", end) > 0.1 for end in ends] == [False, True]
    assert share_of(still, GOLD, board.spot_rect(4).move(0, -board.spot_rect(4).h)) == 0


@pytest.mark.parametrize("size", [(1920, 1080), (1024, 768), (360, 640), (640, 360)])
def test_the_goal_stands_clear_of_the_play(start, size):
    driver = start(size, real_size=True)
    scene = driver.open("hanoi-summit")
    labels = (each for each in scene.page().widgets if isinstance(each, Label))
    (goal,) = (each for each in labels if each.setting.lines == ("GOAL",))
    assert not goal.rect.colliderect(scene.board.rect)
