"""What every arcade game shows round its board: the score, the next medal, and the lives."""

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.engine.drawing.art import mix
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import CAPTION, GOLD, HEART, LOGO, NIGHT, TEAL
from game.engine.page import Page, Space, columns
from game.engine.widgets import BUTTON_HEIGHT
from game.i18n import _, number
from game.play.arcade.game import LIVES, MEDALS, AnyArcadeGame
from game.play.arcade.tables import Table

MEDAL_COLOURS = "#d98a4e", "#c9d3e0", GOLD, "#9ff0ff"
_NARROW_GAUGE = 52
_METER_STEPS = 60  # Each length of the meter is a sprite of its own.


class Layout(NamedTuple):
    bar: FRect  # It holds the score, the game's own gauge, and the corner.
    score: FRect
    gauge: FRect
    corner: FRect  # The lives and the pause button go here.
    stage: FRect  # All that is under the bar.
    strip: FRect  # Messages go here, over the foot of the stage.


class Goal(NamedTuple):
    """A goal is the next score worth reaching."""

    words: str
    share: float  # The score is this much of the way there.
    colour: str
    is_medal: bool = False


@lru_cache(maxsize=1)
def layout_of(canvas: Canvas) -> Layout:
    screen = Space(canvas.rect)
    edge = 14 if canvas.is_compact else 28
    height = 96 if canvas.is_compact else 116
    bar = screen.top(height + _NARROW_GAUGE if canvas.is_narrow else height)
    inside = Space(bar.inflate(-2 * edge, -8))
    if canvas.is_narrow:
        gauge = inside.bottom(_NARROW_GAUGE)
        corner = inside.right(200, 10)
        score = inside.left(min(inside.rest.w, 330))
    else:
        side = 200 if canvas.is_short else 260
        score = inside.left(side, 24)
        corner = inside.right(side, 24)
        gauge = around(inside.rest.center, min(inside.rest.w, 1000), _NARROW_GAUGE + 8)
    corner = around(corner.center, corner.w, BUTTON_HEIGHT)
    strip = Space(screen.rest.inflate(-2 * edge, -edge)).bottom(56)
    return Layout(bar, score, gauge, corner, screen.rest, strip)


def next_medal(game: AnyArcadeGame) -> Goal | None:
    won = game.listing.medals_for(game.score)
    if won == len(game.listing.medal_scores):
        return None
    last, needed = (0, *game.listing.medal_scores)[won : won + 2]
    words = _("{medal} at {points}").format(medal=_(MEDALS[won]), points=number(needed))
    return Goal(words, (game.score - last) / (needed - last), MEDAL_COLOURS[won], is_medal=True)


def next_goal(game: AnyArcadeGame, record: int) -> Goal:
    def to_beat(points: int) -> Goal:
        return Goal(_("To beat: {points}").format(points=number(points)), game.score / points, TEAL)

    if game.score_to_beat >= max(1, game.score):
        return to_beat(game.score_to_beat)
    if medal := next_medal(game):
        return medal
    return to_beat(record) if record > game.score else Goal(_("Best so far"), 1.0, GOLD)


def draw_medal(canvas: Canvas, rect: FRect, colour: str) -> None:
    canvas.art("medal", rect, colour=colour, dark=mix(colour, NIGHT, 0.5))


def _draw_meter(canvas: Canvas, rect: FRect, steps: int, colour: str, is_medal: bool) -> None:
    space = Space(rect)
    medal = around(space.right(30, 8).center, 30)
    track = around(space.rest.center, space.rest.w, 8)
    canvas.box(track, "#ffffff26", 4)
    if (filled := track.w * steps / _METER_STEPS) >= track.h:
        canvas.box(FRect(track.topleft, (filled, track.h)), colour, 4)
    if is_medal:
        draw_medal(canvas, medal, colour)
    else:
        canvas.icon("flag", medal.center, medal.w, colour)


def add_score(page: Page, rect: FRect, score: int, goal: Goal) -> None:
    space = Space(rect)
    page.label(space.top(rect.h * 0.54), number(score), LOGO._replace(size=round(rect.h * 0.5)))
    steps = round(_METER_STEPS * goal.share)
    page.still(space.top(rect.h * 0.16), _draw_meter, steps, goal.colour, goal.is_medal)
    page.label(space.rest.move(0, 2), goal.words, CAPTION, page.theme.dim, may_cut=True)


def add_badges(page: Page, score: FRect, table: Table) -> None:
    """Mark a game that is relaxed, or a day's."""
    space = Space(Space(score).bottom(26))
    for icon, is_shown in ("clock", table.relaxed), ("calendar", table.day):
        if is_shown:
            page.icon(space.right(26).move(0, 4), icon, TEAL, 24)


def _draw_lives(canvas: Canvas, rect: FRect, lives: int) -> None:
    for life, place in enumerate(columns(rect, LIVES, 0)):
        fill, edge = (HEART, HEART) if life < lives else ("none", canvas.theme.faint)
        canvas.art("heart", around(place.center, place.w * 0.88), fill=fill, edge=edge)


def add_lives(page: Page, rect: FRect, lives: int) -> None:
    page.still(Space(rect).right(min(rect.w, 156)), _draw_lives, lives)


def draw_chain(canvas: Canvas, rect: FRect, chain: int) -> None:
    colour = GOLD if chain > 1 else canvas.theme.dim
    canvas.text(f"×{chain}", LOGO._replace(size=round(rect.h * 0.85)), rect.center, colour)
