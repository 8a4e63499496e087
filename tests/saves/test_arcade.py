"""Arcade games are saved as their state, and those of save format 1 are migrated."""

import errno
import json
import shutil
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.play.arcade.autopilot import Autopilot
from game.play.arcade.registry import ARCADE_GAMES
from game.saves.arcade import own_slot
from game.saves.arcade_state import resumed, saved_form
from game.saves.format_1.forge import OldForge
from game.saves.profile import Profile
from game.scenes import places
from game.work import finish
from tests.known import set_the_date
from tests.saves.samples import RELEASED, MemoryStorage, saved_and_resumed
from tools.model_players import played

AS_RESUMED = json.loads((RELEASED / "as-resumed.json").read_text())


every_game = pytest.mark.parametrize("name", ARCADE_GAMES)


def play_on(game, ticks):
    pilot = Autopilot(game, "fair")
    for _tick in range(ticks):
        if game.preparing:
            game.preparing.advance(lambda: True)
        pilot.tick()
        game.tick()


def particulars(game):
    """What an old game keeps of those that as-resumed.json notes for each kind."""
    if game.name == "forge":
        size, peg, _is_star = game.state.hanging.drops[0]
        return {"stacks": [list(stack) for stack in game.stacks], "drop": [size, peg]}
    if game.name == "tide":
        walker = list(game.maze.grid.place(game.walker))
        return {"walker": walker, "thread": len(game.trail.path)}
    return {
        "seconds_left": round(game.state.seconds_left, 3),
        "cards": [[c.puzzle.name, c.puzzle.par, c.seconds, c.points] for c in game.cards],
        "position": game.round and str(game.round.state),
    }


@every_game
@pytest.mark.parametrize("sample", AS_RESUMED)
def test_a_released_save_keeps_its_board_lives_and_score_and_is_replayed_only_once(
    home, monkeypatch, sample, name
):
    shutil.copytree(RELEASED / sample, home, dirs_exist_ok=True)
    for _start in "migrating", "migrated":
        profile = Profile.in_folder(home)
        game = finish(profile.arcade.restore(own_slot(name)))
        shared = "seed", "relaxed", "ticks", "score", "lives", "stage"
        found = {key: getattr(game, key) for key in shared} | particulars(game)
        expected = {key: AS_RESUMED[sample][name][key] for key in found}
        if name == "forge":
            expected["drop"] = expected["drop"][:2]
        assert (found, profile.notices) == (expected, [])
        profile.sync()
        monkeypatch.setattr("game.saves.format_1.slot.migrate", None)
    play_on(game, 600)
    profile.enter_score(game)
    old_table = name + "-relaxed" * game.relaxed
    assert game.ticks > expected["ticks"] + (390 if game.name == "forge" else 590)
    assert [each.points for each in profile.progress.table(old_table)] == [game.score][: game.score]


def test_released_scores_streak_and_own_level_open_whole(start, home, monkeypatch):
    shutil.copytree(RELEASED / "progress", home, dirs_exist_ok=True)
    set_the_date(monkeypatch, date(2026, 12, 29))
    driver = start()
    profile = driver.app.profile
    scores = {(each.initials, each.points, each.table) for each in profile.progress.scores}
    assert scores == {
        ("ADA", 16301, "forge"),
        ("CY", 3915, "run"),
        ("BOB", 777, "tide"),
        ("DEE", 777, "tide-relaxed"),
    }
    assert profile.streak() == 3
    driver.app.go(places.Levels("own"))
    driver.settle()
    assert {"Wieża 1", "25 moves, 0:01"} <= set(driver.words().split("\n"))


@every_game
def test_a_game_resumes_from_its_very_first_moment(name):
    for seed in range(20, 60):  # In Tide, the head starts of 22 and 58 reach the second maze.
        game = ARCADE_GAMES[name](seed)
        assert saved_form(finish(resumed(type(game), saved_form(game)))) == saved_form(game)


@every_game
@pytest.mark.parametrize("seconds", [1, 7, 40, 110])
def test_a_resumed_game_goes_on_exactly_as_the_original(home, name, seconds):
    game = played(name, "expert", seconds, seconds)
    twin = saved_and_resumed(home, game)
    for each in game, twin:
        play_on(each, 2400)
    assert game.ticks > seconds * 120 / 2  # Forge's clock stands between commissions.
    assert saved_form(twin) == saved_form(game)


@every_game
def test_a_relaxed_game_resumes_at_relaxed_speed(home, name):
    twin = saved_and_resumed(home, ARCADE_GAMES[name](1, relaxed=True))
    assert (twin.seconds_per_tick, twin.table.name) == (
        0.65 / 120,
        f"{name}-v{2 if name == 'run' else 3}-relaxed",
    )


def rewrite(path, change):
    content = json.loads(path.read_text())
    change(content)
    path.write_text(json.dumps(content))


@pytest.mark.parametrize("ticks", [0, 1, 10**12])
@pytest.mark.parametrize(("name", "slot"), [("forge",) * 2, ("tide",) * 2, ("run", "arcade")])
def test_a_released_save_whose_ticks_are_impossible_is_set_aside(start, home, name, slot, ticks):
    shutil.copytree(RELEASED / "relaxed" / "games", home / "games")
    rewrite(home / "games" / f"{slot}.json", lambda save: save["contest"].update(ticks=ticks))
    driver = start()
    assert f"{slot}.json was damaged" in driver.words()
    assert slot not in driver.app.profile.arcade


