"""What all puzzles share: undo, stars and hints."""

import pytest

from game.formats import catalog
from game.play.game import Game
from game.puzzles.registry import PUZZLES
from tests.known import drag_best_line, drag_moves, win

every_puzzle = pytest.mark.parametrize("name", PUZZLES)


def first_moves(driver, count):
    game = driver.app.scene.game
    drag_moves(driver, [move for move, _state in game.puzzle.best_line(game.state)][:count])


@every_puzzle
def test_undo_redo_and_a_restart_that_can_be_undone(driver, name):
    scene = driver.open(name)
    first_moves(driver, 3)
    third = scene.game.state
    driver.press("undo", "undo", "more", "redo")
    assert scene.game.moves == 2
    driver.key("Cmd+Y")
    assert scene.game.state == third
    driver.press("restart")
    assert (scene.game.state, scene.game.moves) == (scene.game.puzzle.start, 0)
    driver.key("Cmd+Z")
    assert (scene.game.state, scene.game.moves) == (third, 3)


@every_puzzle
def test_left_alone_the_game_draws_only_when_its_clock_ticks(driver, name):
    driver.open(name)
    first_moves(driver, 1)
    driver.wait(3)
    assert sum(driver.frame() for _frame in range(180)) == 3
    assert "0:06" in driver.words()


@pytest.mark.parametrize(
    ("code", "there_and_back", "detours", "stars"),
    [
        ("hanoi", ["A-B", "B-A"], 0, 3),
        ("hanoi", ["A-B", "B-A"], 1, 2),  # 9 moves, and 1.5 × 7 is 10
        ("hanoi", ["A-B", "B-A"], 2, 1),
        ("hanoi:two_stars=11", ["A-B", "B-A"], 2, 2),
        ("bishops", ["b1-c2", "c2-b1"], 31, 2),  # 98
        ("bishops", ["b1-c2", "c2-b1"], 32, 1),
        ("maze:map=.../...,fog=1", "EW", 1, 3),  # 5, and par is 3
        ("maze:map=.../...,fog=1", "EW", 4, 2),
        ("maze:map=.../...,fog=1", "EW", 5, 1),
    ],
)
def test_stars(code, there_and_back, detours, stars):
    game = Game(catalog.find(code))
    for move in [
        *there_and_back * detours,
        *(move for move, _ in game.puzzle.best_line(game.state)),
    ]:
        game.play(move)
    assert (game.won, game.stars()) == (True, stars)


def test_the_first_hint_is_free_and_three_more_cost_a_star(driver):
    game = driver.open("hanoi-4").game
    driver.press("hint")
    assert "move those. (After the next hint, two stars are the most.)" in driver.words()
    assert game.stars() == 3
    for words in (
        "Disks 1 to 3 must get to B so that disk 4 can move.",
        "Move disk 1, on peg A.",
        "Move disk 1 from A to B.",
    ):
        driver.press("hint", *["go-on"] * (game.stars() == 3))
        assert words in driver.words()


@pytest.mark.parametrize(
    "level",
    [
        "hanoi-whirlpool",
        "hanoi-four-pegs",
        "bishops-rock",
        "maze-detour",
        "hanoi-twice",
        "hanoi-lap",
        "bishops-ford",
        "maze-knossos",
    ],
)
def test_following_hints_takes_par_and_earns_two_stars(driver, level):
    game = driver.open(level).game
    driver.key("H", "H", "Enter")
    while not game.won:
        driver.key("H")
    assert game.moves == game.puzzle.par
    assert driver.app.profile.record(game.level).stars == 2


def test_moves_to_go_counts_as_a_hint_and_ends_with_a_restart(driver):
    scene = driver.open("hanoi-5")
    driver.press("more", "to-go", "go-on")
    first_moves(driver, 4)
    assert "27" in driver.words().split()
    assert scene.game.stars() == 2
    driver.press("restart")
    first_moves(driver, 4)
    assert (scene.game.stars(), "27" in driver.words().split()) == (3, False)


def test_level_select_shows_results_and_points_to_the_next(driver):
    driver.press("campaign", "play")
    assert "Drag a disk" in driver.words()
    drag_best_line(driver)
    driver.wait_until(lambda: driver.app.scene.dialog)
    driver.press("look", "back")
    driver.press("places")
    assert {"Stars 3/300", "3/18"} <= set(driver.words().split("\n"))
    driver.press("back")
    driver.press("play")
    assert driver.app.scene.game.level.id == "hanoi-2"
    first_moves(driver, 1)
    driver.press("back", "hanoi-2")
    assert driver.app.scene.game.moves == 1


@pytest.mark.parametrize(
    ("level", "twist"),
    [
        ("hanoi:rule=cyclic", "one way only"),
        ("hanoi:rule=adjacent", "next door"),
        ("bishops:board=BBBB/..../#..#/..../..../WWWW", "A rock blocks"),
        ("maze:fog=3", "every step counts"),
    ],
)
def test_a_variant_says_what_is_new_until_the_first_move(driver, level, twist):
    scene = driver.open(level)
    assert twist in driver.words()
    scene.try_move(next(scene.game.puzzle.moves(scene.game.state)))
    assert twist not in driver.words()
    driver.key("I")
    assert twist in driver.words()


@pytest.mark.parametrize("size", [(1600, 900), (360, 640), (640, 360)])
def test_with_no_place_to_show_the_result_gives_the_room_to_the_map(start, size):
    driver = start(size, real_size=True)
    win(driver, "hanoi:disks=2,goal=B")
    driver.settle()
    rect = driver.control("positions").rect
    assert not rect.colliderect(driver.app.scene.dialog.rect)
    assert rect.w * rect.h > 100_000


@every_puzzle
def test_the_story_is_behind_more(driver, name):
    driver.press(name, "more", "story")
    assert PUZZLES[name].story in driver.words()
    driver.press("ok")
    assert driver.control("watch").rect.top > driver.app.scene.board.rect.bottom


@every_puzzle
def test_a_win_is_celebrated_on_the_board_and_a_click_cuts_that_short(driver, name):
    scene = driver.open(catalog.campaign(name)[0].id)
    drag_best_line(driver)
    driver.wait_until(lambda: scene.board.sparks)
    driver.wait(0.6)
    assert not scene.dialog
    driver.click(scene.board.rect.center)
    assert "Perfect!" in driver.words()


def test_a_newcomer_who_opens_a_classic_is_told_the_control(driver):
    driver.choose("bishops")
    assert "Drag a bishop" in driver.words()
    drag_moves(driver, ["b1-c2"])
    assert "Drag a bishop" not in driver.words()


def test_f1_shows_the_keys_of_this_screen_only(driver):
    driver.open("maze-key")
    driver.key("F1")
    words = driver.words()
    assert ("Run back to a fork" in words, "Hint" in words) == (True, True)
    assert ("peg" in words, "Step back" in words, "Slam" in words) == (False, False, False)


def test_the_first_maze_shows_its_par_and_offers_no_way_through(driver):
    for level, is_offered in ("maze-first-steps", False), ("maze-detour", True):
        driver.open(level)
        words = driver.words().split("\n")
        assert ("No way through" in words, "?" in words) == (is_offered, is_offered)


def test_the_hand_shows_only_before_the_first_move(driver):
    assert driver.choose("bishops-strangers")._demonstration
    first_moves(driver, 1)
    driver.press("back")
    assert not driver.choose("bishops-strangers")._demonstration
