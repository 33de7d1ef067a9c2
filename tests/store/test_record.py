import json
import os
import pickle
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cli.commands.check import describe
from game.core.seats import Seat
from game.core.series import Score
from game.hens import Rules
from game.store.records import record
from game.store.records.record import RecordError
from tests.samples import LAST_HEN_HOME, OPENING, WINNING_STEP, notation, record_bytes, record_data

FORMAT_1 = Path(__file__).parent / "format1"
ADA = {"name": "Ada", "kind": "human"}
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be", "cp1252"]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(exclude_categories=())),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=6,
)


def read(content):
    return record.from_bytes(content, "game.json")


def with_raw(text):
    return record_bytes(extra=0).replace(b'"extra": 0', b'"extra": ' + text)


def test_the_stored_hens_record_opens():
    match = record.load(FORMAT_1 / "hens.json")
    assert match.rules == Rules(hens_diagonal=True)
    assert match.seats[0] == Seat("Jörg", "human", colour=3, portrait=5, coach=True)
    assert (match.verdict.winner, match.score, match.assisted) == (1, Score((0, 2)), True)
    assert describe(match).splitlines() == [
        "Game: Fox and Hens",
        "Players: Jörg (human) with the hens, Rusty (hard) with the foxes",
        "Moves: 7",
        "Result: Rusty wins with the foxes (hens-resigned)",
    ]


def test_the_stored_den_record_opens():
    match = record.load(FORMAT_1 / "den.json")
    assert (match.state.stocks, match.state.board, match.real_dice) == ((15, 19, 17), (0, 1, 1, 0, 1), True)
    assert describe(match).splitlines() == [
        "Game: Fox Den, super-six",
        "Players: Ada (human), Player 2 (easy), Ben (human)",
        "Moves: 12",
        "Result: unfinished, Player 2 to play",
    ]


@pytest.mark.parametrize("name", ["den.json", "hens.json"])
def test_a_stored_record_is_written_again_with_every_key(name):
    content = (FORMAT_1 / name).read_bytes()
    assert json.loads(record.to_bytes(read(content))) == json.loads(content)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_record_as_editors_save_it_is_the_same_game(encoding):
    text = (FORMAT_1 / "hens.json").read_text(encoding="utf-8")
    edited = "\r\n" + text.replace("\n", "\r\n\r\n").replace("b4-b5", " B4 - B5 ").replace("hard", "Hard")
    assert record.to_bytes(read(edited.encode(encoding))) == record.to_bytes(read(text.encode()))


@given(st.text(st.characters(exclude_categories=["Cs"]), max_size=200), st.sampled_from(ENCODINGS[:-1]))
def test_no_text_in_a_record_misleads_the_decoding(note, encoding):
    content = json.dumps(record_data(note=note), ensure_ascii=False).encode(encoding)
    assert read(content).unknown_keys.record == {"note": note}


@pytest.mark.parametrize("name", ["coding=cp1252", "charset: utf-16", 'encoding="cp1252"'])
def test_no_name_chooses_the_encoding(name):
    players = [{**ADA, "name": name}, {**ADA, "name": "Jörg"}]
    content = json.dumps(record_data(players=players), ensure_ascii=False).encode()
    assert [seat.name for seat in read(content).seats] == [name, "Jörg"]


def test_unknown_keys_survive_a_later_save():
    extras = {"note": ["\ud800", {"a": 1.5}], "score": "3:1", "rules": {"weather": "fine"}}
    players = [{**ADA, "age": 7, "colour": "red"}, {"name": "Ben", "kind": "human"}]
    match = read(record_bytes(players=players, **extras))
    match.play("d4-d5")
    expected = record_data(players=players, moves=[*OPENING, "d4-d5"], **extras)
    assert json.loads(record.to_bytes(match)) == expected


