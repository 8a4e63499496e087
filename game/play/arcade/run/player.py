"""A model player of the run."""

from collections.abc import Sequence
from statistics import fmean

from game.play.arcade.run.cards import Offer
from game.play.arcade.run.game import Run
from game.play.arcade.skill import ModelPlayer, Skill, Style
from game.play.dice import Dice
from game.play.game import UNDO
from game.puzzles.registry import PUZZLES

# A fair player takes so many seconds.
CHOOSING = 1.8
FIRST_LOOK = 1.2

_SHARE_OF_ALLOWANCE = 0.75  # A fair player's move takes this share of what the run allows for it.
_RESERVE = 1.6  # A judging player keeps time for so many rounds in hand.


def move_seconds(puzzle_name: str, skill: Skill) -> float:
    return _SHARE_OF_ALLOWANCE * PUZZLES[puzzle_name].seconds_per_move * skill.slowness


def choose(offers: Sequence[Offer], seconds_left: float, skill: Skill, style: Style) -> int:
    def cost(offer: Offer) -> float:
        solving = offer.par * move_seconds(offer.puzzle_name, skill) * (1 + 2 * skill.error_rate)
        return FIRST_LOOK * skill.slowness + solving

    def gain(offer: Offer) -> float:
        return offer.seconds - cost(offer)

    usual = fmean(map(cost, offers))
    affordable = [each for each in offers if seconds_left + gain(each) > _RESERVE * usual + 12]
    if style is Style.GREEDY:
        return offers.index(max(offers, key=lambda offer: offer.points))
    if style is Style.SAFE or not affordable:
        return offers.index(max(offers, key=gain))
    return offers.index(max(affordable, key=lambda offer: offer.points / cost(offer)))


def play_run(run: Run, skill: Skill, style: Style, dice: Dice) -> ModelPlayer:
    while True:
        yield CHOOSING * skill.slowness
        if run.cards:
            offers = [
                Offer(card.puzzle.name, card.puzzle.par or 0, card.seconds, card.points)
                for card in run.cards
            ]
            yield str(choose(offers, run.state.seconds_left, skill, style))
        yield FIRST_LOOK * skill.slowness
        while game := run.round:
            puzzle = game.puzzle
            yield move_seconds(puzzle.name, skill) * (0.6 + 0.8 * dice.random())
            if game.won:
                break  # A person has finished the round meanwhile.
            options = list(puzzle.moves(game.state))
            if not options or puzzle.distance(game.state) is None:
                yield UNDO
            elif dice.random() < skill.error_rate:
                yield dice.choice(options)
            else:
                yield next(puzzle.best_line(game.state))[0]
