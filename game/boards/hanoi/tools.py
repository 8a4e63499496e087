"""What stands on Hanoi's stage besides the tower."""

from functools import partial

from pygame import FRect

from game.boards.hanoi.picture import TowerPicture
from game.boards.hanoi.stand import Stand
from game.boards.requests import ChangeTo, Listener
from game.engine.drawing.canvas import CENTRE, Canvas, around
from game.engine.drawing.theme import CAPTION, GOLD, STRONG
from game.engine.page import Page, Space
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.i18n import _, ngettext
from game.puzzles.hanoi.puzzle import Hanoi

MOST_BY_BUTTON = 8  # disks
_WIDE_STAGE = 2.1  # It is so many times wider than high.


def disk_steppers(hanoi: Hanoi, request: Listener) -> list[Action]:
    def resize(count: int) -> None:
        request(ChangeTo(Hanoi(hanoi.keys() | {"disks": count})))

    disks = hanoi.disks
    fewer = partial(resize, disks - 1)
    more = partial(resize, disks + 1)
    return [
        Action("fewer", _("Fewer disks"), fewer, "minus", "-", disks > 1),
        Action("more-disks", _("More disks"), more, "plus", "+", disks < MOST_BY_BUTTON),
    ]


def add_disk_buttons(page: Page, stage: FRect, disks: int, steppers: list[Action]) -> None:
    margin = 8 if page.canvas.is_compact else 20
    panel = FRect(stage.right - 330, stage.y + 4, 330, BUTTON_HEIGHT + margin)
    page.panel(panel)
    space = Space(panel.inflate(-margin, -margin))
    minus, plus = steppers
    page.button(space.left(BUTTON_HEIGHT, 6), minus)
    page.button(space.right(BUTTON_HEIGHT, 6), plus)
    page.label(space.rest, ngettext("{n} disk", "{n} disks", disks), STRONG, align=CENTRE)


class GoalCard:
    """A pattern in small, as it will look."""

    def __init__(self, hanoi: Hanoi, stand: Stand) -> None:
        self._stand = stand
        self._picture = TowerPicture(stand, rule=hanoi.rule)
        self._disks = [
            stand.new_disk(number, peg, stand.resting_place(hanoi.finish, number))
            for number, peg in enumerate(hanoi.finish, 1)
        ]

    def _draw(self, canvas: Canvas, rect: FRect) -> None:
        self._picture.fit(rect)
        self._picture.draw_stand(canvas)
        for disk in self._disks:
            self._picture.draw_disk(canvas, disk, 0, 1)

    def draw_in_a_corner(self, canvas: Canvas, picture: FRect) -> None:
        width = min(0.44 * picture.w, picture.h)
        corner = Space(Space(picture).right(width)).top(0.42 * width)
        canvas.box(corner, canvas.theme.panel, 8, GOLD)
        self._draw(canvas, corner.inflate(-10, -8))

    def add_beside(self, page: Page, stage: FRect) -> FRect:
        """It stands above the tower or beside it, so that no disk can pass behind it.

        Return the room that is left.
        """
        space = Space(stage)
        if stage.w > _WIDE_STAGE * stage.h:
            width = min(520, 0.28 * stage.w)
            panel = Space(space.right(width, 12)).top(0.62 * width)
        else:
            strip = space.top(min(250, 0.36 * stage.h, 0.44 * stage.w), 8)
            panel = around(strip.center, min(strip.w, 2.6 * strip.h), strip.h)
        page.panel(panel)
        page.picture(panel.inflate(-28, -16), self._draw)
        page.label(FRect(panel.x + 16, panel.y + 6, 120, 32), _("Goal").upper(), CAPTION, GOLD)
        return space.rest
