"""A seeded monkey at the real loop. After every frame it checks that the game still makes sense.

python -m tools.monkey [EVENTS] [SEED]
"""

import errno
import faulthandler
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from random import Random
from unittest import mock

import pygame
from pygame import Event, Vector2

from game.boards.bishops.board import BishopsBoard
from game.boards.bishops.picture import place_of
from game.boards.hanoi.board import HanoiBoard
from game.boards.maze.board import MazeBoard
from game.boards.puzzle_board import AnyBoard
from game.classroom import starters
from game.classroom.computer import Command, MissingTool, ProcessEnd
from game.classroom.confining.checking import why_unconfined
from game.classroom.limits import Limits
from game.classroom.local import LocalComputer
from game.classroom.running import wait_for
from game.engine.drawing import strokes
from game.formats import catalog
from game.play.arcade.autopilot import Autopilot
from game.play.arcade.registry import ARCADE_GAMES
from game.play.arcade.skill import SKILLS
from game.play.game import Game
from game.play.links import AssignmentLink
from game.puzzles.bishops.board import position_of
from game.puzzles.maze.hunt import HuntPosition
from game.puzzles.registry import PUZZLES
from game.saves.arcade_state import resumed, saved_form
from game.scenes import places
from game.scenes.arcade.forge import ForgeScene
from game.scenes.arcade.scene import ArcadeScene
from game.scenes.playing.game_scene import GameScene
from game.scenes.playing.play import PlayScene
from game.scenes.watching.watch import WatchScene
from game.work import Work, finish
from tools.driver import Driver, key_events, some_slices
from tools.ledger import Ledger

SITTING = 5000  # events, before the game is quit and started again on the same saves
_BURST_CHANCE = 0.01
_KEYS = [
    *"ABCDEFGHIJLMNOPRSTUVWXY1234567890+-,.",
    *["Left", "Right", "Up", "Down", "Enter", "Space", "Tab"] * 3,
    *("Esc", "Backspace", "Home", "End", "PgUp", "PgDn", "F1", "F11", "Shift+Tab", "Alt+Enter"),
    *("Ctrl+Z", "Ctrl+Y", "Ctrl+C", "Ctrl+V", "Ctrl+S"),
]
_SIZES = (1, 1), (2, 500), (700, 3), (320, 240), (400, 300), (333, 517), (640, 270), (800, 600)
_PASTES = [
    *("", "\n", "hanoi:disks=64", "hanoi:disks=0", "hanoi:pegs=4,start=DCBA", "maze:fog=2,width=9"),
    *("maze:width=2,height=2,walls=100", "maze:width=200,height=2,walls=0", "maze:map=../.."),
    *("bishops:width=2", "bishops:board=B./../..", "{0} %s {n}", "汉诺塔 \u202e 🙂", "x" * 5000),
    *("hanoi-1\nmaze-key", "#pack={0}&play=hanoi-1&play=hanoi-2", "#arcade=forge&seed=1&score=9"),
    *("#daily", "#arcade=tide&seed=1", "#play=hanoi-2&moves=5", "#play=maze&title={0}%25s", "#&="),
]
_FAVOURITES = "hanoi-5", "bishops-comrades", "maze-rubble"  # played often, and over each other
_ENTRANCES = [
    *map(places.NewArcadeGame, ARCADE_GAMES),
    places.Title(),
    *map(places.Editor, PUZZLES),
    places.Map(),
    places.Map("maze-nutshell"),
    places.Overview("ruins", is_finale=True),
    *(places.WatchProgram(catalog.built_in(each), path=Path("solver.py")) for each in _FAVOURITES),
    places.Levels(places.OWN),
    *map(places.Exercise, ("smaller-tower", "own-tower", "dead-ends")),
    places.MarkClass(AssignmentLink("two-disks")),
]
_FILES = {
    "good.toml": 'puzzle = "hanoi"\ntitle = "{0} %s 汉"\ndisks = 2'.encode(),
    "task.toml": b'puzzle = "maze"\ndescription = "{0} %s"',
    "late-fault.toml": b'puzzle = "hanoi"\ntwo_stars = 1',
    "żółć {x}.toml": b'puzzle = "maze"\nwidth = 4\nheight = 4\nwalls = 0',
    "drawn.txt": b"A #\n  B",
    "solver.py": b"",
    "empty.toml": b"",
    "noise.png": bytes(range(256)),
}


