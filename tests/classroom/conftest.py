import json
import os
import sys
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def classroom(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent) + os.pathsep + os.environ["PATH"])


@pytest.fixture
def grade_class(backtrack):
    """It returns each student's row for the last level."""

    def run(given="class", level="hanoi-1", *more):
        out = backtrack("grade", "--class", given, "--level", level, "--json", *more)[1]
        return {row["student"]: row for row in json.loads(out)}

    return run


@pytest.fixture
def mark(backtrack):
    """It takes an assignment's name or its text, and returns each student's rows."""

    def run(assignment, *more):
        if "=" in assignment:
            Path("task.toml").write_text(assignment)
            assignment = "task.toml"
        out = backtrack("grade", "--class", "class", "--assignment", assignment, "--json", *more)[1]
        rows = json.loads(out)
        return {
            row["student"]: [each for each in rows if each["student"] == row["student"]]
            for row in rows
        }

    return run
