"""How long frames take, with the real loop drawing into memory."""

import gc
import math
import statistics
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Event

from game.engine.loop import FRAME, work_budget
from game.formats import catalog
from game.play.arcade.autopilot import Autopilot
from game.play.playback import Speed
from game.saves.profile import record_key
from game.saves.saved import Progress, Record
from game.scenes import places
from game.scenes.watching.watch import WatchScene
from tools.driver import Driver, key_events
from tools.measures import Row, ms

BUDGET = 0.008  # seconds, for 99 frames in 100
FRAMES = 900
_PLAYS = 3
_INTO_A_GAME = 60  # seconds, by when Forge has cascades and Tide has darkness
_OPENING = 15  # frames of the cross-fade into a scene, which `extremes.py` covers

Script = Iterator[list[Event]]  # each item is one timed frame's events; the rest is not timed


class Timing(NamedTuple):
    shown: float  # update and draw
    whole: float  # with the work done ahead after it


def idle(frames: int) -> Script:
    return ([] for _frame in range(frames))


def _drag(driver: Driver) -> Script:
    driver.hold(driver.open("hanoi-8").board.gesture("A-B")[0])
    for frame in range(FRAMES):
        place = 960 + 700 * math.sin(frame / 20), 450 + 250 * math.cos(frame / 13)
        yield [driver.mouse(pygame.MOUSEMOTION, place)]


def _toss(driver: Driver) -> Script:
    scene = driver.open("hanoi-8")
    for move, _state in islice(scene.game.puzzle.best_line(scene.game.state), FRAMES // 45):
        start, end = scene.board.gesture(move)
        yield [driver.mouse(pygame.MOUSEBUTTONDOWN, start)]
        for step in range(1, 9):
            point = start.lerp((end.x, 200), step / 10)
            yield [driver.mouse(pygame.MOUSEMOTION, point)]
        yield [driver.mouse(pygame.MOUSEBUTTONUP, point)]
        yield from idle(35)
        assert scene.game.journal[-1] == move


def _win(driver: Driver) -> Script:
    for _win in range(3):
        driver.open("hanoi-3")
        driver.wait(0.3)
        driver.key(*"ACABCBACBABCAC")
        yield from idle(450)


def _fog(driver: Driver) -> Script:
    game = driver.open("maze:width=201,height=201,generator=corridors,fog=6").game
    arrows = {"E": "Right", "S": "Down", "W": "Left", "N": "Up"}
    for _frame, (move, _cell) in zip(
        range(FRAMES // 4), game.puzzle.best_line(game.state), strict=False
    ):
        yield key_events(arrows[move])
        yield from idle(3)  # the rate at which a held key repeats


def solve_chapter(driver: Driver, chapter: catalog.Chapter) -> None:
    records = {record_key(catalog.built_in(each)): Record(3, 1, 1) for each in chapter.ids}
    driver.app.profile.add(Progress(records, []))


def _endings(driver: Driver) -> Script:
    """In these four, the most moves."""
    for chapter in map(catalog.chapter_at, ("mills", "moor", "summit", "temple")):
        solve_chapter(driver, chapter)
        driver.app.go(places.Map(chapter.ids[0]))
        driver.wait_until(lambda: not driver.app.is_changing_screen, each=FRAME)
        yield from idle(FRAMES // 3)


def _dive(driver: Driver) -> Script:
    driver.app.go(places.Temple())
    driver.press("dive")
    yield from idle(FRAMES // 2)


def watch(driver: Driver, level: str, solver: str, speed: Speed) -> WatchScene:
    scene = driver.watch(level, solver, lesson=True)
    scene.playback.speed = speed
    return scene


def _solver(level: str, solver: str, view: str = "stack") -> Callable[[Driver], Script]:
    def script(driver: Driver) -> Script:
        scene = watch(driver, level, solver, Speed.FRAME)
        playback, scene.panel.view = scene.playback, view
        for _frame in range(FRAMES):
            if playback.solving.finished:
                playback.toggle_pause()
            yield []

    return script


def _arcade_game(name: str) -> Callable[[Driver], Script]:
    def script(driver: Driver) -> Script:
        driver.app.go(places.NewArcadeGame(name, 3))
        scene = driver.app.scene
        scene.steer = Autopilot(scene.game, "expert").tick
        yield from idle(_OPENING)
        driver.wait(_INTO_A_GAME)
        before = scene.game.score
        yield from idle(2 * FRAMES)
        assert scene.game.score > before

    return script


BUSIEST = {
    "drag": _drag,
    "win": _win,
    "endings": _endings,
    "the Temple's map": _dive,
    "toss": _toss,
    "lantern in fog": _fog,
    "Forge": _arcade_game("forge"),
    "Tide": _arcade_game("tide"),
    "call tree, Hanoi": _solver("hanoi:disks=10", "recursive", "tree"),
    "call tree, maze": _solver("maze", "backtrack", "tree"),
    "map of positions": _solver("bishops", "naive", "map"),
    "64 disks": _solver("hanoi:disks=64", "recursive"),
    "4 pegs recursive": _solver("hanoi-reve", "recursive"),
    "4 pegs shortest": _solver("hanoi-reve", "shortest"),
    **{f"bishops {name}": _solver("bishops", name) for name in ("naive", "backtrack", "shortest")},
    **{f"maze {name}": _solver("maze", name) for name in ("backtrack", "flood", "shortest")},
}


def time_frames(size: tuple[int, int], script: Callable[[Driver], Script]) -> list[Timing]:
    """As `Loop.spin` does, but without sleeping."""
    with tempfile.TemporaryDirectory() as home:
        driver, timings = Driver(Path(home), size), []
        gc.collect()
        driver.app.warm_up()
        for events in script(driver):
            began = time.perf_counter()
            driver.app.frame(events, FRAME, work_budget())
            shown = time.perf_counter() - began
            driver.app.use_spare_time(work_budget(FRAME - shown))
            timings.append(Timing(shown, time.perf_counter() - began))
        driver.close()
    return timings


def _best_of(plays: Iterable[list[Timing]]) -> list[float]:
    """A scene plays the same each time, so a frame's best time is free of the machine's noise."""
    return [min(each.shown for each in frame) for frame in zip(*plays, strict=False)][_OPENING:]


def busiest_scenes() -> Iterator[Row]:
    for name, script in BUSIEST.items():
        times = _best_of(time_frames((1920, 1080), script) for _play in range(_PLAYS))
        slow = statistics.quantiles(times, n=100)[-1]
        measured = f"{ms(slow)}; longest {ms(max(times))}"
        share = max(slow / BUDGET, max(times) / (2 * FRAME))
        yield Row(f"99th percentile, {name}", measured, f"{ms(BUDGET)}; {ms(2 * FRAME)}", share)
