"""A pen for worksheets: black on white, as SVG. Lengths are in the picture's own units."""

from collections.abc import Iterable, Sequence
from html import escape
from textwrap import wrap

Point = tuple[float, float]
WIDTH = 720  # A picture may be this wide.
GREY = "#888"
BLUE = "#1f6fd6"  # For a student’s route.
RED = "#e0202a"

_LETTER_WIDTH = 0.58  # In a wide font, a letter is this share of its size.
_TALLEST = 760
_LARGEST_CELL = 72
_LABELS = 30
_MARGIN = 36
_NOT_IN_XML = dict.fromkeys((0xFFFE, 0xFFFF), "?")


class Paper:
    def __init__(self) -> None:
        self.shapes: list[str] = []
        self.bottom = 0.0  # What has been drawn ends here.
        self.side = 1.0
        self._corner = (0.0, 0.0)  # A grid's cells begin here.

    def path(self, steps: str, fill: str = "none", line: float = 1.5, ink: str = "#000") -> None:
        style = f'fill="{fill}" stroke="{ink}" stroke-width="{line:g}" stroke-linejoin="round"'
        self.shapes.append(f'<path d="{steps}" {style}/>')

    def line(self, points: Iterable[Point], width: float, ink: str = "#000") -> None:
        self.path("M" + "L".join(f"{x:g} {y:g}" for x, y in points), line=width, ink=ink)

    def cross(self, middle: Point, size: float) -> None:
        x, y = middle
        arm = max(size, 12) / 2
        for down in arm, -arm:
            self.line([(x - arm, y - down), (x + arm, y + down)], arm / 2, RED)

    def box(
        self, middle: Point, size: Point, fill: str, radius: float = 0, line: float = 1.5
    ) -> None:
        x, y = middle
        width, height = size
        place = (
            f'x="{x - width / 2:g}" y="{y - height / 2:g}" width="{width:g}" height="{height:g}"'
        )
        style = f'rx="{radius:g}" fill="{fill}" stroke="#000" stroke-width="{line:g}"'
        self.shapes.append(f"<rect {place} {style}/>")

    def text(self, words: object, middle: Point, size: float, anchor: str = "middle") -> None:
        place = f'x="{middle[0]:g}" y="{middle[1] + size * 0.35:g}"'
        style = f'font-size="{size:g}" text-anchor="{anchor}"'
        self.shapes.append(f"<text {place} {style}>{escape(str(words), quote=False)}</text>")

    def paragraph(self, words: str, size: float) -> None:
        letters = int(WIDTH / size / _LETTER_WIDTH)
        for whole in words.splitlines():
            for line in wrap(whole, letters, break_on_hyphens=False) or [""]:
                self.text(line, (0, self.bottom + size * 0.7), size, "start")
                self.bottom += size * 1.4
        self.bottom += 10

    def grid(self, rows: Sequence[object], columns: Sequence[object]) -> None:
        """Rule a grid and label it. Of tiny rows and columns, only some get a label."""
        side = min((WIDTH - _LABELS) / len(columns), _TALLEST / len(rows), _LARGEST_CELL)
        self.side = side
        self._corner = (_LABELS, self.bottom + _LABELS)
        every = next(each for each in (1, 5, 10, 50, 100) if each * side >= 18)
        size = min(16, side * 0.6) if every == 1 else 10
        left, top = self._corner
        for index in range(0, len(rows), every):
            self.text(rows[index], (left - 5, self.middle(0, index)[1]), size, "end")
        for index in range(0, len(columns), every):
            self.text(columns[index], (self.middle(index, 0)[0], top - size), size)
        width = len(columns) * side
        height = len(rows) * side
        across = (f"M{left} {top + y * side:g}h{width:g}" for y in range(0, len(rows), every))
        down = (f"M{left + x * side:g} {top:g}v{height:g}" for x in range(0, len(columns), every))
        self.path("".join([*across, *down]), line=0.4, ink=GREY)
        self.box((left + width / 2, top + height / 2), (width, height), "none")
        self.bottom = top + height + 20

    def middle(self, column: float, row: float) -> Point:
        """Return the middle of a cell of the grid."""
        left, top = self._corner
        return left + (column + 0.5) * self.side, top + (row + 0.5) * self.side

    def as_svg(self) -> str:
        width = WIDTH + 2 * _MARGIN
        height = round(self.bottom) + 2 * _MARGIN
        page = f'width="{width}" height="{height}"'
        lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" {page} viewBox="0 0 {width} {height}">',
            f'<rect {page} fill="#fff"/>',
            f'<g transform="translate({_MARGIN} {_MARGIN})" font-family="sans-serif">',
            *self.shapes,
            "</g></svg>\n",
        ]
        return "\n".join(lines).translate(_NOT_IN_XML)

    def fill(self, runs: Iterable[tuple[int, int, int]], colour: str = "#000") -> None:
        """Fill cells of the grid. Each run is given as its column, its row and its length."""
        steps = "".join(f"M{column} {row}h{length}v1h-{length}z" for column, row, length in runs)
        left, top = self._corner
        place = f'transform="translate({left:g} {top:g}) scale({self.side:g})"'
        self.shapes.append(f'<path d="{steps}" fill="{colour}" {place}/>')
