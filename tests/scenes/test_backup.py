"""A browser that will not promise to keep the saves gets an offer, at a quiet moment."""

import pytest

from game.desktop.host import Desktop
from tests.known import drag_best_line

OFFER = "Keep your progress safe"


def win(driver, *levels):
    for level in levels:
        driver.open(level)
        drag_best_line(driver)


@pytest.mark.parametrize("may_lose_saves", [False, True])
def test_it_comes_once_when_there_is_enough_to_lose(start, monkeypatch, tmp_path, may_lose_saves):
    monkeypatch.setattr(Desktop, "may_lose_saves", may_lose_saves)
    driver = start((400, 300))
    win(driver, "hanoi-1", "hanoi-2")
    driver.press("back")
    driver.wait(8)
    assert OFFER not in driver.words()
    win(driver, "hanoi-3")
    driver.wait(10)
    assert OFFER not in driver.words()
    driver.press("look", "back")
    driver.wait(4)
    assert OFFER not in driver.words()  # The player is still choosing.
    driver.wait(4)
    assert (OFFER in driver.words()) == may_lose_saves
    if may_lose_saves:
        driver.press("export")
        assert (tmp_path / "backtrack-progress.json").exists()
    later = start((400, 300))
    later.wait(8)
    assert OFFER not in later.words()
