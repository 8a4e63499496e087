import errno
import json
import shutil
from contextlib import nullcontext
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats import catalog
from game.saves.arcade import own_slot
from game.saves.profile import Profile, record_key
from game.saves.saved import Day, Progress, Record, Score, Settings
from game.saves.store import FORMAT
from game.work import finish
from tests.known import HANOI_3, SAVES, drag_best_line, drag_moves, set_the_date
from tests.saves.samples import MemoryStorage

ARCADE = "arcade"
SAMPLES = SAVES
FILES = "settings.json", "progress.json", "games/arcade.json"


def use_sample(home, version=FORMAT):
    shutil.copytree(SAMPLES / f"format-{version}", home, dirs_exist_ok=True)


def win(driver, level):
    driver.open(level)
    drag_best_line(driver)


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_the_sample_of_each_format_opens_whole(start, home, version):
    use_sample(home, version)
    driver = start()
    profile = driver.app.profile
    assert profile.settings == Settings("pl", False, 0.25, 1.0, True, True, True)
    assert profile.record(catalog.find("hanoi-3")) == Record(3, 7, 12.5)
    assert profile.record(catalog.find("maze-spiral")) == Record(2, 63, 40.0)
    assert profile.progress.scores == [Score("ADA", 1250, 6, 77)]
    run = finish(profile.arcade.restore(own_slot("run")))
    assert (run.round.level.code, run.round.journal) == ("hanoi:start=BA", ["B-C"])
    assert (run.seed, run.stage, run.score, run.chain, run.state.seconds_left) == (
        7,
        3,
        420,
        2,
        61.5,
    )
    driver.press("campaign", "hanoi-4")
    game = driver.app.scene.game
    assert (game.level.id, game.state, game.moves, game.stars()) == ("hanoi-4", "BCAA", 2, 2)
    driver.press("more", "redo")
    assert game.state == "CCAA"


def test_a_game_and_its_undo_history_survive_a_kill(start):
    driver = start()
    driver.open("hanoi")
    drag_moves(driver, HANOI_3[:3])
    driver.press("undo")
    driver.wait(1.1)
    driver = start()  # the first one never shut down
    driver.key("Enter")
    driver.press("more", "redo")
    assert driver.app.scene.game.state == "BBA"
    driver.press("undo", "undo", "undo")
    assert driver.app.scene.game.state == "AAA"


def test_saving_is_not_done_on_every_frame(driver, monkeypatch):
    writes = []
    rename = Path.replace
    monkeypatch.setattr(Path, "replace", lambda *paths: writes.append(rename(*paths)))
    driver.open("hanoi")
    drag_moves(driver, HANOI_3[:5])
    driver.wait(10)
    assert len(writes) == 2  # the file and its twin


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-9],
        lambda data: bytes(len(data)),
        lambda data: json.dumps(
            dict.fromkeys(json.loads(data), 1) | {"music": "loud", "format": FORMAT}
        ).encode(),
    ],
)
def test_a_damaged_file_is_set_aside_and_the_last_good_copy_used(start, home, name, damage):
    use_sample(home)
    profile = Profile.in_folder(home)
    good = profile.settings, profile.progress, profile.arcade.get(ARCADE)
    shutil.copy(home / name, home / f"{name}.bak")
    damaged = damage((home / name).read_bytes())
    (home / name).write_bytes(damaged)
    driver = start()
    profile = driver.app.profile
    assert (profile.settings, profile.progress, profile.arcade.get(ARCADE)) == good
    driver.frame()
    assert f"{Path(name).name} was damaged" in driver.words()
    assert (home / f"{name}.damaged-1").read_bytes() == damaged


def test_a_save_with_an_impossible_move_is_set_aside(start, home):
    use_sample(home)
    path = home / "games" / "arcade.json"
    path.write_text(path.read_text().replace("B-C", "C-B"))
    driver = start()
    driver.press("more", "run")
    driver.wait(0.1)
    assert "arcade.json was damaged" in driver.words()


def test_each_level_keeps_its_own_game_beside_the_arcade_run(start):
    driver = start()
    driver.press("forge")
    driver.key("A", "B")
    driver.press("pause", "leave")
    driver.choose("hanoi")
    drag_moves(driver, ["A-B"])
    driver.key("+")
    drag_moves(driver, ["A-C"])
    driver.app.shut_down()
    driver = start()
    driver.choose("hanoi")
    assert (driver.app.scene.game.state, driver.app.scene.dialog) == ("BAA", None)
    driver.key("+")
    assert driver.app.scene.game.state == "CAAA"
    driver.press("back", "forge")
    assert "Paused" in driver.words()


def test_strange_text_in_a_save_is_only_text(start, home):
    use_sample(home)
    path = home / "progress.json"
    path.write_text(path.read_text().replace("ADA", r"{0}\u0000\u007b"))
    driver = start()
    driver.press("more", "scores")
    assert "{0}?{" in driver.words()


def test_half_a_character_in_a_save_is_damage_and_the_twin_is_used(home):
    use_sample(home)
    path = home / "progress.json"
    path.with_suffix(".json.bak").write_text(path.read_text())
    path.write_text(path.read_text().replace("ADA", r"\ud800"))
    profile = Profile.in_folder(home)
    assert "ADA" in [score.initials for score in profile.progress.scores]
    assert "ud800" in (home / "progress.json.damaged-1").read_text()


