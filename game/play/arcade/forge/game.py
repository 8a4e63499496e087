"""Forge: a hot disk comes down on a chain, and the player tries to catch it on its twin.

The *heat* is this game's chain. The *bank* is the time until the hot disk lands, and what a slam
leaves of it is kept for the next.
"""

from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from game.i18n import N_, _
from game.play.arcade.forge.dealer import Deal, Order, Twist, deal
from game.play.arcade.forge.events import (
    Cooled,
    DiskBurst,
    DiskCracked,
    DiskDropped,
    DiskMoved,
    DisksFused,
    ForgeEvent,
    Scored,
)
from game.play.arcade.forge.stacks import (
    LARGEST,
    PEGS,
    Drop,
    Outcome,
    Stacks,
    are_caught,
    cascade,
    have_room,
    landed,
    moves,
    outcome,
    sizes_in,
    with_stack,
    without_smaller,
)
from game.play.arcade.game import ArcadeGame, Feat
from game.play.arcade.listings import FORGE
from game.play.dice import Dice
from game.work import Job, Work

SLAM = "slam"
HOTTEST = 9
# In seconds.
FULL_BANK = 10.0
LOWERING = 0.4  # A new disk takes this long to come down to the bank's height.
FIRST_PAY = 4.0  # The first drop pays this into the bank.
PAY_FOR_A_FUSION = 0.3
PAY_FOR_A_PAIR = 2.0
SCORCHING = 0.6  # Putting a disk on the hot needle costs this.
PAY_HALVES_EVERY = 110
FIRST_TWIST = 35
TWIST_EVERY = 45

TWISTS = Twist.STAR, Twist.PAIR, Twist.HOT_NEEDLE, Twist.CRACK  # They come in this order.
TWIST_CHANCE = 0.25
HOT_NEEDLE_LASTS = 4  # drops
CRACK_LASTS = 3  # drops
BURST_COOLS = 3
MENDING_PAYS = 500
_SLICES_IN_A_TICK = 2

CASCADE = Feat("cascade", N_("Avalanche"), N_("Set off three fusions with one catch."))
WHITE_HEAT = Feat("white-heat", N_("White heat"), N_("Raise the heat to ×9."))
DOUBLE_STRIKE = Feat(
    "double-strike",
    N_("One, two"),
    N_("Line up the next disk too, and catch both with no move between."),
)
TROPHY = Feat("trophy", N_("Master smith"), N_("Forge a trophy from two 8s."))
MENDED = Feat("mended", N_("Good as new"), N_("Fuse a cracked disk before it bursts."))


class HotNeedle(NamedTuple):
    peg: int
    drops_left: int


class Crack(NamedTuple):
    peg: int
    size: int
    drops_left: int


@dataclass
class ForgeState:
    stacks: Stacks
    hanging: Deal
    order: Order
    coming: Deal | None
    bank: float
    lowering: float = 0.0  # Seconds until the hanging disk is in play.
    is_lined_up: bool = False  # The last drop was caught, and no disk has been moved since.
    trophies: int = 0
    twists_met: int = 0
    hot_needle: HotNeedle | None = None
    crack: Crack | None = None


