"""Marking: every program on every level, and then the runs that explain or check a result."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.classroom import crashes, sources
from game.classroom.computer import Command, Computer, DoesNotCompile, MissingTool, ProcessEnd
from game.classroom.limits import Limits
from game.classroom.marking import doubts, patterns, programs
from game.classroom.marking.assignment import Assignment
from game.classroom.marking.intake.hand_ins import HandIn
from game.classroom.marking.judging import Judge, not_run
from game.classroom.marking.marks import Marks, Result
from game.classroom.marking.programs import CannotRun, Program
from game.classroom.tracing.explaining import traced_cause
from game.formats.level import Level
from game.i18n import _
from game.work import WAITING, T, Work, side_by_side

_SLOWER_WHEN_WATCHED = 5  # Looking for recursion, or for a crash, slows a program so many times.
_TRIED_FIRST = 3  # levels

OnResult = Callable[[int, Result], object]  # It is given the level's index.


def _input(level: Level) -> bytes:
    return f"{level.puzzle.as_text()}\n".encode()


class Marking:
    def __init__(
        self,
        assignment: Assignment,
        computer: Computer,
        scratch: Path,
        runner: Command | None = None,
    ) -> None:
        self._assignment = assignment
        self._computer = computer
        self._runner = runner
        self._scratch = scratch
        self._levels = [level for _name, level in assignment.marked]
        self._limits = Limits(assignment.time_limit, computer.is_confined, assignment.memory_limit)
        self._slow_limits = self._limits._replace(
            seconds=assignment.time_limit * _SLOWER_WHEN_WATCHED,
            megabytes=assignment.memory_limit * 2,
        )
        sizes = [len(_input(level)) for level in self._levels]
        self._smallest = sorted(range(len(sizes)), key=sizes.__getitem__)[:_TRIED_FIRST]
        self._free_cores = computer.cores

    def mark(self, hand_ins: Sequence[HandIn], on_result: OnResult) -> Work[list[Marks]]:
        students = [self._mark_one(each, on_result) for each in hand_ins]
        everybody = yield from side_by_side(students, self._computer.cores)
        doubts.note_all(everybody, self._assignment)
        return everybody

    def _mark_one(self, hand_in: HandIn, on_result: OnResult) -> Work[Marks]:
        folder = self._folder_for(hand_in, "built")
        preparing = programs.prepare(self._computer, hand_in, self._runner, folder, self._limits)
        program = yield from self._on_a_core(preparing)
        marks = _marks_of(hand_in, program, (yield from self._results(program, on_result)))
        for look in self._try_unseen, self._measure_recursion, self._locate_crash:
            yield from self._on_a_core(look(marks))
        patterns.name_the_cause(marks, self._levels)
        yield from self._on_a_core(self._trace_the_cause(marks))
        self._forfeit(marks)
        self._doubt_the_clock(marks)
        return marks

    def _results(self, program: Program | CannotRun, on_result: OnResult) -> Work[list[Result]]:
        """An endless loop would use up the time of every level, so the smallest few come first."""
        results: dict[int, Result] = {}

        def run(index: int) -> Work[None]:
            results[index] = yield from self._on_a_core(self._result(program, self._levels[index]))
            on_result(index, results[index])

        cores = self._computer.cores
        others = [index for index in range(len(self._levels)) if index not in self._smallest]
        yield from side_by_side(list(map(run, self._smallest)), cores)
        if all(each.verdict == "timeout" and not each.doubt for each in results.values()):
            for index in others:
                words = _("It was not run here, as it does not end on the three smallest levels.")
                results[index] = Result("timeout", words, doubt=words)
                on_result(index, results[index])
        else:
            yield from side_by_side(list(map(run, others)), cores)
        return [results[index] for index in range(len(self._levels))]

    def _trace_the_cause(self, marks: Marks) -> Work[None]:
        index = marks.first_failure
        if index is not None and marks.program and marks.program.is_launched:
            result = marks.results[index]
            if result.is_worth_tracing:
                puzzle = self._levels[index].puzzle
                cause = yield from traced_cause(self._computer, marks.program.path, puzzle)
                result.particulars = cause or result.particulars

    def _on_a_core(self, work: Work[T]) -> Work[T]:
        while not self._free_cores:
            yield WAITING
        self._free_cores -= 1
        result = yield from work
        self._free_cores += 1
        return result

    def _folder_for(self, hand_in: HandIn, purpose: str) -> Path:
        return self._scratch / f"{hand_in.folder.name}-{purpose}"

    def _result(self, program: Program | CannotRun, level: Level) -> Work[Result]:
        if isinstance(program, CannotRun):
            return not_run(program)
        end = yield from programs.output_of(self._computer, program, _input(level), self._limits)
        if isinstance(end, CannotRun):
            return not_run(end)
        yield from level.puzzle.prepare()
        return (yield from Judge(self._assignment, self._limits, level.puzzle).result(program, end))

    def _doubt_the_clock(self, marks: Marks) -> None:
        late = [each for each in marks.results if each.verdict == "timeout" and not each.doubt]
        if late and marks.passed and not self._computer.counts_cpu_time:
            late[0].doubt = _(
                "A browser times it by the clock, so it may pass on a faster computer."
            )

    def _try_unseen(self, marks: Marks) -> Work[None]:
        known = len(self._assignment.levels)
        marks.unseen = marks.results[known:]
        does_well = 2 * sum(each.is_right for each in marks.results) > known
        if does_well and marks.program and marks.program.command and not marks.unseen:
            for _name, level in self._assignment.unseen:
                result = yield from self._result(marks.program, level)
                is_x_y = result.as_x_y and result.as_x_y.is_right
                marks.unseen.append(result.as_x_y if result.as_x_y and is_x_y else result)

    def _measure_recursion(self, marks: Marks) -> Work[None]:
        """It takes a run of its own, on the hardest level solved, and so slows no marked run."""
        ended = [
            (result.is_right, level.puzzle.par or 0, at)
            for at, (level, result) in enumerate(zip(self._levels, marks.results, strict=True))
            if result.is_right or result.length is not None or result.crash
        ]
        if not (ended and marks.program and marks.program.is_launched):
            return
        measure = partial(
            programs.recursion_of, self._computer, marks.program, limits=self._slow_limits
        )
        _is_right, longest, hardest = max(ended)
        if found := (yield from measure(_input(self._levels[hardest]))):
            marks.recursion, marks.recursive_function = found
        easier = [(par, at) for is_right, par, at in ended if is_right and 0 < 2 * par < longest]
        if self._assignment.recursion_required and found and easier:
            easiest = self._levels[min(easier)[1]]
            marks.has_one_depth = found == (yield from measure(_input(easiest)))

    def _locate_crash(self, marks: Marks) -> Work[None]:
        """C and C++ do not say where they crash, unless they are compiled again to do so."""
        index = marks.first_failure
        found = marks.program and marks.program.sources
        if index is None or not (found and marks.program and (crash := marks.results[index].crash)):
            return
        if self._runner or found.language not in (sources.C, sources.CPP):
            return
        # Not every compiler has a sanitiser.
        with suppress(DoesNotCompile, MissingTool, OSError):
            folder = self._folder_for(marks.hand_in, "sanitised")
            command = yield from self._computer.build(
                found, folder, self._limits, finds_crashes=True
            )
            program = marks.program._replace(command=command)
            level = _input(self._levels[index])
            end = yield from programs.output_of(self._computer, program, level, self._slow_limits)
            if isinstance(end, ProcessEnd):
                result = marks.results[index]
                result.crash = crashes.located(crash, end.errors, found.files)
                result.detail = result.detail.replace(str(crash), str(result.crash))

    def _forfeit(self, marks: Marks) -> None:
        earning = [pair for pair in zip(marks.results, self._levels, strict=True) if pair[0].share]
        # Otherwise a program that only ever prints "none" would earn points.
        if self._assignment.points and any(each.verdict == "wrong" for each in marks.results):
            for result, level in earning:
                if level.puzzle.par is None:
                    result.forfeit(_("Right, but forfeited: it also says so where there is a way."))
        is_a_list = marks.program and not marks.program.command
        if self._assignment.recursion_required and (marks.recursion == 1 or is_a_list):
            for result, _level in earning:
                result.forfeit(_("Right, but forfeited: recursion is required, and it uses none."))
                result.mistake = _("It does not use recursion.")


def _marks_of(hand_in: HandIn, program: Program | CannotRun, results: list[Result]) -> Marks:
    """If one level could not be marked, no sum of the others would be fair."""
    unmarked = next((each for each in results if each.passed is None), None)
    if isinstance(program, CannotRun):
        return Marks(hand_in, None, results)
    is_no_list = (
        not program.command
        and not hand_in.named
        and all(each.verdict == "unreadable" and not each.length for each in results)
    )
    if is_no_list:
        words = _("{file} is neither a list of moves nor in a language that is known here.")
        unmarked = Result("unmarked", words.format(file=program.path.name))
    return Marks(
        hand_in, program, [unmarked] * len(results) if unmarked else patterns.as_meant(results)
    )
