"""What a finished game gives its people: badges, and a stage's stars. Each game is credited once.

That happens as the game ends. One that was missed, as by a kill, is found at the next launch.
"""

from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.core.match import AnyMatch
from game.core.steps import finished
from game.modes.cup.run import honour_winners
from game.modes.journey.badges import BADGES, Badge, badges_in
from game.modes.journey.journey import Journey, StageOutcome
from game.modes.journey.stages import stage_of
from game.store.folder import Contents
from game.store.people import People
from game.store.records import index, record
from game.store.records.record import RecordError
from game.store.records.record_files import is_imported


@dataclass(frozen=True)
class Credit:
    """What one game gives one person. An unfinished game gives nothing, and need not be looked at again."""

    person: str
    game: str  # The key of its fingerprint.
    badges: tuple[str, ...] = ()
    stage: StageOutcome | None = None


def credits_in(match: AnyMatch) -> list[Credit]:
    key, stage, credits = record.fingerprint(match).key, stage_of(match), []
    for place, seat in enumerate(match.seats):
        if seat.is_person and match.is_over:
            badges = tuple(badge.id for badge in badges_in(match, place))
            outcome = StageOutcome.of(stage, match) if stage else None
            credits.append(Credit(seat.person, key, badges, outcome))
        elif seat.is_person:
            credits.append(Credit(seat.person, key))
    return credits


def give(people: People, credits: Iterable[Credit]) -> list[Badge]:
    """To the very person in the seat, even if they are merged or removed. Returns the badges that are new."""
    new, changed = set[str](), {}
    for credit in credits:
        person, heir = people.get(credit.person), people.heir_of(credit.person)
        if person and heir and credit.game not in (progress := people.progress_of(person)).own.credited:
            new |= set(credit.badges) - people.progress_of(heir).badges
            progress.own.badges.update(credit.badges)
            if credit.stage:
                Journey(progress).note(credit.stage)
            progress.own.credited.add(credit.game)
            changed[person.id] = progress
    for progress in changed.values():
        progress.save()
    return [badge for badge in BADGES if badge.id in new]


def credited(people: People) -> dict[str, set[str]]:
    return {person.id: people.progress_of(person).own.credited for person in people.everybody}


def missed(home: Path, given: Mapping[str, Set[str]]) -> list[Credit]:
    """A job: what the records hold beyond what is `credited`, the oldest first. A deleted game counts too."""
    credits = []
    for entry in finished(index.entries(home)):
        is_due = any(person in given and entry.key not in given[person] for person in entry.people)
        if is_due and not is_imported(entry.name):
            with suppress(RecordError):  # My games says what is wrong with it.
                credits += credits_in(record.load(entry.path(home)))
    return credits


def catch_up(contents: Contents, credits: Iterable[Credit]) -> None:
    """With what `missed` has found, and with the last cup."""
    give(contents.people, credits)
    if (cup := contents.cup_file.cup) and cup.is_closed:
        honour_winners(cup, contents.people)
