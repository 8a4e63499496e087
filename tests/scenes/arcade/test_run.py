"""The run on screen."""

import pytest

from tests.known import begin_arcade, drag_moves


def play_round(driver, card=0, slip=False):
    run = driver.app.scene.game
    driver.wait_until(lambda: run.cards and not driver.app.scene.board)
    driver.press(f"card-{card}")
    game = run.round
    if slip:
        drag_moves(driver, [next(game.puzzle.best_line(game.state))[0]])
        driver.press("undo")
    drag_moves(driver, [move for move, _state in game.puzzle.best_line(game.state)])
    return run.card


def test_a_card_pays_what_it_shows_and_flawless_rounds_raise_the_chain(driver):
    run = begin_arcade(driver, "run")
    assert len({card.puzzle.name for card in run.cards}) == 3
    assert sorted(each.puzzle.distance(each.puzzle.start) for each in run.cards) == [4, 5, 7]
    shown = driver.words().split("\n")
    run.state.seconds_left = 20
    card = play_round(driver)
    assert {f"+{card.seconds} s", f"+{card.points}"} <= set(shown)
    assert (run.state.seconds_left, run.score) == (
        pytest.approx(20 + card.seconds, abs=1),
        card.points,
    )
    second = play_round(driver, 1)
    assert (run.chain, run.score) == (3, card.points + 2 * second.points)


def test_a_wasted_move_halves_the_chain_and_says_so(driver):
    run = begin_arcade(driver, "run")
    run.chain = 8
    card = play_round(driver, 2, slip=True)
    assert (run.stage, run.chain, run.score) == (1, 4, 4 * card.points)
    assert "A wasted move halves the chain." in driver.words()


def test_a_round_begins_by_naming_its_goal(driver):
    run = begin_arcade(driver, "run")
    driver.key(str([card.puzzle.name for card in run.cards].index("bishops") + 1))
    puzzle = run.round.puzzle
    assert (puzzle.twist() or puzzle.goal_line()) in driver.words()


def test_the_result_solves_the_round_that_beat_the_player(driver):
    run = begin_arcade(driver, "run")
    driver.key("1")
    run.state.seconds_left = 1
    driver.wait_until(lambda: driver.app.scene.dialog)
    assert f"The clock ran out {run.round.puzzle.par} moves from the goal." in driver.words()
    recap = driver.app.scene.dialog._recap
    assert recap.board.state == run.round.puzzle.start
    driver.wait_until(lambda: run.round.puzzle.is_solved(recap.board.state))


def test_the_clock_holds_a_minute_at_most(driver):
    run = begin_arcade(driver, "run")
    run.state.seconds_left = 59.9
    play_round(driver)
    assert run.state.seconds_left == pytest.approx(60, abs=0.1)


def test_a_card_can_be_given_up_for_five_seconds_and_half_the_chain(driver):
    run = begin_arcade(driver, "run")
    first = [(card.seconds, card.points) for card in run.cards]
    run.chain = 6
    driver.press("card-0", "skip")
    driver.wait_until(lambda: run.cards)
    assert (run.stage, run.chain, run.state.seconds_left) == (0, 3, pytest.approx(40, abs=0.5))
    assert [(card.seconds, card.points) for card in run.cards] != first


@pytest.mark.parametrize("name", ["forge", "tide", "run"])
def test_a_shake_moves_the_board_and_keeps_its_size(driver, name):
    begin_arcade(driver, name)
    if name == "run":
        driver.press("card-0")
    scene = driver.app.scene
    scene.effects.strike(20)
    rects = []
    for _frame in range(8):
        driver.frame(elapsed=0.03)
        rects.append(scene.board.rect.copy())
    assert len({rect.top for rect in rects}) > 1
    assert len({rect.size for rect in rects}) == 1
