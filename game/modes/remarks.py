"""How the players take each move: the face that each one makes, and now and then a character's remark."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from game.core.match import AnyMatch
from game.core.refereeing.events import Ended, Event, Moved, Reset
from game.core.seats import Seat
from game.core.spec import GameSpec
from game.core.teaching.story import Moment, Mood, Reaction

LINES_PER_TOPIC = 3
REMARK_SECONDS = 3.4
_MOOD_SECONDS = 1.8
# From the start of one remark to the next. Small talk waits longer, so that big moments find room.
_BIG_GAP_SECONDS = 7
_SMALL_GAP_SECONDS = 15

_NEARLY_OVER = Moment(Reaction(Mood.GRIN, "nearly-winning"), Reaction(Mood.FRET, "nearly-losing"), True)


@dataclass(frozen=True)
class Remark:
    seat: int
    level: str
    key: str  # In assets/lang.


def _choices(seats: Sequence[Seat], reactions: dict[int, Reaction]) -> list[Remark]:
    """All that the characters among these seats could say. People speak for themselves."""
    return [
        Remark(seat, seats[seat].kind, f"remark.{seats[seat].kind}.{reaction.topic}.{number + 1}")
        for seat, reaction in reactions.items()
        if reaction.topic and not seats[seat].is_person
        for number in range(LINES_PER_TOPIC)
    ]


def final_reaction(seat: int, winner: int | None) -> Reaction:
    if winner is None:
        return Reaction(Mood.WAVE, "drew")
    return Reaction(Mood.CHEER, "won") if seat == winner else Reaction(Mood.CONGRATULATE, "lost")


def last_word(seats: Sequence[Seat], winner: int | None, rng: Random) -> Remark | None:
    """The winner's, if that is a character, or else a rival's."""
    speakers = range(len(seats)) if winner is None or seats[winner].is_person else [winner]
    choices = _choices(seats, {seat: final_reaction(seat, winner) for seat in speakers})
    return rng.choice(choices) if choices else None


class Remarks:
    """A listener. Hand it each event once the table has shown it, so that no face gives a roll away."""

    def __init__(self, spec: GameSpec, match: AnyMatch, rng: Random) -> None:
        self._spec, self._story, self._match = spec, spec.story, match
        self._rng = rng
        self.resting: dict[int, Mood] = {}  # By seat: a face to come back to, in place of a calm one.
        self._clock = 0.0
        self._moods: dict[int, tuple[Mood, float]] = {}  # By seat, with the time at which each wears off.
        self._latest: Remark | None = None
        self._about: int | None = None  # The seat whose moment the latest remark is about.
        self._spoke_at = -float(_SMALL_GAP_SECONDS)
        self._said: set[str] = set()
        self._were_close: set[int] = set()
        self._seat_to_act = match.seat_to_act  # As far as the table has shown the game.

    @property
    def remark(self) -> Remark | None:
        """What is being said now."""
        return self._latest if self._clock - self._spoke_at < REMARK_SECONDS else None

    def mood_of(self, seat: int) -> Mood:
        mood, until = self._moods.get(seat, (Mood.CALM, 0))
        if self._clock < until:
            return mood
        is_thinking = seat == self._seat_to_act and not self._match.seats[seat].is_person
        return Mood.PONDER if is_thinking else self.resting.get(seat, Mood.CALM)

    def update(self, seconds: float) -> None:
        self._clock += seconds

    def greet(self) -> None:
        everyone = range(len(self._match.seats))
        for seat in everyone:
            self._show(seat, Mood.WAVE)
        self._speak(dict.fromkeys(everyone, Reaction(Mood.WAVE, self._story.greeting)))

    def say(self, remark: Remark, mood: Mood, about: int | None = None) -> None:
        """At once, and in place of what is being said. `about` is the seat whose moment it is."""
        self._latest, self._spoke_at, self._about = remark, self._clock, about
        self._said.add(remark.key)
        self._show(remark.seat, mood, REMARK_SECONDS)

    def hear(self, event: Event) -> None:
        if isinstance(event, Moved):
            self._follow(event)
        elif isinstance(event, Reset | Ended):
            self._moods.clear()
            self._latest, self._seat_to_act = None, self._match.seat_to_act
        if isinstance(event, Ended):
            for seat in range(len(self._match.seats)):
                self._show(seat, final_reaction(seat, event.winner).mood, float("inf"))

    def _follow(self, moved: Moved) -> None:
        step = self._spec.step_of(moved.before, moved.move)
        self._seat_to_act = self._spec.seat_to_act(step.after)
        if moment := self._story.moment(*step):
            self._react(moved.seat, moment)
        leader = self._story.about_to_win(step.after)
        if leader is not None and leader not in self._were_close and self._may_speak(_NEARLY_OVER):
            self._were_close.add(leader)
            self._react(leader, _NEARLY_OVER)

    def _react(self, hero: int, moment: Moment) -> None:
        others = {seat: moment.others for seat in range(len(self._match.seats)) if seat != hero}
        strikes_back = self._about in others and moment.others.mood in (Mood.FRET, Mood.SHOCKED)
        if moment.is_setback or strikes_back:
            self._latest = None  # Praise must not hang over the pick-up or the steal that undoes the feat.
        self._show(hero, moment.own.mood)
        if moment.is_big or len(others) == 1:  # A full table that jumped at every six would never be still.
            for seat in others:
                self._show(seat, moment.others.mood)
        if self._may_speak(moment):
            # A line that says "you" is only ever meant for a person.
            self._speak(others if self._match.seats[hero].is_person else {hero: moment.own}, hero)

    def _may_speak(self, moment: Moment) -> bool:
        return self._clock - self._spoke_at >= (_BIG_GAP_SECONDS if moment.is_big else _SMALL_GAP_SECONDS)

    def _speak(self, reactions: dict[int, Reaction], about: int | None = None) -> None:
        """One of these seats says a line that is new to this game, if any has one left."""
        fresh = [remark for remark in _choices(self._match.seats, reactions) if remark.key not in self._said]
        if fresh:
            remark = self._rng.choice(fresh)
            self.say(remark, reactions[remark.seat].mood, about)

    def _show(self, seat: int, mood: Mood, seconds: float = _MOOD_SECONDS) -> None:
        self._moods[seat] = (mood, self._clock + seconds)
