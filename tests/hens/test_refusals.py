import pytest

from game import hens
from game.errors import IllegalMove
from game.hens.attempts import why_immobile, why_not_to
from game.hens.board import circle_named
from game.hens.refusals import Refusal
from tests.rules_kit import refused

START = str(hens.start())
FOXES_TO_STEAL = ".../.../.FH.H.F/HH.H.HH/HHHHHHH/HHH/HHH f -"
LONE_FOX = ".../.../.FH.H../HH.H.HH/HHHHHHH/HHH/HHH f -"
RETURNING = ".../.../.....F./HH.H.HH/HHHHHHH/HHH/HHH r -"

EXAMPLES = [
    (Refusal.NO_SUCH_CIRCLE, START, "c2-b2", {}),
    (Refusal.NO_PIECE, START, "d5-d6", {}),
    (Refusal.HENS_TO_MOVE, START, "a5-b5", {}),
    (Refusal.FOXES_TO_MOVE, FOXES_TO_STEAL, "d4-d5", {}),
    (Refusal.OCCUPIED, START, "a4-a5", {}),
    (Refusal.OCCUPIED, FOXES_TO_STEAL, "b5xb3", {}),
    (Refusal.OCCUPIED, RETURNING, "@d4", {}),
    (Refusal.TOO_FAR, START, "d4-d6", {}),
    (Refusal.NO_PATH, FOXES_TO_STEAL, "b5-c6", {"paths": "lined"}),
    (Refusal.NO_PATH, ".../.../.F....F/HHH.HHH/HHH.HHH/HHH/HHH f -", "b5xd3", {"paths": "straight"}),
    (Refusal.HEN_BACKWARDS, ".../.../FH....F/H.HHHHH/HHHHHHH/HHH/HHH h -", "b5-b4", {}),
    (Refusal.HEN_DIAGONAL, START, "d4-e5", {}),
    (Refusal.HEN_JUMP, START, "d3xd5", {}),
    (Refusal.NO_HEN_TO_JUMP, FOXES_TO_STEAL, "b5xd7", {}),
    (Refusal.NO_HEN_TO_JUMP, FOXES_TO_STEAL, "b5xd6", {}),
    (Refusal.NO_HEN_TO_JUMP, FOXES_TO_STEAL, "b5xd5xb5", {}),
    (Refusal.HEN_SHELTERED, FOXES_TO_STEAL, "b5xd5", {"safe_henhouse": True}),
    (Refusal.MUST_STEAL, LONE_FOX, "b5-a5", {}),
    (Refusal.MUST_STEAL, FOXES_TO_STEAL, "g5-f5", {"kidnap": False}),
    (Refusal.MUST_JUMP_ON, LONE_FOX, "b5xd5", {}),
    (Refusal.CHAIN_OVER, ".../.../.FH.H.F/......./HHHHHHH/.../... f -", "b5xd5xf5", {}),
    (Refusal.NOT_AT_FAULT, START, "^a5", {}),
    (Refusal.MUST_RETURN, RETURNING, "f5-g5", {}),
    (Refusal.NO_RETURN, LONE_FOX, "@d7", {}),
    (Refusal.RETURN_THREATENS, RETURNING, "@c4", {}),
]


@pytest.mark.parametrize(("refusal", "position", "move", "rules"), EXAMPLES)
def test_an_illegal_move_is_told_its_reason(refusal, position, move, rules):
    state = hens.from_text(position, hens.Rules(**rules))
    with refused(IllegalMove, refusal.code, f"{move} is illegal: {refusal.value}"):
        state.play(move)


def test_a_touch_that_begins_or_continues_no_move_is_told_its_reason():
    assert why_immobile(hens.start(), circle_named("d1")) is Refusal.NO_ROOM
    half_a_chain = (circle_named("b5"), circle_named("d5"))
    assert why_not_to(hens.from_text(LONE_FOX), half_a_chain, circle_named("d6")) is Refusal.IN_CHAIN


def test_every_refusal_has_an_example():
    assert {example[0] for example in EXAMPLES} | {Refusal.NO_ROOM, Refusal.IN_CHAIN} == set(Refusal)


def test_no_move_follows_the_end():
    state = hens.from_text("HHH/HHH/..HHH../......./......./.../F.F f -")
    with refused(IllegalMove, "game-over"):
        state.play("c1-d1")
