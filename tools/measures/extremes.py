"""The longest frame, at the largest sizes and while the game is making something."""

import math
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from functools import partial
from itertools import islice
from random import Random

import pygame

from game.engine.loop import FRAME
from game.formats import catalog
from game.formats.level import Level
from game.play.arcade.autopilot import Autopilot
from game.play.game import Game
from game.play.playback import Speed
from game.puzzles.maze.puzzle import Maze
from game.scenes import places
from game.scenes.playing.play import PlayScene
from game.work import finish
from tools.driver import Driver, key_events
from tools.measures import Row, ms
from tools.measures.frames import Script, idle, time_frames, watch

LARGEST = (
    "hanoi:disks=64",
    "hanoi:disks=64,rule=cyclic",
    "hanoi:disks=8,pegs=4",
    "bishops:width=6,height=7",
    "maze:width=1001,height=1001,seed=7",
    "maze:width=1001,height=1001,generator=corridors,fog=40",
)
_HUGE = "maze:width=1001,height=1001"


def _longest(what: str, script: Callable[[Driver], Script], frames: int = 2) -> Row:
    longest = max(each.whole for each in time_frames((1920, 1080), script))
    return Row(
        f"Longest frame, {what}", ms(longest), ms(frames * FRAME), longest / (frames * FRAME)
    )


def _delay(what: str, script: Callable[[Driver], Script], frames: int) -> Row:
    """From an input until its result shows. All frames but the last take at least their period."""
    *waits, last = time_frames((1920, 1080), script)
    delay = sum(max(FRAME, each.whole) for each in waits) + last.shown
    return Row(what, ms(delay), ms(frames * FRAME), delay / (frames * FRAME))


def _until(done: Callable[[], object]) -> Script:
    while not done():
        yield []


def _arrival(driver: Driver, place: places.Place) -> Script:
    before = driver.app.scene
    driver.app.go(place)
    yield from _until(lambda: driver.app.scene is not before)
    yield from idle(30)


def _heavy_work(driver: Driver, code: str) -> Script:
    level = catalog.find(code)
    yield from _arrival(driver, places.Play(level))
    for chord in "H", "H", "Enter", "H", "H":
        yield key_events(chord)
    for solver in level.puzzle.solvers.values():
        if not solver.refusal(level.puzzle, level.puzzle.start):
            playback = watch(driver, code, solver.name, Speed.NO_DELAY).playback
            yield from idle(60)
            yield from _until(lambda playback=playback: playback.length is not None)
            timeline = driver.control("timeline").rect
            yield [driver.mouse(pygame.MOUSEBUTTONDOWN, timeline.center)]
            for frame in range(60):
                x = timeline.centerx + timeline.w / 2 * math.sin(frame / 5)
                yield [driver.mouse(pygame.MOUSEMOTION, (x, timeline.centery))]
            yield [driver.mouse(pygame.MOUSEBUTTONUP, timeline.center)]


def largest_levels() -> Iterator[Row]:
    for code in LARGEST:
        frames = 6 if code.startswith(_HUGE) else 2  # Such a maze is of no ordinary size.
        yield _longest(f"`{code}`", partial(_heavy_work, code=code), frames)


def _dealing(driver: Driver) -> Script:
    driver.app.go(places.NewArcadeGame("run", 3))
    scene = driver.app.scene
    scene.steer = Autopilot(scene.game, "expert").tick
    yield from _until(lambda: scene.game.stage >= 6)


def _dailies(driver: Driver) -> Script:
    for day in range(7):
        yield from _arrival(driver, places.Daily(date(2026, 12, 14) + timedelta(day)))


def _others(driver: Driver) -> Script:
    for level in "hanoi-mosaic", "hanoi-reve", "bishops-delta", "maze-ariadne", "maze-38":
        scene = driver.open(level)
        driver.wait(0.5)
        yield key_events("Y")
        yield from _until(lambda scene=scene: driver.app.scene is not scene or not scene.dialog)
        yield from idle(30)


def _painting(driver: Driver) -> Script:
    for code in "bishops:width=6,height=7", "maze-ariadne", "maze", _HUGE:
        level = catalog.find(code)
        yield from _arrival(driver, places.Editor(level.puzzle.name, level))
        yield from _until(lambda: not driver.app.busy)
        pad, before = driver.control("preview").rect, dict(driver.app.scene.form.keys)
        yield [driver.mouse(pygame.MOUSEBUTTONDOWN, pad.center)]
        for frame in range(90):
            point = (
                pad.centerx + 250 * math.sin(frame / 9),
                pad.centery + 200 * math.sin(frame / 14),
            )
            yield [driver.mouse(pygame.MOUSEMOTION, point)]
        yield [driver.mouse(pygame.MOUSEBUTTONUP, point)]
        yield from _until(lambda: not driver.app.busy)
        assert driver.app.scene.form.keys != before


