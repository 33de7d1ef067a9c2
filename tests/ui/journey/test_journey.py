"""The journey, as a player goes through it."""

import json
import re
from itertools import chain, repeat

import pygame
import pytest

from game.core.teaching.story import Mood
from game.core.text.texts import languages, text_of
from game.hens.board import circle_named
from game.modes.journey.aims import MEASURES
from game.modes.journey.badges import BADGES
from game.modes.journey.choices import Answer
from game.modes.journey.journey import Journey, StageRun
from game.modes.journey.rewards import REWARDS, RewardKind
from game.modes.journey.stages import REGIONS, all_games, all_stages
from game.paths import ASSETS
from game.store.progress import OwnProgress, Progress
from game.store.records import record
from game.tools.journey.games import STAR_GAMES
from game.tools.shots.base import click
from game.tools.shots.journey import journey_help, journey_lost, journey_pause, open_stage, set_out
from game.tools.sprites import actors
from game.ui.den.pieces.die_art import FINISHES
from game.ui.journey.aim_pictures import PICTURES, star_lines
from game.ui.journey.aims_sign import AimsSign
from game.ui.journey.card import StageCard
from game.ui.journey.lesson import StageLesson
from game.ui.journey.trail import Trail
from game.ui.kit.controls.kinds import Style
from game.ui.kit.text import tr
from game.ui.widgets.hats import HEAD_POSES
from tests.ui.kit import enter, keys_on_offer, scene_name, screen_text, start, start_den

STAGES = all_stages()


def make_the_last_move(driver, stage):
    """Brings the running game to the last move of a stored win, and makes that move by hand."""
    *moves, last = json.loads(STAR_GAMES.read_bytes())[stage.id][0].split()
    match = driver.app.scene.match
    for move in moves:
        match.replay(move)
    driver.board.show(match.states, match.moves)
    if stage.side:
        enter(driver, last)
    else:
        match.die = iter([int(last)])
        driver.app.scene.send("roll")


def win(driver, stage, result="StageResult", answer="next"):
    """Returns the names of the prizes on the way to the result. Each that asks gets the answer."""
    make_the_last_move(driver, stage)
    prizes = {}
    driver.after_frame = lambda: prizes.setdefault(getattr(driver.app.scene, "prize", None))
    driver.until(lambda: scene_name(driver) in (result, "PrizeShow"))
    driver.settle()
    while scene_name(driver) == "PrizeShow":
        click(driver, answer)
    assert scene_name(driver) == result
    return [prize.name for prize in prizes if prize]


def resign(driver):
    click(driver, "more", "resign", "answer-1")
    driver.until(lambda: scene_name(driver) == "StageResult")
    driver.settle()


def press(driver, *keys):
    for key in keys:
        driver.key(key)
        driver.settle()


def test_a_first_stage_from_its_lesson_to_the_next_card(driver, home):
    set_out(driver)
    press(driver, pygame.K_RETURN, pygame.K_RETURN)
    assert scene_name(driver) == "StageLesson"
    click(driver, "skip")
    assert driver.app.scene.theme == "meadow"
    assert win(driver, STAGES[0], answer="use")[-2:] == ["No way out", "Straw hat"]
    assert OwnProgress.load(next(home.glob("people/*"))).stars == {f"first-steps.{star}" for star in range(3)}
    assert "again" not in keys_on_offer(driver)
    assert driver.app.go.person.hat == driver.app.scene.cast.actors[0].hat == 1
    click(driver, "next-stage")
    assert driver.app.scene.stage is STAGES[1]


def test_every_lesson_of_every_stage_opens(driver):
    app = driver.app
    for stage in STAGES:
        for index, lesson in enumerate(stage.lessons):
            scene = StageLesson(app.context, stage, app.go.person.seat(), app.progress, print, index)
            assert tr.phrase(lesson.title) in scene.title


def test_after_a_win_the_map_offers_the_next_stage(driver):
    set_out(driver)
    open_stage(driver, 1)
    click(driver, "play")
    win(driver, STAGES[0])
    click(driver, "map")
    assert (scene_name(driver), driver.app.scene.chosen) == ("MapScene", STAGES[1])


def test_the_menu_of_a_stage_shows_its_aims_and_leads_to_a_new_try_and_the_map(driver, proofreader):
    journey_pause(driver)
    assert tr("aim.chains-suffered.none") in screen_text(driver, proofreader)
    assert not {"export", "copy", "draw"} & keys_on_offer(driver)
    click(driver, "resume")
    enter(driver, "c4-c5")
    driver.settle()
    click(driver, "more", "again")
    assert driver.app.scene.match.states == [STAGES[4].match().state]
    click(driver, "more", "map")
    assert driver.app.scene.chosen is STAGES[4]


