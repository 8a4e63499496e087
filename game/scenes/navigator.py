"""The navigator makes the scene for each place. It is the only module that knows them all."""

from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING, Any

from game.boards.exhibit import Exhibit
from game.boards.forms import FORMS
from game.engine.host import CLASSROOM, REPORTS
from game.formats.inputs import BadInput
from game.formats.level import Level
from game.formats.pack import Pack
from game.i18n import _
from game.play import daily
from game.play.arcade.autopilot import Autopilot
from game.play.arcade.game import AnyArcadeGame
from game.play.arcade.listings import DAILY_GAME
from game.play.arcade.registry import ARCADE_GAMES
from game.play.game import Game
from game.play.links import (
    ArcadeLink,
    AssignmentLink,
    CourseLink,
    DailyLink,
    LevelLink,
    Link,
    MarkingLink,
    PackLink,
    ProgramLink,
)
from game.saves import own_levels
from game.saves.arcade import own_slot
from game.saves.unfinished import slot_of
from game.scenes import places
from game.scenes.arcade.scene import ArcadeScene
from game.scenes.arcade.scores import ScoresScene, top_tens
from game.scenes.arcade.views import ARCADE_SCENES
from game.scenes.daily import DailyScene, levels_of
from game.scenes.editor.drafting import Drafting
from game.scenes.editor.scene import EditorScene
from game.scenes.journey.map import MapScene
from game.scenes.journey.overview import OverviewScene
from game.scenes.levels.extras import ExtrasScene
from game.scenes.levels.own import OwnLevelsScene
from game.scenes.levels.pack import PackScene
from game.scenes.levels.pack_ending import PackEndingScene
from game.scenes.playing.play import PlayScene
from game.scenes.program.choosing import offer_files
from game.scenes.screen import Context, Screen
from game.scenes.title import TitleScene
from game.scenes.watching.demo import DemoScene, next_exhibit
from game.scenes.watching.move_list import MoveListScene
from game.scenes.watching.temple import TempleScene
from game.scenes.watching.watch import WatchScene
from game.work import Work

if TYPE_CHECKING:
    from game.scenes.marking.desk import MarkingDesk


