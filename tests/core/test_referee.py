"""The referee, with no window."""

from dataclasses import replace

import pytest

from game.core.jobs import InlineRunner
from game.core.refereeing import events
from game.core.refereeing.intents import COMPUTER, SCREEN, Intent
from game.core.refereeing.referee import Referee
from game.den.match import DenMatch
from game.games import GAMES
from game.hens.match import HensMatch
from tests.samples import LAST_HEN_HOME, WINNING_STEP, notation, seats

IN_CIRCLES = ["c4-c5", *["g5-f5", "c5-d5", "f5-g5", "d5-c5"] * 2]


class Table:
    def __init__(self, match, devices=(), **terms):
        self.match, self.heard = match, []
        self.referee = Referee(GAMES[match.game], match, InlineRunner(), 1, **terms)
        for seat, device in enumerate(devices):
            self.referee.reseat(seat, match.seats[seat], device)
        self.referee.listeners.append(self.heard.append)

    def send(self, seat, action, device=None):
        devices = self.referee.snapshot().devices
        device = device or (devices[seat] if 0 <= seat < len(devices) else SCREEN)
        self.referee.submit(Intent(seat, self.referee.snapshot().position, action), device)

    def play(self, *moves):
        for move in moves:
            self.send(self.match.seat_to_act, move)
        self.heard.clear()
        return self

    @property
    def kinds(self):
        return [type(event).__name__ for event in self.heard]

    @property
    def refusals(self):
        return [event.reason.key.split(".")[1] for event in self.heard if isinstance(event, events.Refused)]


def friends():
    return HensMatch(seats("human", "human"))


def coached(*others, **helps):
    child, *rest = seats("human", *others)
    return [replace(child, **(helps or {"coach": True})), *rest]


@pytest.mark.parametrize(
    ("seat", "action", "device", "code"),
    [
        (1, "a5-b5", None, "not-your-turn"),
        (0, "c4-d5", None, "hen-diagonal"),
        (0, "hello", None, "not-a-hens-move"),
        (1, "hint", None, "not-your-turn"),
        (0, "undo", None, "not-now"),
        (0, "redo", None, "not-now"),
        (0, "think-again", None, "not-now"),
        (1, "agree", None, "not-now"),
        (1, "offer-draw", None, "not-your-turn"),
        (7, "undo", None, "no-such-seat"),
        (7, "resign", None, "no-such-seat"),
        (-1, "resign", None, "no-such-seat"),
        (0, "c4-c5", "a stranger", "not-your-seat"),
        (0, "resign", COMPUTER, "not-your-seat"),
    ],
)
def test_a_refusal_gives_its_reason_and_changes_nothing(seat, action, device, code):
    table = Table(HensMatch(coached("human")))
    before = table.referee.snapshot()
    table.send(seat, action, device)
    assert (table.kinds, table.refusals, table.referee.snapshot()) == (["Refused"], [code], before)


@pytest.mark.parametrize("action", ["resign", "offer-draw", "6", "stop"])
def test_fox_den_takes_no_chosen_ending_and_no_chosen_face(action):
    table = Table(DenMatch(seats("human", "human")))
    table.send(0, action)
    assert (table.kinds, table.match.has_begun) == (["Refused"], False)


def test_nobody_acts_for_the_computer():
    table = Table(HensMatch(seats("easy", "human")))
    for action in ("c4-c5", "resign"):
        table.send(0, action, SCREEN)
    assert table.refusals == ["not-your-seat"] * 2


def test_a_roll_that_is_sent_twice_is_made_once():
    table = Table(DenMatch(seats("human", "human"), seed=1)).play("roll", "roll")
    roll = Intent(0, table.referee.snapshot().position, "roll")
    table.referee.submit(roll)
    table.referee.submit(roll)
    assert (len(table.match.moves), table.kinds, table.refusals) == (
        3,
        ["Rolling", "Moved", "Refused"],
        ["stale"],
    )


def test_an_intent_is_stale_even_where_an_undo_has_brought_its_position_back():
    table = Table(friends())
    late = Intent(0, table.referee.snapshot().position, "e4-e5")
    table.play("c4-c5").send(0, "undo")
    table.referee.submit(late)
    assert (table.match.moves, table.refusals) == ([], ["stale"])


def test_only_its_player_takes_a_move_back_or_dismisses_their_coach():
    table = Table(HensMatch(coached("human")))
    table.send(0, "b4-b5")
    table.referee.update(0)
    table.send(1, "think-again")
    table.send(0, "b4-b5")
    table.send(1, "undo")
    assert (table.refusals, notation(table.match)) == (["not-your-turn", "not-your-move"], ["b4-b5"])
    table.send(0, "undo")
    assert table.match.moves == []


@pytest.mark.parametrize(
    ("answer", "moves", "told"), [("agree", [], "Reset"), ("decline", ["c4-c5"], "Declined")]
)
def test_between_devices_an_undo_needs_consent(answer, moves, told):
    table = Table(friends(), ["phone"]).play("c4-c5")
    table.send(0, "undo")
    table.send(0, "agree")
    assert (notation(table.match), table.refusals) == (["c4-c5"], ["not-now"])
    table.send(1, answer)
    table.send(0, "redo")
    assert (notation(table.match), table.kinds) == (moves, ["Asked", "Refused", told, "Refused"])


