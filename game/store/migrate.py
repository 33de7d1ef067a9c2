"""All that knows how releases 1 and 2 kept their data. It brings such a folder up to date, once.

First comes a backup, and then a plan with the new ids. Each later step is one atomic write that can be
repeated, so this may be killed at any instant and goes on at the next launch.
"""

import hashlib
import os
import secrets
import shutil
from collections.abc import Iterator, Sequence, Set
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from game.core.match import AnyMatch
from game.core.record_keys import plain_key
from game.core.seats import PORTRAITS, Seat
from game.core.steps import Steps
from game.errors import GameError, MalformedText
from game.store import backup, codec, files, json_text
from game.store.cup import FILE_NAME as CUP_NAME
from game.store.cup import CupFile
from game.store.people import FIRST_PREFIX, GUEST, LOOKS, PEOPLE_FOLDER, People, Person
from game.store.progress import OwnProgress
from game.store.records import index, recent, record
from game.store.records.record import RecordError
from game.store.records.record_files import GAMES_FOLDER, TRASH_FOLDER, is_imported, records_in, unused_path
from game.store.settings import Settings

MARK = "household.json"  # A folder that has it is up to date.
FORMAT = 1
MARK_CONTENT = json_text.encode({"format": FORMAT})
BACKUP_STEM = "before-version-3"

_PLAN = "upgrade.json"
_FIRST = "first"  # Every household's first person had this id, and the progress.json at the top.
_ONLY_OLD = (_PLAN, "progress.json", f"{PEOPLE_FOLDER}/{_FIRST}")
_FOLDERS = (GAMES_FOLDER, TRASH_FOLDER, PEOPLE_FOLDER)

# Release 1 knew these keys, in this spelling and place, and kept all others beside moves played without them.
_RULES = ("variant", "board", "paths", "hens_diagonal", "safe_henhouse", "kidnap")
_LATER_RULES = ("hens_goal", "foxes_goal", "stocks")
_TOP_KEYS = ("format", "game", "rules", "players", "moves", "start", "ended", "real_dice", "two_games")
_TOP_KEYS_OF_NOTE = (
    "id",
    "stage",
    "score",
    "first_leg",
    "inherited_moves",
    "changed_hands",
    "used_undo",
    "used_hints",
)

# Release 2 did not store a stage's aims with its games.
_STAGE_AIMS = {
    "first-steps": {"hens-lost": 3, "moves": 20},
    "first-roll": {"timid": 1, "mistakes": 1},
    "first-hunt": {"caged": 0, "moves": 15},
    "enough": {"rash": 1, "mistakes": 1},
    "side-by-side": {"chains-suffered": 0, "hens-lost": 1},
    "hop-hop": {"chain": 2, "caged": 0},
    "company": {"rash": 0, "timid": 2},
    "caught-you": {"kidnaps": 1, "hens-lost": 2},
    "pip": {"moves": 25, "hens-lost": 3},
    "penny-drop": {"rash": 0, "timid": 0},
    "caged-friend": {"hens-home": 3, "chain": 2},
    "nearly-home": {"lost-at-home": 0, "hens-lost": 0},
    "picnic": {"rash": 0, "mistakes": 0},
    "narrow-paths": {"caged": 0, "hens-home": 4},
    "bolted-door": {"hens-lost": 3, "moves": 22},
    "super-six": {"mistakes": 1, "rash": 0},
    "cornered": {"moves": 22, "hens-lost": 0},
    "hazel": {"mistakes": 1, "slips": 1},
    "big-yard": {"hens-lost": 2, "moves": 22},
    "from-behind": {"timid": 0, "slips": 1},
    "no-cage": {"chain": 2, "hens-home": 3},
    "last-fox": {"mistakes": 1, "slips": 1},
    "short-cuts": {"chains-suffered": 0, "hens-lost": 2},
    "at-the-door": {"raids": 1, "hens-home": 7},
    "full-table": {"timid": 0, "mistakes": 0},
    "old-paths": {"hens-lost": 2, "moves": 20},
    "bramble": {"moves": 25, "hens-home": 3},
    "sprint": {"mistakes": 0, "slips": 0},
    "thin-ice": {"hens-lost": 1, "moves": 24},
    "avalanche": {"rash": 0, "mistakes": 0},
    "stampede": {"chain": 2, "hens-home": 4},
    "lodger": {"lost-at-home": 0, "hens-lost": 2},
    "summit-party": {"timid": 0, "mistakes": 0},
    "last-flock": {"lost-at-home": 0, "moves": 9},
    "long-climb": {"mistakes": 0, "slips": 1},
    "vesper": {"moves": 30, "hens-lost": 4},
}
# There a region did not wait for a duel. It took these stars, and one in all but one stage of each before.
_STARS_TO_ENTER = {"woods": 12, "river": 26, "mountain": 42}
_STAGES_A_REGION = 9