def test_help_asks_until_it_has_cost_the_star(driver):
    journey_help(driver)
    click(driver, "answer-0")
    match = driver.app.scene.match
    enter(driver, "c4-c5")
    driver.settle()
    click(driver, "undo")
    assert not match.assisted
    click(driver, "answer-1", "hint")
    assert (match.moves, match.used_hints) == ([], True)


def test_help_asks_once_even_while_the_hint_is_being_worked_out(driver):
    journey_pause(driver)
    click(driver, "resume")
    given = []
    driver.app.scene.occasion.offer_help(lambda: given.append("first"))
    driver.settle()
    click(driver, "answer-1")
    driver.app.scene.occasion.offer_help(lambda: given.append("second"))
    assert given == ["first", "second"]


def test_the_table_counts_towards_the_aims(driver, proofreader):
    set_out(driver)
    open_stage(driver, 1)
    click(driver, "play")
    assert "0/20" in screen_text(driver, proofreader)
    enter(driver, "d4-d5")
    driver.settle()
    assert "1/20" not in screen_text(driver, proofreader)  # The tip on the first hen at home needs the room.
    driver.until(lambda: not driver.app.notice.text)
    assert {"Win within 20 moves", "1/20"} <= screen_text(driver, proofreader)


def test_the_aims_make_way_for_the_buttons_of_a_chain(driver, proofreader):
    routes = driver.app.go
    match = STAGES[5].match(routes.person.seat())
    for move in ("d4-d5", "a5-a4", "f4-f5"):
        match.play(move)
    routes.play(match)
    driver.settle()
    assert "Steal 2 hens in one go" in screen_text(driver, proofreader)
    driver.drag(*(driver.circle(circle_named(name)) for name in ("g5", "e5")))
    driver.settle()
    assert "end-chain" in keys_on_offer(driver)
    assert "Steal 2 hens in one go" not in screen_text(driver, proofreader)


@pytest.mark.parametrize("size", [(800, 600), (800, 1100)])
@pytest.mark.parametrize("game", ["hens", "den"])
def test_every_aim_and_answer_fits_its_sign_at_the_table(driver, size, game, proofreader):
    driver.resize(size)
    driver.app.change_setting("language", "de")
    stages = [stage for stage in STAGES if stage.game == game]
    driver.app.go.play(stages[0].match())
    driver.settle()
    canvas = driver.app.display.canvas()
    for stage in stages:
        sign = AimsSign(StageRun(Journey(Progress()), stage, stage.match()))
        sign.join(driver.app.scene)
        sign.draw(canvas, driver.board)
        assert {tr.phrase(aim.phrase) for aim in stage.aims} <= proofreader.seen
    for answer in Answer if sign.answers else ():
        sign.answers.latest = answer
        sign.draw(canvas, driver.board)
        assert tr(f"answer.{answer.value}") in proofreader.seen


def test_every_aim_has_a_picture():
    assert set(PICTURES) == set(MEASURES)
    sprites = {part[0] for picture in PICTURES.values() for part in picture} - {"full"}
    assert [name for name in sprites if not (ASSETS / "sprites" / f"{name}.svg").exists()] == []


@pytest.mark.parametrize("language", languages())
def test_every_aim_fits_the_result(driver, language, proofreader):
    driver.app.change_setting("language", language)
    journey_lost(driver)
    scene = driver.app.scene
    for stage in STAGES:
        scene.lines = star_lines(stage, stage.match())
        scene.stars = {0, 1, 2}
        scene.draw(driver.app.display.canvas())
        assert {line.words for line in scene.lines} <= proofreader.seen


def hot_potato(driver, faces):
    """Three numbers are full, and the person may stop."""
    match = STAGES[27].match(driver.app.go.person.seat())
    match.die = chain(faces, repeat(6))
    start(driver, match)


def test_a_choice_is_answered_before_the_die_lands_and_whatever_it_shows(driver):
    hot_potato(driver, [6])
    driver.step = 0.02
    driver.click("roll")
    driver.frames(2)
    assert driver.board.hides_a_roll
    assert tr("answer.rash") in driver.app.scene.describe()


def test_a_good_choice_fills_a_token_at_once_and_a_trap_only_when_it_is_seen_to_spring(driver):
    def figures():
        return re.findall(r"· (\d/\d) ·", " ".join(driver.app.scene.describe()))

    hot_potato(driver, [1])
    traps, row = (aim.limit for aim in STAGES[27].aims)
    driver.step = 0.05
    driver.click("stop")
    driver.until(lambda: driver.board.hides_a_roll)
    assert figures() == [f"0/{traps}", f"1/{row}"]
    driver.settle()
    assert figures() == [f"1/{traps}", f"1/{row}"]


