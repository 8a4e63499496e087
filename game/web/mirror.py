"""Keeps the page's real elements in step with the canvas, for screen readers. See mirror.js."""

import json
from typing import Any

from game.engine.outline import OutlineItem, outline
from game.engine.page import Page
from game.i18n import _, language
from game.scenes.screen import Screen

_EVERY = 0.4  # Without input, the elements are renewed only every so many seconds.
_MOST_TEXTS_SAID = 13  # Of a dialog, as it opens. The rest are there to be read.


class PageMirror:
    def __init__(self, elements: Any, to_announce: list[str]) -> None:
        self._elements = elements
        self._to_announce = to_announce
        self._unmirrored: tuple[Screen, Page, object] | None = None  # With its top layer.
        self._mirrored_at = -_EVERY
        self._is_urgent = False
        self._layer: object = None
        self._news: list[str] = []
        self._cursor = "", ""  # A control's id, and what it last said.
        self._sent = ""

    def note_input(self) -> None:
        self._is_urgent = True

    def note_page(self, scene: Screen, page: Page) -> None:
        self._unmirrored = scene, page, scene.top_layer

    def catch_up(self, now: float) -> None:
        if not self._unmirrored:
            return
        scene, page, layer = self._unmirrored
        is_new = layer is not self._layer
        if not (is_new or self._is_urgent or now - self._mirrored_at >= _EVERY):
            return
        self._unmirrored = None
        self._is_urgent = False
        self._mirrored_at = now
        self._layer = layer
        is_dialog = layer is not scene
        if scene.is_real_time and not is_dialog:
            if is_new:
                self._say_that_it_needs_sight()
            return
        items = outline(page)
        texts = [each.name for each in items if not each.id]
        opening = _first_of(texts) if is_dialog else [page.title, page.introduction]
        happenings = dict.fromkeys([*self._to_announce, *self._fresh_news(scene, page)])
        news = [*(opening if is_new else ()), *happenings]
        title = page.title or next(iter(texts), _("More"))
        self._send(items, scene.top_layer.focus or "", title, news, is_dialog=is_dialog)

    def _fresh_news(self, scene: Screen, page: Page) -> list[str]:
        fresh = [each for each in page.news if each not in self._news]
        self._news = page.news
        focused = page.find(scene.top_layer.focus)
        cursor = (focused.id, focused.spoken_cursor()) if focused else ("", "")
        if cursor != self._cursor and cursor[0] == self._cursor[0]:
            fresh.append(cursor[1])
        self._cursor = cursor
        return fresh

    def _say_that_it_needs_sight(self) -> None:
        words = _(
            "This game runs against the clock, and cannot be played without sight. Esc pauses."
        )
        item = OutlineItem("game", "application", words, (0, 0, 1, 1), {})
        self._send([item], item.id, "", [], is_dialog=False)

    def _send(
        self, items: list[OutlineItem], focus: str, title: str, news: list[str], *, is_dialog: bool
    ) -> None:
        self._to_announce.clear()
        shown = {"items": items, "focus": focus, "title": title, "isDialog": is_dialog}
        if (text := json.dumps(shown | {"language": language()})) != self._sent:
            self._sent = text
            self._elements.show(text)
        if words := " ".join(_as_a_sentence(each) for each in news if each):
            self._elements.announce(words)


def _first_of(texts: list[str]) -> list[str]:
    if len(texts) <= _MOST_TEXTS_SAID:
        return texts
    return [*texts[:_MOST_TEXTS_SAID], _("There is more to read.")]


def _as_a_sentence(words: str) -> str:
    """A voice pauses only at a stop."""
    return words + "." if words[-1].isalnum() else words
