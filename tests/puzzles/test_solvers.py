"""From any position that a player can reach, against plain exhaustive searches."""

from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from game.formats import catalog
from game.play.solving import THE_END, Solving, solution
from game.puzzles.bishops.board import armies, squares
from game.puzzles.bishops.puzzle import Bishops
from game.puzzles.hanoi.puzzle import Hanoi
from game.puzzles.keys import BadKey
from game.puzzles.maze.fresh import fresh_maze
from game.puzzles.maze.hunt import has_hunt
from game.puzzles.maze.puzzle import Maze
from game.puzzles.puzzle import Puzzle
from game.puzzles.registry import PUZZLES
from game.puzzles.solver import Probe, Step
from game.work import finish
from tools import plain
from tools.find_levels import idle_things


def always():
    return True


def wander(puzzle, random):
    state = puzzle.start
    for _move in range(random.randrange(12)):
        if moves := list(puzzle.moves(state)):
            state = puzzle.apply(state, random.choice(moves))
    return state


def check_solvers(puzzle, state, distance):
    assert puzzle.distance(state) == distance
    for solver in puzzle.solvers_from(state).values():
        if solver.refusal(puzzle, state):
            continue
        solving, route = Solving(puzzle, solver, state), [state]
        probe = solving.probe
        while step := solving.resume():
            if step is Step.MOVE:
                route.append(puzzle.apply(route[-1], probe.move))
            elif step is Step.BACK:
                route.pop()
            assert probe.state == route[-1]
        assert probe.solved == (distance is not None)
        if distance is not None and not solver.has_dead_ends:
            assert (probe.depth, puzzle.is_solved(probe.state)) == (distance, True)
    for _move in range(distance or 0):
        state = puzzle.apply(state, puzzle.hint(state).move)
    assert puzzle.is_solved(state) == (distance is not None)


@given(st.data(), st.sampled_from(["classic", "cyclic", "adjacent", "four"]), st.randoms())
def test_hanoi(data, rule, random):
    pegs, rule = ("ABCD", "classic") if rule == "four" else ("ABC", rule)
    start = data.draw(st.text(pegs, min_size=1, max_size=5))
    goal = data.draw(
        st.sampled_from(pegs) | st.text(pegs, min_size=len(start), max_size=len(start))
    )
    assume(start not in (goal, goal * len(start)))
    hanoi = Hanoi({"start": start, "goal": goal, "rule": rule, "pegs": len(pegs)})
    state = wander(hanoi, random)
    check_solvers(hanoi, state, plain.hanoi_par(state, goal, pegs, rule))


