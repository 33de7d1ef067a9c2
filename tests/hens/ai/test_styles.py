from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from game import hens
from game.core.levels import LEVELS, strength_of
from game.hens.ai.opponents import choose_with
from game.hens.ai.skills import SKILLS
from game.hens.ai.styles import STYLES
from game.hens.ai.traps import is_dug_in, trap_of
from game.hens.moves import parse_move
from game.tools.ladder.stand_ins import wall_move
from game.tools.ladder.styles import quiet_positions


@pytest.mark.parametrize("side", ["hens", "foxes"])
@pytest.mark.parametrize("level", LEVELS)
def test_a_character_takes_more_steps_in_its_style_than_it_would_without(level, side):
    skill = SKILLS[strength_of(level) - 1]
    skill = replace(skill, nodes=min(skill.nodes, 70), presses=0)
    positions = sorted(islice(quiet_positions(side, 0), 40), key=lambda state: state.rules.goals)

    def liked(skill):
        return sum(STYLES[level].likes(state, choose_with(skill, state, Random(0))) for state in positions)

    assert liked(skill) > liked(replace(skill, flair=(0, 0)))


def test_a_step_is_a_trap_as_far_as_safe_looking_replies_allow_a_fork():
    lone_hen = hens.from_text("HHH/.F./H.....H/H..H..H/......F/.../H.H f -")
    wall = hens.from_text(".../.../F.....F/HHHHHHH/HHHHHHH/HHH/H.H f -")
    assert trap_of(lone_hen, parse_move("d6-d5")) == 1
    assert trap_of(wall, parse_move("a5-b5")) < trap_of(lone_hen, parse_move("g3-f3"))


def test_foxes_that_press_break_into_a_wall():
    state, rng = hens.start(hens.Rules(foxes_goal=3)), Random(0)
    assert is_dug_in(state)
    while not state.outcome:
        state = state.play(wall_move(state, rng) if state.side == "hens" else hens.choose(state, 10, rng))
    assert state.outcome.winner == "foxes"
