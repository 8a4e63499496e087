"""Make assets/dailies.txt. It takes about half an hour, and always gives the same file.

python -m tools.make_dailies

No two puzzles in it are the same board, however that is mirrored, turned or relabelled. Nor is any
a campaign level, or a daily of the two years before the calendar begins.
"""

from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from datetime import date, timedelta
from itertools import count, permutations, product

from game.formats import catalog
from game.formats.level import Level, level_from_code
from game.play import daily
from game.play.dice import Dice
from game.puzzles.keys import BadKey
from game.work import finish

WEEKS = 130
TWO_YEARS = 731  # days
# Small towers are too few for so many weeks. Each weekday draws on some pegs, disks and rules.
_TOWERS = (
    ((4, 4, "classic"), (4, 5, "classic")),
    ((4, 5, "classic"), (3, 4, "classic"), (3, 5, "classic")),
    ((3, 4, "cyclic"), (3, 4, "classic"), (3, 5, "classic"), (4, 5, "classic")),
    ((3, 5, "classic"), (3, 4, "cyclic"), (3, 4, "adjacent")),
    ((3, 5, "classic"), (3, 4, "cyclic"), (3, 4, "adjacent")),
    ((3, 4, "adjacent"), (3, 4, "cyclic"), (3, 5, "classic")),
    ((3, 5, "cyclic"), (3, 4, "cyclic"), (3, 4, "adjacent"), (3, 5, "classic")),
)
_SUNDAYS_SPREAD = 4  # Sunday's par is less than so many moves above its least.


def pars(prefix: str, weekday: int) -> range:
    """A puzzle has its weekday's par at least, and less than the next weekday's."""
    least = [par for _settings, par in daily.WEEK[prefix]]
    return range(least[weekday], [*least, least[-1] + _SUNDAYS_SPREAD][weekday + 1])


def _tower_form(fields: dict) -> tuple:
    start = fields["start"]
    goal = fields["goal"] * (len(start) // len(fields["goal"]))
    while start[-1] == goal[-1]:  # A largest disk that is home is no part of the puzzle.
        start, goal = start[:-1], goal[:-1]
    pegs = "ABCD"[: fields["pegs"]]
    orders = ["".join(order) for order in permutations(pegs)]
    if fields["rule"] == "adjacent":
        orders = ["ABC", "CBA"]
    forms = []
    for order, ends in product(orders, ((start, goal), (goal, start))):
        # With one-way moves, a mirrored board is the same puzzle played backwards.
        is_same_way_round = (order in "ABCAB") == (ends[0] == start)
        if fields["rule"] != "cyclic" or is_same_way_round:
            forms.append(tuple(each.translate(str.maketrans(pegs, order)) for each in ends))
    return pegs, fields["rule"], min(forms)


def plainest_form(level: Level) -> tuple:
    """Two levels have the same one if they differ only by mirroring, turning or relabelling."""
    fields = level.puzzle.fields()
    if "rows" not in fields:
        return _tower_form(fields)
    rows = level.puzzle.keys().get("map", "/".join(fields["rows"])).split("/")
    forms = []
    for board in rows, ["".join(column) for column in zip(*rows, strict=True)]:
        for across, down in product((1, -1), repeat=2):
            picture = "/".join(row[::across] for row in board[::down])
            forms += picture, picture.translate(str.maketrans("BW", "WB"))
    return level.puzzle.name, min(forms)


def _tower(day: date, dice: Dice) -> Level:
    wanted = pars("hanoi:start=", day.weekday())
    while True:
        pegs, disks, rule = dice.choice(_TOWERS[day.weekday()])
        start, goal = ("".join(dice.choices("ABCD"[:pegs], k=disks)) for _end in range(2))
        if start[-1] != goal[-1] and len(set(goal)) > 1:
            level = level_from_code(f"hanoi:start={start},goal={goal},pegs={pegs},rule={rule}")
            if level.puzzle.par in wanted:
                return level


def _roomier(board: str, dice: Dice) -> str:
    """The week's boards of bishops are too small for so many weeks. Add a file with a rock."""
    rows = board.split("/")
    extra = [*dice.choice(("#", "*", "#*")).ljust(len(rows), ".")]
    dice.shuffle(extra)
    return "/".join(row + sign for row, sign in zip(rows, extra, strict=True))


def candidate(prefix: str, day: date, attempt: int) -> Level:
    dice = Dice(f"calendar/{day}/{prefix}/{attempt}")
    if prefix.startswith("hanoi"):
        return _tower(day, dice)
    settings, _par = daily.WEEK[prefix][day.weekday()]
    wanted = pars(prefix, day.weekday())
    while True:
        with suppress(BadKey):
            board = _roomier(settings, dice) if prefix.startswith("bishops") else settings
            like = level_from_code(prefix + board).puzzle
            puzzle = finish(daily.made_like(like, dice.choice(wanted[:2]), dice))
            if puzzle.par in wanted:
                return Level(puzzle)


def _forms_of_old_day(day: date) -> list[tuple]:
    return [plainest_form(level) for level in finish(daily.levels_of(day))]


def _weekly(taken: set[tuple], prefix: str, weekday: int) -> list[str]:
    """Weekdays have pars of their own, so one cannot repeat another's puzzle."""
    codes = []
    for offset in range(weekday, 7 * WEEKS, 7):
        day = daily.CALENDAR_BEGINS + timedelta(offset)
        levels = (candidate(prefix, day, attempt) for attempt in count())
        level = next(each for each in levels if plainest_form(each) not in taken)
        taken.add(plainest_form(level))
        codes.append(level.code)
    return codes


def main() -> None:
    old_days = [daily.CALENDAR_BEGINS - timedelta(back + 1) for back in range(TWO_YEARS)]
    taken = {plainest_form(level) for level in catalog.campaign()}
    with ProcessPoolExecutor() as pool:
        taken.update(*pool.map(_forms_of_old_day, old_days))
        weekdays = [
            [pool.submit(_weekly, taken, prefix, weekday) for prefix in daily.WEEK]
            for weekday in range(7)
        ]
        lines = (
            " ".join(job.result()[week] for job in jobs) + "\n"
            for week, jobs in product(range(WEEKS), weekdays)
        )
        daily.CALENDAR.write_text("".join(lines))


if __name__ == "__main__":
    main()
