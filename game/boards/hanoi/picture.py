"""Drawing the plate, the needles and the disks."""

from collections.abc import Hashable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

from game.boards.board import THUMBNAIL
from game.boards.hanoi.stand import Disk, Stand
from game.engine.drawing.art import mix
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import DISPLAY, GOLD, TEAL, WHITE, Type

_PLATE = 76
_MOST_STRETCH = 2.1  # In a narrow place the tower is drawn taller, not only smaller.
_ENGRAVING = "#ffe9b8"
_NUMBER = "#1f1208"
_COLOURS = (  # They begin with the smallest disk's, and come round again in a taller tower.
    *("#f0904a", "#4fd0b4", "#f5c23d", "#8aa2ee", "#f0608c", "#a878f0"),
    *("#c4d0dc", "#8fd44e", "#ff7a66", "#4fbcf0", "#e58ae0", "#d8b98a"),
)
_NUMBER_SIZE = 0.62  # A number is this share of its disk's thickness.
_GIVE = 0.13  # A stack gives by this share of its height.
_GIVE_SIZES = 3  # Each size of a pressed disk is a sprite of its own.
_SMALLEST_STAR = 13


def disk_colour(number: int) -> str:
    return _COLOURS[(number - 1) % len(_COLOURS)]


@cache
def _shades_of(colour: str) -> dict[str, str]:
    light = mix(colour, WHITE, 0.55)
    dark = mix(colour, "#200c1c", 0.5)
    return {"light": light, "colour": colour, "dark": dark}


def _look(colour: str, rect: FRect) -> dict[str, str]:
    long = round(rect.w / rect.h * 100)
    lengths = {"long": long, "shine": long - 88, "inner": long - 14}
    return {name: str(each) for name, each in lengths.items()} | _shades_of(colour)


class Skin(NamedTuple):
    colour: str
    ink: str = _NUMBER  # Its number has this colour.
    art: str = "disk"


class _Pose(NamedTuple):
    x: float
    y: float
    angle: int
    pressed: float  # It has this share of its height.
    presence: float


