"""Ways to play a cup with no window. As a program it plays until it is killed."""

import sys
from dataclasses import replace
from pathlib import Path
from random import Random

from game.core.seats import HUMAN, plain_seat
from game.games import GAMES
from game.modes.cup.run import CupRun, play_unwatched
from game.modes.cup.schedule import needs_people, next_fixture
from game.store.folder import Store
from game.store.people import GUEST

NAMES = ("Ada", "Ben", "Cleo", "Dev")
FAMILY = [replace(plain_seat(index, HUMAN, name), person=GUEST) for index, name in enumerate(NAMES)]
FAMILY.append(plain_seat(4, "easy"))
ROUNDS = ("den", "hens", "den")


def staying(cup):
    return [(number, cup.entrants[number].seat) for number in cup.present]


def start(cup_run, library):
    (match,) = cup_run.start(lambda cup, players: [entrant.seat for entrant in cup.entrants])
    return library.keep(match)


def play_next(cup_run, library):
    cup_run.recover()
    fixture = next_fixture(cup_run.cup)
    if not needs_people(cup_run.cup, fixture.players):
        cup_run.note_unwatched(play_unwatched(cup_run.cup, fixture))
        return
    match, rng = start(cup_run, library), Random(1)
    while not match.is_over:
        match.make(GAMES[match.game].choose(match.state, FAMILY[-1], rng))
    cup_run.note(match)


if __name__ == "__main__":
    store = Store(Path(sys.argv[1]))
    cup_run, library = CupRun(store), store.library
    while True:
        play_next(cup_run, library)
        library.flush()
        print("played", flush=True)
