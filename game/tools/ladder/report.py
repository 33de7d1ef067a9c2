"""The tournament's results as the Markdown tables of docs/opponents.md."""

from collections.abc import Iterable, Mapping, Sequence

from game.cli.margins import score_and_margin
from game.core.levels import STRENGTHS, level_of, paws_of
from game.hens.rules import FOXES, HENS
from game.tools.ladder.tournament import GOALS, PARKER, WALL, Name, Pairing, Results


def strengths_table(results: Results) -> str:
    heads = ["Strength", *(f"Against the one below, {length}" for length in GOALS)]
    heads += [*(f"The wall against it, {length}" for length in GOALS), "Its hens against the parker"]
    rows = (
        [
            strength,
            *(_score(results, strength, strength - 1, length) for length in GOALS),
            *(_record(results, Pairing(WALL, strength, length)) for length in GOALS),
            _record(results, Pairing(strength, PARKER, "Classic")),
        ]
        for strength in STRENGTHS[1:]
    )
    return table(heads, rows)


def ratings_table(ratings: Mapping[int, Mapping[str, int]]) -> str:
    heads = ["Strength", "Level, paws", *(name[0].upper() + name[1:] for name in ratings[STRENGTHS[0]])]
    rows = (
        [strength, f"{level_of(strength).title()} {paws_of(strength)}", *ratings[strength].values()]
        for strength in STRENGTHS
    )
    return table(heads, rows)


def stand_ins_table(results: Results, ratings: Mapping[Name, int]) -> str:
    heads = ["Stand-in", "Rating", "Against strength"]
    heads += [f"Wins as {side}, {length}" for length in GOALS for side in (HENS, FOXES)]
    met = dict.fromkeys(
        (pairing.hens, pairing.foxes) for pairing in results if pairing.hens not in (*STRENGTHS, WALL)
    )
    rows = (
        [
            str(name).title(),
            ratings[name],
            strength,
            *(
                _wins(results, pairing, side)
                for length in GOALS
                for pairing, side in (
                    (Pairing(name, strength, length), HENS),
                    (Pairing(strength, name, length), FOXES),
                )
            ),
        ]
        for name, strength in met
    )
    return table(heads, rows)


def _score(results: Results, player: Name, rival: Name, length: str) -> str:
    as_hens, as_foxes = results[Pairing(player, rival, length)], results[Pairing(rival, player, length)]
    won, lost = as_hens[HENS] + as_foxes[FOXES], as_hens[FOXES] + as_foxes[HENS]
    return f"{_share(won, as_hens[None] + as_foxes[None], lost)} of {as_hens.total() + as_foxes.total()}"


def _wins(results: Results, pairing: Pairing, side: str) -> str:
    winners = results[pairing]
    return _share(winners[side], 0, winners.total() - winners[side])


def _share(won: int, drawn: int, lost: int) -> str:
    score, margin = score_and_margin(won, drawn, lost)
    return f"{100 * score:.0f} ± {margin:.0%}"


def _record(results: Results, pairing: Pairing) -> str:
    winners = results.get(pairing)
    return f"{winners[HENS]}, {winners[None]}, {winners[FOXES]}" if winners else ""


def table(heads: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    head, *body = ("| " + " | ".join(map(str, cells)) + " |" for cells in (heads, *rows))
    return "\n".join([head, "|---" * len(heads) + "|", *body])
