"""What the screen says about a game of Fox and Hens."""

import re
from dataclasses import asdict

from game.hens.board import Rules, circle_named
from game.hens.descriptions import describe_move, describe_task
from game.hens.moves import Move
from game.hens.rules import State
from game.ui.hens.entry import MoveEntry
from game.ui.kit.text import tr

_AIMS = {"hens.do.hens": "hens.aim.hens", "hens.do.foxes": "hens.aim.foxes"}


def instruction(state: State, entry: MoveEntry, missed_a_steal: bool = False, knows_how: bool = False) -> str:
    """What the person to act can do now. `missed_a_steal` is about the foxes' latest move.

    Whoever `knows_how` is told only the aim, and not how to drag or click.
    """
    if entry.in_chain:
        return tr("hens.do.chain" if entry.move else "hens.do.chain-on")
    task = describe_task(state, missed_a_steal)
    return tr(_AIMS.get(task.key, task.key) if knows_how else task.key, **task.values)


def spoken(move: Move) -> str:
    """A move in words, with no notation."""
    return tr.phrase(describe_move(move))


def circles_named_in(text: str) -> tuple[int, ...]:
    return tuple(map(circle_named, re.findall(r"[a-g][1-7]", text)))


def changed_house_rules(rules: Rules) -> list[str]:
    usual = asdict(Rules())
    return [
        tr(f"house.{name}" if value is True else f"house.{name}.{str(value).lower()}")
        for name, value in asdict(rules.without_goals).items()
        if value != usual[name]
    ]


def house_rules_in_force(rules: Rules) -> str:
    names = changed_house_rules(rules)
    if rules != rules.without_goals:
        names.insert(0, tr("hens.goals", home=rules.hens_goal, stolen=rules.foxes_goal))
    return ", ".join(names)
