"""A browser's clipboard, share sheet, files, address bar and sound."""

import json
from collections.abc import Callable
from typing import Any

from pygame import Surface, image

from game.engine.audio import VOICES, Audio
from game.engine.host import Host, OnSent


class Browser(Host):
    can_quit = False
    has_folders = False

    def __init__(self, services: Any, places: Any, storage: Any) -> None:
        self._storage = storage
        self._services = services
        self._places = places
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
        self._services.askForFile()
        return True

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
