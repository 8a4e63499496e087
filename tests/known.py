"""Answers from outside the game, and ways to play them."""

from datetime import date
from pathlib import Path

from game.formats import catalog
from game.play.arcade.autopilot import Autopilot
from game.play.arcade.registry import ARCADE_GAMES
from game.saves import own_levels
from game.saves.profile import record_key
from game.saves.saved import Progress, Record
from game.saves.storage import FolderStorage
from game.scenes import places
from game.work import finish

SAVES = Path(__file__).parent / "saves"  # It holds what each release has stored.
HANOI_3 = ["A-C", "A-B", "C-B", "A-C", "B-A", "B-C", "A-C"]
# H. E. Dudeney, Amusements in Mathematics, no. 327.
DUDENEY = """
    b1-c2 c5-b4 a1-d4 d5-a2 c1-b2 b5-c4 c2-a4 b4-d2 d4-c5 a2-b1 b2-a3 c4-d3 a4-b3 d2-c3 a3-c1 d3-b5
    b3-d5 c3-a1 d1-b3 a5-c3 c5-a3 b1-d3 b3-a2 c3-d4 c1-d2 b5-a4 d2-a5 a4-d1 a3-b4 d3-c2 a2-c4 d4-b2
    b4-c5 c2-b1 c4-b5 b2-c1
""".split()  # noqa: SIM905


def drag_moves(driver, moves):
    for move in moves:
        driver.drag(*driver.app.scene.board.gesture(move))


def drag_best_line(driver):
    game = driver.app.scene.game
    drag_moves(driver, [move for move, _state in game.puzzle.best_line(game.state)])


def demo_of(name):
    return places.Attract((Autopilot(ARCADE_GAMES[name](3), "fair"),))


def have_won(driver, ids, stars=3):
    records = {record_key(catalog.built_in(each)): Record(stars, 1, 1.0) for each in ids}
    driver.app.profile.add(Progress(records, []))


def set_the_date(monkeypatch, day):
    class FixedDate(date):
        @classmethod
        def today(cls):
            return day

    for module in (
        "saves.profile",
        "scenes.daily",
        "scenes.daily_calendar",
        "scenes.navigator",
        "scenes.playing.play",
    ):
        monkeypatch.setattr(f"game.{module}.date", FixedDate)


# Each has the words that name what is wrong with it.
BAD_LINKS = {
    "#play=": "names no level",
    "#play=hanoi-33": "Did you mean hanoi-3?",
    "#play=hanoi:disks=99": "disks: must be a whole number from 1 to 64",
    "#play=maze:width=5000": "width: must be",
    "#play=hanoi:two_stars=2": "must be at least par",
    "#play=hanoi&moves=few": "moves: must be",
    "#play=hanoi&title=" + "x" * 81: "title: must be",
    "#play=/etc/passwd": "is not a file, a built-in level",
    "#arcade=pinball": "arcade: must be",
    "#arcade=forge&seed=-1": "seed: must be",
    "#arcade=forge&sede=5": "Did you mean seed?",
    "#arcade=forge&seed=1&seed=2": "is given twice",
    "#daily=tomorrow": "must be a date",
    "#pack=A&at=3&play=hanoi": "at: must be",
    "#until=end&play=hanoi": "is cut short",
    "#dialy": "Did you mean daily?",
}


def skip_lessons(driver, topics=("catch", "smash", "star", "pair", "hot_needle", "crack")):
    """Make the player one whom Forge has taught already."""
    driver.app.profile.add(Progress({}, [], shown=[f"forge-{topic}" for topic in topics]))


def begin_arcade(driver, name, seconds=0):
    """Start a ranked game, always the same, and let a model play for some seconds."""
    skip_lessons(driver)
    driver.cabinet.random.seed(3)
    driver.app.go(places.NewArcadeGame(name))
    scene = driver.app.scene
    driver.wait_until(lambda: not scene.game.waiting)
    let_a_model_play(driver, seconds)
    return scene.game


def let_a_model_play(driver, seconds):
    scene = driver.app.scene
    scene.steer = Autopilot(scene.game, "expert").tick
    driver.wait(seconds, 0.25)
    del scene.steer


def own_content(home):
    """What each of the player's own files holds, in the order of My levels."""
    storage = FolderStorage(home)
    return [finish(own_levels.read(storage, name)) for name in own_levels.names(storage)]


def put_on_the_clipboard(driver, text):
    driver.cabinet.host.copy(text, lambda sent: None)


TASK = "Tom & Jerry <b> {0} 1/2\n\nWhy?"


def win(driver, level):
    driver.choose(level)
    drag_best_line(driver)
    driver.wait_until(lambda: driver.app.scene.dialog)


def standing(game):
    return game.score, game.chain, game.lives, game.stage, game.intensity
