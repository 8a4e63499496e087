"""The celebration after a win, with the stars counted in."""

from collections.abc import Callable
from dataclasses import replace

from pygame import FRect

from game.clock import Timer
from game.engine.drawing.canvas import CENTRE, Canvas, around
from game.engine.drawing.particles import Particles
from game.engine.drawing.theme import BODY, GOLD, TEAL, TITLE, WHITE
from game.engine.motion import overshoot
from game.engine.page import Page, Space, columns
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.i18n import _, clock, ngettext
from game.play.game import Game
from game.ui import bars
from game.ui.bars import Figure
from game.ui.dialogs import Sheet, progress_bar
from game.ui.review import Review
from game.work import HasTime, Job

STAR_EVERY = 0.36
STAR_POPS = 0.3  # seconds
_STAR = 124
_STAR_SPACING = 150
_CONFETTI = GOLD, TEAL, WHITE, "#f4804a"


class WinDialog(Sheet):
    focus = "next"

    def __init__(
        self,
        game: Game,
        new_record: bool,
        new_power: str,
        ways_on: list[Action],
        retry: Callable[[int], None],
    ) -> None:
        self._game = game
        self._new_record = new_record
        self._ways_on = ways_on
        self._new_power = new_power
        self.asides: list[Action] = []  # They leave the sheet open.
        self._stars = game.stars()
        self._counted = 0
        self._counting = Timer(self._stars * STAR_EVERY + STAR_POPS)
        self._confetti = Particles()
        self._middle = 0.0, 0.0

        self._retry = retry
        self._has_review = not game.called_sealed and game.moves > 1
        self._review: Review | None = None
        self._reviewing = Job(game.review())
        self.work(lambda: False)

    def work(self, has_time: HasTime) -> None:
        if self._has_review and not self._review and self._reviewing.advance(has_time):
            self._review = Review(self._game, *self._reviewing.result, self._close_and_retry)

    def _close_and_retry(self, turn: int) -> None:
        self.close()
        self._retry(turn)

    @property
    def busy(self) -> bool:
        return bool(self._counting or self._confetti) or (self._has_review and not self._review)

    def _star_place(self, index: int) -> tuple[float, float]:
        return self._middle[0] + (index - 1) * _STAR_SPACING, self._middle[1]

    def tick(self) -> None:
        self._counting.tick()
        self._confetti.tick()
        if self._counted < min(self._stars, int(self._counting.elapsed / STAR_EVERY)):
            self._counted += 1
            self.scene.cabinet.audio.play(f"star-{self._counted}")
            if not self.scene.cabinet.reduced_motion:
                spray = {"speed": 900, "life": 1.3, "size": 8, "gravity": 800}
                place = self._star_place(self._counted - 1)
                self._confetti.burst(
                    place, 12 + 8 * self._counted, _CONFETTI, angles=(170, 370), **spray
                )

    def _draw_stars(self, canvas: Canvas, rect: FRect) -> None:
        for index in range(3):
            place = self._star_place(index)
            bars.draw_star(canvas, around(place, _STAR), earned=False)
            if index < self._counted:
                age = (self._counting.elapsed - (index + 1) * STAR_EVERY) / STAR_POPS
                size = 1 if self.scene.cabinet.reduced_motion else round(overshoot(age) * 16) / 16
                canvas.glow(place, _STAR * 2, GOLD, 0.6)
                bars.draw_star(canvas, around(place, _STAR * size), earned=True)

    def _heading(self) -> str:
        if self._game.called_sealed:
            return _("Right: no way through!")
        return (
            _("Perfect!")
            if self._stars == 3 and self._game.moves == self._game.puzzle.par
            else _("Solved!")
        )

    def _remark(self) -> str:
        game = self._game
        stats = self._game.stats
        if stats.assisted:
            return _("The solver has helped, so no stars this time. Restart to earn them.")
        remarks = [_("A new record!")] if self._new_record else []
        if stats.hinted:
            remarks.append(_("With hints, two stars are the most."))
        if stats.wrong_calls:
            remarks.append(_("Each wrong “No way through” cost a star."))
        if self._stars < 3 and (limits := game.star_limits()):
            # A retry from the graph keeps this game's marks, so only a new game can be promised.
            promise = ngettext(
                "A new game in {n} move, with no help, earns three stars.",
                "A new game in {n} moves, with no help, earns three stars.",
                limits[0],
            )
            remarks.append(promise)
        return " ".join(remarks)

    def build(self, page: Page) -> None:
        game = self._game
        remark = self._remark()
        height = (
            350
            + (76 if remark else 0)
            + (220 if self._has_review else 0)
            + (96 if self._new_power else 0)
        )
        space = self.sheet(page, 1120, height, self._heading())
        stars = space.top(140, 10)
        self._middle = stars.center
        for action in self.asides:
            page.button(
                around(Space(stars).right(290).center, 290, 56), replace(action, quiet=True)
            )
        page.picture(stars, self._draw_stars)  # Their glow lies over the button.
        figures = [
            bars.count(_("Moves"), game.moves),
            bars.count(_("Par"), game.puzzle.par),
            Figure(_("Time"), clock(game.stats.seconds)),
        ]
        for place, each in zip(columns(space.top(92, 6).inflate(-300, 0), 3), figures, strict=True):
            bars.figure(page, place, each)
        if remark:
            page.label(space.top(76), remark, BODY, GOLD, CENTRE, wrap=True)
        if self._new_power:
            banner = space.top(84, 12)
            page.box(banner, page.theme.button, 16, TEAL)
            inside = Space(banner.inflate(-36, -8))
            page.label(inside.left(200, 12), _("New power!"), TITLE, TEAL)
            page.label(inside.rest, self._new_power, BODY, wrap=True)
        buttons = space.bottom(BUTTON_HEIGHT, 26)
        if self._review:
            self._review.add_to(page, space.rest)
        elif self._has_review:
            progress_bar(page, around(space.rest.center, 400, 12), self._reviewing.progress)
        look = Action("look", _("See the board"), self.close, "eye", "Esc")
        page.buttons(buttons, [self.closing(action) for action in (look, *self._ways_on)])
        page.picture(page.rect, lambda canvas, rect: self._confetti.draw(canvas))