def test_a_game_under_later_rules_is_left_alone(home):
    saved_and_resumed(home, played("forge", "fair", 1, 5))
    for path in (home / "games").glob("forge.json*"):
        rewrite(path, lambda save: save["game"].update(rules_version=99))
    assert finish(Profile.in_folder(home).arcade.restore(own_slot("forge"))) is None
    profile = Profile.in_folder(home)
    profile.arcade.keep(played("forge", "fair", 2, 5))
    profile.sync()
    assert '"rules_version": 99' in (home / "games" / "forge.json").read_text()
    assert "newer version" in profile.notices[0][0]


@every_game
@settings(max_examples=40)
@given(data=st.data())
def test_a_state_with_any_value_changed_is_refused_or_can_be_played(tmp_path_factory, name, data):
    home = tmp_path_factory.mktemp("home")
    saved_and_resumed(home, played(name, "expert", 2, 4))
    (path,) = (home / "games").glob("*.json")

    def damage(save):
        place = save["game"]
        while True:
            keys = list(place) if isinstance(place, dict) else range(len(place))
            key = data.draw(st.sampled_from(keys + ["state"] * 12 if "state" in keys else keys))
            if not (place[key] and isinstance(place[key], dict | list)):
                break
            place = place[key]
        place[key] = data.draw(
            st.sampled_from([-5, -0.5, 0, 1, 2, 9, 10**6, 10**30, 0.5, "", "EEW", None])
        )

    rewrite(path, damage)
    game = finish(Profile.in_folder(home).arcade.restore(own_slot(name)))
    if game:
        play_on(game, 240)
    assert game.score >= 0 if game else "rules_version" in path.read_text()


def test_saving_works_on_a_file_system_without_locks(home, monkeypatch):
    def no_locks(*arguments):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("fasteners.process_lock._interprocess_mechanism.trylock", no_locks)
    game = played("forge", "fair", 1, 5)
    assert saved_and_resumed(home, game).score == game.score


def test_saves_need_no_more_of_a_disk_than_its_interface(home):
    disk, game = MemoryStorage(), played("tide", "fair", 1, 5)
    profile = Profile(disk)
    profile.set("music", 0.25)
    profile.arcade.keep(game)
    profile.enter_score(game)
    later = Profile(disk)
    assert (later.settings.music, later.progress.scores[0].points) == (0.25, game.score)
    assert finish(later.arcade.restore(own_slot("tide"))).walker == game.walker
    assert list(home.iterdir()) == []


def test_a_released_run_that_used_each_power_up_resumes(home):
    shutil.copytree(RELEASED / "power-ups", home, dirs_exist_ok=True)
    run = finish(Profile.in_folder(home).arcade.restore(own_slot("run")))
    assert (run.score, run.stage, run.ticks) == (23740, 8, 8981)
    assert run.state.seconds_left == pytest.approx(94.883, abs=0.001)


def forge_with(score):
    game = ARCADE_GAMES["forge"](1)
    game.score = score
    return game


def test_a_replaced_score_that_is_in_the_table_already_is_not_announced():
    profile, game = Profile(MemoryStorage()), forge_with(50)
    profile.enter_score(game)
    for each in game, forge_with(0):
        profile.arcade.keep(each)
        profile.sync()
    assert (len(profile.progress.scores), profile.notices) == (1, [])


def test_a_replaced_score_stays_on_the_disk_until_it_is_in_the_table():
    class Full(MemoryStorage):
        def write(self, path, data, *, durable):
            if path.startswith("progress"):
                raise OSError
            super().write(path, data, durable=durable)

    disk = Full()
    profile = Profile(disk)
    for each in forge_with(50), forge_with(0):
        profile.arcade.keep(each)
        profile.sync()
    assert [each["points"] for each in json.loads(disk.read("games/forge.json"))["replaced"]] == [
        50
    ]


def test_a_resumed_run_reports_nothing_that_happened_before(home):
    run = ARCADE_GAMES["run"](1)
    run.preparing.advance(lambda: True)
    run.act("0")
    assert saved_and_resumed(home, run).events == []


@pytest.mark.parametrize(
    ("sample", "slot", "commands"),
    [("early", "forge", ["C-A"]), ("power-ups", "arcade", ["freeze"] * 4)],
)
def test_a_released_save_with_a_command_that_was_not_allowed_is_damaged(
    home, sample, slot, commands
):
    shutil.copytree(RELEASED / sample, home, dirs_exist_ok=True)
    path = home / "games" / f"{slot}.json"
    save = json.loads(path.read_text())
    log = save["contest"]["log"]
    at = next((index for index, each in enumerate(log) if each[1] == "freeze"), 0)
    log[at:at] = [[log[at][0], command] for command in commands]
    save["contest"].update(log=log[: at + len(commands)], ticks=log[at][0])
    path.write_text(json.dumps(save))
    assert slot not in Profile.in_folder(home).arcade


def test_an_old_forge_goes_on_with_its_next_drop():
    old = OldForge(1, relaxed=False)
    assert (old.best_chain, old.second_rules_state()["order"][0]) == (1, 1)
