"""The lane under a hot disk shows what will happen: a catch, a plain landing, or a smash."""

from pygame import FRect, Rect, Vector2

from game.boards.hanoi.picture import TowerPicture
from game.boards.hanoi.stand import Stand
from game.engine.drawing.canvas import CENTRE, Canvas, around
from game.engine.drawing.theme import GOLD, RED, TEAL, TITLE
from game.i18n import _
from game.play.arcade.forge.game import Forge
from game.play.arcade.forge.stacks import (
    LARGEST,
    PEGS,
    Drop,
    Outcome,
    Stacks,
    cascade,
)

_COLOURS = {Outcome.CATCH: TEAL, Outcome.LANDING: "#b4b7d8", Outcome.SMASH: "#ff6b73"}
_CHEVRONS = 44, 73
_BEAM_JOINTS = 32  # pixels
_FORECAST = TITLE._replace(size=34)
_ARROW = "#e8d4c0"
_THEN = " → "


def forecast(forge: Forge, stacks: Stacks, drop: Drop) -> str:
    """Return the words for the anvil, such as "3 → 4 → 5"."""
    match forge.bench.outcome(stacks, drop):
        case Outcome.CATCH:
            fused = cascade(drop.size, stacks[drop.peg])
            made = (_("Ingot") if size == LARGEST else str(size + 1) for size in fused)
            return _THEN.join([str(drop.size), *made])
        case Outcome.SMASH:
            return _("Smash!")
        case Outcome.LANDING:
            return _("Heat −{n}").format(n=forge.cost_of_a_miss) if forge.chain > 1 else _("Lands")


class Lanes:
    def __init__(self, forge: Forge, stand: Stand, picture: TowerPicture) -> None:
        self._forge = forge
        self._stand = stand
        self._picture = picture

    def draw_directions(self, canvas: Canvas) -> None:
        """Under a rule that forbids some moves, arrows between the needles show the others."""
        rule = self._forge.terms.rule
        stand = self._stand
        middles = [stand.peg_x(peg) + stand.column / 2 for peg in stand.pegs[:-1]]
        spans = [(x - 90, x + 90) for x in middles] if rule != "classic" else []
        if rule == "adjacent":
            spans += [span[::-1] for span in spans]
        elif rule == "cyclic":  # Off at the right, and on again at the left.
            spans += [(30, 150), (stand.width - 150, stand.width - 30)]
        for span in spans:
            ends = (self._picture.on_screen((x, stand.tip - 20)) for x in span)
            canvas.arrow(next(ends), next(ends), max(3, 6 * self._picture.zoom), _ARROW)

    def draw_beam(self, canvas: Canvas, stacks: Stacks, drop: Drop, hot: FRect) -> None:
        """It is in two parts, so that only a short one changes as the disk comes down."""
        colour = _COLOURS[self._forge.bench.outcome(stacks, drop)]
        picture = self._picture
        tip = picture.on_screen((0, self._stand.tip)).y
        lane = canvas.pixels(around(hot.center, hot.w + 30 * picture.zoom, 1))
        top, bottom = (round(y * canvas.scale) for y in (hot.centery, picture.plate.top))
        joint = min(bottom, top - top % _BEAM_JOINTS + _BEAM_JOINTS)
        for upper, lower in (top, joint), (joint, bottom):
            canvas.tint(Rect(lane.x, upper, lane.w, lower - upper), colour + "2c")
        chevrons = around(hot.midbottom, *_CHEVRONS).move(0, _CHEVRONS[1] / 2 + 18)
        if chevrons.bottom < tip + 30:
            canvas.art("forge/chevrons", chevrons, colour=colour)

    def draw_outcome(self, canvas: Canvas, stacks: Stacks, drop: Drop) -> None:
        picture = self._picture
        peg = PEGS[drop.peg]
        stack = stacks[drop.peg]
        colour = _COLOURS[self._forge.bench.outcome(stacks, drop)]
        picture.draw_slot(canvas, drop.size, self._stand.slot(peg, len(stack)), colour)
        for beneath, size in enumerate(stack):
            rect = picture.disk_rect(size, self._stand.slot(peg, beneath))
            if size < drop.size and colour == _COLOURS[Outcome.SMASH]:
                canvas.cross(rect.midright + Vector2(18, 0), rect.h * 0.4, RED)
        self._write_on_anvil(canvas, peg, forecast(self._forge, stacks, drop), colour)

    def _write_on_anvil(self, canvas: Canvas, peg: str, words: str, colour: str) -> None:
        anvil = self._picture.plate
        place = around(
            (self._picture.above(peg).x, anvil.centery), anvil.w / len(self._stand.pegs), anvil.h
        )
        setting = canvas.fit(words, _FORECAST, place.size)
        if setting.cut and _THEN in words:
            first, *_between, last = words.split(_THEN)
            setting = canvas.fit(first + _THEN + last, _FORECAST, place.size)
        canvas.write(setting, place, colour, CENTRE)

    def draw_hot_needle(self, canvas: Canvas, peg: str, drops_left: int) -> None:
        picture = self._picture
        stand = self._stand
        top = picture.on_screen((stand.peg_x(peg), stand.tip))
        foot = picture.on_screen((stand.peg_x(peg), 0))
        for share in 0.1, 0.35, 0.6, 0.85:
            canvas.glow(top.lerp(foot, share), round(top.distance_to(foot) / 2), "#ff4a1a")
        canvas.line(top + Vector2(0, 8), foot, 22 * picture.zoom, "#ff6a2a")
        canvas.line(top + Vector2(0, 10), foot, 9 * picture.zoom, "#ffe9a8")
        canvas.text("×2", TITLE, top + Vector2(46, 30), GOLD)
        for drop in range(drops_left):
            canvas.circle(top + Vector2(-30, 20 + 18 * drop), 6, GOLD)
