"""What the page says by itself, when Python is not running. The site's build translates these."""

from game.i18n import N_

PAGE_TEXTS = {
    "loading": N_("Loading…"),
    "too_old": N_(
        "This browser cannot run the game: it is too old, or WebAssembly is turned off. "
        "Update it, or try another."
    ),
    "download": N_("The game could not be downloaded. Check your connection."),
    "fault": N_("The game hit a fault and had to stop. Your saved progress is kept."),
    "editor": N_("Your program. Ctrl+Enter runs it, and Esc leaves the editor."),
    "run": N_("Run"),
    "done": N_("Done"),
    "retry": N_("Try again"),
    "copy_by_hand": N_("Copy this:"),
    "paste_by_hand": N_("Paste here:"),
}
