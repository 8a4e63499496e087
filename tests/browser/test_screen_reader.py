"""Playing with no sight of the canvas: by keyboard, and by Chromium's accessibility tree alone."""

import re

import pytest

from tests.classroom.course import TOWER

ARROWS = {"north": "ArrowUp", "east": "ArrowRight", "south": "ArrowDown", "west": "ArrowLeft"}
BACK = {"north": "south", "east": "west", "south": "north", "west": "east"}


class Listener:
    def __init__(self, tab):
        self.tab = tab
        tab.wait(0.5)

    def nodes(self):
        tree = self.tab.devtools.send("Accessibility.getFullAXTree")["nodes"]
        return {node["nodeId"]: node for node in tree}

    def named(self, role):
        nodes = (each for each in self.nodes().values() if not each["ignored"])
        return [each["name"]["value"] for each in nodes if each["role"]["value"] == role]

    def focus(self):
        for node in self.nodes().values():
            states = {
                each["name"]: each["value"].get("value") for each in node.get("properties", ())
            }
            if states.get("focused") and node["role"]["value"] != "RootWebArea":
                return node["role"]["value"], node["name"]["value"]
        return "", ""

    def said(self):
        nodes = self.nodes()
        (log,) = (each for each in nodes.values() if each["role"]["value"] == "log")
        return [nodes[nodes[each]["childIds"][0]]["name"]["value"] for each in log["childIds"]]

    def key(self, *keys):
        for key in keys:
            self.tab.page.keyboard.press(key)
            self.tab.frames(3)
        return "".join(self.said()[-1:])

    def hears(self, words):
        for _look in range(400):
            if found := [each for each in self.said() if words in each]:
                return found[-1]
            self.tab.wait(0.1)
        raise TimeoutError(f"{words!r} is not in {self.said()}")

    def press(self, name):
        for _control in range(60):
            if self.focus()[1].startswith(name):
                return self.key("Enter")
            self.key("Tab")
        raise LookupError(f"Tab does not reach {name!r} among {self.named('button')}")


@pytest.fixture
def listen(device):
    return lambda link="", **options: Listener(device(**options).open(link))


def test_from_the_title_through_a_tower_with_a_refusal_and_a_hint(listen):
    user = listen()
    assert user.named("heading") == ["Backtrack Arcade"]
    assert user.focus() == ("button", "Play, First towers · One Small Step")
    user.tab.page.evaluate("location.hash = '#play=hanoi:disks=2'")
    assert "to peg C" in user.hears("Step Aside")
    assert user.focus() == ("application", "The board. Q reads the position.")
    assert user.key("q").startswith("Peg A, from the top: 1, 2. Peg B is empty.")
    assert "Disk 1 from A to B." in user.key("a", "b")
    assert "Disk 2 is too large" in user.key("a", "b")
    assert user.key("h") != user.said()[-2]
    user.key("a", "c", "b", "c")
    assert "Stars: 3 of 3. MOVES. 3. PAR. 3." in user.hears("Perfect!")
    assert (user.named("dialog"), user.focus()[0]) == (["Perfect!"], "button")


def test_the_bishops_square_by_square(listen):
    user = listen("#play=bishops:board=..../W.B./..../....")
    assert "Black: c3. White: a3." in user.key("q")
    square = user.key("ArrowLeft")[:2]
    for move in user.tab.ask(
        "[m for m, _ in app.scene.game.puzzle.best_line(app.scene.game.state)]"
    ):
        for wanted in move.split("-"):
            while square != wanted:
                across = ("ArrowLeft", "ArrowRight")[wanted[0] > square[0]]
                up = ("ArrowDown", "ArrowUp")[wanted[1] > square[1]]
                square = user.key(up if wanted[0] == square[0] else across)[:2]
            said = user.key("Enter")
        assert "bishop from {} to {}.".format(*move.split("-")) in said
    user.hears("Perfect!")


def test_one_of_todays_puzzles_by_its_hints(listen):
    user = listen("#daily=2026-12-21")
    user.press("Towers of Hanoi")
    user.hears("Daily")
    user.key("h", "h", "Enter")
    while not user.named("dialog"):
        if told := re.search(r"Move disk . from (.) to (.)\.", user.key("h")):
            user.key(*"".join(told.groups()).lower())
    user.hears("Stars: 2 of 3")
    user.tab.until("not app.scene.deaf")  # A result ignores the keys that were meant for the board.
    user.key("Escape", "Escape")
    user.tab.until("type(app.scene).__name__ == 'DailyScene'")
    user.tab.wait(1)
    assert [each for each in user.named("button") if "Hanoi" in each and "Stars: 2 of 3" in each]


def test_a_maze_by_backtracking(listen):
    user = listen()
    user.tab.page.evaluate("location.hash = '#play=maze:map=S..../.%23.%23%23/.%23..G'")
    user.tab.wait(1.2)

    def search(said):
        ways = re.search(r"Open: (.*?)\.", said)[1].split("; ")
        for way in ways[::-1]:
            if way.endswith("to the star"):
                return user.key(ARROWS[way.split()[0]])
            if way in ARROWS:
                if search(user.key(ARROWS[way])):
                    return True
                user.key(ARROWS[BACK[way]])
        return False

    assert search(user.key("q"))
    user.hears("Stars: ")


def test_the_course_by_lines_and_by_typing(listen):
    user = listen()
    user.press("Code")
    user.hears("Code")
    user.press("1. Print a move")
    user.hears("Drag lines")
    assert "Gap 1, indented by 0: empty" in user.named("StaticText")
    assert "in gap 1" in user.press('print("A", "C")')
    user.press("Check")
    user.hears("Peg A is empty")
    user.tab.wait(1.5)
    assert {"Level 1: passed", "Level 2: failed"} <= set(user.named("button"))
    user.press("print(source, target)")
    user.press("Check")
    user.hears("Levels passed: 3 of 3")
    assert user.focus() == ("button", "Next")
    user.tab.page.evaluate("location.hash = '#code=own-tower'")
    user.hears("Write it yourself")
    user.tab.page.wait_for_selector(".cm-content")
    user.press("Your program. Press Enter")
    user.tab.wait(0.3)
    assert user.focus()[0] == "textbox"
    user.tab.page.keyboard.insert_text(TOWER)
    user.key("Control+Enter")
    user.hears("Levels passed: 5 of 5")
    user.key("Escape")
    assert user.focus() == ("button", "Next")
    user.key("o")
    user.tab.wait(0.5)
    assert user.tab.page.get_by_role("button", name="Larger text: Off", pressed=True).count() == 1


def test_a_readers_own_click_presses_and_the_arcade_says_that_it_needs_sight(listen):
    user = listen(locale="de")
    assert user.tab.page.get_attribute("html", "lang") == "de"
    user.tab.page.get_by_role("button", name="Mehr").dispatch_event("click")
    user.tab.until("type(app.scene.dialog).__name__ == 'Menu'")
    user.tab.page.evaluate("location.hash = '#arcade=tide'")
    user.tab.until("app.scene.is_real_time")
    user.tab.wait(1.5)
    assert "ohne Sehen" in user.focus()[1]
