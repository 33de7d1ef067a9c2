import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.phones import party
from game.phones.messages import KINDS, Nonsense, read_message
from game.phones.party import Door, Party, TurnedAway


class Clock:
    now = 1e9

    def __call__(self):
        return self.now


def reason(door, token="", code=""):
    with pytest.raises(TurnedAway) as refusal:
        door.let_in(token, code)
    return str(refusal.value)


def test_the_code_is_forgiving_and_a_token_lapses_after_twelve_hours():
    door = Door(Party(), clock := Clock())
    device, token = door.let_in("", f" {door.code[:3].lower()}-{door.code[3:]}")
    assert token not in repr(device) and len(token) >= 32
    clock.now += 12 * 3600 - 1
    assert door.let_in(token, "") == (device, token)
    old, clock.now = door.code, clock.now + 1
    door.renew_an_old_code()
    assert (reason(door, token), reason(door, code=old)) == ("code", "wrong-code")


def test_guessing_is_hopeless_and_never_delays_a_token():
    door = Door(Party(), clock := Clock())
    device, token = door.let_in("", door.code)
    looked_at = 0
    for _ in range(6000):
        clock.now += 0.1
        looked_at += reason(door, code="AAAAAA") == "wrong-code"
        assert door.let_in(token, "")[0] is device
    chance_in_an_evening = looked_at * (12 * 3600 / 600) / len(party.CODE_LETTERS) ** party.CODE_LENGTH
    assert 0 < chance_in_an_evening < 1 / 20_000
    while reason(door, code="AAAAAA") != "wait":
        pass
    assert reason(door, code=door.code) == "wait"


def test_a_locked_or_full_table_lets_only_its_own_devices_in():
    door = Door(Party())
    tokens = [door.let_in("", door.code)[1] for _ in range(party.MOST_DEVICES)]
    assert reason(door, code=door.code) == "full"
    door.is_locked = True
    assert (reason(door, code=door.code), reason(door, code="AAAAAA")) == ("locked", "wrong-code")
    assert door.let_in(tokens[0], "")[1] == tokens[0]


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(), st.lists, max_leaves=3
)
FIELDS = st.sampled_from(sorted({name for kind in KINDS.values() for name in kind.__dataclass_fields__}))
NEARLY = st.builds(
    lambda kind, rest: json.dumps({**rest, "type": kind}),
    st.sampled_from([*KINDS]) | VALUES,
    st.dictionaries(FIELDS, VALUES),
)


@given(
    st.text()
    | st.binary()
    | NEARLY
    | st.sampled_from(["[" * 1000, "9" * 1000, '{"type": "ping"}' + " " * 2000])
)
def test_the_reader_gives_a_well_typed_message_or_calls_it_nonsense(text):
    try:
        message = read_message(text)
    except Nonsense:
        return
    assert len(text) <= 1024 and type(message) is KINDS[json.loads(text)["type"]]
    assert all(
        type(getattr(message, name)) is field.type for name, field in message.__dataclass_fields__.items()
    )
