import pytest

from tests.known import begin_arcade


def test_a_game_opens_with_two_stacks_and_a_disk_to_catch(driver):
    assert begin_arcade(driver, "forge").state.stacks == ((5, 3, 1), (4, 2), ())


def test_a_smash_is_heard_coming_three_times_a_second(driver, monkeypatch):
    game = begin_arcade(driver, "forge", 6)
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
