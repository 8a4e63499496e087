"""Programs that print no moves, but only the position after each."""

import io

import pytest

from game.formats import catalog
from game.formats.printed.reader import verify

THREE = ["AC", "AB", "CB", "AC", "BA", "BC", "AC"]
TWO = ["AB", "AC", "BC"]


def judged(code, text):
    return verify(catalog.from_id_or_code(code).puzzle, io.BytesIO(text.encode()), keeps_moves=True)


def stacks_after(disks, moves):
    stacks = {"A": list(range(disks, 0, -1)), "B": [], "C": []}
    yield [list(each) for each in stacks.values()]
    for source, target in moves:
        stacks[target].append(stacks[source].pop())
        yield [list(each) for each in stacks.values()]


def columns(stacks, height=3, empty="0"):
    padded = ([*map(str, each), *[empty] * height][:height] for each in stacks)
    return "\n".join(map(" ".join, list(zip(*padded, strict=True))[::-1]))


LAYOUTS = {
    "columns": columns,
    "tall columns with numbers under them": lambda each: columns(each, 6, "|") + "\n-----\n1 2 3",
    "a list on each line": lambda each: "\n".join(map(str, each)) + "\n#####",
    "lists on one line": str,
    "a dictionary": lambda each: str(dict(zip("ABC", each, strict=True))),
    "labels": lambda each: "".join(
        f"Peg {peg}: {' '.join(map(str, disks))}\n" for peg, disks in enumerate(each, 1)
    ),
    "rows with zeros": lambda each: "\n".join(
        " ".join(map(str, [*row, 0, 0, 0][:3])) for row in each
    ),
}


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize("moves", [TWO, THREE])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_hanoi_with_or_without_the_start(layout, moves, first):
    disks = len(moves).bit_length()
    pictures = list(map(LAYOUTS[layout], stacks_after(disks, moves)))[first:]
    verdict = judged(f"hanoi:disks={disks}", "The Towers\n" + "\n".join(pictures))
    assert (verdict.correct, verdict.moves) == (True, ["-".join(each) for each in moves])


def test_a_larger_disk_on_a_smaller_one_is_illegal():
    verdict = judged("hanoi:disks=3", "\n\n".join(map(columns, stacks_after(3, ["AC", "AC"]))))
    assert (verdict.length, verdict.fault.line, verdict.fault.move) == (1, 11, "A-C")


@pytest.mark.parametrize("leap", ["[[], [], [2, 1]]", "[[1], [], [2]]"])
def test_a_leap_is_no_move(leap):
    verdict = judged("hanoi:disks=2", f"[[2, 1], [], []]\n{leap}")
    assert (verdict.correct, "not one move" in verdict.fault.reason) == (False, True)


def test_right_pictures_do_not_excuse_wrong_moves():
    pictures = map(columns, stacks_after(2, TWO))
    assert not judged("hanoi:disks=2", "\nMove C to A\n".join(pictures)).correct


@pytest.mark.parametrize("row", ["{row}", "{rank} | {spaced} |"])
def test_the_bishops_boards(row):
    code = "bishops:board=.B../..../.W../...."
    puzzle = catalog.from_id_or_code(code).puzzle
    moves = [move for move, _state in puzzle.best_line(puzzle.start)]
    pieces = {"b4": "B", "b2": "W"}
    lines = []
    for source, target in (move.split("-") for move in moves):
        pieces[target] = pieces.pop(source)
        for rank in "4321":
            signs = [pieces.get(file + rank, ".") for file in "abcd"]
            lines.append(row.format(row="".join(signs), rank=rank, spaced=" ".join(signs)))
        lines.append("")
    verdict = judged(code, "\n".join(lines))
    assert (verdict.correct, verdict.moves) == (True, moves)


@pytest.mark.parametrize(
    "words",
    [
        "The armies cannot be swapped.",
        "It cannot be done.",
        "There is none.",
        "There is no way.",
        "Die Heere lassen sich nicht tauschen.",
        "Es geht nicht.",
        "Es gibt keinen.",
        "Es gibt keinen Weg.",
        "Keine Lösung",
        "Armii nie da się zamienić.",
        "Nie da się.",
        "Drogi nie ma.",
        "Nie ma rozwiązania.",
    ],
)
def test_each_handouts_words_for_no_solution(words):
    assert judged("bishops:width=3,height=5", words).correct


def test_numpys_numbers_are_numbers():
    cells = ", ".join(f"(np.int64(0), np.int64({column}))" for column in range(3))
    assert judged("maze:map=S.G", f"[{cells}]").moves == ["E", "E"]
