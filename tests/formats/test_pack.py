"""Packs of levels: as a file, as a link, and as pasted codes."""

import pytest
from pygame import DROPFILE, Event

from game import folders
from game.formats import catalog
from game.formats.inputs import BadInput
from game.formats.pack import Pack, reading_any
from game.play import links
from game.work import finish
from tests.known import drag_best_line, own_content, put_on_the_clipboard

WEEK = '''# For class 9b
pack = "Week 3 & more"

[[level]]
puzzle = "hanoi"
title = "Warm-up &play=x"
description = """Move it.
[[level]]
is only text here."""
disks = 2

[[level]]
puzzle = "maze"
idea = "Go east."
map = """
S.#
..G
"""
'''
CONTENT = [
    ("hanoi:disks=2", "Warm-up &play=x", "Move it.\n[[level]]\nis only text here.", ""),
    ("maze:map=S.#/..G", "", "", "Go east."),
]


def content(pack):
    return [(each.code, each.title, each.description, each.idea) for each in pack.levels]


@pytest.fixture
def file(tmp_path):
    def file(text, encoding="utf-8"):
        (tmp_path / "week.toml").write_text(text, encoding, newline="")
        return tmp_path / "week.toml"

    return file


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_pack_survives_a_file_and_a_link(file, encoding, line_end):
    pack = finish(reading_any(file(WEEK.replace("\n", line_end), encoding)))
    linked = links.parse(links.fragment(links.PackLink(pack)))
    for twin in pack, finish(reading_any(file(pack.as_toml()))), linked.pack:
        assert (twin.title, content(twin)) == ("Week 3 & more", CONTENT)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (WEEK.replace('idea = "Go', 'idae = "Go'), "level 2 of the pack: line 14: idae"),
        (WEEK.replace("disks = 2", "disks = 2\ntwo_stars = 2"), "level 1 of the pack: two_stars"),
        (WEEK.replace("# For", "disks = 3\n#"), "line 1: disks: only pack"),
        ('pack = "Empty"', "a pack with no level"),
        ('[[level]]\npuzzle = "hanoi"\n' * 51, "up to 50"),
        ("hanoi-2\nhanoi:disks=99\n", "level 2 of the pack: disks"),
        ("hanoi-2\nhanio-3\nmaze\n", "Did you mean hanoi-3?"),
    ],
)
def test_a_bad_pack_is_refused_whole_and_names_its_level(backtrack, file, text, words):
    code, out, errors = backtrack("check", file(text))
    assert (code, out, words in errors) == (2, "", True)


def test_check_takes_a_pack_and_other_commands_say_that_they_do_not(backtrack, file):
    path = file(WEEK)
    assert backtrack("check", path)[:2] == (
        0,
        f"{path}: level 1: ok, par 3\n{path}: level 2: ok, par 3\n",
    )
    assert "is a pack" in backtrack("solve", path)[2]


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("#pack=A&play=hanoi&play=hanoi:disks=0", "level 2 of the pack"),
        ("#pack=A" + "&play=hanoi" * 51, "up to 50"),
        ("#pack=A", "no level"),
    ],
)
def test_a_bad_link_to_a_pack(link, words):
    with pytest.raises(BadInput, match=words):
        links.parse(link)


def test_pasted_codes_are_played_like_a_chapter_and_can_be_kept(driver):
    put_on_the_clipboard(driver, "hanoi:disks=2,goal=B\r\n\r\n maze:map=S./.G \r\n")
    driver.key("Ctrl+V")
    assert own_content(folders.home()) == []
    driver.press("keep", "ok", "play")
    for _level in range(2):
        drag_best_line(driver)
        driver.wait_until(lambda: driver.app.scene.dialog)
        driver.press("next")
    assert "You have solved every level of this pack." in driver.words()
    (kept,) = own_content(folders.home())
    assert [level.code for level in kept.levels] == ["hanoi:disks=2,goal=B", "maze:map=S./.G"]


def test_a_dropped_pack_shows_each_levels_task_and_idea(driver, file):
    driver.send(Event(DROPFILE, file=str(file(WEEK))))
    driver.press("level-0")
    assert "Move it." in driver.words()
    driver.press("ok", "back", "level-1", "hint")
    assert "Go east." in driver.words()


def test_a_pack_is_made_of_own_levels_in_the_order_chosen(driver):
    catalog.own_folder().mkdir()
    for disks in 1, 2, 3:
        (catalog.own_folder() / f"{disks}.toml").write_text(f'puzzle = "hanoi"\ndisks = {disks}')
    driver.press(
        "campaign", "more", "own", "more", "pack", "level-2", "level-1", "level-0", "level-1"
    )
    driver.press("done")
    driver.write("Two")
    driver.key("Enter")
    pack = own_content(folders.home())[-1]
    assert (pack.title, [level.puzzle.disks for level in pack.levels]) == ("Two", [3, 1])


def test_a_pack_is_kept_only_once(driver, file, home):
    for _time in range(2):
        driver.send(Event(DROPFILE, file=str(file(WEEK))))
        driver.press("keep")
    assert (len(own_content(home)), "in My levels already" in driver.words()) == (1, True)


def test_a_map_is_saved_a_row_a_line_and_a_pack_goes_by_its_title():
    level = catalog.find("maze:map=S./.G,order=NESW")
    assert level.as_toml().endswith('map = """\nS.\n.G\n"""\norder = "NESW"\n')
    assert [Pack(title, (level,)).name for title in ("Mine", "")] == ["Mine", "A pack of levels"]
