"""Everything the game remembers about its player, and when it goes to disk."""

from dataclasses import asdict, replace
from pathlib import Path
from zlib import adler32, crc32

from game.play import catalog
from game.play.arcade import Arcade
from game.play.game import Game
from game.play.level import Level, level_from_code
from game.play.saved import TOP_SCORES, Progress, Record, SavedGame, Score, Settings
from game.play.store import Json, Store
from game.work import Work


def record_key(level: Level) -> str:
    """Records go by what a level is, not by its name, so an edited level starts with none."""
    code = level.code
    if len(code) <= 120:
        return code
    return f"{code[:80]}...{len(code)}-{crc32(code.encode()):08x}{adler32(code.encode()):08x}"


class Profile:
    def __init__(self, folder: Path, *, kiosk: bool = False) -> None:
        """A kiosk has a new player every minute, so it keeps only the high scores."""
        self.kiosk = kiosk
        self.notices: list[tuple[str, str]] = []  # for the player: (message, file)
        self._settings = Store(folder / "settings.json", Settings.parse, self._notify)
        self._progress = Store(folder / "progress.json", Progress.parse, self._notify)
        self._game = Store(folder / "game.json", SavedGame.parse, self._notify)
        self.settings = self._settings.load() or Settings()
        self.progress = self._progress.load() or Progress()
        self.saved_game = None if kiosk else self._game.load()
        self.told_stories: set[str] = set()
        if kiosk:
            self.forget_visitor()

    def _notify(self, message: str, file: str) -> None:
        self.notices.append((message, file))

    def forget_visitor(self) -> None:
        self.progress.records.clear()
        self.told_stories.clear()

    def save_settings(self) -> None:
        if not self.kiosk:
            self._settings.save(lambda on_disk: asdict(self.settings))

    def record(self, level: Level) -> Record | None:
        return self.progress.records.get(record_key(level))

    def has_won(self, puzzle: str) -> bool:
        return any(key.partition(":")[0] == puzzle for key in self.progress.records)

    def next_level(self, puzzle: str = "") -> Level | None:
        return next((level for level in catalog.campaign(puzzle) if not self.record(level)), None)

    def record_win(self, game: Game) -> bool:
        """True if the game beat an earlier record."""
        if game.conduct.assisted:
            return False
        before = self.record(game.level)
        record = Record(game.stars(), game.moves, round(game.conduct.seconds, 1))
        self._add(Progress(records={record_key(game.level): record}))
        return before is not None and before != self.record(game.level)

    def is_high_score(self, points: int) -> bool:
        scores = self.progress.scores
        return points > (scores[-1].points if len(scores) >= TOP_SCORES else 0)

    def add_score(self, score: Score) -> None:
        self._add(Progress(scores=[score]))

    def _add(self, news: Progress) -> None:
        def merged(on_disk: Progress | None) -> Json:
            on_disk = on_disk or Progress()
            if self.kiosk:
                self.progress.absorb(Progress(scores=on_disk.scores))
                return asdict(replace(on_disk, scores=self.progress.scores))
            self.progress.absorb(on_disk)
            return asdict(self.progress)

        self.progress.absorb(news)
        if news.scores or not self.kiosk:
            self._progress.save(merged)

    def save_game(self, game: Game, arcade: Arcade | None = None) -> None:
        title = "" if game.level.id else game.level.title
        arcade = arcade and replace(arcade)
        self._keep(
            SavedGame(game.level.code, title, game.journal[:], replace(game.conduct), arcade)
        )

    def forget_game(self) -> None:
        self._keep(None)

    def _keep(self, saved: SavedGame | None) -> None:
        if not self.kiosk and saved != self.saved_game:
            self.saved_game = saved
            # asdict would copy a long journal event by event.
            content = saved and asdict(replace(saved, journal=[])) | {"journal": saved.journal}
            self._game.save(lambda on_disk: {"game": content})

    def discard_game(self) -> None:
        self.saved_game = None
        self._game.discard()


def restore(saved: SavedGame) -> Work[Game]:
    """Raises BadInput or IllegalMove if the save makes no sense."""
    level = level_from_code(saved.code)
    level = replace(level, title=saved.title) if saved.title else catalog.known_as(level)
    opened = yield from level.open()
    return (yield from Game.replay(opened, saved.journal, replace(saved.conduct)))
