"""Medals, feats and looks, the result, a link with a score to beat, and the day's Forge."""

from datetime import date

from game.play.arcade.forge.feats import CASCADE
from game.play.arcade.forge.game import Forge
from game.play.arcade.looks import LOOKS
from game.play.arcade.registry import ARCADE_GAMES
from game.saves.saved import Progress
from game.scenes import opening
from tests.known import begin_arcade, demo_of, let_a_model_play, set_the_date, skip_lessons


def lose(driver):
    driver.app.scene.game.lives = 0
    driver.wait_until(lambda: driver.app.scene.dialog)


def test_the_next_medal_shows_in_play_and_on_the_result(driver):
    forge = begin_arcade(driver, "forge", 2)
    bronze, silver, *_more = Forge.listing.medal_scores
    assert f"Bronze at {bronze:,}" in driver.words()
    forge.score = bronze
    driver.wait(0.1)
    assert {"Bronze medal!", f"Silver at {silver:,}"} <= set(driver.words().split("\n"))
    lose(driver)
    assert driver.app.scene.dialog.heading == "Bronze medal!"
    assert driver.words().count(f"Silver at {silver:,}") == 2


def test_there_are_17_feats_and_they_unlock_only_looks(start):
    feats = [feat.id for kind in ARCADE_GAMES.values() for feat in kind.feats]
    assert (len(set(feats)), max(look.feats_needed for look in LOOKS.values())) == (17, 12)
    driver = start()
    driver.app.profile.add(Progress({}, [], feats=feats[-2:]))
    driver.key("F")
    assert not driver.control("look-frost").enabled
    begin_arcade(driver, "forge").feats_done.add(CASCADE)
    driver.wait(0.1)
    assert "Feat: Avalanche" in driver.words()
    driver.wait(3)
    assert "New look: Frost" in driver.words()
    driver = start()
    driver.press("more", "feats", "look-frost")
    assert "Feats 3/17" in driver.words()
    driver.app.save()
    assert start().app.profile.look == LOOKS["frost"]


def test_the_demo_earns_nothing(driver):
    driver.app.go(demo_of("forge"))
    driver.app.scene.game.feats_done.add(CASCADE)
    driver.wait(8, 0.25)
    driver.press("take-over")
    driver.wait(0.2)
    assert driver.app.profile.progress.feats == []


def test_the_result_names_the_best_moment_and_the_end_and_offers_a_slower_game(driver):
    tide = begin_arcade(driver, "tide", 8)
    tide.lives = 1
    driver.wait_until(lambda: driver.app.scene.dialog, each=0.25)
    assert f"em: +{tide.best_moment.points:,}" in driver.words()
    assert "The water c" in driver.words()
    assert driver.app.scene.highlights.best_photo
    assert driver.app.scene.highlights.loss_photo
    driver.press("relax")
    assert driver.app.scene.game.relaxed


def test_a_shared_link_deals_the_same_game_with_a_score_to_beat_and_no_rank(start, monkeypatch):
    monkeypatch.setenv("BACKTRACK_SITE", "https://example.org/")
    driver = start()
    mine = begin_arcade(driver, "forge", 8)
    lose(driver)
    driver.press("pass-on", "share")
    link = driver.clipboard()
    assert (
        link
        == f"https://example.org/#until=end&arcade=forge&seed={mine.seed}&rank=1&score={mine.score}&rules=3&end"
    )
    opening.open_text(driver.app.scene, link)
    driver.send()
    assert f"To beat: {mine.score:,}" in driver.words()
    let_a_model_play(driver, 8)
    theirs = driver.app.scene.game
    assert (theirs.stacks, theirs.score) == (mine.stacks, mine.score)
    let_a_model_play(driver, 8)
    lose(driver)
    assert "You have beaten the score in the link!" in driver.words()
    assert [each.points for each in driver.app.profile.progress.scores] == [mine.score]
    driver.press("again")
    assert (driver.app.scene.game.seed, driver.app.scene.game.score_to_beat) == (
        mine.seed,
        mine.score,
    )


def test_the_days_forge_is_dealt_from_the_date_and_keeps_its_best(start, monkeypatch):
    day = date(2027, 3, 1)
    set_the_date(monkeypatch, day)
    games = []
    for seed, seconds in enumerate((9, 4)):
        driver = start((400, 300), seed=seed)
        skip_lessons(driver)
        driver.press("daily", "daily-forge")
        let_a_model_play(driver, seconds)
        games.append(driver.app.scene.game)
        lose(driver)
        driver.press("leave")
    assert games[0].seed == games[1].seed
    assert f"Best: {games[0].score:,}" in driver.words()
    assert [each.table for each in driver.app.profile.progress.scores] == [f"forge-v3@{day}"]
    driver.press("pass-on", "copy")
    assert f"\nForge: {games[0].score:,}" in driver.clipboard()
