"""The list of keys that F1 shows."""

from game.engine import keyboard
from game.engine.drawing.canvas import RIGHT
from game.engine.drawing.theme import CAPTION, DETAIL, GOLD
from game.engine.page import Page, Space, columns
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.i18n import N_, _
from game.ui.dialogs import Sheet

# Keys are written as chords, with spaces between them.
SHORTCUTS = {
    N_("Everywhere"): {
        "Tab ← ↑ → ↓": N_("Move the focus"),
        "Enter Space": N_("Press"),
        "Esc": N_("Back"),
        "F1": N_("Keys"),
        "O": N_("Settings"),
        "F11 Alt+Enter": N_("Full screen"),
        "Ctrl+V": N_("Paste a level code"),
        "Ctrl+Q": N_("Quit"),
    },
    N_("Menus"): {
        "1 2 3 4": N_("Choose a card or a tab"),
        "C": N_("Campaign, or custom level"),
        "A": N_("Arcade"),
        "Y": N_("Daily"),
        "H": N_("High scores"),
        "T": N_("The Temple"),
        "D": N_("Demo"),
        "PgUp PgDn": N_("Turn the page"),
        "Ctrl+S": N_("Save as a file"),
    },
    N_("Playing"): {
        "← ↑ → ↓ Enter": N_("Walk, or choose and move"),
        "A B C D": N_("Pick a peg (or 1 to 4)"),
        "↓ ↑": N_("Carry more disks, or fewer"),
        "Ctrl+Z": N_("Undo"),
        "Ctrl+Y": N_("Redo"),
        "R": N_("Restart"),
        "H": N_("Hint"),
        "G": N_("Moves to go (counts as a hint)"),
        "V": N_("Solve"),
        "L": N_("Lesson"),
        "M": N_("More"),
        "Y": N_("Another like this"),
        "U": N_("Previous game"),
        "I": N_("Story and rules"),
        "+ -": N_("Disks, or zoom"),
        "E": N_("Result"),
        "Ctrl+C": N_("Copy the level code"),
        "K": N_("Copy my moves"),
    },
    N_("The Maze"): {
        "W A S D": N_("Walk"),
        "Backspace": N_("Run back to a fork"),
        "X": N_("No way through"),
        "N": N_("New maze"),
        "T": N_("Type a seed"),
        "F": N_("What can be reached?"),
    },
    N_("Arcade"): {
        "P": N_("Pause"),
        "D": N_("Drop"),
        "Space": N_("Snap back"),
        "H F N": N_("Peek, freeze, skip"),
    },
    N_("Watching a solver"): {
        "Space": N_("Pause"),
        ", PgUp": N_("Step back"),
        ". PgDn": N_("Step"),
        "Home": N_("First move"),
        "End": N_("Last move"),
        "G": N_("Go to move"),
        "V": N_("Speed"),
        "S": N_("Solver"),
        "L": N_("Lesson"),
        "T": N_("Stack, tree or table"),
        "P": N_("Let me play"),
    },
}
_NOT_IN_A_KIOSK = "O", "F11 Alt+Enter", "Ctrl+V", "Ctrl+Q", "Ctrl+S", "Ctrl+C", "K"
_COLUMNS = (0, 1), (2, 4), (3, 5)  # This says which groups stand in each.
_ROW = 33.5


class ShortcutsDialog(Sheet):
    focus = "done"

    def __init__(self, *, kiosk: bool) -> None:
        hidden = _NOT_IN_A_KIOSK if kiosk else ()
        self.groups = [
            (heading, {chords: meaning for chords, meaning in keys.items() if chords not in hidden})
            for heading, keys in SHORTCUTS.items()
        ]

    def build(self, page: Page) -> None:
        space = self.sheet(
            page, min(page.rect.w - 30, 1700), 24 * _ROW + BUTTON_HEIGHT + 20, _("Keys")
        )
        done = Action("done", _("Done"), self.close, "check", "F1", primary=True)
        page.buttons(space.bottom(BUTTON_HEIGHT, 20), [done])
        for column, members in zip(map(Space, columns(space.rest, 3, 12)), _COLUMNS, strict=True):
            for heading, keys in (self.groups[member] for member in members):
                row = Space(column.top(_ROW))
                row.left(row.rest.w * 0.38, 14)
                page.label(row.rest, _(heading).upper(), CAPTION, page.theme.dim)
                for chords, meaning in keys.items():
                    row = Space(column.top(_ROW))
                    spelt = "  ".join(map(keyboard.spelt, chords.split()))
                    page.label(
                        row.left(row.rest.w * 0.38, 14),
                        spelt,
                        DETAIL._replace(weight="Semibold"),
                        GOLD,
                        RIGHT,
                        wrap=True,
                    )
                    page.label(row.rest, _(meaning), DETAIL, wrap=True)
