import io
import json
import re
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats import catalog
from game.formats.printed.reader import verify
from game.puzzles.registry import PUZZLES
from tests.formats.printed.listings import (
    FORMS,
    TOWER,
    judged,
    printed,
)


def read(level, content):
    verdict = judged(level, content)
    assert verdict.fault is None
    return verdict.moves


@pytest.mark.parametrize(
    "content",
    [
        "A-C\nA-B\n",
        "a->c\r\n\r\nA -> b",
        "AC AB",
        "A C\rA B",
        "1-3, 1-2",
        "1. A-C  # first\n12. A-B",
        "# my solver\n1) A to C\n2: A→B",
        "A-C\nA-B".encode("utf-16"),
        "A-C\nA-B".encode("utf-8-sig"),
    ],
)
def test_hanoi_as_people_print_it(content):
    assert read("hanoi", content) == ["A-C", "A-B"]


def test_the_other_puzzles():
    assert read("bishops", "B1C2 c5->b4\n3. c2 b1") == ["b1-c2", "c5-b4", "c2-b1"]
    assert read("maze:walls=0", "EEss\nnorth, W") == list("EESSNW")


@pytest.mark.parametrize("content", ["A-C\n13", "A-C\nABC", "A-C\nA-B-C", "A-C\nA", "A-C\nhello"])
def test_what_is_ambiguous_names_its_line(content):
    verdict = judged("hanoi", content)
    assert (verdict.unreadable, verdict.fault.line) == (True, 2)


@pytest.mark.parametrize(
    ("level", "moves", "code", "length", "error"),
    [
        ("bishops", "b1-c2\nc1-d2", 1, 1, (2, "c1-d2", "The enemy on a5 would see it on d2.")),
        ("hanoi", "A-C A-C", 1, 1, (1, "A-C", "Disk 2 is too large to go on disk 1.")),
        ("hanoi-1", "A-C\nC-A", 1, 1, (2, "C-A", "The puzzle is solved already.")),
        ("maze", "N", 1, 0, (1, "N", "The maze ends there.")),
        ("hanoi", "A-C", 1, 1, None),
        ("hanoi-1", "A-B B-C", 0, 2, None),
    ],
)
def test_verdicts(backtrack, monkeypatch, level, moves, code, length, error):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(moves.encode())))
    got, out, _errors = backtrack("verify", level, "-", "--json")
    answer = json.loads(out)
    assert (got, answer["length"], answer["legal"], answer["solved"]) == (
        code,
        length,
        not error,
        not code,
    )
    assert answer["error"] == (error and dict(zip(("line", "move", "reason"), error, strict=True)))


@pytest.mark.parametrize("name", PUZZLES)
def test_whatever_solve_prints_verifies(backtrack, tmp_path, name):
    for solver in PUZZLES[name]({}).solvers:
        (tmp_path / "moves").write_text(backtrack("solve", name, "--solver", solver)[1])
        assert backtrack("verify", name, tmp_path / "moves")[0] == 0


def test_one_endless_line_takes_flat_memory():
    hanoi = catalog.find("hanoi").puzzle

    def peak(pairs):
        listing = io.BytesIO(b"A-B B-A " * pairs)
        tracemalloc.start()
        assert verify(hanoi, listing).length == 2 * pairs
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    peak(1)  # which warms the caches
    assert peak(34_000) < 1.2 * peak(17_000)


@given(
    st.sampled_from(list(PUZZLES)), st.binary() | st.text("ABCDESWNabh1259 .-># \n").map(str.encode)
)
def test_fuzzed_lists(name, data):
    assert judged(name, data).length <= len(data)


@pytest.mark.parametrize(("form", "kind"), FORMS)
def test_a_tower_in_any_words_and_no_wrong_one(form, kind):
    assert " ".join(read("hanoi", printed(form, kind))) == "A-C A-B C-B A-C B-A B-C A-C"
    for index in range(len(TOWER)):
        without = TOWER[:index] + TOWER[index + 1 :]
        assert not judged("hanoi", printed(form, kind, without)).correct
    for wrong in [(2, 1, 0), *TOWER], [*TOWER, (1, 2, 0)]:
        assert not judged("hanoi", printed(form, kind, wrong)).correct
    if "{d}" in form and re.search("(?i)disk|scheibe|krążek", form):
        wrong_disk = [TOWER[0], (3, 0, 1), *TOWER[2:]]
        assert judged("hanoi", printed(form, kind, wrong_disk)).fault.line == 2


