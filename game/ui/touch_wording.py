"""What a player with a finger reads in place of a message that speaks of a mouse or of keys."""

from game.i18n import N_

TOUCH_WORDING = {
    "Drag lines into the gaps, or click them. Some are wrong.": N_(
        "Drag lines into the gaps, or tap them. Some are wrong."
    ),
    "Type in the code, and press Check or Ctrl+Enter.": N_("Type in the code, and press Check."),
    "Drag a disk that has others on it, or press ↓. Only the largest cannot carry.": N_(
        "Drag a disk that has others on it. Only the largest cannot carry."
    ),
    "Click a line to run to it.": N_("Tap a line to run to it."),
    "Type in the code, or click a line’s number to run to it.": N_(
        "Type in the code, or tap a line’s number to run to it."
    ),
    "A dead end! Click your thread, or press Space, to snap back.": N_(
        "A dead end! Tap your thread to snap back."
    ),
    "Click a call to go back to it.": N_("Tap a call to go back to it."),
    "Demo: click anywhere for the menu": N_("Demo: tap anywhere for the menu"),
    "Drag a bishop along a diagonal, or click it and then a square with a dot.": N_(
        "Drag a bishop along a diagonal, or tap it and then a square with a dot."
    ),
    "Drag a disk and toss it to a peg, or click one peg and then another.": N_(
        "Drag a disk and toss it to a peg, or tap one peg and then another."
    ),
    "Drag any disk to a peg, or click it to send it to the next.": N_(
        "Drag any disk to a peg, or tap it to send it to the next."
    ),
    "Drag the walker along, click a cell in its row or column, or use the arrow keys.": N_(
        "Lead the walker with your finger, or tap a cell in its row or column."
    ),
    "Click where the walker should go, drag it along, or use the arrow keys.": N_(
        "Tap where the walker should go, or lead it with your finger."
    ),
    "In a dead end, click your thread to run back along it.": N_(
        "In a dead end, tap your thread to run back along it."
    ),
    "Click the hot disk to slam it down. The time that you save goes to the next.": N_(
        "Tap the hot disk to slam it down. The time that you save goes to the next."
    ),
}
