"""Numbers beside a maze's rows and columns, from 0, while a lesson names them."""

import math

from pygame import Vector2

from game.boards.maze.camera import Camera
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import GOLD, INK, Type

LEFT = 48
TOP = 32  # units
_STYLE = Type(21, "Semibold")
_LEAST_GAP = 46  # It leaves a space between numbers of three digits.


def draw(canvas: Canvas, camera: Camera, size: tuple[int, int], lit: tuple[int, int]) -> None:
    """`size` is the maze's, and `lit` is the column and row of the call's own cell."""
    view = camera.view
    origin = camera.on_screen((0, 0))
    every = next(
        each
        for each in (1, 2, 5, 10, 20, 50, 100, 200)
        if each * camera.side >= _LEAST_GAP or each == 200
    )

    def place(axis: int, index: int) -> Vector2:
        point = Vector2(view.x - LEFT / 2, view.y - TOP / 2)
        point[axis] = origin[axis] + index * camera.side
        return point

    def in_view(axis: int) -> range:
        first = (view.topleft[axis] - origin[axis]) / camera.side
        return range(
            max(0, math.ceil(first)),
            min(size[axis], int(first + view.size[axis] / camera.side) + 1),
        )

    def draw_axis(axis: int, own: int) -> None:
        shown = in_view(axis)
        for index in shown[-shown.start % every :: every]:
            if abs(index - own) * camera.side >= _LEAST_GAP:
                canvas.text(str(index), _STYLE, place(axis, index), canvas.theme.dim)
        if own in shown:
            canvas.box(around(place(axis, own), LEFT - 4, TOP - 4), GOLD, 8)
            canvas.text(str(own), _STYLE, place(axis, own), INK)

    for axis, own in enumerate(lit):
        canvas.still((camera, *view, *origin, camera.side, axis, own), draw_axis, axis, own)
