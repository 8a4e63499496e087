"""All progress goes out as one file, and comes in without loss."""

import json
import shutil
from base64 import b64encode

import pygame
import pytest
from pygame import Event

from game import folders
from game.saves import export
from game.saves.decoding import whole
from game.saves.profile import Profile
from game.saves.saved import Score
from tests.known import SAVES, drag_best_line, drag_moves, own_content
from tools.driver import Driver
from tools.model_players import played

SAMPLES = SAVES


@pytest.fixture
def exported(tmp_path, home, monkeypatch, backtrack):
    """Another device's file: a released save, with a level and three arcade games unfinished."""
    other = tmp_path / "other"
    for sample in "format-1", "b66ddfe/progress", "b66ddfe/early":
        shutil.copytree(SAMPLES / sample, other, dirs_exist_ok=True)
    monkeypatch.setenv("BACKTRACK_HOME", str(other))
    assert backtrack("export", tmp_path / "progress.json")[0] == 0
    monkeypatch.setenv("BACKTRACK_HOME", str(home))
    return tmp_path / "progress.json"


def contents(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def test_an_import_into_nothing_gives_all_back_and_a_second_changes_nothing(
    exported, backtrack, home
):
    assert backtrack("import", exported) == (0, "", "")
    once = contents(home)
    again = json.loads(export.export(Profile.in_folder(home)))["content"]
    first = json.loads(exported.read_text())["content"]
    for each in again, first:
        each["arcade"].sort(key=str)
    assert whole(again, export.Export) == whole(first, export.Export)
    assert [len(first[part]) for part in ("levels", "arcade", "files")] == [1, 3, 1]
    assert backtrack("import", exported)[0] == 0
    assert contents(home) == once


def test_an_import_merges_with_what_is_there(exported, driver, home):
    profile = driver.app.profile
    driver.open("hanoi-2")
    drag_best_line(driver)
    driver.open("hanoi-4")
    drag_moves(driver, ["A-C"])
    profile.add_score(Score("EVE", 20000, 1, 1, "forge"))
    mine = played("forge", "expert", 1, 20)
    profile.arcade.keep(mine)
    (home / "levels").mkdir()
    (home / "levels" / "my-hanoi-1.toml").write_text('puzzle = "hanoi"\ntitle = "Mine"')
    driver.send(Event(pygame.DROPFILE, file=str(exported)))
    assert "is imported" in driver.words()
    later = Profile.in_folder(home)
    assert (len(later.progress.records), len(later.progress.days)) == (5, 3)
    assert [each.points for each in later.progress.table("forge")] == [20000, 16301, 836]
    assert later.arcade.saved_game("forge").id == mine.id
    titles = [each.title for each in own_content(home)]
    assert sorted(titles) == ["Mine", "Wieża 1"]
    scene = driver.choose("hanoi-4")
    assert scene.game.state == "BCAA"
    driver.key("U", "Enter")
    assert scene.game.journal == ["A-C"]


def resealed(change):
    def damage(text):
        content = json.loads(text)["content"]
        change(content)
        file = {"backtrack_progress": 2, "checksum": export._checksum(content), "content": content}
        return json.dumps(file)

    return damage


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:-20], "is damaged"),
        (lambda text: "", "is damaged"),
        (lambda text: text.replace("16301", "96301"), "is damaged"),
        (lambda text: text.replace('_progress":3', '_progress":4'), "newer version"),
        (lambda text: '{"format": 2}', "is not a file from Export"),
    ],
)
def test_a_damaged_file_is_refused_whole(exported, backtrack, home, damage, cause):
    exported.write_text(damage(exported.read_text("utf-8")), "utf-8")
    code, _out, errors = backtrack("import", exported)
    assert (code, cause in errors, contents(home)) == (2, True, {})


