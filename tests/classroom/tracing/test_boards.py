"""Following a student's bishops search, however it holds its board."""

from itertools import pairwise

import pytest

LEVEL = "bishops-next-door"
RULES = """
import sys
from collections import deque
sys.setrecursionlimit(5000)
height, width = map(int, input().split())
rows = [input() for _ in range(height)]
floor = {(r, c) for r in range(height) for c in range(width) if rows[r][c] != "#"}
def army(sign):
    return frozenset(at for at in floor if rows[at[0]][at[1]] == sign)
def rays(at, stops):
    for down, across in (1, 1), (1, -1), (-1, 1), (-1, -1):
        to = at[0] + down, at[1] + across
        while to in floor and to not in stops:
            yield to
            to = to[0] + down, to[1] + across
def name(at):
    return "abcdef"[at[1]] + str(height - at[0])
def options(armies):
    for side in 0, 1:
        mine, theirs = armies[side], armies[1 - side]
        seen = {to for at in theirs for to in rays(at, ())}
        for at in sorted(mine):
            for to in rays(at, mine | theirs):
                if to not in seen:
                    moved = mine ^ {at, to}
                    yield (theirs, moved) if side else (moved, theirs), name(at) + "-" + name(to)
START = army("B"), army("W")
GOAL = START[::-1]
"""
RECURSIVE = """
seen = set()
def solve(board):
    armies = thaw(board)
    if armies == GOAL:
        return []
    seen.add(armies)
    for after, move in list(options(armies)):
        if after not in seen and (rest := solve(freeze(after))) is not None:
            return [move, *rest]
print(*solve(freeze(START)), sep="\\n")
"""
BREADTH_FIRST = """
waiting = deque([freeze(START)])
ways = {START: []}
while GOAL not in ways:
    board = waiting.popleft()
    for after, move in list(options(thaw(board))):
        if after not in ways:
            ways[after] = ways[thaw(board)] + [move]
            waiting.append(freeze(after))
print(*ways[GOAL], sep="\\n")
"""
SIGN = '("B" if (r, c) in a[0] else "W" if (r, c) in a[1] else ".")'
FORMS = {
    "a pair of sets": "a",
    "rows of text": f'tuple("".join({SIGN} for c in range(width)) for r in range(height))',
    "lists": f"[[{SIGN} for c in range(width)] for r in range(height)]",
    "one text": f'"".join({SIGN} for r in range(height) for c in range(width))',
    "numbers": f'[".BW".index({SIGN}) for r in range(height) for c in range(width)]',
    "a dictionary": f"{{(r, c): {SIGN} for r, c in sorted(floor)}}",
    "names of squares": "[[name(at) for at in each] for each in a]",
    "an object": 'type("Board", (), {"__init__": lambda s: vars(s).update(b=a[0], w=a[1])})()',
}


def watch(driver, tmp_path, form, search):
    """The rules run out of the tracer's sight, as only the search matters."""
    library = f"""{RULES}
known = {{}}
def freeze(a):
    held = {FORMS[form]}
    known[id(held)] = held, a
    return held
thaw = lambda held: known[id(held)][1]
"""
    path = tmp_path / "search.py"
    path.write_text(f"exec({library!r}, rules := {{}})\nglobals().update(rules)\n{search}")
    scene = driver.program(LEVEL, path)
    scene.playback.go_to(0)
    driver.press("view-map")
    driver.settle()
    return scene


def last_step_of_the_search(replay):
    return replay.travels.steps[-1 - len(replay.verdict.moves)]


@pytest.mark.parametrize("form", FORMS)
def test_a_recursion_is_a_thread_that_reaches_the_goal(driver, tmp_path, form):
    scene = watch(driver, tmp_path, form, RECURSIVE)
    replay = scene.playback.replay
    assert (replay.verdict.correct, replay.board_names) == (True, ("board",))
    scene.playback.go_to(last_step_of_the_search(replay))
    driver.send()
    driver.settle()
    (marks,) = scene.views.positions.marks
    assert scene.board.state == marks.here == scene.level.puzzle.goal
    assert (len(marks.way), marks.is_a_flood) == (len(replay.verdict.moves), False)
    assert marks.seen  # Its dead ends.


def test_a_queue_is_a_flood_and_then_the_answer_is_walked(driver, tmp_path):
    scene = watch(driver, tmp_path, "rows of text", BREADTH_FIRST)
    replay = scene.playback.replay
    scene.playback.go_to(last_step_of_the_search(replay))
    driver.send()
    driver.settle()
    (marks,) = scene.views.positions.marks
    assert (marks.is_a_flood, marks.way, len(marks.seen) > 30) == (True, [], True)
    driver.key("End")
    driver.settle()
    assert len(scene.views.positions.marks[0].way) == scene.level.puzzle.par


def test_one_board_that_is_changed_in_place_is_followed(driver, tmp_path):
    search = """
seen = set()
board = freeze(START)
def solve(depth):
    armies = path[-1]
    seen.add(armies)
    if armies == GOAL:
        return True
    for after, move in list(options(armies)):
        if after not in seen:
            board[:] = freeze(after); path.append(after); moves.append(move)
            if solve(depth + 1):
                return True
            board[:] = freeze(armies); path.pop(); moves.pop()
path, moves = [START], []
solve(0)
print(*moves, sep="\\n")
"""
    scene = watch(driver, tmp_path, "lists", search)
    replay = scene.playback.replay
    scene.playback.go_to(last_step_of_the_search(replay))
    driver.send()
    driver.settle()
    assert len(scene.views.positions.marks[0].way) == len(replay.verdict.moves) > 0


def test_a_tower_has_its_printed_moves_on_the_map(driver, tmp_path):
    path = tmp_path / "tower.py"
    path.write_text("print('A-C')\nprint('C-B')\nprint('A-C')\nprint('B-C')\n")
    scene = driver.program("hanoi-2", path)
    driver.press("view-map")
    driver.key("End")
    driver.settle()
    way = [after for _before, after in scene.views.positions.marks[0].way]
    assert way == ["CA", "BA", "BC", "CC"]


def test_a_call_that_fails_takes_the_board_back_to_its_callers(driver, tmp_path):
    replay = watch(driver, tmp_path, "one text", RECURSIVE).playback.replay
    states = [replay.travels.state_at(step) for step in replay.travels.steps]
    searched = states[: -len(replay.verdict.moves)]
    assert all(after in replay.puzzle.states_after(before) for before, after in pairwise(searched))
    assert len(set(searched)) < len(searched)