def test_a_level_opened_afresh_and_not_played_keeps_its_saved_game(driver):
    driver.open("hanoi")
    drag_moves(driver, ["A-B"])
    driver.open("hanoi")
    driver.press("hint", "back", "hanoi")
    assert driver.app.scene.game.state == "BAA"


def test_a_newer_file_is_never_overwritten(start, home):
    (home / "games").mkdir()
    for name in FILES:
        (home / name).write_text('{"format": 999}')
    driver = start()
    assert "newer version" in driver.words()
    driver.app.preferences.change("music", 0.1)
    driver.press("more", "run")
    driver.wait(1)
    driver.key("1")
    win(driver, "hanoi-2")
    driver.app.shut_down()
    assert [(home / name).read_text() for name in FILES] == ['{"format": 999}'] * 3


def test_a_full_disk_gives_a_notice_and_loses_nothing(driver, home, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    win(driver, "hanoi-1")
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        win(driver, "hanoi-2")
    assert "full or read-only" in driver.words()
    assert len(Profile.in_folder(home).progress.records) == 1
    win(driver, "hanoi-3")
    assert len(Profile.in_folder(home).progress.records) == 3


def test_two_copies_of_the_game_lose_no_records(start, home):
    one, other = start(), start()
    win(one, "hanoi-1")
    win(other, "hanoi-2")
    one.app.profile.add_score(Score("ONE", 5, 1, 1))
    other.app.profile.add_score(Score("TWO", 9, 1, 2))
    progress = Profile.in_folder(home).progress
    assert (len(progress.records), [score.initials for score in progress.scores]) == (
        2,
        ["TWO", "ONE"],
    )


def test_an_edited_level_has_no_record(driver, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('puzzle = "hanoi"\ndisks = 2')
    win(driver, str(path))
    path.write_text('puzzle = "hanoi"\ndisks = 2\ntitle = "Only renamed"')
    assert driver.app.profile.record(catalog.find(str(path)))
    path.write_text('puzzle = "hanoi"\ndisks = 2\nrule = "cyclic"')
    assert not driver.app.profile.record(catalog.find(str(path)))


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=4,
)


@pytest.mark.parametrize("name", FILES)
@given(data=st.data())
def test_fuzzed_saves(home, name, data):
    use_sample(home)
    place = content = json.loads((home / name).read_text())
    while True:
        key = data.draw(
            st.sampled_from(list(place) if isinstance(place, dict) else range(len(place)))
        )
        if (
            not (place[key] and isinstance(place[key], dict | list))
            or data.draw(st.integers(0, 4)) == 0
        ):
            break
        place = place[key]
    place[key] = data.draw(anything)
    (home / name).write_text(json.dumps(content))
    profile = Profile.in_folder(home)
    run = finish(profile.arcade.restore(own_slot("run")))
    assert profile.notices or (home / name).exists()
    assert run.state.seconds_left >= 0 if run else "arcade" in name


@pytest.mark.parametrize("order", [1, -1])
def test_a_record_keeps_the_most_stars_and_the_fewest_moves(order):
    one, other = [Record(3, 9, 5.0), Record(2, 7, 30.0)][::order]
    assert one.best_with(other) == Record(3, 7, 30.0)


def test_a_new_player_starts_full_screen(home):
    assert Profile.in_folder(home).settings.fullscreen


@pytest.mark.parametrize(("width", "is_whole"), [(55, True), (56, False)])
def test_a_record_goes_by_a_code_of_up_to_120_characters(width, is_whole):
    """Were this limit to move, the records of some levels would be lost."""
    floor = "." * (width - 1)
    code = f"maze:map=S{floor}/{floor}G"
    assert (record_key(catalog.find(code)) == code) == is_whole


@pytest.mark.parametrize("volume", ["music", "effects"])
def test_no_volume_is_above_full(volume):
    assert getattr(Settings(**{volume: 1.0}), volume) == 1
    with pytest.raises(ValueError, match="too loud"):
        Settings(**{volume: 1.01})


@pytest.mark.parametrize("stars", range(5))
def test_a_record_has_one_to_three_stars(stars):
    with nullcontext() if stars in (1, 2, 3) else pytest.raises(ValueError, match="one to three"):
        Record(stars, 7, 1.0)


def test_progress_that_another_copy_has_written_over_is_saved_again():
    disk = MemoryStorage()
    profile = Profile(disk)
    profile.add(Progress({"hanoi": Record(3, 7, 1.0)}, []))
    for name in "progress.json", "progress.json.bak":
        disk.write(name, b'{"format": 2, "records": {}, "scores": []}', durable=True)
    for _second in range(2):
        profile.sync()
    assert list(Profile(disk).progress.records) == ["hanoi"]


def test_a_streak_lasts_while_today_is_still_to_play(monkeypatch):
    set_the_date(monkeypatch, date(2027, 1, 10))
    profile = Profile(MemoryStorage())
    profile.add(Progress({}, [], {f"2027-01-0{day}": Day((), kept=True) for day in (7, 8, 9)}))
    assert profile.streak() == 3
