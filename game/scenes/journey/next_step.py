"""There is always something to do: the path, then the extras, then missing stars, then Today."""

from game.formats import catalog
from game.formats.catalog import Chapter
from game.formats.level import Level
from game.i18n import _
from game.saves import journey
from game.saves.profile import Profile
from game.saves.unfinished import slot_of
from game.scenes import places


def play(level: Level) -> places.Play:
    """Back leads from a built-in level to where it stands."""
    is_extra = level.id in catalog.extra_ids()
    back = places.Levels(places.EXTRAS, level.id) if is_extra else places.Map(level.id)
    return places.Play(level, back)


def arrival(profile: Profile, chapter: Chapter) -> places.Map:
    waiting = journey.unsolved(profile, chapter)
    return places.Map(waiting[0] if waiting else chapter.ids[-1], is_arrival=True)


def next_step(profile: Profile, puzzle: str = "") -> tuple[str, places.Place]:
    """Return words for it, and the place. With no puzzle named, any will do."""
    if level := profile.next_level(puzzle):
        return level.name, places.Play(level)
    records = [(level, profile.record(level)) for level in catalog.campaign(puzzle)]
    for level, record in records:
        if not record:
            return _("Extra: {level}").format(level=level.name), places.Play(level)
    for level, record in records:
        if record and record.stars < 3:
            return _("Three stars: {level}").format(level=level.name), places.Play(level)
    return _("Today"), places.Daily()


def from_the_title(profile: Profile) -> tuple[str, places.Place]:
    """An ending, and any new place but the very first, are seen before the next level."""
    chapter = journey.reached(profile)
    if journey.ending_is_due(profile, chapter):
        return _(chapter.title), arrival(profile, chapter)
    if not (level := journey.level_in_hand(profile)):
        return next_step(profile)
    words = " · ".join((_(chapter.title), level.name))
    is_known = journey.restoration(profile, chapter).solved or slot_of(level) in profile.unfinished
    if is_known or chapter == catalog.chapters()[0]:
        return words, places.Play(level)
    return words, arrival(profile, chapter)


def after_chapter(profile: Profile, chapter: Chapter) -> places.Place:
    """Return the next place that waits for the player, or else the end of the whole path."""
    chapters = catalog.chapters()
    at = chapters.index(chapter)
    for each in chapters[at + 1 :] + chapters[: at + 1]:
        if journey.unsolved(profile, each):
            return arrival(profile, each)
    return places.Overview(chapter.place, is_finale=True)


def after_level(profile: Profile, level: Level, chapter: Chapter) -> tuple[str, places.Place]:
    if journey.ending_is_due(profile, chapter):
        return _("Continue"), arrival(profile, chapter)
    later = chapter.ids[chapter.ids.index(level.id) + 1 :]
    waiting = [each for each in journey.unsolved(profile, chapter) if each != level.id]
    if choices := [each for each in waiting if each in later] or waiting or later:
        return _("Next level"), play(catalog.built_in(choices[0]))
    return _("Onward"), after_chapter(profile, chapter)
