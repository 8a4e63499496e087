"""A pack's levels, which are played in order as a chapter's are."""

from dataclasses import replace

from game.engine.page import Page
from game.engine.widgets import Action
from game.formats.inputs import BadInput
from game.formats.level import LONGEST_TITLE
from game.formats.pack import Pack
from game.i18n import _
from game.play import links
from game.saves import own_levels
from game.scenes import making, places, sharing
from game.scenes.levels.shelf import RowOfLevels
from game.scenes.screen import Context
from game.ui import bars
from game.ui.dialogs import did_not_open
from game.ui.keypads import TextPad


class PackScene(RowOfLevels):
    def __init__(self, context: Context, place: places.OpenPack) -> None:
        super().__init__(context, place.pack.levels, place.near)
        self._pack = place.pack

    @property
    def link(self) -> str:
        return links.address(links.PackLink(self._pack))

    def play(self, index: int) -> None:
        self.go(places.Play(self.levels[index], places.OpenPack(self._pack, index)))

    def _assign(self) -> None:
        try:
            self.go(places.MarkClass(links.assignment_of(self._pack, self._pack.name)))
        except BadInput as error:
            self.open(did_not_open(error))

    def _keep(self) -> None:
        self.wait_for(own_levels.kept_copy(self.profile.storage, self._pack), self._keep_unless)

    def _keep_unless(self, kept: Pack | None) -> None:
        if kept:
            self._pack = kept
            words = _("“{title}” is in My levels already.").format(title=kept.name)
            self.context.toasts.answer(words)
        elif self._pack.title:
            self._keep_as(self._pack.title)
        else:
            self.open(TextPad(_("Keep"), _("What is it called?"), LONGEST_TITLE, self._keep_as))

    def _keep_as(self, title: str) -> None:
        self._pack = replace(self._pack, title=title)
        with making.saving(self):
            name = own_levels.add(self.profile.storage, self._pack)
            self._pack = replace(self._pack, source=own_levels.source_of(name))
            making.say_saved(self, self._pack)

    def build(self, page: Page) -> None:
        pack = self._pack
        name = own_levels.name_of(pack.source)  # It has one if it is kept.
        self.set_in(page, self.levels[0].puzzle.name)
        self.add_cards(page)
        actions = sharing.share(self, links.PackLink(pack), pack.name) or making.export_file(
            self, pack
        )
        if not (name or self.profile.kiosk):
            actions.append(Action("keep", _("Keep"), self._keep, "save", "Ctrl+S"))
        if not self.profile.kiosk:
            note = _("Set these levels as a programming assignment")
            actions.insert(0, Action("assign", _("Assign"), self._assign, "lesson", note=note))
        bars.button_bar(page, actions + self.play_action())
        back = places.Levels(places.OWN, name) if name else places.Title()
        bars.top_bar(page, self.to(back), pack.name, "", [self.stars()])
