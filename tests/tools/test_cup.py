from dataclasses import replace
from itertools import permutations

import pytest

from game.core.seats import HUMAN
from game.modes.cup.points import table_of
from game.modes.cup.run import new_cup
from game.store.cup import Fixture
from game.tools.cup import contenders, main
from game.tools.shots.base import seats


@pytest.mark.parametrize("final", [2, None])
def test_the_contenders_are_those_who_win_after_some_last_round(final):
    def cup_after(*results):
        cup = replace(new_cup(0, seats(*[HUMAN] * 4), ["den"] * 3, False), final=final)
        fixtures = (Fixture(index, (0, 1, 2, 3), places=places) for index, places in enumerate(results))
        return replace(cup, fixtures=tuple(fixtures))

    results = list(permutations((1, 2, 3, 4)))
    for second in results:
        endings = [cup_after(results[0], second, last) for last in results]
        winners = {row.number for cup in endings for row in table_of(cup) if row.place == 1}
        assert set(contenders(endings[0])) == winners


def test_a_short_cup_of_five_is_more_open_with_its_final(capsys):
    main(["--games", "den", "--lengths", "short", "--players", "5", "--cups", "30"])
    cells = capsys.readouterr().out.splitlines()[-1].split("|")
    with_final, without = (int(cell.partition("%")[0]) for cell in cells[4:6])
    assert without < with_final >= 80
