from functools import cache
from itertools import pairwise

import pytest

from game.paths import ASSETS

np = pytest.importorskip("numpy")
soundfile = pytest.importorskip("soundfile")

from game.tools.music import __main__ as command  # noqa: E402
from game.tools.music.notation import chord_tones, strokes, voicing  # noqa: E402
from game.tools.music.recording import LEVEL, record  # noqa: E402
from game.tools.sounds.instruments import RATE, loudness, note_number, pitch  # noqa: E402
from game.tools.sounds.score import MOVE, TOUCH  # noqa: E402

SCORES = command.SCORES
FILES = ("menu", "den", "den-tense", "hens", "hens-tense", "duel", "summit")
SCALES = {"F": "F G A Bb C D E", "C": "C D E F G A B", "Am": "A B C D E F G"}
# Where the weight falls, as shares of a bar: a waltz, a jig and common time.
STRONG_BEATS = {"menu": (0,), "den": (0, 0.5), "hens": (0, 0.5), "duel": (0, 0.5), "summit": (0, 0.5)}

each_tune = pytest.mark.parametrize("name", SCORES)


@cache
def recording(name):
    wave, rate = soundfile.read(ASSETS / "music" / f"{name}.ogg")
    assert (wave.ndim, rate) == (1, RATE)
    return wave


def notes(name, voice):
    """Each note as (bar from 1, share of the bar, note number, the chord's tones)."""
    return [
        (number, start, note_number(note), chord_tones(bar.chord_at(start)))
        for number, bar in enumerate(SCORES[name].bars, 1)
        for note, start, _ in strokes(getattr(bar, voice))
    ]


def test_the_notation_is_read_as_a_musician_would():
    assert [note_number(note) for note in ("C4", "F#4", "Bb2")] == [60, 66, 46]
    assert [chord_tones(chord) for chord in ("C", "Bbm", "G7")] == [[0, 4, 7], [10, 1, 5], [7, 11, 2, 5]]
    assert voicing("G7", lowest="C4") == [62, 65, 71]
    assert list(strokes(["C4", "-", ".", "E4"])) == [("C4", 0, 0.5), ("E4", 0.75, 0.25)]


@each_tune
def test_every_bar_adds_up(name):
    score = SCORES[name]
    patterns = [*score.tense, *(pattern for passage in score.passages for pattern in passage.accompaniment)]
    lines = [line for bar in score.bars for line in (bar.melody, bar.bass)]
    for signs in lines + [pattern.signs.split() for pattern in patterns]:
        assert len(signs) == score.eighths_a_bar, signs
        assert (".", "-") not in pairwise([".", *signs]), f"{signs} holds nothing"
    assert all(len(passage.bars) % 4 == 0 for passage in score.passages)


@each_tune
@pytest.mark.parametrize(("voice", "lowest", "highest"), [("melody", "E4", "A5"), ("bass", "E2", "G3")])
def test_notes_are_in_range_and_strong_beats_agree_with_the_chord(name, voice, lowest, highest):
    for bar, start, note, chord in notes(name, voice):
        assert note_number(lowest) <= note <= note_number(highest), f"bar {bar}"
        assert start not in STRONG_BEATS[name] or note % 12 in chord, f"bar {bar}"


@each_tune
@pytest.mark.parametrize("voice", ["melody", "bass"])
def test_a_note_outside_the_key_is_in_the_chord_or_leads_a_semitone_up(name, voice):
    scale = {note_number(f"{note}4") % 12 for note in SCALES[SCORES[name].key].split()}
    for (bar, _, note, chord), (_, _, following, _) in pairwise(notes(name, voice)):
        assert note % 12 in {*scale, *chord} or following == note + 1, f"bar {bar}"


@each_tune
def test_a_phrase_comes_to_rest_at_home_and_the_last_bar_leads_back_to_the_first(name):
    score = SCORES[name]
    home = chord_tones(score.key)[0]
    endings = [passage.bars[-1].chords[-1] for passage in score.passages]
    assert score.bars[0].chords[0] == score.key
    assert score.key in endings
    assert chord_tones(endings[-1])[0] == (home + 7) % 12


@each_tune
def test_the_melody_stands_out_of_the_recording(name):
    """On each first beat the written note is louder than the semitones beside it, and than all above."""
    score, window = SCORES[name], np.hanning(RATE // 6)
    for number, bar in enumerate(score.bars):
        if bar.melody[0] != ".":
            first = round(number * score.seconds / len(score.bars) * RATE)
            spectrum = np.abs(np.fft.rfft(recording(name)[first : first + len(window)] * window, RATE))
            written = pitch(bar.melody[0])
            below = round(written * 0.93)
            assert below + np.argmax(spectrum[below:]) == pytest.approx(written, rel=0.01), (
                f"bar {number + 1}"
            )


@pytest.mark.parametrize("file", FILES)
def test_a_recording_lasts_as_long_as_its_score_and_loops_without_a_click(file):
    wave = recording(file)
    assert len(wave) == round(SCORES[file.removesuffix("-tense")].seconds * RATE) >= 60 * RATE
    steps = np.abs(np.diff(np.concatenate([wave[-200:], wave[:200]])))
    assert steps[199] < np.percentile(steps, 90)


def test_what_rings_past_the_end_is_heard_at_the_start():
    score = SCORES["menu"]
    passage = score.passages[0]
    rests = ["."] * 6
    bars = [
        passage.bars[0]._replace(melody=melody, bass=rests) for melody in (rests, rests, [*rests[1:], "A4"])
    ]
    wave, _ = record(score._replace(passages=[passage._replace(bars=bars, accompaniment=[])]))
    end, start = wave[-RATE // 50 :], wave[: RATE // 50]
    assert start.std() == pytest.approx(end.std(), rel=0.3)
    assert start.std() > 100 * wave[2 * RATE : 3 * RATE].std()


@each_tune
def test_the_music_lies_below_the_effects_and_the_layer_below_the_tune(name):
    # A power of two keeps the transform quick; 2**21 samples are 95 seconds.
    length = 2**21 - 2 * (RATE // 10)
    tune = np.resize(recording(name), length)
    assert loudness(tune) == pytest.approx(LEVEL, abs=0.5)
    assert LEVEL < TOUCH
    if SCORES[name].tense:
        layer = np.resize(recording(f"{name}-tense"), length)
        assert loudness(tune + layer) < MOVE - 2
        assert -8 < 20 * np.log10(layer.std() / tune.std()) < -2


def test_the_shipped_files_are_what_the_command_builds(tmp_path, monkeypatch, effort):
    """Recording takes seconds, so only `--long` does all the tunes."""
    scores = SCORES if effort > 1 else {"hens": SCORES["hens"]}
    monkeypatch.setattr(command, "SCORES", scores)
    command.main(["--out", str(tmp_path)])
    for file in FILES:
        if file.removesuffix("-tense") in scores:
            # Another version of the encoder loses other details.
            difference = soundfile.read(tmp_path / f"{file}.ogg")[0] - recording(file)
            assert difference.std() < 0.08 * recording(file).std(), file


def test_the_music_stays_under_four_megabytes():
    paths = list(ASSETS.glob("music/*"))
    assert {path.name for path in paths} == {f"{file}.ogg" for file in FILES}
    assert sum(path.stat().st_size for path in paths) < 4_000_000
