"""A model player of Forge."""

from collections.abc import Callable
from itertools import takewhile

from game.play.arcade.forge.dealer import after_drops
from game.play.arcade.forge.game import GO_ON, SLAM, Forge
from game.play.arcade.forge.stacks import Drops, Stacks, Way
from game.play.arcade.skill import A_MOMENT, ModelPlayer, Skill, Style
from game.play.dice import Dice

# A fair player takes so many seconds.
_THOUGHT = 0.9
_MOVE = 0.7
_SLAM = 0.25

_ADMIRING = 3.8  # Anybody looks at a finished piece for so many seconds,
_CHOOSING = 2.0  # and at the tools for so many more.
_MOVES_FOR_ORE = 2  # Fusing one more cold disk is worth so many moves.
_LINGERING = 6  # A dawdler puts the last fusion off for so many drops more than there was ore.


def _plan(forge: Forge, style: Style, affordable: int) -> Way:
    bench = forge.bench
    state = forge.state
    drops = state.hanging.drops

    def ways(is_good: Callable[[Stacks, Drops], bool]) -> list[Way]:
        near = takewhile(lambda each: len(each[1]) <= affordable, bench.nearby(forge.stacks))
        return [way for here, way in near if is_good(here, drops)]

    def ore_left(way: Way) -> int:
        return after_drops(bench, state.heap.after(way), drops).cold

    def effort(way: Way) -> int:
        return len(way) + _MOVES_FOR_ORE * ore_left(way)

    def is_missed(stacks: Stacks, drops: Drops) -> bool:
        return bench.have_room(stacks, drops) and not bench.are_caught(stacks, drops)

    if style is Style.PLANNING and (catches := ways(bench.are_caught)):
        return min(catches, key=effort)
    if style is Style.DAWDLING and state.drops < state.ore_at_first + _LINGERING:
        for options in ways(bench.are_caught), ways(is_missed):
            if unfinished := list(filter(ore_left, options)):
                return max(unfinished, key=lambda way: min(ore_left(way), state.heap.cold - 1))
    way = None if style is Style.SAFE else bench.way_to_catch(forge.stacks, drops)
    room = bench.way_to_make_room(forge.stacks, drops) or ()
    if way is None:
        return room
    # A judge keeps a move's time in hand, unless the catch is hardly further than mere safety.
    is_worth_it = len(way) < affordable or len(way) <= len(room) + 1
    return way if style is Style.GREEDY or is_worth_it else room


def _play_a_drop(forge: Forge, skill: Skill, style: Style, dice: Dice) -> ModelPlayer:
    move_seconds = _MOVE * skill.slowness
    stage = forge.stage

    def is_hanging() -> bool:
        return forge.stage == stage and not forge.state.is_finished

    yield _THOUGHT * skill.slowness
    plan: list[str] | None = None
    while is_hanging():
        if plan is None:
            plan = list(
                _plan(forge, style, int(forge.state.bank / forge.terms.pace / move_seconds) - 1)
            )
        if plan or skill.error_rate == 1:
            yield move_seconds * (0.8 + 0.5 * dice.random())
            if not is_hanging():
                break
            if plan and dice.random() >= skill.error_rate:
                yield plan.pop(0)
            else:
                yield dice.choice(
                    [move for move, _after in forge.bench.moves(forge.stacks)] or [SLAM]
                )
                plan = None
        elif style is Style.PATIENT and not forge.state.is_untouched:
            yield A_MOMENT
        else:
            yield _SLAM * skill.slowness
            if is_hanging():
                yield SLAM
                plan = None


def play_forge(forge: Forge, skill: Skill, style: Style, dice: Dice) -> ModelPlayer:
    """It takes any tool."""
    while True:
        yield from _play_a_drop(forge, skill, style, dice)
        if forge.state.is_finished:
            yield _ADMIRING + _CHOOSING * bool(forge.state.offer)
            yield dice.choice(forge.state.offer or [GO_ON])
