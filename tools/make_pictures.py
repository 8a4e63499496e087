"""Take the pictures in docs/images from the real game. The animation needs ImageMagick.

python -m tools.make_pictures
"""

import subprocess
import tempfile
from itertools import chain
from pathlib import Path

import pygame

from game.boards.landscapes.sprites import Framing
from game.boards.landscapes.vista import Vista
from game.formats import catalog
from game.formats.catalog import Restoration
from game.play.arcade.autopilot import Autopilot
from game.saves.profile import record_key
from game.saves.saved import Progress, Record
from game.scenes import places
from tools.driver import Driver

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
_SHOWS = ("forge", 3, 66), ("tide", 3, 24)  # each with its seed, and the second to start at
_RATE, _SECONDS = 15, 6


def stills(driver: Driver) -> None:
    def save(name: str) -> None:
        driver.wait(1)
        driver.screenshot(IMAGES / f"{name}.png")

    chapters = catalog.chapters()
    solved = [*chain(*(each.ids for each in chapters[:3])), *chapters[3].ids[:3]]
    records = {record_key(catalog.built_in(each)): Record(3, 1, 1) for each in solved}
    driver.app.profile.add(Progress(records, []))
    driver.app.go(places.Title())
    save("title")
    board = driver.open("hanoi-6").board
    for move in "A-B", "A-C", "B-C", "A-B", "C-A", "C-B", "A-B", "A-C", "B-C", "B-A", "C-A", "B-C":
        driver.drag(*board.gesture(move))
        driver.wait(1.3)
    driver.drag(*board.gesture("A-B"))
    start, end = board.gesture("A-C")
    driver.hold(start)
    driver.move((end.x - 30, end.y - 70))
    save("hanoi")
    start, end = driver.open("bishops").board.gesture("c1-d2")
    driver.click(start)
    driver.move(end)
    save("bishops")
    lesson = driver.watch("maze", lesson=True)
    driver.wait(1)
    lesson.jump_to(1330)
    lesson.panel.view = "tree"
    save("maze")
    scene = driver.open("hanoi:disks=4,goal=C")
    for move in "A-B", "A-C", "B-C", "A-B", "C-A", "C-B", "A-C", "C-A", "A-B", "A-C", "B-A":
        scene.try_move(move)
    for move, _state in list(scene.game.puzzle.best_line(scene.game.state)):
        scene.try_move(move)
    driver.wait_until(lambda: scene.dialog)
    driver.settle()
    if scene.payoff:
        driver.press("resize")
    save("positions")
    exercise = driver.exercise("smaller-tower")
    driver.press("line-4", "line-1", "line-2")
    driver.check()
    exercise.playback.go_to(exercise.playback.replay.last_step * 2 // 5)
    save("program")


def cover() -> None:
    """The site shows it while it loads, and chat programs show it beside a link."""
    chapter = catalog.chapters()[0]
    picture = pygame.Surface((1200, 630))
    restored = Restoration((3,) * len(chapter.ids), has_ended=True)
    room = pygame.Rect(0, 150, 1200, 440)
    for _slice in Vista(chapter, restored, Framing.within(room)).paint(picture):
        pass
    with tempfile.TemporaryDirectory() as folder:
        pygame.image.save(picture, f"{folder}/cover.png")
        target = IMAGES.parents[1] / "packaging/web/title.jpg"
        subprocess.run(
            ["convert", f"{folder}/cover.png", "-quality", "72", "-strip", target], check=True
        )


def animation(driver: Driver, folder: Path) -> None:
    for number, (name, seed, start) in enumerate(_SHOWS):
        driver.app.go(places.NewArcadeGame(name, seed))
        scene = driver.app.scene
        scene.steer = Autopilot(scene.game, "expert").tick
        driver.wait(start)
        for frame in range(_RATE * _SECONDS):
            driver.frame(elapsed=1 / _RATE)
            driver.screenshot(folder / f"{number}-{frame:03}.bmp")
    # Each game gets one palette, or its sky would flicker from frame to frame.
    shows = (["(", f"{folder}/{number}-*.bmp", "+remap", ")"] for number in range(len(_SHOWS)))
    command = ["convert", "-delay", f"1x{_RATE}", "+dither", *chain(*shows)]
    subprocess.run([*command, "-layers", "Optimize", IMAGES / "arcade.gif"], check=True)


if __name__ == "__main__":
    IMAGES.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        stills(Driver(Path(scratch), (1280, 720)))
        cover()
        animation(Driver(Path(scratch), (768, 432)), Path(scratch))
