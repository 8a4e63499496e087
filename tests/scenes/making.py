"""Ways into the editor and My levels."""

from game import folders
from tests.known import own_content


def custom(driver, puzzle):
    driver.press("make", f"make-{puzzle}")
    driver.settle()
    return driver.app.scene


def spot(driver, spot):
    return driver.control("preview").board.spot_rect(spot).center


def cell(driver, x, y):
    return spot(driver, driver.control("preview").board.puzzle.grid.cell(x, y))


def own_levels():
    levels = own_content(folders.home())
    return [(level.title, level.description, level.puzzle.disks) for level in levels]
