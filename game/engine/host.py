"""What the game asks of the system around it. A scene asks what it can do, never where it runs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from pygame import Surface

from game.work import Work

# The parts that `Host.load` fetches.
CLASSROOM = "classroom"
REPORTS = "reports"


class Sent(Enum):
    """What became of a text that was to be copied or shared."""

    COPIED = auto()
    SHARED = auto()  # The share sheet has opened, and speaks for itself.
    FAILED = auto()


OnSent = Callable[[Sent], object]


class Lights(NamedTuple):
    """The lines that an editor marks. 0 is none."""

    running: int = 0
    faulty: int = 0
    is_playing: bool = False  # The reader may then scroll away from the running line.


class CodeEditor(Protocol):
    """An editor of the host's own, which lies over the game's picture."""

    def begin(self, text: str) -> None: ...
    def text(self) -> str: ...
    def undo(self) -> None: ...
    def hide(self) -> None: ...
    def focus(self) -> None: ...

    def replace(self, text: str) -> None:
        """This can be undone."""

    def fold(self, lines: int, words: str) -> None:
        """Show the words in place of the first so many lines, until they are clicked."""

    def show(self, place: Sequence[float], size: float, lights: Lights) -> None:
        """The rectangle and the text's size are in points."""

    def take_request(self) -> int | str | None:
        """Return a line whose number has been clicked, or the "run" or "save" of a key."""


class Host(ABC):
    can_quit = True
    is_read_aloud = False  # Whether a screen reader can read the game here.
    can_choose_folders = False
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

    def ask_for_folder(self) -> None:
        """Do as `ask_for_file` does, if it `can_choose_folders`."""
        raise NotImplementedError

    def ask_for_file(self) -> bool:
        """Open the system's file chooser, if it has one. The file arrives as if it were dropped."""
        return False

    def confines_programs(self) -> bool:
        """Return whether a program that is watched is kept from the player's files."""
        return True

    def load(self, part: str) -> Work[None]:
        """Fetch a part of the game's code that a browser leaves out at first. Raises OSError."""
        yield 1.0

    def computer(self) -> Any:
        """Return the `Computer` that runs students' programs, once CLASSROOM has been loaded."""
        raise NotImplementedError

    def edit_file(self, path: Path) -> None:
        """Open a file in the system's editor, if the host has no `editor` of its own."""
        raise NotImplementedError

    @abstractmethod
    def show_page(self, name: str, html: bytes) -> None:
        """Open a page of ours in a browser's tab, to read or to print. Raises OSError."""

    def announce(self, words: str) -> None:  # noqa: B027
        """Have a screen reader say something, if the host `is_read_aloud`."""

    def show_place(self, link: str, depth: int) -> None:  # noqa: B027
        """The player is at this link, and so many steps back would reach the title."""
