"""Where a win leads: to an ending, to the next level, or back to where the level was chosen."""

from game.formats import catalog
from game.formats.level import Level
from game.formats.pack import Pack
from game.i18n import _
from game.play import links
from game.saves.profile import Profile
from game.scenes import places
from game.scenes.journey import next_step


def finished_pack(profile: Profile, back: places.Back) -> Pack | None:
    is_finished = isinstance(back, places.OpenPack) and all(map(profile.record, back.pack.levels))
    return back.pack if isinstance(back, places.OpenPack) and is_finished else None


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
    if chapter := catalog.chapter_of(level):
        return next_step.after_level(profile, level, chapter)
    extras = catalog.extra_ids()
    if level.id in extras[:-1]:
        following_extra = catalog.built_in(extras[extras.index(level.id) + 1])
        return _("Next level"), next_step.play(following_extra)
    return next_step.next_step(profile) if level.id else (_("Map"), places.Map())


def address_of(link: links.LevelLink, back: places.Back) -> str:
    """A level in a pack has the pack in its address, so that a reload stays in it."""
    if isinstance(back, places.OpenPack) and back.near is not None:
        return links.address(links.PackLink(back.pack, back.near), link)
    return links.address(link)
