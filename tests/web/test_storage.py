import json

import pytest

from game.formats import catalog
from game.saves import own_levels
from game.saves.profile import Profile
from game.saves.programs import Subject
from game.web.storage import BrowserStorage
from game.work import finish
from tests.known import SAVES
from tests.web.fakes import FakeStorage

RELEASED = SAVES / "ec48d54" / "browser.json"
LEVEL = catalog.built_in("maze-key")


def disk_on(storage):
    disk = BrowserStorage(storage)
    disk.catch_up()
    return disk


def test_a_released_storage_opens_whole():
    entries = json.loads(RELEASED.read_text())
    disk = disk_on(FakeStorage((key.partition("/")[2], text) for key, text in entries.items()))
    profile = Profile(disk)
    profile.adopt_old_programs()
    (program,) = profile.programs.others_like(Subject.of(LEVEL))
    assert program.versions[0].text == "# Mój labirynt ☃\nprint('EE')\n"
    assert [finish(own_levels.read(disk, each)).title for each in own_levels.names(disk)] == [
        "Week 3"
    ]
    assert (profile.stars(), profile.notices) == (3, [])


@pytest.fixture
def full():
    """A storage that two levels fill to its last character."""
    storage = FakeStorage()
    disk = disk_on(storage)
    own_levels.add(disk, LEVEL)
    own_levels.add(disk, LEVEL)
    storage.room = storage.used
    return disk


def test_in_a_full_storage_a_level_can_be_deleted_and_brought_back(full):
    own_levels.delete(full, "my-maze-1.toml")
    assert own_levels.names(full) == ["my-maze-2.toml"]
    own_levels.bring_back(full, own_levels.deleted(full)[0])
    assert finish(own_levels.read(full, "my-maze-1.toml")).code == LEVEL.code


def test_a_deleted_level_gives_way_only_if_that_makes_room(full):
    own_levels.delete(full, "my-maze-1.toml")
    with pytest.raises(OSError, match="storage is full"):
        full.write("large", bytes(10_000), durable=True)
    assert len(own_levels.deleted(full)) == 1
    full.write("small", b"12345", durable=True)
    assert (full.read("small"), own_levels.deleted(full)) == (b"12345", [])


def test_a_rename_that_finds_no_room_changes_nothing(full):
    with pytest.raises(OSError, match="storage is full"):
        full.rename("levels/my-maze-1.toml", "levels/a-name-that-is-much-longer.toml")
    assert len(own_levels.names(full)) == 2


def test_each_level_that_is_added_costs_the_same():
    def calls_for(count):
        storage = FakeStorage()
        disk = disk_on(storage)
        for number in range(count):
            own_levels.add_file(disk, [f"{number}.toml"], b"puzzle = 'maze'")
        return storage.calls

    assert calls_for(300) == 3 * calls_for(100)


def test_it_asks_to_persist_only_once_there_is_something_to_keep():
    storage = FakeStorage()
    profile = Profile(disk_on(storage))
    profile.set("music", 0.1)
    profile.sync()
    assert not storage.was_asked_to_persist
    own_levels.add(profile.storage, LEVEL)
    assert storage.was_asked_to_persist
