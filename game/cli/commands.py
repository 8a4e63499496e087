"""The text commands: solve, show, check, levels and daily. Each returns its exit code."""

import json
import sys
from argparse import Namespace
from datetime import date
from itertools import chain, islice
from pathlib import Path

from game.cli.console import complain, say
from game.cli.progress import wait_for, waiting
from game.folders import ASSETS
from game.formats import catalog
from game.formats.inputs import BadInput, writing
from game.formats.level import Level
from game.formats.pack import reading_any
from game.formats.worksheet import worksheet
from game.play.daily import levels_of
from game.play.solving import choose_solver, solution
from game.puzzles.solver import Probe
from game.user_text import printable

DONE = 0
UNSOLVED = 1
BAD_INPUT = 2
LONGEST_JSON = 5_000_000  # moves


def find_level(name: str) -> Level:
    """Only `two_stars` needs par to be checked; a search that does not should not wait for it."""
    level = catalog.find(name)
    return wait_for(level.open()) if level.two_stars else level


def solve(args: Namespace) -> int:
    level = find_level(args.level)
    puzzle = level.puzzle
    solver = choose_solver(level, args.solver)
    probe = Probe(puzzle, puzzle.start, keeps_route=solver.has_dead_ends)
    if args.count:
        wait_for(puzzle.prepare())
        probe.solved = puzzle.par is not None
        say(puzzle.par if probe.solved else "none")
    elif args.json:
        # A search keeps its whole route in memory anyway; only a recursion can outgrow that.
        is_streamed = not (solver.has_dead_ends or solver.breadth_first)
        if is_streamed and (puzzle.par or 0) > LONGEST_JSON:
            problem = f"{puzzle.par:,} moves are too many for --json, which takes {LONGEST_JSON:,}"
            raise BadInput(level.source, f"{problem}; leave it out to stream them, or use --count")
        with waiting():
            moves = list(map(sys.intern, solution(puzzle, solver, probe)))
        answer = {"puzzle": puzzle.name, "solver": solver.name, "solved": probe.solved}
        stats = solver.stats(puzzle, probe)
        say(json.dumps(answer | {"length": len(moves), "moves": moves, "stats": stats}))
    else:
        lines = (f"{move}\n" for move in solution(puzzle, solver, probe))
        with waiting():  # Once moves come, they show the progress themselves.
            first = list(islice(lines, 1))
        sys.stdout.writelines(chain(first, lines))
    if not probe.solved:
        complain(f"{printable(level.source)}: no solution. {puzzle.no_solution}")
    return DONE if probe.solved else UNSOLVED


def show(args: Namespace) -> int:
    if args.solution and args.svg is None:
        raise BadInput("", "--solution goes with --svg; `backtrack solve` prints one as text")
    level = find_level(args.level)
    if args.svg is not None:
        drawing = worksheet(level, with_solution=args.solution)
        with writing(args.svg, spare=[args.level]) as file:
            file.write(drawing)
    if args.json:
        about = {"puzzle": level.puzzle.name, "title": level.title}
        say(json.dumps(about | {"description": level.description} | level.puzzle.fields()))
    elif args.svg is None:
        say(level.puzzle.as_text())
    return DONE


def _check_level(name: str, level: Level) -> int:
    par = wait_for(level.open()).puzzle.par
    verdict = "valid, but has no solution" if par is None else f"ok, par {par}"
    say(f"{printable(name)}: {verdict}")
    if level.reading:
        say(f"  {level.reading}")
    return UNSOLVED if par is None else DONE


def check(args: Namespace) -> int:
    worst = DONE
    for name in args.files:
        try:
            content = wait_for(reading_any(Path(name)))
            if isinstance(content, Level):
                worst = max(worst, _check_level(name, content))
                continue
            for number, level in enumerate(content.levels, 1):
                worst = max(worst, _check_level(f"{name}: level {number}", level))
        except BadInput as error:
            complain(error)
            worst = BAD_INPUT
    return worst


def notices(args: Namespace) -> int:
    """An executable carries the licences' full texts in a second file."""
    for path in sorted(ASSETS.glob("notices*.txt")):
        say(path.read_text("utf-8").removesuffix("\n"))
    return DONE


def daily(args: Namespace) -> int:
    today = wait_for(levels_of(args.date or date.today()))
    rows = [
        {"puzzle": each.puzzle.name, "code": each.code, "par": each.puzzle.par} for each in today
    ]
    say(
        json.dumps(rows)
        if args.json
        else "\n".join("{puzzle:<8} {par:>3}  {code}".format(**row) for row in rows)
    )
    return DONE
