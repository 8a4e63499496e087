"""The sheet of feats, and of the looks that they unlock."""

from functools import partial

from game.engine.drawing.canvas import LEFT
from game.engine.drawing.theme import DETAIL, GOLD, STRONG, TEAL, TITLE
from game.engine.page import Page, Space
from game.engine.widgets import Action
from game.i18n import _, ngettext
from game.play.arcade.game import Feat
from game.play.arcade.looks import LOOKS
from game.play.arcade.registry import ARCADE_GAMES
from game.saves.profile import Profile
from game.scenes.screen import Screen
from game.ui.dialogs import Sheet


def show_feats(screen: Screen) -> Action:
    return Action("feats", _("Feats"), lambda: screen.open(Feats(screen.profile)), "check", "F")


class Feats(Sheet):
    focus = "ok"

    def __init__(self, profile: Profile) -> None:
        self._games = ARCADE_GAMES.values()
        self._profile = profile
        self._done = profile.progress.feats
        feats = [feat for kind in self._games for feat in kind.feats]
        self.heading = _("Feats") + f" {sum(feat.id in self._done for feat in feats)}/{len(feats)}"

    def _add_looks(self, page: Page, space: Space) -> None:
        looks = [
            Action(
                f"look-{key}",
                _(look.name),
                partial(self._profile.set, "look", key),
                enabled=look.feats_needed <= len(self._done),
                chosen=look == self._profile.look,
            )
            for key, look in LOOKS.items()
        ]
        page.label(space.top(50), _("Looks"), TITLE, GOLD)
        page.button_rows(space, looks)
        for action, look in zip(looks, LOOKS.values(), strict=True):
            if button := page.find(action.id):
                page.box(Space(button.rect.inflate(-28, -10)).bottom(6), look.fire, 3)
        space.top(10)
        words = _("A look changes the colours in Forge and Tide.")
        needs = (look.feats_needed - len(self._done) for look in LOOKS.values())
        if more := next((count for count in needs if count > 0), 0):
            words += " " + ngettext(
                "{n} more feat unlocks the next.", "{n} more feats unlock the next.", more
            )
        page.paragraph(space, words, DETAIL, page.theme.dim)

    def _add_feat(self, page: Page, space: Space, feat: Feat) -> None:
        is_done = feat.id in self._done
        row = Space(space.top(36))
        mark = row.left(36, 10)
        page.icon(mark, "check" if is_done else "flag", TEAL if is_done else page.theme.faint, 28)
        page.label(row.rest, _(feat.name), STRONG, TEAL if is_done else "")
        task = Space(space.rest)
        task.left(46)
        page.paragraph(task, _(feat.task), DETAIL, page.theme.dim, LEFT)
        space.top(task.rest.top - space.rest.top + 8)

    def add_body(self, page: Page, space: Space) -> None:
        for kind in self._games:
            if kind.feats:
                page.label(space.top(60), _(kind.listing.label), TITLE, GOLD)
            for feat in kind.feats:
                self._add_feat(page, space, feat)
        self._add_looks(page, space)

    def buttons(self) -> list[Action]:
        return [Action("ok", _("OK"), self.close, chord="Enter", primary=True)]
