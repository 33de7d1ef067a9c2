from random import Random

import pytest

from game import den
from game.errors import IllegalMove, ImpossiblePosition, MalformedText, UnknownChoice
from tests.rules_kit import cases, refused

EMPTY = (0, 0, 0, 0, 0)


def after(state, moves):
    for move in moves.split():
        state = state.play(move)
    return state


def turn_of(state):
    return state.round, state.player, state.can_stop


@pytest.mark.parametrize(("players", "stock"), [(2, 30), (3, 20), (4, 15), (5, 12), (6, 10)])
def test_the_foxes_are_dealt_evenly(players, stock):
    state = den.start(players)
    assert (state.stocks, state.board, state.winner) == ((stock,) * players, EMPTY, None)
    assert turn_of(state) == (1, 0, False)


def test_round_one_has_one_roll_round_two_has_two_and_then_the_player_decides():
    state, turns = den.start(), []
    for move in ["6"] * 8 + ["stop", "6", "stop"]:
        state = state.play(move)
        turns.append(turn_of(state))
    assert turns[:2] == [(1, 1, False), (2, 0, False)]
    assert turns[2:6] == [(2, 0, False), (2, 1, False), (2, 1, False), (3, 0, False)]
    assert turns[6:] == [(3, 0, True), (3, 0, True), (3, 1, False), (3, 1, True), (4, 0, False)]


def test_a_pick_up_in_round_two_leaves_the_second_roll_due():
    state = after(den.start(), "1 2 1")
    assert (state.stocks, state.board, turn_of(state)) == ((31, 29), EMPTY, (2, 0, False))


def test_a_later_pick_up_ends_the_turn_and_spares_the_den():
    before = den.midgame((12, 9), (1, 0, 2, 3, 0))
    state = before.play("1")
    assert (state.stocks, state.board, turn_of(state)) == ((18, 9), EMPTY, (3, 1, False))
    assert state.in_den == before.in_den == 33


@pytest.mark.parametrize("number", [1, 2, 3, 4, 5])
def test_number_n_has_n_spaces(number):
    full = after(den.midgame((9, 9), EMPTY), f"{number} " * number)
    assert (full.stocks[0], full.full_numbers) == (9 - number, (number,))
    assert full.play(str(number)).stocks[0] == 9


@pytest.mark.parametrize(
    ("variant", "stock", "board"), [("penny-drop", 8, EMPTY), ("super-six", 6, (1, 0, 0, 0, 1))]
)
def test_the_variants_with_one_space_differ_in_the_pick_up(variant, stock, board):
    state = den.midgame((5, 5), (1, 0, 1, 0, 1), variant).play("3")
    assert (state.stocks, state.board, state.player) == ((stock, 5), board, 1)


@pytest.mark.parametrize("face", ["2", "6"])
@pytest.mark.parametrize("seat", [0, 1, 2])
def test_the_last_fox_wins_on_a_space_or_in_the_den(seat, face):
    state = den.midgame([1 if other == seat else 9 for other in range(3)], EMPTY)
    state = after(state, " 6 ".join(["stop"] * seat)).play(face)
    assert (state.winner, state.can_stop) == (seat, False)
    for move in ("6", "stop"):
        with refused(IllegalMove, "game-over"):
            state.play(move)


def test_in_last_fox_home_the_last_fox_needs_a_six():
    state = den.midgame((1, 4), (1, 0, 0, 0, 0), "last-fox-home")
    missed = state.play("3")
    assert (missed.stocks, missed.board, turn_of(missed)) == (state.stocks, state.board, (3, 0, True))
    assert missed.play("1").stocks == (2, 4)
    assert missed.play("6").winner == 0


def test_capitals_and_spaces_are_forgiven():
    state = den.midgame((5, 5), EMPTY)
    assert state.play(" Stop\n") == state.play('"stop"') == state.play("stop")


@pytest.mark.parametrize("roll", [5, " 5 ", "\uff15", "\u201c5\u201d", "5\u200b"])
def test_a_roll_may_be_a_number_or_look_like_one(roll):
    assert den.start().play(roll) == den.start().play("5")