class Forge(ArcadeGame[ForgeEvent, ForgeState]):
    listing = FORGE
    name = listing.name
    stage_label = N_("Drops")
    chain_label = N_("Best heat")
    rules = N_("Catch the hot disk on its twin. Never let it land on a smaller one.")
    state_type = ForgeState
    feats = CASCADE, WHITE_HEAT, DOUBLE_STRIKE, TROPHY, MENDED
    moments = {  # noqa: RUF012
        "fusion": N_("Fusion"),
        "catch": N_("Catch"),
        "cascade": N_("Cascade"),
        "double": N_("Double strike"),
        "star": N_("Star catch"),
        "mended": N_("Mended"),
        "trophy": N_("Trophy"),
    }

    def __init__(self, seed: int, *, relaxed: bool = False) -> None:
        super().__init__(seed, relaxed=relaxed)
        stacks = (5, 3, 1), (4, 2), ()
        drops = (Drop(2, 2),)
        order = Order(1, stacks, drops, Twist.NONE)
        self.state = ForgeState(stacks, Deal(drops), order, coming=None, bank=FULL_BANK)
        self.is_disk_in_hand = False  # The chain waits for it, but the heat drains meanwhile.
        self.is_chain_held = False  # A newcomer is being shown something, so time stands still.
        self._overtime = 0.0
        self._place_order(order)
        self._show_next()

    def restore(self, state: ForgeState) -> Work[None]:
        _check(state)
        self.state = state
        # These limits may have been tuned since.
        state.bank = min(state.bank, FULL_BANK)
        state.lowering = min(max(0.0, state.lowering), LOWERING)
        self._dealing = Job(deal(self.seed, state.order))
        if not (state.coming or state.lowering):
            self._show_next()
        yield 1.0

    @property
    def is_safe(self) -> bool:
        return have_room(self.state.stacks, self.state.hanging.drops)

    @property
    def intensity(self) -> float:
        return (self.chain - 1) / (HOTTEST - 1)

    def is_hot(self, peg: int) -> bool:
        return self.state.hot_needle is not None and self.state.hot_needle.peg == peg

    def would_cool(self, drop: Drop) -> bool:
        """Return whether a drop would pass up a twin that is on the board."""
        is_plain = outcome(self.state.stacks, drop) is Outcome.LANDING
        return is_plain and drop.size in sizes_in(self.state.stacks)

    def _act(self, command: str) -> bool:
        if command == SLAM:
            may_slam = self.is_safe and not (self.state.lowering or self.is_disk_in_hand)
            if may_slam:
                self._land_hanging()
            return may_slam
        if command not in dict(moves(self.state.stacks)):
            return False
        self._move(PEGS.index(command[0]), PEGS.index(command[2]))
        return True

    def _move(self, source: int, target: int) -> None:
        size = self.state.stacks[source][-1]
        self.state.stacks = with_stack(self.state.stacks, source, self.state.stacks[source][:-1])
        self.state.is_lined_up = False
        if self.state.crack and self.state.crack[:2] == (source, size):
            self.state.crack = self.state.crack._replace(peg=target)
        if self.is_hot(target):
            # The last of the time is spared, so that the chain never falls by surprise.
            self.state.bank = max(min(self.state.bank, SCORCHING), self.state.bank - SCORCHING)
        self.events.append(DiskMoved(source, target, self.is_hot(target)))
        self._put(size, target, "fusion", 1)

    def tick(self) -> None:
        if self.state.lowering or not self.is_chain_held:
            super().tick()

    def _tick(self) -> None:
        if self.state.lowering:
            slices = count(1)
            self._dealing.advance(lambda: next(slices) < _SLICES_IN_A_TICK)
            self.state.lowering = max(0.0, self.state.lowering - self.seconds_per_tick)
            if not self.state.lowering:
                self._show_next()
        else:
            self.state.bank = max(0.0, self.state.bank - self.seconds_per_tick)
            if not self.state.bank and self.is_disk_in_hand:
                self._wait_for_the_hand()
            elif not self.state.bank:
                self._land_hanging()

    def _wait_for_the_hand(self) -> None:
        self._overtime += self.seconds_per_tick
        if self._overtime >= 1:
            self._overtime = 0.0
            self._cool(1)

    def _cool(self, steps: int) -> None:
        if self.chain > 1:
            self.chain = max(1, self.chain - steps)
            self.events.append(Cooled())

    def _pay_time(self, seconds: float) -> None:
        self.state.bank = min(FULL_BANK, self.state.bank + seconds)

    def _land_hanging(self) -> None:
        drops = self.state.hanging.drops
        is_caught = are_caught(self.state.stacks, drops)
        is_double = is_caught and (self.state.is_lined_up or len(drops) > 1)
        if is_double and self.state.is_lined_up:
            self.feats_done.add(DOUBLE_STRIKE)
        smashing = [drop for drop in drops if outcome(self.state.stacks, drop) is Outcome.SMASH]
        if smashing:  # Two that smash at once cost one life.
            size, peg, _is_star = smashing[0]
            cause = _("A {size} came down on a {smaller}.")
            self.lose_life(cause.format(size=size, smaller=self.state.stacks[peg][-1]))
        seconds_kept = self.state.bank
        for drop, cools in [(drop, self.would_cool(drop)) for drop in drops]:
            self._land(drop, seconds_kept, is_double=is_double)
            if cools:
                self._cool(1)
        self._pay_time(
            FULL_BANK if smashing else FIRST_PAY * 0.5 ** (self.seconds / PAY_HALVES_EVERY)
        )
        self.state.is_lined_up = is_caught
        self.stage += 1
        self._age_twists()
        self._hang_next()

    def _land(self, drop: Drop, seconds_kept: float, *, is_double: bool) -> None:
        result = outcome(self.state.stacks, drop)
        kept = without_smaller(drop.size, self.state.stacks[drop.peg])
        broken = len(self.state.stacks[drop.peg]) - len(kept)
        self.state.stacks = with_stack(self.state.stacks, drop.peg, kept)
        self.events.append(DiskDropped(drop, result, broken, seconds_kept))
        if (
            self.state.crack
            and self.state.crack.size not in self.state.stacks[self.state.crack.peg]
        ):
            self.state.crack = None
        if result is Outcome.CATCH:
            self._catch(drop, is_double=is_double)
            return
        if result is Outcome.LANDING:
            self.events.append(Scored(drop.peg, self.earn(10), ""))
        self._put(drop.size, drop.peg, "fusion", 1)

    def _catch(self, drop: Drop, *, is_double: bool) -> None:
        self.chain = min(HOTTEST, self.chain + 1)
        fusions = len(cascade(drop.size, self.state.stacks[drop.peg]))
        moment = "cascade" if fusions > 1 else "catch"
        times = 2 if self.is_hot(drop.peg) else 1
        if drop.is_star:
            moment = "star"
            times *= 3
        if is_double:
            moment = "double"
            times *= 3
        if self.chain == HOTTEST:
            self.feats_done.add(WHITE_HEAT)
        if fusions >= 3:
            self.feats_done.add(CASCADE)
        self._put(drop.size, drop.peg, moment, 2 * times)

    def _put(self, size: int, peg: int, moment: str, times: int) -> None:
        """Put a disk where it fits, and pay so many times for what fuses."""
        fused = cascade(size, self.state.stacks[peg])
        self.state.stacks = with_stack(self.state.stacks, peg, landed(size, self.state.stacks[peg]))
        if not fused:
            return
        self.events += [DisksFused(peg, each, step) for step, each in enumerate(fused, 1)]
        self._pay_time(PAY_FOR_A_FUSION * len(fused))
        points = times * sum(5 * 2**each for each in fused)
        if self.state.crack and self.state.crack.peg == peg and self.state.crack.size in fused:
            self.state.crack = None
            self.feats_done.add(MENDED)
            moment = "mended"
            points += MENDING_PAYS
        if LARGEST in fused:
            self.state.trophies += 1
            self.feats_done.add(TROPHY)
            moment = "trophy"
        earned = self.earn(points)
        self.note_moment(moment, earned)
        self.events.append(Scored(peg, earned, moment))

    def _age_twists(self) -> None:
        if self.state.hot_needle:
            peg, drops_left = self.state.hot_needle
            self.state.hot_needle = HotNeedle(peg, drops_left - 1) if drops_left > 1 else None
        if self.state.crack and self.state.crack.drops_left > 1:
            self.state.crack = self.state.crack._replace(drops_left=self.state.crack.drops_left - 1)
        elif self.state.crack:
            peg, size, _drops_left = self.state.crack
            whole = tuple(each for each in self.state.stacks[peg] if each != size)
            self.events.append(DiskBurst(peg, self.state.stacks[peg].index(size)))
            self.state.stacks = with_stack(self.state.stacks, peg, whole)
            self.state.crack = None
            self._cool(BURST_COOLS)

    def _hang_next(self) -> None:
        assert self.state.coming
        self.state.hanging = self.state.coming
        self.state.lowering = LOWERING
        self.is_chain_held = False
        self._overtime = 0.0
        if self.state.hanging.twist is Twist.PAIR:
            self._pay_time(PAY_FOR_A_PAIR)
        elif self.state.hanging.twist is Twist.HOT_NEEDLE:
            self.state.hot_needle = HotNeedle(self.state.hanging.drops[0].peg, HOT_NEEDLE_LASTS)
        self._place_order(
            Order(self.stage + 1, self.state.stacks, self.state.hanging.drops, self._next_twist())
        )

    def _next_twist(self) -> Twist:
        if self.state.hanging.twist is not Twist.NONE or self.state.hot_needle or self.state.crack:
            return Twist.NONE
        is_due = self.seconds >= FIRST_TWIST + TWIST_EVERY * self.state.twists_met
        if is_due and self.state.twists_met < len(TWISTS):
            return TWISTS[self.state.twists_met]
        dice = Dice(f"forge/{self.seed}/twist/{self.stage}")
        if self.state.twists_met and dice.random() < TWIST_CHANCE:
            return dice.choice(TWISTS[: self.state.twists_met])
        return Twist.NONE

    def _place_order(self, order: Order) -> None:
        """The deal is worked out a little in each tick of the lowering, so that no frame stalls."""
        self.state.order = order
        self._dealing = Job(deal(self.seed, order))
        self.state.coming = None

    def _show_next(self) -> None:
        self._dealing.advance(lambda: True)
        coming = self.state.coming = self._dealing.result
        if coming.twist in TWISTS:
            self.state.twists_met = max(self.state.twists_met, TWISTS.index(coming.twist) + 1)
        size = coming.drops[0].size
        holders = [peg for peg, stack in enumerate(self.state.stacks) if size in stack]
        if coming.twist is Twist.CRACK and holders:
            self.state.crack = Crack(holders[0], size, CRACK_LASTS)
            self.events.append(DiskCracked(holders[0]))


def _check(state: ForgeState) -> None:
    loads = [state.hanging.drops, state.order.hanging]
    if state.coming:
        loads.append(state.coming.drops)
    pegs = set(range(len(PEGS)))
    sizes = set(range(1, LARGEST + 1))
    for drops in loads:
        if not 1 <= len(drops) == len({drop.peg for drop in drops} & pegs):
            raise ValueError("a disk hangs over no needle of its own")
        if not {drop.size for drop in drops} <= sizes:
            raise ValueError("there is no disk of that size")
    for stacks in state.stacks, state.order.stacks:
        if len(stacks) != len(PEGS) or not sizes_in(stacks) <= sizes:
            raise ValueError("there is no such board")
        if any(list(stack) != sorted(set(stack), reverse=True) for stack in stacks):
            raise ValueError("a disk lies on one that is no larger")
    crack = state.crack
    if crack and not (crack.peg in pegs and crack.size in state.stacks[crack.peg]):
        raise ValueError("the cracked disk is not on the board")
    if state.hot_needle and state.hot_needle.peg not in pegs:
        raise ValueError("there is no such needle")
