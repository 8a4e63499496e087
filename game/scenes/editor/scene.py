"""The editor: a board to paint on, its par as it changes, and the ways to use the result."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.boards.puzzle_board import EditableBoard
from game.boards.sketchpad import Sketchpad
from game.boards.views import board_for
from game.engine.page import GAP, Page, Space, columns
from game.engine.widgets import BUTTON_HEIGHT, Action, Control
from game.formats.level import LONGEST_IDEA, LONGEST_TASK, LONGEST_TITLE, Level
from game.formats.levelfile import TEXTS
from game.i18n import N_, _, ngettext
from game.play.links import LevelLink
from game.puzzles.keys import BadKey
from game.puzzles.puzzle import AnyPuzzle
from game.puzzles.registry import PUZZLES
from game.saves import own_levels
from game.scenes import making, places, sharing
from game.scenes.editor.drafting import Drafting
from game.scenes.screen import Context, Screen
from game.ui import bars
from game.ui.bars import Message, bad_news, good_news
from game.ui.dialogs import Notice, more_button
from game.ui.fields import Fields
from game.ui.keypads import TextPad
from game.work import HasTime, Job, Work

_FORM_WIDTH = 600
_QUESTIONS = {
    "title": (N_("Title"), N_("What is it called?"), LONGEST_TITLE),
    "description": (N_("The task"), N_("What should the player read first?"), LONGEST_TASK),
    "idea": (N_("First hint"), N_("What is this level’s idea?"), LONGEST_IDEA),
}


class EditorScene(Screen):
    focus = "play"
    depth = 2

    def __init__(self, context: Context, drafting: Drafting, place: places.Editor) -> None:
        super().__init__(context)
        self._back = place.back
        self._puzzle = drafting.puzzle
        self.drafting = drafting
        self.form = drafting.form
        self._valid: AnyPuzzle | None = None  # It is None while the keys make no valid level.
        self.verdict = Message("")
        self._pad: Sketchpad | None = None
        self._dragged: Control | None = None  # A whole stroke or slide is one change to undo.
        self._was_changed = False  # Only looking writes no file.
        if place.level:
            self._load(place.level)
        drafting.follow_a_rename()
        self._refresh()

    @property
    def level(self) -> Level | None:
        texts = self.drafting.texts
        title, description, idea = (texts[name] for name in TEXTS)
        if self._valid is None:
            return None
        return Level(self._valid, title, description=description, idea=idea)

    @property
    def busy(self) -> bool:
        return not self._job.done or self._keys != self.form.keys

    def save(self) -> None:
        if self._was_changed:
            self.drafting.keep()

    def _load(self, level: Level | None) -> None:
        self._was_changed = True
        if self.drafting.load(level):
            self.context.toasts.answer(_("Your last draft is put aside. Undo brings it back."))

    def work(self, has_time: HasTime) -> None:
        if self.drafting.has_changed:
            self.drafting.note_change(
                goes_on=self._held is not None and self._held is self._dragged
            )
            self._dragged = self._held
            self._was_changed = True
        if (self._keys, self._brush) != (self.form.keys, self.form.brush):
            self._was_changed |= bool(self.drafting.earlier or self.drafting.later)
            self._refresh()
        self._dragged = self._held and self._dragged
        if not self._job.done and not self._job.advance(has_time):
            self.verdict = Message(_("One moment…"), "clock")

    def _refresh(self) -> None:
        self._keys = dict(self.form.keys)
        self._brush = self.form.brush  # The board shows these keys and this brush.
        self._job = Job(self._preview())

    def _preview(self) -> Work[None]:
        """The board first, and then par, which may take many frames."""
        self._valid = None
        sketch = self.form.sketch()
        yield from sketch.lay_out()
        board = board_for(sketch, self.cabinet)
        assert isinstance(board, EditableBoard)
        self._pad = self._pad or Sketchpad(self.form, board)
        self._pad.show(board, self.cabinet.canvas)
        try:
            puzzle = PUZZLES[self._puzzle].of(self._keys)
        except BadKey as error:
            self.verdict = bad_news(f"{str(error)[:1].upper()}{str(error)[1:]}.")
            return
        yield from puzzle.prepare()
        self._valid = puzzle
        self.verdict = bad_news(_(puzzle.no_solution))
        if par := puzzle.par:
            words = ngettext("It can be solved in {n} move.", "It can be solved in {n} moves.", par)
            self.verdict = good_news(words)

    def _ask_for(self, text: str, then: Callable[[], object] = lambda: None) -> None:
        def take(words: str) -> None:
            self.drafting.texts[text] = words
            then()

        heading, question, longest = _QUESTIONS[text]
        pad = TextPad(_(heading), _(question), longest, take)
        pad.typed = self.drafting.texts[text]
        self.open(pad)

    def _write(self, over: Level | None) -> None:
        """Save the level in place of an earlier form of it, or else as a new file."""
        level = self.level
        assert level
        name = self.drafting.home.file
        with making.saving(self):
            if over:
                # The editor has no field for `two_stars`. It stays while the puzzle is the same.
                if over.puzzle.keys() == level.puzzle.keys():
                    level = replace(level, two_stars=over.two_stars)
                own_levels.replace(self.profile.storage, name, level)
            else:
                name = own_levels.add(self.profile.storage, level)
            self.drafting.saved_as(name, level)
            self._was_changed = True
            making.say_saved(self, level)

    def _save(self) -> None:
        as_new = partial(self._ask_for, "title", partial(self._write, None))
        if not (saved := self.drafting.in_its_file()):
            as_new()
            return
        copy = Action("as-copy", _("Save a copy"), as_new, "copy", "C")
        write = partial(self._write, saved)
        over = Action("replace", _("Replace it"), write, "save", "Enter", primary=True)
        words = _("“{title}” is in My levels already.").format(title=saved.name)
        self.open(Notice(_("Save"), words, actions=[copy, over]))

    def _actions(self, page: Page) -> list[Action]:
        drafting = self.drafting
        level = self.level or Level(self.form.sketch())
        play = self.to(places.Play(level, places.Editor(self._puzzle, None, self._back)))
        save = Action("save", _("Save"), self._save, "save", "Ctrl+S")
        main = [] if self.profile.kiosk else [save]
        main.append(Action("play", _("Play"), play, "play", "Enter", primary=True))
        ways_out = sharing.share(self, LevelLink(level), level.name)
        ways_out += sharing.copy(self, level) + making.export_file(self, level)
        for action in main + ways_out:
            action.enabled = self.level is not None and not self.busy
        rare = [
            Action(text, _(heading), partial(self._ask_for, text), "keyboard")
            for text, (heading, _question, _longest) in _QUESTIONS.items()
        ]
        rare += [
            *ways_out,
            Action("new", _("New level"), partial(self._load, None), "plus", "N"),
        ]
        return [
            Action("undo", _("Undo"), drafting.undo, "undo", "Ctrl+Z", bool(drafting.earlier)),
            Action("redo", _("Redo"), drafting.redo, "redo", "Ctrl+Y", bool(drafting.later)),
            more_button(page, rare, self.open),
            *main,
        ]

    def _add_tools(self, page: Page, space: Space) -> None:
        form = self.form
        tabs = [
            Action(f"tools-{name}", _(label), partial(form.show_section, name), chord=str(key))
            for key, (name, label) in enumerate(form.sections.items(), 1)
        ]
        row = columns(space.top(BUTTON_HEIGHT, 10), len(tabs), 6)
        for place, tab, name in zip(row, tabs, form.sections, strict=True):
            page.button(place, replace(tab, chosen=name == form.section, quiet=True))
        page.box(space.top(2, 12), page.theme.edge)
        form.add_fields(Fields(page, self, space, 150))

    def build(self, page: Page) -> None:
        self.set_in(page, self._puzzle)
        stage, strip = bars.stage_and_strip(page)
        space = Space(stage)
        if stage.h > stage.w:
            panel = space.bottom(min(stage.h * 0.42, 560), 10)
        else:
            panel = space.left(min(stage.w * 0.56, _FORM_WIDTH), GAP)
        page.panel(panel)
        with page.scrolling("form", panel.inflate(-32, -32)) as content:
            self._add_tools(page, content)
        # The panel has the form's length, which is known only now.
        panel.h = min(panel.h, self.scrolls["form"].length + 22)
        if pad := self._pad:
            pad.rect = space.rest
            pad.board.add_picture_to(page, pad.rect)
            page.add(pad)
        bars.button_bar(page, self._actions(page))
        bars.show_message(page, strip, self.verdict)
        title = self.drafting.texts["title"] or _("Custom level")
        bars.top_bar(page, self.to(self._back), title, _(self.form.tip))
