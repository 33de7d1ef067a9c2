"""The referee's events in words, as far as they are the same in every game."""

from collections.abc import Sequence

from game.core.refereeing import events
from game.core.refereeing.snapshots import Topic
from game.core.text.phrases import Phrase, Subject, about


def describe_event(event: events.Event, subjects: Sequence[Subject]) -> list[Phrase]:
    """`subjects` has one for each seat. A move is worded by its game's own `describe_played`."""
    match event:
        case events.Rolling():
            return [Phrase("event.rolling")]
        case events.RealRollAwaited():
            return [about("event.real-roll", subjects[event.seat])]
        case events.Reset():
            return [Phrase("event.reset", {"count": event.moves_made})]
        case events.Reseated():
            return [about("event.reseated", subjects[event.seat])]
        case events.Hinted():
            return [event.hint.reason] if event.hint.reason else []
        case events.Cautioned():
            return [Phrase("coach.title"), event.caution.reason or Phrase("coach.better-move")]
        case events.Refused():
            return [event.reason]
        case events.Asked() if event.question.topic is Topic.REPETITION:
            return [Phrase("repeated.text")]
        case events.Asked():
            return [about(f"event.asked.{event.question.topic.value}", subjects[event.question.asker])]
        case events.Declined():
            return [about("event.declined", subjects[event.seat])]
        case events.Ended():
            return [Phrase("result.draw") if event.winner is None else about("wins", subjects[event.winner])]
    raise ValueError(f"no words for {event!r}")
