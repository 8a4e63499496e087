"""The end of an arcade game. The score is entered at once, so one click plays again."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from string import ascii_uppercase

from game.boards.exhibit import Exhibit
from game.clock import TICK
from game.engine.drawing.canvas import CENTRE
from game.engine.drawing.theme import BODY, DETAIL, GOLD, LOGO
from game.engine.page import Page, Space
from game.engine.widgets import Action
from game.i18n import _, clock, number
from game.play.arcade.game import AnyArcadeGame
from game.play.links import ArcadeLink
from game.saves.profile import UNSIGNED
from game.scenes import everywhere, places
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
    width = 1160

    def __init__(self, screen: Screen, game: AnyArcadeGame, recap: Exhibit | None = None) -> None:
        self._screen = screen
        self._game = game
        self._recap = recap
        profile = screen.profile
        table = profile.progress.table(game.score_table)
        self._best = max((each.points for each in table if each.game_id != game.id), default=0)
        self._score = profile.enter_score(game)
        self.heading = _("Game over")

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
        self._screen.go(places.Title(self._game.name))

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

    @property
    def _rank(self) -> int:
        table = self._screen.profile.progress.table(self._game.score_table)
        return table.index(self._score) + 1 if self._score in table else 0

    def add_body(self, page: Page, space: Space) -> None:
        game = self._game
        size = 70 if page.canvas.is_compact else 100
        page.label(
            space.top(1.3 * size), number(game.score), LOGO._replace(size=size), GOLD, CENTRE
        )
        page.paragraph(space, self._standing(self._rank), BODY)
        space.top(10)
        figures = [
            Figure(_(game.stage_label), number(game.stage)),
            Figure(_("Best chain"), f"×{game.best_chain}"),
            Figure(_("Time"), clock(game.ticks * TICK)),
        ]
        bars.figure_row(page, space.top(90), figures)
        if self._recap:
            page.paragraph(space, _("The round that beat you, solved:"), DETAIL, page.theme.dim)
            self._recap.board.add_picture_to(page, space.top(290).inflate(0, -12))

    def buttons(self) -> list[Action]:
        screen = self._screen
        game = self._game
        scores = screen.to(places.Scores(game.score_table, self._score))
        actions = [
            Action("leave", _("Leave"), self.dismiss, "back"),
            Action("scores", _("High scores"), scores, "trophy", "H"),
        ]
        if self._rank:
            initials = self._score.initials
            label = _("Initials") if initials == UNSIGNED else _("Initials") + f": {initials}"
            sign = partial(screen.open, Initials(self._sign))
            actions.append(Action("initials", label, sign, "pencil", "I"))
        words = _(game.label) + f": {number(game.score)}"
        actions += everywhere.share(screen, ArcadeLink(game.name, game.seed), words)
        again = screen.to(places.NewArcadeGame(game.name))
        return [*actions, Action("again", _("Play again"), again, "restart", "Enter", primary=True)]
