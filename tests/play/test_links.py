import re
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats import catalog
from game.formats.inputs import BadInput
from game.formats.pack import Pack
from game.play import links
from game.play.links import LevelLink
from tests.known import BAD_LINKS, HANOI_3, begin_arcade, drag_moves, put_on_the_clipboard

SITE = "https://example.org/arcade/"


@pytest.fixture
def with_site(start, monkeypatch):
    monkeypatch.setenv("BACKTRACK_SITE", SITE)
    return start()


def paste(driver, text):
    put_on_the_clipboard(driver, text)
    driver.key("Ctrl+V")
    return driver.app.scene


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("#play=hanoi-3", "hanoi"),
        (f"{SITE}#play=hanoi:disks=5,rule=cyclic", "hanoi:disks=5,rule=cyclic"),
        (f"{SITE}?from=chat#play=hanoi%3Adisks%3D5", "hanoi:disks=5"),
        (f"Try this!\n{SITE}#play=maze:map=S.#/%23.G and tell me", "maze:map=S.#/#.G"),
    ],
)
def test_a_pasted_link_opens_its_level(driver, text, code):
    assert paste(driver, text).game.level.code == code


def test_an_arcade_link_deals_its_seed_and_a_daily_link_its_day(driver):
    game = paste(driver, f"{SITE}#arcade=forge&seed=5").game
    assert (game.name, game.seed) == ("forge", 5)
    paste(driver, "#daily=2026-12-21")
    assert "Daily, 2026-12-21" in driver.words()


def test_an_arcade_link_goes_on_with_a_saved_game_of_the_same_seed_only(driver):
    first = paste(driver, "#arcade=forge&seed=5").game
    driver.key("A", "B")
    assert paste(driver, "#arcade=forge&seed=5").game.id == first.id
    assert paste(driver, "#arcade=forge&seed=6").game.id != first.id


@pytest.mark.parametrize(("link", "cause"), BAD_LINKS.items())
def test_a_bad_link_names_its_cause(driver, backtrack, link, cause):
    paste(driver, SITE + link)
    assert cause in driver.words()
    if "two_stars" not in link:  # That is found out only once par is known.
        code, _out, errors = backtrack("play", SITE + link)
        assert (code, cause in errors) == (2, True)


def test_a_links_words_stay_text(driver):
    paste(driver, "#play=hanoi:disks=2&title=%7B0%7D%20%25s%20%3Cb%3E&task=a%26b%0A%7Bn%7D")
    assert "{0} %s <b>\na&b {n}" in driver.words()


def test_every_level_survives_its_link():
    for level in catalog.campaign():
        plain = type(level)(level.puzzle, "Wieża & co. #1.", level.two_stars, description="a\nb")
        text = links.fragment(LevelLink(plain, 99))
        back, moves = links.parse(SITE + text)
        assert (back.code, back.title, back.description, moves) == (
            level.code,
            plain.title,
            "a\nb",
            99,
        )
        assert text.isascii()
        assert text.count("#") == 1


EVERY_KIND = [
    LevelLink(catalog.find("hanoi-3"), 33),
    LevelLink(replace(catalog.find("maze:map=../.."), title="Send &end", description="The end.")),
    links.ProgramLink(catalog.find("hanoi:disks=12")),
    links.ArcadeLink("forge", 51, 1180, relaxed=True),
    links.DailyLink(date(2026, 12, 21)),
    links.PackLink(Pack("Week", tuple(map(catalog.find, ["hanoi-2", "maze-key", "bishops"]))), 1),
]


@pytest.mark.parametrize("link", EVERY_KIND)
def test_a_link_that_is_cut_anywhere_says_so(link):
    whole = links.fragment(link)
    for length in range(2, len(whole)):
        with pytest.raises(BadInput, match="cut short"):
            links.parse(SITE + whole[:length])
    for after in "", ".", ").", "!", " and so on":
        assert links.fragment(links.parse(SITE + whole + after)) == whole


def test_a_shared_link_can_still_be_edited_by_hand():
    assert links.parse(links.fragment(EVERY_KIND[0]).replace("33", "9")).moves == 9


def test_the_address_bar_guards_all_but_a_bare_name():
    assert links.address(LevelLink(catalog.find("hanoi-3"))) == "#play=hanoi-3"
    assert links.address(links.DailyLink()) == "#daily"
    assert links.address(EVERY_KIND[0]) == "#until=end&play=hanoi-3&moves=33&end"


def test_a_challenges_score_counts_in_an_unfinished_game_on_its_seed(driver):
    first = paste(driver, "#arcade=forge&seed=5").game
    driver.key("A", "B")
    game = paste(driver, "#arcade=forge&seed=5&score=1180").game
    assert (game.id, "To beat: 1,180" in driver.words()) == (first.id, True)


