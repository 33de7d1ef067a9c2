"""What surrounds a running game: its status, its seats, and the way back into it."""

from dataclasses import replace

import pytest

from game.core.seats import HUMAN, plain_seat
from game.hens.match import HensMatch
from game.modes.journey.stages import all_stages
from game.tools.shots.base import click
from game.ui.kit.text import tr
from game.ui.widgets.cards import Status, draw_status
from tests.ui.kit import enter, keys_on_offer, scene_name, screen_text, start, start_hens
from tests.ui.virtual_pads import pad_ports


@pytest.mark.parametrize(
    ("title", "shown"), [("Go!", "Cup 1/3 · Go!"), ("Maximiliane Wilhelmine's turn", None)]
)
def test_a_heading_makes_way_for_a_long_title(driver, proofreader, title, shown):
    start_hens(driver)
    draw_status(driver.app.display.canvas(), driver.board.slots.status, Status(title, heading="Cup 1/3"))
    assert (shown or title) in proofreader.seen


def test_a_gamepad_player_is_not_told_to_drag(driver, proofreader):
    start_hens(driver)
    with pad_ports(driver) as plug:
        plug().press("left")
        words = "Choose a hen, and then a circle. Bring 9 hens home to the red henhouse!"
        assert words in screen_text(driver, proofreader)
        driver.click(driver.circle("d4"))
        assert driver.app.scene.status().text.startswith("Drag a hen")


@pytest.mark.parametrize("is_merged", [False, True])
def test_changing_the_help_in_an_old_game_leaves_a_new_name_and_hat_alone(driver, is_merged):
    people = driver.app.go.people
    player = people.add()
    match = HensMatch([replace(player.seat(), name="Old"), plain_seat(1, "easy")])
    owner = people.add() if is_merged else player
    owner.name, owner.hat = "New", 2
    if is_merged:
        people.merge(player, owner)
    start(driver, match)
    click(driver, "more", "players", "help-0", "coach", "done", "take-over-1")
    assert (owner.name, owner.hat, owner.coach, match.seats[0].coach) == ("New", 2, True, True)
    free = {key for key in keys_on_offer(driver) if key.startswith("person-")}
    assert free == {"person-0", "person-1"}  # The first person and a guest: nobody sits down twice.


def test_continue_leads_back_into_a_stage_of_the_journey(driver):
    stage = next(stage for stage in all_stages() if stage.game == "hens")
    match = start(driver, stage.match(driver.app.go.person.seat()))
    enter(driver, match.state.moves()[0])
    driver.settle()
    click(driver, "more", "map", "back", "hens-continue", "more", "resign", "answer-1")
    assert (scene_name(driver), driver.app.scene.stage) == ("StageResult", stage)


def test_a_hung_disk_is_not_waited_for_and_its_warning_follows_the_language(driver, monkeypatch):
    app, waits = driver.app, []
    match = HensMatch([plain_seat(0, HUMAN), plain_seat(1, HUMAN)])
    with monkeypatch.context() as patch:
        patch.setattr(app.store.writer, "unsaved", lambda: {match: None})
        patch.setattr(app.store.writer, "flush", lambda: waits.append(True))
        app.go.set_up("den", "computer")
        assert waits == []
        driver.frames()
        english = app.notice.standing
        app.change_setting("language", "de")
        driver.frames()
        assert app.notice.standing == tr("notice.not-saved") != english
