"""The browser's way in. The page makes a `WebGame`, and calls its `step` for each frame."""

import json
import os
import time
from contextlib import suppress
from random import Random
from typing import Any

import pygame
from pygame import Event

from game.engine.cabinet import Cabinet
from game.engine.host import Sent
from game.engine.loop import FRAME, work_budget
from game.i18n import _
from game.saves.profile import Profile
from game.scenes import opening, places
from game.scenes.app import App
from game.ui.dialogs import Waiting
from game.web import events
from game.web.browser import Browser, WebAudio
from game.web.canvas import PageCanvas
from game.web.editor import PageEditor
from game.web.mirror import PageMirror
from game.web.storage import BrowserStorage

_WORK_SECONDS = 0.006  # Solvers and other sliced work get this much of a frame.
_BROWSERS_SHARE = 0.005  # It needs so many seconds of each frame for itself.


class WebGame:
    def __init__(self, page: Any, link: str) -> None:
        os.environ.pop("LANG", None)  # The browser has a whole list of languages.
        self._storage = BrowserStorage(page.storage)
        self._storage.catch_up()
        self.canvas = PageCanvas(page.frames, page.services)
        self._browser = Browser(page, self._storage)
        self._browser.editor = PageEditor(page.editor)
        self._mirror = PageMirror(page.mirror, self._browser.to_announce)
        self._pointers = events.Pointers()
        cabinet = Cabinet(self.canvas, WebAudio(page.sound), self._browser, Random())
        cabinet.hands.by_touch = page.services.hasFinger
        self.app = App(cabinet, Profile(self._storage))
        self.app.begin(places.Title())
        if page.storage.isRefused:
            self.app.toasts.add(
                _("This browser keeps no saves for this page. To keep yours, use Export progress.")
            )
        self._open_link(link)
        self._last_time: float | None = None
        self._frames_run = 0
        self._drew = False

    def _open_link(self, link: str) -> None:
        if link.strip("#"):
            opening.open_text(self.app.scene, link)

    def step(self, sent: str, now: float) -> bool:
        """Take the page's events, as JSON, and run a frame. Return whether another is wanted."""
        try:
            return self._step(json.loads(sent) if sent else [], now)
        except Exception:
            with suppress(Exception):  # The fault may well be in what is to be saved.
                self.app.save()
            raise

    def _step(self, sent: list[dict[str, Any]], now: float) -> bool:
        app = self.app
        began = time.perf_counter()
        self._frames_run += 1
        if self._frames_run == 3:  # The browser first paints the page after the second.
            app.warm_up()
        elapsed = 0.0 if self._last_time is None else max(0.0, now - self._last_time)
        self._last_time = max(now, self._last_time or 0.0)
        self._storage.catch_up()
        happenings = (event for each in sent for event in self._translated(each))
        drew = app.frame(happenings, elapsed, work_budget(_WORK_SECONDS))
        scene = app.scene
        if self._frames_run > 1 and not isinstance(scene.dialog, Waiting):
            self.canvas.turn_to(type(scene).__name__, is_real_time=scene.is_real_time)
        if drew and self._drew and not (scene.dialog or app.is_changing_screen):
            self.canvas.judge(elapsed, app.painting_seconds)
        self._drew = drew
        if drew and app.cabinet.page:
            self._mirror.note_page(scene, app.cabinet.page)
        if any(each["type"] in ("keydown", "activate") for each in sent):
            self._mirror.note_input()
        self._mirror.catch_up(now)
        if any(each["type"] == "hidden" for each in sent):
            app.save()
            self._last_time = None
        app.use_spare_time(work_budget(began + FRAME - _BROWSERS_SHARE - time.perf_counter()))
        return drew or app.cabinet.dirty or app.cabinet.hands.idle < 0.6

    def _translated(self, sent: dict[str, Any]) -> list[Event]:
        """Return the events that a desktop would send. What only a page has is done at once."""
        match sent["type"]:
            case "down" | "move" | "up" | "cancel":
                return self._pointers.events(sent, self.canvas.points)
            case "keydown" | "keyup" as kind:
                fields = {name: sent[name] for name in ("key", "code", "control", "shift")}
                return events.key_events(is_down=kind == "keydown", **fields)
            case "wheel":
                return [Event(pygame.MOUSEWHEEL, y=sent["notches"])]
            case "blur" | "hidden":
                self._pointers.forget()
                return [Event(pygame.WINDOWFOCUSLOST)]
            case "focus" | "visible":
                self.app.save()  # Another tab may have written, and a key may be about to follow.
                return [Event(pygame.WINDOWFOCUSGAINED)]
            case "file":
                return [Event(pygame.DROPFILE, file=sent["path"])]
            case "reach" | "activate" as kind:
                control = self.app.scene.give_focus(sent["id"])
                if kind == "activate" and control and control.role == "button":
                    return events.keystroke("Enter")
            case "too much":
                self.app.toasts.answer(_("That is too much: the limit is 20,000 files and 256 MB."))
            case "back":
                self._browser.place = None
                return events.keystroke("BrowserBack")
            case "link":
                self._browser.place = None
                self._open_link(sent["text"])
            case "paste":
                self._browser.pasted = sent["text"]
                self.app.on_chord("Ctrl+V")
                self._browser.pasted = None
            case "clipboard":
                self._browser.wants_clipboard(sent["text"])
            case "sent":
                self._browser.wants_report(Sent[sent["outcome"]])
            case "fullscreen":
                self.canvas.fullscreen = sent["on"]
            case "resize":
                self.canvas.fit()
        self.app.cabinet.hands.idle = 0.0
        self.app.cabinet.page_changed()
        return []
