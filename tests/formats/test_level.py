import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import folders
from game.formats import catalog
from game.formats.inputs import BadInput
from game.formats.level import level_from_code, level_from_file
from game.saves.own_levels import add
from game.saves.storage import FolderStorage
from game.scenes import places
from tests.known import TASK

CLEAN = 'puzzle = "maze"\ntitle = "Żółć 迷宫"\nwidth = 5\nwalls = 20\norder = "SENW"\n'
CODE = "maze:width=5,walls=20,order=SENW"


@pytest.fixture
def load(tmp_path):
    def load(content, name="level.toml"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return level_from_file(tmp_path / name)

    return load


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        *(CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("puzzle", "PUZZLE").replace("maze", " Maze ").replace("SENW", "senw"),
        CLEAN.replace(" = ", "\t=   ").replace("\n", "  # a comment\n  ").rstrip(),
        CLEAN.replace("5", '"5"').replace("20", '"20%"'),
        CLEAN.replace("5", "5.0"),
    ],
)
def test_a_file_as_people_save_it(load, content):
    level = load(content, "my level.TXT")
    assert (level.code, level.title) == (CODE, "Żółć 迷宫")


def test_an_indented_picture(load):
    level = load('puzzle = "bishops"\nboard = """\n\n   .b.  \n   ...\n\t...\n ...\n .w.\n\n  """')
    assert level.code == "bishops:board=.B./.../.../.../.W."


def test_the_title_comes_from_the_file_name(load):
    assert load('puzzle = "hanoi"', "Week {1} %s.toml").name == "Week {1} %s"


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ('puzzle = "hanoi"\ndisk = 3', ["line 2", "Did you mean disks?"]),
        ('puzzle = "hanoi"\nseed = 3', ["seed", "belongs to maze"]),
        ('puzzle = "hanoi"\ndisks = 4\nstart = "AAB"', ["disks", "length of start"]),
        ('puzzle = "hanoi"\npegs = 4\nrule = "cyclic"', ["line 3", "classic"]),
        ('puzzle = "hanoi"\npegs = 4\ndisks = 9', ["1 to 8"]),
        ('puzzle = "hanoi"\ndisks = true', ["1 to 64", "true"]),
        ('puzzle = "hanoi"\ndisks = 65', ["1 to 64", "65"]),
        ('puzzle = "hanoi"\ndisks = 2.5', ["whole number"]),
        ('puzzle = "hanoi"\ndisks = 3\nDisks = 4', ["line 3", "twice"]),
        ('puzzle = "hanoi"\ngoal = "A"', ["starts on its goal"]),
        ('puzzle = "maze"\ngenerator = "corridors"\nwalls = 9', ["walls", "corridors"]),
        ('puzzle = "maze"\nmap = "../.."\nseed = 1', ["seed", "map"]),
        ('puzzle = "maze"\nmap = ".../.."', ["row 2"]),
        ('puzzle = "hanoi"\ndisks = 4\ngoal = "AB"', ["goal", "one for each disk: 4"]),
        ('puzzle = "hanoi"\ngoal = "ABCABCABC"', ["up to 8"]),
        ('puzzle = "maze"\nmap = "SS/.G"', ["only one S"]),
        ('puzzle = "maze"\nmap = "K./.G"', ["no S", "corner"]),
        ('puzzle = "maze"\nmap = "../.S"', ["no G", "corner"]),
        ('puzzle = "maze"\nmap = "SM/MG"', ["M at most 1"]),
        ('puzzle = "maze"\nmap = "SKKKKK/.....G"', ["K at most 4"]),
        ('puzzle = "maze"\nmap = "SK/.G"\nfog = 2', ["line 3", "fog"]),
        (f'puzzle = "maze"\nmap = "SK{"." * 20}/{"." * 22}"', ["21 wide"]),
        ('puzzle = "maze"\norder = "EESW"', ["once each"]),
        ('puzzle = "bishops"\nboard = "B../.../..W"', ["a3", "c1", "in sight"]),
        ("puzzle = “hanoi”", ["curly quotes"]),
        ('puzzle = "hanoi"\ntitle = "Żółć"'.encode("cp1250"), ["line 2", "encoding", "UTF-8"]),
        ("", ["empty"]),
        ("disks = 3", ["puzzle", "missing"]),
        ('format = 2\npuzzle = "sudoku"', ["newer"]),
        (f'puzzle = "hanoi"\ntitle = "{"x" * 81}"', ["80"]),
        ('[level]\npuzzle = "hanoi"', ["line 1", "tables"]),
        pytest.param('puzzle = "hanoi"\ndisks = ' + "[" * 50_000, ["arrays"], id="deep"),
        pytest.param('puzzle = "hanoi"\n' + "#\n" * 40_000, ["64 KB"], id="long"),
        pytest.param(" " * (4 * 2**20 + 1), ["4 MB"], id="huge"),
    ],
)
def test_a_mistake_is_named(load, content, words):
    with pytest.raises(BadInput) as error:
        load(content)
    for word in "level.toml", *words:
        assert word in str(error.value)


