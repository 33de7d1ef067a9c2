"""Buttons that show a face: a person's, a guest's or a computer character's."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.seats import Seat
from game.store.people import Person, is_first
from game.ui.kit.controls.kinds import Button, Style
from game.ui.kit.layout import REST, Space, TextSize, columns, inset, rows
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import MIST
from game.ui.kit.text import tr
from game.ui.widgets.cards import draw_badge
from game.ui.widgets.players import Player, players_of


def named(seat: Seat) -> Seat:
    """To show in a sentence or among others, where a nameless person is their animal and never "You"."""
    return replace(seat, name=seat.name or tr(f"portrait.{seat.portrait}")) if seat.is_person else seat


def seat_among(person: Person, others: Sequence[Person]) -> Seat:
    """Somebody is "You" only while the household has nobody else."""
    return person.seat() if list(others) == [person] else named(person.seat())


def player_of(seat: Seat) -> Player:
    """As they are shown away from a table, where only the first person is "You"."""
    return players_of([seat] if is_first(seat.person) or not seat.is_person else [seat, seat])[0]


def face_button(
    key: str, rect: FRect, seat: Seat, action: Callable[[], object], on: bool = False, detail: str = ""
) -> Button:
    """The name stands under the face, or beside it on a wide button. A double click counts once."""
    return Button(
        key, rect, "", action, Style.CHOICE, on=on, once=True, decorate=partial(_draw_face, seat, detail)
    )


def _draw_face(seat: Seat, detail: str, canvas: Canvas, rect: FRect) -> None:
    player = player_of(seat)
    if rect.width < 1.8 * rect.height:
        face, name = rows(inset(rect, Space.TIGHT, Space.TIGHT), REST, 20, gap=0)
        canvas.name(player.name, name, TextSize.SMALL, align=CENTRE)
    else:
        face, words = columns(
            inset(rect, Space.CLOSE, Space.SNUG), min(60, rect.height - 12), REST, gap=Space.CLOSE
        )
        name, below = (
            rows(inset(words, 0, (words.height - 44) / 2), 24, REST, gap=0) if detail else (words, words)
        )
        canvas.name(player.name, name, TextSize.LARGE)
        canvas.text(detail, below, TextSize.SMALL, MIST)
    draw_badge(canvas, player, face)
