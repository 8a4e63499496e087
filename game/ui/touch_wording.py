"""What a player with a finger reads in place of a message that speaks of a mouse or of keys."""

from game.i18n import N_

TOUCH_WORDING = {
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
    "Hold the button and lead the walker east, or use the arrow keys.": N_(
        "Lead the walker east with a finger, or swipe beside the maze to steer."
    ),
    "Run east. Click your thread to snap back along it.": N_(
        "Run east. Tap your thread to snap back along it."
    ),
    "Some mazes are sealed. Click your thread to run back along it.": N_(
        "Some mazes are sealed. Tap your thread to run back along it."
    ),
    "There is room. Click the crane to drop it now, for a bonus.": N_(
        "There is room. Tap the crane to drop it now, for a bonus."
    ),
}
