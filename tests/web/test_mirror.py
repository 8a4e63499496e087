"""What the page's elements are told, for a screen reader."""

import json

import pytest

from game.scenes import places
from game.web.mirror import PageMirror
from tests.known import drag_best_line, have_won


class Reader:
    def __init__(self, driver):
        self.driver = driver
        self.shown, self.said, self.queue = [], [], []
        driver.cabinet.host.is_read_aloud = True
        driver.cabinet.host.announce = self.queue.append
        self.mirror = PageMirror(self, self.queue)
        self.now = 0

    def show(self, text):
        self.shown.append(json.loads(text))

    def announce(self, words):
        self.said.append(words)

    def after(self, *keys, seconds=1):
        self.driver.key(*keys)
        self.said.clear()
        self.now += seconds
        self.mirror.note_page(self.driver.app.scene, self.driver.app.scene.page())
        self.mirror.catch_up(self.now)
        return "".join(self.said)


@pytest.fixture
def reader(driver):
    return Reader(driver)


def test_a_screen_is_introduced_once_and_then_only_news_is_said(reader):
    reader.driver.open("hanoi-2")
    assert reader.after().startswith("Step Aside. Move the tower to peg C.")
    assert (reader.after(), len(reader.shown)) == ("", 1)
    assert reader.after("A", "B") == "Disk 1 from A to B. Peg B, from the top: 1."
    assert [reader.after("A", "B").count("too large") for _time in range(2)] == [1, 1]
    assert "Solved!" in reader.after("A", "C", "B", "C")
    reader.driver.wait_until(lambda: reader.driver.app.scene.dialog)
    assert "Stars: 3 of 3. MOVES. 3. PAR. 3." in reader.after()
    last = reader.shown[-1]
    assert (last["isDialog"], last["title"], last["focus"]) == (True, "Perfect!", "next")


def test_input_is_mirrored_at_once_and_anything_else_in_a_while(reader):
    reader.after()
    reader.after("Tab", seconds=0.01)
    assert reader.shown[-1]["focus"] == "play"
    reader.mirror.note_input()
    reader.after(seconds=0.01)
    assert reader.shown[-1]["focus"] == "hanoi"


def test_a_game_against_the_clock_says_that_it_needs_sight(reader):
    reader.driver.app.go(places.NewArcadeGame("tide", 1))
    reader.after()
    reader.driver.wait(1)
    reader.after()
    (shown,) = reader.shown
    assert "cannot be played without sight" in shown["items"][0][2]


def test_a_win_says_how_much_of_its_place_stands_again(reader):
    reader.driver.open("hanoi-1")
    reader.after("A", "C")
    reader.driver.wait_until(lambda: reader.driver.app.scene.dialog)
    assert "First towers. Parts restored: 1 of 6." in reader.after()


def test_the_bishops_board_says_where_it_ends(reader):
    reader.driver.open("bishops")
    reader.after("Up")
    assert [reader.after(key) for key in ("Left", "Down", "Down", "Right")] == [
        "The board ends here.",
        "a1, white bishop.",
        "The board ends here.",
        "b1, white bishop.",
    ]


def test_the_demo_leaves_the_title_to_whoever_may_be_listening(reader):
    driver = reader.driver
    driver.wait(25)
    driver.move((5, 5))
    driver.key("Tab")
    driver.wait(25)
    assert not driver.app.scene.is_demo
    driver.click((5, 5))
    driver.wait(25)
    assert driver.app.scene.is_demo


def test_only_a_newcomer_is_told_the_keys(reader):
    reader.driver.open("hanoi-1")
    assert "Press a peg’s letter" in reader.after()
    reader.after("A", "C")
    reader.driver.open("hanoi-2")
    assert "letter" not in reader.after()


def test_a_long_dialog_says_that_it_goes_on_and_a_new_power_is_said_whole(reader):
    scene = reader.driver.open("hanoi-3")
    assert "There is more to read." in reader.after("F1")
    reader.after("Esc")
    drag_best_line(reader.driver)
    reader.driver.wait_until(lambda: scene.dialog)
    said = reader.after()
    assert ("carry" in said.partition("New power!")[2], "more to read" in said) == (True, False)


def test_a_places_count_is_of_stars(reader):
    have_won(reader.driver, ["hanoi-1"])
    reader.driver.app.go(places.Overview("temple"))
    reader.after()
    assert "First towers, Stars, 3/18" in [item[2] for item in reader.shown[-1]["items"]]
