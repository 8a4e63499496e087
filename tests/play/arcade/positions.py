"""Arcade games that are set up in a chosen position."""

from game.play.arcade.forge.bench import Bench
from game.play.arcade.forge.dealer import Deal
from game.play.arcade.forge.game import Forge
from game.play.arcade.forge.heap import Heap
from game.play.arcade.forge.stacks import Drop


def set_up(stacks, *drops, heat=1, bank=5.0, coming=(1, 2), ore=None, tools=(), rank=1):
    """Unless some are named as the ore, all disks are cold."""
    forge = Forge(1, rank=rank)
    state = forge.state
    state.heap, state.bank, state.is_untouched = Heap(stacks, ore or stacks), bank, False
    state.hanging, state.coming = Deal(tuple(Drop(*each) for each in drops)), Deal((Drop(*coming),))
    state.tools, forge.bench = list(tools), Bench(forge.terms.rule, frozenset(tools))
    forge.chain, forge.begun = heat, True
    return forge


def beside_a_gem(tide, least_depth, lead):
    """Put the walker one step from a gem, with the water so many cells from cutting it off."""
    maze = tide.maze
    gem = min(cell for cell in maze.gems if maze.depth(cell) >= least_depth)
    way = [maze.beside(gem)[0]]
    while way[-1] != maze.source:
        way.append(min(maze.beside(way[-1]), key=maze.wave.get))
    for cell in [*reversed(tide.trail.path), *reversed(way)]:
        tide.trail.walk(cell)
    tide.walker = way[0]
    tide.state.furthest = maze.progress[gem]
    tide.state.water.level = maze.cut_off_by[gem] - lead
    return gem


def room_ahead(tide, rooms):
    cell = tide.walker
    while rooms:
        cell = tide.maze.way_on(cell)
        rooms -= tide.maze.is_room(cell)
    return cell