def test_a_result_offers_no_button_until_its_stars_have_come(driver):
    set_out(driver, 1)
    open_stage(driver, 1)
    click(driver, "play")
    driver.app.progress.own.badges |= {badge.id for badge in BADGES}
    make_the_last_move(driver, STAGES[0])
    driver.until(lambda: scene_name(driver) == "StageResult")
    for _ in range(8):
        assert keys_on_offer(driver) == set()
        driver.key(pygame.K_RETURN)
    driver.settle()
    assert [control.key for control in driver.app.scene.controls() if control.style is Style.PRIMARY] == [
        "next-stage"
    ]


def test_a_badge_from_an_ordinary_game_is_shown_after_the_win_and_then_makes_way(driver):
    match = STAGES[0].match(driver.app.go.person.seat())
    match.stage = None
    start(driver, match)
    make_the_last_move(driver, STAGES[0])
    driver.until(lambda: scene_name(driver) == "PrizeShow")
    assert "You win!" in driver.app.scene.describe()
    driver.until(lambda: driver.app.scene.prize)
    assert {"A new badge!", "Good shepherd", "Win with the hens."} <= set(driver.app.scene.describe())
    driver.settle()
    assert scene_name(driver) == "GameResult"


@pytest.mark.parametrize("size", [(1000, 750), (1200, 750), (1333, 750), (750, 1100), (750, 1300)])
def test_a_stages_name_covers_no_stage_and_no_regions_name(size):
    trail = Trail(size)
    taken = [*map(trail.room_of, STAGES), *map(trail.sign_of, REGIONS)]
    for stage in STAGES:
        for language in languages():
            room = trail.name_room(stage, 96 + 9 * len(text_of(f"stage.{stage.id}", {}, language)))
            assert room.collidelist(taken) < 0, stage.id


def test_a_card_leads_back_into_its_own_unfinished_game(driver):
    set_out(driver, 2)
    open_stage(driver, 1)
    click(driver, "play")
    enter(driver, "d4-d5")
    driver.settle()
    moves = [*driver.app.scene.match.moves]
    click(driver, "more", "map")
    open_stage(driver, 3)
    assert "carry-on" not in keys_on_offer(driver)
    click(driver, "back")
    open_stage(driver, 1)
    press(driver, pygame.K_RETURN)
    assert driver.app.scene.match.moves == moves
    driver.app.change_setting("person", driver.app.go.people.add().id)
    set_out(driver)
    open_stage(driver, 1)
    assert "carry-on" not in keys_on_offer(driver)


@pytest.mark.parametrize(("is_imported", "badges"), [(False, {"flock"}), (True, set())])
def test_an_imported_game_earns_no_badge(driver, tmp_path, is_imported, badges):
    routes, path = driver.app.go, tmp_path / "sent.json"
    match = STAGES[0].match(routes.person.seat())
    path.write_bytes(record.to_bytes(match))
    routes.open_file(path) if is_imported else routes.play(match)
    driver.settle()
    win(driver, STAGES[0], "GameResult" if is_imported else "StageResult")
    assert driver.app.progress.badges & {"flock"} == badges


def test_a_stage_can_be_reviewed_and_the_review_leads_back(driver):
    journey_lost(driver)
    click(driver, "review")
    assert scene_name(driver) == "DenReplay"
    assert driver.app.scene.theme == "woods"
    press(driver, pygame.K_ESCAPE)
    assert scene_name(driver) == "StageResult"


def test_arrows_walk_the_open_path_and_a_shut_stage_says_why(driver):
    set_out(driver, 2)
    scene = driver.app.scene
    press(driver, *[pygame.K_RIGHT] * 3)
    assert scene.chosen.number == 4
    open_stage(driver, 10)
    assert driver.app.scene is scene
    assert driver.app.notice.text == "First win the duel with Pip."
    assert scene.chosen.number == 3
    open_stage(driver, 6)
    assert driver.app.notice.text == "Not yet! First earn a star in stage 3."
    press(driver, pygame.K_RETURN)
    assert driver.app.scene.stage.number == 3


def test_two_losses_bring_the_offer_of_a_head_start(driver):
    set_out(driver)
    open_stage(driver, 1)
    click(driver, "play")
    resign(driver)
    assert not {"head-start", "next-stage"} & keys_on_offer(driver)
    click(driver, "again")
    resign(driver)
    click(driver, "head-start")
    assert driver.app.scene.match.rules.hens_goal < STAGES[0].rules["hens_goal"]