@pytest.mark.parametrize(
    ("moves", "code"), [("", "fixed-round"), ("6 6 6", "fixed-round"), ("6 6 6 6 6 6", "roll-first")]
)
def test_stopping_too_early_is_refused(moves, code):
    state = after(den.start(), moves)
    with refused(IllegalMove, code):
        state.play("stop")


@pytest.mark.parametrize("move", ["", "0", "7", "roll", "1 2", 0, 7, True, 5.0, b"5", None])
def test_other_text_is_no_move(move):
    with refused(MalformedText, "not-a-den-move", repr(move)):
        den.start().play(move)


@pytest.mark.parametrize("players", [1, 7, 2.0, "2", None])
def test_a_wrong_number_of_players_is_told_the_right_ones(players):
    with refused(UnknownChoice, "unknown-choice", "2, 3, 4, 5, 6"):
        den.start(players)


def test_an_unknown_variant_is_told_the_known_ones():
    with refused(UnknownChoice, "unknown-choice", "classic, penny-drop, super-six, last-fox-home"):
        den.midgame((5, 5), EMPTY, "pig")


@pytest.mark.parametrize(
    ("stocks", "board", "code"),
    [
        ((0, 5), EMPTY, "empty-stock"),
        ((5, -1), EMPTY, "empty-stock"),
        ((5, 2.5), EMPTY, "empty-stock"),
        ((5, True), EMPTY, "empty-stock"),
        ((5, 5), (2, 0, 0, 0, 0), "board-overfull"),
        ((5, 5), (0, -1, 0, 0, 0), "board-overfull"),
        ((5, 5), (0, 0, 0, 0), "board-overfull"),
        ((30, 30), (1, 0, 0, 0, 0), "too-many-foxes"),
        pytest.param((5, 10**5000), EMPTY, "too-many-foxes", id="giant"),
    ],
)
def test_impossible_positions_are_refused(stocks, board, code):
    with refused(ImpossiblePosition, code):
        den.midgame(stocks, board)


@pytest.mark.parametrize(("stocks", "board"), [(None, EMPTY), ((5, 5), 0)])
def test_stocks_and_board_must_be_lists(stocks, board):
    with refused(MalformedText, "not-counts"):
        den.midgame(stocks, board)


@pytest.mark.parametrize("case", cases("den_stocks"))
def test_known_chances_with_other_stocks(case):
    state = den.start(2, case["variant"], case["stocks"])
    assert den.win_chances(state) == (pytest.approx(case["first_wins"], abs=2e-7), None)


def test_the_den_starts_empty_whatever_the_stocks():
    state = den.start(3, stocks=[5, 20, 9])
    assert (state.stocks, state.in_den) == ((5, 20, 9), 0)
    assert after(state, "6 1 6 6").in_den == 3
    assert den.start(stocks=(30, 30)) == den.start()


@pytest.mark.parametrize(
    ("stocks", "kind", "code"),
    [
        *((stocks, MalformedText, "stock-count") for stocks in ((), [9], (9, 9, 9), 9, "99", b"99", {8, 9})),
        *(((9, stock), ImpossiblePosition, "small-stock") for stock in (4, -9, 9.0, "9", True, None)),
        ((30, 31), ImpossiblePosition, "too-many-foxes"),
    ],
)
def test_stocks_out_of_range_are_refused(stocks, kind, code):
    with refused(kind, code):
        den.start(stocks=stocks)


def super_six_choices(foxes):
    """With so many foxes outside the den: the fuller boards first, and on each the mover's larger stocks."""
    for placed in range(5, 0, -1):
        board = [1] * placed + [0] * (5 - placed)
        for stock in range(foxes - placed - 1, 0, -1):
            state = den.midgame((stock, foxes - placed - stock), board, "super-six")
            yield den.choose(state, "expert", Random(0))


def test_expert_makes_the_published_choices_of_super_six():
    """OEIS A345383 (Jehn). Term n has a bit for each choice with n foxes, from the lowest up: 1 rolls on."""
    published = [0, 0, 1, 7, 63, 1023, 32760, 1048544, 33554304, 1073741312, 34359736320, 1099511619584]
    published += [35184370221056, 1125899873681408, 36028796752101376]
    choices = [list(super_six_choices(foxes)) for foxes in range(1, 16)]
    assert sum(map(len, choices)) == 335
    assert [sum((choice == "roll") << bit for bit, choice in enumerate(row)) for row in choices] == published
