"""What the game asks of the system around it. A scene asks what it can do, never where it runs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import Protocol

from pygame import Surface


class Sent(Enum):
    """What became of a text that was to be copied or shared."""

    COPIED = auto()
    SHARED = auto()  # The share sheet has opened, and speaks for itself.
    FAILED = auto()


OnSent = Callable[[Sent], object]


class CodeEditor(Protocol):
    """An editor of the host's own, which lies over the game's picture."""

    @property
    def version(self) -> int:
        """It differs after each change of the text."""

    def begin(self, text: str) -> None: ...
    def text(self) -> str: ...
    def undo(self) -> None: ...
    def hide(self) -> None: ...
    def focus(self) -> None: ...

    def replace(self, text: str) -> None:
        """This can be undone."""

    def show(self, place: Sequence[float], size: float, line: int, fault_line: int) -> None:
        """The rectangle and the text's size are in points. A line of 0 is none."""

    def take_request(self) -> int | None:
        """Return a line whose number has been clicked, or 0 if the keys have asked for a run."""

    def run(self, name: str, level: str) -> Generator[bytes, None, None]:
        """Run its text, as `Host.run_program` runs a file."""


class Host(ABC):
    can_quit = True
    can_send_pictures = False
    has_folders = True  # If so, a player can be told where their files are.
    prefers_less_motion = False
    show_licences: Callable[[], object] | None = None  # A desktop has `--notices` instead.
    site = ""  # Links lead to this address. Without one, there are only level codes.
    editor: CodeEditor | None = None  # A host with none runs the student's own files.

    @abstractmethod
    def languages(self) -> list[str]:
        """Return the player's languages, the favourite first."""

    @abstractmethod
    def copy(self, text: str, then: OnSent) -> None:
        """Call it while a press is being handled, as some browsers allow it at no other time."""

    @abstractmethod
    def paste(self, then: Callable[[str], object]) -> None:
        """Pass on the clipboard's text, now or once the player has allowed it."""

    @abstractmethod
    def save_file(self, name: str, data: bytes) -> str:
        """Hand the player a file, and return its name as they will find it. Raises OSError."""

    @abstractmethod
    def save_picture(self, name: str, picture: Surface) -> str:
        """Hand the player a PNG file, as `save_file` does."""

    def send_picture(self, name: str, picture: Surface, words: str) -> None:
        """Open the device's share sheet with it, if it `can_send_pictures`."""
        raise NotImplementedError

    def share(self, words: str, link: str, text: str, then: OnSent) -> None:
        """Open the device's share sheet with the words and the link, or else copy the text."""
        self.copy(text, then)

    @property
    def may_lose_saves(self) -> bool:
        """Whether it has refused to promise that it will keep them."""
        return False

    @property
    def can_install(self) -> bool:
        return False

    def install(self) -> None:
        """Let the player install the game as an app, whose saves a browser keeps."""
        raise NotImplementedError

    def open_folder(self, folder: Path) -> bool:
        """Show a folder in the file manager. Return False if that is not possible."""
        return False

    def ask_for_file(self) -> bool:
        """Open the system's file chooser, if it has one. The file arrives as if it were dropped."""
        return False

    def confines_programs(self) -> bool:
        """Return whether a program that is watched is kept from the player's files."""
        return True

    def run_program(self, path: Path, level: str) -> Generator[bytes, None, None]:
        """Yield the tracer's recording as it comes, with b"" for nothing yet. Closing ends it."""
        raise NotImplementedError

    def show_place(self, link: str, depth: int) -> None:  # noqa: B027
        """The player is at this link, and so many steps back would reach the title."""
