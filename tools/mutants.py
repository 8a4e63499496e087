"""Break the code in small ways, one at a time, and see whether the tests notice.

python -m tools.mutants game/saves
python -m tools.mutants game --since COMMIT --count 30

It works on a copy. The tests of game/X are those in tests/X. For each mutant it runs those of them
that reach the changed line, quickest first.
"""

import ast
import re
import shutil
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple
from xml.etree import ElementTree

from coverage import CoverageData

ROOT = Path(__file__).parent.parent
TEST_SECONDS = 20  # A mutant that outlives so many seconds of its tests counts as a survivor.
_PYTEST = sys.executable, "-B", "-m", "pytest", "-q", "-p", "no:cacheprovider"
_OPPOSITES = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.FloorDiv,
    ast.And: ast.Or,
    ast.Or: ast.And,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
    ast.Is: ast.IsNot,
    ast.IsNot: ast.Is,
}


class Mutant(NamedTuple):
    path: str
    node: ast.expr | ast.stmt
    replacement: str

    def applied_to(self, source: bytes) -> bytes:
        lines = source.splitlines(keepends=True)
        start = sum(map(len, lines[: self.node.lineno - 1])) + self.node.col_offset
        end = sum(map(len, lines[: self.node.end_lineno - 1])) + self.node.end_col_offset
        text = f"({self.replacement})" if isinstance(self.node, ast.expr) else self.replacement
        return source[:start] + text.encode() + source[end:]


def replacements(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Constant(bool(value)):
            yield str(not value)
        case ast.Constant(int(value)):
            yield str(value + 1)
        case ast.UnaryOp(ast.Not(), operand):
            yield ast.unparse(operand)
        case ast.BinOp(left, operator, right) if type(operator) in _OPPOSITES:
            yield ast.unparse(ast.BinOp(left, _OPPOSITES[type(operator)](), right))
        case ast.BoolOp(operator, values):
            yield ast.unparse(ast.BoolOp(_OPPOSITES[type(operator)](), values))
        case ast.Compare(left, [first, *others], rest):
            yield ast.unparse(ast.Compare(left, [_OPPOSITES[type(first)](), *others], rest))
        case ast.Name("min" | "max" as name):
            yield "max" if name == "min" else "min"
        case ast.Expr(ast.Call()) | ast.AugAssign():
            yield "pass"


def changed_lines(commit: str) -> dict[str, set[int]]:
    command = "git", "diff", "--unified=0", "--find-renames", commit, "--", "game"
    diff = subprocess.check_output(command, cwd=ROOT, text=True)
    changed: dict[str, set[int]] = {}
    for path, hunks in re.findall(r"(?ms)^\+\+\+ b/(\S+)\n(.*?)(?=^diff |\Z)", diff):
        spans = re.findall(r"(?m)^@@ \S+ \+(\d+)(?:,(\d+))?", hunks)
        ranges = (range(int(first), int(first) + int(count or 1)) for first, count in spans)
        changed[path] = set().union(*ranges)
    return changed


def mutants_in(root: Path, place: str) -> list[Mutant]:
    """The place is a folder or a file."""
    paths = sorted((root / place).rglob("*.py")) or [root / place]
    return [
        Mutant(path.relative_to(root).as_posix(), node, replacement)
        for path in paths
        for node in ast.walk(ast.parse(path.read_bytes()))
        for replacement in replacements(node)
    ]


def tests_folder(path: str) -> str:
    """Return the mirror of a file's top folder in game/."""
    _game, *folders, _file = path.split("/")
    return "/".join(["tests", *folders[:1]])


def survey(root: Path, sample: Sequence[Mutant]) -> tuple[CoverageData, dict[str, float]]:
    """Return which test reaches which line, and how long each test takes."""
    options = sorted({tests_folder(mutant.path) for mutant in sample})
    options += "--cov=game", "--cov-context=test", "--cov-report=", "--junitxml=times.xml"
    subprocess.run([*_PYTEST, *options], cwd=root, capture_output=True)
    reached = CoverageData(root / ".coverage")
    reached.read()
    seconds = {
        f"{case.get('classname').replace('.', '/')}.py::{case.get('name')}": float(case.get("time"))
        for case in ElementTree.parse(root / "times.xml").iter("testcase")
        if len(case) == 0  # A test that fails or is skipped unchanged can tell nothing.
    }
    return reached, seconds


def tests_for(
    mutant: Mutant, root: Path, reached: CoverageData, seconds: dict[str, float]
) -> list[str]:
    by_line = reached.contexts_by_lineno(str(root / mutant.path))
    contexts = set(by_line.get(mutant.node.lineno, ())) - {""}
    contexts = contexts or set().union(*by_line.values())  # A constant runs on import.
    tests = {context.rpartition("|")[0] for context in contexts} & seconds.keys()
    chosen, total = [], 0.0
    for test in sorted(tests, key=lambda test: (seconds[test], test)):
        total += seconds[test]
        if total <= 3 * TEST_SECONDS:  # They were timed with coverage on, which is slower.
            chosen.append(test)
    return chosen


def is_caught(mutant: Mutant, root: Path, tests: list[str]) -> bool:
    path = root / mutant.path
    source = path.read_bytes()
    (root / "chosen.txt").write_text("\n".join(tests))
    path.write_bytes(mutant.applied_to(source))
    try:
        command = [*_PYTEST, "-x", "-n0", "@chosen.txt"]
        done = subprocess.run(command, cwd=root, capture_output=True, timeout=4 * TEST_SECONDS)
    except subprocess.TimeoutExpired:
        return True
    finally:
        path.write_bytes(source)
    return done.returncode != 0


def main() -> None:
    parser = ArgumentParser(usage=__doc__)
    parser.add_argument("places", nargs="+", metavar="FOLDER")
    parser.add_argument("--since", metavar="COMMIT", help="only lines that have changed since")
    parser.add_argument("--count", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder) / "copy"
        shutil.copytree(
            ROOT, root, ignore=shutil.ignore_patterns(".*", "dist", "build", "__pycache__")
        )
        mutants = [each for place in args.places for each in mutants_in(root, place)]
        if args.since:
            changed = changed_lines(args.since)
            mutants = [each for each in mutants if each.node.lineno in changed.get(each.path, ())]
        sample = Random(args.seed).sample(mutants, min(args.count, len(mutants)))
        reached, seconds = survey(root, sample)
        survivors = 0
        for done, mutant in enumerate(sample, 1):
            tests = tests_for(mutant, root, reached, seconds)
            if not (tests and is_caught(mutant, root, tests)):
                survivors += 1
                change = f"{ast.unparse(mutant.node)}  ->  {mutant.replacement}"
                print(f"{done}: {mutant.path}:{mutant.node.lineno}: {change}", flush=True)
        print(f"{len(sample) - survivors} of {len(sample)} caught")


if __name__ == "__main__":
    main()