class TowerPicture:
    def __init__(
        self,
        stand: Stand,
        *,
        goal: str = "",
        rule: str = "classic",
        height: float = 770,
        may_crop: bool = True,
    ) -> None:
        """`height` is that of the plate, a needle and a disk above it. A thumbnail may crop it."""
        self._stand = stand
        self._goal = goal
        self._rule = rule
        self._height = height
        self._may_crop = may_crop
        self.rect = FRect(0, 0, 1000, 800)
        self.zoom = 1.0
        self._zoom_up = 1.0
        self._origin = Vector2()
        self._fitted: Hashable = None

    def fit(self, rect: FRect) -> None:
        self.rect = rect
        self._fitted = self, *rect
        stand = self._stand
        is_thumbnail = rect.h < THUMBNAIL
        height = (
            stand.lift + stand.thickness + _PLATE
            if is_thumbnail and self._may_crop
            else self._height
        )
        self.zoom = min(rect.w / stand.width, rect.h / height)
        self._zoom_up = min(rect.h / height, self.zoom * _MOST_STRETCH)
        spare = rect.h - height * self._zoom_up if is_thumbnail else 0
        left = rect.centerx - stand.width * self.zoom / 2
        self._origin = Vector2(left, rect.bottom - spare / 2 - _PLATE * self._zoom_up)

    def on_screen(self, place: Point) -> Vector2:
        return self._origin + Vector2(place[0] * self.zoom, -place[1] * self._zoom_up)

    def on_stand(self, point: Vector2) -> Vector2:
        offset = point - self._origin
        return Vector2(offset.x / self.zoom, -offset.y / self._zoom_up)

    def above(self, peg: str) -> Vector2:
        """Return the point on the screen where a disk in the hand rides over a needle."""
        return self.on_screen((self._stand.peg_x(peg), self._stand.lift))

    def draw_cursor(self, canvas: Canvas, peg: str) -> None:
        """Frame the letter of the peg that the keyboard is on."""
        letter = self.on_screen((self._stand.peg_x(peg), -36))
        canvas.box(around(letter, max(60, 150 * self.zoom), 58 * self._zoom_up), "", 14, WHITE, 4)

    def speed_on_stand(self, velocity: Vector2) -> Vector2:
        return self.on_stand(self._origin + velocity)

    def disk_rect(self, number: int, place: Point) -> FRect:
        stand = self._stand
        rect = FRect(0, 0, stand.widths[number - 1] * self.zoom, stand.thickness * self._zoom_up)
        rect.midbottom = self.on_screen(place)
        return rect

    def _has_room_for(self, canvas: Canvas, size: float) -> bool:
        """A mark is made larger to be legible, but only as far as what it stands on allows."""
        return size * self._zoom_up * 1.6 >= canvas.least_text

    def _mark(self, canvas: Canvas, words: str, size: float, centre: Point, colour: str) -> None:
        if self._has_room_for(canvas, size):
            canvas.text(words, Type(round(size * self._zoom_up), DISPLAY), centre, colour)

    def draw_stand(self, canvas: Canvas) -> None:
        canvas.still(self._fitted, lambda: self._draw_stand(canvas))

    def draw_needles(self, canvas: Canvas) -> None:
        stand = self._stand
        for peg in stand.pegs:
            top = self.on_screen((stand.peg_x(peg) - 10, stand.tip))
            needle = FRect(top, (20 * self.zoom, (stand.tip + 6) * self._zoom_up))
            pixels = canvas.pixels(needle)  # It is so thin that rounding changes its proportions.
            canvas.art("needle", needle, long=round(20 * pixels.h / max(2, pixels.w)))

    @property
    def plate(self) -> FRect:
        return FRect(self._origin, (self._stand.width * self.zoom, _PLATE * self._zoom_up))

    def _draw_stand(self, canvas: Canvas) -> None:
        stand = self._stand
        self.draw_needles(canvas)
        plate = self.plate
        long = round(plate.w / plate.h * 100)
        canvas.art("plate", plate, long=long, shine=long - 36)
        for peg in stand.pegs:
            letter = self.on_screen((stand.peg_x(peg), -36))
            self._mark(canvas, peg, 38, letter, _ENGRAVING)
            if peg == self._goal:
                size = 38 * self._zoom_up
                beside = (
                    letter + Vector2(max(size, canvas.least_text) * 1.15, 0)
                    if self._has_room_for(canvas, 38)
                    else letter
                )
                star = around(beside, max(size, _SMALLEST_STAR))
                canvas.art("star", star, fill=GOLD, edge=GOLD)
        self._draw_directions(canvas)

    def _draw_directions(self, canvas: Canvas) -> None:
        rule = self._rule
        width = max(1.5, 4.5 * self.zoom)
        pegs = [self._stand.peg_x(peg) for peg in self._stand.pegs]
        if rule == "classic":
            return
        for left, right in pairwise(pegs):
            ends = self.on_screen((left + 130, -30)), self.on_screen((right - 90, -30))
            canvas.arrow(*ends, width, _ENGRAVING)
            if rule == "adjacent":
                canvas.arrow(*ends[::-1], width, _ENGRAVING)
        if rule == "cyclic":
            ends = self.on_screen((pegs[-1] - 30, -62)), self.on_screen((pegs[0] + 30, -62))
            canvas.arrow(*ends, width * 0.8, _ENGRAVING)

    def draw_disk(
        self, canvas: Canvas, disk: Disk, give: float, presence: float, skin: Skin | None = None
    ) -> None:
        place = disk.body.drawn(canvas.blend)
        angle = disk.body.drawn_angle(canvas.blend)
        pressed = 1 - round(give * _GIVE_SIZES) / _GIVE_SIZES * _GIVE if disk.threaded else 1.0
        pose = _Pose(place.x, place.y, int(angle), pressed, presence)
        look = disk.number, skin or Skin(disk_colour(disk.number)), pose
        canvas.still((*look, self._fitted), self._draw_disk, canvas, *look)

    def _draw_disk(self, canvas: Canvas, number: int, skin: Skin, pose: _Pose) -> None:
        x, y, angle, pressed, presence = pose
        whole = self.disk_rect(number, (x, y * pressed))
        rect = FRect(0, 0, whole.w + whole.h * (1 - pressed) * 2, whole.h * pressed)
        rect.midbottom = whole.midbottom
        rect.h += 1 / canvas.scale  # Without this, rounding could leave a gap in the stack.
        if presence < 1 and not angle:
            canvas.art(skin.art, rect, presence, **_look(skin.colour, rect))
        elif pressed < 1 and not angle:
            whole.h += 1 / canvas.scale
            canvas.squashed(skin.art, whole.size, rect, **_look(skin.colour, whole))
        else:
            canvas.turned(skin.art, rect, angle, **_look(skin.colour, rect))
        if presence > 0.6:
            size = self._stand.thickness * _NUMBER_SIZE
            self._mark(canvas, str(number), size, rect.center, skin.ink)

    def draw_phantom(self, canvas: Canvas, numbers: range, place: Vector2) -> None:
        """Draw a faint sub-tower in the hand, while the disks themselves wait."""
        canvas.glow(
            self.on_screen(place + Vector2(0, len(numbers) * self._stand.thickness / 2)),
            640 * self.zoom,
            TEAL,
        )
        for number in numbers:
            spot = place + Vector2(0, (numbers[-1] - number) * self._stand.thickness)
            rect = self.disk_rect(number, spot)
            canvas.art("disk", rect, 0.88, **_look(disk_colour(number), rect))
            self._mark(
                canvas, str(number), self._stand.thickness * _NUMBER_SIZE, rect.center, _NUMBER
            )

    def draw_tick(self, canvas: Canvas, disk: Disk) -> None:
        """Mark a disk that is home."""
        rect = self.disk_rect(disk.number, disk.body.drawn(canvas.blend))
        radius = min(rect.h * 0.36, rect.w * 0.15)
        centre = rect.right - 1.4 * radius, rect.centery
        canvas.circle(centre, radius, _NUMBER)
        canvas.icon("check", centre, 1.45 * radius, TEAL)

    def outline(self, canvas: Canvas, disk: Disk, colour: str) -> None:
        rect = self.disk_rect(disk.number, disk.body.drawn(canvas.blend))
        canvas.box(rect.inflate(14, 14), "", rect.h, colour, 5)

    def draw_slot(self, canvas: Canvas, number: int, place: Point, colour: str = TEAL) -> None:
        rect = self.disk_rect(number, place)
        long = round(rect.w / rect.h * 100)
        canvas.art("slot", rect, long=long, inner=long - 6, colour=colour)

    def draw_call(self, canvas: Canvas, state: str, numbers: Sequence[int], target: str) -> None:
        """Bracket some disks, wherever they stand, and say where they are going, if known."""
        stacks: dict[str, list[FRect]] = {}
        for number in numbers:
            rect = self.disk_rect(number, self._stand.resting_place(state, number))
            stacks.setdefault(state[number - 1], []).append(rect)
        for top, *lower in stacks.values():
            box = top.unionall(lower).inflate(26 * self.zoom, 0)
            for x, inwards in (box.left, 13), (box.right, -13):
                corners = (x + inwards, box.top), (x, box.top), (x, box.bottom)
                for start, end in pairwise([*corners, (x + inwards, box.bottom)]):
                    canvas.line(start, end, 4, TEAL)
        if stacks and target:
            disks = f"{numbers[0]}–{numbers[-1]}" if len(numbers) > 1 else numbers[0]
            above = self.on_screen(
                (self._stand.peg_x(target), min(self._stand.lift + 130, self._height - _PLATE - 30))
            )
            tag = around(above, 170, 44).clamp(self.rect)
            canvas.box(tag, canvas.theme.panel, 14, TEAL)
            canvas.text(f"{disks} → {target}", Type(26, "Semibold"), tag.center, TEAL)
