"""The position that is being set up, with every earlier one. It outlasts the editor, so none is lost."""

from dataclasses import replace

from game.hens.board import Rules
from game.hens.positions import start
from game.hens.rules import State


class DraftHistory:
    def __init__(self, rules: Rules) -> None:
        self.draft = start(rules)
        self._followed = rules
        self._earlier: list[State] = []
        self._undone: list[State] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def change(self, draft: State) -> None:
        if draft != self.draft:
            self._earlier.append(self.draft)
            self._undone.clear()
            self.draft = draft

    def undo(self) -> None:
        if self._earlier:
            self._undone.append(self.draft)
            self.draft = self._earlier.pop()

    def redo(self) -> None:
        if self._undone:
            self._earlier.append(self.draft)
            self.draft = self._undone.pop()

    def follow(self, rules: Rules) -> None:
        """Takes on rules that were chosen elsewhere. On another board it starts afresh."""
        if rules == self._followed:
            return
        self._followed = rules
        if rules.board == self.draft.rules.board:
            self.change(replace(self.draft, rules=rules))
        else:
            self.change(start(rules))
