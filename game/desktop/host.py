"""The desktop's clipboard, downloads folder and languages."""

import webbrowser
from collections.abc import Callable
from contextlib import suppress
from io import BytesIO
from itertools import count
from pathlib import Path
from typing import Any

import pygame

from game import folders, system
from game.engine.host import Host, OnSent, Sent


class Desktop(Host):
    def __init__(self) -> None:
        self.site = folders.site_address()

    def languages(self) -> list[str]:
        return [each["language"] for each in pygame.system.get_pref_locales()]

    def copy(self, text: str, then: OnSent) -> None:
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            then(Sent.FAILED)
        else:
            then(Sent.COPIED)

    def paste(self, then: Callable[[str], object]) -> None:
        try:
            text = pygame.scrap.get_text()
        except (pygame.error, UnicodeError):
            text = ""
        then(text)

    def open_folder(self, folder: Path) -> bool:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError:
            return False
        return webbrowser.open(folder.absolute().as_uri())

    def confines_programs(self) -> bool:
        # Running programs takes many modules, which the title should not wait for.
        from game.classroom.confining.checking import why_unconfined

        return not why_unconfined()

    def computer(self) -> Any:
        from game.classroom.local import LocalComputer

        return LocalComputer(is_confined=self.confines_programs())

    def edit_file(self, path: Path) -> None:
        with suppress(OSError):  # The student is told where the file is in any case.
            system.open_in_editor(path)

    def show_page(self, name: str, html: bytes) -> None:
        webbrowser.open(Path(self.save_file(name, html)).as_uri())

    def save_picture(self, name: str, picture: pygame.Surface) -> str:
        data = BytesIO()
        pygame.image.save(picture, data, name)
        return self.save_file(name, data.getvalue())

    def save_file(self, name: str, data: bytes) -> str:
        first = folders.downloads() / name
        others = (first.with_stem(f"{first.stem}-{number}") for number in count(2))
        path = next(each for each in others if not each.exists()) if first.exists() else first
        file = path.open("xb")
        try:
            with file:
                file.write(data)
        except OSError:
            path.unlink()
            raise
        return str(path)
