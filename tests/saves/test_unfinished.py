"""No game or record is lost: not to a new game, a second copy, a bad byte or a failing disk."""

import errno
import os
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

import pytest

from game.formats import catalog
from game.play.game import Game
from game.saves.profile import Profile
from game.saves.unfinished import slot_of
from game.scenes import places
from game.work import finish
from tests.known import drag_best_line
from tests.saves.samples import MemoryStorage

LEVEL = "hanoi:disks=7"


def play(driver, count):
    scene = driver.app.scene
    for move, _state in list(islice(scene.game.puzzle.best_line(scene.game.state), count)):
        scene.try_move(move)


def saved_game(start, moves=100):
    driver = start()
    driver.open(LEVEL)
    play(driver, moves)
    driver.app.shut_down()


def choose(driver):
    driver.app.go(places.Play(catalog.find(LEVEL)))
    driver.send()
    return driver.app.scene


def moves_to_be_had(start):
    """Of the game that opens, and of each previous one, by really bringing it back."""
    driver = start()
    scene = choose(driver)
    found = [scene.game.moves]
    driver.key("Esc") if scene.dialog else None
    driver.press("more")
    labels = [each for each in driver.words().split("\n") if each.startswith("Previous game")]
    driver.key("Esc")
    for label in dict.fromkeys(labels):
        driver.press("more")
        (button,) = (each for each in scene.page().controls if each.action.label == label)
        driver.click(button.rect.center)
        driver.press(*["go-on"] * bool(scene.dialog))
        found.append(scene.game.moves)
    return found


def files(home):
    return {path: (path.stat().st_ino, path.read_bytes()) for path in home.rglob("*.json*")}


@contextmanager
def full_disk(monkeypatch):
    def refuse(*paths):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", refuse)
        yield


@pytest.mark.parametrize("played_over", [False, True])
def test_a_save_that_does_not_replay_gives_way_to_its_twin(start, home, played_over):
    saved_game(start)
    (path,) = home.glob("games/*.json")
    path.write_text(path.read_text().replace("A-C", "A-X", 1))
    driver = start()
    if played_over:
        driver.open(LEVEL)
        driver.key("A", "B")
    else:
        driver.key("Enter")
    driver.wait(1.2)
    assert "the last good copy is in use" in driver.words()
    assert moves_to_be_had(start) == [1] * played_over + [100]


@pytest.mark.parametrize(
    ("keys", "kept"),
    [("AB", [1, 100]), ("AC", [1, 100]), ("HR", [100]), ("ABR", [100]), ("", [100])],
)
def test_playing_afresh_keeps_the_long_game(start, keys, kept):
    saved_game(start)
    driver = start()
    assert driver.open(LEVEL).game.moves == 0
    assert "Previous game: 100 moves" in driver.words()
    driver.key(*keys)
    driver.app.shut_down()
    assert moves_to_be_had(start) == kept


@pytest.mark.parametrize(("then", "kept"), [("restart", [100]), ("move", [111, 100])])
def test_a_solvers_game_is_saved_once_the_player_moves_in_it(start, then, kept):
    saved_game(start)
    driver = start()
    driver.watch(LEVEL).jump_to(110)
    driver.settle()
    driver.press("take-over", "take")
    driver.key("R") if then == "restart" else play(driver, 1)
    driver.app.shut_down()
    assert moves_to_be_had(start) == kept


@pytest.mark.parametrize(("moves", "kept"), [(9, [0]), (10, [0, 10])])
def test_a_restarted_game_of_ten_moves_can_be_had_back_after_a_quit(start, moves, kept):
    driver = start()
    driver.open(LEVEL)
    play(driver, moves)
    driver.key("R")
    driver.app.shut_down()
    assert moves_to_be_had(start) == kept


def test_many_shorter_games_do_not_push_out_the_longest(start):
    saved_game(start)
    driver = start()
    for detours in range(1, 6):
        driver.open(LEVEL)
        driver.key(*"ABBA" * detours)
        play(driver, 10)
        driver.wait(1.1)
        driver.key("R")
    driver.app.shut_down()
    assert moves_to_be_had(start) == [0, 20, 18, 100]


def test_winning_another_game_of_the_level_keeps_the_long_one(start):
    saved_game(start)
    driver = start()
    driver.open(LEVEL)
    driver.key(*"ABBA")
    play(driver, 127)
    driver.app.shut_down()
    assert moves_to_be_had(start) == [100]


@pytest.mark.parametrize("keys", ["", "H"])
def test_a_copy_that_has_not_moved_does_not_undo_the_others_progress(start, keys):
    saved_game(start, 5)
    one, other = start(), start()
    one.key("Enter")
    other.key("Enter")
    play(one, 3)
    one.wait(1.1)
    other.key(*keys)
    other.wait(3)
    other.app.shut_down()
    assert moves_to_be_had(start) == [8]


def test_when_both_copies_move_both_games_stay(start):
    saved_game(start, 20)
    one, other = start(), start()
    choose(one)
    choose(other)
    for driver, moves in (one, 30), (other, 1):
        play(driver, moves)
        driver.wait(1.1)
    one.app.shut_down()
    assert moves_to_be_had(start) == [21, 50]


