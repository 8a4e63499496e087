"""A walk through every screen. Run it for a folder of pictures, or a contact sheet:

python -m tools.tour FOLDER [WIDTHxHEIGHT] [LANGUAGE] [large_text] [high_contrast]
"""

import io
import sys
import tempfile
from collections.abc import Iterator
from datetime import date
from pathlib import Path

from game.classroom.local import LocalComputer
from game.classroom.starters import working as starter
from game.formats import catalog
from game.formats.pack import Pack
from game.formats.ready_tasks import EXERCISES
from game.play.arcade.autopilot import Autopilot
from game.play.arcade.forge.commissions import COMMISSIONS
from game.play.arcade.forge.tools import Tool
from game.play.move_list import MoveList
from game.saves.profile import record_key
from game.saves.programs import Subject
from game.saves.saved import Progress, Record
from game.scenes import backup, opening, places
from game.scenes.daily_calendar import Days, MonthSheet
from game.scenes.program.versions import VersionsSheet
from game.scenes.watching.watch import WatchScene
from tools.driver import Driver

Stops = Iterator[str]


def _menus(driver: Driver) -> Stops:
    catalog.own_folder().mkdir(parents=True, exist_ok=True)
    title = "Wieża z bardzo długim tytułem, 汉诺塔, that is far too long for its little card"
    files = {
        "long.toml": f'puzzle = "hanoi"\ntitle = "{title}"',
        "typo.toml": 'puzzle = "maze"\nsead = 4',
    }
    driver.wait(1)
    yield "title"
    for buttons in ["more"], ["make"], ["more", "settings"], ["more", "keys"], ["more", "open"]:
        driver.press(*buttons)
        yield f"title-{buttons[-1]}"
        driver.key("Esc")
    driver.key("Esc")
    yield "quit"
    driver.key("Esc", "C", "4")
    driver.settle()
    yield "own-levels-empty"
    for name, text in files.items():
        (catalog.own_folder() / name).write_text(text, "utf-8")
    pack = "hanoi-2\nbishops-reed\nmaze:width=9,height=7,seed=3"
    (catalog.own_folder() / "Week 3.txt").write_text(pack)
    driver.key("Esc", "4")
    driver.settle()
    yield "own-levels"
    driver.press("options-0")
    yield "own-options"
    driver.press("delete", "back", "more", "own", "deleted")
    yield "own-deleted"
    driver.press("deleted-0", "more", "pack", "level-0")
    driver.settle()
    yield "making-a-pack"
    driver.press("cancel", "level-2")
    driver.settle()
    yield "pack"
    driver.key("Esc", "Esc", "X")
    driver.settle()
    yield "extras"
    driver.key("Esc")
    for key, puzzle in enumerate(("hanoi", "bishops", "maze"), 1):
        driver.key(str(key))
        driver.settle()
        yield f"map-{puzzle}"
        driver.key("C")
        for section in driver.app.scene.form.sections:
            driver.press(f"tools-{section}")
            driver.settle()
            yield f"editor-{puzzle}-{section}"
        driver.key("Esc")
    driver.app.go(places.Editor("maze"))
    driver.press("tools-board", "generator-scatter")
    driver.settle()
    yield "editor-scatter"
    driver.press("save")
    yield "editor-title"
    driver.key("Enter", "Ctrl+S")
    yield "editor-replace"
    driver.key("Esc", "M")
    yield "editor-more"
    driver.app.go(places.PackEnding(Pack("Week 3", tuple(catalog.campaign("hanoi")[:2]))))
    driver.wait(1.2)
    yield "pack-ending"


def _journey(driver: Driver) -> Stops:
    """It comes last, as it solves the whole path."""
    for chapter in catalog.chapters():
        driver.app.go(places.Map(chapter.ids[0]))
        driver.send()
        yield f"broken-{chapter.place}"
        driver.key("Right")
        yield f"pointed-{chapter.place}"
    driver.key("P")
    driver.settle()
    yield "places"
    levels = map(catalog.built_in, catalog.path_ids())
    driver.app.profile.add(Progress({record_key(each): Record(3, 99, 60) for each in levels}, []))
    for chapter in catalog.chapters():
        driver.app.go(places.Map(chapter.ids[0]))
        driver.send()
        yield f"ending-{chapter.place}"
    driver.key("Enter")
    driver.settle()
    yield "finale"


