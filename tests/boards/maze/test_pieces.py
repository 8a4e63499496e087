import pytest

from game.boards.maze.pieces import IN_HAND
from game.engine.drawing.canvas import Canvas
from tests.known import drag_best_line, drag_moves


@pytest.mark.parametrize(
    "level", ["hanoi-mosaic", "bishops-whispers", "maze-vault", "maze-shut-out"]
)
def test_each_is_saved_half_way_and_won_by_pointer(start, level):
    driver = start()
    game = driver.open(level).game
    drag_moves(driver, [move for move, _state in game.puzzle.best_line(game.state)][:6])
    driver.app.shut_down()
    driver = start()
    driver.key("Enter")
    drag_best_line(driver)
    assert driver.app.profile.record(game.level).moves == game.puzzle.par


def test_a_door_spends_a_key(driver):
    scene = driver.open("maze:map=SDDG/K###")
    driver.key("Right")
    assert "The door needs a key." in driver.words()
    driver.key("Down", "Up", "Right", "Left", "Right", "Right")
    assert (scene.game.moves, "The door needs a key." in driver.words()) == (5, True)


def test_the_minotaur_catches_the_walker_and_the_step_is_wound_back(driver):
    scene = driver.open("maze:map=S..M/#.#./G...")
    pieces, seen = scene.board.pieces, []
    driver.key("Right")
    while catch := pieces.catch:
        seen.append((catch.walker.x, catch.minotaur.x, catch.toss))
        driver.frame()
    assert max(seen, key=lambda each: each[2]) == pytest.approx((1, 1, 0.45), abs=0.01)
    assert seen[-1] == pytest.approx((0, 3, 0), abs=0.05)
    assert (scene.game.moves, scene.game.stars(), "Caught!" in driver.words()) == (0, 3, True)
    driver.key("Right", "Down")  # A wall is only a wall.
    assert (pieces.catch, "Caught!" in driver.words()) == (None, False)


def test_hovering_a_step_shows_where_he_would_go(driver):
    scene = driver.open("maze:map=S....M/G.....")

    def red_at(x):
        driver.settle()
        place = driver.cabinet.canvas.pixels(
            scene.board.spot_rect(scene.game.puzzle.grid.cell(x, 0))
        )
        return max(
            driver.display.surface.get_at((at, place.centery)).r
            for at in range(place.left, place.right)
        )

    assert red_at(3) < 150
    driver.move(scene.board.gesture("E")[1])
    assert red_at(3) > 240


def test_a_hint_says_how_far_back_the_way_is_and_goes_there(driver):
    scene = driver.open("maze:map=.DSKDG/######")
    driver.key("Right", "Left", "Left", "Left", "H", "H", "Enter")
    assert "There was still a way 2 moves ago." in driver.words()
    driver.key("H")
    assert (scene.game.moves, scene.game.puzzle.distance(scene.game.state)) == (2, 3)


def test_a_hint_points_at_the_next_key_and_not_at_the_star(driver):
    scene = driver.open("maze-key")
    driver.key("H", "H", "Enter")
    assert [scene.board.hint.focus] == scene.game.puzzle.cells_of("K")


def test_the_walker_is_seen_to_hold_a_key_until_a_door_takes_it(driver, tmp_path):
    (file := tmp_path / "key.toml").write_text('puzzle = "maze"\nmap = """\nSK.D..G\n######.\n"""')
    board, canvas = driver.open(str(file)).board, driver.cabinet.canvas
    key, seen = canvas.sprite("key", (board.camera.side * IN_HAND,) * 2), []
    for _step in range(4):
        driver.settle()
        seen.append(any(key in arguments for *_how, arguments in canvas.on_surface))
        driver.key("Right")
    assert seen == [False, True, True, False]


def test_the_badge_counts_keys_from_the_second(driver, tmp_path, monkeypatch):
    (file := tmp_path / "keys.toml").write_text('puzzle = "maze"\nmap = """\nSKKDDG\n#####.\n"""')
    driver.open(str(file))
    marks, seen = [], []
    monkeypatch.setattr(Canvas, "text", lambda _canvas, words, *_how: marks.append(words))
    for _step in range(3):
        marks.clear()
        driver.key("Right")
        driver.settle()
        seen.append(set(marks))
    assert seen == [set(), {"2"}, set()]
