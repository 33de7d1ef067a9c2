"""The one place that speaks: through a screen reader if one runs, and else with the system's own voice.

The library takes seconds to start, so a thread does all that touches it, and no frame waits.
"""

from __future__ import annotations

import queue
import threading
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from game.core.log import LOG, logged

_LETTERS_A_SECOND = 15  # Most voices cannot tell when they have finished, so their time is estimated.
_LETTERS_A_SECOND_OF_A_READER = 24  # Its user has usually made it quick.
# By the library's names. Narrator has none of its own, and listens to UIA.
_READERS = (
    "NVDA",
    "JAWS",
    "ORCA",
    "VOICE_OVER",
    "ZDSR",
    "ZOOM_TEXT",
    "BOY_PC_READER",
    "PC_TALKER",
    "SENSE_READER",
    "UIA",
)
# For a language with several voices, where the first in the alphabet would be a surprise.
_HOMELANDS = {"en": "en-gb", "pt": "pt-pt"}
_SENTENCE_ENDS = (".", "!", "?", "…", ":")


def open_library() -> Any:
    """Raises `ImportError` where it is not installed, as on Python 3.10."""
    import prism

    return prism.Context()


class Speech:
    def __init__(self) -> None:
        self.language = "en"
        self.by_ear = False  # Whether everything is spoken.
        self.has_reader = False
        self.lack = ""  # Once it is known that there is no voice: "library" or "voice".
        self.news: list[str] = []  # What has happened, until the narrator takes it.
        self.hand_over: Callable[[str, bool], object] = self._order_sentence
        self._seconds_left = 0.0
        self._orders: queue.SimpleQueue[Callable[[], object] | None] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None
        self._stops = 0  # A sentence that was ordered before the latest stop is dropped.
        self._library: Any = None
        self._backend: Any = None
        self._voice_language = ""

    @property
    def is_speaking(self) -> bool:
        return self._seconds_left > 0 and not self.lack

    @property
    def holds_the_game(self) -> bool:
        """The computer waits until its player has heard the last move."""
        return self.by_ear and (self.is_speaking or bool(self.news))

    def announce(self, lines: Iterable[str]) -> None:
        """Something has happened that others see, and whoever plays by ear must be told."""
        if self.by_ear:
            self.news += lines

    def look_for_a_reader(self) -> None:
        self._order(self._find_reader)

    def say(self, lines: Iterable[str], interrupt: bool) -> None:
        if not (text := as_sentences(lines)):
            return
        if interrupt:
            self._stops, self._seconds_left = self._stops + 1, 0
        pace = _LETTERS_A_SECOND_OF_A_READER if self.has_reader else _LETTERS_A_SECOND
        self._seconds_left += len(text) / pace
        self.hand_over(text, interrupt)

    def stop(self) -> None:
        self._stops, self._seconds_left = self._stops + 1, 0
        if self._thread:
            self._order(self._fall_silent)

    def update(self, seconds: float) -> None:
        self._seconds_left = max(0, self._seconds_left - seconds)

    def close(self) -> None:
        if self._thread:
            self.stop()
            self._orders.put(None)
            self._thread.join(timeout=0.3)

    def _order_sentence(self, text: str, interrupt: bool) -> None:
        self._order(partial(self._speak, text, interrupt, self.language, self._stops))

    def _order(self, work: Callable[[], object]) -> None:
        self._orders.put(work)
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="speech", daemon=True)
            self._thread.start()

    def _serve(self) -> None:
        while work := self._orders.get():
            try:
                work()
            except ImportError as error:
                if error.name != "prism":  # It is there, but a part of it is not.
                    LOG.warning("Speech cannot be loaded:", exc_info=True)
                self.lack = "library"
            except Exception:  # The reader may have been quit. The next sentence looks for a voice again.
                LOG.warning("Speech failed:", exc_info=True)
                self._backend, self.has_reader = None, False

    def _find_reader(self) -> None:
        self._library = library = self._library or open_library()
        from prism import PrismError

        for backend_id in map(library.id_of, range(library.backends_count)):
            if backend_id.name not in _READERS:
                continue
            try:
                backend = library.create(backend_id)
            except (PrismError, ValueError):  # It is not running.
                continue
            if backend.features.is_supported_at_runtime:
                self._backend, self.has_reader = backend, True
                return

    def _find_voice(self) -> None:
        self._find_reader()
        self._voice_language = ""
        self._backend = self._backend or self._system_voice()
        if not self._backend:
            self.lack = "voice"

    def _system_voice(self) -> Any:
        try:
            best = self._library.create_best()
        except ValueError:
            return None
        # On a Windows without voices the library offers UIA, though no reader listens to it.
        return None if best.name == "UIA" else best

    def _speak(self, text: str, interrupt: bool, language: str, stops: int) -> None:
        if not (self._backend or self.lack):
            self._find_voice()
        if not self._backend or stops != self._stops:
            return
        if language != self._voice_language and not self.has_reader:
            self._voice_language = language
            with logged(Exception):  # The wrong accent is better than silence.
                self._choose_voice(language)
        self._backend.output(text, interrupt=interrupt)

    def _choose_voice(self, language: str) -> None:
        backend = self._backend
        if not backend.features.supports_set_voice:
            return
        codes = [backend.get_voice_language(index) for index in range(backend.voices_count)]
        if (index := best_voice(codes, language, backend.voice)) is not None:
            backend.voice = index

    def _fall_silent(self) -> None:
        if self._backend and self._backend.features.supports_stop:
            self._backend.stop()


def best_voice(codes: list[str], language: str, current: int) -> int | None:
    """The system's own choice, if that speaks the language. Each voice has a code such as "de-AT"."""
    codes = [code.lower().replace("_", "-") for code in codes]
    fitting = [index for index, code in enumerate(codes) if code.split("-")[0] == language]
    if current in fitting:
        return current
    usual = language, _HOMELANDS.get(language, f"{language}-{language}")
    return min(fitting, key=lambda index: codes[index] not in usual, default=None)


def as_sentences(lines: Iterable[str]) -> str:
    """With full stops and commas, at which a voice pauses."""
    lines = (" ".join(line.replace(". · ", ". ").replace(" · ", ", ").split()) for line in lines)
    return " ".join(line if line.endswith(_SENTENCE_ENDS) else f"{line}." for line in lines if line)
