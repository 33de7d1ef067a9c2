"""The sprites of the Fox Den table keep in step with the game, and everything has its own room."""

import random
from itertools import combinations

import pytest
from pygame import FRect

from game.den.rules import STOP, VARIANTS, midgame, start
from game.tools.shots.base import seats
from game.ui.den.layout import arrange
from game.ui.den.pieces.fox import DenFox
from game.ui.den.pieces.pop_ups import Dust
from game.ui.den.table import DenTable
from game.ui.kit.effects import Effects
from game.ui.widgets.players import players_of

AREAS = [FRect(0, 0, *size) for size in ((1000, 750), (1333, 750), (1800, 750), (750, 1100), (750, 1600))]


def table_at(state, calm=False):
    table = DenTable(Effects(calm=calm), state)
    lay_out(table, AREAS[0])
    return table


def lay_out(table, area):
    count = len(table.state.stocks)
    table.lay_out(arrange(area, count, False, False), players_of(seats(*["easy"] * count)))


def come_to_rest(table, step=0.2):
    while table.timeline.busy or table.clearing.moving:
        table.update(step)


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("stocks", [(5, 12), (5, 5, 9, 5, 5, 6)])
def test_every_fox_ends_up_where_the_game_has_it_however_moves_and_resizes_overlap(variant, stocks):
    rng, table = random.Random(1), table_at(start(len(stocks), variant, stocks))
    while table.state.winner is None:
        for _ in range(3):
            if table.state.winner is None:
                stops = table.state.can_stop and table.state.full_numbers and rng.random() < 0.7
                table.play(STOP if stops else str(rng.randint(1, 6)))
            for _ in range(rng.randrange(12)):
                table.update(0.1)
            if rng.random() < 0.3:
                lay_out(table, rng.choice(AREAS))
        come_to_rest(table)
        clearing, state = table.clearing, table.state
        foxes = [piece for piece in [*clearing.pieces, *clearing.flying] if isinstance(piece, DenFox)]
        on_blankets = [
            sum(camp.blanket.collidepoint(fox.place) for fox in foxes) for camp in table.layout.camps
        ]
        on_board = [
            sum(
                fox.place == clearing.wheel.spot(number, index).feet for fox in foxes for index in range(room)
            )
            for number, room in enumerate(state.spaces, 1)
        ]
        assert (tuple(on_blankets), tuple(on_board), clearing.burrow.foxes) == (
            state.stocks,
            state.board,
            state.in_den,
        )
        assert tuple(face for face, sign in clearing.signs.items() if sign.full) == state.full_numbers


@pytest.mark.parametrize(("stocks", "leader"), [((9, 4, 20), [1]), ((4, 4, 20), [0, 1]), ((7, 7), [])])
def test_the_fewest_foxes_are_nearest_to_the_flag_and_wear_the_crown(stocks, leader):
    runners = table_at(midgame(stocks, (0,) * 5)).clearing.trail.runners
    assert [
        stocks[runners.index(runner)] for runner in sorted(runners, key=lambda one: -one.place.x)
    ] == sorted(stocks)
    assert [seat for seat, runner in enumerate(runners) if runner.leads] == leader


@pytest.mark.parametrize("calm", [False, True])
def test_with_less_motion_nothing_bounces_jumps_or_kicks_up_dust(calm):
    table, die_places, heights, dust = table_at(midgame((9, 9), (1, 2, 0, 0, 3)), calm), set(), set(), False
    table.play("3")
    table.play("1")
    while table.timeline.busy:
        table.update(0.02)
        die_places.add(tuple(table.clearing.die.place))
        heights.update(fox.height for fox in table.clearing.foxes)
        dust = dust or any(isinstance(piece, Dust) for piece in table.clearing.pieces)
    assert (len(die_places) > 2, max(heights) > 0, dust) == (not calm,) * 3


@pytest.mark.parametrize("area", AREAS, ids=lambda area: f"{area.width:g}x{area.height:g}")
@pytest.mark.parametrize("details", [False, True])
@pytest.mark.parametrize("wordy", [False, True])
def test_no_part_lies_on_another_or_outside_the_window(area, details, wordy):
    for count in range(2, 7):
        layout = arrange(area, count, details, wordy)
        parts = [layout.status, layout.tools, layout.trail, layout.wheel, layout.risk, layout.actions]
        parts += [layout.details] if details else []
        seats = [part for camp in layout.camps for part in (camp.sign, camp.blanket)]
        assert all(area.contains(part) for part in parts + seats)
        assert not [
            pair for pair in combinations(parts + seats, 2) if pair[0].inflate(-1, -1).colliderect(pair[1])
        ]
        for camp in layout.camps:
            assert min(camp.remark.width / 190, camp.remark.height / 56, camp.portrait.width / 64) >= 1
            assert camp.remark.inflate(-1, -1).collidelist(parts) == -1


def test_what_is_queued_behind_a_pick_up_happens_before_the_stampede():
    table, running = table_at(midgame((9, 9), (1, 2, 0, 0, 3))), []
    table.play("1")
    table.timeline.then(lambda: running.append((table.clearing.die.face, table.clearing.has_travellers)))
    come_to_rest(table)
    assert (running, table.shown.stocks) == ([(1, False)], (15, 9))


def test_a_player_who_is_behind_the_deal_moves_with_every_fox():
    trail, places = table_at(midgame((30, 30), (0,) * 5)).clearing.trail, []
    for stock in range(45, 25, -1):
        trail.rank((5, stock))
        places.append(trail.runners[1].goal)
    assert places == sorted(set(places))
