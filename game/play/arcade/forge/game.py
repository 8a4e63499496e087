"""Forge: fuse each heap of cold ore into a piece, by catching hot disks on their twins.

The *heat* is this game's chain. The *bank* is the time until the hot disk lands, and what a slam
leaves of it is kept for the next. Only ore heats or pays much, so nothing is gained by lingering.
"""

from itertools import count
from typing import Any

from game.i18n import N_, _
from game.play.arcade.forge import events, feats, tools
from game.play.arcade.forge.bench import Bench
from game.play.arcade.forge.commissions import COMMISSIONS, RANKS, ForgedPiece, Twist
from game.play.arcade.forge.dealer import Deal, Order, deal
from game.play.arcade.forge.heap import Fusion, cold_heap, ore_in
from game.play.arcade.forge.stacks import LARGEST, Drop, Drops, Outcome, Stacks, fits, pegs_of
from game.play.arcade.forge.state import (
    HOTTEST,
    Crack,
    ForgeState,
    HotNeedle,
    check,
    with_commissions,
)
from game.play.arcade.forge.tools import Tool
from game.play.arcade.game import ArcadeGame
from game.play.arcade.listings import FORGE
from game.play.dice import Dice
from game.work import Job, Work, finish

SLAM = "slam"
GO_ON = "go on"  # After a piece. With tools on offer, the command is a tool's name instead.

# In seconds.
FULL_BANK = 8.0
LOWERING = 0.4  # A new disk takes this long to come down to the bank's height.
FIRST_PAY = 3.0  # A drop of the first commission pays this into the bank.
PAY_FOR_A_PAIR = 2.0
PAY_FOR_A_SMASH = 5.0  # It is enough to collect oneself.
SCORCHING = 0.6  # Putting a disk on the hot needle costs this.
PAY_FALLS = 0.855  # Each commission pays this share of the time of the one before.

# In points, before the heat multiplies them.
ORE_PAYS = 20  # It is multiplied by the disk's size, and by its step in the cascade.
WARM_PAYS = 2  # A fusion with no ore pays this in its place: less than its drop costs the piece.
PIECE_PAYS = 1000  # It is multiplied by the commission's number.
DROP_COSTS = 40  # Each drop takes so much off that,
LEAST_PIECE = 250  # down to this.
MENDING_PAYS = 500
LIFE_PAYS = 5000  # At a win.

ORE_FOR_MORE_HEAT = 4  # A catch with so many cold disks in it gives one more.
PATIENCE = 30  # So many drops in one commission cost a life. Some could land safely for ever.
TWIST_EVERY = 3  # drops
HOT_NEEDLE_LASTS = 3  # drops
CRACK_LASTS = 3  # drops
BURST_COOLS = 3
_SLICES_IN_A_TICK = 2


