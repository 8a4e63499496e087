"""The result of one run: what the program printed, and how it ended."""

import re
from functools import reduce

from game.classroom import exits
from game.classroom.computer import ProcessEnd, lacking
from game.classroom.limits import Limits, Reached
from game.classroom.marking import copies, programs
from game.classroom.marking.assignment import Assignment
from game.classroom.marking.marks import Result
from game.classroom.marking.programs import CannotRun, Program
from game.classroom.verdicts import in_words, why_unreadable
from game.formats.printed import rereading, sayings
from game.formats.printed.answer import TAKE_BACK, Verdict
from game.formats.printed.meaning import BACK_WORD, undecorated
from game.formats.printed.reader import verifying
from game.i18n import _
from game.puzzles.puzzle import AnyPuzzle
from game.puzzles.rules import Move
from game.user_text import decoded, quoted
from game.work import Work

_OUTPUT_KEPT = 2000  # So many of the last characters are kept for a report.
_LONGEST_ROUTE = 100_000  # A longer one is not drawn.
_LONGEST_REREAD = 2**20  # bytes
_TELLTALE_MOVES = 12  # So many moves in a row stand in no program by chance.
_MOST_STRAY_LINES = 3
_NOT_STARTED = 126, 127  # A shell or a loader exits so if it cannot run a program.
# The cells, squares, disks and pegs in a reason. They make no other mistake of it.
_PARTICULARS = re.compile(r"\([-0-9, ]+\)|\b[a-h]?[0-9]+\b|(?<=[a-ząę] )[A-D]\b")
_REFUSED = re.compile("PermissionError|Permission denied|EACCES|AccessDenied|not permitted")


def not_run(reason: CannotRun) -> Result:
    mistakes = {"missing": _("No program was handed in."), "uncompiled": _("It does not compile.")}
    mistake = mistakes.get(reason.verdict, "")
    return Result(reason.verdict, reason.detail, mistake=mistake, message=reason.message)


