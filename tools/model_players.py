"""Model players play each arcade game, and this prints their medians as tables.

python -m tools.model_players [SEEDS] [GAME ...]
"""

import statistics
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from game.clock import TICK
from game.play.arcade.autopilot import Autopilot
from game.play.arcade.game import ArcadeGame
from game.play.arcade.registry import ARCADE_GAMES
from game.play.arcade.run import cards, player
from game.play.arcade.run import game as run
from game.play.arcade.skill import SKILLS, Style
from game.play.dice import Dice
from tools import model_smiths

LONGEST = 30 * 60  # A game of more seconds counts as endless.
STYLES = {
    "forge": (Style.SAFE, Style.GREEDY, Style.PATIENT, Style.PLANNING, Style.DAWDLING),
    "tide": (Style.SAFE, Style.GREEDY, Style.WAITING, Style.RUNNING),
    "run": (Style.SAFE, Style.GREEDY),
}
_FUTURES = 40  # A card's worth is the mean score of so many games that go on from it.


class Result(NamedTuple):
    score: float
    seconds: float
    longest: float


def played(
    name: str, skill: str, seed: int, seconds: float = LONGEST, style: Style = Style.JUDGING
) -> ArcadeGame:
    game = ARCADE_GAMES[name](seed)
    pilot = Autopilot(game, skill, style)
    for _tick in range(round(seconds / TICK)):
        if game.over:
            break
        if game.preparing:
            game.preparing.advance(lambda: True)
        pilot.tick()
        game.tick()
        game.events.clear()
    return game


def _score_and_seconds(name: str, skill: str, style: Style, seed: int) -> tuple[int, float]:
    game = played(name, skill, seed, style=style)
    return game.score, game.seconds


def measure(name: str, skill: str, seeds: int, style: Style = Style.JUDGING, each=map) -> Result:
    play = partial(_score_and_seconds, name, skill, style)
    scores, seconds = zip(*each(play, range(seeds)), strict=True)
    return Result(statistics.median(scores), statistics.median(seconds), max(seconds))


class _PaperRun(NamedTuple):
    """A run with no puzzles, only their timing. It is quick enough to try every card's future."""

    seconds_left: float = run.START_SECONDS
    seconds_played: float = 0.0
    rounds: int = 0
    chain: int = 1
    score: int = 0

    def offers(self, dice: Dice) -> list[cards.Offer]:
        return cards.offers(dice, self.rounds, self.seconds_played)

    def after(self, offer: cards.Offer, dice: Dice) -> "_PaperRun":
        skill = SKILLS["fair"]
        slips = sum(dice.random() < skill.error_rate for _move in range(offer.par))
        moves = offer.par + 2 * slips
        solving = player.FIRST_LOOK + moves * player.move_seconds(offer.puzzle_name, skill)
        left = self.seconds_left - solving - player.CHOOSING * run.CHOOSING_PACE
        if left <= 0:
            return self._replace(seconds_left=0)
        chain = (self.chain + 1) // 2 if slips else self.chain
        return _PaperRun(
            min(run.MOST_SECONDS, left + offer.seconds),
            self.seconds_played + solving + player.CHOOSING,
            self.rounds + 1,
            chain if slips else min(run.LONGEST_CHAIN, chain + 1),
            self.score + chain * offer.points,
        )

    def played_out(self, dice: Dice) -> int:
        state = self
        while state.seconds_left:
            offers = state.offers(dice)
            choice = player.choose(offers, state.seconds_left, SKILLS["fair"], Style.JUDGING)
            state = state.after(offers[choice], dice)
        return state.score


def _worth(state: _PaperRun, offer: cards.Offer) -> int:
    futures = (Dice(f"future/{state}/{number}") for number in range(_FUTURES))
    return sum(state.after(offer, dice).played_out(dice) for dice in futures)


def best_cards(seed: int) -> Counter[str]:
    """Count how often each kind of card is the best on the table, in one run."""
    dice, state, counts = Dice(f"paper/{seed}"), _PaperRun(), Counter()
    while state.seconds_left:
        offers = state.offers(dice)
        worths = [_worth(state, offer) for offer in offers]
        best = offers[worths.index(max(worths))]
        if max(worths) > min(worths):
            kinds = {
                "most points": max(offers, key=lambda offer: offer.points),
                "most time": max(offers, key=lambda offer: offer.seconds),
                "shortest": min(offers, key=lambda offer: offer.par),
                "longest": max(offers, key=lambda offer: offer.par),
                **dict(zip(("first", "second", "third"), offers, strict=True)),
                **{offer.puzzle_name: offer for offer in offers},
            }
            counts.update(["deals", *(kind for kind, offer in kinds.items() if offer == best)])
        state = state.after(best, dice)
    return counts


def main(seeds: str = "40", *names: str) -> None:
    print("| Game | Player | Score | Ratio | Seconds | Longest |\n" + "| --- " * 6 + "|")

    def row(name: str, who: str, result: Result, against: Result | None) -> None:
        ratio = f"{result.score / against.score:.2f}×" if against and against.score else ""
        cells = name, who, f"{result.score:,.0f}", ratio, *(f"{n:.0f}" for n in result[1:])
        print("| " + " | ".join(cells) + " |", flush=True)

    with ProcessPoolExecutor() as pool:
        for name in names or ARCADE_GAMES:
            results = {}
            for before, skill in zip([None, *SKILLS], SKILLS, strict=False):
                results[skill] = measure(name, skill, int(seeds), each=pool.map)
                row(name, skill, results[skill], results.get(before))
            for style in STYLES[name]:
                result = measure(name, "fair", int(seeds), style, pool.map)
                row(name, f"fair, {style.value}", result, results["fair"])
        if "forge" in (names or ARCADE_GAMES):
            model_smiths.report(int(seeds), pool.map)
        if "run" in (names or ARCADE_GAMES):
            counts = sum(pool.map(best_cards, range(int(seeds))), Counter())
            deals = counts.pop("deals")
            shares = (f"{kind} {count / deals:.0%}" for kind, count in counts.most_common())
            print(f"\nThe best card in {deals} deals: " + ", ".join(shares))


if __name__ == "__main__":
    main(*sys.argv[1:])
