"""The commands for teachers: `assignment` and `grade`."""

import glob
import json
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from itertools import count
from pathlib import Path

from game import i18n, system
from game.classroom.computer import scratch_folder
from game.classroom.confining.checking import why_unconfined
from game.classroom.local import LocalComputer, runner_from
from game.classroom.marking import assignment as assignments
from game.classroom.marking import unseen
from game.classroom.marking.assignment import Assignment
from game.classroom.marking.intake import hand_ins
from game.classroom.marking.intake.hand_ins import HandIn
from game.classroom.marking.intake.roster import Roster
from game.classroom.marking.marker import Marking, OnResult
from game.classroom.marking.reporting import folder as report_folder
from game.classroom.marking.reporting import handout
from game.classroom.marking.reporting.report import Report
from game.classroom.running import wait_for
from game.cli import results
from game.cli.commands import DONE, UNSOLVED, find_level
from game.cli.console import complain, say, write
from game.formats.inputs import BadInput, creating, writing
from game.formats.level import Level
from game.formats.ready_tasks import ASSIGNMENTS
from game.puzzles.keys import BadKey
from game.user_text import printable


def assignment(args: Namespace) -> int:
    i18n.use_language(args.lang or "en")
    if args.name is None:
        _list_assignments(as_json=args.json)
        return DONE
    chosen = assignments.find(args.name)
    if args.folder is None:
        raise BadInput(args.name, "name a folder to write it in, as in `assignment hanoi week3`")
    folder = Path(args.folder)
    files = handout.files_of(chosen)
    with suppress(OSError):  # A teacher who has edited the file wants the handout to follow it.
        if (folder / handout.TOML_NAME).samefile(args.name):
            kept = [
                name
                for name in files
                if name != "handout.html"
                and not name.startswith("examples/")
                and os.path.lexists(folder / name)
            ]
            _write_files(folder, {name: files[name] for name in files if name not in kept})
            return DONE
    for name, data in files.items():
        if os.path.lexists(folder / name) and not _holds(folder / name, data):
            raise BadInput(
                str(folder / name), "is there already, and would be lost; choose a new folder"
            )
    _write_files(folder, files)
    return DONE


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and os.access(path, os.R_OK) and path.read_bytes() == data


def _write_files(folder: Path, files: dict[str, bytes]) -> None:
    for name, data in files.items():
        with suppress(OSError):  # Creating the file will say what is wrong.
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with creating(str(folder / name), "wb") as file:
            file.write(data)
        say(printable(str(folder / name)))


def _list_assignments(*, as_json: bool) -> None:
    found = {name: assignments.ready(name) for name in ASSIGNMENTS}
    rows = [
        {
            "name": name,
            "title": each.title,
            "levels": len(each.levels),
            "par_required": each.par_required,
        }
        for name, each in found.items()
    ]
    lines = (
        "{name:<17} {levels:>2} {word:<7} {title}".format(
            **row, word="level" if row["levels"] == 1 else "levels"
        )
        for row in rows
    )
    say(json.dumps(rows) if as_json else "\n".join(lines))


def grade(args: Namespace) -> int:
    i18n.use_language(args.lang or "en")
    if bool(args.programs) == (args.class_folder is not None):
        raise BadInput("", "name some programs, or else a class's folder with --class")
    task = _task(args)
    runner = None if args.run is None else runner_from(args.run)
    roster = _roster(args, task)
    # Windows' shells leave `*.py` to the program.
    names = [
        each
        for name in args.programs
        for each in (not os.path.lexists(name) and sorted(glob.glob(name))) or [name]  # noqa: PTH207
    ]
    inputs = [*(names or [args.class_folder]), *(args.levels or [args.assignment])]
    inputs += filter(None, [args.roster])
    # With a byte-order mark, a spreadsheet shows a name such as Żaneta's as it is.
    sheet = nullcontext() if args.csv is None else writing(args.csv, inputs, "utf-8-sig")
    with _stopping_cleanly(), scratch_folder() as scratch:
        if names:
            students = hand_ins.of_programs(names, scratch)
        else:
            students = hand_ins.of_class(Path(args.class_folder), scratch)
        computer = LocalComputer(is_confined=_must_confine(args, students))
        if task.unseen_marked or len(students) > 1 or not names:
            task = task._replace(unseen=unseen.levels_for(task, computer.secret))
        students = roster.joined(students, scratch) if roster else students
        hand_ins.tell_namesakes_apart(students)
        if args.report is not None:
            spared = [Path(each) for each in (*inputs, args.csv) if each and os.path.lexists(each)]
            report_folder.check(Path(args.report), spared, has_roster=bool(roster))
        with sheet as file:
            progress = _progress(len(students), len(task.marked))
            everybody = wait_for(Marking(task, computer, scratch, runner).mark(students, progress))
            for lack in sorted({each.results[0].detail for each in everybody if each.is_unmarked}):
                complain(lack)
            rows = results.rows(task, everybody)
            say(json.dumps(rows) if args.json else "\n".join(results.table(task, everybody)))
            if file:
                results.write_csv(rows, file)
        if args.report is not None:
            scored = task._replace(points=task.points or len(task.marked))
            report = Report(scored, everybody, Path(args.report).absolute())
            report_folder.replace(Path(args.report).absolute(), report.files(roster))
            summary = Path(args.report, report_folder.SUMMARY)
            write(sys.stderr, f"The report is in {printable(str(summary))}\n")
    return DONE if all(row["passed"] for row in rows) else UNSOLVED


