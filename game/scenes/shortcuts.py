"""The list of keys that F1 shows."""

from game.engine import keyboard
from game.engine.canvas import RIGHT
from game.engine.page import Page, Space, columns
from game.engine.theme import CAPTION, DETAIL, GOLD
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.i18n import N_, _
from game.scenes.dialogs import Sheet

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
        "1 2 3 4": N_("Choose a puzzle"),
        "C": N_("Campaign, or custom level"),
        "A H": N_("Arcade run, high scores"),
        "T D": N_("The Temple, demo"),
        "PgUp PgDn": N_("Turn the page"),
        "Ctrl+S": N_("Save as a file"),
    },
    N_("Playing"): {
        "← ↑ → ↓ Enter": N_("Walk, or choose and move"),
        "A B C D": N_("Pick a peg (or 1 to 4)"),
        "Ctrl+Z Ctrl+Y": N_("Undo, redo"),
        "R": N_("Restart"),
        "H G": N_("Hint, moves to go"),
        "S L": N_("Solve, lesson"),
        "M I": N_("More, story and rules"),
        "+ -": N_("Disks, or zoom"),
        "W": N_("No way through"),
        "N T": N_("New maze, type a seed"),
        "F": N_("What can be reached?"),
        "E": N_("Result"),
        "P": N_("Pause an arcade run"),
        "Ctrl+C": N_("Copy the level code"),
    },
    N_("Watching a solver"): {
        "Space": N_("Pause"),
        ", .": N_("Step back, step"),
        "Home End": N_("First move, last move"),
        "G": N_("Go to move"),
        "V S": N_("Speed, solver"),
        "L": N_("Lesson"),
        "P": N_("Let me play"),
    },
}
_COLUMNS = (0, 1), (2,), (3,)  # which groups stand in each
_ROW = 44


class ShortcutsDialog(Sheet):
    focus = "done"

    def build(self, page: Page) -> None:
        space = self.sheet(
            page, min(page.rect.w - 30, 1700), 16 * _ROW + BUTTON_HEIGHT + 20, _("Keys")
        )
        done = Action("done", _("Done"), self.close, "check", "F1", primary=True)
        page.buttons(space.bottom(BUTTON_HEIGHT, 20), [done])
        groups = list(SHORTCUTS.items())
        for column, members in zip(map(Space, columns(space.rest, 3, 12)), _COLUMNS, strict=True):
            for heading, keys in (groups[member] for member in members):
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
