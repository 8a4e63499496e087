"""The lesson panel shows the recursion that is really running."""

import inspect
import re
from itertools import pairwise

import pytest
from pygame import Color
from pygame.transform import average_color

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.theme import GOLD
from game.formats import catalog
from game.play.solving import THE_END, Solving
from game.puzzles.call_tree import Call, CallTime
from game.puzzles.solver import Step
from game.puzzles.trace import LineRun, Moved, Return, Trace, Visit

WITH_A_KEY = "maze:map=S../.K#/#DG"
RECURSIONS = [
    ("hanoi", "recursive"),
    ("hanoi:start=BCAB,rule=cyclic", "recursive"),
    ("hanoi:pegs=4,disks=5", "recursive"),
    ("bishops-retreat", "naive"),
    ("bishops", "backtrack"),
    ("maze-rubble", "backtrack"),
    ("maze-rubble", "flood"),
    ("hanoi:start=BCA,goal=CAB", "recursive"),
    (WITH_A_KEY, "backtrack"),
    (WITH_A_KEY, "flood"),
]


def traced(level, solver):
    puzzle = catalog.find(level).puzzle
    solving = Solving(puzzle, puzzle.solvers[solver], puzzle.start)
    solving.probe.tracing = solving.probe.is_watched = True
    while step := solving.resume():
        if step is not Step.THINK:
            yield solving


@pytest.mark.parametrize(("level", "solver"), RECURSIONS)
def test_the_code_and_its_pseudocode_match_line_for_line(level, solver):
    solving = next(traced(level, solver))
    source = inspect.getsource(solving.probe.stack[0].gi_code)
    in_code = list(dict.fromkeys(["call", *re.findall(r'(?:yield|return) "([a-z ]+)"', source)]))
    assert in_code == [name for name in solving.solver.pseudocode if name not in ("for", "while")]
    loops = re.findall(r"(?m)^ +(for|while) ", source)
    assert loops == [name for name in solving.solver.pseudocode if name in ("for", "while")]


@pytest.mark.parametrize("level", ["maze-rubble", WITH_A_KEY, "bishops"])
def test_every_line_of_a_breadth_first_search_lights(level):
    lines = [each.probe.trace.line for each in traced(level, "shortest")]
    assert list(dict.fromkeys(lines)) == ["start", "spread", "trace", "play"]


@pytest.mark.parametrize(("level", "solver"), RECURSIONS)
def test_every_line_lights_and_the_depth_never_jumps(level, solver):
    steps = [
        (each.probe.trace.line, each.probe.trace.depth, each) for each in traced(level, solver)
    ]
    assert max(abs(one[1] - other[1]) for one, other in pairwise(steps)) == 1
    assert {line for line, *_ in steps} == set(steps[0][2].solver.pseudocode) - {"for", "while"}


def lesson(driver, level):
    """Each step from Home on, as the lit line and the calls on the panel, innermost first."""
    driver.open(level)
    driver.key("L", "Home")
    solver = driver.app.scene.playback.solver
    while True:
        driver.key(".")
        lit = solver.pseudocode[driver.app.scene.playback.solving.probe.trace.line].strip()
        yield lit, re.findall(r"(?m)^\w+\(.*\d.*[A-C\d]\)$", driver.words())


def test_the_textbook_hanoi(driver):
    steps = lesson(driver, "hanoi-2")
    whole, aside, on_top = "hanoi(2, A, C, B)", "hanoi(1, A, B, C)", "hanoi(1, B, C, A)"
    head, one = "hanoi(n, source, target, spare):", "if n is 1: move the disk; return"
    assert [next(steps) for _step in range(11)] == [
        (head, [whole]),
        ("hanoi(n − 1, source, spare, target)", [whole]),
        *[(line, [aside, whole]) for line in (head, one, one)],
        ("move disk n from source to target", [whole]),
        ("hanoi(n − 1, spare, target, source)", [whole]),
        *[(line, [on_top, whole]) for line in (head, one, one)],
        ("return", [whole]),
    ]


def test_a_wall_and_a_dead_end_are_each_on_top_of_the_stack(driver):
    steps = lesson(driver, "maze:map=..#./.#../....")
    tops = [(line, calls[0]) for line, calls in (next(steps) for _step in range(19))]
    assert ("if cell is a wall or marked: fail", "find(row 0, column 2)") in tops
    assert tops[-2:] == [(line, "find(row 0, column 1)") for line in ("mark cell red", "fail")]


def test_all_moves_are_left_at_the_start(driver):
    driver.open("hanoi-3")
    driver.key("L", "Home")
    assert "MOVES MADE\n0\nMOVES LEFT\n7" in driver.words()


def test_a_scattered_tower_is_gathered(driver):
    driver.open("hanoi-3")
    driver.key("A", "B", "L", "Enter")
    assert "gather(n, peg):" in driver.words()


