"""The shelf of built-in levels that are off the path."""

from game.engine.page import Page
from game.formats import catalog
from game.i18n import _
from game.scenes import places
from game.scenes.levels.shelf import RowOfLevels
from game.scenes.screen import Context
from game.ui import bars


class ExtrasScene(RowOfLevels):
    def __init__(self, context: Context, near: str) -> None:
        ids = catalog.extra_ids()
        start_at = ids.index(near) if near in ids else None
        super().__init__(context, list(map(catalog.built_in, ids)), start_at)

    def play(self, index: int) -> None:
        level = self.levels[index]
        self.go(places.Play(level, places.Levels(places.EXTRAS, level.id)))

    def build(self, page: Page) -> None:
        self.set_in(page, "maze")
        self.add_cards(page)
        bars.button_bar(page, self.play_action())
        line = _("Longer levels, for when you want more of an idea.")
        bars.top_bar(page, self.to(places.Map()), _("Extras"), line, [self.stars()])
