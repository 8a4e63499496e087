import json
import re
from datetime import date, timedelta

import pytest

from game.formats import catalog
from game.formats.level import Level
from game.play import daily
from game.saves.saved import Day
from game.scenes import places
from game.work import finish
from tests.known import SAVES, drag_best_line, drag_moves, set_the_date
from tools import plain
from tools.make_dailies import plainest_form

MONDAY = ["hanoi", "bishops", "maze"], [5, 7, 13]


def listed(backtrack, day):
    return json.loads(backtrack("daily", "--date", day, "--json")[1])


def test_a_day_is_the_same_in_every_release(backtrack):
    rows = listed(backtrack, "2026-12-21")
    assert ([row["puzzle"] for row in rows], [row["par"] for row in rows]) == MONDAY
    assert [row["code"] for row in rows[1:]] == [
        "bishops:board=...B/W.../.*../....",
        "maze:map=#.#..#/#....K/..##../.#S#../GD...#",
    ]
    assert plain.hunt_par(rows[2]["code"].partition("=")[2]) == 13


def test_they_differ_from_week_to_week_and_get_harder_within_one(backtrack):
    monday, saturday = listed(backtrack, "2026-12-28"), listed(backtrack, "2026-12-26")
    assert all(one["par"] < other["par"] for one, other in zip(monday, saturday, strict=True))
    assert not {row["code"] for row in monday} & {
        row["code"] for row in listed(backtrack, "2026-12-21")
    }


@pytest.mark.parametrize("day", ["2026-02-30", "25.12.2026", "20261225"])
def test_a_bad_date(backtrack, day):
    code, _out, errors = backtrack("daily", "--date", day)
    assert (code, "2027-01-31" in errors) == (2, True)


@pytest.fixture
def quick(monkeypatch):
    monkeypatch.setattr(
        daily, "WEEK", {prefix: week[:1] * 7 for prefix, week in daily.WEEK.items()}
    )


def test_solving_today_extends_the_streak_and_the_result_spoils_nothing(start, quick):
    driver = start()
    for ago in 1, 2, 4:
        day = date.today() - timedelta(ago)
        driver.app.profile.add_day(day, [Level(catalog.find("hanoi").puzzle)])
        driver.app.profile.progress.days[str(day)] = Day(("hanoi",), kept=True)
    assert driver.app.profile.streak() == 2
    driver.press("daily", "daily-bishops")
    drag_best_line(driver)
    driver.press("next", "pass-on", "copy")
    assert re.sub(r"\d:\d\d", "TIME", driver.clipboard()).split("\n") == [
        f"Backtrack Arcade, {date.today()}",
        "☆☆☆ Towers of Hanoi",
        "★★★ The Bishops’ Exchange · TIME · first try · no undo",
        "☆☆☆ The Maze",
        "3 days in a row",
    ]
    assert start().app.profile.streak() == 3


def test_a_past_day_can_be_played_but_mends_no_streak(driver, quick):
    driver.press("daily", "earlier")
    day = (date.today().replace(day=1) - timedelta(1)).replace(day=9)
    driver.press(f"day-{day}", "daily-hanoi")
    assert str(day) in driver.words()
    drag_best_line(driver)
    assert driver.app.scene.back == places.Daily(day)
    assert not any(each.kept for each in driver.app.profile.progress.days.values())


@pytest.mark.parametrize("day", [date.min, date.max])
def test_the_first_and_the_last_day_of_the_calendar(driver, monkeypatch, day):
    set_the_date(monkeypatch, day)
    driver.press("daily")
    driver.key("PgUp", "PgDn", "PgDn")
    assert ("December 9999" if day.year > 1 else "January 1") in driver.words()
    driver.press("daily-hanoi")
    drag_best_line(driver)
    assert driver.app.profile.streak() == 1


def test_a_whole_week_is_as_it_was_released(backtrack):
    released = json.loads((SAVES / "b66ddfe/dailies.json").read_text())
    for day, codes in released.items():
        assert [row["code"] for row in listed(backtrack, day)] == codes


def test_from_february_2027_none_repeats_in_two_years_and_none_is_a_campaign_level():
    days = [date(2027, 2, 1) + timedelta(later) for later in range(2 * 366)]
    levels = [level for day in days for level in finish(daily.levels_of(day))]
    forms = {plainest_form(level) for level in levels}
    assert len(forms) == len(levels) == 3 * len(days)
    assert not forms & {plainest_form(level) for level in catalog.campaign()}


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        ("hanoi:start=ABC,goal=CAB", "hanoi:start=BAC,goal=CBA", True),
        ("hanoi:start=ABC,goal=CAB", "hanoi:start=ABC,goal=CBB", False),
        ("maze:map=S.#/..G", "maze:map=#.S/G..", True),
        ("maze:map=S.#/..G", "maze:map=S./../#G", True),
        ("maze:map=S.#/..G", "maze:map=S../#.G", False),
    ],
)
def test_mirrored_and_relabelled_boards_count_as_the_same(one, other, is_same):
    assert (plainest_form(catalog.find(one)) == plainest_form(catalog.find(other))) == is_same


@pytest.mark.parametrize("later", range(0, 910, 66))
def test_each_daily_of_the_calendar_has_its_weekdays_par(backtrack, later):
    day = date(2027, 2, 1) + timedelta(later)
    least = [week[day.weekday()][1] for week in daily.WEEK.values()]
    pars = [row["par"] for row in listed(backtrack, day)]
    assert all(0 <= par - low <= 6 for par, low in zip(pars, least, strict=True))


def test_a_puzzle_begun_before_midnight_counts_for_its_day(driver, monkeypatch):
    set_the_date(monkeypatch, date(2027, 3, 1))
    driver.press("daily", "daily-hanoi")
    game = driver.app.scene.game
    drag_moves(driver, [game.puzzle.hint(game.state).move])
    set_the_date(monkeypatch, date(2027, 3, 2))
    drag_best_line(driver)
    assert [name for name, day in driver.app.profile.progress.days.items() if day.kept] == [
        "2027-03-01"
    ]


@pytest.mark.parametrize("day", [date(2026, 12, 21), date(2027, 3, 1)])
def test_a_daily_opened_by_its_code_counts(driver, backtrack, monkeypatch, day):
    set_the_date(monkeypatch, day)
    driver.choose(listed(backtrack, day)[0]["code"])
    drag_best_line(driver)
    assert driver.app.profile.streak() == 1


def test_a_game_left_open_overnight_turns_to_the_new_day(driver, monkeypatch):
    set_the_date(monkeypatch, date(2027, 3, 1))
    driver.press("daily")
    set_the_date(monkeypatch, date(2027, 3, 2))
    driver.wait(0.5)
    assert "Daily, 2027-03-02" in driver.words()


def test_watching_the_solution_first_is_marked_in_the_result(driver, monkeypatch):
    set_the_date(monkeypatch, date(2027, 3, 1))
    driver.press("daily", "daily-hanoi")
    level = driver.app.scene.game.level
    driver.watch(level.code)
    driver.open(level.code)
    drag_best_line(driver)
    driver.app.go(places.Daily())
    driver.send()
    driver.press("pass-on", "copy")
    assert re.search(
        "★★★ Towers of Hanoi · [0-9:]+ · watched first · no undo\n", driver.clipboard()
    )