def _roster(args: Namespace, task: Assignment) -> Roster | None:
    if args.roster is None and args.roster_column is not None:
        raise BadInput("--roster-column", "goes with --roster")
    if args.roster is not None and args.report is None:
        raise BadInput("--roster", "needs --report, in whose folder it is given back")
    return (
        None if args.roster is None else Roster(Path(args.roster), args.roster_column, task.title)
    )


def _must_confine(args: Namespace, students: list[HandIn]) -> bool:
    """Raises BadInput. One program alone is most likely the user's own, and runs in any case."""
    if args.unconfined:
        return False
    is_a_list = (each.main and each.main.suffix.lower() == ".txt" for each in students)
    if (why := why_unconfined()) and sum(not each for each in is_a_list) > 1:
        raise BadInput(
            "",
            f"programs cannot be confined on this computer ({why}), so one student's could change "
            "another's mark, or read your files. Mark in a browser, at the site's #mark, or add "
            "--unconfined if you trust every program",
        )
    return not why


def _task(args: Namespace) -> Assignment:
    if (args.assignment is None) == (args.levels is None):
        raise BadInput("", "say what to mark on, with either --assignment or --level")
    if args.assignment is None:
        task = Assignment("Backtrack Arcade", _levels(args.levels, args.seeds))
        if len(task.levels) == 1:  # A program for one level may well be written for that alone.
            task = task._replace(unseen_levels=0)
    elif args.seeds:
        raise BadInput("--seeds", "goes with --level; an assignment lists its own levels")
    else:
        task = assignments.find(args.assignment)
    return task._replace(time_limit=args.timeout or task.time_limit)


def _levels(names: list[str], seeds: list[int] | None) -> list[tuple[str, Level]]:
    levels: dict[str, Level] = {}
    took_seeds = False
    for name in names:
        level = find_level(name)
        puzzle = level.puzzle
        seeded = []
        with suppress(BadKey):  # A drawn map has no seed.
            if seeds and "seed" in puzzle.level_keys:
                seeded = [Level(puzzle.of(puzzle.keys() | {"seed": seed})) for seed in seeds]
        levels |= {each.code: each for each in seeded} or {name: level}
        took_seeds |= bool(seeded)
    if seeds and not took_seeds:
        raise BadInput("--seeds", "needs a generated maze, such as maze:width=21,height=15")
    return list(levels.items())


@contextmanager
def _stopping_cleanly() -> Iterator[None]:
    """The programs are in sessions of their own, so any stop has to pass through `finally`."""
    stops = system.stop_signals()
    handlers = {stop: signal.signal(stop, signal.default_int_handler) for stop in stops}
    try:
        yield
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)


def _progress(students: int, levels: int) -> OnResult:
    """Return what to call for each result."""
    total = students * levels
    counter = count(1)

    def show(_index: int, _result: object) -> None:
        done = next(counter)
        if sys.stderr.isatty():
            write(sys.stderr, f"\rGraded {done} of {total}" + ("\n" if done == total else ""))
        elif done % levels == 0:
            write(sys.stderr, f"Graded {done} of {total}\n")

    return show
