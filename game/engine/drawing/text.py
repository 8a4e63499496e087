"""Setting text in a box: wrapped, made a little smaller if it must be, and cut as a last resort."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import font_source_sans_pro
import fontpkg_ibm_plex_mono
import fontpkg_titan_one
import pygame
from pygame import Surface
from pygame.font import Font

from game import folders
from game.engine.drawing.theme import DISPLAY

LEADING = 1.24  # From one line to the next, in font sizes.
MONOSPACED = "Monospaced"  # Given in place of a weight.
_SHRINKING = 1.0, 0.93, 0.86, 0.8, 0.74, 0.68
# A level's title may be in a script that our font lacks; one of the system's may have it.
_FALLBACKS = (
    "segoeui microsoftyahei yugothic malgungothic nirmalaui leelawadeeui arialunicodems pingfangsc "
    "dejavusans notosanscjksc notosanscjkjp wenquanyimicrohei droidsansfallback notosansarabic "
    "notosanshebrew notosansdevanagari notosansthai freeserif unifont"
)
_UNRENDERABLE = re.compile("[\0\ud800-\udfff]")  # pygame raises on these.
_BREAK = re.compile(r" (?!\S{1,2}$)")  # An ending such as "C." does not get a line to itself.
# A counter changes in every frame, so its digits are put side by side as code is.
_NUMBER = re.compile("[0-9][0-9,.\xa0]{0,30}")
_LATIN_ENDS = "\u017f"
_NO_GLYPH = "\U0010fffd"


class Setting(NamedTuple):
    """A setting is how a text came out, in pixels."""

    lines: tuple[str, ...]
    file: str
    size: int
    width: int
    height: int
    cut: bool


@lru_cache(maxsize=48)
def _font(file: str, size: int) -> Font:
    return Font(folders.source(Path(file)), size)


@lru_cache(maxsize=1024)
def _has_glyph(file: str, char: str) -> bool:
    """Fonts do not say, but a missing glyph looks the same as one that no font has."""
    font = _font(file, 16)
    if not font.size(char)[0]:
        return True
    drawn, missing = (font.render(each, True, "white") for each in (char, _NO_GLYPH))
    return drawn.get_buffer().raw != missing.get_buffer().raw


@cache
def our_font(weight: str) -> Path:
    if weight == MONOSPACED:
        return Path(fontpkg_ibm_plex_mono.ROOT, "files", "IBMPlexMono-Regular.ttf")
    if weight == DISPLAY:
        return Path(fontpkg_titan_one.ROOT, "files", "TitanOne-Regular.ttf")
    return Path(font_source_sans_pro.font_directory, f"SourceSansPro-{weight}.ttf")


def our_font_files() -> list[Path]:
    return [our_font(weight) for weight in ("Regular", "Semibold", DISPLAY, MONOSPACED)]


def _file_for(text: str, weight: str) -> str:
    ours = str(our_font(weight))
    if text.isascii():
        return ours
    if weight == DISPLAY:  # It has few letters.
        has_all = all(_has_glyph(ours, char) for char in text if not char.isspace())
        return ours if has_all else _file_for(text, "Semibold")
    unusual = {char for char in text if char > _LATIN_ENDS and not char.isspace()}
    if all(_has_glyph(ours, char) for char in unusual):
        return ours
    files = [ours, *filter(None, map(pygame.font.match_font, _FALLBACKS.split()))]
    return max(files, key=lambda file: sum(_has_glyph(file, char) for char in text))


def _wrapped(text: str, font: Font, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        if font.size(paragraph)[0] <= width:
            lines.append(paragraph)
            continue
        line = ""
        for word in _BREAK.split(paragraph):
            if line and font.size(f"{line} {word}")[0] > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            # This may be a path, or a level code.
            while len(line) > 22 and font.size(line)[0] > width:
                head = _shortened(line, font, width, "") or line[0]
                lines.append(head)
                line = line[len(head) :]
        lines.append(line)
    return lines


def _shortened(line: str, font: Font, width: int, ending: str = "…") -> str:
    while line and font.size(line + ending)[0] > width:
        line = line[: len(line) * 15 // 16]
    return line + ending


@lru_cache(maxsize=1024)
def fit(
    text: str, weight: str, size: float, width: int, height: int, wrap: bool, least: int = 1
) -> Setting:
    """The text is never made smaller than `least` pixels."""
    text = _UNRENDERABLE.sub("?", text)
    file = _file_for(text, weight)
    if _NUMBER.fullmatch(text):
        pixels = max(1, least, round(size))
        if (widest := _lefts(text, file, pixels)[-1]) <= width and pixels <= height:
            return Setting((text,), file, pixels, widest, pixels, cut=False)
    for shrink in _SHRINKING:
        pixels = max(1, least, round(size * shrink))
        font = _font(file, pixels)
        lines = _wrapped(text, font, width) if wrap else [text]
        room = int((height - pixels) / (pixels * LEADING) + 1) if height >= pixels else 0
        widest = max(font.size(line)[0] for line in lines)
        if not (cut := len(lines) > room or widest > width):
            break
    if cut:
        kept = lines[: max(1, room)]
        lines = [
            _shortened(line, font, width)
            if font.size(line)[0] > width or index == len(kept) < len(lines)
            else line
            for index, line in enumerate(kept, 1)
        ]
        widest = max(font.size(line)[0] for line in lines)
    tall = round(pixels * (1 + LEADING * (len(lines) - 1)))
    return Setting(tuple(lines), file, pixels, widest, tall, cut)


@lru_cache(maxsize=256)
def set_code(line: str, size: int) -> Setting:
    """Set one line for `render_spans`."""
    line = _UNRENDERABLE.sub("?", line)
    file = _file_for(line, MONOSPACED)
    return Setting((line,), file, size, _lefts(line, file, size)[-1], size, cut=False)


@lru_cache(maxsize=64)
def _lefts(line: str, file: str, size: int) -> list[int]:
    """Return where each character of a line begins, and where the last one ends."""
    return list(accumulate(map(_advances(file, size).__getitem__, line), initial=0))


def render(setting: Setting, colour: str, align: float) -> Surface:
    """`align` is 0 for left, 0.5 for centred and 1 for right."""
    font = _font(setting.file, setting.size)
    pitch = round(setting.size * LEADING)
    if len(setting.lines) == 1 and _NUMBER.fullmatch(setting.lines[0]):
        return render_spans(setting, colour, ())
    if len(setting.lines) == 1:
        return font.render(setting.lines[0] if setting.width else " ", True, colour)
    lines = [
        font.render(line if font.size(line)[0] else " ", True, colour) for line in setting.lines
    ]
    block = Surface((setting.width, pitch * (len(lines) - 1) + lines[-1].height), pygame.SRCALPHA)
    for index, line in enumerate(lines):
        block.blit(line, ((setting.width - line.width) * align, index * pitch))
    return block


def render_spans(setting: Setting, colour: str, spans: Iterable[tuple[int, int, str]]) -> Surface:
    """Render a line of code, of which some stretches have colours of their own.

    A stack has new lines in every frame. Putting glyphs side by side is far quicker than shaping.
    """
    line = setting.lines[0]
    file = setting.file
    size = setting.size
    inks = [_glyphs(file, size, colour)] * len(line)
    for start, end, tint in spans:
        inks[start:end] = [_glyphs(file, size, tint)] * (end - start)
    picture = Surface((max(1, setting.width), _font(file, size).get_height()), pygame.SRCALPHA)
    placed = zip(line, inks, _lefts(line, file, size), strict=False)
    glyphs = [(ink[char], (left, 0)) for char, ink, left in placed if char != " "]
    picture.fblits(glyphs, pygame.BLEND_RGBA_MAX)  # On a clear picture, this is as good as a blend.
    return picture


class _Advances(dict[str, int]):
    """The widths of characters in one font, each measured when it is first asked for."""

    def __init__(self, file: str, size: int) -> None:
        self._font = _font(file, size)

    def __missing__(self, char: str) -> int:
        self[char] = self._font.size(char + "0")[0] - self._font.size("0")[0]
        return self[char]


class _Glyphs(dict[str, Surface]):
    """The pictures of characters in one font and colour, each made when it is first asked for."""

    def __init__(self, file: str, size: int, colour: str) -> None:
        self._font = _font(file, size)
        self._colour = colour

    def __missing__(self, char: str) -> Surface:
        shown = char if self._font.size(char)[0] else " "
        self[char] = self._font.render(shown, True, self._colour)
        return self[char]


_advances = lru_cache(maxsize=16)(_Advances)
_glyphs = lru_cache(maxsize=32)(_Glyphs)


def forget_fonts() -> None:
    _font.cache_clear()
    fit.cache_clear()
    _advances.cache_clear()
    _glyphs.cache_clear()