def _wait_for_the_result(driver: Driver) -> None:
    driver.wait_until(lambda: driver.app.scene.dialog)
    driver.settle()
    driver.read_the_sheet()


def _playing(driver: Driver) -> Stops:
    for level in "hanoi-1", "bishops-strangers", "maze-first-steps":
        driver.open(level)
        driver.wait(1.1)
        yield f"first-{level}"
        driver.key("I")
        yield f"story-{level}"
    for level in (
        "hanoi-whirlpool",
        "hanoi-reve",
        "bishops-ravine",
        "bishops-delta",
        "hanoi-mosaic",
        "maze-mist",
        "maze-ariadne",
        "maze-horizon",
    ):
        driver.open(level)
        driver.key("H")
        yield f"hint-{level}"
    driver.key("X")
    yield "warning"
    driver.key("Enter", "H", "H", "F1")
    yield "keys"
    driver.key("Esc", "M")
    yield "more"
    driver.key("Esc")
    driver.key("T", "9", "-", "Enter")
    yield "keypad"
    driver.open("maze-38")
    yield "large-maze"
    driver.open("hanoi:disks=64,rule=adjacent")
    driver.key("G", "A", "C")
    driver.wait(0.2)
    yield "refusal"
    homework = catalog.own_folder() / "homework.toml"
    task = (
        "Move the tower, and hand in your moves.\\n\\nWhy does disk 1 always go the same way round?"
    )
    homework.write_text(f'puzzle = "hanoi"\ntitle = "Week 3"\ndescription = "{task}"')
    driver.open(str(homework))
    yield "task"
    opening.open_text(driver.app.scene, "#play=maze-lantern&moves=99")
    driver.wait(0.5)
    yield "challenge"
    opening.open_text(driver.app.scene, "#play=hanoi:disks=5,rool=cyclic")
    yield "bad-link"
    driver.open("bishops:width=3,height=5")
    yield "no-solution"
    driver.open("hanoi-3")
    driver.key(*"ABBCABCBACBABAABBABCAC")
    _wait_for_the_result(driver)
    yield "win"
    driver.key("Z", "S")
    yield "large-map"
    driver.key("Esc", "Esc")
    yield "after-win"
    driver.open("maze-doubt")
    driver.key("X", "Enter")
    driver.wait(2.3)
    yield "proof"
    _wait_for_the_result(driver)
    yield "sealed"
    driver.open("hanoi-3")
    driver.key(*"ACABCBACBABCAC")
    _wait_for_the_result(driver)
    yield "new-power"
    driver.open("hanoi-4")
    driver.wait(1.1)
    yield "power"
    driver.key(*"ABACP")
    driver.settle()
    yield "positions"
    driver.open("maze-lantern")
    driver.key(*["Right", "Left"] * 5, "R")
    yield "previous-game"
    driver.key("H", "H", "Enter", *"HHHH" * 14)
    driver.settle()
    yield "fog"


