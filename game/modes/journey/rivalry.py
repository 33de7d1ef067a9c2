"""How a duel's rival takes the course of the game: a word when the lead changes, and a face that stays."""

from game.core.match import AnyMatch
from game.core.refereeing.events import Event, Moved, Reset
from game.core.teaching.story import Mood
from game.games import GAMES
from game.modes.journey.aims import still_to_do
from game.modes.journey.stages import Stage
from game.modes.remarks import Remark, Remarks

_CLEAR_LEAD = 0.25  # Of the way to the goal.
# By whether the rival led before, if anybody did, and whether they lead now. Texts are `rival.LEVEL.TOPIC`.
_TURNS = {
    (None, True): ("ahead", Mood.GRIN),
    (None, False): ("behind", Mood.FRET),
    (False, True): ("comeback", Mood.CHEER),
    (True, False): ("overtaken", Mood.SHOCKED),
}


def parting_word(stage: Stage, match: AnyMatch) -> Remark | None:
    """After a game that leaves the duel open."""
    level, has_won = stage.region.host, match.winner == stage.seat
    if not stage.is_duel or match.winner is None or (has_won and not stage.is_opener):
        return None
    return Remark(1 - stage.seat, level, f"rival.{level}.{'lost-first' if has_won else 'won'}")


class Rivalry:
    """A listener. Like `Remarks`, it is to hear each event once the table has shown it."""

    def __init__(self, stage: Stage, match: AnyMatch, remarks: Remarks) -> None:
        self._match, self._remarks = match, remarks
        self._level, self._person, self._rival = stage.region.host, stage.seat, 1 - stage.seat
        self._leads: bool | None = None
        self._said: set[str] = set()

    def hear(self, event: Event) -> None:
        if isinstance(event, Reset):
            self._remarks.resting.clear()
        elif isinstance(event, Moved):
            self._follow(GAMES[self._match.game].step_of(event.before, event.move).after)

    def _follow(self, state: object) -> None:
        lead = self._share_left(self._person, state) - self._share_left(self._rival, state)
        if abs(lead) < _CLEAR_LEAD:
            self._remarks.resting.clear()
            return
        leads = lead > 0
        self._remarks.resting[self._rival] = Mood.GRIN if leads else Mood.FRET
        if leads != self._leads:
            (topic, mood), self._leads = _TURNS[self._leads, leads], leads
            if topic not in self._said:
                self._said.add(topic)
                self._remarks.say(Remark(self._rival, self._level, f"rival.{self._level}.{topic}"), mood)

    def _share_left(self, seat: int, state: object) -> float:
        match = self._match
        return still_to_do(match, seat, state) / max(1, still_to_do(match, seat, match.states[0]))
