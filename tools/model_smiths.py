"""What model players show of Forge: its ranks, its heat and its tools. See model_players.py."""

import statistics
from collections import Counter
from collections.abc import Callable
from copy import deepcopy
from functools import partial
from typing import Any, NamedTuple

from game.clock import TICK
from game.play.arcade.autopilot import Autopilot
from game.play.arcade.forge.commissions import RANKS
from game.play.arcade.forge.game import Forge
from game.play.arcade.forge.state import HOTTEST
from game.play.arcade.forge.tools import Tool
from game.work import finish

_FUTURES = 6  # A tool's worth is the sum of so many games that go on with it.


class Career(NamedTuple):
    score: int
    pieces: int
    is_won: bool
    minutes: float  # Looking at pieces and choosing tools count too.
    share_at_the_top: float


def _play(pilot: Autopilot, until: Callable[[], object] = lambda: False) -> Career:
    forge = pilot.game
    ticks = 0
    at_the_top = 0
    while not (forge.over or until()):
        pilot.tick()
        before = forge.ticks
        forge.tick()
        forge.events.clear()
        ticks += 1
        at_the_top += forge.ticks > before and forge.chain == HOTTEST
    share = at_the_top / max(1, forge.ticks)
    return Career(forge.score, len(forge.state.pieces), forge.is_won, ticks * TICK / 60, share)


def career(skill: str, rank: int, seed: int) -> Career:
    return _play(Autopilot(Forge(seed, rank=rank), skill))


def _worth(forge: Forge, tool: Tool) -> int:
    """Each future has other heaps, and the same ones for each tool."""
    total = 0
    for future in range(_FUTURES):
        twin = Forge(forge.seed)
        vars(twin).update(forge.standing(), seed=1000 * (forge.seed + 1) + future)
        finish(twin.restore(deepcopy(forge.state)))
        twin.act(tool)
        total += _play(Autopilot(twin, "fair")).score
    return total


def best_tools(seed: int) -> tuple[Counter[Tool], Counter[Tool]]:
    """Count how often each is offered in one game, and how often it is the best of the three."""
    forge = Forge(seed)
    pilot = Autopilot(forge, "fair")
    offered: Counter[Tool] = Counter()
    best: Counter[Tool] = Counter()
    while not forge.over:
        _play(pilot, lambda: forge.state.offer)
        if forge.state.offer:
            offered.update(forge.state.offer)
            best[max(forge.state.offer, key=partial(_worth, forge))] += 1
        _play(pilot, lambda: not forge.state.offer)
    return offered, best


def report(seeds: int, each: Callable[..., Any]) -> None:
    print(
        "\n| Rank | Player | Score | Pieces | Wins | Minutes of a win | At ×9 |\n"
        + "| --- " * 7
        + "|"
    )
    for rank, terms in enumerate(RANKS, 1):
        for skill in ("beginner", "fair", "expert")[rank > 1 :]:
            careers = list(each(partial(career, skill, rank), range(seeds)))
            scores, pieces, wins, _minutes, shares = zip(*careers, strict=True)
            minutes = [one.minutes for one in careers if one.is_won]
            cells = (
                *(terms.name, skill, f"{statistics.median(scores):,.0f}"),
                *(f"{statistics.median(pieces):g}", f"{statistics.mean(wins):.0%}"),
                f"{statistics.median(minutes):.1f}" if minutes else "",
                f"{statistics.mean(shares):.0%}",
            )
            print("| " + " | ".join(cells) + " |", flush=True)
    offered, best = (
        sum(counts, Counter()) for counts in zip(*each(best_tools, range(seeds)), strict=True)
    )
    shares = sorted(((best[tool] / count, tool) for tool, count in offered.items()), reverse=True)
    words = ", ".join(f"{tool} {share:.0%}" for share, tool in shares)
    print(f"\nThe best tool in {best.total()} offers, as a share of its own: {words}")
