from copy import copy

import pytest

from game.core.text.phrases import Retry
from game.den.rules import Effect
from game.den.teach.hints import den_hint
from game.errors import GameError, IllegalMove
from game.games import GAMES
from game.hens.board import circle_named, circles_in, name_of
from game.hens.moves import parse_move
from game.hens.teach.danger import is_forked, threatened_hens
from game.modes.explanations import explain
from game.modes.lessons import Course, LessonRun, lessons_of
from game.modes.puzzles import Puzzle
from game.store.progress import Progress
from tests.modes.proofs import Proof
from tests.playouts import den_game, hens_game, stealable

LESSONS = {lesson.id: lesson for game in ("den", "hens") for lesson in lessons_of(game)}


def begin(name):
    lesson = LESSONS[name]
    return LessonRun(lesson)


def options(run):
    if run.lesson.game == "hens":
        return run.state.moves()
    return ["roll", "stop"] if run.state.can_stop else ["roll"]


def endings(run):
    """Tries every legal move at every step, and yields each finished run."""
    if run.solved:
        yield run
        return
    assert run.lesson.game == "hens" or run.state.player == 0
    assert run.lesson.game == "den" or run.state.side == begin(run.lesson.id).state.side
    ways_on = 0
    for move in options(run):
        branch = copy(run)
        answer = branch.attempt(move)
        if isinstance(answer, Retry):
            assert answer.reason.key and (branch.state, branch.phrase) == (run.state, run.phrase)
            continue
        state = run.state
        for played in answer:
            state = state.play(played)
        assert state == branch.state and branch.phrase != run.phrase
        ways_on += 1
        yield from endings(branch)
    assert ways_on


def test_every_topic_has_a_short_lesson():
    assert [lesson.id for lesson in lessons_of("den")] == [
        "placing",
        "den",
        "pick-up",
        "rounds",
        "stopping",
        "full-table",
    ]
    assert [lesson.id for lesson in lessons_of("hens", Course.RULES)] == [
        *("stepping", "stealing", "chains", "guarding", "kidnap", "return", "shutting-in", "henhouse")
    ]
    assert [lesson.id for lesson in lessons_of("hens", Course.WINNING)] == [
        "wall",
        "rim",
        "luring",
        "fork",
        "straggler",
        "doorkeeper",
        "draw",
    ]
    for game in ("den", "hens"):
        for course in Course:
            assert sum(len(lesson.steps) for lesson in lessons_of(game, course)) <= 17


# What each closing sentence claims.
CLAIMS = {
    "placing": lambda state: state.stocks[0] == 28 and state.board[2] == 2,
    "den": lambda state: state.in_den == begin("den").state.in_den + 1,
    "pick-up": lambda state: not any(state.board) and state.stocks[0] > begin("pick-up").state.stocks[0],
    "rounds": lambda state: (state.round, state.player) == (3, 1),
    "stopping": lambda state: state.stocks == (13, 22),
    "full-table": lambda state: len(state.full_numbers) == 2 and state.player == 1,
    "stepping": lambda state: state.hens_stolen == 0 and not stealable(state),
    "stealing": lambda state: state.hens_stolen == 1 and not state.at_fault,
    "chains": lambda state: state.hens_stolen == begin("chains").state.hens_stolen + 3 and not state.at_fault,
    "guarding": lambda state: not stealable(state),
    "kidnap": lambda state: state.fox_is_away and state.side == "foxes",
    "return": lambda state: not state.fox_is_away and state.side == "hens",
    "shutting-in": lambda state: state.outcome.reason == "shut-in",
    "henhouse": lambda state: state.outcome.reason == "henhouse",
    "wall": lambda state: state.hens_stolen == begin("wall").state.hens_stolen and not stealable(state),
    "rim": lambda state: state.hens >> circle_named("b5") & 1 and not stealable(state),
    "luring": lambda state: state.outcome.reason == "henhouse",
    "straggler": lambda state: state.hens_stolen == 11 and not state.at_fault,
    "doorkeeper": lambda state: state.hens_home == 8 and in_danger(state) == ["f3"],
    "fork": lambda state: state.hens_stolen == begin("fork").state.hens_stolen + 1 and not state.at_fault,
    "draw": lambda state: state.outcome.reason == "no-progress",
}


@pytest.mark.parametrize("name", LESSONS)
def test_every_way_through_a_lesson_ends_as_its_closing_says(name):
    runs = list(endings(begin(name)))
    assert runs and all(CLAIMS[name](run.state) and run.phrase == run.lesson.closing for run in runs)
    with pytest.raises(IllegalMove):
        runs[0].attempt(options(begin(name))[0])


def test_guarding_accepts_exactly_the_moves_that_guard():
    run = begin("guarding")
    assert circle_named("d4") in stealable(run.state)
    for move in run.state.moves():
        assert isinstance(copy(run).attempt(move), Retry) == bool(stealable(run.state.play(move)))


def in_danger(state):
    return sorted(map(name_of, circles_in(threatened_hens(state))))


@pytest.mark.parametrize(("name", "threats"), [("wall", [[], ["d4"], [], ["e4"]]), ("rim", [[], [], ["b4"]])])
def test_the_threats_are_those_named_and_no_taught_step_leaves_a_hen_to_steal(name, threats):
    run = begin(name)
    for step, threatened in zip(run.lesson.steps, threats, strict=True):
        assert in_danger(run.state) == threatened
        assert all(stealable(run.state.play(move)) for move in step.wrong)
        assert not stealable(run.state.play(step.right[0]))
        run.attempt(parse_move(step.right[0]))


