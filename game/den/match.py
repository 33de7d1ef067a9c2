"""A game of Fox Den in progress, with its die."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from typing import Any

from game.core.match import Match, Standing
from game.core.seats import Seat
from game.core.series import rotated
from game.core.text.phrases import Phrase
from game.den.deals import deal, fair_length, halved_deal, length_of, stocks_for
from game.den.deeds import deeds_of
from game.den.rules import (
    FACES,
    FIRST_FREE_ROUND,
    ROLL,
    STOP,
    Effect,
    State,
    parse_move,
    printed_deal,
    start,
)
from game.errors import IllegalMove, game_over


def fair_die(seed: int | None) -> Iterator[int]:
    # The prefix sets the die apart from a computer player that was given the same seed.
    rng = random.SystemRandom() if seed is None else random.Random(f"die {seed}")
    while True:
        yield rng.choice(FACES)


class DenMatch(Match[State, str]):
    """The seed is never stored, so no record tells the rolls to come. A lesson may replace `die`."""

    game = "den"

    def __init__(
        self,
        seats: Sequence[Seat],
        variant: str = "classic",
        *,
        stocks: Sequence[int] | None = None,
        real_dice: bool = False,
        seed: int | None = None,
    ) -> None:
        super().__init__(seats, start(len(seats), variant, stocks))
        self.stocks = self.state.stocks
        self.variant = variant
        self.real_dice = real_dice
        self.die = fair_die(seed)

    def seat_at(self, index: int) -> int:
        return self.states[index].player

    @property
    def is_over(self) -> bool:
        return self.state.winner is not None

    @property
    def winner(self) -> int | None:
        return self.state.winner

    @property
    def ending(self) -> Phrase:
        return Phrase("ending.den")

    @property
    def goals(self) -> dict[str, int]:
        return {"foxes": sum(self.stocks)}

    def standings(self) -> list[Standing]:
        stocks = self.state.stocks
        return [
            Standing(
                1 + sum(other < stock for other in stocks),
                seat,
                Phrase("result.foxes-left", {"count": stock}),
            )
            for seat, stock in sorted(enumerate(stocks), key=lambda pair: pair[1])
        ]

    def longest_run(self, seat: int) -> int:
        return max(
            (
                state.rolls_made + 1
                for state, move in zip(self.states, self.moves, strict=False)
                if state.player == seat
                and move != STOP
                and state.effect_of(int(move)) is not Effect.PICK_UP
                and state.round >= FIRST_FREE_ROUND
            ),
            default=0,
        )

    def deeds(self, seat: int) -> dict[str, int]:
        return {**deeds_of(self.states, self.moves, seat), "run": self.longest_run(seat)}

    def own_keys(self) -> dict[str, Any]:
        dealt = {"stocks": list(self.stocks)} if self.record_format > 1 else {}
        return {"rules": {"variant": self.variant, **dealt}, "real_dice": self.real_dice}

    def in_english(self) -> tuple[str, str]:
        dealt = f", stocks {','.join(map(str, self.stocks))}" if self.record_format > 1 else ""
        return f"Fox Den, {self.variant}{dealt}", ""

    @property
    def record_format(self) -> int:
        return 1 if self.stocks == printed_deal(len(self.seats)) else 2

    @property
    def has_own_rules(self) -> bool:
        players = len(self.seats)
        usual = printed_deal(players), deal(players, fair_length(players), self.variant), halved_deal(players)
        return super().has_own_rules or self.stocks not in usual

    @property
    def choices(self) -> tuple[str, ...]:
        return (ROLL, STOP) if self.state.can_stop else (ROLL,)

    @property
    def real_faces(self) -> tuple[str, ...]:
        return tuple(map(str, FACES)) if self.real_dice else ()

    @property
    def has_choice(self) -> bool:
        return self.state.can_stop

    def is_decision(self, choice: str) -> bool:
        return self.has_choice and choice in (ROLL, STOP)

    def make(self, choice: str) -> bool:
        if choice != ROLL:
            return super().make(choice)
        if not self.real_dice:
            self.roll()
        return not self.real_dice

    def seed_dice(self, seed: int | None) -> None:
        self.die = fair_die(seed)

    def roll(self) -> int:
        """Rolls for the seat to act, plays the face and returns it."""
        if self.is_over:
            raise game_over()
        if self.real_dice:
            raise IllegalMove("real-dice", "this game is played with a real die")
        face = next(self.die)
        self.replay(str(face))
        return face

    def play(self, move: str) -> None:
        """Takes "stop", and with real dice also the face that fell."""
        if parse_move(move) != STOP and not self.real_dice:
            raise IllegalMove("face-chosen", "a face can be entered only in a game with real dice")
        self.replay(move)

    def branch(self, move_index: int, seats: Sequence[Seat] | None = None) -> DenMatch:
        """A new game from `states[move_index]`, with a new die. This game keeps its rolls."""
        branch = DenMatch(seats or self.seats, self.variant, stocks=self.stocks, real_dice=self.real_dice)
        branch._inherit(self, move_index)
        return branch

    def rematch(self) -> DenMatch:
        """A deal stays with the seats. A head start goes round with its player, and so do chosen stocks."""
        seats, stocks = self._seats_of_rematch, self.stocks
        if length := length_of(stocks, [seat.head_start for seat in self.seats], self.variant):
            stocks = stocks_for([seat.head_start for seat in seats], length, self.variant)
        elif self.is_over:
            stocks = rotated(stocks)
        following = DenMatch(seats, self.variant, stocks=stocks, real_dice=self.real_dice)
        following.die = self.die
        return following

    def _apply(self, move: str) -> tuple[str, State]:
        return parse_move(move), self.state.play(move)

    @property
    def allows_undo(self) -> bool:
        """A roll is final, but a real one may have been entered wrongly."""
        return self.real_dice

    def _is_undo_point(self, index: int) -> bool:
        # People enter the computer's rolls too, but no person entered its stop, so that is no undo point.
        return self.moves[index] != STOP or self.seats[self.seat_at(index)].is_person
