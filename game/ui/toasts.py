"""Short notices that appear over the top bar, one after another, and go by themselves."""

from collections import deque

from game.clock import Timer
from game.engine.drawing.canvas import CENTRE, around
from game.engine.drawing.theme import BODY, DETAIL, GOLD
from game.engine.page import Page

SECONDS = 2.0
SECONDS_PER_LETTER = 0.05
_MOST = 8


class Toasts:
    def __init__(self) -> None:
        self._waiting: deque[str] = deque(maxlen=_MOST)
        self._showing = Timer()
        self._answer = ""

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

    def add_to(self, page: Page) -> None:
        if self._waiting:
            words = self._waiting[0]
            style = DETAIL if page.canvas.is_compact else BODY
            size = page.canvas.measure(words, style, min(1100, page.rect.w - 84))
            toast = around(page.rect.midtop, size.x + 64, min(size.y + 44, 240))
            toast.top = 12
            page.box(toast, page.theme.panel, 18, GOLD)
            page.label(toast.inflate(-48, -20), words, style, align=CENTRE, wrap=True, may_cut=True)
