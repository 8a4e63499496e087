"""In a real X window, under a window manager, with a real pointer and real keyboard layouts."""

import os
import shutil
import signal
import subprocess
import sys
import time

import pygame
import pytest

from game.saves.profile import Profile
from tests.known import HANOI_3

MISSING = [
    name for name in ("Xvfb", "openbox", "xdotool", "setxkbmap", "wmctrl") if not shutil.which(name)
]
pytestmark = pytest.mark.skipif(
    bool(MISSING) and not os.environ.get("BACKTRACK_REQUIRE_X"), reason=f"needs {MISSING}"
)
PEGS = {"A": 450, "B": 960, "C": 1470}


def eventually(happened):
    deadline = time.monotonic() + 60
    while not (result := happened()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return result


@pytest.fixture
def spawn():
    processes = []

    def spawn(*command, **options):
        processes.append(subprocess.Popen(command, **options))
        return processes[-1]

    yield spawn
    for process in reversed(processes):
        process.terminate()
        process.communicate()


class Desktop:
    def __init__(self, spawn):
        screen = "-screen", "0", "1920x1080x24"
        server = spawn("Xvfb", "-displayfd", "1", *screen, "-noreset", stdout=subprocess.PIPE)
        self._spawn = spawn
        self._env = os.environ | {"DISPLAY": f":{int(server.stdout.readline())}"}
        self._env |= {"SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        spawn("openbox", env=self._env)
        eventually(lambda: self.do("xdotool get_num_desktops"))

    def do(self, line):
        return subprocess.run(line.split(), env=self._env, capture_output=True, text=True).stdout

    def geometry(self):
        return self.do("xdotool getactivewindow getwindowgeometry")

    def start(self, *arguments):
        game = self._spawn(sys.executable, "-m", "game", *arguments, env=self._env)
        eventually(self.geometry)
        time.sleep(1.5)  # going full-screen ends with a false loss of focus
        return game


@pytest.fixture
def desktop(spawn):
    return Desktop(spawn)


def journal(home):
    unfinished = Profile.in_folder(home).unfinished
    return (slot := unfinished.latest()) and unfinished.get(slot).journal


def test_winning_hanoi(desktop, home, tmp_path):
    game = desktop.start("play", "hanoi", "--screenshot", tmp_path / "end.png")
    desktop.do("xdotool mousemove 450 700 mousedown 1 mousemove 960 300 click 3 mouseup 1")
    for move in HANOI_3:
        source, target = PEGS[move[0]], PEGS[move[2]]
        desktop.do(f"xdotool mousemove {source} 700 mousedown 1 sleep 0.05")
        desktop.do(f"xdotool mousemove {target} 300 sleep 0.05 mouseup 1")
    record = eventually(lambda: Profile.in_folder(home).progress.records.get("hanoi"))
    assert (record.stars, record.moves) == (3, 7)  # the right click put the first disk back
    desktop.do("xdotool key ctrl+q")
    assert game.wait(60) == 0
    assert pygame.image.load(tmp_path / "end.png").size == (1920, 1080)


# X key codes name places on the keyboard, whatever is printed there.
Q, W, A, S, D, Z, C, ONE, TWO, SIX, COMMA, P = 24, 25, 38, 39, 40, 52, 54, 10, 11, 15, 59, 33
CTRL, SHIFT, RIGHT_ALT, ENTER, HOME, V, NUM_LOCK, PAD_1, PAD_3 = (
    37,
    50,
    108,
    36,
    110,
    55,
    77,
    87,
    89,
)
FIELD = "maze:width=5,height=5,walls=0"


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("layout", "level", "keys", "moves"),
    [
        ("us", "hanoi", [PAD_1, PAD_3, NUM_LOCK, PAD_3, PAD_1], ["A-C", "C-A"]),
        ("ru", "hanoi", [A, C, f"{CTRL}+{Z}"], ["A-C", "undo"]),
        ("gr", FIELD, [D, S, A, W], list("ESWN")),
        ("fr", FIELD, [D, S, A, W], list("ESWN")),
        # Two disks with "-", then the solver's first move with ".", then 1 and 3.
        (
            "fr",
            "hanoi",
            [SIX, None, V, HOME, f"{SHIFT}+{COMMA}", P, P, ONE, TWO + 1],
            ["A-B", "A-C"],
        ),
    ],
)
def test_keyboard_layouts(desktop, home, layout, level, keys, moves):
    desktop.do(f"setxkbmap {layout}")
    game = desktop.start("play", level, "--windowed", "800x600")
    for key in keys:
        desktop.do(f"xdotool key {key} sleep 0.15" if key else "xdotool sleep 1")
    desktop.do(f"xdotool key {CTRL}+{A if layout == 'fr' else Q}")
    assert game.wait(20) == 0
    assert journal(home) == moves


@pytest.mark.thorough
@pytest.mark.parametrize("layout", ["us", "pl"])
def test_a_maximised_window_comes_back_maximised(desktop, layout):
    desktop.do(f"setxkbmap {layout}")
    desktop.start("--windowed", "800x600")
    small = desktop.geometry()
    desktop.do("wmctrl -r :ACTIVE: -b add,maximized_vert,maximized_horz")
    eventually(lambda: "1920x" in desktop.geometry())
    time.sleep(0.5)
    maximised = desktop.geometry()
    desktop.do(f"xdotool key {RIGHT_ALT}+{ENTER}")
    eventually(lambda: "1920x1080" in desktop.geometry())
    desktop.do("xdotool sleep 0.5 key F11 sleep 1")
    eventually(lambda: desktop.geometry() == maximised)
    desktop.do("wmctrl -r :ACTIVE: -b remove,maximized_vert,maximized_horz")
    eventually(lambda: desktop.geometry().split()[-1] == small.split()[-1])


def test_a_hang_up_saves(desktop, home):
    game = desktop.start("play", "hanoi", "--windowed", "800x600")
    desktop.do("xdotool key a c sleep 0.2")
    game.send_signal(signal.SIGHUP)
    assert (game.wait(20), journal(home)) == (0, ["A-C"])


def test_a_hang_up_that_is_ignored_as_under_nohup_stays_ignored(desktop, home):
    usual = signal.signal(signal.SIGHUP, signal.SIG_IGN)  # A child inherits this.
    game = desktop.start("play", "hanoi", "--windowed", "800x600")
    signal.signal(signal.SIGHUP, usual)
    game.send_signal(signal.SIGHUP)
    desktop.do("xdotool sleep 0.3 key a c sleep 0.2")
    game.terminate()
    assert (game.wait(20), journal(home)) == (0, ["A-C"])
