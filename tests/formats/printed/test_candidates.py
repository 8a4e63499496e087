"""Which of the things that a program prints is its answer."""

import io

import pytest

from game.formats import catalog
from game.formats.printed.reader import verify
from tests.formats.printed.listings import TOWER, judged, printed

MAZE = "maze:map=S..#/##../G..."
SEALED = "maze:map=S.#./.#../#..G"
CELLS = [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0)]
ROUTES = [
    "Path: EESSWW",
    "EESSWW",
    "E\nE\nS\nS\nW\nW",
    f"Shortest route = {CELLS}",
    str(CELLS),
    "Weg:\n" + "\n".join(map(str, CELLS)),
    "Path found!\n" + "\n".join(f"{row} {column}" for row, column in CELLS),
    "The way is " + " -> ".join(map(str, CELLS)),
]
WORKING = [
    "visiting (0, 0)\nvisiting (0, 1)\nvisiting (2, 3)",
    "(0, 1)\n(2, 3)",
    "checking (0, 1)\nthat is a wall\nchecking (1, 3)",
    "queue: [(0, 1), (1, 3), (2, 2)]\nqueue: [(1, 3)]",
    "going north\ngoing east",
    "at (0, 1)\nback from (0, 1)",
    "The maze:\nS..#\n##..\nG...",
    "3 4\nS . . #\n# # . .\nG . . .",
    "['S', '.', '.', '#']\n['#', '#', '.', '.']",
    "SEE#\n##S.\nGWW.",
    "0 0 0 1\n1 1 0 0\n0 0 0 0",
    "Start: (0, 0)\nGoal: (2, 0)",
    "\x1b[2J\x1b[HSearching for a path...",
]


@pytest.mark.parametrize("working", WORKING)
def test_working_before_the_answer_does_not_count(working):
    for route in ROUTES:
        assert judged(MAZE, f"{working}\n{route}").moves == list("EESSWW"), route
    assert judged(SEALED, f"{working}\nnone").correct
    assert not judged(MAZE, f"{working}\nPath: EESSW").correct


@pytest.mark.parametrize("earlier", ["N\nN\nW", "E\nhmm\nS", "Path: EE", "none", "Path: EESSWW"])
def test_a_named_answer_replaces_anything(earlier):
    verdict = judged(MAZE, f"{earlier}\nFinal path: EESSWW")
    assert (verdict.correct, verdict.length, verdict.skipped[0].line) == (True, 6, 1)


def test_cells_between_directions_are_working():
    listing = "E\nnow at (0, 1)\nE\nnow at (9, 9)\nS\nS\nW\nW\nVisited: [(0, 0), (1, 1), (2, 2)]"
    verdict = judged(MAZE, listing)
    assert (verdict.correct, [each.line for each in verdict.skipped]) == (True, [2, 4, 9])


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("last", ["No path found", "none", "NO", "Kein Weg gefunden."])
def test_the_last_answer_counts(route, last):
    verdict = judged(MAZE, f"{route}\n{last}")
    assert (verdict.correct, verdict.solved, verdict.says_none) == (False, False, True)
    assert "the last answer counts" in verdict.remark


@pytest.mark.parametrize("last", ["None", "False", "No other path", "Steps: 6", "Path found."])
def test_what_takes_no_route_back(last):
    assert judged(MAZE, f"EESSWW\n{last}").correct


@pytest.mark.parametrize("word", ["NO", "no.", "Nein", "-1", "No path in the given maze"])
def test_a_bare_no_is_an_answer(word):
    assert judged(SEALED, word).correct
    assert not judged(MAZE, word).correct


@pytest.mark.parametrize(
    "error",
    [
        "no path given",
        "No path specified. Usage: solve FILE",
        "Error: path not found",
        "Path not found: maze.txt",
        "Cannot open path",
        "cannot read the solution file",
        "NameError: name 'path' is not defined",
        "Kein Pfad angegeben",
        "Fehler: Pfad nicht gefunden",
        "Nie podano ścieżki",
    ],
)
def test_an_error_is_no_answer(error):
    verdict = judged(SEALED, error)
    assert (verdict.correct, verdict.unreadable) == (False, True)


def pictures(form):
    pegs = [[3, 2, 1], [], []]
    yield form(pegs)
    for _disk, source, target in TOWER:
        pegs[target].append(pegs[source].pop())
        yield form(pegs)


def by_letter(pegs):
    return zip("ABC", pegs, strict=True)


@pytest.mark.parametrize("moves", ["Move disk {d} from {s} to {t}", "{s}{t}"])
@pytest.mark.parametrize(
    "form",
    [
        lambda pegs: " ".join(map(str, pegs)),
        str,
        lambda pegs: "\n".join(map(str, pegs)),
        lambda pegs: str(dict(by_letter(pegs))),
        lambda pegs: "\n".join(f"Peg {name}: {disks}" for name, disks in by_letter(pegs)),
        lambda pegs: "\n".join(f"{n}: {' '.join(map(str, d))}" for n, d in by_letter(pegs)),
        lambda pegs: "  |    =|=    |\n-----------\n  A     B     C",
    ],
)
def test_the_pegs_may_be_printed_between_moves(moves, form):
    lines = [*printed(moves, "A").splitlines(), ""]
    listing = "\n".join(f"{a}\n{b}" for a, b in zip(pictures(form), lines, strict=True))
    verdict = judged("hanoi", listing)
    assert (verdict.correct, verdict.length) == (True, 7)


def test_the_bishops_board_may_be_printed_between_moves():
    assert judged("bishops", "b1-c2\n5 B B B B\n4 . . . .\n  a b c d\nc5-b4").length == 2


