"""What a task's screen tells the student: what to do, how it stands, and why a level fails."""

from game.classroom import starters
from game.classroom.marking.marks import Result
from game.formats.ready_tasks import EXERCISES
from game.i18n import _
from game.scenes.course.checked import CheckedScreen
from game.scenes.program.kept import OwnEditorSource
from game.ui.bars import Message, bad_news, good_news


def standing(screen: CheckedScreen) -> str:
    marks = screen.check.marks if screen.check and not screen.is_stale else None
    if not marks:
        return _("This text has not been checked.")
    words = _("Levels passed: {n} of {all}.").format(n=marks.passed, all=len(marks.results))
    if screen.is_passed and (marks.recursion or 0) > 1:
        words += " " + _("It is {recursive}.").format(recursive=marks.recursion_in_words)
    return words


def instruction(screen: CheckedScreen) -> str:
    if screen.gap_listing:
        return _("Drag lines into the gaps, or click them. Some are wrong.")
    if isinstance(screen.source, OwnEditorSource):
        return _("Press Edit to open the file. It is checked each time that you save it.")
    return _("Type in the code, and press Check or Ctrl+Enter.")


def message(screen: CheckedScreen) -> Message:
    if not screen.check:
        return Message(instruction(screen))
    if screen.is_stale:
        return Message(_("The code has changed. Press Check to try it."), "pencil")
    if screen.remark:
        return Message(screen.remark)
    result = screen.check.results[screen.shown]
    if screen.awaits_a_level or not result:
        return Message(_("Checking…"), "clock")
    if result.passed:
        return good_news(standing(screen) if screen.is_passed else result.detail)
    return _why_it_fails(screen, result)


def _why_it_fails(screen: CheckedScreen, result: Result) -> Message:
    if result.is_worth_tracing and screen.runs.is_running and not screen.playback:
        return Message(_("Checking…"), "clock")
    gaps = screen.gap_listing.gaps if screen.gap_listing else None
    crash = result.crash
    is_runaway = crash and crash.name == "RecursionError"  # That is worth seeing.
    if gaps and set(gaps.filled) == {None} and not is_runaway:
        return bad_news(_("The gaps are still empty. Put lines into them first."))
    has_lost_them = screen.task.name in EXERCISES and not starters.count_given(screen.source.text())
    if crash and crash.name == "NameError" and has_lost_them:
        return bad_news(_("The given lines are gone. Undo, or go back to the starter under More."))
    for fault in screen.playback.faults if screen.playback else ():
        if fault.needs_a_trace:
            return bad_news(fault.sentence)
    if gaps and crash and result.cause == crash.in_plain_words:
        return bad_news(crash._replace(line=0).in_plain_words)  # These lines have no numbers.
    return bad_news(result.cause)
