"""The page's code editor, and the worker in which its text is run."""

from collections.abc import Generator, Sequence
from typing import Any

from game.classroom.tracing.backstop import Backstop
from game.classroom.tracing.tracer import ending
from game.engine.drawing import text as fonts


class PageEditor:
    def __init__(self, editor: Any, runner: Any) -> None:
        self._editor = editor
        self._runner = runner

    @property
    def version(self) -> int:
        return int(self._editor.version)

    def begin(self, text: str) -> None:
        self._editor.begin(text, fonts.our_font(fonts.MONOSPACED).read_bytes())

    def text(self) -> str:
        return str(self._editor.text())

    def replace(self, text: str) -> None:
        self._editor.replace(text)

    def undo(self) -> None:
        self._editor.undo()

    def show(self, place: Sequence[float], size: float, line: int, fault_line: int) -> None:
        self._editor.show(*map(round, place), size, line, fault_line)

    def hide(self) -> None:
        self._editor.hide()

    def focus(self) -> None:
        self._editor.focus()

    def take_request(self) -> int | None:
        request: int | None = self._editor.takeRequest()
        return request

    def run(self, name: str, level: str) -> Generator[bytes, None, None]:
        runner = self._runner
        runner.start(name, self.text(), level)
        try:
            while runner.state == "starting":
                yield b""
            clock = Backstop()
            while True:
                if (piece := runner.takeChunk()) is not None:
                    clock.note_news()
                    yield piece.to_bytes()
                elif runner.state == "too deep":
                    yield ending("stack")
                elif runner.state != "running":
                    yield ending("unstarted" if runner.state == "failed" else "crash", runner.cause)
                else:
                    yield ending("time") if clock.is_reached else b""
        finally:
            runner.stop()
