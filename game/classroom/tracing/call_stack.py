"""The calls of a recording at one event: as a stack with variables, and as the lesson's tree."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice

from game.classroom.tracing.recording import NONE, Recording
from game.classroom.tracing.tracer import RESULT
from game.puzzles.call_tree import ROOT, Call, CallTime, Node

_LEVELS = 48  # The tree holds so many of the innermost calls, which is more than a screen shows.
_CHILDREN = 20  # A call shows so many of its latest calls.
_UNFOLDED = 70  # A call that has returned is whole if it has no more calls under it.
_LONG = 24  # Variables with more characters come last, so that they crowd out no others.
_MOST_KEPT = 5000


class CallStack:
    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self._lines = [file.text.split("\n") for file in recording.files]
        self._returned: dict[int, Node] = {}

    def depth(self, event: int) -> int:
        """The program's outermost code is at depth 0."""
        call = self._recording.calls[event]
        return 0 if call == NONE else self._recording.depths[call]

    def _under_way(self, event: int) -> Iterator[tuple[int, int]]:
        """Yield each call with the event at which it stands, the innermost first."""
        call = self._recording.calls[event]
        while call != NONE:
            yield call, event
            event = self._recording.calling_events[call]
            call = self._recording.callers[call]

    def call(self, number: int) -> Call:
        arguments = self._recording.arguments(number)
        shown = (f"{name}={text}" for name, text in arguments.items() if name != "self")
        return Call(self._recording.function_of(number).name, tuple(shown))

    def row(self, event: int, index: int) -> tuple[str, list[str]]:
        """Return a call and its variables. Those on the line that it stands at come first."""
        recording = self._recording
        call, at = next(islice(self._under_way(event), index, None))
        everywhere = recording.variables(recording.global_values[event])
        own = recording.variables(recording.values[at]) if call else everywhere
        file, line = recording.place_of(at)
        words = re.findall(r"\w+", "".join(self._lines[file][line - 1 : line]))
        visible = everywhere | own if index == 0 else own
        arguments = recording.arguments(call)
        names = dict.fromkeys([RESULT, *words, *own])
        variables = [
            f"→ {visible[name]}" if name == RESULT else f"{name}={visible[name]}"
            for name in names
            if name in visible and (name == "self" or visible[name] != arguments.get(name))
            if name != RESULT or recording.last_events[call] == at
        ]
        variables.sort(key=lambda text: len(text) > _LONG)
        function = recording.function_of(call)
        return function.name if function.is_file else str(self.call(call)), variables

    def tree(self, event: int) -> Node:
        recording = self._recording
        path = [call for call, _at in islice(self._under_way(event), _LEVELS)]
        if not path:
            return ROOT
        latest = bisect_right(recording.first_events, event) - 1
        if recording.last_events[path[0]] == event:
            latest = recording.last_children[path[0]]
        while latest > path[0] and recording.callers[latest] != path[0]:
            latest = recording.callers[latest]
        last_children = [latest if latest > path[0] else NONE]
        last_children += [recording.elders[call] for call in path[:-1]]
        node = None if path[-1] == 0 else ROOT
        for call, last_child in zip(path[::-1], last_children[::-1], strict=True):
            children = tuple(map(self._whole, self._elders(last_child)))
            node = Node(self.call(call), CallTime(call, 0), node, children)
        assert node
        return node

    def _elders(self, call: int) -> list[int]:
        """Return a call and those that its caller made before it, the oldest first."""
        calls: list[int] = []
        while call != NONE and len(calls) < _CHILDREN:
            calls.append(call)
            call = self._recording.elders[call]
        return calls[::-1]

    def _whole(self, call: int) -> Node:
        if len(self._returned) > _MOST_KEPT:
            self._returned.clear()
        if call not in self._returned:
            inner = self._whole if self._recording.sizes[call] <= _UNFOLDED else self._folded
            children = tuple(map(inner, self._elders(self._recording.last_children[call])))
            self._returned[call] = self._folded(call)._replace(children=children)
        return self._returned[call]

    def _folded(self, call: int) -> Node:
        recording = self._recording
        text = recording.variables(recording.values[recording.last_events[call]]).get(RESULT)
        result = None if text == "None" else text != "False"
        return Node(self.call(call), CallTime(call, 0), size=recording.sizes[call], result=result)