@pytest.mark.parametrize(
    "spoil",
    [
        lambda content: content["levels"][0]["journal"].append("C-C"),
        lambda content: content["levels"][0].update(code="go"),
        lambda content: content["arcade"][-1].update(name="pong"),
        lambda content: content["arcade"][-1].update(state={}),
    ],
)
def test_one_game_that_cannot_go_on_does_not_take_the_rest(exported, backtrack, home, spoil):
    exported.write_text(resealed(spoil)(exported.read_bytes()))
    code, _out, errors = backtrack("import", exported)
    assert (code, "1 unfinished game that cannot go on" in errors) == (2, True)
    profile = Profile.in_folder(home)
    assert len(profile.unfinished.everything() + profile.arcade.everything()) == 3
    assert (len(profile.progress.records), len(own_content(home))) == (4, 1)


def test_an_import_after_a_rename_makes_no_twin(exported, backtrack, driver, home):
    backtrack("import", exported)
    driver.press("campaign", "more", "own", "options-0", "rename", "2", "ok")
    assert backtrack("import", exported)[0] == 0
    assert [each.title for each in own_content(home)] == ["Wieża 12"]


def test_two_copies_of_a_level_are_both_imported(exported, backtrack, home):
    files = {
        f"{name}.toml": b64encode(f'puzzle="maze"\ntitle="{name}"'.encode()).decode()
        for name in "ab"
    }
    exported.write_text(
        resealed(lambda content: content.update(files=files))(exported.read_bytes())
    )
    (home / "levels").mkdir()
    (home / "levels" / "c.toml").write_text('puzzle = "maze"')
    backtrack("import", exported)
    assert [each.title for each in own_content(home)] == ["b", "c"]


def test_an_export_is_never_larger_than_an_import_takes(backtrack, home, tmp_path, monkeypatch):
    (home / "levels").mkdir()
    (home / "levels" / "a.txt").write_text("S.G\n" + "...\n" * 500)
    assert backtrack("export", tmp_path / "all.json")[0] == 0
    monkeypatch.setattr(export, "LARGEST", (tmp_path / "all.json").stat().st_size)
    assert backtrack("import", tmp_path / "all.json")[0] == 0
    monkeypatch.setattr(export, "LARGEST", export.LARGEST - 1)
    code, _out, errors = backtrack("export", tmp_path / "all.json")
    assert (code, "move some large levels" in errors) == (2, True)


@pytest.mark.thorough
def test_52_of_the_largest_drawings_go_out_and_come_back(backtrack, home, tmp_path):
    (home / "levels").mkdir()
    for number in range(52):
        (home / "levels" / f"{number}.txt").write_text(
            f"No {number}\n" + ("." * 1001 + "\n") * 1001
        )
    assert backtrack("export", tmp_path / "all.json")[0] == 0
    shutil.rmtree(home / "levels")
    assert backtrack("import", tmp_path / "all.json")[0] == 0
    assert len(list(home.glob("levels/*.txt"))) == 52


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_saved_again_is_the_same(exported, backtrack, home, encoding):
    text = json.dumps(json.loads(exported.read_bytes()), indent=2, ensure_ascii=False)
    exported.write_text(text, encoding, newline="\r\n")
    assert backtrack("import", exported)[0] == 0
    assert len(Profile.in_folder(home).progress.scores) == 4


def test_a_levels_name_cannot_lead_out_of_its_folder(exported, backtrack, home):
    names = "../../settings.json", "/tmp/x", "..\\y", "C:z", ""
    files = {name: "QUJD" * (1 + index) for index, name in enumerate(names)}
    exported.write_text(
        resealed(lambda content: content.update(files=files))(exported.read_bytes())
    )
    assert backtrack("import", exported)[0] == 0
    assert len(own_content(folders.home())) == len(names)


def test_export_does_not_write_over_a_save(backtrack, home):
    (home / "progress.json").write_text("precious")
    assert backtrack("export", home / "progress.json")[0] == 2
    assert (home / "progress.json").read_text() == "precious"


def test_export_and_import_by_mouse_alone(driver, tmp_path):
    driver.open("hanoi-1")
    drag_best_line(driver)
    driver.press("back", "more", "export", "more", "export")
    assert "All your progress is in" in driver.words()
    assert len(list(tmp_path.glob("backtrack-progress*.json"))) == 2
    other = Driver(tmp_path / "other")
    other.press("more", "import", "entry-0")
    assert other.app.profile.stars() == 3
    other.close()
