"""The power to carry a sub-tower as one."""

import json
from itertools import accumulate, pairwise, product

import pytest

from game.formats import catalog
from game.play.transcript import transcript
from game.puzzles.hanoi import carrying
from game.puzzles.hanoi.puzzle import Hanoi
from game.work import finish
from tests.known import drag_moves
from tools import plain


def earn(driver, level, detour=""):
    scene = driver.open(level)
    driver.key(*detour)
    for move, _state in scene.game.puzzle.best_line(scene.game.state):
        scene.try_move(move)


def carry(driver, disks, peg):
    board = driver.app.scene.board
    driver.drag(board.spot_rect(disks).center, board.gesture(f"{board.state[0]}-{peg}")[1])


def test_eight_disks_are_three_drags_for_one_who_has_earned_seven(start):
    driver = start()
    earn(driver, "hanoi-7")
    driver.wait_until(lambda: driver.app.scene.dialog)
    assert "New power!" in driver.words()
    driver.choose("hanoi-8")
    assert "up to 7 disks" in driver.words()
    carry(driver, 7, "B")
    drag_moves(driver, ["A-C"])
    driver.app.shut_down()
    driver = start()
    driver.key("Enter")
    game = driver.app.scene.game
    assert (game.state, game.moves) == ("BBBBBBBC", 128)
    carry(driver, 7, "C")
    assert (game.won, game.moves, game.stars(), finish(game.wrong_turn())) == (True, 255, 3, None)


def test_it_plays_out_as_its_real_moves_and_one_undo_takes_it_back(driver):
    earn(driver, "hanoi-3")
    scene = driver.open("hanoi-4")
    carry(driver, 3, "B")
    seen = ["AAAA"]
    while scene.board.moving:
        driver.frame(elapsed=1 / 120)
        seen.append("".join(disk.peg for disk in scene.board.tower.disks))
    assert list(dict.fromkeys(seen)) == "AAAA BAAA BCAA CCAA CCBA ACBA ABBA BBBA".split()  # noqa: SIM905
    assert len(seen) < 2 * 120
    driver.press("undo")
    assert (scene.game.state, scene.game.moves) == ("AAAA", 0)


@pytest.mark.parametrize(
    ("level", "detour", "power"),
    [
        ("hanoi-3", "", 3),
        ("hanoi-3", "ABBA", 0),
        ("hanoi:start=ACCCC", "", 0),
        ("hanoi-four-pegs", "", 5),
    ],
)
def test_only_a_whole_tower_at_par_earns_it(driver, level, detour, power):
    earn(driver, level, detour)
    assert driver.app.profile.power(catalog.find("hanoi").puzzle) == power


def test_no_more_than_is_earned_and_never_the_whole_puzzle(driver):
    earn(driver, "hanoi-3")
    for level, disk, moves in ("hanoi-5", 4, 1), ("hanoi-middle", 3, 0):
        game = driver.open(level).game
        carry(driver, disk, "B")
        assert game.moves == moves
    assert "The largest disk goes alone." in driver.words()


def test_the_keyboard_carries_and_a_click_takes_only_the_top_disk(driver):
    earn(driver, "hanoi-3")
    scene = driver.open("hanoi-5")
    driver.key("A", "Down", "Down", "Down", "Up", "B")
    assert scene.game.state == "BBAAA"
    driver.click(scene.board.spot_rect(2).center)
    driver.click(scene.board.gesture("B-C")[1])
    assert (scene.game.state, scene.game.moves) == ("CBAAA", 4)


def test_the_hand_shows_a_carry_in_the_first_level_that_has_one(driver):
    earn(driver, "hanoi-2")
    driver.choose("hanoi-3")
    assert "Carry up to 2 disks as one. Drag" in driver.words()


def test_not_in_the_arcade(driver):
    earn(driver, "hanoi-5")
    driver.press("back", "more", "run")
    driver.wait_until(lambda: driver.app.scene.game.cards)
    driver.key(str(1 + [card.puzzle.name for card in driver.app.scene.game.cards].index("hanoi")))
    assert driver.app.scene.board.power == 0


