"""A browser's clipboard, share sheet, files, address bar and sound."""

import errno
import json
import sys
from collections.abc import Callable
from typing import Any

from pygame import Surface, image

from game.engine.audio import VOICES, Audio
from game.engine.host import Host, OnSent
from game.i18n import _
from game.saves.storage import Storage
from game.web.page_texts import PAGE_TEXTS
from game.work import WAITING, Work


class Browser(Host):
    can_quit = False
    has_folders = False
    is_read_aloud = True
    can_choose_folders = True

    def __init__(self, page: Any, saves: Storage) -> None:
        services = page.services
        self._saves = saves
        self.to_announce: list[str] = []
        self._storage = page.storage
        self._services = services
        self._places = page.places
        self._parts = page.parts
        self.site = services.site
        self.prefers_less_motion = services.prefersLessMotion
        self.can_send_pictures = services.canSendPictures
        self.show_licences = services.showLicences
        self.pasted: str | None = None  # The player has pressed the browser's own Paste.
        self.wants_clipboard: Callable[[str], object] = lambda text: None
        self.wants_report: OnSent = lambda sent: None  # A browser answers later, with an event.
        self.place: tuple[str, int] | None = None  # The history has been told of this.

    def languages(self) -> list[str]:
        return str(self._services.languages).split()

    def copy(self, text: str, then: OnSent) -> None:
        self.wants_report = then
        self._services.copy(text)

    def paste(self, then: Callable[[str], object]) -> None:
        if self.pasted is None:
            self.wants_clipboard = then
            self._services.paste()
        else:
            then(self.pasted)

    def save_file(self, name: str, data: bytes) -> str:
        self._services.saveFile(name, data)
        return name

    def save_picture(self, name: str, picture: Surface) -> str:
        self._services.savePicture(name, image.tobytes(picture, "RGBA"), picture.width)
        return name

    def send_picture(self, name: str, picture: Surface, words: str) -> None:
        self._services.sendPicture(name, image.tobytes(picture, "RGBA"), picture.width, words)

    def share(self, words: str, link: str, text: str, then: OnSent) -> None:
        self.wants_report = then
        self._services.share(words, link, text)

    @property
    def may_lose_saves(self) -> bool:
        return bool(self._storage.mayBeCleared)

    @property
    def can_install(self) -> bool:
        return bool(self._services.canInstall)

    def install(self) -> None:
        self._services.install()

    def ask_for_file(self) -> bool:
        self._services.askForFile(False)
        return True

    def ask_for_folder(self) -> None:
        self._services.askForFile(True)

    def show_page(self, name: str, html: bytes) -> None:
        if not self._services.showPage(html):  # The browser blocks new tabs.
            self.save_file(name, html)

    def load(self, part: str) -> Work[None]:
        load = self._parts.load(part)
        while not load.isDone:
            if load.hasFailed:
                raise OSError(errno.EIO, _(PAGE_TEXTS["download"]))
            yield WAITING
        sys.path_importer_cache.clear()  # It remembers which files were there before.

    def computer(self) -> Any:
        from game.web.sandbox import SandboxComputer  # It is in a part that comes later.

        return SandboxComputer(self._parts.sandbox, self._saves)

    def announce(self, words: str) -> None:
        self.to_announce.append(words)

    def show_place(self, link: str, depth: int) -> None:
        if (link, depth) != self.place:
            self.place = link, depth
            self._places.show(link, depth)


class WebAudio(Audio):
    def __init__(self, sound: Any) -> None:
        super().__init__()
        self._sound = sound

    def update_music(self) -> None:
        volume = self.music_volume
        layers = [("music", volume)]
        if self.theme:
            name = f"music-{self.theme}"
            layers = [(name, volume), (f"{name}-intense", volume * self.intensity)]
        self._sound.setMusic(json.dumps(layers if volume else []))

    def play_effect(self, name: str, volume: float) -> None:
        self._sound.play(name, volume, VOICES)
