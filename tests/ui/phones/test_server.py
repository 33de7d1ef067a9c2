"""The open table, met by plain sockets on loopback."""

import http.client
import json
import socket
import time
from contextlib import ExitStack, suppress
from dataclasses import replace

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from game.core.seats import plain_seat
from game.den.match import DenMatch
from game.hens.match import HensMatch
from game.phones import server, table
from game.phones.addresses import Address
from game.tools.shots.base import click
from tests.ui.kit import scene_name


class Device:
    def __init__(self, driver, host, stack, token="", code=None):
        self.driver, self.heard = driver, []
        address = host.server.host
        self.socket = stack.enter_context(
            connect(f"ws://{address}/socket", origin=f"http://{address}", proxy=None)
        )
        self.send(
            "hello",
            version=host.server.page.version,
            token=token,
            code=host.door.code if code is None else code,
        )

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def next(self, kind, wanted=lambda message: True):
        deadline = time.monotonic() + 10
        while time.monotonic() < deadline:
            self.driver.frames()
            with suppress(TimeoutError):
                self.heard.append(message := json.loads(self.socket.recv(0.01)))
                if message["type"] == kind and wanted(message):
                    return message
        raise AssertionError(f"no {kind} after {self.heard[-1:]}")

    def sit_as(self, name):
        self.send("sit-as-guest", name=name)
        self.next("view", lambda view: view["players"])
        return self

    def game(self):
        return self.next("view", lambda view: view["game"] and view["game"]["choices"])["game"]


@pytest.fixture
def host(driver):
    return driver.app.go.phone_routes.table.open()


@pytest.fixture
def device(driver, host):
    with ExitStack() as stack:
        yield lambda **hello: Device(driver, driver.app.go.phone_routes.table.host, stack, **hello)


def guests(*names):
    return [replace(plain_seat(index, "human", name), person="guest") for index, name in enumerate(names)]


