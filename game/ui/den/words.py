"""What the screen says about a game of Fox Den."""

from game.core.text.phrases import Phrase
from game.den.descriptions import describe_choice, describe_roll, describe_task
from game.den.rules import DEN_FACE, FIRST_FREE_ROUND, State
from game.ui.den.table import DenTable
from game.ui.kit.text import tr
from game.ui.widgets.cards import Status


def headline(table: DenTable) -> str:
    state = table.shown
    player = table.players[state.player]
    if state.winner is not None:
        return player.says("wins")
    return player.says("den.headline", round=state.round)


def what_the_round_asks(state: State) -> str:
    return tr.phrase(describe_task(state))


def advice(state: State, better: str, reason: Phrase, with_figures: bool) -> str:
    """A hint or the coach's warning. Their own reasons give percentages, which a child can't read."""
    if with_figures or not state.can_stop:
        return tr.phrase(reason)
    return tr.phrase(describe_choice(state, better))


def what_happens(table: DenTable) -> str:
    """The fox that waits for a hand, or else the turn's latest roll, if there is one."""
    if table.placing:
        return tr("den.place.den" if table.placing == DEN_FACE else "den.place", face=table.placing)
    if table.rolled is None:
        return ""
    return tr.phrase(describe_roll(table.rolled.before, table.rolled.face))


def table_status(table: DenTable) -> Status:
    state, event = table.shown, what_happens(table)
    player = table.players[state.player]
    if state.winner is not None:
        text = what_the_round_asks(state)
    elif table.rolled and (player.level_name or table.rolled.before == state):
        text = event
    elif player.level_name and state.round >= FIRST_FREE_ROUND:
        text = player.says("den.computer")  # Nobody is to be told what to do.
    else:
        text = f"{event} {what_the_round_asks(state)}".lstrip()
    return Status(headline(table), text)
