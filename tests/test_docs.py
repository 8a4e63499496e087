"""The examples in the docs are run."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.formats.ready_tasks import ASSIGNMENTS, EXERCISES
from game.play import links

ROOT = Path(__file__).parent.parent


def read(name):
    return (ROOT / name).read_text("utf-8")


def test_each_example_level_has_the_par_it_claims(backtrack, tmp_path):
    examples = re.findall(r"```toml\n(# Par (\d+)\n.*?)```", read("docs/levels.md"), re.DOTALL)
    assert len(examples) == read("docs/levels.md").count("```toml")
    for text, par in examples:
        (tmp_path / "level").write_text(text)
        assert backtrack("solve", tmp_path / "level", "--count")[1] == f"{par}\n"


@pytest.mark.skipif(sys.platform == "win32", reason="the guide's pipes are run by sh")
def test_every_step_of_the_teachers_guide(tmp_path):
    guide = read("docs/teachers.md")
    saved = re.findall(r"(?s)Save this[^`]*`([\w.]+)`[^\n]*\n\n```\w+\n(.*?)```", guide)
    (tmp_path / "hand-ins").mkdir()
    hand_ins = {"hand-ins/ada.py": dict(saved)["maze.py"], "hand-ins/bo.py": "print('none')"}
    for name, text in [*saved, *hand_ins.items()]:
        (tmp_path / name).write_text(text)
    path = str(Path(sys.executable).parent) + os.pathsep + os.environ["PATH"]
    steps = re.findall(r"(?ms)^\$ ([^\n]*)\n(.*?)(?=^\$ |^```)", guide)
    assert (len(saved), len(steps)) == (3, guide.count("\n$ "))
    for command, answer in steps:
        command += " --quit-after 0" * ("backtrack play" in command)
        done = subprocess.run(
            command, shell=True, cwd=tmp_path, env=os.environ | {"PATH": path}, capture_output=True
        )
        assert (done.stdout.decode(), done.returncode) == (answer, "hand-ins" in command)


def test_the_figures_in_the_exercises(backtrack):
    guide = read("docs/teachers.md")
    for search in "maze", "maze:order=SENW", "maze --solver shortest":
        answer = json.loads(backtrack("solve", *search.split(), "--json")[1])
        assert f"| {answer['stats']['steps']} | {answer['length']} |" in guide
    for solver in "naive", "backtrack", "shortest":
        length = len(backtrack("solve", "bishops", "--solver", solver)[1].split())
        assert re.search(rf"\| `{solver}` \|.*\| {length} \|", guide)


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"    (python3 .*pytest)", read("README.md"))
    assert command in read(".ci/run")


def test_every_link_to_a_heading_has_one():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for file, anchor in re.findall(r"\]\(([^)#]*)#([^)]+)\)", read(page)):
            headings = re.findall(r"(?m)^#+ (.*)", read(page.parent / file if file else page))
            slugs = [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
            assert anchor in slugs, page


def test_every_link_and_picture_is_there():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    links = [(page, link) for page in pages for link in re.findall(r"\]\(([^)#]+)", read(page))]
    assert links
    assert [link for page, link in links if not (page.parent / link).exists()] == []


def test_each_link_in_the_docs_opens_and_every_ready_task_is_named():
    pages = [read(f"docs/{name}.md") for name in ("teachers", "course", "web", "marking")]
    for link in re.findall(r"`(#[a-z]{4}[^`]*)`", "".join(pages)):
        links.parse(link)
    assert [name for name in ASSIGNMENTS if f"| `{name}` |" not in pages[0]] == []
    assert tuple(re.findall(r"(?m)^\| \d+ \| `(.*?)`", pages[1])) == EXERCISES