def fetch(host, path, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", host.server.port, timeout=5)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    return response.status, response.headers, response.read()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_nothing_listens_before_the_table_is_opened_or_after_it_is_closed(driver):
    click(driver, "den-friends")
    assert driver.app.phones is None
    click(driver, "phones")
    port = driver.app.phones.table.host.server.port
    assert is_listening(port)
    click(driver, "close-table")
    assert not is_listening(port)


def test_only_the_pages_own_files_are_served_and_only_under_the_tables_own_name(host):
    status, headers, page = fetch(host, "/")
    assert status == 200 and "default-src 'none'" in headers["Content-Security-Policy"]
    assert host.door.code.encode() not in page and "unsafe" not in headers["Content-Security-Policy"]
    for path in (
        "/../../main.py",
        "/%2e%2e/main.py",
        "/borrowed.txt",
        "/sprites/cage.svg",
        "/fonts/",
        "/tables/den-deals.json",
    ):
        assert fetch(host, path)[0] == 404
    assert fetch(host, "/", Host=f"other.test:{host.server.port}")[0] == 403
    assert fetch(host, "/", Origin="http://other.test")[0] == 403
    for origin in (None, "http://other.test", "null"):
        with pytest.raises(InvalidStatus):
            connect(f"ws://{host.server.host}/socket", origin=origin, proxy=None)


@pytest.mark.parametrize(
    "offence", [["x" * 2000], ["{"], [b"\0"], ['{"type": "sit"}'], ['{"type": "ping"}'] * 200]
)
def test_an_offence_closes_that_one_connection(device, offence, monkeypatch):
    monkeypatch.setattr(server, "_PENALTY_SECONDS", 0.01)
    good, bad = device(), device().sit_as("Mal")
    with pytest.raises(ConnectionClosed):
        for text in offence:
            bad.socket.send(text)
        bad.next("goodbye")
    good.sit_as("Ada")


def test_a_stranger_hears_only_why_it_is_turned_away(device):
    device().sit_as("Ada")
    stranger = device(code="AAAAAA")
    stranger.send("sit-as-guest", name="Mal")
    stranger.next("goodbye")
    assert stranger.heard == [{"type": "goodbye", "reason": "wrong-code"}]


def test_silent_strangers_keep_no_seated_phone_out(device, host):
    token = device().next("welcome")["token"]
    with ExitStack() as stack:
        for _ in range(server.MOST_STRANGERS + 10):
            stack.enter_context(socket.create_connection(("127.0.0.1", host.server.port)))
        assert device(token=token, code="").next("welcome")["token"] == token


def test_a_phone_acts_only_for_its_own_seat_and_chooses_no_face(driver, device):
    ada = device().sit_as("Ada")
    driver.app.go.play(match := DenMatch(guests("Ada", "Ben")))
    game = ada.game()
    for seat, action, words in ((1, "roll", "somewhere else"), (0, "6", "real"), (9, "roll", "no seat")):
        ada.send("act", game=game["id"], seat=seat, position=game["position"], action=action)
        assert words in ada.next("notice")["text"]
    ada.send("sit-as-guest", name="ben")
    assert "already has a seat" in ada.next("notice")["text"]
    for _ in range(2):
        ada.send("act", game=game["id"], seat=0, position=game["position"], action="roll")
    ada.next("view", lambda view: view["game"]["mover"] == 1)
    assert len(match.moves) == 1 and not driver.app.scene.snapshot.is_here(0)


def test_no_token_is_stored_or_logged_and_closing_the_table_ends_them(driver, device, home):
    token = device().next("welcome")["token"]
    driver.app.store.writer.flush()
    assert not [path for path in home.rglob("*") if path.is_file() and token.encode() in path.read_bytes()]
    phones = driver.app.phones.table
    phones.close(for_good=True)
    phones.open()
    assert device(token=token, code="").next("goodbye")["reason"] == "code"


def test_the_big_screen_answers_for_a_phone_that_is_away_until_it_is_back(driver, device, host):
    ada = device()
    token = ada.next("welcome")["token"]
    ada.sit_as("Ada")
    driver.app.go.play(HensMatch(guests("Ada", "Ben")))
    ada.game()
    ada.socket.close()
    driver.until(lambda: time.sleep(0.001) or scene_name(driver) == "Question")
    click(driver, "answer-1")
    assert driver.app.scene.snapshot.may_move
    assert device(token=token, code="").game()["is_yours"] and not driver.app.scene.snapshot.may_move


def test_a_guest_becomes_a_person_only_when_the_big_screen_keeps_them(driver, device):
    click(driver, "den-friends", "phones")
    ada = device().sit_as("Ada")
    people = driver.app.store.people
    assert [person.name for person in people.present] == [""]
    click(driver, "keep-0", "done")
    kept = people.present[1]
    assert kept.name == "Ada" and kept.id in [seat.person for seat in driver.app.scene.seating.seats]
    ada.next("view", lambda view: view["players"][0]["key"] == kept.id)


def test_a_cheer_reaches_the_big_screen_unless_cheers_are_off(driver, device):
    fan = device()
    assert fan.next("view")["cheers"]
    for cheer in ("../cage", "star"):
        fan.send("cheer", cheer=cheer)
    driver.until(lambda: time.sleep(0.001) or driver.app.phones.signs.shown)
    assert [each.news.cheer for each in driver.app.phones.signs.shown] == ["star"]
    driver.app.change_setting("cheers", False)
    fan.next("view", lambda view: not view["cheers"])


def test_a_taken_port_or_no_network_gets_a_sentence_and_set_up_goes_on(driver, monkeypatch):
    click(driver, "den-friends")
    with socket.create_server(("127.0.0.1", 0)) as other:
        monkeypatch.setenv("FOX_GAMES_ADDRESS", f"127.0.0.1:{other.getsockname()[1]}")
        click(driver, "phones")
        assert "Another program is using port" in driver.app.notice.text
    monkeypatch.setattr(table, "own_addresses", list)
    click(driver, "phones")
    assert "no home network" in driver.app.notice.text and scene_name(driver) == "DenSetUp"


@pytest.mark.parametrize(
    ("now", "stays_open"), [([], True), ([Address("FOX_GAMES_ADDRESS", "127.0.0.2")], False)]
)
def test_another_network_closes_the_table_but_a_short_outage_does_not(
    driver, host, monkeypatch, now, stays_open
):
    looks = []
    monkeypatch.setattr(table, "_LOOK_EVERY_SECONDS", 0)
    monkeypatch.setattr(table, "own_addresses", lambda: looks.append(1) or now)
    driver.until(lambda: time.sleep(0.001) or len(looks) > 2 or not driver.app.phones.table.host)
    assert is_listening(host.server.port) == stays_open
