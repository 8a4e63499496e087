"""Where the picture goes. The desktop supplies a window, and a browser a canvas."""

from abc import ABC, abstractmethod

from pygame import Event, Rect, Surface, Vector2
from pygame.typing import Point


class Display(ABC):
    fullscreen = False
    can_go_fullscreen = True
    refresh_rate = 0  # It is in Hz, or 0 if that is not known.

    @property
    @abstractmethod
    def surface(self) -> Surface: ...

    @property
    @abstractmethod
    def points(self) -> tuple[int, int]:
        """The size in *points*, which look alike on any display and are a browser's CSS pixels."""

    @abstractmethod
    def present(self, changed: list[Rect]) -> None:
        """Show the surface. Only these parts of it are new."""

    @abstractmethod
    def set_fullscreen(self, fullscreen: bool) -> None: ...

    @abstractmethod
    def keep_awake(self, awake: bool) -> None: ...

    def notice(self, event: Event) -> None:  # noqa: B027
        """The window has been restored, maximised or uncovered."""

    @property
    def density(self) -> float:
        """The number of pixels to a point."""
        return self.surface.width / max(1, self.points[0])

    def share_of_window(self, pointer: Point) -> Vector2:
        """The pointer comes in points."""
        width, height = self.points
        return Vector2((pointer[0] + 0.5) / max(1, width), (pointer[1] + 0.5) / max(1, height))
