from random import Random

from game.puzzles.marks import UndoableMarks


def test_marks_can_be_had_as_they_were_after_any_number_of_changes():
    random = Random(1)
    marks = UndoableMarks(bytes(1003))
    asked = [0, 1, 65_535, 65_536, 100_000, 131_072, 196_608, 199_999]
    as_they_were = {}
    for changes in range(200_000):
        if changes in asked:
            as_they_were[changes] = bytes(marks)
        marks[random.randrange(len(marks))] ^= random.randrange(1, 256)
    for changes in random.sample(asked * 3, 3 * len(asked)):
        assert marks.after(changes) == as_they_were[changes]
