"""The music and the speakers, on SDL's dummy device."""

import threading

import pygame
import pytest

from game.ui.kit.audio.music import Music, Tune
from game.ui.kit.audio.sound import DECODING, EFFECT_CHANNELS, LAYER_CHANNEL, Sounds
from tests.ui.sdl_events import unplug_audio_device

stream = pygame.mixer.music


class Player:
    """The frame loop's part in it."""

    def __init__(self):
        self.sounds, self.music, self.loaded = Sounds(), Music(), []

    def wait(self, seconds):
        for _ in range(round(seconds * 20)):
            self.sounds.update(0.05)
            self.music.update(0.05)
            for thread in threading.enumerate():
                if thread.name in ("sounds", "music"):
                    thread.join()

    def start(self, tune):
        self.sounds.open_device()
        self.music.play(tune)
        self.wait(1)


@pytest.fixture
def player(monkeypatch):
    pygame.mixer.quit()
    player, load = Player(), stream.load
    monkeypatch.setattr(stream, "load", lambda path: (player.loaded.append(path.stem), load(path)))
    yield player
    player.wait(0.05)
    pygame.mixer.quit()


def layer():
    return pygame.mixer.Channel(LAYER_CHANNEL).get_sound()


def effect_is_heard(sounds):
    sounds.play("win")
    return any(pygame.mixer.Channel(number).get_busy() for number in EFFECT_CHANNELS)


def test_the_same_tune_goes_on_and_another_takes_over_by_a_fade(player):
    player.start(Tune.DEN)
    player.music.play(Tune.DEN)
    player.wait(1)
    assert (player.loaded, stream.get_volume()) == (["den"], 1)
    player.music.play(Tune.MENU)
    player.wait(0.25)
    assert (player.loaded, stream.get_volume()) == (["den"], pytest.approx(0.5, abs=0.02))
    player.wait(1)
    assert (player.loaded, stream.get_volume(), layer()) == (["den", "menu"], 1, None)
    player.music.play(None)
    player.wait(1)
    assert not stream.get_busy()


@pytest.mark.parametrize("tune", [Tune.DEN, Tune.HENS])
def test_the_layer_runs_unheard_and_swells_with_the_tension(player, tune):
    player.music.volume = 0.5
    player.start(tune)
    heard = [layer().get_volume()]
    for tense in (True, True, False, False):
        player.music.tense = tense
        player.wait(1)
        heard.append(layer().get_volume())
    assert heard == pytest.approx([0, 0.125, 0.25, 0.125, 0], abs=0.01)
    assert (player.loaded, stream.get_volume()) == ([tune.value], 0.25)


@pytest.mark.parametrize(("name", "off", "on"), [("paused", True, False), ("volume", 0, 1)])
def test_a_pause_or_mute_holds_the_tune_which_then_goes_on(player, name, off, on):
    player.start(Tune.HENS)
    setattr(player.music, name, off)
    player.wait(0.05)
    assert not stream.get_busy()
    setattr(player.music, name, on)
    player.wait(1)
    assert (player.loaded, stream.get_busy(), stream.get_volume()) == (["hens"], True, 1)


def test_a_tune_chosen_during_a_pause_is_the_first_to_be_heard_after_it(player):
    player.start(Tune.HENS)
    player.music.paused = True
    player.music.play(Tune.MENU)
    player.wait(1)
    player.music.paused = False
    player.wait(0.05)
    assert (player.loaded, stream.get_busy()) == (["hens", "menu"], True)


def test_no_effect_can_end_while_the_stream_is_paused_because_pygame_would_deadlock(player, monkeypatch):
    player.start(Tune.MENU)
    assert effect_is_heard(player.sounds)
    busy = []
    monkeypatch.setattr(stream, "pause", lambda: busy.append(pygame.mixer.get_busy()))
    player.music.paused = True
    player.wait(0.05)
    assert busy == [False]


def test_effects_never_take_the_layers_channel(player):
    player.start(Tune.MENU)
    for _ in range(20):
        player.sounds.play("win")
    assert layer() is None


def test_no_effect_waits_for_the_decoder(player):
    player.start(None)
    with DECODING:
        assert not effect_is_heard(player.sounds)


def test_speakers_plugged_in_after_launch_bring_sound_and_music(player, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    player.start(Tune.DEN)
    player.sounds.play("win")
    player.wait(5)
    assert (pygame.mixer.get_init(), player.loaded) == (None, [])
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    player.wait(3)
    assert stream.get_busy() and effect_is_heard(player.sounds)


@pytest.mark.parametrize(("number", "is_microphone"), [(0, False), (0, True), (2, True)])
def test_a_device_that_is_not_in_use_goes_unnoticed(player, number, is_microphone):
    player.start(Tune.DEN)
    player.sounds.handle(unplug_audio_device(number, is_microphone))
    assert stream.get_busy() and effect_is_heard(player.sounds)
    player.wait(3)
    assert (player.loaded, stream.get_volume()) == (["den"], 1)


def test_behind_another_window_the_tune_fades_out_and_later_goes_on(player):
    player.start(Tune.DEN)
    player.music.in_background = True
    player.wait(0.25)
    assert (stream.get_busy(), stream.get_volume()) == (True, pytest.approx(0.5, abs=0.02))
    player.wait(0.5)
    assert not stream.get_busy()
    player.music.in_background = False
    player.wait(1)
    assert (player.loaded, stream.get_busy(), stream.get_volume()) == (["den"], True, 1)


def test_other_speakers_take_over_from_those_pulled_out(player):
    player.music.tense = True
    player.start(Tune.DEN)
    player.sounds.handle(unplug_audio_device(2))
    player.wait(5)
    assert (player.loaded, stream.get_volume(), layer().get_volume()) == (["den", "den"], 1, 1)
    assert effect_is_heard(player.sounds)
