"""Attract mode: a solve of each puzzle, in turn with the arcade's games, and then the scores."""

from itertools import islice

from game.boards.exhibit import Exhibit
from game.boards.views import board_for
from game.engine.cabinet import Cabinet
from game.engine.page import Page
from game.formats import catalog
from game.formats.level import Level
from game.play.arcade.registry import ARCADE_GAMES
from game.play.game import Game
from game.puzzles.registry import PUZZLES
from game.puzzles.solver import Solver
from game.scenes import places
from game.scenes.screen import Context, Screen
from game.scenes.watching.watch import commentary, solving_figures
from game.ui import bars
from game.work import HasTime, Job, Work

# Fewer beats are dull. More would be over two a frame, which is a blur.
WORTH_WATCHING = range(12, 1800)
_AUDITIONS = 60  # So many are tried for each puzzle, since one may have nothing worth watching.
# A level that takes more slices to open is passed over. Python keeps the memory of a large search.
_MOST_SLICES = 200


def next_exhibit(cabinet: Cabinet, after: str = "") -> Work[Exhibit | None]:
    """Find a solve of the first puzzle, or of the one after a given one."""
    names = ["", *PUZZLES]
    for name in names[names.index(after) + 1 :]:
        for _audition in range(_AUDITIONS):
            level = cabinet.random.choice(catalog.campaign(name) or [catalog.find(name)])
            solver = cabinet.random.choice(list(level.puzzle.solvers.values()))
            if exhibit := (yield from audition(cabinet, level, solver)):
                return exhibit
    return None


def audition(cabinet: Cabinet, level: Level, solver: Solver) -> Work[Exhibit | None]:
    """Return the solve if it is worth watching, and needs no large search."""
    opening = Job(level.open())
    yield from islice(opening.rest(), _MOST_SLICES)
    if not opening.done:
        return None
    puzzle = opening.result.puzzle
    if not puzzle.suits_demo() or solver.refusal(puzzle, puzzle.start):
        return None
    board = board_for(puzzle, cabinet)
    exhibit = yield from Exhibit.rehearse(opening.result, solver, board, WORTH_WATCHING.stop)
    as_captioned = exhibit.rehearsal.has_backtracked == solver.has_dead_ends
    return exhibit if as_captioned and exhibit.beats in WORTH_WATCHING else None


class DemoScene(Screen):
    is_demo = True

    def __init__(self, context: Context, exhibit: Exhibit) -> None:
        super().__init__(context)
        self.exhibit = exhibit
        self._next = Job(next_exhibit(self.cabinet, exhibit.level.puzzle.name))

    @property
    def busy(self) -> bool:
        return True

    def tick(self) -> None:
        self.exhibit.tick()

    def work(self, has_time: HasTime) -> None:
        self.exhibit.work(has_time)
        if self._next.advance(has_time) and not self.dialog and not self.exhibit.showing:
            self.go(self._afterwards(self._next.result))

    def _afterwards(self, following: Exhibit | None) -> places.Attract:
        """An arcade game follows each puzzle, and all that are left follow the last."""
        games = tuple(name for name, kind in ARCADE_GAMES.items() if kind.is_in_demo)
        shown = list(PUZZLES).index(self.exhibit.level.puzzle.name)
        return places.Attract(games[shown : shown + 1] if following else games[shown:], following)

    def _take_over(self) -> None:
        game = Game(self.exhibit.level).taken_over(self.exhibit.solving.probe)
        self.go(places.PlayOn(game, board=self.exhibit.board))

    def on_chord(self, chord: str) -> bool:
        return self.leaves_attract_mode(chord) or super().on_chord(chord)

    def build(self, page: Page) -> None:
        exhibit = self.exhibit
        self.set_in_place_of(page, exhibit.level, exhibit.board)
        stage, strip = bars.stage_and_strip(page)
        exhibit.board.add_picture_to(page, stage)
        bars.demo_bar(page, self._take_over)
        bars.show_message(page, strip, commentary(exhibit.solving, exhibit.rehearsal))
        figures = solving_figures(exhibit.board, exhibit.solving)
        line = exhibit.level.puzzle.goal_line()
        bars.top_bar(page, self.to(places.Title()), exhibit.level.name, line, figures)