@pytest.mark.parametrize("seed", range(120))
def test_bishops(seed):
    random = Random(seed)
    while True:
        width, height = random.randint(2, 4), random.randint(3, 5)
        cells = list(
            ("BW" * random.randint(1, 2) + "".join(random.choices("#**", k=seed % 4))).ljust(
                width * height, "."
            )
        )
        random.shuffle(cells)
        picture = "/".join("".join(cells[row * width :][:width]) for row in range(height))
        try:
            bishops = Bishops({"board": picture})
        except BadKey:
            continue
        if bishops.par or seed % 5 == 0:
            break
    state = wander(bishops, random)
    places = tuple(
        frozenset((square % 8, height - 1 - square // 8) for square in squares(army))
        for army in armies(state)
    )
    check_solvers(bishops, state, plain.bishops_distances(picture).get(places))


sides = st.integers(2, 12)


@given(sides, sides, st.integers(0, 999), st.integers(0, 45), st.permutations("ESWN"), st.randoms())
def test_maze(width, height, seed, walls, order, random):
    maze = Maze(
        {"width": width, "height": height, "seed": seed, "walls": walls, "order": "".join(order)}
    )
    state = wander(maze, random)
    check_solvers(
        maze, state, plain.maze_distances(maze.grid.picture()).get(maze.grid.place(state))
    )


@pytest.mark.parametrize("seed", range(120))
def test_keys_doors_and_the_minotaur(seed):
    random = Random(seed)
    cells = list(("SG" + "KD" * (seed % 4) + "M" * (seed % 3 > 0) + "#" * 7).ljust(30, "."))
    random.shuffle(cells)
    picture = "/".join("".join(cells[row * 6 :][:6]) for row in range(5))
    maze = PUZZLES["maze"].of({"map": picture})
    check_solvers(maze, maze.start, plain.hunt_par(picture))


@given(sides, sides, st.integers(0, 999))
def test_corridors_have_one_route_between_any_two_cells(width, height, seed):
    maze = Maze({"width": width, "height": height, "seed": seed, "generator": "corridors"})
    floor = plain.places(maze.grid.picture(), ".")
    doors = sum(((x + 1, y) in floor) + ((x, y + 1) in floor) for x, y in floor)
    assert set(plain.maze_distances(maze.grid.picture())) == floor
    assert doors == len(floor) - 1
    assert {(0, 0), (width - 1, height - 1)} <= floor


def test_a_route_deeper_than_pythons_stack():
    maze = Maze({"width": 200, "height": 200, "walls": 0, "order": "SNEW"})
    solving = Solving(maze, maze.solvers[maze.default_solver], maze.start)
    solving.go_to(THE_END, always)
    assert solving.probe.solved
    assert solving.probe.depth > 30_000


def test_new_mazes_are_sealed_one_time_in_five_and_never_by_a_pocket():
    random = Random(1)
    mazes = [finish(fresh_maze(Maze({}), random)) for _maze in range(100)]
    assert 12 <= sum(maze.par is None for maze in mazes) <= 28
    for maze in mazes:
        picture = maze.grid.picture()
        assert min(len(plain.maze_distances(each)) for each in (picture, picture[::-1])) >= 100


def seen(solving):
    probe, describe = solving.probe, solving.solver.describe
    calls = [describe(solving.puzzle, call) for call in probe.trace.calls]
    return probe.state, probe.trace.line, calls, solving.stats


@pytest.mark.parametrize("start", ["CABBACAABCAAB", "C" * 13])
@pytest.mark.parametrize("rule", ["classic", "cyclic", "adjacent"])
def test_jumping_to_a_move_is_the_same_as_walking_there(rule, start):
    hanoi = Hanoi({"start": start, "rule": rule, "goal": "A"})
    walked = Solving(hanoi, hanoi.solvers[hanoi.default_solver], hanoi.start)
    for target in 2001, 2048, 3333:
        while walked.beats < target:
            walked.resume()
        jumped = Solving(hanoi, hanoi.solvers[hanoi.default_solver], hanoi.start)
        jumped.go_to(target, always)
        assert seen(jumped) == seen(walked)


@given(st.integers(0, 2**64 - 1))
def test_any_move_of_the_temple_matches_the_binary_formula(move):
    hanoi = Hanoi({"disks": 64})
    solving = Solving(hanoi, hanoi.solvers[hanoi.default_solver], hanoi.start)
    solving.go_to(move, always)
    # Disk n has moved (move + 2^(n-1)) // 2^n times, always round the same way.
    turns = [(move + 2 ** (n - 1)) // 2**n * (1 if n % 2 else -1) for n in range(1, 65)]
    assert solving.probe.state == "".join("ABC"[each % 3] for each in turns)


@pytest.mark.parametrize("name", PUZZLES)
def test_the_campaign(name):
    levels = catalog.campaign(name)
    pars = [finish(level.open()).puzzle.par for level in levels]
    twists = [chapter.ids[-1] for chapter in catalog.chapters()]  # An idle thing may be the joke.
    assert len({level.code for level in levels}) == len(levels) >= 24
    assert [each.id for each in levels if each.id not in twists and idle_things(each.puzzle)] == []
    assert name in [level.code for level in levels]  # the classic
    assert pars.count(None) == (3 if PUZZLES[name].may_be_sealed else 0)
    assert pars[0] == min(filter(None, pars))


@pytest.mark.parametrize("name", ["backtrack", "flood"])
@pytest.mark.parametrize("order", ["ESWN", "NWSE"])
def test_the_plain_loop_equals_the_recursion(name, order):
    codes = [
        f"maze:width=15,height=9,walls={walls},seed={seed}"
        for walls in (0, 25)
        for seed in range(9)
    ]
    for code in [*codes, "maze:map=.../.G./S..", "maze:map=SG", "maze:map=S#G"]:
        puzzle = catalog.find(f"{code},order={order}").puzzle
        results = []
        for solver in puzzle.solvers[name], puzzle.solvers[name]._replace(plainly=None):
            probe = Probe(puzzle, puzzle.start, keeps_route=True)
            results.append((list(solution(puzzle, solver, probe)), solver.stats(puzzle, probe)))
        assert results[0] == results[1]


@pytest.mark.parametrize(
    "level", [each.id for each in catalog.campaign("maze") if has_hunt(each.keys)]
)
def test_the_quick_search_of_a_labyrinth_equals_the_plain_one(level):
    maze = catalog.find(level).puzzle
    quick = finish(maze.find_distances())
    assert dict(quick) == finish(Puzzle.find_distances(maze))
    assert (len(quick), -1 in quick, 1023 in quick, "S" in quick) == (
        len(dict(quick)),
        *[False] * 3,
    )
