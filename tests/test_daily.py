import json
from datetime import date, timedelta
from pathlib import Path

import pytest

from game.formats import catalog
from game.formats.level import Level
from game.play import daily
from game.saves.saved import Day
from game.scenes import places
from tests.known import drag_best_line, set_the_date
from tools import plain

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
    driver.press("next", "copy")
    assert driver.clipboard().split("\n") == [
        f"Backtrack Arcade, {date.today()}",
        "☆☆☆ Towers of Hanoi",
        "★★★ The Bishops’ Exchange",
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
    released = json.loads((Path(__file__).parent / "saves/b66ddfe/dailies.json").read_text())
    for day, codes in released.items():
        assert [row["code"] for row in listed(backtrack, day)] == codes
