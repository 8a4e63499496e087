import pytest

from game.boards.hanoi.picture import disk_colour
from game.engine.drawing.canvas import around
from game.engine.drawing.theme import RED
from game.play.arcade.autopilot import Autopilot
from game.play.arcade.forge.commissions import Twist
from game.play.arcade.forge.state import Crack
from game.play.arcade.forge.tools import Tool
from game.scenes import places
from tests.known import drag_moves, skip_lessons
from tests.looking import arcade, share_of
from tests.play.arcade.positions import set_up


def test_forges_disks_have_their_colours_and_the_next_hangs_in_its_own_lane(still):
    forge = set_up(((6, 4), (7,), (8,)), (2, 2), coming=(5, 1), bank=8, ore=((), (), (8,)))
    forge.begun = False
    board = arcade(still, forge).board
    for disk, colour in zip(
        board.tower.disks, ("#8aa2ee", "#a878f0", "#c4d0dc", "#383c50"), strict=True
    ):
        assert share_of(still, colour, board._picture.disk_rect(disk.number, disk.body.at)) > 0.2
    hot = board._chains.hot_rect(forge.state.hanging.drops[0])
    assert share_of(still, "#fff6d8", around(hot.center, 100, 30)) > 0.2
    over_b = around((board.rect.centerx, board.rect.top + 85), 100, 30)
    assert share_of(still, disk_colour(5), over_b, within=30) > 0.2


def test_forge_shows_its_time_as_height_and_what_would_smash(still):
    forge = set_up(((1,), (), ()), (3, 0))
    forge.begun = False
    board = arcade(still, forge).board
    doomed = board._picture.disk_rect(1, board.tower.disks[0].body.at)
    assert share_of(still, RED, around(doomed.midright, 24).move(18, 0)) > 0.15
    heights = []
    for forge.state.bank in 8, 4, 0:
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
    while forge.state.commission < 2:
        if forge.state.is_finished:
            driver.wait_until(lambda: driver.app.scene.quenching)
            driver.wait(1.5)
            if forge.state.offer:
                driver.key("2") if hand == "keys" else driver.press("tool-2")
            driver.wait_until(lambda: not (forge.state.is_finished or board.moving))
        way = forge.bench.way_to_catch(forge.stacks, forge.drops)
        for move in forge.bench.way_to_make_room(forge.stacks, forge.drops) if way is None else way:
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
    assert (forge.lives, len(forge.state.tools), forge.seconds < 20) == (3, 1, True)
    shown = sorted((disk.peg, disk.body.at.y, disk.number) for disk in board.tower.disks)
    assert [size for *_place, size in shown] == [size for stack in forge.stacks for size in stack]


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
    assert (forge.stacks, forge.lives) == (((3,), (1,), ()), 3)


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
        forge = set_up(((), (3,), (7,)), (3, 0))
        forge.state.hanging = forge.state.hanging._replace(twist=twist)
        show(driver, forge)
        driver.wait(1)
        assert (words in driver.words(), forge.state.bank > 4.9) == (is_first_time, is_first_time)
        driver.key("B", "A", "D")
        driver.wait(0.2)
        assert forge.stage == 1


def chimes(driver, monkeypatch):
    """Return a list that gets the time and the pitch of each."""
    heard = []
    game = driver.app.scene.game
    monkeypatch.setattr(
        driver.app.scene.effects, "chime", lambda pitch: heard.append((game.seconds, pitch))
    )
    return heard


@pytest.mark.parametrize("meanwhile", ["", "AB"])
def test_a_cascade_plays_fusion_by_fusion_whatever_the_hand_does(driver, monkeypatch, meanwhile):
    skip_lessons(driver)
    forge = set_up(((5, 4, 3, 2), (7,), ()), (2, 0))
    board = show(driver, forge)
    heard = chimes(driver, monkeypatch)
    driver.key("D")
    driver.wait_until(lambda: heard, each=0.02)
    driver.key(*meanwhile)
    assert forge.stacks[:2] == (((), (7, 6)) if meanwhile else ((6,), (7,)))
    driver.wait_until(lambda: not board.moving, each=0.02)
    times, pitches = zip(*heard, strict=True)
    assert pitches == tuple(range(pitches[0], pitches[0] + 4))
    assert times[-1] - times[0] > 0.5


def test_a_hot_disk_is_white_and_cools_to_its_colour(still):
    skip_lessons(still)
    forge = set_up(((), (7,), ()), (4, 0))
    board = show(still, forge)
    still.key("D")
    still.wait_until(lambda: not board.moving, each=0.02)
    disk = board.tower.planned["A"][0]
    rect = board._picture.disk_rect(4, disk.body.at)
    hot = share_of(still, "#8aa2ee", rect)
    still.wait(2)
    assert hot < 0.02 < 0.2 < share_of(still, "#8aa2ee", rect)


def test_a_disk_that_slips_under_another_ends_up_there(driver):
    skip_lessons(driver)
    forge = set_up(((4, 2), (4,), (7,)), (1, 2), tools=[Tool.TONGS], ore=((2,), (), (7,)))
    board = show(driver, forge)
    driver.key("B", "A")
    driver.wait(2)
    shown = [
        (disk.number, disk.body.at.y, disk in board.skins.cold) for disk in board.tower.planned["A"]
    ]
    assert shown == [(5, 0, False), (2, 54, True)]


@pytest.mark.parametrize("rank", [1, 2, 3, 4])
def test_the_screen_keeps_in_step_through_a_whole_game(start, rank):
    driver = start((320, 240))
    skip_lessons(driver)
    driver.app.go(places.NewArcadeGame("forge", rank, rank=rank))
    scene = driver.app.scene
    scene.steer = Autopilot(scene.game, "expert").tick
    while not scene.dialog:
        driver.frame(elapsed=0.25)
        board = scene.board
        if not board.tower.moving:
            stacks = board.tower.planned.values()
            sizes = tuple(tuple(disk.number for disk in stack) for stack in stacks)
            cold = tuple(
                tuple(disk.number for disk in stack if disk in board.skins.cold) for stack in stacks
            )
            assert (sizes, cold) == scene.game.state.heap
    assert len(scene.game.state.pieces) > 8
