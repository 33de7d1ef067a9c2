import pygame
import pytest

from game.core.refereeing.events import Ended
from game.core.seats import HUMAN, plain_seat
from game.modes.cup.points import points_of, table_of
from game.tools.driver import driven
from game.tools.shots.base import click, seats
from game.tools.shots.cup import cup_run_of, play_out
from tests.ui.kit import behind_more, enter, keys_on_offer, press_by_keys, scene_name, screen_text


def finish_game(driver):
    """The moves are made behind the picture's back, which is quicker."""
    match = driver.app.scene.match
    occasion = driver.app.scene.occasion
    play_out(match, 1)
    for listener in occasion.listeners:
        listener(Ended(match.winner))
    driver.app.go.play(match, occasion=occasion)
    driver.until(lambda: scene_name(driver) == "CupResult")
    driver.settle()


def test_an_evening_with_a_late_guest_and_a_leaver_ends_on_the_podium(driver, proofreader):
    cup_run = cup_run_of(driver)
    driver.click("cup")
    click(driver, "guest", "guest", "medium", "start")
    assert (len(cup_run.cup.present), cup_run.cup.rounds) == (5, ("den", "hens", "den"))
    press_by_keys(driver, "next")
    finish_game(driver)
    press_by_keys(driver, "points")
    before = points_of(cup_run.cup)
    click(driver, "come-and-go", "remove-0", "back")
    assert cup_run.cup.present == [0, 1, 2, 3, 4]
    click(driver, "come-and-go", "remove-2", "guest", *behind_more("head-start-0"), "start")
    assert cup_run.cup.present == [0, 1, 3, 4, 5]
    assert points_of(cup_run.cup) == {**before, 5: min(before.values())}
    while scene_name(driver) == "PointsTable":
        driver.click("next")
        finish_game(driver)
        click(driver, "points")
    assert f"{driver.app.scene.table[0].points} points" in screen_text(driver, proofreader)
    click(driver, "awards")
    assert sorted(driver.app.scene.awards) == [0, 1, 3, 4, 5]
    click(driver, "ahead")
    assert scene_name(driver) == "HouseholdPage"
    click(driver, "back")
    assert cup_run.is_running
    driver.key(pygame.K_ESCAPE)
    assert (scene_name(driver), cup_run.is_running) == ("Menu", False)


def test_a_result_is_final_also_on_the_board(driver):
    cup_run = cup_run_of(driver)
    cup_run.begin(seats(HUMAN, HUMAN), ("hens", "hens"), catch_up=False)
    driver.click("cup")
    click(driver, "next", "more", "resign", "answer-1")
    assert points_of(cup_run.cup).total() == 12
    assert "take-back" not in keys_on_offer(driver)
    click(driver, "board")
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    assert "undo" not in keys_on_offer(driver)
    assert (driver.app.scene.match.is_over, points_of(cup_run.cup).total()) == (True, 12)


def test_two_computers_play_out_of_sight_and_everybody_keeps_their_name(driver):
    cup_run = cup_run_of(driver)
    cup_run.begin(seats(HUMAN, "easy", "easy", "easy"), ("hens",) * 3, catch_up=False)
    driver.click("cup")
    names = set()
    for _ in range(3):
        click(driver, "next")
        names |= {(player.name, player.portrait) for player in driver.board.players}
        click(driver, "more", "resign", "answer-1", "points")
    assert names == {
        ("You", "person-0"),
        ("Pip", "level-easy"),
        ("Poppy", "level-easy-1"),
        ("Rusty", "level-easy-2"),
    }
    assert (points_of(cup_run.cup).total(), driver.app.scene.fixture) == (96, None)


def test_a_new_window_finds_the_game_that_was_under_way(home):
    with driven((800, 600), home) as driver:
        cup_run, driver.step = cup_run_of(driver), 0.25
        cup_run.begin(seats(HUMAN, HUMAN), ("den",), catch_up=False)
        driver.click("cup")
        click(driver, "next")
        driver.key(pygame.K_SPACE)
        moves = driver.app.scene.match.moves
    with driven((800, 600), home) as driver:
        cup_run, driver.step = cup_run_of(driver), 0.25
        click(driver, "den-continue")
        assert driver.app.scene.status().heading == "Game 1"
        click(driver, "more", "menu")
        driver.click("cup")
        click(driver, "come-and-go", "answer-1")
        assert {"hand-over-0", "hand-over-1"} <= keys_on_offer(driver)
        click(driver, "back")
        assert driver.app.scene.match.moves == moves != []


def test_computers_alone_cannot_start_and_a_cup_can_be_called_off(driver):
    driver.click("cup")
    click(driver, "medium", "remove-0")
    assert "start" not in keys_on_offer(driver)
    click(driver, "guest", "games-hens", "length-long", "start", "finish", "answer-1")
    assert scene_name(driver) == "CupSetUp"
    assert driver.control("games-hens").on and driver.control("length-long").on


def test_my_games_leads_back_into_the_cup(driver):
    cup_run = cup_run_of(driver)
    cup_run.begin(seats(HUMAN, HUMAN), ("hens", "hens"), catch_up=False)
    click(driver, "cup", "next")
    enter(driver, driver.app.scene.match.state.moves()[0])
    driver.app.library.flush()
    click(driver, "more", "menu", "my-games", "open-0", "more", "resign", "answer-1")
    assert (scene_name(driver), points_of(cup_run.cup).total()) == ("CupResult", 12)


