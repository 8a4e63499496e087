"""All that a game of Forge plays on, and saves."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.play.arcade.forge.commissions import COMMISSIONS, ForgedPiece
from game.play.arcade.forge.dealer import Deal, Order
from game.play.arcade.forge.heap import Heap
from game.play.arcade.forge.stacks import LARGEST, sizes_in
from game.play.arcade.forge.tools import Tool

HOTTEST = 9
_OLD_DROPS_TO_A_COMMISSION = 12


class HotNeedle(NamedTuple):
    peg: int
    drops_left: int


class Crack(NamedTuple):
    peg: int
    size: int
    drops_left: int


@dataclass
class ForgeState:
    heap: Heap
    hanging: Deal
    order: Order
    coming: Deal | None
    bank: float
    commission: int = 0  # An index into `COMMISSIONS`.
    ore_at_first: int = 1
    drops: int = 0  # So many have landed in this commission.
    is_untouched: bool = True  # The chain waits for the first move on a new heap.
    is_finished: bool = False  # The piece is made, and the clock waits for the player to go on.
    lowering: float = 0.0  # Seconds until the hanging disk is in play.
    is_lined_up: bool = False  # The last drop was caught, and no disk has been moved since.
    hot_needle: HotNeedle | None = None
    crack: Crack | None = None
    pieces: list[ForgedPiece] = field(default_factory=list)
    tools: list[Tool] = field(default_factory=list)
    offer: list[Tool] = field(default_factory=list)
    is_apron_burnt: bool = False
    is_ladle_empty: bool = False
    is_won: bool = False


def with_commissions(old: dict[str, Any]) -> dict[str, Any]:
    """Upgrade a state of the second rules. Its board becomes the ore of a commission."""
    try:
        number, stacks, hanging, twist = old["order"]
        commission = min(len(COMMISSIONS) - 2, number // _OLD_DROPS_TO_A_COMMISSION)
        return old | {
            "heap": [old["stacks"]] * 2,
            "order": [commission, 1, [stacks, stacks], hanging, twist],
            "commission": commission,
            "ore_at_first": max(1, sum(map(len, old["stacks"]))),
        }
    except (KeyError, TypeError) as error:
        raise ValueError("that is no state of Forge") from error


def check(state: ForgeState, pegs: int) -> None:
    needles = set(range(pegs))
    sizes = set(range(1, LARGEST + 1))
    for drops in state.hanging.drops, state.order.hanging, (state.coming or state.hanging).drops:
        if not 1 <= len(drops) == len({drop.peg for drop in drops} & needles):
            raise ValueError("a disk hangs over no needle of its own")
        if not {drop.size for drop in drops} <= sizes:
            raise ValueError("there is no disk of that size")
    for stacks, ore in state.heap, state.order.heap:
        if not (len(stacks) == len(ore) == pegs and sizes_in(stacks) <= sizes):
            raise ValueError("there is no such board")
        if any(list(stack) != sorted(set(stack), reverse=True) for stack in stacks + ore):
            raise ValueError("a disk lies on one that is no larger")
        if any(not set(cold) <= set(stack) for cold, stack in zip(ore, stacks, strict=True)):
            raise ValueError("the ore is not on the board")
    crack = state.crack
    if crack and not (crack.peg in needles and crack.size in state.heap.stacks[crack.peg]):
        raise ValueError("the cracked disk is not on the board")
    if state.hot_needle and state.hot_needle.peg not in needles:
        raise ValueError("there is no such needle")
    commissions = {state.commission, *(each.commission for each in state.pieces)}
    if not commissions <= set(range(len(COMMISSIONS))) or state.ore_at_first < 1:
        raise ValueError("there is no such commission")
    if any(not 1 <= each.heat <= HOTTEST for each in state.pieces):
        raise ValueError("there is no such heat")
    if state.is_finished and not state.pieces:
        raise ValueError("no piece has been made")
