"""The one look at a position that hint, coach and review share. So they never contradict each other."""

from game.errors import game_over
from game.hens.ai.analysis import Analysis, Line
from game.hens.ai.deepening import BestMove
from game.hens.ai.proofs import LONGEST_PROOF, Proof
from game.hens.ai.scores import PROVEN, WIN, prospects_of
from game.hens.moves import Move
from game.hens.rules import FOXES, HENS, State
from game.hens.teach.gifts import Plan, careful_moves, plan_of, point_of

NODES = 16_000  # For the best move. Each further move that is looked at gets half as many.
PRICE_OF_A_GIFT = 60  # About 1.5% of a win, which a sacrifice must gain to be advised.

_PROMISING = 0.6  # With lower chances a forced win is rare, and is looked for less hard.
_SHARE_FOR_A_LONG_SHOT = 1 / 6


class Study:
    """`best` is the advice. It wins by force, or is careful, or a sacrifice whose `point` has a name."""

    def __init__(self, state: State, nodes: int = NODES) -> None:
        if state.outcome:
            raise game_over()
        self.state, self.analysis, self._nodes = state, Analysis(state), nodes
        self.wins_in: dict[Move, int] = {}  # For the moves that are proved to win, with that move counted.
        self.loses_in: dict[Move, int] = {}  # Likewise, in moves of the other side.
        self._own_proof = Proof(state.rules, state.side)
        self._rivals_proof = Proof(state.rules, FOXES if state.side == HENS else HENS)
        self._plans: dict[BestMove, Plan] = {}
        self.careful_moves = careful = careful_moves(state)
        prices = {move: -PRICE_OF_A_GIFT for move in state.moves() if move not in careful}
        self.best = self.analysis.best_of([*careful, *prices], nodes, bonuses=prices)
        self.best = self.careful = found = self._quickest_win(self.best)
        self.point: str | None = None
        if found.move in careful:
            return
        self.careful = self.best_of(careful)
        if found.score > min(self.careful.score, PROVEN):
            self.point = point_of(state, self.plan(found), self.plan(self.careful))
        if not self.point and found.score < PROVEN:
            self.best = self.careful

    def best_of(self, moves: list[Move]) -> BestMove:
        return self.analysis.best_of(moves, self._nodes // 2, self.best.depth)

    def capped(self, other: BestMove) -> int:
        """A gift that only the search believes in is not advised, so it scores less than the advice."""
        is_doubted = other.move != self.best.move and other.move not in self.careful_moves
        return min(other.score, self.best.score - PRICE_OF_A_GIFT * is_doubted)

    def plan(self, first: BestMove) -> Plan:
        """In its line nobody overlooks a steal or a kidnap, or gives a hen away for nothing."""
        if first not in self._plans:
            self._plans[first] = plan_of(self.state, first.score, self.analysis.line_of(first, careful_moves))
        return self._plans[first]

    def with_proved_win(self, found: BestMove, effort: float) -> BestMove:
        """The same move, scored as a win if that can be proved. `effort` multiplies the budget."""
        after, budget = self.state.after(found.move), self._budget(found.score, effort)
        moves = self._own_proof.moves_to_win(after, budget, LONGEST_PROOF - 1)
        if moves is None:
            return found
        self.wins_in[found.move] = moves + 1
        return self._decided(found, (found.move, *self._own_proof.line(after)), +1)

    def with_proved_loss(self, found: BestMove, effort: float) -> BestMove:
        after = self.state.after(found.move)
        if after.outcome or prospects_of(-found.score) < _PROMISING:
            return found
        moves = self._rivals_proof.moves_to_win(after, self._budget(-found.score, effort))
        if moves is None:
            return found
        self.loses_in[found.move] = moves
        return self._decided(found, (found.move, *self._rivals_proof.line(after)), -1)

    def _quickest_win(self, found: BestMove) -> BestMove:
        moves = self._own_proof.moves_to_win(self.state, self._budget(found.score, effort=4))
        if moves is None:
            return found
        line = self._own_proof.line(self.state)
        if found.score > WIN - len(line):
            return self.with_proved_win(found, effort=1)
        self.wins_in[line[0]] = moves
        return self._decided(found, line, +1)

    def _budget(self, score: int, effort: float) -> int:
        return int(
            self._nodes * effort * (1 if prospects_of(score) >= _PROMISING else _SHARE_FOR_A_LONG_SHOT)
        )

    def _decided(self, found: BestMove, line: Line, sign: int) -> BestMove:
        decided = BestMove(line[0], sign * (WIN - len(line)), found.depth)
        self._plans[decided] = plan_of(self.state, decided.score, line)
        return decided