class Navigator:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._profile = context.profile
        self.drafts: dict[str, Drafting] = {}  # Each puzzle's editor, as it was left.
        self._desk: MarkingDesk | None = None

    def scene_at(self, place: places.Place) -> Screen | Work[Screen]:
        context = self._context
        match place:
            case places.Title(focus):
                return TitleScene(context, focus)
            case places.Levels(places.OWN, near, has_just_deleted):
                return OwnLevelsScene(context, near, has_just_deleted=has_just_deleted)
            case places.Levels(_extras, near):
                return ExtrasScene(context, near)
            case places.Map():
                return MapScene(context, place)
            case places.Overview():
                return OverviewScene(context, place)
            case places.OpenPack():
                return PackScene(context, place)
            case places.PackEnding(pack):
                return PackEndingScene(context, pack)
            case places.Editor():
                return self._editor(place)
            case places.Play(level, back):
                return self._game(slot_of(level), back, level)
            case places.Resume(slot):
                return self._game(slot, places.Title())
            case places.PlayOn(game, back, board):
                return PlayScene(context, game, back, board)
            case places.Watch(game):
                self._profile.note_watched(game.level)
                return WatchScene(context, place)
            case places.WatchList(game, moves):
                return MoveListScene(context, game, moves)
            case places.WatchProgram():
                return self._program(place)
            case places.Course() | places.Exercise() | places.DoAssignment():
                return self._course(place)
            case places.MarkClass(assignment):
                return self._marking(assignment)
            case places.Temple():
                return TempleScene(context)
            case places.Demo(exhibit):
                return DemoScene(context, exhibit) if exhibit else self._demo()
            case places.Linked(link):
                return self._linked(link)
            case places.NewArcadeGame():
                return self._arcade(self._new_arcade_game(place))
            case places.ResumeArcade():
                return self._resumed_arcade(place)
            case places.Attract(pilots, exhibit):
                return self._attraction(pilots, exhibit)
            case places.Scores(table, latest):
                return ScoresScene(context, table, latest, is_demo=False)
            case places.Daily(day):
                return self._daily(day or date.today())

    def _linked(self, link: Link) -> Screen | Work[Screen]:
        match link:
            case PackLink(pack, at):
                return self._linked_pack(pack, at)
            case LevelLink(level, moves):
                return self._challenge(level, moves)
            case ProgramLink(level):
                return self._program(places.WatchProgram(level))
            case CourseLink(exercise):
                return self._course(places.Exercise(exercise) if exercise else places.Course())
            case AssignmentLink():
                return self._course(places.DoAssignment(link))
            case MarkingLink(assignment):
                return self._marking(assignment)
            case ArcadeLink():
                return self.scene_at(self._place_of(link))
            case DailyLink(day):
                if day and day > date.today():
                    self._context.toasts.add(_("That day has not come yet. These are today’s."))
                return self._daily(min(day or date.max, date.today()))

    def _load(self, *parts: str) -> Work[None]:
        """A browser fetches these only now, so what is in them is imported only after this."""
        try:
            for part in parts:
                yield from self._context.cabinet.host.load(part)
        except OSError as error:
            raise BadInput("", error.strerror or "") from None

    def _course(self, place: places.Course | places.Exercise | places.DoAssignment) -> Work[Screen]:
        yield from self._load(CLASSROOM)
        from game.scenes.course.path import CourseScene
        from game.scenes.course.task import task_scene

        computer = self._context.cabinet.host.computer()  # A browser now starts its Python.
        if isinstance(place, places.Course):
            return CourseScene(self._context, place.near)
        return (yield from task_scene(self._context, computer, place))

    def _marking(self, assignment: AssignmentLink | None) -> Work[Screen]:
        yield from self._load(CLASSROOM, REPORTS)
        from game.scenes.marking.desk import MarkingDesk
        from game.scenes.marking.scene import MarkingScene

        self._desk = self._desk or MarkingDesk(self._context.cabinet.host.computer())
        if assignment:
            self._desk.choose_link(assignment)
        return MarkingScene(self._context, self._desk)

    def _program(self, place: places.WatchProgram) -> Work[Screen]:
        place = place._replace(level=(yield from place.level.open()))
        if place.path or self._context.cabinet.host.editor:
            yield from self._load(CLASSROOM)
            from game.scenes.program.scene import ProgramScene

            self._profile.note_watched(place.level)
            return ProgramScene(self._context, self._context.cabinet.host.computer(), place)
        scene = yield from self._game(slot_of(place.level), places.Title(), place.level)
        offer_files(scene, place)
        return scene

    def _place_of(self, link: ArcadeLink) -> places.Place:
        """An unfinished game goes on, as a reload must not begin it again."""
        name, seed, score, relaxed, rank, is_under_other_rules = link
        if is_under_other_rules:
            self._context.toasts.add(_("The score in this link was set under other rules."))
        arcade = self._profile.arcade
        slot = own_slot(name) if seed is None else arcade.slot_with_seed(name, seed, rank)
        if slot and slot in arcade:
            return places.ResumeArcade(slot, score or 0)
        today = date.today()
        todays = DAILY_GAME.name, daily.arcade_seed(today), daily.arcade_rank(today)
        day = today if (name, seed, rank) == todays else None
        return places.NewArcadeGame(
            name, seed, score or 0, day, relaxed, 0 if seed is None else rank
        )

    def _linked_pack(self, pack: Pack, at: int | None) -> Work[Screen]:
        yield from pack.checked()
        if kept := (yield from own_levels.kept_copy(self._profile.storage, pack)):
            pack = replace(pack, source=kept.source)
        if at is None:
            return PackScene(self._context, places.OpenPack(pack))
        level = pack.levels[at]
        return (yield from self._game(slot_of(level), places.OpenPack(pack, at), level))

    def _challenge(self, level: Level, moves_to_beat: int | None) -> Work[Screen]:
        scene = yield from self._game(slot_of(level), places.Title(), level)
        if moves_to_beat and isinstance(scene, PlayScene):
            scene.challenge(moves_to_beat)
        return scene

    def _editor(self, place: places.Editor) -> Screen:
        name = place.puzzle
        if name not in self.drafts:
            form = FORMS[name](self._context.cabinet.random)
            self.drafts[name] = Drafting(name, form, self._profile)
        return EditorScene(self._context, self.drafts[name], place)

    def _game(self, slot: str, back: places.Back, level: Level | None = None) -> Work[Screen]:
        context = self._context
        unfinished = self._profile.unfinished
        level = level and (yield from level.open())
        restored = yield from unfinished.restore(slot, level)
        if restored:
            return PlayScene(context, restored, back, resumed=True)
        return PlayScene(context, Game(level), back) if level else TitleScene(context)

    def _demo(self) -> Work[Screen]:
        if self._profile.kiosk:
            self._profile.forget_visitor()
            self.drafts.clear()
        exhibit = yield from next_exhibit(self._context.cabinet)
        return DemoScene(self._context, exhibit) if exhibit else TitleScene(self._context)

    def _seed(self) -> int:
        return self._context.cabinet.random.randrange(10**9)

    def _new_arcade_game(self, place: places.NewArcadeGame) -> AnyArcadeGame:
        seed = daily.arcade_seed(place.day) if place.day else place.seed
        kind = ARCADE_GAMES[place.name]
        relaxed = place.relaxed or self._profile.settings.relaxed
        if place.day:
            rank = daily.arcade_rank(place.day)
        else:
            rank = place.rank or (self._profile.open_rank(kind.listing) if seed is None else 1)
        game = kind(self._seed() if seed is None else seed, relaxed=relaxed, rank=rank)
        game.score_to_beat = place.score_to_beat
        if place.day:
            game.table = game.table._replace(day=str(place.day))
        elif seed is not None:
            game.table = game.table._replace(is_unranked=True)
        return game

    def _arcade(self, game: AnyArcadeGame, pilot: Autopilot | None = None) -> ArcadeScene[Any]:
        return ARCADE_SCENES[game.name](self._context, game, pilot)

    def _resumed_arcade(self, place: places.ResumeArcade) -> Work[Screen]:
        game = yield from self._profile.arcade.restore(place.slot)
        if not game:
            return TitleScene(self._context)
        if place.score_to_beat:
            game.score_to_beat = place.score_to_beat
            self._profile.arcade.keep(game)
        scene = self._arcade(game)
        scene.pause()
        return scene

    def _attraction(self, pilots: tuple[Autopilot, ...], exhibit: Exhibit | None) -> Screen:
        if pilots:
            scene = self._arcade(pilots[0].game, pilots[0])
            scene.after_demo = places.Attract(pilots[1:], exhibit)
            return scene
        if exhibit:
            return DemoScene(self._context, exhibit)
        if tables := top_tens(self._profile.progress):
            table = self._context.cabinet.random.choice(tables).name
            return ScoresScene(self._context, table, None, is_demo=True)
        return TitleScene(self._context)

    def _daily(self, day: date) -> Work[Screen]:
        return DailyScene(self._context, day, (yield from levels_of(day, self._profile)))
