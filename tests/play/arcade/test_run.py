"""The run: one clock, one chain, and cards."""

from game.play.arcade.run import cards
from game.play.arcade.run.cards import offers
from game.play.dice import Dice


def test_no_place_on_the_table_and_no_puzzle_has_the_most_points_half_the_time():
    tables = [offers(Dice(str(seed)), 3, 30) for seed in range(200)]
    richest = [max(table, key=lambda offer: offer.points) for table in tables]
    places = [table.index(offer) for table, offer in zip(tables, richest, strict=True)]
    for kinds in places, [offer.puzzle_name for offer in richest]:
        assert max(map(kinds.count, kinds)) < 100


def test_no_card_pays_a_pittance_beside_another():
    deals = (cards.offers(Dice(str(seed)), seed % 30, seed) for seed in range(300))
    points = ([offer.points for offer in deal] for deal in deals)
    assert max(max(each) / min(each) for each in points) <= 10