BAD_RECORDS = [
    ("file-empty", b""),
    ("file-empty", b"\xef\xbb\xbf \r\n"),
    ("cut-off", record_bytes()[:70]),
    ("not-json", b"\x89PNG\r\n\x1a\n\0\xff"),
    ("not-text", b"\x81\x8d\xff"),
    ("not-json", record_bytes().replace(b",", b"", 1)),
    ("not-a-record", b"[]"),
    ("key-missing", b'{"format": 1}'),
    ("key-missing", record_bytes(players=[ADA, {"name": "Ben"}])),
    ("key-twice", record_bytes().replace(b"{", b'{"moves": [],', 1)),
    ("newer-format", b'{"format": 3, "moves": {}}'),
    ("wrong-type", record_bytes(format=True)),
    ("wrong-type", record_bytes(moves="c4-c5")),
    ("wrong-type", record_bytes(rules=[])),
    ("wrong-type", record_bytes(players=[ADA, "Ben"])),
    ("unknown-choice", record_bytes(format=0)),
    ("unknown-choice", record_bytes(game="chess")),
    ("unknown-choice", record_bytes(players=[ADA] * 3)),
    ("unknown-choice", record_bytes(game="den", players=[ADA] * 7)),
    ("unknown-choice", record_bytes(rules={"kidnap": "no"})),
    ("unknown-choice", record_bytes(game="den", rules={"variant": []})),
    ("unknown-choice", record_bytes(ended="rain")),
    ("not-a-position", record_bytes(start="")),
    ("ended-twice", record_bytes(start=LAST_HEN_HOME, moves=[WINNING_STEP], ended="hens-resigned")),
    ("too-large", record_bytes(note="x" * 2**20)),
    ("too-many-moves", record_bytes(moves=["1"] * 50_001)),
    ("too-deep", b"[" * 500_000),
    ("too-deep", with_raw(b"[" * 40 + b"]" * 40)),
    ("giant-number", with_raw(b"9" * 500_000)),
    ("giant-number", with_raw(b"1e999")),
    ("giant-number", with_raw(b"NaN")),
]


@pytest.mark.parametrize(("code", "content"), BAD_RECORDS, ids=[code for code, _ in BAD_RECORDS])
def test_a_bad_record_is_refused_in_one_line(code, content):
    with pytest.raises(RecordError) as caught:
        read(content)
    error = caught.value
    assert (error.code, error.details["cause"].code) == ("bad-record", code)
    assert str(error) == f"game.json: {error.details['cause']}"
    assert str(error).isprintable() and len(str(error)) < 200


@pytest.mark.parametrize(
    ("move", "code"),
    [("c5-c4", "foxes-to-move"), ("{x}", "not-a-hens-move"), (5, "not-a-hens-move"), (None, "wrong-type")],
)
def test_a_bad_move_is_named_by_its_number(move, code):
    with pytest.raises(RecordError, match=r"^game\.json: move 2: ") as caught:
        read(record_bytes(moves=["c4-c5", move]))
    details = pickle.loads(pickle.dumps(caught.value)).details
    assert (details["number"], details["cause"].code) == (2, code)


def test_brackets_inside_text_are_not_nesting():
    assert notation(read(record_bytes(note='\\"[{' * 100 + "\\"))) == OPENING


@pytest.mark.parametrize("name", ["nothing.json", ".", "two\nlines\0.json"])
def test_what_is_not_a_file_is_refused(tmp_path, name):
    with pytest.raises(RecordError) as caught:
        record.load(tmp_path / name)
    assert str(caught.value).isprintable()


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_is_refused_without_waiting(tmp_path):
    os.mkfifo(tmp_path / "pipe.json")
    with pytest.raises(RecordError, match="not a file"):
        record.load(tmp_path / "pipe.json")


def assert_game_or_error(content):
    try:
        match = read(content)
    except RecordError as error:
        assert str(error).startswith("game.json: ") and str(error).isprintable()
    else:
        saved = record.to_bytes(match)
        assert record.to_bytes(read(saved)) == saved
        assert len(describe(match).splitlines()) == 4


@given(
    st.sampled_from(["den.json", "hens.json"]), st.integers(0, 500), st.integers(0, 9), st.binary(max_size=5)
)
def test_damaged_bytes_give_a_game_or_the_error(name, place, length, junk):
    content = (FORMAT_1 / name).read_bytes()
    assert_game_or_error(content[:place] + junk + content[place + length :])


def places_in(value):
    """Every (container, key) in a JSON value."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places_in(value[key])


@given(st.sampled_from(["den.json", "hens.json"]), JSON, st.integers(0, 3))
def test_any_value_in_any_place_gives_a_game_or_the_error(name, value, first_place):
    data = {"start": None, "inherited_moves": 0, **json.loads((FORMAT_1 / name).read_bytes())}
    for container, key in list(places_in(data))[first_place::4]:
        original, container[key] = container[key], value
        assert_game_or_error(json.dumps(data).encode())
        container[key] = original
