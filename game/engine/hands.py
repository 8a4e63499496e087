"""What the player's hands are doing now, as opposed to the events that they have sent."""

from collections import deque

from pygame import Vector2

_SWING = 0.07  # The pointer's velocity is measured over so many seconds.
_ECHO_SECONDS = 0.07  # No finger presses twice in this time.
_ECHO_UNITS = 6
_NOWHERE = -1, -1


class Hands:
    def __init__(self) -> None:
        self.pointer = Vector2(_NOWHERE)
        self.held: dict[int, str] = {}  # The chord of each key that is down, oldest first.
        self.may_repeat = True  # A held key can be told to wait for its next press.
        self.on_keyboard = False  # Whether the focus should show.
        self.by_touch = False  # The pointer is a finger, which covers what is under it.
        self.is_panning = False  # The right or the middle button is down.
        self.fingers: dict[int, Vector2] = {}  # On the glass, in the order that they landed.
        self.idle = 0.0  # So many seconds have passed since the last input.
        self._now = 0.0
        self._last_press = -1.0, Vector2()  # It came no earlier than this time, and at this point.
        self._track: deque[tuple[float, Vector2]] = deque()

    def begin_frame(self, elapsed: float) -> None:
        """The frame's events happened within the `elapsed` seconds before it."""
        self._track.append((self._now, self.pointer))
        self._now += elapsed
        while len(self._track) > 1 and self._now - self._track[1][0] >= _SWING:
            self._track.popleft()

    def land(self) -> None:
        """A finger has come down. It did not travel here from where the last one was lifted."""
        self._track = deque((time, self.pointer) for time, _point in self._track)

    def press_is_an_echo(self) -> bool:
        """Note a press. A touch screen or a worn switch can send one twice."""
        then, there = self._last_press
        if self._now - then < _ECHO_SECONDS and self.pointer.distance_to(there) < _ECHO_UNITS:
            return True
        frame_began = self._track[-1][0]
        self._last_press = frame_began, self.pointer
        return False

    @property
    def has_pointed(self) -> bool:
        return self.pointer != Vector2(_NOWHERE)

    @property
    def velocity(self) -> Vector2:
        """The pointer's velocity, in units a second."""
        then, there = self._track[0]
        return (self.pointer - there) / max(self._now - then, _SWING)
