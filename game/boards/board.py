"""What all boards share. A board draws a game, and turns input into moves and other requests."""

from abc import ABC, abstractmethod

from pygame import FRect, Vector2

from game.boards.requests import Listener
from game.clock import Timer
from game.engine.cabinet import Cabinet
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.particles import Particles
from game.engine.drawing.theme import GOLD, TEAL, WHITE
from game.engine.page import Page
from game.engine.widgets import Control, Highlight

ABOVE_A_FINGER = 70  # What a finger holds is drawn so many units above it, to stay in sight.
THUMBNAIL = 460  # A board that is fewer units high is only a picture of one.
CELEBRATION = 1.3  # seconds
_FIREWORKS = 3
_SECONDS_BETWEEN_FIREWORKS = 0.3


class Board(Control, ABC):
    id = "board"

    def __init__(self, cabinet: Cabinet) -> None:
        self.cabinet = cabinet
        self.rect = FRect(0, 0, 1000, 800)
        self.request: Listener = lambda request: False
        self.enabled = False  # A board that is only watched takes no input.
        self.silent = False
        self.sparks = Particles()
        self.cheering = Timer()
        self._fireworks_due = 0

    @abstractmethod
    def draw(self, canvas: Canvas, highlight: Highlight) -> None: ...

    @property
    def moving(self) -> bool:
        """Whether it is still on its way to the state that it shows."""
        return False

    @property
    def busy(self) -> bool:
        return self.moving or self.celebrating or bool(self.sparks)

    @property
    def celebrating(self) -> bool:
        return bool(self._fireworks_due or self.cheering)

    @property
    def prize(self) -> Vector2:
        """The place where a win is celebrated."""
        return Vector2(self.rect.center)

    def celebrate(self) -> None:
        """Start the fireworks, once the last move has landed."""
        self._fireworks_due = _FIREWORKS

    def _cheer(self) -> None:
        self.cheering.tick()
        if self._fireworks_due == _FIREWORKS and not self.moving:
            self.cheering.start(CELEBRATION)
            self.sound("win")
        fired = _FIREWORKS - self._fireworks_due
        is_time = self.cheering and self.cheering.elapsed >= fired * _SECONDS_BETWEEN_FIREWORKS
        if self._fireworks_due and is_time:
            self._fireworks_due -= 1
            if not self.cabinet.reduced_motion:
                life = min(1.0, CELEBRATION - self.cheering.elapsed)
                spray = {"speed": 800 + 200 * fired, "life": life, "size": 8, "gravity": 900}
                self.sparks.burst(self.prize, 20, (GOLD, TEAL, WHITE), angles=(180, 360), **spray)

    def enable(self, enabled: bool) -> None:
        self.cancel()
        self.hover(None)
        self.enabled = enabled
        self._fireworks_due = 0
        self.cheering.stop()

    def sound(self, name: str, loudness: float = 1.0) -> None:
        if not self.silent:
            self.cabinet.audio.play(name, loudness)

    def tick(self) -> None:
        self.sparks.tick()
        self._cheer()

    def place(self, canvas: Canvas, rect: FRect) -> None:
        self.rect = rect

    def add_to(self, page: Page, rect: FRect) -> None:
        self.place(page.canvas, rect)
        page.add(self)
        page.picture(rect, lambda canvas, rect: self.sparks.draw(canvas))

    def add_picture_to(self, page: Page, rect: FRect) -> None:
        """Show it with no input."""
        self.place(page.canvas, rect)
        page.picture(rect, lambda canvas, rect: self.draw(canvas, Highlight()))
