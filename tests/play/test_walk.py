"""A game as a walk among the positions."""

from game.formats import catalog
from game.play.game import Game
from game.play.walk import walk_of, without_loops
from game.work import finish


def game_of(code, *moves):
    game = Game(finish(catalog.find(code).open()))
    for move in moves:
        game.undo() if move == "undo" else game.play(move)
    return game


def test_an_undone_move_is_a_step_but_is_not_on_the_way():
    walk = finish(walk_of(game_of("hanoi-2", "A-C", "A-B", "undo", "undo", "A-B")))
    assert walk.way == ["AA", "BA"]
    assert walk.steps == [("AA", "CA"), ("CA", "CB"), ("AA", "BA")]


def test_a_carried_tower_is_spelt_out_move_by_move():
    game = game_of("hanoi-3")
    game.leap("BBA", 3)
    assert finish(walk_of(game)).way == ["AAA", "CAA", "CBA", "BBA"]


def test_loops_are_cut_out():
    assert finish(without_loops("abcdbefeg")) == list("abeg")


def test_the_wrong_turn_is_the_first_move_that_brings_the_goal_no_nearer():
    assert finish(game_of("hanoi-3", "A-C", "A-B", "C-A", "A-C").wrong_turn()) == 2
    assert finish(game_of("hanoi-3", "A-C", "A-B").wrong_turn()) is None


def test_a_tower_is_spelt_out_late_in_a_long_game_too():
    game = game_of("hanoi-3")
    game.leap("AAA", 10**6)
    game.leap("BBA", 3)
    assert finish(walk_of(game)).way[-4:] == ["AAA", "CAA", "CBA", "BBA"]
