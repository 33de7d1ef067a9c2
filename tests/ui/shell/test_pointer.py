from pygame import Vector2

from game.ui.kit.pointer import ClickRun


def test_a_run_of_clicks_misses_the_next_scene_but_is_no_dead_end():
    run, strays = ClickRun(), []
    for scene in ["game"] * 3 + ["result"] * 7:
        run.update(1)
        strays.append(run.is_stray(Vector2(), scene))
    assert strays == [False] * 3 + [True] * 5 + [False] * 2
