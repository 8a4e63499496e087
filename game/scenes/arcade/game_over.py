"""The end of an arcade game. The score is entered at once, so one click plays again."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from string import ascii_uppercase

import pygame
from pygame import FRect, Surface

from game.boards.exhibit import Exhibit
from game.clock import TICK
from game.engine.drawing.canvas import CENTRE, Canvas, around
from game.engine.drawing.theme import BODY, CAPTION, DETAIL, GOLD, LOGO, TEAL
from game.engine.page import Page, Space, columns
from game.engine.widgets import Action
from game.i18n import _, clock, number
from game.play.arcade.game import MEDALS, AnyArcadeGame
from game.play.links import ArcadeLink
from game.saves.profile import UNSIGNED
from game.scenes import places, sharing
from game.scenes.arcade.highlights import Highlights
from game.scenes.arcade.scores import game_name
from game.scenes.screen import Screen
from game.ui import hud
from game.ui.dialogs import Sheet
from game.ui.keypads import Keypad
from game.ui.postcard import Postcard, ResultLine
from game.work import HasTime

SHORT_GAME = 60  # After a game of fewer seconds, the relaxed speed is offered.


@lru_cache(maxsize=2)
def _resized(photo: Surface, size: tuple[int, int]) -> Surface:
    return pygame.transform.smoothscale(photo, size)


def _draw_photo(photo: Surface, canvas: Canvas, rect: FRect) -> None:
    place = FRect(photo.get_rect()).fit(rect)
    canvas.place(_resized(photo, canvas.pixels(place).size), place.center)
    canvas.box(place.inflate(6, 6), "", 6, canvas.theme.edge, 3)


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


class GameOver(Sheet):
    focus = "again"
    sticky = True
    width = 1160

    def __init__(
        self,
        screen: Screen,
        game: AnyArcadeGame,
        highlights: Highlights,
        recap: Exhibit | None = None,
    ) -> None:
        self._screen = screen
        self.game = game
        self._highlights = highlights
        self._recap = recap
        profile = screen.profile
        table = profile.progress.table(game.table.name)
        self._best = max((each.points for each in table if each.game_id != game.id), default=0)
        self._score = profile.enter_score(game)
        self._medals = game.listing.medals_for(game.score)
        self.heading = _("Game over")
        if game.is_won:
            self.heading = _("You have won!")
        elif self._medals:
            self.heading = _("{medal} medal!").format(medal=_(MEDALS[self._medals - 1]))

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
        self._screen.go(places.back_from(self.game))

    def _sign(self, initials: str) -> None:
        self._score = replace(self._score, initials=initials)
        self._screen.profile.set("initials", initials)
        self._screen.profile.add_score(self._score)

    @property
    def _rank(self) -> int:
        """The score's place in a top ten, or 0."""
        table = self._screen.profile.progress.table(self.game.table.name)
        is_ranked = self._score in table and not self.game.table.day
        return table.index(self._score) + 1 if is_ranked else 0

    def _standing(self) -> str:
        game = self.game
        best = number(self._best)
        if game.score_to_beat and game.score > game.score_to_beat:
            return _("You have beaten the score in the link!")
        if game.score_to_beat:
            return _("To beat: {points}").format(points=number(game.score_to_beat))
        if game.table.is_unranked:
            return _("A game on a chosen seed stays out of the top ten.")
        if game.table.day:
            words = _("Your best of the day is {points}.")
            return words.format(points=number(max(self._best, game.score)))
        if game.score > self._best > 0:
            return _("A new record! The old one was {points}.").format(points=best)
        words = _("Number {n} in the top ten.").format(n=self._rank) if self._rank else ""
        if self._best > game.score:
            short = number(self._best - game.score)
            words += " " + _("{points} short of the record.").format(points=short)
        return words.strip()

    def _add_score(self, page: Page, space: Space) -> None:
        style = LOGO._replace(size=60 if page.canvas.is_compact else 90)
        words = number(self.game.score)
        medal = style.size if self._medals else 0
        row = space.top(1.25 * style.size)
        width = min(row.w, page.canvas.measure(words, style).x + 1.2 * medal + 8)
        parts = Space(around(row.center, width, row.h))
        if medal:
            colour = hud.MEDAL_COLOURS[self._medals - 1]
            place = around(parts.left(medal, 0.2 * medal).center, medal)
            page.picture(place, partial(hud.draw_medal, colour=colour))
        page.label(parts.rest, words, style, GOLD, CENTRE)

    def add_moments(self, page: Page, space: Space) -> None:
        game = self.game
        moments = [(_("The end"), game.last_loss, self._highlights.loss_photo)]
        if best := game.moments.get(game.best_moment.kind):
            words = _(best) + f": +{number(game.best_moment.points)}"
            moments.insert(0, (_("Best moment"), words, self._highlights.best_photo))
        height = min(260, page.rect.h / 4, page.rect.w / 3.4)
        bottom = space.rest.top
        for (title, words, photo), place in zip(
            moments, columns(space.rest, len(moments)), strict=True
        ):
            column = Space(place)
            page.label(column.top(34), title.upper(), CAPTION, page.theme.dim, CENTRE)
            if self._recap and words == game.last_loss:
                self._recap.board.add_picture_to(page, column.top(height, 6))
            elif photo:
                page.picture(column.top(height, 6).inflate(-6, -6), partial(_draw_photo, photo))
            page.paragraph(column, words, DETAIL)
            bottom = max(bottom, column.rest.top)
        space.top(bottom - space.rest.top + 12)

    def _change_speed(self) -> None:
        self._screen.profile.set("relaxed", not self.game.relaxed)
        self._screen.go(places.another_game(self.game)._replace(relaxed=False))

    def _add_advice(self, page: Page, space: Space) -> None:
        game = self.game
        done = self._screen.profile.progress.feats
        if earned := "  ·  ".join(_(each.name) for each in self._highlights.new_feats):
            page.paragraph(space, _("Feat: {name}").format(name=earned), BODY, TEAL)
        was_short = game.ticks * TICK < SHORT_GAME and not (game.was_given_up or game.is_won)
        if game.relaxed or was_short:
            words = _("Play at full speed") if game.relaxed else _("Too fast? Play relaxed")
            page.buttons(space.top(74), [Action("relax", words, self._change_speed, "clock", "R")])
        elif feat := next((each for each in game.feats if each.id not in done), None):
            words = _("A feat to try: {task}").format(task=_(feat.task))
            page.paragraph(space, words, DETAIL, TEAL)

    def figures(self) -> list[str]:
        game = self.game
        return [
            _(game.stage_label) + f" {number(game.stage)}",
            _(game.chain_label) + f" ×{game.best_chain}",
            _("Time") + f" {clock(game.ticks * TICK)}",
        ]

    def add_picture(self, page: Page, rect: FRect) -> None:
        """It is for sharing."""
        if photo := self._highlights.best_photo or self._highlights.loss_photo:
            page.picture(rect, partial(_draw_photo, photo))

    def add_body(self, page: Page, space: Space) -> None:
        game = self.game
        self._add_score(page, space)
        page.paragraph(space, self._standing(), DETAIL if page.canvas.is_compact else BODY)
        if goal := hud.next_medal(game):
            page.paragraph(space, goal.words, DETAIL._replace(weight="Semibold"), goal.colour)
        figures = game_name(game), *self.figures()
        page.paragraph(space, "  ·  ".join(figures), DETAIL, page.theme.dim)
        space.top(12)
        self.add_moments(page, space)
        self._add_advice(page, space)

    def _ways_to_share(self) -> list[Action]:
        """The link deals the same game at the same speed, so that the score is fair to beat."""
        game = self.game
        link = ArcadeLink(game.name, game.seed, game.score or None, game.relaxed, game.rank)
        remark = _("Your friend plays it at the relaxed speed too.") if game.relaxed else ""
        if game.table.rules_version != game.listing.rules_version:
            link = ArcadeLink(game.name, game.seed)
            remark = _("It has no score to beat, as this game was begun under other rules.")
        words = f"{game_name(game)}: {number(game.score)}"
        sending = sharing.share(self._screen, link, words, remark=remark)
        lines = [ResultLine(number(game.score), None, self.figures())]
        if self._medals:
            lines.append(ResultLine(_("{medal} medal!").format(medal=_(MEDALS[self._medals - 1]))))
        card = Postcard(game_name(game), lines, self.add_picture)
        return sharing.as_links(sending) + sharing.post(self._screen, card, link, _("Copied."))

    def buttons(self) -> list[Action]:
        screen = self._screen
        game = self.game
        top_ten = game.table._replace(is_unranked=False, day="")
        scores = screen.to(places.Scores(top_ten.name, self._score))
        actions = [
            Action("leave", _("Leave"), self.dismiss, "back"),
            Action("scores", _("High scores"), scores, "trophy", "H"),
        ]
        if self._rank:
            initials = self._score.initials
            label = _("Initials") if initials == UNSIGNED else _("Initials") + f": {initials}"
            sign = partial(screen.open, Initials(self._sign))
            actions.append(Action("initials", label, sign, "pencil", "I"))
        actions += sharing.in_a_menu(screen, self._ways_to_share())
        again = places.another_game(game)
        words = _("Next rank") if again.rank > game.rank else _("Play again")
        return [
            *actions,
            Action("again", words, screen.to(again), "restart", "Enter", primary=True),
        ]

    def build(self, page: Page) -> None:
        super().build(page)
        page.bind(self._ways_to_share())
