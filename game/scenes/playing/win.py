"""The celebration after a win, with the stars counted in."""

from collections.abc import Callable

from pygame import FRect

from game.clock import Timer
from game.engine.drawing.canvas import CENTRE, Canvas, around
from game.engine.drawing.particles import Particles
from game.engine.drawing.theme import BODY, DETAIL, GOLD, HEADING, TEAL, TITLE, WHITE
from game.engine.motion import overshoot
from game.engine.page import Page, Space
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
_SMALL_STAR = 72
_CONFETTI = GOLD, TEAL, WHITE, "#f4804a"


class WinDialog(Sheet):
    focus = "next"
    width = 1120
    shade = 0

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
        self._star = _STAR

        self._retry = retry
        # A power is earned at par, where the graph has nothing to tell.
        self._has_review = not (game.called_sealed or new_power) and game.moves > 1
        self._review: Review | None = None
        self._reviewing = Job(game.review())
        self.to_beat: int | None = None
        self.heading = self._heading()
        self.work(lambda: False)

    @staticmethod
    def _split(page: Page) -> tuple[FRect, FRect]:
        """Return the room for the board, and beside or below that the room for the sheet."""
        space = Space(page.rect.inflate(-16, -16))
        if page.rect.h > page.rect.w:
            sheet = space.bottom(min(space.rest.h * 0.64, 800), 8)
        else:
            sheet = space.right(min(space.rest.w * 0.56, 680), 16)
        return space.rest.inflate(-16, -16), sheet

    @classmethod
    def room_for_the_board(cls, page: Page) -> FRect:
        room = cls._split(page)[0]
        return around(room.center, room.w, min(room.h, room.w))

    @classmethod
    def room_for_the_place(cls, page: Page, *, has_sheet: bool) -> FRect:
        """On a large screen it need not move when the sheet comes."""
        if page.rect.h > page.rect.w and not has_sheet:
            return Space(page.rect).top(0.8 * page.rect.h)
        if page.canvas.is_short and not has_sheet:
            return page.rect.inflate(0, -28)
        space = Space(cls._split(page)[0])
        space.top(0.08 * space.rest.h)
        return space.rest

    def room(self, page: Page) -> FRect:
        return self._split(page)[1]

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
        return self._middle[0] + (index - 1) * 1.2 * self._star, self._middle[1]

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
            bars.draw_star(canvas, around(place, self._star), earned=False)
            if index < self._counted:
                age = (self._counting.elapsed - (index + 1) * STAR_EVERY) / STAR_POPS
                size = 1 if self.scene.cabinet.reduced_motion else round(overshoot(age) * 16) / 16
                canvas.glow(place, self._star * 2, GOLD, 0.6)
                bars.draw_star(canvas, around(place, self._star * size), earned=True)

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
        if self.to_beat and game.moves < self.to_beat:
            remarks.append(_("You took fewer moves than the link asked for!"))
        elif self.to_beat == game.moves:
            remarks.append(_("You took as few moves as the link asked for."))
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

    def add_heading(self, page: Page, space: Space) -> None:
        """Back stands beside it, and on a small screen so do the asides, where none is cut off."""
        row = Space(space.top(BUTTON_HEIGHT, 6))
        page.button(
            row.left(BUTTON_HEIGHT, 6), Action("look", _("Back"), self.close, "back", "Esc")
        )
        asides = self.asides if page.canvas.is_compact else []
        for aside in reversed(asides):
            page.button(row.right(BUTTON_HEIGHT, 6), aside)
        if not asides:
            row.right(BUTTON_HEIGHT, 6)
        style = TITLE if page.canvas.is_compact else HEADING
        page.label(row.rest, self.heading, style, align=CENTRE, wrap=True)

    def add_buttons(self, page: Page, space: Space) -> None:
        if self.asides and not page.canvas.is_compact:
            space.top(10)
            page.button_rows(space, self.asides)
        super().add_buttons(page, space)

    def add_body(self, page: Page, space: Space) -> None:
        game = self._game
        figures = [
            bars.count(_("Moves"), game.moves),
            bars.count(_("Par"), game.puzzle.par),
            Figure(_("Time"), clock(game.stats.seconds)),
        ]
        self._star = _SMALL_STAR if page.canvas.is_compact else _STAR
        stars = space.top(1.15 * self._star, 4)
        bars.figure_row(page, space.top(76 if page.canvas.is_compact else 88, 6), figures)
        self._middle = stars.center
        page.picture(stars, self._draw_stars)
        style = DETAIL if page.canvas.is_compact else BODY
        page.paragraph(space, self._remark(), style, GOLD)
        if self._new_power:
            space.top(10)
            page.label(space.top(44), _("New power!"), TITLE, TEAL, CENTRE)
            page.paragraph(space, self._new_power, style)
        if self._has_review:
            space.top(12)
            place = space.top(220)
            if self._review:
                self._review.add_to(page, place)
            else:
                progress_bar(page, around(place.center, 400, 12), self._reviewing.progress)

    def buttons(self) -> list[Action]:
        return list(map(self.closing, self._ways_on))

    def build(self, page: Page) -> None:
        super().build(page)
        page.picture(page.rect, lambda canvas, rect: self._confetti.draw(canvas))
