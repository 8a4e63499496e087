"""The editor: a board to paint on, its par as it changes, and the ways to use the result."""

from dataclasses import replace
from functools import partial

from game.boards.form import Form
from game.boards.puzzle_board import EditableBoard
from game.boards.sketchpad import Sketchpad
from game.boards.views import board_for
from game.engine.page import GAP, Page, Space
from game.engine.widgets import Action, Control
from game.formats import catalog
from game.formats.level import LONGEST_TITLE, Level
from game.i18n import _, ngettext
from game.puzzles.keys import BadKey, printable
from game.puzzles.registry import PUZZLES
from game.scenes import everywhere, places
from game.scenes.screen import Context, Screen
from game.ui import bars
from game.ui.bars import Message, bad_news, good_news
from game.ui.fields import Fields
from game.ui.keypads import TextPad
from game.work import HasTime, Job, Work

_FORM_WIDTH = 600
_FORM_HEIGHT = 720


class EditorScene(Screen):
    focus = "play"

    def __init__(self, context: Context, puzzle: str, form: Form) -> None:
        super().__init__(context)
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
            path = catalog.save_own(level)
        except OSError as error:
            self.context.toasts.answer(
                _("The level was not saved: {reason}").format(reason=error.strerror)
            )
        else:
            self.context.toasts.answer(
                _("Saved in My levels, as {file}").format(file=printable(path.name))
            )

    def _actions(self) -> list[Action]:
        level = self.level or Level(self.form.sketch())
        play = self.to(
            places.Play(replace(level, title=self.form.title), places.Editor(self._puzzle))
        )
        actions = everywhere.copy(self, level)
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
        upright = stage.h > stage.w
        panel = space.bottom(_FORM_HEIGHT, GAP) if upright else space.left(_FORM_WIDTH, 24)
        page.panel(panel)
        fields = Fields(page, self, panel.inflate(-40, -40), 150, 14, 62)
        self.form.add_fields(fields)
        panel.h = fields.bottom + 20 - panel.top  # Only now is it known.
        if pad := self._pad:
            pad.rect = space.rest
            pad.board.add_picture_to(page, pad.rect)
            page.add(pad)
        bars.show_message(page, strip, self.verdict)
        page.buttons(bars.bottom_bar(page), self._actions())
        back = self.to(places.Levels(self._puzzle))
        bars.top_bar(page, back, _("Custom level"), _(self.form.tip))