class _Record(NamedTuple):
    path: Path
    content: bytes  # Up to date, but for its people.
    seats: tuple[Seat, ...]
    time: datetime
    fingerprint: record.Fingerprint
    shelf: str | None  # For Continue.
    is_of_release_1: bool

    @property
    def is_own(self) -> bool:
        return not is_imported(self.path.name)

    @property
    def is_deleted(self) -> bool:
        return self.path.parent.name == TRASH_FOLDER


def is_due(home: Path) -> bool:
    """Also when an old folder has been copied over a new one."""

    def holds(*names: str) -> bool:
        return any(os.path.lexists(home / name) for name in names)

    return holds(*_ONLY_OLD) or (not holds(MARK) and holds(*_FOLDERS, "settings.json", CUP_NAME))


def upgrade(home: Path, backs_up: bool = True) -> Steps[None]:
    """Does nothing to a folder that is up to date. Raises a `GameError` if the disk refuses."""
    if not is_due(home):
        return
    try:
        yield from _upgrade(home, backs_up)
    except OSError as error:
        template = "the saved games in {path} have to be updated, and the disk refused ({reason})"
        reason = " ".join(filter(None, [error.strerror, Path(error.filename or "").name]))
        raise files.StorageError("upgrade-refused", template, path=home, reason=reason or error) from None


def require_known_format(home: Path) -> None:
    if (version := _object_in(home / MARK).get("format")) != FORMAT:
        if type(version) is int:
            raise MalformedText("newer-format", "format {format} needs a newer Fox Games", format=version)
        raise GameError("no-household", "it holds no household of Fox Games")


def is_blank(progress: OwnProgress) -> bool:
    """Whether nothing has happened to it, but that lessons were offered."""
    return (
        replace(progress, seen={key for key in progress.seen if not key.startswith("offered.")})
        == OwnProgress()
    )


def _upgrade(home: Path, backs_up: bool) -> Steps[None]:
    paths = [Path(file) for name in _FOLDERS[:2] for file in records_in(home / name) if file.is_file()]
    count, ids = len(paths), _object_in(home / _PLAN)
    whole = 12 * count  # For each record, in shares of the time: backup 1, reading 7, writing 3, the index 1.
    if backs_up and not ids:
        for done, _ in backup.pack(unused_path(home, BACKUP_STEM, ".zip"), _all_files(home), count):
            yield min(done, count), whole
    records = []
    for done, path in enumerate(paths):
        with suppress(GameError):  # A bad file stays as it is, and My games says what is wrong with it.
            records.append(_read(path))
        yield count + 7 * done, whole
    records.sort(key=lambda each: (each.time.timestamp(), each.path.name))
    if not ids:
        ids = _new_ids(home, records)
        _write(home, home / _PLAN, ids)
    _move_people(home, ids)
    _make_people_of_names(home, records, ids)
    _mark_as_credited(home, records, ids)
    people = People(home)
    for done, each in enumerate(records):
        _rewrite(home, each, people, ids)
        yield 8 * count + 3 * done, whole
    for done, _ in index.entries(home):  # Or else My games would have to wait for it.
        yield 11 * count + done, whole
    _list_unfinished(home, records, ids)
    _rewrite_settings(home, ids)
    for path in (home / CUP_NAME, home / files.CACHE / CUP_NAME):
        _rewrite_cup(home, path, ids)
    files.write_atomically(home, home / MARK, MARK_CONTENT)
    (home / _PLAN).unlink()


