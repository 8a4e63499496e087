import pygame

from game.engine.drawing.canvas import around
from game.engine.drawing.theme import TEAL
from tests.looking import change_in, opened, picture, share_of


def test_a_mazes_walls_have_moss(still):
    _scene, board = opened(still, "maze-rubble")
    assert share_of(still, "#5cc39b", around(board.rect.center, board.rect.h * 0.6), within=6) > 0


def test_a_mazes_walls_goal_walker_and_thread(still):
    scene, board = opened(still, "maze:map=S..../####./G....")

    def cell(x, y):
        return board.spot_rect(scene.game.puzzle.grid.cell(x, y))

    assert (
        share_of(still, "#6c79c2", cell(2, 1)) > 0.4 > 0.05 > share_of(still, "#6c79c2", cell(3, 2))
    )
    assert share_of(still, TEAL, cell(0, 2)) > 0.1 > share_of(still, TEAL, cell(2, 2))

    def walk():
        still.key("Right", "Right")
        still.wait(0.5)

    assert share_of(still, "#ffd45e", cell(1, 0)) == 0
    above_the_thread = around(cell(2, 0).center, cell(2, 0).w / 4).move(0, -cell(2, 0).h / 4)
    assert change_in(still, above_the_thread, walk) > 0.8
    assert share_of(still, "#ffd45e", cell(1, 0)) > 0.05


def test_fog_hides_what_is_far(still):
    scene, board = opened(still, "maze:map=S....../######./G......,fog=1")
    far = board.spot_rect(scene.game.puzzle.grid.cell(4, 1))
    assert share_of(still, "#04050f", far, within=4) == 1


def test_a_key_and_a_door_show_until_they_are_used(still):
    scene, board = opened(still, "maze:map=S..../#K###/#..DG")

    def middle(x, y):
        return around(
            board.spot_rect(scene.game.puzzle.grid.cell(x, y)).center, board.camera.side / 2
        )

    def warmth(x, y):
        red, _green, blue, _alpha = pygame.transform.average_color(picture(still, middle(x, y)))
        return red - blue

    floor, key, door = warmth(4, 0), warmth(1, 1), warmth(3, 2)
    assert min(key, door) > floor + 50
    board.pieces.show(
        scene.game.puzzle.apply(scene.game.puzzle.apply(scene.game.state, "E"), "S"), at_once=True
    )
    assert warmth(1, 1) < key - 40


def test_the_minotaur(still):
    scene, board = opened(still, "maze:map=S#..M/.####/....G")
    den = board.spot_rect(scene.game.puzzle.grid.cell(4, 0))
    assert change_in(still, den, lambda: board.pieces.minotaur.jump((2, 0))) > 0.4
