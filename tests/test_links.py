import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats import catalog
from game.formats.inputs import BadInput
from game.play import links
from game.play.links import LevelLink
from tests.known import BAD_LINKS, HANOI_3, drag_moves

SITE = "https://example.org/arcade/"


@pytest.fixture
def with_site(start, monkeypatch):
    monkeypatch.setenv("BACKTRACK_SITE", SITE)
    return start()


def paste(driver, text):
    driver.cabinet.host.copy(text)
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


def test_a_link_does_not_end_in_a_full_stop():
    assert links.fragment(LevelLink(catalog.find("maze:map=../.."))).endswith("/.%2E")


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
    assert driver.clipboard() == f"{SITE}#play=hanoi-3"
    drag_moves(driver, ["A-B", "B-C", *HANOI_3[1:]])
    driver.wait_until(lambda: driver.app.scene.dialog)
    driver.press("share")
    assert driver.clipboard() == f"{SITE}#play=hanoi-3&moves=8"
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