class _HarmlessComputer(LocalComputer):
    """The monkey may pick any file on the disk, so a program of our own runs in its place."""

    def build(self, *what: object, **how: object) -> Work[Command]:
        raise MissingTool("The monkey compiles nothing.")

    def run(
        self, command: Command, folder: Path, given: bytes, limits: Limits, start_in: Path
    ) -> Work[ProcessEnd]:
        programs = [Path(word) for word in command.words if word.endswith(".py")]
        if not (programs and programs[-1].is_relative_to(folder)):
            raise OSError(errno.ENOEXEC, "The monkey runs only Python.")
        is_tower = (
            given.count(b"\n") == 5 and given.split()[0].isdigit() and given.split()[1].isalpha()
        )
        is_small = len(given) < 400 and (not is_tower or int(given.split()[0]) < 8)
        puzzle = "hanoi" if is_tower else "maze"
        programs[-1].write_text(starters.working(puzzle) if is_small else "print('none')")
        # At once, so that the same seed gives the same run.
        end = wait_for(super().run(command, folder, given, limits, start_in))
        yield 0.0
        return end


def _on_grid(place: Vector2) -> tuple[int, int]:
    whole = round(place.x), round(place.y)
    assert place.distance_to(whole) < 1e-5, place
    return whole


def drawn_state(board: AnyBoard) -> object:
    """The position that the bodies on a resting board show, read from where they are."""
    if isinstance(board, HanoiBoard):
        tower, stand = board.tower, board.tower.stand
        pegs = {stand.peg_x(peg): peg for peg in board.puzzle.pegs}
        state = ""
        for disk in reversed(tower.disks):
            is_held = disk is tower.held
            place = stand.resting_place(board.state, disk.number) if is_held else disk.body.at
            assert abs(place.y - state.count(pegs[place.x]) * stand.thickness) < 1e-6
            state = pegs[place.x] + state
        return state
    if isinstance(board, BishopsBoard):
        armies = [0, 0]
        for piece in board.pieces:
            place = place_of(piece.square) if piece is board.selected else piece.body.at
            file, rank = _on_grid(place)
            armies[piece.side] |= 1 << rank * 8 + file
        return position_of(*armies)
    assert isinstance(board, MazeBoard)
    walker = board.puzzle.grid.cell(*_on_grid(board.walker.body.at))
    if not board.pieces:
        return walker
    minotaur = board.puzzle.grid.cell(*_on_grid(board.pieces.minotaur.at))
    return HuntPosition.of(board.state)._replace(walker=walker, minotaur=minotaur).state


