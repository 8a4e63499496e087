"""How far the player has come on the journey."""

from game.formats import catalog
from game.formats.catalog import Chapter, Restoration
from game.formats.level import Level
from game.saves.profile import Profile
from game.saves.saved import Progress
from game.saves.unfinished import slot_of


def _ending_topic(chapter: Chapter) -> str:
    return f"ending-{chapter.place}"


def restoration(profile: Profile, chapter: Chapter) -> Restoration:
    """A place has its ending only once the player has seen that happen."""
    stars = tuple(profile.stars_of([catalog.built_in(each)]) for each in chapter.ids)
    return Restoration(stars, all(stars) and _ending_topic(chapter) in profile.progress.shown)


def ending_is_due(profile: Profile, chapter: Chapter) -> bool:
    state = restoration(profile, chapter)
    return all(state.stars) and not state.has_ended


def note_ending(profile: Profile, chapter: Chapter) -> None:
    profile.add(Progress({}, [], shown=[_ending_topic(chapter)]))


def unsolved(profile: Profile, chapter: Chapter) -> list[str]:
    return [each for each in chapter.ids if not profile.has_won_all([each])]


def _is_reached(profile: Profile, level: Level, first_unsolved: Level) -> bool:
    chapter = catalog.chapter_of(level)
    assert chapter
    return first_unsolved.id in chapter.ids or restoration(profile, chapter).solved > 0


def level_in_hand(profile: Profile) -> Level | None:
    """Return the level of the path that was left unfinished last, or else the first unsolved.

    A look at a place further on, where nothing is solved yet, does not move the player there.
    """
    first = profile.next_level()
    if slot := profile.unfinished.latest():
        levels = map(catalog.built_in, catalog.path_ids(slot.rpartition("-")[0]))
        for level in levels:
            if slot_of(level) == slot and not profile.record(level):
                return level if first and _is_reached(profile, level, first) else first
    return first


def reached(profile: Profile, puzzle: str = "") -> Chapter:
    """Return where the player stands, on the whole path or on one puzzle's part of it."""
    chapters = [each for each in catalog.chapters() if puzzle in ("", each.puzzle)]
    level = profile.next_level(puzzle) if puzzle else level_in_hand(profile)
    if not (level and (chapter := catalog.chapter_of(level))):
        return (chapters or catalog.chapters())[-1]
    before = chapters[max(0, chapters.index(chapter) - 1)]
    has_missed_it = ending_is_due(profile, before) and not restoration(profile, chapter).solved
    return before if has_missed_it else chapter
