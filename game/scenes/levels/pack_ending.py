"""The small ending of a pack."""

from random import Random

from game.clock import Timer
from game.engine.drawing.canvas import CENTRE, around
from game.engine.drawing.particles import Particles
from game.engine.drawing.theme import BODY, GOLD, HEADING, STRONG, TEAL, TITLE, WHITE
from game.engine.page import Page, Space
from game.engine.widgets import Action
from game.formats.pack import Pack
from game.i18n import _
from game.scenes import places
from game.scenes.screen import Context, Screen
from game.ui import bars

_FIREWORKS = 4
_SECONDS_APART = 0.45
_COLOURS = (GOLD, WHITE), (TEAL, WHITE), ("#ff8fd0", WHITE)


class PackEndingScene(Screen):
    focus = "next"

    def __init__(self, context: Context, pack: Pack) -> None:
        super().__init__(context)
        self._pack = pack
        self._sparks = Particles()
        self._random = Random(0)
        self._fireworks = 0 if self.cabinet.reduced_motion else _FIREWORKS
        self._fuse = Timer(_SECONDS_APART)
        self.cabinet.audio.play("medal")

    @property
    def busy(self) -> bool:
        return bool(self._fireworks or self._sparks)

    def tick(self) -> None:
        self._sparks.tick()
        if self._fireworks and self._fuse.tick():
            self._fireworks -= 1
            self._fuse.start(_SECONDS_APART)
            screen = self.cabinet.canvas.rect
            between = self._random.uniform
            place = screen.w * between(0.1, 0.9), screen.h * between(0.35, 0.7)
            spray = {"speed": 520, "life": 1.5, "size": 7, "gravity": 160}
            self._sparks.burst(place, 44, self._random.choice(_COLOURS), angles=(0, 360), **spray)
            self.cabinet.audio.play(f"star-{1 + self._fireworks % 3}", 0.6)

    def build(self, page: Page) -> None:
        levels = self._pack.levels
        self.set_in(page, levels[-1].puzzle.name)
        stage = bars.stage(page)
        page.picture(stage, lambda canvas, rect: self._sparks.draw(canvas))
        space = Space(around(stage.center, min(stage.w - 48, 900), stage.h - 48))
        stars = _("Stars") + f" {self.profile.stars_of(levels)}/{3 * len(levels)}"
        for words, style, colour in (
            (self._pack.name, TITLE if page.canvas.is_compact else HEADING, GOLD),
            (_("You have solved every level of this pack."), BODY, ""),
            (stars, STRONG, GOLD),
        ):
            page.paragraph(space, words, style, colour, CENTRE)
            space.top(10)
        back = self.to(places.OpenPack(self._pack))
        bars.button_bar(page, [Action("next", _("Done"), back, "check", "Enter", primary=True)])
        bars.top_bar(page, back, _("Completed!"))
