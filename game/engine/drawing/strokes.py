"""Repainting only what changed.

A frame is a list of *strokes*. Most are the same as in the frame before, and their pixels are
still on the surface. Where one has come or gone, all the strokes that touch that place are
painted again.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from operator import itemgetter
from typing import Any

from pygame import (
    BLEND_RGB_ADD,
    BLEND_RGB_MULT,
    Color,
    Rect,
    Surface,
)

Area = tuple[int, int, int, int]
# A stroke is where it may paint, whether it hides all under it there, a function that takes the
# surface first, and that function's other arguments.
Stroke = tuple[Area, bool, Callable[..., object], tuple[Any, ...]]
# A piece is a picture and its corner, and perhaps the part of it that shows.
Cutout = tuple[Surface, tuple[int, int]] | tuple[Surface, tuple[int, int], Area]

Frame = dict[Stroke, None]  # The topmost comes first. It is a dict, as that keeps each one's hash.
_NEAR = 80  # pixels
_SMALL = 20_000  # Painting so many pixels takes as long as beginning a patch.
_area_of = itemgetter(0)


def blit(surface: Surface, picture: Surface, at: tuple[int, int], version: Hashable) -> None:
    """`version` only tells apart the states of a picture that is drawn on."""
    surface.blit(picture, at)


def blend(surface: Surface, picture: Surface, at: tuple[int, int], alpha: int) -> None:
    # On a picture with no alpha channel, SDL takes twenty times as long over 255 as over 254.
    picture.set_alpha(min(alpha, 254))
    surface.blit(picture, at)
    picture.set_alpha(255 if picture.get_masks()[3] else None)


def brighten(surface: Surface, light: Surface, at: tuple[int, int]) -> None:
    area = surface.get_clip()
    extra = surface.subsurface(area).copy()
    extra.blit(light, (at[0] - area.x, at[1] - area.y), special_flags=BLEND_RGB_MULT)
    surface.blit(extra, area, special_flags=BLEND_RGB_ADD)


def tile(surface: Surface, strip: Surface) -> None:
    area = surface.get_clip()
    surface.fblits([(strip, (area.x, y)) for y in range(area.top, area.bottom, strip.height)])


def fill(surface: Surface, colour: str) -> None:
    surface.fill(colour)


def bars(surface: Surface, colour: str, areas: Sequence[Area]) -> None:
    paint = Color(colour)
    for index in surface.get_clip().collidelistall(areas):
        surface.fill(paint, areas[index])


def _without(frame: Frame, strokes: Iterable[Stroke]) -> list[Stroke]:
    rest = frame.copy()
    for stroke in strokes:
        del rest[stroke]
    return list(rest)


def _changes(before: Frame, now: Frame) -> list[Stroke]:
    """The strokes that have come, gone, or changed places with others."""
    earlier = set(before)
    later = set(now)
    gone = earlier - later
    come = later - earlier
    old = _without(before, gone)
    new = _without(now, come)
    moved = [one for one, other in zip(old, new, strict=True) if one != other] if old != new else []
    return [*gone, *come, *moved]


def _patches(changed: list[Rect]) -> list[Rect]:
    """Return rectangles that cover what changed. Two become one where that is less work."""
    patches: list[Rect] = []
    for area in sorted(changed, key=_size, reverse=True):
        if patches and patches[0].contains(area):
            continue
        own_cost = _size(area) + _SMALL
        for index in area.inflate(_NEAR, _NEAR).collidelistall(patches):
            near = patches[index]
            both = area.union(near)
            if both.w * both.h <= near.w * near.h + own_cost:
                patches[index] = both
                break
        else:
            patches.append(area)
    return patches


def _size(area: Rect) -> int:
    return area.w * area.h


def rim(outer: Rect, inner: Rect) -> list[Rect]:
    """Return what is left of a rectangle without one that lies in it."""
    sides = (
        Rect(outer.x, outer.y, outer.w, inner.y - outer.y),
        Rect(outer.x, inner.bottom, outer.w, outer.bottom - inner.bottom),
        Rect(outer.x, inner.y, inner.x - outer.x, inner.h),
        Rect(inner.right, inner.y, outer.right - inner.right, inner.h),
    )
    return list(filter(None, sides))


def _paint_within(surface: Surface, patch: Rect, strokes: Iterable[Stroke]) -> None:
    for area, _opaque, how, arguments in strokes:
        if clip := patch.clip(area):
            surface.set_clip(clip)
            how(surface, *arguments)
    surface.set_clip(None)


def paint(surface: Surface, strokes: Iterable[Stroke]) -> None:
    """All of them, the lowest first, over what is there."""
    _paint_within(surface, surface.get_rect(), strokes)


def repaint(
    surface: Surface, before: Frame, now: Frame, touched: Sequence[Rect] = ()
) -> list[Rect]:
    """Return the places that have been painted.

    The lowest stroke must be opaque and fill the surface, as a place may be painted twice.
    """
    changed = set(map(_area_of, _changes(before, now)))
    topmost_first = list(now)
    areas = list(map(Rect, map(_area_of, now)))
    patches = _patches([*filter(None, map(surface.get_rect().clip, [*changed, *touched]))])
    painted = patches[:]
    for patch in patches:  # It grows as they are split.
        showing = []
        for index in patch.collidelistall(areas):
            showing.append(topmost_first[index])
            if topmost_first[index][1]:
                hidden = patch.clip(areas[index])
                if hidden == patch or _size(hidden) > 4 * _SMALL:
                    patches += rim(patch, hidden) if hidden != patch else ()
                    patch = hidden
                    break
        _paint_within(surface, patch, reversed(showing))
    return painted
