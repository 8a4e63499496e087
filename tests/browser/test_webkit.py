"""The site in WebKitGTK, which has Safari's engine: a win, a reload, a copy and a program."""

import json
import os
import shutil
import subprocess
import time
from pathlib import Path

import pytest
from selenium.webdriver import ActionChains, Keys, WebKitGTK, WebKitGTKOptions, WebKitGTKService

from tests import programs
from tests.known import HANOI_3


@pytest.fixture
def display():
    reading, writing = os.pipe()
    command = ["Xvfb", "-displayfd", str(writing), "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, pass_fds=[writing]) as xvfb, os.fdopen(reading) as number:
        os.close(writing)
        yield f":{number.readline().strip()}"
        xvfb.terminate()


class WebKitTab:
    def __init__(self, driver):
        self.driver = driver

    def script(self, code, *arguments):
        return self.driver.execute_script(code, *arguments)

    def wait_for(self, test):
        deadline = time.monotonic() + 120
        while not test():
            assert time.monotonic() < deadline
            assert self.script("return retry.hidden"), self.script("return cover.innerText")
            time.sleep(0.1)

    def started(self):
        self.wait_for(lambda: self.script("return performance.getEntriesByName('first frame')[0]"))
        self.script("backtrack.python.globals.set('app', backtrack.game.app)")
        self.until("type(app.scene.dialog).__name__ != 'Waiting'")

    def ask(self, expression):
        code = f"import json; json.dumps({expression})"
        return json.loads(self.script("return backtrack.python.runPython(arguments[0])", code))

    def until(self, expression):
        self.wait_for(lambda: self.ask(f"bool({expression})"))

    def keys(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def with_control(self, key):
        chain = ActionChains(self.driver).key_down(Keys.CONTROL).send_keys(key)
        chain.key_up(Keys.CONTROL).perform()

    def click(self, point):
        scale = "app.cabinet.canvas.scale / app.cabinet.canvas.density"
        chain = ActionChains(self.driver)
        pointer = chain.w3c_actions.pointer_action
        pointer.move_to_location(*self.ask(f"[round(each * {scale}) for each in {point}]")).click()
        chain.perform()

    def answer(self):
        """Wait for the toast that says how a copy went."""
        self.until("app.toasts._answer")
        return self.ask("[app.toasts._answer, setattr(app.toasts, '_answer', '')]")[0]


@pytest.fixture
def webkit(display, tmp_path):
    options = WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    environment = os.environ | {"DISPLAY": display, "HOME": str(tmp_path), "LANGUAGE": "en"}
    service = WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    with WebKitGTK(options, service) as driver:
        yield WebKitTab(driver)


def test_a_win_a_copy_a_reload_and_a_program(webkit, server):
    webkit.driver.get(server.address + "#play=hanoi-3")
    webkit.started()
    for move in HANOI_3:
        webkit.click(f"app.scene.board.gesture({move!r})[0]")
        time.sleep(0.1)
        webkit.click(f"app.scene.board.gesture({move!r})[1]")
        time.sleep(0.1)
    webkit.until("app.scene.dialog and not app.scene.deaf")
    webkit.click("app.scene.page().find('pass-on').rect.center")
    webkit.until("app.scene.page().find('copy-moves') is not None")
    webkit.click("app.scene.page().find('copy-moves').rect.center")
    assert webkit.answer() == "Your moves are copied."
    webkit.keys("k")
    assert webkit.answer() == "Your moves are copied."

    webkit.driver.refresh()
    webkit.started()
    assert webkit.ask("app.profile.stars()") == 3

    webkit.script("location.hash = '#write=hanoi-3'")
    has_run = "getattr(app.scene, 'playback', None) and not app.scene.runs.is_running"
    webkit.until(has_run)
    webkit.wait_for(lambda: webkit.script("return !editor.hidden"))
    webkit.driver.find_element("class name", "cm-content").click()
    webkit.with_control("a")
    webkit.with_control("v")
    webkit.until("app.scene.is_stale")
    assert webkit.script("return backtrack.editor.text()").split() == ["#", "hanoi", *HANOI_3]
    webkit.script("backtrack.editor.replace(arguments[0])", programs.TOWER)
    webkit.with_control(Keys.RETURN)
    webkit.until(f"not app.scene.is_stale and {has_run}")
    assert webkit.ask("app.scene.playback.replay.verdict.moves") == HANOI_3
