"""Short notices that appear where they hide least, one after another, and go by themselves."""

from collections import deque

from pygame import FRect

from game.clock import Timer
from game.engine.drawing.canvas import CENTRE, around
from game.engine.drawing.theme import BODY, DETAIL, GOLD
from game.engine.page import Page
from game.engine.widgets import Button, Label, Slider

SECONDS = 2.0
SECONDS_PER_LETTER = 0.05
_MOST = 8
_EDGE = 12
_PLACES_TRIED = 40
# How bad it is to hide each of these, for the same area.
_A_BOARD = 1
_WORDS = 6
_A_BUTTON = 40


def _quietest_place(page: Page, toast: FRect) -> FRect:
    """Of equally good places, the lowest wins, as headings and scores stand at the top."""
    taken = [(control.rect, _A_BOARD) for control in page.controls]
    for index, widget in enumerate(page.widgets):
        is_live = index >= page.live_from
        if isinstance(widget, Button | Slider):
            taken.append((widget.rect, _A_BUTTON if is_live else _A_BOARD))
        elif isinstance(widget, Label) and is_live:
            taken.append((page.canvas.ink(widget.setting, widget.rect, widget.align), _WORDS))

    def hidden(place: FRect) -> float:
        overlaps = ((place.clip(rect), weight) for rect, weight in taken)
        return round(sum(overlap.w * overlap.h * weight for overlap, weight in overlaps))

    lowest = page.rect.h - _EDGE - toast.h
    highest = page.rect.h / 5
    tops = (lowest - (lowest - highest) * step / _PLACES_TRIED for step in range(_PLACES_TRIED + 1))
    return min((toast.move_to(top=top) for top in tops), key=hidden)


class Toasts:
    def __init__(self) -> None:
        self._waiting: deque[str] = deque(maxlen=_MOST)
        self._showing = Timer()
        self._answer = ""
        self._place: tuple[object, FRect] = None, FRect()  # It stays put while these are the same.

    def answer(self, words: str) -> None:
        """Say at once what the player's action did, in place of the last such answer."""
        others = [each for each in self._waiting if each not in (words, self._answer)]
        self._waiting.clear()
        self._waiting.extend([words, *others[: _MOST - 1]])
        self._answer = words
        self._showing.stop()

    def add(self, words: str) -> None:
        if words not in self._waiting:
            self._waiting.append(words)

    def tick(self) -> bool:
        """Returns whether one has just come or gone."""
        if gone := self._showing.tick():
            self._waiting.popleft()
        if come := bool(self._waiting) and not self._showing:
            self._showing.start(SECONDS + SECONDS_PER_LETTER * len(self._waiting[0]))
        return gone or come

    def add_to(self, page: Page, layer: object) -> None:
        """`layer` is the scene or dialog that it lies over."""
        if self._waiting:
            words = self._waiting[0]
            page.news.append(words)
            style = DETAIL if page.canvas.is_compact else BODY
            size = page.canvas.measure(words, style, min(1100, page.rect.w - 84))
            toast = around(page.rect.midtop, size.x + 64, min(size.y + 44, 240))
            occasion = words, id(layer), len(page.controls), page.rect.size, toast.size
            if self._place[0] != occasion:
                self._place = occasion, _quietest_place(page, toast)
            toast = self._place[1]
            page.box(toast, page.theme.panel, 18, GOLD)
            page.label(toast.inflate(-48, -20), words, style, align=CENTRE, wrap=True, may_cut=True)
