import pytest

by_either_hand = pytest.mark.parametrize("by_touch", [False, True], ids=["mouse", "touch"])


@by_either_hand
def test_each_puzzle_is_won(device, by_touch):
    tab = device(by_touch).open()
    for name in "hanoi", "bishops", "maze":
        tab.press(name)
        tab.play_best_line()
        tab.until_it_says("Perfect!")
        tab.press("look", "back")
    assert tab.ask("app.profile.stars()") == 9


@by_either_hand
def test_each_arcade_game_is_played(device, by_touch):
    tab = device(by_touch).open("#arcade=forge&seed=2")
    tab.run("forge = app.scene.game")
    while not tab.ask("forge.state.is_finished"):
        tab.until("not forge.state.lowering")
        for move in tab.ask("forge.bench.way_to_catch(forge.stacks, forge.drops)"):
            tab.play(move)
        tab.play("slam")
    tab.until("forge.state.commission == 1")
    assert tab.ask("app.scene.game.lives") == 3

    tab.press("pause", "leave", "tide")
    tab.run("tide = app.scene.game; start = tide.maze.progress[tide.walker]")
    tab.run("on = tide.maze.way_on")
    tab.frames(20)
    ahead = "app.scene.board.centre(on(on(on(on(tide.walker)))))"
    tab.hold(tab.point(ahead))
    while tab.ask("tide.maze.progress[tide.walker] - start < 20 and tide.lives == 3"):
        tab.move(tab.point(ahead))
    tab.release()
    assert tab.ask("tide.lives") == 3

    tab.press("pause", "leave", "more", "run", "card-0")
    tab.frames(20)
    tab.play_best_line("app.scene.game.round")
    tab.until("app.scene.game.stage == 1")
    tab.press("pause", "end")
    tab.until_it_says("Game over")
    assert tab.ask("app.profile.progress.scores[0].points") > 0


def test_keys_and_typed_text(device):
    tab = device().open()
    for key in "1", "a", "b", "Control+z", "a", "c":
        tab.page.keyboard.press(key)
        tab.frames(4)
    tab.until("app.scene.game.won")
    assert tab.ask("app.scene.game.journal") == ["A-B", "undo", "A-C"]


def test_a_second_finger_does_no_harm_and_two_pinch_a_large_maze(device):
    tab = device(by_touch=True).open("#play=hanoi-3")
    tab.run("gesture = app.scene.board.gesture('A-C')")
    tab.hold(tab.point("gesture[0]"))
    tab.hold(tab.place_of("hint"), finger=1)
    tab.release(finger=1)
    tab.move(tab.point("gesture[1]"))
    tab.release()
    tab.until("app.scene.game.journal == ['A-C']")
    assert not tab.ask("app.scene.game.stats.hinted")

    tab.page.evaluate("location.hash = '#play=maze-38'")
    tab.until_it_says("Example 38")
    side = tab.ask("app.scene.board.camera.side")
    tab.hold((100, 400))
    tab.hold((300, 400), finger=1)
    tab.move((200, 400), finger=1)
    tab.release(finger=1)
    tab.release()
    tab.frames()
    assert tab.ask("app.scene.board.camera.side") == pytest.approx(side / 2, rel=0.1)
    assert (tab.ask("app.scene.game.moves"), tab.page.evaluate("visualViewport.scale")) == (0, 1)


def test_the_picture_has_every_pixel_follows_a_turn_and_keeps_clear_of_a_notch(device):
    tab = device(by_touch=True).open()
    size = "[canvas.width, canvas.height]"
    assert tab.page.evaluate(size) == [1170, 2532]
    x, y = tab.point("app.scene.page().find('play').rect.move(0, -14).midbottom")
    pixel = f"[...canvas.getContext('2d').getImageData({3 * x}, {3 * y}, 1, 1).data]"
    assert tab.page.evaluate(pixel) == pytest.approx([255, 201, 77, 255], abs=8)
    tab.page.set_viewport_size({"width": 844, "height": 390})
    tab.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"left": 47, "bottom": 21}})
    tab.page.wait_for_function(
        "canvas.width === 3 * (844 - 47) && canvas.height === 3 * (390 - 21)"
    )
    assert tab.point("app.scene.page().find('hanoi').rect.topleft")[0] > 47
    tab.press("play")
    assert tab.screen == "PlayScene"


def test_every_kind_of_screen_has_the_modules_that_it_needs(device):
    tab = device().open()
    for keys in (
        "t Escape",
        "d x",
        "h Escape",
        "F1 Escape",
        "y",
        "Escape c 3 c",
        "Escape Escape 2 l",
    ):
        for key in keys.split():
            tab.page.keyboard.press(key)
            tab.frames(6)
            tab.until("type(app.scene.dialog).__name__ != 'Waiting'")
    assert tab.screen == "WatchScene"
