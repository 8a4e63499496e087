"""The driver, which runs every recursive solver on a stack of its own, however deep it goes.

A recursive solver is a generator function, marked `@recursive`. Each `yield` and `return` first
names the line of the pseudocode that it stands for:

    result = yield "line", find(cell)    call, and get the result
    yield "line", "A-C"                  make a move
    yield "line", TakeBack(state)        take the last move back, which leads to that state
    yield "line", Visit(...)             point something out on the board
    yield "line", None                   only show the line
    return "line", result

Its first line, the one with its name, is called "call".
"""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import wraps
from typing import Any, NamedTuple, TypeVarTuple

from game.puzzles.call_tree import Call
from game.puzzles.solver import Probe, Step, Steps
from game.puzzles.trace import NOWHERE, LineRun, Return, Visit

Arguments = TypeVarTuple("Arguments")
Recursion = Generator[tuple[str, Any], Any, tuple[str, Any]]
# Given what a call is about, this works out the state after it and the number of its moves.
Shortcut = Callable[[Visit], tuple[Any, int]]

_RETURNS_AT_ONCE = 512  # A success may have a million calls to climb out of.


class TakeBack(NamedTuple):
    to: Any


@dataclass(slots=True)
class PendingCall:
    function: Callable[..., Recursion]
    arguments: tuple[Any, ...]

    def as_plain_values(self) -> tuple[str, tuple[Any, ...]]:
        return self.function.__name__, self.arguments


def recursive(function: Callable[[*Arguments], Recursion]) -> Callable[[*Arguments], PendingCall]:
    """A call then only notes its arguments, which go by position, and the driver makes it."""

    @wraps(function)
    def note_call(*arguments: *Arguments) -> PendingCall:
        return PendingCall(function, arguments)

    return note_call


def drive(
    first: PendingCall,
    probe: Probe,
    visit_of: Callable[..., Visit] = lambda *arguments: NOWHERE,
    shortcut: Shortcut | None = None,
    refusing_line: str = "",
) -> Steps:
    """Run a recursion. `visit_of` takes a call's arguments, and says what the call is about.

    A call that returns by `refusing_line` shows as turned away.
    While `probe.tracing`, each line is a step.
    """
    stack = probe.stack
    tally = probe.tally
    trace = probe.trace if probe.is_watched else None
    calls = probe.calls if probe.is_recorded else None
    callee: PendingCall | None = first
    result = None
    while callee or stack:
        if callee:
            stack.append(callee.function(*callee.arguments))
            tally["calls"] += 1
            if calls is not None:
                calls.append(callee)
            if trace:
                trace.add(Call(callee.function.__name__, callee.arguments))
                trace.add(visit_of(*callee.arguments))
            callee = None
            if probe.tracing:
                yield Step.TRACE
        try:
            line, request = stack[-1].send(result)
        except StopIteration as end:
            line, result = end.value
            stack.pop()
            if calls:
                calls.pop()
            if trace:
                trace.add(Return(line, result, is_refusal=line == refusing_line))
                if line == refusing_line:
                    trace.add(trace.visit._replace(is_refused=True))
            if probe.tracing:
                yield Step.TRACE
            if result and len(stack) % _RETURNS_AT_ONCE == 1:
                yield Step.THINK
            continue
        result = None
        tally[line] += 1
        if trace:
            trace.add(LineRun(line))
        else:
            probe.trace.line = line
        if isinstance(request, PendingCall):
            leap = shortcut(visit_of(*request.arguments)) if probe.skip and shortcut else None
            if leap and leap[1] < probe.skip:
                yield probe.leap(*leap)
                continue
            callee = request
        elif isinstance(request, str):
            yield probe.play(request)
            continue
        elif isinstance(request, TakeBack):
            yield probe.take_back(request.to)
            continue
        elif request and trace:
            trace.add(request)
        if probe.tracing:
            yield Step.TRACE
    probe.trace.add(LineRun(""))