def test_check_reports_on_every_file(backtrack, tmp_path):
    contents = {"good": "", "sealed": "seed = 1", "late": "two_stars = 5"}
    for name, keys in contents.items():
        (tmp_path / name).write_text(f'puzzle = "maze"\n{keys}')
    good, sealed, late = (tmp_path / name for name in contents)
    code, out, errors = backtrack("check", late, tmp_path, good, sealed)
    assert code == 2
    assert out == f"{good}: ok, par 114\n{sealed}: valid, but has no solution\n"
    assert "at least par" in errors
    assert "is a folder" in errors
    assert [backtrack("check", *files)[0] for files in ([good], [good, sealed])] == [0, 1]


def test_every_level_survives_its_code_and_being_saved(home):
    files = {path.stem for path in folders.shipped("levels").iterdir()}
    assert files == set(catalog.campaign_ids())
    for level in catalog.campaign():
        assert level_from_code(level.code).puzzle.start == level.puzzle.start
        assert level_from_file(home / "levels" / add(FolderStorage(home), level)).code == level.code


def test_possessive_groups_are_written_so_that_early_python_3_11_reads_them_right():
    """On 3.11.2, one without this ending cannot find the end of a picture in triple quotes."""
    source = "".join(
        path.read_text("utf-8") for path in Path(folders.__file__).parent.rglob("*.py")
    )
    assert set(re.findall(r"(.{5})\)[*+?]\+", source)) == {"|(?!)"}


KEYS = (
    "puzzle format title two_stars disks pegs rule start goal width height board seed walls map fog"
)
keys = st.sampled_from(KEYS.split())
values = (
    st.integers(-3, 70).map(str)
    | st.text("ABCDW.#/%e-\"'\\[ \n9", max_size=14)
    | st.text(max_size=5)
)
puzzles = st.sampled_from(["hanoi", "bishops", "maze"])


def reads_or_explains(read):
    try:
        level = read()
    except BadInput as error:
        assert error.problem
        assert "\n" not in str(error)
    else:
        assert level_from_code(level.code).code == level.code


@given(
    puzzles,
    st.lists(st.tuples(keys, values), max_size=3),
    st.sampled_from(["", '"']),
    st.binary(max_size=3),
)
def test_fuzzed_files(load, puzzle, entries, quote, tail):
    lines = [f'puzzle = "{puzzle}"', *(f"{key} = {quote}{value}{quote}" for key, value in entries)]
    reads_or_explains(lambda: load("\n".join(lines).encode() + tail))


@given(puzzles | st.text(), st.lists(st.tuples(keys, values), max_size=3))
def test_fuzzed_codes(puzzle, entries):
    reads_or_explains(lambda: catalog.find(f"{puzzle}:{','.join(map('='.join, entries))}"))


def test_a_description_is_shown_and_outlives_its_file(start, homework):
    driver = start()
    driver.app.go(places.Play(level_from_file(homework)))
    driver.send()
    assert "Tom & Jerry <b> {0} 1/2" in driver.words()
    driver.key("Enter", "A", "B", "L", "Esc")
    assert not driver.app.scene.dialog
    driver.app.shut_down()
    homework.unlink()
    driver = start()
    driver.key("Enter")
    driver.press("ok", "more", "task")
    assert "Why?" in driver.words()


def test_a_description_is_written_as_it_was_read(homework):
    homework.write_text(level_from_file(homework).as_toml())
    assert level_from_file(homework).description == TASK
    with pytest.raises(BadInput, match="only a file"):
        catalog.find("hanoi:description=Hello")