def making_things() -> Iterator[Row]:
    yield _longest("dealing cards", _dealing)
    yield _longest("making a week of dailies", _dailies)
    yield _longest("*Another like this*", _others)
    yield _longest("painting in the editor", _painting)


def _going_back(driver: Driver, beats: int) -> Script:
    playback = watch(driver, f"{_HUGE},seed=7", "flood", Speed.NO_DELAY).playback
    playback.paused = True
    driver.wait_until(lambda: playback.length, 10**4)
    playback.seek(beat := playback.length * 9 // 10)
    driver.wait_until(lambda: playback.solving.beats == beat, 10**4)
    driver.wait(1)
    driver.app.scene.jump_to(beat - beats)
    yield from _until(lambda: playback.solving.beats == beat - beats)


def _long_game(driver: Driver, level: str, *, is_won: bool) -> PlayScene:
    """100,000 moves at random, and then all but the last of the way to the goal."""
    game, random = Game(finish(catalog.find(level).open())), Random(1)
    puzzle = game.puzzle
    while game.moves < 100_000:
        move = random.choice(list(puzzle.moves(game.state)))
        if not puzzle.is_solved(puzzle.apply(game.state, move)):
            game.play(move)
    *way, last = (move for move, _state in puzzle.best_line(game.state))
    for move in way:
        game.play(move)
    driver.app.go(places.PlayOn(game))
    driver.wait(3)
    if is_won:
        driver.app.scene.try_move(last)
    return driver.app.scene


_LONG_GAMES = "hanoi:disks=8", "bishops", "maze"


def _undoing(driver: Driver) -> Script:
    for level in _LONG_GAMES:
        _long_game(driver, level, is_won=False)
        for _undo in range(40):  # long enough for several saves
            yield key_events("Ctrl+Z")
            yield from idle(4)


def _opening_the_result(driver: Driver) -> Script:
    for level in _LONG_GAMES:
        scene = _long_game(driver, level, is_won=True)
        yield from _until(lambda scene=scene: scene.dialog)
        yield from _until(lambda: not driver.app.busy)


def _hovering(driver: Driver) -> Script:
    for level in _LONG_GAMES:
        scene = _long_game(driver, level, is_won=True)
        driver.wait_until(lambda scene=scene: scene.dialog and not driver.app.busy)
        graph = driver.control("positions").rect
        for x in range(int(graph.left), int(graph.right), 20):
            yield [driver.mouse(pygame.MOUSEMOTION, (x, graph.centery))]


def _resuming(driver: Driver) -> Script:
    """From the first frame of the game's own screen."""
    game = Game(finish(catalog.find(f"{_HUGE},generator=corridors,fog=40").open()))
    for move, _state in islice(game.puzzle.best_line(game.state), 10_000):
        game.play(move)
    driver.app.go(places.PlayOn(game))
    board = driver.app.scene.board
    yield []
    yield from _until(lambda: not board.picture.hides(game.state + 30))


def _own_levels(driver: Driver, *, with_pictures: bool = False) -> Script:
    """Until each card of the first page has its name. The largest files come first."""
    catalog.own_folder().mkdir()
    largest = Level(Maze({"map": catalog.find(_HUGE).puzzle.grid.picture()})).as_toml()
    for number in range(1000):
        text = largest if number < 20 else f'puzzle = "maze"\nseed = {number}'
        (catalog.own_folder() / f"level-{number:04}.toml").write_text(text)
    driver.key("C")
    driver.wait(1)
    yield key_events("4")
    yield from _until(lambda: "level-0014" in driver.words() and driver.cabinet.page)
    yield from _until(lambda: not (with_pictures and driver.app.busy))


def long_histories() -> Iterator[Row]:
    for beats in 1, 1000, 500_000:
        what = f"Going back by {beats:,}, 90% into a flood of 1001 × 1001"
        yield _delay(what, partial(_going_back, beats=beats), 6)
    yield _longest("100,000 moves: undo, with saving", _undoing)
    yield _longest("100,000 moves: opening the result", _opening_the_result)
    yield _longest("100,000 moves: pointing at the map", _hovering)
    yield _delay("Fog lifts round the walker, resuming 10,000 moves in", _resuming, 2)
    yield _delay("First page of 1,000 own levels, 20 of them 1001 × 1001", _own_levels, 6)
    yield _longest("while that page gets its pictures", partial(_own_levels, with_pictures=True))