class Monkey:
    def __init__(self, home: Path, seed: int) -> None:
        self._home, self._random = home, Random(seed)
        self.events = 0
        self.seen: Counter[str] = Counter()  # frames, by screen or dialog
        self.ledger = Ledger()
        self._checked: dict[Driver, tuple[Game, int, bool]] = {}
        self._disk_fails = False
        self._entrances = cycle(_ENTRANCES)
        (home / "levels").mkdir(exist_ok=True)
        for name, content in _FILES.items():
            (home / "levels" / name).write_bytes(content)

    def run(self, events: int) -> None:
        rename = Path.replace

        def rename_or_fail(source: Path, target: Path) -> Path:
            if self._disk_fails and self._random.random() < 0.7:
                raise OSError(errno.ENOSPC, "No space left on device")
            return rename(source, target)

        with mock.patch.object(Path, "replace", rename_or_fail):
            while self.events < events:
                self._sitting(min(events, self.events + SITTING))

    def _start(self) -> Driver:
        kiosk, seed = self._random.random() < 0.1, self._random.randrange(10**6)
        driver = Driver(
            self._home, (400, 300), kiosk=kiosk, seed=seed, real_size=self._random.random() < 0.5
        )
        driver.cabinet.host.paste = lambda then: then(self._random.choice(_PASTES))
        driver.cabinet.host.save_file = lambda name, data: name
        driver.cabinet.host.computer = lambda: _HarmlessComputer(is_confined=not why_unconfined())
        driver.cabinet.host.edit_file = lambda path: None
        driver.cabinet.host.show_page = lambda name, html: None
        driver.cabinet.host.site = "https://example.org/"
        return driver

    def _sitting(self, end: int) -> None:
        """Two copies of the game are open on the same saves, and the disk comes and goes."""
        random, copies = self._random, [self._start(), self._start()]
        self._driver = copies[0]
        while self.events < end:
            if random.random() < 0.03:
                self._driver.app.save()  # as it would within the second that changing over takes
                self._driver = random.choice(copies)
                # SDL gives a window a new surface when another goes full-screen, and says so.
                self._driver.frame([Event(pygame.WINDOWEXPOSED)], 0)
            if random.random() < 0.02:
                self._driver.by_touch = random.random() < 0.4
                self._heal_and_audit(copies)
                self._disk_fails = random.random() < 0.3
            for batch in self._antic():
                self._driver.frame(
                    batch, random.choice((0, 0.3, 5)) if random.random() < 0.1 else 0.02
                )
                self.events += len(batch)
                self._check()
        self._disk_fails = False
        for driver in copies:
            driver.close()
        self.ledger.audit(self._home)

    def _heal_and_audit(self, copies: list[Driver]) -> None:
        self._disk_fails = False
        for driver in copies:
            driver.app.save()
        self.ledger.audit(self._home)

    def _point(self) -> Vector2:
        app, random = self._driver.app, self._random
        controls = app.scene.page().controls
        wild = not controls or random.random() < 0.15
        rect = app.cabinet.canvas.rect.inflate(200, 200) if wild else random.choice(controls).rect
        return Vector2(random.uniform(rect.left, rect.right), random.uniform(rect.top, rect.bottom))

    def _stroke(
        self, start: Vector2, end: Vector2, button: int = 1, clicks: int = 1
    ) -> Iterator[list[Event]]:
        mouse = self._driver.mouse
        yield [
            mouse(pygame.MOUSEMOTION, start),
            mouse(pygame.MOUSEBUTTONDOWN, start, button, clicks),
        ]
        if self._random.random() < 0.1:
            yield from self._interruption()
        if end != start:
            yield [mouse(pygame.MOUSEMOTION, end)]
        if self._random.random() < 0.97:
            yield [mouse(pygame.MOUSEBUTTONUP, end, button)]

    def _burst(self) -> Iterator[list[Event]]:
        """Press and release in every frame, faster than anything on the screen can follow."""
        random, mouse = self._random, self._driver.mouse
        board = self._driver.app.scene.page().find("board")
        rect = board.rect if board else self._driver.cabinet.canvas.rect
        for _event in range(random.choice((20, 200))):
            point = random.uniform(rect.left, rect.right), random.uniform(rect.top, rect.bottom)
            kind = random.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
            yield [mouse(pygame.MOUSEMOTION, point), mouse(kind, point)]

    def _resize(self, size: tuple[int, int]) -> list[Event]:
        self._driver.display.window.size = size
        pygame.event.clear()
        return [Event(pygame.WINDOWSIZECHANGED)]

    def _interruption(self) -> Iterator[list[Event]]:
        random, roll = self._random, self._random.random()
        if roll < 0.8:
            yield key_events(random.choice(_KEYS))
        elif roll < 0.86:
            yield [Event(pygame.MOUSEWHEEL, x=0, y=random.choice((-50, -1, 0, 1, 3)))]
        elif roll < 0.92:
            yield [Event(random.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)))]
            yield [Event(pygame.WINDOWFOCUSGAINED)]
        elif roll < 0.96:
            yield self._resize(random.choice(_SIZES))
        else:
            name = random.choice([*_FILES, "missing", ""])
            yield [Event(pygame.DROPFILE, file=str(self._home / "levels" / name))]

    def _antic(self) -> Iterator[list[Event]]:
        app, random, roll = self._driver.app, self._random, self._random.random()
        if self._driver.display.window.size[0] > 400 and random.random() < 0.1:
            self._driver.display.set_fullscreen(False)  # small frames are quick ones
            yield self._resize((400, 300))
        scene = app.scene
        if scene.busy and random.random() < _BURST_CHANCE:
            yield from self._burst()
        elif roll < 0.025:  # left to itself, it would spend its life in the few deepest screens
            app.go(next(self._entrances))
            yield key_events("Enter") if scene.dialog else []
        elif roll < 0.03:
            app.go(places.Play(random.choice(catalog.campaign())))
        elif roll < 0.045:
            level = finish(catalog.find(random.choice(_FAVOURITES)).open())
            as_the_command_does = places.PlayOn(Game(level))
            app.go(random.choice((as_the_command_does, places.Play(level))))
            yield from ([] for _frame in range(3))
            for _move in range(random.randrange(20)):
                if isinstance(scene := app.scene, PlayScene) and scene.game.level.id in _FAVOURITES:
                    scene.try_move(random.choice([*scene.game.puzzle.moves(scene.game.state)]))
                    yield []
        elif roll < 0.06:
            yield from ([] for _frame in range(25))
        elif roll < 0.3 and isinstance(scene, GameScene) and not scene.game.won:
            boredom = random.choice((0.5, 0.5, 0.05))  # now and then it plays on to a win
            for move, _state in scene.game.puzzle.best_line(scene.game.state):
                yield from self._stroke(*scene.board.gesture(move))
                if random.random() < boredom or scene.dialog or app.scene is not scene:
                    break
            yield from ([] for _frame in range(40 * scene.game.won))
        elif roll < 0.2 and isinstance(scene, ArcadeScene) and not scene.dialog:
            pilot = Autopilot(scene.game, random.choice(list(SKILLS)))
            scene.steer = pilot.tick  # a model player has a turn, in the midst of whatever is held
            yield from ([] for _frame in range(random.choice((20, 150))))
            del scene.steer
        elif roll < 0.6:
            point = self._point()
            for click in range(random.choice((1, 1, 1, 1, 2, 3))):
                button = random.choice((1,) * 12 + (2, 3, 4, 5))
                yield from self._stroke(point, point, button, click + 1)
        elif roll < 0.7:
            yield from self._stroke(self._point(), self._point())
        else:
            yield from self._interruption()

    def _check_picture(self) -> None:
        """Frames are repainted in patches, which must add up to the picture painted whole."""
        app = self._driver.app
        app.cabinet.dirty = True
        app.frame((), 0, some_slices())
        if app.cabinet.dirty:  # minimised, or between two screens
            return
        patched = app.cabinet.canvas.surface.copy()
        strokes.paint(app.cabinet.canvas.surface, reversed(app.cabinet.canvas.on_surface))
        same = pygame.transform.threshold(
            None, patched, None, (24,) * 3, None, 0, app.cabinet.canvas.surface
        )
        assert same == patched.width * patched.height, (same, patched, app.scene, app.scene.dialog)

    def _check_arcade(self, scene: ArcadeScene) -> None:
        game = scene.game
        if isinstance(scene, ForgeScene) and not game.events:
            planned = scene.board.tower.planned.values()
            assert [len(stack) for stack in planned] == [len(stack) for stack in game.stacks]
            if not scene.board.moving:
                shown = tuple(tuple(disk.number for disk in stack) for stack in planned)
                assert shown == game.stacks
        if self._random.random() < 0.01 and not game.over:
            saved = saved_form(game)
            assert saved_form(finish(resumed(type(game), saved))) == saved

    def _check(self) -> None:
        if self._random.random() < 0.02:
            self._check_picture()
        scene = self._driver.app.scene
        self.seen[type(scene.dialog or scene).__name__] += 1
        if isinstance(scene, ArcadeScene):
            self._check_arcade(scene)
        if isinstance(scene, GameScene):
            game, state = scene.game, scene.game.state
            before, now = self._checked.get(self._driver), (game, len(game.journal), game.won)
            if before != now:
                self._checked[self._driver] = now
                has_moved = before and before[0] is game
                if has_moved and isinstance(scene, PlayScene) and not scene.profile.kiosk:
                    self.ledger.played(game)
                replayed = finish(Game.replay(game.level, game.journal, replace(game.stats)))
                assert (replayed.history, replayed.moves) == (game.history, game.moves)
        elif isinstance(scene, WatchScene):
            state = scene.playback.solving.probe.state
            if not scene.game.journal:  # moves that are all a solver's are nobody's game to keep
                self._checked.pop(self._driver, None)
        else:
            return
        assert scene.game.puzzle.is_state(state)
        assert scene.board.state == state
        if not scene.board.busy:
            assert drawn_state(scene.board) == state


def main(events: str = "100000", seed: str = "1") -> None:
    faulthandler.enable()  # A crash in C then says which line of ours led to it.
    with tempfile.TemporaryDirectory() as home:
        monkey = Monkey(Path(home), int(seed))
        try:
            monkey.run(int(events))
        finally:
            print(f"{monkey.events:,} events; {monkey.ledger.audited:,} games audited")
            print(f"frames by screen: {dict(monkey.seen.most_common())}")


if __name__ == "__main__":
    main(*sys.argv[1:])
