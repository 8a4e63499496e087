"""What many screens offer: keys, settings, and the ways to bring things in and out."""

from functools import partial

from game.engine.widgets import Action
from game.i18n import _
from game.scenes import backup
from game.scenes.opening import choose_file, open_text
from game.scenes.screen import Screen
from game.scenes.settings import SettingsDialog
from game.ui.shortcuts import ShortcutsDialog, keys_on


def system(screen: Screen) -> list[Action]:
    kiosk = screen.profile.kiosk
    preferences = screen.context.preferences

    def show_keys() -> None:
        anywhere = [*bring_in(screen), *actions[1:], *window_keys(screen)]
        screen.open(ShortcutsDialog(keys_on(screen.page(), anywhere)))

    def show_settings() -> None:
        screen.open(SettingsDialog(preferences))

    actions = [Action("keys", _("Keys"), show_keys, "keyboard", "F1")]
    if not kiosk:
        actions.append(Action("settings", _("Settings"), show_settings, "settings", "O"))
    return actions


def toggle_fullscreen(screen: Screen) -> None:
    screen.context.preferences.change("fullscreen", not screen.cabinet.display.fullscreen)


def window_keys(screen: Screen) -> list[Action]:
    """A kiosk does not tell its visitors of these."""
    cabinet = screen.cabinet
    toggle = partial(toggle_fullscreen, screen)
    actions = [Action("fullscreen", _("Full screen"), toggle, chord="F11")]
    if cabinet.host.can_quit:
        actions.append(Action("quit", _("Quit"), cabinet.switch_off, chord="Ctrl+Q"))
    return [] if screen.profile.kiosk else actions


def bring_in(screen: Screen) -> list[Action]:
    def pasted(text: str) -> None:
        if text.strip():
            open_text(screen, text.strip())
        else:
            words = _("The clipboard is empty. Copy a level code such as hanoi:disks=5 first.")
            screen.context.toasts.answer(words)

    if screen.profile.kiosk:
        return []
    paste = partial(screen.cabinet.host.paste, pasted)
    return [
        Action("paste", _("Paste a code or a link"), paste, "paste", "Ctrl+V"),
        Action("open", _("Open a file"), partial(choose_file, screen), "folder", "Ctrl+O"),
    ]


def carry_progress(screen: Screen) -> list[Action]:
    bring_back = Action("import", _("Import progress"), partial(choose_file, screen), "folder")
    return [] if screen.profile.kiosk else [backup.export_action(screen), bring_back]
