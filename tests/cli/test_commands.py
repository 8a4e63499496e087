"""The command line, and the program as a process."""

import json
import os
import subprocess
import sys
from importlib.util import find_spec

import pygame
import pytest

from game import __version__
from game.formats import catalog

GAME = sys.executable, "-m", "game"


def run(*arguments, command=GAME, **variables):
    environment = {name: value for name, value in (os.environ | variables).items() if value}
    return subprocess.run(
        [*command, *map(str, arguments)],
        env=environment,
        capture_output=True,
        text=True,  # in the system's encoding, which on Windows is not UTF-8
        timeout=60,
    )


def test_version_and_help():
    assert run("--version").stdout == f"backtrack {__version__}\n"
    assert "verify" in run("--help").stdout


def test_text_commands_never_import_pygame(tmp_path):
    (tmp_path / "level").write_text('puzzle = "hanoi"\ndisks = 1')
    (tmp_path / "moves").write_text("A-C")
    level, moves = str(tmp_path / "level"), str(tmp_path / "moves")
    commands = [["solve", level], ["verify", level, moves], ["check", level], ["levels"]]
    script = f"""import sys, game.cli
print([game.cli.main(each) for each in {commands}], "pygame" in sys.modules)"""
    assert run(command=(sys.executable, "-c", script)).stdout.endswith("[0, 0, 0, 0] False\n")


def test_the_title_shows_before_what_only_other_screens_need_is_imported():
    script = """import sys, game.cli
game.cli.main(["--quit-after", "0"])
print(*sys.modules)"""
    imported = set(run(command=(sys.executable, "-c", script)).stdout.split())
    others = {"game.scenes.navigator", "game.scenes.playing.play", "game.formats.printed.reader"}
    assert all(map(find_spec, others))
    assert "game.scenes.title" in imported
    assert imported & others == set()


def test_levels_lists_ours_and_the_players_own(backtrack, home):
    (home / "levels").mkdir()
    (home / "levels" / "mine.toml").write_text('puzzle = "maze"\nseed = 1')
    (home / "levels" / "broken.toml").write_text("nonsense")
    code, out, errors = backtrack("levels", "--json")
    rows = json.loads(out)
    assert (code, len(rows)) == (0, len(catalog.campaign()) + 1)
    assert {"id": "hanoi-3", "puzzle": "hanoi", "title": "Three Needles", "par": 7} in rows
    assert (rows[-1]["title"], rows[-1]["par"]) == ("mine", None)
    assert "broken.toml" in errors
    assert backtrack("solve", rows[-1]["id"], "--count")[1] == "none\n"


def test_a_file_wins_over_an_id(backtrack, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "hanoi-3").write_text('puzzle = "hanoi"\ndisks = 2')
    assert backtrack("solve", "hanoi-3", "--count")[1] == "3\n"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("solve hanio", "Did you mean hanoi?"),
        ("solve hanoi --solver flood", "recursive, shortest"),
        ("solve bishops:height=6 --solver naive", "20 squares"),
        ("solve hanoi:pegs=4,start=AB --solver recursive", "whole tower"),
        ("solve hanoi:disks=23 --json", "5,000,000"),
        ("solve hanoi --json --count", "--count"),
        ("solve hanoi:title=Mine", "title"),
        ("verify hanoi no-such-file", "no such file"),
        ("play hanoi:disks=0", "1 to 64"),
        ("play hanoi --replay no-such-file", "no such file"),
        ("--windowed 0x0", "1280x720"),
        ("--quit-after soon", "seconds"),
        ("--lang xx", "de"),
        ("arcade pong", "forge"),
        ("arcade forge --seed x", "whole number"),
        ("--screenshot frame.gif", ".png"),
    ],
)
def test_bad_input(backtrack, arguments, words):
    code, out, errors = backtrack(*arguments.split())
    assert (code, out) == (2, "")
    assert words in errors


