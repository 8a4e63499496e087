"""Jumping about in a solver's run: the history, and the live solver that follows it."""

from itertools import count

import pytest

from game.formats import catalog
from game.play import playback as playbacks
from game.play.game import Game
from game.play.history import History
from game.play.playback import Playback, Speed
from game.play.solving import THE_END, Solving
from game.puzzles import marks
from game.puzzles.solver import KEPT_MOVES
from game.work import finish

LARGE = "maze:width=41,height=41,walls=15"


def solver_of(level, name):
    puzzle = catalog.find(level).puzzle
    return puzzle, puzzle.solvers[name], puzzle.start


def looks(solving):
    probe = solving.probe
    route = probe.route if probe.depth <= KEPT_MOVES else None
    stack = probe.trace.line, probe.trace.depth, probe.trace.calls[-16:]
    board = probe.state, bytes(probe.marks or b""), list(probe.frontier)
    return (
        solving.beats,
        solving.stats,
        board,
        probe.depth,
        list(route or ()),
        stack,
        probe.looked_up,
    )


def live_at(solver, beat):
    live = Solving(*solver)
    live.probe.is_watched = True
    live.go_to(beat, lambda: True)
    return live


@pytest.mark.parametrize(
    ("level", "name"),
    [
        (LARGE, "flood"),
        (LARGE, "shortest"),
        ("bishops", "backtrack"),
        ("bishops", "shortest"),
        ("maze-ariadne", "flood"),
        ("maze-ariadne", "shortest"),
    ],
)
def test_the_history_shows_each_beat_as_the_solver_did(level, name, monkeypatch):
    monkeypatch.setattr(marks, "_BETWEEN_COPIES", 300)
    solver = solver_of(level, name)
    history = History(Solving(*solver, is_recorded=True))
    history.record(lambda: True, THE_END)
    live = live_at(solver, 0)
    expected = {}
    for beat in range(1, len(history), 1 + len(history) // 150):
        live.go_to(beat, lambda: True)
        expected[beat] = looks(live)
    beats = list(expected)
    for beat in [*beats[::-1], *beats[::40]]:
        assert looks(history.at(beat)) == expected[beat]


def frame(playback, slices=5):
    """With so little time, the live solver is far too slow."""
    used = count()
    playback.work(lambda: next(used) < slices)


@pytest.fixture
def playback():
    playback = Playback(*solver_of(LARGE, "flood"), move_seconds=0.1)
    playback.paused = True
    playback.look_ahead(lambda: True)
    return playback


@pytest.mark.parametrize("lesson", [False, True])
def test_any_jump_shows_within_three_frames_and_plays_on_from_there(playback, lesson):
    playback.shows_traces = lesson
    solver = solver_of(LARGE, "flood")
    for beat in 2500, 300, 2499, 1000:
        playback.seek(beat)
        for _frame in range(3):
            frame(playback)
        assert (looks(playback.solving), playback.progress) == (looks(live_at(solver, beat)), None)
    playback.step_forward(tracing=False)
    frame(playback)
    playback.toggle_pause()
    frame(playback)
    assert looks(playback.solving) == looks(live_at(solver, 1002))
    playback.speed = Speed.NO_DELAY
    for _frame in range(9):
        frame(playback)
    assert (playback.solving.finished, playback.busy) == (True, lesson)


def test_the_tree_and_the_lines_wait_for_the_live_solver(playback):
    playback.shows_traces = True
    playback.seek(1000)
    for _frame in range(3):
        frame(playback)
    playback.step_forward(tracing=True)
    assert (playback.trace.has_tree, 0 < playback.progress < 0.1) == (False, True)
    while playback.busy:
        frame(playback, 100)
    assert (playback.trace.has_tree, playback.position, playback.solving.traces) == (True, 1000, 1)


def test_single_steps_go_back_and_forth_with_no_new_search(playback, monkeypatch):
    monkeypatch.setattr(playback, "_begin", None)
    seen = []
    for _step in range(30):
        seen.append(looks(playback.solving))
        playback.step_forward(tracing=True)
        frame(playback)
    for expected in seen[::-1]:
        playback.step_back()
        assert looks(playback.solving) == expected
    for expected in seen[1:9]:
        playback.step_forward(tracing=True)
        assert looks(playback.solving) == expected
    monkeypatch.undo()
    beat = playback.position
    playback.toggle_pause()
    for _frame in range(2):
        frame(playback, 100)
    assert playback.position == beat + 1


def test_a_deep_search_keeps_only_one_stack(playback, monkeypatch):
    monkeypatch.setattr(playbacks, "_DEEP", 50)
    playback.toggle_pause()
    for _frame in range(200):
        frame(playback)
    assert playback.trace.depth > 100 > 50 >= len(playback._live.probe.stack)
    assert looks(playback.solving) == looks(live_at(solver_of(LARGE, "flood"), playback.position))


def solving(level, solver):
    puzzle = catalog.find(level).puzzle
    return Solving(puzzle, puzzle.solvers[solver], puzzle.start)


def test_one_step_back_is_backtracking_and_a_last_slice_may_arrive():
    maze = solving("maze:map=../.#/..", "backtrack")
    assert maze.go_to(1, lambda: False)
    maze.go_to(THE_END, lambda: True)
    assert (maze.probe.tally["taken_back"], maze.has_backtracked) == (1, True)


def test_a_solvers_moves_can_be_undone_one_by_one():
    tower = solving("hanoi-3", "recursive")
    tower.go_to(3, lambda: True)
    assert Game(finish(catalog.find("hanoi-3").open())).taken_over(tower.probe).journal == [
        "A-C",
        "A-B",
        "C-B",
    ]
