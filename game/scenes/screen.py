"""What every screen of this game has beyond the engine's scene."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine.canvas import Canvas
from game.engine.page import Page
from game.engine.scene import Scene

if TYPE_CHECKING:
    from game.scenes.app import App


class Screen(Scene):
    attracts = False  # whether it is part of attract mode

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.app, self.profile = app, app.profile

    @staticmethod
    def set_in(page: Page, place: Callable[[Canvas], None]) -> None:
        page.picture(page.rect, lambda canvas, rect: canvas.backdrop(place))
