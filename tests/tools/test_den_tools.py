from random import Random
from statistics import fmean

import pytest

# ruff: noqa: E402
np = pytest.importorskip("numpy")
pytest.importorskip("numba")

from game import den
from game.den.ai import estimate, exact
from game.den.ai.prospects import chances
from game.den.deals import fair_length
from game.den.rules import FACES, PLAYER_COUNTS, VARIANTS
from game.modes.den_puzzles import all_den_puzzles
from game.tools.den import accuracy, ladder, measure, play_outs, puzzles, solve, train
from game.tools.den.batch import Games, Table
from game.tools.den.fairness import among_experts, among_hards
from game.tools.den.network import Network

SMALL_LAYERS = range(2, 10)
TABLES = list(zip(VARIANTS, (3, 4, 5, 6), strict=True))


def small_game(variant):
    return [solve.map_layer(variant, layer) for layer in SMALL_LAYERS]


def random_game(variant, players):
    rng, states = Random(1), [den.start(players, variant)]
    while states[-1].winner is None:
        states.append(states[-1].play(rng.choice([*"123456", *["stop"] * states[-1].can_stop])))
    return states[:-1]


def in_any_order_of_faces(games):
    """A batch knows a board only by its shape, and so not which face does what."""
    rows = np.column_stack(list(vars(games).values()))
    return [sorted(faces) for faces in rows.reshape(-1, len(FACES), rows.shape[1]).tolist()]


def shipped(table):
    return Network(table.players, estimate.numbers_of(table.variant, table.players))


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_solver_rebuilds_the_shipped_table(variant):
    (by_rolling,) = solve.solve(small_game(variant))
    states = [state for layer in SMALL_LAYERS for state in exact.positions_in(variant, layer)]
    assert [exact.index_of(state) for state in states] == list(range(len(by_rolling)))
    assert by_rolling == pytest.approx([exact.chance_by_rolling(state) for state in states], abs=1e-7)


def test_the_solver_notices_rounding_that_spoils_a_choice():
    layers = small_game("classic")
    (by_rolling,) = solve.solve(layers)
    table = solve.as_table(by_rolling)
    assert solve.choices_lost(layers, by_rolling, table) == 0
    assert solve.choices_lost(layers, by_rolling, table.round()) > 0


def test_fixed_choices_never_beat_best_play():
    layers = small_game("classic")
    (best,) = solve.solve(layers)
    easy, expert = (ladder.stops_of(level, "classic", SMALL_LAYERS) for level in ("easy", "expert"))
    assert solve.solve(layers, np.array([expert, expert]))[0] == pytest.approx(best)
    as_easy, as_expert = solve.solve(layers, np.array([easy, expert]))
    assert np.all(as_easy <= best + 1e-12)
    assert as_easy.mean() < best.mean() < as_expert.mean()


def test_the_ladder_meets_its_targets(effort):
    if effort == 1:
        pytest.skip("solves the whole game; run with --long")
    layers = solve.map_game("classic")
    expert = ladder.stops_of("expert", "classic")
    for level, least, most in [("easy", 0.25, 0.36), ("medium", 0.38, 0.46), ("hard", 0.494, 0.5)]:
        stops = np.array([ladder.stops_of(level, "classic"), expert])
        assert least <= ladder.share_won(den.start(), layers, stops) <= most


@pytest.mark.parametrize(("variant", "players"), TABLES)
def test_a_batch_follows_the_rules(variant, players):
    states = random_game(variant, players)
    expected = Games.of([state.play(str(face)) for state in states for face in FACES])
    outcomes = Table(variant, players).after_each_face(Games.of(states))
    assert in_any_order_of_faces(outcomes) == in_any_order_of_faces(expected)


@pytest.mark.parametrize(("variant", "players"), TABLES)
def test_the_measured_expert_is_the_one_that_plays(variant, players):
    table = Table(variant, players)
    states = random_game(variant, players)[:50]
    expected = np.array([estimate.chances_by_rolling(state) for state in states])
    assert table.by_rolling(shipped(table), Games.of(states)) == pytest.approx(expected, abs=1e-5)
    free = [state for state in states if state.can_stop]
    stops = play_outs.expert_stops(table, shipped(table), Games.of(free))
    assert stops.tolist() == [den.choose(state, "expert", Random(0)) == "stop" for state in free]


def test_expert_beats_a_table_of_hards():
    assert fmean(measure.scores_against_hard(Table("classic", 3), games_a_seat=40, seed=0)) > 1 / 3


def test_training_nears_the_exact_chances_of_two_players():
    table, states = Table("penny-drop", 2), list(exact.positions_in("penny-drop", 12))
    network = train.train(table, lessons=16, seed=0)
    learnt = table.after_best_choice(network, Games.of(states))
    assert np.abs(learnt - [chances(state) for state in states]).mean() < 0.03


def test_compiled_hards_win_as_in_the_independent_figures():
    played = among_hards(Table("classic", 6), (10,) * 6, games=40_000, seed=3)
    assert 100 * played.wins == pytest.approx([23, 32, 20, 12, 8, 5], abs=1.1)
    assert (100 * played.choice, played.rolls) == pytest.approx((10, 34), abs=0.7)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_shipped_deals_are_fair(variant, effort):
    classic = among_hards(Table(variant, 2), den.deal(2), games=5000, seed=3)
    for players in PLAYER_COUNTS:
        table, stocks = Table(variant, players), den.deal(players, fair_length(players), variant)
        results = [among_hards(table, stocks, games=20_000, seed=3)]
        if effort > 1:
            results.append(among_experts(table, stocks, games=2000, seed=3))
        for played in results:
            assert played.unevenness < 0.04 and played.choice > 0.85 and played.rolls < 1.25 * classic.rolls
        assert chances(den.start(players, variant, stocks)) == pytest.approx(
            [1 / players] * players, abs=0.04
        )


def test_the_estimates_agree_with_games_that_are_played_out(effort):
    found = [accuracy.accuracy_at(Table(*table), positions=4 * effort, seed=3) for table in TABLES]
    assert fmean(each.errors.mean() for each in found) < 0.02
    assert abs(fmean(each.luck.mean() for each in found)) < 0.01
    assert sum(each.confirmed for each in found) >= 0.95 * sum(each.marked for each in found) > 0


def test_each_shipped_puzzle_fits_its_theme():
    assert all(map(puzzles.fits, all_den_puzzles()))
