"""The celebration after a win, with the stars counted in."""

from functools import partial

from pygame import FRect

from game.clock import Timer
from game.engine.drawing.canvas import CENTRE, Canvas, around
from game.engine.drawing.particles import Particles
from game.engine.drawing.theme import BODY, DETAIL, GOLD, HEADING, STRONG, TEAL, TITLE, WHITE
from game.engine.motion import overshoot
from game.engine.page import Page, Space
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.i18n import _, clock, ngettext
from game.play.game import Game
from game.scenes.playing.positions import ResultMap
from game.ui import bars
from game.ui.bars import Figure
from game.ui.dialogs import Sheet
from game.work import HasTime

STAR_EVERY = 0.36
STAR_POPS = 0.3  # seconds
_STAR = 112
_SMALL_STAR = 52
_LEAST_MAP = 220
_BESIDE_THE_MAP = 620  # The sheet is so many units wide there.
_CONFETTI = GOLD, TEAL, WHITE, "#f4804a"


class WinDialog(Sheet):
    focus = "next"
    width = 1120
    shade = 0
    sticky = True

    def __init__(
        self,
        game: Game,
        new_record: bool,
        new_power: str,
        ways_on: list[Action],
        positions: ResultMap,
        *,
        has_place: bool,
    ) -> None:
        """With `has_place`, a place is coming back to life beside it, and the map begins small."""
        self._game = game
        self._new_record = new_record
        self._ways_on = ways_on
        self.asides: list[Action] = []  # They leave the sheet open.
        self.keys: list[Action] = []  # These have no buttons.
        self._new_power = new_power
        self.positions = positions
        self._has_place = has_place
        self.is_map_large = not has_place
        self._stars = game.stars()
        self._counted = 0
        self._counting = Timer(self._stars * STAR_EVERY + STAR_POPS)
        self._confetti = Particles()
        self._middle = 0.0, 0.0
        self._star = _STAR
        self.to_beat: int | None = None
        self.heading = self._heading()

    @staticmethod
    def _split(page: Page) -> tuple[FRect, FRect]:
        """Return the room for the place, and beside or below that the room for the sheet."""
        space = Space(page.rect.inflate(-16, -16))
        if page.rect.h > page.rect.w:
            sheet = space.bottom(min(space.rest.h * 0.64, 800), 8)
        else:
            sheet = space.right(min(space.rest.w * 0.56, 680), 16)
        return space.rest.inflate(-16, -16), sheet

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
        space = Space(page.rect.inflate(-16, -16))
        if not self.is_map_large:
            return self._split(page)[1]
        if page.rect.h > page.rect.w:
            return space.bottom(0.55 * space.rest.h)
        return space.right(min(0.5 * space.rest.w, _BESIDE_THE_MAP))

    def place_in(self, room: FRect, width: float, height: float) -> FRect:
        place = super().place_in(room, width, height)
        is_upright = room.top > room.left
        return place.move_to(bottom=room.bottom) if is_upright else place

    def work_ahead(self, has_time: HasTime) -> None:
        self.positions.view.work(has_time)

    @property
    def busy(self) -> bool:
        return bool(self._counting or self._confetti) or self.positions.view.busy

    def dismiss(self) -> None:
        if self.is_map_large and self._has_place:
            self.is_map_large = False
        else:
            self.close()

    def _star_place(self, index: int) -> tuple[float, float]:
        return self._middle[0] + (index - 1) * 1.2 * self._star, self._middle[1]

    def tick(self) -> None:
        self._counting.tick()
        self._confetti.tick()
        self.positions.view.tick()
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
            return _("Right!")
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
        remarks = [_("No way through.")] if game.called_sealed else []
        remarks += [_("A new record!")] if self._new_record else []
        if self.to_beat and game.moves < self.to_beat:
            remarks.append(_("You took fewer moves than the link asked for!"))
        elif self.to_beat == game.moves:
            remarks.append(_("You took as few moves as the link asked for."))
        if stats.hinted:
            remarks.append(_("With hints, two stars are the most."))
        if stats.wrong_calls:
            remarks.append(_("Each wrong “No way through” cost a star."))
        if self._stars < 3 and (limits := game.star_limits()):
            # A retry from the map keeps this game's marks, so only a new game can be promised.
            promise = ngettext(
                "A new game in {n} move, with no help, earns three stars.",
                "A new game in {n} moves, with no help, earns three stars.",
                limits[0],
            )
            remarks.append(promise)
        return " ".join(remarks)

    def add_heading(self, page: Page, space: Space) -> None:
        row = Space(space.top(BUTTON_HEIGHT, 6))
        page.button(row.left(BUTTON_HEIGHT, 6), Action("look", _("Back"), self.close, "back"))
        if page.canvas.is_compact:
            self._add_stars(page, row.right(3.5 * _SMALL_STAR, 6), _SMALL_STAR)
        else:
            row.right(BUTTON_HEIGHT, 6)
        style = TITLE if page.canvas.is_compact else HEADING
        page.label(row.rest, self.heading, style, align=CENTRE, wrap=True)

    def add_buttons(self, page: Page, space: Space) -> None:
        """The way on has the room that the others can spare."""
        space.top(20 if self.is_map_large else 10)
        others = [*self.asides, *map(self.closing, self._ways_on)]
        onward = others.pop()
        if page.canvas.is_compact:
            row = Space(space.top(BUTTON_HEIGHT))
            for action in others:
                page.button(row.left(1.25 * BUTTON_HEIGHT, 8), action)
            page.button(row.rest, onward)
        else:
            page.button(space.top(1.15 * BUTTON_HEIGHT, 12), onward)
            page.button_rows(space, others)

    def _add_score(self, page: Page, space: Space) -> None:
        game = self._game
        figures = [
            bars.count(_("Moves"), game.moves),
            bars.count(_("Par"), game.puzzle.par),
            Figure(_("Time"), clock(game.stats.seconds)),
        ]
        if page.canvas.is_compact:
            line = "  ·  ".join(f"{each.label} {each.value}" for each in figures)
            page.label(space.top(40, 2), line, STRONG, align=CENTRE)
        elif self.is_map_large:
            self._add_stars(page, space.top(1.15 * _STAR, 4), _STAR)
            bars.figure_row(page, space.top(88, 6), figures)
        else:
            row = Space(space.top(76, 6))
            self._add_stars(page, row.left(3.7 * _SMALL_STAR), _SMALL_STAR)
            bars.figure_row(page, row.rest, figures)

    def _add_stars(self, page: Page, rect: FRect, size: int) -> None:
        self._star = size
        self._middle = rect.center
        page.picture(rect, self._draw_stars)
        page.describe(rect, bars.stars_in_words(self._stars))

    def add_body(self, page: Page, space: Space) -> None:
        self._add_score(page, space)
        style = BODY if self.is_map_large and not page.canvas.is_compact else DETAIL
        page.paragraph(space, self._remark(), style, GOLD)
        if self._new_power:
            page.label(space.top(44), _("New power!"), TITLE, TEAL, CENTRE)
            page.paragraph(space, self._new_power, style)
        if not self.is_map_large:
            space.top(8)
            self.positions.add_to(page, space.top(_LEAST_MAP + self.spare), self._resize_action())

    def _resize_action(self) -> Action | None:
        words = _("Smaller map") if self.is_map_large else _("Larger map")
        resize = partial(setattr, self, "is_map_large", not self.is_map_large)
        action = Action("resize", words, resize, "enlarge", "Z", chosen=self.is_map_large)
        return action if self._has_place else None

    def build(self, page: Page) -> None:
        self.most_spare = 0 if self.is_map_large else 420
        super().build(page)
        page.bind(self.keys)
        if self.is_map_large:
            self._add_large_map(page)
        page.picture(page.rect, lambda canvas, rect: self._confetti.draw(canvas))

    def _add_large_map(self, page: Page) -> None:
        space = Space(page.rect.inflate(-16, -16))
        if page.rect.h > page.rect.w:
            room = space.top(self.rect.top - 16)
        else:
            room = space.left(self.rect.left - 16)
        page.panel(room)
        self.positions.add_to(page, room.inflate(-20, -20), self._resize_action())
