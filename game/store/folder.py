"""The data folder as a whole: all that a window keeps in it, and what is mended as it opens."""

import os
from contextlib import suppress
from pathlib import Path

from game.core.steps import finished
from game.core.text.phrases import Phrase
from game.paths import has_spare_saves
from game.store import migrate
from game.store.cup import CupFile
from game.store.people import LOOKS, People, Person
from game.store.records import index, record
from game.store.records.library import Library
from game.store.records.record import RecordError
from game.store.records.record_files import is_imported
from game.store.settings import Settings
from game.store.writer import Writer


def needs_preparing(home: Path) -> bool:
    return migrate.is_due(home) or has_spare_saves(home)


class Contents:
    """Settings, people and the cup, with damage mended. With no writer, it is mended only in memory."""

    def __init__(self, home: Path, writer: Writer | None = None) -> None:
        self.home = home
        self.settings = Settings.load(home, writer)
        self.people = People(home, writer)
        self.cup_file = CupFile(home, writer)
        self.notices = [self.cup_file.notice] if self.cup_file.notice else []  # Each is to be said once.
        if self.settings.aside:
            self.notices.append(Phrase("notice.settings-damaged", {"copy": self.settings.aside.name}))
            self.settings.save()
        for person in self.people.everybody:
            own = self.people.progress_of(person).own
            if person.aside or person.is_missing:
                self._rebuild(person)
                self._tell("notice.person-damaged", person)
            if own.aside:
                own.credited.clear()  # So every game is credited again.
                own.save()
                self._tell("notice.progress-damaged", person)
        if not self.people.everybody:
            self.people.add()

    def _tell(self, key: str, person: Person) -> None:
        self.notices.append(Phrase(key, {"name": person.name}) if person.name else Phrase(f"{key}.unnamed"))

    def _rebuild(self, person: Person) -> None:
        """What their file no longer says is taken from the last seat that they sat in."""
        seats = [seat for table in self.settings.seats.values() for seat in table]
        entries = finished(index.entries(self.home))
        if games := [game for game in entries if person.id in game.people and not is_imported(game.name)]:
            person.joined = person.joined or round(games[0].age[0] * 1000)
            with suppress(RecordError):
                seats += record.load(games[-1].path(self.home)).seats
        for seat in [seat for seat in seats if seat.person == person.id][-1:]:
            for key in LOOKS:
                if not person.holds(key):
                    setattr(person, key, getattr(seat, key))
        person.save()


class Store(Contents):
    """A data folder that is open for writing. Only one may be at a time."""

    def __init__(self, home: Path) -> None:
        finished(migrate.upgrade(home))
        self.writer = Writer(home)
        if not os.path.lexists(home / migrate.MARK):
            self.writer.put(home / migrate.MARK, migrate.MARK_CONTENT)
        super().__init__(home, self.writer)
        self.library = Library(home, self.writer)
