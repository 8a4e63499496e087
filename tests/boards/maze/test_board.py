"""The maze through the real loop."""

from itertools import islice
from random import Random

import pygame
import pytest
from pygame import Event, Vector2

from game.boards.maze import tiles
from game.formats import catalog
from game.play.game import Game
from game.puzzles.maze.grid import RED, SEAL, WALL, WAVE, Trail
from game.scenes import places
from game.work import finish
from tools import plain

U_TURN = "maze:map=...../####./...../.####/....."


def cell(scene, x, y):
    return scene.board.spot_rect(scene.game.puzzle.grid.cell(x, y)).center


def walker(scene):
    return scene.game.puzzle.grid.place(scene.game.state)


def test_leading_the_walker_through_the_classic_maze(driver):
    scene = driver.open("maze")
    assert "114" not in driver.words()
    left = plain.maze_distances(scene.game.puzzle.grid.picture())
    x = y = 0
    driver.hold(cell(scene, x, y))
    while left[x, y]:
        beside = (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)
        x, y = next(place for place in beside if left.get(place) == left[x, y] - 1)
        driver.move(cell(scene, x, y))
    assert (scene.game.won, scene.game.moves) == (True, 114)
    assert "114" in driver.words()


def test_the_walker_finds_no_route_by_itself(driver):
    scene = driver.open(U_TURN)
    driver.hold(cell(scene, 4, 4))
    driver.wait(3)
    assert walker(scene) == (4, 2)


def test_a_click_snaps_to_the_row_or_column_and_stops_at_a_wall(driver):
    scene = driver.open(U_TURN)
    driver.click(cell(scene, 4, 1))
    assert walker(scene) == (4, 0)
    driver.click(cell(scene, 4, 4))
    assert walker(scene) == (4, 2)
    driver.click(cell(scene, 4, 4))
    assert "A wall is in the way." in driver.words()


def test_no_way_through_is_judged(driver):
    game = driver.open("maze").game
    driver.press("sealed", "go-on")
    assert (game.won, game.stars()) == (False, 2)
    assert "Wrong" in driver.words()
    game = driver.open("maze:seed=1").game
    driver.press("sealed", "go-on")
    assert (game.won, game.stars()) == (True, 3)


def test_a_typed_seed_and_a_new_maze(driver):
    driver.open("maze")
    assert "SEED" not in driver.words()
    driver.key("T")
    driver.press("5", "ok")
    assert driver.app.scene.game.puzzle.par == 104
    driver.press("more", "new-maze")
    seed = driver.app.scene.game.puzzle.seed
    assert seed != 5
    assert str(seed) in driver.words().split()


