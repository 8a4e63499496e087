from datetime import date

import pytest

from game.play.arcade.listings import FORGE
from game.scenes import opening, places
from tests.known import begin_arcade, skip_lessons
from tests.play.arcade.positions import set_up


def finishing(driver, commission, **options):
    """Show a game that has just had the last fusion of a commission."""
    skip_lessons(driver)
    forge = set_up(((3,), (), ()), (3, 0), heat=7, **options)
    forge.state.commission = commission
    driver.app.show(driver.app.navigator._arcade(forge))
    driver.key("D")
    return forge


def test_a_piece_is_graded_and_flown_to_the_shelf_and_the_game_goes_on_by_itself(driver):
    forge = finishing(driver, 6)
    driver.wait_until(lambda: "Sword: a masterwork" in driver.words())
    assert "Quenched at ×8   +53,760" in driver.words()
    assert driver.app.scene._on_the_shelf == ()
    driver.wait(3)
    assert (forge.state.commission, len(driver.app.scene._on_the_shelf)) == (7, 1)
    assert "8 of 12\n12 cold disks" in driver.words()


def test_keys_that_were_meant_for_the_disks_take_no_tool_and_the_clock_waits(driver):
    forge = finishing(driver, 1)
    for _press in range(8):
        driver.key("1")
        driver.wait(0.2)
    driver.wait(30, 0.25)
    assert (forge.state.tools, "Take one tool" in driver.words()) == ([], True)
    wanted = forge.state.offer[2]
    driver.press("tool-3")
    assert forge.state.tools == [wanted]


def test_a_game_that_is_left_at_the_choice_of_a_tool_goes_on_there(start):
    driver = start()
    offer = finishing(driver, 1).state.offer
    driver.wait(3)
    driver.press("pause", "leave")
    later = start()
    later.press("forge", "resume")
    later.wait(2.5)
    later.press("tool-1")
    assert later.app.scene.game.state.tools == offer[:1]


def test_a_win_opens_the_next_rank_which_can_be_put_back(start):
    driver = start()
    begin_arcade(driver, "forge")
    assert not driver.app.scene.page().find("rank")
    finishing(driver, 11)
    driver.wait_until(lambda: driver.app.scene.dialog)
    assert "You have won!" in driver.words()
    driver.press("again")
    assert (driver.app.scene.game.rank, len(driver.app.scene.game.stacks)) == (2, 4)
    later = start()
    later.press("forge", "rank")
    assert [later.control(f"rank-{rank}").enabled for rank in (2, 3)] == [True, False]
    later.press("rank-1")
    assert later.app.scene.game.rank == 1


def test_a_challenge_at_a_rank_that_is_not_open_opens_none(driver):
    finishing(driver, 11, rank=3)
    driver.wait_until(lambda: driver.app.scene.dialog)
    assert driver.app.profile.open_rank(FORGE) == 1


def test_a_link_names_its_rank_and_an_old_one_says_that_the_rules_were_others(driver):
    opening.open_text(driver.app.scene, "#arcade=forge&seed=5&rank=3&score=900&rules=3")
    driver.wait(0.3)
    assert (driver.app.scene.game.rank, "other rules" in driver.words()) == (3, False)
    assert "arcade=forge&seed=5&rank=3&score=900&rules=3" in driver.app.link
    opening.open_text(driver.app.scene, "#arcade=forge&seed=6&score=1080460")
    driver.wait(0.3)
    game = driver.app.scene.game
    assert (game.rank, game.score_to_beat, "other rules" in driver.words()) == (1, 1080460, True)


def test_the_days_rank_rises_through_the_week(driver):
    ranks = []
    for day in date(2026, 12, 21), date(2026, 12, 27):
        driver.app.go(places.NewArcadeGame("forge", day=day))
        ranks.append(driver.app.scene.game.rank)
    assert ranks == [1, 4]


def test_a_smash_is_heard_coming_three_times_a_second(driver, monkeypatch):
    game = begin_arcade(driver, "forge", 2)
    monkeypatch.setattr(type(game), "is_safe", False)
    heard = []
    monkeypatch.setattr(driver.cabinet.audio, "play", lambda name, *_loud: heard.append(name))
    for ticks in range(120):
        game.state.bank = 1.5 - ticks / 120
        driver.app.scene.animate()
    assert heard.count("tick") == pytest.approx(3.5, abs=0.5)


def test_on_a_low_screen_there_is_still_room_above_the_needles(start):
    driver = start((568, 320), real_size=True)
    begin_arcade(driver, "forge")
    driver.frame()
    board = driver.app.scene.board
    tips = board.grip._picture.above("A").y
    assert tips - board.rect.top > board.rect.h / 3
