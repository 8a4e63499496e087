"""Which sounds play, and how loud. This class is silent. A desktop or a browser extends it."""

VOICES = 3  # The sounds are made quiet enough that this many and the music cannot clip.
LEAST_GAP = 0.07  # So many seconds must pass between two sounds of one kind.


class Audio:
    def __init__(self) -> None:
        self.time = 0.0
        self.music_volume = 0.0
        self.effects_volume = 0.0
        self.theme = ""
        self.intensity = 0.0
        self._last_played: dict[str, float] = {}

    def start(self) -> None:
        """Open the device, which may take a while."""

    def update_music(self) -> None:
        """Make the music match `theme`, `intensity` and `music_volume`."""

    def play_effect(self, name: str, volume: float) -> None:
        """Play a sound at once, in place of the oldest if there are too many."""

    def set_volumes(self, music: float, effects: float) -> None:
        self.music_volume = music
        self.effects_volume = effects
        self.update_music()

    def set_theme(self, name: str, intensity: float = 0.0) -> None:
        """Play an arcade game's music, or with no name the usual."""
        if (name, intensity) != (self.theme, self.intensity):
            self.theme = name
            self.intensity = intensity
            self.update_music()

    def play(self, name: str, loudness: float = 1.0) -> None:
        """`land-3` and `land-4` are sounds of one kind."""
        kind = name.partition("-")[0]
        if self.time - self._last_played.get(kind, -1) >= LEAST_GAP:
            self._last_played[kind] = self.time
            self.play_effect(name, self.effects_volume * min(1.0, loudness))
