"""Whatever a household does, and whatever its disk does, it holds what a simple model says."""

import errno
import random
import shutil
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import count

from game.core.steps import finished
from game.errors import GameError
from game.store import files, moving
from game.store.folder import Store
from tests.household import STAGES, called, catch_up, duel, named, play, printed, stage_game

SHORT_STAGES = (STAGES[0], STAGES[2])


class Disk:
    """Every write ends in a rename, so that is where it fills, and where the game is killed."""

    def __init__(self, monkeypatch):
        self.writes_left, replace = None, files._replace

        def guarded(source, target):
            if self.writes_left == 0:
                self.has_refused = True
                raise OSError(errno.ENOSPC, "No space left on device")
            if self.writes_left:
                self.writes_left -= 1
            replace(source, target)

        monkeypatch.setattr(files, "_replace", guarded)
        monkeypatch.setattr(files, "_sync", lambda descriptor: None)

    def stop_after(self, writes):
        self.writes_left, self.has_refused = writes, False


@dataclass
class Model:
    names: list = field(default_factory=lambda: ["Ada"])
    heirs: dict = field(default_factory=dict)
    removed: set = field(default_factory=set)
    games: dict = field(default_factory=dict)  # By id: the names at the table, and the winner's.
    stages: set = field(default_factory=set)  # Each name with a stage that it has won.

    def heir(self, name):
        return self.heir(self.heirs[name]) if name in self.heirs else name

    @property
    def present(self):
        return [name for name in self.names if name not in self.heirs and name not in self.removed]

    def rows(self):
        played = Counter(heir for names, _ in self.games.values() for heir in {*map(self.heir, names)})
        won = Counter(self.heir(winner) for _, winner in self.games.values())
        stages = Counter(heir for heir, _ in {(self.heir(name), stage) for name, stage in self.stages})
        return {name: (played[name], won[name], 3 * stages[name]) for name in self.present}


def rows_of(home):
    return {row["name"]: (row["games"], row["wins"], row["stars"]) for row in printed(home)}


class Life:
    """Each deed changes the model, and returns what does the same to a store."""

    def __init__(self, rng, scratch):
        self.rng, self.scratch, self.model, self.numbers = rng, scratch, Model(), count()

    def add_person(self):
        self.model.names.append(name := f"Kim {next(self.numbers)}")

        def add(store):
            if name not in [person.name for person in store.people.everybody]:
                unnamed = [person for person in store.people.present[1:] if not person.name]
                store.people.remember(replace((unnamed or [store.people.add()])[0].seat(), name=name))

        return add

    def win_stage(self):
        name, stage = self.rng.choice(self.model.names), self.rng.choice(SHORT_STAGES)
        self.model.stages.add((name, stage.id))
        return self._game((name,), lambda person: stage_game(person, stage))

    def win_duel(self):
        if len(self.model.names) > 1:
            names = self.rng.sample(self.model.names, 2)
            return self._game(names, lambda one, other: duel(one.seat(), other.seat(), 1))
        return None

    def merge(self):
        if len(self.model.present) > 1:
            name, heir = self.rng.sample(self.model.present, 2)
            self.model.heirs[name] = heir
            return lambda store: store.people.merge(called(store, name), called(store, heir))
        return None

    def remove(self):
        if len(self.model.present) > 1:
            self.model.removed.add(name := self.rng.choice(self.model.present))
            return lambda store: store.people.remove(called(store, name))
        return None

    def bring_back(self):
        name = self.rng.choice(self.model.names)
        self.model.heirs.pop(name, None)
        self.model.removed.discard(name)
        return lambda store: store.people.bring_back(called(store, name))

    def delete(self):
        if self.model.games:
            del self.model.games[game := self.rng.choice(list(self.model.games))]
            return lambda store: [
                store.library.delete(store.library.name_of(match)) for match in store.library.with_id(game)
            ]
        return None

    def import_a_neighbours_game(self):
        neighbours, _ = self._neighbours()
        return lambda store: store.library.import_file(next(neighbours.home.glob("games/*")))

    def let_neighbours_move_in(self):
        neighbours, name = self._neighbours()
        path = finished(moving.save_household(neighbours, neighbours.home / "exports"))
        self.model.names.append(name)
        self.model.stages.add((name, STAGES[0].id))
        self.model.games[neighbours.library.open(next(neighbours.home.glob("games/*")).name).id] = (
            (name,),
            name,
        )
        return lambda store: finished(moving.add_household(store, path))

    def _game(self, names, make):
        self.model.games[game := f"{next(self.numbers):016x}"] = names, names[0]

        def played(store):
            match = make(*(called(store, name) for name in names))
            match.id = game
            play(store, match)

        return played

    def _neighbours(self):
        store = Store(self.scratch / (name := f"Kim {next(self.numbers)}"))
        play(store, stage_game(named(store, name)))
        store.writer.close()
        return store, name


DEEDS = [name for name in vars(Life) if not name.startswith("_")]


def launched(home):
    store = Store(home)
    catch_up(store)
    assert store.writer.flush() and store.notices == []
    return store


def attempt(act, store):
    """Deleting and moving in say so at once when the disk refuses. The rest is saved in the background."""
    try:
        act(store)
    except GameError:
        return False
    finally:
        store.writer.flush()
    return True


def test_the_household_follows_the_model_through_full_disks_and_kills(tmp_path, monkeypatch, effort):
    disk, faults = Disk(monkeypatch), Counter()
    for seed in range(effort):
        live(random.Random(seed), disk, tmp_path / str(seed), faults)
    assert faults["killed"] > 20 and faults["full"] > 3


def live(rng, disk, scratch, faults):
    life, store = Life(rng, scratch), launched(home := scratch / "home")
    store.people.remember(replace(store.people.first.seat(), name="Ada"))
    store.writer.flush()
    for deed in ["add_person", *rng.sample(2 * DEEDS, 2 * len(DEEDS))]:
        before = life.model.rows()
        if not (act := getattr(life, deed)()):
            continue
        after = life.model.rows()
        for writes in count():  # It is killed before each of its writes in turn.
            copy = shutil.copytree(home, scratch / f"copy {next(life.numbers)}")
            if not is_killed(disk, copy, writes, act, deed, before, after):
                break
            faults["killed"] += 1
        disk.stop_after(rng.randrange(3))
        is_done = attempt(act, store)
        assert store.writer.unsaved() or not is_done or not disk.has_refused
        faults["full"] += disk.has_refused
        disk.stop_after(None)
        assert (is_done or attempt(act, store)) and store.writer.flush()
        assert rows_of(home) == after, deed
        if rng.random() < 0.3:
            store.writer.close()
            store = launched(home)
    store.writer.close()


def is_killed(disk, home, writes, act, deed, before, after):
    """False once the deed needs no more writes than that."""
    store = launched(home)
    disk.stop_after(writes)
    attempt(act, store)
    store.writer.close()
    was_killed = disk.has_refused
    disk.stop_after(None)
    store = launched(home)
    rows = {name: row for name, row in rows_of(home).items() if name}  # A new person has no name at first.
    # A household moves in file by file. Every other deed has happened wholly, or not at all.
    assert rows.items() >= before.items() if deed == "let_neighbours_move_in" else rows in (before, after)
    assert attempt(act, store) and store.writer.close()
    assert rows_of(home) == after, (deed, writes)
    shutil.rmtree(home)
    return was_killed