def _all_files(home: Path) -> Iterator[tuple[str, Path]]:
    for path in [*home.glob("*.json"), *(path for name in _FOLDERS for path in (home / name).rglob("*"))]:
        if path.is_file() and files.CACHE not in path.relative_to(home).parts:
            yield path.relative_to(home).as_posix(), path


def _read(path: Path) -> _Record:
    match = _as_it_was_read(files.read_limited(path), path.name)
    stored_id, match.id = match.id, None
    is_of_release_1 = stored_id in (None, record.fingerprint(match).id)  # It stored no ids.
    match.id, match.stage_aims = stored_id, match.stage_aims or _STAGE_AIMS.get(match.stage or "", {})
    record.completed(match, path)
    assert match.played_at
    shelf = None if match.is_over else " ".join(filter(None, [match.game, match.stage]))
    fingerprint = record.fingerprint(match)
    return _Record(
        path, record.to_bytes(match), match.seats, match.played_at, fingerprint, shelf, is_of_release_1
    )


def _as_it_was_read(content: bytes, name: str) -> AnyMatch:
    """Release 2 told by a record's layout and by its moves whether release 1 had ignored a key."""
    data = json_text.parse(content)
    if not isinstance(data, dict) or data.get("format") != 1:
        return record.from_bytes(content, name)
    was_saved_by_game = json_text.encode(data).splitlines() == content.splitlines()
    try:
        return record.from_bytes(_ignoring(data, _LATER_RULES) if was_saved_by_game else content, name)
    except RecordError as error:
        moves_misfit = (
            "number" in error.details or getattr(error.details["cause"], "code", "") == "ended-twice"
        )
        if not (was_saved_by_game or moves_misfit):
            raise
    return record.from_bytes(_ignoring(data, (*_LATER_RULES, *_RULES, *_TOP_KEYS, *_TOP_KEYS_OF_NOTE)), name)


def _ignoring(data: dict[str, Any], keys: Sequence[str]) -> bytes:
    """Those keys move into `ignored_keys`, unless release 1 would have known them where they stand."""
    plain, ignored = set(map(plain_key, keys)), {}

    def kept(section: dict[str, Any], known: Sequence[str], prefix: str) -> dict[str, Any]:
        unknown = {key for key in section if plain_key(key) in plain and key not in known}
        ignored.update({prefix + key: value for key, value in section.items() if key in unknown})
        return {key: value for key, value in section.items() if key not in unknown}

    data = kept(data, (*_TOP_KEYS, *_TOP_KEYS_OF_NOTE), "")
    if isinstance(data.get("rules"), dict):
        data["rules"] = kept(data["rules"], _RULES, "rules.")
    return json_text.encode(data | {"ignored_keys": ignored} if ignored else data)


def _id_of_name(name: str) -> str:
    """As release 2 made it for a name of release 1, in every household alike."""
    return hashlib.sha256(name.casefold().encode()).hexdigest()[:12]


def _new_ids(home: Path, records: Sequence[_Record]) -> dict[str, str]:
    """For the ids that other households have too. Two copies of one folder get the same new ones."""
    people, tables = People(home).everybody, Settings.load(home).seats.values()
    names = {seat.name for seats in (*tables, *(each.seats for each in records)) for seat in seats}
    names |= {person.name for person in people}
    origin = next((each.fingerprint.id for each in records if each.is_own), "")
    if not origin:  # With no game, whatever else there is must tell the folder from others.
        progress = OwnProgress.load(home)
        origin = "".join(f"{person.id} {person.name}" for person in people if person.name)
        origin += "" if is_blank(progress) else progress.content().decode()
    origin = origin or secrets.token_hex(8)
    ids = {old: _id_of_name(f"{origin} {old}") for old in [_FIRST, *map(_id_of_name, sorted(names - {""}))]}
    return ids | {_FIRST: FIRST_PREFIX + ids[_FIRST]}


