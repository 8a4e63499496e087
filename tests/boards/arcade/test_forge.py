import pytest
from pygame import FRect

from game.engine.drawing.canvas import around
from game.engine.drawing.theme import GOLD, RED
from game.play.arcade.forge.dealer import Deal, Twist, way_to_catch, way_to_make_room
from game.play.arcade.forge.game import Crack
from game.play.arcade.forge.stacks import Drop
from game.scenes import places
from tests.known import drag_moves, skip_lessons
from tests.looking import arcade, share_of
from tests.play.arcade.positions import set_up
from tools.model_players import played


def test_forges_disks_have_their_colours_and_the_next_hangs_in_its_own_lane(still):
    forge = played("forge", "fair", 1, 0)
    forge.state.stacks = (6, 4), (7,), ()
    forge.state.coming = Deal((Drop(5, 1),))
    board = arcade(still, forge).board
    for disk, colour in zip(board.tower.disks, ("#8aa2ee", "#a878f0", "#c4d0dc"), strict=True):
        assert share_of(still, colour, board._picture.disk_rect(disk.number, disk.body.at)) > 0.2
    hot = board._chains.hot_rect(forge.state.hanging.drops[0])
    assert share_of(still, "#4fd0b4", around(hot.center, 100, 30)) > 0.2
    over_b = around((board.rect.centerx, board.rect.top + 85), 100, 30)
    assert share_of(still, "#c65078", over_b, within=30) > 0.2


def test_forge_shows_its_time_as_height_and_what_would_smash(still):
    forge = played("forge", "fair", 1, 0)
    forge.state.stacks = (1,), (), ()
    forge.state.hanging = Deal((Drop(3, 0),))
    board = arcade(still, forge).board
    doomed = board._picture.disk_rect(1, board.tower.disks[0].body.at)
    assert share_of(still, RED, around(doomed.midright, 24).move(18, 0)) > 0.15
    heights = []
    for forge.state.bank in 10, 5, 0:
        still.wait(1)
        hot = board._chains.hot_rect(forge.state.hanging.drops[0])
        heights.append(board._picture.on_stand(hot.center).y)
    assert heights[0] > heights[1] + 100 > heights[2] + 200
    assert heights[2] == pytest.approx(board.tower.stand.tip + 27, abs=1)


def show(driver, forge):
    driver.app.show(driver.app.navigator._arcade(forge))
    driver.frame()
    return driver.app.scene.board


@pytest.mark.parametrize("hand", ["drag", "click", "keys"])
def test_playing_by_each_kind_of_hand(driver, hand):
    skip_lessons(driver)
    driver.app.go(places.NewArcadeGame("forge", 2))
    driver.wait(3)
    forge, board = driver.app.scene.game, driver.app.scene.board
    assert forge.ticks == 0  # It waits for the first move.
    while forge.stage < 6:
        way = way_to_catch(forge.state.stacks, forge.state.hanging.drops)
        for move in (
            way_to_make_room(forge.state.stacks, forge.state.hanging.drops) if way is None else way
        ):
            if hand == "drag":
                drag_moves(driver, [move])
            elif hand == "click":
                for point in board.gesture(move):
                    driver.click(point)
            else:
                driver.key(move[0], move[2])
        driver.wait(0.5)
        driver.key("D") if hand == "keys" else driver.click(board.gesture("slam")[0])
    driver.wait_until(lambda: not board.moving, each=0.02)
    assert (forge.lives, forge.chain > 4, forge.seconds < 12) == (3, True, True)
    shown = sorted((disk.peg, disk.body.at.y, disk.number) for disk in board.tower.disks)
    assert [size for *_place, size in shown] == [
        size for stack in forge.state.stacks for size in stack
    ]


def test_a_dragged_disk_is_never_snatched_or_smashed(driver):
    skip_lessons(driver)
    forge = set_up(((1,), (), ()), (3, 0), bank=0.5)
    start, end = show(driver, forge).gesture("A-B")
    driver.hold(start)
    driver.move(end)
    driver.wait(2)
    assert "The chain waits for your hand" in driver.words()
    driver.release(end)
    driver.wait(0.1)
    assert (forge.state.stacks, forge.lives) == (((3,), (1,), ()), 3)


def test_a_double_click_slams_one_disk_and_takes_none(driver):
    forge = set_up(((5,), (), ()), (4, 0), coming=(3, 0))
    board = show(driver, forge)
    driver.double_click(board.gesture("slam")[0])
    assert (forge.stage, board.grip.source) == (1, "")


def test_a_disk_can_be_taken_while_its_drop_still_waits(driver):
    forge = set_up(((3, 1), (2,), ()), (2, 2))
    board = show(driver, forge)
    assert all(map(driver.app.scene.act, ["B-C", "slam"]))
    driver.key("C")
    driver.wait(1.5, 0.02)
    assert (board.tower.held.number, board.tower.held.body.at.y) == (3, board.tower.stand.lift)


def test_a_burst_disk_leaves_the_screen_too(driver):
    forge = set_up(((6, 4, 2), (), ()), (7, 2))
    forge.state.crack = Crack(0, 4, 1)
    board = show(driver, forge)
    driver.key("D")
    driver.wait(1)
    assert sorted((disk.number, disk.body.at.y) for disk in board.tower.disks) == [
        (2, 54),
        (6, 0),
        (7, 0),
    ]


@pytest.mark.parametrize(("twist", "words"), [(Twist.STAR, "star"), (Twist.PAIR, "Two at once")])
def test_a_new_element_is_shown_once_while_time_stands_still(start, twist, words):
    for is_first_time in True, False:
        driver = start((400, 300))
        skip_lessons(driver, ["catch", "smash"])
        forge = set_up(((), (3,), ()), (3, 0))
        forge.state.hanging = forge.state.hanging._replace(twist=twist)
        show(driver, forge)
        driver.wait(1)
        assert (words in driver.words(), forge.state.bank > 4.9) == (is_first_time, is_first_time)
        driver.key("B", "A", "D")
        driver.wait(0.2)
        assert forge.stage == 1


def test_a_trophy_goes_on_the_shelf(still):
    skip_lessons(still)
    forge = played("forge", "fair", 1, 0)
    forge.state.stacks = (8,), (8,), ()
    scene = arcade(still, forge)
    scene.effects.pause.stop()
    shelf = FRect(still.cabinet.canvas.rect.w - 230, 300, 230, 500)
    before = share_of(still, GOLD, shelf)
    still.key("A", "B")
    still.wait(2.5)
    assert (scene.board.trophies, share_of(still, GOLD, shelf) > before + 0.002) == (1, True)
