"""Sound effects and the music loop. With no audio device, all of this does nothing."""

import pygame
from pygame import mixer

from game import folders, system

VOICES = 3  # The sounds are made quiet enough that this many and the music cannot clip.
LEAST_GAP = 0.07  # So many seconds must pass between two sounds of one kind.

_LAYERS = 2  # An arcade game's music has a tune, and a layer that joins it in danger.
_SOUNDS = folders.ASSETS / "sounds"


def _load(name: str) -> mixer.Sound | None:
    """A sound whose file has gone is not worth stopping the game for."""
    try:
        return mixer.Sound(folders.source(_SOUNDS / f"{name}.wav"))
    except (pygame.error, OSError):
        return None


class Audio:
    def __init__(self, *, muted: bool) -> None:
        self.muted = muted
        self.time = 0.0
        self._effects = self._music = 0.0
        self._working = False
        self._theme = ""
        self._danger = 0.0
        self._sounds: dict[str, mixer.Sound | None] = {}
        self._loaded: tuple[str, list[mixer.Sound]] = "", []  # This is the latest theme.
        self._last_played: dict[str, float] = {}
        self._voices = list(range(_LAYERS, _LAYERS + VOICES))  # The one used last comes last.

    def start(self) -> None:
        if self.muted or system.lacks_sound_device():
            return
        try:
            mixer.init(44100, channels=2, buffer=1024)
            mixer.set_num_channels(_LAYERS + VOICES)
            mixer.music.load(folders.source(_SOUNDS / "music.wav"))
        except (pygame.error, OSError):
            return
        self._working = True
        theme = self._theme
        self._theme = ""
        self.set_theme(theme, self._danger)
        self.set_volumes(self._music, self._effects)

    def set_volumes(self, music: float, effects: float) -> None:
        self._music = music
        self._effects = effects
        if self._working:
            mixer.music.set_volume(music)
            mixer.Channel(0).set_volume(music)
            mixer.Channel(1).set_volume(music * self._danger)
            if not music or self._theme:
                mixer.music.stop()
            elif not mixer.music.get_busy():
                mixer.music.play(loops=-1, fade_ms=1500)

    def set_theme(self, name: str, danger: float = 0.0) -> None:
        """An arcade game's music, or with no name the usual."""
        if (name, danger) != (self._theme, self._danger):
            if self._working and name != self._theme:
                if name not in ("", self._loaded[0]):  # They are too large to keep all.
                    layers = _load(f"music-{name}"), _load(f"music-{name}-danger")
                    self._loaded = name, [layer for layer in layers if layer]
                for number in range(_LAYERS):
                    mixer.Channel(number).stop()
                for number, track in enumerate(self._loaded[1] if name else ()):
                    mixer.Channel(number).play(track, loops=-1)
            self._theme = name
            self._danger = danger
            self.set_volumes(self._music, self._effects)

    def _take_voice(self) -> mixer.Channel:
        """Return a free channel, or else the oldest effect's. pygame might choose the music's."""
        free = (number for number in self._voices if not mixer.Channel(number).get_busy())
        number = next(free, self._voices[0])
        self._voices.remove(number)
        self._voices.append(number)
        return mixer.Channel(number)

    def play(self, name: str, loudness: float = 1.0) -> None:
        """`land-3` and `land-4` are sounds of one kind."""
        kind = name.partition("-")[0]
        if not self._working or self.time - self._last_played.get(kind, -1) < LEAST_GAP:
            return
        self._last_played[kind] = self.time
        if name not in self._sounds:
            self._sounds[name] = _load(name)
        if sound := self._sounds[name]:
            channel = self._take_voice()
            channel.play(sound)
            channel.set_volume(self._effects * min(1.0, loudness))
