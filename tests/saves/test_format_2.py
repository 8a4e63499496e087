"""All that the release of save format 2 stored opens whole, even after the rules have changed."""

import json
import os
import shutil
from datetime import date
from pathlib import Path

import pytest

from game.play.arcade import listings
from game.play.arcade.autopilot import Autopilot
from game.play.arcade.registry import ARCADE_GAMES
from game.saves.arcade import own_slot
from game.saves.profile import Profile
from game.saves.saved import Score
from game.scenes import places
from game.work import finish
from tests.known import own_content, set_the_date

SAMPLES = Path(__file__).parent
RELEASED = SAMPLES / "ec48d54"
AS_SAVED = json.loads((RELEASED / "as-saved.json").read_text())
every_game = pytest.mark.parametrize("name", ARCADE_GAMES)


def use(home, sample):
    shutil.copytree(RELEASED / sample, home, dirs_exist_ok=True)


def facts(game):
    shared = "seed", "ticks", "score", "lives", "stage", "chain", "score_to_beat"
    found = {key: getattr(game, key) for key in shared} | {"table": game.table.name}
    if game.name == "forge":
        return found | {"stacks": [list(stack) for stack in game.stacks]}
    if game.name == "tide":
        return found | {"walker": list(game.maze.grid.place(game.walker))}
    return found | {"seconds_left": round(game.state.seconds_left, 3)}


@pytest.fixture(params=["folder", "export"])
def arrive(request, home, backtrack):
    """Brings the sample in by one way or the other, and gives the exit code."""
    if request.param == "folder":
        return lambda: use(home, "desktop") or 0
    return lambda: backtrack("import", RELEASED / "export.json")[0]


@pytest.fixture
def later_rules(monkeypatch):
    for name, kind in ARCADE_GAMES.items():
        raised = kind.listing._replace(rules_version=kind.listing.rules_version + 1)
        monkeypatch.setattr(kind, "listing", raised)
        monkeypatch.setitem(listings.LISTINGS, name, raised)


def test_records_games_levels_and_packs(arrive, home):
    assert arrive() == 0
    profile = Profile.in_folder(home)
    for name, expected in AS_SAVED["desktop"].items():
        assert facts(finish(profile.arcade.restore(own_slot(name)))) == expected
    assert finish(profile.unfinished.restore(profile.unfinished.latest())).journal == ["A-B", "A-C"]
    assert (profile.stars(), profile.progress.scores[0].points, profile.notices) == (3, 13290, [])
    assert [each.title for each in own_content(home)] == ["Jaskinia ż", "Week 3"]


def test_a_draft_still_knows_its_file(start, home):
    use(home, "desktop")
    driver = start()
    driver.press("make", "make-maze")
    driver.settle()
    driver.press("save")
    assert "“Jaskinia ż” is in My levels already" in driver.words()


def test_a_draft_with_a_negative_seed(home):
    use(home, "negative-seed")
    profile = Profile.in_folder(home)
    assert (profile.draft("maze").keys["seed"], profile.draft("hanoi").keys["rule"]) == (
        -5,
        "cyclic",
    )
    assert profile.notices == []


@pytest.mark.parametrize(
    ("sample", "slot"), [("daily", "forge-day-2026-12-30"), ("challenge", "forge-seed-5")]
)
def test_a_days_game_and_a_challenge_move_to_their_own_slots(home, sample, slot):
    use(home, sample)
    for _start in range(2):
        profile = Profile.in_folder(home)
        assert facts(finish(profile.arcade.restore(slot))) == AS_SAVED[sample]["forge"]
        assert ("forge" in profile.arcade, profile.progress.scores) == (False, [])
        profile.sync()
    assert not (home / "games" / "forge.json").exists()


@every_game
def test_games_go_on_under_later_rules_and_enter_their_old_table(arrive, home, later_rules, name):
    assert arrive() == 0
    profile = Profile.in_folder(home)
    assert facts(finish(profile.arcade.restore(own_slot(name)))) == AS_SAVED["desktop"][name]
    assert profile.notices == []


def test_later_rules_can_upgrade_a_state(home, later_rules, monkeypatch):
    use(home, "desktop")
    upgraded = staticmethod(
        lambda state, version: state | {"furthest": state["furthest"] + 10**version}
    )
    before = finish(Profile.in_folder(home).arcade.restore("tide")).state.furthest
    monkeypatch.setattr(ARCADE_GAMES["tide"], "upgraded", upgraded)
    assert finish(Profile.in_folder(home).arcade.restore("tide")).state.furthest == before + 1100


def test_an_unfinished_forge_has_its_board_for_ore_and_can_be_played_to_its_end(home):
    use(home, "desktop")
    profile = Profile.in_folder(home)
    forge = finish(profile.arcade.restore("forge"))
    assert forge.state.heap.ore == forge.stacks
    score = forge.score
    pilot = Autopilot(forge, "expert")
    while not forge.over:
        pilot.tick()
        forge.tick()
    assert (forge.is_won, forge.score > score, profile.enter_score(forge).table) == (
        True,
        True,
        "forge-v2",
    )


def test_a_game_that_later_rules_cannot_hold_leaves_its_score(
    arrive, home, later_rules, monkeypatch
):
    monkeypatch.setattr(ARCADE_GAMES["forge"], "upgraded", staticmethod(lambda state, version: {}))
    arrive()
    profile = Profile.in_folder(home)
    assert finish(profile.arcade.restore("forge")) is None
    profile.sync()
    scores = Profile.in_folder(home).progress.table("forge-v2")
    assert [each.points for each in scores] == [AS_SAVED["desktop"]["forge"]["score"], 13290]
    assert list(home.rglob("*damaged*")) == []


@pytest.mark.parametrize("last", ["hanoi-f94fa3f88155d6a0", "forge", "tide", "arcade"])
@pytest.mark.parametrize("older", ["ec48d54/desktop", "b66ddfe/late"])
def test_after_a_migration_enter_opens_the_game_that_was_played_last(start, home, older, last):
    use(home, "desktop")
    shutil.copytree(SAMPLES / older, home, dirs_exist_ok=True)
    for path in (home / "games").iterdir():
        os.utime(path, (2000, 2000) if path.stem == last else (1000, 1000))
    start().app.shut_down()
    driver = start()
    driver.key("Enter")
    game = driver.app.scene.game
    found = game.level.id if hasattr(game, "level") else own_slot(game.name)
    assert found == ("hanoi-4" if "-" in last else last)


def test_a_days_score_shows_at_any_speed_and_under_any_rules(driver, monkeypatch):
    set_the_date(monkeypatch, date(2026, 12, 30))
    driver.app.profile.add_score(Score("ADA", 1234, 1, 1, "forge-relaxed@2026-12-30"))
    driver.app.go(places.Daily())
    driver.settle()
    assert "Best: 1,234, relaxed" in driver.words()
    driver.press("pass-on", "copy")
    assert "relaxed: 1,234" in driver.clipboard()
