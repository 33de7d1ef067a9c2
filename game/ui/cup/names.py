"""Everybody keeps one name for the whole cup, whoever else is at the table."""

from dataclasses import replace

from game.core.seats import Seat
from game.store.cup import Cup
from game.ui.widgets.players import Player, players_of


def cup_players(cup: Cup) -> list[Player]:
    """By entrant. Whoever has left is never "You"."""
    seated = dict(
        zip(cup.present, players_of([cup.entrants[each].seat for each in cup.present]), strict=True)
    )
    return [
        seated.get(number) or players_of([entrant.seat] * 2)[0] for number, entrant in enumerate(cup.entrants)
    ]


def named_seats(cup: Cup, numbers: tuple[int, ...]) -> list[Seat]:
    """By entrant. In a duel of these, "Rabbit" must not turn into "You", nor "Poppy" into "Pip"."""
    seats, players = [entrant.seat for entrant in cup.entrants], cup_players(cup)
    for number, shown in zip(numbers, players_of([seats[number] for number in numbers]), strict=True):
        if shown.name != players[number].name:
            seats[number] = replace(seats[number], name=players[number].name)
    return seats
