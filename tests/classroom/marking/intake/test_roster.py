"""A grade sheet from Moodle or Canvas goes in, and comes back filled in."""

from pathlib import Path

import pytest

from tests.classroom.marking.classes import RIGHT, gradebook, lay_out

MOODLE = """\
Identifier,Full name,Email address,Status,Grade,Maximum Grade,Feedback comments
Participant 11,Ada Müller,ada@example.org,Submitted,{},100.00,=1+1
Participant 12,Bo Li,bo@example.org,Submitted,{},100.00,
Participant 13,Bo Li,li@example.org,No submission,{},100.00,
Participant 14,Di Ng,di@example.org,Submitted,,100.00,
"""
CANVAS = """\
Student,ID,SIS Login ID,Section,Essay (70),Towers (71),Current Score
    Points Possible,,,,5.00,20.00,(read only)
"Müller, Ada",11,am,1,4.00,{},80
"Li, Bo",12,bl,1,3.00,{},60
"Ng, Di",13,dn,1,,EX,
"Student, Test",99,,1,,,
"""


@pytest.fixture
def fill(backtrack):
    def run(sheet, *more):
        Path("sheet.csv").write_bytes(sheet if isinstance(sheet, bytes) else sheet.encode())
        options = "--level", "hanoi-1", "--report", "out", "--roster", "sheet.csv"
        code, _out, errors = backtrack("grade", "--class", "class", *options, *more)
        return errors if code == 2 else Path("out/roster.csv").read_bytes()

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", [",", ";"])
def test_moodles_worksheet_as_people_save_it(fill, encoding, separator):
    def sheet(*grades):
        return MOODLE.format(*grades).replace(",", separator).replace("\n", "\r\n").encode(encoding)

    lay_out(
        {
            "Ada Müller_11_assignsubmission_file/a.py": RIGHT,
            "Bo Li_12_assignsubmission_file/a.py": "print('A-B')",
            "Di Ng_14_assignsubmission_file/a.rb": "puts",
        }
    )
    assert fill(sheet("", "", "")) == sheet("100.00", "0.00", "0.00")
    rows = [(row["Student"], row["Points"]) for row in gradebook("out/gradebook.xlsx")]
    assert rows == [("Ada Müller", 1), ("Bo Li (12)", 0), ("Di Ng", None), ("Bo Li (13)", 0)]


@pytest.mark.parametrize("name", ["mullerada_11_5_a.py", "Ada Müller.py", "muller_ada.py", "am.py"])
def test_canvas_by_id_name_or_login(fill, name):
    lay_out({name: RIGHT})
    filled = fill(CANVAS.format("", ""), "--roster-column", "towers")
    assert filled.decode().splitlines() == CANVAS.format("20.00", "0.00").splitlines()


def test_nobody_gets_0_while_a_hand_in_has_no_owner(fill):
    lay_out({"am.py": RIGHT, "bobby.py": RIGHT})
    filled = fill(CANVAS.format("", ""), "--roster-column", "Towers (71)")
    assert filled.decode().splitlines() == CANVAS.format("20.00", "").splitlines()
    doubted = [row["Student"] for row in gradebook("out/gradebook.xlsx") if row["Look at this"]]
    assert doubted == ["bobby", "Li, Bo", "Ng, Di"]


def test_a_german_sheet_keeps_its_decimal_commas(fill):
    lay_out({"Ada_1_assignsubmission_file/a.py": RIGHT})
    sheet = 'ID,Vollständiger Name,Bewertung,Bestwertung\r\nTeilnehmer/in1,Ada,{},"7,50"\r\n'
    assert fill(sheet.format("")).decode() == sheet.format('"7,50"')


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        (CANVAS, '"Essay (70)", "Towers (71)"'),
        ("a,b\n1,2", "no column of names"),
        ("PK\3\4", "CSV"),
    ],
)
def test_a_sheet_that_cannot_be_used_is_refused_before_the_marking(fill, sheet, words):
    lay_out({"am.py": RIGHT})
    errors = fill(sheet)
    assert (words in errors, "Graded" in errors) == (True, False)


def test_a_row_that_ends_before_the_grade_is_filled_out(fill):
    lay_out({"Ada Li.py": RIGHT})
    assert fill("Full name,Status,Grade\r\nAda Li\r\n").endswith(b"Ada Li,,1.00\r\n")
