"""A game's history: undo, redo, rewinding, and the journal that replays them."""

import pytest

from game.formats.level import level_from_code
from game.play.game import REDO, UNDO, Game, GameStats, turns_of
from game.work import finish


def game_after(*moves):
    game = Game(finish(level_from_code("hanoi:disks=3").open()))
    for move in moves:
        game.play(move)
    return game


@pytest.mark.parametrize(
    ("journal", "turns"),
    [
        (["a", "b", UNDO], ["a", "b"]),
        (["a", "b", UNDO, "c"], ["a", "c"]),
        (["a", "b", "c", UNDO, UNDO, REDO, "d"], ["a", "b", "d"]),
        (["a", REDO, REDO, UNDO, "b"], ["b"]),
        ([UNDO, "a", "b"], ["a", "b"]),
    ],
)
def test_the_turns_that_a_journal_holds(journal, turns):
    assert turns_of(journal) == turns


@pytest.mark.parametrize("go_on", [lambda game: game.play("A-B"), lambda game: game.leap("BBA", 3)])
def test_a_new_turn_leaves_nothing_to_redo(go_on):
    game = game_after("A-C")
    game.undo()
    go_on(game)
    assert game.undone == []


@pytest.mark.parametrize(("turns", "state"), [(1, "CAA"), (0, "AAA"), (-2, "AAA"), (3, "BBA")])
def test_a_rewound_game_replays_to_the_same_position(turns, state):
    game = game_after("A-C", "A-B", "C-B")
    game.rewind(turns)
    twin = finish(Game.replay(game.level, game.journal, GameStats()))
    assert (game.state, twin.state, twin.undone) == (state, state, game.undone)
