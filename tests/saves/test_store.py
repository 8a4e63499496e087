"""Whatever the game writes, it reads back, and one bad entry does not take the others."""

import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.json import encode

from game.formats import catalog
from game.play.arcade.registry import ARCADE_GAMES
from game.play.game import Game
from game.puzzles.registry import PUZZLES
from game.saves import export
from game.saves.profile import Profile
from game.saves.programs import Subject
from game.saves.saved import Day, Draft, Progress, Record, Score, Settings
from game.saves.storage import FolderStorage
from game.saves.store import Store
from game.saves.unfinished import slot_of
from game.work import finish
from tests.saves.samples import MemoryStorage
from tools.model_players import played

SAMPLE = Path(__file__).parent / "ec48d54" / "desktop"
texts = st.text(max_size=8)
counts = st.integers(0, 3**64)


def everything(profile):
    slots = profile.unfinished, profile.arcade, profile.programs
    return profile.progress, [sorted(map(encode, each.everything())) for each in slots]


@pytest.fixture
def reads_back(tmp_path_factory):
    """Does something in a new profile, and gives that as another start and as an import see it."""

    def reads_back(do):
        home = tmp_path_factory.mktemp("home")
        profile = Profile.in_folder(home)
        do(profile)
        profile.sync()
        later = Profile.in_folder(home)
        assert (everything(later), later.settings) == (everything(profile), profile.settings)
        (home / "all.json").write_bytes(export.export(profile))
        elsewhere = Profile.in_folder(home / "elsewhere")
        finish(export.import_file(elsewhere, home / "all.json"))
        assert everything(elsewhere) == everything(profile)
        assert profile.notices == later.notices == elsewhere.notices == []
        return later

    return reads_back


@given(volume=st.floats(0, 1), initials=texts)
def test_settings(reads_back, volume, initials):
    def change(profile):
        profile.set("music", volume)
        profile.set("initials", initials)

    assert reads_back(change).settings.initials == initials


@given(
    records=st.dictionaries(texts, st.builds(Record, st.integers(1, 3), counts, st.floats(0, 1e9))),
    scores=st.lists(st.builds(Score, texts, counts, counts, counts, texts, texts), max_size=3),
    days=st.dictionaries(texts, st.builds(Day, st.tuples(texts), st.booleans()), max_size=2),
)
def test_progress(reads_back, records, scores, days):
    later = reads_back(lambda profile: profile.add(Progress(records, scores, days)))
    assert later.progress.records == records


@given(data=st.data(), puzzle=st.sampled_from(list(PUZZLES)), title=texts)
def test_drafts_with_any_number_that_a_level_may_have(reads_back, data, puzzle, title):
    numbers = {name: key for name, key in PUZZLES[puzzle].level_keys.items() if hasattr(key, "low")}
    keys = {name: data.draw(st.integers(key.low, key.high)) for name, key in numbers.items()}
    draft = Draft(keys, title)
    assert reads_back(lambda profile: profile.keep_draft(puzzle, draft)).draft(puzzle) == draft


@given(written=st.lists(st.text(st.characters(), max_size=9), min_size=1, max_size=3))
def test_programs(reads_back, written):
    level = catalog.built_in("maze-key")
    later = reads_back(
        lambda profile: [profile.programs.keep(Subject.of(level), each) for each in written]
    )
    assert len(later.programs.versions(Subject.of(level))[0].text) == len(written[-1])


@settings(max_examples=25)
@given(
    code=st.sampled_from(
        ["hanoi:disks=64,rule=adjacent", "bishops-rock", "maze:width=13,height=9,seed=-5,walls=5"]
    ),
    random=st.randoms(),
)
def test_a_levels_game(reads_back, code, random):
    game = Game(finish(catalog.find(code).open()))
    for _move in range(8):
        game.play(random.choice(list(game.puzzle.moves(game.state))))
        random.choice([game.undo, game.redo, list, list])()
    game.leap(game.puzzle.start, 3**64)
    later = reads_back(lambda profile: profile.unfinished.keep(game))
    assert finish(later.unfinished.restore(slot_of(game.level))).history == game.history


@pytest.mark.parametrize("name", ARCADE_GAMES)
@settings(max_examples=6)
@given(seed=st.integers(0, 10**18 - 1), seconds=st.floats(0.1, 25))
def test_an_arcade_game_at_any_moment(reads_back, name, seed, seconds):
    game = played(name, "beginner", seed, seconds)
    later = reads_back(lambda profile: profile.arcade.keep(game))
    assert finish(later.arcade.restore(later.arcade.latest())).ticks == game.ticks


def spoil(home, name, change):
    """Spoil a file and its twin alike, as a fault of the game's own would."""
    shutil.copytree(SAMPLE, home, dirs_exist_ok=True)
    content = json.loads((home / name).read_text("utf-8"))
    change(content)
    for path in home / name, home / f"{name}.bak":
        path.write_text(json.dumps(content))
    return Profile.in_folder(home)


def test_one_bad_draft(home):
    profile = spoil(home, "drafts.json", lambda drafts: drafts["by_puzzle"]["maze"].update(keys=7))
    assert (profile.draft("maze"), profile.draft("hanoi").keys["rule"]) == (None, "cyclic")
    assert "partly damaged" in profile.notices[0][0]
    profile.sync()
    later = Profile.in_folder(home)
    assert (later.draft("hanoi"), later.notices) == (profile.draft("hanoi"), [])
    assert '"keys": 7' in (home / "drafts.json.damaged-1").read_text()


@pytest.mark.parametrize(
    "change",
    [
        lambda progress: progress["records"].update(maze={"stars": 9, "moves": 1, "seconds": 1}),
        lambda progress: progress["scores"].append(progress["scores"][0] | {"points": -1}),
        lambda progress: progress["feats"].append("\ud800"),
        lambda progress: progress.update(days=[]),
    ],
)
def test_one_bad_entry_in_the_progress(home, change):
    progress = spoil(home, "progress.json", change).progress
    assert (list(progress.records), len(progress.scores), len(progress.feats)) == (["hanoi"], 1, 7)


@pytest.mark.parametrize("bad_journal", [["C-C"], [5]])
@pytest.mark.parametrize("is_the_open_one", [False, True])
def test_one_bad_game_among_a_levels(home, bad_journal, is_the_open_one):
    def change(slot):
        slot["previous"] = [{"journal": each, "conduct": {}} for each in (["A-C"], bad_journal)]
        slot["journal"] = bad_journal if is_the_open_one else slot["journal"]

    name = "hanoi-f94fa3f88155d6a0"
    unfinished = spoil(home, f"games/{name}.json", change).unfinished
    game = finish(unfinished.restore(name))
    assert (game and game.journal) == (None if is_the_open_one else ["A-B", "A-C"])
    assert unfinished.get(name).previous[0].journal == ["A-C"]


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