def test_no_jump_leads_over_the_corner():
    jumps = begin("rim").state.board.jumps
    assert circle_named("a5") not in {over for options in jumps.values() for over, _ in options}


def test_the_bait_is_the_one_move_that_forces_a_win():
    lesson = LESSONS["luring"]
    puzzle = Puzzle(lesson.start, "win", 0, 3, "sacrifice", 0, ())
    assert Proof(puzzle).right_moves(puzzle.start, 3) == {parse_move(*lesson.steps[0].right)}
    replies = (after := puzzle.start.play("a5-b5")).moves()
    assert all(reply.stolen or after.play(reply).at_fault for reply in replies)


def test_the_fork_is_the_one_step_that_threatens_both_hens_and_no_answer_saves_them():
    start = begin("fork").state
    assert not stealable(start)
    assert [str(move) for move in start.moves() if in_danger(start.play(move)) == ["b4", "d4"]] == ["c5-c4"]
    forked = start.play("c5-c4")
    assert all(stealable(forked.play(move)) for move in forked.moves())


def test_only_the_taught_step_leaves_the_straggler_no_way_out():
    start = begin("straggler").state
    afters = {str(move): start.play(move) for move in start.moves()}
    assert not stealable(start)
    assert [name for name, after in afters.items() if is_forked(after)] == ["d6-d5"]


def test_only_the_doorkeeper_stops_the_win_and_every_attack_of_its_partner_is_accepted():
    run = begin("doorkeeper")
    afters = {str(move): run.state.play(move) for move in run.state.moves()}
    holding = [
        name for name, after in afters.items() if not any(after.play(step).outcome for step in after.moves())
    ]
    assert holding == ["c4-c5"]
    run.attempt(parse_move("c4-c5"))
    attacks = {str(move) for move in run.state.moves() if "f3" in in_danger(run.state.play(move))}
    assert not stealable(run.state) and attacks == set(run.lesson.steps[1].right)


def test_the_lesson_on_the_draw_refuses_exactly_the_steps_that_restart_the_count():
    first = begin("draw")
    assert (first.state.idle_steps, first.state.hens_stolen) == (37, 11)
    runs = [first]
    for move in first.lesson.steps[0].right:
        assert not stealable(first.state.play(move))
        runs.append(copy(first))
        runs[-1].attempt(parse_move(move))
    for run in runs:
        for move in run.state.moves():
            assert isinstance(copy(run).attempt(move), Retry) == (run.state.play(move).idle_steps == 0)


def test_some_circles_are_forbidden_in_the_lesson_on_the_return():
    run = begin("return")
    (steal,) = run.state.moves()
    run.attempt(steal)
    assert str(steal) == "c5xe5"
    assert 3 <= len(run.state.moves()) <= run.state.empty.bit_count() - 3


def test_a_short_chain_has_its_own_reason():
    assert begin("chains").attempt(parse_move("a5xc5")).reason.key == "lesson.chains.too-short"


def test_the_lesson_on_stopping_teaches_best_play():
    run = begin("stopping")
    while not run.solved:
        assert not isinstance(run.attempt(den_hint(run.state).choice), Retry)


def test_the_scene_is_told_where_to_point_and_what_the_die_shows():
    assert begin("stepping").pointed_at == ["d4", "d5"]
    run = begin("den")
    assert run.pointed_at == ["6"]
    assert run.attempt("roll") == ("6",)
    assert run.pointed_at == []


def test_what_the_rules_forbid_is_refused_as_in_a_game():
    for name, move, code in [
        ("stepping", parse_move("d4-c5"), "hen-diagonal"),
        ("return", parse_move("c5-b5"), "must-steal"),
        ("placing", "stop", "fixed-round"),
        ("placing", "6", "unknown-choice"),
    ]:
        run = begin(name)
        with pytest.raises(GameError) as caught:
            run.attempt(move)
        assert (caught.value.code, run.steps_done) == (code, 0)


def test_the_first_hen_home_kidnap_return_and_pick_up_are_explained_once():
    progress = Progress()
    turns = [turn for seed in range(3) for turn in hens_game(seed)]
    explained = [(tip.key, turn) for turn in turns if (tip := explain(progress, GAMES["hens"], *turn))]
    assert sorted(explained) == [
        ("lesson.first.home", next(turn for turn in turns if turn[0].after(turn[1]).hens_home)),
        ("lesson.first.kidnap", next(turn for turn in turns if turn[1].kind.value == "^")),
        ("lesson.first.return", next(turn for turn in turns if turn[1].kind.value == "@")),
    ]
    turns = den_game(1)
    pick_ups = [
        turn for turn in turns if turn[1] != "stop" and turn[0].effect_of(int(turn[1])) is Effect.PICK_UP
    ]
    assert len(pick_ups) > 1
    assert [turn for turn in turns if explain(progress, GAMES["den"], *turn)] == pick_ups[:1]


@pytest.mark.parametrize("name", ["stopping", "full-table"])
def test_the_lessons_on_courage_want_what_a_hint_would_say(name):
    run = begin(name)
    while not run.solved:
        assert run.wanted == GAMES["den"].hint([run.state]).choice
        run.attempt(run.wanted)
