"""Giving memory back without stalling a frame.

A deep search has a million calls on its stack. Python would stop for a tenth of a second to free
them, and as long again each time that it looked through them for cycles.
"""

import gc
import sys
from typing import Any

from game import system
from game.clock import Timer
from game.work import HasTime

_SLICE = 500  # objects
_FEW = 100_000  # So many blocks more than at the start can be looked through within a frame.
_YOUNG = 1500  # Python looks through its new objects once there are so many.
_YOUNG_ROUNDS = 5  # After so many looks, it looks through their survivors.
_EVERY = 60.0  # seconds

_scrapheap: list[list[Any]] = []


def scrap(objects: list[Any]) -> None:
    """Have a list that nobody needs any more emptied a slice at a time."""
    if len(objects) > _SLICE and Collector.is_on:
        _scrapheap.append(objects)


class Collector:
    """Takes Python's full collections out of its hands, and makes them when they do no harm."""

    is_on = False

    def __init__(self) -> None:
        Collector.is_on = True
        gc.set_threshold(_YOUNG, _YOUNG_ROUNDS, 2**30)
        self._at_the_start = sys.getallocatedblocks()
        self._has_garbage = self._is_new = False
        self._resting = Timer(_EVERY)

    def keep_all(self) -> None:
        """What lives now lives for good; looking through it again would stall a frame."""
        gc.freeze()
        gc.enable()
        self._at_the_start = sys.getallocatedblocks()

    def expect_garbage(self) -> None:
        """A scene has been left."""
        self._has_garbage = self._is_new = True

    def tick(self) -> None:
        self._resting.tick()

    def collect_if_due(self, *, is_still: bool, is_deserted: bool) -> bool:
        """Between two scenes, and once a minute. Many objects wait for a still screen.

        A demo is never still, so while nobody is there, a change of scene will do.
        """
        is_new = self._is_new
        self._is_new = False
        is_overdue = self._has_garbage and (is_still or (is_new and is_deserted))
        if not (is_new or is_overdue or not self._resting) or (_scrapheap and not is_new):
            return False
        if not is_overdue and sys.getallocatedblocks() > self._at_the_start + _FEW:
            self._resting = self._resting or Timer(_EVERY)
            return False
        gc.collect()
        system.hand_back_memory()
        self._has_garbage = False
        self._resting = Timer(_EVERY)
        return True

    def work(self, has_time: HasTime) -> None:
        # Young objects are looked through early, so that Python need not do so in a frame.
        young, rounds, _old = gc.get_count()
        if young > _YOUNG // 4 and has_time():
            gc.collect(1 if rounds >= _YOUNG_ROUNDS else 0)
        while _scrapheap and has_time():
            del _scrapheap[-1][-_SLICE:]
            if not _scrapheap[-1]:
                _scrapheap.pop()
