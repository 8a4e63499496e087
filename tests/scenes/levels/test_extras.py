from tests.known import have_won


def test_an_extra_keeps_its_stars_and_comes_back_to_its_shelf(driver):
    have_won(driver, ["hanoi-5"])
    driver.press("campaign", "places")
    assert "3/300" in driver.words()
    driver.press("back", "more", "extras", "level-1")
    assert driver.app.scene.game.level.id == "hanoi-5"
    driver.press("back")
    assert "3/42" in driver.words()
