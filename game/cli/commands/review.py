"""The `review` command."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from game.cli.commands import check
from game.cli.progress_bar import tracked
from game.core.match import AnyMatch
from game.core.teaching.review import Judgement, key_moments
from game.core.text.phrases import Phrase, percent
from game.core.text.texts import text_of
from game.games import GAMES
from game.store.records import record

ABOUT = "review a record with no window: the moments that decided it, and every marked move"


def add_arguments(parser: ArgumentParser) -> None:
    check.add_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print one object for each move, for programs")


def run(args: Namespace) -> int:
    match = record.load(args.file)
    judgements = GAMES[match.game].review(match.states[0], match.moves)
    review = list(tracked(judgements, "Reviewing", len(match.moves)) if sys.stderr.isatty() else judgements)
    if args.json:
        moves = [_as_json(move, judged) for move, judged in zip(match.moves, review, strict=True)]
        print(json.dumps({"moves": moves}, indent=1))
    else:
        print(check.describe(match), *_story(match, review), sep="\n")
    return 0


def _as_json(move: object, judged: Judgement) -> dict[str, object]:
    return {
        "move": str(move),
        "grade": judged.grade.name.lower() if judged.grade else None,
        "reason": judged.reason and _english(judged.reason),
        "better": judged.better,
        "sacrifice": judged.sacrifice,
        "better_is_sacrifice": judged.better_is_sacrifice,
        "chances": round(judged.after[0], 4),
    }


def _story(match: AnyMatch, review: list[Judgement]) -> Iterator[str]:
    def entry(index: int, title: Phrase, phrase: Phrase) -> str:
        judged = review[index]
        name = match.seats[judged.seat].name or f"Player {judged.seat + 1}"
        swing = (
            (judged.decided, judged.after) if phrase == judged.fortune else (judged.before, judged.decided)
        )
        before, after = (f"{percent(chances[judged.seat])}%" for chances in swing)
        change = after if before == after else f"{before} to {after}"
        move = f"Move {index + 1}, {name}, {match.moves[index]} ({change})"
        return f"  {move}: {_english(title)}. {_english(phrase)}"

    people = [index for index, seat in enumerate(match.seats) if seat.is_person]
    if moments := key_moments(review, people or range(len(match.seats))):
        yield "\nThe moments that decided the game:"
        yield from (entry(moment.index, moment.title, moment.phrase) for moment in moments)
    marked = [
        f"{entry(index, judged.grade.phrase, judged.reason)} Better: {judged.better}"
        for index, judged in enumerate(review)
        if judged.grade and judged.reason
    ]
    yield "\nMarked moves:" if marked else "\nNo move is marked."
    yield from marked


def _english(phrase: Phrase) -> str:
    return text_of(phrase.key, phrase.values)
