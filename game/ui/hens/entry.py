"""A move while it is being entered. This is handed the legal moves, and knows no rules."""

from collections.abc import Iterable

from game.hens.moves import Kind, Move

Path = tuple[int, ...]


class MoveEntry:
    def __init__(self, moves: Iterable[Move]) -> None:
        moves = list(moves)
        self._travels = {move.path: move for move in moves if len(move.path) > 1}
        self.kidnaps = {move.origin: move for move in moves if move.kind is Kind.KIDNAP}
        self.returns = {move.origin: move for move in moves if move.kind is Kind.RETURN}
        self.path: Path = ()  # The chosen piece's circle, then each hop so far.

    @property
    def piece(self) -> int | None:
        """Where the chosen piece stands now."""
        return self.path[-1] if self.path else None

    @property
    def in_chain(self) -> bool:
        return len(self.path) > 1

    @property
    def move(self) -> Move | None:
        """The legal move that ends here, if there is one."""
        return self._travels.get(self.path)

    def targets(self) -> set[int]:
        """Where the chosen piece can go with its next step or hop."""
        return {path[len(self.path)] for path in self._onward()}

    def ways_to(self, circle: int) -> set[Path]:
        """The hop that leads to a circle, or else every longer chain that does."""
        if circle in self.targets():
            return {(*self.path, circle)}
        return {
            path[: index + 1]
            for path in self._onward()
            for index in range(len(self.path), len(path))
            if path[index] == circle
        }

    def _onward(self) -> list[Path]:
        done = len(self.path)
        return [path for path in self._travels if done and len(path) > done and path[:done] == self.path]
