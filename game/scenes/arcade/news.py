"""What the strip under an arcade game has to tell: complaints at once, and the rest in turn."""

from collections import deque

from game.clock import Timer
from game.ui.bars import Message

SECONDS = 2.8


class News:
    def __init__(self) -> None:
        self._waiting: deque[Message] = deque()
        self._showing = Timer()
        self._message: Message | None = None

    @property
    def message(self) -> Message | None:
        return self._message if self._showing else None

    def add(self, message: Message) -> None:
        self._waiting.append(message)

    def interrupt(self, message: Message) -> None:
        self._message = message
        self._showing.start(SECONDS)

    def tick(self) -> None:
        self._showing.tick()
        if self._waiting and not self._showing:
            self.interrupt(self._waiting.popleft())
