"""A page as a screen reader needs it: its texts and controls in order, with roles and names."""

from typing import NamedTuple

from game.engine import keyboard
from game.engine.page import Page
from game.engine.widgets import Button, Card, Control, Description, Label, Slider
from game.i18n import _


class OutlineItem(NamedTuple):
    id: str  # Only a control has one.
    role: str
    name: str
    place: tuple[float, ...]  # Left, top, width and height, as shares of the page.
    states: dict[str, str]  # They have ARIA's names.


def _states(control: Control) -> dict[str, str]:
    states = {} if control.enabled else {"disabled": "true"}
    if isinstance(control, Slider):
        states["valuenow"] = str(round(100 * control.share))
    if isinstance(control, Card):
        action = control.action
        states |= {"pressed": "true"} if action.chosen else {}
        states |= {"description": action.note} if action.note else {}
    elif control.keys_help:
        keys = (
            " ".join(map(keyboard.spelt, chords.split())) + ": " + _(words) + "."
            for chords, words in control.keys_help
        )
        states["description"] = " ".join(keys)
    return states


def outline(page: Page) -> list[OutlineItem]:
    """What is written on a card is part of its name. What has no name is only a picture."""
    items: list[OutlineItem] = []
    cards: list[tuple[Control, int]] = []  # Each comes with the index of its item.
    for widget in page.widgets[page.live_from :]:
        sizes = page.rect.size * 2
        place = tuple(round(each / size, 3) for each, size in zip(widget.rect, sizes, strict=True))
        if isinstance(widget, Control):
            if widget.role == "button" and not isinstance(widget, Button):
                cards.append((widget, len(items)))
            if (name := widget.spoken_name()) or widget.role == "button":
                items.append(OutlineItem(widget.id, widget.role, name, place, _states(widget)))
        elif isinstance(widget, Label | Description) and widget.words != page.title:
            words = " ".join(widget.words.split())
            on = (at for card, at in cards[::-1] if card.rect.collidepoint(widget.rect.center))
            if (at := next(on, None)) is None:
                is_a_heading = isinstance(widget, Label) and widget.is_a_heading
                role = "heading" if is_a_heading and any(map(str.isalpha, words)) else "paragraph"
                items.append(OutlineItem("", role, words, place, {}))
            elif words not in items[at].name:
                items[at] = items[at]._replace(name=f"{items[at].name}, {words}".lstrip(", "))
    title = OutlineItem("", "heading", page.title, (0, 0, 1, 0.1), {"level": "1"})
    return [title, *items] if page.title else items
