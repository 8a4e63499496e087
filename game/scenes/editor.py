"""The editor: a board to paint on, its par as it changes, and the ways to use the result."""

from dataclasses import replace
from functools import partial

from game.boards.form import Form
from game.boards.puzzle_board import EditableBoard
from game.boards.sketchpad import Sketchpad
from game.boards.views import board_for
from game.engine.page import GAP, Page, Space
from game.engine.widgets import Action, Control
from game.formats.level import LONGEST_TITLE, Level
from game.i18n import _, ngettext
from game.play.links import LevelLink
from game.puzzles.keys import BadKey
from game.puzzles.registry import PUZZLES
from game.saves import own_levels
from game.scenes import everywhere, places
from game.scenes.screen import Context, Screen
from game.ui import bars
from game.ui.bars import Message, bad_news, good_news
from game.ui.fields import Fields
from game.ui.keypads import TextPad
from game.work import HasTime, Job, Work

_FORM_WIDTH = 600


class EditorScene(Screen):
    focus = "play"
    depth = 2

    def __init__(self, context: Context, puzzle: str, form: Form, *, from_title: bool) -> None:
        super().__init__(context)
        self._from_title = from_title
        self._puzzle = puzzle
        self.form = form
        self.level: Level | None = None  # It is None while the keys make no valid one.
        self.verdict = Message("")
        self._pad: Sketchpad | None = None
        self._keys = dict(form.keys)
        self._brush = form.brush  # The board shows these keys and this brush.
        self._dragged: Control | None = None  # A whole stroke or slide is one change to undo.
        self._job = Job(self._preview())

    @property
    def busy(self) -> bool:
        return not self._job.done or self._keys != self.form.keys

    def work(self, has_time: HasTime) -> None:
        if self._keys != self.form.keys:
            if self._held is None or self._held is not self._dragged:
                self.form.earlier.append(self._keys)
            self._dragged = self._held
            self._refresh()
        elif self._brush != self.form.brush:
            self._refresh()
        self._dragged = self._held and self._dragged
        if not self._job.done and not self._job.advance(has_time):
            self.verdict = Message(_("One moment…"), "clock")

    def _refresh(self) -> None:
        self._keys = dict(self.form.keys)
        self._brush = self.form.brush
        self._job = Job(self._preview())

    def _undo(self) -> None:
        self.let_go()
        self.form.keys = self.form.earlier.pop()
        self._refresh()

    def _preview(self) -> Work[None]:
        """The board first, and then par, which may take many frames."""
        self.level = None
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
        self.level = Level(puzzle, description=self.form.description)
        self.verdict = bad_news(_(puzzle.no_solution))
        if par := puzzle.par:
            words = ngettext("It can be solved in {n} move.", "It can be solved in {n} moves.", par)
            self.verdict = good_news(words)

    def _ask_for_title(self, level: Level) -> None:
        def save(title: str) -> None:
            self.form.title = title
            self._save(replace(level, title=title))

        pad = TextPad(_("Save as a file"), _("What is this level called?"), LONGEST_TITLE, save)
        pad.write(self.form.title)
        self.open(pad)

    def _save(self, level: Level) -> None:
        try:
            name = own_levels.add_level(self.profile.disk, level)
            if not self.cabinet.host.has_folders:  # The player could not get at the file otherwise.
                self.cabinet.host.save_file(name, level.as_toml().encode())
        except OSError as error:
            self.context.toasts.answer(
                _("The level was not saved: {reason}").format(reason=error.strerror)
            )
        else:
            self.context.toasts.answer(_("Saved in My levels, as {file}").format(file=name))

    def _actions(self, page: Page) -> list[Action]:
        level = self.level or Level(self.form.sketch())
        play = self.to(
            places.Play(
                replace(level, title=self.form.title),
                places.Editor(self._puzzle, None, self._from_title),
            )
        )
        titled = replace(level, title=self.form.title)
        shares = everywhere.share(self, LevelLink(titled), titled.name)
        actions = everywhere.copy(self, level)
        page.bind(actions if self.level and not self.busy else [])
        actions = shares or actions
        if not self.profile.kiosk:
            actions.append(
                Action(
                    "save",
                    _("Save as a file"),
                    partial(self._ask_for_title, level),
                    "save",
                    "Ctrl+S",
                )
            )
        actions.append(Action("play", _("Play"), play, "play", "Enter", primary=True))
        undo = Action("undo", _("Undo"), self._undo, "undo", "Ctrl+Z", bool(self.form.earlier))
        ready = self.level is not None and not self.busy
        return [undo, *(replace(action, enabled=ready) for action in actions)]

    def build(self, page: Page) -> None:
        self.set_in(page, self._puzzle)
        stage, strip = bars.stage_and_strip(page)
        space = Space(stage)
        if stage.h > stage.w:
            panel = space.bottom(min(stage.h * 0.45, 720), 10)
        else:
            panel = space.left(min(stage.w * 0.56, _FORM_WIDTH), GAP)
        page.panel(panel)
        with page.scrolling("form", panel.inflate(-32, -32)) as content:
            self.form.add_fields(Fields(page, self, content, 150))
        # The panel has the form's length, which is known only now.
        panel.h = min(panel.h, self.scrolls["form"].length + 22)
        if pad := self._pad:
            pad.rect = space.rest
            pad.board.add_picture_to(page, pad.rect)
            page.add(pad)
        bars.button_bar(page, self._actions(page))
        bars.show_message(page, strip, self.verdict)
        back = self.to(places.Title() if self._from_title else places.Levels(self._puzzle))
        bars.top_bar(page, back, _("Custom level"), _(self.form.tip))