class Forge(ArcadeGame[events.ForgeEvent, ForgeState]):
    listing = FORGE
    name = listing.name
    stage_label = N_("Drops")
    chain_label = N_("Best heat")
    rules = N_("Fuse all the cold ore: catch each hot disk on its twin, never on a smaller one.")
    state_type = ForgeState
    feats = feats.FEATS
    rank_names = tuple(each.name for each in RANKS)
    moments = {  # noqa: RUF012
        "fusion": N_("Fusion"),
        "catch": N_("Catch"),
        "cascade": N_("Cascade"),
        "double": N_("Double strike"),
        "star": N_("Star catch"),
        "mended": N_("Mended"),
        "trophy": N_("Ingot"),
    }

    def __init__(self, seed: int, *, relaxed: bool = False, rank: int = 1) -> None:
        super().__init__(seed, relaxed=relaxed, rank=rank)
        self.terms = RANKS[rank - 1]
        self.lives = self.terms.lives
        self.is_disk_in_hand = False  # The chain waits for it, but the heat drains meanwhile.
        self.is_chain_held = False  # A newcomer is being shown something, so time stands still.
        self._overtime = 0.0
        self._pour(0, [], [])

    @classmethod
    def upgraded(cls, state: dict[str, Any], rules_version: int) -> dict[str, Any]:
        return with_commissions(state) if rules_version == 2 else state

    def restore(self, state: ForgeState) -> Work[None]:
        check(state, self.terms.pegs)
        self.state = state
        self.bench = Bench(self.terms.rule, frozenset(state.tools))
        # These limits may have been tuned since.
        self.chain = min(self.chain, HOTTEST)
        state.bank = min(state.bank, FULL_BANK)
        state.lowering = min(max(0.0, state.lowering), LOWERING)
        self._dealing = Job(deal(self.seed, self.bench, state.order))
        if not (state.coming or state.lowering):
            self._show_next()
        if not (state.heap.cold or state.is_finished):
            self._make_the_piece()
        yield 1.0

    @property
    def is_won(self) -> bool:
        return self.state.is_won

    @property
    def is_at_rest(self) -> bool:
        return not self.begun or self.state.is_finished or self.state.is_untouched

    @property
    def stacks(self) -> Stacks:
        return self.state.heap.stacks

    @property
    def drops(self) -> Drops:
        """The hot disks, over the needles on which they would land now."""
        return self.bench.aimed(self.stacks, self.state.hanging.drops)

    @property
    def is_safe(self) -> bool:
        return self.bench.have_room(self.stacks, self.state.hanging.drops)

    @property
    def intensity(self) -> float:
        return (self.chain - 1) / (HOTTEST - 1)

    @property
    def cost_of_a_miss(self) -> int:
        return 2 if Tool.BELLOWS in self.bench.tools else 1

    def is_hot(self, peg: int) -> bool:
        return self.state.hot_needle is not None and self.state.hot_needle.peg == peg

    def _uses(self, tool: Tool) -> bool:
        """Ask this last, when all else is right for the tool to work."""
        if tool in self.bench.tools:
            self.events.append(events.ToolWorked(tool))
        return tool in self.bench.tools

    def _act(self, command: str) -> bool:
        state = self.state
        if state.is_finished:
            return self._go_on(command)
        if command == SLAM:
            if not self.is_safe or state.lowering or self.is_disk_in_hand:
                return False
            self._land_hanging()
        elif command in dict(self.bench.moves(self.stacks)):
            self._move(*pegs_of(command))
        else:
            return False
        state.is_untouched = False
        return True

    def tick(self) -> None:
        state = self.state
        is_waiting = self.is_chain_held or state.is_untouched
        if not state.is_finished and (state.lowering or not is_waiting):
            super().tick()

    def _tick(self) -> None:
        state = self.state
        if state.lowering:
            slices = count(1)
            self._dealing.advance(lambda: next(slices) < _SLICES_IN_A_TICK)
            state.lowering = max(0.0, state.lowering - self.seconds_per_tick)
            if not state.lowering:
                self._show_next()
        else:
            state.bank = max(0.0, state.bank - self.seconds_per_tick * self.terms.pace)
            if not state.bank and self.is_disk_in_hand:
                self._wait_for_the_hand()
            elif not state.bank:
                self._land_hanging()

    def _wait_for_the_hand(self) -> None:
        self._overtime += self.seconds_per_tick
        if self._overtime >= 1:
            self._overtime = 0.0
            self._cool(1)

    def _warm(self, steps: int) -> None:
        self.chain = min(HOTTEST, self.chain + steps)

    def _cool(self, steps: int) -> None:
        if self.chain > 1 and steps:
            self.chain = max(1, self.chain - steps)
            self.events.append(events.Cooled())

    def _pay_time(self, seconds: float) -> None:
        self.state.bank = min(FULL_BANK, self.state.bank + seconds)

    # Moves and drops.

    def _move(self, source: int, target: int) -> None:
        state = self.state
        size = self.stacks[source][-1]
        has_slipped = not fits(size, self.stacks[target]) and self._uses(Tool.TONGS)
        state.heap, fusions = state.heap.with_move(source, target)
        state.is_lined_up = False
        if state.crack and state.crack[:2] == (source, size):
            state.crack = state.crack._replace(peg=target)
        if self.is_hot(target):
            # The last of the time is spared, so that the chain never falls by surprise.
            state.bank = max(min(state.bank, SCORCHING), state.bank - SCORCHING)
        self.events.append(events.DiskMoved(source, target, self.is_hot(target), has_slipped))
        if fusions and self._uses(Tool.RATCHET):
            self._pay_time(tools.RATCHET_WINDS * len(fusions))
        if ore_in(fusions) >= 2 and self.chain < tools.HAMMER_REACHES and self._uses(Tool.HAMMER):
            self._warm(1)
        self._pay_for(fusions, target, "fusion", 1)
        if not state.heap.cold:
            self._make_the_piece()

    def _land_hanging(self) -> None:
        state = self.state
        drops = self.drops
        has_swung = drops != state.hanging.drops and self._uses(Tool.LODESTONE)
        is_caught = self.bench.are_caught(self.stacks, drops) and not has_swung
        is_double = is_caught and (state.is_lined_up or len(drops) > 1)
        if is_double and state.is_lined_up:
            self.feats_done.add(feats.DOUBLE_STRIKE)
        is_smash = not self.is_safe
        if is_smash:
            self._suffer_a_smash(drops)
        is_early = state.bank >= tools.FLINT_NEEDS
        for drop in drops:
            self._land(drop, is_double=is_double, heats=not has_swung, is_early=is_early)
        pay = FIRST_PAY * PAY_FALLS**state.commission
        self._pay_time(PAY_FOR_A_SMASH if is_smash else pay)
        state.is_lined_up = is_caught
        state.drops += 1
        self.stage += 1
        self._age_twists()
        if state.heap.cold and state.drops % PATIENCE == 0 and not self.over:
            self.lose_life(_("The commission took too many drops."))
            self.events.append(events.TookTooLong())
        if state.heap.cold or self.over:
            self._hang_next()
        else:
            if is_caught and self._uses(Tool.STAMP):
                self._warm(2)
            self._make_the_piece()

    def _suffer_a_smash(self, drops: Drops) -> None:
        """Two that smash at once cost one life."""
        if not self.state.is_apron_burnt and self._uses(Tool.APRON):
            self.state.is_apron_burnt = True
            self.chain = 1
            return
        drop = next(
            each for each in drops if self.bench.outcome(self.stacks, each) is Outcome.SMASH
        )
        cause = _("A {size} came down on a {smaller}.")
        self.lose_life(cause.format(size=drop.size, smaller=self.stacks[drop.peg][-1]))

    def _land(self, drop: Drop, *, is_double: bool, heats: bool, is_early: bool) -> None:
        state = self.state
        outcome = self.bench.outcome(self.stacks, drop)
        broken = sum(each < drop.size for each in self.stacks[drop.peg])
        if broken and outcome is not Outcome.SMASH:
            self._uses(Tool.SLEDGE)
        if state.crack and state.crack.peg == drop.peg and state.crack.size < drop.size:
            state.crack = None
        state.heap, fusions = state.heap.with_drop(drop)
        self.events.append(events.DiskDropped(drop, broken, outcome is Outcome.SMASH))
        if outcome is Outcome.CATCH:
            if heats:
                self._heat_by_a_catch(fusions, is_early=is_early)
            self._pay_for(fusions, drop.peg, *self._prize(drop, fusions, is_double=is_double))
        else:
            self._pay_for(fusions, drop.peg, "fusion", 0)  # A smash earns nothing.
            self._cool(self.cost_of_a_miss if outcome is Outcome.LANDING else 0)

    def _heat_by_a_catch(self, fusions: list[Fusion], *, is_early: bool) -> None:
        if len(fusions) >= feats.LONG_CASCADE:
            self.feats_done.add(feats.CASCADE)
        if ore_in(fusions):
            self._warm(1 + (ore_in(fusions) >= ORE_FOR_MORE_HEAT) + self._uses(Tool.BELLOWS))
        if is_early and self._uses(Tool.FLINT):
            self._warm(1)

    def _prize(self, drop: Drop, fusions: list[Fusion], *, is_double: bool) -> tuple[str, int]:
        """Return what kind of moment a catch is, and how many times it pays."""
        times = 4 if self.is_hot(drop.peg) else 2
        moment = "cascade" if len(fusions) > 1 else "catch"
        if drop.is_star:
            moment = "star"
            times *= 3
        if is_double:
            moment = "double"
            times *= 3
        return moment, times

    def _pay_for(self, fusions: list[Fusion], peg: int, moment: str, times: int) -> None:
        state = self.state
        points = 0
        if fusions:
            beneath = sum(each > fusions[-1].size + 1 for each in self.stacks[peg])
            is_ingot = fusions[-1].size == LARGEST
            self.events.append(events.DisksFused(peg, beneath, len(fusions), is_ingot))
        for step, (size, ore) in enumerate(fusions, 1):
            points += times * (ORE_PAYS * ore or WARM_PAYS) * size * step
            if state.crack and state.crack[:2] == (peg, size):
                state.crack = None
                self.feats_done.add(feats.MENDED)
                moment = "mended"
                points += MENDING_PAYS * ore
            if size == LARGEST:
                self.feats_done.add(feats.INGOT)
                moment = "trophy"
            is_needed = state.bank < FULL_BANK / 2 and not state.is_ladle_empty
            if size >= tools.LADLE_NEEDS and is_needed and self._uses(Tool.LADLE):
                state.is_ladle_empty = True
                self._pay_time(tools.LADLE_WINDS)
        if len(fusions) >= tools.FLUX_NEEDS and state.heap.cold and self._uses(Tool.FLUX):
            size, at = max((size, at) for at, ore in enumerate(state.heap.ore) for size in ore)
            state.heap = state.heap.warmed(at, [size])
            self.events.append(events.OreMelted(at, self.stacks[at].index(size)))
            self._warm(1)
            points += times * ORE_PAYS * size * len(fusions)
        if points:
            earned = self.earn(points * self.terms.worth)
            self.note_moment(moment, earned)
            self.events.append(events.Scored(peg, earned, moment))

    # Commissions.

    def _make_the_piece(self) -> None:
        state = self.state
        points = max(LEAST_PIECE, PIECE_PAYS - DROP_COSTS * state.drops) * (state.commission + 1)
        if state.commission == len(COMMISSIONS) - 1:
            points += LIFE_PAYS * self.lives
        piece = ForgedPiece(state.commission, self.chain, self.earn(points * self.terms.worth))
        state.pieces.append(piece)
        state.is_finished = True
        state.crack = state.hot_needle = None
        if COMMISSIONS[state.commission].brings_a_tool:
            dice = Dice(f"forge/{self.seed}/tools/{state.commission}")
            state.offer = tools.offer(dice, state.tools)
        self.feats_done |= feats.of_the_shelf(state.pieces, self.lives, self.rank)
        self.events.append(events.PieceMade(piece))

    def _go_on(self, command: str) -> bool:
        state = self.state
        if not (command in state.offer if state.offer else command == GO_ON):
            return False
        if state.commission == len(COMMISSIONS) - 1:
            state.is_won = True
            return True
        is_oiled = self._uses(Tool.OIL) or command == Tool.OIL
        owned = [*state.tools, Tool(command)] if state.offer else state.tools
        self.chain = max(1, self.chain - 1 if is_oiled else self.chain // 2)
        self._pour(state.commission + 1, state.pieces, owned)
        self.state.is_apron_burnt = state.is_apron_burnt
        self.events.append(events.HeapPoured())
        return True

    def _pour(self, commission: int, pieces: list[ForgedPiece], owned: list[Tool]) -> None:
        """Begin a commission."""
        wanted = COMMISSIONS[commission]
        dice = Dice(f"forge/{self.seed}/heap/{commission}")
        disks = round(wanted.disks * self.terms.more_ore)
        heap = cold_heap(dice, self.terms.pegs, disks, wanted.largest)
        self.bench = Bench(self.terms.rule, frozenset(owned))
        order = Order(commission, 0, heap, ())
        hanging = finish(deal(self.seed, self.bench, order))
        self.state = ForgeState(
            heap, hanging, order, None, FULL_BANK, commission, heap.cold, pieces=pieces, tools=owned
        )
        self._order_the_next()
        self._show_next()

    # Deals and their twists.

    def _age_twists(self) -> None:
        state = self.state
        if state.hot_needle:
            peg, drops_left = state.hot_needle
            state.hot_needle = HotNeedle(peg, drops_left - 1) if drops_left > 1 else None
        if state.crack and state.crack.drops_left > 1:
            state.crack = state.crack._replace(drops_left=state.crack.drops_left - 1)
        elif state.crack:
            peg, size, _drops_left = state.crack
            self.events.append(events.DiskBurst(peg, self.stacks[peg].index(size)))
            state.heap = state.heap.without(peg, [size])
            state.crack = None
            self._cool(BURST_COOLS)

    def _hang_next(self) -> None:
        state = self.state
        assert state.coming
        state.hanging = state.coming
        if self.bench.way_to_make_room(self.stacks, state.hanging.drops) is None:
            # It was dealt for another heap, and would cost a life whatever the player did.
            order = Order(state.commission, state.drops, state.heap, ())
            state.hanging = finish(deal(self.seed, self.bench, order))
        state.lowering = LOWERING
        self.is_chain_held = False
        self._overtime = 0.0
        if state.hanging.twist is Twist.PAIR:
            self._pay_time(PAY_FOR_A_PAIR)
        elif state.hanging.twist is Twist.HOT_NEEDLE:
            state.hot_needle = HotNeedle(state.hanging.drops[0].peg, HOT_NEEDLE_LASTS)
        self._order_the_next()

    def _order_the_next(self) -> None:
        """The deal is worked out a little in each tick of the lowering, so that no frame stalls."""
        state = self.state
        twists = COMMISSIONS[state.commission].twists
        turn, wait = divmod(state.drops, TWIST_EVERY)
        twist = twists[turn % len(twists)] if twists and not (wait or state.crack) else Twist.NONE
        state.order = Order(
            state.commission, state.drops + 1, state.heap, state.hanging.drops, twist
        )
        self._dealing = Job(deal(self.seed, self.bench, state.order))
        state.coming = None

    def _show_next(self) -> None:
        state = self.state
        self._dealing.advance(lambda: True)
        coming: Deal = self._dealing.result
        state.coming = coming
        size = coming.drops[0].size
        holders = [peg for peg, ore in enumerate(state.heap.ore) if size in ore]
        if coming.twist is Twist.CRACK and holders:
            state.crack = Crack(holders[0], size, CRACK_LASTS)
            self.events.append(events.DiskCracked(holders[0]))
