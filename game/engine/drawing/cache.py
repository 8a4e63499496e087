"""A cache of surfaces that holds a fixed number of pixels, however long the game runs."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from weakref import WeakValueDictionary

from pygame import Surface

from game.engine.drawing import art

_OVERHEAD = 256  # What an entry costs besides its surface, in pixels.


class SurfaceCache:
    # Where this is so, SDL does better if it knows a sprite's clear and solid runs.
    blends_slowly = False

    def __init__(self, pixels: int, *, may_encode: bool = True) -> None:
        self._may_encode = may_encode
        self._room = pixels
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        # What stands still on the screen is not asked for, and so is dropped while it is in use.
        self._dropped: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if (known := self._surfaces.get(key)) is not None:
            self._surfaces.move_to_end(key)
            return known
        surface = self._surfaces[key] = self._dropped.get(key) or make()
        if self.blends_slowly and self._may_encode and surface.get_masks()[3]:
            art.run_length_encoded(surface)
        self._room -= surface.width * surface.height + _OVERHEAD
        self.make_room(0)
        return surface

    def make_room(self, pixels: int) -> None:
        """Drop surfaces until there is room. Those that were used longest ago go first."""
        while self._room < pixels and len(self._surfaces) > 1:
            key, oldest = self._surfaces.popitem(last=False)
            self._dropped[key] = oldest
            self._room += oldest.width * oldest.height + _OVERHEAD
