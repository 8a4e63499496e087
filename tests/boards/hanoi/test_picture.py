import pygame

from game.engine.drawing.canvas import around
from game.engine.drawing.theme import GOLD, TEAL
from tests.looking import opened, share_of


def test_hanois_disks_and_where_one_would_land(still):
    _scene, board = opened(still, "hanoi:start=ABB")
    for disk, colour in enumerate(("#f0904a", "#4fd0b4", "#f5c23d"), 1):
        assert share_of(still, colour, board.spot_rect(disk)) > 0.2
    on_c = board.spot_rect(1).move(board.gesture("A-C")[1].x - board.spot_rect(1).centerx, 0)
    assert share_of(still, TEAL, on_c) == 0
    still.key("A", "Left")
    assert share_of(still, TEAL, on_c) > 0.02


def test_a_goal_patterns_outlines(still):
    _scene, board = opened(still, "hanoi:start=AA,goal=CB")
    on_b = board.spot_rect(2).move(board.gesture("A-B")[1].x - board.spot_rect(2).centerx, 0)
    beside_the_needle = pygame.FRect(on_b.x, on_b.y, on_b.w / 4, on_b.h)
    assert share_of(still, GOLD, beside_the_needle) > 0.05


def test_an_outline_that_lies_over_another_disk_has_its_number_on_a_tag(still):
    _scene, board = opened(still, "hanoi:start=AB,goal=BC")
    outline = board.spot_rect(1).move(board.spot_rect(2).centerx - board.spot_rect(1).centerx, 0)
    left, right = (around(end, outline.h * 0.6) for end in (outline.midleft, outline.midright))
    dark = [share_of(still, "#101020", end, within=50) for end in (left, right)]
    assert dark[0] > dark[1] + 0.2
