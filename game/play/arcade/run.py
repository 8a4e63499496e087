"""The run: one clock, and short rounds that the player picks from three cards.

A command is the number of a card, a move, "undo", or the name of a boon to spend.
"""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from game.formats.level import Level, level_from_code
from game.i18n import N_
from game.play.arcade.game import ArcadeGame, ModelPlayer, Skill
from game.play.dice import Dice
from game.play.game import UNDO, Event, Game, GameStats
from game.puzzles.keys import BadKey
from game.puzzles.puzzle import AnyPuzzle
from game.puzzles.registry import PUZZLES
from game.puzzles.rules import IllegalMove
from game.work import Job, Work

START_SECONDS = 60.0
MOST_SECONDS = 99.0
HURRY = 10
CHOOSING_PACE = 0.3  # The clock runs at this pace while the cards are on the table.
PAYBACK = 0.945  # Each round pays this much of the time that the one before did.
FREEZE_SECONDS = 10.0
MOVES_A_LINK = 6  # So many best moves in a row add a step to the chain.
MOVES_A_BOON = 12  # So many best moves in a row earn a boon.
BOONS = {"peek": N_("Peek"), "freeze": N_("Freeze"), "skip": N_("Skip")}
_MOST_OF_A_BOON = 3
_VARIATIONS = 4


class Wager(NamedTuple):
    label: str
    longer: int  # moves
    seconds: float  # This and the next are shares of the usual pay.
    points: float
    needs_par: bool = False  # If so, a round above par pays no points.


WAGERS = (
    Wager(N_("Breather"), -1, 1.35, 0.5),
    Wager(N_("Long haul"), 3, 0.85, 2),
    Wager(N_("At par, or no points"), 1, 1, 3, needs_par=True),
)


class Card(NamedTuple):
    puzzle: AnyPuzzle
    wager: Wager
    seconds: int
    points: int  # The chain multiplies these.


class RoundBegun(NamedTuple):
    card: Card


class BestMove(NamedTuple):
    in_a_row: int


class GroundRegained(NamedTuple):
    """A best move, but to where the player has been as near before. It pays nothing."""


class ChainBroken(NamedTuple):
    in_a_row: int  # It had so many best moves.


class BoonEarned(NamedTuple):
    boon: str


class BoonSpent(NamedTuple):
    boon: str


class RoundSolved(NamedTuple):
    points: int
    seconds: int


RunEvent = (
    RoundBegun | BestMove | GroundRegained | ChainBroken | BoonEarned | BoonSpent | RoundSolved
)


@dataclass
class CardState:
    code: str
    start: int | str  # A round starts part of the way through its level.
    wager: int  # This is an index into WAGERS.
    seconds: int
    points: int

    @classmethod
    def of(cls, card: Card) -> "CardState":
        code = Level(card.puzzle).code
        return cls(code, card.puzzle.start, WAGERS.index(card.wager), card.seconds, card.points)

    def card(self) -> Work[Card]:
        puzzle = level_from_code(self.code).puzzle
        yield from puzzle.prepare()
        if self.wager >= len(WAGERS) or not puzzle.is_state(self.start):
            raise ValueError("there is no such card")
        _start_at(puzzle, self.start)
        return Card(puzzle, WAGERS[self.wager], self.seconds, self.points)


@dataclass
class RoundState:
    card: CardState
    journal: list[Event]
    nearest: int
    is_flawless: bool


@dataclass
class RunState:
    seconds_left: float
    frozen_for: float
    in_a_row: int
    boons: dict[str, int]
    boons_earned: int
    cards: list[CardState]  # With no cards and no round, the next are being dealt.
    round: RoundState | None


def _start_at(puzzle: AnyPuzzle, state: object) -> None:
    puzzle.start = state
    puzzle.par = puzzle.distance(state)


