"""The questions at the table: whether to resign, to call it a draw, or to let a move be taken back."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.refereeing import events
from game.core.refereeing.intents import Request
from game.core.refereeing.snapshots import OpenQuestion, Snapshot, Topic
from game.ui.dialogs.question import Answer, Question
from game.ui.kit.text import tr
from game.ui.shell.scene import Context
from game.ui.widgets.players import Player, players_of


class TableQuestions:
    """It only puts them into words. The referee says who is asked, and what follows from the answer."""

    def __init__(
        self,
        context: Context,
        snapshot: Callable[[], Snapshot],
        send: Callable[[Request], None],
        later: Callable[[Callable[[], None]], None],
    ) -> None:
        """`later` waits for the picture."""
        self._context, self._snapshot, self._send, self._later = context, snapshot, send, later

    def hear(self, event: events.Event) -> None:
        match event:
            case events.Asked(question=question) if question.topic is Topic.REPETITION:
                self._later(partial(self._put, question))
            case events.Asked(question=question):
                self._put(question)
            case events.Declined(seat, topic) if topic is not Topic.REPETITION:
                if not self._snapshot().is_here(seat):
                    self._context.notice.show(
                        self._players[seat].says(f"{topic.value}.declined"), topic.value
                    )

    def ask_to_resign(self, seat: int) -> None:
        title, text = self._players[seat].says("resign.title"), self._players[1 - seat].says("resign.text")
        self._ask(title, text, "fox-guilty", (tr("tool.resign"), partial(self._send, Request.RESIGN)))

    def offer_draw(self, seat: int) -> None:
        other, offer = self._players[1 - seat], partial(self._send, Request.OFFER_DRAW)
        if self._snapshot().is_here(1 - seat):
            offer()  # They are asked, and once is enough.
        else:
            text = tr("draw.ask", name=other.short_name)
            self._ask(tr("draw.title"), text, other.portrait, (tr("draw.offer"), offer))

    @property
    def _players(self) -> Sequence[Player]:
        return players_of(self._snapshot().seats)

    def _put(self, question: OpenQuestion) -> None:
        snapshot = self._snapshot()
        seat = snapshot.seat_for(Request.AGREE)
        if seat is None or snapshot.pending.question != question:  # Somebody may have moved meanwhile.
            return
        agree, decline = partial(self._send, Request.AGREE), partial(self._send, Request.DECLINE)
        if question.topic is Topic.REPETITION:
            yes = tr("repeated.draw"), agree
            self._ask(tr("repeated.title"), tr("repeated.text"), "fox-asleep", yes, decline)
            return
        asked, topic = self._players[seat], question.topic.value
        text = tr(f"{topic}.text", name=self._players[question.asker].short_name, other=asked.short_name)
        self._ask(tr(f"{topic}.title"), text, asked.portrait, (tr("draw.yes"), agree), decline)

    def _ask(
        self, title: str, text: str, sprite: str, yes: Answer, decline: Callable[[], None] | None = None
    ) -> None:
        self._context.go.dialog(Question(self._context, title, text, sprite, (tr("resign.no"), decline), yes))
