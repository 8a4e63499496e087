"""Stand-ins for what the page supplies, so that the browser's Python runs without a browser."""

import math


class FakeStorage:
    """As packaging/web/page/storage.js, with room for so many characters."""

    changes = 0

    def __init__(self, entries=(), room=math.inf):
        self.entries = dict(entries)
        self.room = room
        self.calls = 0
        self.was_asked_to_persist = False

    @property
    def used(self):
        return sum(len(path) + len(text) for path, text in self.entries.items())

    def paths(self):
        self.calls += len(self.entries)
        return "\n".join(self.entries)

    def get(self, path, length=None):
        self.calls += 1
        return self.entries[path][:length] if path in self.entries else None

    def set(self, path, text):
        before = dict(self.entries)
        self.entries[path] = text
        if self.room < math.inf and self.used > self.room:
            self.entries = before
            return False
        return True

    def remove(self, path):
        self.entries.pop(path, None)

    def askToPersist(self):
        self.was_asked_to_persist = True


class FakeEditor:
    """It holds a text."""

    def begin(self, text):
        self._text = text

    def text(self):
        return self._text

    def replace(self, text):
        self._text = text

    def fold(self, lines, words):
        self.folded = lines

    def focus(self): ...
    def take_request(self): ...
    def show(self, *where): ...
    def hide(self): ...
    def undo(self): ...
