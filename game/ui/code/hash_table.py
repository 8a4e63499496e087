"""The lesson's hash table: the buckets filling up, and the latest entry or hit in its bucket."""

from itertools import islice
from typing import Any

from pygame import FRect

from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.drawing.theme import CAPTION, DETAIL, GOLD, INK, TEAL
from game.engine.page import Page, Space
from game.i18n import _
from game.play.playback import Playback

BUCKETS = 31  # It is a prime, as a position is a number whose low bits say little.
_HASHES = 9973  # A prime, small enough for a hash to be read.
_BARS = 110
_ROW = 44


def hash_of(position: int) -> int:
    return position % _HASHES


class HashTable:
    def __init__(self, playback: Playback) -> None:
        self._playback = playback
        self._table: dict[Any, int] | None = None
        self._buckets: list[list[Any]] = []
        self._filed = 0

    def _catch_up(self, table: dict[Any, int], entries: int) -> None:
        if table is not self._table or entries < self._filed:
            self._table = table
            self._buckets = [[] for _each in range(BUCKETS)]
            self._filed = 0
        latest = list(islice(reversed(table), len(table) - entries, len(table) - self._filed))
        for position in reversed(latest):
            self._buckets[hash_of(position) % BUCKETS].append(position)
        self._filed = entries

    def add_to(self, page: Page, rect: FRect) -> None:
        playback = self._playback
        space = Space(rect)
        probe = playback.solving.probe
        entry = playback.solver.entry
        if not (probe.table and entry):
            return
        self._catch_up(probe.table, probe.entries)
        index = hash_of(probe.looked_up) % BUCKETS
        is_hit = probe.trace.line == "seen"
        colour = TEAL if is_hit else GOLD if probe.trace.line == "play" else page.theme.dim
        page.picture(
            space.top(_BARS, 4),
            lambda canvas, rect: self._draw_buckets(canvas, rect, index, colour),
        )
        news = {"seen": _("Hit: seen before"), "play": _("New entry")}.get(probe.trace.line, "")
        heading = Space(space.top(34, 4))
        is_narrow = rect.w < 460
        left = heading.rest if is_narrow else heading.left(heading.rest.w * 0.55)
        right = space.top(30, 4) if is_narrow else heading.rest
        page.label(
            left,
            _("Hash {hash} mod {buckets} = {n}")
            .format(hash=hash_of(probe.looked_up), buckets=BUCKETS, n=index)
            .upper(),
            CAPTION,
            page.theme.dim,
        )
        page.label(right, news.upper(), CAPTION, colour, RIGHT)
        chain = self._buckets[index]
        room = max(1, int(space.rest.h / _ROW))
        end = max(room, chain.index(probe.looked_up) + 1 if is_hit else len(chain))
        for position in reversed(chain[end - room : end]):
            place = space.top(_ROW - 6, 6)
            is_it = bool(news) and position == probe.looked_up
            page.box(place, colour if is_it else page.theme.button, 10)
            parts = Space(place.inflate(-20, 0))
            ink = INK if is_it else ""
            page.label(
                parts.left(70, 8),
                str(hash_of(position)),
                CAPTION,
                ink or page.theme.dim,
                CENTRE,
            )
            page.label(parts.rest, entry(playback.puzzle, position), DETAIL, ink, may_cut=True)

    def _draw_buckets(self, canvas: Canvas, rect: FRect, lit: int, colour: str) -> None:
        room = rect.h - 14
        fullest = max(map(len, self._buckets))
        each = room / max(4, 2 ** (fullest - 1).bit_length())
        pitch = rect.w / BUCKETS
        floor = rect.y + room + 2
        bars = [
            (rect.x + index * pitch, floor - (tall := len(chain) * each + 2), pitch - 4, tall)
            for index, chain in enumerate(self._buckets)
        ]
        canvas.bars(rect, canvas.theme.hover, bars)
        canvas.bars(rect, colour, [bars[lit], (bars[lit][0], floor + 5, pitch - 4, 6)])
