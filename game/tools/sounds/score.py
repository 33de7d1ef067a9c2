"""What each event sounds like. Everything is in C major, so sounds that overlap agree."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.tools.sounds.instruments import Band, Wave, mix

# The more often a sound is heard, the quieter it is (dB, as `loudness` measures).
TOUCH, MOVE, EVENT, JINGLE = -26, -22, -19, -17


class Cue(NamedTuple):
    play: Callable[[Band], Wave]
    level: float
    takes: int = 3


def _run(band: Band, voice: Callable[[str], Wave], notes: str, gap: float) -> Wave:
    """One note after another; a dash is a rest."""
    gap = band.about(gap, 0.07)
    return mix(*((beat * gap, 1, voice(note)) for beat, note in enumerate(notes.split()) if note != "-"))


def _chord(band: Band, notes: str, decay: float) -> Wave:
    return _run(band, partial(band.marimba, decay=decay), notes, 0.014)


def _lift(band: Band) -> Wave:
    return mix((0, 0.5, band.knock("G5", 0.008)), (0, 1, band.whistle("C5 G5 A5", 0.075)))


def _hen_step(band: Band) -> Wave:
    return mix((0, 0.6, band.knock("E5", 0.012)), (band.about(0.06), 1, band.knock("G5")))


def _fox_step(band: Band) -> Wave:
    return mix((0, 0.25, band.rustle(700, 0.06)), (0.015, 1, band.knock("G4", 0.028)))


def _jump(band: Band) -> Wave:
    spring = band.whistle("G4 E5 A5 C6", 0.2, 0.025)
    return mix((0, 0.7, band.knock("C4")), (0.01, 0.7, spring), (0, 0.3, band.rustle(1600, 0.2)))


def _steal(band: Band) -> Wave:
    flutter = (
        (band.about(0.055 * beat, 0.04), 0.85**beat, band.rustle(band.about(1300, 0.3), 0.05))
        for beat in range(8)
    )
    return mix(
        *flutter,
        (0.02, 0.7, band.cluck("A4 G4 E4", 0.06)),
        (band.about(0.125), 0.9, band.cluck("G4 E5 G5 E5 D5", 0.2)),
    )


def _home(band: Band) -> Wave:
    return mix((0, 1, _run(band, band.marimba, "E5 G5 C6", 0.07)), (0.2, 0.3, band.cluck("G4 A4 E4", 0.08)))


def _kidnap(band: Band) -> Wave:
    return mix(
        (0, 0.4, band.whistle("G5 G4", 0.12)),
        (0.1, 1, band.clank("A4")),
        (0.1, 0.8, band.knock("A3", 0.04)),
        (band.about(0.2, 0.05), 0.45, band.clank("E5")),
        (band.about(0.33, 0.05), 0.5, band.knock("E6", 0.008)),
    )


def _return(band: Band) -> Wave:
    return mix((0, 0.3, band.clank("E5")), (0.08, 1, _run(band, band.marimba, "G4 C5 E5", 0.065)))


def _undo(band: Band) -> Wave:
    return mix((0, 0.7, band.whistle("A5 G5 C5", 0.12)), (0.09, 1, band.marimba("C5", 0.035)))


def _roll(band: Band) -> Wave:
    """Bounces that come ever slower, for six tenths of a second."""
    corners = ("A5", "E6", "C6", "G5", "D6")
    bounces = []
    for bounce in range(12):
        start = band.about(0.03 * bounce + 0.0016 * bounce**2, 0.04)
        bounces.append((start, band.about(1 - bounce / 25, 0.3), band.knock(corners[bounce % 5], 0.008)))
    return mix(*bounces, (0, 0.08, band.rustle(500, 0.55)))


def _land(band: Band) -> Wave:
    thud = mix((0, 1, band.knock("C5", 0.02)), (0, 0.7, band.knock("C4", 0.03)))
    return mix((0, 1, thud), (band.about(0.06), 0.4, band.knock("A5", 0.008)))


def _place(band: Band) -> Wave:
    return mix((0, 0.7, band.knock("A4")), (0, 1, band.marimba("C5", 0.04)))


def _den(band: Band) -> Wave:
    plop = mix((0, 1, band.whistle("G3 E4 E5", 0.07)), (0, 0.6, band.marimba("C4", 0.06)))
    return mix(
        (0, 0.45, band.whistle("G5 C6 G5 C5 G4", 0.26)), (0.26, 1, plop), (0.35, 0.3, band.chime("C6", 0.07))
    )


def _pick_up(band: Band) -> Wave:
    return mix(
        (0, 0.8, band.rustle(1800, 0.2)),
        (0.08, 0.8, band.rustle(900, 0.2)),
        (0.12, 0.5, band.whistle("A5 G5 C5 E4", 0.42, 0.04)),
        (0.16, 0.4, _run(band, band.knock, "G5 E5 D5 A4 G4", 0.07)),
        (0.54, 1, _chord(band, "A3 E4", 0.07)),
    )


def _miss(band: Band) -> Wave:
    return mix((0, 0.8, band.marimba("A4", 0.04)), (0.06, 0.6, band.whistle("A4 G4 D4", 0.22, 0.015)))


def _stop(band: Band) -> Wave:
    return mix((0, 0.9, band.marimba("G4", 0.05)), (band.about(0.09), 0.7, _chord(band, "C4 E4 C5", 0.08)))


def _streak(notes: str, band: Band) -> Wave:
    low, high = notes.split()
    return mix(
        (0, 0.5, band.marimba(low, 0.04)), (0.05, 1, band.marimba(high)), (0.05, 0.3, band.chime(high))
    )


def _correct(band: Band) -> Wave:
    return mix(
        (0, 1, _run(band, band.marimba, "C5 E5 G5", 0.075)),
        (0.225, 0.8, _run(band, band.chime, "C6 E6", 0.02)),
    )


def _win(band: Band) -> Wave:
    return mix(
        (0, 0.8, band.marimba("C4", 0.2)),
        *((0.11 * beat, 1, band.marimba(note, 0.12)) for beat, note in enumerate(("G4", "C5", "E5", "G5"))),
        (0.55, 0.6, _chord(band, "F4 C5 A5", 0.12)),
        (0.77, 0.6, _chord(band, "G4 D5 B5", 0.12)),
        (0.99, 0.7, _chord(band, "C4 G4 E5 C6", 0.3)),
        (1.1, 0.3, _run(band, partial(band.chime, decay=0.22), "E6 G6 C7 G6 C7", 0.09)),
    )


def _duel(band: Band) -> Wave:
    """A drum roll that swells, and a gong."""
    roll = ((0.05 * beat, 0.25 + 0.04 * beat, band.knock("G3", 0.03)) for beat in range(14))
    return mix(*roll, (0.75, 1, _chord(band, "A3 E4 A4 C5", 0.28)), (0.75, 0.5, band.clank("A3")))


def _prize(band: Band) -> Wave:
    sparkle = _run(band, partial(band.chime, decay=0.16), "C5 E5 G5 C6 E6", 0.06)
    return mix((0, 0.8, sparkle), (0.34, 0.7, _chord(band, "G4 C5 E5", 0.24)))


def _lose(band: Band) -> Wave:
    """Falls, but comes to rest on a major chord: better luck next time."""
    sigh = _run(band, partial(band.marimba, decay=0.16), "E5 D5 C5 A4", 0.2)
    return mix((0, 1, sigh), (0.4, 0.5, band.marimba("F4", 0.2)), (0.9, 0.55, _chord(band, "C4 E4 G4", 0.26)))


def _draw(band: Band) -> Wave:
    """A question and its answer, ending on a chord that is neither major nor minor."""
    exchange = _run(band, band.marimba, "C5 G5 - G5 C5", 0.13)
    return mix((0, 1, exchange), (0.75, 0.6, _chord(band, "G4 C5 D5", 0.24)))


def _bounce(band: Band) -> Wave:
    return mix((0, 1, band.knock("E5", 0.012)), (0, 0.6, band.knock("E4", 0.016)))


def _stampede(band: Band) -> Wave:
    """Three gallops out of step, which swell and run off."""
    paws = []
    for fox, note in enumerate(("G4", "D4", "C5")):
        for step in range(12):
            start = 0.03 * fox + 0.15 * (step // 2) + band.about(0.05, 0.3) * (step % 2)
            gain = band.about(min(0.6 + 0.15 * step, 1.5 - 0.11 * step), 0.25)
            paws.append((start, gain, band.knock(note, 0.013)))
    return mix(*paws, (0, 0.3, band.rustle(600, 0.9)))


def _dive(band: Band) -> Wave:
    return mix(
        (0, 0.7, band.whistle("G5 E6 C6 E5 G4", 0.26)),
        (0, 0.35, band.rustle(2000, 0.2)),
        (0.22, 0.6, band.rustle(500, 0.12)),
        (0.24, 0.9, band.knock("C4", 0.025)),
    )


def _yip(band: Band) -> Wave:
    return mix(
        (0, 0.75, band.voice("E5 B5 G5", band.about(0.075), (1200, 2900), rasp=0.1)),
        (band.about(0.125), 1, band.voice("G5 D6 E6 A5", band.about(0.12), (1400, 2900), rasp=0.1)),
    )


def _cluck(band: Band) -> Wave:
    return mix(
        (0, 0.8, band.cluck("A4 G4 D4", 0.055)),
        (band.about(0.12), 0.7, band.cluck("G4 F4 D4", 0.055)),
        (band.about(0.26), 1, band.cluck(band.any_of(("F4 C5 A4", "A4 B4 E4")), 0.11)),
    )


def _squawk(band: Band) -> Wave:
    return mix(
        (0, 0.7, band.cluck("A4 C5 G4", 0.05)),
        (0.07, 1, band.voice("C5 A5 B5 A5 G5 D5", band.about(0.3), (1300, 2700), rasp=0.7)),
        *((0.05 + 0.07 * flap, 0.3, band.rustle(1500, 0.05)) for flap in range(4)),
    )


def _window(band: Band) -> Wave:
    return mix((0, 0.4, band.knock("G5", 0.006)), (0.02, 1, _run(band, band.chime, "E6 G6", 0.06)))


def _chain(note: str, band: Band) -> Wave:
    return mix((0, 1, band.marimba(note, 0.07)), (0, 0.5, band.chime(note, 0.08)))


def _held_breath(band: Band, notes: str, trill: str) -> Wave:
    """Notes that climb, and a trill that is left hanging over a heartbeat."""
    quiver = (
        (0.36 + 0.06 * beat, 0.7 * 0.84**beat, band.chime(note, 0.07))
        for beat, note in enumerate(trill.split() * 5)
    )
    heart = ((start, 0.7, band.knock("G3", 0.035)) for start in (0.36, 0.52, 0.96, 1.12))
    return mix((0, 1, _run(band, band.marimba, notes, 0.12)), *quiver, *heart)


def _cage(band: Band) -> Wave:
    """The door slams, rattles, and the latch drops."""
    rattle = ((band.about(0.07 * beat, 0.05), 0.5**beat, band.clank("E5")) for beat in (1, 2, 3))
    return mix(
        (0, 1, band.clank("D4")),
        (0, 0.8, band.clank("A4")),
        (0, 0.8, band.knock("D3", 0.04)),
        *rattle,
        (band.about(0.32, 0.05), 0.7, band.knock("D6", 0.007)),
    )


class Speaker(NamedTuple):
    syllables: tuple[str, ...]  # Each slides through its notes.
    length: int  # In syllables.
    seconds: float  # For each syllable.
    throat: float  # Scales the vowels: a small animal's are higher.
    rasp: float = 0


_VOWELS = ((750, 1300), (500, 1900), (380, 2300), (480, 900))
_SPEAKERS = {
    "easy": Speaker(("E5 G5", "G5 A5", "C5 E5", "A5 G5"), 4, 0.095, 1.5),  # An eager cub.
    "medium": Speaker(("C6 D6", "E6 C6", "A5 C6", "D6 E6"), 7, 0.055, 2.1, 0.2),  # A chattering squirrel.
    "hard": Speaker(("E3 D3", "G3 E3", "D3 E3 C3"), 3, 0.16, 0.85, 0.45),  # A gruff badger.
    "expert": Speaker(("A4 C5 A4", "G4 E4", "E4 A4", "C5 G4"), 3, 0.15, 1.1),  # A smooth vixen.
}


def _remark(speaker: Speaker, band: Band) -> Wave:
    """Babble with no words, so that it suits every language."""
    syllables, start = [], 0.0
    for _ in range(speaker.length):
        low, high = band.any_of(_VOWELS)
        seconds = band.about(speaker.seconds, 0.25)
        vowel = (low * speaker.throat, high * speaker.throat)
        syllable = band.voice(band.any_of(speaker.syllables), seconds, vowel, speaker.rasp)
        syllables.append((start, band.about(1, 0.2), syllable))
        start += seconds
    return mix(*syllables)


_CHAIN = ("C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6")
_STREAK = ("G4 C5", "A4 D5", "C5 E5", "D5 G5", "E5 A5", "G5 C6")

CUES = {
    "click": Cue(lambda band: band.knock("C6", 0.011), TOUCH),
    "lift": Cue(_lift, TOUCH),
    "hen-step": Cue(_hen_step, MOVE),
    "fox-step": Cue(_fox_step, MOVE),
    "jump": Cue(_jump, MOVE),
    "steal": Cue(_steal, EVENT),
    "home": Cue(_home, EVENT),
    "kidnap": Cue(_kidnap, EVENT),
    "return": Cue(_return, EVENT),
    "refuse": Cue(lambda band: _run(band, partial(band.marimba, decay=0.04), "E4 C4", 0.11), TOUCH),
    "undo": Cue(_undo, TOUCH),
    "roll": Cue(_roll, TOUCH),
    "land": Cue(_land, MOVE),
    "place": Cue(_place, MOVE),
    "den": Cue(_den, EVENT),
    "pick-up": Cue(_pick_up, EVENT),
    "miss": Cue(_miss, MOVE),
    "stop": Cue(_stop, MOVE),
    "turn": Cue(lambda band: _run(band, band.chime, "G5 C6", 0.1), MOVE),
    "hint": Cue(lambda band: _run(band, partial(band.chime, decay=0.09), "A5 D6 E6 A6", 0.05), MOVE),
    "correct": Cue(_correct, EVENT),
    "win": Cue(_win, JINGLE, takes=1),
    "duel": Cue(_duel, JINGLE, takes=1),
    "prize": Cue(_prize, EVENT, takes=1),
    "lose": Cue(_lose, EVENT, takes=1),
    "draw": Cue(_draw, EVENT, takes=1),
    "bounce": Cue(_bounce, TOUCH),
    "stampede": Cue(_stampede, MOVE, takes=2),
    "dive": Cue(_dive, MOVE, takes=2),
    "yip": Cue(_yip, MOVE),
    "cluck": Cue(_cluck, TOUCH),
    "squawk": Cue(_squawk, MOVE),
    "window": Cue(_window, MOVE, takes=1),
    "last-fox": Cue(lambda band: _held_breath(band, "G4 B4 D5", "F5 G5"), EVENT, takes=1),
    "last-hen": Cue(lambda band: _held_breath(band, "E4 A4 B4", "E5 F5"), EVENT, takes=1),
    "cage": Cue(_cage, EVENT, takes=1),
    **{f"streak{step}": Cue(partial(_streak, notes), MOVE, takes=1) for step, notes in enumerate(_STREAK, 1)},
    **{f"chain{hop}": Cue(partial(_chain, note), EVENT, takes=1) for hop, note in enumerate(_CHAIN, 1)},
    **{f"remark-{level}": Cue(partial(_remark, speaker), TOUCH) for level, speaker in _SPEAKERS.items()},
}
