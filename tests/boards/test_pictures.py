"""What a board draws tells its position."""

from itertools import islice

import pygame
import pytest

from game.boards.views import board_for
from game.engine.widgets import Highlight
from game.formats import catalog
from game.puzzles import search
from game.work import finish


def picture(driver, board, state):
    canvas = driver.cabinet.canvas
    board.place(canvas, canvas.rect.inflate(-60, -200))
    board.show(state, 0)
    while board.busy:
        board.tick()
    canvas.box(canvas.rect, "#000000")
    board.draw(canvas, Highlight())
    canvas.finish()
    return pygame.image.tobytes(canvas.surface, "RGB")


@pytest.mark.parametrize(
    "level", ["hanoi", "hanoi:pegs=4", "bishops-rock", "maze-detour", "maze-doorman"]
)
def test_no_two_positions_look_alike(start, level):
    driver, puzzle = start((400, 300)), catalog.find(level).puzzle
    board = board_for(puzzle, driver.cabinet)
    states = list(
        islice(finish(search.distances([puzzle.start], search.Graph(puzzle).after, 1)), 40)
    )
    pictures = {picture(driver, board, state) for state in states}
    assert len(pictures) == len(states) > 20


@pytest.mark.parametrize(
    "levels",
    [
        (
            "hanoi",
            "hanoi:goal=B",
            "hanoi:rule=cyclic",
            "hanoi:rule=adjacent",
            "hanoi:goal=ABC",
            "hanoi:goal=BAC",
        ),
        (
            "bishops:board=.B./.../.../.../.W.",
            "bishops:board=.B./.../#../.../.W.",
            "bishops:board=.B./.../*../.../.W.",
        ),
        (
            "maze:map=.#./...",
            "maze:map=.../.#.",
            "maze:map=.../...",
            *(f"maze:map=.{each}./..." for each in "SGKDM"),
        ),
    ],
)
def test_no_two_levels_look_alike(driver, levels):
    boards = [board_for(catalog.find(level).puzzle, driver.cabinet) for level in levels]
    assert len({picture(driver, board, board.state) for board in boards}) == len(levels)


@pytest.mark.parametrize("level", ["hanoi", "bishops", "maze-detour"])
def test_a_move_shows_on_the_screen(driver, level):
    scene = driver.open(level)

    def shown():
        driver.settle()
        area = driver.cabinet.canvas.pixels(scene.board.rect)
        return pygame.image.tobytes(driver.display.surface.subsurface(area), "RGB")

    before = shown()
    scene.try_move(next(scene.game.puzzle.moves(scene.game.state)))
    assert shown() != before
