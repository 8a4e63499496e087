"""Model players of four skills play each arcade game, and this prints the medians as a table.

python -m tools.model_players [SEEDS]
"""

import statistics
import sys

from game.clock import TICK
from game.play.arcade.game import SKILLS, ArcadeGame, Autopilot
from game.play.arcade.registry import ARCADE_GAMES

LONGEST = 30 * 60  # seconds, after which a game counts as endless


def played(name: str, skill: str, seed: int, seconds: float = LONGEST) -> ArcadeGame:
    game = ARCADE_GAMES[name](seed)
    pilot = Autopilot(game, SKILLS[skill])
    for _tick in range(round(seconds / TICK)):
        if game.over:
            break
        if game.preparing:
            game.preparing.advance(lambda: True)
        pilot.tick()
        game.tick()
        game.events.clear()
    return game


def measure(name: str, skill: str, seeds: int) -> tuple[float, float, float]:
    """The median score, and the median and the longest time in seconds."""
    games = [played(name, skill, seed) for seed in range(seeds)]
    seconds = [each.ticks * TICK for each in games]
    return (
        statistics.median(each.score for each in games),
        statistics.median(seconds),
        max(seconds),
    )


def main(seeds: str = "40") -> None:
    print(
        "| Game | Player | Score | Against the one before | Seconds | Longest |\n"
        + "| --- " * 6
        + "|"
    )
    for name in ARCADE_GAMES:
        before = 0.0
        for skill in SKILLS:
            score, seconds, longest = measure(name, skill, int(seeds))
            gain, before = f"{score / before:.1f}×" if before else "", score
            print(
                f"| {name} | {skill} | {score:,.0f} | {gain} | {seconds:.0f} | {longest:.0f} |",
                flush=True,
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
