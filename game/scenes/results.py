"""What a player can tell others of a game, or of a day. A daily's gives away no move."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from pygame import FRect

from game.boards.charts.maze import MazeThreadView
from game.boards.charts.thread import ThreadView
from game.boards.views import board_for
from game.engine.page import Page, rows
from game.engine.widgets import Action
from game.formats.level import Level
from game.i18n import _, clock, ngettext, number
from game.play import links
from game.play.arcade.tables import Table
from game.play.game import Game
from game.saves.profile import Profile
from game.scenes import sharing
from game.scenes.arcade.scores import table_name
from game.scenes.screen import Screen
from game.ui.postcard import Postcard, ResultLine


def _daily_line(profile: Profile, date_name: str, level: Level) -> ResultLine:
    day = profile.progress.days.get(date_name)
    win = day.wins.get(level.code) if day else None
    record = win.record if win else profile.record(level)
    name = _(level.puzzle.label)
    if not record:
        return ResultLine(name, 0)
    remarks = [clock(record.seconds)]
    if (over := record.moves - (level.puzzle.par or 0)) > 0:
        remarks.insert(0, ngettext("{n} move too many", "{n} moves too many", over))
    if day and level.code in day.watched:
        remarks.append(_("watched first"))
    elif win and win.is_first_try:
        remarks.append(_("first try"))
    if win:
        remarks.append(ngettext("{n} undo", "{n} undos", win.undos) if win.undos else _("no undo"))
    return ResultLine(name, record.stars, remarks)


def _add_starts(screen: Screen, levels: Sequence[Level], page: Page, rect: FRect) -> None:
    for level, place in zip(levels, rows(rect, len(levels)), strict=True):
        page.panel(place)
        board_for(level.puzzle, screen.cabinet).add_picture_to(page, place.inflate(-40, -30))


def postcard_of_a_day(screen: Screen, day: date, levels: Sequence[Level]) -> Postcard:
    profile = screen.profile
    lines = [_daily_line(profile, str(day), level) for level in levels]
    for best in profile.bests_of_day(day):
        lines.append(ResultLine(f"{table_name(Table.named(best.table))}: {number(best.points)}"))
    if streak := profile.streak():
        lines.append(ResultLine(ngettext("{n} day in a row", "{n} days in a row", streak)))
    return Postcard(str(day), lines, partial(_add_starts, screen, levels))


def of_a_day(screen: Screen, day: date, levels: Sequence[Level]) -> list[Action]:
    card = postcard_of_a_day(screen, day, levels)
    link = links.DailyLink(day)
    sending = sharing.share(screen, link, card.text(), copies_words=True)
    return sharing.as_links(sending) + sharing.post(
        screen, card, link, _("Copied. It spoils nothing.")
    )


def of_a_game(screen: Screen, game: Game, view: ThreadView | MazeThreadView) -> list[Action]:
    moves = sharing.copy_moves(screen, game)
    if days := screen.profile.days_of(game.level):
        return of_a_day(screen, date.fromisoformat(max(days)), [game.level]) + moves

    def add_map(page: Page, rect: FRect) -> None:
        view.complete()
        view.add_picture_to(page, rect)

    remarks = [ngettext("{n} move", "{n} moves", game.moves), clock(game.stats.seconds)]
    if game.puzzle.par:
        remarks.insert(1, _("par {n}").format(n=number(game.puzzle.par)))
    line = ResultLine(_(game.puzzle.label), game.stars(), remarks)
    card = Postcard(game.level.name, [line], add_map)
    posting = sharing.post(screen, card, links.LevelLink(game.level), _("Copied."))
    return sharing.as_links(sharing.share_level(screen, game)) + posting + moves
