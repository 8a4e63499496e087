"""The arcade cabinet: screen, speaker and controls. Scenes and boards see it, and not the loop."""

from random import Random

from pygame import Surface

from game.engine.audio import Audio
from game.engine.display import Display
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.theme import Theme
from game.engine.hands import Hands
from game.engine.host import Host
from game.engine.page import Page

SMALLEST = 320, 240  # A window of fewer pixels shows a shrunken picture.


class Cabinet:
    def __init__(self, display: Display, audio: Audio, host: Host, random: Random) -> None:
        self.display = display
        self.audio = audio
        self.host = host
        self.hands = Hands()
        self.random = random  # The only chance that is not seeded, except in tests.
        self.theme = Theme()
        self.canvas = Canvas(Surface(SMALLEST), self.theme)
        self.page: Page | None = None  # The page as it was last drawn.
        self.on = self.focused = True
        self.dirty = True  # Something changed that the next frame must show.
        self.wants_fade = False  # The next frame is a new picture, for this one to melt into.
        self.reduced_motion = False

    def page_changed(self) -> None:
        self.page = None
        self.dirty = True

    def switch_off(self) -> None:
        self.on = False
