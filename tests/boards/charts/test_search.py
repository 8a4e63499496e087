"""A solver's search on the map of positions."""

from game.boards.charts.dive import DiveView
from game.formats import catalog
from game.scenes import places


def watched(driver, level, solver):
    scene = driver.watch(level, solver, lesson=True)
    driver.key("Home")
    driver.press("view-map")
    driver.settle()
    return scene


def marks_at(driver, beat):
    driver.app.scene.jump_to(beat)
    driver.settle()
    return driver.app.scene.positions.marks


def test_backtracking_is_a_thread_with_dead_ends_forwards_and_backwards(driver):
    scene = watched(driver, "maze-minotaur", "backtrack")
    for beat in 15, 4, 20, 0:
        (marks,) = marks_at(driver, beat)
        probe = scene.playback.solving.probe
        assert (len(marks.way), marks.here) == (probe.depth, probe.state)
        assert len(marks.seen) == probe.tally["taken_back"]


def test_breadth_first_search_floods_one_distance_at_a_time(driver):
    scene = watched(driver, "bishops-classic", "shortest")
    chart = scene.positions.charts[0]
    steps = chart.steps(chart.dot_of(scene.game.puzzle.start))
    marks, _other_colour = marks_at(driver, 6)
    (distance,) = {steps[dot] for dot in marks.front}
    assert distance >= 5
    assert marks.seen == {dot for dot in steps if steps[dot] <= distance}
    assert marks.is_a_flood


def test_a_position_that_was_seen_before_is_ringed(driver):
    scene = watched(driver, "bishops-retreat", "naive")
    while scene.playback.trace.line != "seen":
        assert scene.positions.marks[0].met_again is None
        driver.key(".")
        driver.settle()
    (marks,) = scene.positions.marks
    assert marks.met_again in [one for one, _other in marks.way]
    assert "seen before" in driver.words()


def test_a_plain_maze_needs_no_other_map(driver):
    scene = driver.watch("maze", "backtrack", lesson=True)
    assert scene.page().find("view-tree")
    assert not scene.page().find("view-map")


def test_the_temples_dive_follows_the_present_move_and_never_ends(driver):
    driver.app.go(places.Temple())
    driver.send()
    scene = driver.app.scene
    scene.jump_to(2**63 + 5)
    driver.press("dive")
    driver.wait(0.2)
    dive = scene.dive
    assert "3,433,683,820,292,512,484,657,849,089,281" in driver.words()  # 3 to the 64th
    dive.zoom = 58
    driver.wait_until(lambda: dive.zoom == 59)
    assert (dive.charts[0].is_folded, len(dive.marks[0].way)) == (False, 5)
    driver.wait_until(lambda: dive.zoom == 0)
    driver.press("closer")
    driver.wait(2)
    assert dive.zoom == 1


def test_the_dive_goes_inwards_one_disk_at_a_time(driver):
    dive = DiveView(driver.cabinet, catalog.find("hanoi:disks=64").puzzle)
    seen = []
    while len(seen) < 3:
        dive.tick()
        seen += [dive.disks] * (dive.disks not in seen)
    assert seen == [64, 63, 62]
    assert not dive.on_chord("Esc")
