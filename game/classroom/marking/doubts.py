"""The column "Look at this": each guess that a mark rests on, and each sign of an unfair one."""

from collections.abc import Iterator, Sequence

from game.classroom import starters
from game.classroom.marking import copies
from game.classroom.marking.assignment import Assignment
from game.classroom.marking.marks import Marks
from game.i18n import _

_MOST_NAMED = 5


def note_all(everybody: Sequence[Marks], assignment: Assignment) -> None:
    wrote_programs = any(each.program and each.program.command for each in everybody)
    for marks in everybody:
        marks.doubts = list(dict.fromkeys(_doubts_of(marks, assignment)))
        if wrote_programs and marks.passed and marks.program and not marks.program.command:
            marks.doubts.append(_("It is a list of moves, where others wrote programs."))
    for group in copies.alike(everybody, starters.without_mark(assignment.given)):
        for marks in group:
            others = [each.hand_in.student for each in group if each is not marks]
            words = _("Apart from comments and names, it is the same as: {names}")
            marks.doubts.append(words.format(names=_listed(others)))


def _listed(names: Sequence[str]) -> str:
    named = ", ".join(names[:_MOST_NAMED])
    more = len(names) - _MOST_NAMED
    return f"{named} (+{more})" if more > 0 else named


def choice_of_file(marks: Marks) -> str:
    """Return which file was run, if another might have been."""
    if not (marks.program and (found := marks.program.sources) and found.rivals):
        return ""
    main, *others = (
        each.relative_to(marks.hand_in.folder).as_posix() for each in (found.main, *found.rivals)
    )
    return _("{file} was marked, and not {others}.").format(file=main, others=_listed(others))


def _doubts_of(marks: Marks, assignment: Assignment) -> Iterator[str]:
    if marks.is_unmarked:
        yield marks.results[0].detail
    yield from marks.hand_in.doubts
    if marks.is_unmarked or not marks.program:
        return
    yield from filter(None, [choice_of_file(marks), *(each.doubt for each in marks.results)])
    origin = marks.hand_in.extracted.get(marks.program.path)
    if origin and marks.first_failure is not None:
        yield _("It was taken out of {file}, and may have suffered by that.").format(
            file=origin.name
        )
    if assignment.recursion_required and marks.recursion is None and marks.passed:
        yield _("Recursion is required, and it is not known whether this program uses it.")
    if marks.has_one_depth and marks.passed:
        words = _("Its recursion, in {function}, is no deeper on a hard level than on an easy one.")
        yield words.format(function=marks.recursive_function)
    if path := copies.file_with_an_answer(marks):
        yield _("An answer is written out in {file}.").format(file=path.name)
    known = marks.results[: len(assignment.levels)]
    known_right = sum(each.is_right for each in known)
    failed = sum(not each.is_right for each in marks.unseen)
    fails_all = failed == len(marks.unseen) and 2 * known_right > len(known)
    if failed and (known_right == len(known) or fails_all):
        words = _("It solves the known levels, but fails {n} of {all} unseen ones.")
        yield words.format(n=failed, all=len(marks.unseen))
