"""My levels: the player's own files, and what can be done with them."""

from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath

from pygame import FRect

from game.engine.drawing.canvas import CENTRE, around
from game.engine.drawing.theme import BODY, DETAIL, GOLD, INK, RED, STRONG
from game.engine.page import Page, Space
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.formats import catalog
from game.formats.inputs import BadInput
from game.formats.level import LONGEST_TITLE, Level
from game.formats.pack import MOST_LEVELS, Pack
from game.i18n import _, ngettext
from game.play.links import LevelLink, PackLink
from game.saves import own_levels
from game.scenes import everywhere, making, places, sharing
from game.scenes.levels.shelf import Shelf
from game.scenes.screen import Context
from game.ui import bars
from game.ui.code.monospace import shortened
from game.ui.dialogs import Menu, did_not_open, more_button
from game.ui.keypads import TextPad
from game.user_text import printable
from game.work import Work, finish


def _title_of(content: Level | Pack | BadInput | None, name: str) -> str:
    return content.name if isinstance(content, Level | Pack) else printable(name)


class OwnLevelsScene(Shelf):
    def __init__(self, context: Context, near: str, *, has_just_deleted: bool) -> None:
        self._storage = context.profile.storage
        self._names = own_levels.names(self._storage)
        start_at = self._names.index(near) if near in self._names else 0
        super().__init__(context, len(self._names), start_at)
        self._near = near
        self._deleted = own_levels.deleted(self._storage)
        self._has_just_deleted = has_just_deleted
        self._contents: dict[int, Level | Pack | BadInput] = {}
        self._picked: dict[int, Level] | None = None  # These will make a pack, in this order.

    def _read(self, index: int) -> Work[Level | Pack | BadInput]:
        """Only the files in view are read. Until then, a card has its file's name."""
        if index not in self._contents:
            content = yield from own_levels.read(self._storage, self._names[index])
            self._contents.setdefault(index, content)
        return self._contents[index]

    def pictured(self, index: int) -> Work[Level | None]:
        self._contents = {at: each for at, each in self._contents.items() if at in self.shown}
        content = yield from self._read(index)
        if isinstance(content, Level) and content.two_stars:
            try:
                yield from content.open()
            except BadInput as error:
                content = self._contents[index] = error
        if isinstance(content, BadInput):
            return None
        return content.levels[0] if isinstance(content, Pack) else content

    def _here(self, index: int) -> places.Levels:
        return places.Levels(places.OWN, self._names[index])

    def _choose(self, index: int) -> None:
        content = finish(self._read(index))
        if isinstance(content, BadInput):
            self.open(did_not_open(content))
        elif self._picked is None and isinstance(content, Pack):
            self.go(places.OpenPack(content))
        elif isinstance(content, Pack):
            self.context.toasts.answer(_("A pack cannot go into another."))
        elif self._picked is None:
            self.go(places.Play(content, self._here(index)))
        elif not self._picked.pop(index, None) and len(self._picked) < MOST_LEVELS:
            self._picked[index] = content

    def _save(self, content: Level | Pack, name: str = "") -> None:
        with making.saving(self):
            if own_levels.can_replace(name):
                own_levels.replace(self._storage, name, content)
            else:
                name = own_levels.add(self._storage, content)
                making.say_saved(self, content)
            self.go(places.Levels(places.OWN, name))

    def _ask_for_title(self, heading: str, content: Level | Pack, name: str = "") -> None:
        def save(title: str) -> None:
            self._save(replace(content, title=title), name)

        pad = TextPad(heading, _("What is it called?"), LONGEST_TITLE, save)
        pad.write(content.title)
        self.open(pad)

    def _delete(self, index: int) -> None:
        name = self._names[index]
        neighbours = self._names[index + 1 : index + 2] or self._names[index - 1 : index]
        title = _title_of(self._contents.get(index), name)
        with making.saving(self):
            own_levels.delete(self._storage, name)
            self.context.toasts.answer(_("Deleted {file}").format(file=title))
            self.go(places.Levels(places.OWN, "".join(neighbours), has_just_deleted=True))

    def _bring_back(self, file: own_levels.Deleted) -> None:
        with making.saving(self):
            self.go(places.Levels(places.OWN, own_levels.bring_back(self._storage, file)))

    def _menu_of_deleted(self) -> Work[Menu]:
        actions = []
        for index, file in enumerate(self._deleted):
            title = _title_of((yield from own_levels.read_deleted(self._storage, file)), file.name)
            words = _("Bring back: {title}").format(title=shortened(title, 24))
            actions.append(
                Action(f"deleted-{index}", words, partial(self._bring_back, file), "undo")
            )
        return Menu("deleted", actions)

    def _ways_to_bring_back(self, page: Page) -> list[Action]:
        if not self._deleted:
            return []
        bring_back = partial(self._bring_back, self._deleted[0])
        undo = Action("undo", _("Undo"), bring_back, "undo", "Ctrl+Z", primary=True)
        if self._has_just_deleted:
            return [undo]
        page.bind([undo])

        def show() -> None:
            self.wait_for(self._menu_of_deleted(), self.open)

        return [Action("deleted", _("Deleted"), show, "undo", "D")]

    def _show_options(self, index: int) -> None:
        content = finish(self._read(index))
        actions = []
        if isinstance(content, Level):
            actions += making.edit(self, content, self._here(index))
        if not isinstance(content, BadInput):
            rename = partial(self._ask_for_title, _("Rename"), content, self._names[index])
            link = LevelLink(content) if isinstance(content, Level) else PackLink(content)
            actions.append(Action("rename", _("Rename"), rename, "keyboard"))
            actions += sharing.share(self, link, content.name)
            actions += making.export_file(self, content)
        actions.append(Action("delete", _("Delete"), partial(self._delete, index), "erase"))
        self.open(Menu(f"options-{index}", actions))

    def _add_broken(self, page: Page, rect: FRect, action: Action, error: BadInput) -> None:
        page.card(rect, action)
        space = Space(rect.inflate(-26, -20))
        heading = Space(space.top(BUTTON_HEIGHT - 6, 4))
        heading.right(BUTTON_HEIGHT)
        page.icon(heading.left(30, 6), "close", RED, 26)
        page.label(heading.rest, action.label, STRONG, RED, may_cut=True)
        page.label(space.rest, printable(error.problem), DETAIL, wrap=True, may_cut=True)

    def add_card(self, page: Page, rect: FRect, index: int) -> None:
        content = self._contents.get(index)
        path = PurePosixPath(self._names[index])
        is_marked = index in self._picked if self._picked is not None else str(path) == self._near
        choose = partial(self._choose, index)
        action = Action(f"level-{index}", printable(path.stem), choose, primary=is_marked)
        if isinstance(content, BadInput):
            self._add_broken(page, rect, replace(action, label=printable(path.name)), content)
        else:
            named = replace(action, label=content.name) if content else action
            last_line = self.add_face(page, rect, index, named)
            if isinstance(content, Pack):
                words = ngettext("A pack of {n} level", "A pack of {n} levels", len(content.levels))
                page.label(last_line, words, DETAIL, GOLD, CENTRE)
            elif content:
                self.add_result(page, last_line, content)
        corner = FRect(rect.right - BUTTON_HEIGHT - 4, rect.y + 4, BUTTON_HEIGHT, BUTTON_HEIGHT)
        if self._picked is None:
            options = partial(self._show_options, index)
            page.button(corner, Action(f"options-{index}", _("More"), options, "more", quiet=True))
        elif index in self._picked:
            page.box(corner.inflate(-14, -14), GOLD, 26)
            page.label(corner, str(list(self._picked).index(index) + 1), STRONG, INK, CENTRE)

    def _open_folder(self) -> None:
        folder = catalog.own_folder()
        if not self.cabinet.host.open_folder(folder):
            words = _("No file manager opened. The folder is {folder}")
            self.context.toasts.answer(words.format(folder=printable(str(folder))))

    def _actions_for_a_pack(self, picked: dict[int, Level]) -> list[Action]:
        pack = Pack("", tuple(picked.values()))
        name_it = partial(self._ask_for_title, _("Make a pack"), pack)
        return [
            Action("cancel", _("Cancel"), partial(setattr, self, "_picked", None), "close"),
            Action("done", _("Done"), name_it, "check", "Ctrl+S", len(picked) > 1, primary=True),
        ]

    def _actions(self, page: Page) -> list[Action]:
        editors = making.editors(self, places.Levels(places.OWN, self._near))
        begin_pack = partial(setattr, self, "_picked", {})
        rare = [Action("pack", _("Make a pack"), begin_pack, "grid", "P", self.count > 1)]
        rare += everywhere.bring_in(self)
        if self.cabinet.host.has_folders:
            rare.append(Action("folder", _("Open the folder"), self._open_folder, "folder", "F"))
        return [
            *self._ways_to_bring_back(page),
            Action("custom", _("Make"), lambda: self.open(Menu("custom", editors)), "pencil", "C"),
            more_button(page, rare, self.open),
        ]

    def _nothing_yet(self) -> str:
        if not self.cabinet.host.has_folders:
            return _("Nothing here yet. Save a custom level, and it is kept here.")
        words = _("Nothing here yet. Save a custom level, or put level files in this folder:")
        return f"{words}\n{printable(str(catalog.own_folder()))}"

    def build(self, page: Page) -> None:
        self.set_in(page, "maze")
        view = self.add_cards(page)
        if not self._names:
            room = around(view.center, min(view.w, 1400), view.h)
            page.label(room, self._nothing_yet(), BODY, align=CENTRE, wrap=True, may_cut=True)
        if self._picked is None:
            bars.button_bar(page, self._actions(page))
            bars.top_bar(page, self.to(places.Map()), _("My levels"))
        else:
            actions = self._actions_for_a_pack(self._picked)
            bars.button_bar(page, actions)
            line = _("Choose its levels, in playing order.")
            bars.top_bar(page, actions[0].do, _("Make a pack"), line)
