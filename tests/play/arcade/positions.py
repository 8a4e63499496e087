"""Arcade games that are set up in a chosen position."""

from game.play.arcade.forge.dealer import Deal
from game.play.arcade.forge.game import Forge
from game.play.arcade.forge.stacks import Drop


def set_up(stacks, *drops, heat=1, bank=5.0, coming=(1, 2)):
    forge = Forge(1)
    forge.state.stacks, forge.chain, forge.state.bank, forge.begun = stacks, heat, bank, True
    forge.state.hanging = Deal(tuple(Drop(*each) for each in drops))
    forge.state.coming = Deal((Drop(*coming),))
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
