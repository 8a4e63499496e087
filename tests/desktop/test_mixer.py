import shutil
import wave
from array import array
from unittest.mock import Mock

import pygame
import pytest

from game.desktop.mixer import Mixer
from game.engine.audio import VOICES
from game.engine.drawing import art
from game.folders import ASSETS
from game.play.arcade.registry import ARCADE_GAMES
from tests.known import HANOI_3, drag_moves


def samples(name):
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
        return array("h", file.readframes(file.getnframes()))


def test_the_loudest_possible_mix_does_not_clip():
    peaks = {path.stem: max(map(abs, samples(path.stem))) for path in (ASSETS / "sounds").iterdir()}
    music = [peaks.pop("music")]
    music += [
        peaks.pop(f"music-{name}") + peaks.pop(f"music-{name}-intense") for name in ARCADE_GAMES
    ]
    assert max(music) + VOICES * max(peaks.values()) < 2**15
    assert min(peaks.values()) > 500


def test_larger_disks_sound_lower():
    def crossings(name):
        start = samples(name)[500:2500]
        return sum(start[index] < 0 <= start[index + 1] for index in range(len(start) - 1))

    assert crossings("land-1") > crossings("land-4") > crossings("land-8")


@pytest.mark.parametrize("devices", [0, 1])
def test_on_windows_it_does_not_wait_for_a_missing_device(devices, monkeypatch):
    windows, mixer = Mock(), Mock()
    windows.winmm.waveOutGetNumDevs.return_value = devices
    monkeypatch.setattr("ctypes.windll", windows, raising=False)
    monkeypatch.setattr("game.system.sys", Mock(platform="win32"))
    monkeypatch.setattr("game.desktop.mixer.mixer", mixer)
    Mixer().start()
    assert mixer.init.call_count == devices


@pytest.fixture
def heard(driver, monkeypatch):
    """What reaches the mixer, as [sound, volume]."""
    played = []

    class Channel:
        def __init__(self, number):
            self._is_effect = number >= 2

        def get_busy(self):
            return False

        def play(self, sound):
            played.append([sound])

        def set_volume(self, volume):
            if self._is_effect:
                played[-1].append(volume)

    monkeypatch.setattr("pygame.mixer.Sound", lambda path: path.stem)
    monkeypatch.setattr("pygame.mixer.Channel", Channel)
    monkeypatch.setattr("game.system.lacks_sound_device", lambda: False)
    driver.cabinet.audio = Mixer()
    driver.cabinet.audio.set_volumes(0.5, 0.8)
    driver.cabinet.audio.start()
    return played


def test_a_game_sounds_and_a_bounce_is_quieter(driver, heard):
    driver.open("hanoi")
    for move in "A-C", "A-C", *HANOI_3[1:]:
        drag_moves(driver, [move])
        driver.wait(1, 1 / 60)
    driver.wait(5)
    (_, first), (_, bounce), *_later = (each for each in heard if each[0] == "land-1")
    assert bounce < first
    assert {"lift", "refuse", "land-3", "win", "star-3"} <= {sound for sound, _volume in heard}


@pytest.mark.parametrize("level", ["hanoi-8", "maze"])
def test_a_fast_solver_makes_no_noise(driver, heard, level):
    driver.open(level)
    driver.key("V")
    driver.wait(2, 1 / 60)
    assert driver.app.scene.playback.position > 100
    assert heard == []


def test_a_games_music_tightens_with_intensity(driver, monkeypatch):
    monkeypatch.setattr("game.system.lacks_sound_device", lambda: False)
    driver.cabinet.audio = Mixer()
    driver.cabinet.audio.set_volumes(0.5, 0.8)
    driver.cabinet.audio.start()
    driver.press("tide")
    driver.key("Left", "Right", "Up", "Down")
    layer = pygame.mixer.Channel(1)
    at_first = layer.get_volume()
    driver.wait(5)
    assert layer.get_busy()
    assert layer.get_volume() > at_first
    driver.press("pause")
    assert not layer.get_busy()


def real_audio(monkeypatch):
    monkeypatch.setattr("game.system.lacks_sound_device", lambda: False)
    audio = Mixer()
    audio.start()
    audio.set_volumes(1, 1)
    return audio


def test_no_effect_takes_the_musics_channel(monkeypatch):
    audio = real_audio(monkeypatch)
    audio.set_theme("forge", 1)
    layers = [pygame.mixer.Channel(number).get_sound() for number in (0, 1)]
    for name in "win", "over", "splash", "shatter", "bellow", "seal", "door":
        audio.play(name)
    assert [pygame.mixer.Channel(number).get_sound() for number in (0, 1)] == layers
    assert all(pygame.mixer.Channel(number).get_busy() for number in range(2 + VOICES))


def test_sounds_that_have_been_removed_are_silent(monkeypatch, tmp_path):
    audio = real_audio(monkeypatch)
    pygame.mixer.stop()
    monkeypatch.setattr("game.desktop.mixer._SOUNDS", tmp_path)
    audio.play("win")
    audio.set_theme("tide", 1)
    assert not pygame.mixer.get_busy()


def test_a_kiosk_needs_its_files_only_at_the_start(start, monkeypatch, tmp_path):
    assets = shutil.copytree(ASSETS, tmp_path / "assets")
    monkeypatch.setattr("game.folders.ASSETS", assets)
    monkeypatch.setattr("game.folders._in_memory", {})
    monkeypatch.setattr("game.desktop.mixer._SOUNDS", assets / "sounds")
    monkeypatch.setattr("game.system.lacks_sound_device", lambda: False)
    driver = start(kiosk=True)
    driver.cabinet.audio = Mixer()
    driver.cabinet.audio.set_volumes(0.5, 0.8)
    driver.app.warm_up()
    shutil.rmtree(assets)
    art._template.cache_clear()
    driver.press("forge")
    driver.wait(0.5)
    assert pygame.mixer.Channel(0).get_busy()
