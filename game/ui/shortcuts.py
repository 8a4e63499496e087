"""The list of keys that F1 shows."""

from game.engine import keyboard
from game.engine.drawing.canvas import RIGHT
from game.engine.drawing.theme import CAPTION, DETAIL, GOLD
from game.engine.page import Page, Space, columns
from game.engine.widgets import Action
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
        "Ctrl+V": N_("Paste a code or a link"),
        "Ctrl+O": N_("Open a file"),
        "Ctrl+Q": N_("Quit"),
    },
    N_("Menus"): {
        "1 2 3 4 5 6": N_("Choose a card or a tab"),
        "C": N_("Campaign, or custom level"),
        "E": N_("Make a level"),
        "A": N_("Arcade"),
        "Y": N_("Today"),
        "H": N_("High scores"),
        "T": N_("The Temple"),
        "D": N_("Demo"),
        "PgUp PgDn": N_("Scroll, or turn the page"),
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
        "J": N_("Share"),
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
        "D ↓": N_("Slam"),
        "Space": N_("Snap back"),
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
_NOT_IN_A_KIOSK = (
    "O",
    "F11 Alt+Enter",
    "Ctrl+V",
    "Ctrl+O",
    "Ctrl+Q",
    "Ctrl+S",
    "Ctrl+C",
    "J",
    "K",
)
_COLUMNS = (0, 1), (2,), (3, 4, 5)  # This says which groups stand in each, where three fit.
_ROW = 33.5


class ShortcutsDialog(Sheet):
    focus = "done"
    width = 1700

    def __init__(self, *, kiosk: bool, can_quit: bool) -> None:
        hidden = _NOT_IN_A_KIOSK if kiosk else () if can_quit else ("Ctrl+Q",)
        self.heading = _("Keys")
        self.groups = [
            (heading, {chords: meaning for chords, meaning in keys.items() if chords not in hidden})
            for heading, keys in SHORTCUTS.items()
        ]

    def buttons(self) -> list[Action]:
        return [Action("done", _("Done"), self.close, "check", "F1", primary=True)]

    def add_body(self, page: Page, space: Space) -> None:
        layout = _COLUMNS if space.rest.w >= 1300 else [range(len(self.groups))]
        sides = [Space(each) for each in columns(space.rest, len(layout), 12)]
        for column, members in zip(sides, layout, strict=True):
            for member in members:
                self._add_group(page, column, *self.groups[member])
        space.top(max(column.rest.top for column in sides) - space.rest.top)

    @staticmethod
    def _add_group(page: Page, column: Space, heading: str, keys: dict[str, str]) -> None:
        left = column.rest.w * 0.38
        right = column.rest.w - left - 14
        page.label(
            Space(column.top(_ROW)).right(right), _(heading).upper(), CAPTION, page.theme.dim
        )
        style = DETAIL._replace(weight="Semibold")
        for chords, meaning in keys.items():
            spelt = "  ".join(map(keyboard.spelt, chords.split()))
            heights = (
                page.canvas.measure(spelt, style, left).y,
                page.canvas.measure(_(meaning), DETAIL, right).y,
            )
            row = Space(column.top(max(_ROW, max(heights) + 4)))
            page.label(row.left(left, 14), spelt, style, GOLD, RIGHT, wrap=True)
            page.label(row.rest, _(meaning), DETAIL, wrap=True)