def test_a_relaxed_result_is_shared_with_its_score_and_its_speed(with_site):
    driver = with_site
    driver.app.profile.set("relaxed", True)
    mine = begin_arcade(driver, "forge", 8)
    driver.press("pause", "end")
    driver.wait_until(lambda: driver.app.scene.dialog)
    driver.press("pass-on", "share")
    assert "relaxed speed too" in driver.words()
    driver.app.profile.set("relaxed", False)
    driver.key("Ctrl+V")
    game = driver.app.scene.game
    assert (game.relaxed, game.score_to_beat) == (True, mine.score or None)


def test_a_reload_inside_a_pack_stays_in_the_pack(start):
    driver = start()
    paste(driver, "#pack=Week&play=hanoi-1&play=hanoi:disks=2,goal=B&play=maze-key")
    driver.press("keep", "level-1")
    later = start()
    assert paste(later, driver.app.link).game.level.code == "hanoi:disks=2,goal=B"
    later.press("back")
    assert ("Week" in later.words(), "Keep" in later.words()) == (True, False)


@given(st.lists(st.sampled_from([*"#&=%:, \n", "play", "arcade", "daily", "seed", "hanoi", "9"])))
def test_any_text_is_a_link_or_is_refused_in_words(parts):
    try:
        link = links.parse("#" + "".join(parts))
    except BadInput as error:
        assert str(error).isprintable()
    else:
        assert links.fragment(links.parse(links.fragment(link))) == links.fragment(link)


def test_nothing_offers_a_link_until_the_site_is_known(driver):
    driver.open("hanoi")
    driver.press("more", "pass-on")
    assert "Share" not in driver.words()


def test_a_solved_levels_link_carries_the_moves_to_beat(with_site):
    driver = with_site
    driver.open("hanoi")
    driver.press("more", "pass-on", "share")
    assert driver.clipboard() == f"{SITE}#until=end&play=hanoi-3&end"
    drag_moves(driver, ["A-B", "B-C", *HANOI_3[1:]])
    driver.wait_until(lambda: driver.app.scene.dialog)
    driver.press("pass-on", "share")
    assert driver.clipboard() == f"{SITE}#until=end&play=hanoi-3&moves=8&end"
    driver.key("Ctrl+V")
    assert "TO BEAT\n8" in driver.words()
    drag_moves(driver, HANOI_3)
    driver.wait_until(lambda: driver.app.scene.dialog)
    assert "fewer moves than the link" in driver.words()


def test_moves_below_par_are_no_challenge(driver):
    paste(driver, "#play=hanoi-3&moves=6")
    assert "TO BEAT" not in driver.words()


def test_a_level_that_is_too_large_for_a_link_says_so(with_site):
    with_site.open("maze:map=" + "/".join(["." * 100] * 100))
    with_site.key("J")
    assert "too large for a link" in with_site.words()


def test_the_limits_of_a_link():
    assert links.parse(f"#arcade=forge&seed={'9' * 18}").seed == 10**18 - 1
    with pytest.raises(BadInput, match="seed"):
        links.parse(f"#arcade=forge&seed={10**18}")


def test_an_assignment_comes_whole_through_its_link_and_takes_no_secret_along():
    level = replace(catalog.find("maze:map=S.#/#.G"), title="Hidden", idea="Go east first")
    own = links.AssignmentLink("Week 3 & #4", (level,), "Do\nit", True, True)
    for link in own, links.MarkingLink(own):
        text = links.fragment(link)
        back = links.parse(text)
        back = back if link is own else back.assignment
        assert (back._replace(levels=()), back.levels[0].code) == (
            own._replace(levels=()),
            level.code,
        )
        assert ("Hidden" in text, "east" in text) == (False, False)


@pytest.mark.parametrize(
    "text", ["#code", "#code=corridor", "#mark", "#mark=hanoi", "#assignment=bishops"]
)
def test_a_short_link_for_a_class_stays_short(text):
    assert links.address(links.parse(text)) == text


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("#assignment=hanio", "Did you mean hanoi?"),
        ("#assignment=x&play=hanoi-1&play=maze", "several puzzles"),
        ("#assignment=x&starter=print(1)&play=hanoi-1", "does not know"),
        ("#assignment=hanoi&par=required", "no level"),
        ("#par=required&assignment=hanoi", "name the assignment first"),
        ("#code=nothing", "code: "),
    ],
)
def test_a_bad_link_for_a_class_names_its_fault(text, problem):
    with pytest.raises(BadInput, match=re.escape(problem)):
        links.parse(text)