def _watching(driver: Driver) -> Stops:
    for level, solvers in (
        ("hanoi-5", ["recursive"]),
        ("hanoi-four-pegs", ["shortest", "recursive"]),
        ("hanoi-twice", ["recursive"]),
        ("maze-doorman", ["backtrack", "flood"]),
        ("bishops", ["shortest", "backtrack", "naive"]),
        ("maze", ["backtrack", "flood", "shortest"]),
    ):
        driver.open(level)
        driver.key("L")
        scene = driver.app.scene
        assert isinstance(scene, WatchScene)
        for solver in solvers:
            scene.use_solver(scene.game.puzzle.solvers[solver])
            driver.wait_until(lambda scene=scene: scene.playback.length)
            scene.jump_to((scene.playback.length or 0) * 2 // 5)
            driver.settle()
            yield f"lesson-{level}-{solver}"
            for view in "tree", "map", "stack":
                if scene.page().find(f"view-{view}"):
                    driver.press(f"view-{view}")
                    driver.settle()
                    yield from [f"{view}-{level}-{solver}"] * (view != "stack")
        driver.key("End")
        driver.settle()
        yield f"compared-{level}"
    driver.key("V")
    yield "speeds"
    driver.open("hanoi")
    driver.key("V", "Home", ".", "P")
    yield "take-over"
    game = driver.open("bishops").game
    moves = io.BytesIO(b"b1-c2\nc1-d2")
    driver.app.go(places.WatchList(game, MoveList(game.puzzle, moves)))
    driver.wait(1.5)
    yield "replay"
    driver.key("Esc", "T")
    driver.press("timeline")
    driver.settle()
    yield "temple"
    driver.key("L")
    yield "temple-lesson"
    driver.key("L", "P")
    yield "temple-map"
    driver.key("P", "G", *"2^64-1")
    yield "temple-number"
    driver.key("Enter")
    driver.wait(7)
    yield "doom"


def _programs(driver: Driver) -> Stops:
    driver.open("maze-rubble")
    driver.press("more", "program")
    yield "my-program"
    file = catalog.own_folder().with_name("homework for week three, second attempt.py")
    file.write_text(starter("maze").replace("print(", "str(").replace("0 <= r < height and", ""))
    driver.cabinet.host.confines_programs = lambda: False
    opening.open_file(driver.app.scene, file)
    yield "no-sandbox"
    driver.press("run")
    driver.wait_for_program()
    scene = driver.app.scene
    scene.playback.go_to(scene.playback.replay.last_step // 2)
    driver.wait(1)
    for view in "code", "stack", "tree", "printed":
        scene.views.panel.view = view
        driver.cabinet.page_changed()
        yield f"program-{view}"
    driver.key("F")
    yield "program-fault"
    for key, name in ("C", "cells"), ("I", "formats"), ("M", "more"):
        driver.key(key)
        yield f"program-{name}"
        driver.key("Esc")
    programs = driver.app.profile.programs
    for level in scene.level, scene.level, catalog.built_in("maze-key"):
        programs.keep(
            Subject.of(level),
            f"# Version {len(programs.versions(Subject.of(level)))}\n{starter('maze')}",
        )
    scene.open(VersionsSheet(programs, Subject.of(scene.level), "", print))
    yield "program-versions"
    driver.app.go(places.Title())
    driver.app.scene.open(backup.offer(driver.app.scene))
    yield "backup"
    driver.key("Esc")


def _course(driver: Driver) -> Stops:
    driver.app.go(places.Course())
    driver.send()
    driver.wait(1)
    yield "course"
    driver.key("A")
    yield "course-assignments"
    driver.key("Esc")
    for name in EXERCISES:
        scene = driver.exercise(name)
        yield f"exercise-{name}"
        for _hint in scene.task.hints:
            scene.hints.give_another()
    scene.open(scene.hints)
    yield "exercise-hints"
    scene = driver.exercise("smaller-tower")
    for name, lines in ("failed", (0, 1, 2)), ("passed", (4, 1, 2)):
        scene.dialogs.clear()
        scene.source.gaps.filled = list(lines)
        driver.key("R")
        driver.wait_for_program()
        driver.wait(7)
        yield f"exercise-{name}"
    driver.key("M")
    yield "exercise-more"
    opening.open_text(scene, "#assignment=maze-shortest")
    driver.send()
    driver.app.scene.dialogs.clear()
    yield "assignment"
    driver.key("N")
    yield "hand-in"
    driver.key("Esc")


def _marking(driver: Driver) -> Stops:
    driver.cabinet.host.computer = lambda: LocalComputer(is_confined=True)
    driver.app.go(places.MarkClass())
    driver.send()
    yield "mark"
    driver.press("way-on")
    yield "mark-choose"
    opening.open_text(driver.app.scene, "#mark=Week%203&task=Move%20it&play=hanoi-2&play=hanoi-3")
    driver.send()
    yield "mark-own"
    driver.press("rules")
    yield "mark-rules"
    driver.press("ok")
    folder = catalog.own_folder().with_name("hand-ins")
    folder.mkdir()
    programs = {
        "Ada.py": starter("hanoi"),
        "Bo with a very long name indeed.py": "1 / 0",
        "Cy.doc": "",
    }
    for name, text in programs.items():
        (folder / name).write_text(text)
    opening.open_file(driver.app.scene, folder)
    driver.frame()
    yield "mark-progress"
    driver.wait_for_marks()
    yield "mark-results"
    driver.app.go(places.Title())


def _forging(driver: Driver) -> Stops:
    driver.app.profile.add(Progress({}, [], ranks={"forge": 4}))
    driver.app.go(places.NewArcadeGame("forge", rank=2))
    yield "forge-rank"
    scene = driver.app.scene
    game = scene.game
    scene.steer = Autopilot(game, "expert").tick
    driver.wait_until(lambda: game.state.offer and scene.quenching, each=0.25)
    del scene.steer
    driver.wait(2)
    for first in range(0, len(Tool), 3):
        game.state.offer = list(Tool)[first : first + 3]
        driver.cabinet.page_changed()
        yield f"forge-tools-{first}"
    game.state.commission = len(COMMISSIONS) - 1
    driver.press("tool-1")
    driver.wait_until(lambda: scene.dialog)
    driver.read_the_sheet()
    yield "forge-won"


def _arcade(driver: Driver) -> Stops:
    def let_a_model_play(seconds: float) -> None:
        scene = driver.app.scene
        scene.steer = Autopilot(scene.game, "fair").tick
        driver.wait(seconds, 0.25)

    for name in "forge", "tide", "run":
        driver.cabinet.random.seed(3)
        driver.app.go(places.NewArcadeGame(name))
        driver.wait(1)
        yield f"{name}-start"
        let_a_model_play(31)
        yield name
        driver.key("P")
        yield f"{name}-pause"
        driver.press("leave", *["more"] * (name == "run"), name, "resume")
    driver.app.scene.game.state.seconds_left = 6
    driver.wait_until(lambda: driver.app.scene.game.round or driver.key("1"))
    yield "run-hurry"
    driver.wait_until(lambda: driver.app.scene.dialog)
    driver.read_the_sheet()
    yield "game-over"
    driver.key("I", "W", "W", "W")
    yield "initials"
    driver.key("Enter", "H")
    yield "scores"
    driver.key("F")
    yield "feats"
    driver.key("Esc")
    yield "title-continue"
    driver.app.go(places.NewArcadeGame("tide", 5, 9000))
    let_a_model_play(1)
    driver.press("pause", "leave", "tide")
    yield "which-game"
    yield from _forging(driver)
    driver.app.go(places.Daily(date(2026, 12, 21)))
    driver.settle()
    yield "daily"
    driver.app.scene.open(MonthSheet(Days(driver.app.scene, date(2026, 12, 21))))
    yield "daily-month"
    driver.key("Esc")
    driver.key("Esc", "D")
    driver.wait(2)
    yield "demo"


def tour(driver: Driver) -> Stops:
    """Yields each screen's name while it is showing."""
    driver.cabinet.host.site = "https://example.org/"
    for part in _menus, _playing, _watching, _programs, _course, _marking, _arcade, _journey:
        yield from part(driver)


def main(folder: str, size: str = "1920x1080", language: str = "en", *settings: str) -> None:
    width, height = map(int, size.split("x"))
    Path(folder).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        driver = Driver(Path(home), (width, height), language=language, real_size=True)
        for name in settings:
            driver.app.preferences.change(name, True)
        for number, name in enumerate(tour(driver)):
            driver.wait(0.3)
            driver.screenshot(Path(folder) / f"{number:02}-{name}.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
