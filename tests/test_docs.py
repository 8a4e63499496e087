"""The examples in the docs are run."""

import json
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent


def read(name):
    return (ROOT / name).read_text("utf-8")


def test_each_example_level_has_the_par_it_claims(backtrack, tmp_path):
    examples = re.findall(r"```toml\n(# Par (\d+)\n.*?)```", read("docs/levels.md"), re.DOTALL)
    assert len(examples) == read("docs/levels.md").count("```toml")
    for text, par in examples:
        (tmp_path / "level").write_text(text)
        assert backtrack("solve", tmp_path / "level", "--count")[1] == f"{par}\n"


def test_the_exercises_for_teachers(backtrack, tmp_path):
    guide, moves = read("docs/teachers.md"), tmp_path / "moves.txt"
    program = re.search(r"```python\n(.*?)```", guide, re.DOTALL)[1]
    moves.write_bytes(subprocess.check_output([sys.executable, "-c", program]))
    assert backtrack("verify", "hanoi:disks=5", moves)[1].strip() in guide
    assert "line 1:" in backtrack("verify", "hanoi:disks=5,rule=adjacent", moves)[1]
    searches = re.findall(r"backtrack (solve maze.*)", guide)
    assert len(searches) == 3
    for command in searches:
        answer = json.loads(backtrack(*command.split())[1])
        assert f"| {answer['stats']['steps']} | {answer['length']} |" in guide
    for solver in "naive", "backtrack", "shortest":
        length = len(backtrack("solve", "bishops", "--solver", solver)[1].split())
        assert re.search(rf"\| `{solver}` \|.*\| {length} \|", guide)


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"    (python3 .*pytest)", read("README.md"))
    assert command in read(".ci/run")
