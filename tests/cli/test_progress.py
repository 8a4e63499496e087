"""A wait of more than half a second shows its progress, and can be cancelled."""

import io
import sys
import time
from argparse import Namespace

import pytest

from game.cli import launch, progress
from game.formats.inputs import BadInput
from game.scenes.playing.play import PlayScene
from game.scenes.title import TitleScene
from game.work import Job

SLOW_LEVEL = "bishops:width=6,height=7"


class Terminal(io.StringIO):
    def isatty(self):
        return True


def halfway_until(is_over):
    for _slice in range(5000):
        yield 0.5
        if is_over():
            break
        time.sleep(0.001)
    return "done"


def test_a_terminal_sees_the_progress_and_then_a_clean_line(monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE", 0.01)
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    assert progress.wait_for(halfway_until(lambda: "50%" in terminal.getvalue())) == "done"
    *_earlier, shown, wiped, rest = terminal.getvalue().split("\r")
    assert shown.endswith("50%. Ctrl+C cancels.")
    assert (wiped, rest) == (" " * len(shown), "")


def test_a_pipe_sees_none(monkeypatch, capsys):
    monkeypatch.setattr(progress, "PATIENCE", 0.001)
    with progress.waiting():
        time.sleep(0.05)
    assert capsys.readouterr().err == ""


def begin_slowly(driver, **options):
    args = {"command": "play", "level": SLOW_LEVEL, "replay": None, "solver": None, "program": None}
    first = Job(launch._first_place(Namespace(**args | options), driver.app.profile))
    assert not first.advance(lambda: False)
    launch._begin(driver.app, first)


def test_a_slow_level_opens_in_the_window(driver):
    begin_slowly(driver)
    driver.wait_until(lambda: isinstance(driver.app.scene, PlayScene))
    assert driver.app.scene.game.puzzle.par == 32


def test_it_can_be_cancelled_there(driver):
    begin_slowly(driver)
    for _frame in range(6):
        driver.app.frame((), 0.1, lambda: False)
    assert "One moment" in driver.words()
    driver.key("Esc")
    driver.wait(1)
    assert isinstance(driver.app.scene, TitleScene)
    assert driver.app.scene.dialog is None


def test_bad_input_that_is_found_late_still_ends_the_command(driver):
    begin_slowly(driver, solver="nobody")
    with pytest.raises(BadInput, match="nobody"):
        driver.wait(60)
