"""The maze in words. In fog, it tells only of what lies beside the walker."""

from collections.abc import Iterable, Iterator

from game.boards.maze.board import MazeBoard
from game.boards.narration.narrator import Narrator
from game.boards.puzzle_board import IDEA
from game.i18n import N_, _
from game.puzzles.maze.grid import RED, WALL, YELLOW, Cell
from game.puzzles.maze.hunt import HuntPosition, HuntRules

_LARGEST_READ_OUT = 25  # The walls of a maze with longer sides are too many to listen to.
_WAYS = {"N": N_("north"), "E": N_("east"), "S": N_("south"), "W": N_("west")}


class MazeNarrator(Narrator[MazeBoard]):
    controls = N_("The arrows walk, and Backspace runs back to the last fork.")

    def _place(self, cell: Cell) -> str:
        column, row = self.board.grid.place(cell)
        return _("row {row}, column {column}").format(row=row, column=column)

    def _at(self, words: str, cells: Iterable[Cell]) -> list[str]:
        return [words.format(place=self._place(cell)) for cell in cells]

    def _ways_on(self) -> Iterator[str]:
        board = self.board
        for move, name in _WAYS.items():
            cell = board.cell + board.grid.offsets[move]
            if board.grid.marks[cell] == WALL:
                continue
            if cell == board.puzzle.goal:
                yield _("{way} to the star").format(way=_(name))
            elif board.marks[cell] & (YELLOW | RED):
                yield _("{way}, walked").format(way=_(name))
            else:
                yield _(name)

    def _walker(self) -> list[str]:
        ways = "; ".join(self._ways_on())
        where = self._at(_("You are at {place}."), [self.board.cell])
        return [_("Open: {ways}.").format(ways=ways), *where] if ways else where

    def _hunt(self, *, with_things: bool) -> list[str]:
        puzzle = self.board.puzzle
        if not isinstance(puzzle, HuntRules):
            return []
        now = HuntPosition.of(self.board.state)
        parts = self._at(_("The Minotaur is at {place}."), filter(None, [now.minotaur]))
        if puzzle.key_bits:
            parts.append(_("Keys in hand: {n}.").format(n=now.keys_in_hand))
        if with_things:
            keys = (cell for cell, bit in puzzle.key_bits.items() if not now.taken & bit)
            doors = (cell for cell, bit in puzzle.door_bits.items() if not now.opened & bit)
            parts += self._at(_("A key is at {place}."), keys)
            parts += self._at(_("A shut door is at {place}."), doors)
        return parts

    def _walls(self) -> Iterator[str]:
        grid = self.board.grid
        for row in range(grid.height):
            cells = (grid.marks[grid.cell(column, row)] for column in range(grid.width))
            if walls := [str(column) for column, mark in enumerate(cells) if mark == WALL]:
                words = _("Row {row} has walls in columns {columns}.")
                yield words.format(row=row, columns=", ".join(walls))

    def position(self) -> str:
        puzzle = self.board.puzzle
        size = _("Rows: {rows}. Columns: {columns}. They count from 0, in the north-west.")
        parts = [*self._walker(), *self._at(_("The star is at {place}."), [puzzle.goal])]
        parts += self._hunt(with_things=True)
        parts.append(size.format(rows=puzzle.height, columns=puzzle.width))
        if not puzzle.fog and max(puzzle.width, puzzle.height) <= _LARGEST_READ_OUT:
            parts += self._walls()
        return " ".join(parts)

    def change(self, before: object) -> str:
        return " ".join([*self._walker(), *self._hunt(with_things=False)])

    def hint(self) -> str:
        hint = self.board.hint
        if not hint or self.board.hint_shown != IDEA or hint.focus is None:
            return ""
        return _("The ring is at {place}.").format(place=self._place(hint.focus))
