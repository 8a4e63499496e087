"""The atlas makes the scene for each place. It is the only module that knows them all."""

from datetime import date
from typing import Any

from game.boards.form import Form
from game.boards.views import VIEWS
from game.formats.level import Level
from game.play.arcade.contest import Contest
from game.play.arcade.contests import CONTESTS
from game.play.game import Game
from game.saves.unfinished import slot_of
from game.scenes import places
from game.scenes.arcade.contest import ContestScene
from game.scenes.arcade.forge import ForgeScene
from game.scenes.arcade.hall import HallScene
from game.scenes.arcade.run import RunScene
from game.scenes.arcade.scores import ScoresScene
from game.scenes.arcade.tide import TideScene
from game.scenes.daily import DailyScene, levels_of
from game.scenes.editor import EditorScene
from game.scenes.levels import LevelsScene
from game.scenes.playing.play import PlayScene
from game.scenes.screen import Context, Screen
from game.scenes.title import TitleScene
from game.scenes.watching.demo import DemoScene, next_exhibit
from game.scenes.watching.move_list import MoveListScene
from game.scenes.watching.temple import TempleScene
from game.scenes.watching.watch import WatchScene
from game.work import Work

_CONTEST_SCENES: dict[str, Any] = {"forge": ForgeScene, "tide": TideScene, "run": RunScene}
_ATTRACTIONS = "", "forge", "tide"


class Atlas:
    def __init__(self, context: Context) -> None:
        self._context, self._profile = context, context.profile
        self.forms: dict[str, Form] = {}  # each puzzle's editor, as it was left

    def scene_at(self, place: places.Place) -> Screen | Work[Screen]:
        context = self._context
        match place:
            case places.Title():
                return TitleScene(context)
            case places.Levels(tab, near):
                return LevelsScene(context, tab, near)
            case places.Editor(puzzle, level):
                return self._editor(puzzle, level)
            case places.Play(level, back):
                return self._game(slot_of(level), back, level)
            case places.Resume(slot):
                return self._game(slot, places.Title())
            case places.PlayOn(game, back, board):
                return PlayScene(context, game, back, board)
            case places.Watch():
                return WatchScene(context, place)
            case places.WatchList(game, moves):
                return MoveListScene(context, game, moves)
            case places.Temple():
                return TempleScene(context)
            case places.Demo(exhibit):
                return DemoScene(context, exhibit) if exhibit else self._demo()
            case places.Arcade():
                return HallScene(context)
            case places.NewContest(name, seed):
                return self._contest(
                    CONTESTS[name](
                        self._seed() if seed is None else seed,
                        relaxed=self._profile.settings.relaxed,
                    )
                )
            case places.Attract(after):
                return self._attraction(after)
            case places.Scores(table, latest):
                return ScoresScene(context, table, latest, attracts=False)
            case places.Daily(day):
                return self._daily(day or date.today())

    def _editor(self, puzzle: str, level: Level | None) -> Screen:
        kind = VIEWS[puzzle].form
        assert kind
        form = self.forms.setdefault(puzzle, kind(self._context.cabinet.random))
        if level:
            form.load(level)
        return EditorScene(self._context, puzzle, form)

    def _game(self, slot: str, back: places.Back, level: Level | None = None) -> Work[Screen]:
        context, unfinished = self._context, self._profile.unfinished
        level = level and (yield from level.open())
        restored = yield from unfinished.restore(slot, level)
        if isinstance(restored, Contest):
            (scene := self._contest(restored)).pause()
            return scene
        if restored:
            return PlayScene(context, restored, back, resumed=True)
        return PlayScene(context, Game(level), back) if level else TitleScene(context)

    def _demo(self) -> Work[Screen]:
        if self._profile.kiosk:
            self._profile.forget_visitor()
            self.forms.clear()
        exhibit = yield from next_exhibit(self._context.cabinet)
        return DemoScene(self._context, exhibit) if exhibit else TitleScene(self._context)

    def _seed(self) -> int:
        return self._context.cabinet.random.randrange(10**9)

    def _contest(self, contest: Contest, *, attracts: bool = False) -> ContestScene:
        scene: ContestScene = _CONTEST_SCENES[contest.name](
            self._context, contest, attracts=attracts
        )
        return scene

    def _attraction(self, after: str) -> Screen:
        for name in _ATTRACTIONS[_ATTRACTIONS.index(after) + 1 :]:
            return self._contest(CONTESTS[name](self._seed()), attracts=True)
        if tables := [score.table for score in self._profile.progress.scores]:
            table = self._context.cabinet.random.choice(tables)
            return ScoresScene(self._context, table, None, attracts=True)
        return TitleScene(self._context)

    def _daily(self, day: date) -> Work[Screen]:
        return DailyScene(self._context, day, (yield from levels_of(day, self._profile)))