def test_a_duel_is_two_games_with_an_entrance_and_music_and_opens_the_way(driver):
    duel, said = STAGES[8], lambda: driver.app.scene.describe()
    set_out(driver, 8)
    open_stage(driver, 9)
    click(driver, "play", "next", "next")
    assert tr("talk.meadow.first.3") in said()
    click(driver, "next")
    assert (driver.app.scene.match.stage, driver.app.scene.tune) == ("pip-opener", "duel")
    win(driver, duel.opener)
    assert tr("rival.easy.lost-first") in said()
    click(driver, "second-game", "play")
    assert tr("talk.meadow.second.1") in said()
    click(driver, "next")
    resign(driver)
    assert "next-stage" not in keys_on_offer(driver)
    click(driver, "again")
    assert win(driver, duel)[-2:] == ["Spring Meadow", "Autumn Woods"]
    click(driver, "map")
    assert tr("talk.meadow.after.1") in said()
    click(driver, "skip", "rewards", "theme.woods")
    assert driver.app.settings.theme == "classic"
    click(driver, "theme.meadow")
    assert driver.app.settings.theme == "meadow"


def test_the_last_duel_leads_to_the_finale_once_and_its_trophy_leads_back_there(driver, sampled_language):
    driver.app.change_setting("language", sampled_language)
    set_out(driver, 35)
    start(driver, STAGES[-1].match(driver.app.go.person.seat()))
    win(driver, STAGES[-1])
    click(driver, "finale")
    said = []
    while scene_name(driver) == "Finale":
        said += driver.app.scene.describe()
        click(driver, "next")
    assert {tr(f"character.{region.host}") for region in REGIONS} <= set(said)
    assert {tr("trophy.summit"), tr("finale.look-back"), f"36. {tr('stage.vesper')}"} <= set(said)
    assert tr("trophy.stars") not in said
    driver.app.go.journey()
    click(driver, "trophy")
    assert scene_name(driver) == "Finale"
    press(driver, pygame.K_ESCAPE)
    assert scene_name(driver) == "MapScene"
    driver.app.go.statistics()
    driver.settle()
    assert tr("trophy.summit") in " ".join(driver.app.scene.describe())


def test_the_last_star_brings_a_crown_and_a_finale_of_its_own_on_any_stage(driver):
    progress = driver.app.progress.own
    progress.stars |= {f"{stage.id}.{star}" for stage in STAGES for star in range(3)} - {"first-steps.2"}
    progress.seen.add("finale.summit")
    start(driver, STAGES[0].match(driver.app.go.person.seat()))
    assert win(driver, STAGES[0])[-1] == "Star crown"
    click(driver, "finale", "next")
    assert tr("trophy.stars") in driver.app.scene.describe()


def test_continue_leads_back_into_a_stage_which_counts_for_its_own_person(driver):
    routes, stage = driver.app.go, STAGES[0]
    ada = routes.people.add()
    routes.resume(record.from_bytes(record.to_bytes(stage.match(ada.seat())), "stage.json"))
    driver.settle()
    win(driver, stage)
    assert [len(routes.people.progress_of(person).stars) for person in routes.people.present] == [0, 3]
    assert routes.person is ada
    assert "flock" in driver.app.progress.badges


def test_chosen_looks_come_to_the_table(driver):
    set_out(driver, 9)
    click(driver, "rewards", "portrait.8", "hat.1", "hat.7", "die.berry")
    seat = driver.app.go.person.seat()
    assert (seat.portrait, seat.hat) == (8, 1)
    start_den(driver, [])
    assert driver.board.table.clearing.die.finish == "berry"
    assert {reward.value for reward in REWARDS if reward.look is RewardKind.DIE} == set(FINISHES)


@pytest.mark.parametrize("language", languages())
def test_the_words_of_every_card_fit(driver, language, proofreader):
    app = driver.app
    app.change_setting("language", language)
    set_out(driver)
    for stage in all_games():
        journey = Journey(Progress(OwnProgress(stars={stage.opener.id + ".0"} if stage.opener else set())))
        card = StageCard(app.context, STAGES[stage.number - 1], journey, app.go.person.seat(), print, print)
        card.lay_out()
        card.draw(app.display.canvas())
        assert (
            tr(f"stage.{stage.id}.idea") in proofreader.seen
        )  # The `driver` fixture checks that none was cut.


def test_a_hat_follows_the_head_in_every_pose():
    drawn = {Mood(name): (pose.tilt, pose.nod) for name, pose in actors.poses().items()}
    assert {mood: HEAD_POSES.get(mood, (0, 0)) for mood in Mood} == drawn


def test_escape_leads_from_a_stage_to_the_map(driver):
    journey_pause(driver)
    click(driver, "resume")
    driver.key(pygame.K_ESCAPE)
    assert scene_name(driver) == "MapScene"
