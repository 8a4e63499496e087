import io
from functools import lru_cache

import pygame
import pytest
from hypothesis import HealthCheck, settings

from game import cli, i18n
from tests.known import TASK
from tools.driver import Driver

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def art_is_rasterised_once():
    """Hundreds of tests start the game, and would each draw the same pictures from their SVG."""
    load = pygame.image.load_sized_svg
    known = lru_cache(maxsize=3000)(lambda svg, size: load(io.BytesIO(svg), size))

    def load_once(file, size):
        is_small = isinstance(file, io.BytesIO) and size[0] * size[1] < 300_000
        return known(file.getvalue(), tuple(size)) if is_small else load(file, size)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pygame.image, "load_sized_svg", load_once)
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a player's folder of its own, and speaks English."""
    folder = tmp_path / "home"
    folder.mkdir()
    monkeypatch.setenv("BACKTRACK_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.delenv("BACKTRACK_SITE", raising=False)
    monkeypatch.setattr("game.folders.downloads", lambda: tmp_path)
    i18n.use_language("en")
    i18n.reword({})
    return folder


@pytest.fixture
def start(home):
    """Starts the game, as often as a test likes, on the same saves."""
    drivers = []

    def start(*arguments, **options):
        drivers.append(Driver(home, *arguments, **options))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.display.window.destroy()


@pytest.fixture
def driver(start):
    return start()


@pytest.fixture
def backtrack(capsys):
    """Runs a text command. Gives its exit code, its output and its errors."""

    def run(*arguments):
        code = cli.main([str(each) for each in arguments])
        return code, *capsys.readouterr()

    return run


@pytest.fixture
def still(start):
    """A driver with reduced motion, so that nothing is on its way anywhere."""
    driver = start((1200, 900))
    driver.app.preferences.change("reduced_motion", True)
    return driver


@pytest.fixture
def mine(home):
    (home / "levels").mkdir()
    path = home / "levels" / "mine.toml"
    path.write_text(
        '# By me\npuzzle = "hanoi"\ntitle = "Mine"\ndescription = "Do it."\ndisks = 2\n'
    )
    return path


@pytest.fixture
def homework(tmp_path):
    path = tmp_path / "week 3.toml"
    path.write_text(f'puzzle = "hanoi"\ndescription = """\n{TASK}\n"""', newline="\r\n")
    return path
