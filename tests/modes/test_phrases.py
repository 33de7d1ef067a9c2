"""Every phrase that the teaching makes has a text in every language, and that text fits."""

import re
from functools import cache

import pytest

from game.core.teaching.grades import Grade
from game.core.teaching.review import MomentKind
from game.core.text.phrases import Phrase
from game.core.text.texts import catalogue, languages, text_of
from game.den.teach.coach import den_coach
from game.den.teach.hints import den_hint
from game.den.teach.judge import judge_den_move
from game.hens.teach.gifts import POINTS
from game.hens.teach.harms import INSTEAD, LIKEWISE
from game.hens.teach.judge import PRAISE
from game.hens.teach.reasons import reason_for
from game.modes.puzzles import PuzzleRun, all_puzzles
from game.paths import ASSETS
from tests.playouts import den_game, hens_game

LANGUAGES = languages()
KEY = r"(?:hint|coach|lesson|puzzle|review)\.[a-z0-9.-]+"
LONGEST_TEXT = 130


@cache
def written_keys():
    teaching = [
        path for part in ("*/teach", "modes", "core") for path in ASSETS.parent.glob(f"game/{part}/*.py")
    ]
    files = [*teaching, *(ASSETS / "lessons").glob("*.json")]
    keys = {key for path in files for key in re.findall(f'"({KEY})"', path.read_text(encoding="utf-8"))}
    keys |= {f"{teller}.sacrifice.{point}" for teller in ("hint", "coach") for point in POINTS}
    keys |= {f"coach.instead.{deed}" for deed in INSTEAD.values()}
    keys |= {f"coach.likewise.{deed}" for deed in LIKEWISE}
    keys |= {
        f"review.praise.{deed}" for deed in (*PRAISE.values(), "win", "sacrifice", "den.roll", "den.stop")
    }
    keys |= {f"review.moment.{kind.value}" for kind in MomentKind}
    endings = ("henhouse", "stolen", "shut-in", "hens-stuck")
    return keys | {"coach.hens-win", "coach.foxes-win", *(f"hint.wins.{ending}" for ending in endings)}


@cache
def made_phrases():
    phrases = [grade.phrase for grade in Grade]
    phrases += [
        Phrase(key, {"count": 2}) for key in ("coach.steal", "coach.steal-soon", "coach.missed-chain")
    ]
    for state, _ in hens_game(0):
        phrases += [reason_for(state, move) for move in state.moves()[:5]]
    for puzzle in all_puzzles():
        run = PuzzleRun(puzzle)
        phrases += [puzzle.title, run.phrase, reason_for(run.state, run.reveal())]
        run.attempt(run.reveal())
        phrases.append(run.phrase)
    for state, move in den_game(0) + den_game(0, players=3, variant="penny-drop")[::2]:
        judged = judge_den_move(state, move)
        phrases += [den_hint(state).reason, judged.reason, judged.praise, judged.fortune]
        cautions = [den_coach(state, choice) for choice in ("roll", "stop") if state.can_stop]
        phrases += [caution.phrase for caution in cautions if caution]
    return [phrase for phrase in phrases if phrase]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_written_key_has_a_text(language):
    texts = catalogue(language).forms()
    assert len(written_keys()) > 100
    for key in written_keys():
        assert all(0 < len(form) <= LONGEST_TEXT for form in texts[key]), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_phrase_brings_the_values_that_its_text_needs(language):
    for phrase in made_phrases():
        assert phrase.key in catalogue(language)
        assert len(text_of(phrase.key, phrase.values, language)) <= LONGEST_TEXT


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_of_a_story_hold_no_notation_and_no_printed_goal(language):
    for key, forms in catalogue(language).forms().items():
        text = " ".join(forms)
        if key.startswith(("coach.", "review.")):
            assert not re.search(r"\?\?|\^|\{(circle|move)\}", text), key
        if key.startswith(("coach.", "review.", "hint.")):
            assert not re.search(r"\b(nin(e|th)|twel(ve|fth)|neun|zwölf)", text, re.IGNORECASE), key