class Judge:
    def __init__(self, assignment: Assignment, limits: Limits, puzzle: AnyPuzzle) -> None:
        self._assignment = assignment
        self._limits = limits
        self._puzzle = puzzle

    def result(self, program: Program, end: ProcessEnd) -> Work[Result]:
        if module := exits.missing_module(end):
            return not_run(CannotRun("unmarked", lacking(module)))
        if end.exit_code in _NOT_STARTED and end.errors and not end.output:
            return not_run(programs.did_not_start(end.errors.strip()[-200:]))
        if end.reached is Reached.BROWSER:
            return not_run(CannotRun("unmarked", end.reached.in_words(self._limits)))
        if end.reached:
            result = yield from self._stopped(end, end.reached)
        else:
            result = yield from self._finished(program, end)
        if not result.passed:
            result.output = undecorated(decoded(end.output)[-_OUTPUT_KEPT:])
            if self._limits.is_confined and _REFUSED.search(end.errors[-_OUTPUT_KEPT:]):
                result.doubt = _("It was refused a file, or something else outside its folder.")
        return result

    def _stopped(self, end: ProcessEnd, reached: Reached) -> Work[Result]:
        why = reached.in_words(self._limits)
        is_late = reached in (Reached.TIME, Reached.CLOCK, Reached.OUTPUT)
        result = Result("timeout" if is_late else "crashed", why, mistake=why)
        if reached is Reached.CLOCK:
            result.doubt = why
        if (yield from verifying(self._puzzle, end.output[:_LONGEST_REREAD])).correct:
            result.detail += " " + _("(Its answer was right.)")
            result.doubt = _("It printed a right answer, and then did not stop.")
        return result

    def _finished(self, program: Program, end: ProcessEnd) -> Work[Result]:
        verdict = yield from verifying(self._puzzle, end.output)
        parting = end.errors.strip().rpartition("\n")[2][:_OUTPUT_KEPT]
        has_answered = verdict.solved or verdict.says_none
        if not has_answered and exits.is_parting(end) and sayings.says_no_way(parting):
            is_right = self._puzzle.par is None
            result = self._judged(Verdict(none_line=1, correct=is_right))
            result.add_note(_("It said so on standard error: {text}").format(text=quoted(parting)))
            return result
        result = self._judged(verdict)
        if not end.output.strip():
            result.detail = result.mistake = _(
                "It prints nothing. Is there a print, and does the program ever get to it?"
            )
        result = _after_its_exit(result, program, end)
        if len(end.output) <= _LONGEST_REREAD:
            yield from self._reread(result, program, end)
        return result

    def _reread(self, result: Result, program: Program, end: ProcessEnd) -> Work[None]:
        text = undecorated(decoded(end.output))
        if (swapped := rereading.as_x_y(self._puzzle, text)) != text:
            verdict = yield from verifying(self._puzzle, swapped.encode())
            result.as_x_y = _after_its_exit(self._judged(verdict), program, end)
            result.as_x_y.output = text[-_OUTPUT_KEPT:]
        if result.verdict in ("illegal", "unfinished") and not BACK_WORD.search(text):
            for turned in rereading.backwards(self._puzzle, text):
                if (yield from verifying(self._puzzle, turned.encode())).solved:
                    result.blame(_("Its route runs backwards."))
                    result.detail += " " + result.mistake
                    return
            if result.as_x_y and result.as_x_y.is_right:
                result.blame(_("It writes cells as (x, y), and not as (row, column)."))
            elif not result.doubt and (yield from self._ends_with_an_answer(text)):
                result.mistake = result.doubt = _("It prints other moves before a right answer.")
                result.detail += " " + result.mistake

    def _ends_with_an_answer(self, text: str) -> Work[bool]:
        """A starter's example or a trial run may have been left in."""
        lines = text.strip().splitlines()
        par = self._puzzle.par or 0
        firsts = {*range(1, _MOST_STRAY_LINES + 1), len(lines) - par}
        for first in sorted(each for each in firsts if 0 < each < len(lines) and par > 1):
            if (yield from verifying(self._puzzle, "\n".join(lines[first:]).encode())).solved:
                return True
        return False

    def _judged(self, verdict: Verdict) -> Result:
        par = self._puzzle.par
        result = Result("unfinished", in_words(verdict, par), verdict.length)
        result.mistake = _("Its moves are legal, but do not reach the goal.")
        if verdict.fault and verdict.unreadable:
            result.verdict = "unreadable"
            result.mistake = result.doubt = _("What it prints cannot be read as moves.")
            result.particulars = why_unreadable(verdict.fault, self._puzzle.move_example)
        elif verdict.fault:
            result.verdict = "illegal"
            result.bad_move = verdict.fault.move
            reason = _PARTICULARS.sub("…", verdict.fault.reason.partition(". ")[0])
            result.mistake = _("An illegal move: {reason}").format(reason=reason.replace("….", "…"))
            result.particulars = f"{verdict.fault.move}: {verdict.fault.reason}"
            if self._is_solved_by(verdict.moves):
                result.particulars = ""
                result.mistake = result.doubt = _("It prints other moves after a right answer.")
        elif verdict.correct:
            result.verdict = "par" if par in (None, verdict.length) else "solved"
            self._award(result, 0 if par is None else verdict.length)
            if len(verdict.moves) >= _TELLTALE_MOVES:
                result.solution = copies.bare("".join(verdict.moves[: 3 * _TELLTALE_MOVES]))
            if asides := [quoted(each.text) for each in verdict.skipped[-3:]]:
                result.add_note(_("Skipped: {lines}").format(lines=", ".join(asides)))
        elif verdict.says_none:
            result.verdict = "wrong"
            result.mistake = _("It says that there is no solution, where there is one.")
        elif verdict.taken_back and self._passes_the_goal(verdict.moves):
            result.mistake = _("It reaches the goal, and then goes back.")
        if not result.passed and len(verdict.moves) <= _LONGEST_ROUTE:
            for move in verdict.moves:
                if move == TAKE_BACK:
                    result.route.pop()
                else:
                    result.route.append(move)
        return result

    def _passes_the_goal(self, moves: list[Move]) -> bool:
        states = [self._puzzle.start]
        for move in moves[:_LONGEST_ROUTE]:
            if move != TAKE_BACK:
                states.append(self._puzzle.apply(states[-1], move))
            elif self._puzzle.is_solved(states.pop()):
                return True
        return False

    def _is_solved_by(self, moves: list[Move]) -> bool:
        puzzle = self._puzzle
        is_plain = len(moves) <= _LONGEST_ROUTE and TAKE_BACK not in moves
        return is_plain and puzzle.is_solved(reduce(puzzle.apply, moves, puzzle.start))

    def _award(self, result: Result, length: int) -> None:
        task = self._assignment
        result.share = 1
        result.mistake = ""
        if task.par_required and result.verdict != "par":
            result.share = task.partial_credit
            result.mistake = _("Its answer is right, but not the shortest.")
            words = _("Its answer is right, but too long: {n} moves, where {par} would do.")
            result.particulars = words.format(n=length, par=self._puzzle.par)
        if task.max_moves and length > task.max_moves:
            result.share = 0 if task.par_required else task.partial_credit
            result.mistake = _("Its answer is right, but has too many moves.")
            result.detail += " " + _("The limit is {n}.").format(n=task.max_moves)
            words = _("Its answer is right, but too long: {n} moves, where the limit is {most}.")
            result.particulars = words.format(n=length, most=task.max_moves)


def _after_its_exit(judged: Result, program: Program, end: ProcessEnd) -> Result:
    """Return the result once it is known how the program ended."""
    if not end.exit_code:
        return judged
    note = _("Its exit status was {code}, and should be 0.").format(code=end.exit_code)
    if exits.has_crashed(end, program.sources):
        crash = exits.crash_of(end, program.sources.files if program.sources else [program.path])
        if not (judged.is_right and crash.is_waiting_for_a_key):
            mistake = _("It crashes with {error}.").format(error=crash.name)
            result = Result("crashed", str(crash), route=judged.route, crash=crash)
            result.doubt = judged.doubt if judged.verdict == "illegal" else ""
            result.mistake = f"{mistake} {crash.meaning}".strip()
            result.particulars = crash.in_plain_words
            if judged.is_right:
                result.detail += " " + _("(Its answer was right.)")
                result.doubt = _("It printed a right answer, and then crashed.")
            return result
        note = _("After its answer, it waits for more input.")
    judged.add_note(note)
    return judged
