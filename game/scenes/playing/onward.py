"""Where a win leads: to an ending, to the next level, or back to where the level was chosen."""

from game.formats import catalog
from game.formats.level import Level
from game.formats.pack import Pack
from game.i18n import _
from game.play import links
from game.saves.profile import Profile
from game.scenes import places
from game.scenes.levels.next_step import next_step


def finished_set(
    profile: Profile, level: Level, back: places.Back
) -> catalog.Chapter | Pack | None:
    """Return the level's pack or chapter, if every level of that has been won."""
    if isinstance(back, places.OpenPack):
        return back.pack if all(map(profile.record, back.pack.levels)) else None
    chapter = catalog.chapter_of(level)
    return chapter if chapter and profile.has_won_all(chapter.ids) else None


def way_on(profile: Profile, level: Level, back: places.Back) -> tuple[str, places.Place]:
    """Return the words for the button, and its place."""
    match back:
        case places.Daily():
            return _("Today"), back
        case places.Editor():
            return _("Back to the editor"), back
        case places.OpenPack(pack, int(index)) if index + 1 < len(pack.levels):
            following = places.Play(pack.levels[index + 1], places.OpenPack(pack, index + 1))
            return _("Next level"), following
        case places.OpenPack() | places.Levels(places.OWN):
            return _("Levels"), back
    if after := catalog.following(level):
        shelf = places.EXTRAS if after.id in catalog.extra_ids() else after.puzzle.name
        return _("Next level"), places.Play(after, places.Levels(shelf, after.id))
    return next_step(profile, "") if level.id else (_("Levels"), places.Levels(level.puzzle.name))


def address_of(link: links.LevelLink, back: places.Back) -> str:
    """A level in a pack has the pack in its address, so that a reload stays in it."""
    if isinstance(back, places.OpenPack) and back.near is not None:
        return links.address(links.PackLink(back.pack, back.near), link)
    return links.address(link)
