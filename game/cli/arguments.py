"""The commands and options. Each names its function as "module:name", so only that is imported."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import NoReturn

from game import __version__
from game.formats.inputs import BadInput
from game.i18n import LANGUAGES, language_of
from game.play.arcade.listings import LISTINGS
from game.user_text import quoted

TEXT_COMMANDS = (
    "solve",
    "show",
    "verify",
    "grade",
    "assignment",
    "check",
    "levels",
    "daily",
    "export",
    "import",
)
COMMANDS = "play", "demo", "arcade", *TEXT_COMMANDS

_LEVEL = "a level file, an id from `backtrack levels`, or a code such as hanoi:disks=5"
_SOLVER = "recursive, naive, backtrack, flood or shortest, by puzzle"
_LARGEST_WINDOW = 16384
_MOST_SEEDS = 1000


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput("", f"{message} (see `{self.prog} --help`)")


def _size(text: str) -> tuple[int, int] | tuple[()]:
    if not text:
        return ()
    match = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text)
    if not match or not all(1 <= int(side) <= _LARGEST_WINDOW for side in match.groups()):
        allowed = f"a size such as 1280x720, from 1 to {_LARGEST_WINDOW} a side"
        raise ArgumentTypeError(f"must be {allowed}, not {quoted(text)}")
    return int(match[1]), int(match[2])


def _seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]+\.?[0-9]*|\.[0-9]+", text):
        raise ArgumentTypeError(f"must be a number of seconds, 0 or more, not {quoted(text)}")
    return float(text)


def _seed(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,18}", text):
        raise ArgumentTypeError(f"must be a whole number, 0 or more, not {quoted(text)}")
    return int(text)


def _timeout(text: str) -> float:
    if not (seconds := _seconds(text)):
        raise ArgumentTypeError("must be more than 0 seconds")
    return seconds


def _seeds(text: str) -> list[int]:
    parts = [
        re.fullmatch(r"\s*([0-9]{1,9})(?:\s*[-–]\s*([0-9]{1,9}))?\s*", part)
        for part in text.split(",")
    ]
    spans = [range(int(part[1]), int(part[2] or part[1]) + 1) for part in parts if part]
    if len(spans) < len(parts) or not all(spans) or sum(map(len, spans)) > _MOST_SEEDS:
        allowed = f"up to {_MOST_SEEDS} seeds, such as 1-20 or 3,5,10-12"
        raise ArgumentTypeError(f"must be {allowed}, not {quoted(text)}")
    return [seed for span in spans for seed in span]


def _date(text: str) -> date:
    with suppress(ValueError):
        if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
            return date.fromisoformat(text)
    raise ArgumentTypeError(f"must be a date such as 2027-01-31, not {quoted(text)}")


_WINDOW = "launch:launch"
_JUST_THE_GAME = dict.fromkeys(("command", "level", "solver", "replay", "program")) | {
    "perform": _WINDOW,
    "kiosk": False,
}


def _add_grade_options(grade: ArgumentParser) -> None:
    add = grade.add_argument
    add(
        "programs",
        metavar="PROGRAM",
        nargs="*",
        help="a source file, a folder of them, a .txt move list, or an executable",
    )
    add(
        "--class",
        dest="class_folder",
        metavar="FOLDER",
        help="a folder or a zip, with one file or one folder for each student",
    )
    add("--assignment", metavar="NAME", help="one from `backtrack assignment`, or a TOML file")
    add("--report", metavar="FOLDER", help="write a gradebook, a summary and each student's page")
    add("--level", dest="levels", metavar="LEVEL", action="append", help=_LEVEL)
    add("--seeds", type=_seeds, metavar="1-20", help="repeat a generated maze over these")
    add("--run", metavar="COMMAND", help='how to run each program, as in "ruby {}"')
    add(
        "--timeout",
        type=_timeout,
        metavar="SECONDS",
        help="of CPU time for each run; 5, or the assignment's, unless given",
    )
    add("--roster", metavar="FILE", help="a grade sheet from Moodle or Canvas, to fill in")
    add("--roster-column", metavar="HEADING", help="the one for the marks, if it has several")
    add("--unconfined", action="store_true", help="let the programs run with all your rights")
    add("--csv", metavar="FILE", help="also write the results for a spreadsheet")


def _add_language(parser: ArgumentParser) -> None:
    codes = ", ".join(LANGUAGES)
    parser.add_argument("--lang", type=language_of, choices=LANGUAGES, metavar="CODE", help=codes)


def _window_options() -> ArgumentParser:
    parser = _Parser(prog="backtrack", add_help=False, allow_abbrev=False)
    add = parser.add_argument
    add("--windowed", nargs="?", const=(), type=_size, metavar="WxH", help="start in a window")
    add("--mute", action="store_true", help="no sound")
    _add_language(parser)
    add("--quit-after", type=_seconds, metavar="SECONDS", help="0 draws one frame")
    add("--screenshot", metavar="FILE", help="save the last frame on exit")
    return parser


def _parser(window: ArgumentParser) -> ArgumentParser:
    parser: ArgumentParser = _Parser(
        prog="backtrack",
        description="Three classics of recursion and backtracking. With no command: the game.",
        epilog="Exit codes: 0 done; 1 not solved; 2 bad input; 3 the game could not run.",
        parents=[window],
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"backtrack {__version__}")
    parser.add_argument(
        "--notices",
        action="store_const",
        dest="perform",
        const="commands:notices",
        help="print the third-party notices",
    )
    parser.set_defaults(**_JUST_THE_GAME)
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, perform: str, summary: str) -> ArgumentParser:
        parents = [window] if perform is _WINDOW else []
        sub = subparsers.add_parser(
            name, help=summary, description=summary, parents=parents, allow_abbrev=False
        )
        sub.set_defaults(perform=perform)
        return sub

    play = command("play", _WINDOW, "play a level, or watch it being solved")
    play.add_argument("level", metavar="LEVEL", help=f"{_LEVEL}, or a link")
    watch = play.add_mutually_exclusive_group()
    watch.add_argument("--solver", metavar="NAME", help=_SOLVER)
    watch.add_argument("--replay", metavar="MOVES", help="a file of moves to watch")
    watch.add_argument("--program", metavar="FILE", help="your own program to watch")

    demo = command("demo", _WINDOW, "let the puzzles solve themselves")
    demo.add_argument("--kiosk", action="store_true", help="for public use; only Ctrl+Q quits")

    arcade = command("arcade", _WINDOW, "play an arcade game")
    arcade.add_argument(
        "game", nargs="?", choices=list(LISTINGS), help="or else choose in the game"
    )
    arcade.add_argument(
        "--seed", type=_seed, metavar="N", help="deal this game, which is not ranked"
    )

    solve = command("solve", "commands:solve", "print a solution, a move a line")
    solve.add_argument("level", metavar="LEVEL", help=_LEVEL)
    solve.add_argument("--solver", metavar="NAME", help=_SOLVER)
    form = solve.add_mutually_exclusive_group()
    form.add_argument("--count", action="store_true", help="print only par")

    show = command(
        "show", "commands:show", "print a level for a program, or draw it as a worksheet"
    )
    show.add_argument("level", metavar="LEVEL", help=_LEVEL)
    show.add_argument("--svg", metavar="FILE", help="draw a worksheet")
    show.add_argument("--solution", action="store_true", help="with a solution on it")

    grade = command("grade", "grading:grade", "run programs on levels, and check their moves")
    _add_grade_options(grade)

    assignment = command(
        "assignment", "grading:assignment", "list the assignments, or write one out"
    )
    assignment.add_argument("name", metavar="NAME", nargs="?", help="or a TOML file of your own")
    assignment.add_argument("folder", metavar="FOLDER", nargs="?", help="where to write it")
    for each in grade, assignment:
        _add_language(each)

    verify = command("verify", "verdicts:verify_moves", "check a move list")
    verify.add_argument("level", metavar="LEVEL", help=_LEVEL)
    verify.add_argument("moves", metavar="MOVES", help="a file, or - for standard input")

    check = command("check", "commands:check", "check level files")
    check.add_argument("files", metavar="FILE", nargs="+")

    export = command("export", "saved_things:export_progress", "write all progress to one file")
    export.add_argument("file", metavar="FILE")
    merge = command(
        "import", "saved_things:import_progress", "merge an exported file into the progress"
    )
    merge.add_argument("file", metavar="FILE")

    levels = command("levels", "saved_things:levels", "list the levels")
    daily = command("daily", "commands:daily", "list a day's three puzzles")
    daily.add_argument("--date", type=_date, metavar="YYYY-MM-DD", help="today, unless given")
    for answering in form, show, verify, grade, assignment, levels, daily:
        answering.add_argument("--json", action="store_true", help="answer in JSON")
    return parser


def parse(arguments: Sequence[str]) -> Namespace:
    # `--windowed` may stand right before a level, which is then not its size.
    words = [
        "--windowed="
        if word == "--windowed" and not re.fullmatch(r"[-\d xX×*,:]+", after)
        else word
        for word, after in zip(arguments, [*arguments[1:], ""], strict=False)
    ]
    window = _window_options()
    options, rest = window.parse_known_args(words)
    if not rest:
        return Namespace(**vars(options), **_JUST_THE_GAME)
    if rest[0] in COMMANDS:
        words.remove(rest[0])
        words.insert(0, rest[0])
    elif not rest[0].startswith("-"):
        if len(rest) > 1 and not rest[1].startswith("-"):
            problem = f"is not a command; choose from {', '.join(COMMANDS)}, or name one level"
            raise BadInput(rest[0], problem)
        words.insert(0, "play")  # What dropping a file on the icon does.
    return _parser(window).parse_args(words)
