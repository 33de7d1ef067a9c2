"""Plays until it is killed, and prints each move once the library says that it is on the disk."""

import random
import sys
import time
from pathlib import Path

from game.core.jobs import JobRunner
from game.den.match import DenMatch
from game.store.records.library import Library
from game.store.writer import Saving
from tests.core import jobs
from tests.samples import hens_match, make_any_move, seats, wait_for

if __name__ == "__main__":
    library, seed = Library(Path(sys.argv[1])), int(sys.argv[2])
    rng = random.Random(seed)
    if seed % 4 == 0:
        search = JobRunner().submit(jobs.think_for_ever)
        wait_for(lambda: search.items)
    while True:
        match = library.keep(DenMatch(seats("human", "easy"), seed=seed) if seed % 2 else hens_match())
        while not match.is_over:
            make_any_move(match, rng)
            while library.saving(match) is not Saving.DONE:
                time.sleep(0.0002)
            print(library.name_of(match), match.moves[-1], flush=True)
