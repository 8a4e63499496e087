"""Opening the window: checks before, the first screen, and what happens if the game breaks."""

from __future__ import annotations

import gc
import os
import platform
import signal
import time
import traceback
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from game import __version__, folders, i18n, system
from game.cli import commands, console, progress
from game.formats import catalog
from game.formats.inputs import BadInput, creating
from game.formats.pack import Pack, reading_any
from game.i18n import _
from game.play import links
from game.play.arcade.listings import LISTINGS
from game.play.game import Game
from game.play.solving import choose_solver
from game.saves.arcade import own_slot
from game.saves.profile import Profile
from game.work import HasTime, Job, Work

if TYPE_CHECKING:
    from game.scenes.app import App
    from game.scenes.places import Place

_PICTURE_FORMATS = ".png", ".jpg", ".jpeg", ".bmp", ".tga"


class CannotStart(Exception):
    """Its message is one sentence, with the remedy."""


def launch(args: Namespace) -> int:
    profile = Profile.in_folder(folders.home(), kiosk=args.kiosk)
    chosen = args.lang or profile.settings.language
    i18n.use_language(chosen if chosen in i18n.LANGUAGES else i18n.system_language(()))
    app = None
    try:
        gc.disable()  # Nothing dies before the first frame.
        _check_screenshot(args.screenshot)
        _import_pygame()
        # This comes before the window, so that bad input opens none.
        first = Job(_first_place(args, profile))
        with progress.waiting(lambda: first.progress):
            first.advance(_patience(args))
        app = _open(args, profile)
        _begin(app, first)
        app.spin(args.quit_after)
        app.shut_down()
        if profile.unsaved:
            problem = _("the latest progress could not be saved in {folder}")
            console.report(problem.format(folder=folders.home()))
        if args.screenshot:
            _save_screenshot(app, args.screenshot)
    except BadInput:
        if app:
            app.shut_down()
        raise
    except CannotStart as error:
        console.report(str(error))
        return console.CANNOT_RUN
    except Exception:
        _report_crash(app)
        return console.CANNOT_RUN
    finally:
        gc.freeze()  # Otherwise Python would look through everything once more as it exits.
        gc.enable()
    return commands.DONE


def _import_pygame() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        import pygame
    except ImportError:
        raise CannotStart(_("pygame-ce is missing; run `pip install pygame-ce`.")) from None
    if not getattr(pygame, "IS_CE", False):
        remedy = "pip uninstall pygame && pip install --force-reinstall pygame-ce"
        problem = _("pygame is installed in place of pygame-ce; run `{remedy}`.")
        raise CannotStart(problem.format(remedy=remedy))


def _patience(args: Namespace) -> HasTime:
    """A script that takes a screenshot wants the level, however long that takes to open."""
    deadline = time.monotonic() + progress.PATIENCE
    return lambda: args.quit_after is not None or time.monotonic() < deadline


def _begin(app: App, first: Job[Place]) -> None:
    """A slow level opens in front of the title, where it shows progress and can be cancelled."""
    from game.scenes import places

    def place_or_error() -> Work[Place | BadInput]:
        try:
            return (yield from first.rest())
        except BadInput as error:
            return error

    def go(result: Place | BadInput) -> None:
        if isinstance(result, BadInput):
            raise result  # Bad input has the same exit code, however late it is found.
        app.go(result)

    if first.done:
        app.begin(first.result)
    else:
        app.begin(places.Title())
        app.scene.wait_for(place_or_error(), go)


def _first_place(args: Namespace, profile: Profile) -> Work[Place]:
    from game.scenes import places

    if args.command == "arcade":
        if args.seed is not None:
            return places.NewArcadeGame(args.game or "run", args.seed)
        if args.game and own_slot(args.game) in profile.arcade:
            return places.ResumeArcade(own_slot(args.game))
        return places.NewArcadeGame(args.game) if args.game else places.Title(next(iter(LISTINGS)))
    if args.level is None:
        return places.Demo() if args.command == "demo" else places.Title()
    level = None
    only_plays = args.replay is args.solver is args.program is None
    if args.level.startswith(("#", "http://", "https://")) and not os.path.exists(args.level):  # noqa: PTH110
        link = links.parse(args.level)
        if isinstance(link, links.LevelLink | links.ProgramLink):
            yield from link.level.open()
        if only_plays or not isinstance(link, links.LevelLink | links.ProgramLink):
            return places.Linked(link)
        level = link.level
    elif os.path.isfile(args.level) and only_plays:  # noqa: PTH113
        content = yield from reading_any(Path(args.level))
        if isinstance(content, Pack):
            return places.OpenPack(content)
        level = content
    game = Game((yield from (level or catalog.find(args.level)).open()))
    if args.program is not None:
        if not os.path.exists(args.program):  # noqa: PTH110
            raise BadInput(args.program, _("there is no such file"))
        return places.WatchProgram(game.level, path=Path(args.program))
    if args.replay is not None:
        from game.cli.verdicts import list_to_watch  # The title starts without the move reader.

        return places.WatchList(game, list_to_watch(args.replay, game.puzzle))
    if args.solver is not None:
        return places.Watch(game, choose_solver(game.level, args.solver))
    return places.PlayOn(game)


def _open(args: Namespace, profile: Profile) -> App:
    from game.desktop.host import Desktop
    from game.desktop.mixer import Mixer
    from game.desktop.window import NoDisplay, Window
    from game.engine.audio import Audio
    from game.engine.cabinet import Cabinet
    from game.scenes.app import App

    fullscreen = args.windowed is None and (profile.settings.fullscreen or args.kiosk)
    try:
        display = Window(console.TITLE, fullscreen=fullscreen, size=args.windowed or None)
    except NoDisplay:
        problem = _("there is no display; run this on a desktop, or use `backtrack solve`.")
        raise CannotStart(problem) from None
    audio = Audio() if args.mute else Mixer()
    app = App(Cabinet(display, audio, Desktop(), Random()), profile, args.lang)
    for stop in system.stop_signals():  # These stop a kiosk too, and save first.
        signal.signal(stop, lambda number, frame: app.cabinet.switch_off())
    return app


def _check_screenshot(name: str | None) -> None:
    if name is not None and Path(name).suffix.lower() not in _PICTURE_FORMATS:
        problem = _("--screenshot needs a name that ends in {endings}")
        raise BadInput(name, problem.format(endings=", ".join(_PICTURE_FORMATS)))


def _save_screenshot(app: App, name: str) -> None:
    import pygame

    with creating(name, "wb") as file:
        pygame.image.save(app.cabinet.display.surface, file, f"frame{Path(name).suffix.lower()}")


def _report_crash(app: App | None) -> None:
    details = f"{time.ctime()}  backtrack {__version__}  {platform.platform()}\n"
    details += traceback.format_exc()
    if app:
        with suppress(Exception):  # The fault may well be in what is to be saved.
            app.shut_down()
        with suppress(Exception):
            import pygame

            pygame.display.quit()  # Otherwise the window would cover the message.
    log = folders.home() / "crash.log"
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            print(details, file=file)
    except OSError:
        console.report(_("the game hit a fault, and could not write a log:") + "\n" + details)
    else:
        console.report(
            _("the game hit a fault and has to stop. The details are in {log}").format(log=log)
        )