def _person_in(seat: Seat, seats: Sequence[Seat], ids: dict[str, str]) -> str:
    """Release 1 stored no ids, so there the name tells, or being alone at the table."""
    if seat.person or not seat.is_person:
        return ids.get(seat.person, seat.person)
    if seat.name:
        return ids.get(_id_of_name(seat.name), GUEST)
    return ids[_FIRST] if sum(other.is_person for other in seats) == 1 else GUEST


def _move_people(home: Path, ids: dict[str, str]) -> None:
    folder = home / PEOPLE_FOLDER
    has_progress = os.path.lexists(home / "progress.json")
    # Release 2 wrote this file only for a change. A folder that has lost its mark has a first person already.
    if not (folder / _FIRST).is_dir() and (has_progress or not any(folder.glob(f"{FIRST_PREFIX}*"))):
        _write(home, folder / _FIRST / "person.json", {"format": 1})
    if has_progress:
        files.move(home / "progress.json", unused_path(folder / _FIRST, "progress"))
    for old, new in ids.items():
        if (folder / old).is_dir():
            shutil.rmtree(folder / old / files.CACHE, ignore_errors=True)
            # If the new folder is there, this one was copied back in, and stays as a part of it.
            (folder / old).rename(
                unused_path(folder / new, old, "") if (folder / new).exists() else folder / new
            )
    for path in folder.glob("*/person.json"):
        if isinstance(heir := (data := _object_in(path)).get("merged_into"), str) and heir in ids:
            _write(home, path, data | {"merged_into": ids[heir]})


def _make_people_of_names(home: Path, records: Sequence[_Record], ids: dict[str, str]) -> None:
    """A name that stands only in the trash becomes somebody who is removed."""
    people = People(home).everybody
    named = [(seat, False) for seats in Settings.load(home).seats.values() for seat in seats]
    for is_deleted in (False, True):
        seats = [
            seat for each in records if each.is_own and each.is_deleted == is_deleted for seat in each.seats
        ]
        latest = {seat.name.casefold(): seat for seat in seats if seat.is_person and not seat.person}
        named += [
            (Seat(seat.name, seat.kind, seat.colour, seat.portrait), is_deleted) for seat in latest.values()
        ]
    for seat, is_deleted in named:
        new_id = _person_in(seat, (), ids) if seat.is_person and seat.name and not seat.person else GUEST
        if new_id != GUEST and all(person.id != new_id for person in people):
            person = Person.load(home / PEOPLE_FOLDER / new_id)
            for key in LOOKS:
                setattr(person, key, getattr(seat, key))
            # Release 1 dealt faces by seat, so many shared one.
            taken = [other.portrait for other in people if not other.removed and not other.merged_into]
            person.portrait = min((seat.portrait, *PORTRAITS), key=taken.count)
            person.id, person.removed, person.joined = (
                new_id,
                is_deleted,
                max(each.joined for each in people) + 1,
            )
            files.write_atomically(home, person.path, person.content())
            people.append(person)


def _mark_as_credited(home: Path, records: Sequence[_Record], ids: dict[str, str]) -> None:
    """Where the progress is lost, release 2's games are credited again. Release 1's never earned anything."""
    people, cup = People(home), CupFile(home).cup
    seated = [
        (each, [_person_in(seat, each.seats, ids) for seat in each.seats]) for each in records if each.is_own
    ]
    for person in people.everybody:
        own = people.progress_of(person).own
        if not own.aside and not own.holds("credited"):
            games = [each for each, there in seated if person.id in there]
            own.credited = {
                each.fingerprint.key for each in games if each.is_of_release_1 or not own.is_missing
            }
            if cup and cup.is_closed and not own.is_missing:
                own.credited.add(cup.key)
            own.regions = _regions_open_with(people.progress_of(person).stars)
            if own.credited or not own.is_missing:
                files.write_atomically(home, own.path, own.content())


