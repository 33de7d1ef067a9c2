"""Whole games through JSON text alone, with a seat that repeats, delays and drops its messages."""

import json
from dataclasses import asdict, replace
from random import Random

import pytest

from game import hens
from game.core.jobs import InlineRunner
from game.core.refereeing import events
from game.core.refereeing.intents import Intent, Request
from game.core.refereeing.referee import Referee
from game.den.match import DenMatch
from game.games import GAMES
from game.hens.match import HensMatch
from tests.samples import seats


def as_data(message):
    return {"type": type(message).__name__.lower(), **asdict(message)}


class BadLine:
    def __init__(self, rng):
        self.rng, self.under_way = rng, []

    def send(self, data):
        self.under_way += [json.dumps(data)] * self.rng.choice([0, 1, 1, 1, 2, 3])

    def receive(self):
        self.rng.shuffle(self.under_way)
        count = self.rng.randint(0, len(self.under_way))
        arrived, self.under_way = self.under_way[:count], self.under_way[count:]
        return map(json.loads, arrived)


class Phone:
    """It knows no rules, only its latest snapshot. Now and then it tries another's seat."""

    def __init__(self, name, rng):
        self.name, self.rng, self.view = name, rng, None
        self.up, self.down = BadLine(rng), BadLine(rng)

    def act(self):
        for message in self.down.receive():
            if message["type"] == "snapshot" and message["position"] >= (self.view or message)["position"]:
                self.view = message
        if not (view := self.view):
            return
        seat = view["devices"].index(self.name)
        requests = [each for each in view["requests"][seat] if each not in ("resign", "offer-draw", "hint")]
        if actions := requests if requests and self.rng.random() < 0.1 else view["choices"][seat]:
            self.up.send({"seat": seat, "position": view["position"], "action": self.rng.choice(actions)})
        if view["result"] is None:
            action = self.rng.choice([*Request, "roll", "stop", "a5-b5", "c4-c5"])
            other = self.rng.choice([1 - min(seat, 1)] * 6 + [-1, 7])
            self.up.send({"seat": other, "position": view["position"], "action": action})


def quick_hens(players):
    return HensMatch(players, hens.Rules(hens_goal=4, foxes_goal=4))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("make", "kinds"),
    [
        (lambda players: DenMatch(players, stocks=(9, 9, 9), seed=1), ("human", "human", "hard")),
        (quick_hens, ("human", "human")),
        (quick_hens, ("human", "easy")),
    ],
)
def test_a_game_is_played_to_its_end_and_every_view_is_right(make, kinds, seed):
    rng, players = Random(seed), seats(*kinds)
    match = make([replace(seat, coach=len(kinds) > 2) for seat in players])
    spec = GAMES[match.game]
    referee = Referee(spec, match, InlineRunner(), seed, is_stored=lambda: rng.random() < 0.6)
    phones = [Phone(f"phone {seat}", rng) for seat in range(kinds.count("human"))]
    for seat, phone in enumerate(phones):
        referee.reseat(seat, match.seats[seat], phone.name)
    truth, heard, answered = {}, [], []
    referee.listeners.append(heard.append)
    while not (match.is_over and all(phone.view and phone.view["result"] for phone in phones)):
        referee.update(1)
        if not referee.awaits_disk:
            truth[referee.snapshot().position] = list(match.states), list(match.moves)
        for seat, phone in enumerate(phones):
            for message in (*heard[-2:], referee.snapshot(phone.name)):
                phone.down.send(as_data(message))
            phone.act()
            if view := phone.view:
                assert spec.history_of(view["start"], view["moves"]) == truth[view["position"]]
                assert spec.state_from_data(view["state"]) == truth[view["position"]][0][-1]
            for intent in (Intent(**data) for data in phone.up.receive()):
                before = len(match.moves), match.ended
                referee.submit(intent, phone.name)
                if not referee.awaits_disk:
                    truth[referee.snapshot().position] = list(match.states), list(match.moves)
                if (len(match.moves), match.ended) != before:
                    assert intent.seat == seat
                    answered.append(intent.position)
    assert len(answered) == len(set(answered)) > 3
    assert {"error.stale", "error.not-your-seat"} <= {
        e.reason.key for e in heard if isinstance(e, events.Refused)
    }
    assert all(phone.view["result"]["winner"] == match.winner for phone in phones)
