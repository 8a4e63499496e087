"""The run: one clock, one chain, and short rounds that the player picks from three cards.

A command is the number of a card, a move, "undo" or "skip".
"""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.formats.level import Level
from game.i18n import N_, _, ngettext
from game.play.arcade.game import ArcadeGame, Feat
from game.play.arcade.listings import RUN
from game.play.arcade.run.cards import CARDS, CardState, RunCard, card_for, offers
from game.play.dice import Dice
from game.play.game import UNDO, Event, Game, GameStats
from game.puzzles.rules import IllegalMove
from game.work import Job, Work

START_SECONDS = 45.0
MOST_SECONDS = 60.0
HURRY = 10
CHOOSING_PACE = 0.3  # The clock runs at this pace while the cards are on the table.
LONGEST_CHAIN = 9
SKIP = "skip"
SKIP_COSTS = 5  # seconds

FULL_CHAIN = Feat(
    "full-chain", N_("Flawless"), N_("Raise the chain to ×9, by rounds with no wasted move.")
)
LAST_SECOND = Feat(
    "last-second", N_("Photo finish"), N_("Solve a round with under 3 seconds left.")
)
HIGH_STAKES = Feat("high-stakes", N_("High stakes"), N_("Win 5,000 points with one card."))


class RoundBegun(NamedTuple):
    card: RunCard


class RoundMoved(NamedTuple):
    """A move has been made, or undone."""

    is_best: bool


class ChainHalved(NamedTuple):
    """The round's first move has been wasted."""


class RoundSolved(NamedTuple):
    points: int
    seconds: int


class RoundSkipped(NamedTuple):
    """The player has given the card up."""


RunEvent = RoundBegun | RoundMoved | ChainHalved | RoundSolved | RoundSkipped


@dataclass
class RoundState:
    card: CardState
    journal: list[Event]
    is_flawless: bool


@dataclass
class RunState:
    seconds_left: float
    skips: int = 0
    # A puzzle is played with its tables, which are not saved. `snapshot` fills these in.
    cards: list[CardState] = field(default_factory=list)  # With none and no round, it is dealing.
    round: RoundState | None = None


class Run(ArcadeGame[RunEvent, RunState]):
    listing = RUN
    name = listing.name
    stage_label = N_("Rounds")
    rules = N_("Pick a card and solve it. Some pay in time, and some in points.")
    state_type = RunState
    feats = FULL_CHAIN, LAST_SECOND, HIGH_STAKES
    moments = {"round": N_("One card")}  # noqa: RUF012
    is_in_demo = False  # The demo has just shown the same puzzles being solved.

    def __init__(self, seed: int, *, relaxed: bool = False, rank: int = 1) -> None:
        super().__init__(seed, relaxed=relaxed, rank=rank)
        self.state = RunState(START_SECONDS)
        self.cards: list[RunCard] = []  # On the table.
        self.card: RunCard | None = None  # The card that was picked last.
        self.round: Game | None = None
        self.is_flawless = True  # No move of this round has been wasted.
        self.preparing = Job(self._deal())

    def snapshot(self) -> RunState:
        round_state = None
        if self.round and self.card:
            card = CardState.of(self.card)
            round_state = RoundState(card, self.round.journal[:], self.is_flawless)
        return replace(self.state, cards=list(map(CardState.of, self.cards)), round=round_state)

    def restore(self, state: RunState) -> Work[None]:
        if len(state.cards) > CARDS:
            raise ValueError("there are too many cards")
        self.state = state
        for card_state in state.cards:
            self.cards.append((yield from card_state.card()))
            self.preparing = None
        if state.round:
            card = yield from state.round.card.card()
            game = yield from Game.replay(Level(card.puzzle), state.round.journal, GameStats())
            if game.won:
                raise ValueError("the round is over")
            self._begin_round(card, game)
            self.is_flawless = state.round.is_flawless

    @property
    def intensity(self) -> float:
        return (
            1.0
            if self.state.seconds_left <= HURRY
            else max(0.0, 0.7 - self.state.seconds_left / 50)
        )

    def _deal(self) -> Work[None]:
        dice = Dice(f"run/{self.seed}/{self.stage + 1000 * self.state.skips}")
        cards = []
        for offer in offers(dice, self.stage, self.seconds):
            cards.append((yield from card_for(offer, self.stage, dice)))
        self.cards = cards

    def _begin_round(self, card: RunCard, game: Game) -> None:
        self.card = card
        self.round = game
        self.cards = []
        self.preparing = None
        self.is_flawless = True
        self.events.append(RoundBegun(card))

    def _act(self, command: str) -> bool:
        if not (self.round and self.card):
            return self._pick(command)
        if command == UNDO:
            return self._undo(self.round)
        if command == SKIP:
            self._skip()
            return True
        return self._move(command, self.round, self.card)

    def _pick(self, number: str) -> bool:
        for index, card in enumerate(self.cards):
            if number == str(index):
                self._begin_round(card, Game(Level(card.puzzle)))
                return True
        return False

    def _skip(self) -> None:
        self._waste_a_move()
        self.state.seconds_left = max(0.0, self.state.seconds_left - SKIP_COSTS)
        self.state.skips += 1
        self.round = None
        self.events.append(RoundSkipped())
        self.preparing = Job(self._deal())

    def _undo(self, game: Game) -> bool:
        if len(game.history) == 1:
            return False
        game.undo()
        self._waste_a_move()
        return True

    def _move(self, move: str, game: Game, card: RunCard) -> bool:
        before = game.puzzle.distance(game.state)
        try:
            game.play(move)
        except IllegalMove:
            return False
        left = game.puzzle.distance(game.state)
        if before is None or left is None or left >= before:
            self._waste_a_move()
        else:
            self.events.append(RoundMoved(is_best=True))
        if left == 0:
            self._pay(card)
        return True

    def _waste_a_move(self) -> None:
        self.events.append(RoundMoved(is_best=False))
        if self.is_flawless and self.chain > 1:
            self.chain = (self.chain + 1) // 2
            self.events.append(ChainHalved())
        self.is_flawless = False

    def _pay(self, card: RunCard) -> None:
        points = self.earn(card.points)
        self.note_moment("round", points)
        if self.state.seconds_left < 3:
            self.feats_done.add(LAST_SECOND)
        if points >= 5000:
            self.feats_done.add(HIGH_STAKES)
        if self.is_flawless:
            self.chain = min(LONGEST_CHAIN, self.chain + 1)
            self.best_chain = max(self.best_chain, self.chain)
        if self.chain == LONGEST_CHAIN:
            self.feats_done.add(FULL_CHAIN)
        # A game that was begun under older rules may have more than the most.
        topped_up = min(MOST_SECONDS, self.state.seconds_left + card.seconds)
        self.state.seconds_left = max(self.state.seconds_left, topped_up)
        self.stage += 1
        self.events.append(RoundSolved(points, card.seconds))
        self.round = None
        self.preparing = Job(self._deal())

    def _tick(self) -> None:
        pace = 1 if self.round else CHOOSING_PACE
        self.state.seconds_left = max(0.0, self.state.seconds_left - self.seconds_per_tick * pace)
        if self.state.seconds_left:
            return
        self.lives = 0
        self.last_loss = _("The clock ran out.")
        if self.round and (left := self.round.puzzle.distance(self.round.state)):
            self.last_loss = ngettext(
                "The clock ran out {n} move from the goal.",
                "The clock ran out {n} moves from the goal.",
                left,
            )
