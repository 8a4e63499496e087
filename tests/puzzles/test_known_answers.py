import json

import pytest

from game.formats import catalog
from game.puzzles.maze.generators import DelphiRandom
from tests.known import DUDENEY, HANOI_3


def series(code, pars):
    return [(code.format(disks), par) for disks, par in enumerate(pars, 1)]


PARS = [
    *series("hanoi:disks={}", [1, 3, 7, 15, 31, 63, 127, 255]),
    *series("hanoi:pegs=4,disks={}", [1, 3, 5, 9, 13, 17, 25, 33]),  # OEIS A007664
    *series("hanoi:rule=cyclic,goal=B,disks={}", [1, 5, 15, 43, 119, 327]),  # A005665
    *series("hanoi:rule=cyclic,goal=C,disks={}", [2, 7, 21, 59, 163, 447]),  # A005666
    *series("hanoi:rule=adjacent,disks={}", [2, 8, 26, 80, 242]),  # A024023
    ("hanoi:start=BCAB,rule=cyclic", 25),
    ("bishops", 36),
    ("bishops:width=3,height=7", 24),
    ("bishops:width=4,height=6", 24),
    ("bishops:width=4,height=7", 24),
    ("bishops:width=5,height=7", 26),
    ("bishops:width=6,height=7", 32),
    ("bishops:board=.B./.../.../.../.W.", 6),
    ("bishops:board=BBBB/..../#..#/..../..../WWWW", 26),
    ("hanoi:start=CCCA,goal=AAAC", 9),
    ("hanoi:start=ABCA,goal=CBAB,rule=cyclic", 13),
    ("bishops:board=BB../..*./..*./*.*./WW..", 22),
    ("bishops:board=BB../..../..../..../WW..", 12),
    ("maze:map=......./...##.#/S....#./.###.../...M.G.", 25),
    ("maze:map=S#..D..#./...#..#G./.#.##..#./##...D.D./...##.#.#/.#.#.#.#./K.....K#.", 32),
    (
        "maze:map=.#..S....../.#..#.#..../...K.#..#../..#.#.###.#/.#..#..##.D/.M#......#./..G.#..#...",
        40,
    ),
    ("maze", 114),
    ("maze:seed=5", 104),
    ("maze:width=1001,height=1001,seed=7", 2054),
]


@pytest.mark.parametrize(("level", "par"), PARS)
def test_par_and_a_shortest_solution_that_verifies(backtrack, tmp_path, level, par):
    assert backtrack("solve", level, "--count") == (0, f"{par}\n", "")
    moves = tmp_path / "moves.txt"
    moves.write_text(backtrack("solve", level, "--solver", "shortest")[1])
    verdict = {"legal": True, "solved": True, "length": par, "par": par, "error": None}
    assert json.loads(backtrack("verify", level, moves, "--json")[1]).items() >= verdict.items()


@pytest.mark.parametrize(("disks", "par"), [*enumerate([1, 3, 5, 9, 13, 17, 25, 33], 1)])
def test_frame_stewart(backtrack, disks, par):
    out = backtrack("solve", f"hanoi:pegs=4,disks={disks}", "--solver", "recursive")[1]
    assert len(out.split()) == par


def test_the_temple(backtrack):
    assert backtrack("solve", "hanoi:disks=64", "--count")[1] == "18446744073709551615\n"


def test_three_disks(backtrack):
    assert backtrack("solve", "hanoi")[1].split() == HANOI_3


def test_dudeneys_solution(backtrack, tmp_path):
    (tmp_path / "moves").write_text(" ".join(DUDENEY))
    assert backtrack("verify", "bishops", tmp_path / "moves") == (
        0,
        "Solved in 36 moves: par.\n",
        "",
    )


@pytest.mark.parametrize(
    ("solver", "lengths"), [("naive", range(1000, 10_000)), ("backtrack", range(36, 100))]
)
def test_depth_first_bishops(backtrack, solver, lengths):
    assert len(backtrack("solve", "bishops", "--solver", solver)[1].split()) in lengths


@pytest.mark.parametrize(
    "level",
    [
        "bishops:width=3",
        "bishops:width=2",
        "maze:seed=1",
        "bishops:board=BB../..#./..#./#.#./WW..",
        "maze:map=S.M.G/.....",
    ],
)
def test_no_solution(backtrack, level):
    code, out, errors = backtrack("solve", level)
    assert (code, out) == (1, "")
    assert "no solution" in errors
    assert backtrack("solve", level, "--count")[:2] == (1, "none\n")
    answer = json.loads(backtrack("solve", level, "--json")[1])
    assert (answer["solved"], answer["length"], answer["moves"]) == (False, 0, [])


@pytest.mark.parametrize(
    ("level", "solver", "solved", "stats"),
    [
        ("maze:seed=38", "backtrack", True, (3335, 833, 149, 771, 748)),
        ("maze:seed=38", "flood", True, (6457, 833, 1, 1614, 53)),
        ("maze:order=SENW", "backtrack", True, (689, 833, 205, 72, 1391)),
        ("maze:seed=5", "backtrack", True, (251, 801, 121, 17, 1562)),
        ("maze:seed=1", "backtrack", False, (177, 820, 0, 44, 1637)),
    ],
)
def test_the_original_maze_search(backtrack, level, solver, solved, stats):
    answer = json.loads(backtrack("solve", level, "--solver", solver, "--json")[1])
    assert answer["solved"] == solved
    assert answer["stats"] == dict(
        zip(("steps", "walls", "yellow", "red", "white"), stats, strict=True)
    )


def test_delphis_random_numbers():
    assert DelphiRandom(2).below(255, 5) == [16, 176, 138, 87, 17]


def test_corridors_are_the_same_in_every_release():
    maze = catalog.find("maze:generator=corridors,width=10,height=6,seed=3").puzzle
    assert maze.grid.picture().split("/") == [
        "...#......",
        "##.#.###.#",
        "...#.#.#..",
        ".###.#.#.#",
        ".....#....",
        ".#.#.#.##.",
    ]
