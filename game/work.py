"""Long computations that can be done a slice at a time, so that the window never stalls.

A `Work[T]` is a generator that yields its progress, from 0 to 1, every few milliseconds and
returns a T. A text command calls `finish`; a scene holds a `Job` and advances it each frame.
"""

from collections.abc import Callable, Generator
from typing import Generic, TypeVar

T = TypeVar("T")
Work = Generator[float, None, T]
HasTime = Callable[[], bool]
WAITING = -1.0  # Work yields this for its progress while it can do nothing but wait.


def finish(work: Work[T]) -> T:
    job = Job(work)
    while not job.advance(lambda: True):
        pass
    return job.result


def as_work(steps: Generator[object, None, T]) -> Work[T]:
    """Make work of a generator that yields something other than its progress."""
    try:
        while True:
            next(steps)
            yield 0.0
    except StopIteration as end:
        result: T = end.value
        return result


def side_by_side(works: list[Work[T]], most: int) -> Work[list[T]]:
    """Do the works, so many at a time, and return their results in order."""
    results: dict[int, T] = {}
    waiting = list(enumerate(works))[::-1]
    under_way: dict[int, Work[T]] = {}
    try:
        while waiting or under_way:
            while waiting and len(under_way) < most:
                under_way.update([waiting.pop()])
            is_idle = True
            for index, work in list(under_way.items()):
                try:
                    is_idle &= next(work) == WAITING
                except StopIteration as end:
                    results[index] = end.value
                    del under_way[index]
                    is_idle = False
            yield WAITING if is_idle else len(results) / len(works)
    finally:
        for work in under_way.values():
            work.close()
    return [results[index] for index in range(len(works))]


class Job(Generic[T]):
    result: T

    def __init__(self, work: Work[T]) -> None:
        self._work = work
        self.progress = 0.0
        self.done = False

    def advance(self, has_time: HasTime) -> bool:
        """Work until done, waiting or out of time, for at least one slice. True once it is done."""
        while not self.done:
            try:
                self.progress = next(self._work)
            except StopIteration as end:
                self.result = end.value
                self.done = True
            if self.progress == WAITING or not has_time():
                break
        return self.done

    def cancel(self) -> None:
        self._work.close()

    def rest(self) -> Work[T]:
        """Give what is left of the work, for somebody else to do."""
        while not self.advance(lambda: False):
            yield self.progress
        return self.result