@pytest.mark.parametrize(
    "text",
    [
        "Towers of Hanoi",
        "=== Homework 2 - Exercise 1 ===",
        "Enter the number of disks (1-9): ",
        "Enter a number from 1 to 9:",
        "Moving 3 disks from A to C using B",
        "Solving for 3 discs (A -> C)",
        "Bewege 3 Scheiben von A nach C",
        "Przenoszę 3 krążki z A na C",
        "The tower goes from A to C",
        "Total moves: 7",
        "2026-1-3",
        "Time: 0.003 s",
        "7",
        "Total moves: 2^3 - 1 = 7",
        "Minimum moves = 2**3-1",
        "Solving from A to C",
        "Aufgabe 1-2",
    ],
)
def test_titles_and_totals_are_skipped_at_the_ends_and_nowhere_else(text):
    first, rest = printed("{s}-{t}", "A").split("\n", 1)
    verdict = judged("hanoi", f"{text}\n{first}\n{rest}{text}")
    assert (verdict.correct, verdict.skipped) == (True, [(1, text.strip()), (9, text.strip())])
    inside = judged("hanoi", f"{first}\n{text}\n{rest}")
    assert (inside.unreadable, inside.fault.line) == (True, 2)


@pytest.mark.parametrize("level", ["hanoi", "bishops", "maze"])
def test_a_line_of_spaces_is_as_an_empty_one(level):
    puzzle = catalog.find(level).puzzle
    first, *rest = (move for move, _state in puzzle.best_line(puzzle.start))
    verdict = judged(level, "\n".join(["  ", first, " \t ", *rest, "   ", ""]))
    assert (verdict.correct, verdict.skipped) == (True, [])


@pytest.mark.parametrize(
    "first",
    [
        "A-X",
        "A-B-C",
        "ABC",
        "1 1 3",
        "(1, 1, 3), (2, 1, 2)",
        "from A to B to C",
        "Undo from A to C",
    ],
)
def test_a_garbled_move_is_no_title(first):
    verdict = judged("hanoi", first + "\n" + printed("{s}-{t}", "A"))
    assert (verdict.unreadable, verdict.fault.line) == (True, 1)


def test_a_prompt_may_share_a_line_with_a_move_and_none_may_follow_the_last():
    listing = "Number of disks: " + printed("Move disk {d} from {s} to {t}", "A") + "None"
    assert judged("hanoi", listing).correct


def test_with_four_pegs_there_is_no_middle():
    assert read("hanoi:pegs=4", "left to right") == ["A-D"]
    assert judged("hanoi:pegs=4", "left to middle").unreadable


SMALL_MAZE = "maze:map=../.#/.."


@pytest.mark.parametrize(
    "listing",
    [
        "DDR",
        "unten unten rechts",
        "dół, dół, prawo",
        "down, down, right",
        "['Down', 'Down', 'Right']",
        "S -> S -> E",
        "Weg: SSO (3 Schritte)",
        "nach unten\nSchritt 2: nach unten\nIdź na wschód",
        "S\nSS\nSSE",
        "SSE\nSSE",
        "Directions: N, E, S, W\nSSE",
        "Go down\nGo down.\nStep 3: move right",
        "We see a way.\nPath: SSE\nSteps: 3\n0 moves left\nDone",
        "(0, 0) -> (1, 0) -> (2, 0) -> (2, 1)",
        "0 0\n1 0\n2 0\n2 1",
        "[[1, 0], [2, 0], [2, 1]]",
        "3 2\nS.\n.#\n.G\nSSE",
        "Start: (0, 0)\nGoal: (2, 1)\nVisit (1, 0)\nVisit (2, 0)\nVisit (2, 1)\nSteps: 1,000",
        "Path from (0, 0) to (2, 1): [(0, 0), (1, 0), (2, 0), (2, 1)]",
        "from (0,0) to (1,0)\nfrom (1,0) to (2,0)\nfrom (2,0) to (2,1)",
    ],
)
def test_a_route_in_any_words(listing):
    assert read(SMALL_MAZE, listing) == list("SSE")


@pytest.mark.parametrize(
    ("listing", "is_unreadable"),
    [
        ("(0, 0), (2, 0), (2, 1)", False),
        ("(1, 1), (2, 1), (3, 1), (3, 2)", False),
        ("S\nD\nE", True),
        ("Start\nSouthward\nEnd", True),
        ("S\nS\nExit", True),
        ("SSXEE\nSSE", True),
        ("S\nnone\nS\nE", True),
        ("back", False),
    ],
)
def test_a_wrong_or_doubtful_route(listing, is_unreadable):
    verdict = judged(SMALL_MAZE, listing)
    assert (verdict.correct, bool(verdict.fault), verdict.unreadable) == (
        False,
        True,
        is_unreadable,
    )


