"""The page's code editor."""

from collections.abc import Sequence
from typing import Any

from game.engine.drawing import text as fonts
from game.engine.host import Lights


class PageEditor:
    def __init__(self, editor: Any) -> None:
        self._editor = editor

    def begin(self, text: str) -> None:
        self._editor.begin(text, fonts.our_font(fonts.MONOSPACED).read_bytes())

    def text(self) -> str:
        return str(self._editor.text())

    def replace(self, text: str) -> None:
        self._editor.replace(text)

    def undo(self) -> None:
        self._editor.undo()

    def fold(self, lines: int, words: str) -> None:
        self._editor.fold(lines, words)

    def show(self, place: Sequence[float], size: float, lights: Lights) -> None:
        self._editor.show(*map(round, place), size, *lights)

    def hide(self) -> None:
        self._editor.hide()

    def focus(self) -> None:
        self._editor.focus()

    def take_request(self) -> int | str | None:
        request: int | str | None = self._editor.takeRequest()
        return request
