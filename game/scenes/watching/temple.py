"""The Temple: the real tower of 64 disks, at one move a second."""

from pygame import FRect

from game.boards.charts.dive import DiveView
from game.engine.drawing.canvas import CENTRE, around
from game.engine.drawing.theme import BODY, CAPTION, DETAIL, FIGURE, GOLD, STRONG
from game.engine.page import Page, Space
from game.engine.widgets import Action
from game.formats.level import Level
from game.i18n import _, clock, ngettext, number
from game.play.game import Game
from game.play.playback import Speed
from game.puzzles.hanoi.puzzle import Hanoi
from game.scenes import places
from game.scenes.screen import Context
from game.scenes.watching.watch import WatchScene
from game.scenes.watching.worlds_end import WorldsEnd
from game.ui.bars import Figure, Message

DAY = 24 * 60 * 60
YEAR = 31_557_600  # The seconds in 365¼ days.


def time_left(seconds: int) -> str:
    years, rest = divmod(seconds, YEAR)
    days, rest = divmod(rest, DAY)
    parts = ngettext("{n} year", "{n} years", years), ngettext("{n} day", "{n} days", days)
    return ", ".join([*parts, clock(rest)])


class TempleScene(WatchScene):
    def __init__(self, context: Context) -> None:
        tower = Hanoi({"disks": 64})
        super().__init__(context, places.Watch(Game(Level(tower)), tower.solvers["recursive"]))
        self.playback.move_seconds = 1.0
        self.playback.speed = Speed.NORMAL
        self._par = tower.distance(tower.start)
        self.worlds_end: WorldsEnd | None = None
        self._tower = tower
        self.dive: DiveView | None = None

    @property
    def busy(self) -> bool:
        return super().busy or any(each and each.busy for each in (self.worlds_end, self.dive))

    def tick(self) -> None:
        super().tick()
        if self.dive:
            self.dive.follow(self.playback.solving.probe.state)
            self.dive.tick()
        if self.playback.solving.beats < self._par:
            self.worlds_end = None
        elif self.worlds_end:
            self.worlds_end.tick()
        elif not self.board.moving:
            self.worlds_end = WorldsEnd(self.board)
            self.cabinet.dirty = True

    def heading(self) -> tuple[str, str]:
        return _("The Temple"), _("When all 64 disks stand on the last peg, the world will end.")

    def figures(self) -> list[Figure]:
        return []

    def message(self) -> Message:
        if self.dive:
            return Message(self.dive.caption())
        if self.worlds_end:
            return Message(_("The tower is complete."))
        return Message(_("Drag the timeline, or go to any move by its number."))

    def choices(self) -> list[Action]:
        kept = [each for each in super().choices() if each.id not in ("take-over", "program")]
        dive = Action("dive", _("Map"), self._toggle_dive, "", "P", chosen=bool(self.dive))
        return [*kept, dive]

    def _toggle_dive(self) -> None:
        self.dive = None if self.dive else DiveView(self.cabinet, self._tower)

    def add_stage(self, page: Page, rect: FRect) -> None:
        if self.dive:
            space = Space(rect)
            page.paragraph(space, self._progress(), DETAIL)
            rect = space.rest
            side = min(rect.h, rect.w)
            self.dive.add_to(page, around(rect.center, min(rect.w, 1.25 * side), side))
            return
        made = self.playback.solving.beats
        space = Space(rect)
        if page.canvas.is_compact and self.teaching:  # There is no room for the countdown too.
            super().add_stage(page, rect)
            return
        height = 150 if rect.w >= 1000 else 186
        panel = around(space.top(height).center, min(rect.w, 1000), height)
        super().add_stage(
            page, space.rest.move(self.worlds_end.shake) if self.worlds_end else space.rest
        )
        if self.worlds_end:
            self.worlds_end.add_to(page, space.rest)
        page.panel(panel)
        lines = Space(panel.inflate(-40, -16))
        caption = _("Until the world ends, at one move a second").upper()
        row = lines.rest.h / 3
        page.label(lines.top(row * 0.9), caption, CAPTION, page.theme.dim, CENTRE, wrap=True)
        page.label(
            lines.top(row * 1.15),
            time_left(self._par - made),
            FIGURE if rect.w >= 1000 else STRONG,
            GOLD,
            CENTRE,
            wrap=True,
        )
        page.label(lines.rest, self._progress(), BODY, align=CENTRE, wrap=True)

    def _progress(self) -> str:
        made = number(self.playback.solving.beats)
        return _("Move {made} of {all}").format(made=made, all=number(self._par))
