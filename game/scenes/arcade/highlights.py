"""What is worth remembering of a game as it goes: medals, feats, and pictures of two moments."""

from collections.abc import Callable

import pygame
from pygame import FRect, Surface

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.theme import TEAL
from game.i18n import _
from game.play.arcade.game import MEDALS, AnyArcadeGame, Feat
from game.play.arcade.looks import LOOKS
from game.saves.profile import Profile
from game.saves.saved import Progress
from game.ui.bars import Message
from game.ui.hud import MEDAL_COLOURS

_LARGEST_PHOTO = 800, 800  # pixels


def _photo(canvas: Canvas, rect: FRect) -> Surface | None:
    """The surface still holds the last frame, which shows the moment just before."""
    area = canvas.pixels(rect).clip(canvas.surface.get_rect())
    if not area:
        return None
    size = min(area.size, area.fit((0, 0), _LARGEST_PHOTO).size)
    return pygame.transform.scale(canvas.surface.subsurface(area), size)


class Highlights:
    def __init__(self, game: AnyArcadeGame, profile: Profile) -> None:
        self._game = game
        self._profile = profile
        self.best_photo: Surface | None = None
        self.loss_photo: Surface | None = None
        self.new_feats: list[Feat] = []
        self._best_moment = game.best_moment
        self._lives = game.lives
        self._score = game.score

    def take_photos(self, canvas: Canvas, spotlight: Callable[[], FRect]) -> None:
        game = self._game
        if game.best_moment != self._best_moment:
            self.best_photo = _photo(canvas, spotlight())
        if game.over and self._lives and not game.was_given_up:
            self.loss_photo = _photo(canvas, spotlight())
        self._best_moment = game.best_moment
        self._lives = game.lives

    def achievements(self) -> list[Message]:
        """Return what has been achieved since the last call. A new feat is saved at once."""
        game = self._game
        before = self._score
        self._score = game.score
        news = [
            Message(_("{medal} medal!").format(medal=_(MEDALS[won])), "trophy", MEDAL_COLOURS[won])
            for won in range(game.listing.medals_for(before), game.listing.medals_for(game.score))
        ]
        if game.score_to_beat and before <= game.score_to_beat < game.score:
            news.append(Message(_("You have beaten the score in the link!"), "flag", TEAL))
        for feat in sorted(game.feats_done):
            if feat.id not in self._profile.progress.feats:
                self.new_feats.append(feat)
                self._profile.add(Progress({}, [], feats=[feat.id]))
                news.append(Message(_("Feat: {name}").format(name=_(feat.name)), "check", TEAL))
                news += self._new_looks()
        return news

    def _new_looks(self) -> list[Message]:
        feats = len(self._profile.progress.feats)
        words = _("New look: {name}. Choose it under Feats.")
        return [
            Message(words.format(name=_(look.name)), "eye", TEAL)
            for look in LOOKS.values()
            if look.feats_needed == feats
        ]