@pytest.mark.parametrize(
    "level", [each.id for each in catalog.campaign() if "hanoi" not in each.id]
)
def test_a_lesson_backtracks_or_does_not_claim_to(driver, level):
    driver.open(level)
    driver.key("L")
    whole = driver.app.scene.playback.whole
    whole.go_to(THE_END, lambda: True)
    assert whole.solver.name == "shortest" or whole.stats.get("taken_back") or whole.stats["red"]
    assert whole.solver.name != "shortest" or level not in ("bishops-strangers", "maze-38")


def test_a_search_that_meets_no_dead_end_says_so(driver):
    driver.watch("bishops-strangers", "backtrack")
    assert "takes nothing back" in driver.words()


def tree_of(driver):
    driver.settle()
    return driver.app.scene.lesson.tree.places


def innermost(driver):
    playback = driver.app.scene.playback
    return playback.solver.describe(playback.puzzle, playback.solving.probe.trace.calls[-1])


def test_the_tree_grows_into_the_textbooks(driver):
    driver.open("hanoi-3")
    driver.key("L", "Home", "T", ".")
    assert [call.is_lit for call in tree_of(driver)] == [True]
    driver.key("G", "5", "Enter")
    sizes = [(call.node.call.arguments[0], call.is_lit) for call in tree_of(driver)]
    assert sizes == [(3, True), (2, False), (1, False), (1, False), (2, True), (1, True)]
    driver.key("End")
    assert [call.node.call.arguments[0] for call in tree_of(driver)] == [3, 2, 1, 1, 2, 1, 1]


@pytest.mark.parametrize(("level", "solver"), [*RECURSIONS, ("hanoi:disks=64", "recursive")])
def test_a_click_on_any_call_goes_to_its_first_line(driver, level, solver):
    scene = driver.watch(level, solver, lesson=True)
    driver.wait_until(lambda: scene.playback.length)
    driver.key("T")
    for index in range(40):
        scene.jump_to(scene.playback.length * 2 // 3)
        for call, place in list(tree_of(driver).items())[index : index + 1]:
            driver.click(place)
            driver.settle()
            called = scene.playback.solver.describe(scene.game.puzzle, call.node.call)
            assert (innermost(driver), scene.playback.solving.probe.trace.line) == (called, "call")


def colour_at(driver, point):
    scale = driver.cabinet.canvas.scale
    return driver.display.surface.get_at((round(point[0] * scale), round(point[1] * scale)))


def test_the_calls_under_way_are_gold_on_the_screen(driver):
    driver.open("hanoi-3")
    driver.key("L", "T", "G", "5", "Enter")
    is_gold = [colour_at(driver, (x - 13, y)) == Color(GOLD) for x, y in tree_of(driver).values()]
    assert is_gold == [True, False, False, False, True, True]


def test_the_tree_works_by_keyboard(driver):
    driver.open("hanoi-3")
    driver.key("L", "T", "End")
    while driver.app.scene.focus != "tree":
        driver.key("Tab")
    driver.key("Left", "Left", "Left", "Enter")
    assert innermost(driver) == "hanoi(2, B, C, A)"


def test_the_maze_numbers_its_rows_and_columns_in_a_lesson(driver, monkeypatch):
    written = set()
    monkeypatch.setattr(Canvas, "text", lambda canvas, words, *rest: written.add(words))
    driver.watch("maze:width=7,height=3,walls=0")
    driver.wait(1)
    assert written == set()
    driver.key("L")
    assert written == set("0123456")


def test_the_trace_of_any_program_drives_the_panel_and_the_board(driver):
    scene = driver.watch("maze:width=7,height=3,walls=0", lesson=True)
    driver.key("Home")
    driver.settle()
    cell = scene.game.puzzle.grid.cell(4, 2)
    plain = driver.display.surface.copy()
    trace = scene.playback.solving.probe.trace
    for event in (
        Call("find", (cell - 1,)),
        LineRun("neighbour"),
        Call("find", (cell,)),
        Visit([cell]),
    ):
        trace.add(event)
    driver.cabinet.dirty = True
    driver.frame()
    assert "find(row 2, column 4)\nfind(row 2, column 3)" in driver.words()
    area = driver.cabinet.canvas.pixels(scene.board.spot_rect(cell))
    assert average_color(plain, area) != average_color(driver.display.surface, area)


def test_a_trace_keeps_a_returning_call_in_sight_and_grows_a_tree():
    trace = Trace()
    for event in Call("outer", (1, "A")), Moved("A-B"), Call("inner", ()), Return("done", True):
        trace.add(event)
    assert (list(map(str, trace.calls)), trace.line) == (["outer(1, A)", "inner()"], "done")
    trace.add(LineRun("next"))
    (inner,) = trace.tree.children
    assert (trace.depth, inner.result, inner.moment) == (1, True, CallTime(beats=1, calls=1))
