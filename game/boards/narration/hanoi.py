"""The towers in words."""

from game.boards.hanoi.board import HanoiBoard
from game.boards.narration.narrator import Narrator
from game.i18n import N_, _
from game.puzzles.hanoi.counting import Arrangement


def _disks_on(state: Arrangement, peg: str) -> list[str]:
    return [str(disk) for disk, its_peg in enumerate(state, 1) if its_peg == peg]


def _peg(state: Arrangement, peg: str) -> str:
    disks = ", ".join(_disks_on(state, peg))
    words = _("Peg {peg}, from the top: {disks}.") if disks else _("Peg {peg} is empty.")
    return words.format(peg=peg, disks=disks)


class HanoiNarrator(Narrator[HanoiBoard]):
    controls = N_("Press a peg’s letter to take its top disk, and another’s to put it down.")

    def position(self) -> str:
        puzzle = self.board.puzzle
        now = [_peg(self.board.state, peg) for peg in puzzle.pegs]
        goal = [puzzle.goal_line()]
        if puzzle.is_pattern:
            goal += [_peg(puzzle.finish, peg) for peg in puzzle.pegs]
        return " ".join([*now, _("Disk 1 is the smallest."), *goal, puzzle.twist()]).strip()

    def change(self, before: Arrangement) -> str:
        words = _("Disk {disk} from {source} to {target}.")
        pairs = enumerate(zip(before, self.board.state, strict=True), 1)
        return " ".join(
            words.format(disk=disk, source=source, target=target)
            for disk, (source, target) in pairs
            if source != target
        )

    def cursor(self) -> str:
        grip = self.board.grip
        if not (grip.aim and self.board.cabinet.hands.on_keyboard):
            return ""
        under = _peg(self.board.state, grip.aim)
        if not grip.source:
            return under
        held = _disks_on(self.board.state, grip.source)[: max(1, self.board.carried)]
        hand = _("In the hand, from {peg}: {disks}.").format(peg=grip.source, disks=", ".join(held))
        return hand if grip.aim == grip.source else f"{hand} {under}"