def part_way(code: str, par: int, dice: Dice) -> Work[AnyPuzzle]:
    """A variation of a level, which starts where a wayward player has so many moves left."""
    puzzle = level_from_code(code).puzzle
    yield from puzzle.prepare()
    for _try in range(_VARIATIONS):
        with suppress(BadKey):
            other = puzzle.of(puzzle.variation(dice))
            yield from other.prepare()
            puzzle = other if (other.par or 0) >= min(puzzle.par or 0, par + 3) else puzzle
    state = puzzle.start
    while (left := puzzle.distance(state) or 0) > par:
        options = [puzzle.apply(state, move) for move in puzzle.moves(state)]
        hopeful = [each for each in options if puzzle.distance(each) is not None]
        nearer = [each for each in hopeful if puzzle.distance(each) == left - 1]
        state = dice.choice(hopeful if dice.random() < 0.3 else nearer)
        yield 0.0
    _start_at(puzzle, state)
    return puzzle


class Run(ArcadeGame[RunEvent, RunState]):
    name = "run"
    label = N_("The Run")
    stage_label = N_("Rounds")
    rules = N_("Pick a card, solve it, and keep the clock alive.")
    emblem = "emblems/run"
    colours = "#261a5e", "#6a4fd0"
    state_type = RunState
    is_in_demo = False  # The demo has just shown the same puzzles being solved.

    def __init__(self, seed: int, *, relaxed: bool = False) -> None:
        super().__init__(seed, relaxed=relaxed)
        self.seconds_left = START_SECONDS
        self.frozen_for = 0.0
        self.in_a_row = 0  # This counts best moves.
        self.boons = dict.fromkeys(BOONS, 0)
        self.cards: list[Card] = []  # These are on the table.
        self.card: Card | None = None  # This was picked last.
        self.round: Game | None = None
        self._boons_earned = 0
        self._nearest = 0  # This is the least distance to the goal so far in this round.
        self._is_flawless = True
        self.preparing = Job(self._deal())

    def state(self) -> RunState:
        round_state = None
        if self.round and self.card:
            card = CardState.of(self.card)
            round_state = RoundState(card, self.round.journal[:], self._nearest, self._is_flawless)
        return RunState(
            seconds_left=self.seconds_left,
            frozen_for=max(0.0, self.frozen_for),
            in_a_row=self.in_a_row,
            boons=dict(self.boons),
            boons_earned=self._boons_earned,
            cards=[CardState.of(card) for card in self.cards],
            round=round_state,
        )

    def restore(self, state: RunState) -> Work[None]:
        if set(state.boons) != set(BOONS) or len(state.cards) > len(WAGERS):
            raise ValueError("there are no such boons or cards")
        self.seconds_left = state.seconds_left
        self.frozen_for = state.frozen_for
        self.in_a_row = state.in_a_row
        self.boons = state.boons
        self._boons_earned = state.boons_earned
        for card_state in state.cards:
            self.cards.append((yield from card_state.card()))
            self.preparing = None
        if state.round:
            card = yield from state.round.card.card()
            game = yield from Game.replay(Level(card.puzzle), state.round.journal, GameStats())
            if game.won:
                raise ValueError("the round is over")
            self.begin_round(card, game)
            self._nearest = state.round.nearest
            self._is_flawless = state.round.is_flawless

    @property
    def danger(self) -> float:
        return 1.0 if self.seconds_left <= HURRY else max(0.0, 0.7 - self.seconds_left / 50)

    @property
    def next_boon(self) -> str:
        return list(BOONS)[self._boons_earned % len(BOONS)]

    def card_for(self, puzzle: AnyPuzzle, wager: Wager) -> Card:
        allowance = 2 + (puzzle.par or 0) * puzzle.seconds_per_move
        seconds = max(1, round(allowance * wager.seconds * PAYBACK**self.stage))
        return Card(puzzle, wager, seconds, round(allowance * wager.points) * 10)

    def _deal(self) -> Work[None]:
        # With dice of its own until it is done, a game saved meanwhile deals the same cards.
        dice = Dice("")
        dice.state = self.dice.state
        kinds = [kind for kind in PUZZLES.values() if kind.arcade_levels]
        dice.shuffle(kinds)
        cards = []
        for kind, wager in zip(kinds, WAGERS, strict=False):
            known = kind.arcade_levels[: 2 + self.stage]  # The plainest rules come first.
            par = min(10, 5 + self.stage // 4) + wager.longer
            puzzle = yield from part_way(dice.choice(known), par, dice)
            cards.append(self.card_for(puzzle, wager))
        self.cards = cards
        self.dice.state = dice.state

    def begin_round(self, card: Card, game: Game) -> None:
        self.card = card
        self.round = game
        self.cards = []
        self.preparing = None
        self._nearest = card.puzzle.distance(game.state) or 0
        self._is_flawless = True
        self.events.append(RoundBegun(card))

    def _next_round(self) -> None:
        self.round = None
        self.preparing = Job(self._deal())

    def _act(self, command: str) -> bool:
        if not (self.round and self.card):
            return self._pick(command)
        if command in BOONS:
            return self._spend(command, self.round)
        if command == UNDO:
            return self._undo(self.round)
        return self._move(command, self.round, self.card)

    def _pick(self, number: str) -> bool:
        for index, card in enumerate(self.cards):
            if number == str(index):
                self.begin_round(card, Game(Level(card.puzzle)))
                return True
        return False

    def _undo(self, game: Game) -> bool:
        if len(game.history) == 1:
            return False
        game.undo()
        self._break_chain()
        return True

    def _move(self, move: str, game: Game, card: Card) -> bool:
        before = game.puzzle.distance(game.state)
        try:
            game.play(move)
        except IllegalMove:
            return False
        left = game.puzzle.distance(game.state)
        if before is None or left is None or left >= before:
            self._break_chain()
        elif left >= self._nearest:
            self.events.append(GroundRegained())
        else:
            self._nearest = left
            self._reward_best_move()
        if left == 0:
            self._pay(card)
            self._next_round()
        return True

    def _break_chain(self) -> None:
        self.events.append(ChainBroken(self.in_a_row))
        self.in_a_row = 0
        self.chain = 1
        self._is_flawless = False

    def _reward_best_move(self) -> None:
        self.in_a_row += 1
        self.chain = 1 + self.in_a_row // MOVES_A_LINK
        self.earn(5)
        self.events.append(BestMove(self.in_a_row))
        if self.in_a_row % MOVES_A_BOON == 0:
            boon = self.next_boon
            self._boons_earned += 1
            self.boons[boon] = min(_MOST_OF_A_BOON, self.boons[boon] + 1)
            self.events.append(BoonEarned(boon))

    def _pay(self, card: Card) -> None:
        self.stage += 1
        topped_up = min(MOST_SECONDS, self.seconds_left + card.seconds)
        self.seconds_left = max(self.seconds_left, topped_up)
        is_lost = card.wager.needs_par and not self._is_flawless
        points = self.earn(0 if is_lost else card.points)
        self.events.append(RoundSolved(points, card.seconds))

    def _spend(self, boon: str, game: Game) -> bool:
        if not self.boons[boon] or (boon == "peek" and game.puzzle.distance(game.state) is None):
            return False
        self.boons[boon] -= 1
        self.events.append(BoonSpent(boon))
        if boon == "freeze":
            self.frozen_for += FREEZE_SECONDS
        elif boon == "skip":
            self._next_round()
        return True

    def _tick(self) -> None:
        if self.frozen_for > 0:
            if self.round:
                self.frozen_for -= self.seconds_per_tick
            return
        pace = 1 if self.round else CHOOSING_PACE
        self.seconds_left = max(0.0, self.seconds_left - self.seconds_per_tick * pace)
        if not self.seconds_left:
            self.lives = 0

    def model_player(self, skill: Skill, dice: Dice) -> ModelPlayer:
        while True:
            yield 1.8 * skill.slowness
            if skill.takes_risks:
                yield "2" if self.seconds_left > 35 else "0"
            else:
                yield str(dice.randrange(3))
            yield 1.2 * skill.slowness
            while game := self.round:
                puzzle = game.puzzle
                yield 0.75 * puzzle.seconds_per_move * skill.slowness * (0.6 + 0.8 * dice.random())
                if self.seconds_left < 15 and self.boons["freeze"] and self.frozen_for <= 0:
                    yield "freeze"
                options = list(puzzle.moves(game.state))
                if game.won:
                    break  # A person has finished the round meanwhile.
                if not options or puzzle.distance(game.state) is None:
                    yield UNDO
                elif dice.random() < skill.error_rate:
                    yield dice.choice(options)
                else:
                    yield puzzle.hint(game.state).move
