"""The clock ends only what steps cannot: a program that takes none, or takes them slowly."""

import time

LONGEST_SILENCE = 20  # seconds
LONGEST_RUN = 600  # seconds


class Backstop:
    def __init__(self) -> None:
        self._began = self._last_news = time.monotonic()

    def note_news(self) -> None:
        self._last_news = time.monotonic()

    @property
    def is_reached(self) -> bool:
        now = time.monotonic()
        return now - self._last_news > LONGEST_SILENCE or now - self._began > LONGEST_RUN