def test_a_final_result_cannot_be_undone_but_a_move_before_it_can():
    table = Table(friends(), result_is_final=True).play("c4-c5")
    assert "undo" in table.referee.snapshot().requests[0]
    table.send(1, "resign")
    table.send(1, "undo")
    assert (table.match.is_over, table.refusals) == (True, ["result-is-final"])


def test_nobody_hears_of_a_roll_before_it_is_stored():
    stored = []
    table = Table(DenMatch(seats("human", "easy"), seed=1), ["phone"], is_stored=lambda: bool(stored))
    before = table.referee.snapshot("phone")
    table.send(0, "roll")
    table.referee.update(9)
    table.referee.submit(Intent(1, before.position + 1, "roll"), COMPUTER)
    assert (table.heard, len(table.match.moves)) == ([events.Rolling(0)], 1)
    assert table.referee.snapshot("phone") == replace(before, choices=((), ()))
    stored.append(True)
    table.referee.update(0)
    assert (table.kinds[1], table.referee.snapshot("phone").moves) == ("Moved", tuple(table.match.moves))


def test_the_computer_waits_for_the_picture_and_for_its_pause():
    table = Table(HensMatch(seats("easy", "human")))
    table.referee.update(9, picture_busy=True)
    table.referee.update(0.01)
    assert table.heard == []
    table.referee.hurry()
    table.referee.update(0)
    assert table.kinds == ["Moved"]


def test_only_help_that_was_shown_counts():
    table = Table(HensMatch(coached("human"), start=LAST_HEN_HOME))
    table.send(0, "hint")
    table.send(0, WINNING_STEP)  # Before the hint has come.
    table.referee.update(0)
    assert (table.kinds, table.match.assisted) == (["Moved", "Ended"], False)


def test_marked_dangers_count_as_help_once_there_are_any():
    table = Table(HensMatch(coached("human", overlay=True))).play("c4-c5")
    assert not table.match.assisted
    table.play("a5-b5")
    assert (table.referee.snapshot().dangers, table.match.assisted) == (("c5",), True)


def test_advice_is_only_for_the_device_of_its_player():
    table = Table(friends(), ["phone"])
    table.send(0, "hint")
    table.referee.update(0)
    seen = [bool(table.referee.snapshot(device).pending.hint) for device in ("phone", SCREEN, "onlooker")]
    told = [events.is_for(table.heard[0], device) for device in ("phone", SCREEN, "onlooker")]
    assert seen == told == [True, False, False]


@pytest.mark.parametrize(("answer", "moves"), [("think-again", []), ("B4 - B5", ["b4-b5"])])
def test_the_coach_holds_a_move_back_until_it_is_withdrawn_or_repeated(answer, moves):
    table = Table(HensMatch(coached("human")))
    gift = Intent(0, table.referee.snapshot().position, "b4-b5")
    table.referee.submit(gift)
    table.referee.update(0)
    table.referee.submit(gift)  # An echo is no answer to the warning.
    assert (table.kinds, table.match.moves, table.match.assisted) == (["Cautioned", "Refused"], [], True)
    table.send(0, answer)
    assert (notation(table.match), table.referee.snapshot().pending.held_back) == (moves, None)


def test_a_real_die_is_entered_at_the_screen_for_the_computer_and_for_a_phone():
    table = Table(DenMatch(seats("easy", "human"), real_dice=True), [COMPUTER, "phone"])
    table.referee.update(1)
    assert (table.kinds, table.referee.snapshot().may_move, table.referee.busy) == (
        ["RealRollAwaited"],
        True,
        False,
    )
    table.send(0, "4", SCREEN)
    table.send(1, "6", "phone")
    table.send(1, "2", SCREEN)
    assert (table.match.moves, table.refusals) == (["4", "2"], ["real-die-at-screen"])


def test_a_rename_is_told():
    table = Table(friends())
    renamed = replace(table.match.seats[1], name="Zoe")
    table.referee.reseat(1, renamed)
    assert (table.heard, table.referee.snapshot().seats[1]) == (
        [events.Reseated(1, renamed, SCREEN)],
        renamed,
    )


def test_the_other_player_answers_the_offer_of_a_draw():
    table = Table(friends())
    table.send(0, "offer-draw")
    table.send(0, "agree")
    table.send(1, "agree")
    assert (table.kinds, table.match.ended) == (["Asked", "Refused", "Reset", "Ended"], "draw-agreed")


@pytest.mark.parametrize(("devices", "ended"), [((), "draw-agreed"), (("phone",), None)])
def test_on_repetition_one_answer_counts_for_all_who_saw_the_question(devices, ended):
    table = Table(friends(), devices).play(*IN_CIRCLES)
    assert table.referee.snapshot().pending.question.topic == "repetition"
    table.send(1, "agree")
    assert table.match.ended == ended
    table.send(0, "agree")
    assert table.match.ended == "draw-agreed"