def _regions_open_with(stars: Set[str]) -> set[str]:
    passed = [any(star.startswith(f"{stage}.") for star in stars) for stage in _STAGE_AIMS]
    regions = set()
    for row, (region, price) in enumerate(_STARS_TO_ENTER.items()):
        before = passed[row * _STAGES_A_REGION :][:_STAGES_A_REGION]
        if before.count(False) > 1 or len(stars) < price:
            break
        regions.add(region)
    return regions


def _rewrite(home: Path, old: _Record, people: People, ids: dict[str, str]) -> None:
    data = json_text.parse(old.content)
    for place, seat in enumerate(old.seats):
        if seat.is_person and old.is_own:
            new = replace(seat, person=_person_in(seat, old.seats, ids))
            if not seat.person and (person := people.find(new.person)):  # Release 1 dealt faces by seat.
                new = replace(new, portrait=person.portrait, hat=person.hat)
            known = codec.seat_to_json(place, seat)
            unknown = {key: value for key, value in data["players"][place].items() if key not in known}
            data["players"][place] = unknown | codec.seat_to_json(place, new)
    if len(content := json_text.encode(data)) <= files.MOST_BYTES and content != files.read_limited(old.path):
        files.write_atomically(home, old.path, content)


def _list_unfinished(home: Path, records: Sequence[_Record], ids: dict[str, str]) -> None:
    """Continue's games keep their order. Stages that the old list had dropped join them."""
    listed = recent.read(home)
    shelves = {}
    for each in reversed(records):
        is_stage = " " in (each.shelf or "")
        if each.shelf and (listed is None or each.path.name in listed or is_stage):
            people = [_person_in(seat, each.seats, ids) for seat in each.seats if seat.is_person and is_stage]
            if not each.is_deleted or each.path.name not in shelves:
                shelves[each.path.name] = " ".join([each.shelf, *people])
    recent.write(home, {name: shelves[name] for name in [*(listed or ()), *shelves] if name in shelves})


def _rewrite_settings(home: Path, ids: dict[str, str]) -> None:
    """A file that needs a repair is left to the game, which says so."""
    settings = Settings.load(home)
    if settings.is_missing or not (data := _object_in(settings.path)):
        return
    spelt = {plain_key(key): key for key in data}
    if "henscomputerseats" in spelt and "matchedopponent" not in spelt:
        data["matched_opponent"] = False  # An opponent that was chosen in release 1 stays.
    if settings.person in ids:
        data["person"] = ids[settings.person]
    for (game, mode), seats in settings.seats.items():
        listed = data.get(spelt.get(f"{game}{mode}seats", ""))
        players = [each for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []
        for seat, player in zip(seats, players, strict=False):
            if seat.is_person and (seat.name or seat.person):
                player["person"] = _person_in(seat, seats, ids)
    _write(home, settings.path, data)


def _rewrite_cup(home: Path, path: Path, ids: dict[str, str]) -> None:
    data = _object_in(path)
    with suppress(LookupError, TypeError):  # There is none, or a damaged one, of which the game will tell.
        for entrant in data["entrants"]:
            entrant["seat"]["person"] = ids.get(entrant["seat"]["person"], entrant["seat"]["person"])
        _write(home, path, data)


def _object_in(path: Path) -> dict[str, Any]:
    """Empty for a file that is missing or damaged."""
    with suppress(FileNotFoundError, GameError):
        if isinstance(data := json_text.parse(files.read_limited(path)), dict):
            return data
    return {}


def _write(home: Path, path: Path, data: dict[str, Any]) -> None:
    files.write_atomically(home, path, json_text.encode(data))
