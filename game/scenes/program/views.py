"""What the code panel shows of a student's program: its source, stack, tree and output."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.boards.charts.search import SearchView
from game.classroom import starters
from game.classroom.tracing.playback import ProgramPlayback
from game.classroom.tracing.recording import File
from game.classroom.tracing.replay import Replay
from game.engine.cabinet import Cabinet
from game.engine.page import Page
from game.i18n import _, number
from game.ui.code import colours, printed
from game.ui.code.call_tree import CallTree
from game.ui.code.listing import CodeListing
from game.ui.code.panel import MAP, CodePanel, PanelTab, ShownCode
from game.ui.code.stack import StackRow, add_stack
from game.user_text import printable
from game.work import HasTime

_LONGEST_SOURCE = 200_000  # So many characters are shown.


class ProgramViews:
    def __init__(self, cabinet: Cabinet, run_to: Callable[[int], object], panel: CodePanel) -> None:
        self._cabinet = cabinet
        self._run_to = run_to
        self.positions: SearchView | None = None
        self._replay: Replay | None = None
        self._charted: Replay | None = None
        self._playback: ProgramPlayback | None = None
        self.panel = panel
        self.tree: CallTree | None = None
        self.listing = CodeListing("", [], run_to)
        self.file = 0  # The listing is of this one among the program's files.
        self._listings: dict[File, CodeListing] = {}
        self._entries: dict[tuple[object, int, int], StackRow] = {}

    def show(self, playback: ProgramPlayback) -> None:
        if playback is not self._playback:
            self._playback = playback
            self.tree = CallTree(playback)
        replay = playback.replay
        if replay is not self._replay:
            self._replay = replay
            is_debugging = (
                replay.recording.errors or replay.verdict.skipped or replay.verdict.unreadable
            )
            has_calls = bool(replay.recording.functions)
            self.panel.first_view = "stack" if has_calls and not is_debugging else "printed"
        files = replay.recording.files
        self.file, line = replay.place_at(playback.step)
        if files:
            if files[self.file] not in self._listings:
                self._listings = {
                    each: known for each, known in self._listings.items() if each in files
                }
                self._listings[files[self.file]] = self._listing_of(files[self.file])
            self.listing = self._listings[files[self.file]]
        places = (replay.place_at(fault.step) for fault in playback.faults if fault.has_a_line)
        self.listing.fault_line = next((at for file, at in places if file == self.file), 0)
        self.listing.current = line
        self.listing.lights = {line: 1.0}
        self.listing.is_playing = playback.playing

    def show_text(self, text: str) -> None:
        """Show a program that has not been run as it now is."""
        file = File("program.py", text)
        if file not in self._listings:
            self._listings = {file: self._listing_of(file)}
        self.listing = self._listings[file]

    @property
    def busy(self) -> bool:
        return bool(self.panel.view == MAP and self.positions and self.positions.busy)

    def chart(self, playback: ProgramPlayback, has_time: HasTime) -> None:
        replay = playback.replay
        travels = replay.travels
        if replay is not self._charted and not replay.puzzle.is_its_own_map:
            self._charted = replay
            self.positions = SearchView(self._cabinet, replay.puzzle, travels.expedition())
        if self.positions and self.panel.view == MAP:
            self.positions.work(has_time)
            self.positions.show(travels.moment_at(playback.step), travels.state_at(playback.step))

    def _listing_of(self, file: File) -> CodeListing:
        lines = file.text[:_LONGEST_SOURCE].rstrip().expandtabs(4).split("\n")
        text = "\n".join(map(printable, lines))
        spans = colours.of_source(text, file.path)
        return CodeListing(text, spans, self._run_to, starters.count_given(text))

    def _entry(self, index: int) -> StackRow:
        assert self._playback
        replay = self._playback.replay
        key = replay, replay.event_at(self._playback.step), index
        if key not in self._entries:
            self._entries = {
                each: known for each, known in self._entries.items() if each[:2] == key[:2]
            }
            self._entries[key] = replay.stack.row(key[1], index)
        return self._entries[key]

    def add_printed(self, page: Page, rect: FRect) -> None:
        if playback := self._playback:
            printed.add_printed(
                page, rect, playback.replay.printed_at(playback.step, printed.MOST_SHOWN)
            )

    def add_to(
        self, page: Page, rect: FRect, *, has_editor: bool, in_place_of_listing: ShownCode | None
    ) -> None:
        views = {}
        call = depth = ""
        if self._playback and self.tree and self._playback.replay.recording.functions:
            calls = self._playback.trace.depth
            stack = partial(add_stack, count=calls + 1, entry_at=self._entry)
            views = {
                "stack": PanelTab(_("Stack"), stack),
                "tree": PanelTab(_("Tree"), self.tree.add_to),
            }
            name, variables = self._entry(0)
            call = "  ".join([name, *variables] if calls else variables) or name
            depth = _("depth {n}").format(n=number(calls))
        if self.positions:
            views[MAP] = PanelTab(_("Map"), self.positions.add_under_tab)
        if self._playback or has_editor:
            views["printed"] = PanelTab(_("Printed"), self.add_printed)
        code = in_place_of_listing or self.listing
        is_edited = has_editor or in_place_of_listing is not None
        self.panel.add_to(
            page, rect, code, views, call, depth, is_typed=has_editor, is_edited=is_edited
        )