def test_fog_hides_what_is_far_and_undo_refunds_nothing(driver):
    scene = driver.open("maze:width=20,height=5,walls=0,fog=2")
    far = scene.game.puzzle.grid.cell(5, 0)
    assert scene.board.picture.hides(far)
    driver.key("Right", "Right", "Right", "Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert not scene.board.picture.hides(far)
    assert (walker(scene), scene.game.moves) == ((0, 0), 3)
    driver.key("R")
    assert scene.board.picture.hides(far)


def test_in_a_large_maze_the_view_follows_and_the_wheel_zooms(driver):
    scene = driver.open("maze:width=300,height=300,walls=0")
    camera = scene.board.camera
    driver.key(*["Right"] * 90)
    driver.settle()
    assert camera.view.collidepoint(cell(scene, 90, 0))
    assert not camera.view.collidepoint(cell(scene, 0, 0))
    driver.move(camera.view.center)
    driver.send(*[Event(pygame.MOUSEWHEEL, x=0, y=-5)] * 3)
    driver.settle()
    assert all(camera.view.collidepoint(cell(scene, far, far)) for far in (0, 299))


def test_a_view_that_has_scrolled_looks_like_one_drawn_afresh(driver):
    scene = driver.open("maze:width=151,height=151,generator=corridors")
    for move, _cell in list(scene.game.puzzle.best_line(scene.game.state))[:400]:
        driver.key({"E": "Right", "S": "Down", "W": "Left", "N": "Up"}[move])
    driver.settle()
    view = driver.cabinet.canvas.pixels(scene.board.camera.view)
    scrolled = pygame.image.tobytes(driver.display.surface.subsurface(view), "RGB")
    scene.board.picture = type(scene.board.picture)(scene.game.puzzle.grid, 0, regular=True)
    driver.send(Event(pygame.WINDOWEXPOSED))
    assert pygame.image.tobytes(driver.display.surface.subsurface(view), "RGB") == scrolled


def test_wasd_walks(driver):
    scene = driver.open("maze:width=5,height=5,walls=0")
    driver.key(*"DDDSSAW")
    assert (walker(scene), scene.game.moves) == ((2, 1), 7)


def test_a_solver_in_a_huge_maze_is_seen_close_up_and_then_whole(driver):
    scene = driver.watch("maze:width=401,height=401,generator=corridors", lesson=True)
    driver.frame()
    driver.wait(0.1, each=0.02)
    assert scene.board.camera.is_zoomed_in
    assert scene.playback.length is None
    driver.key("End")
    driver.wait_until(lambda: scene.playback.solving.finished, seconds=1000)
    driver.frame()
    assert not scene.board.camera.is_zoomed_in


def test_a_click_on_the_thread_runs_back_along_it_and_counts(driver):
    scene = driver.open(U_TURN)
    driver.key(*"DDDDSSAAAA")
    driver.settle()
    driver.click(cell(scene, 1, 0))
    assert (walker(scene), scene.game.moves) == ((1, 0), 19)
    while scene.board.moving:  # it runs round the wall, not through it
        driver.frame()
        x, y = scene.board.walker.body.at
        assert x == 4 or y in (0, 2)


def test_backspace_runs_back_to_the_last_fork(driver):
    scene = driver.open("maze:map=...../#.##./#.###/#....")
    driver.key(*"DDDDS", "Backspace")
    assert (walker(scene), scene.game.moves) == ((1, 0), 9)


@pytest.mark.parametrize(
    "jitter", [lambda random: random.uniform(-4, 4), lambda random: random.choice((-4, 4))]
)
def test_an_unsteady_hand_costs_nothing(start, jitter):
    driver, at_par = start((1280, 720)), 0
    for seed in range(20):
        scene, random = driver.open("maze"), Random(seed)
        left, route = plain.maze_distances(scene.game.puzzle.grid.picture()), [(0, 0)]
        while left[x := route[-1]]:
            beside = [
                (x[0] + east, x[1] + south) for east, south in ((1, 0), (0, 1), (-1, 0), (0, -1))
            ]
            route.append(random.choice([each for each in beside if left.get(each) == left[x] - 1]))
        line = [Vector2(cell(scene, *place)) for place in route]
        points = [
            a.lerp(b, part / 4)
            for a, b in zip(line, line[1:] + line[-1:], strict=True)
            for part in range(4)
        ]
        driver.hold(line[0])
        shaky = [
            each + Vector2(jitter(random), jitter(random)) / driver.cabinet.canvas.scale
            for each in points
        ]
        driver.frame([driver.mouse(pygame.MOUSEMOTION, point) for point in shaky])
        driver.release(line[-1])
        at_par += scene.game.won and scene.game.moves == 114
    assert at_par >= 19


def test_a_large_maze_has_zoom_buttons(driver):
    camera = driver.open("maze").board.camera
    side = camera.side
    driver.press("zoom-in", "zoom-in")
    assert camera.side > 1.5 * side


@pytest.mark.parametrize("calm", [False, True])
def test_the_proof_floods_what_can_be_reached_and_lights_the_wall_that_seals_it(driver, calm):
    driver.cabinet.reduced_motion = calm
    scene = driver.open("maze:map=....#./.#..#./...#../###.#.")
    driver.press("sealed", "go-on")
    assert not scene.dialog
    driver.wait_until(lambda: scene.dialog)
    grid, symbols = scene.game.puzzle.grid, {WAVE: "~", SEAL: "!", 0: ".", 1: "#"}
    rows = [
        "".join(symbols[scene.board.marks[grid.cell(x, y)]] for x in range(6)) for y in range(4)
    ]
    assert rows == ["~~~~!.", "~#~~!.", "~~~!..", "!!!.#."]


def test_fog_is_dark_and_the_lantern_lights_what_is_near(driver):
    scene = driver.open("maze:width=15,height=3,walls=0,fog=2")
    driver.key(*"DDDDDDD")
    driver.settle()
    scale = driver.cabinet.canvas.scale
    far, near, unseen = (
        sum(driver.display.surface.get_at(Vector2(cell(scene, x, -1)) * scale)[:3])
        for x in (1, 7, 12)
    )
    assert unseen < 40 < far < near * 0.8


def test_a_tile_never_spills_into_its_neighbours(driver):
    sides = range(5, 131)
    assert [tiles.tile(0, side, 30, tiles.NIGHT).size for side in sides] == [(n, n) for n in sides]


@pytest.mark.parametrize("level", ["maze:width=6,height=5,walls=0", "maze-rubble"])
def test_the_thread_after_undo_is_the_thread_of_the_moves_that_remain(driver, level):
    scene, random = driver.open(level), Random(3)
    game, maze = scene.game, scene.game.puzzle
    for _turn in range(600):
        move = random.choice(list(maze.moves(game.state)))
        if random.random() < 0.35 or maze.is_solved(maze.apply(game.state, move)):
            scene.undo()
        else:
            scene.try_move(move)
        afresh = Trail(maze.grid)
        for turn in game.history:
            afresh.walk_and_reel_in(turn.state)
        assert scene.board.marks == afresh.marks


def test_a_long_game_in_fog_shows_the_walkers_surroundings_first(driver):
    game = Game(finish(catalog.find("maze:width=201,height=201,generator=corridors,fog=30").open()))
    for move, _state in islice(game.puzzle.best_line(game.state), 3000):
        game.play(move)
    driver.app.go(places.PlayOn(game))
    picture = driver.app.scene.board.picture
    assert not picture.hides(game.state)
    driver.settle()
    assert not any(picture.hides(turn.state) for turn in game.visited)


@pytest.mark.parametrize("fog", ["", ",fog=1"])
def test_only_a_dead_end_leaves_a_red_thread(driver, fog):
    scene = driver.open(f"maze:map=S...#/.####/....G{fog}")
    cell = scene.game.puzzle.grid.cell

    def reds():
        return [x for x in range(4) if scene.board.marks[cell(x, 0)] & RED]

    driver.key("Right", "Right", "Left", "Left")
    assert reds() == []
    driver.key("Right", "Right", "Right", "Left", "Left", "Left")
    assert reds() == [1, 2, 3]


@pytest.mark.parametrize(
    ("picture", "target", "moves"),
    [
        ("S#./.../..G", (2, 0), 4),  # It goes round the end of a wall.
        ("S../.#./.#./#.G", (2, 2), 4),  # It does not walk into the pocket that points at the cell.
        ("S#./.#./..G", (2, 0), 0),  # This is more than a corner.
    ],
)
def test_a_drag_finds_its_way_round_a_corner(driver, picture, target, moves):
    scene = driver.open(f"maze:map={picture}")
    grid = scene.game.puzzle.grid
    driver.hold(scene.board.prize)
    driver.move(scene.board.spot_rect(grid.cell(*target)).center)
    assert scene.game.moves == moves
    assert (grid.place(scene.game.state) == target) == (moves > 0)


@pytest.mark.parametrize("button", [pygame.BUTTON_RIGHT, pygame.BUTTON_MIDDLE])
@pytest.mark.parametrize("is_watching", [False, True])
def test_a_drag_with_another_button_pans_and_walks_nowhere(driver, button, is_watching):
    level = "maze:width=201,height=201,generator=corridors"
    scene = driver.watch(level) if is_watching else driver.open(level)
    if is_watching:
        driver.key("Home")
    driver.wait(1)
    camera = scene.board.camera
    start = Vector2(camera.view.center)
    end = start - (300, 200)
    grabbed = camera.in_cells(start)
    driver.send(driver.mouse(pygame.MOUSEBUTTONDOWN, start, button))
    driver.move(end)
    driver.send(driver.mouse(pygame.MOUSEBUTTONUP, end, button))
    driver.move(start)
    driver.wait(1)
    assert camera.in_cells(end).distance_to(grabbed) < 0.2
    assert scene.game.moves == 0


def test_the_list_of_keys_offers_no_walking_while_a_solver_is_watched(driver):
    driver.open("maze")
    driver.key("F1")
    assert "Walk" in driver.words()
    driver.watch("maze")
    driver.key("F1")
    assert "Walk" not in driver.words()


def test_a_view_that_has_scrolled_shows_each_wall_where_the_maze_has_it(driver):
    scene = driver.open("maze:width=201,height=201,generator=corridors")
    camera = scene.board.camera
    grid = scene.game.puzzle.grid
    camera.look_at((77, 53))
    driver.wait(1)
    driver.move((0, 0))
    lightness = {True: [], False: []}
    for x in range(67, 88):
        for y in range(47, 60):
            pixel = camera.on_screen((x, y)) * driver.cabinet.canvas.scale
            is_wall = grid.marks[grid.cell(x, y)] == WALL
            lightness[is_wall].append(sum(driver.display.surface.get_at(pixel)[:3]))
    assert min(lightness[True]) > max(lightness[False])
