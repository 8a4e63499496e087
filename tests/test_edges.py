"""Small rules of the saves, the arcade and the formats, each of which a slip could break unseen."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from game.formats import catalog
from game.formats.inputs import BadInput
from game.formats.pack import Pack
from game.play import links
from game.play.arcade.game import GIVE_UP, TAKE_OVER
from game.play.arcade.registry import ARCADE_GAMES
from game.play.game import Game
from game.play.solving import THE_END, Solving
from game.saves import own_levels
from game.saves.format_1.forge import OldForge
from game.saves.profile import Profile
from game.saves.saved import Day, Progress, Record, Settings
from game.saves.storage import FolderStorage
from game.saves.store import Store
from game.saves.unfinished import slot_of
from game.work import finish
from tests.known import set_the_date
from tests.test_arcade_saves import RELEASED, MemoryStorage, saved_and_resumed
from tests.test_move_lists import judged
from tests.toy import Tapping


def game_after(level, *moves):
    game = Game(finish(catalog.find(level).open()))
    for move in moves:
        game.play(move)
    return game


def solving(level, solver):
    puzzle = catalog.find(level).puzzle
    return Solving(puzzle, puzzle.solvers[solver], puzzle.start)


def forge_with(score):
    game = ARCADE_GAMES["forge"](1)
    game.score = score
    return game


def test_the_latest_edit_is_made_last():
    store = Store(MemoryStorage(), "settings.json", Settings, print)
    for topic, language in ("one", "de"), ("other", "en"), ("one", "pl"):
        store.change(topic, lambda old, language=language: Settings(language))
    assert store.value.language == "pl"


def test_a_rename_that_is_refused_for_a_while_is_tried_a_last_time(home, monkeypatch):
    refusals, rename = [PermissionError()] * 3, Path.replace

    def grudgingly(source, target):
        if refusals:
            raise refusals.pop()
        rename(source, target)

    monkeypatch.setattr(Path, "replace", grudgingly)
    FolderStorage(home).write("file", b"new", durable=False)
    assert (home / "file").read_bytes() == b"new"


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


@pytest.mark.parametrize("name", ["a.txt", "../a.toml", "/a.toml", ""])
def test_only_a_level_file_inside_the_folder_can_be_replaced(name):
    assert (own_levels.can_replace(name), own_levels.can_replace("a/b.TOML")) == (False, True)


def test_a_map_is_saved_a_row_a_line_and_a_pack_goes_by_its_title():
    level = catalog.find("maze:map=S./.G,order=NESW")
    assert level.as_toml().endswith('map = """\nS.\n.G\n"""\norder = "NESW"\n')
    assert [Pack(title, (level,)).name for title in ("Mine", "")] == ["Mine", "A pack of levels"]


def test_the_limits_of_a_link():
    assert links.parse(f"#arcade=forge&seed={'9' * 18}").seed == 10**18 - 1
    with pytest.raises(BadInput, match="seed"):
        links.parse(f"#arcade=forge&seed={10**18}")


def test_a_solvers_moves_can_be_undone_one_by_one():
    tower = solving("hanoi-3", "recursive")
    tower.go_to(3, lambda: True)
    assert game_after("hanoi-3").taken_over(tower.probe).journal == ["A-C", "A-B", "C-B"]


def test_one_step_back_is_backtracking_and_a_last_slice_may_arrive():
    maze = solving("maze:map=../.#/..", "backtrack")
    assert maze.go_to(1, lambda: False)
    maze.go_to(THE_END, lambda: True)
    assert (maze.probe.tally["taken_back"], maze.has_backtracked) == (1, True)


def test_taking_over_and_giving_up():
    game = Tapping(1)
    game.best_chain = 5
    assert (game.act(TAKE_OVER), game.best_chain, game.table.rules_version) == (True, 1, 1)
    assert (game.was_given_up, game.act(GIVE_UP), game.was_given_up) == (False, True, True)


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


@pytest.mark.parametrize(
    ("listing", "says_none"),
    [
        ("Searching\nNone", True),
        ("E\nback\nNone", True),
        ("E\nNone", False),
        ("no such thing as a way", False),
        ("not the least little way", True),
    ],
)
def test_how_close_a_denial_must_be_and_what_none_means(listing, says_none):
    assert judged("maze:map=../.#/..", listing).says_none == says_none


def test_three_moves_are_a_list_whatever_follows_them():
    assert judged("maze:map=../.#/..", "S S E and that is all").correct
