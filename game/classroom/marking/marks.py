"""Marking: every program on every level, and what each student has earned."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from game import system
from game.classroom import building, crashes, sources
from game.classroom.crashes import Crash
from game.classroom.marking import programs
from game.classroom.marking.assignment import Assignment
from game.classroom.marking.hand_ins import HandIn
from game.classroom.marking.programs import CannotRun, Program
from game.classroom.running import MOST_OUTPUT, ProcessEnd, side_by_side
from game.classroom.verdicts import in_words
from game.formats.level import Level
from game.formats.printed.answer import TAKE_BACK, Verdict
from game.formats.printed.reader import verifying, without_colour
from game.i18n import _
from game.puzzles.rules import Move
from game.user_text import decoded, quoted
from game.work import Work

_OUTPUT_KEPT = 2000  # So many of the last bytes are kept for a report.
_LONGEST_ROUTE = 100_000  # A longer one is not drawn.
# The cells, squares, disks and pegs in a reason. They make no other mistake of it.
_PARTICULARS = re.compile(r"\([-0-9, ]+\)|\b[a-h]?[0-9]+\b|(?<=[a-ząę] )[A-D]\b")


@dataclass
class Result:
    verdict: str
    detail: str
    length: int | None = None
    passed: bool | None = False  # It is None if this computer could not run the program.
    has_note: bool = False  # It passed, and there is something to say all the same.
    is_forfeited: bool = False
    mistake: str = ""  # Worded alike for all who made it, so that they can be grouped.
    # A report shows these.
    route: list[Move] = field(default_factory=list)
    bad_move: Move = ""
    crash: Crash | None = None
    message: str = ""
    output: str = ""

    @property
    def word(self) -> str:
        return "forfeited" if self.is_forfeited else self.verdict


class Marks(NamedTuple):
    hand_in: HandIn
    program: Program | None
    results: list[Result]  # There is one for each level.

    @property
    def passed(self) -> int:
        return sum(bool(each.passed) for each in self.results)

    @property
    def is_unmarked(self) -> bool:
        return self.results[0].passed is None

    @property
    def first_failure(self) -> int | None:
        """The index of a level that the program got wrong, and did not only forfeit."""
        failed = (
            at for at, each in enumerate(self.results) if not (each.passed or each.is_forfeited)
        )
        return next(failed, None)

    def points(self, assignment: Assignment) -> float:
        return round(assignment.points * self.passed / len(self.results), 2)


class Marking:
    def __init__(self, assignment: Assignment, runner: list[str], scratch: Path) -> None:
        self._assignment = assignment
        self._runner = runner
        self._scratch = scratch
        self._levels = [level for _name, level in assignment.levels]

    def mark(self, hand_ins: Sequence[HandIn], on_result: Callable[[], object]) -> list[Marks]:
        """One program runs on each core, so that one that spins takes no time from another."""

        def counted(work: Work[Result]) -> Work[Result]:
            result = yield from work
            on_result()
            return result

        cores = system.cores()
        folders = [self._scratch / f"built-{number}" for number in range(len(hand_ins))]
        pairs = zip(hand_ins, folders, strict=True)
        ready = side_by_side(
            [programs.prepare(each, self._runner, at) for each, at in pairs], cores
        )
        runs = [counted(self._result(each, level)) for each in ready for level in self._levels]
        results = iter(side_by_side(runs, cores))
        everybody = [
            Marks(
                hand_in,
                each if isinstance(each, Program) else None,
                [next(results) for _level in self._levels],
            )
            for hand_in, each in zip(hand_ins, ready, strict=True)
        ]
        side_by_side(
            [self._locate_crash(*pair) for pair in zip(everybody, folders, strict=True)], cores
        )
        for marks in everybody if self._assignment.points else ():
            self._forfeit(marks.results)
        return everybody

    def _run(self, program: Program, level: Level) -> Work[ProcessEnd | CannotRun]:
        text = f"{level.puzzle.as_text()}\n".encode()
        return programs.output_of(program, text, self._assignment.time_limit)

    def _result(self, program: Program | CannotRun, level: Level) -> Work[Result]:
        outcome = (
            program if isinstance(program, CannotRun) else (yield from self._run(program, level))
        )
        if isinstance(outcome, CannotRun):
            return _not_run(outcome)
        assert isinstance(program, Program)
        if outcome.exit_code is None:
            result = self._timed_out(outcome)
        else:
            result = self._judged((yield from verifying(level.puzzle, outcome.output)), level)
            result = _after_its_exit(result, program, outcome)
        if not result.passed and program.sources and (rivals := program.sources.rivals):
            note = _("{file} was marked, and not {others}.")
            others = ", ".join(each.name for each in rivals[:3])
            result.detail += " " + note.format(file=program.path.name, others=others)
        if not result.passed:
            result.output = without_colour(decoded(outcome.output)[-_OUTPUT_KEPT:])
        return result

    def _timed_out(self, outcome: ProcessEnd) -> Result:
        detail = _("Still running after {seconds} s and {bytes} bytes of output.").format(
            seconds=f"{self._assignment.time_limit:g}", bytes=len(outcome.output)
        )
        if outcome.printed_too_much:
            detail = _("It was stopped after printing {n} MB.").format(n=MOST_OUTPUT >> 20)
        return Result("timeout", detail, mistake=_("It does not finish in time."))

    def _judged(self, verdict: Verdict, level: Level) -> Result:
        par = level.puzzle.par
        result = Result("unfinished", in_words(verdict, par), verdict.length)
        result.mistake = _("Its moves are legal, but do not reach the goal.")
        if verdict.unreadable:
            result.verdict = "unreadable"
            result.mistake = _("What it prints cannot be read as moves.")
        elif verdict.fault:
            result.verdict = "illegal"
            result.bad_move = verdict.fault.move
            reason = _PARTICULARS.sub("…", verdict.fault.reason.partition(". ")[0])
            result.mistake = _("An illegal move: {reason}").format(reason=reason.replace("….", "…"))
        elif verdict.correct:
            result.verdict = "par" if par in (None, verdict.length) else "solved"
            result.passed = result.verdict == "par" or not self._assignment.par_required
            result.mistake = (
                "" if result.passed else _("Its answer is right, but not the shortest.")
            )
            if asides := [quoted(each.text) for each in verdict.skipped[-3:]]:
                result.detail += " " + _("Skipped: {lines}").format(lines=", ".join(asides))
                result.has_note = True
        elif verdict.says_none:
            result.verdict = "wrong"
            result.mistake = _("It says that there is no solution, where there is one.")
        if not result.passed and len(verdict.moves) <= _LONGEST_ROUTE:
            for move in verdict.moves:
                if move == TAKE_BACK:
                    result.route.pop()
                else:
                    result.route.append(move)
        return result

    def _locate_crash(self, marks: Marks, folder: Path) -> Work[None]:
        """C and C++ do not say where they crash, unless they are compiled again to do so."""
        index = marks.first_failure
        found = marks.program and marks.program.sources
        if index is None or not (found and marks.program and (crash := marks.results[index].crash)):
            return
        if self._runner or found.language not in (sources.C, sources.CPP):
            return
        try:
            command = yield from building.build(found, folder, finds_crashes=True)
        except building.DoesNotCompile:  # Not every compiler has a sanitiser.
            return
        outcome = yield from self._run(marks.program._replace(command=command), self._levels[index])
        if isinstance(outcome, ProcessEnd):
            result = marks.results[index]
            result.crash = crashes.located(crash, outcome.errors, found.files)
            result.detail = str(result.crash)

    def _forfeit(self, results: list[Result]) -> None:
        """Otherwise a program that only ever prints "none" would earn points."""
        if any(each.verdict == "wrong" for each in results):
            for result, level in zip(results, self._levels, strict=True):
                if result.passed and level.puzzle.par is None:
                    result.passed = False
                    result.is_forfeited = True
                    result.detail = _("Right, but forfeited: it also says so where there is a way.")


def _not_run(reason: CannotRun) -> Result:
    mistakes = {
        "missing": _("No program was handed in."),
        "uncompiled": _("It does not compile."),
        "crashed": _("It did not start"),
    }
    passed = None if reason.verdict == "unmarked" else False
    mistake = mistakes.get(reason.verdict, "")
    return Result(
        reason.verdict, reason.detail, None, passed, mistake=mistake, message=reason.message
    )


def _after_its_exit(judged: Result, program: Program, outcome: ProcessEnd) -> Result:
    """Return the result once it is known how the program ended."""
    if not outcome.exit_code:
        return judged
    note = _("Its exit status was {code}, and should be 0.").format(code=outcome.exit_code)
    if crashes.has_crashed(outcome, program.sources):
        files = program.sources.files if program.sources else [program.path]
        crash = crashes.crash_of(outcome, files)
        if not (judged.passed and crash.is_waiting_for_a_key):
            detail = str(crash)
            if judged.passed:
                detail += " " + _("(Its answer was right.)")
            mistake = _("It crashes with {error}.").format(error=crash.name)
            mistake = f"{mistake} {crash.meaning}".strip()
            return Result("crashed", detail, mistake=mistake, route=judged.route, crash=crash)
        note = _("After its answer, it waits for more input.")
    judged.detail += " " + note
    judged.has_note = True
    return judged