def test_solve_streams_and_stops_quietly_when_its_reader_does():
    with subprocess.Popen(
        [*GAME, "solve", "hanoi:disks=64"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as solve:
        assert solve.stdout.readline() == "A-B\n"
        solve.stdout.close()
        assert (solve.stderr.read(), solve.wait(60)) == ("", 0)


@pytest.mark.parametrize("errors_too", [False, True])
@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ("verify hanoi bad.txt", 1),
        ("verify hanoi bad.txt --json", 1),
        ("check sealed.toml", 1),
        ("check good.toml bad.txt", 2),
        ("solve sealed.toml --count", 1),
        ("solve sealed.toml --json", 1),
        ("solve good.toml", 0),
    ],
)
def test_a_closed_pipe_changes_no_exit_code(tmp_path, arguments, code, errors_too):
    (tmp_path / "bad.txt").write_text("A-C A-C")
    (tmp_path / "good.toml").write_text('puzzle = "hanoi"')
    (tmp_path / "sealed.toml").write_text('puzzle = "maze"\nseed = 1')
    reader, writer = os.pipe()
    os.close(reader)
    errors = writer if errors_too else subprocess.PIPE
    done = subprocess.run([*GAME, *arguments.split()], stdout=writer, stderr=errors, cwd=tmp_path)
    os.close(writer)
    assert done.returncode == code
    assert b"Error" not in (done.stderr or b"")


@pytest.mark.parametrize("moves", [b"A-C\nA-C\n", b"A-C A-C A-B "])
def test_verify_does_not_wait_for_the_pipe_to_close(moves):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([*GAME, "verify", "hanoi", "-"], **pipes) as verify:
        verify.stdin.write(moves)
        assert verify.wait(60) == 1
        assert b"too large" in verify.stdout.read()


@pytest.mark.parametrize("text", ["A-B B-A", ""])
def test_an_endless_replay_is_refused(text):
    endless = sys.executable, "-c", f"while True: print('{text}\\n' * 9999)"
    with subprocess.Popen(endless, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as source:
        command = *GAME, "play", "hanoi", "--replay", "-"
        done = subprocess.run(command, stdin=source.stdout, capture_output=True, timeout=60)
    assert done.returncode == 2
    assert b"64 MB" in done.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        "",
        "arcade",
        "arcade tide --seed 7",
        "demo",
        "play maze --solver flood --lang pl",
        "levels/hanoi-8.toml --mute",
    ],
)
def test_one_frame_and_a_screenshot(tmp_path, arguments):
    picture = tmp_path / "żółć {0}.png"
    options = "--windowed", "900x700", "--quit-after", "0", "--screenshot", picture
    done = run(*arguments.split(), *options)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    frame = pygame.image.load(picture)
    assert frame.size == (900, 700)
    assert len({tuple(frame.get_at((x, x * 7 // 9))) for x in range(900)}) > 30


def test_with_no_audio_device_the_game_runs():
    assert run("demo", "--quit-after", "0.3", SDL_AUDIODRIVER="none-such").returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display():
    done = run(SDL_VIDEODRIVER="", DISPLAY="", WAYLAND_DISPLAY="", XDG_RUNTIME_DIR="/nonexistent")
    assert done.returncode == 3
    assert done.stderr.endswith(
        "there is no display; run this on a desktop, or use `backtrack solve`.\n"
    )


def test_with_the_other_pygame(tmp_path):
    (tmp_path / "pygame.py").write_text("ver = '2.6.1'")
    done = run(PYTHONPATH=str(tmp_path))
    assert done.returncode == 3
    assert "pip uninstall pygame" in done.stderr
    assert len(done.stderr.splitlines()) == 1


def test_a_crash_saves_the_game_and_says_where_the_log_is(home):
    script = """
import sys, game.cli, game.scenes.playing.play
def move_and_break(scene, page):
    scene.try_move("A-B")
    raise ZeroDivisionError("on purpose")
game.scenes.playing.play.PlayScene.build = move_and_break
sys.exit(game.cli.main(["play", "hanoi"]))"""
    done = run(command=(sys.executable, "-c", script))
    assert done.returncode == 3
    assert "crash.log" in done.stderr
    assert "Traceback" not in done.stderr
    assert "on purpose" in (home / "crash.log").read_text()
    assert [json.loads(path.read_text())["journal"] for path in home.glob("games/*.json")] == [
        ["A-B"]
    ]


def test_the_notices_are_printed(backtrack):
    assert "pygame" in str(backtrack("--notices"))
