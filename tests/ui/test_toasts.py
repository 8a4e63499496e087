import pytest

from game.engine.widgets import Label
from game.scenes import places
from tests.known import begin_arcade

SCREENS = {
    "level": lambda driver: driver.open("hanoi-3"),
    "today": lambda driver: driver.app.go(places.Daily()),
    "forge": lambda driver: begin_arcade(driver, "forge", 1),
}


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (1280, 720)])
@pytest.mark.parametrize("screen", SCREENS)
def test_a_toast_leaves_the_heading_and_the_score_in_view(start, size, screen):
    driver = start(size, real_size=True)
    SCREENS[screen](driver)
    driver.send()
    driver.wait(0.5)
    driver.app.toasts.answer("The link is copied.")
    page = driver.app.scene.page()
    at_the_top = [
        each.rect for each in page.widgets if isinstance(each, Label) and each.rect.y < 90
    ]
    driver.app.overlay(page)
    toast = page.widgets[-2].rect
    assert (len(at_the_top) > 0, toast.collidelist(at_the_top)) == (True, -1)
    assert page.rect.contains(toast)
