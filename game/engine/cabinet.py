"""The arcade cabinet: screen, speaker and controls. Scenes and boards see it, and not the loop."""

from random import Random

from pygame import Surface

from game.engine.audio import Audio
from game.engine.display import Display
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.theme import Theme
from game.engine.hands import Hands
from game.engine.page import Page

SMALLEST = 320, 240  # pixels; a smaller window shows a shrunken picture


class Cabinet:
    def __init__(self, display: Display, audio: Audio, random: Random) -> None:
        self.display, self.audio, self.hands = display, audio, Hands()
        self.random = random  # the only one that is not seeded, except in tests
        self.theme = Theme()
        self.canvas = Canvas(Surface(SMALLEST), self.theme)
        self.page: Page | None = None  # as last drawn
        self.on = self.focused = True
        self.dirty = True  # something changed that the next frame must show
        self.wants_fade = False  # the next frame is a new picture, for this one to melt into
        self.reduced_motion = False  # reduced motion

    def page_changed(self) -> None:
        self.page, self.dirty = None, True

    def switch_off(self) -> None:
        self.on = False
