"""Records as people type them."""

import json

import pytest

from game.hens import Rules
from game.store import json_text
from game.store.records import record
from game.store.records.record import RecordError
from tests.samples import notation, record_bytes, record_data

DEN = {"game": "den", "moves": ["1", "2", "6"]}
PLAYER = {"name": "Ada", "kind": "human", "colour": 3, "portrait": 5, "head_start": 1, "person": "Ab12"}
PLAYERS = [
    {**PLAYER, "hints": False, "overlay": True, "coach": True},
    {"name": "", "kind": "hard", "strength": 7},
]
SHARED = {
    "format": 2,
    "id": "0123456789abcdef",
    "players": PLAYERS,
    "played_at": "2026-12-24T18:30:00+01:00",
    "stage": "pip",
    "stage_aims": {"moves": 25, "hens-lost": 3},
    "used_undo": True,
    "used_hints": True,
    "inherited_moves": 1,
    "score": {"wins": [2, 1], "draws": 1},
}
EVERY_KEY = {
    "den": {
        **SHARED,
        **DEN,
        "players": [PLAYERS[0], {"name": "", "kind": "hard"}],  # Fox Den has no strengths.
        "rules": {"variant": "super-six", "stocks": [20, 30]},
        "real_dice": True,
    },
    "hens": {
        **SHARED,
        "game": "hens",
        "rules": vars(Rules(37, "lined", True, True, False, 5, 8)),
        "start": ".../...../F.....F/HHHHHHH/HHHHHHH/HHHH./HHH h -",
        "moves": ["c4-c5"],
        "ended": "draw-agreed",
        "two_games": True,
        "first_leg": {"winner": "foxes", "hens_lost": 8},
    },
}


def read(content):
    return record.from_bytes(content, "game.json")


def saved_again(content):
    return json.loads(record.to_bytes(read(content)))


def refusal(content):
    with pytest.raises(RecordError) as caught:
        read(content)
    return str(caught.value.details["cause"])


def respelt(data, spell):
    return {spell(key): value for key, value in data.items()}


@pytest.mark.parametrize("game", EVERY_KEY)
@pytest.mark.parametrize(
    "spell",
    [str, str.upper, lambda key: key.replace("_", "-"), lambda key: key.title().replace("_", " ")],
    ids=["exact", "upper", "dashes", "spaces"],
)
def test_every_documented_key_is_understood_in_any_spelling_and_survives_a_save(game, spell):
    data = EVERY_KEY[game]
    players = [respelt(each, spell) for each in data["players"]]
    inner = {"rules": respelt(data["rules"], spell), "players": players}
    content = json.dumps(respelt(data | inner, spell)).encode()
    unknown = read(content).unknown_keys
    assert (unknown.record, unknown.rules, unknown.players) == ({}, {}, {0: {}, 1: {}})
    assert saved_again(content) == data


@pytest.mark.parametrize("game", EVERY_KEY)
def test_rules_may_stand_at_the_top(game):
    data = dict(EVERY_KEY[game])
    rules = data.pop("rules")
    assert saved_again(json.dumps(data | rules).encode()) == EVERY_KEY[game]


def test_words_may_be_typed_in_wide_letters():
    assert read(record_bytes(game="ｈｅｎｓ", rules={"ｐａｔｈｓ": "lined"})).rules == Rules(paths="lined")


def test_dice_may_be_bare_numbers():
    assert notation(read(record_bytes(game="den", moves=[1, "2", 6.0]))) == DEN["moves"]


@pytest.mark.parametrize(
    "changes",
    [
        {"rules": {"Paths": "lined", "paths": "all"}},
        {"rules": {"paths": "all"}, "paths": "lined"},
        {"rules": {}, "Rules": {"paths": "lined"}},
        {"ended": None, "Ended": "draw-agreed", "used_undo": False, "Used-Undo": True},
    ],
)
def test_the_exact_spelling_wins_also_after_a_save(changes):
    first = read(record_bytes(**changes))
    for match in (first, read(record.to_bytes(first))):
        assert (match.rules, match.is_over, match.used_undo) == (Rules(), False, False)
    assert saved_again(record_bytes(**changes)).keys() >= changes.keys()


def test_two_loose_spellings_that_differ_are_refused():
    assert "twice" in refusal(record_bytes(rules={"Paths": "lined", "PATHS": "all"}))


def test_a_wrong_value_is_refused_in_any_spelling():
    assert "lined" in refusal(record_bytes(rules={"Paths": "lines"}))


@pytest.mark.parametrize(
    "changes", [{"rules": {"hens_goal": 3}}, {**DEN, "rules": {"variant": "classic", "stocks": [9, 12]}}]
)
def test_goals_count_in_format_1_whatever_the_layout(changes):
    as_the_game_saves = json_text.encode(record_data(**changes))
    for content in (record_bytes(**changes), as_the_game_saves, as_the_game_saves + b"\n"):
        assert saved_again(content) == record_data(format=2, **changes)


def test_the_printed_goals_need_no_format_2():
    assert saved_again(record_bytes(format=2, rules={"hens_goal": 9}))["format"] == 1


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"f5-g5"\n', '"f5-g5",\n', "line 18 has a comma too many"),
        ('"hard"\n', '"hard",\n', "line 11 has a comma too many"),
        ('"hens"', "“hens”", "line 3 has curly"),
        ('"hens"', '"hens”', "line 3 has curly"),
        ('"game"', "'game'", "line 3 has curly or single"),
        ('"format": 1', '"format": true', "not true"),
        ("{", "// mine\n{", 'line 1, column 1, where it says "// mine"'),
        ('"hens"', "null", "not null"),
        ('"format": 1', '"format": 1, "rules": {"kidnap": "no"}', 'one of false, true, not "no"'),
    ],
)
def test_a_slip_is_named_in_the_files_own_terms(old, new, words):
    assert words in refusal(record_bytes().decode().replace(old, new).encode())
