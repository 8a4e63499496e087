"""Check: the student's own program, marked just as a teacher's `grade` would mark it."""

from game.classroom.computer import Computer, scratch_folder
from game.classroom.marking.assignment import Assignment
from game.classroom.marking.intake import hand_ins
from game.classroom.marking.marker import Marking
from game.classroom.marking.marks import Marks, Result
from game.work import Job, Work

_LONGEST_SHOWPIECE = 40  # moves


class Check:
    def __init__(self, computer: Computer, task: Assignment, name: str, text: str) -> None:
        # They come one by one, and may yet change: a pattern shows only across all of them.
        self.results: list[Result | None] = [None] * len(task.levels)
        self.marks: Marks | None = None
        self.job = Job(self._marking(computer, task, name, text))

    def _marking(self, computer: Computer, task: Assignment, name: str, text: str) -> Work[None]:
        with scratch_folder() as scratch:
            (scratch / name).write_bytes(text.encode(errors="replace"))
            own = hand_ins.of_programs([str(scratch / name)], scratch)
            marking = Marking(task, computer, scratch)
            (self.marks,) = yield from marking.mark(own, self.results.__setitem__)
        self.results[:] = self.marks.results

    @property
    def is_passed(self) -> bool:
        return self.marks is not None and self.marks.first_failure is None

    def level_to_show(self, present: int | None) -> int | None:
        """Return the level that tells the student most, or None until that is known.

        The `present` one is what they have chosen, and stays while it fails.
        """
        if self.is_passed:
            return self._showpiece()
        failed = []
        for index in [*([] if present is None else [present]), *range(len(self.results))]:
            if (result := self.results[index]) is None:
                return None
            if not result.passed:
                failed.append(index)
                if not result.is_forfeited:
                    return index
        return next(iter(failed), None)

    def _showpiece(self) -> int:
        lengths = {at: result.length or 0 for at, result in enumerate(self.results) if result}
        short = [at for at, length in lengths.items() if length <= _LONGEST_SHOWPIECE]
        return max(short, key=lengths.__getitem__, default=0)