@pytest.mark.parametrize(
    "listing",
    [
        "Bb1-c2",
        "1. Lb1c2",
        "('b1', 'c2')",
        "White bishop from b1 to c2",
        "Goniec z b1 na c2",
        "(4, 1) -> (3, 2)",
        "Move from (4,1) to (3,2)",
    ],
)
def test_a_bishop_in_any_words(listing):
    assert read("bishops", listing) == ["b1-c2"]
    assert judged("bishops", "b1-c2-d3").unreadable


@pytest.mark.parametrize(
    "line",
    [
        "none",
        "None.",
        "No path found",
        "Searching...\nThere is no way out. Steps: 177",
        "Path: None",
        "Path found: False",
        "The goal cannot be reached",
        "No route from (0, 0) to (40, 60)",
        "UNSOLVABLE",
        "Kein Weg gefunden!",
        "Nie ma drogi",
        "Brak rozwiązania".encode("cp1250"),
        "E\nback\nno solution",
    ],
)
def test_no_way_is_an_answer(line):
    right, wrong = judged("maze:map=..#./..#.", line), judged("maze:map=..../..#.", line)
    assert (right.correct, wrong.correct, wrong.says_none) == (True, False, True)


@pytest.mark.parametrize(
    "line",
    [
        "Path found",
        "Is there no way?",
        "Unreachable cells: 9",
        "Path found, no errors",
        "No shorter path",
        "Solution not implemented",
        "Path found!\nNone",
    ],
)
def test_what_is_not_plain_is_no_answer(line):
    assert judged("maze:map=..#./..#.", line).unreadable


def test_moves_are_taken_back_however_long_ago():
    verdict = judged(
        "hanoi", "A-C " + "C-B B-C " * 6000 + "undo " * 12_001 + printed("{s}-{t}", "A")
    )
    assert (verdict.correct, verdict.length, verdict.taken_back) == (True, 7, 12_001)


def test_json_says_what_was_skipped_and_what_was_not_read(backtrack, tmp_path):
    (tmp_path / "moves").write_text("Hello\nA-C\nthinking\n")
    code, out, errors = backtrack("verify", "hanoi", tmp_path / "moves", "--json")
    answer = json.loads(out)
    assert (code, answer["correct"], answer["error"]["line"]) == (2, False, 3)
    assert answer["skipped"] == [{"line": 1, "text": "Hello"}]
    assert "line 3" in errors


@pytest.mark.parametrize(
    ("listing", "words"),
    [
        ("A-B\nNone", "The tower stands on B, and the goal is C."),
        ("#1 A -> C", "All of it is comments"),
        ("", "is empty"),
        ("from B to C", 'read from "from B to C"'),
    ],
)
def test_why_a_list_is_unfinished(backtrack, tmp_path, listing, words):
    (tmp_path / "moves").write_text(listing)
    code, out, _errors = backtrack("verify", "hanoi-1", tmp_path / "moves")
    assert code == 1
    assert words in out


class Dripping(io.BytesIO):
    def read1(self, size):
        return super().read1(3)


@pytest.mark.parametrize(
    ("level", "listing"),
    [
        ("hanoi", "Moves: A-C A-B C-B A-C  B-A, B-C A-C # done\nA fine day"),
        ("hanoi", printed("Move disk #{d} from {s} to {t}", "A")),
        ("maze:width=12,height=2,walls=0", "We see it: " + str([(0, x) for x in range(12)]) + " S"),
    ],
)
def test_a_slow_pipe_reads_as_a_file_does(level, listing):
    verdict = verify(catalog.find(level).puzzle, Dripping(listing.encode()), keeps_moves=True)
    assert verdict.correct
    assert verdict == judged(level, listing)


class Endless(io.BytesIO):
    def read1(self, size):
        return self.getvalue() * 1000


@pytest.mark.parametrize("text", [b"y\n", b"none\n", b"la la "])
def test_endless_text_has_an_end(text, monkeypatch):
    monkeypatch.setattr("game.formats.printed.candidates.MOST_TEXT", 3000)
    assert "too much text" in verify(catalog.find("maze").puzzle, Endless(text)).fault.reason
