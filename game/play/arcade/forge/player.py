"""A model player of Forge."""

from game.play.arcade.forge.dealer import REACH, way_to_catch, way_to_make_room
from game.play.arcade.forge.game import SLAM, Forge
from game.play.arcade.forge.stacks import (
    Way,
    after_drops,
    are_caught,
    have_room,
    moves,
    nearby,
)
from game.play.arcade.skill import A_MOMENT, ModelPlayer, Skill, Style
from game.play.dice import Dice

# A fair player takes so many seconds.
_THOUGHT = 0.9
_MOVE = 0.7
_SLAM = 0.25

_DETOUR = 1  # Lining up the next disk is worth so many moves more than catching it later.


def _way_to_line_up(forge: Forge, most_moves: int) -> Way | None:
    """Return a way to a board that catches the next disk too, if that wastes few moves."""
    if not forge.state.coming:
        return None
    drops = forge.state.hanging.drops
    for here, way in nearby(forge.state.stacks, most_moves):
        if are_caught(here, drops):
            later = way_to_catch(after_drops(here, drops), forge.state.coming.drops)
            if later == ():
                return way if len(way) <= most_moves else None
            most_moves = min(most_moves, len(way) + len(later or ()) + _DETOUR)
    return None


def _plan(forge: Forge, style: Style, affordable: int) -> Way:
    drops = forge.state.hanging.drops
    if style is Style.PLANNING:
        way = _way_to_line_up(forge, min(REACH, affordable))
        if way is not None:
            return way
    way = None if style is Style.SAFE else way_to_catch(forge.state.stacks, drops)
    if way is not None and (style is Style.GREEDY or len(way) <= affordable):
        return way
    if (way := way_to_make_room(forge.state.stacks, drops)) is not None:
        return way
    return next((way for here, way in nearby(forge.state.stacks, 20) if have_room(here, drops)), ())


def play_forge(forge: Forge, skill: Skill, style: Style, dice: Dice) -> ModelPlayer:
    move_seconds = _MOVE * skill.slowness
    while True:
        stage = forge.stage
        yield _THOUGHT * skill.slowness
        plan: list[str] | None = None
        while forge.stage == stage:
            if plan is None:
                plan = list(_plan(forge, style, int(forge.state.bank / move_seconds) - 1))
            if plan or skill.error_rate == 1:
                yield move_seconds * (0.8 + 0.5 * dice.random())
                if forge.stage != stage:
                    break
                if plan and dice.random() >= skill.error_rate:
                    yield plan.pop(0)
                else:
                    yield dice.choice(
                        [move for move, _after in moves(forge.state.stacks)] or [SLAM]
                    )
                    plan = None
            elif style is Style.PATIENT and forge.begun:
                yield A_MOMENT
            else:
                yield _SLAM * skill.slowness
                if forge.stage == stage:
                    yield SLAM
                    plan = None
