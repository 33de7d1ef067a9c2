"""Every scene, in each language and shape: nothing is cut, faint, off the window, overlapping or nameless."""

from itertools import combinations, cycle, islice

import pygame
import pytest
from pygame import FRect, image

from game.core.seats import HUMAN
from game.core.text.texts import languages
from game.den.match import DenMatch
from game.games import GAMES
from game.hens.match import HensMatch
from game.paths import ASSETS
from game.tools.driver import driven
from game.tools.shots import SHOTS
from game.tools.shots.base import seats
from game.ui.kit.audio.speech import as_sentences
from game.ui.kit.paint.frame import paint
from game.ui.views import VIEWS
from tests.ui.kit import nameless_controls
from tests.ui.proofreader import contrast

SHAPES = ((800, 600), (900, 1400), (1280, 800))
LOOKS = [*((size, False) for size in SHAPES), ((1280, 720), True)]  # Each a size, and whether in large print.


def assert_tidy(app):
    controls = app.scene.all_controls()
    boxes = {control.key: control.rect.inflate(-1, -1) for control in controls}
    assert len(boxes) == len(controls)
    assert [key for key, box in boxes.items() if not app.display.area.contains(box)] == []
    assert [(a, b) for a, b in combinations(boxes, 2) if boxes[a].colliderect(boxes[b])] == []


@pytest.mark.parametrize("name", SHOTS)
def test_a_scene_is_tidy(name, proofreader, effort):
    """The languages take turns, so that each scene is seen in five. With --long, each look has them all."""
    turns = islice(cycle(languages()), list(SHOTS).index(name), None)
    with driven(SHAPES[0]) as driver:
        app, driver.step = driver.app, 0.25
        SHOTS[name](driver)
        driver.settle()
        for size, is_large in [*LOOKS, *([((1280, 800), True)] if effort > 1 else [])]:
            proofreader.checks_contrast = False
            driver.resize(size)
            app.change_setting("large_print", is_large)
            proofreader.checks_contrast = True
            for language in languages() if effort > 1 else islice(turns, 2 if size == SHAPES[0] else 1):
                app.change_setting("language", language)
                driver.frames()
                assert_tidy(app)
        assert nameless_controls(app.scene) == []
        assert len(app.scene.describe()) > len(app.scene.controls())

        driver.spoken.clear()
        driver.key(pygame.K_F2)
        driver.frames()
        introduction = as_sentences(app.scene.introduction()[:1])
        assert introduction and introduction in " ".join(driver.spoken)
    assert proofreader.seen
    assert (proofreader.cut, proofreader.faint) == (set(), set())


@pytest.mark.parametrize("theme", sorted(path.stem for path in (ASSETS / "themes").glob("*.json")))
def test_words_can_be_read_in_every_theme(theme, proofreader):
    for name in ("den-six", "hens-game", "hens-lost"):
        with driven(SHAPES[0]) as driver:
            driver.step, proofreader.checks_contrast = 0.25, False
            driver.app.change_setting("theme", theme)
            SHOTS[name](driver)
            driver.settle()
            proofreader.checks_contrast = True
            driver.app.draw()
    assert proofreader.seen and proofreader.faint == set()


@pytest.mark.parametrize("language", languages())
def test_every_page_of_the_rules_fits(driver, language):
    driver.app.change_setting("language", language)
    for size in SHAPES[:2]:
        driver.resize(size)
        for game, view in VIEWS.items():
            driver.app.go.rules(game)
            for page in view.rule_pages(GAMES[game].start(seats(HUMAN, HUMAN), False)):
                driver.click(f"page-{page}")
                assert driver.app.scene.page == page
            driver.click("back")


@pytest.mark.parametrize("game", [DenMatch, HensMatch])
def test_redrawing_what_changed_looks_like_painting_afresh(game):
    with driven(SHAPES[0]) as driver:
        driver.step = 0.13
        match = game(seats("easy", "easy"), **({"seed": 1} if game is DenMatch else {}))
        driver.app.go.play(match, seed=1)
        screen = driver.app.display.window.get_surface()
        afresh = screen.copy()
        for frame in range(200):
            if frame % 50 == 0:
                driver.app.change_setting("language", languages()[frame // 50 % 2])
            driver.frames()
            driver.app.library.flush()  # The die's face waits for the disk.
            if driver.app.compositor.busy:
                continue
            afresh.fill("magenta")
            paint(afresh, driver.app.compositor.shown)
            assert hash(image.tobytes(screen, "RGB")) == hash(image.tobytes(afresh, "RGB")), frame
        assert len(match.moves) > 10


def test_the_proofreader_finds_both_faults(driver, proofreader):
    canvas, proofreader.checks_contrast = driver.app.display.canvas(), True
    canvas.surface.fill("#777777")
    canvas.text("Much too long for this box", FRect(0, 0, 60, 20), colour="#ffffff")
    assert [ratio for _, ratio in proofreader.faint] == [4.48]
    assert proofreader.cut.pop().endswith("…")
    assert contrast("black", "white") == pytest.approx(21)
