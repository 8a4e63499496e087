"""What is drawn on top of a maze's cells. `size` is a cell's side, or more if that is tiny."""

from pygame import FRect, Vector2

from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import GOLD, NIGHT, TEAL, WHITE

SIGNPOST = 52  # radius, in units
_BUMP = "#ff4757"
_LANTERN = "#ffe07a"
_OUTLINED = (NIGHT, 7), (GOLD, 0)  # Each is a colour, and how much wider it is drawn.


def lantern(canvas: Canvas, centre: Vector2, size: float, reach: float, *, foggy: bool) -> None:
    """Its light, which in fog is all that shows the walls' own colour."""
    canvas.light(centre, reach, _LANTERN if foggy else "#7a5400")
    canvas.glow(centre, min(size * 3.2, size + 190), GOLD, 0.75)


def focus(canvas: Canvas, view: FRect) -> None:
    """Four lines, since a whole box would be a sprite as large as the maze."""
    outer = view.inflate(8, 8)
    for corner in outer.topleft, (outer.x, outer.bottom - 3):
        canvas.box(FRect(corner, (outer.w, 3)), WHITE)
    for corner in outer.topleft, (outer.right - 3, outer.y):
        canvas.box(FRect(corner, (3, outer.h)), WHITE)


def signpost_place(centre: Vector2, view: FRect) -> Vector2 | None:
    """Return where a signpost to something stands, if that is out of view."""
    return None if view.collidepoint(centre) else Vector2(around(centre, 120).clamp(view).center)


def signpost(canvas: Canvas, post: Vector2, towards: Vector2, colour: str) -> None:
    canvas.circle(post, SIGNPOST, NIGHT)
    canvas.arrow(post.move_towards(towards, 22), post.move_towards(towards, 44), 4, colour)


def goal(canvas: Canvas, centre: Vector2, size: float, view: FRect) -> None:
    """Draw the star. When it is out of view, a signpost at the edge points to it."""
    if post := signpost_place(centre, view):
        signpost(canvas, post, centre, TEAL)
        star = around(post, 44)
    else:
        canvas.glow(centre, min(size * 5, size + 110), TEAL)
        star = around(centre, min(size * 1.3, size * 0.62 + 14))
    canvas.art("star", star, fill=TEAL, edge=NIGHT)


def destination(canvas: Canvas, there: Vector2, size: float) -> None:
    """Mark where a click would lead."""
    canvas.box(around(there, size * 0.86), "#4fd8c633", size / 6, TEAL, size / 30 + 2)


def bump(canvas: Canvas, here: Vector2, wall: Vector2, size: float) -> None:
    canvas.cross(here.lerp(wall, 0.9), size * 0.35 + 6, _BUMP)


def ring(canvas: Canvas, centre: Vector2, size: float) -> None:
    for colour, extra in _OUTLINED:
        canvas.circle(centre, size * 0.5 + 14 + extra / 2, colour, 6 + extra)


def arrow(canvas: Canvas, here: Vector2, there: Vector2, size: float) -> None:
    head = here + (there - here).normalize() * max(44, here.distance_to(there))
    for colour, extra in _OUTLINED:
        canvas.arrow(here, head, 4 + size / 20 + extra / 2, colour)
