"""What a person's hand does at the table: it flicks the die, and carries a fox."""

from pygame import Vector2

from game.ui.den.pieces.fox import DenFox
from game.ui.den.table import DenTable
from game.ui.kit.effects import Effects
from game.ui.kit.pointer import Drag, Touch

_REACH = 110


class Hand:
    def __init__(self, effects: Effects, table: DenTable) -> None:
        self._effects, self._table = effects, table
        self._drag: Drag | None = None
        self._fox: DenFox | None = None  # Else the drag is of the die.

    def take(self, point: Vector2, may_roll: bool) -> bool:
        """Returns whether there was something to take hold of."""
        table = self._table
        self._let_go()
        if table.placing and table.layout.camps[table.shown.player].rect.collidepoint(point):
            self._fox = self._waiting_fox
            self._effects.sounds.play("lift")
        elif not (may_roll and table.clearing.die.is_at(point)):
            return False
        self._drag = Drag(point, point)
        return True

    def follow(self, touch: Touch, point: Vector2, may_roll: bool) -> bool:
        """Returns whether the die was thrown."""
        drag, fox, table = self._drag, self._fox, self._table
        if drag is None:
            return False
        if touch is Touch.CANCEL or not (fox is self._waiting_fox if fox else may_roll):
            self._let_go()
            return False
        drag.follow(point)
        if drag.moved and fox:
            table.clearing.lift(fox)
            fox.carry(point)
        elif drag.moved and (pull := point - drag.start):
            table.clearing.die.pull = pull.clamp_magnitude(_REACH)
        if touch is Touch.MOVE:
            return False
        self._drag = self._fox = None
        if fox:
            table.go_on()
        return fox is None

    @property
    def _waiting_fox(self) -> DenFox | None:
        """A new layout has new sprites, so this need not be the fox that was taken."""
        table = self._table
        return table.clearing.stocks[table.shown.player][-1] if table.placing else None

    def _let_go(self) -> None:
        clearing = self._table.clearing
        if self._fox and self._fox is self._waiting_fox:
            clearing.set_down(self._fox)
        self._drag, self._fox, clearing.die.pull = None, None, Vector2()
