"""The arcade's hall: a card for each of its games."""

from functools import partial

from pygame import FRect

from game.engine.drawing.canvas import CENTRE, around
from game.engine.drawing.theme import BODY, GOLD, HEADING, STRONG
from game.engine.page import Page, Space, columns, rows
from game.engine.widgets import Action
from game.i18n import _, number
from game.play.arcade.game import score_table
from game.play.arcade.registry import ARCADE_GAMES
from game.scenes import places
from game.scenes.arcade.views import ARCADE_SCENES
from game.scenes.screen import Context, Screen
from game.ui import bars


class HallScene(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.focus = next(iter(ARCADE_GAMES))
        self._posters = {name: ARCADE_SCENES[name].poster(self.cabinet) for name in ARCADE_GAMES}

    def _add_game(self, page: Page, rect: FRect, name: str, chord: str) -> None:
        kind = ARCADE_GAMES[name]
        space = Space(rect)
        is_saved = self.profile.arcade.has_game(name)
        new = self.to(places.NewArcadeGame(name))
        under = space.bottom(58, 12)
        if is_saved:
            page.button(under, Action(f"new-{name}", _("New game"), new, "restart"))
        page.card(
            space.rest,
            Action(
                name,
                _(kind.label),
                self.to(places.ResumeArcade(name)) if is_saved else new,
                chord=chord,
            ),
        )
        inside = Space(space.rest.inflate(-36, -30))
        page.label(inside.top(66, 8), _(kind.label), HEADING, align=CENTRE)
        table = self.profile.progress.table(
            score_table(name, relaxed=self.profile.settings.relaxed)
        )
        record = (
            _("Record: {points}").format(points=number(table[0].points)) if table else _("Play")
        )
        page.label(inside.bottom(46), _("Continue") if is_saved else record, STRONG, GOLD, CENTRE)
        page.label(inside.bottom(84, 8), _(kind.rules), BODY, page.theme.dim, CENTRE, wrap=True)
        self._posters[name](
            page, around(inside.rest.center, inside.rest.w, min(inside.rest.h, 400))
        )

    def build(self, page: Page) -> None:
        self.set_in(page, "hanoi")
        stage = bars.stage(page)
        relaxed = self.profile.settings.relaxed
        upright = stage.h > stage.w
        room = around(
            stage.center,
            min(stage.w, 1000 if upright else 1700),
            min(stage.h - 16, 2200 if upright else 800),
        )
        for index, (name, place) in enumerate(
            zip(
                ARCADE_GAMES,
                (rows if upright else columns)(room, len(ARCADE_GAMES), 28),
                strict=True,
            ),
            1,
        ):
            self._add_game(page, place, name, str(index))
        toggle = partial(self.profile.set, "relaxed", not relaxed)
        speed = Action(
            "relaxed",
            _("Relaxed speed"),
            toggle,
            "check" if relaxed else "clock",
            "R",
            chosen=relaxed,
            note=_("has its own scores"),
        )
        page.buttons(
            bars.bottom_bar(page),
            [speed, Action("scores", _("High scores"), self.to(places.Scores()), "trophy", "H")],
        )
        bars.top_bar(page, self.to(places.Title()), _("Arcade"))
