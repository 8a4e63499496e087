"""Why a recorded program did not finish, in a few words and in one plain sentence."""

import re
from itertools import pairwise
from typing import NamedTuple

from game.classroom import starters
from game.classroom.crashes import Crash
from game.classroom.tracing.recording import NONE, Recording
from game.classroom.tracing.tracer import MOST_PRINTED, MOST_STEPS
from game.i18n import _, number
from game.user_text import quoted

_CALLS_COMPARED = 200
_EVENTS_IN_A_LOOP = 2000  # The last so many events show which lines go round.


class Fault(NamedTuple):
    step: int
    title: str
    sentence: str
    has_a_line: bool = True
    needs_a_trace: bool = False  # Only stepping through the program could have found this cause.


def of_ending(recording: Recording, last_event: int, step: int) -> Fault | None:
    ending = recording.ending
    if not ending or ending.kind == "done":
        return None
    crash = Crash(ending.cause)
    line = ending.line if recording.is_cut else recording.place_of(last_event)[1]

    def fault(title: str, *sentences: str) -> Fault:
        if line:
            title = _("{fault}, line {line}").format(fault=title, line=line)
        sentence = " ".join(filter(None, sentences))
        needs_a_trace = ending.kind in ("recursion", "stuck")
        return Fault(step, title, sentence, not recording.is_cut, needs_a_trace)

    match ending.kind:
        case "unstarted":
            return fault(_("It did not start"), ending.cause)
        case "syntax":
            return fault(_("Syntax error"), ending.cause)
        case "crash":
            return fault(crash.name, crash.meaning, ending.cause)
        case "recursion":
            return fault(_("Runaway recursion"), _why_so_deep(recording, last_event))
        case "browser":
            return fault(_("Too much for a browser"), ending.cause)
        case "limit":
            return fault(_("It was stopped"), ending.cause)
        case "time":
            words = _("It was still running when its time was up.")
            return fault(_("Out of time"), words)
        case "stuck":
            words = _("Lines {first} to {last} go round and round, and no variable changes.")
            return fault(_("Endless loop"), words.format(**_loop(recording, last_event)))
        case "output":
            words = _("It was stopped after printing {n} MB.").format(n=MOST_PRINTED >> 20)
        case _:
            words = _("It was still running after {n} steps.").format(n=number(MOST_STEPS))
    return Fault(
        step, _("It does not end"), f"{words} {_where_it_was(recording, last_event)}".strip()
    )


def why_silent(recording: Recording) -> tuple[int, str] | None:
    """Return the event that shows why a program has printed nothing, and a sentence."""
    calls = range(len(recording.callers))
    outermost = [each for each in calls if recording.depths[each] == 1]
    own = [each for each in outermost if not recording.function_of(each).is_file]
    if not recording.functions or recording.is_cut:
        return None
    if own:
        event = recording.last_events[own[-1]]
        file, line = recording.place_of(event)
        code = recording.files[file].text.split("\n")[line - 1].strip()
        arguments = ", ".join(
            f"{name}={text}" for name, text in recording.arguments(own[-1]).items()
        )
        call = f"{recording.function_of(own[-1]).name}({arguments})"
        words = _("It prints nothing: {call} ends at {code} without getting to a print.")
        return event, words.format(call=call, code=quoted(code))
    program = recording.files[0].text.split("\n")[starters.count_given(recording.files[0].text) :]
    if defined := re.findall(r"(?m)^def +(\w+)", "\n".join(program)):
        words = _("It prints nothing: {function} is never called from outside itself.")
        return len(recording.kinds) - 1, words.format(function=defined[-1])
    return None


def _loop(recording: Recording, last_event: int) -> dict[str, int]:
    """Return the first and the last line that the outermost of the latest calls has run."""
    events = range(max(0, last_event - _EVENTS_IN_A_LOOP), last_event + 1)
    outermost = min((recording.calls[event] for event in events), key=recording.depths.__getitem__)
    lines = [recording.place_of(each)[1] for each in events if recording.calls[each] == outermost]
    return {"first": min(lines), "last": max(lines)}


def _where_it_was(recording: Recording, last_event: int) -> str:
    if not recording.functions:
        return ""
    words = _("Either the loop in lines {first} to {last} is endless, or the search is too large.")
    return words.format(**_loop(recording, last_event))


def _why_so_deep(recording: Recording, last_event: int) -> str:
    innermost = recording.calls[last_event]
    stack = [innermost]
    while len(stack) < _CALLS_COMPARED and recording.callers[stack[-1]] != NONE:
        stack.append(recording.callers[stack[-1]])
    names = [recording.function_of(call).name for call in stack]
    name = max(names, key=names.count)
    calls = [
        recording.arguments(call) for call in stack if recording.function_of(call).name == name
    ]
    for parameter, text in calls[0].items():
        if re.fullmatch("-[0-9]{2,}", text) and _only_grows([each[parameter] for each in calls]):
            words = _(
                "{function} keeps calling itself, and {name} is down to {n}. No base case stops it."
            )
            return words.format(function=name, name=parameter, n=text)
    if (repeated := _repeated(calls)) is not None:
        words = _("{call} is called again inside itself, over and over, and never nears an end.")
        return words.format(call=f"{name}({repeated})")
    words = _(
        "{function} is {n} calls deep, and no call repeats. Either no base case stops it, or it "
        "needs a higher recursion limit."
    )
    return words.format(function=name, n=number(recording.depths[innermost]))


def _repeated(calls: list[dict[str, str]]) -> str | None:
    """Return the arguments that come round again, without any that only grows, such as a path."""
    kept = [name for name in calls[0] if not _only_grows([each.get(name, "") for each in calls])]
    tuples = [tuple(each.get(name) for name in kept) for each in calls]
    has_all = len(kept) == len(calls[0])
    commonest = max(tuples, key=tuples.count)
    if tuples.count(commonest) < 3 or (len(set(tuples)) == 1 and not has_all):
        return None
    arguments = [f"{name}={text}" for name, text in zip(kept, commonest, strict=True)]
    return ", ".join(arguments if has_all else [*arguments, "…"])


def _only_grows(texts: list[str]) -> bool:
    if all(text.removeprefix("-").isdecimal() for text in texts):
        return len({int(after) - int(before) for before, after in pairwise(texts)} - {0}) == 1
    return len(set(texts)) == len(texts) > 1