def test_the_names_in_the_table_follow_the_language(driver, proofreader):
    cup_run_of(driver).begin(seats(HUMAN, "easy"), ("den",), catch_up=False)
    click(driver, "cup")
    driver.app.change_setting("language", "de")
    driver.settle()
    assert screen_text(driver, proofreader) & {"You", "Du"} == {"Du"}


def test_a_head_start_for_somebody_who_was_merged_does_not_rename_their_heir(driver):
    people = driver.app.go.people
    twin, heir = people.add(), people.add()
    twin.name, heir.name = "Addda", "Ada"
    cup_run_of(driver).begin([twin.seat(), *seats(HUMAN, "easy")[1:]], ("den",), catch_up=False)
    people.merge(twin, heir)
    click(driver, "cup", "come-and-go", *behind_more("head-start-0"), "start")
    assert heir.name == "Ada"


@pytest.mark.parametrize(
    ("names", "rounds", "answers", "staying"),
    [
        (("Tom", "Mama", "Lena"), 2, {"Tom": "answer-1"}, [1, 2]),
        (("Tom", "Mama", "Lena"), 2, {"Tom": "answer-0"}, [0, 1, 2]),
        (("Tom", "Mama", "Lena"), 1, {}, [0, 1, 2]),
        (("Tom", "Mama"), 2, {}, [0, 1]),
    ],
)
def test_whoever_left_a_game_is_asked_about_the_cup_if_it_can_go_on(driver, names, rounds, answers, staying):
    cup_run = cup_run_of(driver)
    cup_run.begin([plain_seat(at, HUMAN, name) for at, name in enumerate(names)], ("den",) * rounds, False)
    click(driver, "cup", "next")
    tom = [seat.name for seat in driver.app.scene.match.seats].index("Tom")
    click(driver, "more", "players", f"hand-over-{tom}", "back")
    finish_game(driver)
    click(driver, "points")
    for name, answer in answers.items():
        assert driver.app.scene.title == f"Is {name} still playing?"
        click(driver, answer)
    assert (scene_name(driver), driver.app.scene.cup.present) == (
        "PointsTable" if rounds > 1 else "Finale",
        staying,
    )


def named_people(driver, *names):
    people = [driver.app.go.people.add() for _ in names]
    for person, name in zip(people, names, strict=True):
        person.name = name
    return people


def test_a_cup_is_counted_once_for_its_winner_and_breaks_a_tie_for_the_crown(driver):
    dad, lily = named_people(driver, "Dad", "Lily")
    cup_run = cup_run_of(driver)
    cup_run.begin([dad.seat(), lily.seat()], ("hens",), catch_up=False)
    (match,) = cup_run.start(lambda *_: [dad.seat(), lily.seat()])
    match.resign([seat.name for seat in match.seats].index("Dad"))
    cup_run.note(match)
    for _ in range(2):
        driver.app.go.cup()
    click(driver, "awards", "ahead")
    assert [person.name for person, _ in driver.app.scene.ranking()] == ["Lily", "", "Dad"]
    assert [len(driver.app.go.people.progress_of(person).cups) for person in (dad, lily)] == [0, 1]


def test_the_table_names_who_waits_and_a_chair_shows_the_points_that_it_starts_with(driver, proofreader):
    people = [person.seat() for person in named_people(driver, "Ada", "Ben", "Cleo")]
    cup_run = cup_run_of(driver)
    cup_run.begin(people, ("den", "hens"), catch_up=False)
    cup_run.note(play_out(cup_run.start(lambda *_: people)[0], 1))
    click(driver, "cup")
    (waiting,) = {0, 1, 2} - set(driver.app.scene.fixture.players)
    assert f"Also to play: {people[waiting].name}." in screen_text(driver, proofreader)
    click(driver, "come-and-go", "guest")
    promised = driver.app.scene.chair_notes()
    click(driver, "start")
    assert promised == [f"{points} points" for points in points_of(cup_run.cup).values()]


def test_the_family_and_its_head_starts_are_seated_again(driver):
    named_people(driver, "Mum", "Lily")
    click(driver, "den-friends")
    assert [seat.name for seat in driver.app.scene.seating.seats] == ["Mum", "Lily"]
    click(driver, "back", "cup", *behind_more("head-start-1"), "start", "finish", "answer-1")
    assert [seat.head_start for seat in driver.app.scene.seating.seats] == [0, 1]


def test_nothing_gives_the_winner_away_before_the_podium_does(driver, proofreader):
    players = [plain_seat(at, HUMAN, name) for at, name in enumerate(("Ada", "Ben", "Cleo", "Dan"))]
    cup_run = cup_run_of(driver)
    cup_run.begin(players, ("den", "hens"), catch_up=False)
    cup_run.note(play_out(cup_run.start(lambda *_: players)[0], 1))
    before = table_of(cup_run.cup)
    click(driver, "cup")
    assert {"The final", "It counts double!"} <= screen_text(driver, proofreader)
    click(driver, "next", "more", "resign", "answer-1", "points")
    assert driver.app.scene.race.table == before != table_of(cup_run.cup)
    click(driver, "next", "more", "resign", "answer-1")
    driver.click("points")
    best_first = [players[row.number].name for row in table_of(cup_run.cup)]
    shown = []
    while "awards" not in keys_on_offer(driver):
        names = [name for name in best_first if name in " ".join(driver.app.scene.describe())]
        shown += [] if names in shown else [names]
        driver.frames()
    assert shown == [[], best_first[3:], best_first[2:], best_first]
