"""Ways to start a game, to enter a move as a player does, and to read the screen."""

import pygame

from game import hens
from game.den.match import DenMatch
from game.hens.match import HensMatch
from game.hens.moves import Kind, parse_move
from game.tools.shots.base import seats
from game.ui.kit.controls.descriptions import name_of

ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
HANDS = ("drag", "clicks", "keys")
FRIENDS = ("human", "human")


def start_hens(driver, position=None, kinds=FRIENDS, **rules):
    return start(driver, HensMatch(seats(*kinds), hens.Rules(**rules), start=position))


def start_den(driver, faces, kinds=FRIENDS, **options):
    match = DenMatch(seats(*kinds), **options)
    match.die = iter(faces)
    return start(driver, match)


def start(driver, match):
    driver.app.go.play(match, seed=1)
    driver.settle()
    return match


def played(match):
    return [str(move) for move in match.moves]


def scene_name(driver):
    return type(driver.app.scene).__name__


def keys_on_offer(driver):
    return {control.key for control in driver.app.scene.controls() if getattr(control, "enabled", True)}


def behind_more(*keys):
    """The clicks on a page of chairs that lead to these controls, and back."""
    return "more-options", *keys, "back"


def nameless_controls(scene):
    canvas = scene.context.display.canvas()
    return [control.key for control in scene.controls() if not name_of(control, canvas).strip()]


def screen_text(driver, proofreader):
    """All that the screen says now, the buttons included."""
    proofreader.seen.clear()
    driver.app.draw()
    labels = {getattr(control, "label", "") for control in driver.app.scene.controls()}
    return proofreader.seen | labels


def enter(driver, move, hand="drag"):
    """Makes a move of Fox and Hens."""
    move = parse_move(str(move))
    geometry = driver.board.table.geometry
    if hand != "drag":
        for circle in move.path:
            _choose_by_keys(driver, circle) if hand == "keys" else driver.click(driver.circle(circle))
    elif move.kind is Kind.KIDNAP:
        driver.drag(driver.circle(move.origin), geometry.cage)
    elif move.kind is Kind.RETURN:
        driver.drag(geometry.cage, driver.circle(move.target))
    else:
        for origin, target in zip(move.path, move.path[1:], strict=False):
            driver.drag(driver.circle(origin), driver.circle(target), steps=1)
    if "end-chain" in keys_on_offer(driver):
        driver.key(pygame.K_e) if hand == "keys" else driver.click("end-chain")


def _choose_by_keys(driver, circle):
    table = driver.board.table
    goal = table.geometry.offset(circle)
    while table.cursor != circle:
        way = goal - table.geometry.offset(table.cursor)
        driver.key(max(ARROWS, key=lambda key: way.dot(ARROWS[key])))
    driver.key(pygame.K_RETURN)


def press_by_keys(driver, key):
    """Tabs to a control and presses Enter."""
    driver.settle()
    for _ in driver.app.scene.controls():
        if driver.app.controls.focused and driver.app.controls.focused.key == key:
            break
        driver.key(pygame.K_TAB)
    assert driver.app.controls.focused.key == key
    driver.key(pygame.K_RETURN)
