"""There is always something to do: the path, then the extras, then missing stars, then making."""

from game.boards.forms import FORMS
from game.formats import catalog
from game.i18n import _
from game.saves.profile import Profile
from game.scenes import places


def next_step(profile: Profile, puzzle: str) -> tuple[str, places.Place]:
    """Return words for it, and the place. With no puzzle named, any will do."""
    if level := profile.next_level(puzzle):
        number = catalog.path_ids(level.puzzle.name).index(level.id) + 1
        return f"{number}. {level.name}", places.Play(level)
    records = [(level, profile.record(level)) for level in catalog.campaign(puzzle)]
    for level, record in records:
        if not record:
            return _("Extra: {level}").format(level=level.name), places.Play(level)
    for level, record in records:
        if record and record.stars < 3:
            return _("Three stars: {level}").format(level=level.name), places.Play(level)
    puzzle = puzzle or next(iter(FORMS))
    if puzzle in FORMS:
        return _("Make a level"), places.Editor(puzzle)
    return _("Today"), places.Daily()
