"""Attract mode: a solve of each puzzle, in turn with the arcade's games, and then the scores."""

from itertools import islice
from random import Random

from game.boards.exhibit import Exhibit
from game.boards.views import board_for
from game.engine.cabinet import Cabinet
from game.engine.page import Page
from game.formats import catalog
from game.formats.level import Level, level_from_code
from game.play.arcade.best_moments import at_its_best
from game.play.arcade.registry import ARCADE_GAMES
from game.play.game import Game
from game.puzzles.another import another
from game.puzzles.registry import PUZZLES
from game.puzzles.solver import Solver
from game.scenes import places
from game.scenes.screen import Context, Screen
from game.scenes.watching.watch import commentary, solving_figures
from game.ui import bars
from game.work import HasTime, Job, Work

# Fewer beats are dull. More would be over two a frame, which is a blur.
WORTH_WATCHING = range(12, 1800)
_CLASSIC_SHARE = 0.3  # The rest are fresh levels.
_AUDITIONS = 60  # So many are tried for each puzzle, since one may have nothing worth watching.
# A level that takes more slices to open is passed over. Python keeps the memory of a large search.
_MOST_SLICES = 200


def next_exhibit(cabinet: Cabinet, after: str = "") -> Work[Exhibit | None]:
    """Find a solve of the first puzzle, or of the one after a given one."""
    names = ["", *PUZZLES]
    for name in names[names.index(after) + 1 :]:
        is_classic = cabinet.random.random() < _CLASSIC_SHARE
        for _audition in range(_AUDITIONS):
            level = _classic(name) if is_classic else (yield from _fresh(name, cabinet.random))
            solver = cabinet.random.choice(list(level.puzzle.solvers.values()))
            if exhibit := (yield from audition(cabinet, level, solver)):
                return exhibit
    return None


def _classic(name: str) -> Level:
    return level_from_code(PUZZLES[name].in_the_demo or name)


def _opened(level: Level) -> Work[Level | None]:
    """Return None if that needs a large search."""
    opening = Job(level.open())
    yield from islice(opening.rest(), _MOST_SLICES)
    return opening.result if opening.done else None


def _fresh(name: str, random: Random) -> Work[Level]:
    """Return a level like one of the campaign's. Solving those themselves would spoil them."""
    model = yield from _opened(random.choice(catalog.campaign(name) or [_classic(name)]))
    if model and model.puzzle.varies and model.puzzle.suits_demo():
        puzzle = yield from another(model.puzzle, random)
        if puzzle and not catalog.known_as(Level(puzzle)).id:
            return Level(puzzle)
    return _classic(name)


def audition(cabinet: Cabinet, level: Level, solver: Solver) -> Work[Exhibit | None]:
    """Return the solve if it is worth watching, and needs no large search."""
    if not (opened := (yield from _opened(level))):
        return None
    puzzle = opened.puzzle
    if not puzzle.suits_demo() or solver.refusal(puzzle, puzzle.start):
        return None
    board = board_for(puzzle, cabinet)
    exhibit = yield from Exhibit.rehearse(opened, solver, board, WORTH_WATCHING.stop)
    as_captioned = exhibit.rehearsal.has_backtracked == solver.has_dead_ends
    return exhibit if as_captioned and exhibit.beats in WORTH_WATCHING else None


class DemoScene(Screen):
    is_demo = True

    def __init__(self, context: Context, exhibit: Exhibit) -> None:
        super().__init__(context)
        self.exhibit = exhibit
        self._next = Job(self._prepare())

    @property
    def busy(self) -> bool:
        return True

    def tick(self) -> None:
        self.exhibit.tick()

    def work(self, has_time: HasTime) -> None:
        self.exhibit.work(has_time)
        if self._next.advance(has_time) and not self.dialog and not self.exhibit.showing:
            self.go(self._next.result)

    def _prepare(self) -> Work[places.Attract]:
        """An arcade game follows each puzzle, and all that are left follow the last."""
        name = self.exhibit.level.puzzle.name
        following = yield from next_exhibit(self.cabinet, name)
        kinds = [kind for kind in ARCADE_GAMES.values() if kind.is_in_demo]
        shown = list(PUZZLES).index(name)
        pilots = []
        for kind in kinds[shown : shown + 1] if following else kinds[shown:]:
            pilots.append((yield from at_its_best(kind, self.cabinet.random.randrange(10**9))))
        return places.Attract(tuple(pilots), following)

    def _take_over(self) -> None:
        game = Game(self.exhibit.level).taken_over(self.exhibit.solving.probe)
        self.go(places.PlayOn(game, board=self.exhibit.board))

    def on_chord(self, chord: str) -> bool:
        return self.leaves_attract_mode(chord) or super().on_chord(chord)

    def build(self, page: Page) -> None:
        exhibit = self.exhibit
        self.set_in_place_of(page, exhibit.level, exhibit.board)
        stage, strip = bars.stage_and_strip(page)
        exhibit.board.add_to(page, stage)
        page.controls.clear()  # A click anywhere else is for the menu.
        page.chords.clear()
        bars.demo_bar(page, self._take_over)
        bars.show_message(page, strip, commentary(exhibit.solving, exhibit.rehearsal))
        figures = solving_figures(exhibit.board, exhibit.solving)
        line = exhibit.level.puzzle.goal_line()
        bars.top_bar(page, self.to(places.Title()), exhibit.level.name, line, figures)
