"""Sound through pygame's mixer. With no audio device, all of this does nothing."""

import pygame
from pygame import mixer

from game import folders, system
from game.engine.audio import VOICES, Audio

_LAYERS = 2  # An arcade game's music has a tune, and a layer that joins it as play heats up.
_SOUNDS = folders.ASSETS / "sounds"


def _load(name: str) -> mixer.Sound | None:
    """A sound whose file has gone is not worth stopping the game for."""
    try:
        return mixer.Sound(folders.source(_SOUNDS / f"{name}.wav"))
    except (pygame.error, OSError):
        return None


class Mixer(Audio):
    def __init__(self) -> None:
        super().__init__()
        self._working = False
        self._playing = ""  # This theme is on the channels.
        self._sounds: dict[str, mixer.Sound | None] = {}
        self._loaded: tuple[str, list[mixer.Sound]] = "", []  # The latest theme.
        self._voices = list(range(_LAYERS, _LAYERS + VOICES))  # The one used last comes last.

    def start(self) -> None:
        if system.lacks_sound_device():
            return
        try:
            mixer.init(44100, channels=2, buffer=1024)
            mixer.set_num_channels(_LAYERS + VOICES)
            mixer.music.load(folders.source(_SOUNDS / "music.wav"))
        except (pygame.error, OSError):
            return
        self._working = True
        self.update_music()

    def update_music(self) -> None:
        if not self._working:
            return
        if self.theme != self._playing:
            self._change_theme(self.theme)
        mixer.music.set_volume(self.music_volume)
        mixer.Channel(0).set_volume(self.music_volume)
        mixer.Channel(1).set_volume(self.music_volume * self.intensity)
        if not self.music_volume or self.theme:
            mixer.music.stop()
        elif not mixer.music.get_busy():
            mixer.music.play(loops=-1, fade_ms=1500)

    def _change_theme(self, name: str) -> None:
        if name not in ("", self._loaded[0]):  # They are too large to keep all.
            layers = _load(f"music-{name}"), _load(f"music-{name}-intense")
            self._loaded = name, [layer for layer in layers if layer]
        for number in range(_LAYERS):
            mixer.Channel(number).stop()
        for number, track in enumerate(self._loaded[1] if name else ()):
            mixer.Channel(number).play(track, loops=-1)
        self._playing = name

    def _take_voice(self) -> mixer.Channel:
        """Return a free channel, or else the oldest effect's. pygame might choose the music's."""
        free = (number for number in self._voices if not mixer.Channel(number).get_busy())
        number = next(free, self._voices[0])
        self._voices.remove(number)
        self._voices.append(number)
        return mixer.Channel(number)

    def play_effect(self, name: str, volume: float) -> None:
        if not self._working:
            return
        if name not in self._sounds:
            self._sounds[name] = _load(name)
        if sound := self._sounds[name]:
            channel = self._take_voice()
            channel.play(sound)
            channel.set_volume(volume)