@pytest.mark.parametrize("way_in", [[], ["hanoi"], ["forge"], ["more", "settings"]])
def test_an_idle_copy_writes_nothing(start, home, way_in):
    driver = start()
    driver.press("forge")
    driver.key("A", "B")
    driver.press("pause", "leave")
    saved_game(start, 5)
    before, driver = files(home), start()
    driver.press(*way_in)
    driver.wait(5)
    driver.app.shut_down()
    assert files(home) == before != {}


def test_a_running_copy_sees_new_saves(start):
    one, other = start(), start()
    one.open("hanoi-1")
    drag_best_line(one)
    saved_game(start, 5)
    other.wait(1.1)
    assert other.app.profile.record(catalog.find("hanoi-1"))
    other.key("Enter")
    assert other.app.scene.game.moves == 5


def test_a_change_of_settings_writes_only_itself(start, home):
    one, other = start(), start()
    one.press("more", "settings", "high_contrast-True")
    one.wait(1.1)
    other.press("more", "settings", "effects")
    other.app.shut_down()
    settings = Profile.in_folder(home).settings
    assert (settings.high_contrast, settings.effects) == (True, 0.5)


@pytest.mark.parametrize("ending", ["room again", "exit", "never"])
def test_a_win_on_a_full_disk(start, home, monkeypatch, ending):
    saved_game(start)
    driver = start()
    driver.key("Enter")
    with full_disk(monkeypatch):
        play(driver, 27)
        driver.wait(3)
        assert "full or read-only" in driver.words()
    if ending != "never":
        driver.app.shut_down() if ending == "exit" else driver.wait(1.1)
    record = Profile.in_folder(home).record(catalog.find(LEVEL))
    expected = (None, [100]) if ending == "never" else (3, [0])
    assert (record and record.stars, moves_to_be_had(start)) == expected
    assert not list(home.rglob(".saving"))


def test_a_restart_on_a_full_disk_can_be_had_back(start, monkeypatch):
    driver = start()
    with full_disk(monkeypatch):
        driver.open(LEVEL)
        play(driver, 30)
        driver.key(*"RAB")
        driver.wait(2)
    driver.app.shut_down()
    assert moves_to_be_had(start) == [1, 30]


@pytest.mark.parametrize("refusals", [1, 3])
def test_a_rename_that_is_refused_for_a_moment(driver, home, monkeypatch, refusals):
    rename, tries = Path.replace, []

    def at_last(*paths):
        tries.append(paths)
        if len(tries) % (refusals + 1):
            raise PermissionError
        return rename(*paths)

    monkeypatch.setattr(Path, "replace", at_last)
    driver.open("hanoi-1")
    drag_best_line(driver)
    assert Profile.in_folder(home).progress.records
    assert "cannot be saved" not in driver.words()


def test_a_failed_save_as_a_file_leaves_no_stump(driver, home, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    driver.press("make", "make-hanoi")
    driver.settle()
    monkeypatch.setattr("os.fsync", full)
    driver.press("save", "ok")
    assert "No space left" in driver.words()
    assert [path.name for path in (home / "levels").iterdir()] == [".lock"]


@pytest.mark.skipif(os.name != "posix", reason="a link needs privileges")
def test_strays_among_the_saves_cost_nothing(start, home):
    saved_game(start)
    (path,) = home.glob("games/*.json")
    for name in f"{path.stem} (conflicted copy).json", f"{path.stem}.sync-conflict.json":
        path.with_name(name).write_bytes(path.read_bytes().replace(b'"A-C", ', b"", 1))
    for name in "gone.json", f"maze-{'0' * 16}.json":
        path.with_name(name).symlink_to("nowhere")
    driver = start()
    driver.key("Enter")
    assert driver.app.scene.game.moves == 100
    assert not list(home.rglob("*damaged*"))


@pytest.mark.parametrize(("keys", "offered"), [(["A", "B"], True), (["A", "B", None, "R"], False)])
def test_continue_is_never_stale(driver, keys, offered):
    driver.open(LEVEL)
    for key in keys:
        driver.key(key) if key else driver.wait(2)
    driver.key("Esc")
    assert ("Continue" in driver.control("hanoi").action.note) is offered


def test_a_hint_is_remembered_though_no_move_follows_it(start):
    saved_game(start, 5)
    driver = start()
    driver.key("Enter", "H", "H", "Enter")
    driver.wait(3)
    driver.app.shut_down()
    later = start()
    later.key("Enter")
    assert later.app.scene.game.stats.hinted


def game_after(level, *moves):
    game = Game(finish(catalog.find(level).open()))
    for move in moves:
        game.play(move)
    return game


def test_a_hint_in_a_game_that_has_not_moved_costs_the_saved_game_nothing():
    profile, fresh = Profile(MemoryStorage()), game_after("hanoi-3")
    profile.unfinished.keep(game_after("hanoi-3", "A-C"))
    fresh.stats.hinted = True
    profile.unfinished.keep(fresh)
    slot = slot_of(fresh.level)
    assert not profile.unfinished.get(slot).conduct.hinted


def test_an_unfinished_level_with_no_title_is_named_after_its_puzzle():
    profile, game = Profile(MemoryStorage()), game_after("hanoi:disks=11", "A-C")
    profile.unfinished.keep(game)
    assert profile.unfinished.name(slot_of(game.level)) == "Towers of Hanoi"
