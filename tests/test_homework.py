"""What a teacher hands out, and what a student hands in."""

import io
import json
from xml.etree import ElementTree

import pytest

from game.formats import catalog
from game.formats.inputs import BadInput
from game.formats.level import level_from_file
from game.formats.printed.reader import verify
from game.scenes import places
from tests.known import drag_best_line, drag_moves

TASK = "Tom & Jerry <b> {0} 1/2\n\nWhy?"


@pytest.fixture
def homework(tmp_path):
    path = tmp_path / "week 3.toml"
    path.write_text(f'puzzle = "hanoi"\ndescription = """\n{TASK}\n"""', newline="\r\n")
    return path


@pytest.mark.parametrize(
    ("level", "lines"),
    [
        ("hanoi", "3/AAA/C/3/classic"),
        ("hanoi:start=CCCA,goal=AAAC,rule=cyclic", "4/CCCA/AAAC/3/cyclic"),
        ("maze:map=..#/...", "2 3/S.#/..G"),
        ("maze:map=GDK/M#S", "2 3/GDK/M#S"),
        ("bishops", "5 4/BBBB/..../..../..../WWWW"),
    ],
)
def test_show(backtrack, level, lines):
    assert backtrack("show", level) == (0, lines.replace("/", "\n") + "\n", "")


def test_show_as_json(backtrack):
    answer = json.loads(backtrack("show", "maze:map=G../.#S", "--json")[1])
    assert answer.items() >= {"height": 2, "rows": ["G..", ".#S"], "start": [1, 2]}.items()


def test_what_show_prints_is_the_same_maze(backtrack, tmp_path):
    (tmp_path / "shown").write_text(text := backtrack("show", "maze")[1])
    assert text.count("#") == 833
    assert backtrack("solve", tmp_path / "shown", "--count")[1] == "114\n"


def sheet(backtrack, path, *arguments):
    assert backtrack("show", *arguments, "--svg", path) == (0, "", "")
    return [each.text for each in ElementTree.parse(path).iter() if each.tag.endswith("text")]


def test_worksheets_are_labelled_and_give_nothing_away(backtrack, tmp_path, homework):
    path = tmp_path / "sheet.svg"
    assert {"a", "d", "1", "5"} <= set(sheet(backtrack, path, "bishops"))
    assert TASK.split("\n")[0] in sheet(backtrack, path, homework)
    assert "A-C, A-B, C-B, A-C, B-A, B-C, A-C" in sheet(backtrack, path, homework, "--solution")
    plain = sheet(backtrack, path, "maze:map=..#/...")
    assert {"0", "1", "2", "S", "G"} <= set(plain)
    assert set(sheet(backtrack, path, "maze:map=.#./...", "--solution")) - set(plain) == {
        "Par is 3.",
        "S, E, E",
    }


def test_a_worksheet_never_replaces_its_level(backtrack, homework):
    before = homework.read_bytes()
    assert backtrack("show", homework, "--svg", homework)[0] == 2
    assert homework.read_bytes() == before


def test_a_description_is_shown_and_outlives_its_file(start, homework):
    driver = start()
    driver.app.go(places.Play(level_from_file(homework)))
    driver.send()
    assert "Tom & Jerry <b> {0} 1/2" in driver.words()
    driver.key("Enter", "A", "B", "L", "Esc")
    assert not driver.app.scene.dialog
    driver.app.shut_down()
    homework.unlink()
    driver = start()
    driver.key("Enter")
    driver.press("ok", "more", "task")
    assert "Why?" in driver.words()


def test_a_description_is_written_as_it_was_read(homework):
    homework.write_text(level_from_file(homework).as_toml())
    assert level_from_file(homework).description == TASK
    with pytest.raises(BadInput, match="only a file"):
        catalog.find("hanoi:description=Hello")


def handed_in(driver):
    copied = []
    driver.cabinet.host.copy = lambda text, then: copied.append(text)
    driver.key("K")
    if "Your moves are ready" in driver.words():  # A long list needs a press of its own.
        driver.press("copy")
    return verify(driver.app.scene.game.puzzle, io.BytesIO(copied[0].encode()))


@pytest.mark.parametrize("level", ["hanoi-3", "bishops-strangers", "maze-doorman"])
def test_copied_moves_verify(driver, level):
    game = driver.open(level).game
    drag_moves(driver, [next(game.puzzle.moves(game.state))])
    driver.key("Ctrl+Z", "Ctrl+Y", "Ctrl+Z")
    drag_best_line(driver)
    driver.wait_until(lambda: driver.app.scene.dialog)
    verdict = handed_in(driver)
    assert (verdict.correct, verdict.length) == (True, game.puzzle.par)


def test_a_sealed_maze_is_handed_in_as_none(driver):
    driver.open("maze-doubt")
    driver.key("X", "Enter")
    assert handed_in(driver).correct


@pytest.mark.parametrize(
    ("rule", "moves"),
    [("rule=classic", 7), ("rule=adjacent", 13), ("rule=cyclic", 15), ("pegs=4", 5)],
)
def test_a_carried_tower_is_spelt_out(driver, rule, moves):
    scene = driver.open(f"hanoi:disks=4,{rule}")
    scene.board.power = 3
    driver.key("A", "Down", "Down", "B")
    assert handed_in(driver).length == scene.game.moves == moves


@pytest.mark.parametrize(
    ("level", "solver"),
    [
        ("hanoi:disks=13", "recursive"),
        ("bishops", "naive"),
        ("maze:width=99,height=99,walls=0", "flood"),
    ],
)
def test_a_long_stretch_by_a_solver_is_bridged(driver, level, solver):
    driver.watch(level, solver).jump_to(4500)
    driver.settle()
    driver.key("P", "P")
    game = driver.app.scene.game
    assert len(game.journal) == 1
    for move, _state in list(game.puzzle.best_line(game.state)):
        game.play(move)
    verdict = handed_in(driver)
    assert (verdict.correct, verdict.skipped) == (True, [(2, "A solver has helped.")])