@pytest.mark.parametrize(
    ("pegs", "rule"),
    [("ABC", "classic"), ("ABC", "cyclic"), ("ABC", "adjacent"), ("ABCD", "classic")],
)
@pytest.mark.parametrize("target", "AC")
def test_a_carry_is_the_fewest_legal_moves_under_every_rule(pegs, rule, target):
    hanoi = Hanoi({"start": "BBBBAC", "rule": rule, "pegs": len(pegs)})
    stages = carrying.stages(hanoi, hanoi.start, 4, target, target * 4 + "AC")
    states = list(dict.fromkeys([hanoi.start, *stages]))
    assert states[-1] == target * 4 + "AC"
    assert len(states) - 1 == carrying.moves_to_carry(hanoi, 4, "B", target)
    assert len(states) - 1 == plain.hanoi_par("BBBB", target, pegs, rule)
    for before, after in pairwise(states):
        assert after in (hanoi.apply(before, move) for move in hanoi.moves(before))


def test_a_huge_carry_is_counted_exactly_and_soon_over(driver):
    scene = driver.open("hanoi:disks=64")
    scene.board.power = 63
    driver.key("A", *["Down"] * 62, "B")
    assert scene.game.moves == 2**63 - 1
    driver.wait_until(lambda: not scene.board.moving, seconds=3)


@pytest.mark.parametrize(
    "keys", [{}, {"rule": "cyclic"}, {"rule": "adjacent"}, {"pegs": 4}], ids=str
)
def test_a_carry_stops_at_any_goal_that_it_passes(keys):
    pegs = "ABCD"[: keys.get("pegs", 3)]
    for smaller in product(pegs, repeat=3):
        goal = "".join(smaller) + "A"
        if goal == "AAAA":
            continue
        hanoi = Hanoi(keys | {"start": "AAAA", "goal": goal})
        for target in pegs[1:]:
            states = list(
                accumulate(carrying.moves(hanoi, "AAA", target), hanoi.apply, initial="AAAA")
            )
            moves = states.index(goal) if goal in states else len(states) - 1
            assert carrying.outcome(hanoi, "AAAA", 3, target) == (states[moves], moves)


@pytest.mark.parametrize("is_from_an_old_save", [False, True])
def test_the_copied_moves_of_a_carry_through_the_goal_are_legal(driver, is_from_an_old_save):
    scene = driver.open("hanoi:disks=4,goal=BCAA")
    scene.board.power = 3
    if is_from_an_old_save:
        scene.game.leap("BBBA", 7)
    else:
        driver.key("Down", "Down", "B")
        driver.wait(3)
        assert (scene.game.won, scene.game.moves, scene.game.stars()) == (True, 2, 3)
        assert [disk.peg for disk in scene.board.tower.disks] == list("BCAA")
    assert finish(transcript(scene.game)).split()[2:] == ["A-B", "A-C"]


def test_the_carry_is_earned_for_each_rule(driver):
    earn(driver, "hanoi-4")
    assert driver.open("hanoi-cyclic").board.power == 0
    earn(driver, "hanoi-cyclic")
    levels = "hanoi-whirlpool", "hanoi-adjacent", "hanoi-scattered"
    assert [driver.open(level).board.power for level in levels] == [3, 0, 4]


def test_a_carry_that_was_earned_for_every_rule_stays(start, home):
    record = {"stars": 3, "moves": 15, "seconds": 9}
    old = {"format": 1, "records": {"hanoi:disks=4": record}, "scores": []}
    (home / "progress.json").write_text(json.dumps(old))
    for _start in "migrating", "migrated":
        driver = start()
        earn(driver, "hanoi-5")
        assert [driver.open(level).board.power for level in ("hanoi-adjacent", "hanoi-6")] == [4, 5]


def test_the_graph_counts_a_carry_as_one_step(driver):
    earn(driver, "hanoi-3")
    game = driver.open("hanoi-4").game
    carry(driver, 3, "B")
    drag_moves(driver, ["A-C"])
    carry(driver, 3, "C")
    assert finish(game.wrong_turn()) is None
