"""The run under the first rules, with its wagers and its three power-ups."""

from typing import Any, NamedTuple

from game.formats.level import Level
from game.play.game import UNDO, Game
from game.puzzles.puzzle import AnyPuzzle
from game.puzzles.rules import IllegalMove
from game.saves.format_1.game import LONGEST_CHAIN, OldGame
from game.saves.format_1.rounds import LEVELS, SECONDS_PER_MOVE, part_way

_MOST_SECONDS = 99.0
_MOVES_A_LINK = 6
_MOVES_A_POWER_UP = 12
_POWER_UPS = "peek", "freeze", "skip"


class _Card(NamedTuple):
    puzzle: AnyPuzzle
    seconds: int
    points: int

    def saved(self) -> dict[str, Any]:
        pay = {"seconds": self.seconds, "points": self.points}
        return {"code": Level(self.puzzle).code, "start": self.puzzle.start} | pay


class _Wager(NamedTuple):
    longer: int  # moves
    seconds: float  # This and the next are shares of the usual pay.
    points: float


_WAGERS = _Wager(-1, 1.35, 0.5), _Wager(3, 0.85, 2), _Wager(1, 1, 3)  # The last needs par.


class OldRun(OldGame):
    def __init__(self, seed: int, *, relaxed: bool) -> None:
        super().__init__("run", seed, relaxed=relaxed)
        self._seconds_left = 60.0
        self._frozen_for = 0.0
        self._in_a_row = 0
        self._power_ups = dict.fromkeys(_POWER_UPS, 0)
        self._power_ups_earned = 0
        self._cards: list[_Card] = []
        self._round: tuple[_Card, Game] | None = None
        self._needs_par = False
        self._is_flawless = True
        self._nearest = 0

    def carry_over(self, solved: int, score: int, streak: int, seconds: float, game: Game) -> None:
        """Go on from the first release's run, which had no cards."""
        self.stage = solved
        self.score = score
        self.chain = 1 + streak
        self._seconds_left = seconds
        self._in_a_row = streak * _MOVES_A_LINK
        if not game.won:
            self._begin_round(self._card_for(game.puzzle, _WAGERS[0]), game)

    def _card_for(self, puzzle: AnyPuzzle, wager: _Wager) -> _Card:
        allowance = 2 + (puzzle.par or 0) * SECONDS_PER_MOVE[puzzle.name]
        seconds = max(1, round(allowance * wager.seconds * 0.945**self.stage))
        return _Card(puzzle, seconds, round(allowance * wager.points) * 10)

    def _deal(self) -> None:
        kinds = list(LEVELS)
        self.dice.shuffle(kinds)
        for kind, wager in zip(kinds, _WAGERS, strict=True):
            code = self.dice.choice(LEVELS[kind][: 2 + self.stage])
            par = min(10, 5 + self.stage // 4) + wager.longer
            self._cards.append(self._card_for(part_way(code, par, self.dice), wager))

    def _begin_round(self, card: _Card, game: Game) -> None:
        self._round = card, game
        self._cards = []
        self._nearest = card.puzzle.distance(game.state) or 0
        self._is_flawless = True

    def tick_until(self, tick: int) -> None:
        if not (self._round or self._cards):
            self._deal()
        # A frozen run stands still at its cards, for however many ticks the file may claim.
        if self._frozen_for > 0 and not self._round:
            self.ticks = max(self.ticks, tick)
        super().tick_until(tick)

    def act(self, command: str) -> bool:
        if not self._round:
            if command not in ("0", "1", "2"):
                return False
            card = self._cards[int(command)]
            self._needs_par = command == "2"
            self._begin_round(card, Game(Level(card.puzzle)))
            return True
        card, game = self._round
        if command in _POWER_UPS:
            return self._spend(command)
        if command == UNDO:
            game.undo()
            self._break_chain()
            return True
        return self._move(command, game, card)

    def _spend(self, power_up: str) -> bool:
        self._power_ups[power_up] -= 1
        if power_up == "freeze":
            self._frozen_for += 10
        elif power_up == "skip":
            self._round = None
        return self._power_ups[power_up] >= 0

    def _move(self, move: str, game: Game, card: _Card) -> bool:
        before = game.puzzle.distance(game.state)
        try:
            game.play(move)
        except IllegalMove:
            return False
        left = game.puzzle.distance(game.state)
        if before is None or left is None or left >= before:
            self._break_chain()
        elif left < self._nearest:
            self._nearest = left
            self._reward_best_move()
        if left == 0:
            self.stage += 1
            topped_up = min(_MOST_SECONDS, self._seconds_left + card.seconds)
            self._seconds_left = max(self._seconds_left, topped_up)
            self.earn(0 if self._needs_par and not self._is_flawless else card.points)
            self._round = None
        return True

    def _break_chain(self) -> None:
        self._in_a_row = 0
        self.chain = 1
        self._is_flawless = False

    def _reward_best_move(self) -> None:
        self._in_a_row += 1
        self.chain = 1 + self._in_a_row // _MOVES_A_LINK
        self.earn(5)
        if self._in_a_row % _MOVES_A_POWER_UP == 0:
            power_up = _POWER_UPS[self._power_ups_earned % len(_POWER_UPS)]
            self._power_ups_earned += 1
            self._power_ups[power_up] = min(3, self._power_ups[power_up] + 1)

    def tick(self) -> None:
        if self._frozen_for > 0:
            if self._round:
                self._frozen_for -= self.seconds_per_tick
            return
        pace = 1 if self._round else 0.3
        self._seconds_left = max(0.0, self._seconds_left - self.seconds_per_tick * pace)
        if not self._seconds_left:
            self.lives = 0

    def second_rules_state(self) -> dict[str, Any]:
        self.chain = min(self.chain, LONGEST_CHAIN)
        cards = [card.saved() for card in self._cards]
        state: dict[str, Any] = {"seconds_left": self._seconds_left, "cards": cards, "round": None}
        if self._round:
            card, game = self._round
            state["round"] = {
                "card": card.saved(),
                "journal": game.journal,
                "is_flawless": self._is_flawless,
            }
        return state
