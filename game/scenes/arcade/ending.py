"""The end of an arcade game. The score is entered at once, so one click plays again."""

from collections.abc import Callable
from dataclasses import replace
from string import ascii_uppercase

from game.boards.exhibit import Exhibit
from game.clock import TICK
from game.engine.drawing.canvas import CENTRE
from game.engine.drawing.theme import BODY, DETAIL, GOLD, LOGO
from game.engine.page import Page, columns
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.i18n import _, clock, number
from game.play.arcade.game import AnyArcadeGame
from game.saves.profile import UNSIGNED
from game.scenes import places
from game.scenes.screen import Screen
from game.ui import bars
from game.ui.bars import Figure
from game.ui.dialogs import Sheet
from game.ui.keypads import Keypad
from game.work import HasTime


class Initials(Keypad):
    def __init__(self, then: Callable[[str], None]) -> None:
        super().__init__(_("High score!"), _("Enter your initials."), ascii_uppercase, 3)
        self._then = then

    def submit(self) -> None:
        if self.typed:
            self.close()
            self._then(self.typed)
        else:
            self.problem = _("Choose one to three letters first.")


class Ending(Sheet):
    focus = "again"
    sticky = True

    def __init__(self, screen: Screen, game: AnyArcadeGame, recap: Exhibit | None = None) -> None:
        self._screen = screen
        self._game = game
        self._recap = recap
        profile = screen.profile
        table = profile.progress.table(game.score_table)
        self._best = max((each.points for each in table if each.game_id != game.id), default=0)
        self._score = profile.enter_score(game)

    @property
    def busy(self) -> bool:
        return self._recap is not None

    def tick(self) -> None:
        if self._recap:
            self._recap.tick()

    def work(self, has_time: HasTime) -> None:
        if self._recap:
            if not self._recap.showing:
                self._recap.start()
            self._recap.work(has_time)

    def dismiss(self) -> None:
        self._screen.go(places.Arcade())

    def _sign(self, initials: str) -> None:
        self._score = replace(self._score, initials=initials)
        self._screen.profile.set("initials", initials)
        self._screen.profile.add_score(self._score)

    def _standing(self, rank: int) -> str:
        if self._score.points > self._best > 0:
            return _("A new record! The old one was {points}.").format(points=number(self._best))
        words = [_("Number {n} in the top ten.").format(n=rank)] if rank else []
        if self._best > self._score.points:
            words.append(
                _("{points} short of the record.").format(
                    points=number(self._best - self._score.points)
                )
            )
        return " ".join(words)

    def build(self, page: Page) -> None:
        screen = self._screen
        game = self._game
        table = screen.profile.progress.table(game.score_table)
        rank = table.index(self._score) + 1 if self._score in table else 0
        space = self.sheet(page, 1160, 380 + (340 if self._recap else 0), _("Game over"))
        page.label(space.top(130), number(game.score), LOGO._replace(size=100), GOLD, CENTRE)
        page.label(space.top(60), self._standing(rank), BODY, align=CENTRE)
        figures = [
            Figure(_(game.stage_label), number(game.stage)),
            Figure(_("Best chain"), f"×{game.best_chain}"),
            Figure(_("Time"), clock(game.ticks * TICK)),
        ]
        for place, each in zip(columns(space.top(90).inflate(-400, 0), 3), figures, strict=True):
            bars.figure(page, place, each)
        initials = self._score.initials
        sign = Action(
            "initials",
            _("Initials") if initials == UNSIGNED else _("Initials") + f": {initials}",
            lambda: screen.open(Initials(self._sign)),
            "pencil",
            "I",
        )
        actions = [
            Action("arcade", _("Arcade"), self.dismiss, "back"),
            Action(
                "scores",
                _("High scores"),
                screen.to(places.Scores(game.score_table, self._score)),
                "trophy",
                "H",
            ),
            *([sign] if rank else []),
            Action(
                "again",
                _("Play again"),
                screen.to(places.NewArcadeGame(game.name)),
                "restart",
                "Enter",
                primary=True,
            ),
        ]
        page.buttons(space.bottom(BUTTON_HEIGHT, 24), actions)
        if self._recap:
            page.label(
                space.top(44, 6),
                _("The round that beat you, solved:"),
                DETAIL,
                page.theme.dim,
                CENTRE,
            )
            self._recap.board.add_picture_to(page, space.rest)
