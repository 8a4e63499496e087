"""Long trials that are too slow for the tests. Linux only. See docs/performance.md.

python -m tools.endurance [kiosk] [resizes] [temple] [kills]
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

from game.clock import LONGEST_FRAME
from game.formats import catalog
from game.play.game import Game
from game.play.playback import Speed
from game.saves.profile import Profile
from game.saves.unfinished import slot_of
from game.scenes import places
from game.scenes.title import TitleScene
from game.work import finish
from tools.driver import Driver
from tools.measures.process import memory

ALLOWED_GROWTH = 5  # MB
_LEVEL = "hanoi:disks=20"


def _growth(
    settle: Callable[[], object], then: Callable[[], object], times: int
) -> tuple[str, bool]:
    settle()
    settled = most = memory()
    for _time in range(times):
        then()
        most = max(most, memory())
    return (
        f"settled at {settled:.1f} MB, at most {most:.1f} MB after",
        most - settled <= ALLOWED_GROWTH,
    )


def kiosk(home: Path) -> tuple[str, bool]:
    """An hour to settle and eight more, with a visitor every quarter of an hour.

    Memory is read on the title, as each screen needs a different amount.
    """
    driver = Driver(home, (1920, 1080), kiosk=True)

    def quarter_hour() -> None:
        driver.app.go(places.Play(driver.cabinet.random.choice(catalog.campaign())))
        driver.send()
        driver.key("Enter", "H", "H", "Enter", *"H" * 6, "L")
        driver.wait(15 * 60, LONGEST_FRAME)
        driver.wait_until(lambda: isinstance(driver.app.scene, TitleScene), 600, LONGEST_FRAME)
        driver.wait(1, LONGEST_FRAME)

    return _growth(lambda: [quarter_hour() for _quarter in range(4)], quarter_hour, 8 * 4)


def resizes(home: Path) -> tuple[str, bool]:
    """Twenty to settle and 200 more, measured back at 1080p after every ten."""
    driver, random = Driver(home, (1920, 1080)), Random(1)
    driver.open("hanoi-8")

    def ten() -> None:
        for _resize in range(9):
            driver.resize((random.randint(1, 2560), random.randint(1, 1440)))
        driver.resize((1920, 1080))
        driver.frame()  # in which the old surfaces are handed back

    return _growth(lambda: [ten(), ten()], ten, 20)


def temple(home: Path) -> tuple[str, bool]:
    """Millions of moves with no delay."""
    driver = Driver(home, (1920, 1080))
    driver.press("campaign", "more", "temple", "speed", Speed.NO_DELAY.name)
    report, flat = _growth(lambda: driver.wait(200), lambda: driver.wait(200), 5)
    return f"{report} {driver.app.scene.playback.position:,} moves", flat


def save_for_ever(home: Path) -> None:
    """Play on from the save. After each move, save the game and a setting, and say so."""
    profile, level = Profile.in_folder(home), catalog.find(_LEVEL)
    game = finish(profile.unfinished.restore(slot_of(level))) or Game(level)
    for move, _state in game.puzzle.best_line(game.state):
        game.play(move)
        profile.unfinished.keep(game)
        profile.set("language", str(game.moves))
        profile.sync()
        print(game.moves, flush=True)


def kills(home: Path) -> tuple[str, bool]:
    """The victim does nothing but save, so nearly every kill falls within a save."""
    random, good, mid_write = Random(1), 0, 0
    script = f"import pathlib, tools.endurance as e; e.save_for_ever(pathlib.Path({str(home)!r}))"
    for _kill in range(200):
        with subprocess.Popen(
            [sys.executable, "-c", script], stdout=subprocess.PIPE, text=True
        ) as victim:
            said = victim.stdout.readline()
            time.sleep(random.uniform(0, 0.02))
            victim.kill()
            last = int((said + victim.stdout.read()).split()[-1])
        mid_write += any(home.rglob(".saving"))
        profile = Profile.in_folder(home)
        game = finish(profile.unfinished.restore(profile.unfinished.latest()))
        good += not profile.notices and {game.moves, int(profile.settings.language)} <= {
            last,
            last + 1,
        }
    return (
        f"{good} of 200 opened with the last or the previous state; {mid_write} fell mid-write",
        good == 200,
    )


def main(names: list[str]) -> bool:
    trials = {trial.__name__: trial for trial in (kiosk, resizes, temple, kills)}
    if len(names) != 1:  # each in a process of its own, so that none inherits another's memory
        runs = [
            subprocess.run([sys.executable, "-m", "tools.endurance", name])
            for name in names or trials
        ]
        return any(run.returncode for run in runs)
    with tempfile.TemporaryDirectory() as home:
        report, passed = trials[names[0]](Path(home))
    print(f"{names[0]}: {report}: {'passed' if passed else 'FAILED'}")
    return not passed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
