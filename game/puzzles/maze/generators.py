"""Mazes from seeds. Levels and saves rest on these giving the same maze in every release."""

from game.puzzles.maze.grid import OPEN, WALL, Grid
from game.work import Work

_MULTIPLIER = 134775813
_MASK = 2**32 - 1  # These two make Delphi's linear congruential generator.


class DelphiRandom:
    def __init__(self, seed: int) -> None:
        self._state = seed & _MASK

    def below(self, limit: int, count: int) -> list[int]:
        """Return the next `count` results of Delphi's `Random(limit)`."""
        state = self._state
        results = [(state := (state * _MULTIPLIER + 1) & _MASK) * limit >> 32 for _ in range(count)]
        self._state = state
        return results


def scatter(width: int, height: int, seed: int, walls: int) -> Work[Grid]:
    """Each cell is a wall by chance, `walls` times in a hundred; then both corners are opened."""
    random = DelphiRandom(seed)
    mark_of_roll = bytes(WALL if roll < walls else OPEN for roll in range(256))
    rows = []
    for y in range(height):
        rows.append(bytearray(random.below(100, width)).translate(mark_of_roll))
        if y % 8 == 7:
            yield y / height
    rows[0][0] = rows[-1][-1] = OPEN
    return Grid.of([bytes(row) for row in rows])


def corridors(width: int, height: int, seed: int) -> Work[Grid]:
    """A depth-first walk over the *rooms*, the cells whose column and row are both even.

    It digs to a random unvisited room next door and backs up when there is none, so there is
    exactly one route between any two cells.
    """
    random = DelphiRandom(seed)
    rows = [bytearray([WALL]) * width for _ in range(height)]
    rows[0][0] = OPEN
    path = [(0, 0)]
    dug = 0
    rooms = (width + 1) // 2 * ((height + 1) // 2)
    for step in range(2 * rooms - 1):
        x, y = path[-1]
        doors = [
            (to_x, to_y)
            for to_x, to_y in ((x + 2, y), (x, y + 2), (x - 2, y), (x, y - 2))
            if 0 <= to_x < width and 0 <= to_y < height and rows[to_y][to_x] == WALL
        ]
        if doors:
            to_x, to_y = doors[random.below(len(doors), 1)[0]]
            rows[to_y][to_x] = rows[(y + to_y) // 2][(x + to_x) // 2] = OPEN
            path.append((to_x, to_y))
            dug += 1
        else:
            path.pop()
        if step % 1024 == 1023:
            yield dug / rooms
    _fill_even_edges(rows)
    return Grid.of([bytes(row) for row in rows])


def _fill_even_edges(rows: list[bytearray]) -> None:
    """An even size leaves a last column or row with no rooms: give the rooms there alcoves."""
    even_width = len(rows[0]) % 2 == 0
    even_height = len(rows) % 2 == 0
    if even_width:
        for row in rows[::2]:
            row[-1] = OPEN
    if even_height:
        for x in range(0, len(rows[0]), 2):
            rows[-1][x] = OPEN
    if even_width and even_height:
        # The goal is reached from the north alone; a second way in would make a loop.
        rows[-1][-2] = WALL
        rows[-1][-1] = OPEN


def drawn(picture: str) -> Grid:
    marks = bytes.maketrans(b"#.SGKDM", bytes([WALL] + [OPEN] * 6))
    return Grid.of(picture.encode().translate(marks).split(b"/"))