@pytest.mark.parametrize("title", ["Homework 2 (A -> C)", "Task: A to C", "Blatt 3, A nach B"])
@pytest.mark.parametrize("form", ["{s} -> {t}", "Move disk {d} from {s} to {t}"])
def test_a_title_is_no_move(title, form):
    verdict = judged("hanoi", f"{title}\nHere we go\n{printed(form, 'A')}{title}")
    assert (verdict.correct, [each.line for each in verdict.skipped]) == (True, [1, 2, 10])


def test_a_bad_move_is_quoted_as_it_was_printed():
    assert '"Move disk 1 from *B* to C"' in judged("hanoi", "Move disk 1 from *B* to C").remark


class OpenPipe(io.BytesIO):
    def seekable(self):
        return False

    def read1(self, size):
        return super().read1(size) or pytest.fail("It waited for more.")


@pytest.mark.parametrize("listing", [b"A-C\nA-C\n", b"from A to C\nfrom A to C\n", b"A-C\nhm\n"])
def test_a_bad_move_in_a_pipe_ends_the_reading(listing):
    assert verify(catalog.find("hanoi").puzzle, OpenPipe(listing)).fault.line == 2


@pytest.mark.parametrize("listing", ["Enter the size: none", "Rows? Columns? NO", "Answer: -1"])
def test_none_may_share_a_line_with_a_prompt(listing):
    assert judged(SEALED, listing).correct


@pytest.mark.parametrize(
    ("level", "listing"),
    [
        ("hanoi-2", "A-B\nA-C\nError: cannot move from B to C"),
        ("hanoi-2", "A-B\nA-C\nTODO: move from B to C"),
        ("hanoi-2", "A-B\nA-C\nB-C\nMove disk 1 from C to A"),
        ("hanoi-2", "Move disk 2 from A to C\nA-B\nA-C\nB-C"),
        (MAZE, "Expected: EESSWW\nGot: EESS"),
        (MAZE, "EESSWW\nFinal answer: -1"),
        (SEALED, "No path found\nPath found!"),
        (SEALED, "Recursion limit hit, no path found"),
        (SEALED, "Das System kann den angegebenen Pfad nicht finden."),
    ],
)
def test_what_only_looks_right(level, listing):
    assert not judged(level, listing).correct


def test_a_second_solution_and_other_questions_do_no_harm():
    assert judged("hanoi-2", "Recursive\nAB\nAC\nBC\nIterative\nAB\nAC\nBC").length == 3
    assert judged(MAZE, "EESSWW\nPlay again? no\nErrors: none").correct


@pytest.mark.parametrize(
    "sentence",
    [
        "The route is {}",
        "The shortest path is {} (2 steps).",
        "The path from S to G is {}, in 2 steps",
        "Found path {}",
        "Der Weg lautet {}.",
        "Trasa to {}",
    ],
)
@pytest.mark.parametrize("length", [1, 2, 4, 5])
def test_a_sentence_gives_a_route_of_any_length(sentence, length):
    level = f"maze:map=S{'.' * (length - 1)}G"
    assert judged(level, sentence.format("E" * length)).correct
    assert judged(level, sentence.format("W" * length)).fault.move == "W"


@pytest.mark.parametrize("remark", ["The path is right.", "The solution is up to you"])
def test_a_word_for_a_direction_is_no_step_in_a_closing_remark(remark):
    assert judged(MAZE, f"EESSWW\n{remark}").correct


@pytest.mark.parametrize("ends", ["Start: (0, 1), Goal: (0, 0)", "The goal is at (0, 0)"])
@pytest.mark.parametrize("route", ["[(0, 1), (0, 0)]", "(0, 1)\n(0, 0)", "W"])
def test_the_ends_are_no_route_even_if_they_are_neighbours(ends, route):
    for text in f"{ends}\n{route}", f"{route}\n{ends}":
        verdict = judged("maze:map=GS", text)
        assert (verdict.correct, verdict.length) == (True, 1)
    assert not judged("maze:map=GS", ends).correct


@pytest.mark.parametrize("closing", ["Total moves: 1", "Done!", "Gelöst in 1 Zügen", "Gotowe."])
def test_a_closing_line_does_not_hide_what_is_wrong_with_the_moves(closing):
    verdict = judged("hanoi:disks=1", f"A -> B\n{closing}")
    assert (verdict.correct, verdict.fault) == (False, None)
    assert verdict.remark == "The tower stands on B, and the goal is C."
    assert judged("hanoi:disks=1", f"A -> B\n{closing}\nB -> C").fault.line == 2


def test_a_disk_may_be_taken_off_a_peg():
    assert judged("hanoi:disks=1", "Take a disk off peg A and put it on peg C.").correct


@pytest.mark.parametrize(
    ("cells", "advice"),
    [
        ([(1, 0), (1, 1), (1, 2), (0, 2)], "begins at the goal"),
        ([(2, 0), (2, 1), (1, 1), (0, 1)], "written as (x, y)"),
        ([(1, 3), (2, 3), (2, 2), (2, 1)], "counted from one"),
    ],
)
def test_the_usual_slips_with_cells_are_named(cells, advice):
    assert advice in judged("maze:map=##S/G..", str(cells)).fault.reason


def test_a_line_that_was_seen_before_is_still_read_in_the_light_of_what_precedes_it():
    again = judged("maze:map=S.../...G", "S\nE\nE\nPath:\nE\nE\nE\nS\n")
    assert (again.correct, again.length) == (True, 4)
