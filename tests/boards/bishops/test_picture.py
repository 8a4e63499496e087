import pygame

from game.engine.drawing.canvas import around
from tests.looking import opened, picture


def test_the_bishops_stand_on_their_squares_in_their_colours(still):
    _scene, board = opened(still, "bishops")
    for piece in board.pieces:
        body = around(board.spot_rect(piece.square).center, 24).move(0, 24)
        brightness = sum(pygame.transform.average_color(picture(still, body))[:3]) / 3
        assert brightness > 170 if piece.side else brightness < 80


def test_the_squares_are_chequered_and_a1_is_dark(still):
    _scene, board = opened(still, "bishops")

    def is_light(row, column):
        middle = around(board.spot_rect(8 * row + column).center, 24)
        return sum(pygame.transform.average_color(picture(still, middle))[:3]) / 3 > 170

    assert [is_light(1, column) for column in range(4)] == [True, False, True, False]
    assert [is_light(2, column) for column in range(4)] == [False, True, False, True]
